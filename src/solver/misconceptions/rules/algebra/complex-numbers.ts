// Wrong arithmetic with complex numbers. The rules for brackets apply to them too.

import { evaluateComplex } from "../../../../math/algebra/evaluate-complex.ts";
import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { convertToPolynomial } from "../../../../math/algebra/simplify.ts";
import { createNegation, createRoot, createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../../../math/syntax/nodes.ts";
import { containsNode, getChildren, mapTree } from "../../../../math/syntax/traversal.ts";
import { readComplexOperand } from "../../../complex/complex-topic.ts";
import { createTimes } from "../../../number/values.ts";
import { isImaginaryUnit } from "../../sampling.ts";
import type { BuggyRule } from "../../types.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";
import { addNodes } from "./relation-sides.ts";

/** Returns the real and imaginary parts of `node`, or undefined if they are not finite. */
function readParts(node: MathNode): [number, number] | undefined {
  const { real, imaginary } = evaluateComplex(node);
  return Number.isFinite(real + imaginary)
    ? [Number(real.toPrecision(12)), Number(imaginary.toPrecision(12))]
    : undefined;
}

/** `a` + `b`i and `c` + `d`i are the operands of `value`, and `p` + `q`i is its result. */
const defineComplexBug = createQuestionBugFactory(["complex-arithmetic"], (match) => {
  const { operand: value, isModulus } = readComplexOperand(match);
  const [p, q] = readParts(value) ?? [];
  const [[a, b] = [], [c, d] = []] = getChildren(value).map(readParts);
  const task = isModulus ? "modulus" : match.words.task ? "conjugate" : value.kind;
  return (
    p !== undefined && q !== undefined && { value, task, a, b, c, d, p, q, isQuotient: task === "divide" && Boolean(d) }
  );
});

/** Expands `value` with i as a letter, and replaces each power of that letter with `getPower`(exponent). */
function expandWithPowers(value: MathNode, getPower: (exponent: number) => string): MathNode | undefined {
  const coefficients = convertToPolynomial(
    mapTree(value, (node) => (isImaginaryUnit(node) ? createVariable("j") : node)),
  )?.getRationalCoefficients();
  if (!coefficients || coefficients.length < 3) return undefined;
  return addNodes(
    coefficients.flatMap((k, exponent) => (k.isZero() ? [] : fillFormula(`k*(${getPower(exponent)})`, { k }))),
  );
}

const isNegativeRadicand = (node: MathNode): node is NodeOfKind<"root"> =>
  node.kind === "root" && evaluateReal(node.radicand) < 0;

export const COMPLEX_NUMBER_BUGS: readonly BuggyRule[] = [
  defineComplexBug("takes-i-squared-as-one", "common", ["Simplify (2 + 3i)(4 + 5i)", "23 + 22i"], ({ value }) =>
    expandWithPowers(value, (exponent) => (exponent % 2 ? "i" : "1")),
  ),
  defineComplexBug(
    "miscounts-powers-of-i",
    "common",
    ["Simplify 5i^23", "5i"],
    ({ value, task }) =>
      task !== "modulus" &&
      containsNode(
        value,
        (node) => node.kind === "power" && isImaginaryUnit(node.base) && evaluateReal(node.exponent) > 2,
      ) && ["(p + q*i)*i", "-(p + q*i)", "-(p + q*i)*i"],
  ),
  defineComplexBug(
    "adds-real-to-imaginary-part",
    "occasional",
    ["Simplify (2 + 3i) + (4 + 5i)", "14i"],
    ({ task, p, q }) => task !== "modulus" && p * q !== 0 && ["(p + q)*i", "p + q"],
  ),
  defineComplexBug(
    "divides-complex-parts-separately",
    "common",
    ["Simplify (8 + 6i)/(2 + 3i)", "4 + 2i"],
    ({ isQuotient, c }) => isQuotient && c !== 0 && "a/c + (b/d)*i",
  ),
  defineComplexBug(
    "takes-i-squared-as-one",
    "common",
    ["Simplify (8 + 6i)/(3 + 2i)", "(36 + 2i)/5"],
    ({ isQuotient }) => isQuotient && ["(a + b*i)*(c - d*i)/(c^2 - d^2)", "(a*c - b*d + (b*c - a*d)*i)/(c^2 - d^2)"],
  ),
  defineComplexBug(
    "conjugate-on-denominator-only",
    "occasional",
    ["Simplify (8 + 6i)/(3 + 2i)", "(8 + 6i)/13"],
    ({ isQuotient }) => isQuotient && ["(a + b*i)/(c^2 + d^2)", "(a + b*i)*(c + d*i)/(c^2 + d^2)"],
  ),
  defineComplexBug(
    "conjugate-negates-real-part",
    "common",
    ["Find the conjugate of 3 + 7i", "-3 - 7i"],
    ({ task }) => task === "conjugate" && ["-p - q*i", "-p + q*i"],
  ),
  defineComplexBug(
    "modulus-without-root",
    "common",
    ["Find the modulus of 5 + 12i", "169"],
    ({ task }) => task === "modulus" && "p^2 + q^2",
  ),
  defineComplexBug(
    "modulus-adds-parts",
    "common",
    ["Find the modulus of 5 + 12i", "17"],
    ({ task }) => task === "modulus" && ["p + q", "|p| + |q|"],
  ),
  defineComplexBug(
    "modulus-includes-i",
    "common",
    ["Find the modulus of 12 + 5i", "√119"],
    ({ task }) => task === "modulus" && "sqrt(p^2 - q^2)",
  ),
  defineComplexBug(
    "multiplies-negative-radicands",
    "common",
    ["Simplify sqrt(-4) × sqrt(-9) in terms of i", "6"],
    ({ value }) =>
      value.kind === "multiply" &&
      isNegativeRadicand(value.left) &&
      isNegativeRadicand(value.right) &&
      createRoot(createTimes(value.left.radicand, value.right.radicand)),
  ),
  defineComplexBug(
    "root-of-negative-as-negative",
    "common",
    ["Simplify sqrt(-49) in terms of i", "-7"],
    ({ value }) =>
      containsNode(value, isNegativeRadicand) &&
      mapTree(value, (node) =>
        isNegativeRadicand(node) ? createNegation(createRoot(createNegation(node.radicand))) : node,
      ),
  ),
];
