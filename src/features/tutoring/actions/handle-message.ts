// Thread events outside commands: messages, message edits and idle timeouts.

import type { AppContext } from "../../../app/app-context.ts";
import { trySaveWork } from "../../../app/middleware/distress.ts";
import { extractMathLines, hasDistressLanguage } from "../../../app/middleware/distress-phrases.ts";
import { withMemberLock } from "../../../app/middleware/member-lock.ts";
import { renderNotSavedCard } from "../../../app/middleware/not-saved-card.ts";
import { isPaused, PAUSED_MESSAGE } from "../../../app/middleware/pause.ts";
import { renderSupportCard } from "../../../app/middleware/support-card.ts";
import type { ChannelMessage, Messenger } from "../../../app/protocol.ts";
import { classifyStorageError } from "../../../db/storage-errors.ts";
import { computeAgeMs } from "../../../shared/time.ts";
import { UserError } from "../../../shared/user-error.ts";
import type { Card } from "../../../ui/card.ts";
import { renderErrorCard } from "../../../ui/error-card.ts";
import {
  CLOSED_THREAD_CARD,
  NOT_OWNER_CARD,
  NOTICES,
  OUTSIDE_THREAD_CARD,
  prependMessageAsides,
  renderNoticeCard,
  renderUnreadableCard,
} from "../cards/message-notices.ts";
import { classifyAndSaveTurn } from "../process-turn.ts";
import { findThread, listIdleThreads } from "../queries.ts";
import type { ThreadSession } from "../session.ts";
import { createThreadOwnerRequest, loadThreadSession } from "../session.ts";
import { suspendThread, THREAD_IDLE_TIMEOUT_MS } from "../summary.ts";
import { handleStudentInput } from "./student-input.ts";
import { isGiveUpText, renderThreadStatus } from "./thread-replies.ts";

async function handleDistressInChannel(
  app: AppContext,
  { classId, text = "" }: ChannelMessage,
  session?: ThreadSession,
): Promise<Card> {
  const mathText = extractMathLines(text);
  const savedTurn = session && mathText && (await trySaveWork({ app }, () => classifyAndSaveTurn(session, mathText)));
  const { helpContact } = (await app.classRegistry.getClassContext(classId)).settings;
  return renderSupportCard({ helpContact, messageHandling: "in-channel", isMathSaved: Boolean(savedTurn) });
}

async function handleOwnerMessage(
  session: ThreadSession,
  message: ChannelMessage,
  arrivedAt: number,
): Promise<Card | undefined> {
  const { text, isEdit, isMissed } = message;
  if (message.addressee === "someone else") {
    // A mention may have been picked by mistake, so only evident conversation gets no reply.
    const isConversation = text === undefined ? message.addressedBy === "reply" : !extractMathLines(text);
    if (isConversation) return undefined;
    if (text) return renderNoticeCard(session, NOTICES.otherAddressee);
  }
  if (text === undefined) return renderUnreadableCard(session, message);

  const existingTurn = session.turns.find(({ origin }) => origin === message.id);
  // A saved turn means that the message's attachments were refused, so an edit rechecks only its text.
  const uploads = existingTurn ? [] : message.uploads;
  if (!text && uploads.length === 0) return renderNoticeCard(session, NOTICES.emptyMessage);
  const isUnchanged = existingTurn?.text === text;
  if (isUnchanged && (isEdit || !isMissed)) return undefined;
  if (existingTurn && (existingTurn.taskId !== session.instance.id || session.thread.state === "finished"))
    return isUnchanged
      ? renderThreadStatus(session, [NOTICES.missedTurn])
      : renderNoticeCard(session, NOTICES.staleEdit);
  // A give-up saves no turn, so it may have been applied already. Repeating it would forfeit the next problem.
  if (isMissed && isGiveUpText(text)) return renderThreadStatus(session, [NOTICES.missedGiveUp]);

  const pendingReply = { receivedAt: arrivedAt, showIndicator: message.showTyping };
  const card = await handleStudentInput(session, { text, uploads }, pendingReply);
  return prependMessageAsides(card, message, existingTurn !== undefined && !isUnchanged);
}

/** True if `message` may be meant for the tutor, so that a rejection or an error must be reported to its author. */
const expectsReply = ({ addressee, isInTutorThread }: ChannelMessage) =>
  addressee === "tutor" || (addressee === "anyone" && isInTutorThread);

async function routeMessage(app: AppContext, message: ChannelMessage, arrivedAt: number): Promise<Card | undefined> {
  const { classId, channelId, authorId, addressee, text = "" } = message;
  const thread = await findThread(app.store.db, { classId, channelId });
  const request = thread?.studentId === authorId ? await createThreadOwnerRequest(app, thread, message.id) : undefined;
  const session = thread && request && (await loadThreadSession(request, thread));
  // Other members of a thread, such as teachers, talk to its owner.
  if (!session && !(thread ? addressee === "tutor" : expectsReply(message))) return undefined;
  if (hasDistressLanguage(text)) return handleDistressInChannel(app, message, session);
  if (request && !request.student.teacher && isPaused(request.classContext, authorId))
    return addressee !== "someone else" ? { body: [PAUSED_MESSAGE] } : undefined;
  if (session) return handleOwnerMessage(session, message, arrivedAt);
  if (message.isEdit) return undefined;
  if (thread) return NOT_OWNER_CARD;
  return message.isInTutorThread ? CLOSED_THREAD_CARD : OUTSIDE_THREAD_CARD;
}

/** Replies to `message` under its author's member lock, so that replies keep the order of the messages. */
export function handleChannelMessage(app: AppContext, message: ChannelMessage): Promise<void> {
  const arrivedAt = performance.now();
  return withMemberLock(app, { classId: message.classId, id: message.authorId }, async () => {
    const card = await routeMessage(app, message, arrivedAt).catch((error) => {
      if (!(error instanceof UserError)) app.reportError(error, "reading a message");
      const storageErrorKind = classifyStorageError(error);
      if (storageErrorKind && expectsReply(message)) return renderNotSavedCard(storageErrorKind, []);
      return expectsReply(message) || error instanceof UserError ? renderErrorCard(error) : undefined;
    });
    if (card) await message.sendReply(card);
  });
}

/**
 * Suspends each idle thread and posts its summary. A thread without a `channelId` gets no post, but its work is saved.
 */
export async function suspendIdleThreads(
  app: AppContext,
  messenger: Messenger,
  isClassServed: (classId: string) => boolean,
): Promise<void> {
  const now = app.now();
  for (const { classId, studentId, id } of await listIdleThreads(app.store.db, now, THREAD_IDLE_TIMEOUT_MS)) {
    if (!isClassServed(classId)) continue;
    await withMemberLock(app, { classId, id: studentId }, async () => {
      const thread = await findThread(app.store.db, { classId, id });
      const request = thread && (await createThreadOwnerRequest(app, thread, `idle:${id}`));
      if (!thread || !request || thread.state !== "open" || computeAgeMs(thread.activeAt, now) < THREAD_IDLE_TIMEOUT_MS)
        return;
      const card = await renderThreadStatus(await suspendThread(await loadThreadSession(request, thread), "idle"));
      const { channelId } = thread;
      if (channelId) await trySaveWork(request, () => messenger.postCard(channelId, card));
    });
  }
}
