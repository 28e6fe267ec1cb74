// Finds the text under a bar. A PDF stores "216 = 10" as one run, with no glyph positions, even if only "216" is under it.
import type { Box, TextSpan } from "./geometry.ts";

/** Typical widths in ems. Any other character has `DEFAULT_WIDTH`. */
const CHARACTER_WIDTHS: [RegExp, number][] = [
  [/[+−=×÷<>≤≥±]/, 0.78],
  [/[ .,;:fijlt]/, 0.29],
  [/[()]/, 0.39],
];
const DEFAULT_WIDTH = 0.5;
/** In points. */
const EDGE_TOLERANCE = 2;
const MAX_OVERLINE_WIDTH = 40;

const estimateWidth = (character: string) =>
  CHARACTER_WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? DEFAULT_WIDTH;

/** Splits `span` at the boundary nearest to `x` that is not inside a number or a word. */
function splitSpan(span: TextSpan, x: number): TextSpan[] {
  const { text, left, right } = span;
  const measureText = (part: string) => [...part].reduce((sum, character) => sum + estimateWidth(character), 0);
  const scale = (right - left) / measureText(text);
  const getDistance = (index: number) => Math.abs(left + scale * measureText(text.slice(0, index)) - x);
  const [index] = [...text.matchAll(/\d+(?:\.\d+)?|\p{L}+|\S/gu)]
    .map((token) => token.index + token[0].length)
    .sort((a, b) => getDistance(a) - getDistance(b));
  const rest = text.slice(index);
  return [{ ...span, text: text.slice(0, index), right: x }, ...(rest ? [{ ...span, text: rest, left: x }] : [])];
}

/** Splits each of `spans` that starts under `bar` and ends past it, if `bar` extends a radical sign. */
export function splitRadicand(spans: TextSpan[], bar: Box): TextSpan[] {
  const isRadicalBar = spans.some(
    ({ text, right, baseline, fontSize }) =>
      text.endsWith("√") &&
      Math.abs(right - bar.left) < EDGE_TOLERANCE &&
      Math.abs(baseline - bar.top) < 1.5 * fontSize,
  );
  if (!isRadicalBar) return spans;
  const crossesEdge = ({ left, right, baseline, fontSize }: TextSpan) =>
    baseline > bar.bottom &&
    baseline - bar.bottom < 1.25 * fontSize &&
    left > bar.left - EDGE_TOLERANCE &&
    left < bar.right - EDGE_TOLERANCE &&
    right > bar.right + EDGE_TOLERANCE;
  return spans.flatMap((span) => (crossesEdge(span) ? splitSpan(span, bar.right) : span));
}

/** Returns `spans` with an overline on the digits or capitals that start under `bar`, or undefined if there are none. */
export function applyOverline(spans: TextSpan[], bar: Box): TextSpan[] | undefined {
  const base = spans.find(
    ({ text, left, right, baseline, fontSize }) =>
      /^(?:\d|[A-Z] ?[A-Z])/.test(text) &&
      Math.abs(left - bar.left) < 1 &&
      right > bar.right - EDGE_TOLERANCE &&
      baseline - bar.bottom > 0.6 * fontSize &&
      baseline - bar.bottom < 0.9 * fontSize,
  );
  if (!base || bar.right - bar.left > MAX_OVERLINE_WIDTH) return undefined;
  const pieces = splitSpan(base, bar.right).map((piece, index) =>
    index === 0 ? { ...piece, text: `\\overline{${piece.text}}` } : piece,
  );
  return spans.toSpliced(spans.indexOf(base), 1, ...pieces);
}
