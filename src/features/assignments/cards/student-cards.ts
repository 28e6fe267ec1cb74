import type { Assignment } from "../../../db/assignments.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Inline } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import { PRACTICE_BUTTON, renderDueDateLine } from "../../practice/index.ts";
import type { AssignmentCompletion, AssignmentProgress } from "../progress.ts";
import {
  formatAssignmentPolicy,
  formatProblemOutcome,
  renderAudience,
  renderStartButton,
} from "./assignment-formatting.ts";

export const renderDirectMessageButton = (turnsOn: boolean): Button => ({
  id: createActionId("assignment-messages", turnsOn),
  label: turnsOn ? "Remind me by DM" : "Stop DMs",
});

/** Renders the public post. It does not identify chosen students, or those who get warm-ups. */
export function renderAnnouncementCard(assignment: Assignment): Card {
  const { title, slots, worksheetId } = assignment;
  return {
    title,
    body: [
      worksheetId === null && !assignment.hasChosenStudents
        ? [`${formatCount(slots.length, "problem")} for `, renderAudience(assignment), ". Only you see your work."]
        : ["For ", renderAudience(assignment), ": press Start to see, in private, whether there is one for you."],
      renderDueDateLine(assignment),
      formatAssignmentPolicy(assignment),
    ],
    buttons: [renderStartButton(assignment), renderDirectMessageButton(true)],
  };
}

function formatCompletionCount({ result: { problems, counts } }: AssignmentProgress): string {
  return `${problems.length - counts["not-done"]} of ${problems.length} done`;
}

export function renderAssignmentProgressCard(progress: AssignmentCompletion): Card {
  const { assignment, result, hasRemainingProblems, answered } = progress;
  const isFinished = result.counts["not-done"] === 0;
  const options = answered.map(({ id, place }) => ({ label: `Problem ${place}`, value: String(id) }));
  return {
    title: `${assignment.title}: ${formatCompletionCount(progress)}`,
    tone: isFinished ? "good" : "plain",
    body: filterTruthy<Block>([
      { list: result.problems.map((problem, index) => `Problem ${index + 1}: ${formatProblemOutcome(problem)}`) },
      hasRemainingProblems &&
        "The problem that you skipped is waiting, with the same numbers. If it has you beaten, press I'm stuck.",
      isFinished && "It is all handed in.",
      { aside: renderDueDateLine(assignment) },
    ]),
    menus: [{ id: createActionId("assignment-look"), label: "Look back at one", options }],
    buttons: filterTruthy<Button>([hasRemainingProblems ? renderStartButton(assignment, "Carry on") : PRACTICE_BUTTON]),
  };
}

export function renderStudentAssignmentsCard(progressEntries: AssignmentProgress[]): Card {
  const title = "Your assignments";
  if (progressEntries.length === 0) return { title, body: ["You have none."], buttons: [PRACTICE_BUTTON] };
  const renderLine = (progress: AssignmentProgress): Inline[] => [
    { bold: progress.assignment.title },
    ` · ${formatCompletionCount(progress)} · `,
    ...renderDueDateLine(progress.assignment),
  ];
  const options = progressEntries.map(({ assignment }) => ({ label: assignment.title, value: String(assignment.id) }));
  const nextIncomplete = progressEntries.find(({ hasRemainingProblems }) => hasRemainingProblems);
  return {
    title,
    body: [{ list: progressEntries.map(renderLine) }],
    menus: [{ id: createActionId("assignment-start"), label: "Open one", options }],
    buttons: [nextIncomplete ? renderStartButton(nextIncomplete.assignment, "Do the first") : PRACTICE_BUTTON],
  };
}
