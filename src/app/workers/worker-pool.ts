import { Pool, TimeoutError } from "tarn";
import type { Course } from "../../course/course.ts";
import type { Store } from "../../db/store.ts";
import { type RunWorkerTask, WorkerBusyError, type WorkerTask } from "../../db/worker-task.ts";
import { createKeyedMutex } from "../../shared/keyed-mutex.ts";
import { MINUTE_MS } from "../../shared/time.ts";
import { ISOLATED_LANES, type LaneConfig, STORE_LANES } from "./lanes.ts";
import { selectEnvironmentVariables, WorkerProcess } from "./worker-process.ts";

const LANES = { ...ISOLATED_LANES, ...STORE_LANES };

const LOAD_TIMEOUT_MS = MINUTE_MS;

/** Runs worker tasks in child processes, which start on first use. A worker that has exited is replaced. */
export class WorkerPool implements AsyncDisposable {
  readonly #course: Course;
  readonly #store: Store;
  readonly #lanePools = new Map<string, Pool<WorkerProcess>>();
  readonly #busyWorkers = new Set<WorkerProcess>();
  readonly #runExclusive = createKeyedMutex();
  #isDisposed = false;

  constructor(course: Course, store: Store) {
    this.#course = course;
    this.#store = store;
  }

  readonly runWorkerTask: RunWorkerTask = (task, input, memberId) =>
    memberId === undefined
      ? this.#runTask(task, input)
      : this.#runExclusive(`${task.lane} ${memberId}`, () => this.#runTask(task, input));

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isDisposed = true;
    await Promise.all([
      ...this.#lanePools.values().map((pool) => pool.destroy()),
      ...this.#busyWorkers.values().map((worker) => worker.kill()),
    ]);
  }

  async #runTask<Input, Result>({ moduleUrl, taskName, lane }: WorkerTask<Input, Result>, input: Input) {
    if (this.#isDisposed) throw new WorkerBusyError(`${taskName} was requested after the worker pool closed.`);
    const pool = this.#lanePools.getOrInsertComputed(lane, () => createLanePool(LANES[lane]));
    const worker = await pool.acquire().promise.catch((error) => {
      throw error instanceof TimeoutError ? new WorkerBusyError(`The ${lane} lane had no free worker.`) : error;
    });
    this.#busyWorkers.add(worker);
    try {
      const storeAccess =
        lane in STORE_LANES
          ? { location: this.#store.location, postgresVariables: selectEnvironmentVariables(/^PG/) }
          : undefined;
      const courseDirectory = this.#course.directory;
      await worker.sendRequest({ kind: "load", moduleUrl, taskName, courseDirectory, storeAccess }, LOAD_TIMEOUT_MS);
      const sendInput = () => worker.sendRequest({ kind: "run", input }, LANES[lane].timeoutMs);
      return (await (lane === "write" ? this.#store.runWithWriteLock(sendInput) : sendInput())) as Result;
    } finally {
      this.#busyWorkers.delete(worker);
      pool.release(worker);
    }
  }
}

const createLanePool = (lane: LaneConfig) =>
  new Pool<WorkerProcess>({
    create: async () => new WorkerProcess(lane.memoryLimitMb),
    validate: (worker) => worker.isAlive,
    destroy: (worker) => worker.kill(),
    min: lane.minWorkerCount,
    max: lane.maxWorkerCount,
    acquireTimeoutMillis: lane.queueTimeoutMs,
    idleTimeoutMillis: lane.idleTimeoutMs,
    propagateCreateError: true,
  });
