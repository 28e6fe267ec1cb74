// Removes from a LaTeX document's lines what is not problem text: printed titles, cover lists and repeated headers.
import { stripAnnotations } from "../annotations.ts";
import { describeOmission } from "../imported-problem.ts";
import { hasMath } from "../outline/classify-line.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { startsWithMarker } from "../outline/markers.ts";
import { NOTE_TITLE, PROBLEM_TITLE } from "./latex-names.ts";

export interface LatexLine extends DocumentLine {
  /** True if a command or environment that is only for problems starts this line. */
  isDeclared?: boolean;
  startsPage?: boolean;
  /** True for an item whose whole text is bold, underlined, boxed or coloured. */
  isEmphasized?: boolean;
  /** 1 for the first line of a box or theorem outside any problem, and -1 for the line after it. */
  boxEdge?: 1 | -1;
}

/** Moves the number that a problem's macro prints, as in "Exercise 3:", from its text to its marker. */
function applyPrintedTitles(lines: LatexLine[]): void {
  let opening: LatexLine | undefined;
  for (const line of lines) {
    if (line.marker) opening = line.marker.level === -1 ? line : undefined;
    const text = line.text.trim();
    if (!opening?.marker || !text) continue;
    const [title = "", ...numbers] = PROBLEM_TITLE.exec(text) ?? [];
    opening.marker.label = numbers.join("") || opening.marker.label;
    if (title) line.text = text.slice(title.length);
    if (line.role === "heading") line.role = undefined;
    opening = undefined;
  }
}

/** Makes a problem of a line that starts with an abbreviated title, such as "Exo 3", or that is only a number. */
function applyTypedTitle(line: LatexLine): void {
  const text = line.text.trim();
  const [title = "", label] = PROBLEM_TITLE.exec(text) ?? [];
  if (!label || line.marker || (line.role ?? "heading") !== "heading" || startsWithMarker(text) || label.includes("."))
    return;
  Object.assign(line, {
    text: text.slice(title.length),
    marker: { kind: "number", label, level: -1 },
    role: undefined,
  });
}

/** Blanks the lines at the top of each later page that repeat those before the first problem. */
function removeRepeatedHeaders(lines: LatexLine[]): void {
  const firstItemIndex = lines.findIndex(({ marker, text }) => marker ?? startsWithMarker(text.trim()));
  const normalizeText = ({ text }: LatexLine) => stripAnnotations(text).trim();
  const headerTexts = new Set(lines.slice(0, Math.max(0, firstItemIndex)).map(normalizeText));
  let isAtPageTop = false;
  for (const line of lines.slice(firstItemIndex)) {
    const text = normalizeText(line);
    const isHeader = !text || (headerTexts.has(text) && (line.role === "table-row" || !/[.:]$/.test(text)));
    isAtPageTop = (isAtPageTop || line.startsPage === true) && !line.marker && isHeader;
    if (isAtPageTop && text) line.text = "";
  }
}

/** Makes headings of the rows of a table that opens the document and has no number or formula for a cell. */
function convertTitleTable(lines: LatexLine[]): void {
  const rows = lines.slice(
    Math.max(
      0,
      lines.findIndex(({ text }) => stripAnnotations(text).trim()),
    ),
  );
  const table = rows.slice(
    0,
    Math.max(
      0,
      rows.findIndex(({ role }) => role !== "table-row"),
    ),
  );
  if (table.some(({ text }) => /(?:^|\|) ?(?:[-\d.,]+ ?(?:\||$)|\\\()/.test(text))) return;
  for (const line of table) line.role = "heading";
}

/** Splits a line that has only formulas that end with "=", as a row of a grid of calculations does. */
function splitCalculations(line: LatexLine): LatexLine[] {
  const cells = line.text.trim().split(/(?<=\\\)(?: ?___)?) +(?=\\\()/);
  const isGrid =
    cells.length > 1 &&
    cells.every(
      (cell) =>
        /^\\\((?:(?!\\\)).)*=(?: ?\\square)?\\\)(?: ?___)?$/.test(cell) && /[-+]|\\(?:times|div|cdot)/.test(cell),
    );
  return isGrid && !(line.marker ?? line.role) ? cells.flatMap((text) => [{ text }, { text: "" }]) : [line];
}

/** Returns `lines` without the boxes that are titled as notes or examples, unless no item is outside those. */
function removeNoteBoxes(lines: LatexLine[], leftOut: string[]): LatexLine[] {
  const boxes: LatexLine[][] = [[]];
  let depth = 0;
  for (const line of lines) {
    depth = Math.max(0, depth + (line.boxEdge ?? 0));
    if (line.boxEdge && depth === Math.max(0, line.boxEdge)) boxes.push([]);
    boxes.at(-1)?.push(line);
  }
  const getTitle = (box: LatexLine[]) => box.map(({ text }) => stripAnnotations(text).trim()).find(Boolean) ?? "";
  const { notes = [], others = [] } = Object.groupBy(boxes, (box) =>
    box[0]?.boxEdge === 1 && NOTE_TITLE.test(getTitle(box)) && !box.some(({ isDeclared }) => isDeclared)
      ? "notes"
      : "others",
  );
  const kept = others.flat();
  if (!kept.some(({ marker, text }) => marker ?? startsWithMarker(text.trim()))) return lines;
  for (const box of notes)
    leftOut.push(describeOmission(box.map(({ text }) => text).join(" "), "a note or worked example"));
  return kept;
}

/** Returns the lines of `source` cleaned. A plain list before the first declared problem holds rules or steps, and goes to `leftOut`. */
export function cleanLatexLines(source: LatexLine[], leftOut: string[]): DocumentLine[] {
  const lines = removeNoteBoxes(source, leftOut);
  const lastLine = lines.findLast(({ text }) => text.trim());
  // A sheet may end with a wish of good luck, in any language.
  if (lastLine && !(lastLine.marker ?? lastLine.role) && /^[\p{L} ]{3,25}!$/u.test(lastLine.text.trim()))
    lastLine.role = "heading";
  applyPrintedTitles(lines);
  for (const line of lines) applyTypedTitle(line);
  removeRepeatedHeaders(lines);
  convertTitleTable(lines);
  const firstProblemIndex = lines.findIndex(({ isDeclared }) => isDeclared);
  const coverItems = lines.slice(0, Math.max(0, firstProblemIndex)).filter(({ marker }) => marker);
  const taskCount = coverItems.filter(({ text }) => hasMath(text) || text.includes("?")).length;
  const notes = new Set(taskCount > coverItems.length / 2 ? [] : coverItems);
  for (const { text } of notes) leftOut.push(describeOmission(text, "a list of rules or advice"));
  return lines.filter((line) => !notes.has(line)).flatMap(splitCalculations);
}
