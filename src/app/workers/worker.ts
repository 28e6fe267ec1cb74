// Entry point of a worker process. Arguments: the parent's pid, and the memory limit in bytes.

import { flushCompileCache } from "node:module";
import { extname, join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Course } from "../../course/course.ts";
import type { WorkerTask } from "../../db/worker-task.ts";
import { UserError } from "../../shared/user-error.ts";
import type { LoadRequest, WorkerRequest, WorkerResponse } from "./messages.ts";

const [parentPid, memoryLimitBytes] = process.argv.slice(2).map(Number);
new Worker(join(import.meta.dirname, `watchdog${extname(import.meta.filename)}`), {
  workerData: { parentPid, memoryLimitBytes },
}).unref();
// A terminal or service manager signals the whole process group. The parent finishes its requests, then kills this.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

let course: Course | undefined;
let runLoadedTask: (input: unknown) => Promise<unknown>;

async function loadTask({ moduleUrl, taskName, courseDirectory, storeAccess }: LoadRequest): Promise<void> {
  const moduleExports = Object.values<WorkerTask<unknown, unknown> | undefined>(await import(moduleUrl));
  const task = moduleExports.find((value) => value?.taskName === taskName);
  if (!task) throw new Error(`loadTask: ${moduleUrl} exports no WorkerTask named ${taskName}`);
  await using cleanupOnError = new AsyncDisposableStack();
  const runTask = await task.load({
    getCourse: async () => (course ??= (await import("../../course/course.ts")).loadCourse(courseDirectory)),
    async getDb() {
      if (!storeAccess) throw new Error(`loadTask: the ${task.lane} lane has no access to the store`);
      Object.assign(process.env, storeAccess.postgresVariables);
      const { Store } = await import("../../db/store.ts");
      return cleanupOnError.use(await Store.connect(storeAccess.location)).db;
    },
  });
  // A worker ends by SIGKILL, so Node would never write the cache at exit.
  flushCompileCache();
  const connections = cleanupOnError.move();
  runLoadedTask = (input) => runTask(input).finally(() => connections.disposeAsync());
}

async function handleRequest(request: WorkerRequest): Promise<WorkerResponse> {
  try {
    return { result: await (request.kind === "load" ? loadTask(request) : runLoadedTask(request.input)) };
  } catch (error) {
    if (error instanceof UserError) return { userError: error.message };
    const { name, message, stack, code } = error as NodeJS.ErrnoException;
    return { error: { name, message, stack, ...(code && { code }) } };
  }
}

process.on("message", async (request: WorkerRequest) => process.send?.(await handleRequest(request)));
