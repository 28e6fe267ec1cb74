import type { AnswerType } from "../../course/answer-spec.ts";
import type { Equivalence } from "../../math/algebra/compare-by-sampling.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";

/** How a typed answer compares with a key. */
export interface AnswerComparison {
  /** How the typed answer was read. */
  shown: string;
  same: boolean;
  /** Set when the value is correct but the form, unit or precision is not: what remains to be done. */
  request?: string;
}

/** A typed answer that cannot be marked, and the message for the student. */
export interface UnparsableAnswer {
  help: string;
}

export type ComparisonResult = AnswerComparison | UnparsableAnswer;

/** A parsed key. Each method returns undefined if its argument is not an answer of this type. */
export interface AnswerKey {
  readonly type: AnswerType;
  /** The key's tree. Keys that are compared by wording have none. */
  readonly node?: MathNode;
  compareNode(node: MathNode): ComparisonResult | undefined;
  /** Compares by wording. It is called only if `compareNode` accepts no reading of the text. */
  compareText?(text: string): ComparisonResult | undefined;
}

export const UNDECIDED: UnparsableAnswer = {
  help: "I couldn't check that. Look at its brackets and signs, or write it more simply.",
};

/** The result for a correct value, which is not a correct answer while there is a `request`. */
export const createEqualComparison = (shown: string, request?: string): AnswerComparison =>
  request ? { shown, same: false, request } : { shown, same: true };

/** Converts `equivalence` to a result. `findRequest` is called only for an equivalent value. */
export function convertEquivalence(
  equivalence: Equivalence,
  shown: string,
  findRequest?: () => string | undefined,
): ComparisonResult {
  if (equivalence === "unknown") return UNDECIDED;
  return equivalence === "equivalent" ? createEqualComparison(shown, findRequest?.()) : { shown, same: false };
}

export const isCorrectResult = (result: ComparisonResult | undefined): result is AnswerComparison & { same: true } =>
  result !== undefined && "same" in result && result.same;

/** Whether `result` is correct, or wrong only in form. */
export const hasCorrectValue = (result: ComparisonResult | undefined): boolean =>
  result !== undefined && "same" in result && (result.same || result.request !== undefined);
