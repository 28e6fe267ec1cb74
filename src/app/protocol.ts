// The contract between the commands and a user interface (Discord or the terminal).

import { UserError } from "../shared/user-error.ts";
import type { Card, Choice, Form } from "../ui/card.ts";
import type { ChannelReaders, Member } from "./member.ts";

export interface OptionDefinition {
  type: "text" | "integer" | "boolean" | "member" | "role" | "channel" | "file";
  description: string;
  required?: boolean;
  choices?: readonly string[];
  autocomplete?: boolean;
  maxLength?: number;
}

/** The metadata that an interface needs to register one command. */
export interface CommandDefinition {
  /** One word, or two for a subcommand: `report class`. */
  name: string;
  description: string;
  options?: Readonly<Record<string, OptionDefinition>>;
  /** Also registers a message context-menu entry, which passes its text as `option` and an image as `imageOption`. */
  onMessage?: { label: string; option: string; imageOption: string };
}

export interface Upload {
  name: string;
  size: number;
  contentType: string | null;
  /** Fetches the file content. Rejects with a UserError if it exceeds `maxBytes`. */
  readBytes(maxBytes: number): Promise<Uint8Array>;
}

/** Member, role and channel options are passed as ids. */
export type OptionValue = string | number | boolean | Upload;

export type Input =
  | { kind: "command"; name: string; options: Record<string, OptionValue> }
  /** A button press, or a menu selection with the selected `values`. */
  | { kind: "press"; id: string; values: string[] }
  | { kind: "form"; id: string; fields: Record<string, string>; uploads: Upload[] };

export interface Origin {
  /** The same for a redelivered interaction, and otherwise unique. */
  id: string;
  member: Member;
  channelId: string;
  /** Lets `Messenger.editReply` edit the reply to this interaction, even after a restart. */
  replyHandle: string;
  /** Posts `card` publicly in the originating channel. Rejects as `Messenger.postCard` does. */
  postCard?(card: Card): Promise<void>;
  /** Undefined if the interface does not support threads. */
  threads?: ThreadClient;
  /** Shows a loading indicator immediately. `shared` fixes the visibility of the pending reply. */
  showThinking?(shared: boolean): void;
}

/** Discord rejected a request because the channel is deleted, locked or forbidden, so a retry would fail too. */
export class ChannelUnavailableError extends UserError {}

/** Thread operations in the originating channel. On failure, each rejects with a UserError that gives the reason. */
export interface ThreadClient {
  /** True if the bot can read messages that do not mention it. */
  canReadMessageContent: boolean;
  /** False if the requesting member may not send messages in the threads of the originating channel. */
  canMemberSendMessages: boolean;
  /** Creates a private thread and resolves to its id. */
  createThread(name: string): Promise<string>;
  /** Adds the requesting member to the thread `threadId`. */
  addMember(threadId: string): Promise<void>;
  postCard(threadId: string, card: Card): Promise<void>;
}

/** A message in a channel or thread, or an edit of one. */
export interface ChannelMessage {
  id: string;
  classId: string;
  channelId: string;
  /** True if the bot created `channelId` as a tutoring thread, whether or not the store still has that thread. */
  isInTutorThread: boolean;
  authorId: string;
  /** Undefined if the bot lacks permission to read the content. */
  text: string | undefined;
  addressee: "tutor" | "someone else" | "anyone";
  /** "role" is a mention of the bot's role instead of its user. */
  addressedBy: "mention" | "role" | "reply" | "none";
  /** The attached files, images first. */
  uploads: Upload[];
  isEdit: boolean;
  /** True if the message was found in the thread's history with no reply. It may already have been processed. */
  isMissed: boolean;
  /** Shows a typing indicator until the message has been handled. */
  showTyping(): void;
  sendReply(card: Card): Promise<void>;
}

/** Replies are private unless `shared` is true, which makes them visible to the whole channel. */
export type Reply =
  | { card: Card; shared?: boolean }
  /** Replaces the card that contains the triggering control, or is sent as a new card if there is none. */
  | { replace: Card }
  | { form: Form };

export interface RequestRouter {
  definitions: readonly CommandDefinition[];
  /** Rejects with a UserError whose message is for the member. Any other rejection is an internal error. */
  handleInput(origin: Origin, input: Input): Promise<Reply>;
  suggestChoices(origin: Origin, commandName: string, optionName: string, query: string): Promise<Choice[]>;
  handleMessage?(message: ChannelMessage): Promise<void>;
  recordGuildMembership?(snapshot: GuildMembershipSnapshot): void;
}

/** Sends and edits messages outside an interaction. */
export interface Messenger {
  /** Resolves to false if the reply identified by `replyHandle` is no longer editable. */
  editReply(replyHandle: string, card: Card): Promise<boolean>;
  /** Posts `card` publicly in `channelId`. Rejects with a UserError that names a missing permission or channel. */
  postCard(channelId: string, card: Card): Promise<void>;
  /** Lists the current readers of `channelId`. Rejects with a UserError if they cannot be determined. */
  listChannelReaders(classId: string, channelId: string): Promise<ChannelReaders>;
  /** Lists the members who have `role`. Rejects with a UserError if Discord does not allow it. */
  listRoleMembers?(classId: string, role: string): Promise<Member[]>;
  /** Resolves to false if the message was not delivered, as when the member blocks direct messages. */
  sendDirectMessage?(memberId: string, card: Card): Promise<boolean>;
}

/**
 * The guilds that have the bot, as reported by Discord. A class that satisfies `isInScope` and is not in `guildIds` has
 * removed the bot. `guildIds` includes temporarily unavailable guilds.
 */
export interface GuildMembershipSnapshot {
  isInScope?(classId: string): boolean;
  guildIds: string[];
}
