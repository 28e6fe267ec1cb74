import { type ChildProcess, fork } from "node:child_process";
import { extname, join } from "node:path";
import { WorkerLimitError } from "../../db/worker-task.ts";
import { BYTES_PER_MB } from "../../shared/bytes.ts";
import { UserError } from "../../shared/user-error.ts";
import type { WorkerRequest, WorkerResponse } from "./messages.ts";

const WORKER_PATH = join(import.meta.dirname, `worker${extname(import.meta.filename)}`);
/** The only variables that a worker inherits: paths, the locale and TLS trust. None is a secret. */
const INHERITED_VARIABLE_PATTERN =
  /^(HOME|USER|TZ|LANG|(SQLITE_)?TMPDIR|LD_LIBRARY_PATH|SSL_CERT_(FILE|DIR)|NODE_(EXTRA_CA_CERTS|USE_SYSTEM_CA))$/;

export const selectEnvironmentVariables = (namePattern: RegExp) =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => namePattern.test(name)));

/** A child process that handles one request at a time. Unlike a thread, it contains a native abort or allocation. */
export class WorkerProcess {
  readonly #child: ChildProcess;
  readonly #closed: Promise<void>;
  #pendingResponse: PromiseWithResolvers<WorkerResponse> | undefined;

  constructor(memoryLimitMb: number) {
    const { NODE_COMPILE_CACHE: cacheDirectory } = process.env;
    this.#child = fork(WORKER_PATH, [String(process.pid), String(memoryLimitMb * BYTES_PER_MB)], {
      env: {
        ...selectEnvironmentVariables(INHERITED_VARIABLE_PATTERN),
        // V8 rejects code that was cached under other flags.
        NODE_COMPILE_CACHE: cacheDirectory && join(cacheDirectory, `worker-${memoryLimitMb}`),
      },
      // The watchdog enforces the limit. These flags make V8 collect garbage before the limit is reached.
      execArgv: [`--max-old-space-size=${memoryLimitMb}`, "--max-semi-space-size=4"],
      serialization: "advanced",
      // A crash report may quote the input, which must not reach the log.
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#child.on("message", (response: WorkerResponse) => this.#pendingResponse?.resolve(response));
    this.#child.on("error", (error) => this.#pendingResponse?.reject(error));
    this.#closed = new Promise((resolve) => {
      this.#child.on("close", (code, signal) => {
        const message = `The worker exited with ${signal ?? code}. Its memory limit is ${memoryLimitMb} MB.`;
        this.#pendingResponse?.reject(new WorkerLimitError(message));
        resolve();
      });
    });
  }

  get isAlive(): boolean {
    return this.#child.connected && !this.#child.killed;
  }

  /** Resolves to the worker's result. After `timeoutMs`, kills the worker and rejects once it has exited. */
  async sendRequest(request: WorkerRequest, timeoutMs: number): Promise<unknown> {
    this.#pendingResponse = Promise.withResolvers();
    let isTimedOut = false;
    const timer = setTimeout(() => {
      isTimedOut = true;
      void this.kill();
    }, timeoutMs);
    try {
      // A write fails only if the worker is exiting, which rejects the pending response.
      this.#child.send(request, (error) => error && this.kill());
      const response = await this.#pendingResponse.promise;
      if ("result" in response) return response.result;
      throw "userError" in response ? new UserError(response.userError) : Object.assign(new Error(), response.error);
    } catch (error) {
      throw isTimedOut ? new WorkerLimitError(`The worker exceeded its timeout of ${timeoutMs} ms.`) : error;
    } finally {
      clearTimeout(timer);
      this.#pendingResponse = undefined;
    }
  }

  kill(): Promise<void> {
    this.#child.kill("SIGKILL");
    return this.#closed;
  }
}
