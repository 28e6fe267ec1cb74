// The chain is in conversation-chain.ts, which is slow to load.

import type { Course } from "../course/course.ts";
import type { Conversation, ConversationListener, ConversationReply } from "./conversation.ts";
import type { Model } from "./model.ts";

/**
 * Returns the model's reply, or undefined if the call fails or the guard rejects both drafts. Skips the request if
 * `isStillNeeded` is false when it leaves the queue, because the student has already had a reply.
 */
export async function generateConversationReply(
  course: Course,
  model: Model,
  conversation: Conversation,
  { isStillNeeded = () => true, ...listener }: ConversationListener & { isStillNeeded?: () => boolean } = {},
): Promise<ConversationReply | undefined> {
  const { createConversationChain } = await import("./conversation-chain.ts");
  return model.runChatTask(
    async (chat, signal) =>
      isStillNeeded() ? createConversationChain(course, chat, listener).invoke(conversation, { signal }) : undefined,
    { job: "converse" },
  );
}
