import type { ErrorType } from "../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import type { Candidate } from "../course/problem.ts";

/** The forecast model's representation of a problem. All problems generated from one template are one item. */
export interface Item {
  id: string;
  concepts: readonly ConceptId[];
  /** Expected fraction of wrong answers. Null if there is neither a rating nor question text to estimate from. */
  difficulty: number | null;
  /** True if `difficulty` came from a language model, teacher or template; false if it is the built-in estimate. */
  rated: boolean;
  /**
   * Set only if `rated`: how much the wording raises the error rate above the rating. The built-in estimate already
   * includes it.
   */
  trickiness?: number;
  /** Skill ids, most central first. */
  skills?: readonly string[];
  /** The misconceptions that would change the answer. They vary between the problems of one template. */
  traps?: readonly MisconceptionId[];
}

/** Why an attempt was wrong. */
export interface ErrorCause {
  errorType: ErrorType | null;
  missing: readonly ConceptId[];
  /** Likeliest first. */
  candidates?: readonly Candidate[];
}

/** What the tutor forecast when it set a problem, which may differ from what a replay of the log would forecast. */
export interface IssuedForecast {
  pWrong: number;
  /** The traps that the student was expected to fall into. */
  traps?: readonly MisconceptionId[];
  headsUpConcept?: ConceptId;
  warmedUp: boolean;
}

/** One event in a class's log. The class's model state is a fold over these events, in order. */
export type Evidence =
  | ({
      kind: "attempt";
      student: string;
      attempt: number;
      item: Item;
      /** Unix time in milliseconds, or null for an imported record with no date. */
      at: number | null;
      correct: boolean;
      /**
       * True if the student used a hint, a worked example or a tutoring thread. A correct answer is then not evidence
       * of mastery.
       */
      aided: boolean;
      /** For the accuracy report only. Imported attempts and warm-up exercises have none. */
      forecast?: IssuedForecast;
    } & ErrorCause)
  /** A later diagnosis of a wrong attempt, by a language model or the student. */
  | ({ kind: "diagnosis"; student: string; attempt: number } & ErrorCause)
  /** A heads-up was shown. `quoted` is the id of the attempt that it quoted, or null. */
  | {
      kind: "heads-up";
      student: string;
      concept: ConceptId;
      quoted: number | null;
      misconception?: MisconceptionId;
      at?: number;
    }
  | { kind: "warm-up-passed"; student: string; concept: ConceptId };
