// TeX draws some symbols as several overlapping glyphs, which would otherwise be read as other symbols or other rows.
import { getCenter, type TextSpan } from "./geometry.ts";

const NEGATION_SLASH = "\u0338";
const ARROW_PIECES = /^[−←→]+$/;
/** In points. */
const OVERLAP_TOLERANCE = 2;

export const COMBINING_ACCENTS = new Map(
  Object.entries({
    "´": "\u0301",
    "`": "\u0300",
    "¨": "\u0308",
    "˜": "\u0303",
    ˆ: "\u0302",
    "¸": "\u0327",
    ˇ: "\u030c",
    "˙": "\u0307",
    "¯": "\u0304",
    "\u20d7": "\u20d7",
  }),
);

/** Returns `base` with the accent that `accent` draws over its first character, or under its last. */
function applyAccent(accent: TextSpan, base: TextSpan): TextSpan | undefined {
  const mark = COMBINING_ACCENTS.get(accent.text);
  const center = getCenter(accent);
  if (
    !mark ||
    center < base.left - 1 ||
    center > base.right + 2 ||
    Math.abs(accent.baseline - base.baseline) > base.fontSize
  )
    return undefined;
  const isOnFirst = (accent.order ?? 0) < (base.order ?? 0);
  const text = base.text.replace(isOnFirst ? /^./u : /.$/u, (character) => {
    if (mark === "\u20d7") return `\\vec{${character}}`;
    return mark === "\u0307" && /\d/.test(character)
      ? `\\dot{${character}}`
      : (character.replace("ı", "i") + mark).normalize();
  });
  return { ...base, text };
}

/** Returns the delimiter that the pieces `first` and `second` draw, if one is directly above the other. */
function mergeDelimiterPieces(first: TextSpan, second: TextSpan): TextSpan | undefined {
  if (!first.height || !second.height || first.text !== second.text || Math.abs(first.left - second.left) > 0.5)
    return undefined;
  const [firstHalf, secondHalf] = [first.height / 2, second.height / 2];
  if (Math.abs(first.baseline - second.baseline) > firstHalf + secondHalf + 1) return undefined;
  const top = Math.min(first.baseline - firstHalf, second.baseline - secondHalf);
  const bottom = Math.max(first.baseline + firstHalf, second.baseline + secondHalf);
  return { ...first, baseline: (top + bottom) / 2, height: bottom - top };
}

/** Returns the one span that `first` and the following span `second` draw, if they draw one symbol. */
function mergeSpanPair(first: TextSpan, second: TextSpan): TextSpan | undefined {
  const isAligned = Math.abs(first.left - second.left) < OVERLAP_TOLERANCE;
  const rise = (second.baseline - first.baseline) / second.fontSize;
  if (first.text.trim() === NEGATION_SLASH) return { ...second, text: NEGATION_SLASH + second.text };
  if (first.text === "∼" && second.text.startsWith("=") && isAligned)
    return { ...second, text: `≅${second.text.slice(1)}` };
  if (!ARROW_PIECES.test(first.text)) return undefined;
  if (ARROW_PIECES.test(second.text) && rise === 0 && second.left < first.right - 1)
    return { ...first, text: first.text + second.text, right: second.right };
  const isOverLetters = /^[A-Z ]{2,4}$/.test(second.text) && isAligned && rise > 0.4 && rise < 0.9;
  if (!isOverLetters || !first.text.endsWith("→")) return undefined;
  const command = first.text.startsWith("←") ? "overleftrightarrow" : "overrightarrow";
  return { ...second, text: `\\${command}{${second.text.replaceAll(" ", "")}}` };
}

/** `spans` are in the order in which the page draws them. TeX draws a negation's slash before its relation. */
export function mergeCompositeSymbols(spans: TextSpan[]): TextSpan[] {
  const merged: TextSpan[] = [];
  for (const span of spans) {
    const previous = merged.at(-1);
    const symbol =
      previous &&
      (applyAccent(previous, span) ??
        (span.text === "¸" && previous.right > span.left + 1 ? applyAccent(span, previous) : undefined) ??
        mergeDelimiterPieces(previous, span) ??
        mergeSpanPair(previous, span));
    if (symbol) merged.pop();
    merged.push(symbol ?? span);
  }
  return merged.map((span) => ({
    ...span,
    text: span.text.replace(/\u0338 ?([=<>≤≥∈≡])/gu, (_, relation) => (relation + NEGATION_SLASH).normalize()),
  }));
}
