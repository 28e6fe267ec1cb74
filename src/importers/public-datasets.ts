import { z } from "zod";
import type { Course } from "../course/course.ts";
import type { ErrorType } from "../course/error-types.ts";
import { BYTES_PER_MB } from "../shared/bytes.ts";
import { UserError } from "../shared/user-error.ts";
import { tryParseJson } from "./json-lines.ts";
import type { WorkRecord } from "./record.ts";
import { openFile, readAllBytes } from "./source.ts";

/** A line of a records file, in which `concepts` and `missing` hold names. */
export type DatasetRecord = Omit<WorkRecord, "line" | "concepts" | "missing"> & {
  student: string;
  concepts?: string[];
  missing?: string[];
};

const MAX_DATASET_BYTES = 256 * BYTES_PER_MB;
/** The fraction of each student's records that the ConceptKT paper uses as history. */
const HISTORY_FRACTION = 0.9;

const idSchema = z.union([z.number(), z.string()]).transform(String);
const textSchema = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? "").trim());

const conceptListSchema = z.preprocess((input) => [input ?? []].flat(), z.array(idSchema));

const teacherErrorSchema = z.object({
  error_type: textSchema,
  error_equation: textSchema,
  teacher_advice_en: textSchema,
});

const mathEduRowSchema = z.object({
  id: idSchema,
  student_id: idSchema,
  student_answer: textSchema,
  student_process: textSchema,
  correct_or_not: z.enum(["correct", "wrong"]),
  the_reason_why_student_cant_solve_en: textSchema,
  teacher_review: z
    .object({ error: z.array(teacherErrorSchema).nullish() })
    .nullish()
    .or(z.literal("").transform(() => null)),
});
const mathQaRowSchema = z.object({
  Problem: z.string(),
  Rationale: textSchema,
  options: textSchema,
  correct: textSchema,
});
const conceptKtRowSchema = z.object({
  id: idSchema,
  student_id: idSchema,
  associated_concepts: conceptListSchema,
  missing_concepts: conceptListSchema,
});

/** Maps MathEDU's error labels to error types by keyword. The first match is used. */
const ERROR_TYPE_PATTERNS: [RegExp, ErrorType][] = [
  [/lack/i, "missing-concept"],
  [/concept|operation/i, "wrong-concept"],
  [/calculat|arithmetic|algebra|measure/i, "calculation"],
  [/incomplete|unfinished/i, "incomplete"],
  [/careless/i, "careless"],
  [/comprehen|misread/i, "misread"],
];

/** Python serializes a missing value as an unquoted NaN, which is invalid JSON. */
const replaceNaNWithNull = (json: string): string =>
  json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|NaN/g, (match) => (match === "NaN" ? "null" : match));

async function readRows<Row>(paths: readonly string[], dataset: string, rowSchema: z.ZodType<Row>): Promise<Row[]> {
  const rowsPerFile: Row[][] = [];
  for (const path of paths) {
    const json = new TextDecoder().decode(await readAllBytes(await openFile(path), MAX_DATASET_BYTES));
    const parsed = z.array(rowSchema).safeParse(tryParseJson(replaceNaNWithNull(json)));
    if (parsed.success) {
      rowsPerFile.push(parsed.data);
      continue;
    }
    const [entryIndex, ...fieldPath] = parsed.error.issues[0]?.path ?? [];
    if (entryIndex === undefined)
      throw new UserError(`${path} is not a ${dataset} file: it is not a whole JSON array.`);
    throw new UserError(
      `${path}, entry ${Number(entryIndex) + 1}: ${fieldPath.join(".") || "it"} is not as ${dataset} has it.`,
    );
  }
  return rowsPerFile.flat();
}

/** `options` has the form "a ) 38 , b ) 27.6", or is a Python list of such entries. */
function extractAnswerKey({ options, correct }: z.infer<typeof mathQaRowSchema>): string | undefined {
  const [, ...parts] = options.replace(/['"]\]$/, "").split(/(?:^\[?|['"]?\s*,\s*)['"]?([a-e]) \) /);
  const letterIndex = parts.findIndex((part, i) => i % 2 === 0 && part === correct);
  return letterIndex < 0 ? undefined : parts[letterIndex + 1]?.trim();
}

function convertToRecord(
  row: z.infer<typeof mathEduRowSchema>,
  problems: readonly z.infer<typeof mathQaRowSchema>[],
): DatasetRecord {
  const problem = problems[Number(row.id)];
  if (!problem) {
    throw new UserError(`MathEDU names problem ${row.id}, but the MathQA files hold only ${problems.length}.`);
  }
  const errors = (row.teacher_review?.error ?? []).map((error) => ({
    type: ERROR_TYPE_PATTERNS.find(([pattern]) => pattern.test(error.error_type))?.[1] ?? "unclear",
    step: error.error_equation || undefined,
    feedback: error.teacher_advice_en || undefined,
  }));
  return {
    student: row.student_id,
    problem: row.id,
    question: problem.Problem,
    key: extractAnswerKey(problem),
    solution: problem.Rationale || undefined,
    answer: row.student_answer,
    work: row.student_process,
    note: row.the_reason_why_student_cant_solve_en || undefined,
    correct: row.correct_or_not === "correct",
    errors,
  };
}

/** ConceptKT refers to a concept by number or by name. */
const resolveConceptNames = (course: Course, inputs: string[]): string[] =>
  inputs.map(
    (input) =>
      course.concepts.find(({ number }) => String(number) === input)?.name ??
      course.getName(course.resolveConceptId(input)),
  );

/**
 * Joins the public datasets. `paths.mathQa` must be train, dev and test, in that order. ConceptKT supplies the labels
 * and the record order.
 */
export async function readPublicDatasets(
  course: Course,
  paths: {
    mathEdu: string[];
    mathQa: string[];
    conceptKt?: string;
  },
): Promise<DatasetRecord[]> {
  const problems = await readRows(paths.mathQa, "MathQA", mathQaRowSchema);
  const records = (await readRows(paths.mathEdu, "MathEDU", mathEduRowSchema)).map((row) =>
    convertToRecord(row, problems),
  );
  if (!paths.conceptKt) return records;

  const recordsByAttempt = new Map(records.map((record) => [`${record.student} ${record.problem}`, record]));
  return (await readRows([paths.conceptKt], "ConceptKT", conceptKtRowSchema)).map((row) => {
    const record = recordsByAttempt.get(`${row.student_id} ${row.id}`);
    if (record)
      return {
        ...record,
        concepts: resolveConceptNames(course, row.associated_concepts),
        missing: resolveConceptNames(course, row.missing_concepts),
      };
    throw new UserError(
      `ConceptKT names problem ${row.id} by student ${row.student_id}, which no MathEDU file holds. Give all of MathEDU's files.`,
    );
  });
}

/**
 * The ConceptKT paper's split (section 5.1): each student's first 90% of records, rounded, is `history`, and the rest
 * is `test`.
 */
export function splitHistoryAndTest(records: readonly DatasetRecord[]) {
  const recordCountByStudent = new Map<string, number>();
  const numberedRecords = records.map((record) => {
    const number = (recordCountByStudent.get(record.student) ?? 0) + 1;
    recordCountByStudent.set(record.student, number);
    return { record, number };
  });
  const split = { history: [] as DatasetRecord[], test: [] as DatasetRecord[] };
  for (const { record, number } of numberedRecords) {
    const isHistory = number <= Math.round(HISTORY_FRACTION * (recordCountByStudent.get(record.student) ?? 0));
    split[isHistory ? "history" : "test"].push(record);
  }
  return split;
}
