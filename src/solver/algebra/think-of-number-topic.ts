import {
  createAddition,
  createEquation,
  createFraction,
  createMultiplication,
  createNumber,
  createSubtraction,
  createVariable,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { listSolvedValues, solveEquation } from "../equations/solve-equation.ts";
import { areAllRealRoots } from "../equations/verify-roots.ts";
import { compilePattern } from "../reader/patterns.ts";
import { matchPhrase } from "../reader/shared-phrases.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, QuestionToken, SlotReader, Topic } from "../types.ts";

const TRANSLATE_RULE = describeRule(
  "translate-operations",
  "form-equations",
  "A letter can stand for the unknown number.",
  "Call the number x, and write each operation in order.",
);
const MAX_OPERATION_COUNT = 4;
const UNKNOWN = "x";

const IT = "[it|that|result|answer|my answer|number]";
const OPERATION = `[and] [then] [i] [then] (<operation:multiply|divide|times> ${IT} by {operand:number}
  |<operation:add> {operand:number} [to ${IT}]|<operation:subtract|take away> {operand:number} [from ${IT}]|<operation:double|halve|triple|treble> ${IT})`;
const OPERATION_PATTERN = compilePattern(OPERATION);

function applyOperation(
  value: MathNode,
  { slots: { operand = createNumber(2) }, words: { operation } }: QuestionMatch,
): MathNode {
  if (operation === "add") return createAddition(value, operand);
  if (operation === "subtract" || operation === "take away") return createSubtraction(value, operand);
  if (operation === "divide" || operation === "halve") return createFraction(value, operand);
  return createMultiplication(operation?.startsWith("tr") ? createNumber(3) : operand, value);
}

/** Reads a chain of operations in words, applied to `value`. */
function readOperations(
  tokens: readonly QuestionToken[],
  index: number,
  value = createVariable(UNKNOWN),
  count = 0,
): ReturnType<SlotReader> {
  const matches = count < MAX_OPERATION_COUNT ? matchPhrase(tokens, index, OPERATION_PATTERN) : [];
  return matches.flatMap(({ end, match }) => {
    const node = applyOperation(value, match);
    return [{ node, end }, ...readOperations(tokens, end, node, count + 1)];
  });
}

const createProblemEquation = ({ slots }: QuestionMatch): MathNode =>
  createEquation(slots.operations as MathNode, slots.result as MathNode);

export const THINK_OF_NUMBER_TOPIC: Topic = {
  id: "think-of-number",
  patterns: [
    `(i|i'm) [am] (think|thinking) of number [if|when] {operations:operations} [and] ([my] (answer|result) is|i get|i end up with|to get) {result:number}
    (what (is|was) [my] [original|starting] number|what number (did i (think of|start with)|(am|was) i thinking of)|find [my] number)`,
  ],
  slotReaders: { operations: readOperations },
  solve(match) {
    const equation = createProblemEquation(match);
    const derivation = solveEquation(equation, UNKNOWN);
    const [answer, other] = listSolvedValues(derivation.answer, UNKNOWN) ?? [];
    return answer && !other
      ? { ...derivation, answer, steps: [createStep(TRANSLATE_RULE, equation), ...derivation.steps] }
      : undefined;
  },
  verify: (match, answer) => areAllRealRoots(createProblemEquation(match), UNKNOWN, [answer]),
};
