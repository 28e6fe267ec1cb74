import type { Course } from "../course/course.ts";
import { isGap } from "../course/error-types.ts";
import type { ConceptId } from "../course/ids.ts";
import type { Problem } from "../course/problem.ts";
import { findSkill } from "../course/skills.ts";
import type { Mark } from "../marking/mark.ts";
import { markAttempt } from "../marking/mark-attempt.ts";
import { findPrimaryError } from "./primary-error.ts";
import type { RecordedError, WorkRecord } from "./record.ts";

type StatedDiagnosis = Pick<Mark, "errorType" | "missing" | "misconception" | "feedback" | "wrongLine"> & {
  step: string | null;
};

type RecordDiagnosis = StatedDiagnosis & Pick<Mark, "verdict" | "candidates"> & { markedBy: "file" | "checker" };

/** Returns the diagnosis that `record` states, or undefined if it states none. */
function readStatedDiagnosis(
  course: Course,
  record: WorkRecord,
  concepts: readonly ConceptId[],
): StatedDiagnosis | undefined {
  const { misconception = null } = record;
  const error: RecordedError | undefined =
    findPrimaryError(record) ?? (misconception ? { type: "wrong-concept" as const } : undefined);
  if (!error) return undefined;
  const { type: errorType, step = null, feedback = null } = error;
  const concept = findSkill(course.findMisconception(misconception)?.skill)?.concept;
  const missing = isGap(errorType) ? (record.missing ?? (concept ? [concept] : concepts.slice(0, 1))) : [];
  return { errorType, missing, misconception, step, feedback, wrongLine: null };
}

/** Returns the diagnosis that `record` states, or else the checker's mark. Undefined if there is nothing to mark. */
export function diagnoseRecord(
  course: Course,
  record: WorkRecord,
  problem: Pick<Problem, "question" | "concepts"> & Partial<Problem>,
): RecordDiagnosis | undefined {
  const { answer = "", work, note } = record;
  const stated = readStatedDiagnosis(course, record, problem.concepts);
  if (stated) return { ...stated, verdict: "wrong", markedBy: "file" };
  if (!answer && !note) return undefined;
  const { readAs, ...mark } = markAttempt(course, problem, { answer, work, note });
  return { ...mark, step: null, markedBy: "checker" };
}
