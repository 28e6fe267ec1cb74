import type { AnswerSpec } from "../../course/answer-spec.ts";
import type { Course } from "../../course/course.ts";
import type { ConceptId } from "../../course/ids.ts";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { truncateText } from "../../shared/text.ts";
import { type Annotations, stripAnnotations } from "./annotations.ts";

/** A problem as a teacher's file states it. */
export interface ImportedProblem {
  /** The file's own label, such as 3 or 3b, or else the 1-based index. */
  label: string;
  question: string;
  /** For multiple choice, the text of the correct option. */
  key?: string;
  choices?: string[];
  solution?: string;
  answerSpec?: Partial<AnswerSpec>;
  concepts?: ConceptId[];
  difficulty?: number;
  /** The line or row number in a table. */
  line?: number;
  /** The problem's pictures, stacked in one PNG. */
  picture?: Uint8Array;
  /** Reasons to check the problem against the file. */
  warnings?: string[];
  /** The reason that the problem must not be served as it was read. */
  defect?: string;
}

export interface ParsedProblems {
  problems: ImportedProblem[];
  /** The excluded content. Each entry ends with the reason, in brackets. */
  leftOut: string[];
  /** Doubts about the whole file. */
  warnings: string[];
  /** Set, with no `problems`, if the file is a scan: a data URL for each page. */
  scanPages?: string[];
}

export interface ProblemFile extends ParsedProblems {
  /** The display name of the detected format. */
  format: string;
}

/** The input of a format's reader. */
export interface ReaderInput {
  name: string;
  bytes: Uint8Array;
  /** The decoded `bytes`, with "\n" line endings. Empty for a binary format. */
  text: string;
  annotations: Annotations;
  course: Course;
}

export const MAX_PROBLEM_FILE_BYTES = 10 * BYTES_PER_MB;
export const MAX_PROBLEM_COUNT = 2000;
const MAX_EXCERPT_LENGTH = 80;

export const describeOmission = (text: string, reason: string): string =>
  `${truncateText(stripAnnotations(text).replace(/\s+/g, " ").trim(), MAX_EXCERPT_LENGTH)} (${reason})`;
