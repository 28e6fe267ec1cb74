// Positions the glyphs that a page's text operators draw, and joins them into spans.

import { isAnswerColor } from "../colored-answers.ts";
import { decodeSymbolFont } from "../markup/symbol-font.ts";
import { isBoldFont } from "./bold-text.ts";
import { COMBINING_ACCENTS } from "./composite-symbols.ts";
import { EXTENSION_GLYPHS, isExtensionFont } from "./extension-font.ts";
import { AXIS_HEIGHT, type Matrix, multiplyMatrices, type TextSpan } from "./geometry.ts";

export interface Font {
  name?: string;
  fontMatrix?: number[];
  isType3Font?: boolean;
  bbox?: number[];
}

/** The part of the graphics state that positions text. */
export interface TextState {
  matrix: Matrix;
  font: Font;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  rise: number;
  /** As #rrggbb. */
  fillColor: string;
}

/** A glyph, or an adjustment of the position in thousandths of an em. */
export type ShownGlyph = number | { unicode: string; originalCharCode: number; width: number; isSpace: boolean };

/** In ems. A gap between these is a space, and a wider one ends the span. */
const MIN_SPACE_WIDTH = 0.14;
const MAX_SPACE_WIDTH = 0.6;
/** The ratio of height to width above which a glyph has been stretched to enclose a stack. */
const MIN_STRETCH = 1.3;

/** TeX's bitmap fonts have no Unicode mapping. These are the codes at which its T1 encoding differs from Latin-1. */
const BITMAP_GLYPHS = new Map(
  Object.entries({
    16: "“",
    17: "”",
    21: "–",
    22: "—",
    27: "ff",
    28: "fi",
    29: "fl",
    30: "ffi",
    31: "ffl",
    136: "•",
    247: "œ",
    255: "ß",
  }),
);
const DELIMITER_PIECES = new Map(
  Object.entries({ "(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎨⎩⎪", "}": "⎫⎬⎭" }).flatMap(
    ([text, pieces]) => [...pieces].map((piece) => [piece, text] as const),
  ),
);

/** A bitmap font with a nominal `fontSize` of at most 1 states its real size only in its bounding box. */
const getEmScale = ({ isType3Font, bbox, fontMatrix }: Font, fontSize: number) =>
  (isType3Font && fontSize <= 1 && ((bbox?.[3] ?? 0) - (bbox?.[1] ?? 0)) * (fontMatrix?.[3] ?? 0)) || 1;

/** Word writes a variable as a mathematical italic letter, often twice. */
const normalizeGlyph = (text: string) =>
  decodeSymbolFont(text)
    .replace("\u20dd", "◯")
    .replace(/([\u{1d400}-\u{1d7ff}ℎ\ufb00-\ufb04])\1?/gu, (_, letter) => letter.normalize("NFKC"))
    .replace(/(?!\s)\p{Cc}/gu, "\ufffd");

/** Returns a symbol of `height` points that is centered at `middle`, on the baseline of the formula that contains it. */
const centerSymbol = (span: TextSpan, middle: number, height: number): TextSpan => ({
  ...span,
  height,
  baseline: middle + AXIS_HEIGHT * span.fontSize,
});

export class SpanCollector {
  readonly spans: TextSpan[] = [];
  #font: Font | undefined;
  /** The font size of the last word. */
  #textSize = 0;

  /** Adds `glyphs`, drawn from the origin of `textMatrix`, and returns their advance in text space. */
  addGlyphs(glyphs: ShownGlyph[], textMatrix: Matrix, state: TextState): number {
    const { font, fontSize, horizontalScale } = state;
    const [scaleX, skewY, , scaleY, originX, originY] = multiplyMatrices(state.matrix, textMatrix);
    // Rotated text is an axis label or a watermark.
    const isRotated = Math.abs(skewY) > 0.1 * Math.abs(scaleX) || scaleX * fontSize < 0;
    const isBold = isBoldFont(font.name ?? "");
    let advance = 0;
    for (const glyph of glyphs) {
      if (typeof glyph === "number") {
        advance -= (glyph / 1000) * fontSize * horizontalScale;
        continue;
      }
      const width = glyph.width * (font.fontMatrix?.[0] ?? 0.001) * fontSize * horizontalScale;
      const left = originX + scaleX * advance;
      advance += width + (state.characterSpacing + (glyph.isSpace ? state.wordSpacing : 0)) * horizontalScale;
      const bitmapText =
        font.isType3Font && glyph.unicode.charCodeAt(0) === glyph.originalCharCode
          ? BITMAP_GLYPHS.get(String(glyph.originalCharCode))
          : undefined;
      const span = {
        text: bitmapText ?? normalizeGlyph(glyph.unicode),
        left,
        right: left + scaleX * width,
        baseline: originY + scaleY * state.rise,
        fontSize: Math.abs(scaleY * fontSize * getEmScale(font, fontSize)),
        order: this.spans.length,
        hasAnswerColor: isAnswerColor(state.fillColor),
        isBold,
      };
      if (!isRotated)
        this.#addSpan(
          this.#measureSymbol(span, glyph.originalCharCode, font, Math.abs(scaleX * fontSize * horizontalScale)),
          font,
        );
    }
    return advance;
  }

  /** Gives `span` its `height` if it is a large operator or delimiter. `emWidth` is the font's horizontal size. */
  #measureSymbol(span: TextSpan, code: number, font: Font, emWidth: number): TextSpan {
    const { baseline, fontSize } = span;
    const symbol = isExtensionFont(font.name ?? "") ? EXTENSION_GLYPHS.get(code) : undefined;
    // A radical sign keeps its baseline, which is at its bar.
    if (symbol && /^[√ˆ]$/.test(symbol.text))
      return { ...span, text: symbol.text, height: symbol.height * fontSize || undefined };
    if (symbol)
      return centerSymbol(
        { ...span, text: symbol.text },
        baseline + (symbol.height / 2 - 0.02) * fontSize,
        symbol.height * fontSize,
      );
    const piece = DELIMITER_PIECES.get(span.text);
    if (piece) return centerSymbol({ ...span, text: piece }, baseline - 0.3 * fontSize, 1.2 * fontSize);
    if (!/^[()[\]{}|∑∏∫]$/.test(span.text)) return span;
    // LibreOffice scales an ordinary glyph.
    const textSize = this.#textSize;
    const isScaled = /[∑∏∫]/.test(span.text) || fontSize > MIN_STRETCH * emWidth;
    if (!isScaled || !(textSize > 0 && fontSize > textSize)) return span;
    return centerSymbol({ ...span, fontSize: textSize }, baseline - 0.29 * fontSize, fontSize);
  }

  #addSpan(span: TextSpan, font: Font): void {
    const previous = this.spans.at(-1);
    if (!span.text.trim()) return;
    const gap = previous ? (span.left - previous.right) / span.fontSize : Number.NaN;
    const continuesSpan =
      previous &&
      !(previous.height ?? span.height) &&
      !COMBINING_ACCENTS.has(previous.text) &&
      !COMBINING_ACCENTS.has(span.text) &&
      font === this.#font &&
      span.hasAnswerColor === previous.hasAnswerColor &&
      Math.abs(span.fontSize - previous.fontSize) + Math.abs(span.baseline - previous.baseline) < 0.5 &&
      gap > -0.2 &&
      gap < MAX_SPACE_WIDTH;
    if (continuesSpan && gap > MIN_SPACE_WIDTH) {
      previous.spaceCenters ??= [];
      previous.spaceCenters.push((previous.right + span.left) / 2);
    }
    if (continuesSpan)
      Object.assign(previous, {
        text: previous.text + (gap > MIN_SPACE_WIDTH ? " " : "") + span.text,
        right: span.right,
      });
    else this.spans.push(span);
    this.#font = font;
    if (continuesSpan && /\p{L}{2}$/u.test(previous.text.slice(-2))) this.#textSize = span.fontSize;
  }
}
