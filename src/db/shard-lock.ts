// PostgreSQL advisory locks that keep two processes from serving the same Discord shard.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { UserError } from "../shared/user-error.ts";
import { createClientConfig } from "./postgres.ts";
import { installQueryWatchdog } from "./postgres-watchdog.ts";

export interface ShardConfig {
  ids: number[];
  count: number;
}

export interface ShardLock extends AsyncDisposable {
  /** Resolves if the lock's connection was lost and another process has taken one of the shards meanwhile. */
  conflict: Promise<UserError>;
}

/** First keys of the two-key advisory locks. The second key is the shard count or the shard id. */
const SHARD_COUNT_KEY = 0x63740001;
const SHARD_ID_KEY = 0x63740002;
const HEARTBEAT_INTERVAL_MS = 2000;
const LOCK_NOT_AVAILABLE = "55P03";

/**
 * `lock_timeout` allows for a process that was just killed. `idle_session_timeout` (PostgreSQL 14) releases the locks of
 * a host that has disappeared without closing its socket.
 */
const CONFIGURE_SESSION = `select set_config('lock_timeout', '2s', false),
  (select set_config(name, '30s', false) from pg_settings where name = 'idle_session_timeout')`;
const LIST_LOCKS = `from pg_locks join pg_stat_activity using (pid)
  where locktype = 'advisory' and classid = ${SHARD_COUNT_KEY} and datname = current_database() and pid <> pg_backend_pid()`;

async function acquireLocks(client: pg.Client, { ids, count }: ShardConfig): Promise<void> {
  await client.query(CONFIGURE_SESSION);
  await client.query("select pg_advisory_lock_shared($1, $2)", [SHARD_COUNT_KEY, count]);
  for (const id of ids.toSorted((a, b) => a - b)) {
    await client.query("select pg_advisory_lock($1, $2)", [SHARD_ID_KEY, id]).catch((error) => {
      if (error.code !== LOCK_NOT_AVAILABLE) throw error;
      throw new UserError(
        `Another concept-tutor is serving shard ${id} from this database. Stop it first, or give each process its own SHARD_IDS. If its machine has crashed, try again in 30 s.`,
      );
    });
  }
  // With another shard count, different shard ids can still cover the same guild.
  const [otherLock] = (await client.query(`select objid as count ${LIST_LOCKS} and objid <> $1`, [count])).rows;
  if (otherLock)
    throw new UserError(
      `Another concept-tutor is serving this database with SHARD_COUNT=${otherLock.count}, not ${count}. Stop every process before changing it.`,
    );
}

/**
 * Locks `shards` until the result is disposed, reconnecting after an outage. Throws a UserError if another process holds
 * one of them.
 */
export async function lockShards(url: string, shards: ShardConfig): Promise<ShardLock> {
  const config = createClientConfig(url);
  let previousPid = 0;

  async function connectAndLock(): Promise<pg.Client> {
    const client = new pg.Client(config);
    client.on("error", () => {});
    try {
      await client.connect();
      await installQueryWatchdog(client, config);
      // After a network failure, the server may still hold this process's previous session.
      await client.query(
        `select pg_terminate_backend(pid) ${LIST_LOCKS} and pid = $1 and application_name = current_setting('application_name')`,
        [previousPid],
      );
      previousPid = (await client.query("select pg_backend_pid() as pid")).rows[0].pid;
      await acquireLocks(client, shards);
      return client;
    } catch (error) {
      void client.end();
      throw error;
    }
  }

  let client = await connectAndLock();
  const conflict = Promise.withResolvers<UserError>();
  const stopController = new AbortController();

  async function sendHeartbeats(): Promise<void> {
    for (;;) {
      await sleep(HEARTBEAT_INTERVAL_MS, undefined, { signal: stopController.signal });
      try {
        await client.query("select 1").catch(async () => {
          client = await connectAndLock();
        });
      } catch (error) {
        // Any other error is an outage, during which no process can use the database.
        if (error instanceof UserError) return conflict.resolve(error);
      }
    }
  }
  const heartbeats = sendHeartbeats().catch(() => {});

  return {
    conflict: conflict.promise,
    async [Symbol.asyncDispose]() {
      stopController.abort();
      await heartbeats;
      await client.end();
    },
  };
}
