// Finds the answers that a teacher's copy of a sheet prints in red or green.
import type { Annotations } from "../annotations.ts";
import {
  COLORED_ANSWER_WARNING,
  COLORED_TEXT_WARNING,
  isColoredAnswer,
  mayBeColoredAnswer,
} from "../colored-answers.ts";
import { startsWithMarker } from "../outline/markers.ts";
import { joinSpans, splitAtGaps, type TextRow } from "./rows.ts";

const MAX_CONTEXT_LENGTH = 300;

/**
 * Labels as a solution each coloured text that ends a run of text and answers what precedes it. The line break in the label
 * starts a new line of the outline. Warns of those, and of other coloured text that could be an answer.
 */
export function labelColoredAnswers(rows: TextRow[], annotations: Annotations): TextRow[] {
  const firstProblemIndex = rows.findIndex(
    ({ spans }) => !spans[0]?.hasAnswerColor && startsWithMarker(joinSpans(spans)),
  );
  if (firstProblemIndex < 0) return rows;
  // Excludes answers, so that each line of a coloured solution follows its question. Empty after a problem that is all coloured.
  let precedingText = "";
  return rows.map((row, index) => {
    if (index < firstProblemIndex || row.isTableRow) return row;
    const spans = splitAtGaps(row.spans).flatMap((run) => {
      const start = run.findLastIndex(({ hasAnswerColor }) => !hasAnswerColor) + 1;
      const [first, head, wholeText] = [run[start], joinSpans(run.slice(0, start)), joinSpans(run)];
      const text = joinSpans(run.slice(start));
      if (startsWithMarker(wholeText)) precedingText = head;
      else if (head) precedingText = `${precedingText.slice(-MAX_CONTEXT_LENGTH)} ${head}`;
      const isSpaced = start === 0 || /\s/.test(wholeText[head.length] ?? "");
      if (first && isColoredAnswer(precedingText, isSpaced ? ` ${text}` : text))
        return run.with(start, {
          ...first,
          text: `${annotations.addWarning(COLORED_ANSWER_WARNING)}\nSolution: ${first.text}`,
        });
      const last = run.at(-1);
      const isOption = /^\(?(?:[A-H][.)]|[a-h][.)]$)/.test(head);
      return last &&
        precedingText &&
        !isOption &&
        mayBeColoredAnswer(joinSpans(run.filter(({ hasAnswerColor }) => hasAnswerColor)))
        ? run.with(-1, { ...last, text: last.text + annotations.addWarning(COLORED_TEXT_WARNING) })
        : run;
    });
    return { ...row, spans };
  });
}
