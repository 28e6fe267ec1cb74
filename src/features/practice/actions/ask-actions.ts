// /ask, and the buttons of a photo's transcription.

import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply, Upload } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { submitQuestion } from "../ask.ts";
import { renderPhotoDraftForm } from "../cards/photo-draft-card.ts";
import { loadProblemCard } from "../load-card.ts";
import { confirmPhotoDraft, createProblemDraft, requirePhotoDraft } from "../photo-drafts.ts";

const loadQuestionCard = async (request: RequestContext, question: string) =>
  loadProblemCard(request, await submitQuestion(request, question));

export const runAskCommand = async (
  request: RequestContext,
  { problem = "", photo }: { problem?: string; photo?: Upload },
): Promise<Reply> => ({
  card: await (photo ? createProblemDraft(request, "ask", photo, problem) : loadQuestionCard(request, problem)),
});

export const askActions: ActionHandlers = {
  "photo-edit": async (request, { args: [draftId] }) => ({
    form: renderPhotoDraftForm(await requirePhotoDraft(request, draftId)),
  }),
  "photo-ask": async (request, { args: [draftId], fields }) => ({
    replace: await confirmPhotoDraft(request, draftId, fields.text, ({ text }) => loadQuestionCard(request, text)),
  }),
};
