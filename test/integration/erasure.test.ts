import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../src/shared/time.ts";
import { computeItemId } from "../../src/tracing/item.ts";
import { createDataDirectory } from "../support/data-directory.ts";
import { eraseOwnData, findStoredMarkers, listOrphanedRows, readStoreRows } from "../support/erasure-checks.ts";
import { uploadAttemptFile } from "../support/import-attempts.ts";
import { hasPostgres, runQuery } from "../support/postgres.ts";
import { answerNextProblem, createProcessFixture, getHistoryText, waitUntil } from "../support/process-fixture.ts";
import { runProgram } from "../support/program.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import { generateArray } from "../support/test-data.ts";

const QUESTION = "My tortoise Quillfeather walks 3 m in 2 minutes. What is its speed?";

async function startBotWithMembers(env = {}, options = {}) {
  const fixture = await createProcessFixture({ BACKUPS_KEPT: "0", ...env }, options);
  const bot = await fixture.startBot();
  const createTeacher = () => fixture.discord.createMember({ managesServer: true });
  const student = fixture.discord.createMember({ name: "Anastasia Zed" });
  await answerNextProblem(student, "987651", "zebrawork");
  const markers = [student.id, student.name, "zebrawork"];
  return { ...fixture, bot, createTeacher, student, markers };
}

/** Stores one answer, and leaves no bot running. */
async function createStoreWithAnswer(options = {}) {
  const fixture = await createProcessFixture({ BACKUPS_KEPT: "0" }, options);
  const student = fixture.discord.createMember();
  await fixture.seedStore(() => answerNextProblem(student, "987651", "zebrawork"));
  return { ...fixture, student };
}

const buildCsv = (rows) => ["student,question,correct,work", ...rows].join("\n");
const uploadAttempts = (teacher, rows) => uploadAttemptFile(teacher, { name: "term.csv", data: buildCsv(rows) });
const countAttempts = async (env) => (await readStoreRows(env)).attempts.length;

async function prepareErasureByTeacher(teacher, student) {
  const card = await (await teacher.runCommand("class student", { student: student.id })).press("Erase their data");
  return () => card.press("Erase it");
}

async function prepareClassErasure(teacher) {
  const form = await teacher.runCommand("class erase");
  return () => form.submit({ word: "erase" });
}

describe("work in flight", () => {
  test("an import stops at a class erasure, says why, and leaves no row or cache file", async () => {
    const { bot, env, discord, createTeacher, student, markers } = await startBotWithMembers();
    const eraseClass = await prepareClassErasure(createTeacher());
    const pendingImport = uploadAttempts(
      createTeacher(),
      generateArray(10_000, (n) => `s${n % 9},Sum ${n % 99},1,ibexnote`),
    );
    await waitUntil(() => countAttempts(env)).toBeGreaterThan(1);
    expect((await eraseClass()).title).toBe("Erased");
    expect((await pendingImport).text).toContain("This server's data was erased while that was under way");
    expect(await findStoredMarkers(env, [...markers, "ibexnote", discord.defaultGuild.id])).toEqual([]);
    expect(readdirSync(join(env.DATA_DIR, "derived"))).toEqual(["bank-index"]);
    expect((await answerNextProblem(student, "987652")).title).toContain("Not quite");
    expect(bot.getOutput()).not.toMatch(/"level":[56]0/);
  });

  test("an import leaves out a student who is erased meanwhile, and keeps the other students' problems", async () => {
    const { env, createTeacher, student, markers } = await startBotWithMembers();
    const confirmationCard = await student.runCommand("privacy delete");
    const teacher = createTeacher();
    const pendingImport = uploadAttempts(teacher, [
      ...generateArray(10_000, (n) => `${student.id},Sum ${n % 100},0,zebrawork`),
      ...generateArray(100, (n) => `other,Sum ${n},1,ibexnote`),
    ]);
    await waitUntil(() => countAttempts(env)).toBeGreaterThan(1);
    await confirmationCard.press("Erase it all");
    expect((await pendingImport).text).toMatch(
      /Left out [\d,]+ attempts under the id of a student whose data was erased/,
    );
    expect(await findStoredMarkers(env, markers)).toEqual([]);
    expect(listOrphanedRows(await readStoreRows(env))).toEqual([]);
    const attemptsFile = (await teacher.runCommand("report export", { period: "all time" })).files.find(
      ({ name }) => name === "attempts.csv",
    );
    expect(String(attemptsFile.data).match(/ibexnote/g)).toHaveLength(100);
  });

  test.each(["student", "class"])(
    "a slow model call stores no question, index entry or token count after the %s is erased",
    async (subject) => {
      const model = await startScriptedModel();
      onTestFinished(model.close);
      model.setDefaultReply({ text: "nonsense" });
      const { bot, env, createTeacher, student, markers } = await startBotWithMembers(model.env);
      const erase = await (subject === "class" ? prepareClassErasure : prepareErasureByTeacher)(
        createTeacher(),
        student,
      );
      const erasure = Promise.withResolvers<void>();
      model.setDefaultReply({ text: "nonsense", heldUntil: erasure.promise });
      const pendingReply = student.runCommand("ask", { problem: QUESTION });
      await waitUntil(() => model.requests.at(-1).prompt).toContain("Quillfeather");
      const queuedReply = student.runCommand("practice");
      await erase();
      erasure.resolve();
      for (const reply of [pendingReply, queuedReply]) expect((await reply).text).toContain("data was erased while");
      expect(await bot.stop()).toBe(0);
      expect(await findStoredMarkers(env, [...markers, "Quillfeather", computeItemId({ question: QUESTION })])).toEqual(
        [],
      );
      expect(bot.getOutput()).not.toMatch(/"level":[56]0/);
    },
  );

  test.runIf(hasPostgres).each(["student", "class"])(
    "an import by another process stores nothing of a %s erased meanwhile",
    async (subject) => {
      const { env, discord, createTeacher, student, markers } = await startBotWithMembers();
      const erase = await (subject === "class" ? prepareClassErasure : prepareErasureByTeacher)(
        createTeacher(),
        student,
      );
      const otherEnv = { ...env, DATA_DIR: await createDataDirectory() };
      const rows = generateArray(6000, (n) =>
        n % 2 ? `${student.id},Sum ${n % 50},0,zebrawork` : `other,Sum ${n % 50},1,`,
      );
      writeFileSync(join(otherEnv.DATA_DIR, "term.csv"), buildCsv(rows));
      const pendingImport = runProgram(
        ["import", "attempts", "term.csv", "--class", discord.defaultGuild.id],
        otherEnv,
      );
      await waitUntil(
        async () => (await runQuery(env.DATABASE_URL, "select last_value from attempts_id_seq"))[0].last_value * 1,
      ).toBeGreaterThan(1);
      expect((await erase()).title).toBe("Erased");
      const { stdout, stderr } = await pendingImport;
      // If the erasure loses the deadlock, the import commits first and its rows are then erased.
      expect(stdout + stderr).toMatch(
        subject === "class" ? /data was erased while|Imported 6,000/ : /Imported 3,000.*Left out 3,000|Imported 6,000/s,
      );
      expect(await findStoredMarkers(env, markers)).toEqual([]);
      expect(listOrphanedRows(await readStoreRows(env))).toEqual([]);
    },
  );
});

test("rows under an erased student's ids are left out of later imports, and the teacher is told", async () => {
  const { bot, env, discord, runCli, createTeacher, student, markers } = await startBotWithMembers();
  const teacher = createTeacher();
  const rows = [`${student.id},Sum 1,0,zebrawork`, "old-id,Sum 2,0,zebrawork", "other,Sum 1,1,ibexnote"];
  await uploadAttempts(teacher, rows);
  await teacher.runCommand("class link", { id: "old-id", member: student.id });
  await eraseOwnData(student);
  expect((await uploadAttempts(teacher, rows)).text).toMatch(/Nothing new.*There already: 1.*Left out 2 attempts/s);
  await bot.stop();
  const file = join(createTempDirectory(), "term.csv");
  writeFileSync(file, buildCsv(rows));
  expect((await runCli("import", "attempts", file, "--class", discord.defaultGuild.id)).stdout).toContain(
    "Left out 2 attempts",
  );
  expect(await findStoredMarkers(env, [...markers, "old-id", "ibexnote"])).toEqual(["ibexnote"]);
});

describe("cleanup", () => {
  test("if the file cannot be rewritten, the reply says so, and the next start does it", async () => {
    const { bot, env, startBot, createTeacher, student, markers } = await startBotWithMembers({}, { sqlite: true });
    await uploadAttempts(
      createTeacher(),
      generateArray(1500, (n) => `other,Sum ${n % 9},1,${"x".repeat(1500)}`),
    );
    await bot.stop();
    // Stands for the stale copies that a row leaves when it moves between pages.
    new Database(join(env.DATA_DIR, "tutor.db"))
      .exec(
        `pragma secure_delete = OFF; create table stale as select '${"zebrawork".repeat(50_000)}' as text; drop table stale`,
      )
      .close();
    // The limit is in KiB. It admits the log of the deletion, but not the log of a VACUUM, which copies the whole file.
    const limitedBot = await startBot({}, ["bash", "-c", 'ulimit -f 1500; exec "$@"', "bash"]);
    expect((await eraseOwnData(student)).text).toMatch(/traces still on disk.*keep trying/s);
    await limitedBot.stop("SIGKILL");
    expect(await findStoredMarkers(env, markers)).toContain("zebrawork");
    await startBot();
    await waitUntil(() => findStoredMarkers(env, markers)).toEqual([]);
  });

  test("a start deletes temporary files and obsolete caches", async () => {
    const { env, startBot } = await createStoreWithAnswer();
    const classDirectory = `derived/${readdirSync(join(env.DATA_DIR, "derived")).find((name) => name !== "bank-index")}`;
    const obsoleteDirectory = `derived/${"a".repeat(24)}`;
    for (const directory of ["backups", obsoleteDirectory]) mkdirSync(join(env.DATA_DIR, directory));
    for (const file of [
      "restoring.db",
      "restoring.db-wal",
      "restoring.db.partial",
      "replaced-2027-03-01T09-00-00.000Z.db.partial",
      "backups/daily-2027-03-01.db.partial",
      "backups/backup-2027-03-01T09-00-00.000Z.db.partial-journal",
      `${classDirectory}/index.7.tmp~`,
      `${classDirectory}/tracer.new`,
      `${obsoleteDirectory}/index`,
    ])
      writeFileSync(join(env.DATA_DIR, file), "leftover");
    await startBot();
    await waitUntil(() => findStoredMarkers(env, ["leftover", "zebrawork"])).toEqual(["zebrawork"]);
  });

  test("a start finishes a restore that was killed after it moved the store aside", async () => {
    const { env, startBot, student } = await createStoreWithAnswer({ sqlite: true });
    renameSync(join(env.DATA_DIR, "tutor.db"), join(env.DATA_DIR, "tutor.db.restored"));
    await startBot();
    expect(await getHistoryText(student)).toContain("987651");
  });

  test("old backups and replaced stores expire by age, but only once a fresh backup exists", async () => {
    const { env, startBot } = await createStoreWithAnswer();
    const formatDate = (ageDays) => new Date(Date.now() - ageDays * DAY_MS).toISOString().slice(0, 10);
    const getFiles = (ageDays) =>
      [
        `backups/daily-${formatDate(ageDays)}.db`,
        `replaced-${formatDate(ageDays)}T09-00-00.000Z.db`,
        `replaced-${formatDate(ageDays)}T09-00-00.000Z.db-wal`,
      ].map((name) => join(env.DATA_DIR, name));
    const allFiles = [46, 14, 12].flatMap(getFiles);
    mkdirSync(join(env.DATA_DIR, "backups"));
    for (const file of allFiles) writeFileSync(file, "");

    const failingBot = await startBot({ BACKUPS_KEPT: "14", BACKUP_DIR: join(allFiles[0], "backups") });
    await waitUntil(failingBot.getOutput).toContain("daily backup failed");
    await failingBot.stop();
    expect(allFiles.filter(existsSync)).toEqual(allFiles);
    await startBot({ BACKUPS_KEPT: "14" });
    await waitUntil(() => allFiles.filter(existsSync)).toEqual(getFiles(12));
  });
});

test("results say that a record was reset after the assignment was posted, also after a restore", async () => {
  const { bot, env, runCli, startBot, discord, createTeacher, student, markers } = await startBotWithMembers();
  const teacher = createTeacher();
  const earlierLeaver = discord.createMember({ name: "Earlier leaver" });
  await eraseOwnData(earlierLeaver);
  const results = await (await teacher.runCommand("assign", { problem: "template:median-odd-list" })).press(
    "Post here",
  );
  async function answerAssignment(member, isCorrect) {
    let card = await teacher.listPosts().at(-1).viewAs(member).press("Start");
    if (card.buttons.includes("Go to problem")) card = await card.press("Go to problem");
    const { key } = (await readStoreRows(env)).problems.toSorted((a, b) => a.id - b.id).at(-1);
    return (await card.press("Answer")).submit(isCorrect ? { answer: key } : { answer: "987653", work: "zebrawork" });
  }
  await answerAssignment(earlierLeaver, true);
  await (await answerAssignment(student, false)).press("See solution");
  const backupFile = join(createTempDirectory(), "before.db");
  await runCli("backup", backupFile);
  await eraseOwnData(student);
  expect(await findStoredMarkers(env, markers)).toEqual([]);

  async function expectResetResults() {
    expect((await answerAssignment(student, true)).title).toContain("Correct");
    const summary = await results.press("Refresh");
    expect(summary.text).toContain("Record reset after this was posted: Anastasia Zed.");
    const { text } = await summary.press("By student");
    expect(text).toContain("Anastasia Zed: 1 with help; record reset");
    expect(text).toMatch(/Earlier leaver: 1 unaided$/m);
    const gradebook = (await teacher.runCommand("report export")).files.find(({ name }) => name === "gradebook.csv");
    const [header, ...rows] = String(gradebook.data)
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(","));
    const getCells = (name) =>
      ["right_alone", ": unaided", ": record-reset"].map(
        (column) => rows.find((row) => row[1] === name)[header.findIndex((title) => title.endsWith(column))],
      );
    expect([getCells("Anastasia Zed"), getCells("Earlier leaver")]).toEqual([
      ["0", "0", "true"],
      ["1", "1", "false"],
    ]);
  }
  await expectResetResults();
  await bot.stop();
  await runCli("restore", backupFile);
  await startBot();
  await expectResetResults();
});
