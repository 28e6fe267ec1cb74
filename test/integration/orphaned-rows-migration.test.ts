import { expect, test } from "vitest";
import { computeFingerprint } from "../../src/db/erasure-counts.ts";
import { Store } from "../../src/db/store.ts";
import { findStoredMarkers, listOrphanedRows } from "../support/erasure-checks.ts";
import { runProgram } from "../support/program.ts";
import { installStoreFixture } from "../support/store-fixtures.ts";
import { readAllRows } from "../support/stored-rows.ts";

test("an upgrade repairs the rows that work in flight orphaned in format 007", async () => {
  const { env, location, originalRows } = await installStoreFixture("007-unanswered.db.gz");
  const importedAttempts = originalRows.attempts.filter(({ origin }) => origin.startsWith("import:"));
  const { classId, problemId } = importedAttempts[0];
  const { item } = originalRows.problems.find(({ id }) => id === problemId);
  {
    await using store = await Store.connect(location);
    const { db } = store;
    await db.deleteFrom("problems").where("id", "=", problemId).execute();
    for (const [index, owner] of [
      { classId: "erased-class", studentId: "first" },
      { classId: "lost-class", studentId: "second" },
      { classId, studentId: "erased-student" },
    ].entries()) {
      const id = 9000 + index;
      await db
        .insertInto("problems")
        .values({ ...originalRows.problems[0], id, classId: owner.classId })
        .execute();
      await db
        .insertInto("attempts")
        .values({ ...importedAttempts[0], ...owner, id, problemId: id, origin: `returned:${id}` })
        .execute();
    }
    const erasedTargets = [{ classId: "erased-class" }, { classId, studentId: "erased-student" }];
    await db
      .insertInto("erasures")
      .values(erasedTargets.map((target) => ({ fingerprint: computeFingerprint(target), times: 1 })))
      .execute();
  }

  await (await Store.open(location)).close();
  const tables = await readAllRows(location);
  expect(listOrphanedRows(tables)).toEqual([]);
  expect(tables.attempts.map(({ id }) => id).sort()).toEqual(
    [...originalRows.attempts.map(({ id }) => id), 9001].sort(),
  );
  expect(tables.problems.filter(({ id }) => id >= 9000).map(({ id }) => id)).toEqual([9001]);
  expect(tables.problems.find(({ id }) => id === problemId)).toMatchObject({ item });
  const { stdout } = await runProgram(
    ["start", "--as", importedAttempts[0].studentId, "--class", classId],
    env,
    "/history\n",
  );
  expect(stdout).toContain(importedAttempts[0].answer);
  expect(stdout).not.toContain("went wrong");
  expect(await findStoredMarkers(env, ["erased-class", "erased-student"])).toEqual([]);
});
