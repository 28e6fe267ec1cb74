// Model-written questions with model-written keys.
import { expect, it } from "vitest";
import { isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";
import { fillMissingKey, findConflictingSolverKey } from "../../src/marking/solver-key.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

it.each([
  ["£2000 is invested at 3% compound interest for 4 years. How much is it worth?", "£2251.02"],
  ["3 pens cost £2. How much do 7 pens cost?", "£4.67"],
  ["Share £14 in the ratio 1:2", "£4.67 : £9.33"],
  ["Find 17.5% of £63", "£11.03"],
  ["£1 = $1.27. Convert $50 to pounds", "39.37 pounds"],
  ["Work out £1 ÷ 200", "£0.005"],
  ["Find 17.5% of £63 to 1 dp", "£11.0"],
  ["Find 17.5% of 63 kg", "11.025 kg"],
  ["Find the percentage change from 40 to 34", "−15%"],
  ["Write 200 minutes in hours and minutes", "3 hours 20 minutes"],
  ["Convert 2.4 hours into hours and minutes", "2 hours 24 minutes"],
  ["How many days and hours is 25 hours?", "1 day 1 hour"],
  ["Work out 1 hour 45 minutes + 2 hours 30 minutes", "4 hours 15 minutes"],
  ["Subtract 50 mins from 3 hours and 10 mins", "2 hours 20 minutes"],
  ["What is 3 x 1 hour 20 minutes?", "4 hours"],
  ["5 minutes 15 seconds ÷ 3", "1 minute 45 seconds"],
  ["A car travels 90 km in 1 hour 30 minutes. Find its average speed in km/h", "60 km/h"],
  ["A train travels at 80 mph for 45 minutes. How far does it go?", "60 miles"],
])("solves %s as %s", (question, expectedKey) => {
  expect(solveQuestion(question)?.key).toBe(expectedKey);
});

it.each([
  "Work out 20 minutes - 1 hour 10 minutes",
  "Write 200 minutes in hours and seconds",
  "how far at 60 mph for 2 m",
  "how far at 60 mph for 2 months",
  "A cyclist rides 12 km in 40 minutes. Find the speed",
])("abstains on %s", (question) => {
  expect(solveQuestion(question)?.key).toBeUndefined();
});

it("accepts the exact amount as well as the rounded key", () => {
  const question = "Work out £1 ÷ 8";
  const problem = { key: "", ...fillMissingKey({ question }) };
  expect(problem.key).toBe("£0.13");
  expect(["13p", "12.5p", "£0.125", "£0.14"].map((answer) => isAnswerCorrect(problem, answer))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(findConflictingSolverKey({ question, key: "£0.125" })).toBeUndefined();
});
