// Rebuilds the maths around large symbols: the limits of sums and integrals, matrices and piecewise definitions.
import { formatScript } from "../markup/script.ts";
import { AXIS_HEIGHT, getCenter, type TextSpan } from "./geometry.ts";
import { groupRows, joinByPosition, splitAtGaps } from "./rows.ts";

const OPERATOR_COMMANDS = new Map(
  Object.entries({ "∑": "\\sum", "∏": "\\prod", "∫": "\\int", "⋃": "\\bigcup", "⋂": "\\bigcap", lim: "\\lim" }),
);
const MATRIX_ENVIRONMENTS = new Map(Object.entries({ "(": "pmatrix", "[": "bmatrix", "|": "vmatrix" }));
/** In ems. A shorter delimiter encloses one row. */
const MIN_STACK_HEIGHT = 1.7;
/** In ems. A wider gap in a row of a piecewise definition ends it. */
const MAX_CASE_GAP = 3;
const MAX_SYMBOL_COUNT = 400;

const getMiddle = ({ baseline, fontSize }: TextSpan) => baseline - AXIS_HEIGHT * fontSize;

function replaceSpans(spans: TextSpan[], consumed: TextSpan[], replacement: TextSpan): TextSpan[] {
  const consumedSet = new Set(consumed);
  return [...spans.filter((span) => !consumedSet.has(span)), replacement];
}

/** Returns `seeds` with the `candidates` that continue them to the left or right, with no gap. */
function extendRun(seeds: TextSpan[], candidates: TextSpan[]): TextSpan[] {
  const runs = splitAtGaps(
    candidates
      .filter((span) => seeds.some((seed) => Math.abs(seed.baseline - span.baseline) < 0.8 * seed.fontSize))
      .sort((a, b) => a.left - b.left),
    0.5,
  );
  return runs.filter((run) => run.some((span) => seeds.includes(span))).flat();
}

/** Lists the smaller spans above (`direction` -1) or below (1) `symbol` that start at its right edge or are centered on it. */
function findScript(symbol: TextSpan, spans: TextSpan[], direction: number, isOperator: boolean): TextSpan[] {
  const { fontSize, left, right, height = fontSize } = symbol;
  const getOffset = (span: TextSpan) => direction * (getMiddle(span) - getMiddle(symbol));
  const candidates = spans.filter(
    (span) =>
      span.fontSize < 0.88 * fontSize &&
      getOffset(span) > 0.1 * fontSize &&
      getOffset(span) < height / 2 + 0.75 * fontSize,
  );
  const sideSeeds = candidates.filter(
    (span) =>
      getOffset(span) < height / 2 + 0.15 * fontSize &&
      span.left > (symbol.text === "∫" ? left : right - 1) &&
      span.left < right + (symbol.text === "∫" ? 0.6 : 0.2) * fontSize,
  );
  const centeredSeeds = candidates.filter(
    (span) => isOperator && getOffset(span) > 0.4 * height && span.left < right - 1 && span.right > left + 1,
  );
  const centered = extendRun(centeredSeeds, candidates);
  const centeredBox = { left: centered[0]?.left ?? 0, right: centered.at(-1)?.right ?? 0 };
  if (centered.length > 0 && Math.abs(getCenter(centeredBox) - getCenter(symbol)) < 0.3 * fontSize) return centered;
  return extendRun(
    sideSeeds,
    candidates.filter((span) => span.left > left),
  );
}

/** Splits the "lim" that ends a span from the words before it. */
function splitLimit(span: TextSpan): TextSpan[] {
  if (!span.text.endsWith(" lim")) return [span];
  const left = span.right - 1.37 * span.fontSize;
  return [
    { ...span, text: span.text.slice(0, -" lim".length), right: left - 0.3 * span.fontSize },
    { ...span, text: "lim", left },
  ];
}

/** Joins each large operator to its limits, and each tall closing delimiter to its scripts. */
export function mergeLimits(source: TextSpan[]): TextSpan[] {
  let spans = source.flatMap(splitLimit);
  const symbols = spans.filter(({ text, height }) => OPERATOR_COMMANDS.has(text) || (height && /^[)\]}|]$/.test(text)));
  for (const symbol of symbols.slice(0, MAX_SYMBOL_COUNT)) {
    const command = OPERATOR_COMMANDS.get(symbol.text);
    // Only TeX's fonts state an operator's height.
    const measured = { ...symbol, height: symbol.height ?? (symbol.text === "lim" ? 0.7 : 1.2) * symbol.fontSize };
    const upper = symbol.text === "lim" ? [] : findScript(measured, spans, -1, Boolean(command));
    const lower = findScript(measured, spans, 1, Boolean(command));
    const consumed = [symbol, ...upper, ...lower];
    if (consumed.length === 1) continue;
    const formatLimit = (mark: "^" | "_", script: TextSpan[]) =>
      command && script.length > 0 ? `${mark}{${joinByPosition(script)}}` : formatScript(mark, joinByPosition(script));
    spans = replaceSpans(spans, consumed, {
      ...symbol,
      text: `${command ?? symbol.text}${formatLimit("_", lower)}${formatLimit("^", upper)}${command ? " " : ""}`,
      left: Math.min(...consumed.map(({ left }) => left)),
      right: Math.max(...consumed.map(({ right }) => right)),
    });
  }
  return spans;
}

/** Returns the height of the stack that `delimiter` opens. Word's PDFs do not state it, so it is inferred from two rows. */
function measureStack(delimiter: TextSpan, spans: TextSpan[]): number {
  const { height, right, fontSize, baseline } = delimiter;
  const hasRow = (direction: number) =>
    spans.some((span) => {
      const offset = (direction * (span.baseline - baseline)) / fontSize;
      return (
        offset > 0.3 &&
        offset < 0.8 &&
        span.fontSize > 0.88 * fontSize &&
        span.left > right - 1 &&
        span.left < right + fontSize
      );
    });
  return height ?? (hasRow(-1) && hasRow(1) ? 2.4 * fontSize : 0);
}

function readStack(open: TextSpan, spans: TextSpan[]): { consumed: TextSpan[]; span: TextSpan } | undefined {
  const height = measureStack(open, spans);
  if (height < MIN_STACK_HEIGHT * open.fontSize) return undefined;
  const beside = spans
    .filter(
      (span) => span !== open && span.left > open.right - 2 && Math.abs(getMiddle(span) - getMiddle(open)) < height / 2,
    )
    .sort((a, b) => a.left - b.left);
  const isCentered = (span: TextSpan) => Math.abs(getMiddle(span) - getMiddle(open)) < 0.25 * open.fontSize;
  const close = beside.find(
    (span) => /^[)\]}|]/.test(span.text) && isCentered(span) && Math.abs((span.height ?? 0) - (open.height ?? 0)) < 2,
  );
  const environment = open.text === "{" ? "cases" : close && MATRIX_ENVIRONMENTS.get(open.text);
  let edge = open.right;
  const inner = beside.filter((span) => {
    if ((close && span.left >= close.left) || span.left > edge + MAX_CASE_GAP * open.fontSize) return false;
    edge = Math.max(edge, span.right);
    return true;
  });
  // In a stack of two rows, text on the delimiter's own baseline and past both rows continues the sentence.
  const stackEdge = Math.max(...inner.filter((span) => !isCentered(span)).map(({ right }) => right));
  const hasMiddleRow = inner.some(
    (span) => isCentered(span) && span.left < Math.min(stackEdge, open.right + 3 * open.fontSize),
  );
  const content = hasMiddleRow ? inner : inner.slice(0, inner.findIndex(isCentered) >>> 0);
  const rows = groupRows(content);
  if (!environment || rows.length < 2 || rows.some(({ fontSize }) => fontSize < 0.88 * open.fontSize)) return undefined;
  const body = rows.map((row) =>
    splitAtGaps(row.spans, environment === "cases" ? 0.8 : 0.55)
      .map(joinByPosition)
      .join(" & "),
  );
  const isClosed = close !== undefined && content.length === inner.length && close.left < edge + open.fontSize * 2;
  return {
    consumed: [open, ...content, ...(isClosed ? [close] : [])],
    span: {
      ...open,
      height,
      text: `\\begin{${environment}} ${body.join(" \\\\ ")} \\end{${environment}}${isClosed ? close.text.slice(1) : ""}`,
      right: isClosed ? close.right : Math.max(...content.map(({ right }) => right)),
    },
  };
}

/** Replaces each matrix, and each system or piecewise definition in a brace, by one span of TeX. */
export function mergeStacks(source: TextSpan[]): TextSpan[] {
  let spans = source;
  const delimiters = source.filter(({ text }) => /^[([{|]$/.test(text)).sort((a, b) => a.left - b.left);
  for (const open of delimiters.slice(0, MAX_SYMBOL_COUNT)) {
    const stack = spans.includes(open) ? readStack(open, spans) : undefined;
    if (stack) spans = replaceSpans(spans, stack.consumed, stack.span);
  }
  return spans;
}
