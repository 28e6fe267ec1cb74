// Action handlers that choose a draft's students, schedule it, and remind students.

import type { ActionHandlers } from "../../../app/command.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { listAccessibleStudents } from "../../../app/teacher-scope.ts";
import type { Assignment } from "../../../db/assignments.ts";
import { loadAssignees } from "../../../db/assignments.ts";
import { hashImportedId } from "../../../db/links.ts";
import type { Student } from "../../../db/students.ts";
import { UserError } from "../../../shared/user-error.ts";
import { renderChooseStudentsCard, renderScheduleForm } from "../cards/audience-cards.ts";
import { requireVisibleAssignment, updateAssignment } from "../manage.ts";
import { saveChosenStudents } from "../queries.ts";
import { remindUnfinishedStudents } from "../reminders.ts";
import { createAssignmentAction } from "./edit-actions.ts";
import { importDueDateModule, loadAssignmentCard } from "./render-assignment.ts";

async function listChoosableStudents(request: RequestContext, { groupRole }: Assignment): Promise<Student[]> {
  const students = await listAccessibleStudents(request);
  return students.filter(({ unlinked, roles }) => !unlinked && (groupRole === null || roles.includes(groupRole)));
}

async function loadChosenIds(request: RequestContext, assignment: Assignment): Promise<Set<string>> {
  if (assignment.state !== "draft" || assignment.worksheetId !== null)
    throw new UserError("That assignment has been posted or is a set of warm-ups, so its students cannot change.");
  return new Set((await loadAssignees(request.app.store.db, assignment)).keys());
}

export const audienceActions: ActionHandlers = {
  "assign-choose": createAssignmentAction(async (request, assignment, { args: [, page] }) => ({
    replace: renderChooseStudentsCard(
      assignment,
      await listChoosableStudents(request, assignment),
      await loadChosenIds(request, assignment),
      page,
    ),
  })),

  "assign-toggle": createAssignmentAction(async (request, assignment, { args: [, page], values }) => {
    const students = await listChoosableStudents(request, assignment);
    const selectedIds = new Set(students.flatMap(({ id }) => (values.includes(hashImportedId(id)) ? id : [])));
    const chosenIds = (await loadChosenIds(request, assignment)).symmetricDifference(selectedIds);
    await request.app.store.write(request, (db) => saveChosenStudents(db, assignment, chosenIds));
    return { replace: renderChooseStudentsCard(assignment, students, chosenIds, page) };
  }),

  "assign-schedule": createAssignmentAction(async ({ classContext }, assignment) => ({
    form: renderScheduleForm(assignment, classContext.settings.timeZone),
  })),

  "assign-schedule-save": createAssignmentAction(async (request, assignment, { fields: { time = "" }, origin }) => {
    if (assignment.state !== "draft") throw new UserError("That assignment has been posted already.");
    const { parsePostingTime } = await importDueDateModule();
    const postAt = /^\s*none\s*$/i.test(time)
      ? null
      : parsePostingTime(time, request.classContext.settings.timeZone, request.app.now());
    const changes = { postAt, postChannelId: postAt === null ? null : origin.channelId, at: request.app.now() };
    return { replace: await loadAssignmentCard(request, await updateAssignment(request, assignment, changes)) };
  }),

  async "assign-remind-privately"(request, { args: [id] }) {
    const assignment = await requireVisibleAssignment(request, id);
    return {
      replace: await loadAssignmentCard(request, assignment, await remindUnfinishedStudents(request, assignment)),
    };
  },
};
