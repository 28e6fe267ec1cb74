import { extractPerfectPower, listDivisors } from "../../../../math/numbers/integers.ts";
import { createMultiplication, createNumber, createRoot } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import type { BuggyRule, WrongResults } from "../../types.ts";
import { readNumeral } from "./operands.ts";
import { defineRootRewrite } from "./roots.ts";

/** Defines a rewrite of √n, where n = `outside`² × `inside` and neither is 1. */
const defineSurdRewrite = (compute: (outside: number, inside: number) => WrongResults) =>
  defineRootRewrite((radicand, index) => {
    const parts =
      index === 2 &&
      Number.isInteger(radicand) &&
      radicand > 0 &&
      radicand < 1e7 &&
      extractPerfectPower(BigInt(radicand));
    return parts && parts.outside > 1n && parts.inside > 1n && compute(Number(parts.outside), Number(parts.inside));
  });

const createSurd = (coefficient: number, radicand: number): MathNode =>
  createMultiplication(createNumber(coefficient), createRoot(createNumber(radicand)));

export const SURD_BUGS: readonly BuggyRule[] = [
  {
    misconception: "square-factor-not-rooted",
    frequency: "common",
    example: ["Simplify √50", "25√2"],
    ...defineSurdRewrite((outside, inside) => createSurd(outside ** 2, inside)),
  },
  {
    misconception: "swaps-parts-of-surd",
    frequency: "common",
    example: ["Simplify √50", "2√5"],
    ...defineSurdRewrite((outside, inside) => [createSurd(inside, outside), createSurd(inside, outside ** 2)]),
  },
  {
    misconception: "surd-partly-simplified",
    frequency: "common",
    example: ["Simplify √72", "3√8"],
    topics: ["arithmetic"],
    isFormError: true,
    answer(_, { answer }) {
      const [coefficient, radicand] =
        answer.kind === "multiply" && answer.right.kind === "root"
          ? [answer.left, answer.right.radicand].map((node) => readNumeral(node))
          : [];
      if (!coefficient || !radicand || coefficient.fraction) return undefined;
      return listDivisors(BigInt(coefficient.value))
        ?.slice(1, -1)
        .map(Number)
        .map((factor) => createSurd(coefficient.value / factor, radicand.value * factor ** 2));
    },
  },
  {
    misconception: "loses-coefficient-of-surd",
    frequency: "common",
    example: ["Simplify 3√20", "5√5"],
    kinds: ["multiply"],
    rewrite(node) {
      const [left, right] = getChildren(node);
      const coefficient = readNumeral(left)?.value;
      if (!coefficient || right?.kind !== "root") return undefined;
      return defineSurdRewrite((outside, inside) => [
        createSurd(coefficient + outside, inside),
        createSurd(outside, inside),
      ]).rewrite(right, { variable: "" });
    },
  },
  {
    misconception: "adds-under-roots",
    frequency: "common",
    example: ["Simplify √8 + √18", "√26"],
    patterns: {
      "√a + √b": "√(a + b)",
      "√a - √b": "√(a - b)",
      "m√a + n√b": "(m + n) * √(a + b)",
      "m√a - n√b": "(m - n) * √(a - b)",
      "m√a + √b": "(m + 1) * √(a + b)",
      "√a + m√b": "(m + 1) * √(a + b)",
    },
  },
  {
    misconception: "lone-surd-counts-as-none",
    frequency: "occasional",
    example: ["Simplify 4√3 + √3", "4√3"],
    patterns: { "m√a + √a": "m√a", "√a + m√a": "m√a", "m√a - √a": "m√a" },
  },
  {
    misconception: "subtracts-surd-away",
    frequency: "common",
    example: ["Simplify 7√3 - 2√3", "5"],
    patterns: { "m√a - n√a": "m - n", "m√a - √a": "m" },
  },
  {
    misconception: "joins-number-and-surd",
    frequency: "occasional",
    example: ["Simplify 2 + √3 + 4√3", "7√3"],
    patterns: { "m + n√a": "(m + n) * √a", "m + √a": ["(m + 1) * √a", "√(m + a)"] },
  },
  {
    misconception: "multiplies-number-into-root",
    frequency: "common",
    example: ["Simplify 3 × 2√5", "6√15"],
    patterns: {
      "m * √a": "√(m * a)",
      "√a * m": "√(m * a)",
      "m * (n√a)": "m * n * √(m * a)",
      "(n√a) * m": "m * n * √(m * a)",
      "√a ÷ m": "√(a/m)",
    },
  },
  {
    misconception: "drops-root-from-product",
    frequency: "common",
    example: ["Simplify √3 × √5", "15"],
    patterns: { "√a * √b": "a * b", "(m√a) * (n√b)": "m * n * a * b", "√a ÷ √b": "a/b", "(√a)^2": "a^2" },
  },
  {
    misconception: "adds-when-multiplying-surds",
    frequency: "occasional",
    example: ["Simplify √3 × √5", "√8"],
    patterns: { "√a * √b": "√(a + b)", "(m√a) * (n√b)": ["(m + n) * √(a * b)", "m * n * √(a + b)"] },
  },
  {
    misconception: "surd-times-itself-keeps-root",
    frequency: "common",
    example: ["Simplify 2√3 × 4√3", "8√3"],
    patterns: { "(m√a) * (n√a)": "m * n * √a", "(m√a)^2": "m^2 * √a", "√a * √a": "√a" },
  },
  {
    misconception: "coefficient-not-squared",
    frequency: "common",
    example: ["Work out (3√5)^2", "15"],
    patterns: { "(m√a)^2": "m * a" },
  },
  {
    misconception: "rationalising-changes-value",
    frequency: "common",
    example: ["Rationalise the denominator of 5/√3", "5/3"],
    patterns: {
      "p/√a": ["p/a", "p√a", "p^2/a"],
      "p/(m√a)": ["p/(m * a)", "p√a/a"],
      "p/(m + √a)": "p/(m^2 - a)",
      "p/(m - √a)": "p/(m^2 - a)",
    },
  },
  {
    misconception: "rationalises-without-conjugate",
    frequency: "common",
    example: ["Rationalise the denominator of 1/(3 + √2)", "(3 + √2)/11"],
    patterns: {
      "p/(q + √a)": ["p * (q + √a)/(q^2 + a)", "p√a/(q + a)"],
      "p/(q - √a)": ["p * (q - √a)/(q^2 - a)", "p√a/(q - a)"],
      "p/(√a + m)": ["p * (√a + m)/(a + m^2)", "p√a/(a + m)"],
      "p/(√a - m)": ["p * (√a - m)/(a - m^2)", "p√a/(a - m)"],
    },
  },
];
