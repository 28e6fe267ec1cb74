import { type AppContext, createAppContext } from "../../../app/app-context.ts";
import { loadCourse } from "../../../course/course.ts";
import { IN_MEMORY_FILE } from "../../../db/sqlite.ts";
import { Store } from "../../../db/store.ts";
import { createInlineTaskRunner } from "../../../db/worker-task.ts";
import { builtInEmbedder } from "../../../retrieval/embedder.ts";
import { createSeededRandom } from "../../../shared/random.ts";
import { CONSOLE_ENVIRONMENT } from "../open-app.ts";
import { simulateClass } from "./simulation.ts";

/**
 * Creates an AppContext for the simulated class, with an in-memory store and no language model, so that it affects no
 * real data.
 */
export async function openSampleApp(): Promise<AppContext> {
  const course = loadCourse();
  const store = await Store.open({ file: IN_MEMORY_FILE });
  let clockOffsetMs = 0;
  const app = createAppContext({
    course,
    store,
    embedder: builtInEmbedder,
    runWorkerTask: createInlineTaskRunner(course, store),
    now: () => Date.now() - clockOffsetMs,
    random: createSeededRandom(1),
    reportError: CONSOLE_ENVIRONMENT.reportError,
    updateReply: async () => {},
  });
  await simulateClass(app, (offsetMs) => {
    clockOffsetMs = offsetMs;
  });
  return app;
}
