// An erasure is one transaction, which deletes the rows and records what is left to clean up, followed by that cleanup.
import type { AppContext } from "../../app/app-context.ts";
import type { StudentContext } from "../../app/request-context.ts";
import type { MemberErasure } from "../../db/erasure.ts";
import { ERASE_CLASS_TASK, ERASE_MEMBER_TASK } from "../../db/erasure.ts";
import { getSqliteFileBytes } from "../../db/location.ts";
import { hasMoreLogEntriesThan } from "../../db/log.ts";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { scrubStoreIfPending } from "./scrub-schedule.ts";

/**
 * Unless "complete", erased data may still be in memory or in a file. The cleanup is "running" behind the reply, or has
 * failed and is "pending", in which case `completeErasures` retries it periodically.
 */
export type CleanupStatus = "complete" | "running" | "pending";

/** The reply waits for the cleanup only within both limits, where the scrub and the replay each take about a second. */
const MAX_AWAITED_SCRUB_BYTES = 64 * BYTES_PER_MB;
const MAX_AWAITED_REPLAY_ENTRIES = 20_000;

/** Runs the cleanup of every committed erasure. It is idempotent, and reports errors instead of rejecting. */
export async function completeErasures(app: AppContext): Promise<CleanupStatus> {
  const { backgroundTasks, classRegistry } = app;
  const trackStep = (step: Promise<void>, name: string) =>
    backgroundTasks.trackTask(
      step.then(() => true),
      name,
    );
  // The store also holds the erasure counts, so an unavailable backup disk does not make the cleanup pending.
  if (app.saveErasureLog) await trackStep(app.saveErasureLog(), "listing erasures beside the backups");
  const arePurged = await trackStep(classRegistry.purgeErasedCaches(), "deleting erased data from the caches");
  const isScrubbed = await trackStep(scrubStoreIfPending(app), "overwriting erased data in the store");
  return arePurged && isScrubbed ? "complete" : "pending";
}

/** Call after an erasure commits. Resolves once nothing erased can be served, and in a small store after the cleanup. */
async function startCleanup(app: AppContext, classId: string): Promise<CleanupStatus> {
  const { store, backgroundTasks, classRegistry } = app;
  const isSlow =
    getSqliteFileBytes(store.location) > MAX_AWAITED_SCRUB_BYTES ||
    (await hasMoreLogEntriesThan(store.db, classId, 0, MAX_AWAITED_REPLAY_ENTRIES));
  if (!isSlow) return completeErasures(app);
  await backgroundTasks.trackTask(classRegistry.applyErasures(classId), "deleting erased data from memory");
  void backgroundTasks.trackTask(completeErasures(app), "completing an erasure");
  return "running";
}

/** Erases `studentId` on behalf of `context`. `auditEntry` is added in the same transaction. */
export async function eraseMember(
  context: StudentContext,
  studentId: string,
  auditEntry?: MemberErasure["auditEntry"],
): Promise<CleanupStatus> {
  const { app } = context;
  const scope = {
    classId: context.classId,
    studentId: context.studentId,
    erasureGeneration: context.erasureGeneration,
  };
  // The erasure invalidates the cache files, so only a loaded model can serve the class during the replay.
  await app.backgroundTasks.trackTask(context.classContext.modelCache.getIndex(), "loading a class's model");
  await app.runWorkerTask(ERASE_MEMBER_TASK, { scope, studentId, at: app.now(), auditEntry });
  return startCleanup(app, scope.classId);
}

export async function eraseClassData(app: AppContext, classId: string): Promise<CleanupStatus> {
  await app.runWorkerTask(ERASE_CLASS_TASK, { classId, at: app.now() });
  return startCleanup(app, classId);
}
