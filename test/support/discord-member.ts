// A simulated guild member, restricted to the interactions that the Discord client allows.
import type { FakeGateway } from "./discord-gateway.ts";
import type { FileToUpload, MessageOptions } from "./discord-member-message.ts";
import { buildMemberMessage } from "./discord-member-message.ts";
import { buildChannelPayload, buildMessagePayload } from "./discord-payloads.ts";

import type {
  Channel,
  FakeDiscordState,
  Guild,
  Interaction,
  InteractionOutcome,
  Json,
  Message,
} from "./discord-state.ts";
import { APPLICATION_ID, generateSnowflake } from "./discord-state.ts";
import { SEND_MESSAGES_IN_THREADS } from "./discord-thread-routes.ts";
import { View } from "./discord-views.ts";

const MANAGE_GUILD = 32n;
const SEND_AND_VIEW = 3072n | SEND_MESSAGES_IN_THREADS;
const OPTION_TYPE = { subcommand: 1, attachment: 11 };
/** The lifetime of an interaction token. */
const REPLY_TIMEOUT_MS = 15 * 60_000;
/** Beyond this count the oldest interaction token expires early, which bounds memory use in long benchmarks. */
const MAX_STORED_INTERACTIONS = 20_000;

export interface MemberOptions {
  guild?: Guild;
  channel?: Channel;
  id?: string;
  name?: string;
  roles?: string[];
  managesServer?: boolean;
}

type CommandOptions = Record<string, string | number | boolean | FileToUpload | undefined>;

export class TestMember {
  readonly id: string;
  readonly guild: Guild;
  readonly state: FakeDiscordState;
  name: string;
  roles: string[];
  managesServer: boolean;
  channel: Channel;
  /** Bit mask of the permissions denied to this member. */
  deniedPermissions = 0n;
  /** The member's latest interaction, for redelivery or timing. */
  lastInteraction: Interaction | undefined;
  readonly #gateway: FakeGateway;

  constructor(state: FakeDiscordState, gateway: FakeGateway, options: MemberOptions & { guild: Guild }) {
    this.state = state;
    this.#gateway = gateway;
    this.id = options.id ?? generateSnowflake();
    this.guild = options.guild;
    this.channel = options.channel ?? options.guild.channel;
    this.name = options.name ?? "Student";
    this.roles = options.roles ?? [];
    this.managesServer = options.managesServer ?? false;
  }

  /** Runs the slash command `name`. Member, role and channel values in `options` are ids. */
  runCommand(name: string, options: CommandOptions = {}): Promise<View> {
    return this.sendInteraction(2, this.#buildCommandData(name, options));
  }

  async requestSuggestions(name: string, option: string, input: string): Promise<{ name: string; value: string }[]> {
    const { outcome } = await this.#dispatchInteraction(4, this.#buildCommandData(name, { [option]: input }, option));
    return "choices" in outcome ? outcome.choices : [];
  }

  /** Presses the button `customId`, whether or not `source` has such a button. */
  press(customId: string, source: Message): Promise<View> {
    return this.sendInteraction(3, { component_type: 2, custom_id: customId }, source);
  }

  /** Runs the context menu command `name` on a message with `content` and `files`. */
  runMessageCommand(name: string, content: string, files?: FileToUpload[]): Promise<View> {
    const command = this.state.commands?.find((candidate) => candidate.name === name && candidate.type === 3);
    if (!command) throw new Error(`${name} is not in the message menu.`);
    const target = buildMemberMessage(this, this.channel, content, { mention: false, files });
    const resolved = { messages: { [target.id]: target } };
    return this.sendInteraction(2, { id: command.id, name, type: 3, target_id: target.id, resolved });
  }

  /** Sends `text` to `channel`. Returns the message's payload, and functions that edit and redeliver it. */
  sendMessage(text: string, channel = this.channel, options: MessageOptions = {}) {
    const payload = buildMemberMessage(this, channel, text, options);
    const dispatchMessage = () => this.#gateway.dispatchMessage("MESSAGE_CREATE", payload);
    channel.memberMessages.push(payload);
    if (channel.thread?.archived) {
      channel.thread.archived = false;
      this.#gateway.dispatch(channel.guildId, "THREAD_UPDATE", buildChannelPayload(channel));
    }
    dispatchMessage();
    const editMessage = (newText: string, newOptions = options) => {
      const { content, mentions, timestamp } = buildMemberMessage(this, channel, newText, newOptions);
      Object.assign(payload, { content, mentions, edited_timestamp: timestamp });
      this.#gateway.dispatchMessage("MESSAGE_UPDATE", payload);
    };
    return { payload, edit: editMessage, redeliver: dispatchMessage };
  }

  /** Returns the non-ephemeral messages in `channel`, oldest first. */
  listPosts(channel = this.channel): View[] {
    return channel.messages.map((message) => new View(this, { message }));
  }

  /** Waits for the message at zero-based `index` in `channel`. */
  waitForPost(channel = this.channel, index = 0): Promise<View> {
    return this.state.waitUntil(`a post in #${channel.name}`, () => this.listPosts(channel)[index]);
  }

  async sendInteraction(type: number, data: Json, source?: Message): Promise<View> {
    const { outcome, interaction } = await this.#dispatchInteraction(type, data, source);
    return new View(this, outcome, interaction);
  }

  /** Stores the file, adds its metadata to `attachments` and returns the attachment id. */
  uploadFile({ name, data, contentType, metadataOverrides }: FileToUpload, attachments: Json): string {
    const id = generateSnowflake();
    const bytes = Buffer.from(data);
    this.state.uploads.set(id, bytes);
    const url = `${this.state.origin}/attachments/${id}/${encodeURIComponent(name)}`;
    attachments[id] = { id, filename: name, size: bytes.length, content_type: contentType, url, ...metadataOverrides };
    return id;
  }

  #buildCommandData(fullName: string, optionValues: CommandOptions, focusedOptionName?: string): Json {
    const [name, subcommandName] = fullName.split(" ");
    const command = this.state.commands?.find((candidate) => candidate.name === name);
    const leafCommand = subcommandName
      ? command?.options.find((option: Json) => option.name === subcommandName)
      : command;
    const declaredOptions: Json[] = leafCommand?.options ?? [];
    if (!leafCommand || declaredOptions[0]?.type === OPTION_TYPE.subcommand)
      throw new Error(`/${fullName} is not registered.`);
    const missingOption = declaredOptions.find((option) => option.required && optionValues[option.name] === undefined);
    if (missingOption && !focusedOptionName)
      throw new Error(`Discord would not send /${fullName} without ${missingOption.name}.`);

    const attachments: Json = {};
    const options = Object.entries<Json>(optionValues).flatMap(([key, value]) => {
      if (value === undefined) return [];
      const option = declaredOptions.find((candidate) => candidate.name === key);
      if (!option || !isValidOptionValue(option, value, key === focusedOptionName))
        throw new Error(`Discord would not send that ${key} with /${fullName}.`);
      const payloadValue = option.type === OPTION_TYPE.attachment ? this.uploadFile(value, attachments) : value;
      return [{ name: key, type: option.type, value: payloadValue, focused: key === focusedOptionName || undefined }];
    });
    const topLevelOptions = subcommandName
      ? [{ type: OPTION_TYPE.subcommand, name: subcommandName, options }]
      : options;
    return { id: command.id, name, type: 1, options: topLevelOptions, resolved: { attachments } };
  }

  #dispatchInteraction(
    type: number,
    data: Json,
    source?: Message,
  ): Promise<{ outcome: InteractionOutcome; interaction: Interaction }> {
    const { interactions, violations, acknowledgeTimeoutMs } = this.state;
    const channel = source?.channel ?? this.channel;
    const payload = this.#buildInteractionPayload(type, data, channel, source);
    return new Promise((resolve, reject) => {
      const rejectWithReason = (reason: string) =>
        reject(new Error([`${data.name ?? data.custom_id} ${reason}.`, ...violations].join("\n")));
      let timer = setTimeout(() => {
        if (interaction.acknowledged)
          timer = setTimeout(rejectWithReason, REPLY_TIMEOUT_MS, "was deferred and never answered").unref();
        else rejectWithReason(`was not acknowledged within ${acknowledgeTimeoutMs} ms`);
      }, acknowledgeTimeoutMs);
      const resolveOutcome = (outcome: InteractionOutcome) => {
        clearTimeout(timer);
        resolve({ outcome, interaction });
      };
      const interaction: Interaction = {
        payload,
        channel,
        source,
        sentAt: performance.now(),
        acknowledgeDeadline: performance.now() + acknowledgeTimeoutMs,
        followUps: [],
        resolveOutcome,
      };
      this.lastInteraction = interaction;
      interactions.set(payload.token, interaction);
      if (interactions.size > MAX_STORED_INTERACTIONS) interactions.delete(interactions.keys().next().value ?? "");
      this.#gateway.dispatch(this.guild.id, "INTERACTION_CREATE", payload);
    });
  }

  #buildInteractionPayload(type: number, data: Json, channel: Channel, source?: Message): Json {
    const id = generateSnowflake();
    return {
      id,
      type,
      data,
      token: `interaction-token-${id}`,
      application_id: APPLICATION_ID,
      version: 1,
      guild_id: this.guild.id,
      channel: buildChannelPayload(channel),
      channel_id: channel.id,
      message: source && buildMessagePayload(source),
      member: {
        user: { id: this.id, username: `user${this.id}`, global_name: this.name, discriminator: "0", avatar: null },
        nick: null,
        roles: this.roles,
        permissions: String((SEND_AND_VIEW & ~this.deniedPermissions) | (this.managesServer ? MANAGE_GUILD : 0n)),
      },
      app_permissions: String(343597501440n & ~(channel.deniedPermissions ?? 0n)),
      locale: "en-GB",
      context: 0,
      entitlements: [],
      authorizing_integration_owners: { 0: this.guild.id },
    };
  }
}

function isValidOptionValue(
  { choices, max_length = 6000, autocomplete }: Json,
  value: Json,
  isFocused: boolean,
): boolean {
  if (isFocused) return autocomplete;
  if (choices) return choices.some((choice: Json) => choice.value === value);
  return typeof value !== "string" || value.length <= max_length;
}
