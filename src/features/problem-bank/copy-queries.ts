import type { AnswerSpec } from "../../course/answer-spec.ts";
import type { Attempt } from "../../db/attempts.ts";
import { parseAttemptRow, selectAttempts } from "../../db/attempts.ts";
import type { StoredProblem } from "../../db/problems.ts";
import { PROBLEM_COLUMNS, parseProblemRow } from "../../db/problems.ts";
import type { Db } from "../../db/tables.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../../shared/batches.ts";
import { iterateWithYield } from "../../shared/time-slices.ts";

/**
 * Returns every student's copy of the problem `item`. If `question` is given, returns only the template instances with
 * that question.
 */
export async function listProblemCopies(
  db: Db,
  classId: string,
  item: string,
  question?: string,
): Promise<StoredProblem[]> {
  const rows = await db
    .selectFrom("problems")
    .select([...PROBLEM_COLUMNS, "id as problemId"])
    .where((row) => row.and({ classId, item, ...(question !== undefined && { question }) }))
    // The index on item is partial (template is null), so the planner uses it only if the query has that predicate.
    .$if(!item.startsWith("template:"), (query) => query.where("template", "is", null))
    .execute();
  return rows.map(parseProblemRow);
}

export async function listProblemCopyAttempts(db: Db, classId: string, copies: StoredProblem[]): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for await (const batch of iterateWithYield(
    splitIntoBatches(
      copies.map((copy) => copy.id),
      TEXT_BATCH_SIZE,
    ),
  )) {
    const ids = db.selectFrom("attempts").select("id").where("problemId", "in", batch);
    attempts.push(
      ...(await selectAttempts(db, classId).where("attempts.id", "in", ids).execute()).map(parseAttemptRow),
    );
  }
  return attempts;
}

export type KeyChange = { key: string; solution?: string; answerSpec?: Partial<AnswerSpec> };

/** Returns `copy` with a new key, and without the details that were written for the previous one, such as hints. */
export function applyKeyChange(copy: StoredProblem, { key, solution, answerSpec }: KeyChange): StoredProblem {
  const { id, item, template, question, concepts, difficulty, taggedBy, choices, diagram, pictureId } = copy;
  return {
    id,
    item,
    template,
    question,
    concepts,
    difficulty,
    taggedBy,
    choices,
    diagram,
    pictureId,
    keySource: copy.keySource === "model" || copy.keySource === "confirmed" ? "confirmed" : undefined,
    key,
    solution,
    answerSpec,
  };
}
