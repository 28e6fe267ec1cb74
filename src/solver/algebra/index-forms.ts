import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { convertPolynomialToNode, createPowerIfNeeded } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createFraction, createNumber, createPower, createRoot } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import {
  areNodesEqual,
  containsNode,
  getChildren,
  listNodes,
  removeGroups,
  unwrapGroups,
} from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { createIndexCalculation, INDEX_VALUE_RULE } from "../number/single-power-topic.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, Topic } from "../types.ts";
import { haveEqualSamples, isAmbiguousExpression, listChangedSteps } from "./expressions.ts";

const SYMBOLIC_INDEX_RULE = describeRule(
  "combine-symbolic-indices",
  "multiply-and-divide-terms",
  "With one base, multiplying adds indices, dividing subtracts them, and a power of a power multiplies them.",
  "Keep the base, and write one expression for the index.",
);
const ROOT_INDEX_RULE = describeRule(
  "convert-between-root-and-index",
  "evaluate-fractional-powers",
  "The denominator of an index is the order of a root, and its numerator is a power.",
  "Which number is the order of the root, and which is the power?",
);

export const hasSymbolicIndex = (root: MathNode): boolean =>
  containsNode(root, (node) => node.kind === "power" && hasVariables(node.exponent));

/** Simplifies a product or quotient of powers of one base, some of whose indices have letters. */
export function deriveSymbolicPower(root: MathNode): Derivation | undefined {
  const expression = removeGroups(root);
  const base = listNodes(expression).flatMap(({ node }) =>
    node.kind === "power" && getChildren(node.base).length === 0 ? [node.base] : [],
  )[0];
  const calculation = base && createIndexCalculation(expression, base);
  const index = calculation && convertToPolynomial(calculation);
  if (!base || !calculation || !index || index.isZero()) return undefined;
  const answer = createPower(base, convertPolynomialToNode(index));
  return {
    answer,
    steps: listChangedSteps(expression, [
      [SYMBOLIC_INDEX_RULE, createPower(base, calculation)],
      [INDEX_VALUE_RULE, answer],
    ]),
  };
}

/** Reads nested powers and roots of one base, as in ∛(y²) or (√x)³. */
function readNestedPower(root: MathNode): { base: MathNode; index: Rational } {
  const node = unwrapGroups(root);
  const exponent =
    node.kind === "power"
      ? node.exponent
      : node.kind === "root"
        ? createFraction(createNumber(1), node.index ?? createNumber(2))
        : undefined;
  const value = exponent && evaluateExact(exponent);
  if (node.kind === "divide" && evaluateReal(node.left) === 1) {
    const { base, index } = readNestedPower(node.right);
    return { base, index: index.negate() };
  }
  if (!value) return { base: node, index: Rational.ONE };
  const { base, index } = readNestedPower(getChildren(node)[0] as MathNode);
  return { base, index: index.multiply(value) };
}

const TARGET =
  "((with|using) <index:rational|fractional> (exponent|exponents|index|indices|power)|in <index:index|exponential> form|as [single] <index:power> [of {base:expression}]|in <index:form> {base:powerForm}|(with|using) <index:negative> (exponent|index|power)|(as|in|using) <root:radical|root|surd> [expression|form|notation])";

export const ROOT_INDEX_TOPIC: Topic = {
  id: "root-index-conversion",
  patterns: [
    `(write|rewrite|express) [expression] ({expression:expression} ${TARGET}|${TARGET} {expression:expression})`,
  ],
  phrases: ["simplify [expression|expressions]"],
  slotReaders: {
    /** Reads xⁿ as its base. */
    powerForm: (tokens, index) => {
      const node = tokens[index]?.node;
      return node?.kind === "power" && node.exponent.kind === "variable" ? [{ node: node.base, end: index + 1 }] : [];
    },
  },
  modifiers: ["assumePositive"],
  solve({ slots, words }) {
    const expression = slots.expression as MathNode;
    const { base, index } = readNestedPower(expression);
    const hasRoot = containsNode(
      expression,
      (node) => node.kind === "root" || (node === expression && node.kind === "divide"),
    );
    if (
      (index.isInteger() && index.sign >= 0) ||
      index.denominator > 20n ||
      hasRoot !== Boolean(words.index) ||
      isAmbiguousExpression(expression)
    )
      return undefined;
    if ((slots.base && !areNodesEqual(slots.base, base)) || (!words.index && index.sign < 0)) return undefined;
    const answer = words.index
      ? createPower(base, createNumber(index))
      : createRoot(createPowerIfNeeded(base, Number(index.numerator)), Number(index.denominator));
    return { answer, steps: [createStep(ROOT_INDEX_RULE, answer)] };
  },
  verify: ({ slots }, answer) => haveEqualSamples(slots.expression as MathNode, answer, true),
};
