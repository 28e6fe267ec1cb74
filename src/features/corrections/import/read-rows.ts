// Parses, tags and marks a file of past attempts. Does not access the store.
import { createHash } from "node:crypto";
import { zstdCompressSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { Course } from "../../../course/course.ts";
import type { AttemptJudgment } from "../../../db/attempts.ts";
import type { ImportedRow } from "../../../db/imported-rows.ts";
import { getImportOriginPrefix } from "../../../db/links.ts";
import type { NewProblem } from "../../../db/problems.ts";
import { InvalidRowsError } from "../../../importers/read.ts";
import type { AttemptRecord } from "../../../importers/results/convert-responses.ts";
import type { ResultsFile, ResultsOptions } from "../../../importers/results/registry.ts";
import { openResultsFile } from "../../../importers/results/registry.ts";
import type { RecordSource } from "../../../importers/source.ts";
import { UserError } from "../../../shared/user-error.ts";
import { computeItemId } from "../../../tracing/item.ts";
import type { UploadedFile } from "../../problem-bank/index.ts";
import { computeRecordJudgment, convertRecordToProblem, findRecordError } from "./convert-record.ts";
import type { FileSummary } from "./file-summary.ts";
import { FileTally } from "./file-summary.ts";

const MAX_UPLOAD_ROWS = 250_000;
const MAX_INVALID_ROWS = 1000;
/** Rows per write: small enough that a batch delays a student's write by only milliseconds. */
const ROW_BATCH_SIZE = 100;
/** A batch also ends at this many characters of question and working. */
const MAX_BATCH_TEXT_LENGTH = 50_000;

export interface AttemptFileOptions extends ResultsOptions {
  /** The keys of the class's own problems, by the item id of their question. They mark answers that have no key. */
  bankKeys?: ReadonlyMap<string, string>;
}

export interface MarkedRecord {
  record: AttemptRecord;
  row: ImportedRow;
}

const computeHash = (parts: unknown[]) =>
  createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 20);

/**
 * Generates each row's origin from its content hash and occurrence number, so duplicates within a file are imported but
 * a repeated import adds nothing.
 */
function createOriginGenerator(course: Course): (record: AttemptRecord) => string {
  const occurrenceCounts = new Map<string, number>();
  return ({ student, problem, question, concepts, answer, work, note, correct, at }) => {
    // Stored origins hash concept names, and a repeated import must compute the same origins.
    const conceptNames = concepts && course.getNames(concepts);
    const hash = computeHash([student, problem ?? question ?? conceptNames, question, answer, work, note, correct, at]);
    const occurrence = (occurrenceCounts.get(hash) ?? 0) + 1;
    occurrenceCounts.set(hash, occurrence);
    return `${getImportOriginPrefix(student)}${hash}:${occurrence}`;
  };
}

/** A results file whose rows are all valid. */
export class AttemptFile {
  readonly name: string;
  readonly rowCount: number;
  readonly #course: Course;
  readonly #results: ResultsFile;
  readonly #bankKeys: AttemptFileOptions["bankKeys"];
  readonly #tally = new FileTally();

  private constructor(course: Course, results: ResultsFile, rowCount: number, { bankKeys }: AttemptFileOptions) {
    this.name = results.name;
    this.rowCount = rowCount;
    this.#course = course;
    this.#results = results;
    this.#bankKeys = bankKeys;
  }

  /** Throws a UserError if `source` has no attempts, or one that lists the line numbers of its invalid rows. */
  static async open(course: Course, source: RecordSource, options: AttemptFileOptions): Promise<AttemptFile> {
    const results = await openResultsFile(course, source, options);
    const rowErrors: string[] = [];
    let rowCount = 0;
    for await (const record of results.readRecords()) {
      const rowError = findRecordError(record);
      if (rowError && rowErrors.push(`line ${record.line}: ${rowError}.`) >= MAX_INVALID_ROWS) break;
      rowCount++;
    }
    if (rowErrors.length > 0) throw new InvalidRowsError(results.name, rowErrors);
    if (rowCount === 0) throw new UserError(`${results.name} has no attempts in it.`);
    return new AttemptFile(course, results, rowCount, options);
  }

  /** Call once. */
  async *readMarkedRecords(): AsyncGenerator<MarkedRecord> {
    const course = this.#course;
    const generateOrigin = createOriginGenerator(course);
    const problemCache = new LRUCache<string, NewProblem>({ max: 20_000 });
    // A class gives few distinct answers to a problem, and diagnosing a wrong one takes milliseconds.
    const judgmentCache = new LRUCache<string, AttemptJudgment>({ max: 20_000 });
    for await (const record of this.#results.readRecords()) {
      const { problem: id, question, solution, choices, concepts, skills, difficulty } = record;
      const key =
        record.key ?? (this.#bankKeys?.size && question ? this.#bankKeys.get(computeItemId({ question })) : undefined);
      const problemHash = computeHash([id, question, key, solution, choices, concepts, skills, difficulty]);
      const problem = problemCache.get(problemHash) ?? convertRecordToProblem(course, { ...record, key });
      problemCache.set(problemHash, problem);
      const { student: studentId, at = null, answer = "", work = "", note = "" } = record;
      const submissionFields = { studentId, origin: generateOrigin(record), at, answer, work, note };
      const { correct, errors, missing, misconception } = record;
      const judgmentHash = computeHash([problemHash, answer, work, note, correct, errors, missing, misconception]);
      const judgment = judgmentCache.get(judgmentHash) ?? computeRecordJudgment(course, record, problem);
      judgmentCache.set(judgmentHash, judgment);
      const row = { ...submissionFields, ...judgment, problem };
      this.#tally.addRow(record, row);
      yield { record, row };
    }
  }

  async *readRowBatches(): AsyncGenerator<ImportedRow[]> {
    let batch: ImportedRow[] = [];
    let batchTextLength = 0;
    for await (const { row } of this.readMarkedRecords()) {
      batch.push(row);
      batchTextLength += row.problem.question.length + row.work.length;
      if (batch.length < ROW_BATCH_SIZE && batchTextLength < MAX_BATCH_TEXT_LENGTH) continue;
      yield batch;
      [batch, batchTextLength] = [[], 0];
    }
    if (batch.length > 0) yield batch;
  }

  /** Call after the rows have been read. */
  summarize(): FileSummary {
    return this.#tally.summarize(this.#results);
  }
}

/** Returns each batch as compressed JSON, so that the main thread receives a few megabytes and not hundreds. */
export async function readAttemptUpload(course: Course, upload: UploadedFile, options: AttemptFileOptions) {
  const file = await AttemptFile.open(course, upload, options);
  if (file.rowCount > MAX_UPLOAD_ROWS)
    throw new UserError(`${file.name} has more than ${MAX_UPLOAD_ROWS} attempts. Split it into smaller files.`);
  const batches: Uint8Array[] = [];
  for await (const rows of file.readRowBatches()) batches.push(new Uint8Array(zstdCompressSync(JSON.stringify(rows))));
  return { batches, summary: file.summarize() };
}
