// Charts of data. Coordinates are in pixels, so each chart is the only shape of its diagram.

import { UserError } from "../../shared/user-error.ts";
import { createAxes, drawGrid, listAxisLabels } from "./axes.ts";
import type { Label, Point, Primitives, Shape, Stroke } from "./geometry.ts";
import { sampleArc } from "./geometry.ts";
import { listSegments } from "./label-placement.ts";
import { drawNumberLine, NUMBER_LINE_LENGTH } from "./number-line.ts";
import { drawDot, drawRectangle, TICK_FONT_SIZE } from "./plot-elements.ts";
import { estimateTextHalfSize } from "./svg.ts";

const PALETTE = ["#1560bd", "#f2a541", "#cfe3fa", "#2a9d6f", "#7b3294", "#fff"];
const MAX_BAR_COUNT = 8;
const BAR_HALF_WIDTH = 0.32;
const MAX_SCALE_INTERVALS = 10;
const PIE_RADIUS = 110;
const LEGEND_ROW_HEIGHT = 30;
const BOX_HALF_HEIGHT = 18;
const BOX_ROW_HEIGHT = 84;
const DOT_SPACING = 18;
const MAX_DOT_COUNT = 40;

/** Returns the least of 1, 2 or 5 times a power of ten that divides `span` into at most `intervalCount` intervals. */
function computeStep(span: number, intervalCount = MAX_SCALE_INTERVALS): number {
  const power = 10 ** Math.floor(Math.log10(span / intervalCount));
  return power * ([1, 2, 5].find((factor) => factor * power * intervalCount >= span) ?? 10);
}

const hasValidAmounts = (amounts: number[]): boolean =>
  amounts.every((amount) => amount >= 0) && amounts.some((amount) => amount > 0);

/** `size` has the height of each bar, `labels` has its category, and `corners` has the title of the vertical axis. */
export function drawBarChart({ size, labels, corners }: Shape): Primitives {
  if (!hasValidAmounts(size) || size.length > MAX_BAR_COUNT)
    throw new UserError(`a \`bar-chart\` needs a \`size\` of 1 to ${MAX_BAR_COUNT} heights, none negative`);
  const maxHeight = Math.max(...size);
  const step = Math.max(computeStep(maxHeight), size.every(Number.isInteger) ? 1 : 0);
  // The one horizontal interval is the whole width, so the grid has no vertical line between bars.
  const width = Math.max(step, maxHeight) * 2;
  const axes = createAxes([0, width, 0, maxHeight, width, step]);
  const project = (index: number, height: number) => axes.project([((index + 0.5) * width) / size.length, height]);
  const { gridLines, axisLines } = drawGrid(axes);
  const bars = size.map((height, index) =>
    drawRectangle(project(index - BAR_HALF_WIDTH, 0), project(index + BAR_HALF_WIDTH, height), { shaded: true }),
  );
  const isStaggered = labels.some(
    (text) => 2 * estimateTextHalfSize(`${text} `, TICK_FONT_SIZE)[0] > axes.extent[0] / size.length,
  );
  const categories = size.map((_, index): Label => {
    const anchor: Point = [project(index, 0)[0], isStaggered && index % 2 === 1 ? -24 : 0];
    return { text: labels[index] ?? "", anchor, direction: [0, -1], fontSize: TICK_FONT_SIZE };
  });
  const scaleLabels = listAxisLabels(axes, ["", corners[0] ?? ""]).filter(({ direction }) => direction[1] >= 0);
  return { isInPixels: true, strokes: [...gridLines, ...bars, ...axisLines], labels: [...scaleLabels, ...categories] };
}

/** Each of `points` is the lower bound and height of a class, except the last, which gives the final upper bound. */
export function drawHistogram({ points, labels }: Shape): Primitives {
  const classes = listSegments({ points });
  const heights = classes.map(([[, height]]) => height);
  if (!hasValidAmounts(heights) || classes.some(([[lower], [upper]]) => upper <= lower))
    throw new UserError("a `histogram` needs `points` of [lower bound, height], with increasing bounds");
  const bounds = points.map(([bound]) => bound);
  const [from, to, maxHeight] = [Math.min(...bounds), Math.max(...bounds), Math.max(...heights)];
  const yStep = Math.max(computeStep(maxHeight), heights.every(Number.isInteger) ? 1 : 0);
  const axes = createAxes([from, to, 0, maxHeight, computeStep(to - from), yStep]);
  const { gridLines, axisLines } = drawGrid(axes);
  const drawBars = (appearance: Partial<Stroke>) =>
    classes.map(([topLeft, [upper]]) => drawRectangle(axes.project(topLeft), axes.project([upper, 0]), appearance));
  return {
    isInPixels: true,
    strokes: [...drawBars({ shaded: true }), ...gridLines, ...drawBars({ style: { fill: "none" } }), ...axisLines],
    labels: listAxisLabels(axes, labels),
  };
}

/** `size` has the amount of each sector, clockwise from the top. `labels` form a legend below the chart. */
export function drawPieChart({ size, labels }: Shape): Primitives {
  if (!hasValidAmounts(size) || size.length > PALETTE.length)
    throw new UserError(`a \`pie-chart\` needs a \`size\` of 1 to ${PALETTE.length} amounts, none negative`);
  const sumFirst = (count: number) => size.slice(0, count).reduce((sum, amount) => sum + amount, 0);
  const computeDegrees = (index: number) => 90 - (360 * sumFirst(index)) / sumFirst(size.length);
  const getLegendY = (index: number) => -PIE_RADIUS - (index + 1) * LEGEND_ROW_HEIGHT;
  const strokes = size.flatMap((_, index): Stroke[] => {
    const style = { fill: PALETTE[index], "stroke-width": 1.5 };
    const arc = sampleArc([0, 0], PIE_RADIUS, computeDegrees(index + 1), computeDegrees(index));
    const y = getLegendY(index);
    return [
      { points: [[0, 0], ...arc], closed: true, style },
      drawRectangle([-PIE_RADIUS, y - 10], [20 - PIE_RADIUS, y + 10], { style }),
    ];
  });
  const legend = size.map(
    (_, index): Label => ({
      text: labels[index] ?? "",
      anchor: [28 - PIE_RADIUS, getLegendY(index)],
      direction: [1, 0],
    }),
  );
  return { isInPixels: true, strokes, labels: legend };
}

/** Returns a number line that covers `values`, and the function from a value to its horizontal pixel coordinate. */
function drawScale(values: number[]): Primitives & { project: (value: number) => number } {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const step = Math.max(computeStep(max - min || 1, 2 * MAX_SCALE_INTERVALS), values.every(Number.isInteger) ? 1 : 0);
  const [from, to] = [(Math.ceil(min / step) - 1) * step, (Math.floor(max / step) + 1) * step];
  const line = drawNumberLine({ size: [from, to, step], points: [], labels: [], corners: [], angles: [] });
  return { ...line, project: (value) => ((value - from) * NUMBER_LINE_LENGTH) / (to - from) };
}

/** `size` has the five-number summary of each of one or two data sets, and `labels` has their names. */
export function drawBoxPlot({ size, labels }: Shape): Primitives {
  const isSorted = size.every((value, index) => index % 5 === 0 || value >= (size[index - 1] ?? value));
  if (![5, 10].includes(size.length) || !isSorted)
    throw new UserError("a `box-plot` needs a `size` of one or two five-number summaries, each in increasing order");
  const scale = drawScale(size);
  const summaries = [size.slice(0, 5), size.slice(5)].filter(({ length }) => length > 0);
  const getRowY = (index: number) => (summaries.length - index - 0.5) * BOX_ROW_HEIGHT;
  const strokes = summaries.flatMap((summary, index): Stroke[] => {
    const positions = summary.map(scale.project);
    const [min = 0, lower = 0, , upper = 0, max = 0] = positions;
    const y = getRowY(index);
    return [
      {
        points: [
          [min, y],
          [max, y],
        ],
      },
      drawRectangle([lower, y - BOX_HALF_HEIGHT], [upper, y + BOX_HALF_HEIGHT], { shaded: true }),
      ...positions.map(
        (x): Stroke => ({
          points: [
            [x, y - BOX_HALF_HEIGHT],
            [x, y + BOX_HALF_HEIGHT],
          ],
        }),
      ),
    ];
  });
  const names = summaries.map(
    (_, index): Label => ({
      text: labels[index] ?? "",
      anchor: [NUMBER_LINE_LENGTH / 2, getRowY(index) + BOX_HALF_HEIGHT],
      direction: [0, 1],
      fontSize: TICK_FONT_SIZE,
    }),
  );
  return { isInPixels: true, strokes: [...scale.strokes, ...strokes], labels: [...scale.labels, ...names] };
}

/** Each of `points` is a value and its frequency. */
export function drawDotPlot({ points }: Shape): Primitives {
  const frequencies = points.map(([, frequency]) => frequency);
  if (!hasValidAmounts(frequencies) || frequencies.some((count) => !Number.isInteger(count) || count > MAX_DOT_COUNT))
    throw new UserError(
      `a \`dot-plot\` needs \`points\` of [value, frequency], with frequencies of 0 to ${MAX_DOT_COUNT}`,
    );
  const scale = drawScale(points.map(([value]) => value));
  const dots = points.flatMap(([value, length]) =>
    Array.from({ length }, (_, index) => drawDot([scale.project(value), (index + 1.4) * DOT_SPACING], false)),
  );
  return { isInPixels: true, strokes: [...scale.strokes, ...dots], labels: scale.labels };
}
