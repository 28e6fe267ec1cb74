// TEST_DATABASE_URL names a PostgreSQL server on which tests may create databases.
import { randomUUID } from "node:crypto";
import pg from "pg";
import { onTestFinished } from "vitest";

const SERVER_URL = process.env.TEST_DATABASE_URL;

export const hasPostgres = Boolean(SERVER_URL);

export async function runQuery(url: string | undefined, statement: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/**
 * Creates an empty database that is dropped when the test ends, and returns `{ DATABASE_URL }`. Returns `{}`, which
 * selects SQLite, if TEST_DATABASE_URL is unset.
 */
export async function createTestDatabase(createOptions = ""): Promise<Record<string, string>> {
  if (!SERVER_URL) return {};
  const databaseName = `test_${randomUUID().replaceAll("-", "")}`;
  await runQuery(SERVER_URL, `create database ${databaseName} ${createOptions}`);
  onTestFinished(async () => void (await runQuery(SERVER_URL, `drop database ${databaseName} with (force)`)));
  return { DATABASE_URL: Object.assign(new URL(SERVER_URL), { pathname: `/${databaseName}` }).href };
}
