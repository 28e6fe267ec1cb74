// A table whose header names its columns of labels, questions, options and answers.
import { isQuestion } from "../outline/classify-line.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { ANSWER_WORDS, PROBLEM_WORDS, SOLUTION_WORDS } from "../outline/vocabulary.ts";

export const LABEL_CELL = /^(?:Q ?)?\(?(?:\d{1,3}(?: ?\(?[a-h])?|[a-h])[.)]?$/i;

type ColumnKind = "label" | "question" | "option" | "key" | "solution" | "ignored" | "data";

const QUESTION_HEADER = new RegExp(`^${PROBLEM_WORDS}s?$`, "iu");
const LABEL_HEADER = new RegExp(
  `^(?:|#|№|n[or°]\\.?|q\\.?|item|题号|(?:q|${PROBLEM_WORDS})\\.? ?(?:#|no\\.?|number)?)$`,
  "iu",
);
const KEY_HEADER = new RegExp(
  `^(?:(?:correct |final |your )?${ANSWER_WORDS}s?(?: space)?|key|correct(?: option)?)$`,
  "iu",
);
const SOLUTION_HEADER = new RegExp(`^(?:${SOLUTION_WORDS}s?|work|method|steps|notes?)$`, "iu");
const IGNORED_HEADER = /^(?:(?:max(?:imum)? )?(?:marks?|points?)|pts|score|difficulty|level|topic|skill|type|hint)$/i;

function classifyColumn(header: string, cells: string[]): ColumnKind {
  const hasLabels =
    cells.some((text) => LABEL_CELL.test(text)) &&
    cells.every((text) => LABEL_CELL.test(text) || /^(?:total.*)?$/i.test(text));
  if (hasLabels && LABEL_HEADER.test(header)) return "label";
  if (QUESTION_HEADER.test(header)) return "question";
  if (KEY_HEADER.test(header)) return "key";
  if (SOLUTION_HEADER.test(header)) return "solution";
  if (/^(?:[Oo]ption )?[A-E]$/.test(header)) return "option";
  return IGNORED_HEADER.test(header) ? "ignored" : "data";
}

interface Column {
  index: number;
  header: string;
  kind: ColumnKind;
}

/** Converts the cells of `row` that are under `columns` to one problem, or to one entry of an answer section. */
function convertRow(row: string[], columns: Column[], defaultLabel: string): DocumentLine[] {
  const getCell = ({ index }: Column) => (row[index] ?? "").replace(/^[_.\s]+$/, "");
  const listColumns = (kind: ColumnKind) => columns.filter((column) => column.kind === kind);
  const [label = defaultLabel] = listColumns("label").map(getCell);
  const [question] = listColumns("question").map(getCell);
  const dataColumns = listColumns("data");
  const dataTexts = dataColumns.map((column) =>
    dataColumns.length > 1 ? `${column.header}: ${getCell(column) || "___"}` : getCell(column),
  );
  const [key = "", solution = ""] = [...listColumns("key"), ...listColumns("solution")].map(getCell);
  const text = question ?? dataTexts.join(", ");
  if (!LABEL_CELL.test(label) || !(text || key)) return [];
  const options = text ? listColumns("option").filter(getCell) : [];
  return [
    { text: `${label.replace(/^Q ?|[().\s]/gi, "")}) ${text}` },
    ...options.map((column): DocumentLine => ({ text: getCell(column), marker: { kind: "choice", label: "" } })),
    { text: key, role: listColumns("key").length > 0 ? "key" : "solution" },
    { text: solution, role: "solution" },
  ];
}

const transposeRows = (rows: string[][]) => (rows[0] ?? []).map((_, column) => rows.map((row) => row[column] ?? ""));

/** Converts `rows`, of which the first is a header, to lines. Returns undefined if they are another kind of table. */
export function convertQuestionTable(rows: string[][]): DocumentLine[] | undefined {
  const [header = [], ...body] = rows;
  const isHorizontal =
    header.length > 2 && header[0] !== "" && classifyColumn(header[0] ?? "", header.slice(1)) === "label";
  if (isHorizontal && !LABEL_HEADER.test(body[0]?.[0] ?? "")) {
    const lines = convertQuestionTable(transposeRows(rows));
    if (lines) return lines;
  }
  const columns = header.map((text, index) => ({
    index,
    header: text,
    kind: classifyColumn(
      text,
      body.map((row) => row[index] ?? ""),
    ),
  }));
  const hasKind = (kind: ColumnKind) => columns.some((column) => column.kind === kind);
  const hasTasks =
    body.filter((row) => row.some((text) => isQuestion(text) && !/^\d+\/\d+$/.test(text))).length > body.length / 2;
  const isScoreTable = columns.some(({ kind, header }) => kind === "label" && QUESTION_HEADER.test(header));
  const isLabelled =
    hasKind("label") &&
    header.some(Boolean) &&
    !header.some((text) => /^\(?\d+[.)]?$/.test(text)) &&
    (hasKind("key") || hasKind("solution") || hasTasks);
  if (!hasKind("question") && !isLabelled) return isScoreTable && hasKind("ignored") ? [] : undefined;
  // A wide table repeats its columns side by side.
  const firstKind = hasKind("label") ? "label" : "question";
  const groups: Column[][] = [[]];
  for (const column of columns) {
    if (column.kind === firstKind && groups.at(-1)?.some(({ kind }) => kind === firstKind)) groups.push([]);
    groups.at(-1)?.push(column);
  }
  return groups.flatMap((group, groupIndex) =>
    body.flatMap((row, rowIndex) => convertRow(row, group, String(groupIndex * body.length + rowIndex + 1))),
  );
}
