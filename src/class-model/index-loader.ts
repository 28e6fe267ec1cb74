import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { generateSampleQuestion } from "../authoring/generate-problem.ts";
import type { Course } from "../course/course.ts";
import type { Embedder } from "../retrieval/embedder.ts";
import type { ItemText } from "../retrieval/item-index.ts";
import { ItemIndex } from "../retrieval/item-index.ts";
import type { BackgroundTasks } from "../shared/background-tasks.ts";
import { awaitWithTimeout } from "../shared/timeout.ts";
import { computeItemId } from "../tracing/item.ts";

/** Timeout for a remote embedding. Until the vector is available, retrieval ranks by recency instead of similarity. */
const EMBEDDING_TIMEOUT_MS = 1500;

async function createParentDirectory(path: string | undefined): Promise<void> {
  if (path) await mkdir(dirname(path), { recursive: true, mode: 0o700 });
}

/** Opens and fills vector indexes, and holds the index of built-in templates, which all classes share. */
export class IndexLoader {
  readonly embedder: Embedder;
  /** Directory for checkpoints and indexes. If undefined, they are held only in memory. */
  readonly cacheDirectory: string | undefined;
  readonly templateIndexPath: string | undefined;
  readonly #course: Course;
  readonly #backgroundTasks: BackgroundTasks;
  #templateIndex: Promise<ItemIndex> | undefined;

  constructor(
    course: Course,
    embedder: Embedder,
    cacheDirectory: string | undefined,
    backgroundTasks: BackgroundTasks,
  ) {
    this.embedder = embedder;
    this.cacheDirectory = cacheDirectory;
    this.templateIndexPath = cacheDirectory && join(cacheDirectory, "bank-index");
    this.#course = course;
    this.#backgroundTasks = backgroundTasks;
  }

  /** Opens the index at `path`, creating its directory, or an in-memory index if `path` is undefined. */
  async openIndex(path: string | undefined): Promise<ItemIndex> {
    await createParentDirectory(path);
    return ItemIndex.open(path, this.embedder);
  }

  /** Makes `index` save to `path`, and creates its directory. */
  async relocateIndex(index: ItemIndex, path: string | undefined): Promise<void> {
    await createParentDirectory(path);
    await index.vectors.moveFile(path);
  }

  /** Waits for a local embedder in full, which is fast, and for a remote one for at most `EMBEDDING_TIMEOUT_MS`. */
  async indexItems(index: ItemIndex, items: ItemText[]): Promise<void> {
    const embedding = index.addItems(items);
    await (this.embedder.isLocal
      ? embedding
      : awaitWithTimeout(EMBEDDING_TIMEOUT_MS, this.#backgroundTasks.trackTask(embedding, "embedding")));
  }

  getTemplateIndex(): Promise<ItemIndex> {
    this.#templateIndex ??= this.#loadTemplateIndex();
    return this.#templateIndex;
  }

  async refreshTemplateIndex(): Promise<void> {
    await (await this.#templateIndex)?.retryPendingItems();
  }

  async saveTemplateIndex(): Promise<void> {
    await (await this.#templateIndex)?.vectors.save();
  }

  async #loadTemplateIndex(): Promise<ItemIndex> {
    const index = await this.openIndex(this.templateIndexPath);
    const items = this.#course.templates.map((template) => ({
      id: computeItemId({ template: template.id }),
      getQuestion: () => generateSampleQuestion(template),
    }));
    await this.indexItems(index, items);
    return index;
  }
}
