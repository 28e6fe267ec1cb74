// Finds the labels of an answer section whose entries have no list markers.
import type { SheetLine } from "./lines.ts";

/** Matches "3 - 15", "3b = 15", "3 → 15", "3 15" or the table row "3 | 15", but not the mixed number "3 1/2". */
const LABELLED_ANSWER = /^(\d{1,3})([a-h])?(?: ?(?:[=→|]|->|[-–—](?= )) ?| (?![+×÷*/]|\d+\/\d))([^|]+)$/;
const CELL_SEPARATOR = " | ";

const isSequence = (numbers: number[]) =>
  new Set(numbers).size > 1 &&
  numbers.every((number, index) => number === 1 || [0, 1].includes(number - (numbers[index - 1] ?? Number.NaN)));

/** Converts each table row of labels, and the row of answers below it, to one line for each column. */
function transposeAnswerRows(lines: SheetLine[]): SheetLine[] {
  const listCells = (line?: SheetLine) => (line?.role === "table-row" ? line.text.split(CELL_SEPARATOR) : []);
  const transposedLines: SheetLine[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as SheetLine;
    const [labels, answers] = [listCells(line), listCells(lines[index + 1])];
    const isLabelRow =
      labels.length > 2 && labels.length === answers.length && labels.every((cell) => /^\d{1,3}[a-h]?$/.test(cell));
    if (isLabelRow) index++;
    transposedLines.push(
      ...(isLabelRow ? labels.map((label, column) => ({ ...line, text: `${label} | ${answers[column]}` })) : [line]),
    );
  }
  return transposedLines;
}

/** Converts the number that starts each of `sourceLines` to a marker, if those numbers count up from 1. */
export function markLabelledAnswers(sourceLines: SheetLine[]): SheetLine[] {
  // "3 - Yes" is a list marker in any section, so only other markers show that the entries are labelled already.
  if (sourceLines.some(({ marker }) => marker?.kind === "number" && !/^[-–—]$/.test(marker.listId ?? "")))
    return sourceLines;
  const lines = transposeAnswerRows(sourceLines);
  const matches = lines.map(({ marker, text }) => (marker ? undefined : LABELLED_ANSWER.exec(text)));
  const labels = lines.flatMap(({ marker }, index) =>
    marker?.kind === "number" ? marker.label : (matches[index]?.[1] ?? []),
  );
  // In the unlabelled answers "1 cm" and "2 kg", the numbers are values.
  const hasOnlyUnits = matches.every((match) => !match || /^\d+ \p{L}{2}[^\d]*$|^\d+ [g-z]$/u.test(match[0]));
  if (hasOnlyUnits || !isSequence(labels.map(Number))) return sourceLines;
  return lines.map((line, index) => {
    const [, number, letter = "", text = ""] = matches[index] ?? [];
    return number ? { ...line, role: undefined, text, marker: { kind: "number", label: number + letter } } : line;
  });
}

/** Returns the `count` answers of a section that has only values, one a line or as a list, or else undefined. */
export function listUnlabelledAnswers(lines: SheetLine[], count: number): string[] | undefined {
  if (lines.some(({ marker, role }) => marker?.label || role)) return undefined;
  const texts = lines.map(({ text }) => text);
  return [texts, ...[/; ?/, /, /].map((separator) => texts.flatMap((text) => text.split(separator)))].find(
    (answers) => answers.length === count,
  );
}
