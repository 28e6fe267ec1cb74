import { describe, expect, test } from "vitest";
import { loadCourse } from "../../src/course/course.ts";
import { findRestatedQuestion } from "../../src/marking/diagnosis/restate-question.ts";
import { markAttempt } from "../../src/marking/mark-attempt.ts";

const course = loadCourse();

describe("a question with a key, in wording that the solver may not read", () => {
  test.each([
    [
      "A paper prints a crowd of 28,640 to the nearest thousand. What is its headline?",
      "29,000",
      "28,000",
      "truncates-instead-of-rounding",
    ],
    ["A jug holds 2.5 litres of milk. How many millilitres can Mia pour?", "2500 ml", "250 ml", "wrong-metric-factor"],
    ["Five friends are aged 14, 9, 12, 9, 16. Mia finds their median age. What is it?", "12", "9", "mode-for-median"],
    ["A van costs C = 30 + 5m pounds for m miles. What do 12 miles cost?", "90", "420", "left-to-right"],
    ["What is the coefficient of x when (3x + 2)(x - 7) is expanded?", "-19", "-5", "middle-term-ignores-coefficients"],
    ["What should replace the star? 8y^2 + 20y ≡ 4y(2y + ★)", "5", "20", "factors-one-term"],
    ["What should replace the star? 73000 = 7.3 × 10^★", "4", "3", "standard-form-counts-zeros"],
    [
      "Leo is solving 7x + 4 = 39. He writes his next line. What should it be?",
      "7x = 35",
      "7x = 43",
      "moves-term-with-same-sign",
    ],
    [
      "Mia buys a pen for 65p and a pad for £1.80. What is her change from £5?",
      "£2.55",
      "£2.45",
      "story-stops-after-one-step",
    ],
    [
      "A town has 2,306 homes, of which 849 are flats. How many are not flats?",
      "1,457",
      "2,543",
      "subtracts-smaller-digit-from-larger",
    ],
    [
      "A bus sets off at 08:40 and arrives at 10:25. How long is the trip?",
      "1 hour 45 minutes",
      "2 hours 45 minutes",
      "clock-hour-miscounted",
    ],
  ])("%s has the key %s, and %s is %s", (question, key, answer, misconception) => {
    expect(markAttempt(course, { question, key }, { answer })).toMatchObject({ verdict: "wrong", misconception });
  });

  test("a restatement whose answer is not the key is rejected", () => {
    const question = "A paper prints a crowd of 28,640 to the nearest thousand. What is its headline?";
    expect(findRestatedQuestion({ question, key: "29,000" })?.matched.topic.id).toBe("rounding");
    expect(findRestatedQuestion({ question, key: "57,000" })).toBeUndefined();
  });

  test("a number that no rule gives has no misconception", () => {
    const problem = { question: "A jug holds 2.5 litres of milk. How many millilitres can Mia pour?", key: "2500 ml" };
    expect(markAttempt(course, problem, { answer: "1730 ml" })).toMatchObject({
      verdict: "wrong",
      misconception: null,
    });
  });
});

describe("the misconception that a mark records", () => {
  test("an answer in LaTeX that is one of the question's numbers is diagnosed", () => {
    const problem = { question: String.raw`Find the median of \( 14, 9, 12, 9, 16 \)`, key: "12" };
    expect(markAttempt(course, problem, { answer: String.raw`\( 9 \)` }).misconception).toBe("mode-for-median");
  });

  test.each([
    ["5/4", "whole-divisor-divides-denominator"],
    ["15/12", "whole-divisor-multiplies-fraction"],
  ])("of two errors with one value, %s has the form of %s", (answer, misconception) => {
    const problem = { question: "Work out 5/12 ÷ 3", key: "5/36" };
    expect(markAttempt(course, problem, { answer }).misconception).toBe(misconception);
  });
});
