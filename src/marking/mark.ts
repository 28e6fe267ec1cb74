import type { ErrorType } from "../course/error-types.ts";
import type { ConceptId, MisconceptionId } from "../course/ids.ts";
import type { Candidate } from "../course/problem.ts";

/** What a student handed in. No answer and a note means that they are stuck. */
export interface Submission {
  answer: string;
  work?: string;
  note?: string;
}

export interface Mark {
  /** `unchecked` is a readable answer to a problem with no key. */
  verdict: "correct" | "wrong" | "unreadable" | "unchecked";
  /** How the answer was understood, to show back to the student. */
  readAs: string | null;
  errorType: ErrorType | null;
  /** The first false line of the working, counting every line from 1. */
  wrongLine: number | null;
  /** Empty unless the error is a gap. */
  missing: ConceptId[];
  misconception: MisconceptionId | null;
  /** The buggy rules' explanations, likeliest first. The first includes `misconception`. */
  candidates?: Candidate[];
  /** A sentence or two for the student. It never holds the key. */
  feedback: string | null;
}

/** Returns the candidates of a diagnosis. A misconception that no buggy rule named, such as an author's, is the only one. */
export function listCandidates({
  misconception,
  candidates = [],
}: Pick<Mark, "misconception" | "candidates">): Candidate[] | undefined {
  if (!misconception) return undefined;
  return candidates[0]?.misconceptions.includes(misconception)
    ? candidates
    : [{ misconceptions: [misconception], probability: 1 }];
}
