import { randomUUID } from "node:crypto";
import type { ConceptId } from "../course/ids.ts";
import { JsonColumn } from "./json-column.ts";
import type { Db } from "./tables.ts";

/** A teaching group within a class: the members who have `role`. */
export interface Group {
  role: string;
  name: string;
  /** Ids of the members who teach only this group. */
  teachers: string[];
  /** Concepts to practice. If empty, the class's syllabus applies. */
  syllabus: ConceptId[];
  /** If absent, the class's curriculum applies. */
  curriculum?: string;
  digestChannel: string | null;
}

export interface ClassSettings {
  teacherRole: string | null;
  timeZone: string;
  /** Concepts to practice. If empty, all concepts apply. */
  syllabus: ConceptId[];
  /** If absent, each student chooses their own. */
  curriculum?: string;
  ownConcepts: ConceptId[];
  useModel: boolean;
  /** The contact shown to a student in distress. */
  helpContact: string | null;
  digestChannel: string | null;
  groups: Group[];
  /** Fingerprints of the paused students. */
  paused: string[];
}

const DEFAULT_SETTINGS: ClassSettings = {
  teacherRole: null,
  timeZone: "UTC",
  syllabus: [],
  ownConcepts: [],
  useModel: true,
  helpContact: null,
  digestChannel: null,
  groups: [],
  paused: [],
};

const SETTINGS_COLUMN = new JsonColumn<Partial<ClassSettings>>("classes.settings");

export interface StoredClass {
  id: string;
  settings: ClassSettings;
  revision: string;
  erasureGeneration: number;
}

export async function findClass(db: Db, id: string): Promise<StoredClass | undefined> {
  const row = await db.selectFrom("classes").selectAll().where("id", "=", id).executeTakeFirst();
  return row && { ...row, settings: { ...DEFAULT_SETTINGS, ...SETTINGS_COLUMN.parse(row.settings) } };
}

/** Maps every class's id to its `erasureGeneration`. */
export async function loadErasureGenerations(db: Db): Promise<Map<string, number>> {
  const rows = await db.selectFrom("classes").select(["id", "erasureGeneration"]).execute();
  return new Map(rows.map((row) => [row.id, row.erasureGeneration]));
}

export async function getLatestErasureGeneration(db: Db): Promise<number> {
  const query = db.selectFrom("erasures").select(({ fn }) => fn.max<number | null>("generation").as("generation"));
  return (await query.executeTakeFirstOrThrow()).generation ?? 0;
}

export async function ensureClass(db: Db, id: string): Promise<StoredClass> {
  const existingClass = await findClass(db, id);
  if (existingClass) return existingClass;
  // A class that is created again after its erasure must not match the generation of work that began before it.
  const erasureGeneration = await getLatestErasureGeneration(db);
  const newClass = { id, settings: DEFAULT_SETTINGS, revision: randomUUID(), erasureGeneration };
  await db
    .insertInto("classes")
    .values({ ...newClass, settings: SETTINGS_COLUMN.serialize({}) })
    .execute();
  return newClass;
}

export async function saveClassSettings(db: Db, id: string, settings: ClassSettings): Promise<void> {
  await db
    .updateTable("classes")
    .set({ settings: SETTINGS_COLUMN.serialize(settings) })
    .where("id", "=", id)
    .execute();
}

/** Assigns the class a new random revision. Call it in the same transaction as any log change but an append or erasure. */
export async function updateClassRevision(db: Db, id: string): Promise<void> {
  await db.updateTable("classes").set({ revision: randomUUID() }).where("id", "=", id).execute();
}
