import { join } from "node:path";
import type { Course } from "../course/course.ts";
import { findCustomProblems } from "../db/custom-problems.ts";
import { hasMoreLogEntriesThan } from "../db/log.ts";
import { listFixedItemIds, listFixedItems } from "../db/problems.ts";
import type { Store } from "../db/store.ts";
import type { RunWorkerTask } from "../db/worker-task.ts";
import type { ItemIndex, ItemText } from "../retrieval/item-index.ts";
import type { ErrorReporter } from "../shared/background-tasks.ts";
import { tryMoveFile } from "../shared/move-file.ts";
import type { EmbeddingLookup } from "../tracing/history-selection.ts";
import { getClassDirectoryName } from "./cache-directories.ts";
import {
  ADVANCE_CHECKPOINT_TASK,
  type Checkpoint,
  createVectorLookup,
  loadCheckpointCacheKey,
  readCheckpoint,
  replayLog,
  writeCheckpoint,
} from "./checkpoint.ts";
import type { IndexLoader } from "./index-loader.ts";

/** Up to this many log entries are replayed on the main thread, in pages. More are replayed by a worker task. */
const MAX_INLINE_REPLAY_ENTRIES = 2000;

export interface ClassModel {
  index: ItemIndex;
  findVector: EmbeddingLookup;
  checkpoint: Checkpoint;
  /** The position of the checkpoint file, which never has an entry that `checkpoint` has not applied. */
  savedPosition: number;
  /** The value of `store.commitCount` when the log was last read. */
  syncedCommitCount?: number;
  /** True if the tracer has learned from a student who has since been erased. */
  hasErasedEvidence?: boolean;
}

export interface ClassModelDependencies {
  course: Course;
  store: Store;
  indexLoader: IndexLoader;
  runWorkerTask: RunWorkerTask;
  reportError: ErrorReporter;
}

/** Reads and writes the cache files of one class. The caller must serialize its calls. */
export class ClassModelLoader {
  readonly #dependencies: ClassModelDependencies;
  readonly #classId: string;
  #directory: string | undefined;

  constructor(dependencies: ClassModelDependencies, classId: string, erasureGeneration: number) {
    this.#dependencies = dependencies;
    this.#classId = classId;
    this.selectDirectory(erasureGeneration);
  }

  /** Uses the directory of `erasureGeneration` from now on, or no files if it is undefined. */
  selectDirectory(erasureGeneration: number | undefined): void {
    const { cacheDirectory } = this.#dependencies.indexLoader;
    this.#directory =
      cacheDirectory && erasureGeneration !== undefined
        ? join(cacheDirectory, getClassDirectoryName(this.#classId, erasureGeneration))
        : undefined;
  }

  async loadModel(existingIndex?: ItemIndex): Promise<ClassModel> {
    const { course, store, indexLoader } = this.#dependencies;
    const cacheKey = await this.loadCacheKey();
    const index = existingIndex ?? (await indexLoader.openIndex(this.#getFilePath("index")));
    await indexLoader.indexItems(index, await this.#listStoredItems());
    const findVector = createVectorLookup([(await indexLoader.getTemplateIndex()).vectors, index.vectors]);

    const loadCheckpoint = () => readCheckpoint(course, this.#getFilePath("tracer"), cacheKey, findVector);
    let checkpoint = await loadCheckpoint();
    if (await this.advanceCheckpointInWorker(index, cacheKey, checkpoint.position)) checkpoint = await loadCheckpoint();
    const savedPosition = checkpoint.position;
    await replayLog(store.db, this.#classId, checkpoint);
    return { index, findVector, checkpoint, savedPosition };
  }

  /** Writes whichever of the index and the checkpoint has changed. Serializing them blocks the main thread. */
  async saveModel(model: ClassModel): Promise<void> {
    const path = this.#getFilePath("tracer");
    const { position } = model.checkpoint;
    await model.index.vectors.save();
    if (!path || position <= model.savedPosition || model.hasErasedEvidence) return;
    await writeCheckpoint(path, model.checkpoint);
    model.savedPosition = position;
  }

  /**
   * Moves `model` to the directory of `erasureGeneration`, without the items that are neither stored nor `isInUse`.
   * A file that holds nothing erased is renamed, and `saveModel` writes any other again.
   */
  async relocateModel(model: ClassModel, erasureGeneration: number, isInUse: (itemId: string) => boolean) {
    const previousCheckpointPath = this.#getFilePath("tracer");
    this.selectDirectory(erasureGeneration);
    const fixedIds = await listFixedItemIds(this.#dependencies.store.db, this.#classId);
    const storedIds = new Set([...fixedIds, ...(await this.#listCustomItems()).map(({ id }) => id)]);
    await model.index.retainItems((id) => storedIds.has(id) || isInUse(id));
    await this.#dependencies.indexLoader.relocateIndex(model.index, this.#getFilePath("index"));
    const isReusable = model.savedPosition > 0 && !model.hasErasedEvidence;
    if (!(isReusable && (await tryMoveFile(previousCheckpointPath, this.#getFilePath("tracer")))))
      model.savedPosition = 0;
  }

  /** True if the log after `position` is too long to replay on the main thread. */
  isReplayLong(position: number): Promise<boolean> {
    return hasMoreLogEntriesThan(this.#dependencies.store.db, this.#classId, position, MAX_INLINE_REPLAY_ENTRIES);
  }

  /**
   * Resolves to true if a worker advanced the checkpoint file to `endPosition`, or else to the end of the log. That is
   * tried only if `isReplayLong(savedPosition)`.
   */
  async advanceCheckpointInWorker(
    index: ItemIndex,
    cacheKey: string,
    savedPosition: number,
    endPosition?: number,
  ): Promise<boolean> {
    const { indexLoader, runWorkerTask, reportError } = this.#dependencies;
    const { embedder, templateIndexPath } = indexLoader;
    const [checkpointPath, indexPath] = [this.#getFilePath("tracer"), this.#getFilePath("index")];
    if (!checkpointPath || !indexPath || !templateIndexPath || !(await this.isReplayLong(savedPosition))) return false;
    const files = { checkpoint: checkpointPath, indexes: [templateIndexPath, indexPath] };
    try {
      await indexLoader.saveTemplateIndex();
      await index.vectors.save();
      await runWorkerTask(ADVANCE_CHECKPOINT_TASK, {
        classId: this.#classId,
        embedderId: embedder.id,
        cacheKey,
        endPosition,
        files,
      });
      return true;
    } catch (error) {
      // Not fatal (the disk may be full): the caller replays the log on the main thread instead.
      reportError(error, "saving a checkpoint");
      return false;
    }
  }

  loadCacheKey(): Promise<string> {
    const { store, indexLoader } = this.#dependencies;
    return loadCheckpointCacheKey(store.db, this.#classId, indexLoader.embedder.id);
  }

  async #listStoredItems(): Promise<ItemText[]> {
    const fixedItems = await listFixedItems(this.#dependencies.store.db, this.#classId);
    return [...fixedItems, ...(await this.#listCustomItems())].map(({ id, question }) => ({
      id,
      getQuestion: () => question,
    }));
  }

  async #listCustomItems(): Promise<{ id: string; question: string }[]> {
    const customProblems = await findCustomProblems(this.#dependencies.store.db, { classId: this.#classId });
    return customProblems
      .filter(({ state }) => state !== "draft")
      .map(({ item, content }) => ({ id: item, question: content.question }));
  }

  #getFilePath(name: "index" | "tracer"): string | undefined {
    return this.#directory && join(this.#directory, name);
  }
}
