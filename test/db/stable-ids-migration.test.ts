import { join } from "node:path";
import { expect, test } from "vitest";
import { applyMigrations } from "../../src/db/migrate.ts";
import { Store } from "../../src/db/store.ts";
import { BATCH_SIZE } from "../../src/shared/batches.ts";
import { createTestDatabase } from "../support/postgres.ts";
import { readAllRows } from "../support/stored-rows.ts";
import { createTempDirectory } from "../support/temp-directory.ts";

const AMBIGUOUS_NAME = "Permutations and Combinations";
const STUDENT_KEY = { classId: "class", studentId: "student" };

/** Creates a store in format 007 that holds `rowsByTable`, and returns its location. */
async function createFormat007Store(rowsByTable) {
  const { DATABASE_URL: url } = await createTestDatabase();
  const location = url ? { url } : { file: join(createTempDirectory(), "tutor.db") };
  await using store = await Store.connect(location);
  await applyMigrations(store.db, store.engine, 7);
  for (const [table, rows] of Object.entries(rowsByTable)) await store.db.insertInto(table).values(rows).execute();
  return location;
}

async function migrateRows(rowsByTable) {
  const location = await createFormat007Store(rowsByTable);
  await (await Store.open(location)).close();
  return readAllRows(location);
}

test("a requested topic resolves as a custom concept, theme, category or concept, and any other as a concept", async () => {
  const cases = [
    ["class", "practice", AMBIGUOUS_NAME, "category:permutations-and-combinations"],
    ["class", "tutor", AMBIGUOUS_NAME, "category:permutations-and-combinations"],
    ["class", "warm-up", AMBIGUOUS_NAME, "permutations-and-combinations"],
    ["class", "review", AMBIGUOUS_NAME, "permutations-and-combinations"],
    ["class", "assignment", AMBIGUOUS_NAME, "permutations-and-combinations"],
    ["class", "practice", "fractions", "theme:fractions"],
    ["class", "review", "fractions", "custom:fractions"],
    ["shadowing", "practice", "fractions", "custom:fractions"],
    ["shadowing", "practice", "Geometry", "category:geometry"],
    ["class", "practice", "constructor", "custom:constructor"],
    ["class", "assignment", "", ""],
    ["class", "ask", null, null],
  ];
  const { tasks, classes } = await migrateRows({
    classes: [
      { id: "class", settings: "{}", revision: "old" },
      { id: "shadowing", settings: '{"ownConcepts":["fractions"]}', revision: "old" },
    ],
    tasks: cases.map(([classId, kind, topic]) => ({
      ...STUDENT_KEY,
      classId,
      kind,
      topic,
      problemId: 1,
      state: "open",
      at: 0,
    })),
  });
  expect(tasks.sort((a, b) => a.id - b.id).map(({ topic }) => topic)).toEqual(cases.map((testCase) => testCase[3]));
  expect(classes.map(({ settings }) => settings)).toEqual(["{}", '{"ownConcepts":["custom:fractions"]}']);
  expect(new Set(["old", ...classes.map(({ revision }) => revision)]).size).toBe(3);
});

test("every row of a table larger than one batch is converted once, and item ids keep their names", async () => {
  const createEvidence = (concepts) => JSON.stringify({ item: { id: "concepts:Prime|Knots", concepts } });
  const rowCount = 2 * BATCH_SIZE + 1;
  const { log } = await migrateRows({
    log: Array(rowCount).fill({ ...STUDENT_KEY, evidence: createEvidence(["Prime", "Knots"]) }),
  });
  expect(log.map(({ evidence }) => evidence)).toEqual(Array(rowCount).fill(createEvidence(["prime", "custom:Knots"])));
});

test("a row that cannot be converted is named, and no table is changed", async () => {
  const location = await createFormat007Store({
    classes: [{ id: "class", settings: '{"syllabus":["Prime"]}', revision: "old" }],
    log: [{ ...STUDENT_KEY, evidence: "{" }],
  });
  const originalRows = await readAllRows(location);
  await expect(Store.open(location)).rejects.toThrow("Cannot migrate column log.evidence of the row with id 1.");
  expect(await readAllRows(location)).toEqual(originalRows);
});
