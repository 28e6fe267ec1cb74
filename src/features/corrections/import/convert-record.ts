// Converts an imported `WorkRecord` to a problem and a judgment.

import type { Course } from "../../../course/course.ts";
import type { AttemptJudgment } from "../../../db/attempts.ts";
import { EMPTY_DIAGNOSIS } from "../../../db/attempts.ts";
import type { NewProblem } from "../../../db/problems.ts";
import { analyzeRecord } from "../../../importers/analyze-record.ts";
import { diagnoseRecord } from "../../../importers/diagnose-record.ts";
import { findFieldLengthError } from "../../../importers/field-limits.ts";
import type { WorkRecord } from "../../../importers/record.ts";

/** Returns a message naming a missing or oversized field of `record`, or undefined if it is valid. */
export function findRecordError(record: WorkRecord): string | undefined {
  const { question, problem, concepts, correct, answer, work, note } = record;
  if (!question && !problem && !concepts) return "it has no question, problem or concepts";
  if (correct === undefined && !answer && !work && !note) return "it has neither `correct` nor an answer to mark";
  return findFieldLengthError(record);
}

export function convertRecordToProblem(course: Course, record: WorkRecord): NewProblem {
  const { problem, item } = analyzeRecord(course, record);
  return { ...problem, item: item.id, taggedBy: item.rated ? "file" : "built-in" };
}

/** Uses the mark and diagnosis in `record` if present, and otherwise the checker's. */
export function computeRecordJudgment(course: Course, record: WorkRecord, problem: NewProblem): AttemptJudgment {
  const { correct } = record;
  if (correct) return { ...EMPTY_DIAGNOSIS, correct, markedBy: "file" };

  const result = diagnoseRecord(course, record, problem);
  if (result?.verdict === "wrong") {
    const { verdict, ...diagnosis } = result;
    return { ...diagnosis, correct: false };
  }
  if (correct === false) return { ...EMPTY_DIAGNOSIS, correct, errorType: "unclear", markedBy: "file" };
  return { ...EMPTY_DIAGNOSIS, correct: result?.verdict === "correct" ? true : null, markedBy: "checker" };
}
