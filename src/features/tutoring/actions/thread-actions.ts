// Action handlers for a thread. The controls are visible to all thread members, but only the owner may use them.

import type { ActionHandler, ActionHandlers, ActionInput } from "../../../app/command.ts";
import { isModelEnabled } from "../../../app/model-budget.ts";
import { UserError } from "../../../shared/user-error.ts";
import type { Card } from "../../../ui/card.ts";
import { filterTruthy, prependStatusBlock, renderMathQuote } from "../../../ui/text.ts";
import { confirmPhotoDraft } from "../../practice/index.ts";
import { renderStepForm } from "../cards/thread-cards.ts";
import { requireUnfinishedThread } from "../hint-levels.ts";
import { exitThreadWarmUp, startNextThreadProblem, startThreadWarmUp } from "../lifecycle.ts";
import type { PendingReply } from "../model-reply.ts";
import { findInstanceSession, requireOwnedSession, type ThreadSession } from "../session.ts";
import { handleStudentInput } from "./student-input.ts";
import {
  handleEndRequest,
  handleGiveUpRequest,
  handleHintRequest,
  handleStudentText,
  renderThreadStatus,
} from "./thread-replies.ts";

const isInThread = ({ thread }: ThreadSession, { origin }: ActionInput) => thread.channelId === origin.channelId;

/** Creates an action handler whose `args[0]` is the id of a thread owned by the student. */
const createThreadAction =
  <Args extends [number, ...unknown[]]>(
    handleAction: (session: ThreadSession, actionInput: ActionInput<Args>) => Promise<Card>,
  ): ActionHandler<Args> =>
  async (request, actionInput) => {
    const session = await requireOwnedSession(request, actionInput.args[0]);
    return { card: await handleAction(session, actionInput), shared: isInThread(session, actionInput) };
  };

const createPendingReply = (session: ThreadSession, actionInput: ActionInput): PendingReply => ({
  receivedAt: actionInput.arrivedAt,
  showIndicator: () => actionInput.origin.showThinking?.(isInThread(session, actionInput)),
});

/** A form submission creates no message, so this prepends `text` as a quote, unless `card` already quotes it. */
function prependFormQuote(card: Card, text: string, { origin }: ActionInput): Card {
  const quoteBlock = renderMathQuote(text, 1000);
  const isQuoted = card.body.some((block) => JSON.stringify(block) === JSON.stringify(quoteBlock));
  return prependStatusBlock(text !== "" && !isQuoted && origin.threads && quoteBlock, card);
}

async function handleStepSubmission(session: ThreadSession, actionInput: ActionInput): Promise<Card> {
  const { fields, origin, arrivedAt } = actionInput;
  const answer = fields.answer?.trim();
  const text = filterTruthy([fields.step?.trim(), answer && `Answer: ${answer}`]).join("\n");
  // With an `arrivedAt` of -Infinity the reply is discarded for the support card, so a draft could not be confirmed.
  const uploads = Number.isFinite(arrivedAt) ? actionInput.uploads : [];
  if (!text && uploads.length === 0)
    throw new UserError("The form was empty. Write a step, a question or your final answer.");
  if (session.turns.some((turn) => turn.origin === origin.id)) return renderThreadStatus(session);

  const card = await handleStudentInput(session, { text, uploads }, createPendingReply(session, actionInput));
  return prependFormQuote(card, text, actionInput);
}

const confirmStepDraft: ActionHandler<[number]> = (request, actionInput) =>
  confirmPhotoDraft(request, actionInput.args[0], actionInput.fields.text, async ({ taskId, text }) => {
    const session = taskId === null ? undefined : await findInstanceSession(request, taskId);
    if (!session) throw new UserError("That photo was for an earlier problem, so I haven't checked it.");
    const card = await handleStudentText(session, text, createPendingReply(session, actionInput));
    return {
      card: actionInput.fields.text ? prependFormQuote(card, text, actionInput) : card,
      shared: isInThread(session, actionInput),
    };
  });

export const threadActions: ActionHandlers = {
  "thread-step": async (request, { args }) => {
    const session = await requireOwnedSession(request, args[0]);
    requireUnfinishedThread(session);
    return { form: renderStepForm(session, isModelEnabled(request, "vision")) };
  },
  "thread-say": createThreadAction(handleStepSubmission),
  "photo-step": confirmStepDraft,
  "thread-hint": createThreadAction(handleHintRequest),
  "thread-end": createThreadAction(handleEndRequest),
  "thread-back": createThreadAction(async (session) => renderThreadStatus(await exitThreadWarmUp(session))),
  "thread-another": createThreadAction(async (session) => renderThreadStatus(await startNextThreadProblem(session))),

  "thread-warm-up": createThreadAction(async (session, { args }) => {
    requireUnfinishedThread(session);
    return renderThreadStatus(await startThreadWarmUp(session, session.instance.problem.concepts[args[1]]));
  }),

  // `args[1]` must be the current instance id, so that a repeated or stale press cannot reveal a later problem's
  // solution.
  "thread-give-up": createThreadAction(async (session, { args }) => {
    if (args[1] === session.instance.id) return handleGiveUpRequest(session);
    throw new UserError("That button was for an earlier problem. The newest card has the one for this problem.");
  }),
};
