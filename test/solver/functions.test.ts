import * as fc from "fast-check";
import { expect, it } from "vitest";
import { compareExpressions } from "../../src/math/algebra/compare-expressions.ts";
import { evaluateReal } from "../../src/math/algebra/evaluate-real.ts";
import { parseLikeliest } from "../../src/math/syntax/parse.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

it.each([
  ["Find the gradient of the line through (1, 2) and (4, 11)", "3"],
  ["A line has equation 2x + 5y = 9. What is its gradient?", "−2/5"],
  ["What is the slope of the line x = 4?", "undefined"],
  ["Find the gradient of a line perpendicular to y = 4x - 1", "−1/4"],
  ["Find the y-intercept of 2y = 6x - 8", "−4"],
  ["Find the x- and y-intercepts of the line 2x + 3y = 12", "(6, 0), (0, 4)"],
  ["Find the equation of the line through A(1, 5) and B(3, 9)", "y = 2x + 3"],
  [
    "Find the equation of the line with slope -1/2 that passes through (4, 1). Give your answer in the form y = mx + c",
    "y = −(1/2)x + 3",
  ],
  ["Find the equation of the line with gradient 3 and y-intercept -2", "y = 3x − 2"],
  ["Find the equation of the line parallel to y = 2x + 7 that passes through the point (1, 1)", "y = 2x − 1"],
  ["Find the equation of the line perpendicular to y = 3 through (2, 6)", "x = 2"],
  ["Find the midpoint of (2, 7) and (5, -1)", "(3.5, 3)"],
  ["A(1, 1) and B(3, 5). Find the length of AB", "2√5"],
  ["Find the distance between (0, 0) and (2, 3) to 2 d.p.", "3.61"],
  ["Find the next term in the sequence 4, 9, 14, 19, ...", "24"],
  ["Write down the next two terms of 3, 6, 12, 24", "48, 96"],
  ["Find the nth term of 10, 7, 4, 1", "−3n + 13"],
  ["Find the $n$th term of the sequence 2, 6, 18, 54, ...", "2 × 3ⁿ⁻¹"],
  ["Find an expression, in terms of n, for the nth term of 3, 8, 15, 24, 35", "n² + 2n"],
  ["Find the 20th term of the sequence 1.5, 2, 2.5, 3", "11"],
  ["The nth term of a sequence is n^2 + 1. Write down the first three terms", "2, 5, 10"],
  ["An arithmetic sequence has first term 4 and common difference 3. Find the sum of the first 10 terms", "175"],
  ["Find the sum of the first 6 terms of the geometric series 2 + 6 + 18 + ...", "728"],
  ["Find the sum to infinity of 9, 3, 1, ...", "27/2"],
  ["Find a_9 for the arithmetic sequence with a_1 = 3 and d = -2", "−13"],
  ["List the first three terms of the geometric sequence with a = 8 and r = 1/2", "8, 4, 2"],
  ["Find the common ratio of 16, -8, 4", "−1/2"],
  ["Which term of the sequence 2, 5, 8, 11 is 59?", "20"],
  ["Differentiate 3x^4 - 2x^2 + 5x - 7", "12x³ − 4x + 5"],
  ["Differentiate y = 4sqrt(x) + 3/x^2 with respect to x", "2/√x − 6/x³"],
  ["Find dy/dx when y = (2x + 1)^5", "10(2x + 1)⁴"],
  ["Given f(x) = x^2 sin(x), find f'(x)", "2x sin(x) + x²cos(x)"],
  ["Find the derivative of (x + 1)/(x - 2)", "−3/(x − 2)²"],
  ["Differentiate e^(3x) + ln(2x) - cos(x^2)", "3e³ˣ + 1/x + 2x sin(x²)"],
  ["Differentiate sqrt(x^2 + 1)", "x/√(x² + 1)"],
  ["Differentiate (x^3 + 2)/x", "2x − 2/x²"],
  ["Differentiate 2^x", "2ˣln(2)"],
  ["Differentiate ln(x)/x", "1/x² − ln(x)/x²"],
  ["Differentiate (x + 1)(x - 3) w.r.t. x", "2x − 2"],
  ["Find the second derivative of x^4 - x^3", "12x² − 6x"],
  ["If f(x) = x^3 - x, find f'(2)", "11"],
  ["Find the gradient of the curve y = x^2 + 3x at x = -1", "1"],
  ["Find the gradient of y = sin(x) at x = pi/3", "1/2"],
  ["d/dx (tan(2x))", "2sec²(2x)"],
  ["Find ∫(6x^2 - 4x + 1) dx", "2x³ − 2x² + x + C"],
  ["Integrate sqrt(x) + 2/x with respect to x", "2x^(3/2)/3 + 2ln(|x|) + C"],
  ["Integrate (2x + 1)^4", "(2x + 1)⁵/10 + C"],
  ["Integrate 3cos(2x) - e^(-x)", "3sin(2x)/2 + e⁻ˣ + C"],
  ["Integrate x(x + 2)", "x³/3 + x² + C"],
  ["Integrate 2x/(x^2 + 1)", "ln(|x² + 1|) + C"],
  ["Integrate 1/x from -4 to -1", "−ln(4)"],
  ["Differentiate (1/2)x^2", "x"],
  ["Integrate x e^x", "xeˣ − eˣ + C"],
  ["Integrate ln(x)", "x ln(x) − x + C"],
  ["Integrate x^2 sin(x)", "−x²cos(x) + 2x sin(x) + 2cos(x) + C"],
  ["Integrate sin(x)cos(x)", "sin²(x)/2 + C"],
  ["Evaluate $\\int_1^3 (x^2 + 1) dx$", "32/3"],
  ["Evaluate $\\int_0^{\\pi} \\sin x \\, dx$", "2"],
  ["Evaluate $\\int_0^{\\pi/6} \\cos x \\, dx$", "1/2"],
  ["Evaluate $\\int_1^e \\frac{1}{x} dx$", "1"],
  ["Evaluate $\\int_1^4 \\frac{1}{x} dx$", "ln(4)"],
  ["Evaluate $\\int_0^1 e^{2x} dx$", "e²/2 − 1/2"],
  ["Integrate sqrt(x) from 0 to 4", "16/3"],
  ["Simplify (3 + 2i) - (1 - 5i)", "2 + 7i"],
  ["Multiply (2 + 3i)(4 - i)", "11 + 10i"],
  ["Simplify (1 + 2i)/(3 - i)", "1/10 + (7/10)i"],
  ["Simplify i^27", "−i"],
  ["Simplify (1 + i)^2", "2i"],
  ["Write sqrt(-12) in terms of i", "(2√3)i"],
  ["Write sqrt(-4) * sqrt(-9) in the form a + bi", "−6"],
  ["Find the modulus of 5 - 12i", "13"],
  ["Find the conjugate of 2 + 7i", "2 − 7i"],
  ["Simplify 3/i", "−3i"],
  ["Multiply sqrt(-2) * sqrt(-8)", "−4"],
  ["Evaluate $\\int_1^{e^2} \\frac{3}{x} dx$", "6"],
])("solves %s", (question, expected) => {
  expect(solveQuestion(question)?.key).toBe(expected);
});

it.each([
  "Find the next term of 1, 2, 4",
  "Find a_9 for the arithmetic sequence with a_0 = 3 and d = -2",
  "Find a_9 for the arithmetic sequence with a_1 = 3 and r = 2",
  "Find the next term of 2, 3, 5, 8",
  "Find the sum to infinity of 1, 2, 4, 8",
  "Find the equation of the line through (1, 2)",
  "Find the equation of the line perpendicular to the line through (1, 2) and (3, 5)",
  "Evaluate $\\int_{-1}^1 \\frac{1}{x} dx$",
  "Evaluate $\\int_{-1}^2 \\frac{1}{x^2} dx$",
  "Integrate e^(x^2)",
  "Differentiate 1/2x",
  "Differentiate x^x",
  "Find the next term of 10%, 20%, 30%",
  "Differentiate log(x)",
  "Differentiate x^2 y",
  "Find dy/dx if x^2 + y^2 = 4",
  "If f(x) = x^2, find g'(x)",
  "Find the gradient of y = x^2",
  "Simplify 1/(i^2 + 1)",
])("abstains on %s", (question) => {
  expect(solveQuestion(question)).toBeUndefined();
});

it.each([
  ["Differentiate x^2 sin(x)", ["product-rule"]],
  ["Integrate x e^x", ["integrate-by-parts", "constant-of-integration"]],
  ["Find the nth term of 5, 8, 11, 14", ["common-difference", "arithmetic-nth-term"]],
])("names the skills of %s", (question, expected) => {
  expect(solveQuestion(question).steps.map(({ skill }) => skill.id)).toEqual(expected);
});

const PROPERTY_OPTIONS = { seed: 1, numRuns: 25 };
const coefficient = fc.integer({ min: 1, max: 9 });

it("recovers a function by differentiating the key of its integral", async () => {
  const template = fc.constantFrom(
    "A x^B",
    "A/x^B",
    "A sqrt(x) - B",
    "A sin(B x)",
    "e^(A x + B)",
    "(A x - 1)^B",
    "A x cos(B x)",
  );
  await fc.assert(
    fc.property(template, coefficient, coefficient, (source, a, b) => {
      const integrand = source.replace("A", a).replace("B", b);
      const antiderivative = solveQuestion(`Integrate $${integrand}$`).key.replace(" + C", "").replaceAll("|", "");
      const { key } = solveQuestion(`Differentiate $${antiderivative}$`);
      expect(compareExpressions(parseLikeliest(key), parseLikeliest(integrand), { assumePositive: true })).toBe(
        "equivalent",
      );
    }),
    PROPERTY_OPTIONS,
  );
});

it("finds a distant term of any quadratic sequence", async () => {
  await fc.assert(
    fc.property(coefficient, coefficient, coefficient, (a, b, c) => {
      const computeTerm = (n) => a * n * n - b * n + c;
      const { answer } = solveQuestion(`Find the 30th term of ${[1, 2, 3, 4, 5].map(computeTerm).join(", ")}`);
      expect(evaluateReal(answer)).toBe(computeTerm(30));
    }),
    PROPERTY_OPTIONS,
  );
});
