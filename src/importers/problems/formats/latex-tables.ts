// Splits LaTeX's tables and alignments into rows and cells.
import { splitAtTopLevel, TexScanner } from "./latex-source.ts";

const ROW_SEPARATOR = /\\\\\*?(?:\[[^\]]{0,40}\])?|\\tabularnewline\b/;

const splitCells = (body: string): string[][] =>
  splitAtTopLevel(body, ROW_SEPARATOR).map((row) => splitAtTopLevel(row, /&/));

/** Returns the text that the specification `columns` puts before each column, as "r@{=}l" does before its second. */
function listColumnJoiners(columns: string): (string | undefined)[] {
  const joiners: (string | undefined)[] = [undefined];
  const scanner = new TexScanner(columns);
  while (!scanner.isAtEnd) {
    const type = scanner.take(/./sy)?.[0] ?? "";
    const [argument = ""] = scanner.takeGroups();
    if (/[a-z]/i.test(type)) joiners.push(undefined);
    else if (type === "@" && /[-+=.:]|\\times|\\div/.test(argument) && !/\\(?:hspace|hskip|extracolsep)/.test(argument))
      joiners[joiners.length - 1] = argument;
  }
  return joiners;
}

/** Returns the source of each cell of a table's `body`. Cells that `columns` joins with a symbol are one cell. */
export function splitTable(columns: string, body: string): string[][] {
  const joiners = listColumnJoiners(columns);
  return splitCells(body).map((row) => {
    const cells: string[] = [];
    for (const [index, cell] of row.entries()) {
      const joiner = index > 0 ? joiners[index] : undefined;
      cells.push(joiner ? `${cells.pop()?.trimEnd()}${joiner}${cell.trimStart()}` : cell);
    }
    return cells;
  });
}

/** Lists the equations of an alignment's `body`, in which every second "&" separates two columns of equations. */
export const splitAlignment = (body: string): string[] =>
  splitCells(body)
    .flatMap((cells) =>
      cells.length > 3 && cells.every((cell, index) => index % 2 === 0 || /^\s*=/.test(cell))
        ? cells.flatMap((cell, index) => (index % 2 ? [] : cell + (cells[index + 1] ?? "")))
        : cells.join(""),
    )
    .filter((row) => row.trim());
