// PDF. A PDF holds positioned glyphs and no structure, so its maths and reading order are rebuilt from geometry.
import { getDocumentProxy } from "unpdf";
import type { PDFDocumentProxy } from "unpdf/pdfjs";
import { formatCount } from "../../../shared/text.ts";
import { UserError } from "../../../shared/user-error.ts";
import { type Annotations, describeMissingPicture } from "../annotations.ts";
import type { ImportedProblem, ParsedProblems, ReaderInput } from "../imported-problem.ts";
import { countWords } from "../outline/classify-line.ts";
import { startsMidSentence } from "../outline/continuation.ts";
import type { DocumentLine } from "../outline/lines.ts";
import { startsWithMarker } from "../outline/markers.ts";
import { splitDocument } from "../outline/split-document.ts";
import { extendBoldLabels } from "../pdf/bold-text.ts";
import { labelColoredAnswers } from "../pdf/colored-answers.ts";
import { orderRows } from "../pdf/columns.ts";
import { extractFigures, findAnswerBoxes } from "../pdf/figures.ts";
import type { Box, TextSpan } from "../pdf/geometry.ts";
import { getHeight } from "../pdf/geometry.ts";
import { inferNesting } from "../pdf/indentation.ts";
import { emphasizeMarkedOptions } from "../pdf/marked-options.ts";
import type { PageContent } from "../pdf/page-content.ts";
import { readMarkupBoxes, readPageContent } from "../pdf/page-content.ts";
import { findHeadingTexts, removeFootnotes, removePageFurniture } from "../pdf/page-layout.ts";
import { convertQuestionTables, type QuestionTable } from "../pdf/question-tables.ts";
import type { TextRow } from "../pdf/rows.ts";
import { groupRows, joinSpans } from "../pdf/rows.ts";
import { insertBlanks, mergeTableRows } from "../pdf/ruled-content.ts";
import { mergeStackedMath } from "../pdf/stacked-math.ts";
import { createScanResult, MAX_SCAN_PAGE_COUNT } from "../scan.ts";

const MAX_PAGE_COUNT = 60;
/** Matches a dotted line with at most a currency sign and a unit. */
const DOTTED_ANSWER_LINE = /^[£$€]? ?(?:[.…] ?){6,}[^\s.…]{0,8}$/;
const LOST_MATH_WARNING = "Some of its maths may be misread. Compare it with the PDF.";

async function openPdf(name: string, bytes: Uint8Array): Promise<PDFDocumentProxy> {
  try {
    // Only the extra properties include a font's name.
    return await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, fontExtraProperties: true });
  } catch (cause) {
    const isLocked = cause instanceof Error && cause.name === "PasswordException";
    throw new UserError(
      `${name} is ${isLocked ? "a password-protected" : "a damaged"} PDF. Save it again, with no password.`,
      { cause },
    );
  }
}

/** Returns a span for each figure of the page, whose text is its annotation token. */
async function embedFigures(
  pdf: PDFDocumentProxy,
  pageNumber: number,
  page: PageContent,
  figures: Box[],
  annotations: Annotations,
): Promise<TextSpan[]> {
  if (figures.length === 0) return [];
  const { renderFigures } = await import("../pdf/render.ts");
  const pictures = await renderFigures(pdf, pageNumber, page.width, figures).catch(() => undefined);
  const rows = groupRows(page.spans);
  return figures.map((box, index) => {
    const adjacentRows = rows.filter(({ baseline }) => baseline > box.top && baseline < box.bottom + 6);
    const numberedRows = adjacentRows.filter(
      ({ spans }) => /^\d{1,3}[.)]/.test(joinSpans(spans)) && (spans[0]?.left ?? 0) < box.left,
    );
    // A figure that shares no row with earlier text belongs to the problem beside it, even if that starts lower.
    const anchorRow = numberedRows[0] === adjacentRows[0] ? numberedRows[0] : undefined;
    const warning =
      numberedRows.length > 1
        ? annotations.addWarning("Its picture stands beside several problems. Check that it is the right one.")
        : "";
    const picture = pictures?.[index];
    const text = picture
      ? annotations.addPicture(picture)
      : annotations.addMissingPicture("its page could not be drawn");
    return {
      text: text + warning,
      left: box.left,
      right: box.left,
      baseline: anchorRow?.baseline ?? Math.min(box.top + 24, (box.top + box.bottom) / 2 + 3),
      fontSize: 10,
    };
  });
}

/** True for an exam paper's "(2)" or "[2]" at the right margin, which is not a list marker. */
const isMarkAllocation = ({ text, left }: TextSpan, pageWidth: number) =>
  left > 0.8 * pageWidth && /^\s*[([]\d\d?[)\]]$/.test(text);

/** Flags what signals maths that was not rebuilt: a missing operand, a gap in a sentence, a sum, a loose accent, or LibreOffice's error mark ¿. */
function flagLostMath(text: string, annotations: Annotations): string {
  const hasLostMath =
    /[+×÷=]\s+[+×÷=]|\p{Ll}{2}\t[,.\p{Ll}]|\p{Ll}{2} [,.](?: |$)|√(?![\d(a-z])|\( ?\)|[∑∏˙¯ˆ]|\u0338|\(\^|¿(?! ?\p{L})/u.test(
      text,
    ) || /^\d+(?:\s+\d+)?$/.test(text);
  return hasLostMath ? text + annotations.addWarning(LOST_MATH_WARNING) : text;
}

/** Flags a bracket or brace with no partner, which a misplaced glyph or a piecewise function leaves. */
function flagUnpairedBrackets(problem: ImportedProblem): ImportedProblem {
  const countMatches = (pattern: RegExp) => problem.question.match(pattern)?.length ?? 0;
  const closesFirst = /^[^([\]]*\)/.test(problem.question);
  if (!closesFirst && countMatches(/[([{]/g) === countMatches(/[)\]}]/g)) return problem;
  return { ...problem, warnings: [...(problem.warnings ?? []), LOST_MATH_WARNING] };
}

/** Flags a problem that names a numbered figure and has no picture. LaTeX moves such a figure to wherever it fits. */
function flagFloatedFigure(problem: ImportedProblem, annotations: Annotations): ImportedProblem {
  const hasPicture = annotations.list(problem.question).some((annotation) => "picture" in annotation);
  if (hasPicture || !/\b(?:Fig(?:ure|ura|\.)|Abbildung) \d/.test(problem.question)) return problem;
  return { ...problem, defect: describeMissingPicture("it is elsewhere in the file") };
}

/** Splits a row of a grid of unnumbered calculations, such as "3 + 4 =" and "5 + 6 =", into paragraphs. */
function splitCalculations(line: string): string[] {
  const cells = line.split(/(?<==(?: ?(?:___|□))?)\s+(?![_□\s])/);
  const isGrid =
    cells.length > 1 &&
    cells.every((cell) => countWords(cell) === 0 && /[-−+×÷·].*=(?: ?(?:___|□))?$/.test(cell.slice(-200)));
  return isGrid && !startsWithMarker(line) ? cells.flatMap((cell) => [cell, ""]) : [line];
}

/** Joins each line that starts in mid-sentence to the line before it, so that a paragraph is classified whole. */
function joinWrappedLines(lines: DocumentLine[]): DocumentLine[] {
  const paragraphs: DocumentLine[] = [];
  for (const line of lines) {
    const [previous, { text }] = [paragraphs.at(-1), line];
    if (
      previous &&
      !(previous.role ?? line.role) &&
      startsMidSentence(text) &&
      !startsWithMarker(text) &&
      /^.{30,1000}[^.?:]$/.test(previous.text)
    )
      previous.text = `${previous.text} ${text}`.replace(/(?<=\p{Ll}{2})- (?=\p{Ll}{2})/u, "");
    else paragraphs.push({ ...line });
  }
  return paragraphs;
}

export async function readPdf({ name, bytes, annotations }: ReaderInput): Promise<ParsedProblems> {
  const pdf = await openPdf(name, bytes);
  try {
    if (pdf.numPages > MAX_PAGE_COUNT)
      throw new UserError(`${name} has ${pdf.numPages} pages, and the limit is ${MAX_PAGE_COUNT}. Send it in parts.`);
    const pages: (PageContent & { hasText: boolean; rows: TextRow[] })[] = [];
    const scannedPageNumbers: number[] = [];
    const tables: QuestionTable[] = [];
    for (let pageNumber = 1; pageNumber <= pdf.numPages; pageNumber++) {
      const pdfPage = await pdf.getPage(pageNumber);
      const content = await readPageContent(pdfPage);
      const textLength = content.spans.reduce((sum, { text }) => sum + text.length, 0);
      const hasPageImage = content.graphics.some(
        (graphic) => graphic.kind === "image" && getHeight(graphic) > 0.6 * content.height,
      );
      if (hasPageImage || (textLength === 0 && content.graphics.length > 0)) scannedPageNumbers.push(pageNumber);
      const page = {
        ...content,
        ...mergeStackedMath({ ...content, spans: [...content.spans, ...findAnswerBoxes(content)] }),
      };
      const { figures, spans } = hasPageImage && textLength < 40 ? { figures: [], spans: [] } : extractFigures(page);
      const figureSpans = await embedFigures(pdf, pageNumber, { ...page, spans }, figures, annotations);
      const rows = emphasizeMarkedOptions(
        groupRows([...spans.filter((span) => !isMarkAllocation(span, page.width)), ...figureSpans]),
        page.graphics,
        await readMarkupBoxes(pdfPage),
      );
      pages.push({
        ...page,
        hasText: spans.length > 0,
        rows: labelColoredAnswers(
          insertBlanks(
            mergeTableRows(convertQuestionTables(rows, page.graphics, tables, annotations), page.graphics),
            page.graphics,
            page.width,
          ),
          annotations,
        ),
      });
    }
    if (!pages.some(({ hasText }) => hasText)) return await readScan(pdf, name);
    const lines = removePageFurniture(pages).flatMap((rows, index) => [
      ...orderRows(extendBoldLabels(removeFootnotes(rows)), pages[index]?.width ?? 0)
        .filter(({ text }) => !DOTTED_ANSWER_LINE.test(text))
        .flatMap((line) => splitCalculations(line.text).map((text) => ({ ...line, text }))),
      { text: "" },
    ]);
    const allRows = pages.flatMap(({ rows }) => rows);
    const [headingTexts, nestings] = [
      findHeadingTexts(allRows),
      inferNesting(
        lines.map(({ text }) => text),
        allRows,
      ),
    ];
    const tableTexts = new Set(allRows.filter(({ isTableRow }) => isTableRow).map(({ spans }) => joinSpans(spans)));
    const result = splitDocument(
      joinWrappedLines(
        lines.map((line, index) => ({
          ...line,
          ...nestings[index],
          ...(tableTexts.has(line.text) && { role: "table-row" as const }),
        })),
      ).map(({ text, ...nesting }) =>
        headingTexts.has(text)
          ? { text: text.replace(/^[\d.]+\s+/, ""), role: "heading" }
          : { text: flagLostMath(text, annotations).replace(/^[◯☐]/, "$& [ ]").replace("◯", "○"), ...nesting },
      ),
    );
    result.problems = result.problems
      .map(flagUnpairedBrackets)
      .map((problem) => flagFloatedFigure(problem, annotations));
    result.warnings.push("A PDF does not record its maths or its reading order, so compare the problems with it.");
    const keylessCount = result.problems.filter(({ choices, key }) => choices && !key).length;
    if (keylessCount > 0)
      result.warnings.push(
        `I found no key for ${formatCount(keylessCount, "multiple-choice problem")}. I do not see an option that is circled or ticked by drawing.`,
      );
    if (scannedPageNumbers.length > 0)
      result.warnings.push(
        `These pages look scanned, and only their stored text was read: ${scannedPageNumbers.join(", ")}.`,
      );
    return result;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

async function readScan(pdf: PDFDocumentProxy, name: string): Promise<ParsedProblems> {
  if (pdf.numPages > MAX_SCAN_PAGE_COUNT)
    throw new UserError(
      `${name} is a scan of ${pdf.numPages} pages. A scan needs the vision model, and may have ${MAX_SCAN_PAGE_COUNT} pages.`,
    );
  const { renderPage } = await import("../pdf/render.ts");
  const pages: Uint8Array[] = [];
  for (let pageNumber = 1; pageNumber <= pdf.numPages; pageNumber++) pages.push(await renderPage(pdf, pageNumber));
  return createScanResult(pages);
}
