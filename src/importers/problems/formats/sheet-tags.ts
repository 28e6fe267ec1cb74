// Reads the columns of a question sheet that describe each problem: its concepts, topic and difficulty.
import type { Course } from "../../../course/course.ts";
import { isBlank, MAX_HEADER_SEARCH_ROWS, mapFieldsToColumns } from "../../header.ts";
import { InvalidValueError } from "../../record.ts";
import { findTopicTags } from "../../topic-tags.ts";
import { createConceptListParser, parseProportionField } from "../../values.ts";
import type { ImportedProblem } from "../imported-problem.ts";
import { isQuestionHeading, normalizeHeading } from "./sheet-headings.ts";

/** True if the difficulty column of `rows` has a scale of its own, such as Easy to Hard or 1 to 5. */
export function hasDifficultyLevels(rows: unknown[][]): boolean {
  const columns = rows.slice(0, MAX_HEADER_SEARCH_ROWS).map((cells) => mapFieldsToColumns(cells).get("difficulty"));
  const headerIndex = columns.findIndex((column) => column !== undefined);
  const values = rows
    .slice(headerIndex + 1)
    .flatMap((cells) => String(cells[columns[headerIndex] ?? -1] ?? "").trim() || []);
  return values.every((value) => /^(?:\D+|\d|10)$/.test(value)) && values.some((value) => !/^[01]$/.test(value));
}

/** Returns undefined if `cell` is blank or invalid. */
function tryParseCell<Value>(cell: unknown, parse: (cell: unknown) => Value): Value | undefined {
  try {
    return isBlank(cell) ? undefined : parse(cell);
  } catch (error) {
    if (error instanceof InvalidValueError) return undefined;
    throw error;
  }
}

/**
 * Fills in the concepts and difficulty of each of `problems` from the only one of `rows` that has its wording. A topic
 * counts only if it names a part of the course that is within one concept.
 */
export function applyTagColumns(course: Course, problems: ImportedProblem[], rows: unknown[][]): ImportedProblem[] {
  const headings =
    rows
      .slice(0, MAX_HEADER_SEARCH_ROWS)
      .find((cells) => cells.some(isQuestionHeading) && cells.filter(Boolean).length > 1) ?? [];
  const fields = mapFieldsToColumns(headings);
  const conceptColumn = fields.get("concepts") ?? -1;
  const difficultyColumn = (hasDifficultyLevels(rows) ? undefined : fields.get("difficulty")) ?? -1;
  const topicColumn = headings.findIndex((heading) => /^(?:topic|skill)s?$/.test(normalizeHeading(heading)));
  const questionColumn = fields.get("question") ?? headings.findLastIndex(isQuestionHeading);
  const rowsByQuestion = Map.groupBy(rows, (cells) => String(cells[questionColumn]).trim());
  const parseConcepts = createConceptListParser(course);
  const conceptsByTopic = new Map<unknown, ImportedProblem["concepts"]>();
  const findConcepts = (topic: unknown) =>
    conceptsByTopic.getOrInsertComputed(topic, () => findTopicTags(course, String(topic)).concepts);
  return problems.map((problem) => {
    const [cells, repeatedCells] = rowsByQuestion.get(problem.question.trim()) ?? [];
    if (!cells || repeatedCells) return problem;
    return {
      ...problem,
      concepts:
        problem.concepts ??
        tryParseCell(cells[conceptColumn], parseConcepts) ??
        tryParseCell(cells[topicColumn], findConcepts),
      difficulty: problem.difficulty ?? tryParseCell(cells[difficultyColumn], parseProportionField),
    };
  });
}
