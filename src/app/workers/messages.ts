// The IPC protocol of a worker process. Each request gets one response, and a task is a "load" and then a "run".

import type { DatabaseLocation } from "../../db/location.ts";

export interface StoreAccess {
  location: DatabaseLocation;
  /** The PG* variables, which complete a PostgreSQL URL and may hold its password. */
  postgresVariables: Record<string, string | undefined>;
}

export interface LoadRequest {
  kind: "load";
  moduleUrl: string;
  taskName: string;
  courseDirectory: string;
  storeAccess?: StoreAccess;
}

export type WorkerRequest = LoadRequest | { kind: "run"; input: unknown };

/** Structured cloning drops an error's prototype and its `code`, so errors are sent as plain data. */
export type WorkerResponse =
  | { result: unknown }
  | { userError: string }
  | { error: { name: string; message: string; stack?: string; code?: string } };
