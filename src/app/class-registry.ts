import { rm } from "node:fs/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { listObsoleteDirectories } from "../class-model/cache-directories.ts";
import type { ClassModelCache } from "../class-model/class-model-cache.ts";
import { ensureClass, findClass, loadErasureGenerations } from "../db/classes.ts";
import { computeFingerprint, listFingerprintsErasedAfter } from "../db/erasure-counts.ts";
import { MINUTE_MS } from "../shared/time.ts";
import type { ClassDependencies } from "./class-context.ts";
import { ClassContext } from "./class-context.ts";
import { clearTextCaches } from "./text-caches.ts";

/** A class's caches are evicted after this long without a request. */
const CLASS_IDLE_TIMEOUT_MS = 15 * MINUTE_MS;

/** Holds the context of each class that this process has served. */
export class ClassRegistry {
  readonly #dependencies: ClassDependencies;
  readonly #classContexts = new Map<string, Promise<ClassContext>>();
  readonly #lastRequestTimes = new Map<string, number>();
  readonly #erasureQueues = new Map<string, LimitFunction>();

  constructor(dependencies: ClassDependencies) {
    this.#dependencies = dependencies;
  }

  /** For a member's request, which postpones the class's eviction. Creates the class's row on first use. */
  getClassContext(classId: string): Promise<ClassContext> {
    this.#lastRequestTimes.set(classId, this.#dependencies.now());
    return this.#ensureClassContext(classId);
  }

  #ensureClassContext(classId: string): Promise<ClassContext> {
    return this.#classContexts.getOrInsertComputed(classId, () => {
      const classContext = this.#dependencies.store
        .writeUnguarded((db) => ensureClass(db, classId))
        .then((storedClass) => new ClassContext(this.#dependencies, storedClass));
      classContext.catch(() => this.#classContexts.delete(classId));
      return classContext;
    });
  }

  /** For background work, which must not create an erased class again. */
  async findClassContext(classId: string): Promise<ClassContext | undefined> {
    return (await findClass(this.#dependencies.store.db, classId)) && this.#ensureClassContext(classId);
  }

  /** Clears the in-memory state that committed erasures have invalidated, whichever process made them. */
  applyErasures(classId: string): Promise<void> {
    const runSerially = this.#erasureQueues.getOrInsertComputed(classId, () => pLimit(1));
    return runSerially(async () => {
      const { db } = this.#dependencies.store;
      const classContext = await this.#classContexts.get(classId);
      const storedClass = await findClass(db, classId);
      if (!classContext) return;
      const { erasureGeneration } = classContext.createWriteScope();
      if (storedClass?.erasureGeneration === erasureGeneration) return;
      const erasedFingerprints = await listFingerprintsErasedAfter(db, erasureGeneration);
      clearTextCaches();
      const isErased = (studentId?: string) => erasedFingerprints.has(computeFingerprint({ classId, studentId }));
      if (storedClass && !isErased()) return classContext.applyErasure(storedClass.erasureGeneration, isErased);
      await classContext.modelCache.closeModelCache();
      this.#classContexts.delete(classId);
      this.#lastRequestTimes.delete(classId);
    });
  }

  /** Applies the erasures of every class, then deletes the cache files that they made obsolete. */
  async purgeErasedCaches(): Promise<void> {
    const { store, indexLoader } = this.#dependencies;
    await this.#applyAllErasures();
    if (!indexLoader.cacheDirectory) return;
    const obsoleteDirectories = await listObsoleteDirectories(store.db, indexLoader.cacheDirectory);
    // The list may reflect a newer erasure, whose class must stop saving into its directory before that is deleted.
    await this.#applyAllErasures();
    for (const directory of obsoleteDirectories) await rm(directory, { recursive: true, force: true });
  }

  async #applyAllErasures(): Promise<void> {
    const generations = await loadErasureGenerations(this.#dependencies.store.db);
    for (const [classId, classContext] of this.#classContexts) {
      if ((await classContext).createWriteScope().erasureGeneration !== generations.get(classId))
        await this.applyErasures(classId);
    }
    await this.#forEachModelCache((modelCache) => modelCache.waitForErasures());
  }

  /** Evicts the caches of idle classes, and updates the other indexes and checkpoints. Call every few minutes. */
  async refreshCaches(): Promise<void> {
    for (const [classId, classContext] of this.#classContexts) {
      const idleMs = this.#dependencies.now() - (this.#lastRequestTimes.get(classId) ?? 0);
      if (idleMs >= CLASS_IDLE_TIMEOUT_MS) await (await classContext).evictCaches();
    }
    await this.#dependencies.indexLoader.refreshTemplateIndex();
    await this.#forEachModelCache((modelCache) => modelCache.refreshCacheFiles());
  }

  rebuildStaleCaches(): Promise<void> {
    return this.#forEachModelCache((modelCache) => modelCache.rebuildIfStale());
  }

  /** Saves the indexes and checkpoints, to shorten the next startup. Waits for any rebuild. */
  async saveCaches(): Promise<void> {
    await this.#dependencies.indexLoader.saveTemplateIndex();
    await this.#forEachModelCache((modelCache) => modelCache.unloadModel());
  }

  async #forEachModelCache(callback: (modelCache: ClassModelCache) => Promise<void>): Promise<void> {
    for (const classContext of this.#classContexts.values()) await callback((await classContext).modelCache);
  }
}
