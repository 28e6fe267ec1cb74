import type { Tags } from "../../course/problem.ts";
import { JsonColumn } from "../../db/json-column.ts";
import type { NewProblem } from "../../db/problems.ts";
import type { Db, Tables } from "../../db/tables.ts";

export type WorksheetProblem = Pick<NewProblem, "question" | "item" | "taggedBy"> & Tags & { label: string };

/** A teacher's worksheet, parsed and tagged. It contains no student data. */
export interface Worksheet {
  id: number;
  classId: string;
  at: number;
  /** Null for the whole class. */
  groupRole: string | null;
  problems: WorksheetProblem[];
  leftOut: string[];
  /** The importer's doubts about its reading. */
  warnings?: string[];
}

const SHEET_COLUMN = new JsonColumn<Omit<Worksheet, keyof Tables["worksheets"]>>("worksheets.sheet");

const serializeSheet = ({ problems, leftOut, warnings }: Omit<Worksheet, "id">) =>
  SHEET_COLUMN.serialize({ problems, leftOut, warnings });

export async function addWorksheet(db: Db, worksheet: Omit<Worksheet, "id">): Promise<Worksheet> {
  const { classId, at, groupRole } = worksheet;
  const row = { classId, at, groupRole, sheet: serializeSheet(worksheet) };
  return { ...worksheet, ...(await db.insertInto("worksheets").values(row).returning("id").executeTakeFirstOrThrow()) };
}

export async function saveWorksheet(db: Db, worksheet: Worksheet): Promise<void> {
  await db
    .updateTable("worksheets")
    .set({ sheet: serializeSheet(worksheet) })
    .where("id", "=", worksheet.id)
    .execute();
}

export async function findWorksheet(db: Db, classId: string, id: number): Promise<Worksheet | undefined> {
  const query = db.selectFrom("worksheets").selectAll().where("classId", "=", classId).where("id", "=", id);
  const row = await query.executeTakeFirst();
  return row && { id, classId, at: row.at, groupRole: row.groupRole, ...SHEET_COLUMN.parse(row.sheet) };
}

export async function removeWorksheetsBefore(db: Db, classId: string, at: number): Promise<void> {
  await db.deleteFrom("worksheets").where("classId", "=", classId).where("at", "<", at).execute();
}
