import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { computeSolutionSet, listSolutionPoints } from "../../math/algebra/solution-set.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import {
  createEquation,
  createNumber,
  createSubtraction,
  createTuple,
  createVariable,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { createWorkingStep, instantiateFormula } from "../formula-steps.ts";
import { deriveValue } from "../number/arithmetic-strategy.ts";
import { FIND } from "../reader/match-topic.ts";
import { isEquation, isScalarExpression } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { isAmbiguousExpression } from "./expressions.ts";

const DISCRIMINANT_RULE = describeRule(
  "substitute-into-discriminant",
  "use-discriminant",
  "The discriminant of ax² + bx + c is b² − 4ac.",
  "Identify a, b and c, and substitute them into b² − 4ac.",
);
const ROOT_COUNT_RULE = describeRule(
  "count-roots-by-discriminant",
  "use-discriminant",
  "A positive discriminant gives two real roots, zero gives one, and a negative one gives none.",
  "What does the sign of the discriminant tell you?",
);
const AXIS_RULE = describeRule(
  "find-axis-of-symmetry",
  "find-turning-point",
  "A parabola is symmetrical about x = −b/(2a).",
  "Use x = −b/(2a), or read the value from the completed square.",
);
const VERTEX_RULE = describeRule(
  "substitute-axis-into-quadratic",
  "find-turning-point",
  "The turning point lies on the axis of symmetry.",
  "Substitute that value to find the other coordinate.",
);

const CURVE = "[quadratic] [parabola|graph|curve|function|equation|quadratic] [of|with equation]";

/** Returns the quadratic of y = p(x), f(x) = p(x) or p(x), or for a discriminant, of an equation in one variable. */
export function readFeatureQuadratic({ slots, words }: QuestionMatch): MathNode | undefined {
  const node = slots.quadratic;
  if (!node) return undefined;
  if (!isEquation(node)) return isScalarExpression(node) && !words.count ? node : undefined;
  const [left, right] = node.items as [MathNode, MathNode];
  const isDefinition =
    left.kind === "userCall" || (formatText(left) === "y" && listFreeVariables(right).join() === "x");
  if (isDefinition) return words.count ? undefined : right;
  return words.count || words.discriminant ? createSubtraction(left, right) : undefined;
}

/** The discriminant, the number of real roots, the axis of symmetry or the turning point of a quadratic. */
export const QUADRATIC_FEATURES_TOPIC: Topic = {
  id: "quadratic-feature",
  patterns: [
    `${FIND} [its] <discriminant:discriminant> [(of|for) ${CURVE}]`,
    `how <count:many> [<real:real>] (solutions|roots) (does ${CURVE} [{quadratic}|it] have|are there [to|for] ${CURVE})`,
    `${FIND} <count:number> of [<real:real>] (solutions|roots) [(of|to|for) ${CURVE}]`,
    `${FIND} [coordinates of] [its] <vertex:vertex|turning point|minimum point|maximum point> [(of|on|for) ${CURVE}]`,
    `${FIND} [its] (<vertex:minimum|maximum> <height:value>) [(of|for) ${CURVE}]`,
    `${FIND} [equation of] [its] <axis:axis|line> of symmetry [(of|for) ${CURVE}]`,
  ],
  phrases: [
    "[for|(curve|parabola|graph) has equation] {quadratic}",
    "(use|using) discriminant [to]|by completing square",
  ],
  solve(match) {
    const { words } = match;
    const quadratic = readFeatureQuadratic(match);
    const polynomial = quadratic && !isAmbiguousExpression(quadratic) ? convertToPolynomial(quadratic) : undefined;
    const [c, b, a, cubic] = polynomial?.getRationalCoefficients() ?? [];
    const taskCount = [words.discriminant, words.count, words.vertex, words.axis].filter(Boolean).length;
    if (!quadratic || !a || !b || !c || cubic || taskCount > 1) return undefined;
    if (words.discriminant || words.count) {
      const working = instantiateFormula("b^2 - 4 × a × c", { a, b, c });
      const { answer, steps } = deriveValue(working);
      const allSteps = [createStep(DISCRIMINANT_RULE, working), ...steps];
      if (!words.count) return { answer, steps: allSteps };
      const count = 1 + Math.sign(evaluateReal(answer));
      // Without "real", courses disagree on whether complex roots count.
      return count > 0 || words.real
        ? { answer: createNumber(count), steps: [...allSteps, createStep(ROOT_COUNT_RULE, createNumber(count))] }
        : undefined;
    }
    if (words.vertex?.startsWith(a.sign > 0 ? "maximum" : "minimum")) return undefined;
    const [name] = listFreeVariables(quadratic) as [string];
    const x = createNumber(b.negate().divide(a.add(a)));
    const axis = createEquation(createVariable(name), x);
    if (words.axis) return { answer: axis, steps: [createStep(AXIS_RULE, axis)] };
    const working = substituteVariables(quadratic, { [name]: x });
    const y = createNumber(evaluateExact(working) as Rational);
    return {
      answer: words.height ? y : createTuple([x, y]),
      steps: [createStep(AXIS_RULE, axis), createWorkingStep(VERTEX_RULE, working, y)],
    };
  },
  verify(match, answer) {
    const quadratic = readFeatureQuadratic(match) as MathNode;
    const [name] = listFreeVariables(quadratic) as [string];
    const evaluateAt = (value: number) => evaluateReal(quadratic, { variables: { [name]: value } });
    if (match.words.count) {
      const set = computeSolutionSet(createEquation(quadratic, createNumber(0)), name);
      return set !== undefined && listSolutionPoints(set)?.length === evaluateReal(answer);
    }
    if (match.words.discriminant) {
      const [below, at, above] = [evaluateAt(-1), evaluateAt(0), evaluateAt(1)];
      return areValuesClose(evaluateReal(answer), ((above - below) / 2) ** 2 - 2 * (above + below - 2 * at) * at);
    }
    if (match.words.height) {
      const [below, at, above] = [evaluateAt(-1), evaluateAt(0), evaluateAt(1)];
      return areValuesClose(evaluateReal(answer), at - (above - below) ** 2 / (8 * (above + below - 2 * at)));
    }
    const [first, second] = getChildren(answer).map((item) => evaluateReal(item)) as [number, number];
    const x = match.words.axis ? second : first;
    return (
      areValuesClose(evaluateAt(x - 1), evaluateAt(x + 1)) &&
      (!match.words.vertex || areValuesClose(evaluateAt(x), second))
    );
  },
};
