// Converts the responses that a format read into records.

import type { Course } from "../../course/course.ts";
import { formatNumber, truncateText } from "../../shared/text.ts";
import { AmbiguousDateError, inferDateOrder, parseDate } from "../dates.ts";
import { MAX_ANSWER_FIELD_LENGTH } from "../field-limits.ts";
import type { ReadOptions } from "../read.ts";
import type { RecordWith } from "../record.ts";
import { InvalidValueError } from "../record.ts";
import { findTopicTags } from "../topic-tags.ts";
import { FRACTION_AS_DATE } from "../values.ts";
import { isNoResponse } from "./scores.ts";
import { createStudentNamer } from "./students.ts";
import type { QuestionResponse, ReadingNotes } from "./types.ts";

export type AttemptRecord = RecordWith<"student">;

const MAX_ID_LENGTH = 200;
/** A date cell as `readTables` formats it. In an answer or a key, it was a fraction or a ratio. */
const DATE_CELL = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/;

function createDateParser(
  responses: QuestionResponse[],
  { zone = "utc", dateOrder }: ReadOptions,
  notes: ReadingNotes,
) {
  const impliedOrders = new Set(responses.flatMap(({ date }) => inferDateOrder(date) ?? []));
  const order = dateOrder ?? (impliedOrders.size === 1 ? [...impliedOrders][0] : undefined);
  const timestamps = new Map<string, number | undefined>();
  function parseOrWarn(date: string): number | undefined {
    try {
      return parseDate(date, order, zone);
    } catch (error) {
      if (!(error instanceof InvalidValueError)) throw error;
      const cause =
        error instanceof AmbiguousDateError
          ? "could have the day or the month first (the `dates` option says which)"
          : "cannot be read";
      notes.addWarning(`Some dates ${cause}, so those attempts are undated`, date);
      return undefined;
    }
  }
  return (date = "") => (isNoResponse(date) ? undefined : timestamps.getOrInsertComputed(date, parseOrWarn));
}

function parseAnswerOrWarn(text: string | undefined, problem: string, notes: ReadingNotes): string | undefined {
  if (!text) return undefined;
  if (text.length > MAX_ANSWER_FIELD_LENGTH)
    notes.addOmission(`Answers and keys of over ${formatNumber(MAX_ANSWER_FIELD_LENGTH)} characters, in`, problem);
  else if (DATE_CELL.test(text) || FRACTION_AS_DATE.test(text))
    notes.addOmission("Answers and keys that a spreadsheet turned into dates, in", problem);
  else return text;
  return undefined;
}

/** Returns the records in time order if all are dated, and otherwise in the file's order. */
export function convertResponsesToRecords(
  course: Course,
  responses: QuestionResponse[],
  options: ReadOptions,
  notes: ReadingNotes,
): AttemptRecord[] {
  const parseTimestamp = createDateParser(responses, options, notes);
  const tagsByTopic = new Map<string, ReturnType<typeof findTopicTags>>();
  const nameStudent = createStudentNamer(
    responses.map(({ student }) => student),
    notes,
  );
  const records = responses.flatMap((response): AttemptRecord | [] => {
    const { rowNumber: line, problem, question, choices, topic, correct } = response;
    const answer = parseAnswerOrWarn(response.answer, problem, notes);
    if (correct === undefined && !answer) return [];
    const tags = topic ? tagsByTopic.getOrInsertComputed(topic, () => findTopicTags(course, topic)) : undefined;
    return {
      line,
      student: truncateText(nameStudent(response.student), MAX_ID_LENGTH).normalize(),
      problem: truncateText(problem, MAX_ID_LENGTH),
      question: question || undefined,
      key: parseAnswerOrWarn(response.key, problem, notes),
      choices,
      concepts: tags?.concepts,
      // The wording of a question identifies its skills better than its topic does.
      skills: question ? undefined : tags?.skills,
      answer,
      correct,
      at: parseTimestamp(response.date),
    };
  });
  return records.every(({ at }) => at !== undefined) ? records.sort((a, b) => (a.at ?? 0) - (b.at ?? 0)) : records;
}
