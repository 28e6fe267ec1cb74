// Elements that number lines and graphs share. Coordinates are in pixels.

import { roundToPlaces } from "../../math/numbers/floats.ts";
import { UserError } from "../../shared/user-error.ts";
import { formatValue } from "../expressions/value.ts";
import type { Point, Stroke } from "./geometry.ts";
import { computeDirectionDegrees, createUnitVector, subtractPoints, translatePoint } from "./geometry.ts";
import { estimateTextHalfSize } from "./svg.ts";

export const PLOT_COLOR = "#1560bd";
export const TICK_FONT_SIZE = 18;

const MAX_TICK_COUNT = 50;
const MIN_TICK_LABEL_GAP = 10;
const DOT_RADIUS = 6;
const ARROWHEAD_LENGTH = 14;

/** Returns `from`, `from + step` and so on, up to `to`. */
export function listTicks(from: number, to: number, step: number): number[] {
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  if (!(step > 0 && count >= 2 && count <= MAX_TICK_COUNT))
    throw new UserError(`a scale from ${from} to ${to} in steps of ${step} must have 2 to ${MAX_TICK_COUNT} ticks`);
  return Array.from({ length: count }, (_, index) => roundToPlaces(from + index * step, 6));
}

/** Returns the least number of ticks between labels at which labels of `labelSize` pixels stay apart. */
export const computeLabelStride = (labelSize: number, tickSpacing: number): number =>
  [1, 2, 5].find((stride) => stride * tickSpacing >= labelSize + MIN_TICK_LABEL_GAP) ?? 10;

export const measureWidestTickLabel = (ticks: number[]): number =>
  2 * Math.max(...ticks.map((tick) => estimateTextHalfSize(formatValue(tick), TICK_FONT_SIZE)[0]));

export const drawDot = (center: Point, isOpen: boolean, color = PLOT_COLOR): Stroke => ({
  points: Array.from({ length: 16 }, (_, index) => translatePoint(center, createUnitVector(index * 22.5), DOT_RADIUS)),
  closed: true,
  style: { stroke: color, fill: isOpen ? "#fff" : color },
});

export function drawArrowhead(tail: Point, tip: Point, color = PLOT_COLOR): Stroke {
  const degrees = computeDirectionDegrees(subtractPoints(tail, tip));
  const barbs = [-22, 22].map((offset) => translatePoint(tip, createUnitVector(degrees + offset), ARROWHEAD_LENGTH));
  return { points: [tip, ...barbs], closed: true, style: { stroke: color, fill: color } };
}

/** Returns the axis-aligned rectangle that has the two given points as opposite corners. */
export const drawRectangle = ([x1, y1]: Point, [x2, y2]: Point, appearance?: Partial<Stroke>): Stroke => ({
  points: [
    [x1, y1],
    [x2, y1],
    [x2, y2],
    [x1, y2],
  ],
  closed: true,
  ...appearance,
});
