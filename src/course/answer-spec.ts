export const ANSWER_TYPES = [
  "quantity",
  "expression",
  "equation",
  "range",
  "list",
  "vector",
  "ratio",
  "remainder",
  "time",
  "words",
] as const;
export type AnswerType = (typeof ANSWER_TYPES)[number];

export const ANSWER_FORMS = [
  "fraction",
  "mixed-number",
  "improper-fraction",
  "decimal",
  "percentage",
  "digits",
  "standard-form",
  "prime-factors",
  "index-form",
  "single-power",
  "rationalised",
  "exact",
  "factorised",
  "expanded",
  "completed-square",
  "partial-fractions",
  "single-fraction",
  "single-logarithm",
  "positive-exponents",
  "simplified",
] as const;
export type AnswerForm = (typeof ANSWER_FORMS)[number];

/** A required rounding, or a permitted error. `unit` is the unit of `step`, as in "to the nearest 5 cm". */
export type AnswerTolerance =
  | { kind: "decimal-places" | "significant-figures"; count: number }
  | { kind: "multiple"; step: number; unit?: string | undefined }
  | { kind: "absolute" | "relative"; error: number };

/** What a correct answer must satisfy. A field that a problem does not declare is inferred from its question and key. */
export interface AnswerSpec {
  type: AnswerType;
  forms: AnswerForm[];
  /** The unit of a key that has none. */
  unit: string | undefined;
  tolerance: AnswerTolerance | undefined;
  /** Other answers that the author accepts in full. */
  alternatives?: string[];
  /** Whether the items of a list must be in the key's order. */
  isOrdered: boolean;
  angleMode: "radians" | "degrees";
}
