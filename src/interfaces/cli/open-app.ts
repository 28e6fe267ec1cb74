// Constructs the AppContext from the settings.

import { type AppContext, type AppDependencies, createAppContext, type ModelConfig } from "../../app/app-context.ts";
import type { Messenger } from "../../app/protocol.ts";
import { WorkerPool } from "../../app/workers/worker-pool.ts";
import { loadCourse } from "../../course/course.ts";
import { lockDataDirectory } from "../../db/lock.ts";
import { Store } from "../../db/store.ts";
import type { ModelFailure } from "../../llm/failure.ts";
import { createEmbedder, createTextModel, createVisionModel } from "./models.ts";
import { saveErasureLog } from "./operations/erasure-log.ts";
import { recoverDataDirectory } from "./operations/recovery.ts";
import { getBackupDirectory, getCacheDirectory, getDatabaseLocation } from "./paths.ts";
import type { Settings } from "./settings.ts";

/** The external dependencies that the caller of `openApp` injects. */
export interface AppEnvironment extends Partial<Pick<AppDependencies, "course" | "now" | "random" | "runWorkerTask">> {
  messenger?: Messenger;
  reportError: AppDependencies["reportError"];
  onModelFailure(failure: ModelFailure): void;
}

export interface AppHandle extends AsyncDisposable {
  app: AppContext;
  /** Saves the model caches, closes the store and releases the data directory lock. */
  close(): Promise<void>;
}

/** Reports errors on stderr, for interactive commands. */
export const CONSOLE_ENVIRONMENT: AppEnvironment = {
  reportError: (error, activity) => console.error(`Something went wrong during ${activity}: ${error}`),
  onModelFailure: ({ message }) => console.error(`The built-in tutor is standing in for the model. ${message}`),
};

function createModels(settings: Settings, onFailure: AppEnvironment["onModelFailure"]): ModelConfig {
  return {
    text: createTextModel(settings, onFailure),
    vision: createVisionModel(settings, onFailure),
    studentDailyTokenLimit: settings.STUDENT_DAILY_TOKENS,
    classDailyTokenLimit: settings.CLASS_DAILY_TOKENS,
    replyTimeoutMs: settings.THREAD_REPLY_MS,
    forecast: settings.FORECAST,
    forecastPrompt: settings.FORECAST_PROMPT,
  };
}

export async function openApp(settings: Settings, environment: AppEnvironment): Promise<AppHandle> {
  const { course = loadCourse(), messenger, onModelFailure, ...dependencies } = environment;

  const models = createModels(settings, onModelFailure);
  const embedder = createEmbedder(settings, onModelFailure);
  await using stack = new AsyncDisposableStack();
  stack.use(lockDataDirectory(settings.DATA_DIR));
  await recoverDataDirectory(settings);
  const store = stack.use(await Store.open(getDatabaseLocation(settings)));
  const workerPool = stack.use(new WorkerPool(course, store));
  const app = createAppContext({
    course,
    store,
    models,
    embedder,
    cacheDirectory: getCacheDirectory(settings),
    runWorkerTask: workerPool.runWorkerTask,
    now: Date.now,
    random: Math.random,
    listChannelReaders: messenger?.listChannelReaders,
    listRoleMembers: messenger?.listRoleMembers,
    sendDirectMessage: messenger?.sendDirectMessage,
    updateReply: async (replyHandle, card) => void (await messenger?.editReply(replyHandle, card)),
    saveErasureLog: () => saveErasureLog(store.db, getBackupDirectory(settings)),
    ...dependencies,
  });
  stack.defer(() => app.classRegistry.saveCaches().catch((error) => app.reportError(error, "saving checkpoints")));
  // The stack releases everything if this function throws. On success, ownership moves to the handle.
  const resources = stack.move();
  const close = () => resources.disposeAsync();
  return { app, close, [Symbol.asyncDispose]: close };
}
