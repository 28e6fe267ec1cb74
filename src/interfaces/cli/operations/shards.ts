import type { ShardConfig, ShardLock } from "../../../db/shard-lock.ts";
import { translateStorageError } from "../../../db/storage-errors.ts";
import type { Settings } from "../settings.ts";

/** Returns undefined if SHARD_COUNT is unset, in which case this process handles all shards. */
export function getShardConfig({ SHARD_COUNT: count, SHARD_IDS: ids }: Settings): ShardConfig | undefined {
  return count === undefined ? undefined : { count, ids: ids ?? [...Array(count).keys()] };
}

/**
 * Returns a predicate for the class ids that this process handles, using Discord's sharding formula. A non-numeric
 * class id maps to shard 0.
 */
export function createShardFilter(shards: ShardConfig | undefined): (classId: string) => boolean {
  if (!shards) return () => true;
  const computeShardId = (id: string) => (/^\d+$/.test(id) ? Number((BigInt(id) >> 22n) % BigInt(shards.count)) : 0);
  return (classId) => shards.ids.includes(computeShardId(classId));
}

/** Returns undefined for SQLite, where the lock on DATA_DIR already excludes a second process. */
export async function lockServedShards(settings: Settings): Promise<ShardLock | undefined> {
  const url = settings.DATABASE_URL;
  if (!url) return undefined;
  const { lockShards } = await import("../../../db/shard-lock.ts");
  return lockShards(url, getShardConfig(settings) ?? { ids: [0], count: 1 }).catch((error) => {
    throw translateStorageError(error, { url });
  });
}
