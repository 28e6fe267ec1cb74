import { UserError } from "../../shared/user-error.ts";
import { formatValue } from "../expressions/value.ts";
import type { Label, Point, Primitives, Shape, Stroke } from "./geometry.ts";
import {
  computeLabelStride,
  drawArrowhead,
  drawDot,
  listTicks,
  measureWidestTickLabel,
  PLOT_COLOR,
  TICK_FONT_SIZE,
} from "./plot-elements.ts";

export const NUMBER_LINE_LENGTH = 400;
const OVERHANG = 18;
const INTERVAL_HEIGHT = 26;

/**
 * `size` is `[from, to, step, labelStep]`. Each of `points` is `[value, 0]`, and `corners` says whether it is `open`,
 * `closed` or an `arrow`. If `shaded`, the points are drawn above the line and joined in pairs, as intervals.
 */
export function drawNumberLine({ size, points, labels, corners, shaded }: Shape): Primitives {
  const [from = 0, to = 0, step = 1, labelStep] = size;
  const ticks = listTicks(from, to, step);
  if (points.some(([value]) => value < from || value > to))
    throw new UserError(`a point is outside the number line from ${from} to ${to}`);
  const scale = NUMBER_LINE_LENGTH / (to - from);
  const project = (value: number, height: number): Point => [(value - from) * scale, height];
  const stride = labelStep
    ? Math.round(labelStep / step)
    : computeLabelStride(measureWidestTickLabel(ticks), step * scale);
  // Without `labelStep`, labels are on multiples of the stride, so that 0 has one.
  const firstIndex = labelStep ? 0 : Math.round(from / step);
  const labelledTicks = ticks.filter((_, index) => (firstIndex + index) % stride === 0);
  const tickStrokes = ticks.map((tick) => {
    const halfLength = labelledTicks.includes(tick) ? 10 : 6;
    return { points: [project(tick, -halfLength), project(tick, halfLength)], style: { "stroke-width": 1.5 } };
  });
  const positions = points.map(([value]) => project(value, shaded ? INTERVAL_HEIGHT : 0));
  const intervals = positions.flatMap((_, index) =>
    shaded && index % 2 === 1
      ? [{ points: positions.slice(index - 1, index + 1), style: { stroke: PLOT_COLOR, "stroke-width": 4 } }]
      : [],
  );
  const markers = positions.map((position, index) =>
    corners[index] === "arrow"
      ? drawArrowhead([NUMBER_LINE_LENGTH / 2, position[1]], position)
      : drawDot(position, corners[index] === "open"),
  );
  const axis: Stroke = {
    points: [
      [-OVERHANG, 0],
      [NUMBER_LINE_LENGTH + OVERHANG, 0],
    ],
  };
  return {
    isInPixels: true,
    strokes: [axis, ...tickStrokes, ...intervals, ...markers],
    labels: [
      ...labelledTicks.map(
        (tick): Label => ({
          text: formatValue(tick),
          anchor: project(tick, -8),
          direction: [0, -1],
          fontSize: TICK_FONT_SIZE,
        }),
      ),
      ...positions.map(
        ([x, y], index): Label => ({ text: labels[index] ?? "", anchor: [x, y + 8], direction: [0, 1] }),
      ),
    ],
  };
}
