import type { AnswerSpec } from "./answer-spec.ts";
import type { ErrorType } from "./error-types.ts";
import type { ConceptId, MisconceptionId } from "./ids.ts";

/** The concepts and difficulty of a problem. */
export interface Tags {
  /** Most central first. Empty when the problem is outside the course. */
  concepts: ConceptId[];
  /** The fraction of students expected to answer incorrectly, from 0 to 1. */
  difficulty: number;
}

/** The wrong answer that one particular misconception or slip produces. */
export interface WrongAnswer {
  answer: string;
  type: ErrorType;
  /** The concepts that this answer shows to be missing. Empty for a slip. */
  missing: ConceptId[];
  misconception?: MisconceptionId;
  feedback: string;
}

/** One or two misconceptions that together reproduce an error. */
export interface Candidate {
  misconceptions: readonly MisconceptionId[];
  /** Relative to the other candidates for that error. */
  probability: number;
}

/** A problem as presented to a student. A student-submitted problem has a key only if the solver supplied one. */
export interface Problem extends Tags {
  question: string;
  key?: string;
  /** Overrides what the marker infers from `question` and `key`. */
  answerSpec?: Partial<AnswerSpec>;
  /** Absent if the key is a template's or a teacher's. "confirmed" is a model's key that a teacher has kept or changed. */
  keySource?: "solver" | "model" | "confirmed";
  /** One step per line. */
  solution?: string;
  choices?: string[];
  /** Three hints, in order: a general prompt, the concept, the next step. */
  hints?: string[];
  wrongAnswers?: WrongAnswer[];
  /** Skill ids, most central first. */
  skills?: string[];
  /** The misconceptions that would change the answer. */
  traps?: MisconceptionId[];
  /** The misconception that a warm-up exercise or a review was chosen to test. */
  testedMisconception?: MisconceptionId;
  /** An SVG document. */
  diagram?: string;
  /** The id of the imported picture that the question needs. */
  pictureId?: string;
  /** The id of the template that generated the problem. */
  template?: string;
}
