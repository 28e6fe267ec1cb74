import type { Assignment } from "../../db/assignments.ts";
import type { Student } from "../../db/students.ts";
import type { Db } from "../../db/tables.ts";
import { defineStoreTask } from "../../db/worker-task.ts";
import type { CsvCell } from "../../ui/csv.ts";
import type { StudentResult } from "../assignments/index.ts";
import { computeScore, listAssignmentResults, OUTCOMES } from "../assignments/index.ts";

const COUNT_COLUMNS = [...OUTCOMES, "late"] as const;

export interface AssignmentScore extends Pick<Assignment, "title" | "at" | "dueAt"> {
  problemCount: number;
  doneCount: number;
  score: number;
}

function summarizeResult({ title, at, dueAt }: Assignment, result: StudentResult): AssignmentScore {
  const problemCount = result.problems.length;
  return {
    title,
    at,
    dueAt,
    problemCount,
    doneCount: problemCount - result.counts["not-done"],
    score: computeScore(result),
  };
}

/**
 * Worker task: returns the gradebook's assignment `columns` and each student's `cells`, which are blank for work not
 * assigned to that student.
 */
async function computeAssignmentGrades(
  db: Db,
  { classId, students, now }: { classId: string; students: Student[]; now: number },
): Promise<{ columns: string[]; cells: Map<string, CsvCell[]>; scores: Map<string, AssignmentScore[]> }> {
  const columns: string[] = [];
  const scores = new Map<string, AssignmentScore[]>();
  const cells = new Map(students.map(({ id }): [string, CsvCell[]] => [id, []]));
  for (const [index, result] of (await listAssignmentResults(db, classId, students, now)).entries()) {
    // Prefix the position, because titles are not unique.
    columns.push(
      ...["score", "percent", "problems", ...COUNT_COLUMNS, "record-reset"].map(
        (name) => `${index + 1}. ${result.assignment.title}: ${name}`,
      ),
    );
    const resultsByStudent = new Map(result.students.map((entry) => [entry.student.id, entry]));
    for (const [id, row] of cells) {
      const studentResult = resultsByStudent.get(id);
      const score = studentResult && summarizeResult(result.assignment, studentResult);
      if (score) scores.getOrInsert(id, []).push(score);
      row.push(
        score?.score,
        score && Math.round((100 * score.score) / score.problemCount),
        studentResult?.problems.length,
        ...COUNT_COLUMNS.map((name) => studentResult?.counts[name]),
        studentResult?.isRecordReset,
      );
    }
  }
  return { columns, cells, scores };
}

export const ASSIGNMENT_GRADES_TASK = defineStoreTask(import.meta.url, "query", computeAssignmentGrades);
