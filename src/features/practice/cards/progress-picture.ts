import { escapeMarkup, truncateText } from "../../../shared/text.ts";
import type { MasteryLevel } from "../../../tracing/mastery.ts";
import type { Picture } from "../../../ui/card.ts";
import type { PictureContext } from "../../../ui/pictures.ts";
import { renderSvgPicture } from "../../../ui/pictures.ts";

/** Blue and orange, ordered dark to light, so that the levels are distinguishable with color blindness. */
const LEVEL_STYLES: { level: MasteryLevel; label: string; fill: string }[] = [
  { level: "secure", label: "Secure", fill: "#08519c" },
  { level: "growing", label: "Growing", fill: "#74b9e7" },
  { level: "weak", label: "Needs work", fill: "#e66100" },
  { level: "unknown", label: "Not enough yet", fill: "#e0e0e0" },
];

const MARGIN_PX = 20;
const COLUMN_WIDTH_PX = 390;
const WIDTH_PX = 2 * (MARGIN_PX + COLUMN_WIDTH_PX);
const LABEL_HEIGHT_PX = 30;
const BOX_SIZE_PX = 22;
const BOX_SPACING_PX = 26;
const BOXES_PER_LINE = 14;
const ROW_GAP_PX = 10;
const HEADER_HEIGHT_PX = 104;
const MAX_LABEL_LENGTH = 30;

export interface ProgressRow {
  label: string;
  levels: MasteryLevel[];
}

const renderBox = (x: number, y: number, fill: string) =>
  `<rect x="${x}" y="${y}" width="${BOX_SIZE_PX}" height="${BOX_SIZE_PX}" rx="4" fill="${fill}"/>`;
const renderLabel = (x: number, y: number, text: string, fontSize = 22) =>
  `<text x="${x}" y="${y + 20}" font-size="${fontSize}">${escapeMarkup(text)}</text>`;

const computeRowHeight = ({ levels }: ProgressRow): number =>
  LABEL_HEIGHT_PX + Math.ceil(levels.length / BOXES_PER_LINE) * BOX_SPACING_PX + ROW_GAP_PX;

function renderRow({ label, levels }: ProgressRow, x: number, y: number): string {
  const fills = LEVEL_STYLES.flatMap(({ level, fill }) => levels.filter((other) => other === level).map(() => fill));
  const boxes = fills.map((fill, index) =>
    renderBox(
      x + (index % BOXES_PER_LINE) * BOX_SPACING_PX,
      y + LABEL_HEIGHT_PX + Math.floor(index / BOXES_PER_LINE) * BOX_SPACING_PX,
      fill,
    ),
  );
  return renderLabel(x, y, truncateText(label, MAX_LABEL_LENGTH)) + boxes.join("");
}

/** Renders `rows` in two columns, with one box per skill. */
export async function renderProgressPicture(
  context: PictureContext,
  title: string,
  rows: ProgressRow[],
): Promise<Picture | undefined> {
  const halfHeight = rows.reduce((sum, row) => sum + computeRowHeight(row), 0) / 2;
  const columnHeights: [number, number] = [0, 0];
  const shapes = rows.map((row) => {
    const column = columnHeights[0] < halfHeight ? 0 : 1;
    const top = HEADER_HEIGHT_PX + columnHeights[column];
    columnHeights[column] += computeRowHeight(row);
    return renderRow(row, MARGIN_PX + column * COLUMN_WIDTH_PX, top);
  });
  const legend = LEVEL_STYLES.map(({ label, fill }, index) => {
    const x = MARGIN_PX + index * 180;
    return renderBox(x, 58, fill) + renderLabel(x + BOX_SPACING_PX + 4, 58, label, 21);
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH_PX}" height="${HEADER_HEIGHT_PX + Math.max(...columnHeights) + MARGIN_PX}" fill="#1a1a1a">
    ${renderLabel(MARGIN_PX, MARGIN_PX, `${title}: one box is one skill`, 26)}${legend.join("")}
    <path d="M${MARGIN_PX} 92H${WIDTH_PX - MARGIN_PX}" stroke="#bbb"/>${shapes.join("")}</svg>`;
  return renderSvgPicture(
    context,
    svg,
    "Your skills by topic, a box for each. The text beside it lists the topics that you have started.",
  );
}
