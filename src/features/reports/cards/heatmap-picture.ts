import type { Course } from "../../../course/course.ts";
import type { TopicId } from "../../../course/ids.ts";
import { escapeMarkup, truncateText } from "../../../shared/text.ts";
import type { Picture } from "../../../ui/card.ts";
import { renderSvgPicture } from "../../../ui/pictures.ts";
import { getChoiceLetter } from "../../../ui/problem-blocks.ts";
import { formatStudentName } from "../../../ui/text.ts";
import { HEATMAP_ROWS, type Heatmap, type HeatmapRow, isSparseCell } from "../heatmap.ts";
import type { ReportScope } from "../scope.ts";
import type { Tally } from "../tally.ts";
import { COLOR_SCALE, formatCellText, getColorIndex, SPARSE_CELL_LEGEND, SPARSE_CELL_STYLE } from "./color-scale.ts";

// On a phone the picture is scaled to about 40%, which leaves the text at about 10 pt.
const WIDTH_PX = 900;
const MARGIN_PX = 14;
const FONT_SIZE_PX = 24;
const GRID_LEFT_PX = 256;
const MAX_CELL_WIDTH_PX = 90;
const ROW_HEIGHT_PX = 38;
const ANONYMOUS_ROW_HEIGHT_PX = 16;
const TITLE_HEIGHT_PX = 40;
const LEGEND_HEIGHT_PX = 130;
const MAX_HEADING_WIDTH_PX = 390;
const MAX_NAME_WIDTH_PX = GRID_LEFT_PX - 10;

/** Returns a conservative (high) estimate of the width of `content` in pixels. */
function estimateTextWidth(content: string): number {
  const countMatches = (pattern: RegExp) => content.match(pattern)?.length ?? 0;
  const extraWidth = 0.14 * countMatches(/\p{Lu}/gu) + 0.3 * countMatches(/[mw@%#…æœжмшщыюф]/giu);
  return FONT_SIZE_PX * (0.63 * content.length + extraWidth - 0.27 * countMatches(/[ijlftr .,'()-]/g));
}

/**
 * Matches the prefix that the bundled font supports. Other scripts and emoji go in the card text, which Discord
 * renders.
 */
const RENDERABLE_PREFIX_PATTERN = /^[ -~\u00a1-\u024f\u0386-\u03ce\u0400-\u04ff\u1e00-\u1ef9\u2010-\u2026]*/;

/** The text rendered in the picture for a name, and a legend entry if the name cannot be rendered in full. */
interface Label {
  displayText: string;
  legendEntry?: string;
}

function createLabel(name: string, marker: string, maxWidth: number): Label {
  const renderablePrefix = RENDERABLE_PREFIX_PATTERN.exec(name)?.[0];
  if (renderablePrefix === name && estimateTextWidth(name) <= maxWidth) return { displayText: name };
  let displayText = `${marker} ${renderablePrefix}`.trim();
  while (estimateTextWidth(displayText) > maxWidth) displayText = truncateText(displayText, displayText.length - 1);
  return { displayText, legendEntry: `${marker} ${name}` };
}

function createColumnLabel(course: Course, column: TopicId, index: number): Label {
  const columnName = course.getEverydayName(column);
  const names = [columnName, course.getName(column), course.findTopic(column)?.names[1]];
  const fittingName = names.find((name) => name && estimateTextWidth(name) <= MAX_HEADING_WIDTH_PX);
  return createLabel(fittingName ?? truncateText(columnName, 80), `(${getChoiceLetter(index)})`, MAX_HEADING_WIDTH_PX);
}

const renderText = (x: number, y: number, content: string, attributes = "") =>
  `<text x="${x}" y="${y}" ${attributes}>${escapeMarkup(content)}</text>`;
const renderBox = (x: number, y: number, width: number, height: number, fill: string) =>
  `<rect x="${x}" y="${y}" width="${width - 2}" height="${height - 2}" fill="${fill}"/>`;
const renderNoDataMarker = (x: number, y: number, width: number, height: number) =>
  `<circle cx="${x + width / 2 - 1}" cy="${y + height / 2 - 1}" r="3" fill="#8a8a8a"/>`;

function renderCell(tally: Tally | undefined, x: number, y: number, width: number, height: number): string {
  if (!tally) return renderNoDataMarker(x, y, width, height);
  const { fill, ink } = isSparseCell(tally) ? SPARSE_CELL_STYLE : (COLOR_SCALE[getColorIndex(tally)] ?? COLOR_SCALE[0]);
  if (height < ROW_HEIGHT_PX) return renderBox(x, y, width, height, fill);
  // A smaller percent sign lets "100%" fit the narrowest cell.
  const text = renderText(
    x + width / 2 - 1,
    y + 25,
    formatCellText(tally),
    `font-size="19" text-anchor="middle" fill="${ink}"`,
  );
  return renderBox(x, y, width, height, fill) + text.replace("%", '<tspan font-size="12">%</tspan>');
}

function renderLegend(top: number, { totalRow, entries }: Heatmap): string {
  const width = 124;
  const hasSparseCells = [totalRow, ...entries].some(({ cells }) =>
    cells.some((tally) => tally && isSparseCell(tally)),
  );
  const swatches = COLOR_SCALE.map(({ label, fill, ink }, index) => {
    const x = GRID_LEFT_PX + index * width;
    return (
      renderBox(x, top, width, ROW_HEIGHT_PX, fill) +
      renderText(x + width / 2, top + 27, label, `font-size="22" text-anchor="middle" fill="${ink}"`)
    );
  });
  return [
    renderText(GRID_LEFT_PX - 10, top + 27, "Answers right", 'text-anchor="end"'),
    ...swatches,
    renderNoDataMarker(GRID_LEFT_PX - 150, top + 50, 20, ROW_HEIGHT_PX),
    renderText(GRID_LEFT_PX - 124, top + 77, "not met"),
    hasSparseCells ? renderBox(GRID_LEFT_PX, top + 50, 52, ROW_HEIGHT_PX, SPARSE_CELL_STYLE.fill) : "",
    hasSparseCells ? renderText(GRID_LEFT_PX + 62, top + 77, SPARSE_CELL_LEGEND) : "",
  ].join("");
}

/** Renders the rows downward from `top`. Returns their SVG and the y coordinate of the bottom edge. */
function renderGrid({ totalRow, entries }: Heatmap, names: Label[], top: number, width: number) {
  const renderRow = ({ cells }: HeatmapRow, y: number, height: number) =>
    cells.map((tally, column) => renderCell(tally, GRID_LEFT_PX + column * width, y, width, height)).join("");
  const renderRowLabel = (content: string, y: number, attributes = "") =>
    renderText(GRID_LEFT_PX - 10, y + 27, content, `text-anchor="end" ${attributes}`);

  const parts = [renderRowLabel("Everyone", top, 'font-weight="bold"'), renderRow(totalRow, top, ROW_HEIGHT_PX)];
  let y = top + ROW_HEIGHT_PX + 10;
  if (entries.length > 0 && names.length === 0)
    parts.push(renderRowLabel("Students, sorted", y), renderRowLabel("in each column", y + 30));
  for (const [index, entry] of entries.entries()) {
    const label = names[index];
    const height = label ? ROW_HEIGHT_PX : ANONYMOUS_ROW_HEIGHT_PX;
    parts.push(label ? renderRowLabel(label.displayText, y) : "", renderRow(entry, y, height));
    y += height;
  }
  return { rows: parts.join(""), bottom: y };
}

export type HeatmapContext = Pick<ReportScope, "app" | "course">;

/** `legendEntries` has the full text of the labels that the picture abbreviates to a marker. */
export async function renderHeatmapPicture(
  { app, course }: HeatmapContext,
  heatmap: Heatmap,
): Promise<{ picture?: Picture; legendEntries: string[] }> {
  const { sheet, entries, pageIndex } = heatmap;
  const headings = sheet.columns.map((column, index) => createColumnLabel(course, column, index));
  const names = entries.flatMap(({ student }, rowIndex) =>
    student
      ? [createLabel(formatStudentName(student), `#${pageIndex * HEATMAP_ROWS + rowIndex + 1}`, MAX_NAME_WIDTH_PX)]
      : [],
  );
  const width = Math.min(MAX_CELL_WIDTH_PX, Math.floor((WIDTH_PX - GRID_LEFT_PX - MARGIN_PX) / headings.length));
  const maxHeadingWidth = Math.max(...headings.map(({ displayText }) => estimateTextWidth(displayText)));
  const top = Math.round(maxHeadingWidth * Math.SQRT1_2) + FONT_SIZE_PX + MARGIN_PX + TITLE_HEIGHT_PX;
  // Headings are rotated 45 degrees to extend into the free space above the name column.
  const rotatedHeadings = headings.map(({ displayText }, column) => {
    const transform = `translate(${GRID_LEFT_PX + (column + 0.5) * width} ${top - 8}) rotate(45)`;
    return renderText(0, 0, displayText, `text-anchor="end" transform="${transform}"`);
  });
  const { rows, bottom } = renderGrid(heatmap, names, top, width);

  const title = renderText(
    MARGIN_PX,
    36,
    "Answers right. The darker the cell, the more help is needed.",
    'font-weight="bold"',
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH_PX}" height="${bottom + LEGEND_HEIGHT_PX}"
    font-size="${FONT_SIZE_PX}" fill="#1a1a1a">${title}${rotatedHeadings.join("")}${rows}${renderLegend(bottom + 24, heatmap)}</svg>`;
  const picture = await renderSvgPicture(
    { app },
    svg,
    `The share of answers right, by student, in ${course.getEverydayNames(sheet.columns).join("; ")}.`,
  );
  return { picture, legendEntries: [...headings, ...names].flatMap(({ legendEntry }) => legendEntry ?? []) };
}
