// Exports attempts to a file. The output can reach 100 MB, so it is built in a worker task, zipped and split into
// parts.

import type { Course } from "../../course/course.ts";
import type { Attempt } from "../../db/attempts.ts";
import { extractEvidence } from "../../db/log.ts";
import type { Db } from "../../db/tables.ts";
import { defineStoreTask } from "../../db/worker-task.ts";
import { BATCH_SIZE } from "../../shared/batches.ts";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { type CsvCell, createCsvFormatter, createTimestampFormatter } from "../../ui/csv.ts";
import { listAttemptsAfter } from "./queries.ts";
import { isWithinSpan, type ReportScope } from "./scope.ts";

/** Discord's upload limit is 10 MiB. The remaining 2 MiB is headroom for the page being written. */
export const MAX_PART_BYTES = 8 * BYTES_PER_MB;

/** The start of a part: a student id and the id of that student's last exported attempt. */
export interface ExportCursor {
  studentId: string;
  afterAttemptId: number;
}

export interface AttemptExportRequest extends Pick<ReportScope, "span"> {
  classId: string;
  timeZone: string;
  students: { id: string; name: string }[];
  /** The attempt id after which to resume. Applies only to `students[0]`. */
  afterAttemptId: number;
  fileName: string;
  partBytes?: number;
}

export interface AttemptExportPart {
  name: string;
  data: Uint8Array;
  rowCount: number;
  nextCursor: ExportCursor | undefined;
}

/** Column names match those of a records file where the meaning is the same. */
const COLUMNS: Record<string, (attempt: Attempt, course: Course) => CsvCell> = {
  problem: ({ problem }) => problem.item,
  question: ({ problem }) => problem.question,
  key: ({ problem }) => problem.key,
  concepts: ({ problem }, course) => course.getNames(problem.concepts).join(" | "),
  answer: ({ answer }) => answer,
  work: ({ work }) => work,
  note: ({ note }) => note,
  correct: ({ correct }) => correct,
  helped: ({ aided }) => aided,
  error: ({ errorType }) => errorType,
  missing: ({ missing }, course) => course.getNames(missing).join(" | "),
  misconception: ({ misconception }, course) => misconception && course.getMisconceptionName(misconception),
  marked_by: ({ markedBy }) => markedBy,
};

async function* iterateAttemptPages(
  course: Course,
  db: Db,
  { classId, timeZone, students, afterAttemptId: initialAttemptId, span }: AttemptExportRequest,
) {
  const formatTimestamp = createTimestampFormatter(timeZone);
  for (const [index, { id: studentId, name }] of students.entries()) {
    let afterAttemptId = index === 0 ? initialAttemptId : 0;
    for (;;) {
      const attempts = await listAttemptsAfter(db, { classId, studentId }, afterAttemptId, BATCH_SIZE);
      const rows = attempts
        .filter((attempt) => extractEvidence(attempt).length > 0 && isWithinSpan({ span }, attempt.at))
        .map((attempt) => [
          studentId,
          name,
          formatTimestamp(attempt.at),
          ...Object.values(COLUMNS).map((getCell) => getCell(attempt, course)),
        ]);
      if (rows.length > 0) yield { rows, start: { studentId, afterAttemptId } };
      if (attempts.length < BATCH_SIZE) break;
      afterAttemptId = attempts.at(-1)?.id ?? afterAttemptId;
    }
  }
}

/**
 * Worker task: exports the counted attempts as one CSV file if it fits in `partBytes`, otherwise as a zip file with as
 * many rows as fit.
 */
async function exportAttempts(
  db: Db,
  exportRequest: AttemptExportRequest,
  getCourse: () => Promise<Course>,
): Promise<AttemptExportPart> {
  const course = await getCourse();
  const { fileName, partBytes = MAX_PART_BYTES } = exportRequest;
  const [{ Zip, ZipDeflate }, csv] = await Promise.all([import("fflate"), createCsvFormatter()]);
  const uncompressed = { chunks: [] as Uint8Array[], bytes: 0 };
  const compressed = { chunks: [] as Uint8Array[], bytes: 0 };
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    compressed.chunks.push(chunk);
    compressed.bytes += chunk.length;
  });
  const entry = new ZipDeflate(`${fileName}.csv`);
  zip.add(entry);
  function writeText(text: string): void {
    const bytes = Buffer.from(text);
    entry.push(bytes);
    uncompressed.bytes += bytes.length;
    if (uncompressed.bytes <= partBytes) uncompressed.chunks.push(bytes);
  }

  writeText(csv.header(["student", "name", "at", ...Object.keys(COLUMNS)]));
  let rowCount = 0;
  let nextCursor: ExportCursor | undefined;
  for await (const page of iterateAttemptPages(course, db, exportRequest)) {
    if (compressed.bytes > partBytes) {
      nextCursor = page.start;
      break;
    }
    writeText(csv.rows(page.rows));
    rowCount += page.rows.length;
  }
  if (uncompressed.bytes <= partBytes)
    return { name: `${fileName}.csv`, data: Buffer.concat(uncompressed.chunks), rowCount, nextCursor };
  entry.push(new Uint8Array(), true);
  zip.end();
  return { name: `${fileName}.zip`, data: Buffer.concat(compressed.chunks), rowCount, nextCursor };
}

export const EXPORT_ATTEMPTS_TASK = defineStoreTask(import.meta.url, "export", exportAttempts);
