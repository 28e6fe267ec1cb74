// Rebuilds the maths that a page stacks vertically.
import { AXIS_HEIGHT, areBoxesNear, type Box, getHeight, getSpanBox, getWidth, type TextSpan } from "./geometry.ts";
import { mergeLimits, mergeStacks } from "./large-symbols.ts";
import { applyOverline, splitRadicand } from "./overbars.ts";
import type { Graphic, PageContent } from "./page-content.ts";
import { getBodyFontSize, groupRows, joinByPosition, splitAtGaps } from "./rows.ts";

const MAX_BAR_WIDTH = 250;

const hasColumns = (spans: TextSpan[]) =>
  splitAtGaps(
    spans.toSorted((a, b) => a.left - b.left),
    0.9,
  ).length > 1;

/** Returns the span that replaces `consumed`, if `bar` is a fraction bar or the bar of a radical sign. */
function readBar(bar: Box, bars: Box[], spans: TextSpan[]): { span: TextSpan; consumed: TextSpan[] } | undefined {
  const y = (bar.top + bar.bottom) / 2;
  const overlapping = spans.filter(({ left, right }) => left < bar.right - 0.5 && right > bar.left + 0.5);
  // The width of a span includes any trailing space.
  const isInside = ({ text, left, right, fontSize }: TextSpan) =>
    left > bar.left - 1.5 && right < bar.right + 1.5 + (text.endsWith(" ") ? 0.6 * fontSize : 0);
  // A script is too small to be within its own font size of the bar.
  const addScripts = (bases: TextSpan[]) =>
    overlapping.filter(
      (span) =>
        bases.includes(span) ||
        (isInside(span) &&
          bases.some(
            (base) =>
              span.fontSize < 0.88 * base.fontSize &&
              span.baseline > y === base.baseline > y &&
              Math.abs(span.baseline - base.baseline) < 0.5 * base.fontSize,
          )),
    );
  // A span of the next line can be within reach of the bar, behind a nearer one.
  const removeHiddenSpans = (side: TextSpan[]) =>
    side.filter(
      (span) =>
        !side.some(
          (other) =>
            Math.abs(span.baseline - y) - Math.abs(other.baseline - y) >
              0.6 * Math.max(span.fontSize, other.fontSize) &&
            Math.min(span.right, other.right) - Math.max(span.left, other.left) > 1,
        ),
    );
  const radical = spans.find(
    ({ text, right, baseline, fontSize }) =>
      text.endsWith("√") && Math.abs(right - bar.left) < 2 && Math.abs(baseline - y) < 1.5 * fontSize,
  );
  const getReach = ({ fontSize, height = 0 }: TextSpan) =>
    Math.max(1.25 * fontSize, height / 2 + 0.7 * fontSize, 0.9 * (radical?.height ?? 0));
  const below = addScripts(
    removeHiddenSpans(
      overlapping.filter((span) => span.baseline > y && span.baseline - y < getReach(span) && isInside(span)),
    ),
  );
  const above = addScripts(
    removeHiddenSpans(
      overlapping.filter(
        (span) => span.baseline <= y && y - span.baseline < (isInside(span) ? 1.25 : 0.4) * span.fontSize,
      ),
    ),
  );
  const [largest] = below.toSorted((a, b) => b.fontSize - a.fontSize);
  if (!largest) return undefined;
  // The bar of a fraction under a root also starts beside the radical sign.
  const isUnderRoot = bars.some(
    ({ left, right, top }) =>
      left < bar.left && left > bar.left - 3 && right > bar.right && top < bar.top && top > y - 2 * largest.fontSize,
  );
  if (radical && !(isUnderRoot && above.length > 0)) {
    const isDegree = (span: TextSpan) =>
      span.fontSize < 0.7 * largest.fontSize &&
      span.right > bar.left - 0.7 * largest.fontSize &&
      span.right < bar.left &&
      Math.abs(span.baseline - y) < Math.max(largest.fontSize, 0.6 * (radical.height ?? 0));
    const degree = spans.filter((span) => span !== radical && isDegree(span));
    const text = `${radical.text.slice(0, -1)}\\sqrt${degree.length > 0 ? `[${joinByPosition(degree)}]` : ""}{${joinByPosition(below)}}`;
    return {
      span: { ...largest, text, left: radical.left, right: bar.right, height: radical.height },
      consumed: [radical, ...degree, ...below],
    };
  }
  const consumed = [...above, ...below];
  const contentWidth = Math.max(...consumed.map(({ right }) => right)) - Math.min(...consumed.map(({ left }) => left));
  // A table's border is wider than its cells' text.
  if (above.length === 0 || !above.every(isInside) || contentWidth < getWidth(bar) - 5) return undefined;
  // The rule under a table's header may be no wider than the text, which is then in columns.
  if ([above, below].every(hasColumns)) return undefined;
  const neighbor = spans.find(
    (span) =>
      !consumed.includes(span) &&
      Math.abs(span.baseline - AXIS_HEIGHT * span.fontSize - y) < 1.5 &&
      areBoxesNear(getSpanBox(span), bar, 20),
  );
  const fontSize = neighbor?.fontSize ?? largest.fontSize;
  const text = `\\frac{${joinByPosition(above)}}{${joinByPosition(below)}}`;
  return {
    span: {
      text,
      left: bar.left,
      right: bar.right,
      baseline: y + AXIS_HEIGHT * fontSize,
      fontSize,
      order: largest.order,
      hasAnswerColor: largest.hasAnswerColor,
      isBold: largest.isBold,
    },
    consumed,
  };
}

/** Returns the span that replaces `consumed`, if `bar` underlines a column calculation such as 345 above "+ 128". */
function readColumnCalculation(bar: Box, spans: TextSpan[]): { span: TextSpan; consumed: TextSpan[] } | undefined {
  const getRise = ({ baseline, fontSize }: TextSpan) => (bar.top - baseline) / fontSize;
  const nearby = spans.filter(
    (span) =>
      getRise(span) > -1.2 && getRise(span) < 2.4 && span.right > bar.left - span.fontSize * 2 && span.left < bar.right,
  );
  const consumed = nearby.filter(({ left, right }) => right > bar.left && left > bar.left - 2);
  const [first, second, third] = groupRows(consumed);
  if (!first?.spans[0] || !second || third || getRise(second.spans[0] ?? first.spans[0]) < 0) return undefined;
  const [top, bottom] = [first, second].map((row) => joinByPosition(row.spans).replace(/\s/g, ""));
  if (!/^[\d.,]+$/.test(top ?? "") || !/^[-+−×÷x][\d.,]+$/.test(bottom ?? "")) return undefined;
  const label = nearby.find((span) => !consumed.includes(span) && getRise(span) > 0);
  const text = `${top} ${bottom?.[0]} ${bottom?.slice(1)} =`;
  return {
    span: { ...first.spans[0], text, left: bar.left, right: bar.right, baseline: (label ?? first).baseline },
    consumed,
  };
}

/** Replaces each fraction, root, large operator and matrix by one span of TeX, innermost first. */
export function mergeStackedMath({ spans, graphics }: PageContent): Pick<PageContent, "spans" | "graphics"> {
  const verticalRules = graphics.filter((graphic) => getWidth(graphic) < 1.6 && getHeight(graphic) > 6);
  const touchesRule = (x: number, y: number) =>
    verticalRules.some(({ left, top, bottom }) => Math.abs(left - x) < 1 && top - 1 < y && y < bottom + 1);
  const isCellBorder = ({ left, right, top }: Box) => touchesRule(left, top) && touchesRule(right, top);
  const bars = graphics
    .filter((graphic) => getHeight(graphic) < 1.6 && getWidth(graphic) > 2 && getWidth(graphic) < MAX_BAR_WIDTH)
    .filter((bar) => !isCellBorder(bar))
    .sort((a, b) => getWidth(a) - getWidth(b));
  const usedBars = new Set<Graphic>();
  const mergeBars = (source: TextSpan[], isAccepted: (span?: TextSpan) => boolean) => {
    let merged = source;
    for (const bar of bars.filter((graphic) => !usedBars.has(graphic))) {
      merged = splitRadicand(merged, bar);
      const reading = readBar(bar, bars, merged) ?? readColumnCalculation(bar, merged);
      if (!isAccepted(reading?.span)) continue;
      const updated = reading
        ? [...merged.filter((span) => !reading.consumed.includes(span)), reading.span]
        : applyOverline(merged, bar);
      if (updated) usedBars.add(bar);
      merged = updated ?? merged;
    }
    return merged;
  };
  const maxScriptSize = 0.8 * getBodyFontSize(spans);
  const isScriptFraction = (span?: TextSpan) =>
    span?.text.startsWith("\\frac") === true && span.fontSize < maxScriptSize;
  // A limit may contain a fraction, and a fraction may contain an operator with limits.
  const merged = mergeBars(mergeLimits(mergeBars(spans, isScriptFraction)), () => true);
  return { spans: mergeStacks(merged), graphics: graphics.filter((graphic) => !usedBars.has(graphic)) };
}
