import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { createEquation } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { areNodesEqual, getChildren } from "../../math/syntax/traversal.ts";
import { isBlank, substituteVariables } from "../../math/syntax/variables.ts";
import { ITEM } from "../equations/missing-number-topic.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader } from "../reader/slots.ts";
import { tokenizeKeywords } from "../reader/tokenize-keywords.ts";
import type { QuestionMatch, QuestionToken, Topic } from "../types.ts";
import { SUBSTITUTION_TOPIC } from "./substitution-topic.ts";

/** Reads a two-row table with one blank as the equation and the known value of the blank's column. */
function readColumn({ slots: { table, equation } }: QuestionMatch): QuestionMatch | undefined {
  if (table?.kind !== "matrix" || table.items.length !== 2 * table.columnCount || !equation) return undefined;
  const rows = [table.items.slice(0, table.columnCount), table.items.slice(table.columnCount)] as const;
  const [[input, ...inputs], [output, ...outputs]] = rows;
  const [subject, formula] = getChildren(equation);
  const columnIndex = outputs.findIndex(isBlank);
  const value = inputs[columnIndex];
  if (input?.kind !== "variable" || !output || !subject || !formula || !value || !areNodesEqual(output, subject))
    return undefined;
  const isConsistent = outputs.every(
    (cell, index) =>
      index === columnIndex ||
      evaluateStatement(
        createEquation(cell, substituteVariables(formula, { [input.name]: inputs[index] as MathNode })),
      ),
  );
  return isConsistent
    ? { slots: { target: formula }, words: {}, modifiers: { givens: { [input.name]: value } } }
    : undefined;
}

const TABLE = /(?:\\[([]\s*)?\\begin\{(tabular|array)\}\{[lcr|]+\}.*?\\end\{\1\}(?:\s*\\[)\]])?/gs;
const TABLE_MARKUP = /\\begin\{\w+\}\{[lcr|]+\}|\\end\{\w+\}|\\hline|(?<!\\)\\[()[\]]|\$/g;

/** Parses a LaTeX table as a matrix. Returns a word that no pattern has if a cell is not a formula. */
function parseTable(text: string): Pick<QuestionToken, "word" | "node">[] {
  const rows = text
    .replace(TABLE_MARKUP, "")
    .split("\\\\")
    .filter((row) => row.trim())
    .map((row) => row.split("&"));
  const items = rows.flat().map((cell) => parseLikeliest(cell));
  const columnCount = rows[0]?.length ?? 0;
  return items.every((item) => item !== undefined)
    ? [{ node: { kind: "matrix", items, columnCount } }]
    : [{ word: text }];
}

/** The one missing output in a table of values. */
export const VALUE_TABLE_TOPIC: Topic = {
  id: "value-table",
  tokenize: (question) => (question.includes("\\begin{") ? tokenizeKeywords(question, TABLE, parseTable) : undefined),
  slotReaders: { table: createSlotReader((node) => node.kind === "matrix") },
  patterns: [
    `(what|which) [${ITEM}] (should replace|replaces|goes in|belongs in) (star|box|question mark) [in table [of values]]|${FIND} missing (value|number) [in table [of values]]`,
  ],
  phrases: [
    "[here is|complete] [[partially completed] table [of values]] [for|of] [graph of|equation|line|curve|function] {equation:equation}",
    "{table:table}",
  ],
  solve(match) {
    const column = readColumn(match);
    return column && SUBSTITUTION_TOPIC.solve(column);
  },
  verify: (match, answer) => SUBSTITUTION_TOPIC.verify(readColumn(match) as QuestionMatch, answer),
};
