import { createNegation } from "../../../../math/syntax/builders.ts";
import type { BuggyRule } from "../../types.ts";
import type { Operation } from "./operands.ts";
import { defineSignedRewrite } from "./operands.ts";

const SUMS = ["add", "subtract"] as const;

/** Returns the signed amount that the operation `kind` adds to its left operand. */
const getChange = (right: number, kind: Operation): number => (kind === "add" ? right : -right);

export const NEGATIVE_BUGS: readonly BuggyRule[] = [
  {
    misconception: "adds-then-attaches-minus",
    frequency: "common",
    example: ["Work out -7 + 3", "-10"],
    ...defineSignedRewrite(["add"], (a, b) => a * b < 0 && -(Math.abs(a) + Math.abs(b))),
  },
  {
    misconception: "two-minuses-make-plus-in-sum",
    frequency: "common",
    example: ["Work out -4 - 9", "13"],
    ...defineSignedRewrite(SUMS, (a, b, kind) => a < 0 && getChange(b, kind) < 0 && -a + Math.abs(b)),
  },
  {
    misconception: "subtracts-towards-zero",
    frequency: "common",
    example: ["Work out -9 - 4", "-5"],
    ...defineSignedRewrite(["subtract"], (a, b) => a < 0 && b > 0 && a + b),
  },
  {
    misconception: "ignores-leading-minus",
    frequency: "occasional",
    example: ["Work out -8 + 13", "21"],
    ...defineSignedRewrite(SUMS, (a, b, kind) => a < 0 && -a + getChange(b, kind)),
  },
  {
    misconception: "reverses-subtraction",
    frequency: "common",
    example: ["Work out 5 - 12", "7"],
    ...defineSignedRewrite(["subtract"], (a, b) => a > 0 && b > a && b - a),
  },
  {
    misconception: "subtracting-negative-subtracts",
    frequency: "common",
    example: ["Work out 9 - (-4)", "5"],
    ...defineSignedRewrite(["subtract"], (a, b) => b < 0 && a + b),
  },
  {
    misconception: "adding-negative-adds",
    frequency: "common",
    example: ["Work out 9 + (-4)", "13"],
    ...defineSignedRewrite(["add"], (a, b) => b < 0 && a - b),
  },
  {
    misconception: "wrong-sign-on-difference",
    frequency: "occasional",
    example: ["Work out -4 + 15", "-11"],
    ...defineSignedRewrite(["add"], (a, b) => a * b < 0 && -(a + b)),
  },
  {
    misconception: "stops-at-zero",
    frequency: "rare",
    example: ["Work out 25 - 90", "0"],
    ...defineSignedRewrite(["subtract"], (a, b) => a > 0 && b > a && 0),
  },
  {
    misconception: "miscounts-across-zero",
    frequency: "rare",
    example: ["Work out 2 - 20", "-17"],
    ...defineSignedRewrite(SUMS, (a, b, kind) => {
      const result = a + getChange(b, kind);
      return (
        Number.isInteger(a) && Number.isInteger(b) && Math.abs(b) <= 20 && a * result < 0 && result - Math.sign(result)
      );
    }),
  },
  {
    misconception: "minus-on-whole-part-only",
    frequency: "occasional",
    example: ["Work out -2.3 + 5", "3.3"],
    ...defineSignedRewrite(SUMS, (a, b, kind) => a < -1 && a - 2 * (a % 1) + getChange(b, kind)),
  },
  {
    misconception: "product-of-negatives-negative",
    frequency: "common",
    example: ["Work out (-6) × (-4)", "-24"],
    ...defineSignedRewrite(["multiply"], (a, b) => a < 0 && b < 0 && -a * b),
  },
  {
    misconception: "quotient-of-negatives-negative",
    frequency: "common",
    example: ["Work out (-24) ÷ (-4)", "-6"],
    ...defineSignedRewrite(["divide"], (a, b) => a < 0 && b < 0 && -a / b),
  },
  {
    misconception: "drops-minus-in-product",
    frequency: "common",
    example: ["Work out 6 × (-4)", "24"],
    ...defineSignedRewrite(["multiply"], (a, b) => a * b < 0 && -a * b),
  },
  {
    misconception: "drops-minus-in-quotient",
    frequency: "common",
    example: ["Work out 24 ÷ (-4)", "6"],
    ...defineSignedRewrite(["divide"], (a, b) => a * b < 0 && -a / b),
  },
  {
    misconception: "negative-factor-as-subtraction",
    frequency: "occasional",
    example: ["Work out 8 × (-3)", "5"],
    ...defineSignedRewrite(["multiply"], (a, b) => b < 0 && a + b),
  },
  {
    misconception: "subtracting-negative-subtracts",
    frequency: "common",
    example: ["Work out -(-7)", "-7"],
    patterns: { "-(-a)": "-a" },
  },
  {
    misconception: "negative-square",
    frequency: "common",
    example: ["Work out (-5)^2", "-25"],
    patterns: { "(-p)^n": "-(p^n)" },
    when: ({ n }) => n > 0 && n % 2 === 0,
  },
  {
    misconception: "includes-minus-in-base",
    frequency: "common",
    example: ["Work out -5^2", "25"],
    patterns: { "-(p^n)": "p^n", "q - a^n": "q + a^n" },
    when: ({ n }) => n > 0 && n % 2 === 0,
  },
  {
    misconception: "odd-power-of-negative-positive",
    frequency: "common",
    example: ["Work out (-2)^3", "8"],
    patterns: { "(-p)^n": "p^n" },
    when: ({ n }) => n % 2 === 1,
  },
  {
    misconception: "odd-power-of-negative-positive",
    frequency: "common",
    example: ["What is the cube root of -27?", "3"],
    kinds: ["root"],
    rewrite: (node) =>
      node.kind === "root" && node.index !== undefined && node.radicand.kind === "negate" && createNegation(node),
  },
  {
    misconception: "bars-as-brackets",
    frequency: "common",
    example: ["Work out |3 - 10|", "-7"],
    patterns: { "|p|": "p" },
    when: ({ p }) => p < 0,
  },
  {
    misconception: "absolute-value-of-each-term",
    frequency: "common",
    example: ["Work out |3 - 10|", "13"],
    patterns: { "|p - q|": "|p| + |q|", "|-p + q|": "|p| + |q|" },
  },
  {
    misconception: "absolute-value-flips-sign",
    frequency: "occasional",
    example: ["Work out |12 - 5|", "-7"],
    patterns: { "|p|": "-p" },
    when: ({ p }) => p > 0,
  },
  {
    misconception: "cancels-minus-through-bars",
    frequency: "common",
    example: ["Work out -|-6|", "6"],
    patterns: { "-|-p|": "p", "q - |-p|": "q + p" },
  },
  {
    misconception: "wrong-sign-on-difference",
    frequency: "common",
    example: ["Work out (-4) - (-9)", "-5"],
    ...defineSignedRewrite(["subtract"], (a, b) => a < 0 && b < 0 && b - a),
  },
  {
    misconception: "negative-factor-as-subtraction",
    frequency: "common",
    example: ["Work out 12 ÷ (-3)", "9"],
    ...defineSignedRewrite(["divide"], (a, b) => b < 0 && a + b),
  },
  {
    misconception: "adds-then-attaches-minus",
    frequency: "occasional",
    example: ["Work out 4 - 15", "-19"],
    ...defineSignedRewrite(["subtract"], (a, b) => a > 0 && b > a && -(a + b)),
  },
  {
    misconception: "adds-instead-of-multiplying",
    frequency: "occasional",
    example: ["Work out 7 × (-4)", "-11"],
    ...defineSignedRewrite(
      ["multiply"],
      (a, b) => (a < 0 || b < 0) && [1, -1].map((sign) => sign * (Math.abs(a) + Math.abs(b))),
    ),
  },
];
