import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode, createScaledTerm } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createPower } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createSum, isSum, listFactorNodes, listTerms } from "../../math/syntax/terms.ts";
import { getChildren, unwrapGroups } from "../../math/syntax/traversal.ts";
import { createSlotReader } from "../reader/slots.ts";
import { describeRule } from "../strategy.ts";
import type { SlotReader, Topic } from "../types.ts";
import { haveEqualSamples, listChangedSteps, readAlgebraicExpression } from "./expressions.ts";
import { EXPRESSION_NOUN } from "./wording.ts";

const LEADING_FACTOR_RULE = describeRule(
  "factor-out-leading-coefficient",
  "complete-the-square",
  "The square is completed on a quadratic whose leading coefficient is 1.",
  "Take the leading coefficient out of the two terms that have the letter.",
);
const SQUARE_RULE = describeRule(
  "complete-the-square",
  "complete-the-square",
  "Squaring the bracket gives both terms and one extra constant, which is then subtracted.",
  "Halve the linear coefficient for the bracket, and subtract the square of that half.",
);
const CONSTANT_RULE = describeRule(
  "collect-constants-of-square",
  "complete-the-square",
  "The constants outside the square can be combined.",
  "Multiply out any outer bracket, and combine the constants.",
);

const INSTRUCTION = "(complete|completing|by completing) square [for|of|on|in]";
const REWRITE = "(write|express|rewrite)";

/** Reads a form such as (x + a)² + b or a(x − h)² + k: one squared bracket, and no number but its index. */
const readSquareForm: SlotReader = createSlotReader((node) => {
  const terms = listTerms(node);
  const square = terms[0] && listFactorNodes(terms[0].node).at(-1);
  return (
    terms.length === 2 &&
    terms[1]?.node.kind === "variable" &&
    square?.kind === "power" &&
    evaluateReal(square.exponent) === 2 &&
    isSum(unwrapGroups(square.base)) &&
    getChildren(unwrapGroups(square.base)).every(({ kind }) => kind === "variable")
  );
});

export const COMPLETED_SQUARE_TOPIC: Topic = {
  id: "complete-the-square",
  patterns: [
    `${INSTRUCTION} [${EXPRESSION_NOUN}] {expression:algebraic}`,
    `${REWRITE} [${EXPRESSION_NOUN}] {expression:algebraic} in (form {form:squareForm}|(completed square|vertex) form)`,
  ],
  phrases: [INSTRUCTION],
  slotReaders: { algebraic: readAlgebraicExpression, squareForm: readSquareForm },
  solve({ slots }) {
    const expression = slots.expression as MathNode;
    const polynomial = convertToPolynomial(expression);
    const [c, b, a, cubic] = polynomial?.getRationalCoefficients() ?? [];
    // With no constant term, "complete the square" may ask for the constant that makes a perfect square.
    if (!polynomial || !a || !b || !c || cubic || b.isZero() || (c.isZero() && !slots.form)) return undefined;
    const name = polynomial.variables[0] as string;
    const half = b.divide(a.add(a));
    const writePolynomial = (...coefficients: Rational[]) =>
      convertPolynomialToNode(Polynomial.fromCoefficients(name, coefficients));
    const writeSum = (scale: Rational, node: MathNode, constant: Rational): MathNode =>
      createSum([createScaledTerm(scale, [node]), ...(constant.isZero() ? [] : [createScaledTerm(constant, [])])]);
    const square = createPower(writePolynomial(half, Rational.ONE), 2);
    const halfSquared = half.multiply(half);
    const answer = writeSum(a, square, c.subtract(a.multiply(halfSquared)));
    const steps = listChangedSteps(expression, [
      [
        LEADING_FACTOR_RULE,
        a.isOne() ? undefined : writeSum(a, writePolynomial(Rational.ZERO, b.divide(a), Rational.ONE), c),
      ],
      [SQUARE_RULE, writeSum(a, writeSum(Rational.ONE, square, halfSquared.negate()), c)],
      [CONSTANT_RULE, answer],
    ]);
    return { answer, steps, form: "completed-square" };
  },
  verify: ({ slots }, answer) => haveEqualSamples(slots.expression as MathNode, answer),
};
