// A member's view of a message or modal, with methods that operate its components.
import { renderMarkdown } from "./discord-markdown.ts";
import type { TestMember } from "./discord-member.ts";
import type { FileToUpload } from "./discord-member-message.ts";
import { EPHEMERAL, type Interaction, type InteractionOutcome, type Json, type Message } from "./discord-state.ts";

const isLabelMatch = (label: string, pattern: string | RegExp) =>
  typeof pattern === "string" ? label === pattern : pattern.test(label);

/**
 * A snapshot of a card or form at the time it was received. Form methods throw on a card, and card methods throw on a
 * form.
 */
export class View {
  readonly member: TestMember;
  readonly interaction: Interaction | undefined;
  /** The live message, including later edits. */
  readonly message: Message | undefined;
  readonly #snapshot: Message | undefined;
  readonly #modal: Json;

  constructor(member: TestMember, outcome: InteractionOutcome, interaction?: Interaction) {
    this.member = member;
    this.interaction = interaction;
    this.message = "message" in outcome ? outcome.message : undefined;
    this.#snapshot = this.message && { ...this.message };
    this.#modal = "modal" in outcome ? outcome.modal : undefined;
  }

  get isForm(): boolean {
    return this.#modal !== undefined;
  }

  get title(): string {
    return this.#modal?.title ?? renderMarkdown(this.#card.embeds[0]?.title ?? "");
  }

  /** The title and body as raw Markdown. */
  get markdown(): string {
    const parts = this.#modal
      ? [this.#modal.title, ...this.#modal.components.map((part: Json) => part.content)]
      : [
          this.#card.content,
          ...this.#card.embeds.flatMap((embed) => [embed.title, embed.description, embed.footer?.text]),
        ];
    return parts.filter(Boolean).join("\n");
  }

  /** The title and body after Markdown rendering. */
  get text(): string {
    return renderMarkdown(this.markdown);
  }

  get isEphemeral(): boolean {
    return this.isForm || (this.#card.flags & EPHEMERAL) !== 0;
  }

  /** True if this card replaced the interaction's source message. */
  get isUpdate(): boolean {
    return this.#card.id === this.interaction?.source?.id;
  }

  get isDeferred(): boolean {
    return [5, 6].includes(this.interaction?.acknowledged?.type ?? 0);
  }

  get files() {
    return this.#card.files;
  }

  get buttons(): string[] {
    return this.#controls.filter(({ type }) => type === 2).map(({ label }) => label);
  }

  get menus(): { label: string; choices: string[] }[] {
    return this.#controls
      .filter(({ type }) => type !== 2)
      .map(({ placeholder, options = [] }) => ({
        label: placeholder,
        choices: options.map((option: Json) => option.label),
      }));
  }

  get fields(): {
    name: string;
    label: string;
    required: boolean;
    isFile: boolean;
    maxLength: number;
    value?: string;
  }[] {
    return this.#form.components
      .filter((part: Json) => part.component)
      .map(({ label, component: { custom_id: name, type, required = true, max_length = 4000, value } }: Json) => {
        return { name, label, required, value, isFile: type === 19, maxLength: max_length };
      });
  }

  /** Returns the custom id of the button or menu that matches `label`. */
  getCustomId(label: string | RegExp): string {
    return this.#findMenuAction(label)?.value ?? this.#requireControl(label).custom_id;
  }

  /** Finds the choice that stands in for a button on a card with too many actions. */
  #findMenuAction(label: string | RegExp): { menuLabel: string; value: string } | undefined {
    for (const { placeholder, options } of this.#controls.filter(({ custom_id }) => custom_id?.startsWith("pick:"))) {
      const option = options.find((choice: Json) =>
        typeof label === "string" ? choice.label === label : label.test(choice.label),
      );
      if (option) return { menuLabel: placeholder, value: option.value };
    }
    return undefined;
  }

  /** Presses a button, or chooses the action with that label from a menu. */
  press(label: string | RegExp): Promise<View> {
    const menuAction = this.#findMenuAction(label);
    if (menuAction) return this.choose(menuAction.menuLabel, menuAction.value);
    return this.member.press(this.getCustomId(label), this.message);
  }

  /** Selects `selections` in `menu` by label or value, or by id in a user, role or channel menu. */
  choose(menu: string | RegExp, selections: string | string[]): Promise<View> {
    const { type, custom_id, options, max_values = 1 } = this.#requireControl(menu);
    const values = [selections].flat().map((selection) => {
      const option = options?.find(({ label, value }: Json) => label === selection || value === selection);
      if (options && !option) throw new Error(`The menu ${menu} has no choice ${selection}.`);
      return option?.value ?? selection;
    });
    if (values.length > max_values) throw new Error(`The menu ${menu} takes ${max_values} at most.`);
    return this.member.sendInteraction(3, { component_type: type, custom_id, values }, this.message);
  }

  /** Submits the form. Fields omitted from `fieldValues` keep their prefilled values. */
  submit(fieldValues: Record<string, string | FileToUpload> = {}): Promise<View> {
    const unknownFieldName = Object.keys(fieldValues).find((name) => !this.fields.some((field) => field.name === name));
    if (unknownFieldName)
      throw new Error(`The form has no field ${unknownFieldName}, only ${this.fields.map(({ name }) => name)}.`);

    const attachments: Json = {};
    const components = this.#form.components.map(({ type, component: field }: Json, id: number) => {
      if (!field) return { type, id };
      const { custom_id, required = true, max_length = 4000 } = field;
      const fieldValue = fieldValues[custom_id] ?? field.value ?? "";
      if (required && !fieldValue) throw new Error(`Discord would not submit the form without ${custom_id}.`);
      if (fieldValue.length > max_length) throw new Error(`Discord would not take so long a text in ${custom_id}.`);
      const isFile = field.type === 19;
      const content = isFile
        ? { values: fieldValue ? [this.member.uploadFile(fieldValue, attachments)] : [] }
        : { value: fieldValue };
      return { type, id, component: { type: field.type, custom_id, ...content } };
    });
    const data = { custom_id: this.#form.custom_id, components, resolved: { attachments } };
    return this.member.sendInteraction(5, data, this.interaction?.source);
  }

  /**
   * Waits until the message version differs from this snapshot's, and returns a new view. Resolves immediately if it
   * already differs.
   */
  async waitForEdit(timeoutMs?: number): Promise<View> {
    const { version } = this.#card;
    const getEditedMessage = () => this.message?.version !== version && this.message;
    const message = await this.member.state.waitUntil("an edit", getEditedMessage, timeoutMs);
    return new View(this.member, { message }, this.interaction);
  }

  /** Returns a view of the same message for `member`. */
  viewAs(member: TestMember): View {
    return new View(member, { message: this.message });
  }

  get #card(): Message {
    if (!this.#snapshot) throw new Error(`Expected a card, but this is a form:\n${this.text}`);
    return this.#snapshot;
  }

  get #form(): Json {
    if (!this.#modal) throw new Error(`Expected a form, but this is a card:\n${this.text}`);
    return this.#modal;
  }

  get #controls(): Json[] {
    return this.#card.components.flatMap((row) => row.components);
  }

  #requireControl(pattern: string | RegExp): Json {
    const control = this.#controls.find(({ label, placeholder }) => isLabelMatch(label ?? placeholder, pattern));
    if (!control) throw new Error(`There is no ${pattern} among [${this.buttons.join(", ")}] on:\n${this.text}`);
    return control;
  }
}
