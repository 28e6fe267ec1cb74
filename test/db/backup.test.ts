import { join } from "node:path";
import { expect, test } from "vitest";
import { createBackup } from "../../src/db/backup.ts";
import { checkSchemaVersion } from "../../src/db/inspect.ts";
import { Store } from "../../src/db/store.ts";
import { installStoreFixture } from "../support/store-fixtures.ts";
import { readAllRows } from "../support/stored-rows.ts";

test("a backup of a store with pending migrations has the same rows and the same pending migrations", async () => {
  const { env, location, originalRows } = await installStoreFixture("001-practice.db.gz");
  const file = join(env.DATA_DIR, "backup.db");
  await using store = await Store.connect(location, { readonly: true });
  await createBackup(store.db, { file, engine: store.engine });
  expect(await readAllRows({ file })).toEqual(originalRows);
  await using backup = await Store.connect({ file }, { readonly: true });
  expect((await checkSchemaVersion(backup)).applied).toBe(1);
});
