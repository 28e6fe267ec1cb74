import { findCachedSolution } from "../../src/marking/cached-solution.ts";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { formatText } from "../../src/math/syntax/format-text.ts";
import { createMisconceptionIndex, listTrapAnswers } from "../../src/solver/misconceptions/traps.ts";
import { course } from "./course.ts";

/** Lists wrong answers to `problem`, from its template or the buggy rules, with the misconception that marking names. */
export function listMisconceptionAnswers(problem) {
  const matched = findCachedSolution(problem.question);
  const trapAnswers = (problem.traps ?? []).flatMap((id) =>
    matched ? listTrapAnswers(matched, createMisconceptionIndex(id)).map((node) => formatText(node)) : [],
  );
  return [...(problem.wrongAnswers ?? []).map(({ answer }) => answer), ...trapAnswers].flatMap((answer) => {
    const { misconception, missing } = markAttempt(course, problem, { answer });
    return misconception && missing.length > 0 ? { answer, misconception, missing } : [];
  });
}
