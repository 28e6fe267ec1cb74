import type { Course } from "../../../course/course.ts";
import { escapeMarkup, truncateText } from "../../../shared/text.ts";
import type { Picture } from "../../../ui/card.ts";
import type { PictureContext } from "../../../ui/pictures.ts";
import { renderSvgPicture } from "../../../ui/pictures.ts";
import type { AnswerGroup, QuestionResult } from "../results.ts";

const WIDTH_PX = 720;
const MARGIN_PX = 20;
const MAX_BAR_WIDTH_PX = 620;
const BAR_HEIGHT_PX = 18;
const ROW_HEIGHT_PX = 56;
const HEADING_HEIGHT_PX = 44;
const MAX_NAMED_BARS = 2;
const MAX_LABEL_LENGTH = 56;
const FILLS = { correct: "#08519c", named: "#e66100", other: "#999999" };

export const formatGroupName = (course: Course, { misconception }: AnswerGroup): string =>
  misconception ? course.getMisconceptionName(misconception) : "Another error";

function listBars(course: Course, { correctCount, answerCount, wrongGroups }: QuestionResult) {
  const namedBars = wrongGroups
    .filter(({ misconception }) => misconception)
    .slice(0, MAX_NAMED_BARS)
    .map((group) => ({ label: formatGroupName(course, group), count: group.students.length, fill: FILLS.named }));
  const otherCount = namedBars.reduce((count, bar) => count - bar.count, answerCount - correctCount);
  return [
    { label: "Right", count: correctCount, fill: FILLS.correct },
    ...namedBars,
    ...(otherCount > 0 ? [{ label: "Other errors", count: otherCount, fill: FILLS.other }] : []),
  ];
}

/** Renders one bar per outcome of each question, with its label above it. */
export function renderQuizChart(
  context: PictureContext,
  course: Course,
  questions: QuestionResult[],
): Promise<Picture | undefined> {
  const maxCount = Math.max(1, ...questions.map(({ answerCount }) => answerCount));
  const shapes: string[] = [];
  let top = MARGIN_PX;
  for (const [index, question] of questions.entries()) {
    shapes.push(`<text x="${MARGIN_PX}" y="${top + 28}" font-size="26">Question ${index + 1}</text>`);
    top += HEADING_HEIGHT_PX;
    for (const { label, count, fill } of listBars(course, question)) {
      const width = (MAX_BAR_WIDTH_PX * count) / maxCount;
      shapes.push(
        `<text x="${MARGIN_PX}" y="${top + 18}" font-size="21">${escapeMarkup(truncateText(label, MAX_LABEL_LENGTH))}</text>`,
        `<rect x="${MARGIN_PX}" y="${top + 26}" width="${width}" height="${BAR_HEIGHT_PX}" fill="${fill}"/>`,
        `<text x="${MARGIN_PX + width + 8}" y="${top + 43}" font-size="21">${count}</text>`,
      );
      top += ROW_HEIGHT_PX;
    }
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH_PX}" height="${top + MARGIN_PX}" fill="#1a1a1a">${shapes.join("")}</svg>`;
  return renderSvgPicture(context, svg, "For each question, how many were right and how many made each error.");
}
