// Derives guild membership snapshots from gateway events.
import {
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from "discord.js";
import type { GuildMembershipSnapshot } from "../../app/protocol.ts";

/** Excludes classes created at the terminal or by an import, whose ids are not guild ids. */
const GUILD_ID_PATTERN = /^\d{17,20}$/;

export function subscribeToGuildMembership(
  client: Client,
  onSnapshot: (snapshot: GuildMembershipSnapshot) => void,
): void {
  // READY lists all guilds of one shard, including unavailable ones.
  client.ws.on(
    GatewayDispatchEvents.Ready,
    ({ guilds, shard: [shard, shardCount] = [0, 1] }: GatewayReadyDispatchData) =>
      onSnapshot({
        isInScope: (id) => GUILD_ID_PATTERN.test(id) && ShardClientUtil.shardIdForGuildId(id, shardCount) === shard,
        guildIds: guilds.map(({ id }) => id),
      }),
  );
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }) => onSnapshot({ guildIds: [id] }));
  client.ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    if (!unavailable) onSnapshot({ isInScope: (classId) => classId === id, guildIds: [] });
  });
}
