// Requests pictures from worker processes. A picture is optional: its card is sent as text if rendering fails.

import { LRUCache } from "lru-cache";
import type { Problem } from "../course/problem.ts";
import { findPicture } from "../db/pictures.ts";
import type { Db } from "../db/tables.ts";
import { type RunWorkerTask, WorkerBusyError, WorkerLimitError, type WorkerTask } from "../db/worker-task.ts";
import { findTexRequiringImage } from "../math/text/render-math.ts";
import type { ErrorReporter } from "../shared/background-tasks.ts";
import { HOUR_MS } from "../shared/time.ts";
import type { Picture } from "./card.ts";
import { RASTERIZE_SVG_TASK, RENDER_FORMULAS_TASK } from "./picture-tasks.ts";

export interface PictureContext {
  app: { runWorkerTask: RunWorkerTask; reportError: ErrorReporter; store: { db: Db } };
  classId?: string;
  /** The member for whom the picture is rendered. */
  studentId?: string;
}

/** A PNG takes about five bytes for each character of its source. */
const MAX_CACHED_SOURCE_LENGTH = 2_000_000;

/**
 * A problem is rendered again after every hint and attempt, and new students have the same progress picture.
 * Failures are cached too, so that a formula that exceeds a
 * limit costs one worker. Entries expire, because a timeout may be due to load.
 */
const pictureCache = new LRUCache<string, Promise<Picture | undefined>>({
  max: 200,
  maxSize: MAX_CACHED_SOURCE_LENGTH,
  sizeCalculation: (_picture, source) => source.length,
  ttl: HOUR_MS,
});

/** Call after an erasure, because a cached picture may contain a student's name or input. */
export const clearPictureCache = (): void => pictureCache.clear();

/** Resolves to undefined if `task` fails. A task that did not start is not cached. */
function renderCachedPicture<Input>(
  { app, studentId }: PictureContext,
  task: WorkerTask<Input, Picture | undefined>,
  input: Input,
): Promise<Picture | undefined> {
  const source = JSON.stringify(input);
  const picture =
    pictureCache.get(source) ??
    app.runWorkerTask(task, input, studentId).catch((error) => {
      if (error instanceof WorkerBusyError) pictureCache.delete(source);
      else if (!(error instanceof WorkerLimitError)) app.reportError(error, "rendering a picture");
      return undefined;
    });
  pictureCache.set(source, picture);
  return picture;
}

export const renderSvgPicture = (context: PictureContext, svg: string, description: string) =>
  renderCachedPicture(context, RASTERIZE_SVG_TASK, { svg, description });

/** Returns the problem's imported picture or its diagram or, if it has neither, the formulas that are unreadable as plain text. */
export async function renderProblemPicture(
  context: PictureContext,
  { diagram, pictureId, question }: Pick<Problem, "question" | "diagram" | "pictureId">,
): Promise<Picture | undefined> {
  const png = pictureId && context.classId && (await findPicture(context.app.store.db, context.classId, pictureId));
  if (png) return { png, description: "The picture that belongs to this problem." };
  if (diagram) return renderSvgPicture(context, diagram, "A diagram of the problem. The text says it all too.");
  const formulas = findTexRequiringImage(question);
  return formulas.length > 0 ? renderCachedPicture(context, RENDER_FORMULAS_TASK, formulas) : undefined;
}
