import { createAddition } from "../../../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../../../math/syntax/nodes.ts";
import { isImplicitProduct, isSum } from "../../../../math/syntax/terms.ts";
import { hasVariables } from "../../../../math/syntax/variables.ts";
import { readStandardForm } from "../../../number/standard-form-topic.ts";
import type { BuggyRule } from "../../types.ts";

/** Whether `node` is a constant product or inline division. A fraction is one number. */
const isProduct = (node: MathNode): node is NodeOfKind<"multiply" | "divide"> =>
  (node.kind === "multiply" || (node.kind === "divide" && node.notation === "obelus")) &&
  !readStandardForm(node) &&
  !hasVariables(node);

/** Applies `transform` to the first operand of a chain of × and ÷. */
const mapFirstFactor = (node: MathNode, transform: (factor: MathNode) => MathNode): MathNode =>
  isProduct(node) ? { ...node, left: mapFirstFactor(node.left, transform) } : transform(node);

/** Regroups a × b + c as a × (b + c). Any terms before the product stay outside the new brackets. */
function groupTrailingSum(sum: NodeOfKind<"add" | "subtract">): MathNode | undefined {
  const { left } = sum;
  if (isProduct(left)) return { ...left, right: { ...sum, left: left.right } };
  const right = isSum(left) ? groupTrailingSum({ ...sum, left: left.right }) : undefined;
  return right && isSum(left) ? { ...left, right } : undefined;
}

/** Regroups a ÷ b × c as a ÷ (b × c), and a ÷ b ÷ c as a ÷ (b ÷ c). */
const groupDivisor = (node: MathNode): MathNode | false =>
  isProduct(node) &&
  isProduct(node.left) &&
  node.left.kind === "divide" && { ...node.left, right: { ...node, left: node.left.right } };

export const OPERATION_ORDER_BUGS: readonly BuggyRule[] = [
  {
    misconception: "left-to-right",
    frequency: "common",
    example: ["Work out 5 + 3 × 4", "32"],
    kinds: ["add", "subtract"],
    rewrite: (node) =>
      isSum(node) &&
      isProduct(node.right) &&
      !hasVariables(node.left) &&
      mapFirstFactor(node.right, (right) => ({ ...node, right })),
  },
  {
    misconception: "adds-before-multiplying",
    frequency: "occasional",
    example: ["Work out 6 × 4 + 3", "42"],
    kinds: ["add", "subtract"],
    rewrite: (node) => isSum(node) && !hasVariables(node) && groupTrailingSum(node),
  },
  {
    misconception: "addition-before-subtraction",
    frequency: "common",
    example: ["Work out 20 - 6 + 4", "10"],
    patterns: { "p - q + r": "p - (q + r)" },
  },
  {
    misconception: "multiplication-before-division",
    frequency: "common",
    example: ["Work out 36 ÷ 3 × 2", "6"],
    kinds: ["multiply"],
    rewrite: groupDivisor,
  },
  {
    misconception: "works-right-to-left",
    frequency: "occasional",
    example: ["Work out 20 - 8 - 3", "15"],
    patterns: { "p - q - r": "p - (q - r)" },
  },
  {
    misconception: "works-right-to-left",
    frequency: "occasional",
    example: ["Work out 48 ÷ 4 ÷ 2", "24"],
    kinds: ["divide"],
    rewrite: groupDivisor,
  },
  {
    misconception: "ignores-brackets",
    frequency: "common",
    example: ["Work out (5 + 3) × 4", "17"],
    patterns: {
      "(p + q) * r": "p + q * r",
      "(p - q) * r": "p - q * r",
      "p * (q + r)": "p * q + r",
      "p * (q - r)": "p * q - r",
      "p - (q + r)": "p - q + r",
      "p - (q - r)": "p - q - r",
      "(p + q)^n": "p + q^n",
      "(p - q)^n": "p - q^n",
      "(a * b)^n": "a * b^n",
    },
  },
  {
    misconception: "ignores-brackets",
    frequency: "common",
    example: ["Work out (12 + 8) ÷ 4", "14"],
    kinds: ["divide"],
    rewrite(node) {
      if (!isProduct(node)) return undefined;
      const { left, right } = node;
      return [
        isSum(left) && { ...left, right: { ...node, left: left.right } },
        (isSum(right) || isProduct(right)) && { ...right, left: { ...node, right: right.left } },
      ];
    },
  },
  {
    misconception: "fraction-bar-not-grouping",
    frequency: "common",
    example: ["Work out \\frac{12 + 8}{4}", "14"],
    patterns: {
      "(p + q)/r": ["p + q/r", "p/r + q"],
      "(p - q)/r": ["p - q/r", "p/r - q"],
      "p/(q + r)": "p/q + r",
      "p/(q - r)": "p/q - r",
      "p/(a * b)": "p/a * b",
    },
  },
  {
    misconception: "multiplies-before-power",
    frequency: "common",
    example: ["Work out 2 × 5^2", "100"],
    patterns: { "p * q^n": "(p * q)^n", "a ÷ b^n": "(a ÷ b)^n" },
    when: ({ n }) => n <= 4,
  },
  {
    misconception: "adds-before-power",
    frequency: "occasional",
    example: ["Work out 3 + 4^2", "49"],
    patterns: { "p + a^n": "(p + a)^n", "p - a^n": "(p - a)^n" },
    when: ({ n }) => n <= 3,
  },
  {
    misconception: "squares-each-term",
    frequency: "occasional",
    example: ["Work out (3 + 4)^2", "25"],
    patterns: { "(p + q)^n": "p^n + q^n", "(p - q)^n": "p^n - q^n" },
  },
  {
    misconception: "adds-number-before-bracket",
    frequency: "occasional",
    example: ["Work out 4(3 + 5)", "12"],
    kinds: ["multiply"],
    rewrite: (node) =>
      isImplicitProduct(node) && isSum(node.right) && !hasVariables(node) && createAddition(node.left, node.right),
  },
  {
    misconception: "roots-each-term",
    frequency: "common",
    example: ["Work out √(36 + 64)", "14"],
    patterns: { "√(p + q)": "√p + √q", "√(p - q)": "√p - √q" },
  },
  {
    misconception: "sign-attached-to-previous-number",
    frequency: "occasional",
    example: ["Work out 48 + 17 - 5", "36"],
    patterns: { "a + b - c": ["a - b + c", "a - b - c"], "a - b + c": "a + b - c" },
  },
];
