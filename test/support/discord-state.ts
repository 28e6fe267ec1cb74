// The state of the fake Discord server: guilds, channels, messages and interactions.
import { EventEmitter } from "node:events";

/** An untyped wire payload. Its shape is validated at run time by the limit checks and the OpenAPI description. */
export type Json = ReturnType<typeof JSON.parse>;

export const APPLICATION_ID = "900000000000000001";
export const BOT_USER = { id: APPLICATION_ID, username: "concept-tutor", discriminator: "0", avatar: null, bot: true };
export const EPHEMERAL = 64;

export const MESSAGE_CONTENT = 1 << 15;

export const DISCORD_EPOCH_MS = 1_420_070_400_000;
let lastSnowflake = 0n;
/** Returns a unique, monotonically increasing id. */
export function generateSnowflake(): string {
  const timestampBits = BigInt(Date.now() - DISCORD_EPOCH_MS) << 22n;
  lastSnowflake = timestampBits > lastSnowflake ? timestampBits : lastSnowflake + 1n;
  return String(lastSnowflake);
}

export interface Guild {
  id: string;
  name: string;
  /** The managed role that Discord creates for the bot. */
  botRoleId: string;
  /** The default channel of its members. */
  channel: Channel;
  /** Roles other than @everyone. Only permission tests set them. */
  roles?: { id: string; name: string; permissions: string }[];
  members: { id: string; name: string; roles: string[] }[];
}

export interface Channel {
  id: string;
  guildId: string;
  name: string;
  /** If set, posting to the channel fails with the corresponding API error. */
  accessError?: "deleted" | "hidden" | "read-only";
  /** Interactions acknowledged without a response. The next post in the channel is their outcome. */
  silentInteractions: Interaction[];
  /** The bot's posts, oldest first. */
  messages: Message[];
  /** The payloads of members' messages, oldest first. */
  memberMessages: Json[];
  /** Permission overwrites. If absent, everyone can read the channel. */
  overwrites?: Json[];
  /** Set on a private thread. */
  thread?: { parentId: string; members: Set<string>; archived: boolean };
  /** The Discord channel type, if it is neither a text channel nor a thread. */
  type?: number;
  /** Bit mask of the permissions denied to the bot in this channel. */
  deniedPermissions?: bigint;
  /** The `performance.now()` timestamp of each typing indicator request. */
  typingTimestamps?: number[];
}

export interface SentFile {
  name: string;
  data: Buffer;
  description?: string;
}

export interface Message {
  id: string;
  channel: Channel;
  flags: number;
  content: string;
  embeds: Json[];
  components: Json[];
  files: SentFile[];
  /** Incremented on each edit. */
  version: number;
  interactionId?: string;
  nonce?: string;
  /** The message that this one replies to. */
  referencedId?: string;
}

export type InteractionOutcome = { message: Message } | { modal: Json } | { choices: Json[] };

export interface Interaction {
  payload: Json;
  channel: Channel;
  /** The message whose component triggered the interaction. */
  source?: Message;
  sentAt: number;
  acknowledgeDeadline: number;
  /** The callback type and latency of the first response. */
  acknowledged?: { type: number; afterMs: number };
  /** The message that `@original` refers to. */
  original?: Message;
  followUps: Message[];
  /** Called with each outcome shown to the member. Only the first call has an effect. */
  resolveOutcome(outcome: InteractionOutcome): void;
}

export class FakeDiscordState {
  readonly guilds = new Map<string, Guild>();
  /** The ids of guilds that have removed the bot. */
  readonly removedGuilds = new Set<string>();
  readonly channels = new Map<string, Channel>();
  /** Interactions by token. An absent token is treated as expired. */
  readonly interactions = new Map<string, Interaction>();
  /** Uploaded file contents by attachment id. */
  readonly uploads = new Map<string, Uint8Array>();
  /** Bot behavior that Discord would reject or that would adversely affect a member. */
  readonly violations: string[] = [];
  commands: Json[] | undefined;
  /** Discord's limit. A test that saturates the CPU raises it, since such a test checks results and not latency. */
  acknowledgeTimeoutMs = 3000;
  /** The origin URL of the fake server. */
  origin = "";
  readonly #changes = new EventEmitter().setMaxListeners(0);

  /** The privileged intents that this application has been granted. */
  approvedIntents = 0;
  /** The `session_start_limit` values that GET /gateway/bot returns. */
  sessionStartLimit = { remaining: 1000, reset_after: 0 };
  /** The permission bits of the bot's role in every guild. Defaults to those that the invite link requests. */
  botPermissions = "343597501440";

  addGuild(name: string): Guild {
    const id = String(((200_000_000_000n + BigInt(this.guilds.size)) << 22n) + 1n);
    const guild = { id, name, botRoleId: generateSnowflake(), members: [], channel: this.addChannel(id, "general") };
    this.guilds.set(id, guild);
    return guild;
  }

  addChannel(guildId: string, name: string): Channel {
    const channel = {
      id: generateSnowflake(),
      guildId,
      name,
      messages: [],
      memberMessages: [],
      silentInteractions: [],
    };
    this.channels.set(channel.id, channel);
    return channel;
  }

  notifyChange(): void {
    this.#changes.emit("change");
  }

  /**
   * Resolves with the first truthy result of `getValue`, which is evaluated after every state change. Rejects after
   * `timeoutMs`.
   */
  waitUntil<Value>(description: string, getValue: () => Value | undefined | false, timeoutMs = 30_000): Promise<Value> {
    return new Promise((resolve, reject) => {
      const checkCondition = () => {
        const value = getValue();
        if (!value) return;
        clearTimeout(timer);
        this.#changes.off("change", checkCondition);
        resolve(value);
      };
      const timer = setTimeout(() => {
        this.#changes.off("change", checkCondition);
        reject(new Error([`waitUntil: timed out waiting for ${description}.`, ...this.violations].join("\n")));
      }, timeoutMs);
      this.#changes.on("change", checkCondition);
      checkCondition();
    });
  }
}
