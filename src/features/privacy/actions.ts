import type { ActionHandlers } from "../../app/command.ts";
import { listHolds } from "../../app/disclosure.ts";
import { isPaused } from "../../app/middleware/pause.ts";
import type { Reply } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { createOwnershipError, getStudentKey, loadLearnerState } from "../../app/request-context.ts";
import { requireClassTeacher } from "../../app/teacher-scope.ts";
import { UserError } from "../../shared/user-error.ts";
import {
  ERASE_CLASS_FORM,
  ERASE_CONFIRMATION_WORD,
  ERASURE_CANCELED_CARD,
  renderConfirmErasureCard,
  renderDataExportCard,
  renderErasedCard,
} from "./cards.ts";
import type { CleanupStatus } from "./erase.ts";
import { eraseClassData, eraseMember } from "./erase.ts";
import { EXPORT_STUDENT_TASK } from "./export.ts";

function createErasureReply(request: RequestContext, erasedDescription: string, status: CleanupStatus): Reply {
  // Set `noticed` in memory: appending the privacy notice would re-insert the erased member into the roster.
  request.student = { ...request.student, noticed: true };
  return { replace: renderErasedCard(erasedDescription, status) };
}

export async function runPrivacyExportCommand(request: RequestContext): Promise<Reply> {
  const isStudentPaused = isPaused(request.classContext, request.studentId);
  const { mastery } = await loadLearnerState(request);
  return {
    card: renderDataExportCard(
      await request.app.runWorkerTask(EXPORT_STUDENT_TASK, {
        ...getStudentKey(request),
        paused: isStudentPaused,
        mastery,
        holds: await listHolds(request),
      }),
    ),
  };
}

export const runPrivacyDeleteCommand = async ({ studentId }: RequestContext): Promise<Reply> => ({
  card: renderConfirmErasureCard(studentId),
});

export const memberErasureActions: ActionHandlers = {
  "privacy-keep": async () => ({ replace: ERASURE_CANCELED_CARD }),

  async "privacy-erase"(request, { args: [memberId] }) {
    if (memberId !== request.studentId) throw createOwnershipError();
    return createErasureReply(request, "All that I kept of you", await eraseMember(request, request.studentId));
  },
};

export async function runClassEraseCommand(request: RequestContext): Promise<Reply> {
  requireClassTeacher(request);
  return { form: ERASE_CLASS_FORM };
}

export const classErasureActions: ActionHandlers = {
  async "class-erase-now"(request, { fields }) {
    requireClassTeacher(request);
    if (fields.word?.trim().toUpperCase() !== ERASE_CONFIRMATION_WORD)
      throw new UserError(`Nothing was erased, since you did not type ${ERASE_CONFIRMATION_WORD}.`);
    return createErasureReply(request, "All of this server's data", await eraseClassData(request.app, request.classId));
  },
};
