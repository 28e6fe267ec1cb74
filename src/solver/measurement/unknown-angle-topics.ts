// One unknown angle among angles whose total is known.
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import {
  createAddition,
  createCollection,
  createNumber,
  createSubtraction,
  createUnary,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { FIND } from "../reader/match-topic.ts";
import { describeRule } from "../strategy.ts";
import type { QuestionMatch, QuestionToken, RuleDescription, SlotReader, Topic } from "../types.ts";
import { evaluateMagnitude, QUANTITY_READING } from "./quantities.ts";

/** The total of a figure's angles in degrees, and their count if that is fixed. */
const FIGURES: Readonly<Record<string, { total: number; angleCount?: number }>> = {
  triangle: { total: 180, angleCount: 3 },
  quadrilateral: { total: 360, angleCount: 4 },
  pentagon: { total: 540, angleCount: 5 },
  line: { total: 180 },
  point: { total: 360 },
};

const isAngleName = (token: QuestionToken | undefined): boolean => /^[b-hj-zθ]$/.test(token?.word ?? "");

/** Reads "35°, 80° and x" as a list of numbers and `text` nodes. It rejects a multiple such as 2x. */
const readAngles: SlotReader = (tokens, index) => {
  // The letter a is also a filler word, so an angle with that name would be skipped.
  if (tokens[index - 1]?.word === "a") return [];
  // "40° each" describes several angles.
  if (tokens.some(({ word }) => word === "each")) return [];
  const items: MathNode[] = [];
  let end = index;
  while (true) {
    const start = items.length > 0 && tokens[end]?.word === "and" ? end + 1 : end;
    const [previous, token] = [tokens[start - 1], tokens[start]];
    if (!token || !(isAngleName(token) || (token.node?.kind === "number" && token.node.value.sign > 0))) break;
    // Only "and", a degree sign or a comma and a space separates a letter from its neighbour.
    const isAdjacent = (previous?.node || isAngleName(previous)) && token.start - (previous?.end ?? 0) < ", ".length;
    if (isAdjacent && (isAngleName(token) || isAngleName(previous))) return [];
    items.push(token.node ?? { kind: "text", text: token.text });
    end = start + (/^(?:°|deg|degrees)$/.test(tokens[start + 1]?.word ?? "") ? 2 : 1);
  }
  return items.length > 0 ? [{ node: createCollection("list", items), end }] : [];
};

/** Lists the known angles. Empty unless the question lists every angle of its figure, and asks for the one unknown. */
function listKnownAngles({ slots, words }: QuestionMatch): MathNode[] {
  const angles = getChildren(slots.angles as MathNode);
  const known = angles.filter(({ kind }) => kind === "number");
  // Angles this small may be in radians.
  if (known.every((angle) => evaluateReal(angle) < Math.PI)) return [];
  if (words.other) return angles.length === 1 ? known : [];
  const unknownNames = angles.filter(({ kind }) => kind === "text").map((node) => formatText(node));
  const counts = [FIGURES[words.figure ?? ""]?.angleCount, slots.count && evaluateReal(slots.count)];
  const isComplete = counts.every((count) => count === undefined || count === angles.length);
  const isAsked = !slots.unknown || formatText(slots.unknown) === unknownNames[0];
  return isComplete && isAsked && unknownNames.length === 1 ? known : [];
}

const getTotal = ({ words }: QuestionMatch): number => FIGURES[words.figure ?? ""]?.total ?? Number.NaN;

const defineUnknownAngleTopic = (id: string, rule: RuleDescription, patterns: string[]): Topic =>
  defineCalculationTopic({
    id,
    ...QUANTITY_READING,
    slotReaders: { angles: readAngles },
    patterns,
    rule,
    createCalculation(match) {
      const known = listKnownAngles(match);
      return known.length > 0
        ? createSubtraction(createNumber(getTotal(match)), known.reduce(createAddition))
        : undefined;
    },
    decorateAnswer: (_, result) => createUnary("degrees", result),
    isAnswerValid: (match, value) =>
      value > 0 &&
      areValuesClose(
        listKnownAngles(match).reduce((sum, angle) => sum + evaluateMagnitude(angle), value),
        getTotal(match),
      ),
  });

const ASK_UNKNOWN = `${FIND} [(size|measure) of] ([angle] {unknown:word}|(missing|unknown) angle)`;
const POLYGON = "<figure:triangle|quadrilateral|pentagon>";
const ON_LINE = "(on straight <figure:line>|(around|round|at|about) <figure:point>)";
const HINT = "What must the angles add up to? Subtract those that you know.";

export const UNKNOWN_ANGLE_TOPICS: readonly Topic[] = [
  defineUnknownAngleTopic(
    "unknown-angle-in-polygon",
    describeRule(
      "subtract-from-polygon-sum",
      "angles-in-triangles",
      "The angles of a polygon have a fixed total.",
      HINT,
    ),
    [
      `([{count:integer}] angles (of|in) ${POLYGON} are|${POLYGON} (has|with) [{count:integer}] angles [of]) {angles:angles} ${ASK_UNKNOWN}`,
    ],
  ),
  defineUnknownAngleTopic(
    "unknown-angle-at-point",
    describeRule("subtract-from-turn", "angles-on-lines", "The angles together make a half turn or a full turn.", HINT),
    [
      `[{count:integer}] angles ${ON_LINE} [are] {angles:angles} ${ASK_UNKNOWN}`,
      `(one angle on straight <figure:line>|two angles (are|lie) ${ON_LINE} one) is {angles:angles} ${FIND} [size of] <other:other> [angle|one]`,
    ],
  ),
];
