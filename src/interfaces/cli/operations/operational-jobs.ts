import type { AppContext } from "../../../app/app-context.ts";
import type { PeriodicJob } from "../../../app/scheduler.ts";
import type { Settings } from "../settings.ts";
import type { Alerts } from "./alerts.ts";
import { createBackupJob, createDiskCheckJob } from "./backups.ts";
import { getShardConfig } from "./shards.ts";

/** Returns the bot's operational jobs: disk checks, backups and polling for changes by other processes. */
export function createOperationalJobs(app: AppContext, settings: Settings, alerts: Alerts): PeriodicJob[] {
  const isSharedDatabase = app.store.engine === "postgres";
  const shouldBackUp =
    settings.BACKUPS_KEPT > 0 && (!isSharedDatabase || (getShardConfig(settings)?.ids.includes(0) ?? true));
  const jobs = [createDiskCheckJob(settings, alerts)];
  if (shouldBackUp) jobs.push(createBackupJob(app, settings, alerts));
  if (isSharedDatabase)
    jobs.push({ name: "noticing imports", intervalMs: 10_000, run: () => app.classRegistry.rebuildStaleCaches() });
  return jobs;
}
