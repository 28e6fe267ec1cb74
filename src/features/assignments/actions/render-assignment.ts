import type { RequestContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { type Assignment, loadAssignees } from "../../../db/assignments.ts";
import type { Card } from "../../../ui/card.ts";
import { prependStatusBlock } from "../../../ui/text.ts";
import { renderAssignmentDraftCard } from "../cards/draft-card.ts";
import { renderAssignmentResultsCard } from "../cards/results-cards.ts";
import { canManageGroup, loadVisibleResults } from "../manage.ts";

/** Imported lazily: date parsing needs two libraries that are not otherwise loaded at startup. */
export const importDueDateModule = () => import("../due-date.ts");

/** Renders the draft editor or the current results of `assignment`, below the optional `statusMessage`. */
export async function loadAssignmentCard(
  request: RequestContext,
  assignment: Assignment,
  statusMessage?: string,
): Promise<Card> {
  const { timeZone } = request.classContext.settings;
  const card =
    assignment.state === "draft"
      ? renderAssignmentDraftCard(
          getLocalCourse(request),
          assignment,
          timeZone,
          (await loadAssignees(request.app.store.db, assignment)).size,
        )
      : renderAssignmentResultsCard(
          await loadVisibleResults(request, assignment),
          timeZone,
          canManageGroup(request, assignment.groupRole),
          request.app.now(),
        );
  return prependStatusBlock(statusMessage && { bold: statusMessage }, card);
}
