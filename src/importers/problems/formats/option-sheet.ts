// Sheets with a column for each option: Kahoot, Quizizz, Blooket, Gimkit, and teachers' own.
import { isBlank } from "../../header.ts";
import { type Annotations, extractAnnotationTokens } from "../annotations.ts";
import type { AnswerFields } from "../answer-keys.ts";
import { createChoiceAnswer, createTextAnswer } from "../answer-keys.ts";
import type { ParsedProblems } from "../imported-problem.ts";
import { describeOmission } from "../imported-problem.ts";
import { convertCell, repairRow } from "./sheet-cells.ts";
import { findCommonWidth, type SheetColumns } from "./sheet-columns.ts";
import { isMetadataHeading, isQuestionHeading, isTagHeading } from "./sheet-headings.ts";
import type { KeyedRow } from "./sheet-keys.ts";
import {
  findListedOptions,
  findOptionByText,
  namesOption,
  parseOptionReferences,
  removeOptionLabels,
} from "./sheet-keys.ts";

interface QuestionRow extends KeyedRow {
  line: number;
  question: string;
  solution: string;
  type: string;
}

/** How the keys of a sheet name its options. */
interface KeyConvention {
  firstNumber: number;
  /** Which reading of a numeric key fits more rows: an option's number, or an option's text. */
  preference: "number" | "text" | "tie";
  hasOnlyDistractors: boolean;
  warning?: string;
}

const TYPED_ANSWER_TYPE = /fill|blank|typ(?:e|ing)|short|curta|corta/i;
const MIN_DISTRACTOR_ROW_COUNT = 3;

/** True if the `question` cell of a row labels a total or is only a separator. */
export const isSummaryCell = (question: string): boolean =>
  /^(?:(?:totals?|sum|average)(?: marks| points)?:?|[^\p{L}\p{N}\p{Co}]+)$/iu.test(question);

/** Names the columns that are not among `readColumns`. In a sheet with no column per option, one may hold the choices. */
export const describeUnreadColumns = (headings: readonly unknown[], readColumns: number[]): string[] =>
  headings.flatMap((heading, column) =>
    isBlank(heading) || readColumns.includes(column) || isMetadataHeading(heading) || isTagHeading(heading)
      ? []
      : describeOmission(`Column ${heading}`, "I do not know its heading"),
  );

/** Decides whether the numeric keys of `rows` count the options from 0 or from 1. `isJson` favours 0. */
function chooseFirstNumber(
  rows: KeyedRow[],
  columns: SheetColumns,
  isJson: boolean,
): Pick<KeyConvention, "firstNumber" | "warning"> {
  const hasTextKeys = !columns.hasIndexKeys && rows.every((row) => findOptionByText(row) >= 0);
  const numberedRows = rows.filter(({ key }) => /^\[?\d(?:\.0)?(?:, ?\d)*\]?$/.test(key));
  if (hasTextKeys || numberedRows.length === 0) return { firstNumber: 1 };
  const [zeroBasedCount = 0, oneBasedCount = 0] = [0, 1].map(
    (firstNumber) => numberedRows.filter((row) => parseOptionReferences(row, firstNumber)).length,
  );
  const isMostlyNumbered = zeroBasedCount * 2 > rows.length;
  if (isMostlyNumbered && zeroBasedCount > oneBasedCount)
    return { firstNumber: 0, warning: "A key is 0, so I counted the options from 0." };
  const favoursZero = isJson || columns.hasIndexKeys;
  if (columns.isTemplate || !isMostlyNumbered || oneBasedCount > zeroBasedCount || !(favoursZero || columns.warning))
    return { firstNumber: 1 };
  const firstNumber = favoursZero ? 0 : 1;
  return {
    firstNumber,
    warning: `The keys could count the options from 0 or from 1. I counted from ${firstNumber}, so check them.`,
  };
}

function inferKeyConvention(allRows: KeyedRow[], columns: SheetColumns, isJson: boolean): KeyConvention {
  const rows = allRows.filter(({ key, options }) => key && options.filter(Boolean).length > 1);
  if (columns.hasOnlyDistractors) return { firstNumber: 1, preference: "text", hasOnlyDistractors: true };
  const textCount = rows.filter((row) => findOptionByText(row) >= 0).length;
  if (rows.length >= MIN_DISTRACTOR_ROW_COUNT && textCount === 0 && rows.filter(namesOption).length * 2 < rows.length) {
    const warning = "No key is among its question's options, so I read the options as the wrong answers.";
    return { firstNumber: 1, preference: "text", hasOnlyDistractors: true, warning };
  }
  const numbering = chooseFirstNumber(rows, columns, isJson);
  const referenceCount = rows.filter((row) => parseOptionReferences(row, numbering.firstNumber)).length;
  // In a sheet that names its options by letter, a number that is an option's text is no index.
  const isLettered =
    rows.some(({ key }) => /^[a-h]$/i.test(key)) &&
    rows.every((row) => /^[a-h]$/i.test(row.key) !== findOptionByText(row) >= 0);
  const isNumbered =
    columns.hasIndexKeys || referenceCount > textCount || (columns.isTemplate && referenceCount === textCount);
  const preference = isLettered ? "text" : isNumbered ? "number" : referenceCount === textCount ? "tie" : "text";
  return { ...numbering, preference, hasOnlyDistractors: false };
}

function parseAnswer(row: QuestionRow, { firstNumber, preference, hasOnlyDistractors }: KeyConvention): AnswerFields {
  const { key, options } = row;
  const texts = options.filter(Boolean);
  // Sorting hides that the right answer is always in the first column.
  if (hasOnlyDistractors)
    return texts.length > 0 ? { key, choices: [...new Set([key, ...texts])].filter(Boolean).sort() } : { key };
  const isReference = preference !== "text" || /\p{L}/u.test(key);
  const references = isReference ? parseOptionReferences(row, firstNumber) : undefined;
  if (texts.length === 1 && references && !row.type && /^[a-h]$/i.test(key))
    return { choices: texts, defect: "It has only one option. Separate the options with |." };
  if (texts.length < 2 || TYPED_ANSWER_TYPE.test(row.type))
    return createTextAnswer(key && !references ? [key] : options);

  const textIndex = findOptionByText(row);
  const isText =
    textIndex >= 0 &&
    (preference === "text" ||
      !references ||
      (references.length > 1 && preference === "tie") ||
      /^\d\.\d$|^[A-H]{2,}$/.test(key));
  const correctIndexes = isText ? [textIndex] : (references ?? findListedOptions(row) ?? []);
  const fields = createChoiceAnswer(
    options.map((text, index) => ({ text, isCorrect: correctIndexes.includes(index) })).filter(({ text }) => text),
  );
  if (preference === "tie" && textIndex >= 0 && !correctIndexes.includes(textIndex))
    fields.warnings = [
      `Its key, ${key}, is both an option's number and another option's text. I read it as the number.`,
    ];
  return { ...fields, key: fields.key ?? key };
}

function readQuestionRows(
  rows: unknown[][],
  columns: SheetColumns,
  annotations: Annotations,
  leftOut: string[],
): QuestionRow[] {
  const { headerIndex, questionColumn } = columns;
  const header = rows[headerIndex];
  const width = header?.length ?? findCommonWidth(rows);
  return rows.slice(headerIndex + 1).flatMap((cells, index) => {
    const line = headerIndex + index + 2;
    const repairedCells = repairRow(cells, width, columns);
    const getCell = (column: number) => convertCell((repairedCells ?? cells)[column], annotations);
    const [question, key] = [getCell(questionColumn), getCell(columns.keyColumn)];
    const options = removeOptionLabels(columns.optionColumns.map(getCell));
    const isGuidance =
      /^text of the question\b/i.test(question) || question === String(header?.[questionColumn]).trim();
    const hasPicture = /^(?!none$|null$|n\/?a$|no$|false$|[-0]$)./i.test(getCell(columns.pictureColumn));
    if (isGuidance || isSummaryCell(question) || !(question || (hasPicture && key))) {
      const reason = question ? "a heading, a total or the template's guidance" : "it has no question";
      if (question || options.some(Boolean)) leftOut.push(describeOmission(`Row ${line}`, reason));
      return [];
    }
    if (!repairedCells) {
      const defect = annotations.addDefect(
        "Its row has more cells than the others. Put quotes around each value that has a comma.",
      );
      return { line, question: question + defect, key: "", options, solution: "", type: "" };
    }
    const picture = hasPicture ? annotations.addMissingPicture("the sheet only links to it") : "";
    return {
      line,
      question: `${getCell(columns.contextColumn)}\n${question}${picture}${extractAnnotationTokens(key)}`,
      key,
      options,
      solution: getCell(columns.solutionColumn),
      type: getCell(columns.typeColumn),
    };
  });
}

export function readOptionSheet(
  rows: unknown[][],
  columns: SheetColumns,
  annotations: Annotations,
  isJson: boolean,
): ParsedProblems {
  const leftOut: string[] = [];
  const questionRows = readQuestionRows(rows, columns, annotations, leftOut);
  const convention = inferKeyConvention(questionRows, columns, isJson);
  const { questionColumn, keyColumn, solutionColumn, pictureColumn, contextColumn, typeColumn } = columns;
  const readColumns = [questionColumn, keyColumn, solutionColumn, pictureColumn, contextColumn, typeColumn];
  const headings = rows[columns.headerIndex] ?? [];
  // Beside known options, only a second column of wording could be part of the question.
  const holdsWording = (heading: unknown, column: number) =>
    isQuestionHeading(heading) && /\D{4}|[+=^]/.test(String(rows[columns.headerIndex + 1]?.[column] ?? ""));
  const relevantHeadings = headings.map((heading, column) =>
    columns.optionColumns.length === 0 || holdsWording(heading, column) ? heading : "",
  );
  leftOut.push(...describeUnreadColumns(relevantHeadings, readColumns));
  const keyWarning = keyColumn < 0 ? 'I found no column of keys. Head it "Correct answer".' : undefined;
  return {
    problems: questionRows.map((row, index) => ({
      label: String(index + 1),
      line: row.line,
      question: row.question,
      ...parseAnswer(row, convention),
      solution: row.solution,
    })),
    leftOut,
    warnings: [keyWarning, columns.warning, convention.warning].filter((warning) => warning !== undefined),
  };
}
