// Erases a class's data `RETENTION_DAYS` after its guild removes the bot.

import type { AppContext } from "../../app/app-context.ts";
import type { GuildMembershipSnapshot } from "../../app/protocol.ts";
import { DAY_MS } from "../../shared/time.ts";
import { eraseClassData } from "./erase.ts";
import { cancelRemovals, listClassIds, listRemovedClassIds, recordRemovals } from "./removal-queries.ts";

const RETENTION_DAYS = 30;

/**
 * The classes that Discord has reported to this process as removed. A stored removal row alone does not justify
 * erasure: the class may belong to another shard, or may have re-added the bot while it was offline.
 */
const removedClassIdsByApp = new WeakMap<AppContext, Set<string>>();

export async function applyMembershipSnapshot(
  app: AppContext,
  { isInScope, guildIds }: GuildMembershipSnapshot,
): Promise<void> {
  const removedClassIds = removedClassIdsByApp.get(app) ?? new Set();
  removedClassIdsByApp.set(app, removedClassIds);
  const currentGuildIds = new Set(guildIds);
  for (const classId of currentGuildIds) removedClassIds.delete(classId);
  // A single write, so that a removal and an immediate re-invite are applied in arrival order.
  await app.store.writeUnguarded(async (db) => {
    const missingClassIds = isInScope
      ? (await listClassIds(db)).filter((classId) => isInScope(classId) && !currentGuildIds.has(classId))
      : [];
    await recordRemovals(db, missingClassIds, app.now());
    await cancelRemovals(db, guildIds);
    for (const classId of missingClassIds) removedClassIds.add(classId);
  });
  if (isInScope) await eraseRemovedClasses(app);
}

export async function eraseRemovedClasses(app: AppContext): Promise<void> {
  for (const classId of await listRemovedClassIds(app.store.db, app.now() - RETENTION_DAYS * DAY_MS)) {
    if (removedClassIdsByApp.get(app)?.delete(classId)) await eraseClassData(app, classId);
  }
}
