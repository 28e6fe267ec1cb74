import type { Assignment } from "../../../db/assignments.ts";
import type { Inline } from "../../../ui/card.ts";

/** Renders `dueAt` in each reader's time zone. */
export function renderDueDateLine({ dueAt, state }: Pick<Assignment, "dueAt" | "state">): Inline[] {
  if (state === "closed") return ["Closed"];
  if (dueAt === null) return ["No due date"];
  return ["Due ", { time: dueAt, style: "date-time" }, " (", { time: dueAt, style: "relative" }, ")"];
}

export const renderSolutionReleaseTime = ({ dueAt }: Pick<Assignment, "dueAt">): Inline[] =>
  dueAt === null ? ["when the assignment closes"] : ["after ", { time: dueAt, style: "date-time" }];
