import { randomUUID } from "node:crypto";
import { type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import type { Logger } from "pino";
import type { Messenger } from "../../app/protocol.ts";
import { ChannelUnavailableError } from "../../app/protocol.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Card } from "../../ui/card.ts";
import { fetchChannelReaders } from "./channel-readers.ts";
import { hasDiscordErrorCode, isInteractionUnavailable, sanitizeError } from "./errors.ts";
import { editReply } from "./interaction-exchange.ts";
import { isSnowflake } from "./markdown.ts";
import type { MessagePayload } from "./message.ts";
import { buildMessagePayload } from "./message.ts";
import { parseReplyHandle, type ReplyTracker } from "./reply-tracker.ts";
import { fetchRoleMembers } from "./role-members.ts";

const UNKNOWN_CHANNEL_MESSAGE = "That channel no longer exists. Please choose another.";
const NONCE_LENGTH = 25;

interface MessengerDependencies {
  rest: REST;
  interactionRest: REST;
  replyTracker: ReplyTracker;
  pendingInteractions: ReadonlyMap<string, Promise<void>>;
  log: Logger;
}

function throwIfChannelInaccessible(error: unknown): void {
  if (hasDiscordErrorCode(error, RESTJSONErrorCodes.UnknownChannel))
    throw new ChannelUnavailableError(UNKNOWN_CHANNEL_MESSAGE);
  if (hasDiscordErrorCode(error, RESTJSONErrorCodes.MissingAccess))
    throw new ChannelUnavailableError("I cannot see that channel. Please give me the View Channel permission there.");
}

export const generateNonce = (): string => randomUUID().slice(-NONCE_LENGTH);

/**
 * Posts `payload`, as a reply to `messageId` if that is given. Discord ignores a second post with the same `nonce`, so
 * the request can be retried.
 */
export async function postMessage(
  rest: REST,
  channelId: string,
  { body, files }: MessagePayload,
  { nonce, messageId }: { nonce: string; messageId?: string },
): Promise<void> {
  const reference = messageId && { message_reference: { message_id: messageId, fail_if_not_exists: false } };
  await rest.post(Routes.channelMessages(channelId), {
    body: { ...body, ...reference, nonce, enforce_nonce: true },
    files,
  });
}

export class DiscordMessenger implements Messenger {
  /** In-flight edits and posts. */
  readonly pendingRequests = new Set<Promise<unknown>>();
  readonly #dependencies: MessengerDependencies;

  constructor(dependencies: MessengerDependencies) {
    this.#dependencies = dependencies;
  }

  /** Waits until the original reply is sent, so a command that awaits an edit of its own reply deadlocks. */
  readonly editReply = (replyHandle: string, card: Card) => this.#trackRequest(this.#editReply(replyHandle, card));
  readonly postCard = (channelId: string, card: Card, nonce = generateNonce()) =>
    this.#trackRequest(this.#postCard(channelId, card, nonce));

  readonly listChannelReaders: Messenger["listChannelReaders"] = async (classId, channelId) => {
    if (!isSnowflake(channelId)) throw new UserError(UNKNOWN_CHANNEL_MESSAGE);
    try {
      return await fetchChannelReaders(this.#dependencies.rest, classId, channelId);
    } catch (error) {
      if (error instanceof UserError) throw error;
      throwIfChannelInaccessible(error);
      this.#dependencies.log.warn(
        { channel: channelId, error: sanitizeError(error) },
        "A channel's readers could not be learned",
      );
      throw new UserError("Discord did not tell me who can read that channel. Please try again in a moment.");
    }
  };

  readonly listRoleMembers = (classId: string, role: string) =>
    fetchRoleMembers(this.#dependencies.rest, classId, role);

  readonly sendDirectMessage = (memberId: string, card: Card) =>
    this.#trackRequest(this.#sendDirectMessage(memberId, card));

  async #sendDirectMessage(memberId: string, card: Card): Promise<boolean> {
    const { rest, log } = this.#dependencies;
    try {
      const channel = (await rest.post(Routes.userChannels(), { body: { recipient_id: memberId } })) as { id: string };
      await postMessage(rest, channel.id, buildMessagePayload(card), { nonce: generateNonce() });
      return true;
    } catch (error) {
      if (!hasDiscordErrorCode(error, RESTJSONErrorCodes.CannotSendMessagesToThisUser))
        log.warn({ error: sanitizeError(error) }, "A direct message did not reach Discord");
      return false;
    }
  }

  #trackRequest<Result>(request: Promise<Result>): Promise<Result> {
    this.pendingRequests.add(request);
    return request.finally(() => this.pendingRequests.delete(request));
  }

  async #editReply(replyHandle: string, card: Card): Promise<boolean> {
    const { interactionRest, replyTracker, pendingInteractions, log } = this.#dependencies;
    const webhook = parseReplyHandle(replyHandle);
    if (!webhook) return false;
    await pendingInteractions.get(webhook.id);
    const messageId = replyTracker.findMessageId(webhook.id);
    if (!messageId) return false;
    try {
      await editReply(interactionRest, webhook, messageId, buildMessagePayload(card));
      return true;
    } catch (error) {
      if (!isInteractionUnavailable(error))
        log.warn({ interaction: webhook.id, error: sanitizeError(error) }, "A reply could not be edited");
      return false;
    }
  }

  async #postCard(channelId: string, card: Card, nonce: string): Promise<void> {
    if (!isSnowflake(channelId)) throw new UserError(UNKNOWN_CHANNEL_MESSAGE);
    const payload = buildMessagePayload(card);
    try {
      await postMessage(this.#dependencies.rest, channelId, payload, { nonce });
    } catch (error) {
      throwIfChannelInaccessible(error);
      if (hasDiscordErrorCode(error, RESTJSONErrorCodes.MissingPermissions))
        throw new ChannelUnavailableError(
          "To post in that channel I need Send Messages, Embed Links and Attach Files there.",
        );
      if (hasDiscordErrorCode(error, RESTJSONErrorCodes.ThreadLocked, RESTJSONErrorCodes.InvalidActionOnArchivedThread))
        throw new ChannelUnavailableError("That thread is locked, so I cannot post there.");
      this.#dependencies.log.warn({ channel: channelId, error: sanitizeError(error) }, "A post did not reach Discord");
      throw new UserError("Discord did not take the message. Please try again in a moment.");
    }
  }
}
