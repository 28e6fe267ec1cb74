import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { simplifyExpression } from "../../math/algebra/simplify.ts";
import { extractPerfectPower } from "../../math/numbers/integers.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import {
  createAddition,
  createFraction,
  createMultiplication,
  createNumber,
  createRoot,
  createSubtraction,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { containsNode, getChildren, listNodes } from "../../math/syntax/traversal.ts";
import { createSide, splitCoefficient } from "../equations/terms.ts";
import { describeRule } from "../strategy.ts";
import type { Rule } from "../types.ts";
import { createTimes, isNaturalLiteral, readWrittenValue } from "./values.ts";

const isRoot = ({ kind }: MathNode): boolean => kind === "root";

/** Whether `node` is built from numbers and roots of numbers alone. */
export const isSurdExpression = (node: MathNode): boolean =>
  !containsNode(
    node,
    (inner) =>
      !["number", "negate", "group", "add", "subtract", "multiply", "divide", "root", "power"].includes(inner.kind) ||
      (inner.kind === "root" && !readWrittenValue(inner.radicand)) ||
      (inner.kind === "power" && !isNaturalLiteral(inner.exponent)),
  );

const simplifiedNodes = new WeakMap<MathNode, MathNode | undefined>();

/** Returns the simplest form of `node`, or undefined if it has that form already. */
function simplifySurd(node: MathNode): MathNode | undefined {
  return simplifiedNodes.getOrInsertComputed(node, () => {
    const simplified = containsNode(node, isRoot) && isSurdExpression(node) ? simplifyExpression(node) : undefined;
    return simplified && formatText(simplified) !== formatText(node) ? simplified : undefined;
  });
}

const countRoots = (node: MathNode): number => listNodes(node).filter((entry) => isRoot(entry.node)).length;

/** Reads a√b, for an integer a and a natural number b. */
function readSquareRootTerm(node: MathNode): { coefficient: Rational; radicand: Rational } | undefined {
  const {
    coefficient,
    factors: [root, other],
  } = splitCoefficient(node);
  if (other || root?.kind !== "root" || root.index || !isNaturalLiteral(root.radicand) || !coefficient.isInteger())
    return undefined;
  return { coefficient, radicand: root.radicand.value };
}

/** Returns the factor that makes `denominator` rational: its surd, or its conjugate. */
function findRationalisingFactor(denominator: MathNode): MathNode | undefined {
  const term = readSquareRootTerm(denominator);
  if (term) return createRoot(createNumber(term.radicand));
  if (denominator.kind !== "add" && denominator.kind !== "subtract") return undefined;
  const { left, right } = denominator;
  if (![left, right].every((side) => readWrittenValue(side) || readSquareRootTerm(side))) return undefined;
  return (denominator.kind === "add" ? createSubtraction : createAddition)(left, right);
}

/** Turns √16 × √3 into 4√3. */
export const EXTRACT_ROOT_RULE: Rule = {
  ...describeRule(
    "extract-exact-root",
    "simplify-surds",
    "The root of a perfect power is a whole number.",
    "Work out the root that is a whole number.",
  ),
  apply(node) {
    if (node.kind !== "multiply" || !isRoot(node.left) || !isRoot(node.right)) return undefined;
    const value = evaluateExact(node.left);
    return value && !evaluateExact(node.right) ? createMultiplication(createNumber(value), node.right) : undefined;
  },
};

export const SURD_RULES: readonly Rule[] = [
  {
    ...describeRule(
      "divide-under-one-root",
      "divide-surds",
      "√a ÷ √b = √(a ÷ b).",
      "Divide the numbers outside the roots, then the numbers under them.",
    ),
    apply(node) {
      const [left, right] = node.kind === "divide" ? getChildren(node).map(readSquareRootTerm) : [];
      if (!left || !right || right.radicand.isZero() || right.coefficient.isZero()) return undefined;
      const [coefficient, radicand] = [
        left.coefficient.divide(right.coefficient),
        left.radicand.divide(right.radicand),
      ];
      if (!coefficient.isInteger() || !radicand.isInteger()) return undefined;
      return radicand.isOne()
        ? createNumber(coefficient)
        : createSide([{ coefficient, factors: [createRoot(createNumber(radicand))] }], { variable: "" });
    },
  },
  {
    ...describeRule(
      "split-off-perfect-power",
      "simplify-surds",
      "The root of a product is the product of the roots.",
      "Find the largest factor whose root is a whole number.",
    ),
    apply(node) {
      if (node.kind !== "root" || !isNaturalLiteral(node.radicand)) return undefined;
      const index = node.index ? evaluateReal(node.index) : 2;
      const radicand = node.radicand.value.numerator;
      const parts = Number.isInteger(index) && index >= 2 ? extractPerfectPower(radicand, index) : undefined;
      if (!parts || parts.outside === 1n || parts.inside === 1n) return undefined;
      return createTimes(
        createRoot(createNumber(radicand / parts.inside), index),
        createRoot(createNumber(parts.inside), index),
      );
    },
  },
  {
    ...describeRule(
      "simplify-root",
      "simplify-surds",
      "The root of a quotient or a product is the quotient or product of the roots.",
      "Take the root of each part separately.",
    ),
    apply: (node) => (isRoot(node) ? simplifySurd(node) : undefined),
  },
  {
    ...describeRule(
      "multiply-surds",
      "multiply-surds",
      "√a × √b = √(ab), and every term of a bracket is multiplied.",
      "Multiply the numbers outside the roots, then the numbers under them.",
    ),
    apply(node) {
      const [left, right] = node.kind === "multiply" ? getChildren(node).map(readSquareRootTerm) : [];
      if (!left || !right) return node.kind === "multiply" || node.kind === "power" ? simplifySurd(node) : undefined;
      const root = createRoot(createNumber(left.radicand.multiply(right.radicand)));
      return createSide([{ coefficient: left.coefficient.multiply(right.coefficient), factors: [root] }], {
        variable: "",
      });
    },
  },
  {
    ...describeRule(
      "collect-like-surds",
      "add-subtract-surds",
      "Multiples of the same surd are like terms.",
      "Collect the terms that have the same surd.",
    ),
    scope: "parents-first",
    apply(node) {
      const simplified = isSum(node) || node.kind === "negate" ? simplifySurd(node) : undefined;
      if (!simplified || containsNode(node, (inner) => inner.kind === "divide" && countRoots(inner.right) > 0))
        return undefined;
      return listNodes(simplified).length < listNodes(node).length || countRoots(simplified) < countRoots(node)
        ? simplified
        : undefined;
    },
  },
  {
    ...describeRule(
      "rationalise-denominator",
      "divide-surds",
      "Multiplying the numerator and the denominator by the same number keeps the value.",
      "Multiply the top and the bottom by the surd in the denominator, or by its conjugate.",
    ),
    apply(node) {
      if (node.kind !== "divide" || countRoots(node.right) === 0 || !simplifySurd(node)) return undefined;
      const factor = findRationalisingFactor(node.right);
      return factor
        ? createFraction(createTimes(node.left, factor), createTimes(node.right, factor))
        : simplifySurd(node);
    },
  },
  {
    ...describeRule(
      "cancel-in-surd-fraction",
      "divide-surds",
      "A factor of every term of the numerator cancels with the denominator.",
      "Divide every term by the common factor.",
    ),
    apply: (node) => (node.kind === "divide" ? simplifySurd(node) : undefined),
  },
];
