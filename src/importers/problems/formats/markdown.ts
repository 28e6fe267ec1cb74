// Markdown. Lines are read one by one, because the written numbers and loose indentation matter more than the
// CommonMark block structure.

import type { ParsedProblems, ReaderInput } from "../imported-problem.ts";
import type { HtmlContext } from "../markup/html.ts";
import { normalizeBlocks } from "../markup/markdown-blocks.ts";
import { expandContainers, type SourceLine } from "../markup/markdown-containers.ts";
import { convertInline, listBoldSpans } from "../markup/markdown-inline.ts";
import { convertTable } from "../markup/table-lines.ts";
import { FIELD_LABEL } from "../outline/boilerplate.ts";
import { isQuestion } from "../outline/classify-line.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { startsWithMarker } from "../outline/markers.ts";
import { splitDocument } from "../outline/split-document.ts";

const ANSWER_HEADING = /^#+\s*(?:answer|options|choices)s?:?\s*$/i;
const TABLE_ROW = /^\s*\|.*\|\s*$/;
const TABLE_DELIMITER = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
/** Matches a line that has only links, as a navigation bar does. */
const LINK_LINE = /^[^\p{L}\d![]{0,8}(?:\[[^\][?=$]{1,80}\]\([^()]{1,300}\)[^\p{L}\d![]{0,8})+$/u;

/** Converts a line of an "Answer" section: a numbered line is an option, and a bullet is the key with its tolerance. */
function convertAnswerLine(source: string, context: HtmlContext): DocumentLine {
  if (/^\s*(?:[-*+]|\d+\.) \[[ xX]\]/.test(source)) return convertLine({ source }, context);
  const option = /^\s*(?:\d+|[a-h])[.)]\s+(.*)/i.exec(source)?.[1];
  if (option)
    return {
      text: convertInline(option.replace(/\s+"(?!correct")[^"]*"/i, ""), context),
      marker: { kind: "choice", label: "" },
    };
  const key = /^\s*[-*+]\s+([^"#]*)/.exec(source)?.[1]?.replace(/\s*\{([\d.]+)\}/, " +- $1");
  return { text: convertInline(key ?? source, context), role: source.trim() ? (key ? "key" : "solution") : undefined };
}

/** The options of such a document follow its "Answer" heading, so a numbered list before that is part of the question. */
const convertBodyLine = (source: string, context: HtmlContext): DocumentLine =>
  /^\s*(?:\d+\.|[-*+]) /.test(source)
    ? { text: convertInline(source, context), role: "table-row" }
    : convertLine({ source }, context);

/** Converts a document in which each question has a heading, and its options or key follow an "Answer" heading. */
function convertSections(lines: SourceLine[], context: HtmlContext): DocumentLine[] {
  const sourceLines = lines.map(({ source }) => source);
  const getDepth = (line = "") => /^#+(?=\s)/.exec(line)?.[0].length ?? 0;
  const answerIndex = sourceLines.findIndex((line) => ANSWER_HEADING.test(line));
  const questionDepth = getDepth(
    sourceLines.slice(0, answerIndex).findLast((line) => getDepth(line) > 0 && !/^#+\s*question\s*$/i.test(line)),
  );
  let [questionCount, isInAnswer, isInSolution] = [0, false, false];
  return lines.map(({ source, role }, index): DocumentLine => {
    if (role) return convertLine({ source, role }, context);
    const depth = getDepth(source);
    if (depth === 0 && isInSolution) return convertLine({ source, role: "solution" }, context);
    if (depth === 0) return isInAnswer ? convertAnswerLine(source, context) : convertBodyLine(source, context);
    isInAnswer = ANSWER_HEADING.test(source);
    isInSolution = /^#+\s*(?:solution|explanation)/i.test(source);
    if (isInAnswer || isInSolution || depth > questionDepth) return { text: "" };
    const text = convertInline(source.slice(depth), context);
    if (depth < questionDepth) return { text, role: "heading" };
    if (/^\d+$/.test(text)) return { text: "", marker: { kind: "number", label: String(++questionCount), level: -1 } };
    const hasBody = getDepth(sourceLines.slice(index + 1).find((line) => line.trim())) === 0;
    return {
      text: hasBody && !isQuestion(text) ? "" : text,
      marker: { kind: "number", label: String(++questionCount), level: -1 },
    };
  });
}

function convertLine({ source, role }: SourceLine, context: HtmlContext): DocumentLine {
  if (role) return { text: convertInline(source.replace(/^ *#+ /, ""), context), role };
  if (LINK_LINE.test(source) || /^[-* ]{0,6}<?https?:\S+ *$/.test(source))
    return { text: convertInline(source, context), role: "note" };
  const [, hashes, heading = ""] = /^ {0,3}(#{1,6})\s(.*)/.exec(source) ?? [];
  if (hashes) {
    const text = convertInline(heading.trim().replace(/ #{1,6}$/, ""), context);
    return { text, role: "heading", headingDepth: hashes.length };
  }
  if (/^ {0,3}(?:<hr\b[^<>]*>|([-*])(?: ?\1){2,}) *$/.test(source)) return { text: "", followsBreak: true };
  if (/^\s*[-*]\s*$/.test(source)) return { text: "" };
  const [, indent = "", bullet, content = ""] = /^(\s*)([-*+]\s+(?![-*\s]*$))?(.*)/s.exec(source) ?? [];
  // text2qti marks the correct option as "*b)", and gives a numeric key as "= 5 +- 1".
  const key = /^=\s+([-\d[][-+\d\s.,_e%\]]*)$/.exec(content)?.[1];
  if (key && !indent) return { text: key.replace(/^\[(.+), ?(.+)\]$/, "$1..$2"), role: "key" };
  const text = convertInline(
    content
      .replace(/^\*([a-h][.)] .*)/i, "$1 ✓")
      .replace(/^\[\*\]|^\(X\)/, "[x]")
      .replace(/^\( \)/, "[ ]")
      .replace(/`correct`\s*$/i, "✓"),
    context,
  );
  const depth = Math.floor(indent.replaceAll("\t", "    ").length / 2);
  if (/^\[[ xX]\]/.test(text)) return { text, marker: { kind: "choice", label: "" } };
  if (bullet && !startsWithMarker(text) && !FIELD_LABEL.test(text))
    return { text, marker: { kind: "bullet", label: "", level: depth } };
  const isBoldNumber = /^\*\*(?:Q ?)?\d+[.):]/.test(content);
  return { text, level: /^\d/.test(text) ? (isBoldNumber ? -1 : Math.min(depth, 1)) : undefined };
}

/** Splits a row at its pipes, except those that are escaped or in a formula. */
function splitCells(row: string): string[] {
  const masked = row
    .trim()
    .replace(/\$(?=\S)(?:(?! \| )[^$\n]){1,200}(?<=[^\s|]|\S\|)\$(?!\d)/g, (formula) =>
      formula.replace(/\\?\|/g, "\ue104"),
    );
  const cells = masked.replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
  return cells.map((cell) => cell.replaceAll("\ue104", "|"));
}

function convertBlocks(sourceLines: SourceLine[], context: HtmlContext): DocumentLine[] {
  const groups: DocumentLine[][] = [];
  let tableRows: DocumentLine[][][] = [];
  for (const [index, line] of [...sourceLines, { source: "" }].entries()) {
    const { source, role } = line;
    const isInTable = tableRows.length > 0 || TABLE_DELIMITER.test(sourceLines[index + 1]?.source ?? "");
    if (!role && (isInTable ? source.includes("|") : TABLE_ROW.test(source) && source.split("|").length > 3)) {
      if (!TABLE_DELIMITER.test(source))
        tableRows.push(splitCells(source).map((cell) => [{ text: convertInline(cell, context) }]));
      continue;
    }
    groups.push(convertTable(tableRows), [{ ...convertLine(line, context), emphases: listBoldSpans(source, context) }]);
    tableRows = [];
  }
  return groups.flat();
}

/** Numbers a list whose items are all written "1.", as a Markdown renderer does. */
function renumberItems(lines: SourceLine[]): SourceLine[] {
  /** The length of the current run of "1." items, keyed by indentation. */
  const countsByIndent = new Map<number, number>();
  return lines.map((line) => {
    const [, indent = "", number] = /^( *)(?:(\d{1,3})\.(?:\s|$))?/.exec(line.source) ?? [];
    if (!line.source.trim() || line.role || (!number && (indent || /^\(?[a-h][.)]|^[-$!|]/i.test(line.source))))
      return line;
    for (const length of countsByIndent.keys())
      if (length > indent.length || (length === indent.length && number !== "1")) countsByIndent.delete(length);
    if (number !== "1") return line;
    const count = (countsByIndent.get(indent.length) ?? 0) + 1;
    countsByIndent.set(indent.length, count);
    return { source: line.source.replace("1", String(count)) };
  });
}

/** True if each question has its own "Answer" heading. */
function hasAnswerSections(lines: SourceLine[]): boolean {
  const sources = lines.map(({ source, role }) => (role ? "" : source));
  const answerHeadings = sources.filter((line) => ANSWER_HEADING.test(line));
  // "Answers" after a numbered list holds that list's keys, not one question's options.
  const hasKeyLists =
    answerHeadings.every((line) => /answers/i.test(line)) &&
    sources.slice(0, sources.indexOf(answerHeadings[0] ?? "")).some((line) => /^\**(?:Q ?)?1[.)]/.test(line));
  return answerHeadings.length > 1 && !hasKeyLists;
}

export function readMarkdown({ text, annotations }: ReaderInput): ParsedProblems {
  const context = { annotations };
  const lines = renumberItems(expandContainers(normalizeBlocks(text, context)));
  return splitDocument((hasAnswerSections(lines) ? convertSections : convertBlocks)(lines, context));
}
