import { describe, expect, it } from "vitest";
import { compareAnswerToKey } from "../../src/marking/answers/compare-answer.ts";
import { ANSWER_CASES } from "../support/answer-cases.ts";
import { NOTATION_CASES } from "../support/notation-cases.ts";

function classifyAnswer(problem, input) {
  const result = compareAnswerToKey(problem, input);
  if (!result || "help" in result) return result ? "unreadable" : "bad key";
  if (result.same) return "right";
  return result.request ? "unfinished" : "wrong";
}

describe.each(Object.entries({ ...ANSWER_CASES, notation: NOTATION_CASES }))("%s", (_kind, cases) => {
  it.each(cases)("marks answers to $key ($question)", ({ key, question = "", choices, ...inputsByOutcome }) => {
    const mismatches = Object.entries(inputsByOutcome).flatMap(([expected, answers]) =>
      answers
        .split(" ¦ ")
        .map((input) => ({ input, expected, actual: classifyAnswer({ key, question, choices }, input) }))
        .filter(({ actual }) => actual !== expected),
    );
    expect(mismatches).toEqual([]);
  });
});
