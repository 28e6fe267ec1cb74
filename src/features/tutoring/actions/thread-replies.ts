// Student operations in a thread, triggered by a button or by text. Each returns the reply card.

import { discloseExample, discloseSolution } from "../../../app/disclosure.ts";
import { renderSupportCard } from "../../../app/middleware/support-card.ts";
import { isModelEnabled } from "../../../app/model-budget.ts";
import type { Block, Card } from "../../../ui/card.ts";
import { formatCardBody, plainTextFormatter } from "../../../ui/layout.ts";
import { findCitedAttempt } from "../../practice/index.ts";
import { renderFinalAnswerBlocks, renderThreadReplyCard } from "../cards/reply-card.ts";
import { renderThreadSummaryCard } from "../cards/summary-card.ts";
import { renderGiveUpBlocks, renderHintLevelCard, renderThreadOpeningCard } from "../cards/thread-cards.ts";
import { advanceHintLevel, requireUnfinishedThread } from "../hint-levels.ts";
import { exitThreadWarmUp, giveUpThreadProblem } from "../lifecycle.ts";
import type { PendingReply } from "../model-reply.ts";
import { generateModelResponse } from "../model-reply.ts";
import { processTurn } from "../process-turn.ts";
import { saveTurn } from "../queries.ts";
import type { ThreadSession } from "../session.ts";
import { summarizeThread, suspendThread } from "../summary.ts";

/** Renders the current problem if the thread is open, otherwise the summary. */
export async function renderThreadStatus(session: ThreadSession, leadingBlocks?: Block[]): Promise<Card> {
  const { request, thread, instance } = session;
  if (thread.state === "open") {
    const citedAttempt = instance.state === "heads-up" ? await findCitedAttempt(request, instance) : undefined;
    return renderThreadOpeningCard(
      session,
      { citedAttempt, example: await discloseExample(request, instance.example) },
      leadingBlocks,
    );
  }
  return renderThreadSummaryCard(session, await summarizeThread(session), leadingBlocks);
}

export const handleHintRequest = async (session: ThreadSession): Promise<Card> =>
  renderHintLevelCard(session, await advanceHintLevel(session));

export const handleEndRequest = async (session: ThreadSession): Promise<Card> =>
  renderThreadStatus(await suspendThread(session, "ended"));

export async function handleGiveUpRequest(session: ThreadSession): Promise<Card> {
  requireUnfinishedThread(session);
  const nextSession = await giveUpThreadProblem(session);
  const isVariant = nextSession.thread.taskId !== session.thread.taskId;
  return renderThreadStatus(nextSession, [
    ...renderGiveUpBlocks(await discloseSolution(session.request, session.instance)),
    ...(isVariant ? ["Now try a fresh one like it."] : []),
  ]);
}

/** Patterns that match an entire message, each with the handler of the equivalent button. */
const TEXT_COMMANDS: [RegExp, (session: ThreadSession) => Promise<Card>][] = [
  [
    /^(?:(?:can|could|may) i (?:have|get) |give me |i need )?(?:an? |another |next )?(?:hint|clue|help)(?: me)?$/,
    handleHintRequest,
  ],
  [/^(?:(?:im |i am )?(?:still )?stuck|idk|i dont know(?: (?:how|where) to start| what to do)?)$/, handleHintRequest],
  [/^(?:i )?(?:(?:still )?dont (?:get (?:it|this)|understand)|dunno|(?:have )?no idea)$/, handleHintRequest],
  [
    /^(?:(?:im|i am) (?:so |still )?(?:lost|confused)|(?:what|where) do i (?:do|start)(?: now| next)?|what next)$/,
    handleHintRequest,
  ],
  [/^(?:i )?give up$/, handleGiveUpRequest],
  [/^(?:end|stop|(?:good)?bye|(?:i )?(?:have to|got to|gotta) go|gtg)$/, handleEndRequest],
];

function findTextCommand(text: string) {
  const normalizedText = text
    .toLowerCase()
    .replace(/['’.,!?]|\b(?:please|pls|plz|ok|okay|lol|ugh|sorry|thanks)\b/g, "")
    .replace(/\s+/g, " ")
    .trim();
  return TEXT_COMMANDS.find(([pattern]) => pattern.test(normalizedText))?.[1];
}

export const isGiveUpText = (text: string): boolean => findTextCommand(text) === handleGiveUpRequest;

/** Returns the reply card for `text` from a message or form. */
export async function handleStudentText(
  session: ThreadSession,
  text: string,
  waitOptions: PendingReply,
): Promise<Card> {
  const handleTextCommand = findTextCommand(text);
  if (handleTextCommand) return handleTextCommand(session);

  const checkedTurn = await processTurn(session, text);
  const { turnResult, modelReply } = await generateModelResponse(checkedTurn, waitOptions);
  const { request, thread } = turnResult.session;
  const verdict = turnResult.mark?.verdict;
  if (verdict === "correct" || verdict === "unchecked")
    return renderThreadStatus(
      await exitThreadWarmUp(turnResult.session),
      renderFinalAnswerBlocks(turnResult, modelReply),
    );

  if (modelReply?.kind !== "needs-care") {
    const card = renderThreadReplyCard(turnResult, modelReply);
    if (isModelEnabled(request)) {
      const reply = modelReply?.kind === "reply" ? modelReply.text : formatCardBody(card.body, plainTextFormatter);
      await request.app.store.write(request, (db) => saveTurn(db, thread, { ...turnResult.turn, reply }));
    }
    return card;
  }
  const { helpContact } = session.request.classContext.settings;
  return renderSupportCard({ helpContact, messageHandling: session.thread.channelId ? "in-channel" : "kept" });
}
