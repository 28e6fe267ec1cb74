import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ensureClass, findClass } from "../../src/db/classes.ts";
import { parseJsonColumn } from "../../src/db/json-column.ts";
import { appendToLog } from "../../src/db/log.ts";
import { Store } from "../../src/db/store.ts";
import { packageRoot } from "../../src/shared/package-paths.ts";
import { createTempDirectory } from "../support/temp-directory.ts";

const openStore = () => Store.open({ file: join(createTempDirectory(), "tutor.db") });

test.each([
  ['{"groups":[{"role":1}]}', /^Column classes\.settings does not match its schema\. \$\.groups\[0\]\.role: /],
  ['{"helpContact":"Ms', /^Column classes\.settings is not valid JSON\.$/],
])("reading the invalid value %s throws an error that names the column", async (settings, expectedMessage) => {
  await using store = await openStore();
  await ensureClass(store.db, "class");
  await store.db.updateTable("classes").set({ settings }).execute();
  await expect(findClass(store.db, "class")).rejects.toThrow(expectedMessage);
});

test("a value that could not be read back is not written", async () => {
  await using store = await openStore();
  await ensureClass(store.db, "class");
  const evidence = { kind: "heads-up", student: "student", concept: "area", quotedAttemptId: 1 };
  await expect(appendToLog(store.db, "class", [evidence])).rejects.toThrow(/log\.evidence.*\$\.quoted: /);
  expect(await store.db.selectFrom("log").selectAll().execute()).toEqual([]);
});

test("parsing preserves property order, unlisted properties and values beyond the input limits", () => {
  const content = { taggedBy: "teacher", key: "", question: " x".repeat(5000), concepts: [], difficulty: 2, extra: 1 };
  const text = JSON.stringify(content);
  expect(JSON.stringify(parseJsonColumn("ownProblems.content", text))).toBe(text);
});

test("no query module parses or serializes JSON except through json-column.ts", () => {
  // A released migration must not change with the current schemas, so migrations parse their own input.
  const files = globSync(["src/db/*.ts", "src/features/**/*queries.ts", "src/features/privacy/*.ts"], {
    cwd: packageRoot,
  });
  const listFilesMatching = (pattern) =>
    files
      .filter((file) => pattern.test(readFileSync(join(packageRoot, file), "utf8")))
      .map((file) => file.replaceAll("\\", "/"))
      .sort();
  expect(listFilesMatching(/JSON\.parse/)).toEqual(["src/db/json-column.ts"]);
  // The other two serialize a fingerprint's input and the exported file.
  expect(listFilesMatching(/JSON\.stringify/)).toEqual([
    "src/db/erasure-counts.ts",
    "src/db/json-column.ts",
    "src/features/privacy/export.ts",
  ]);
});
