import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluateExact } from "../../src/math/algebra/evaluate-exact.ts";
import { parseLikeliest } from "../../src/math/syntax/parse.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

describe("number topics", () => {
  it.each([
    ["2 + 3 × (4 - 1)^2", "29"],
    ["(-7) - (-12) =", "5"],
    ["-2^2", "−4"],
    ["Work out 1 2/3 + 3/4", "2 5/12"],
    ["2/3 ÷ 4/9", "3/2"],
    ["Calculate 1.2 × 0.05", "0.06"],
    ["Subtract 3 from -5", "−8"],
    ["What is two thirds of sixty?", "40"],
    ["Evaluate 8^(-2/3)", "1/4"],
    ["Simplify √12 + √27", "5√3"],
    ["Rationalise the denominator of 3/(2+√3)", "6 − 3√3"],
    ["Evaluate log_2(32) + 4!", "29"],
    ["Work out √7 to 2 dp", "2.65"],
    ["Round 0.09961 to 2 significant figures", "0.10"],
    ["Write 0.35 as a fraction", "7/20"],
    ["Convert 0.1666... to a fraction", "1/6"],
    ["Write 17/5 as a mixed number", "3 2/5"],
    ["Write 0.00042 in standard form", "4.2 × 10⁻⁴"],
    ["(3 × 10^4) × (5 × 10^-2)", "1.5 × 10³"],
    ["Write 2^3 × 2^4 as a single power of 2", "2⁷"],
    ["Find the reciprocal of 0.4", "5/2"],
    ["What is the value of the digit 7 in 4.372?", "0.07"],
    ["Write 360 as a product of prime factors", "2³ × 3² × 5"],
    ["Find the HCF of 12 and 18", "6"],
    ["Find the lowest common multiple (LCM) of 4, 6 and 10", "60"],
    ["List all the factors of 16", "1, 2, 4, 8, 16"],
    ["Write \\( 0 . \\dot{7} \\) as a fraction", "7/9"],
    ["Put in ascending order: 0.3, 1/4, 28%", "1/4, 28%, 0.3"],
    ["Write three thousand and four in figures", "3004"],
    ["Estimate 4.9 × 20.1 by rounding each number to 1 significant figure", "100"],
    ["Find the total of 12, 15 and 30", "57"],
    ["Is 91 a prime number?", "No"],
    ["Find the median of 9, -2, 4, 7", "5.5"],
    ["Find the mode of 2, 3, 2, 8, 8", "2 and 8"],
  ])("solves %s", (question, expected) => {
    expect(solveQuestion(question)?.key).toBe(expected);
  });

  it.each([
    "1/0",
    "0^0",
    "50 + 10%",
    "6 ÷ 2(1 + 2)",
    "(6)(4)/(2)(3)",
    "Estimate 4.9 × 20.1",
    "Write three hundred in standard form",
    "Write 300 + 40 + 5 in standard form",
    "Round 3.456",
    "What is one third less than 60?",
    "Simplify √-4",
    "What is the value of the digit 7 in 717?",
    "Find the mode of 1, 2, 3",
    "Find the mean of 100,200,300",
  ])("abstains on %s", (question) => {
    expect(solveQuestion(question)).toBeUndefined();
  });

  it("names the skill of each step", () => {
    expect(solveQuestion("3/4 - 1/12").steps.map(({ text, skill }) => [text, skill.id])).toEqual([
      ["9/12 − 1/12", "equivalent-fractions"],
      ["8/12", "add-subtract-fractions"],
      ["2/3", "simplify-fractions"],
    ]);
  });

  it("keeps the value of a calculation in every printed step", async () => {
    const operand = fc.oneof(
      fc.integer({ min: -20, max: 20 }).map((value) => `(${value})`),
      fc.integer({ min: 1, max: 99 }).map((value) => `${value / 10}`),
      fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 2, max: 9 })).map(([a, b]) => `(${a}/${b})`),
    );
    const operator = fc.constantFrom("+", "-", "×", "÷");
    const property = fc.property(
      fc.tuple(operand, operator, operand, operator, operand, operator, operand),
      (parts) => {
        const question = `${parts.slice(0, 2).join(" ")} (${parts.slice(2, 5).join(" ")}) ${parts.slice(5).join(" ")}`;
        const expected = evaluateExact(parseLikeliest(question));
        fc.pre(expected !== undefined);
        for (const { text } of solveQuestion(question).steps)
          expect(evaluateExact(parseLikeliest(text))).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
