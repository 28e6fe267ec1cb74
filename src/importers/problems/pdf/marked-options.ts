// Finds the options that a teacher's copy underlines, highlights or prints in red or green.
import { OPTION_LABEL } from "./bold-text.ts";
import { type Box, getHeight, type TextSpan } from "./geometry.ts";
import type { Graphic } from "./page-content.ts";
import type { TextRow } from "./rows.ts";

/** In ems. */
const MAX_UNDERLINE_THICKNESS = 0.2;
const MAX_HIGHLIGHT_HEIGHT = 2;
const MAX_OVERHANG = 0.8;
const MAX_LABEL_WIDTH = 2.5;

/** True if `graphic` is at the height of an underline or a highlight of `span`. */
function isMarkOnLine(graphic: Graphic, { baseline, fontSize }: TextSpan): boolean {
  const [height, depth] = [getHeight(graphic) / fontSize, (graphic.top - baseline) / fontSize];
  const isUnderline = height < MAX_UNDERLINE_THICKNESS && depth > -0.05 && depth < 0.4;
  const isHighlight =
    graphic.isFilled && height < MAX_HIGHLIGHT_HEIGHT && depth < -0.5 && graphic.bottom > baseline - 1;
  return Boolean(isUnderline || isHighlight);
}

/** True if the whole text of `option` is marked, and not only a stressed word at its end. */
function isMarkedOption(option: TextSpan[], graphics: Graphic[], markupBoxes: Box[]): boolean {
  const [label, last] = [option[0], option.at(-1)];
  if (!label || !last || !OPTION_LABEL.test(label.text)) return false;
  const hasSeparateLabel = option.length > 1 && !label.text.replace(OPTION_LABEL, "");
  const [first = label, ...others] = option.slice(Number(hasSeparateLabel));
  if ([first, ...others].every(({ hasAnswerColor }) => hasAnswerColor)) return true;
  const { right, baseline, fontSize } = last;
  const [x, y] = [right - 0.3 * fontSize, baseline - 0.3 * fontSize];
  const lineMarks = graphics.filter((graphic) => isMarkOnLine(graphic, last));
  const lineBoxes = markupBoxes.filter(({ top, bottom }) => top < y && y < bottom);
  // A table's rule or shading does not end with the text.
  const marksEnd =
    lineMarks.some((mark) => mark.left < right - 2 && Math.abs(mark.right - right) < MAX_OVERHANG * fontSize) ||
    lineBoxes.some((box) => box.left < x && x < box.right);
  const maxLeft = first.left + (hasSeparateLabel ? MAX_OVERHANG : MAX_LABEL_WIDTH) * label.fontSize;
  return marksEnd && [...lineMarks, ...lineBoxes].some((mark) => mark.left < maxLeft && mark.right > first.left);
}

/** Sets `isBold` on each marked option, so that it is read as emphasized. `markupBoxes` are a PDF editor's marks. */
export function emphasizeMarkedOptions(rows: TextRow[], graphics: Graphic[], markupBoxes: Box[]): TextRow[] {
  return rows.map((row) => {
    const runs: TextSpan[][] = [];
    for (const span of row.spans)
      if (OPTION_LABEL.test(span.text) || runs.length === 0) runs.push([span]);
      else runs.at(-1)?.push(span);
    const spans = runs.flatMap((run) =>
      isMarkedOption(run, graphics, markupBoxes) ? run.map((span) => ({ ...span, isBold: true })) : run,
    );
    return { ...row, spans };
  });
}
