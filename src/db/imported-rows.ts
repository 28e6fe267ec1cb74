import type { AttemptJudgment, NewAttempt } from "./attempts.ts";
import { JsonColumn } from "./json-column.ts";
import type { NewProblem } from "./problems.ts";

/** An attempt from a file, marked and ready to store. `studentId` is the file's id for the student. */
export type ImportedRow = AttemptJudgment &
  Pick<NewAttempt, "studentId" | "origin" | "at" | "answer" | "work" | "note"> & { problem: NewProblem };

export const STAGED_CONTENT_COLUMN = new JsonColumn<ImportedRow>("stagedAttempts.content");
export const REPLACED_CONTENT_COLUMN = new JsonColumn<ImportedRow>("replacedAttempts.content");
