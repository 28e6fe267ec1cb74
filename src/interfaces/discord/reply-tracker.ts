// Tracks the message that holds each interaction's reply, for later edits.
import type { APIInteraction, APIMessage } from "discord.js";
import { LRUCache } from "lru-cache";

/** The interaction fields that address its reply. */
export type InteractionWebhook = Pick<APIInteraction, "id" | "application_id" | "token">;

/**
 * The handle is self-contained, so it survives a restart. Never log it: its token lets anyone edit the reply for 15
 * minutes.
 */
export const formatReplyHandle = ({ id, application_id, token }: InteractionWebhook): string =>
  `${id}/${application_id}/${token}`;

export function parseReplyHandle(replyHandle: string): InteractionWebhook | undefined {
  const [id, application_id, token] = replyHandle.split("/");
  return id && application_id && token ? { id, application_id, token } : undefined;
}

export const ORIGINAL_MESSAGE_ID = "@original";

/** Tracks replies that are not the interaction's `@original` message. */
export class ReplyTracker {
  /** Maps an interaction id to its follow-up message id, or to false once a newer card has replaced its reply. */
  readonly #messageIdByInteraction = new LRUCache<string, string | false>({ max: 20_000 });
  /** Maps a message id to the id of the interaction that last replaced its card. */
  readonly #lastInteractionByMessage = new LRUCache<string, string>({ max: 20_000 });

  recordFollowUp(interactionId: string, messageId: string): void {
    this.#messageIdByInteraction.set(interactionId, messageId);
  }

  /** Invalidates the previous interaction's reply, so that a late edit of it cannot overwrite the current card. */
  recordReplacement(message: APIMessage, interactionId: string): void {
    const previousInteractionId = this.#lastInteractionByMessage.get(message.id) ?? message.interaction_metadata?.id;
    if (previousInteractionId && previousInteractionId !== interactionId)
      this.#messageIdByInteraction.set(previousInteractionId, false);
    this.#lastInteractionByMessage.set(message.id, interactionId);
  }

  /** Returns the id of the message that holds the reply to `interactionId`, or false if the reply has been replaced. */
  findMessageId(interactionId: string): string | false {
    return this.#messageIdByInteraction.get(interactionId) ?? ORIGINAL_MESSAGE_ID;
  }
}
