// Recognizes a results file, and reads it as records.

import type { Course } from "../../course/course.ts";
import { UserError } from "../../shared/user-error.ts";
import { parseFirstRowsPerDelimiter } from "../csv.ts";
import { MAX_HEADER_SEARCH_ROWS } from "../header.ts";
import type { ReadOptions } from "../read.ts";
import { readRecords } from "../read.ts";
import type { ReadableFile, RecordSource } from "../source.ts";
import { openFile } from "../source.ts";
import { assignClassIds } from "./class-sheets.ts";
import type { AttemptRecord } from "./convert-responses.ts";
import { convertResponsesToRecords } from "./convert-responses.ts";
import { BLACKBOARD_FORMAT } from "./formats/blackboard.ts";
import { CANVAS_FORMAT } from "./formats/canvas.ts";
import { GOOGLE_FORMS_FORMAT } from "./formats/google-forms.ts";
import { KAHOOT_FORMAT, KAHOOT_SUMMARY_FORMAT } from "./formats/kahoot.ts";
import { isUnfilledMarkbook, MARKBOOK_FORMAT } from "./formats/markbook.ts";
import { MICROSOFT_FORMS_FORMAT } from "./formats/microsoft-forms.ts";
import { MOODLE_FORMAT } from "./formats/moodle.ts";
import { SCORE_LIST_FORMAT } from "./formats/score-list.ts";
import { TRANSPOSED_MARKBOOK_FORMAT } from "./formats/transposed-markbook.ts";
import { convertRagRatings, RAG_WARNING } from "./rag-ratings.ts";
import { detectTableContainer, readTables } from "./read-tables.ts";
import { isRecordsHeader } from "./records-header.ts";
import { convertScoresToMarks } from "./scores.ts";
import { createSpellingResolver } from "./students.ts";
import type { ResultsFormat, ResultsTable } from "./types.ts";
import { ReadingNotes } from "./types.ts";

/** Most specific first. The first format that finds responses in any sheet reads the file. */
const RESULTS_FORMATS: ResultsFormat[] = [
  KAHOOT_FORMAT,
  KAHOOT_SUMMARY_FORMAT,
  BLACKBOARD_FORMAT,
  CANVAS_FORMAT,
  MICROSOFT_FORMS_FORMAT,
  MOODLE_FORMAT,
  SCORE_LIST_FORMAT,
  GOOGLE_FORMS_FORMAT,
  TRANSPOSED_MARKBOOK_FORMAT,
  MARKBOOK_FORMAT,
];

export interface ResultsOptions extends Pick<ReadOptions, "zone" | "dateOrder"> {
  /** The students of earlier imports, whose spelling takes precedence. */
  knownStudents?: readonly string[];
}

export interface ResultsFile {
  name: string;
  formatName: string;
  /** Complete once the records have been read. */
  notes: ReadingNotes;
  /** May be called repeatedly. */
  readRecords(): AsyncIterable<AttemptRecord>;
}

type RecordReader = () => AsyncIterable<AttemptRecord> | Iterable<AttemptRecord>;

const hasRecordsHeader = (tables: { rows: string[][] }[]) =>
  tables.some(({ rows }) => rows.slice(0, MAX_HEADER_SEARCH_ROWS).some(isRecordsHeader));

function readWithFormat(format: ResultsFormat, sourceTables: ResultsTable[]) {
  const notes = new ReadingNotes();
  const isMarkbook = format === MARKBOOK_FORMAT || format === TRANSPOSED_MARKBOOK_FORMAT;
  const tables = sourceTables.map((table) => (isMarkbook && convertRagRatings(table)) || table);
  const readings = tables.map((table) => ({ table, tables, notes, headerIndex: format.findHeaderIndex(table) }));
  const recognizedReadings = readings.filter(({ headerIndex }) => headerIndex >= 0);
  const responsesByTable = recognizedReadings
    .map((reading) => ({ table: reading.table, responses: format.readResponses(reading) }))
    .filter(({ responses }) => responses.length > 0);
  for (const table of tables) {
    if (table.name && !responsesByTable.some((entry) => entry.table === table))
      notes.addOmission("Other sheets", table.name);
  }
  if (responsesByTable.length > 1) assignClassIds(responsesByTable, notes);
  const responses = responsesByTable.flatMap(({ table, responses: tableResponses }) => {
    if (!sourceTables.includes(table)) notes.addWarning(RAG_WARNING, table.name);
    convertScoresToMarks(tableResponses, notes);
    if (responsesByTable.length === 1) return tableResponses;
    notes.addWarning("Several sheets are read. Check that none repeats or totals another", table.name);
    return tableResponses.map((response) => ({ ...response, problem: `${table.name}: ${response.problem}` }));
  });
  return { notes, responses, isRecognized: recognizedReadings.length > 0 };
}

async function selectReader(course: Course, file: ReadableFile, options: ResultsOptions) {
  const streamRecords: RecordReader = () => readRecords(course, file, ["student"], options);
  const recordsReader = { formatName: "list of records", notes: new ReadingNotes(), read: streamRecords };
  const container = await detectTableContainer(file);
  // These are streamed, so they may be far larger than a table.
  if (container === "json-lines" || (container === "csv" && hasRecordsHeader(await parseFirstRowsPerDelimiter(file))))
    return recordsReader;

  const tables = await readTables(file, container);
  if (hasRecordsHeader(tables.filter(({ isFlattened }) => !isFlattened))) {
    const records = await Array.fromAsync(streamRecords());
    return { ...recordsReader, read: () => records };
  }
  for (const format of RESULTS_FORMATS) {
    const { notes, responses, isRecognized } = readWithFormat(format, tables);
    const records = convertResponsesToRecords(course, responses, options, notes);
    if (records.length > 0) return { formatName: format.name, notes, read: () => records };
    if (isRecognized && format !== MARKBOOK_FORMAT)
      throw new UserError(
        [`${file.name} has the headings of a ${format.name}, but no answers or marks.`, ...notes.listOmissions()].join(
          "\n",
        ),
      );
  }
  if (tables.some(isUnfilledMarkbook))
    throw new UserError(
      `${file.name} has students and questions, but no answers or marks. I do not read a cell's fill colour: type a mark, or R, A or G, in each cell.`,
    );
  throw new UserError(
    `${file.name} is not a results file that I know: I found no students' answers or marks for single questions in it. I read the results of Google Forms, Microsoft Forms, Moodle, Canvas, Blackboard and Kahoot; a markbook with a Name column and a column per question; and a list with the columns student, question, and correct or answer.`,
  );
}

/** Throws a UserError if `source` is in no known format. */
export async function openResultsFile(
  course: Course,
  source: RecordSource,
  options: ResultsOptions = {},
): Promise<ResultsFile> {
  const file = await openFile(source);
  const { formatName, notes, read } = await selectReader(course, file, options);
  const resolveSpelling = createSpellingResolver(notes, options.knownStudents);
  return {
    name: file.name,
    formatName,
    notes,
    async *readRecords() {
      for await (const record of read()) yield { ...record, student: resolveSpelling(record.student) };
    },
  };
}
