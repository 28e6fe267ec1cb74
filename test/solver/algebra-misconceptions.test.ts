import { describe, expect, test } from "vitest";
import { explainTypedAnswer } from "../../src/marking/diagnosis/explain-attempt.ts";
import { findSolverKey } from "../../src/marking/solver-key.ts";
import { parseLikeliest } from "../../src/math/syntax/parse.ts";
import { explainLine } from "../../src/solver/misconceptions/explain.ts";

const getLikeliest = (explanations) => explanations[0]?.misconceptions.join(" + ");

describe("the likeliest misconception in algebra", () => {
  test.each([
    ["Solve 17 = 2y - 9", "y = 4", "moves-term-with-same-sign"],
    ["Make t the subject of v = u + at", "t = (v + u)/a", "moves-term-with-same-sign"],
    ["Make r the subject of C = 2πr", "r = C - 2π", "subtracts-the-coefficient"],
    ["Solve 7 - 2x ≥ 19", "x ≥ -6", "inequality-not-reversed"],
    ["Simplify 5a + 3b - 5a + b", "a + 4b", "keeps-letter-when-terms-cancel"],
    ["Expand and simplify 4(a + 2) - 3(a - 5)", "a - 7", "negative-multiplier-keeps-inner-sign"],
    ["Expand (2m - 7)(m + 4)", "2m^2 - 28", "multiplies-firsts-and-lasts-only"],
    ["Factorise 9t^2 - 16", "(3t + 4)(3t + 4)", "difference-as-square"],
    ["Factorise 16 - x^2", "(x - 4)(x + 4)", "reverses-subtraction"],
    ["Factorise 16 - x^2", "(4 - x)^2", "difference-as-square"],
    ["Solve x^2 > 16", "-4 > x > 4", undefined],
    ["Solve x^2 < 9", "x > -3 or x < 3", undefined],
    ["Factorise fully 8ab + 12b", "4(2ab + 3b)", "leaves-common-letter-in-bracket"],
    ["Solve x^2 - 2x - 24 = 0", "x = -6 or x = 4", "wrong-root-signs"],
    [
      "Solve 2x^2 + 7x + 1 = 0, giving your answers to 2 decimal places",
      "x = 3.35 or x = 0.15",
      "formula-keeps-sign-of-b",
    ],
    ["Find p and q if x^2 - 14x + 50 ≡ (x - p)^2 + q", "p = 14, q = 1", "middle-coefficient-not-halved"],
    ["Find the gradient of y = 2x^3 + 9 at x = 2", "33", "derivative-keeps-constant"],
  ])("%s, answered %s, is %s", (question, answer, expected) => {
    const problem = { question, key: findSolverKey({ question }).key };
    expect(getLikeliest(explainTypedAnswer(problem, answer))).toBe(expected);
  });

  test.each([
    ["5x + 4 = 2x + 19", "7x + 4 = 19", "moves-unknown-with-same-sign"],
    ["9 - 4y = 21", "4y = 12", "drops-sign-of-remaining-term"],
    ["x/5 + 3 = 8", "x + 3 = 40", "scales-part-of-equation"],
    ["6(x + 2) = 42", "6x + 2 = 42", "partial-distribution"],
    ["-5x > 35", "x > -7", "inequality-not-reversed"],
    ["(x + 6)^2", "x^2 + 36", "squares-each-term"],
  ])("from %s to %s is %s", (previous, line, expected) => {
    expect(getLikeliest(explainLine(parseLikeliest(previous), parseLikeliest(line)))).toBe(expected);
  });
});
