import { resolveColumns } from "../header.ts";
import { hasAnswerColumn, hasScoreColumn } from "./formats/score-list.ts";

/** True if `headings` are those of docs/formats.md, and no score or answer would be ignored by reading them so. */
export function isRecordsHeader(headings: string[]): boolean {
  const columns = resolveColumns(headings, ["student"]);
  const namesProblem = columns.has("question") || columns.has("problem") || columns.has("concepts");
  const hasOutcome =
    (["answer", "work", "note"] as const).some((field) => columns.has(field)) && !hasScoreColumn(headings);
  const hasRecordFields = (["answer", "concepts", "skills", "errors", "work", "note"] as const).some((field) =>
    columns.has(field),
  );
  if (!hasRecordFields && hasAnswerColumn(headings)) return false;
  return columns.has("student") && namesProblem && (columns.has("correct") || hasOutcome);
}
