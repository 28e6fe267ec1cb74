// Action handlers that edit a draft or posted assignment.

import type { ActionHandler, ActionHandlers, ActionInput } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import type { Assignment } from "../../../db/assignments.ts";
import { UserError } from "../../../shared/user-error.ts";
import {
  renderEditAssignmentForm,
  renderProblemSearchForm,
  renderProblemSearchResultsCard,
} from "../cards/draft-card.ts";
import { renderDeleteAssignmentCard } from "../cards/results-cards.ts";
import { renderAnnouncementCard } from "../cards/student-cards.ts";
import { deleteAssignment, publishAssignment, requireManagedAssignment, updateAssignment } from "../manage.ts";
import { resolveSlot, searchSlots } from "../select-problems.ts";
import { importDueDateModule, loadAssignmentCard } from "./render-assignment.ts";

/** Creates an action handler whose `args[0]` is the id of an assignment that the teacher manages. */
export const createAssignmentAction =
  <Args extends [number, ...unknown[]]>(
    handleAction: (request: RequestContext, assignment: Assignment, actionInput: ActionInput<Args>) => Promise<Reply>,
  ): ActionHandler<Args> =>
  async (request, actionInput) =>
    handleAction(request, await requireManagedAssignment(request, actionInput.args[0]), actionInput);

async function applyAssignmentChanges(
  request: RequestContext,
  assignment: Assignment,
  changes: Partial<Assignment>,
  statusMessage?: string,
) {
  return {
    replace: await loadAssignmentCard(request, await updateAssignment(request, assignment, changes), statusMessage),
  };
}

async function announceAssignment(
  request: RequestContext,
  assignment: Assignment,
  actionInput: ActionInput,
): Promise<Reply> {
  const statusMessage = await actionInput.origin.postCard?.(renderAnnouncementCard(assignment)).then(
    () => "Posted. Students press Start there, or use /assignments.",
    (error) => {
      if (!(error instanceof UserError)) throw error;
      return `Students can find it in /assignments, but I could not post it. ${error.message}`;
    },
  );
  return { replace: await loadAssignmentCard(request, assignment, statusMessage) };
}

export const editActions: ActionHandlers = {
  "assign-post": createAssignmentAction(async (request, assignment, actionInput) =>
    assignment.state === "draft"
      ? announceAssignment(request, await publishAssignment(request, assignment), actionInput)
      : { replace: await loadAssignmentCard(request, assignment) },
  ),

  "assign-remind": createAssignmentAction(async (request, assignment, actionInput) => {
    const changes = { postAt: null, postChannelId: null };
    const isAnnouncementDue = assignment.state === "open" && assignment.postChannelId !== null;
    return announceAssignment(
      request,
      isAnnouncementDue ? await updateAssignment(request, assignment, changes) : assignment,
      actionInput,
    );
  }),

  "assign-find": createAssignmentAction(async (_request, assignment) => ({
    form: renderProblemSearchForm(assignment),
  })),

  "assign-found": createAssignmentAction(async (request, assignment, { fields }) => ({
    replace: renderProblemSearchResultsCard(assignment, await searchSlots(request, fields.words ?? "")),
  })),

  "assign-add": createAssignmentAction(async (request, assignment, { values }) => {
    const newItemIds = values.filter((item) => !assignment.slots.some((slot) => slot.item === item));
    const addedSlots = await Promise.all(newItemIds.map((item) => resolveSlot(request, item)));
    return applyAssignmentChanges(request, assignment, { slots: [...assignment.slots, ...addedSlots] });
  }),

  "assign-drop": createAssignmentAction((request, assignment, { values }) =>
    applyAssignmentChanges(request, assignment, {
      slots: assignment.slots.filter((_, index) => !values.includes(String(index))),
    }),
  ),

  "assign-hold": createAssignmentAction((request, assignment, { args: [, holdsSolutions] }) =>
    applyAssignmentChanges(request, assignment, { holdsSolutions }),
  ),

  "assign-working": createAssignmentAction((request, assignment, { args: [, needsWorking] }) =>
    applyAssignmentChanges(request, assignment, { needsWorking }),
  ),

  "assign-edit": createAssignmentAction(async ({ classContext }, assignment) => ({
    form: renderEditAssignmentForm(assignment, classContext.settings.timeZone),
  })),

  "assign-save": createAssignmentAction(async (request, assignment, { fields }) => {
    const dueDateInput = fields.due?.trim();
    // Save the title first, so that it persists if the due date is rejected.
    const renamedAssignment = await updateAssignment(request, assignment, {
      title: fields.title?.trim() || assignment.title,
    });
    if (!dueDateInput) return { replace: await loadAssignmentCard(request, renamedAssignment) };
    const { parseDueDate } = await importDueDateModule();
    const dueAt = /^none$/i.test(dueDateInput)
      ? null
      : parseDueDate(dueDateInput, request.classContext.settings.timeZone, request.app.now());
    return applyAssignmentChanges(request, renamedAssignment, { dueAt });
  }),

  "assign-extend": createAssignmentAction(async (request, assignment, { args: [, expectedDueAt, days] }) => {
    if (assignment.dueAt !== expectedDueAt) return { replace: await loadAssignmentCard(request, assignment) };
    const { extendDueDate } = await importDueDateModule();
    const dueAt = extendDueDate(assignment.dueAt, days, request.classContext.settings.timeZone, request.app.now());
    return applyAssignmentChanges(request, assignment, { dueAt }, "Extended. Post a reminder to tell the class.");
  }),

  "assign-close": createAssignmentAction((request, assignment, { args: [, isClosed] }) =>
    applyAssignmentChanges(
      request,
      assignment,
      assignment.state === "draft" ? {} : { state: isClosed ? "closed" : "open" },
    ),
  ),

  "assign-delete": createAssignmentAction(async (request, assignment, { args: [, confirmation] }) => {
    if (!confirmation && assignment.state !== "draft") return { replace: renderDeleteAssignmentCard(assignment) };
    await deleteAssignment(request, assignment);
    return { replace: { body: [`${assignment.title} is deleted.`] } };
  }),
};
