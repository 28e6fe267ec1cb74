// Converts command definitions to Discord application commands.
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from "discord.js";
import type { CommandDefinition, OptionDefinition } from "../../app/protocol.ts";
import { truncateText } from "../../shared/text.ts";
import { POSTABLE_CHANNEL_TYPES } from "./components.ts";

const MAX_DESCRIPTION_LENGTH = 100;
const MAX_TEXT_OPTION_LENGTH = 6000;
const OPTION_TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  member: ApplicationCommandOptionType.User,
  role: ApplicationCommandOptionType.Role,
  channel: ApplicationCommandOptionType.Channel,
  file: ApplicationCommandOptionType.Attachment,
};

export function buildSlashCommands(definitions: readonly CommandDefinition[]): object[] {
  const definitionsByRootName = new Map<string, CommandDefinition[]>();
  for (const definition of definitions) {
    const [name = ""] = definition.name.split(" ");
    definitionsByRootName.set(name, [...(definitionsByRootName.get(name) ?? []), definition]);
  }
  const slashCommands = [...definitionsByRootName].map(([name, group]) => ({
    name,
    type: ApplicationCommandType.ChatInput,
    ...buildCommandGroup(name, group),
  }));
  const contextMenuCommands = definitions.flatMap(({ onMessage }) =>
    onMessage ? [{ name: onMessage.label, type: ApplicationCommandType.Message }] : [],
  );
  return [...slashCommands, ...contextMenuCommands].map((command) => ({
    ...command,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  }));
}

function buildCommandGroup(name: string, group: CommandDefinition[]): object {
  const rootDefinition = group.find((definition) => definition.name === name);
  if (rootDefinition && group.length > 1)
    throw new Error(`Discord cannot offer /${name} beside commands that start with it.`);
  if (rootDefinition) return buildCommandBody(rootDefinition);

  const options = group.map((definition) => ({
    type: ApplicationCommandOptionType.Subcommand,
    name: definition.name.slice(name.length + 1),
    ...buildCommandBody(definition),
  }));
  return {
    description: truncateText(options.map((option) => option.name).join(", "), MAX_DESCRIPTION_LENGTH),
    options,
  };
}

function buildCommandBody({ description, options = {} }: CommandDefinition) {
  const slashOptions = Object.entries(options).map(([name, option]) => buildSlashOption(name, option));
  return {
    description: truncateText(description, MAX_DESCRIPTION_LENGTH),
    // Discord requires required options to precede optional ones.
    options: slashOptions.sort((a, b) => Number(b.required) - Number(a.required)),
  };
}

function buildSlashOption(name: string, option: OptionDefinition) {
  return {
    name,
    type: OPTION_TYPES[option.type],
    description: truncateText(option.description, MAX_DESCRIPTION_LENGTH),
    required: option.required ?? false,
    choices: option.choices?.map((value) => ({ name: value, value })),
    autocomplete: option.autocomplete,
    max_length: option.maxLength && Math.min(option.maxLength, MAX_TEXT_OPTION_LENGTH),
    channel_types: option.type === "channel" ? POSTABLE_CHANNEL_TYPES : undefined,
  };
}
