import { formatNumber, truncateText } from "../../shared/text.ts";
import { MAX_HEADER_SEARCH_ROWS } from "../header.ts";

/** One sheet of a workbook, or a whole CSV file. Each cell is trimmed text. */
export interface ResultsTable {
  /** Empty unless the file has several sheets. */
  name: string;
  rows: string[][];
  /** True if the rows come from nested JSON, which the records reader cannot read. */
  isFlattened?: boolean;
}

/** How a row identifies its student. `id` is an email address or a number, and tells equal names apart. */
export interface StudentIdentity {
  name: string;
  id: string;
}

/** One student's response to one question, as the file states it. */
export interface QuestionResponse {
  /** Counts from 1, as a spreadsheet does. */
  rowNumber: number;
  student: StudentIdentity;
  problem: string;
  question?: string;
  key?: string;
  choices?: string[];
  /** Names a concept, if the course has one of that name. */
  topic?: string;
  answer?: string;
  correct?: boolean;
  score?: number;
  maxScore?: number;
  date?: string;
}

/** What a reader left out, and where its reading is doubtful. Each entry is a sentence for the teacher. */
export class ReadingNotes {
  readonly #omissions = new Map<string, Set<string>>();
  readonly #warnings = new Map<string, Set<string>>();

  /** `subject` names the row, column or sheet. Subjects with the same `reason` are listed together. */
  addOmission(reason: string, subject: string): void {
    this.#omissions.getOrInsert(reason, new Set()).add(subject);
  }

  addWarning(message: string, subject = ""): void {
    this.#warnings.getOrInsert(message, new Set()).add(subject);
  }

  listOmissions(): string[] {
    return [...this.#omissions].map(formatNote);
  }

  listWarnings(): string[] {
    return [...this.#warnings].map(formatNote);
  }
}

const MAX_LISTED_SUBJECTS = 5;
const MAX_SUBJECT_LENGTH = 50;

function formatNote([message, subjects]: [string, Set<string>]): string {
  const names = [...subjects].filter(Boolean);
  const listed = names
    .slice(0, MAX_LISTED_SUBJECTS)
    .map((name) => truncateText(name.replace(/\s+/g, " "), MAX_SUBJECT_LENGTH));
  const suffix = names.length > listed.length ? `; and ${formatNumber(names.length - listed.length)} more` : "";
  return names.length > 0 ? `${message}: ${listed.join("; ")}${suffix}` : `${message}.`;
}

/** The part of a file that a format reads. */
export interface TableReading {
  table: ResultsTable;
  headerIndex: number;
  /** All sheets of the file. */
  tables: ResultsTable[];
  notes: ReadingNotes;
}

export interface ResultsFormat {
  name: string;
  /** Returns the index of the header row, or -1 if `table` is not in this format. */
  findHeaderIndex(table: ResultsTable): number;
  readResponses(reading: TableReading): QuestionResponse[];
}

/** Creates a `findHeaderIndex` that returns the first row for which `isHeader` is true. */
export const createHeaderFinder =
  (isHeader: (headings: string[]) => boolean) =>
  ({ rows }: ResultsTable): number =>
    rows.slice(0, MAX_HEADER_SEARCH_ROWS).findIndex(isHeader);
