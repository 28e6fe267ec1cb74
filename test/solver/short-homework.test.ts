// Model-written questions with model-written keys.
import { expect, it } from "vitest";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";
import { course } from "../support/course.ts";

it.each([
  ["Find x if sin 40 = x/15 to 1 dp", "9.6"],
  ["Solve cos 52° = 7/x to 2 dp", "11.37"],
  ["solve x/10 = sin(30)", "5"],
  ["A fair dice is rolled. What is the probability of a number greater than 4?", "1/3"],
  ["A die is rolled. What is the probability of an even number?", "1/2"],
  ["What is the probability of rolling a 3 on a fair 6-sided die?", "1/6"],
  ["A bag has 4 red and 6 blue balls. What is the probability of not picking a red ball?", "3/5"],
  ["The probability that a bus is late is 2/7. What is the probability that it is not late?", "5/7"],
  ["The probability it rains is 0.35. What is the probability it does not rain?", "0.65"],
  ["A bike cost £240 and was sold for £204. Find the percentage loss", "15%"],
  ["A bike was bought for £200 and sold for £250. Find the percentage profit", "25%"],
  ["The population fell from 5000 to 4400. By what percent did it decrease?", "12%"],
  ["Does the point (3, 5) lie on the line y = 2x - 1?", "yes"],
  ["Is (5, 3) on the line y = 2x - 1?", "no"],
  ["How many minutes are in 2 and a half hours?", "150 minutes"],
  ["The temperature is -4°C and rises by 11°C. What is it now?", "7 °C"],
])("solves %s as %s", (question, expectedKey) => {
  expect(solveQuestion(question)?.key).toBe(expectedKey);
  expect(markAttempt(course, { question, key: expectedKey }, { answer: "91" }).verdict).toBe("wrong");
});

it.each([
  "Find x if sin 40 = x/15, in radians",
  "Two dice are rolled. What is the probability of an even number?",
  "A fair 8-sided die is rolled. What is the probability of an even number?",
  "What is the probability of rolling a 7 on fair dice?",
  "The probability that a bus is late is 2/7. What is the probability that it is not full?",
  "The probability that a bus is late is 2/7. What is the probability that a train is not late?",
  "A bike cost £240 and was sold for £204. Find the percentage profit",
])("abstains on %s", (question) => {
  expect(solveQuestion(question)?.key).toBeUndefined();
});
