import { isSparseCell } from "../heatmap.ts";
import type { Tally } from "../tally.ts";
import { computePercentWrong } from "../tally.ts";

/**
 * By the percentage right, highest first. Luminance decreases with it, so the order is preserved with color blindness
 * and in grayscale print.
 */
export const COLOR_SCALE = [
  { label: "80–100%", fill: "#fff3c4", ink: "#1a1a1a" },
  { label: "60–79%", fill: "#fdc272", ink: "#1a1a1a" },
  { label: "40–59%", fill: "#ec8050", ink: "#1a1a1a" },
  { label: "20–39%", fill: "#ad3768", ink: "#ffffff" },
  { label: "0–19%", fill: "#46156b", ink: "#ffffff" },
] as const;

/** The style of a cell with too few attempts for a percentage. It is outside the scale. */
export const SPARSE_CELL_STYLE = { fill: "#ebebeb", ink: "#444444" } as const;
export const SPARSE_CELL_LEGEND = "only 1 or 2 answers: ✓ right, ✗ wrong";

const computePercentRight = (tally: Tally) => 100 - computePercentWrong(tally);

/** Returns the index in COLOR_SCALE for `tally`. */
export const getColorIndex = (tally: Tally): number =>
  Math.max(0, COLOR_SCALE.length - 1 - Math.floor(computePercentRight(tally) / 20));

/** Returns the percentage right, which reads as a mark, or a tick or cross for each of a sparse cell's attempts. */
export const formatCellText = (tally: Tally): string =>
  isSparseCell(tally)
    ? "✓".repeat(tally.attempts - tally.wrong) + "✗".repeat(tally.wrong)
    : `${computePercentRight(tally)}%`;
