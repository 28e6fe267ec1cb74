import type { ErrorType } from "../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";

export interface RecordedError {
  type: ErrorType;
  step?: string;
  feedback?: string;
}

/** One line or row of a records file, as docs/formats.md describes it. A blank field is absent. */
export interface WorkRecord {
  /** Where the record starts in its file, counting from 1. */
  line: number;
  student?: string;
  problem?: string;
  question?: string;
  key?: string;
  solution?: string;
  choices?: string[];
  /** Empty if the problem is outside the course. */
  concepts?: ConceptId[];
  /** Ids in the course, most central first. */
  skills?: string[];
  difficulty?: number;
  answer?: string;
  work?: string;
  note?: string;
  correct?: boolean;
  errors?: RecordedError[];
  missing?: ConceptId[];
  misconception?: MisconceptionId;
  /** Unix time in milliseconds. */
  at?: number;
}

export type RecordField = Exclude<keyof WorkRecord, "line">;

/** A `WorkRecord` in which each `RequiredField` is present. */
export type RecordWith<RequiredField extends keyof WorkRecord> = WorkRecord & Required<Pick<WorkRecord, RequiredField>>;

/** A row from a file reader: either its unparsed `values` or an `error` message. */
export type RawRow = { line: number; values: Partial<Record<RecordField, unknown>> } | { line: number; error: string };

/**
 * Thrown for an unparsable value. The caller prefixes `message` with the field name: "correct" + "must be true or
 * false".
 */
export class InvalidValueError extends Error {}
