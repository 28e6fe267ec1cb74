import { type Kysely, sql } from "kysely";
import { BATCH_SIZE, splitIntoBatches } from "../../shared/batches.ts";
import { computeNumberMask, getProblemText } from "../../tagging/identity/same-problem.ts";
import type { MigrationFunction } from "./columns.ts";
import { createClassTable, setNotNull, setNotNullDefaultZero } from "./columns.ts";

interface TaskRow {
  id: number;
  classId: string;
  studentId: string;
  at: number;
  question: string;
  details: string;
  example: string | null;
  /** The strongest kind of help that the row shows. */
  kind: string | null;
}

function convertToDisclosures({ id: taskId, classId, studentId, at, question, details, example, kind }: TaskRow) {
  const createRow = (rowKind: string, text: string) => ({
    classId,
    studentId,
    taskId,
    at,
    kind: rowKind,
    question: text,
    numberMask: computeNumberMask(text),
  });
  return [
    ...(kind ? [createRow(kind, getProblemText({ question, choices: JSON.parse(details).choices }))] : []),
    ...(example ? [createRow("example", getProblemText(JSON.parse(example)))] : []),
  ];
}

/** Derives disclosures from the problem instances and their attempts, with one batch in memory. */
async function backfillDisclosures(db: Kysely<unknown>): Promise<void> {
  for (let lastId = 0; ;) {
    const { rows } = await sql<TaskRow>`
      select tasks.id, tasks."classId", "studentId", at, question, details, example,
        case
          when "solutionSeen" = 1 then 'solution'
          when helped = 1 or kind = 'tutor' then 'tutoring'
          when hints > 0 then 'hint'
          when kind = 'ask' then 'ask'
          when exists (
            select 1 from attempts where attempts."problemId" = tasks."problemId" and correct = 0
              and (misconception is not null or "markedBy" = 'model' or answer = '')
          ) then 'feedback'
        end as kind
      from tasks join problems on problems.id = tasks."problemId"
      where tasks.id > ${lastId} order by tasks.id limit ${sql.lit(BATCH_SIZE)}`.execute(db);
    if (rows.length === 0) return;
    lastId = rows.at(-1)?.id ?? lastId;
    for (const batch of splitIntoBatches(rows.flatMap(convertToDisclosures)))
      await (db as Kysely<{ disclosures: (typeof batch)[number] }>).insertInto("disclosures").values(batch).execute();
  }
}

/** Adds the record of help shown, and the practice flag of custom problems, which is set on those already published. */
export const disclosures: MigrationFunction = async (db, engine) => {
  const steps = [
    createClassTable(db, engine, "disclosures")
      .addColumn("studentId", "text", setNotNull)
      .addColumn("taskId", "integer")
      .addColumn("at", "bigint", setNotNull)
      .addColumn("kind", "text", setNotNull)
      .addColumn("question", "text", setNotNull)
      .addColumn("numberMask", "integer", setNotNull),
    db.schema.createIndex("disclosuresByStudent").on("disclosures").columns(["classId", "studentId", "numberMask"]),
    db.schema.alterTable("ownProblems").addColumn("openToPractice", "integer", setNotNullDefaultZero),
    db.schema.alterTable("ownProblems").addColumn("originUploadId", "integer"),
  ];
  for (const step of steps) await step.execute();
  await sql`update "ownProblems" set "openToPractice" = 1 where state != 'draft'`.execute(db);
  await sql`update "ownProblems" set "originUploadId" = "uploadId"`.execute(db);
  await backfillDisclosures(db);
};
