// Delivers the reply to a member's message. No interaction exists to report a failure, so failures are retried.

import { type REST, RESTJSONErrorCodes } from "discord.js";
import { createKeyedMutex } from "../../shared/keyed-mutex.ts";
import type { Card } from "../../ui/card.ts";
import { formatCardBody } from "../../ui/layout.ts";
import { buildActionRows } from "./components.ts";
import { hasDiscordErrorCode, isPermanentError } from "./errors.ts";
import { markdownFormatter, truncateMarkdown } from "./markdown.ts";
import type { MessagePayload } from "./message.ts";
import { buildMessagePayload } from "./message.ts";
import { generateNonce, postMessage } from "./messenger.ts";
import { retryDuringOutage } from "./rest.ts";

const MAX_CONTENT_LENGTH = 2000;
const PLAIN_TEXT_NOTE = "A teacher needs to give me Embed Links and Attach Files here, so that I can show whole cards.";

/** Sends `card` to `channelId`, as a reply to `messageId` if that is given. */
export type ReplySender = (channelId: string, card: Card, messageId?: string) => Promise<void>;

/** Builds a payload that needs only the permission to send messages. */
function buildPlainTextPayload(card: Card): MessagePayload {
  const blocks = [{ aside: PLAIN_TEXT_NOTE }, { heading: card.title ?? "" }, ...card.body];
  const content = truncateMarkdown(formatCardBody(blocks, markdownFormatter), MAX_CONTENT_LENGTH);
  return { body: { content, components: buildActionRows(card), allowed_mentions: { parse: [] } }, files: [] };
}

/** Returns a sender that keeps each channel's replies in order. It stops retrying once `signal` is aborted. */
export function createReplySender(rest: REST, signal: AbortSignal): ReplySender {
  const runExclusive = createKeyedMutex();

  async function deliverPayload(channelId: string, payload: MessagePayload, messageId?: string): Promise<void> {
    const nonce = generateNonce();
    try {
      await retryDuringOutage(() => postMessage(rest, channelId, payload, { nonce, messageId }), signal);
    } catch (error) {
      const errorCode = RESTJSONErrorCodes.CannotReplyWithoutPermissionToReadMessageHistory;
      if (!messageId || !hasDiscordErrorCode(error, errorCode)) throw error;
      await deliverPayload(channelId, payload);
    }
  }

  return (channelId, card, messageId) =>
    runExclusive(channelId, () =>
      deliverPayload(channelId, buildMessagePayload(card), messageId).catch((error) => {
        if (!isPermanentError(error)) throw error;
        return deliverPayload(channelId, buildPlainTextPayload(card), messageId);
      }),
    );
}
