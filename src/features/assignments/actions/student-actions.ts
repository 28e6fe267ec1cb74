import type { ActionHandlers } from "../../../app/command.ts";
import { getSelectedRowId } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { requireOwnedProblemInstance } from "../../../app/request-context.ts";
import { listComments } from "../../../db/notices.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import { parseRowId } from "../../../ui/argument-codecs.ts";
import type { Button, Card } from "../../../ui/card.ts";
import { renderCommentBlocks } from "../../../ui/comment-blocks.ts";
import { filterTruthy } from "../../../ui/text.ts";
import { loadProblemCard } from "../../practice/index.ts";
import { renderAssignmentListCard } from "../cards/results-cards.ts";
import { renderDirectMessageButton, renderStudentAssignmentsCard } from "../cards/student-cards.ts";
import { listVisibleAssignments } from "../manage.ts";
import { listAssignmentProgress } from "../progress.ts";
import { loadNextAssignmentCard } from "./continue-assignment.ts";

const MAX_LISTED_COMMENTS = 6;

async function loadStudentAssignmentsCard(request: RequestContext): Promise<Card> {
  const card = renderStudentAssignmentsCard(await listAssignmentProgress(request));
  const hasComments = (await listComments(request.app.store.db, request, 1)).length > 0;
  const extraButtons = filterTruthy<Button>([
    hasComments && { id: createActionId("assignment-comments"), label: "Teacher's comments" },
    request.app.sendDirectMessage && renderDirectMessageButton(!request.student.allowsDirectMessages),
  ]);
  return { ...card, buttons: [...(card.buttons ?? []), ...extraButtons] };
}

export const runAssignmentsCommand = async (request: RequestContext): Promise<Reply> => ({
  card: request.student.teacher
    ? renderAssignmentListCard(await listVisibleAssignments(request), 0)
    : await loadStudentAssignmentsCard(request),
});

export const studentAssignmentActions: ActionHandlers = {
  "assignment-start": async (request, { args, values }) => ({
    card: await loadNextAssignmentCard(request, { assignmentId: getSelectedRowId(values, args[0]), afterPosition: 0 }),
  }),
  async "assignment-messages"(request, { args: [isOn] }) {
    // The privacy notice saves `request.student` again after this handler.
    request.student = await request.classContext.updateStudent(request, {
      ...request.student,
      allowsDirectMessages: isOn,
    });
    const statusMessage = isOn
      ? "I will send you your teacher's reminders by direct message, if your Discord settings allow it."
      : "I will send you no direct messages.";
    return { card: { body: [statusMessage], buttons: [renderDirectMessageButton(!isOn)] } };
  },

  async "assignment-comments"(request) {
    const comments = await listComments(request.app.store.db, request, MAX_LISTED_COMMENTS);
    return {
      replace: {
        title: "Your teacher's latest comments",
        body: comments.length > 0 ? comments.flatMap(renderCommentBlocks) : ["There are none."],
      },
    };
  },

  "assignment-look": async (request, { values }) => ({
    card: await loadProblemCard(request, await requireOwnedProblemInstance(request, parseRowId(values[0]))),
  }),
};
