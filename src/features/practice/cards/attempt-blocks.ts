// Renders a marked attempt for student and teacher cards.

import type { Course } from "../../../course/course.ts";
import { isGap } from "../../../course/error-types.ts";
import type { Attempt } from "../../../db/attempts.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import type { Block } from "../../../ui/card.ts";
import { MODEL_WORDING_NOTE, renderKeySourceNote } from "../../../ui/problem-blocks.ts";
import { ERROR_TYPE_LABELS, filterTruthy, formatList, renderMathQuote } from "../../../ui/text.ts";

export const isStuckAttempt = ({ answer, note }: Attempt): boolean =>
  note !== "" && (answer === "" || answer === "none");

export function formatVerdict(attempt: Attempt): string {
  if (attempt.correct === null) return "📝 Recorded";
  if (attempt.correct) return "✅ Correct";
  return isStuckAttempt(attempt) ? "🧭 Stuck" : "❌ Not quite";
}

/** Renders the answer as parsed, the incorrect line or step, the feedback and the error type. */
export function renderMarkingBlocks(course: Course, attempt: Attempt): Block[] {
  const { answer, readAs, work, wrongLine, step, feedback, errorType, missing, misconception } = attempt;
  const skill = course.findMisconception(misconception)?.skill;
  const wrongLineText = wrongLine !== null && work.split("\n")[wrongLine - 1];
  return filterTruthy<Block>([
    answer &&
      !isStuckAttempt(attempt) &&
      (readAs ? ["Answer read as ", { bold: readAs }] : ["Answer: ", { bold: renderMathAsUnicode(answer) }]),
    wrongLineText ? `Line ${wrongLine} of the working doesn't hold:` : step && "Look again at this step:",
    (wrongLineText || step) && renderMathQuote(wrongLineText || step || "", 500),
    feedback && renderMathAsUnicode(course.localizeText(feedback)),
    feedback && attempt.markedBy === "model" && MODEL_WORDING_NOTE,

    isGap(errorType) &&
      missing.length > 0 && [
        "To work on: ",
        { bold: skill ? course.getSkillName(skill) : formatList(missing.map((id) => course.getEverydayName(id))) },
      ],

    errorType &&
      !isStuckAttempt(attempt) && {
        aside: `Recorded as ${misconception ? `${isGap(errorType) ? "a gap" : "a slip"}: ${course.getMisconceptionName(misconception)}` : ERROR_TYPE_LABELS[errorType]}.`,
      },
    renderKeySourceNote(attempt.problem),
  ]);
}

/** Renders the question, the working, the note and the marking result. */
export function renderAttemptBlocks(course: Course, attempt: Attempt): Block[] {
  const { problem, work, note } = attempt;
  return filterTruthy<Block>([
    problem.question && renderMathAsUnicode(problem.question),
    work && { heading: "Working" },
    work && renderMathQuote(work),
    note && ["Note: ", note],
    ...renderMarkingBlocks(course, attempt),
  ]);
}
