// Posts a welcome card in a guild that has just added the bot.
import { ChannelType, type Guild, type TextChannel } from "discord.js";
import type { Messenger } from "../../app/protocol.ts";
import { MINUTE_MS } from "../../shared/time.ts";
import type { Card } from "../../ui/card.ts";

/** A guild joined longer ago than this is not a new join; it was only unavailable. */
const MAX_JOIN_AGE_MS = 5 * MINUTE_MS;
const MAX_CHANNEL_ATTEMPTS = 3;

/**
 * Posts `card` in the system channel, or else the first channel that accepts it. Best-effort: /class setup does not
 * depend on it.
 */
export async function postWelcomeCard(guild: Guild, card: Card, postCard: Messenger["postCard"]): Promise<void> {
  if (Date.now() - guild.joinedTimestamp > MAX_JOIN_AGE_MS) return;
  const { me } = guild.members;
  const canPost = (channel: TextChannel) => me && channel.permissionsFor(me).has(["ViewChannel", "SendMessages"]);
  const scoreChannel = (channel: TextChannel) =>
    (canPost(channel) ? 2 : 0) + Number(channel.id === guild.systemChannelId);
  const channels = [...guild.channels.cache.values()]
    .filter((channel) => channel.type === ChannelType.GuildText)
    .sort((a, b) => scoreChannel(b) - scoreChannel(a) || a.rawPosition - b.rawPosition);
  for (const { id } of channels.slice(0, MAX_CHANNEL_ATTEMPTS)) {
    const [result] = await Promise.allSettled([postCard(id, card)]);
    if (result.status === "fulfilled") return;
  }
}
