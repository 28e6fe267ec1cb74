import type { Logger } from "pino";
import { COMMANDS } from "../../../commands/index.ts";
import type { AppContext } from "../../app/app-context.ts";
import { addRateLimit, addStorageErrorHandler } from "../../app/middleware/rate-limit.ts";
import { preloadResources } from "../../app/preload.ts";
import { createRouter } from "../../app/router.ts";
import { startScheduler } from "../../app/scheduler.ts";
import { describeStorageError } from "../../db/storage-errors.ts";
import { resumeJobs } from "../../features/practice/index.ts";
import { awaitWithTimeout } from "../../shared/timeout.ts";
import { sanitizeError } from "../discord/errors.ts";
import { createDiscordGateway } from "../discord/gateway.ts";
import { type AppEnvironment, openApp } from "./open-app.ts";
import { Alerts } from "./operations/alerts.ts";
import { createLogger } from "./operations/logger.ts";
import type { Monitor } from "./operations/monitor.ts";
import { createOperationalJobs } from "./operations/operational-jobs.ts";
import { createShardFilter, getShardConfig, lockServedShards } from "./operations/shards.ts";
import { createTutoringJobs } from "./periodic-jobs.ts";
import type { Settings } from "./settings.ts";

/** How long shutdown waits for language model jobs. Unfinished jobs are persisted and resume after the next start. */
const SHUTDOWN_TIMEOUT_MS = 3000;

export interface Bot {
  app: AppContext;
  inviteLink: string;
  log: Logger;
  /** Resolves if Discord rejects the session permanently, or another process takes over a shard. */
  permanentDisconnect: Promise<void>;
  stop(): Promise<void>;
}

/** Starts the bot on Discord. Tests use `overrides` to inject the clock and the random number generator. */
export async function startBot(
  settings: Settings,
  token: string,
  overrides: Partial<AppEnvironment> = {},
): Promise<Bot> {
  const log = createLogger(settings);
  const shards = getShardConfig(settings);
  const servesClass = createShardFilter(shards);
  const discord = createDiscordGateway({
    token,
    apiUrl: settings.DISCORD_API_URL,
    plainTyping: settings.PLAIN_TYPING,
    shards,
    log,
  });
  await using cleanupOnError = new AsyncDisposableStack();
  // Locked before the store is opened, so that a second process cannot migrate it under a running one.
  const shardLock = cleanupOnError.use(await lockServedShards(settings));
  const { app, close } = await openApp(settings, {
    messenger: discord.messenger,
    reportError: (error, activity) => log.error({ error: sanitizeError(error) }, `A fault during ${activity}`),
    onModelFailure: ({ message, ...failure }) => log.warn(failure, message),
    ...overrides,
  });

  const alerts = new Alerts(log, discord.messenger, settings.ALERT_CHANNEL);
  const rateLimitedRouter = addRateLimit(createRouter(app, COMMANDS), settings.STUDENT_BURST, app.now);
  let monitor: Monitor | undefined;

  try {
    if (settings.HEALTH_PORT) {
      const { startMonitor } = await import("./operations/monitor.ts");
      monitor = await startMonitor(settings, { app, alerts, isConnected: discord.isConnected });
    }
    const router = addStorageErrorHandler(
      monitor?.instrumentRouter(rateLimitedRouter) ?? rateLimitedRouter,
      (errorKind) =>
        alerts.raiseAlert(
          "store",
          `A student's work was not saved. ${describeStorageError(errorKind, app.store.location)}`,
        ),
    );
    await preloadResources(app);
    const { inviteLink } = await discord.start(router);
    const stopScheduler = startScheduler(app, [
      ...createTutoringJobs(app, discord.messenger, servesClass, discord.isConnected),
      ...createOperationalJobs(app, settings, alerts),
    ]);
    const removeRecoveryListener = app.models?.text?.onRecovery(() => {
      log.info("The model is back, and is catching up on what it missed.");
      void app.backgroundTasks.trackTask(resumeJobs(app, servesClass), "catching up after the model's return");
    });
    const resources = cleanupOnError.move();
    const shardConflicts = shardLock ? [shardLock.conflict.then(({ message }) => log.fatal(message))] : [];
    const stopBot = async () => {
      stopScheduler();
      removeRecoveryListener?.();
      monitor?.stop();
      await discord.stop();
      await awaitWithTimeout(SHUTDOWN_TIMEOUT_MS, app.backgroundTasks.waitUntilIdle());
      await close();
      await resources.disposeAsync();
    };
    return {
      app,
      inviteLink,
      log,
      permanentDisconnect: Promise.race([discord.closedForGood, ...shardConflicts]),
      stop: stopBot,
    };
  } catch (error) {
    monitor?.stop();
    await close();
    throw error;
  }
}
