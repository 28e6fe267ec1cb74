import { expect, test } from "vitest";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { fillMissingKey } from "../../src/marking/solver-key.ts";
import { course } from "../support/course.ts";

test.each([
  ["Simplify (2x^2+7x-4)/(4x^2+2x-2)", ["(x+4)/(2x+2)", "(x+4)/(2(x+1))"], ["(2x+8)/(4x+4)", "(x+4)/(x+x+2)"]],
  ["Divide 8p^2 + 6p - 4 by 2p^2", ["4 + 3/p - 2/p^2"], ["4 + 3/p"]],
  ["Divide x^2 + 3x + 5 by x + 1", ["x+2 remainder 3", "x + 2 r 3", "x+2+3/(x+1)"], ["x+2", "x+2 r 4"]],
  ["Find the y-intercept of y = 2x - 4", ["-4", "(0, -4)"], ["(-4, 0)", "(1, -4)"]],
  ["Find the x-intercept of y = 2x - 4", ["2", "(2, 0)"], ["(0, 2)"]],
  ["Share £60 in the ratio 1:2", ["£20 and £40", "20:40", "20, 40"], ["1:2", "20", "25 and 35"]],
  ["(7^2)^3 =", ["7^6", "117649"], ["(7^2)^3", "7^5"]],
  ["Work out 2^3 × 2^4", ["128"], ["2^7"]],
  ["3 × 10^4 × 2 =", ["6 × 10^4", "60000"], ["3 × 10^4 × 2"]],
  ["Factorise 4 - x^2", ["(2-x)(2+x)"], ["4 - x^2", "(x-2)(x+2)"]],
])("the solver's key for %s accepts each correct form and nothing else", (question, correctAnswers, wrongAnswers) => {
  const problem = fillMissingKey({ question });
  const isCorrect = (answer) => markAttempt(course, problem, { answer }).verdict === "correct";
  expect([...correctAnswers, ...wrongAnswers].filter(isCorrect)).toEqual(correctAnswers);
});
