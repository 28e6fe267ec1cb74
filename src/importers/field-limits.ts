// Length limits for the fields of a record that is stored. They bound the main thread's work on a stored row.

import { formatNumber } from "../shared/text.ts";
import type { WorkRecord } from "./record.ts";

export const MAX_TEXT_FIELD_LENGTH = 10_000;
/** For a key, an answer and each choice. */
export const MAX_ANSWER_FIELD_LENGTH = 1000;

/** Returns a message naming the first field of `record` that exceeds its limit, or undefined if none does. */
export function findFieldLengthError(record: WorkRecord): string | undefined {
  const { question, solution, work, note, key, answer, choices = [], errors = [] } = record;
  const errorTexts = errors.flatMap(({ step, feedback }) => [step, feedback]);
  const fieldsByLimit = [
    [MAX_TEXT_FIELD_LENGTH, { question, solution, work, note, errors: errorTexts, choices: choices.join("") }],
    [MAX_ANSWER_FIELD_LENGTH, { key, answer, choices }],
  ] as const;
  for (const [maxLength, fields] of fieldsByLimit) {
    for (const [name, texts] of Object.entries(fields)) {
      const length = [texts].flat().find((text) => text && text.length > maxLength)?.length;
      if (length) return `${name} has ${formatNumber(length)} characters, and the limit is ${formatNumber(maxLength)}`;
    }
  }
  return undefined;
}
