// Parses Discord interactions into the router's origin and input types.
import {
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIMessageApplicationCommandInteractionData,
  type APIModalSubmission,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  PermissionFlagsBits,
} from "discord.js";
import type { CommandDefinition, Input, OptionValue, Origin, Upload } from "../../app/protocol.ts";
import { UserError } from "../../shared/user-error.ts";
import { stripDuplicateSuffix } from "./components.ts";
import { getDisplayName } from "./member-names.ts";
import { extractMessageText } from "./parse-message.ts";
import { formatReplyHandle } from "./reply-tracker.ts";
import { isImageAttachment, type UploadFactory } from "./uploads.ts";

const MANAGE_SERVER_PERMISSIONS = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

export function parseOrigin(interaction: APIInteraction): Origin {
  const { member, guild_id: classId, channel } = interaction;
  if (!member || !classId || !channel) throw new UserError("I work inside your class's server. Please ask me there.");
  return {
    id: interaction.id,
    channelId: channel.id,
    replyHandle: formatReplyHandle(interaction),
    member: {
      classId,
      id: member.user.id,
      name: getDisplayName(member),
      roles: member.roles,
      managesServer: (BigInt(member.permissions) & MANAGE_SERVER_PERMISSIONS) !== 0n,
    },
  };
}

export function parseInput(
  interaction: APIInteraction,
  createUpload: UploadFactory,
  definitions: readonly CommandDefinition[],
): Input {
  if (interaction.type === InteractionType.MessageComponent) {
    const { data } = interaction;
    return { kind: "press", id: stripDuplicateSuffix(data.custom_id), values: "values" in data ? data.values : [] };
  }
  if (interaction.type === InteractionType.ModalSubmit) return parseFormInput(interaction.data, createUpload);
  if (interaction.type === InteractionType.ApplicationCommand) {
    const { data } = interaction;
    if (data.type === ApplicationCommandType.ChatInput) return parseCommandInput(data, createUpload);
    const { name, onMessage } = definitions.find((definition) => definition.onMessage?.label === data.name) ?? {};
    if (data.type === ApplicationCommandType.Message && name && onMessage)
      return { kind: "command", name, options: parseTargetMessage(data, onMessage, createUpload) };
  }
  throw new UserError("I do not know that command. Try /help.");
}

/** Returns the text of the context menu's target message, or else of its first embed, and its first image, as options. */
function parseTargetMessage(
  { resolved, target_id }: APIMessageApplicationCommandInteractionData,
  { option, imageOption }: NonNullable<CommandDefinition["onMessage"]>,
  createUpload: UploadFactory,
): Record<string, OptionValue> {
  const { content = "", embeds = [], attachments = [] } = resolved.messages[target_id] ?? {};
  const text = extractMessageText({ content: content || (embeds[0]?.description ?? "") });
  const image = attachments.find(isImageAttachment);
  if (!text && !image)
    throw new UserError("That message has no text or photo that I can read. Type the problem after /tutor instead.");
  return {
    // Remove Markdown escapes, preserving LaTeX commands and brackets.
    [option]: text.replace(/\\([*_~|`<>#:.+-])/g, "$1"),
    ...(image && { [imageOption]: createUpload(image) }),
  };
}

/** Returns the command's full name, including any subcommand, and the options that have values. */
export function flattenCommandData<Kind extends InteractionType>(data: {
  name: string;
  options?: APIApplicationCommandInteractionDataOption<Kind>[];
}) {
  const [firstOption] = data.options ?? [];
  const subcommand = firstOption?.type === ApplicationCommandOptionType.Subcommand ? firstOption : undefined;
  const options = (subcommand ?? data).options ?? [];
  return {
    name: subcommand ? `${data.name} ${subcommand.name}` : data.name,
    providedOptions: options.flatMap((option) => ("value" in option ? [option] : [])),
  };
}

function parseCommandInput(data: APIChatInputApplicationCommandInteractionData, createUpload: UploadFactory): Input {
  const { name, providedOptions } = flattenCommandData(data);
  const options: Record<string, OptionValue> = {};
  for (const option of providedOptions) {
    const isFile = option.type === ApplicationCommandOptionType.Attachment;
    options[option.name] = isFile ? createUpload(requireAttachment(data, option.value)) : option.value;
  }
  return { kind: "command", name, options };
}

function parseFormInput(data: APIModalSubmission, createUpload: UploadFactory): Input {
  const fields: Record<string, string> = {};
  const uploads: Upload[] = [];
  for (const labelComponent of data.components) {
    if (labelComponent.type !== ComponentType.Label) continue;
    const field = labelComponent.component;
    if (field.type === ComponentType.TextInput) fields[field.custom_id] = field.value ?? "";
    if (field.type === ComponentType.FileUpload)
      uploads.push(...(field.values ?? []).map((id) => createUpload(requireAttachment(data, id))));
  }
  return { kind: "form", id: data.custom_id, fields, uploads };
}

function requireAttachment(
  data: { resolved?: { attachments?: Record<string, APIAttachment> } },
  id: string,
): APIAttachment {
  const attachment = data.resolved?.attachments?.[id];
  if (!attachment) throw new UserError("Your file did not arrive. Please upload it again.");
  return attachment;
}
