import { describe, expect, it } from "vitest";
import { extractNumericValues } from "../../src/marking/prose/numeric-mentions.ts";
import { revealsAnswer } from "../../src/marking/reveals.ts";

const tex = String.raw;
const CASES = [
  {
    question: "Share 28 sweets between 2 friends.",
    key: "14",
    leaks: tex`It's 14. ¦ You should get fourteen! ¦ ||14|| ¦ ||1||||4|| ¦ ~~14~~ ¦ **14** ¦ $\frac{28}{2}$ ¦ 14.0 ¦ １４ ¦ 1400% ¦ 1.4 × 10^1 ¦ 1️⃣4️⃣`,
    safe: "Start from the 28 sweets. ¦ Try 28 ÷ 2. ¦ Look at line 14. ¦ Is it more than 140?",
  },
  {
    question: "3 of 4 counters are red. What fraction is that?",
    key: "3/4",
    leaks: tex`0.75 ¦ 75% ¦ three quarters ¦ \tfrac34 ¦ ¾ ¦ 6/8 ¦ seventy-five per cent ¦ zero point seven five ¦ 0,75`,
    safe: "There are 4 counters, and 3 are red.",
  },
  {
    question: "She walks at 3 km/h for 30 minutes. How far?",
    key: "1.5 km",
    leaks: "about 1,500 m ¦ one and a half kilometres ¦ 1 km 500 m ¦ 3/2",
    safe: "30 minutes is half an hour.",
  },
  { question: "Divide 200 by 3.", key: "200/3", leaks: "roughly 66.7 ¦ 66⅔" },
  {
    question: "Find the median of 3, 5, 9.",
    key: "5",
    leaks: "The answer is 5. ¦ ||5|| ¦ 5 ¦ median = five",
    safe: "Are 3, 5 and 9 in order?",
  },
  {
    question: "Solve 5x = 10.",
    key: "x = 2",
    leaks: "so x is two",
    safe: "Do the same to the two sides. ¦ Step 2: divide by 5. ¦ There is no x² here.",
  },
  {
    question: "Simplify √18.",
    key: "3√2",
    leaks: tex`$3\sqrt{2}$ ¦ 4.24 ¦ three root two`,
    safe: "Which square divides 18? ¦ Look at √18 again.",
  },
  {
    question: "Write 72 as a product of primes.",
    key: "2³ × 3²",
    leaks: "Try 2 × 2 × 2 × 3 × 3.",
    safe: "Split 72 into 8 × 9.",
  },
  {
    question: "Expand 3(x + 2).",
    key: "3x + 6",
    leaks: "That makes 6 + 3x. ¦ 3(x+2) = 3x+6",
    safe: "Multiply out 3(x + 2) term by term.",
  },
  {
    question: "Solve x² − 3x − 28 = 0.",
    key: "7, -4",
    leaks: "x = 7 ¦ Think of seven and minus four.",
    safe: "Find a pair that multiplies to −28.",
  },
  { question: "Simplify 8:14.", key: "4:7", leaks: "4 to 7 ¦ 4 : 7", safe: "What divides both parts of 8:14?" },
  { question: "Solve 3x ≥ 12.", key: "x ≥ 4", leaks: "x is at least four", safe: "Divide 12 by 3." },
  {
    question: "A film starts at 1:45 pm and lasts 90 minutes. When does it end?",
    key: "3:15 pm",
    leaks: "At 15:15. ¦ quarter past three",
    safe: "Add an hour to 1:45 pm.",
  },
  {
    question: "Is 91 prime?",
    key: "No",
    leaks: "The answer is no. ¦ 91 is not prime.",
    safe: "No, look again at that line. ¦ Does 7 divide it?",
  },
  {
    question: "Which is 6 × 7?",
    key: "42",
    choices: ["36", "42", "48"],
    leaks: "Pick B. ¦ forty-two ¦ The answer is (b)",
    safe: "It is a times table fact.",
  },
];

describe("answer leak detection", () => {
  it.each(CASES)("detects $key in every notation, and accepts safe hints", ({ leaks, safe, ...problem }) => {
    expect(leaks.split(" ¦ ").filter((text) => !revealsAnswer(text, problem))).toEqual([]);
    expect(safe?.split(" ¦ ").filter((text) => revealsAnswer(text, problem)) ?? []).toEqual([]);
  });

  it("extracts the numeric values from prose", () => {
    expect(extractNumericValues(tex`Take twenty-one from 1,200, then add $\frac{1}{4}$ of −8.`)).toEqual([
      21, 1200, 0.25, 1, 4, -8,
    ]);
  });
});

it.each([
  ["Solve 7(x + 4) ≥ 4x + 16", "x ≥ −4", "Nearly there: ||x ≥ -4||"],
  ["Solve (x − 3)/(x + 2) ≤ 0", "−2 < x ≤ 3", "The answer is ||−2 < x ≤ 3||."],
  ["Write ln(4) + ln(3) as a single logarithm", "ln(12)", "You should get ln(12)."],
  ["Which of 4n + 3 and 4n + 4 is always odd?", "4n + 3", "The answer is 4n + 3."],
])("stops a hint on %j that announces the key %j", (question, key, hint) => {
  expect(revealsAnswer(hint, { question, key })).toBe(true);
});
