import { createAuditEntry } from "../../../app/audit-log.ts";
import type { ActionHandler, ActionHandlers, ActionInput } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { listAccessibleStudents, requireClassTeacher, resolveStudent } from "../../../app/teacher-scope.ts";
import { hashImportedId } from "../../../db/links.ts";
import type { Student } from "../../../db/students.ts";
import { formatCount } from "../../../shared/text.ts";
import { HOUR_MS } from "../../../shared/time.ts";
import { UserError } from "../../../shared/user-error.ts";
import { parseRowId } from "../../../ui/argument-codecs.ts";
import type { Card } from "../../../ui/card.ts";
import { prependStatusBlock } from "../../../ui/text.ts";
import { loadHistoryPage } from "../../practice/index.ts";
import { eraseMember, renderErasedCard } from "../../privacy/index.ts";
import {
  renderEraseStudentCard,
  renderStudentAttemptsCard,
  renderStudentStatusCard,
  renderVoidPeriodForm,
} from "../cards/student-cards.ts";
import { loadStudentStatus, parsePeriod, setStudentPaused, updateVoidedAttempts } from "../moderation.ts";
import type { TimeRange } from "../moderation-queries.ts";

const loadStudentStatusCard = async (request: RequestContext, student: Student): Promise<Card> =>
  renderStudentStatusCard(await loadStudentStatus(request, student));

/** Creates an action handler whose `args[0]` is the hashed id of one of the teacher's students. */
const createStudentAction =
  <Args extends [string, ...unknown[]]>(
    handleAction: (request: RequestContext, student: Student, actionInput: ActionInput<Args>) => Promise<Reply>,
  ): ActionHandler<Args> =>
  async (request, actionInput) => {
    const student = (await listAccessibleStudents(request)).find(
      ({ id }) => hashImportedId(id) === actionInput.args[0],
    );
    if (!student) throw new UserError("That is not one of your students, or their data is no longer kept.");
    return handleAction(request, student, actionInput);
  };

async function parseSelectedPeriod(
  request: RequestContext,
  { values: [selectedValue], fields: { from = "", to = "" } }: ActionInput,
): Promise<TimeRange> {
  if (selectedValue === undefined) return parsePeriod(request, from, to);
  return selectedValue === "all" ? {} : { from: request.app.now() - parseRowId(selectedValue) * HOUR_MS };
}

export const runClassStudentCommand = async (
  request: RequestContext,
  { student }: { student: string },
): Promise<Reply> => ({
  card: await loadStudentStatusCard(request, await resolveStudent(request, student)),
});

export const studentActions: ActionHandlers = {
  "student-open": createStudentAction(async (request, student) => ({
    replace: await loadStudentStatusCard(request, student),
  })),

  "student-work": createStudentAction(async (request, student, { args: [, beforeAttemptId = null] }) => {
    const page = await loadHistoryPage({ ...request, studentId: student.id }, beforeAttemptId);
    return { replace: renderStudentAttemptsCard(getLocalCourse(request), student, page) };
  }),

  "student-pause": createStudentAction(async (request, student, { args: [, isPaused] }) => {
    await setStudentPaused(request, student, isPaused);
    return { replace: await loadStudentStatusCard(request, student) };
  }),

  "student-void": createStudentAction(async (request, student, actionInput) => {
    const [, isVoided] = actionInput.args;
    if (actionInput.values[0] === "dates")
      return { form: renderVoidPeriodForm(student, isVoided, request.classContext.settings.timeZone) };
    const attemptCount = await updateVoidedAttempts(
      request,
      student,
      await parseSelectedPeriod(request, actionInput),
      isVoided,
    );
    const statusMessage = `${isVoided ? "Voided" : "Restored"} ${formatCount(attemptCount, "attempt")}.`;
    return { replace: prependStatusBlock({ bold: statusMessage }, await loadStudentStatusCard(request, student)) };
  }),

  "student-erase": createStudentAction(async (request, student) => {
    requireClassTeacher(request);
    return { replace: renderEraseStudentCard(await loadStudentStatus(request, student)) };
  }),

  "student-erase-now": createStudentAction(async (request, { id }) => {
    requireClassTeacher(request);
    const status = await eraseMember(request, id, createAuditEntry(request, "Erased a student's data", {}));
    return { replace: renderErasedCard("Their data", status) };
  }),
};
