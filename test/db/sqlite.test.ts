import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { Store } from "../../src/db/store.ts";
import { createTempDirectory } from "../support/temp-directory.ts";

test("a commit is flushed to the drive, on macOS too", async () => {
  await using store = await Store.open({ file: join(createTempDirectory(), "tutor.db") });
  const { rows } = await sql`pragma fullfsync`.execute(store.db);
  expect([...rows, ...(await sql`pragma synchronous`.execute(store.db)).rows]).toEqual([
    { fullfsync: 1 },
    { synchronous: 2 },
  ]);
});
