// Query timeout for PostgreSQL. A fixed timeout would also cancel long migrations and erasures, so an overdue query is
// failed only if the server is not executing it.
import type { Socket } from "node:net";
import pg from "pg";

const QUERY_CHECK_INTERVAL_MS = 4000;

/** Returns true if backend `pid` is executing a query. Otherwise terminates it, which releases its locks. */
async function checkOrTerminateBackend(config: pg.ClientConfig, pid: number): Promise<boolean> {
  const client = new pg.Client({ ...config, query_timeout: QUERY_CHECK_INTERVAL_MS });
  client.on("error", () => {});
  try {
    await client.connect();
    const { rows } = await client.query(
      `select case when state = 'active' and wait_event_type is distinct from 'Client' then true
                   when state_change > now() - interval '1 second' then true
                   else pg_terminate_backend(pid) and false end as busy
       from pg_stat_activity where pid = $1 and application_name = current_setting('application_name')`,
      [pid],
    );
    return rows[0]?.busy === true;
  } catch (error) {
    // A server that rejects the extra connection (too many clients) is reachable, so the query may still finish.
    return error instanceof pg.DatabaseError && error.code === "53300";
  } finally {
    void client.end();
  }
}

/**
 * Makes a query of the connected `client` reject if its socket has been silently dropped. The socket is destroyed, so a
 * pool replaces the client. `config` is used for a second connection that inspects the server.
 */
export async function installQueryWatchdog(client: pg.Client, config: pg.ClientConfig): Promise<void> {
  const runQuery = client.query.bind(client);
  const pidQuery = { text: "select pg_backend_pid() as pid", query_timeout: QUERY_CHECK_INTERVAL_MS };
  const { pid } = (await runQuery(pidQuery)).rows[0];
  const socket = client.connection.stream as Socket;

  async function runWatchedQuery(text: string, values?: unknown[]): Promise<pg.QueryResult> {
    let isSettled = false;
    let bytesRead = socket.bytesRead;
    const timer = setTimeout(async () => {
      const isAlive = socket.bytesRead > bytesRead || (await checkOrTerminateBackend(config, pid));
      bytesRead = socket.bytesRead;
      if (isSettled) return;
      if (isAlive) timer.refresh();
      else socket.destroy();
    }, QUERY_CHECK_INTERVAL_MS);
    try {
      return await runQuery(text, values);
    } finally {
      isSettled = true;
      clearTimeout(timer);
    }
  }
  Object.assign(client, { query: runWatchedQuery });
}
