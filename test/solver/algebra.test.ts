import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compareExpressions } from "../../src/math/algebra/compare-expressions.ts";
import { parseLikeliest } from "../../src/math/syntax/parse.ts";
import { generateSimilarQuestion } from "../../src/solver/similar-question.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

describe("algebra topics", () => {
  it.each([
    ["Simplify 7a + 2b - 3a + b", "4a + 3b"],
    ["Simplify 1.5m + 2n - 0.25m", "1.25m + 2n"],
    ["Expand and simplify 3(x + 2) - 2(x - 5)", "x + 16"],
    ["Expand (2x - 1)(x + 4)", "2x² + 7x − 4"],
    ["Expand (y - 2)^3", "y³ − 6y² + 12y − 8"],
    ["Simplify (2a^2 b)^3", "8a⁶b³"],
    ["Simplify 18x^5 ÷ 6x^2", "3x³"],
    ["Simplify √(50x^5)", "5x²√(2x)"],
    ["Simplify (x^2 - 9)/(x^2 + 5x + 6)", "(x − 3)/(x + 2)"],
    ["Write 2/(x + 1) + 3/(x - 2) as a single fraction", "(5x − 1)/((x + 1)(x − 2))"],
    ["Factorise fully 6x^2 y + 9xy", "3xy(2x + 3)"],
    ["Factorise 3x^2 - 48", "3(x + 4)(x − 4)"],
    ["Factor 6x^2 + x - 2", "(3x + 2)(2x − 1)"],
    ["Divide x^2 + 3x + 5 by x + 1", "x + 2 + 3/(x + 1)"],
    ["Work out 2a^2 - b when a = -3 and b = 4", "14"],
    ["If f(x) = x^2 - 3x, find f(-2)", "10"],
    ["f(x) = 2x + 1 and g(x) = x^2. Find f(g(3))", "19"],
    ["If f(x) = x^2 + 1, find f(x - 1)", "x² − 2x + 2"],
    ["Write x^2 + 6x + 2 in the form (x + a)^2 + b", "(x + 3)² − 7"],
    ["Complete the square: 2x^2 - 8x + 3", "2(x − 2)² − 5"],
    ["Simplify √(12y) + 5√(3y)", "7√(3y)"],
    ["Simplify (27x^6)^(2/3)", "9x⁴"],
    ["3a × 4ab =", "12a²b"],
    ["Subtract x^2 + 1 from 3x^2 - x", "2x² − x − 1"],
    ["Substitute x = 3 into 2x + 5", "11"],
    ["Find the HCF of 12x^2 y and 18x^3", "6x²"],
    ["Find the LCM of 4ab and 6a^2", "12a²b"],
    ["v = 3 + 2t. Find v when t = 4", "11"],
  ])("solves %s", (question, key) => {
    expect(solveQuestion(question)?.key).toBe(key);
  });

  it.each([
    "Simplify 1/2x + x",
    "Simplify √(x^2)",
    "Factorise x^2 + x + 1",
    "Work out 2a + b when a = 3",
    "Work out 1/x when x = 0",
    "If f(x) = 2x, find g(3)",
    "3x + 2x",
    `f(x) = ${"x*".repeat(20)}x + x. Find f(f(f(f(x))))`,
    "Simplify, if possible: 3 + 2x",
    "Simplify, if possible: (x + 3)/(x^2 + 2x)",
    "f(x) = 2x and g(x) = x + 1. Find fg(3)",
    "Complete the square: x^2 + 6x",
  ])("abstains on %s", (question) => {
    expect(solveQuestion(question)).toBeUndefined();
  });

  it("keeps the value of a random expression in every step", async () => {
    const coefficient = fc.integer({ min: -9, max: 9 }).filter((value) => value !== 0);
    const bracket = fc.tuple(coefficient, coefficient).map(([a, b]) => `(${a}x + ${b})`.replace("+ -", "- "));
    await fc.assert(
      fc.property(bracket, bracket, bracket, fc.boolean(), (a, b, c, isFraction) => {
        const expression = isFraction ? `3/${a} - ${b}/${c}` : `${a}${b} - 2${c}`;
        const { steps } = solveQuestion(`Simplify ${expression}`);
        expect(steps.length).toBeGreaterThan(0);
        for (const { node } of steps) expect(compareExpressions(parseLikeliest(expression), node)).toBe("equivalent");
      }),
      { seed: 13, numRuns: 60 },
    );
  });

  it("varies a factorisation with the same method", () => {
    const similar = generateSimilarQuestion("Factorise x^2 - 49", 1);
    expect(similar.question).not.toContain("49");
    expect(similar.steps.map(({ rule }) => rule)).toEqual(["factorise-difference-of-squares"]);
  });
});
