import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { simplifyExpression } from "../../math/algebra/simplify.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import { createDecimal, createNumber } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren, mapChildren } from "../../math/syntax/traversal.ts";
import { createWorkingStep, instantiateFormula } from "../formula-steps.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, QuestionMatch, Topic } from "../types.ts";
import { listPoints, readPoint, readPointList, tokenizeCoordinates } from "./coordinate-wording.ts";

const MIDPOINT_RULE = describeRule(
  "midpoint-of-segment",
  "midpoint-of-segment",
  "The midpoint is halfway along in both directions.",
  "Find the mean of the x-coordinates, then the mean of the y-coordinates.",
);
const DISTANCE_RULE = describeRule(
  "distance-between-points",
  "distance-between-points",
  "The segment is the hypotenuse of a right-angled triangle whose other sides are the changes in x and y.",
  "Find the change in x and the change in y, then use Pythagoras' theorem.",
);

const QUANTITY = "[coordinates of] [exact] <quantity:midpoint|mid point|distance|length>";
const SEGMENT = "[straight] (line|segment|line segment) [segment]";

function solveSegment({ slots, words }: QuestionMatch): Derivation | undefined {
  const [first, second, extra] =
    slots.start && slots.end ? [readPoint(slots.start), readPoint(slots.end)] : listPoints(slots.points);
  if (!first || !second || extra || (slots.start && slots.points)) return undefined;
  const values = { a: first[0], b: first[1], c: second[0], d: second[1] };
  if (words.quantity?.startsWith("mid")) {
    const working = instantiateFormula("((a + c)/2, (b + d)/2)", values);
    const answer = mapChildren(working, (item) => {
      const value = evaluateExact(item) as Rational;
      return 1000n % value.denominator === 0n ? createDecimal(value) : createNumber(value);
    });
    return { answer, steps: [createWorkingStep(MIDPOINT_RULE, working, answer)] };
  }
  const working = instantiateFormula("sqrt((c - a)^2 + (d - b)^2)", values);
  const root = mapChildren(working, (radicand) => createNumber(evaluateExact(radicand) as Rational));
  const answer = simplifyExpression(root);
  return (
    answer && { answer, steps: [createStep(DISTANCE_RULE, working), createWorkingStep(DISTANCE_RULE, root, answer)] }
  );
}

export const SEGMENT_TOPIC: Topic = {
  id: "line-segment",
  tokenize: tokenizeCoordinates,
  slotReaders: { points: readPointList },
  patterns: [
    `[${FIND}] ${QUANTITY} [of] [${SEGMENT}]`,
    `${SEGMENT} (joins|connects) [points] {points:points} ${FIND} [coordinates of] its <quantity:midpoint|length>`,
  ],
  phrases: [
    "[between|joining|connecting|with endpoints|with end points|whose endpoints are] [two] [points] {points:points}",
    "from [point] {start:point} to [point] {end:point}",
    "between [two|pair of] points",
    "(use|using) (distance|midpoint) formula [to]",
  ],
  solve: solveSegment,
  verify({ slots, words }, answer) {
    const ends = slots.points ? getChildren(slots.points) : ([slots.start, slots.end] as MathNode[]);
    const [[x1 = NaN, y1 = NaN] = [], [x2 = NaN, y2 = NaN] = [], [x = NaN, y = NaN] = []] = [...ends, answer].map(
      (point) => getChildren(point).map((item) => evaluateReal(item)),
    );
    return words.quantity?.startsWith("mid")
      ? areValuesClose(x - x1, x2 - x) && areValuesClose(y - y1, y2 - y)
      : areValuesClose(evaluateReal(answer), Math.hypot(x2 - x1, y2 - y1));
  },
};
