import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { copyRows } from "../../src/db/copy.ts";
import { checkSchemaVersion } from "../../src/db/inspect.ts";
import { applyMigrations } from "../../src/db/migrate.ts";
import { Store } from "../../src/db/store.ts";
import { packageRoot } from "../../src/shared/package-paths.ts";
import { createTestDatabase } from "./postgres.ts";
import { readAllRows } from "./stored-rows.ts";
import { createTempDirectory } from "./temp-directory.ts";

export const STORE_FIXTURE_DIRECTORY = join(packageRoot, "test/fixtures/stores");

/** Copies the SQLite store `file` to `url` without migrating it. */
async function copyToPostgres(file: string, url: string): Promise<void> {
  await using source = await Store.connect({ file }, { readonly: true });
  await using target = await Store.connect({ url });
  await applyMigrations(target.db, "postgres", (await checkSchemaVersion(source)).applied);
  await target.writeUnguarded((db) => copyRows(source, { db, engine: "postgres" }));
}

/** Creates a store that holds the fixture `name` in its original format, on PostgreSQL if TEST_DATABASE_URL is set. */
export async function installStoreFixture(name: string) {
  const env = { DATA_DIR: createTempDirectory(), ...(await createTestDatabase()) };
  const file = join(env.DATA_DIR, "tutor.db");
  writeFileSync(file, gunzipSync(readFileSync(join(STORE_FIXTURE_DIRECTORY, name))));
  const url = env.DATABASE_URL;
  if (url) await copyToPostgres(file, url);
  return { env, location: url ? { url } : { file }, originalRows: await readAllRows({ file }) };
}
