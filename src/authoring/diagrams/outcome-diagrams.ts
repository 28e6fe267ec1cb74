// Tables, tree diagrams and Venn diagrams. Coordinates are in pixels, so each is the only shape of its diagram.

import { UserError } from "../../shared/user-error.ts";
import type { Label, Point, Primitives, Shape } from "./geometry.ts";
import { computeMidpoint, sampleArc, translatePoint } from "./geometry.ts";
import { drawRectangle, PLOT_COLOR } from "./plot-elements.ts";
import { estimateTextHalfSize } from "./svg.ts";

const FONT_SIZE = 20;
const ROW_HEIGHT = 38;
const CELL_PADDING = 14;
const BRANCH_WIDTH = 130;
const VENN_RADIUS = 100;

/** `regions` has the center of each region, in the order of `labels`. `frame` has two opposite corners. */
const VENN_LAYOUTS: Record<number, Record<"centers" | "names" | "regions", Point[]> & { frame: [Point, Point] }> = {
  2: {
    centers: [
      [-55, 0],
      [55, 0],
    ],
    names: [
      [-100, 122],
      [100, 122],
    ],
    regions: [
      [-100, 0],
      [0, 0],
      [100, 0],
      [165, -100],
    ],
    frame: [
      [-210, -125],
      [210, 145],
    ],
  },
  3: {
    centers: [
      [-55, 0],
      [55, 0],
      [0, -95],
    ],
    names: [
      [-100, 122],
      [100, 122],
      [0, -216],
    ],
    regions: [
      [-100, 20],
      [100, 20],
      [0, -140],
      [0, 34],
      [-57, -65],
      [57, -65],
      [0, -32],
      [165, -190],
    ],
    frame: [
      [-210, -240],
      [210, 145],
    ],
  },
};

const createCenteredLabel = (text: string | undefined, anchor: Point): Label => ({
  text: text ?? "",
  anchor,
  direction: [0, 0],
  fontSize: FONT_SIZE,
});

const measureMaxWidth = (texts: (string | undefined)[]): number =>
  2 * Math.max(...texts.map((text) => estimateTextHalfSize(text ?? "", FONT_SIZE)[0]));

/** Each of `labels` is a row, with `|` between its cells. The first row is the heading. */
export function drawTable({ labels }: Shape): Primitives {
  const rows = labels.map((row) => row.split("|").map((cell) => cell.trim()));
  const [heading] = rows;
  if (!heading || rows.some(({ length }) => length !== heading.length))
    throw new UserError("a `table` needs `labels` with the same number of cells in each row");
  const table: Primitives = { isInPixels: true, strokes: [], labels: [] };
  let left = 0;
  for (const columnIndex of heading.keys()) {
    const cells = rows.map((row) => row[columnIndex]);
    const right = left + measureMaxWidth(cells) + 2 * CELL_PADDING;
    for (const [rowIndex, text] of cells.entries()) {
      const top = -rowIndex * ROW_HEIGHT;
      const appearance = { shaded: rowIndex === 0, style: { "stroke-width": 1.5 } };
      table.strokes.push(drawRectangle([left, top], [right, top - ROW_HEIGHT], appearance));
      table.labels.push(createCenteredLabel(text, [(left + right) / 2, top - ROW_HEIGHT / 2]));
    }
    left = right;
  }
  return table;
}

/** Draws two stages of two branches. `corners` has the six outcomes and `labels` the six branches, stage by stage. */
export function drawTree({ labels, corners }: Shape): Primitives {
  if (corners.length !== 6) throw new UserError("a `tree` needs 6 `corners`: 2 first outcomes, then 4 second outcomes");
  const secondStageX = BRANCH_WIDTH + measureMaxWidth(corners.slice(0, 2)) + 2 * CELL_PADDING;
  const listBranches = ([x, y]: Point, rise: number) =>
    [1, -1].map((sign) => ({ start: [x, y] as Point, end: [x + BRANCH_WIDTH, y + sign * rise] as Point, sign }));
  const firstStage = listBranches([0, 0], 80);
  const branches = [...firstStage, ...firstStage.flatMap(({ end }) => listBranches([secondStageX, end[1]], 36))];
  return {
    isInPixels: true,
    strokes: branches.map(({ start, end }) => ({ points: [start, end] })),
    labels: branches.flatMap(({ start, end, sign }, index): Label[] => [
      { ...createCenteredLabel(corners[index], translatePoint(end, [4, 0])), direction: [1, 0] },
      {
        ...createCenteredLabel(labels[index], computeMidpoint(start, end)),
        direction: [-Math.abs(end[1] - start[1]), sign * BRANCH_WIDTH],
      },
    ]),
  };
}

/** `corners` names two or three sets, and `labels` has the text of each region. */
export function drawVennDiagram({ labels, corners }: Shape): Primitives {
  const layout = VENN_LAYOUTS[corners.length];
  if (!layout) throw new UserError("a `venn` needs `corners` with the names of 2 or 3 sets");
  const circles = layout.centers.map((center) => ({
    points: sampleArc(center, VENN_RADIUS, 0, 360),
    style: { stroke: PLOT_COLOR },
  }));
  return {
    isInPixels: true,
    strokes: [drawRectangle(...layout.frame), ...circles],
    labels: [
      ...layout.names.map((anchor, index) => createCenteredLabel(corners[index], anchor)),
      ...layout.regions.map((anchor, index) => createCenteredLabel(labels[index], anchor)),
    ],
  };
}
