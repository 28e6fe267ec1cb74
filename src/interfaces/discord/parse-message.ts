// Parses a Discord message: whom it addresses, and whether its content is readable.

import type { APIMessage, GatewayMessageCreateDispatchData } from "discord.js";
import type { ChannelMessage } from "../../app/protocol.ts";

/** A message from a gateway event or from a thread's history. */
export type IncomingMessage = GatewayMessageCreateDispatchData;

export interface BotIdentity {
  userId: string;
  /** The guild's managed role for the bot. It has the bot's name, so members pick it in the mention picker. */
  roleId: string | undefined;
  hasMessageContentIntent: boolean;
}

type ParsedMessage = Pick<ChannelMessage, "addressee" | "addressedBy" | "text">;

/** Returns `content` without mentions and custom emoji, whose numeric ids would be parsed as math. */
export const extractMessageText = ({ content }: Pick<APIMessage, "content">): string =>
  content.replace(/<(?:@[!&]?|#|a?:\w+:)\d+>[,:]?/g, "").trim();

function parseAddressee(
  { author, mentions, mention_roles: mentionedRoleIds, referenced_message: referencedMessage }: IncomingMessage,
  bot: BotIdentity,
): Pick<ChannelMessage, "addressee" | "addressedBy"> {
  // A reply lists the referenced message's author in `mentions`, unless the sender turned its ping off.
  const mentionedIds = mentions.map(({ id }) => id).filter((id) => id !== author.id);
  const referencedAuthorId = referencedMessage?.author.id ?? "";
  const addressedBy = mentionedIds.includes(referencedAuthorId) ? "reply" : "mention";
  if (mentionedIds.includes(bot.userId)) return { addressee: "tutor", addressedBy };
  if (bot.roleId && mentionedRoleIds.includes(bot.roleId)) return { addressee: "tutor", addressedBy: "role" };
  if (mentionedIds.length > 0) return { addressee: "someone else", addressedBy };
  return { addressee: "anyone", addressedBy: referencedAuthorId === bot.userId ? "reply" : "none" };
}

export function parseMessage(message: IncomingMessage, bot: BotIdentity): ParsedMessage {
  const addressing = parseAddressee(message, bot);
  const hasAttachments = message.attachments.length > 0;
  // Without the intent, Discord empties `content` and `attachments` even in some messages that address the bot.
  const isReadable =
    bot.hasMessageContentIntent || (addressing.addressee === "tutor" && (message.content !== "" || hasAttachments));
  return { ...addressing, text: isReadable ? extractMessageText(message) : undefined };
}
