import { IndexLoader } from "../class-model/index-loader.ts";
import type { Course } from "../course/course.ts";
import type { Store } from "../db/store.ts";
import type { RunWorkerTask } from "../db/worker-task.ts";
import { ErasedDataError } from "../db/write-guard.ts";
import type { Model } from "../llm/model.ts";
import type { PredictionVariant } from "../llm/predict.ts";
import type { Embedder } from "../retrieval/embedder.ts";
import type { ErrorReporter } from "../shared/background-tasks.ts";
import { BackgroundTasks } from "../shared/background-tasks.ts";
import type { Random } from "../shared/random.ts";
import type { Card } from "../ui/card.ts";
import { ClassRegistry } from "./class-registry.ts";
import type { ChannelReaders } from "./member.ts";
import type { Messenger } from "./protocol.ts";

/** The language models and their daily token budgets. */
export interface ModelConfig {
  text?: Model;
  vision?: Model;
  studentDailyTokenLimit: number;
  classDailyTokenLimit: number;
  /** Timeout for a model reply in a thread, after which the built-in reply is sent. */
  replyTimeoutMs: number;
  /** Forecast method: the built-in model, the language model (the paper's prompt chain), or a blend of both. */
  forecast: "built-in" | "model" | "blend";
  forecastPrompt: PredictionVariant;
}

export interface AppDependencies extends Pick<Messenger, "listRoleMembers" | "sendDirectMessage"> {
  course: Course;
  store: Store;
  embedder: Embedder;
  models?: ModelConfig;
  /** Directory for checkpoints and indexes. If undefined, they are held only in memory. */
  cacheDirectory?: string;
  runWorkerTask: RunWorkerTask;
  now(): number;
  random: Random;
  reportError: ErrorReporter;
  /** Rejects with a UserError if the readers cannot be determined. Undefined for interfaces without channels. */
  listChannelReaders?(classId: string, channelId: string): Promise<ChannelReaders>;
  /** Replaces the reply identified by `replyHandle` with `card`, after a model job has updated it. */
  updateReply(replyHandle: string, card: Card): Promise<void>;
  /** Copies the store's erasure counts beside the backups, so that a restore repeats them even if the store is lost. */
  saveErasureLog?(): Promise<void>;
}

/** The services that every use case shares. It holds no logic. */
export interface AppContext extends AppDependencies {
  classRegistry: ClassRegistry;
  indexLoader: IndexLoader;
  backgroundTasks: BackgroundTasks;
  /** The ids of the language model jobs in progress. */
  runningJobIds: Set<number>;
}

export function createAppContext(dependencies: AppDependencies): AppContext {
  const reportError: ErrorReporter = (error, operation) => {
    if (!(error instanceof ErasedDataError)) dependencies.reportError(error, operation);
  };
  const backgroundTasks = new BackgroundTasks(reportError);
  const indexLoader = new IndexLoader(
    dependencies.course,
    dependencies.embedder,
    dependencies.cacheDirectory,
    backgroundTasks,
  );
  const classRegistry = new ClassRegistry({ ...dependencies, indexLoader });
  return { ...dependencies, reportError, classRegistry, indexLoader, backgroundTasks, runningJobIds: new Set() };
}
