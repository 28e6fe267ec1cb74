// Sheets that have several groups of columns side by side, such as "Question, Answer, Question, Answer".
import { MAX_HEADER_SEARCH_ROWS } from "../../header.ts";
import type { SheetColumns } from "./sheet-columns.ts";
import {
  isContextHeading,
  isKeyHeading,
  isPictureHeading,
  isQuestionHeading,
  isSolutionHeading,
  normalizeHeading,
  parseOptionNumber,
} from "./sheet-headings.ts";

/** Removes the suffix of "Question 2" or "Answer B". */
const removeGroupSuffix = (cell: unknown) => normalizeHeading(cell).replace(/ ?\d+$| [a-h]$/, "");

/** Lists the columns of each group, or nothing unless `rows` has at least `minCount` question columns, each followed by a key column. */
export function listColumnGroups(rows: unknown[][], minCount: number): SheetColumns[] {
  for (const [headerIndex, cells] of rows.slice(0, MAX_HEADER_SEARCH_ROWS).entries()) {
    const headings = cells.map(removeGroupSuffix);
    const questionColumns = headings.flatMap((heading, column) =>
      // In "Q, Question, Answer", the first column has the numbers.
      isQuestionHeading(heading) && !isQuestionHeading(headings[column + 1]) ? column : [],
    );
    const groups = questionColumns.map((questionColumn, index): SheetColumns => {
      const columns = [...headings.keys()].slice(questionColumn + 1, questionColumns[index + 1]);
      const findColumn = (matches: typeof isKeyHeading) =>
        columns.findLast((column) => matches(headings[column])) ?? -1;
      // With one group, a column belongs to it wherever it stands.
      const findSoleColumn = (matches: typeof isKeyHeading) =>
        questionColumns.length === 1 ? headings.findIndex(matches) : -1;
      const keyColumn = findColumn(isKeyHeading);
      return {
        headerIndex,
        questionColumn,
        keyColumn,
        optionColumns: columns.filter((column) => column !== keyColumn && parseOptionNumber(cells[column])),
        solutionColumn: findColumn(isSolutionHeading),
        pictureColumn: findSoleColumn(isPictureHeading),
        contextColumn: findSoleColumn(isContextHeading),
        typeColumn: -1,
        hasOnlyDistractors: false,
        isTemplate: false,
        hasIndexKeys: false,
      };
    });
    if (groups.length >= minCount && groups.every(({ keyColumn }) => keyColumn >= 0)) return groups;
  }
  return [];
}
