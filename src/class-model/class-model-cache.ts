import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { WriteScope } from "../db/write-guard.ts";
import { requireUnerasedScope } from "../db/write-guard.ts";
import type { ItemIndex, ItemText } from "../retrieval/item-index.ts";
import { limitEntryCount } from "../shared/cache-limits.ts";
import type { Tracer } from "../tracing/tracer.ts";
import { replayLog } from "./checkpoint.ts";
import { type ClassModel, type ClassModelDependencies, ClassModelLoader } from "./class-model-loader.ts";

/** More than the number of questions that can be indexed but not yet stored at one time. */
const MAX_RECENT_ITEM_COUNT = 200;

export type MemberPredicate = (memberId: string) => boolean;

/** The tracer and vector index derived from one class's log. Their files are caches and are safe to delete. */
export class ClassModelCache {
  readonly #dependencies: ClassModelDependencies;
  readonly #classId: string;
  readonly #loader: ClassModelLoader;
  /** Serializes loads and saves, which access the same files. */
  readonly #runFileOperation = pLimit(1);
  /** Serializes changes to the tracer, so that no page of the log read before an erasure is applied after it. */
  readonly #runTracerUpdate = pLimit(1);
  /** The member who last had each item indexed. */
  readonly #requesterByItemId = new LRUCache<string, string>(limitEntryCount(MAX_RECENT_ITEM_COUNT));
  /** The erasures that the files, and so a model being loaded from them, do not yet reflect. */
  readonly #unsavedErasures = new Set<MemberPredicate>();
  #erasureGeneration: number;
  #model: ClassModel | undefined;
  #accessCount = 0;
  /** A rebuild that has not started, and so will reflect every rewrite committed so far. */
  #queuedRebuild: Promise<void> | undefined;
  #pendingRebuild: Promise<void> | undefined;
  #pendingErasure: Promise<void> | undefined;

  constructor(dependencies: ClassModelDependencies, classId: string, erasureGeneration: number) {
    this.#dependencies = dependencies;
    this.#classId = classId;
    this.#erasureGeneration = erasureGeneration;
    this.#loader = new ClassModelLoader(dependencies, classId, erasureGeneration);
  }

  get isLoaded(): boolean {
    return this.#model !== undefined;
  }

  /** Returns the tracer, with every current log entry applied. */
  async getTracer(): Promise<Tracer> {
    const model = await this.#ensureLoaded();
    const { store } = this.#dependencies;
    // On PostgreSQL another process may have appended to the log, so `commitCount` does not detect every change.
    const isSynced = () => store.engine === "sqlite" && model.syncedCommitCount === store.commitCount;
    if (!isSynced()) await this.#runTracerUpdate(() => (isSynced() ? undefined : this.#applyNewEntries(model)));
    return model.checkpoint.tracer;
  }

  /**
   * Like `getTracer`, but first awaits any pending rebuild. For reports, which must be consistent with the stored
   * attempts.
   */
  async getTracerAfterRebuild(): Promise<Tracer> {
    await this.#pendingRebuild;
    return this.getTracer();
  }

  /** Returns the index of class-specific problems. Built-in templates are in `IndexLoader.getTemplateIndex`. */
  async getIndex(): Promise<ItemIndex> {
    return (await this.#ensureLoaded()).index;
  }

  async findVector(itemId: string): Promise<Float32Array | undefined> {
    return (await this.#ensureLoaded()).findVector(itemId);
  }

  /** Throws an ErasedDataError, like a write, if `scope` has been erased: `items` may be its member's own questions. */
  async indexItems(scope: WriteScope, items: ItemText[]): Promise<void> {
    const { store, indexLoader } = this.#dependencies;
    const { index } = await this.#ensureLoaded();
    if (scope.erasureGeneration < this.#erasureGeneration) await requireUnerasedScope(store.db, scope);
    for (const { id } of items) this.#requesterByItemId.set(id, scope.studentId);
    await indexLoader.indexItems(index, items);
  }

  /**
   * Replays the log after a rewrite. Requests use the previous model until the new one is loaded. Resolves when that is
   * done if the log is short, and otherwise at once.
   */
  async rebuildModel(): Promise<void> {
    this.#queuedRebuild ??= this.#replaceModel(() => {
      this.#queuedRebuild = undefined;
      return this.#loader.loadModel(this.#model?.index);
    });
    const rebuild = this.#queuedRebuild;
    this.#pendingRebuild = rebuild;
    if (!(await this.#loader.isReplayLong(0))) await rebuild;
  }

  /** Rebuilds the model if another process, such as an import, has changed the log revision. */
  async rebuildIfStale(): Promise<void> {
    const isStale = async () => this.#model && this.#model.checkpoint.cacheKey !== (await this.#loader.loadCacheKey());
    if (await this.#runFileOperation(isStale)) await this.rebuildModel();
  }

  /**
   * Resolves once no work of the members that satisfy `isErased` can be served. Their questions then leave the index,
   * the log is replayed if it had their evidence, and the files move to the directory of `erasureGeneration`.
   */
  async applyErasure(erasureGeneration: number, isErased: MemberPredicate): Promise<void> {
    this.#erasureGeneration = erasureGeneration;
    this.#unsavedErasures.add(isErased);
    for (const [itemId, memberId] of [...this.#requesterByItemId])
      if (isErased(memberId)) this.#requesterByItemId.delete(itemId);
    const removal = this.#runTracerUpdate(() => this.#model && removeErasedStudents(this.#model, isErased));
    this.#pendingErasure = this.#replaceModel(async () => {
      await removal;
      this.#unsavedErasures.delete(isErased);
      const model = this.#model;
      if (!model) return void this.#loader.selectDirectory(erasureGeneration);
      await this.#loader.relocateModel(model, erasureGeneration, (itemId) => this.#requesterByItemId.has(itemId));
      const cleanModel = model.hasErasedEvidence ? await this.#loader.loadModel(model.index) : model;
      await this.#loader
        .saveModel(cleanModel)
        .catch((error) => this.#dependencies.reportError(error, "saving a checkpoint"));
      return cleanModel;
    });
    await removal;
  }

  /** Resolves once the model holds nothing of the applied erasures, and nothing more is written to older directories. */
  async waitForErasures(): Promise<void> {
    await this.#pendingErasure;
  }

  /** Call after the class itself is erased. Requests still in flight then use a model that is never saved. */
  closeModelCache(): Promise<void> {
    return this.#runFileOperation(async () => {
      this.#model = undefined;
      this.#loader.selectDirectory(undefined);
    });
  }

  /** Updates the index and the saved checkpoint, to limit the log replay needed after a crash. */
  refreshCacheFiles(): Promise<void> {
    return this.#runFileOperation(async () => {
      const model = this.#model;
      if (!model) return;
      await model.index.retryPendingItems();
      const { position, cacheKey } = model.checkpoint;
      if (position === model.savedPosition) return;
      if (await this.#loader.advanceCheckpointInWorker(model.index, cacheKey, model.savedPosition, position))
        model.savedPosition = position;
    });
  }

  /** Saves the index and the checkpoint, then releases them unless they were used meanwhile. The next use loads them. */
  unloadModel(): Promise<void> {
    const accessCount = this.#accessCount;
    return this.#runFileOperation(async () => {
      const model = this.#model;
      if (!model) return;
      await this.#runTracerUpdate(() => this.#applyNewEntries(model));
      await this.#loader.saveModel(model);
      if (accessCount !== this.#accessCount) return;
      this.#model = undefined;
      this.#requesterByItemId.clear();
    });
  }

  async #ensureLoaded(): Promise<ClassModel> {
    this.#accessCount++;
    return (
      this.#model ?? this.#runFileOperation(async () => this.#model ?? this.#setModel(await this.#loader.loadModel()))
    );
  }

  /** Never rejects. After an error no model is loaded, so the next request loads one instead of using a stale one. */
  #replaceModel(loadModel: () => Promise<ClassModel | undefined>): Promise<void> {
    return this.#runFileOperation(async () => {
      const model = await loadModel().catch((error) =>
        this.#dependencies.reportError(error, "rebuilding a class's model"),
      );
      this.#model = model ? this.#setModel(model) : undefined;
    });
  }

  #setModel(model: ClassModel): ClassModel {
    for (const isErased of this.#unsavedErasures) removeErasedStudents(model, isErased);
    this.#model = model;
    return model;
  }

  async #applyNewEntries(model: ClassModel): Promise<void> {
    const { db, commitCount } = this.#dependencies.store;
    await replayLog(db, this.#classId, model.checkpoint);
    model.syncedCommitCount = commitCount;
  }
}

function removeErasedStudents(model: ClassModel, isErased: MemberPredicate): void {
  if (model.checkpoint.tracer.removeStudents(isErased)) model.hasErasedEvidence = true;
}
