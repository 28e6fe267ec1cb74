import { expect, it } from "vitest";
import { solveQuestion } from "../../src/solver/solve-question.ts";

it.each([
  ["Is 100 a term of the sequence 4, 7, 10, 13?", "yes"],
  ["Is 75 in the sequence 2, 6, 10, 14, ...?", "no"],
  ["Is 1 a term of the sequence 4, 7, 10, 13?", "no"],
  ["is -10 a term in the sequence 11, 8, 5, 2", "yes"],
  ["The nth term of a sequence is 5n - 3. Is 62 a term in the sequence?", "yes"],
  ["Decide whether 51 is a term of the sequence 3n + 2", "no"],
  ["Is 100 a term of the sequence 4, 7, 10, ..., 40?", undefined],
  ["Is 96 a term of the sequence 3, 6, 12, 24?", undefined],
  ["Is 5 a member of {1, 2, 3}?", undefined],
])("%s has the key %s", (question, expectedKey) => {
  expect(solveQuestion(question)?.key).toBe(expectedKey);
});
