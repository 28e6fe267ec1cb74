// The upload formats in which a row starts with the question's type: Blackboard's tab-separated text, and the CSV of
// Respondus and of Canvas's converter.
import { isBlank } from "../../header.ts";
import type { Annotations } from "../annotations.ts";
import type { AnswerFields } from "../answer-keys.ts";
import {
  createChoiceAnswer,
  createMatchingProblem,
  createNumericAnswer,
  createOrderingProblem,
  createTextAnswer,
  createTrueFalseAnswer,
  flagMissingKey,
} from "../answer-keys.ts";
import type { ParsedProblems } from "../imported-problem.ts";
import { describeOmission } from "../imported-problem.ts";
import { convertCell } from "./sheet-cells.ts";
import { parseOptionReferences } from "./sheet-keys.ts";

type Problem = AnswerFields & { question: string };

const QUESTION_TYPE = /^(?:MC|MA|MR|TF|ESS|ES|ORD|MAT|FIB|FIB_PLUS|FB|NUM|SR|FIL|OP|JUMBLED_SENTENCE|QUIZ_BOWL)$/i;
const RESPONDUS_OPTION_COUNT = 10;

const listPairs = (cells: string[]) =>
  cells.flatMap((cell, index) => (index % 2 === 0 && cell ? [[cell, cells[index + 1] ?? ""] as const] : []));

function parseBlackboardRow([type = "", question = "", ...cells]: string[]): Problem {
  const [first = "", second] = cells;
  switch (type.toUpperCase()) {
    case "MC":
    case "MA": {
      const options = listPairs(cells).map(([text, verdict]) => ({ text, isCorrect: /^correct$/i.test(verdict) }));
      return { question, ...flagMissingKey(createChoiceAnswer(options)) };
    }
    case "TF":
      return { question, ...(first && createTrueFalseAnswer(/^t/i.test(first))) };
    case "NUM":
      return { question, ...createNumericAnswer(first, Number(second ?? 0)) };
    case "FIB":
      return { question, ...createTextAnswer(cells) };
    case "ORD":
      return createOrderingProblem(question, cells.filter(Boolean));
    case "MAT":
      return createMatchingProblem(
        question,
        listPairs(cells).map(([prompt, match]) => ({ prompt, match })),
      );
    case "ESS":
    case "SR":
      return { question };
    default:
      return { question, defect: `Its question type, ${type}, is not one that I can mark.` };
  }
}

/** The columns are the type, a title, the points, the question, the key and the options. */
function parseRespondusRow([type = "", , , question = "", key = "", ...cells]: string[]): Problem {
  const options = cells.slice(0, RESPONDUS_OPTION_COUNT);
  if (/^TF$/i.test(type)) return { question, ...(key && createTrueFalseAnswer(/^(?:1|a|t|true)$/i.test(key))) };
  if (/^FB$/i.test(type)) return { question, ...createTextAnswer([key, ...options]) };
  if (!/^M[CRA]$/i.test(type)) return { question };
  const indexes = parseOptionReferences({ key, options }, 1) ?? [];
  const choices = options.map((text, index) => ({ text, isCorrect: indexes.includes(index) }));
  return { question, ...flagMissingKey(createChoiceAnswer(choices.filter(({ text }) => text))) };
}

const isRespondusRow = ([, , points = "", question = ""]: unknown[]) =>
  /^[\d.]*$/.test(String(points ?? "")) && /\S\s\S|[?=]/.test(String(question));
const isBlackboardRow = ([type, , ...cells]: unknown[]) =>
  !/^M[CRA]$/i.test(String(type)) || /^(?:in)?correct$/i.test(String(cells[1]).trim());

/** Returns undefined unless the first row, and most others, are in one of these formats. */
export function readTypedRows(allRows: unknown[][], annotations: Annotations): ParsedProblems | undefined {
  const rows = allRows.filter((cells) => !cells.every(isBlank));
  const hasType = (cells: unknown[] = []) => QUESTION_TYPE.test(String(cells[0]).trim());
  const typedRows = rows.filter(hasType);
  if (!hasType(rows[0]) || typedRows.length * 2 <= rows.length) return undefined;
  const isRespondus = typedRows.filter(isRespondusRow).length * 2 > typedRows.length;
  if (!isRespondus && typedRows.filter(isBlackboardRow).length * 2 <= typedRows.length) return undefined;
  const parseRow = isRespondus ? parseRespondusRow : parseBlackboardRow;
  return {
    problems: typedRows.map((cells, index) => ({
      label: String(index + 1),
      ...parseRow(cells.map((cell) => convertCell(cell, annotations))),
    })),
    leftOut: rows
      .filter((cells) => !hasType(cells))
      .map((cells) => describeOmission(cells.join(" "), "it starts with no question type")),
    warnings: [],
  };
}
