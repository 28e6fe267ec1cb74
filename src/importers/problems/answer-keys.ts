// Converts the answer declarations of quiz formats to a key that the marker can use.
import type { ImportedProblem } from "./imported-problem.ts";

export type AnswerFields = Pick<ImportedProblem, "key" | "choices" | "answerSpec" | "warnings" | "defect">;

export interface Option {
  text: string;
  isCorrect: boolean;
}

const MAX_ALTERNATIVE_COUNT = 20;
export const BLANK = "___";

/** Formats `value` without binary floating-point noise. */
export const formatDecimal = (value: number): string => String(Number(value.toPrecision(12)));

export function createChoiceAnswer(options: Option[]): AnswerFields {
  const keys = options.filter(({ isCorrect }) => isCorrect).map(({ text }) => text);
  const fields = { choices: options.map(({ text }) => text), key: keys.join(" | ") || undefined };
  if (keys.length < 2) return fields;
  return { ...fields, defect: `${keys.length} of its choices are correct, and I can mark only one.` };
}

export const createTrueFalseAnswer = (isTrue: boolean): AnswerFields => ({
  choices: ["True", "False"],
  key: isTrue ? "True" : "False",
});

/** The first of `acceptedTexts` is the key, and the others are its alternatives. */
export function createTextAnswer(acceptedTexts: string[]): AnswerFields {
  const [key, ...alternatives] = new Set(acceptedTexts.map((text) => text.trim()).filter(Boolean));
  return {
    key,
    answerSpec: alternatives.length > 0 ? { alternatives: alternatives.slice(0, MAX_ALTERNATIVE_COUNT) } : undefined,
  };
}

/** Converts Moodle's short answers, in which an unescaped "*" matches any text. One between operands is a product. */
export function createPatternAnswer(patterns: string[]): AnswerFields {
  const outerWildcard = /^\*|(?<!\\)\*$/g;
  const fields = createTextAnswer(patterns.map((pattern) => pattern.replace(outerWildcard, "").replaceAll("\\*", "*")));
  if (patterns.every((pattern) => pattern.search(outerWildcard) < 0)) return fields;
  return { ...fields, warnings: ["Its key has a wildcard, *, which I removed."] };
}

/** Returns the first of `answers`, with the keys of the others as its alternatives. */
export function combineAcceptedAnswers(answers: AnswerFields[]): AnswerFields {
  const [first = {}] = answers;
  const { answerSpec } = createTextAnswer(answers.map(({ key }) => key ?? ""));
  return answerSpec ? { ...first, answerSpec: { ...first.answerSpec, ...answerSpec } } : first;
}

/** Adds a warning to `fields` if it has choices and no key, in a format that requires one. */
export const flagMissingKey = (fields: AnswerFields): AnswerFields =>
  fields.key ? fields : { ...fields, warnings: ["The file marks none of its choices as correct."] };

export function createNumericAnswer(
  key: string,
  error: number,
  kind: "absolute" | "relative" = "absolute",
): AnswerFields {
  const tolerance = { kind, error: Number(formatDecimal(error)) };
  return { key: key.trim().replace(/^(-?\d+)\.0+$/, "$1"), answerSpec: error > 0 ? { tolerance } : undefined };
}

export const createRangeAnswer = (min: number, max: number): AnswerFields =>
  createNumericAnswer(formatDecimal((min + max) / 2), Math.abs(max - min) / 2);

/** Parses "9", "9:0.5", "9 +- 0.5", "8.5..9.5" or "[8.5, 9.5]". Any other `text` is the key itself. */
export function parseNumericAnswer(text: string): AnswerFields {
  const parseDecimal = (digits = "") => Number(digits.replace(",", "."));
  const [, min, max] = /^(\S+?) ?\.\. ?(\S+)$/.exec(text) ?? /^\[(\S+), ?(\S+)\]$/.exec(text) ?? [];
  if (max && Number.isFinite(parseDecimal(min) + parseDecimal(max)))
    return createRangeAnswer(parseDecimal(min), parseDecimal(max));
  const [, key, error, percent] = /^([-+\d.,eE]+) ?(?::|\+\/?-|±) ?([-\d.,eE]+)(%?)$/.exec(text) ?? [];
  if (!key) return { key: text };
  return createNumericAnswer(
    key.replace(",", "."),
    parseDecimal(error) / (percent ? 100 : 1),
    percent ? "relative" : "absolute",
  );
}

/** Combines the answers of the blanks of `question` into one ordered list. */
export function combineBlanks(question: string, blanks: AnswerFields[]): AnswerFields & { question: string } {
  if (blanks.length < 2) return { ...blanks[0], question };
  const optionLists = new Set(blanks.flatMap(({ choices }) => choices?.toSorted().join("; ") ?? []));
  const lines = [...optionLists].map((options) => `Choose from: ${options}`);
  const hasTolerance = blanks.some(({ answerSpec }) => answerSpec?.tolerance);
  return {
    question: [question, ...lines, `Give the ${blanks.length} answers in order, separated by commas.`].join("\n"),
    key: blanks.every(({ key }) => key) ? blanks.map(({ key }) => key).join(", ") : undefined,
    answerSpec: {
      isOrdered: true,
      tolerance: blanks.find(({ answerSpec }) => answerSpec?.tolerance)?.answerSpec?.tolerance,
    },
    warnings: [
      `Its ${blanks.length} answers are marked as one list${hasTolerance ? ", with the first tolerance" : ""}.`,
    ],
  };
}

/** `items` are in the correct order. */
export const createOrderingProblem = (stem: string, items: string[]) =>
  combineBlanks(
    stem,
    items.map((key) => ({ key, choices: items })),
  );

/** A pair with an empty `prompt` is a distractor. */
export function createMatchingProblem(stem: string, pairs: { prompt: string; match: string }[]) {
  const choices = [...new Set(pairs.map(({ match }) => match))];
  const promptedPairs = pairs.filter(({ prompt }) => prompt);
  return combineBlanks(
    [stem, ...promptedPairs.map(({ prompt }) => `${prompt} → ${BLANK}`)].join("\n"),
    promptedPairs.map(({ match }) => ({ key: match, choices })),
  );
}
