import type { ActionHandlers } from "../../../app/command.ts";
import type { Origin, Reply, ThreadClient, Upload } from "../../../app/protocol.ts";
import { ChannelUnavailableError } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { UserError } from "../../../shared/user-error.ts";
import type { Block, Card } from "../../../ui/card.ts";
import { confirmPhotoDraft, createProblemDraft } from "../../practice/index.ts";
import { formatThreadTitle } from "../cards/thread-cards.ts";
import { startThread } from "../lifecycle.ts";
import type { ThreadSession } from "../session.ts";
import { updateSessionThread } from "../session.ts";
import { renderThreadStatus } from "./thread-replies.ts";

const appendAside = (card: Card, aside: string): Card => ({ ...card, body: [...card.body, { aside }] });

function catchUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  throw error;
}

/** Posts `card` in the session's thread, or in a new one if it has none or that is unavailable. Resolves to its id. */
async function postThreadCard(session: ThreadSession, threads: ThreadClient, card: Card): Promise<string> {
  if (!threads.canMemberSendMessages)
    throw new UserError(
      "You can't write in threads: a teacher needs to give you Send Messages in Threads in this channel.",
    );
  // Post before joining, because posting unarchives the thread.
  const postAndJoinThread = async (channelId: string) => {
    await threads.postCard(channelId, card);
    await threads.addMember(channelId);
    return channelId;
  };
  const { thread, request, instance } = session;
  try {
    if (thread.channelId) return await postAndJoinThread(thread.channelId);
  } catch (error) {
    // After a transient error the thread still exists, so a new one would be a duplicate.
    if (!(error instanceof ChannelUnavailableError)) throw error;
    await updateSessionThread(session, { channelId: null });
  }
  const channelId = await threads.createThread(
    `${formatThreadTitle(getLocalCourse(request), instance)} · ${request.member.name}`,
  );
  await updateSessionThread(session, { channelId });
  return postAndJoinThread(channelId);
}

async function openThread(
  request: RequestContext,
  { problem, topic }: { problem?: string; topic?: string },
  { threads, channelId: currentChannelId }: Origin,
): Promise<{ card: Card; shared?: boolean }> {
  const session = await startThread(request, { problem, topic, channelId: currentChannelId });
  const statusCard = await renderThreadStatus(session);
  if (!threads) return { card: statusCard };
  if (session.thread.channelId === currentChannelId) return { card: statusCard, shared: true };

  const inputInstruction = threads.canReadMessageContent ? "Type one step at a time" : "Mention me with each step";
  const card = appendAside(statusCard, `${inputInstruction}, or press Next step. Your teachers can join this thread.`);
  const postResult = await postThreadCard(session, threads, card).catch(catchUserError);
  if (!(postResult instanceof UserError))
    return { card: { body: [["Your private thread is ready: ", { mention: "channel", id: postResult }]] } };

  const failureBlock: Block = [{ bold: postResult.message }, " We can work here in private instead: press Next step."];
  return { card: { ...statusCard, body: [failureBlock, ...statusCard.body] } };
}

export async function runTutorCommand(
  request: RequestContext,
  { photo, ...options }: { problem?: string; topic?: string; photo?: Upload },
  origin: Origin,
): Promise<Reply> {
  if (photo) return { card: await createProblemDraft(request, "tutor", photo, options.problem) };
  return openThread(request, options, origin);
}

export const tutorActions: ActionHandlers = {
  "photo-tutor": (request, { args: [draftId], fields, origin }) =>
    confirmPhotoDraft(request, draftId, fields.text, async ({ text }) => {
      const reply = await openThread(request, { problem: text }, origin);
      return reply.shared ? reply : { replace: reply.card };
    }),
};
