import { WorkerBusyError, WorkerLimitError, type WorkerTask } from "../db/worker-task.ts";
import { MINUTE_MS } from "../shared/time.ts";
import { UserError } from "../shared/user-error.ts";
import type { StudentContext } from "./request-context.ts";
import { ISOLATED_LANES } from "./workers/lanes.ts";

/**
 * Runs `task`, which parses the upload `fileName`. A file's size does not predict its cost, so one that exceeds the
 * limits of the task's lane starts again in the "import" lane. Throws a UserError if it exceeds those too.
 */
export async function parseUpload<Input, Result>(
  { app, studentId }: Pick<StudentContext, "app" | "studentId">,
  fileName: string,
  task: WorkerTask<Input, Result>,
  input: Input,
): Promise<Result> {
  try {
    return await app.runWorkerTask(task, input, studentId).catch((error) => {
      if (!(error instanceof WorkerLimitError) || task.lane === "import") throw error;
      return app.runWorkerTask({ ...task, lane: "import" }, input, studentId);
    });
  } catch (error) {
    if (error instanceof WorkerBusyError)
      throw new UserError(`I am busy with other files, and have not read ${fileName}. Please send it again later.`);
    if (!(error instanceof WorkerLimitError)) throw error;
    const { timeoutMs, memoryLimitMb } = ISOLATED_LANES.import;
    throw new UserError(
      `I could not read ${fileName} within ${timeoutMs / MINUTE_MS} minutes and ${memoryLimitMb} MB of memory. Split it into smaller files, or save it as CSV.`,
    );
  }
}
