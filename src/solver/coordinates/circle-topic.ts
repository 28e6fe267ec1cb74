import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createNumber, createRoot, createTuple } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { convertEquationToPolynomial, getCoefficient } from "../equations/systems.ts";
import { deriveValue } from "../number/arithmetic-strategy.ts";
import { createTimes } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { createResidual } from "./lines.ts";

const CIRCLE_RULE = describeRule(
  "read-circle-equation",
  "complete-the-square",
  "The circle with centre (a, b) and radius r is (x − a)² + (y − b)² = r².",
  "Write the equation as two squares that add up to a constant.",
);

/** The centre, radius or diameter of a circle, from its equation. */
export const CIRCLE_TOPIC: Topic = {
  id: "circle-equation",
  patterns: [`${FIND} [(length|coordinates) of] [its] <feature:radius|diameter|centre|center> [of circle]`],
  phrases: ["[circle] [(with|has) equation|equation [of circle is]] {equation:equation}"],
  solve({ slots: { equation }, words: { feature } }) {
    const polynomial = equation && convertEquationToPolynomial(equation);
    if (polynomial?.variables.join() !== "x,y" || polynomial.getDegree() !== 2) return undefined;
    const scale = polynomial.getCoefficients("x")[2]?.getConstant();
    if (!scale || scale.isZero()) return undefined;
    const [a, b] = ["x", "y"].map((name) =>
      getCoefficient(polynomial, name).divide(scale.multiply(Rational.of(-2))),
    ) as [Rational, Rational];
    const squaredRadius = evaluateExact(createResidual(equation as MathNode), { variables: { x: a, y: b } })?.divide(
      scale.negate(),
    );
    if (!squaredRadius || squaredRadius.sign <= 0) return undefined;
    const centre = createTuple([createNumber(a), createNumber(b)]);
    const root = createRoot(createNumber(squaredRadius));
    const length = deriveValue(feature === "diameter" ? createTimes(createNumber(2), root) : root, false);
    const step = createStep(
      CIRCLE_RULE,
      centre,
      `The centre is ${formatText(centre)} and r² = ${formatText(createNumber(squaredRadius))}`,
    );
    return feature?.startsWith("cent")
      ? { answer: centre, steps: [step] }
      : { answer: length.answer, steps: [step, ...length.steps] };
  },
  // The residual is the same all round a circle about the centre, and 0 only at the radius.
  verify(match, answer) {
    const centre = CIRCLE_TOPIC.solve({ ...match, words: { feature: "centre" } })?.answer as MathNode;
    const [a, b] = getChildren(centre).map((item) => evaluateReal(item)) as [number, number];
    const radius = answer.kind === "tuple" ? 1 : evaluateReal(answer) / (match.words.feature === "diameter" ? 2 : 1);
    const residuals = [0, 1, 2, 3, 4].map((angle) =>
      evaluateReal(createResidual(match.slots.equation as MathNode), {
        variables: { x: a + radius * Math.cos(angle), y: b + radius * Math.sin(angle) },
      }),
    );
    return residuals.every((residual) =>
      areValuesClose(residual, answer.kind === "tuple" ? (residuals[0] as number) : 0, 1e-7),
    );
  },
};
