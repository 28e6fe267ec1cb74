import { UserError } from "../../shared/user-error.ts";
import { formatValue } from "../expressions/value.ts";
import type { Label, Point, Stroke } from "./geometry.ts";
import { clamp } from "./geometry.ts";
import { computeLabelStride, listTicks, measureWidestTickLabel, TICK_FONT_SIZE } from "./plot-elements.ts";
import { estimateTextHalfSize } from "./svg.ts";

const PLOT_SIDE = 380;
const MAX_CELL_COUNT = 20;
const GRID_STYLE = { stroke: "#c9d1d9", "stroke-width": 1 };
const AXIS_STYLE = { "stroke-width": 2 };

interface Scale {
  from: number;
  to: number;
  step: number;
  ticks: number[];
}

/** A coordinate grid. Its bottom left corner is the pixel (0, 0). */
export interface Axes {
  x: Scale;
  y: Scale;
  /** The top right corner, in pixels. */
  extent: Point;
  project: (point: Point) => Point;
}

/** Widens `from` and `to` to multiples of `step`, which defaults to 1, 2 or 5 times a power of ten. */
function createScale(from: number, to: number, requestedStep: number | undefined): Scale {
  if (!(to > from)) throw new UserError("`axes` need a `size` of [left, right, bottom, top], each pair increasing");
  const minStep = Math.max((to - from) / MAX_CELL_COUNT, Math.min(1, (to - from) / 4));
  const power = 10 ** Math.floor(Math.log10(minStep));
  const step = requestedStep ?? power * ([1, 2, 5].find((factor) => factor * power >= minStep) ?? 10);
  const [start, end] = [Math.floor(from / step) * step, Math.ceil(to / step) * step];
  return { from: start, to: end, step, ticks: listTicks(start, end, step) };
}

/** `size` is `[left, right, bottom, top, xStep, yStep]`. `prefersSquareCells` applies only if the steps are equal. */
export function createAxes(size: number[], prefersSquareCells = false): Axes {
  const [left = 0, right = 0, bottom = 0, top = 0, xStep, yStep] = size;
  const [x, y] = [createScale(left, right, xStep), createScale(bottom, top, yStep)];
  const [xSpan, ySpan] = [x.to - x.from, y.to - y.from];
  const computeScale = (span: number) =>
    PLOT_SIDE / (x.step === y.step && prefersSquareCells ? Math.max(xSpan, ySpan) : span);
  const project = (point: Point): Point => [
    (point[0] - x.from) * computeScale(xSpan),
    (point[1] - y.from) * computeScale(ySpan),
  ];
  return { x, y, project, extent: project([x.to, y.to]) };
}

export function drawGrid({ x, y, project }: Axes): { gridLines: Stroke[]; axisLines: Stroke[] } {
  const drawVertical = (tick: number) => [project([tick, y.from]), project([tick, y.to])];
  const drawHorizontal = (tick: number) => [project([x.from, tick]), project([x.to, tick])];
  const drawLines = (isIncluded: (tick: number) => boolean, style: Stroke["style"]) =>
    [...x.ticks.filter(isIncluded).map(drawVertical), ...y.ticks.filter(isIncluded).map(drawHorizontal)].map(
      (points) => ({ points, style }),
    );
  return {
    gridLines: drawLines((tick) => tick !== 0, GRID_STYLE),
    axisLines: drawLines((tick) => tick === 0, AXIS_STYLE),
  };
}

/** Returns the tick labels and axis titles. They are outside the grid, so no plotted line can cross them. */
export function listAxisLabels({ x, y, project, extent }: Axes, [xTitle = "x", yTitle = "y"]: string[]): Label[] {
  const listLabelledTicks = ({ ticks, step }: Scale, labelSize: number, length: number) => {
    const stride = computeLabelStride(labelSize, length / (ticks.length - 1));
    return ticks.filter((tick) => Math.round(tick / step) % stride === 0);
  };
  const createLabel = (text: string, anchor: Point, direction: Point): Label => ({
    text,
    anchor,
    direction,
    fontSize: TICK_FONT_SIZE,
  });
  const [originX, originY] = project([clamp(0, x.from, x.to), clamp(0, y.from, y.to)]);
  return [
    ...listLabelledTicks(x, measureWidestTickLabel(x.ticks), extent[0]).map((tick) =>
      createLabel(formatValue(tick), project([tick, y.from]), [0, -1]),
    ),
    ...listLabelledTicks(y, TICK_FONT_SIZE, extent[1]).map((tick) =>
      createLabel(formatValue(tick), project([x.from, tick]), [-1, 0]),
    ),
    xTitle.length === 1
      ? createLabel(xTitle, [extent[0], originY], [1, 0])
      : createLabel(xTitle, [extent[0] / 2, -28], [0, -1]),
    createLabel(
      yTitle,
      [Math.max(originX, estimateTextHalfSize(yTitle, TICK_FONT_SIZE)[0] - 30), extent[1] + 6],
      [0, 1],
    ),
  ];
}
