// Formatting helpers shared by the assignment cards.
import type { Assignment } from "../../../db/assignments.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Button, Inline } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import { OUTCOMES, type ProblemResult, type StudentResult } from "../results.ts";

const OUTCOME_LABELS = {
  unaided: "unaided",
  helped: "with help",
  retried: "on a later try",
  wrong: "wrong",
  "gave-up": "given up",
  unmarked: "unmarked",
  "not-done": "not done",
  late: "late",
};

/** Formats `counts` as, for example, "3 unaided, 1 wrong; 2 handed in late". */
export function formatOutcomeCounts(counts: StudentResult["counts"]): string {
  const parts = OUTCOMES.filter((name) => counts[name] > 0).map((name) => `${counts[name]} ${OUTCOME_LABELS[name]}`);
  return `${parts.join(", ")}${counts.late > 0 ? `; ${counts.late} handed in late` : ""}`;
}

export function formatProblemOutcome({ outcome, late }: ProblemResult): string {
  const isCorrect = ["unaided", "helped", "retried"].includes(outcome);
  return `${isCorrect ? "right " : ""}${OUTCOME_LABELS[outcome]}${late ? ", late" : ""}`;
}

/**
 * Formats `dueAt` in the class's `timeZone`, with the weekday, so that a teacher can verify how their input was parsed.
 */
export function formatDueDate(dueAt: number | null, timeZone: string): string {
  if (dueAt === null) return "no due date";
  return `${new Date(dueAt).toLocaleString("en-GB", { timeZone, dateStyle: "full", timeStyle: "short" })} (${timeZone})`;
}

export const renderAudience = ({ groupRole }: Assignment): Inline =>
  groupRole === null ? "everyone" : { mention: "role", id: groupRole };

/** For teacher cards only: reveals that warm-ups are assigned to a subset of the students. */
export function renderAssignees(assignment: Assignment): Inline[] {
  if (assignment.worksheetId === null && !assignment.hasChosenStudents) return [renderAudience(assignment)];
  return assignment.groupRole === null ? ["chosen students"] : ["chosen students of ", renderAudience(assignment)];
}

export const formatAssignmentPolicy = ({ needsWorking, holdsSolutions, dueAt }: Assignment, now = 0): string =>
  filterTruthy([
    needsWorking && "Working is required.",
    holdsSolutions &&
      (dueAt === null || now <= dueAt) &&
      `Solutions are held until it is ${dueAt === null ? "closed" : "due"}.`,
  ]).join(" ");

export const renderStartButton = ({ id }: Assignment, label = "Start"): Button => ({
  id: createActionId("assignment-start", id),
  label,
  style: "primary",
});
