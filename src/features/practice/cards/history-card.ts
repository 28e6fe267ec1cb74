import type { Course } from "../../../course/course.ts";
import { isGap } from "../../../course/error-types.ts";
import type { Attempt } from "../../../db/attempts.ts";
import { lowerCaseInitial } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Inline } from "../../../ui/card.ts";
import type { Disclosed } from "../../../ui/problem-blocks.ts";
import { ERROR_TYPE_LABELS, filterTruthy, formatList, summarizeMathText } from "../../../ui/text.ts";
import type { HistoryPage } from "../history.ts";
import { formatVerdict, renderAttemptBlocks } from "./attempt-blocks.ts";
import { PRACTICE_BUTTON } from "./instance-card.ts";

const formatProblemLabel = (course: Course, { problem }: Attempt, maxLength: number) =>
  summarizeMathText(
    problem.question || formatList(course.getEverydayNames(problem.concepts)) || "A problem",
    maxLength,
  );

/** Renders a one-line summary of `attempt`. */
export function renderAttemptLine(course: Course, attempt: Attempt): Inline[] {
  const { at, answer, errorType, aided } = attempt;
  const misconception = isGap(errorType) && course.findMisconception(attempt.misconception);
  const notes = filterTruthy([
    answer && `answered ${summarizeMathText(answer, 30)}`,
    misconception ? `a gap: ${lowerCaseInitial(misconception.name)}` : errorType && ERROR_TYPE_LABELS[errorType],
    attempt.try > 1 && `try ${attempt.try}`,
    aided && "with help",
  ]);
  const dateInlines: Inline[] = at === null ? [] : [" ", { time: at, style: "date" }];
  return [
    { bold: formatVerdict(attempt) },
    ...dateInlines,
    ` · ${formatProblemLabel(course, attempt, 90)}`,
    notes.length > 0 ? ` (${notes.join("; ")})` : "",
  ];
}

export function renderHistoryCard(course: Course, { attempts, nextCursor }: HistoryPage<Disclosed<Attempt>>): Card {
  if (attempts.length === 0) {
    return {
      title: "Your history",
      body: ["Nothing here yet. Your work appears once you answer."],
      buttons: [PRACTICE_BUTTON],
    };
  }
  const options = attempts.map((attempt) => ({
    label: formatProblemLabel(course, attempt, 80),
    value: String(attempt.id),
  }));
  return {
    title: "Your history",
    body: attempts.map((attempt) => renderAttemptLine(course, attempt)),
    menus: [{ id: createActionId("past-work"), label: "Open one", options }],
    buttons: filterTruthy<Button>([nextCursor !== null && { id: createActionId("older", nextCursor), label: "Older" }]),
  };
}

export function renderPastAttemptCard(course: Course, attempt: Disclosed<Attempt>): Card {
  return {
    title: formatVerdict(attempt),
    body: filterTruthy<Block>([
      ...renderAttemptBlocks(course, attempt),
      attempt.markedBy === "teacher" && { aside: "Your teacher marked this one." },
    ]),
    buttons: filterTruthy<Button>([
      attempt.taskId !== null && { id: createActionId("reopen", attempt.taskId), label: "Open the problem" },
    ]),
  };
}
