import { expect, test } from "vitest";
import { compareAnswerToKey, isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";

test.each([
  ["Divide x³ + 2x² − 5x − 6 by x − 2", "x² + 4x + 3", "(x^3+2x^2-5x-6)/(x-2)", "(x+1)(x+3)"],
  ["Subtract 2x + 1 from 5x + 7", "3x + 6", "(5x+7)-(2x+1)", "6+3x"],
  ["Find the product of x + 2 and x + 3", "x² + 5x + 6", "(x+2)(x+3)", "6+5x+x^2"],
  ["Write x² + 6x + 4 in the form (x + a)² + b", "(x + 3)² − 5", "(x+3)^2-9+4", "-5+(x+3)^2"],
  ["Find the value of 3x + 4 when x = 4", "16", "3*4+4", "3*4+4 = 16"],
  ["Given f(x) = 3x² − 5x − 4, find f(−5).", "96", "3(-5)^2-5(-5)-4", "f(-5) = 96"],
  ["A lorry travels at 45 km/h for 2 hours. How far does it go?", "90 km", "45 × 2", "90000 m"],
  ["Imani cycles 24 km at 12 km/h. How many hours does it take?", "2 hours", "24/12", "1 h 60 min"],
  ["Work out 3⁻¹", "1/3", "3^-1", "⅓"],
  ["Write 2⁴ × 2⁴ as a single power", "2⁸", "2^(4+4)", "2^8"],
  ["Estimate 41 × 4.1", "160", "40 × 4", "about 160"],
  ["Elena earns £57.50 in 5 hours. How much is that for one hour?", "£11.50", "57.50/5", "11.5"],
  ["What is 3/8 of 120 students?", "45", "3/8 * 120", "45 students"],
  ["Solve x² + 5x + 6 = 0", "x = −3 or x = −2", "(-5 ± √(5^2-4*1*6))/(2*1)", "-2, -3"],
  ["Find the complex solutions of x² − 4x + 8 = 0", "2 + 2i, 2 − 2i", "(4 ± √(16-4*1*8))/(2*1)", "2 ± 2i"],
  ["2 towns have 1,000,000 people each. How many is that?", "2000000", "2 × 1000000", "2 million"],
  ["There are 3 boxes of 12 eggs. How many eggs are there?", "36", "3 × 12", "3 dozen"],
])("%s: the calculation is unfinished, and its result is correct", (question, key, calculation, result) => {
  expect(compareAnswerToKey({ question, key }, calculation)).toMatchObject({
    same: false,
    request: expect.any(String),
  });
  expect(isAnswerCorrect({ question, key }, result)).toBe(true);
});

test.each([
  ["Write 32 as a product of primes.", "2⁵", "2×2×2×2×2"],
  ["Write an expression for the product of x + 2 and x + 3.", "x² + 5x + 6", "(x+2)(x+3)"],
  ["2 of 6 counters are red. Find the probability of red.", "1/3", "2/6"],
  ["Solve x² − 3x − 4 = 0", "4, -1", "(3±5)/2"],
  ["Share 17 cakes among 5 people.", "17/5", "3 + 2/5"],
  ["Share 7 cakes among 2 people.", "3.5", "three and a half"],
  ["A house costs 2 × £170,000. How much is that?", "340000", "340k"],
  ["Find 10% of 25 million.", "2500000", "2.5 million"],
  ["Find the area of a circle with radius 5 cm.", "78.54", "25π"],
  [
    "A city of 5 districts has 500000 people in each. How many is that?",
    "2500000",
    "two million five hundred thousand",
  ],
])("%s accepts an equivalent form", (question, key, answer) => {
  expect(isAnswerCorrect({ question, key }, answer)).toBe(true);
});

test.each([
  ["range", "y ≥ −4", "f(x) ≥ −4", true],
  ["range", "y ≥ −4", "-4 <= f(x)", true],
  ["range", "f(x) ≥ −4", "y >= -4", true],
  ["range", "f(x) ≥ −4", "[-4, ∞)", true],
  ["range", "y ≥ −4", "f(x) > −4", false],
  ["range", "f(x) ≥ −4", "x ≥ −4", false],
  ["domain", "x ≥ −4", "f(x) ≥ −4", false],
])("the %s with key %s marks %s as %s", (feature, key, answer, expected) => {
  expect(isAnswerCorrect({ question: `Find the ${feature} of f(x) = √(x + 4) − 4.`, key }, answer)).toBe(expected);
});

test("a zero imaginary part does not change a real answer", () => {
  const problem = { question: "Write (9 + 2i)(9 − 2i) in the form a + bi", key: "85" };
  const answers = ["85 + 0i", "85 - 0i", "85 + 2i", "84 + 0i", "85 + 10i"];
  expect(answers.filter((answer) => isAnswerCorrect(problem, answer))).toEqual(["85 + 0i", "85 - 0i"]);
});
