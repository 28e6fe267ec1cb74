import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import type { Rational } from "../../math/numbers/rational.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { SLOT_READERS } from "../reader/slots.ts";
import { tokenizeKeywords } from "../reader/tokenize-keywords.ts";
import type { QuestionToken, SlotReader } from "../types.ts";

/** An axis name, as in "x- and y-intercepts"; a point label, as in A(1, 2); or a segment name, as in AB. */
const COORDINATE_KEYWORDS =
  /(?:(?:\$\$?|\\\()\s*[xy]\s*-?\s*(?:\$\$?|\\\))|\b[xy]\b)(?=[\s-]*(?:and[\s$\\(]*y[\s$\\)-]*)?(?:intercept|axis))(?:\s*-)?|\b[A-Z]\s?(?:=\s?)?(?=\([^(),]+,)|\b[A-Z]{2}\b/g;

export function tokenizeCoordinates(question: string): QuestionToken[] | undefined {
  if (
    !/gradient|slope|intercept|axis|line|curve|graph|parabola|roots|mid.?point|distance|length|bisector/i.test(question)
  )
    return undefined;
  return tokenizeCoordinateLabels(question);
}

export function tokenizeCoordinateLabels(question: string): QuestionToken[] | undefined {
  const isLabel = (letter: string) => new RegExp(String.raw`\b${letter}\s?(=\s?)?\(`).test(question);
  return tokenizeKeywords(question, COORDINATE_KEYWORDS, (text) => {
    if (/^[A-Z]{2}$/.test(text)) return [{ word: [...text].every(isLabel) ? "segment" : text }];
    return /^[A-Z]/.test(text) ? [] : [{ word: text.includes("x") ? "x" : "y" }];
  });
}

export type Point = readonly [x: Rational, y: Rational];

export function readPoint(node: MathNode): Point | undefined {
  const [x, y] = node.kind === "tuple" && node.items.length === 2 ? node.items.map((item) => evaluateExact(item)) : [];
  return x && y && [x, y];
}

/** Lists the points of a `points` slot. */
export const listPoints = (slot: MathNode | undefined): Point[] =>
  slot ? getChildren(slot).map((item) => readPoint(item) as Point) : [];

/** Reads consecutive points with rational coordinates as one `list` node. */
export const readPointList: SlotReader = (tokens, index) =>
  (SLOT_READERS.list?.(tokens, index) ?? []).filter(({ node }) => getChildren(node).every(readPoint));
