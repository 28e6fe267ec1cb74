// The probability of an outcome on one roll of a fair six-sided die.
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createFraction, createNumber } from "../../math/syntax/builders.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { FIND } from "../reader/match-topic.ts";
import type { QuestionMatch } from "../types.ts";
import { evaluateMagnitude, QUANTITY_READING } from "./quantities.ts";
import { SINGLE_EVENT_RULE } from "./single-draw-topic.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const DIE = "[fair] [(six|{sides:integer}) [-] sided] (die|dice)";
const OUTCOME = `[rolling|getting|throwing] (<kind:even|odd|prime> number|<kind:multiple|factor> of {n:integer}
|[number] (<kind:greater|more|less> than) {n:integer}|{n:integer})`;

function isFavourable(face: number, { slots, words }: QuestionMatch): boolean {
  const operand = evaluateMagnitude(slots.n);
  const results: Record<string, boolean> = {
    even: face % 2 === 0,
    odd: face % 2 === 1,
    prime: [2, 3, 5].includes(face),
    multiple: face % operand === 0,
    factor: operand % face === 0,
    greater: face > operand,
    more: face > operand,
    less: face < operand,
  };
  return results[words.kind ?? ""] ?? face === operand;
}

export const DIE_TOPIC = defineCalculationTopic({
  id: "die-probability",
  isStory: true,
  ...QUANTITY_READING,
  patterns: [
    `(${DIE} is (rolled|thrown)|(i|you) (roll|throw) ${DIE}) [once] ${FIND} probability of ${OUTCOME}`,
    // "With dice" may mean several.
    `${FIND} probability of ${OUTCOME} (on ${DIE}|with [fair] die)`,
  ],
  rule: { ...SINGLE_EVENT_RULE, reason: "Each face is equally likely." },
  createCalculation(match) {
    const favourableCount = FACES.filter((face) => isFavourable(face, match)).length;
    const hasSixSides = !match.slots.sides || evaluateMagnitude(match.slots.sides) === FACES.length;
    // An impossible score, such as 7, suggests several dice.
    return hasSixSides && favourableCount > 0
      ? createFraction(createNumber(favourableCount), createNumber(FACES.length))
      : undefined;
  },
  isAnswerValid: (match, probability) =>
    areValuesClose((1 - probability) * FACES.length, FACES.filter((face) => !isFavourable(face, match)).length),
});
