// Reads the positioned text and graphics of one PDF page.
import { getResolvedPDFJS } from "unpdf";
import type { PDFPageProxy } from "unpdf/pdfjs";
import { mergeCompositeSymbols } from "./composite-symbols.ts";
import { type Box, type Matrix, multiplyMatrices, type TextSpan } from "./geometry.ts";
import { type Font, SpanCollector, type TextState } from "./glyphs.ts";

export interface Graphic extends Box {
  /** A "rule" has only horizontal and vertical edges. A "shape" has a slanted or curved one. */
  kind: "image" | "rule" | "shape";
  isFilled?: boolean;
  /** The number of separate lines in the path, which one grid may have many of. */
  subpathCount?: number;
}

export interface PageContent {
  width: number;
  height: number;
  spans: TextSpan[];
  graphics: Graphic[];
}

const MAX_GRAPHIC_COUNT = 5000;
const PATH_OPERAND_COUNTS = [2, 2, 6, 4, 0];

function transformBox(matrix: Matrix, [x0 = 0, y0 = 0, x1 = 0, y1 = 0]: Iterable<number>): Box {
  const corners = [
    [x0, y0],
    [x0, y1],
    [x1, y0],
    [x1, y1],
  ].map(([x = 0, y = 0]) => multiplyMatrices(matrix, [0, 0, 0, 0, x, y]));
  const [xs, ys] = [corners.map((corner) => corner[4]), corners.map((corner) => corner[5])];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** `path` is a flat list of operation codes (0 move, 1 line, 2 and 3 curve, 4 close), each followed by its operands. */
function isRectilinear(path: ArrayLike<number>): boolean {
  let [x, y] = [0, 0];
  for (let index = 0; index < path.length; index += 1 + (PATH_OPERAND_COUNTS[path[index] ?? 4] ?? 0)) {
    const [operation, nextX = 0, nextY = 0] = [path[index], path[index + 1], path[index + 2]];
    if (
      operation === 2 ||
      operation === 3 ||
      (operation === 1 && Math.abs(nextX - x) > 0.5 && Math.abs(nextY - y) > 0.5)
    )
      return false;
    if (operation !== 4) [x, y] = [nextX, nextY];
  }
  return true;
}

function countSubpaths(path: ArrayLike<number>): number {
  let count = 0;
  for (let index = 0; index < path.length; index += 1 + (PATH_OPERAND_COUNTS[path[index] ?? 4] ?? 0))
    if (path[index] === 0) count++;
  return count;
}

/** Matches Hebrew or Arabic words, whose glyphs a page has from left to right. */
const RIGHT_TO_LEFT_RUN = /[\u05d0-\u05ea\u0620-\u064a](?: ?[\u05d0-\u05ea\u0620-\u064a])+/g;

const restoreLetterOrder = (span: TextSpan): TextSpan => ({
  ...span,
  text: span.text.replace(RIGHT_TO_LEFT_RUN, (run) => [...run].reverse().join("")),
});

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const translateMatrix = (matrix: Matrix, x: number, y: number) => multiplyMatrices(matrix, [1, 0, 0, 1, x, y]);

/** Lists the boxes of the highlights and underlines that a PDF editor added to `page`. */
export async function readMarkupBoxes(page: PDFPageProxy): Promise<Box[]> {
  const { transform } = page.getViewport({ scale: 1 });
  return (await page.getAnnotations())
    .filter(({ subtype }) => subtype === "Highlight" || subtype === "Underline")
    .slice(0, MAX_GRAPHIC_COUNT)
    .map(({ rect }) => transformBox(transform as Matrix, rect));
}

export async function readPageContent(page: PDFPageProxy): Promise<PageContent> {
  const { width, height, transform: pageMatrix } = page.getViewport({ scale: 1 });
  const [{ OPS }, { fnArray, argsArray }] = await Promise.all([
    getResolvedPDFJS(),
    page.getOperatorList({ annotationMode: 0 }),
  ]);
  const imageOperations: number[] = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  const stateFields = new Map<number, string>([
    [OPS.setFillRGBColor, "fillColor"],
    [OPS.setCharSpacing, "characterSpacing"],
    [OPS.setWordSpacing, "wordSpacing"],
    [OPS.setTextRise, "rise"],
    [OPS.setLeading, "leading"],
  ]);
  const loadFont = (id: string) => new Promise<Font>((resolve) => page.commonObjs.get(id, resolve));
  const graphics: Graphic[] = [];
  const collector = new SpanCollector();
  let state: TextState & { leading: number } = {
    matrix: pageMatrix as Matrix,
    fillColor: "",
    font: {},
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    rise: 0,
    leading: 0,
  };
  const savedStates: (typeof state)[] = [];
  let [lineMatrix, advance] = [IDENTITY, 0];
  for (const [index, operation] of fnArray.entries()) {
    const args = argsArray[index];
    if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) savedStates.push(state);
    if (operation === OPS.setLeadingMoveText) state = { ...state, leading: -args[1] };
    const transform = operation === OPS.transform ? args : operation === OPS.paintFormXObjectBegin && args[0];
    const field = stateFields.get(operation);
    if (transform) state = { ...state, matrix: multiplyMatrices(state.matrix, transform) };
    else if (field) state = { ...state, [field]: args[0] };
    else if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd) state = savedStates.pop() ?? state;
    else if (operation === OPS.setFont) state = { ...state, font: await loadFont(args[0]), fontSize: args[1] };
    else if (operation === OPS.setHScale) state = { ...state, horizontalScale: args[0] / 100 };
    else if (operation === OPS.beginText) [lineMatrix, advance] = [IDENTITY, 0];
    else if (operation === OPS.setTextMatrix) [lineMatrix, advance] = [args[0], 0];
    else if (operation === OPS.moveText || operation === OPS.setLeadingMoveText)
      [lineMatrix, advance] = [translateMatrix(lineMatrix, args[0], args[1]), 0];
    else if (operation === OPS.nextLine) [lineMatrix, advance] = [translateMatrix(lineMatrix, 0, -state.leading), 0];
    else if (operation === OPS.showText)
      advance += collector.addGlyphs(args[0], translateMatrix(lineMatrix, advance, 0), state);
    else if (imageOperations.includes(operation))
      graphics.push({ ...transformBox(state.matrix, [0, 0, 1, 1]), kind: "image" });
    else if (operation === OPS.constructPath) {
      const [paint, [path], bounds] = args;
      const isInvisible =
        paint === OPS.endPath || ((paint === OPS.fill || paint === OPS.eoFill) && state.fillColor === "#ffffff");
      if (path && bounds && !isInvisible)
        graphics.push({
          ...transformBox(state.matrix, bounds),
          kind: isRectilinear(path) ? "rule" : "shape",
          isFilled: paint !== OPS.stroke && paint !== OPS.closeStroke,
          subpathCount: countSubpaths(path),
        });
    }
  }
  const visibleSpans = collector.spans.filter(
    ({ right, left, baseline }) => right > 0 && left < width && baseline > 0 && baseline < height,
  );
  return {
    width,
    height,
    spans: mergeCompositeSymbols(visibleSpans).map(restoreLetterOrder),
    graphics: graphics.slice(0, MAX_GRAPHIC_COUNT),
  };
}
