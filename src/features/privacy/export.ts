import { gzipSync } from "node:zlib";
import type { Hold } from "../../app/solution-release.ts";
import type { Course } from "../../course/course.ts";
import { getSkillName } from "../../course/skills.ts";
import type { UntypedRow } from "../../db/class-tables.ts";
import { listStudentProblems, loadStudentRows } from "../../db/erasure.ts";
import { isJsonColumn, parseJsonColumn } from "../../db/json-column.ts";
import { findStudent, type StudentKey } from "../../db/students.ts";
import type { Db } from "../../db/tables.ts";
import { defineStoreTask } from "../../db/worker-task.ts";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import type { LearnerState } from "../../tracing/learner-state.ts";
import { redactStudentRows } from "./redact-export.ts";

/** Larger exports are gzipped, because Discord limits attachments to 10 MB. */
const MAX_UNCOMPRESSED_BYTES = 8 * BYTES_PER_MB;
/**
 * `teacherId` identifies another person, `replyHandle` is a credential, and the other two are the same in every row.
 */
const EXCLUDED_COLUMNS = ["teacherId", "replyHandle", "classId", "studentId"];

function formatColumnValue(table: string, column: string, value: unknown): unknown {
  if (typeof value === "number" && /^at$|At$/.test(column)) return new Date(value).toISOString();
  const name = `${table}.${column}`;
  return typeof value === "string" && isJsonColumn(name) ? parseJsonColumn(name, value) : value;
}

/** The columns and JSON properties that hold a topic id or a list of them. */
const TOPIC_ID_KEYS = ["concept", "concepts", "headsUpConcept", "missing", "topic"];

function convertIdsToNames(course: Course, key: string, value: unknown): unknown {
  if (key === "misconception" && typeof value === "string") return course.getMisconceptionName(value);
  if ((key === "misconceptions" || key === "traps") && Array.isArray(value))
    return value.map((id) => course.getMisconceptionName(id));
  if (key === "skill" && typeof value === "string") return getSkillName(value);
  if (key === "skills" && Array.isArray(value)) return value.map(getSkillName);
  if (!TOPIC_ID_KEYS.includes(key)) return value;
  if (Array.isArray(value)) return course.getNames(value);
  return typeof value === "string" ? course.getName(value) : value;
}

function formatRow(table: string, row: UntypedRow): UntypedRow {
  const includedEntries = Object.entries(row).filter(([column]) => !EXCLUDED_COLUMNS.includes(column));
  return Object.fromEntries(
    includedEntries.map(([column, value]) => [column, formatColumnValue(table, column, value)]),
  );
}

/**
 * Worker task: exports all stored data on one member as a file. Excludes keys, hints and solutions, which belong to the
 * class.
 */
async function exportStudent(
  db: Db,
  studentKey: StudentKey & { paused: boolean; mastery: LearnerState["mastery"]; holds: Hold[] },
  getCourse: () => Promise<Course>,
) {
  const course = await getCourse();
  const storedProblems = await listStudentProblems(db, studentKey);
  const rowsByTable = redactStudentRows(await loadStudentRows(db, studentKey), storedProblems, studentKey.holds);
  const tables = Object.entries(rowsByTable).filter(([, rows]) => rows.length > 0);
  const problems = storedProblems.map(({ id, question, choices, concepts }) => ({
    id,
    question,
    choices,
    concepts,
  }));
  const exportData = {
    class: studentKey.classId,
    you: { ...(await findStudent(db, studentKey)), paused: studentKey.paused },
    mastery: [...studentKey.mastery].map(([concept, { level, strength, stuck }]) => ({
      concept,
      level,
      strength,
      stuck,
    })),
    problems,
    ...Object.fromEntries(tables.map(([table, rows]) => [table, rows.map((row) => formatRow(table, row))])),
  };
  const data = Buffer.from(JSON.stringify(exportData, (key, value) => convertIdsToNames(course, key, value), 2));
  return data.length <= MAX_UNCOMPRESSED_BYTES
    ? { name: "my-data.json", data }
    : { name: "my-data.json.gz", data: gzipSync(data) };
}

export const EXPORT_STUDENT_TASK = defineStoreTask(import.meta.url, "export", exportStudent);
