// Action handlers that display an assignment's results.

import type { ActionHandlers } from "../../../app/command.ts";
import { getSelectedRowId } from "../../../app/command.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { UserError } from "../../../shared/user-error.ts";
import { parseRowId } from "../../../ui/argument-codecs.ts";
import { loadAttemptReview, renderCaseCard } from "../../corrections/index.ts";
import {
  renderAssignmentListCard,
  renderResultsByProblemCard,
  renderResultsByStudentCard,
  renderStudentResultCard,
} from "../cards/results-cards.ts";
import { listVisibleAssignments, loadVisibleResults, requireVisibleAssignment } from "../manage.ts";
import { loadAssignmentCard } from "./render-assignment.ts";

const loadResultsById = async (request: RequestContext, id: number) =>
  loadVisibleResults(request, await requireVisibleAssignment(request, id));

export const resultActions: ActionHandlers = {
  "assign-list": async (request, { args: [page] }) => ({
    replace: renderAssignmentListCard(await listVisibleAssignments(request), page),
  }),

  "assign-drafts": async (request, { args: [page] }) => ({
    replace: renderAssignmentListCard(await listVisibleAssignments(request), page, true),
  }),

  "assign-open": async (request, { args, values }) => ({
    replace: await loadAssignmentCard(
      request,
      await requireVisibleAssignment(request, getSelectedRowId(values, args[0])),
    ),
  }),

  "assign-students": async (request, { args: [id, page = 0] }) => ({
    replace: renderResultsByStudentCard(await loadResultsById(request, id), page),
  }),

  "assign-problems": async (request, { args: [id, page = 0] }) => ({
    replace: renderResultsByProblemCard(await loadResultsById(request, id), page),
  }),

  async "assign-student"(request, { args: [id], values: [studentId] }) {
    const { assignment, students } = await loadResultsById(request, id);
    const result = students.find(({ student }) => student.id.slice(0, 100) === studentId);
    if (!result) throw new UserError("That work is not one of your students', or is no longer kept.");
    return { replace: renderStudentResultCard(getLocalCourse(request), assignment, result) };
  },

  "assign-attempt": async (request, { values: [id] }) => ({
    card: renderCaseCard(getLocalCourse(request), await loadAttemptReview(request, parseRowId(id))),
  }),
};
