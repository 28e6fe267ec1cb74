import type { Insertable, Selectable } from "kysely";
import type { Problem } from "../course/problem.ts";
import { MAX_ANSWER_FIELD_LENGTH, MAX_TEXT_FIELD_LENGTH } from "../importers/field-limits.ts";
import { TEXT_BATCH_SIZE } from "../shared/batches.ts";
import { truncateText } from "../shared/text.ts";
import { mapWithYield } from "../shared/time-slices.ts";
import { JsonColumn } from "./json-column.ts";
import { getInsertedId, precompileQuery } from "./precompile-query.ts";
import type { Db, Tables, TaggedBy } from "./tables.ts";

/** An imported problem may have no question text, in which case `difficulty` is undefined. */
export interface NewProblem extends Omit<Problem, "difficulty"> {
  difficulty?: number;
  /** The item id used by the forecast and the vector index. */
  item: string;
  taggedBy: TaggedBy;
}

export interface StoredProblem extends NewProblem {
  id: number;
}

/** The properties of a problem that have no column of their own. */
type ProblemDetails = Omit<NewProblem, keyof Tables["problems"]>;

export const PROBLEM_CONCEPTS_COLUMN = new JsonColumn<Problem["concepts"]>("problems.concepts");
export const DETAILS_COLUMN = new JsonColumn<ProblemDetails>("problems.details");

/** The `problems` columns that `parseProblemRow` requires in a join. The other table supplies `problemId`. */
export const PROBLEM_COLUMNS = [
  "problems.item",
  "problems.template",
  "problems.question",
  "problems.key",
  "problems.concepts",
  "problems.difficulty",
  "problems.taggedBy",
  "problems.details",
] as const;

type ProblemRow = Omit<Selectable<Tables["problems"]>, "id" | "classId"> & { problemId: number };

export const parseProblemRow = (row: ProblemRow): StoredProblem => ({
  id: row.problemId,
  item: row.item,
  template: row.template ?? undefined,
  question: row.question,
  key: row.key ?? undefined,
  concepts: PROBLEM_CONCEPTS_COLUMN.parse(row.concepts),
  difficulty: row.difficulty ?? undefined,
  taggedBy: row.taggedBy,
  ...DETAILS_COLUMN.parse(row.details),
});

/** Earlier releases imported fields of any length. The store and the exports keep them whole. */
export const truncateStoredText = (text: string): string => truncateText(text, MAX_TEXT_FIELD_LENGTH);

/** Like `parseProblemRow`, with each text bounded for work on the main thread. */
export function parseTruncatedProblemRow(row: ProblemRow): StoredProblem {
  const problem = parseProblemRow(row);
  problem.question = truncateStoredText(problem.question);
  problem.key &&= truncateStoredText(problem.key);
  problem.solution &&= truncateStoredText(problem.solution);
  problem.choices &&= problem.choices.map((choice) => truncateText(choice, MAX_ANSWER_FIELD_LENGTH));
  return problem;
}

const insertProblem = precompileQuery((db, row: Insertable<Tables["problems"]>) =>
  db.insertInto("problems").values(row).returning("id"),
);

function serializeDetails(problem: NewProblem): string {
  const { solution, choices, hints, wrongAnswers, diagram, pictureId, keySource, answerSpec } = problem;
  const { skills, traps, testedMisconception } = problem;
  const content = { solution, choices, hints, wrongAnswers, diagram, pictureId, keySource, answerSpec };
  return DETAILS_COLUMN.serialize({ ...content, skills, traps, testedMisconception });
}

/** Stores the key of `problem`, and the properties that have no column. */
export async function updateProblemDetails(db: Db, problem: StoredProblem): Promise<void> {
  const columns = { key: problem.key ?? null, details: serializeDetails(problem) };
  await db.updateTable("problems").set(columns).where("id", "=", problem.id).execute();
}

export async function addProblem(db: Db, classId: string, problem: NewProblem): Promise<StoredProblem> {
  const { item, template, question, key, concepts, difficulty, taggedBy } = problem;

  const insertedRows = await insertProblem(db, {
    classId,
    item,
    template: template ?? null,
    question,
    key: key ?? null,
    concepts: PROBLEM_CONCEPTS_COLUMN.serialize(concepts),
    difficulty: difficulty ?? null,
    taggedBy,
    details: serializeDetails(problem),
  });
  return { ...problem, id: getInsertedId(insertedRows) };
}

const selectProblems = (db: Db, classId: string) => db.selectFrom("problems").where("classId", "=", classId);

/** Selects the fixed problems: those not generated from a template. */
const selectFixedProblems = (db: Db, classId: string) => selectProblems(db, classId).where("template", "is", null);

const selectProblem = precompileQuery((db, { classId, id }: { classId: string; id: number }) =>
  selectProblems(db, classId)
    .select([...PROBLEM_COLUMNS, "id as problemId"])
    .where("id", "=", id),
);

export async function findProblem(db: Db, classId: string, id: number): Promise<StoredProblem | undefined> {
  const [row] = await selectProblem(db, { classId, id });
  return row && parseTruncatedProblemRow(row);
}

/** Returns the class's latest copy of `item` whose `taggedBy` is not "built-in", as those tags are more reliable. */
export async function findRatedProblem(db: Db, classId: string, item: string): Promise<StoredProblem | undefined> {
  const row = await selectFixedProblems(db, classId)
    .select([...PROBLEM_COLUMNS, "id as problemId"])
    .where("item", "=", item)
    .where("taggedBy", "!=", "built-in")
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  return row && parseTruncatedProblemRow(row);
}

/** Returns one question for each item that belongs in the class's vector index. */
export async function listFixedItems(db: Db, classId: string): Promise<{ id: string; question: string }[]> {
  const items: { id: string; question: string }[] = [];
  const query = selectFixedProblems(db, classId)
    .select((builder) => ["item as id", builder.fn.min("question").as("question")])
    .where("question", "!=", "")
    .groupBy("item")
    .orderBy("item")
    .limit(TEXT_BATCH_SIZE);
  for (;;) {
    const rows = await query.where("item", ">", items.at(-1)?.id ?? "").execute();
    items.push(...(await mapWithYield(rows, ({ id, question }) => ({ id, question: truncateStoredText(question) }))));
    if (rows.length < TEXT_BATCH_SIZE) return items;
  }
}

/** Lists the item ids of the class's fixed problems. It reads only an index. */
export async function listFixedItemIds(db: Db, classId: string): Promise<string[]> {
  return (await selectFixedProblems(db, classId).select("item").distinct().execute()).map(({ item }) => item);
}

/** Returns those of `ids` that are still stored. */
export async function findStoredProblemIds(db: Db, ids: number[]): Promise<Set<number>> {
  const rows = ids.length > 0 ? await db.selectFrom("problems").select("id").where("id", "in", ids).execute() : [];
  return new Set(rows.map(({ id }) => id));
}
