// Splits worksheet text into lines, and parses the list marker (number, letter or bullet) of each.

import { stripVTControlCharacters } from "node:util";
import { UserError } from "../../../shared/user-error.ts";
import { extractAnnotationTokens, stripAnnotations } from "../annotations.ts";
import { stripBoilerplate } from "./boilerplate.ts";
import { splitInlineItems } from "./inline-items.ts";
import type { Marker } from "./markers.ts";
import { hasBareNumbers, parseMarker, parsePartMarker, separatePartLabel, startsWithMarker } from "./markers.ts";
import { normalizeQuizLabels } from "./quiz-labels.ts";

/** A paragraph, as a format's reader produces it. With no `marker`, one is parsed from `text`. */
export interface DocumentLine {
  text: string;
  marker?: Marker;
  level?: number;
  /** A "note" is a hint, an aside or a link, which is left out and does not end the problem around it. */
  role?: "heading" | "table-row" | "key" | "solution" | "note";
  /** The 1-based depth of a heading, if the markup states it. */
  headingDepth?: number;
  /** True if a horizontal rule or the edge of a box precedes this line. */
  followsBreak?: boolean;
  /** The bold or coloured spans of `text`. */
  emphases?: string[];
  /** The marker of the last item of a list that the markup closes before this line. */
  closedMarker?: Marker;
}

export interface SheetLine extends DocumentLine {
  /** The annotation tokens, which are removed from `text`. */
  tokens: string;
  followsBlankLine: boolean;
}

const MAX_NESTED_COUNT = 8;
const MAX_LINE_LENGTH = 10_000;

/** Splits `line` at its line breaks and inline markers. The first piece keeps the declared marker and the tokens. */
function splitLine(line: DocumentLine): (DocumentLine & { tokens: string })[] {
  const sourceLines = stripVTControlCharacters(line.text)
    .normalize("NFC")
    .replace(/[\u200b\ufeff]|(?!\s)\p{Cc}/gu, "")
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, " ")
    .replace(/[\u{1d400}-\u{1d537}\u{1d5a0}-\u{1d7ff}]/gu, (styledLetter) => styledLetter.normalize("NFKC"))
    .split(/\r\n|[\n\r\f\v\u2028]/);
  return sourceLines.flatMap((source, lineIndex) => {
    if (source.length > MAX_LINE_LENGTH)
      throw new UserError(`A line has over ${MAX_LINE_LENGTH} characters. Put each problem on a line of its own.`);
    const isVerbatim = line.role !== undefined && line.role !== "heading";
    const text = isVerbatim ? stripAnnotations(source).trim() : stripBoilerplate(stripAnnotations(source));
    const pieces = isVerbatim ? [text] : splitInlineItems(text, lineIndex === 0 ? line.marker : undefined);
    const isLettered = line.marker?.kind === "letter" || line.marker?.kind === "capital";
    return pieces.map((piece, index) => ({
      ...line,
      text: piece,
      marker: lineIndex + index === 0 ? line.marker : undefined,
      level: lineIndex === 0 && index > 0 && isLettered ? line.marker?.level : line.level,
      followsBreak: (lineIndex + index === 0 && line.followsBreak) || /^\s*(?:-{3,}|={3,}|\*{3,})\s*$/.test(source),
      emphases: line.emphases?.filter((span) => piece.includes(span)),
      hasQuestionLabel: /^\W{0,4}Q(?:uestion)? ?\d{0,3}:/.test(source),
      tokens: index === 0 ? extractAnnotationTokens(source) : "",
    }));
  });
}

export function parseSheetLines(documentLines: DocumentLine[]): SheetLine[] {
  const rawLines = normalizeQuizLabels(documentLines.flatMap(splitLine));
  const allowBareNumbers =
    !rawLines.some(({ marker }) => marker?.kind === "number") && hasBareNumbers(rawLines.map(({ text }) => text));
  const hasTickedBox = rawLines.some(({ text }) => /^[☒☑]/.test(text));
  const lines: SheetLine[] = [];
  let previousLetter = "";
  let followsBlankLine = false;
  let followsBreak = false;
  let closedMarker: Marker | undefined;
  for (const rawLine of rawLines) {
    let { text, marker, tokens } = rawLine;
    closedMarker = rawLine.closedMarker ?? closedMarker;
    followsBreak ||= rawLine.followsBreak ?? false;
    const isVerbatim = rawLine.role !== undefined && rawLine.role !== "heading";
    const takeMarker = (parsed: [Marker | undefined, string] | undefined) => {
      text = parsed
        ? text
            .slice(parsed[1].length)
            .replace(/^\s*[.:] (?=\p{L})/u, "")
            .trim()
        : text.trim();
      return (
        parsed?.[0] && {
          ...parsed[0],
          level: rawLine.role === "heading" && parsed[0].kind === "number" ? -1 : (parsed[0].level ?? rawLine.level),
        }
      );
    };
    if (marker?.kind === "bullet" && (startsWithMarker(text) || !(text || tokens))) marker = undefined;
    if (hasTickedBox) text = text.replace(/^[☐□] ?/, "[ ] ").replace(/^[☒☑] ?/, "[x] ");
    if (!isVerbatim && !marker) text = separatePartLabel(text);
    if (!isVerbatim) marker ??= takeMarker(parseMarker(text, previousLetter, allowBareNumbers));
    if (!isVerbatim && marker?.kind !== "capital" && marker?.kind !== "letter" && /^\[[ xX]\] /.test(text))
      marker = { kind: "choice", label: "" };
    if (!text && !marker && !tokens) {
      followsBlankLine = true;
      continue;
    }
    // "2 (a) (i) Solve" has three markers, which become three lines.
    do {
      if (marker?.kind === "letter" || marker?.kind === "capital") previousLetter = marker.label;
      const nestedMarker =
        marker && marker.kind !== "choice" ? takeMarker(parsePartMarker(text, previousLetter)) : undefined;
      lines.push({
        text: nestedMarker ? "" : text.replace(/\s+/g, " "),
        marker,
        tokens,
        role: rawLine.role,
        headingDepth: rawLine.headingDepth,
        emphases: rawLine.emphases,
        followsBlankLine,
        followsBreak,
        closedMarker,
      });
      [closedMarker, followsBreak] = [undefined, false];
      [marker, tokens, followsBlankLine] = [
        nestedMarker && { ...nestedMarker, level: Math.max(0, marker?.level ?? 0) },
        "",
        false,
      ];
    } while (marker);
  }
  return nestInterruptingLists(joinWrappedNumbers(removeRepeatedNumbers(lines)));
}

/** Removes the repeated number of "3b" after "3" or "3a", so that the part keeps its problem's stem. */
function removeRepeatedNumbers(lines: SheetLine[]): SheetLine[] {
  let [previousNumber, previousLetter] = ["", ""];
  return lines.filter(({ marker, text, tokens, role }, index) => {
    if (marker?.kind === "letter") previousLetter = marker.label;
    if (role === "heading" && !marker) previousNumber = "";
    if (marker?.kind !== "number") return true;
    const part = lines[index + 1]?.marker;
    const isRepeat =
      marker.label === previousNumber && !text && !tokens && part?.kind === "letter" && part.label > previousLetter;
    if (!isRepeat) [previousNumber, previousLetter] = [marker.label, ""];
    return !isRepeat;
  });
}

/** Nests a list such as "(1) (2) (3)" that lies between problems 4 and 5 of another list, or that repeats such a list. */
function nestInterruptingLists(lines: SheetLine[]): SheetLine[] {
  const markers = lines.flatMap(({ marker }) => (marker?.kind === "number" && !marker.level ? marker : []));
  const nestedListIds = new Set<string | undefined>();
  let outer: Marker | undefined;
  for (const [index, marker] of markers.entries()) {
    if (marker.level) continue;
    const startsOtherList = outer !== undefined && marker.label === "1" && marker.listId !== outer.listId;
    const rest = startsOtherList ? markers.slice(index, index + MAX_NESTED_COUNT + 1) : [];
    const inner = rest.slice(
      0,
      [...rest, undefined].findIndex((item) => item?.listId !== marker.listId || item === undefined),
    );
    const next = rest[inner.length];
    const isResumed = next?.listId === outer?.listId && Number(next?.label) === Number(outer?.label) + 1;
    if (inner.length > 1 && inner.length <= MAX_NESTED_COUNT && (isResumed || nestedListIds.has(marker.listId))) {
      nestedListIds.add(marker.listId);
      for (const item of inner) item.level = 1;
    } else outer = marker;
  }
  return lines;
}

/** A line that wraps before a number, as in "Tom buys / 4. How many...", interrupts the sequence and is not an item. */
function joinWrappedNumbers(lines: SheetLine[]): SheetLine[] {
  const items = lines.flatMap((line, index) =>
    line.marker?.kind === "number" && line.marker.level === undefined
      ? { line, index, number: Number(line.marker.label) }
      : [],
  );
  for (const [itemIndex, { line, index, number }] of items.entries()) {
    const [previous = Number.NaN, next] = [items[itemIndex - 1]?.number, items[itemIndex + 1]?.number];
    const isWrapped = !line.followsBlankLine && /[\p{Ll}=,+−-]$/u.test(lines[index - 1]?.text ?? "");
    if (isWrapped && next === previous + 1 && number !== previous && number !== next)
      lines[index] = { ...line, marker: undefined, text: `${number}. ${line.text}` };
  }
  return lines;
}
