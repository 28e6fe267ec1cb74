import type { BuggyRule } from "../../types.ts";
import { createQuestionBugs } from "../formula-bugs.ts";
import { classifySequenceQuestion } from "./sequence-questions.ts";

export const SEQUENCE_BUGS: readonly BuggyRule[] = createQuestionBugs(["sequence"], classifySequenceQuestion, [
  {
    misconception: "term-to-term-rule-as-nth-term",
    frequency: "common",
    example: ["Find the nth term of 5, 8, 11, 14", "n + 3"],
    formulas: { "arithmetic formula": "k + d", "geometric nth": "d*n" },
  },
  {
    misconception: "first-term-as-constant",
    frequency: "common",
    example: ["Find the nth term of 5, 8, 11, 14", "3n + 5"],
    formulas: { "arithmetic nth": "d*n + a" },
  },
  {
    misconception: "nth-term-omits-constant",
    frequency: "common",
    example: ["Find the nth term of 5, 8, 11, 14", "3n"],
    formulas: { "arithmetic formula": "d*k", "formula term": "m*k" },
  },
  {
    misconception: "nth-term-parts-swapped",
    frequency: "common",
    example: ["Find the nth term of 5, 8, 11, 14", "5n + 3"],
    formulas: { "arithmetic nth": ["a*n + d", "(a - d)*n + d"], "formula list": "S" },
  },
  {
    misconception: "nth-term-constant-wrong-sign",
    frequency: "occasional",
    example: ["Find the nth term of 5, 8, 11, 14", "3n - 2"],
    formulas: { "arithmetic nth": ["d*n + (d - a)", "d*n + (a + d)"] },
  },
  {
    misconception: "decreasing-sequence-positive-difference",
    frequency: "common",
    example: ["Find the nth term of 20, 17, 14, 11", "3n + 17"],
    formulas: {
      "decreasing nth": ["-d*n + (a + d)", "-d*n + (a - d)"],
      "decreasing term": "a - d*(k - 1)",
      "decreasing common": "-d",
      "decreasing next": "z - d",
    },
  },
  {
    misconception: "terms-as-steps",
    frequency: "common",
    example: ["Find the 20th term of 5, 8, 11, 14", "65"],
    formulas: {
      "arithmetic term": "a + k*d",
      "arithmetic position": "(v - a) ÷ d",
      "arithmetic sum": "k ÷ 2*(2*a + k*d)",
    },
  },
  {
    misconception: "sequence-as-proportional",
    frequency: "common",
    example: ["Find the 20th term of 5, 8, 11, 14", "70"],
    formulas: {
      "arithmetic term": ["z*k ÷ j", "a*k"],
      "quadratic term": "z*k ÷ j",
      "formula term": "F*k",
      "arithmetic position": "v ÷ d",
    },
  },
  {
    misconception: "gives-following-term",
    frequency: "occasional",
    example: ["Find the next term of 25, 32, 39, 46", "60"],
    formulas: { "arithmetic next": "z + 2*d", "geometric next": "z*d^2", "quadratic next": "3*z - 2*y + 3*d" },
  },
  {
    misconception: "difference-as-next-term",
    frequency: "occasional",
    example: ["Find the next term of 15, 32, 49, 66", "17"],
    formulas: { "arithmetic next": "d", "arithmetic nth": "d" },
  },
  {
    misconception: "next-term-for-requested-term",
    frequency: "occasional",
    example: ["Find the 20th term of 25, 28, 31, 34", "37"],
    formulas: { "arithmetic term": "z + d", "geometric term": "z*d", "arithmetic nth": "z + d" },
  },
  {
    misconception: "positions-counted-from-zero",
    frequency: "occasional",
    example: ["The nth term of a sequence is 4n + 3. Find the 10th term.", "39"],
    formulas: { "formula term": "J", "formula list": "J" },
  },
  {
    misconception: "term-and-position-confused",
    frequency: "common",
    example: ["The nth term of a sequence is 4n + 3. Which term is 43?", "175"],
    formulas: { "formula position": "K", "arithmetic position": "a + (v - 1)*d", "formula term": "(k - c) ÷ m" },
  },
  {
    misconception: "nonlinear-sequence-continued-linearly",
    frequency: "common",
    example: ["Find the next term of 3, 6, 12, 24", "36"],
    formulas: {
      "geometric next": ["z + (z - y)", "z + (b - a)"],
      "quadratic next": ["z + (z - y)", "z + (b - a)"],
      "quadratic formula": "a + (k - 1)*(b - a)",
      "geometric formula": "a + (k - 1)*(b - a)",
    },
  },
  {
    misconception: "sequence-continued-by-first-ratio",
    frequency: "occasional",
    example: ["Find the next term of 6, 12, 18, 24", "48"],
    formulas: { "arithmetic next": "z*b ÷ a", "quadratic next": "z*b ÷ a" },
  },
  {
    misconception: "difference-for-ratio",
    frequency: "occasional",
    example: ["Find the next term of 3, 9, 27, 81", "84"],
    formulas: { "geometric next": "z + d", "geometric formula": "a + (k - 1)*d", "geometric common": "b - a" },
  },
  {
    misconception: "second-difference-as-step",
    frequency: "occasional",
    example: ["Find the next term of 12, 15, 20, 27", "29"],
    formulas: { "quadratic next": "z + d", "quadratic nth": "d*n + (a - d)" },
  },
  {
    misconception: "second-difference-not-halved",
    frequency: "common",
    example: ["Find the nth term of 3, 6, 11, 18", "2n^2 + 1"],
    formulas: {
      "quadratic nth": [
        "d*n^2 + (a - d)",
        "d*n^2 + (b - a - 3*d ÷ 2)*n + (2*a - b + d)",
        "d*n^2 + (b - a - 3*d)*n + (2*a - b + 2*d)",
      ],
    },
  },
  {
    misconception: "quadratic-remainder-not-linear",
    frequency: "occasional",
    example: ["Find the nth term of 4, 10, 18, 28", "n^2 + 3"],
    formulas: { "quadratic nth": ["d ÷ 2*n^2 + (a - d ÷ 2)", "d ÷ 2*n^2"] },
  },
  {
    misconception: "wrong-ratio-power",
    frequency: "common",
    example: ["Find the 7th term of 3, 6, 12, 24", "384"],
    formulas: { "geometric formula": "a*d^k", "geometric sum": "a*(1 - d^(k - 1)) ÷ (1 - d)" },
  },
  {
    misconception: "first-term-raised-with-ratio",
    frequency: "occasional",
    example: ["Find the 5th term of 3, 6, 12, 24", "1296"],
    formulas: { "geometric formula": "(a*d)^(k - 1)" },
  },
  {
    misconception: "common-ratio-inverted",
    frequency: "occasional",
    example: ["Find the common ratio of 3, 12, 48, 192", "1/4"],
    formulas: { "geometric common": "1/d", "geometric next": "z ÷ d" },
  },
  {
    misconception: "term-as-sum",
    frequency: "occasional",
    example: ["Find the sum of the first 20 terms of 5, 8, 11, 14", "62"],
    formulas: { "arithmetic sum": "a + (k - 1)*d" },
  },
  {
    misconception: "geometric-term-as-sum",
    frequency: "occasional",
    example: ["Find the sum of the first 8 terms of 3, 6, 12, 24", "384"],
    formulas: { "geometric sum": "a*d^(k - 1)" },
  },
  {
    misconception: "series-not-halved",
    frequency: "occasional",
    example: ["Find the sum of the first 20 terms of 5, 8, 11, 14", "1340"],
    formulas: { "arithmetic sum": "k*(2*a + (k - 1)*d)" },
  },
  {
    misconception: "sum-to-infinity",
    frequency: "occasional",
    example: ["Find the sum to infinity of 81, 27, 9, 3", "243"],
    formulas: { "geometric infinite sum": ["a ÷ d", "a ÷ (1 + d)", "a ÷ (d - 1)"] },
  },
  {
    misconception: "sequence-continued-by-wrong-rule",
    frequency: "occasional",
    example: ["Find the next term of 3, 9, 27, 81", "162"],
    formulas: { "geometric next": ["2*z", "y + z"], "quadratic next": ["2*z", "y + z"] },
  },
]);
