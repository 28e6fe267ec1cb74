import { describe, expect, it } from "vitest";
import { findNextStep } from "../../src/solver/next-step.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

const KEYS_BY_KIND = {
  linear: [
    ["Solve 5x - 3 = 2x + 9", "x = 4"],
    ["Solve (x+1)/3 - (x-2)/4 = 1", "x = 2"],
    ["Solve 0.2n + 0.5(n + 3) = 3.25", "n = 2.5"],
    ["Solve 2(x+1) = 2x + 2", "all real numbers"],
    ["Solve 2(x+1) = 2x + 3", "no solution"],
    ["If 2x + 3 = 7, what is the value of 4x - 1?", "7"],
    ["v = u + at. Find t when v = 20, u = 2 and a = 3", "t = 6"],
  ],
  polynomial: [
    ["Solve x^2 - 5x + 6 = 0", "x = 2 or x = 3"],
    ["Find the zeros of f(x) = x^2 - 4", "x = −2 or x = 2"],
    ["Solve m^2 = 7m", "m = 0 or m = 7"],
    ["Solve x^2 + 4x + 1 = 0 by completing the square", "x = −2 − √3 or x = −2 + √3"],
    ["Solve 3x^2 + 5x - 1 = 0. Give your answers to 2 d.p.", "x = −1.85 or x = 0.18"],
    ["Solve x^2 + 2x + 5 = 0 over the complex numbers", "x = −1 + 2i or x = −1 − 2i"],
    ["Find the real solutions of x^2 + 2x + 5 = 0", "no solution"],
    ["Solve x^2 = 9, where x > 0", "x = 3"],
    ["Solve x^3 - 6x^2 + 11x - 6 = 0", "x = 1 or x = 2 or x = 3"],
  ],
  "rational, radical and absolute value": [
    ["Solve 1/x + 1/(x+1) = 5/6", "x = −3/5 or x = 2"],
    ["Solve x/(x-2) = 2/(x-2) + 3", "no solution"],
    ["Solve sqrt(x+7) = x + 1", "x = 2"],
    ["Solve sqrt(x+5) + sqrt(x) = 5", "x = 4"],
    ["Solve 2|x-3| + 1 = 9", "x = −1 or x = 7"],
    ["Solve |x-1| = 2x + 4", "x = −1"],
  ],
  "exponential and logarithmic": [
    ["Solve 9^x = 27^(x-1)", "x = 3"],
    ["Solve 4^x - 3*2^x - 4 = 0", "x = 2"],
    ["Solve 5e^(2x) = 20. Round to three decimal places.", "x = 0.693"],
    ["Solve log_2(x) + log_2(x-2) = 3", "x = 4"],
  ],
  "change of subject": [
    ["Make t the subject of s = 5t - 4", "t = (s + 4)/5"],
    ["Make x the subject of y = (x+1)/(x-2)", "x = (1 + 2y)/(y − 1)"],
    ["Make r the subject of $A = \\pi r^2$", "r = √(A/π)"],
    ["Solve 1/f = 1/u + 1/v for u", "u = fv/(v − f)"],
  ],
  "missing number": [
    ["□ - 18 = 45", "63"],
    ["3:4 = 12:?", "16"],
    ["$\\frac{3}{8} = \\square\\%$", "37.5%"],
    ["What goes in the box? $x^2 \\times x^{\\square} = x^7$", "5"],
    ["Find a and b such that x^2 + 6x + 1 = (x+a)^2 + b", "a = 3, b = −8"],
  ],
  system: [
    ["Solve 2x + 3y = 13, 3x + 4y = 18", "x = 2, y = 3"],
    ["Solve x + y + z = 6, 2x - y + z = 3, x + 2y - z = 2", "x = 1, y = 2, z = 3"],
    ["Solve x^2 + y^2 = 25 and x + y = 7", "x = 4 and y = 3 or x = 3 and y = 4"],
    ["Solve x + y = 1, 2x + 2y = 5", "no solution"],
    ["If x + y = 10 and x - y = 2, find xy", "xy = 24"],
  ],
  "checking a candidate": [
    ["Is x = 3 a solution of 2x + 1 = 7?", "yes"],
    ["Determine whether (1, 4) is a solution to the system x + y = 5, x - y = 1", "no"],
  ],
  inequality: [
    ["Solve -3x + 1 < 7", "x > −2"],
    ["Solve 1 < 3 - 2x <= 7", "−2 ≤ x < 1"],
    ["Solve x + 1 > 2 and 2x < 10", "1 < x < 5"],
    ["Solve |x - 1| >= 3. Use interval notation.", "(−∞, −2] ∪ [4, ∞)"],
    ["Solve x^2 < 3x + 10", "−2 < x < 5"],
    ["Solve (x-1)/(x+2) >= 0", "x < −2 or x ≥ 1"],
    ["List the integers that satisfy -2 < x <= 1", "−1, 0, 1"],
  ],
};

describe.each(Object.entries(KEYS_BY_KIND))("%s", (_kind, cases) => {
  it.each(cases)("%s", (question, key) => {
    expect(solveQuestion(question)?.key).toBe(key);
  });
});

it.each([
  ["Solve x^2 + 1 = 0", "the answer depends on the number system"],
  ["Solve x2 + 5x + 6 = 0", "a superscript was probably lost"],
  ["Solve 2^3x = 64", "the exponent's extent is unclear"],
  ["Solve (x^2 - 1)/(x - 1) = x + 1", "the identity excludes a value"],
  ["Solve x^3 + x + 1 = 0", "no school method applies"],
  ["Solve 2x + 30° = 90°", "the unit of x is unstated"],
  ["Solve sin(x) = 0.5", "the solutions are periodic"],
  ["Solve x + y = 1, 2x + 2y = 2", "the system is dependent"],
  ["$4\\square + 5 = 48$", "the blank is a digit"],
  ["Solve (x + 1)^99999 = x", "the degree is past the limit"],
])("abstains on %s, because %s", (question) => {
  expect(solveQuestion(question)).toBeUndefined();
});

it("uses the method that the question names", () => {
  const listSkills = (method) => solveQuestion(`Solve x^2 - 2x - 8 = 0 ${method}`).steps.map(({ skill }) => skill.id);
  expect(listSkills("")[0]).toBe("solve-by-factorising");
  expect(listSkills("using the quadratic formula")[0]).toBe("use-quadratic-formula");
  expect(listSkills("by completing the square")[0]).toBe("solve-by-completing-the-square");
});

it("tags the reversal of an inequality and the rejection of a root as skills of their own", () => {
  expect(solveQuestion("Solve -2x > 8").steps.at(-1).skill.id).toBe("reverse-inequality-sign");
  expect(solveQuestion("Solve sqrt(x+7) = x + 1").steps.at(-1).skill.id).toBe("check-solutions");
});

it.each([
  ["Solve x^2 - x = 6", "(x + 2)(x - 3) = 0", "split-zero-product"],
  ["Solve 5 - 2x < 11", "5 < 11 + 2x", "undo-addition"],
  ["Make t the subject of s = 5t - 4", "5t = s + 4", "undo-multiplication"],
  ["Solve x + y = 10, x - y = 2", "2x = 12", "undo-multiplication"],
  ["Solve x + y = 10, x - y = 2", "x = 6", "substitute-unknown"],
  ["Solve x + y = 10, x - y = 2", "2x = 8", undefined],
])("continues %s from %s", (question, line, rule) => {
  expect(findNextStep(question, line)?.step.rule).toBe(rule);
});
