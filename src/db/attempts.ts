import type { Insertable, Selectable } from "kysely";
import type { ErrorType } from "../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import type { Candidate } from "../course/problem.ts";
import { JsonColumn } from "./json-column.ts";
import { precompileQuery } from "./precompile-query.ts";
import {
  PROBLEM_COLUMNS,
  type parseProblemRow,
  parseTruncatedProblemRow,
  type StoredProblem,
  truncateStoredText,
} from "./problems.ts";
import type { StudentKey } from "./students.ts";
import { convertToFlag, type Db, type MarkedBy, type Tables } from "./tables.ts";

/** The result of marking an attempt. A language model, the student or a teacher may update it later. */
export interface AttemptJudgment {
  /** Null if the problem has no key. */
  correct: boolean | null;
  errorType: ErrorType | null;
  wrongLine: number | null;
  /** The incorrect step, quoted from the student's working. */
  step: string | null;
  missing: ConceptId[];
  misconception: MisconceptionId | null;
  /** The buggy rules' explanations, likeliest first. They count only while the first includes `misconception`. */
  candidates?: Candidate[];
  feedback: string | null;
  markedBy: MarkedBy;
}

export interface Attempt extends StudentKey, AttemptJudgment {
  id: number;
  problem: StoredProblem;
  /** Null for an imported attempt. */
  taskId: number | null;
  origin: string;
  at: number | null;
  /** The 1-based attempt number for this problem. Only try = 1 is used as evidence. */
  try: number;
  aided: boolean;
  answer: string;
  work: string;
  note: string;
  readAs: string | null;
  voided: boolean;
  /** The import that last wrote the attempt. */
  importId?: number | null;
}

export type NewAttempt = Omit<Attempt, "id" | "voided">;

export const ATTEMPT_CONCEPTS_COLUMN = new JsonColumn<StoredProblem["concepts"]>("attempts.concepts");
const MISSING_COLUMN = new JsonColumn<Attempt["missing"]>("attempts.missing");

const CANDIDATES_COLUMN = new JsonColumn<Candidate[]>("attempts.candidates");

export const serializeJudgment = (judgment: AttemptJudgment) => ({
  correct: judgment.correct === null ? null : convertToFlag(judgment.correct),
  errorType: judgment.errorType,
  wrongLine: judgment.wrongLine,
  step: judgment.step,
  missing: MISSING_COLUMN.serialize(judgment.missing),
  misconception: judgment.misconception,
  candidates: CANDIDATES_COLUMN.serialize(judgment.misconception ? (judgment.candidates ?? []) : []),
  feedback: judgment.feedback,
  markedBy: judgment.markedBy,
});

const insertAttempt = precompileQuery((db, row: Insertable<Tables["attempts"]>) =>
  db
    .insertInto("attempts")
    .values(row)
    .onConflict((conflict) => conflict.columns(["classId", "origin"]).doNothing())
    .returning("id"),
);

/** Inserts `attempts` in order, skipping any whose `origin` is already stored. Returns the inserted attempts. */
export async function addAttempts(db: Db, attempts: NewAttempt[]): Promise<Attempt[]> {
  const insertedAttempts: Attempt[] = [];
  for (const attempt of attempts) {
    const { problem, ...columns } = attempt;
    const [row] = await insertAttempt(db, {
      ...columns,
      ...serializeJudgment(attempt),
      aided: convertToFlag(attempt.aided),
      problemId: problem.id,
      importId: attempt.importId ?? null,
      concepts: ATTEMPT_CONCEPTS_COLUMN.serialize(problem.concepts),
    });
    if (row) insertedAttempts.push({ ...attempt, id: row.id, voided: false });
  }
  return insertedAttempts;
}

export async function updateAttemptJudgment(
  db: Db,
  attempt: Attempt,
  changes: Partial<AttemptJudgment>,
): Promise<Attempt> {
  const updated = { ...attempt, ...changes };
  await db.updateTable("attempts").set(serializeJudgment(updated)).where("id", "=", attempt.id).execute();
  return updated;
}

const selectAttemptsWithProblems = (db: Db) =>
  db
    .selectFrom("attempts")
    .innerJoin("problems", "problems.id", "attempts.problemId")
    .selectAll("attempts")
    .select(PROBLEM_COLUMNS);

/** Builds a query for a class's attempts joined with their problems. Parse its rows with `parseAttemptRow`. */
export const selectAttempts = (db: Db, classId: string) =>
  selectAttemptsWithProblems(db).where("attempts.classId", "=", classId);

export function parseAttemptRow(row: Selectable<Tables["attempts"]> & Parameters<typeof parseProblemRow>[0]): Attempt {
  const { problemId, item, template, question, key, concepts, difficulty, taggedBy, details, ...attempt } = row;
  return {
    ...attempt,
    problem: parseTruncatedProblemRow(row),
    answer: truncateStoredText(row.answer),
    work: truncateStoredText(row.work),
    note: truncateStoredText(row.note),
    step: row.step && truncateStoredText(row.step),
    feedback: row.feedback && truncateStoredText(row.feedback),
    aided: row.aided === 1,
    correct: row.correct === null ? null : row.correct === 1,
    missing: MISSING_COLUMN.parse(row.missing),
    candidates: CANDIDATES_COLUMN.parseNullable(row.candidates) ?? undefined,
    voided: row.voided === 1,
  };
}

/** Returns the class's attempts whose id is in `ids`, oldest first. */
export async function findAttempts(db: Db, classId: string, ids: readonly number[]): Promise<Attempt[]> {
  if (ids.length === 0) return [];
  // classId is filtered in memory: with it in the WHERE clause, SQLite scans all of the class's attempts instead of
  // using the primary key.
  const rows = await selectAttemptsWithProblems(db).where("attempts.id", "in", ids).execute();
  return rows
    .filter((row) => row.classId === classId)
    .map(parseAttemptRow)
    .sort((a, b) => a.id - b.id);
}

const selectOwnedAttempt = precompileQuery((db, { classId, studentId, id }: StudentKey & { id: number }) =>
  selectAttempts(db, classId).where("attempts.studentId", "=", studentId).where("attempts.id", "=", id),
);

/** Returns undefined if attempt `id` does not exist or belongs to another student. */
export async function findAttempt(
  db: Db,
  { classId, studentId }: StudentKey,
  id: number,
): Promise<Attempt | undefined> {
  const [row] = await selectOwnedAttempt(db, { classId, studentId, id });
  return row && parseAttemptRow(row);
}

const selectAttemptsByProblem = precompileQuery((db, { classId, problemId }: { classId: string; problemId: number }) =>
  selectAttempts(db, classId).where("attempts.problemId", "=", problemId),
);

/**
 * Returns all attempts at `problemIds`, oldest first. Each problem instance has its own `problems` row, so this also
 * lists an instance's attempts.
 */
export async function listProblemAttempts(db: Db, classId: string, problemIds: number[]): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const problemId of problemIds)
    attempts.push(...(await selectAttemptsByProblem(db, { classId, problemId })).map(parseAttemptRow));
  return attempts.sort((a, b) => a.id - b.id);
}

/** Returns up to `limit` of the student's non-voided attempts with id < `beforeId`, newest first. */
export async function listAttemptsBefore(
  db: Db,
  studentKey: StudentKey,
  beforeId: number | null,
  limit: number,
): Promise<Attempt[]> {
  const rows = await selectAttempts(db, studentKey.classId)
    .where("attempts.studentId", "=", studentKey.studentId)
    .where("attempts.voided", "=", 0)
    .$if(beforeId !== null, (query) => query.where("attempts.id", "<", beforeId))
    .orderBy("attempts.id", "desc")
    .limit(limit)
    .execute();
  return rows.map(parseAttemptRow);
}

export async function findStoredOrigins(db: Db, classId: string, origins: string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom("attempts")
    .select("origin")
    .where("classId", "=", classId)
    .where("origin", "in", origins)
    .execute();
  return new Set(rows.map((row) => row.origin));
}

export const EMPTY_DIAGNOSIS = {
  errorType: null,
  wrongLine: null,
  step: null,
  missing: [],
  misconception: null,
  feedback: null,
};
