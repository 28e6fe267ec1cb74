// Queries for the keys that a language model derived.
import type { Problem } from "../course/problem.ts";
import type { ModelKey } from "../marking/model-key.ts";
import type { StoredProblem } from "./problems.ts";
import { findProblem, PROBLEM_COLUMNS, parseTruncatedProblemRow, updateProblemDetails } from "./problems.ts";
import type { Db } from "./tables.ts";
import { defineStoreTask } from "./worker-task.ts";

/** A quotation mark inside a JSON string is escaped, so only the property itself matches. */
const getKeySourcePattern = (keySource: Problem["keySource"]) => `%"keySource":"${keySource}"%`;

/** Returns the class's latest copy of `item` whose key was a model's. A teacher's change applies to every copy. */
export async function findModelKeyedProblem(db: Db, classId: string, item: string): Promise<StoredProblem | undefined> {
  const row = await db
    .selectFrom("problems")
    .select([...PROBLEM_COLUMNS, "id as problemId"])
    .where("classId", "=", classId)
    .where("template", "is", null)
    .where("item", "=", item)
    .where((row) =>
      row("details", "like", getKeySourcePattern("model")).or("details", "like", getKeySourcePattern("confirmed")),
    )
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  return row && parseTruncatedProblemRow(row);
}

/** Sets `modelKey` on the problem `id`, unless that has a key by now. Returns the problem as stored. */
export async function saveModelKey(
  db: Db,
  classId: string,
  id: number,
  modelKey: ModelKey,
): Promise<StoredProblem | undefined> {
  const problem = await findProblem(db, classId, id);
  if (!problem || problem.key) return problem;
  const keyedProblem = { ...problem, ...modelKey };
  await updateProblemDetails(db, keyedProblem);
  return keyedProblem;
}

/** Lists the attempts marked by a model's key that no teacher has confirmed, newest first. */
function listUnconfirmedAttempts(db: Db, classId: string): Promise<{ id: number; studentId: string; item: string }[]> {
  return db
    .selectFrom("problems")
    .innerJoin("attempts", "attempts.problemId", "problems.id")
    .select(["attempts.id", "attempts.studentId", "problems.item"])
    .where("problems.classId", "=", classId)
    .where("problems.template", "is", null)
    .where("problems.details", "like", getKeySourcePattern("model"))
    .where("attempts.markedBy", "!=", "teacher")
    .orderBy("attempts.id", "desc")
    .execute();
}

export const UNCONFIRMED_ATTEMPTS_TASK = defineStoreTask(import.meta.url, "query", listUnconfirmedAttempts);
