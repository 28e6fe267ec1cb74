// Parses a line such as `/report student ana period:week` into a command and its options.
import type { CommandDefinition, Input, OptionDefinition, OptionValue } from "../../app/protocol.ts";
import { UserError } from "../../shared/user-error.ts";
import { createLocalUpload } from "./local-file.ts";

export function parseCommandLine(line: string, definitions: readonly CommandDefinition[]): Input {
  const words = line.slice(1).toLowerCase().split(/\s+/, 2);
  const definition = definitions.find(({ name }) => name === words.join(" ") || name === words[0]);
  if (!definition) throw createUnknownCommandError(words[0] ?? "", definitions);

  const argumentText = line.replace(definition.name.includes(" ") ? /^\S+\s+\S+/ : /^\S+/, "").trim();
  const rawOptions = splitOptions(argumentText, definition);
  const options: Record<string, OptionValue> = {};
  for (const [name, option] of Object.entries(definition.options ?? {})) {
    const text = rawOptions.get(name);
    if (text) options[name] = parseOptionValue(text, name, option);
    else if (option.required) throw new UserError(`Please give the ${name}: ${formatUsage(definition)}`);
  }
  return { kind: "command", name: definition.name, options };
}

/** Returns `line` as a command line if it is one without its slash, such as `progress` or `practise area`. */
export function addCommandSlash(line: string, definitions: readonly CommandDefinition[]): string | undefined {
  const commandText = line.replace(/^practise\b/i, "practice");
  const lowercaseText = commandText.toLowerCase();
  const isCommand = definitions.some(
    ({ name, options }) => lowercaseText === name || (options && lowercaseText.startsWith(`${name} `)),
  );
  return isCommand ? `/${commandText}` : undefined;
}

function formatUsage({ name, options = {} }: CommandDefinition): string {
  const parts = Object.entries(options).map(([key, option]) => (option.required ? `${key}:…` : `[${key}:…]`));
  return [`/${name}`, ...parts].join(" ");
}

function createUnknownCommandError(commandName: string, definitions: readonly CommandDefinition[]): UserError {
  const subcommands = definitions.filter(({ name }) => name.startsWith(`${commandName} `));
  if (subcommands.length > 0) return new UserError(["Which one?", ...subcommands.map(formatUsage)].join("\n"));
  const names = new Set(definitions.map(({ name }) => `/${name.split(" ")[0]}`));
  return new UserError(`There is no /${commandName}. The commands are ${[...names].join(", ")} and /quit.`);
}

/**
 * Text before the first `name:` marker belongs to the first required option, or else the first option. Each name is a
 * marker only once, so a value may contain "problem:".
 */
function splitOptions(text: string, definition: CommandDefinition): Map<string, string> {
  const options = Object.entries(definition.options ?? {});
  const unusedNames = new Set(options.map(([name]) => name));
  const rawOptions = new Map<string, string>();
  let currentName = (options.find(([, option]) => option.required) ?? options[0])?.[0];
  if (text && !currentName) throw new UserError(`/${definition.name} takes nothing after it.`);

  let start = 0;
  const commitValue = (end: number) => {
    const value = text.slice(start, end).trim();
    if (currentName && value) rawOptions.set(currentName, value.replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2"));
  };
  for (const marker of text.matchAll(/(?<=^|\s)([\w-]+):/g)) {
    const name = marker[1]?.toLowerCase() ?? "";
    if (currentName && marker.index > 0) unusedNames.delete(currentName);
    if (!unusedNames.delete(name)) continue;
    commitValue(marker.index);
    currentName = name;
    start = marker.index + marker[0].length;
  }
  commitValue(text.length);
  return rawOptions;
}

function parseOptionValue(text: string, name: string, option: OptionDefinition): OptionValue {
  switch (option.type) {
    case "file":
      return createLocalUpload(text);
    case "integer":
      if (!/^-?\d{1,15}$/.test(text)) throw new UserError(`The ${name} must be a whole number.`);
      return Number(text);
    case "boolean":
      if (!/^(yes|true|on|no|false|off)$/i.test(text)) throw new UserError(`For ${name}, say yes or no.`);
      return /^(yes|true|on)$/i.test(text);
    case "text":
      return parseTextOption(text, name, option);
    default:
      return text.replace(/^[@#]/, "");
  }
}

function parseTextOption(text: string, name: string, { choices, maxLength }: OptionDefinition): string {
  if (maxLength && text.length > maxLength)
    throw new UserError(`The ${name} can have ${maxLength} characters, and this has ${text.length}.`);
  if (!choices) return text;
  const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
  if (!choice) throw new UserError(`The ${name} must be one of: ${choices.join(", ")}.`);
  return choice;
}
