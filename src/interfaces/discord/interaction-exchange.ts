import {
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  ChannelType,
  InteractionResponseType,
  MessageFlags,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { UserError } from "../../shared/user-error.ts";
import type { Card } from "../../ui/card.ts";
import { hasDiscordErrorCode } from "./errors.ts";
import { buildMessagePayload, type MessagePayload } from "./message.ts";
import { type InteractionWebhook, ORIGINAL_MESSAGE_ID, type ReplyTracker } from "./reply-tracker.ts";
import { sendTypingIndicator } from "./rest.ts";

/**
 * Uploads larger than this may miss Discord's 3000 ms acknowledgement deadline, so the interaction is deferred first.
 */
const MAX_UNDEFERRED_UPLOAD_BYTES = 256 * 2 ** 10;
const EPHEMERAL = { flags: MessageFlags.Ephemeral } as const;

export async function editReply(
  rest: REST,
  webhook: InteractionWebhook,
  messageId: string,
  message: MessagePayload,
): Promise<void> {
  await rest.patch(Routes.webhookMessage(webhook.application_id, webhook.token, messageId), {
    ...message,
    auth: false,
  });
}

export interface ExchangeDependencies {
  rest: REST;
  /** From `createInteractionRestClient`. */
  interactionRest: REST;
  replyTracker: ReplyTracker;
}

/** The response state of one interaction, which Discord allows to be acknowledged exactly once. */
export class InteractionExchange {
  readonly #rest: REST;
  readonly #interactionRest: REST;
  readonly #replyTracker: ReplyTracker;
  readonly #interaction: APIInteraction;
  /**
   * The ephemeral message whose component triggered the interaction. Undefined for a public message, which is never
   * edited.
   */
  readonly #sourceMessage: APIMessage | undefined;
  #deferral: Promise<void> | undefined;
  /** True if the deferral created a "thinking" placeholder message that the reply must edit. */
  #isThinking = false;

  constructor({ rest, interactionRest, replyTracker }: ExchangeDependencies, interaction: APIInteraction) {
    this.#rest = rest;
    this.#interactionRest = interactionRest;
    this.#replyTracker = replyTracker;
    this.#interaction = interaction;
    const { message } = interaction;
    this.#sourceMessage = (message?.flags ?? 0) & MessageFlags.Ephemeral ? message : undefined;
  }

  get isDeferred(): boolean {
    return this.#deferral !== undefined;
  }

  /**
   * Extends the response deadline to 15 minutes. A control on an ephemeral card or in a private thread gets no
   * placeholder, since the reply may replace that card or be posted in the thread.
   */
  deferResponse(): void {
    const { message, channel } = this.#interaction;
    if (this.#sourceMessage || (message && channel?.type === ChannelType.PrivateThread))
      this.#sendDeferral({ type: InteractionResponseType.DeferredMessageUpdate });
    else this.showThinking(false);
  }

  /** Defers with a loading indicator: typing in the channel if `shared`, and otherwise an ephemeral placeholder. */
  showThinking(shared: boolean): void {
    if (shared) {
      this.deferResponse();
      sendTypingIndicator(this.#rest, this.#interaction.channel?.id ?? "");
      return;
    }
    this.#isThinking ||= !this.#deferral;
    this.#sendDeferral({ type: InteractionResponseType.DeferredChannelMessageWithSource, data: EPHEMERAL });
  }

  #sendDeferral(response: APIInteractionResponse): void {
    this.#deferral ??= this.sendInitialResponse(response).catch(() => {
      // The request may have reached Discord despite the error. If not, sending the reply fails, and that error is
      // logged.
    });
  }

  async sendInitialResponse(body: APIInteractionResponse, files?: RawFile[]): Promise<void> {
    const { id, token } = this.#interaction;
    try {
      await this.#interactionRest.post(Routes.interactionCallback(id, token), { body, files, auth: false });
    } catch (error) {
      // Already acknowledged: this is a retry of a request that succeeded, or the interaction was answered before a
      // restart.
      if (!hasDiscordErrorCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  /**
   * Posts `card` as an ordinary message, because without the Message Content intent Discord withholds the content of a
   * reply to an interaction response. If the post fails, sends `card` as an ephemeral response.
   */
  async shareCard(
    card: Card,
    postCard: (channelId: string, card: Card, nonce: string) => Promise<void>,
  ): Promise<void> {
    const { id, application_id, token, channel } = this.#interaction;
    this.deferResponse();
    await this.#deferral;
    try {
      // With the interaction id as the nonce, a redelivered interaction does not post twice.
      await postCard(channel?.id ?? "", card, id);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return this.sendCard(card);
    }
    if (this.#isThinking)
      await this.#interactionRest.delete(Routes.webhookMessage(application_id, token, ORIGINAL_MESSAGE_ID), {
        auth: false,
      });
  }

  async sendCard(card: Card, { replace = false } = {}): Promise<void> {
    const message = buildMessagePayload(card);
    const replacedMessage = replace ? this.#sourceMessage : undefined;
    if (replacedMessage) this.#replyTracker.recordReplacement(replacedMessage, this.#interaction.id);
    if (message.files.reduce((bytes, file) => bytes + file.data.length, 0) > MAX_UNDEFERRED_UPLOAD_BYTES)
      this.deferResponse();

    if (!this.#deferral) {
      const response: APIInteractionResponse = replacedMessage
        ? { type: InteractionResponseType.UpdateMessage, data: message.body }
        : {
            type: InteractionResponseType.ChannelMessageWithSource,
            data: { ...message.body, ...EPHEMERAL },
          };
      return this.sendInitialResponse(response, message.files);
    }
    await this.#deferral;
    if (!this.#isThinking && !replacedMessage) return this.#sendFollowUp(message);
    return editReply(this.#interactionRest, this.#interaction, ORIGINAL_MESSAGE_ID, message);
  }

  async #sendFollowUp({ body, files }: MessagePayload): Promise<void> {
    const { id, application_id, token } = this.#interaction;
    const request = { body: { ...body, ...EPHEMERAL }, files, auth: false };
    const sentMessage = (await this.#interactionRest.post(
      Routes.webhook(application_id, token),
      request,
    )) as APIMessage;
    this.#replyTracker.recordFollowUp(id, sentMessage.id);
  }
}
