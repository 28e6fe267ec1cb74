import type { RequestContext } from "../../../app/request-context.ts";
import type { Card } from "../../../ui/card.ts";
import type { AssignmentPosition } from "../../practice/index.ts";
import { loadProblemCard } from "../../practice/index.ts";
import { renderAssignmentProgressCard } from "../cards/student-cards.ts";
import { getNextAssignmentProblem } from "../progress.ts";

/** Renders the student's next assigned problem after `afterPosition`, or their progress if none remains. */
export async function loadNextAssignmentCard(
  request: RequestContext,
  { assignmentId, afterPosition }: AssignmentPosition,
): Promise<Card> {
  const next = await getNextAssignmentProblem(request, assignmentId, afterPosition);
  return "result" in next ? renderAssignmentProgressCard(next) : loadProblemCard(request, next);
}
