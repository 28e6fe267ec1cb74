// Sends one text through every command, autocomplete, button, menu, form and thread that a member can reach.

import { enterLinkedThread } from "../../test/support/discord-thread.ts";
import type { TestMember, View } from "../../test/support/fake-discord.ts";
import type { GenerateText } from "./texts.ts";

/** Runs `action`, and records its longest block under `label`. */
export type Measure = <T>(label: string, action: () => Promise<T>) => Promise<T>;

interface CommandOption {
  name: string;
  type: number;
  required?: boolean;
  autocomplete?: boolean;
  max_length?: number;
  max_value?: number;
  choices?: { value: string }[];
  options?: CommandOption[];
}

const OPTION_TYPE = { subcommand: 1, text: 3, integer: 4, member: 6, attachment: 11 };
const MAX_OPTION_LENGTH = 6000;
const MAX_MESSAGE_LENGTH = 4000;
/** These would remove the data that later inputs need. The benchmark measures erasure last. */
const DESTRUCTIVE_LABEL_PATTERN = /erase|delete|pause|retire|discard/i;

function listCommands({ state }: TestMember): CommandOption[] {
  return (state.commands ?? []).flatMap(({ name, options }) => {
    if (options?.[0]?.type !== OPTION_TYPE.subcommand) return options ? [{ name, options }] : [];
    return options.map((subcommand: CommandOption) => ({ ...subcommand, name: `${name} ${subcommand.name}` }));
  });
}

export class Crawler {
  readonly #visitedActions = new Set<string>();
  readonly #generateText: GenerateText;
  readonly #measure: Measure;

  constructor(generateText: GenerateText, measure: Measure) {
    this.#generateText = generateText;
    this.#measure = measure;
  }

  /** `subjectId` is the student whom a teacher's commands name. */
  async crawlCommands(member: TestMember, subjectId: string): Promise<void> {
    for (const { name, options = [] } of listCommands(member)) {
      const usualValues: Record<string, string> = {};
      const hostileValues: Record<string, string | number> = {};
      for (const option of options) {
        const text = this.#generateText(option.max_length ?? MAX_OPTION_LENGTH);
        if (option.type === OPTION_TYPE.member) usualValues[option.name] = subjectId;
        if (option.type === OPTION_TYPE.integer) hostileValues[option.name] = option.max_value ?? 2 ** 53 - 1;
        if (option.type !== OPTION_TYPE.text || option.choices) continue;
        hostileValues[option.name] = text;
        if (option.required) usualValues[option.name] = text;
        if (!option.autocomplete) continue;
        const suggestChoices = (input: string) =>
          this.#measure(`/${name} ${option.name}: autocomplete`, () =>
            member.requestSuggestions(name, option.name, input),
          );
        await suggestChoices(text);
        const [choice] = await suggestChoices("");
        if (choice && (option.required || option === options[0])) usualValues[option.name] = choice.value;
      }
      if (options.some(({ type, required }) => required && type === OPTION_TYPE.attachment)) continue;
      for (const overrides of [...Object.entries(hostileValues).map(([key, value]) => ({ [key]: value })), {}])
        await this.crawlView(`/${name}`, () => member.runCommand(name, { ...usualValues, ...overrides }));
    }
    for (const { name, type } of member.state.commands ?? []) {
      if (type === 3)
        await this.crawlView(`menu: ${name}`, () =>
          member.runMessageCommand(name, this.#generateText(MAX_MESSAGE_LENGTH)),
        );
    }
  }

  /** Measures `openView`, then follows each of the view's actions that this crawler has not yet used. */
  async crawlView(label: string, openView: () => Promise<View>): Promise<void> {
    const view = await this.#measure(label, openView);
    if (view.isForm) return this.#submitForm(label, view);
    if (label === "/tutor" && /<#\d+>/.test(view.markdown)) return this.#crawlThread(view);
    const controls = [
      ...view.buttons.map((name) => ({ name, useControl: () => view.press(name) })),
      ...view.menus.flatMap(({ label: name, choices: [choice] }) =>
        choice ? [{ name, useControl: () => view.choose(name, choice) }] : [],
      ),
    ];
    for (const { name, useControl } of controls) {
      const action = view.getCustomId(name)?.split(":")[0];
      if (!action || this.#visitedActions.has(action) || DESTRUCTIVE_LABEL_PATTERN.test(name + action)) continue;
      this.#visitedActions.add(action);
      await this.crawlView(`action ${action}`, useControl);
    }
  }

  /** Submits twice, because a hostile short field is often rejected before the long fields are read. */
  async #submitForm(label: string, form: View): Promise<void> {
    if (label.endsWith(": form")) return;
    for (const keepsShortFields of [false, true]) {
      const entries = form.fields.flatMap(({ name, isFile, maxLength }) =>
        isFile ? [] : [[name, keepsShortFields && maxLength <= 200 ? "7" : this.#generateText(maxLength)]],
      );
      await this.crawlView(`${label}: form`, () => form.submit(Object.fromEntries(entries)));
    }
  }

  async #crawlThread(linkCard: View): Promise<void> {
    const thread = enterLinkedThread(linkCard);
    if (thread.channel.thread?.archived || !thread.openingCard) return;
    for (const length of [200, MAX_MESSAGE_LENGTH - 30])
      await this.#measure("thread message", () => thread.sendMessage(this.#generateText(length)));
    await this.crawlView("thread message", async () => thread.openingCard);
  }
}
