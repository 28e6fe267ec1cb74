// Repairs the rows that work in flight wrote during an erasure, before format 009.

import { createHash, randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";

const STUDENT_TABLES = [
  "assignees",
  "attempts",
  "corrections",
  "disputes",
  "jobs",
  "links",
  "log",
  "spending",
  "tasks",
  "threads",
  "turns",
  "voidings",
];
const CLASS_TABLES = [
  ...STUDENT_TABLES,
  "assignments",
  "digests",
  "ownProblems",
  "problems",
  "removals",
  "students",
  "uploads",
  "worksheets",
];

type UntypedDb = Kysely<Record<string, Record<string, unknown>>>;

async function wasErased(db: UntypedDb, classId: unknown, studentId?: unknown): Promise<boolean> {
  const fingerprint = createHash("sha256")
    .update(JSON.stringify([classId, studentId]))
    .digest("base64url");
  return (await db.selectFrom("erasures").select("times").where("fingerprint", "=", fingerprint).execute()).length > 0;
}

const selectDistinct = (tables: string[], columns: string[]) =>
  sql.join(
    tables.map((table) => sql`select distinct ${sql.join(columns.map(sql.ref))} from ${sql.table(table)}`),
    sql` union `,
  );

/** An erased class with no row has not been used since, so its rows are deleted. Any other class gets its row back. */
async function repairMissingClasses(db: UntypedDb): Promise<void> {
  const { rows } = await sql<{ classId: string }>`
    ${selectDistinct(CLASS_TABLES, ["classId"])} except select id from classes`.execute(db);
  for (const { classId } of rows) {
    if (await wasErased(db, classId))
      for (const table of CLASS_TABLES) await db.deleteFrom(table).where("classId", "=", classId).execute();
    else await db.insertInto("classes").values({ id: classId, settings: "{}", revision: randomUUID() }).execute();
  }
}

/** As for classes. A roster entry makes attempts visible to teachers, who can then erase them. */
async function repairMissingStudents(db: UntypedDb): Promise<void> {
  const { rows } = await sql<{ classId: string; studentId: string | null }>`
    ${selectDistinct(STUDENT_TABLES, ["classId", "studentId"])} except select "classId", id from students`.execute(db);
  for (const { classId, studentId } of rows.filter((row) => row.studentId !== null)) {
    const isOwned = sql<boolean>`"classId" = ${classId} and "studentId" = ${studentId}`;
    if (await wasErased(db, classId, studentId)) {
      await sql`
        delete from problems
        where id in (select "problemId" from tasks where ${isOwned} union select "problemId" from attempts where ${isOwned})
          and not exists (select 1 from attempts where "problemId" = problems.id and "studentId" <> ${studentId})`.execute(
        db,
      );
      for (const table of STUDENT_TABLES) await db.deleteFrom(table).where(isOwned).execute();
      await db.updateTable("classes").set({ revision: randomUUID() }).where("id", "=", classId).execute();
    } else if (await db.selectFrom("attempts").select("id").where(isOwned).limit(1).executeTakeFirst())
      await db.insertInto("students").values({ classId, id: studentId, name: studentId, roles: "[]" }).execute();
  }
}

/**
 * Recreates each deleted problem that attempts refer to, from another copy of its item if the class has one. Otherwise
 * its text is lost, and it keeps the item id, concepts and difficulty that the log recorded.
 */
async function repairMissingProblems(db: UntypedDb): Promise<void> {
  const { rows } = await sql<{ id: number; classId: string; concepts: string; evidence: string | null }>`
    select "problemId" as id, attempts."classId", min(concepts) as concepts, min(evidence) as evidence
    from attempts left join log on log."attemptId" = attempts.id
    where not exists (select 1 from problems where problems.id = "problemId")
    group by "problemId", attempts."classId"`.execute(db);
  for (const { id, classId, concepts, evidence } of rows) {
    const item: { id: string; difficulty: number | null; rated?: boolean } | undefined = JSON.parse(
      evidence ?? "{}",
    ).item;
    const columns = {
      id,
      classId,
      concepts,
      item: item?.id ?? `missing:${id}`,
      difficulty: item?.difficulty ?? null,
      taggedBy: item?.rated ? "file" : "built-in",
    };
    const copy = await db
      .selectFrom("problems")
      .select(["question", "key", "details"])
      .where((row) => row.and({ classId, item: columns.item }))
      .where("template", "is", null)
      .executeTakeFirst();
    await db
      .insertInto("problems")
      .values({ question: "", details: "{}", ...copy, ...columns })
      .execute();
  }
}

export async function repairOrphanedRows(db: Kysely<unknown>): Promise<void> {
  for (const repairRows of [repairMissingClasses, repairMissingStudents, repairMissingProblems])
    await repairRows(db as UntypedDb);
}
