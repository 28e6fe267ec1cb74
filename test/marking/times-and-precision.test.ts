import { expect, test } from "vitest";
import { isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";

test.for([
  ["When did the lesson start?", String.raw`\( 1: 20 \mathrm{pm} \)`, "13:20", ["2:40 pm", "1:20 am"]],
  ["What time does it arrive?", "13 : 15", "1:15 pm", ["26:30"]],
  ["Truncate 8.679 to 2 decimal places", "8.67", "8.67", ["8.7", "8.68", "8.679"]],
  [
    "It shows 3.14592. She needs it correct to 3 significant figures. What should she write?",
    "3.15",
    "3.15",
    ["3.146"],
  ],
])("%j, with the key %s, accepts %s and nothing near it", ([question, key, correctAnswer, wrongAnswers]) => {
  expect(isAnswerCorrect({ question, key }, correctAnswer)).toBe(true);
  expect(wrongAnswers.filter((answer) => isAnswerCorrect({ question, key }, answer))).toEqual([]);
});
