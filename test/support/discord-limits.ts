// Discord's limits, defined independently of the bot's constants. Each function returns a list of violations.
import type { Json, SentFile } from "./discord-state.ts";
import { checkRawIds } from "./raw-ids.ts";

const MIB = 2 ** 20;
const COMMAND_NAME_PATTERN = /^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u;

const checkCondition = (condition: unknown, violation: string): string[] => (condition ? [] : [violation]);

function checkLength(
  subject: string,
  value: string | unknown[] | undefined,
  minLength: number,
  maxLength: number,
): string[] {
  const length = value?.length ?? 0;
  return checkCondition(
    length >= minLength && length <= maxLength,
    `${subject} has length ${length}, outside ${minLength} to ${maxLength}`,
  );
}

const checkUnique = (subject: string, values: string[]) =>
  checkCondition(new Set(values).size === values.length, `${subject} repeat`);

export function checkCallbackLimits({ type, data }: Json, files: SentFile[]): string[] {
  if (type === 4 || type === 7) return checkMessageLimits(data, files);
  if (type === 8) return [...checkChoiceLimits(data.choices, 0), ...checkRawIds(data, [])];
  return type === 9 ? [...checkModalLimits(data), ...checkRawIds(data, [])] : [];
}

export function checkMessageLimits(body: Json, files: SentFile[]): string[] {
  const { content, embeds = [], components = [], allowed_mentions: mentions } = body;
  const controls = components.flatMap((row: Json) => row.components);
  const fileSizes = files.map(({ data }) => data.length);
  return [
    checkCondition(content?.trim() || embeds.length || components.length || files.length, "the message is empty"),
    checkCondition(mentions && !mentions.parse?.length, "mentions are not suppressed"),
    checkRawIds(body, files),
    checkLength("content", content, 0, 2000),
    checkLength("embeds", embeds, 0, 10),
    checkLength("the text of all embeds", embeds.map(getEmbedText).join(""), 0, 6000),
    embeds.flatMap((embed: Json) => checkEmbedLimits(embed, files)),
    checkLength("rows", components, 0, 5),
    components.flatMap(checkRowLimits),
    checkUnique("custom ids", controls.map(getCustomId)),
    checkLength("files", files, 0, 10),
    checkCondition(Math.max(...fileSizes) <= 10 * MIB, "a file is over 10 MiB"),
    checkCondition(fileSizes.reduce((sum, size) => sum + size, 0) <= 25 * MIB, "the request is over 25 MiB"),
  ].flat();
}

const getCustomId = (control: Json): string => control.custom_id;

function getEmbedText({ title, description, footer, author, fields = [] }: Json): string {
  const fieldTexts = fields.flatMap((field: Json) => [field.name, field.value]);
  return [title, description, footer?.text, author?.name, ...fieldTexts].join("");
}

function checkEmbedLimits(embed: Json, files: SentFile[]): string[] {
  const imageFileName = /^attachment:\/\/(.*)/.exec(embed.image?.url)?.[1];
  return [
    checkCondition(getEmbedText(embed).trim() || embed.image, "an embed is empty"),
    checkCondition(
      !imageFileName || files.some(({ name }) => name === imageFileName),
      "an embed's picture is not attached",
    ),
    checkLength("an embed's title", embed.title, 0, 256),
    checkLength("an embed's description", embed.description, 0, 4096),
    checkLength("an embed's footer", embed.footer?.text, 0, 2048),
    checkLength("an embed's fields", embed.fields, 0, 25),
  ].flat();
}

function checkRowLimits({ components }: Json): string[] {
  const hasOnlyButtons = components.every((control: Json) => control.type === 2);
  return [...checkLength("a row", components, 1, hasOnlyButtons ? 5 : 1), ...components.flatMap(checkControlLimits)];
}

function checkControlLimits({ type, custom_id, label, placeholder, options, max_values = 1 }: Json): string[] {
  const choices = options?.map((option: Json) => ({ name: option.label, value: option.value }));
  return [
    checkLength("a custom id", custom_id, 1, 100),
    type === 2
      ? checkLength("a button's label", label?.trim(), 1, 80)
      : checkLength("a placeholder", placeholder, 0, 150),
    type === 3 ? checkChoiceLimits(choices, 1) : [],
    checkUnique("a menu's values", choices?.map((choice: Json) => choice.value) ?? []),
    checkCondition(max_values <= (options?.length ?? 25), "a menu allows more choices than it has"),
  ].flat();
}

function checkChoiceLimits(choices: Json[], minLength: number): string[] {
  return [
    ...checkLength("choices", choices, minLength, 25),
    ...choices.flatMap(({ name }) => checkLength("a choice's name", name, 1, 100)),
    ...choices.flatMap(({ value }) => checkLength("a choice's value", String(value), 1, 100)),
  ];
}

function checkModalLimits({ custom_id, title, components }: Json): string[] {
  const labels = components.filter((component: Json) => component.component);
  const fields = labels.map((label: Json) => label.component);
  return [
    checkLength("a form's id", custom_id, 1, 100),
    checkLength("a form's title", title, 1, 45),
    checkLength("a form", components, 1, 5),
    checkUnique("a form's fields", fields.map(getCustomId)),
    components.flatMap((component: Json) => checkLength("a form's text", component.content, 0, 4000)),
    labels.flatMap((component: Json) => checkLength("a label", component.label, 1, 45)),
    labels.flatMap((component: Json) => checkLength("a label's description", component.description, 0, 100)),
    fields.flatMap((field: Json) => [
      ...checkLength("a field's id", field.custom_id, 1, 100),
      ...checkLength("a field's placeholder", field.placeholder, 0, 100),
      ...checkLength("a field's value", field.value, 0, field.max_length ?? 4000),
      ...checkCondition((field.max_length ?? 0) <= 4000, "a field takes more than 4000 characters"),
    ]),
  ].flat();
}

export function checkCommandLimits(commands: Json[]): string[] {
  const slashCommands = commands.filter(({ type = 1 }) => type === 1);
  return [...checkLength("commands", slashCommands, 0, 100), ...checkCommandNodeLimits(slashCommands)];
}

/** Validates `siblings` recursively. Commands, subcommands and options have the same limits. */
function checkCommandNodeLimits(siblings: Json[]): string[] {
  const names = siblings.map(({ name }) => name);
  const violations = siblings.flatMap(
    ({ name, description, options = [], choices = [], autocomplete, required }, index) => [
      checkCondition(COMMAND_NAME_PATTERN.test(name), `"${name}" is not a valid name`),
      checkCondition(
        !required || index === 0 || siblings[index - 1].required,
        `${name} is required after an optional option`,
      ),
      checkCondition(!autocomplete || choices.length === 0, `${name} has both choices and autocomplete`),
      checkLength(`the description of ${name}`, description, 1, 100),
      checkLength(`the options of ${name}`, options, 0, 25),
      checkChoiceLimits(choices, 0),
      checkCommandNodeLimits(options),
    ],
  );
  return [...checkUnique("names", names), ...violations.flat()];
}
