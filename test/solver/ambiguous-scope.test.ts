// Model-written questions with model-written keys.
import { expect, it } from "vitest";
import { solveQuestion } from "../../src/solver/solve-question.ts";

it.each([
  "8/2(2+2)",
  "27^2/3",
  "evaluate 4^-3/2",
  "sqrt 9/16",
  "what is 1/2% of 400",
  "2/3 squared",
  "-4 squared",
  "solve 2^x+1 = 32",
  "solve √x+5 = 3",
  "solve √2x+1 = 5",
  "simplify x^2-9/x-3",
  "simplify 2x+4/2",
  "8 x 10^6 / 2 x 10^3",
  "rationalise 6/2√3",
  "rationalise 1/√3+1",
  "20 ÷ 1/4 of 8",
  "30 ÷ 10% of 50",
  "3/4/1/2",
  "x+3/2 = 5",
  "solve 2x-1/3=5",
  "3/x+1 = 2",
  "3√64",
  "work out 4√81",
  "0.45 repeating as a fraction",
])("abstains on %j, whose brackets may be omitted", (question) => {
  expect(solveQuestion(question)).toBeUndefined();
});

it.each([
  ["solve log2 x = 5", "x = 32"],
  ["solve log10 x = 3", "x = 1000"],
  ["solve log 2x = 2", "x = 50"],
  ["27^(2/3)", "9"],
  ["10^2/5", "20"],
  ["x + 3/2 = 5", "x = 7/2"],
  ["solve x+1/2=3/4", "x = 1/4"],
  ["3/x + 1 = 2", "x = 3"],
  ["x/2+3=5", "x = 4"],
  ["3√49", "21"],
  ["simplify 3√27", "9√3"],
  ["sqrt(9/16)", "3/4"],
  ["(1/2)% of 400", "2"],
  ["12 1/2% of 80", "10"],
  ["(2/3)^2", "4/9"],
  ["1/2(4+6)", "5"],
  ["solve 2^(x+1) = 32", "x = 4"],
  ["solve 2^x + 1 = 17", "x = 4"],
  ["solve √(x+5) = 3", "x = 4"],
  ["simplify (x^2-9)/(x-3)", "x + 3"],
  ["(8 x 10^6) ÷ (2 x 10^3)", "4 × 10³"],
  ["rationalise 6/(2√3)", "√3"],
  ["0.4545 repeating as a fraction", "5/11"],
  ["write 0.3 recurring as a fraction", "1/3"],
])("solves %j as %s", (question, expectedKey) => {
  expect(solveQuestion(question)?.key).toBe(expectedKey);
});
