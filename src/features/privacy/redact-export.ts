// Removes from a student's exported rows what they may not be shown.

import type { Hold } from "../../app/solution-release.ts";
import { findHold, HELD_TEXT, redactAttempt } from "../../app/solution-release.ts";
import type { UntypedRow } from "../../db/class-tables.ts";
import type { ImportedRow } from "../../db/imported-rows.ts";
import { REPLACED_CONTENT_COLUMN, STAGED_CONTENT_COLUMN } from "../../db/imported-rows.ts";
import type { JsonColumn } from "../../db/json-column.ts";
import type { StoredProblem } from "../../db/problems.ts";
import type { Tables } from "../../db/tables.ts";

type AttemptRow = UntypedRow & Omit<Tables["attempts"], "id" | "voided">;

/** Returns `rowsByTable` without the solutions of worked examples, and without what could reveal a held key. */
export function redactStudentRows(
  rowsByTable: Record<string, UntypedRow[]>,
  problems: StoredProblem[],
  holds: Hold[],
): Record<string, UntypedRow[]> {
  const { tasks = [], attempts = [], turns = [], stagedAttempts = [], replacedAttempts = [] } = rowsByTable;
  const heldProblems = new Map<unknown, StoredProblem>(
    problems.filter((problem) => findHold(holds, problem)).map((problem) => [problem.id, problem]),
  );
  const heldTaskIds = new Set(tasks.filter(({ problemId }) => heldProblems.has(problemId)).map(({ id }) => id));
  const solvedTaskIds = new Set(attempts.filter(({ correct }) => correct === 1).map(({ taskId }) => taskId));
  const redactImportedRow = (column: JsonColumn<ImportedRow>) => (row: UntypedRow) => {
    const { problem, ...attempt } = column.parse(String(row.content));
    const redactedAttempt = redactAttempt(holds, problem, { ...attempt, taskId: null, readAs: null });
    return { ...row, content: { question: problem.question, ...redactedAttempt } };
  };
  return {
    ...rowsByTable,
    stagedAttempts: stagedAttempts.map(redactImportedRow(STAGED_CONTENT_COLUMN)),
    replacedAttempts: replacedAttempts.map(redactImportedRow(REPLACED_CONTENT_COLUMN)),
    // `disclosures` lists the question of each example that was shown.
    tasks: tasks.map((row) => ({ ...row, example: null })),
    attempts: attempts.map((row) => {
      const problem = heldProblems.get(row.problemId);
      return problem ? redactAttempt(holds, problem, row as AttemptRow) : row;
    }),
    turns: turns.map((row) => {
      if (!heldTaskIds.has(row.taskId)) return row;
      return { ...row, reply: null, ...(solvedTaskIds.has(row.taskId) && { text: `(${HELD_TEXT})`, findings: null }) };
    }),
  };
}
