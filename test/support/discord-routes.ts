// Route handlers of the fake Discord server.
import { createAccountRoutes } from "./discord-account-routes.ts";
import type { FakeGateway } from "./discord-gateway.ts";
import { ApiError, ProtocolViolation, type Route, type RouteRequest } from "./discord-http.ts";
import { checkCallbackLimits, checkCommandLimits, checkMessageLimits } from "./discord-limits.ts";
import { createMemberRoutes } from "./discord-member-routes.ts";
import { buildMessagePayload } from "./discord-payloads.ts";
import { createPermissionRoutes } from "./discord-permission-routes.ts";
import type { Channel, FakeDiscordState, Interaction, Json, Message, SentFile } from "./discord-state.ts";
import { EPHEMERAL, generateSnowflake } from "./discord-state.ts";
import { createThreadRoutes, EMBED_LINKS, READ_MESSAGE_HISTORY } from "./discord-thread-routes.ts";

export const TOKEN_TTL_MS = 15 * 60_000;
const CALLBACK_TYPE = { message: 4, deferMessage: 5, deferUpdate: 6, update: 7, choices: 8, modal: 9 };
/** Allowed callback types by interaction type: command (2), component (3), autocomplete (4) and modal submit (5). */
const ALLOWED_CALLBACKS: Record<number, number[]> = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };
const CHANNEL_ERRORS = {
  deleted: new ApiError(404, 10003, "Unknown Channel"),
  hidden: new ApiError(403, 50001, "Missing Access"),
  "read-only": new ApiError(403, 50013, "Missing Permissions"),
};

export function createRoutes(state: FakeDiscordState, getGateway: () => FakeGateway, shardCount: number): Route[] {
  const checkLimits = ({ body, files }: RouteRequest) => checkMessageLimits(body, files);
  const createEditRoute = (lastSegment: string): Route => ({
    method: "PATCH",
    path: `/webhooks/{webhook_id}/{webhook_token}/messages/${lastSegment}`,
    isInteractionRoute: true,
    checkLimits,
    handle: (request) => editReply(requireWebhookInteraction(state, request), request),
  });
  return [
    {
      method: "POST",
      path: "/interactions/{interaction_id}/{interaction_token}/callback",
      isInteractionRoute: true,
      checkLimits: ({ body, files }) => checkCallbackLimits(body, files),
      handle: (request) => acknowledgeInteraction(state.interactions.get(request.params.interaction_token), request),
    },
    createEditRoute("@original"),
    createEditRoute("{message_id}"),
    {
      method: "DELETE",
      path: "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
      isInteractionRoute: true,
      handle: (request) => deletePlaceholder(requireWebhookInteraction(state, request)),
    },
    {
      method: "POST",
      path: "/webhooks/{webhook_id}/{webhook_token}",
      isInteractionRoute: true,
      checkLimits,
      handle: (request) => createFollowUp(requireWebhookInteraction(state, request), request),
    },
    {
      method: "POST",
      path: "/channels/{channel_id}/messages",
      checkLimits,
      handle: (request) => postMessage(state.channels.get(request.params.channel_id), request),
    },
    ...createThreadRoutes(state, getGateway),
    ...createAccountRoutes(state),
    ...createMemberRoutes(state),
    ...createPermissionRoutes(state, CHANNEL_ERRORS),
    {
      method: "PUT",
      path: "/applications/{application_id}/commands",
      checkLimits: ({ body }) => checkCommandLimits(body),
      handle({ body }) {
        state.commands = body.map((command: Json) => ({ ...command, id: generateSnowflake() }));
        return state.commands;
      },
    },
    {
      method: "GET",
      path: "/gateway/bot",
      handle: () => ({
        url: getGateway().url,
        shards: shardCount,
        session_start_limit: { total: 1000, ...state.sessionStartLimit, max_concurrency: 16 },
      }),
    },
  ];
}

function acknowledgeInteraction(
  interaction: Interaction | undefined,
  { body: { type, data }, files }: RouteRequest,
): undefined {
  if (interaction?.acknowledged) throw new ApiError(400, 40060, "Interaction has already been acknowledged.");
  if (!interaction || performance.now() > interaction.acknowledgeDeadline)
    throw new ApiError(404, 10062, "Unknown interaction");

  const { payload, source, channel } = interaction;
  const isUpdate = type === CALLBACK_TYPE.update || type === CALLBACK_TYPE.deferUpdate;
  if (!ALLOWED_CALLBACKS[payload.type].includes(type) || (isUpdate && !source))
    throw new ProtocolViolation(`A response of type ${type} cannot follow this interaction of type ${payload.type}.`);
  interaction.acknowledged = { type, afterMs: performance.now() - interaction.sentAt };

  if (type === CALLBACK_TYPE.choices) return void interaction.resolveOutcome({ choices: data.choices });
  if (type === CALLBACK_TYPE.modal) return void interaction.resolveOutcome({ modal: data });
  interaction.original = isUpdate ? source : createMessage(channel, data?.flags, payload.id);
  if (type === CALLBACK_TYPE.deferUpdate) channel.silentInteractions.push(interaction);
  if (type === CALLBACK_TYPE.message || type === CALLBACK_TYPE.update)
    editReply(interaction, { params: {}, body: data, files });
}

function requireWebhookInteraction(state: FakeDiscordState, { params }: RouteRequest): Interaction {
  const interaction = state.interactions.get(params.webhook_token);
  if (!interaction || performance.now() - interaction.sentAt > TOKEN_TTL_MS)
    throw new ApiError(401, 50027, "Invalid Webhook Token");
  if (!interaction.acknowledged) throw new ApiError(404, 10015, "Unknown Webhook");
  return interaction;
}

/** Deletes the "thinking" placeholder of `interaction`, whose outcome is then the channel's newest post. */
function deletePlaceholder({ original, channel, resolveOutcome }: Interaction): undefined {
  const message = channel.messages.at(-1);
  if (original?.version !== 0 || !message) throw new ProtocolViolation("Deleting this response leaves no reply.");
  resolveOutcome({ message });
}

function editReply(interaction: Interaction, { params, body, files }: Omit<RouteRequest, "query">): Json {
  const { message_id: id } = params;
  const message = id ? interaction.followUps.find((followUp) => followUp.id === id) : interaction.original;
  if (!message) throw new ApiError(404, 10008, "Unknown Message");
  updateMessage(message, body, files);
  interaction.resolveOutcome({ message });
  return buildMessagePayload(message);
}

function createFollowUp(interaction: Interaction, request: RouteRequest): Json {
  // While the original response is still deferred (version 0), a follow-up edits it, regardless of the follow-up's
  // flags.
  if (interaction.original?.version === 0) return editReply(interaction, request);
  const message = createMessage(interaction.channel, request.body.flags, interaction.payload.id);
  interaction.followUps.push(message);
  return editReply(interaction, { ...request, params: { message_id: message.id } });
}

function postMessage(channel: Channel | undefined, { body, files }: RouteRequest): Json {
  if (!channel || channel.accessError) throw CHANNEL_ERRORS[channel?.accessError ?? "deleted"];
  if (body.flags & EPHEMERAL) throw new ProtocolViolation("Only a reply can be private.");
  const deniedPermissions = channel.deniedPermissions ?? 0n;
  if (body.embeds && deniedPermissions & EMBED_LINKS) throw CHANNEL_ERRORS["read-only"];
  if (body.message_reference && deniedPermissions & READ_MESSAGE_HISTORY)
    throw new ApiError(403, 160002, "Cannot reply without permission to read message history");
  if (channel.thread) channel.thread.archived = false;
  const duplicate = body.enforce_nonce && channel.messages.find(({ nonce }) => nonce === body.nonce);
  if (duplicate) return buildMessagePayload(duplicate);
  const message = createMessage(channel, body.flags);
  message.nonce = body.nonce;
  message.referencedId = body.message_reference?.message_id;
  updateMessage(message, body, files);
  for (const interaction of channel.silentInteractions.splice(0)) interaction.resolveOutcome({ message });
  return buildMessagePayload(message);
}

function createMessage(channel: Channel, flags = 0, interactionId?: string): Message {
  const defaults = { content: "", embeds: [], components: [], files: [], version: 0 };
  const message = { ...defaults, id: generateSnowflake(), channel, flags, interactionId };
  if (!(flags & EPHEMERAL)) channel.messages.push(message);
  return message;
}

/** Applies `body` and `files` to `message`. As in Discord, omitted fields are unchanged. */
function updateMessage(message: Message, body: Json, files: SentFile[]): void {
  message.content = body.content ?? message.content;
  message.embeds = body.embeds ?? message.embeds;
  message.components = body.components ?? message.components;
  const addedFiles = files.map((file, index) => ({ ...file, description: body.attachments?.[index]?.description }));
  message.files = body.attachments ? addedFiles : [...message.files, ...addedFiles];
  message.version++;
}
