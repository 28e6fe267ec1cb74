import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";
import { findSolverKey } from "../../src/marking/solver-key.ts";
import { generateSimilarQuestion } from "../../src/solver/similar-question.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

// Model-written questions with model-written keys. A null key means that the solver must abstain.
const records = readFileSync(new URL("../fixtures/solver-questions.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const { solvable, unsolvable } = Object.groupBy(records, ({ key }) => (key === null ? "unsolvable" : "solvable"));

it("confirms the right answer to questions in school and textbook wording", () => {
  const failures = solvable.filter(({ question, key }) => {
    const solverKey = findSolverKey({ question })?.key;
    return !solverKey || !isAnswerCorrect({ question, key: solverKey }, key);
  });
  expect(failures).toEqual([]);
});

it("abstains where the wording asks for something else, or its premise is false", () => {
  expect(unsolvable.filter(({ question }) => findSolverKey({ question }))).toEqual([]);
});

it("finds a different question on the same topic for nearly every solved question", () => {
  const questions = solvable.filter((_, index) => index % 5 === 0).map(({ question }) => question);
  const variedQuestions = questions.filter((question) => {
    const [original, similar] = [solveQuestion(question), generateSimilarQuestion(question, 1)];
    return similar?.topic === original.topic && similar.key !== original.key;
  });
  expect(variedQuestions.length / questions.length).toBeGreaterThan(0.95);
});

it.each([
  ["Simplify (2x - 8)/(x^2 - 16)", /^\d\/\(x \+ \d\)$/],
  ["Simplify √18 + √8", /^\d+√\d$/],
  ["Find the nth term of the sequence 7, 10, 13, 16", /^\d+n \+ \d+$/],
])("keeps the relation between the numbers of %s", (question, keyPattern) => {
  expect(generateSimilarQuestion(question, 1).key).toMatch(keyPattern);
});
