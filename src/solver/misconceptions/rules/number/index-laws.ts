// The index laws with a number as the base.
import type { BuggyRule } from "../../types.ts";

export const INDEX_LAW_BUGS: readonly BuggyRule[] = [
  {
    misconception: "multiplies-indices",
    frequency: "common",
    example: ["Write 5^3 × 5^4 as a single power", "5^12"],
    patterns: { "a^u * a^v": "a^(u * v)" },
  },
  {
    misconception: "combines-bases-of-powers",
    frequency: "common",
    example: ["Write 5^3 × 5^4 as a single power", "25^7"],
    patterns: { "a^p * b^q": ["(a * b)^(p + q)", "(a * b)^(p * q)"], "a^p ÷ b^q": ["(a/b)^(p - q)", "(a/b)^(p/q)"] },
  },
  {
    misconception: "combines-bases-of-powers",
    frequency: "occasional",
    example: ["Write 5^3 × 5^4 as a single power", "10^7"],
    patterns: { "a^p * a^q": "(2a)^(p + q)" },
  },
  {
    misconception: "divides-indices",
    frequency: "common",
    example: ["Write 7^8 ÷ 7^2 as a single power", "7^4"],
    patterns: { "a^u ÷ a^v": "a^(u/v)" },
  },
  {
    misconception: "adds-indices-when-dividing",
    frequency: "common",
    example: ["Write 7^8 ÷ 7^2 as a single power", "7^10"],
    patterns: { "a^u ÷ a^v": "a^(u + v)" },
  },
  {
    misconception: "adds-indices-in-power-of-power",
    frequency: "common",
    example: ["Write (3^4)^2 as a single power", "3^6"],
    patterns: { "(a^u)^v": "a^(u + v)" },
  },
  {
    misconception: "raises-index-to-power",
    frequency: "occasional",
    example: ["Write (3^4)^2 as a single power", "3^16"],
    patterns: { "(a^u)^v": "a^(u^v)" },
  },
  {
    misconception: "missing-index-as-zero",
    frequency: "common",
    example: ["Write 4^5 × 4 as a single power", "4^5"],
    patterns: { "a^p * a": "a^p", "a * a^p": "a^p", "a^p ÷ a": "a^p" },
  },
  {
    misconception: "index-law-on-sum-of-powers",
    frequency: "common",
    example: ["Work out 2^3 + 2^4", "128"],
    patterns: { "a^p + a^q": ["a^(p + q)", "(2a)^(p + q)"], "a^p - a^q": "a^(p - q)" },
  },
  {
    misconception: "combines-bases-before-power",
    frequency: "common",
    example: ["Work out 3^2 + 5^2", "64"],
    patterns: { "a^n + b^n": "(a + b)^n", "a^n - b^n": "(a - b)^n" },
  },
];
