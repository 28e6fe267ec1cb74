import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { DAY_MS } from "../../src/shared/time.ts";
import { eraseOwnData } from "../support/erasure-checks.ts";
import {
  answerNextProblem,
  createProcessFixture,
  getHistoryText,
  openNextAnswerForm,
  waitUntil,
} from "../support/process-fixture.ts";
import { createTempDirectory } from "../support/temp-directory.ts";

async function createBackupFixture(options) {
  const fixture = await createProcessFixture({ BACKUPS_KEPT: "0" }, options);
  const retainedStudent = fixture.discord.createMember();
  const erasedStudent = fixture.discord.createMember({ name: "Leaver" });
  return {
    ...fixture,
    retainedStudent,
    erasedStudent,
    async submitAnswers() {
      await answerNextProblem(retainedStudent, "987651");
      await answerNextProblem(erasedStudent, "987652");
    },
    createBackup: async () => (await fixture.runCli("backup")).stdout.replace("Backed up to ", "").trim(),
  };
}

/** Starts a bot, submits one answer for each of two students, and creates a backup while the bot is running. */
async function startBotWithBackup() {
  const fixture = await createBackupFixture();
  const bot = await fixture.startBot();
  await fixture.submitAnswers();
  return { ...fixture, bot, file: await fixture.createBackup() };
}

/** Stores one answer for each of two students, and leaves no bot running. */
async function createStoreWithAnswers(options) {
  const fixture = await createBackupFixture(options);
  await fixture.seedStore(fixture.submitAnswers);
  return fixture;
}

describe("restore", () => {
  test("restores the class without a student erased after the backup, and invalidates later buttons", async () => {
    const { bot, retainedStudent, erasedStudent, file, runCli, startBot } = await startBotWithBackup();
    const progress = (await retainedStudent.runCommand("progress")).text;
    await answerNextProblem(retainedStudent, "987653");
    const laterForm = await openNextAnswerForm(retainedStudent);
    await eraseOwnData(erasedStudent);
    await bot.stop();

    expect((await runCli("restore")).stderr).toContain(file);
    expect((await runCli("restore", file)).stdout).toMatch(/Restored 1 attempt.*Left out 1.*is kept in/s);
    await startBot();
    expect(await getHistoryText(retainedStudent)).toContain("987651");
    expect((await retainedStudent.runCommand("progress")).text).toBe(progress);
    expect(await getHistoryText(erasedStudent)).toContain("Nothing here yet");
    for (const answer of ["987654", "987655"]) await answerNextProblem(retainedStudent, answer);
    await openNextAnswerForm(retainedStudent);
    expect((await laterForm.submit({ answer: "1" })).text).toContain("no longer kept");
  });

  test("omits an erased student on a new machine that has only the backup directory", async () => {
    const { bot, erasedStudent, env, file } = await startBotWithBackup();
    await eraseOwnData(erasedStudent);
    await bot.stop();
    const copiedDirectory = createTempDirectory();
    cpSync(join(env.DATA_DIR, "backups"), copiedDirectory, { recursive: true });
    expect(readFileSync(join(copiedDirectory, "erasures.txt"), "utf8")).not.toContain(erasedStudent.id);

    const otherFixture = await createProcessFixture({}, { sqlite: true });
    expect(
      (await otherFixture.runCli("restore", file.replace(join(env.DATA_DIR, "backups"), copiedDirectory))).code,
    ).toBe(0);
    const restoredContents = readFileSync(join(otherFixture.env.DATA_DIR, "tutor.db"), "latin1");
    expect(restoredContents).toContain("987651");
    expect(restoredContents).not.toMatch(new RegExp(`987652|Leaver|${erasedStudent.id}`));
  });

  test("restores a student's attempts from after an erasure, but never those from before it", async () => {
    const { bot, erasedStudent, file, env, runCli } = await startBotWithBackup();
    await eraseOwnData(erasedStudent);
    await answerNextProblem(erasedStudent, "987659");
    const laterBackupPath = join(createTempDirectory(), "later.db");
    await runCli("backup", laterBackupPath);
    await bot.stop();
    // The erasure records in the database are sufficient without erasures.txt.
    rmSync(join(env.DATA_DIR, "backups", "erasures.txt"));
    expect((await runCli("restore", file)).stdout).toContain("Restored 1 attempt");
    expect((await runCli("restore", laterBackupPath)).stdout).toContain("Restored 2 attempts");
    expect((await runCli("restore", file)).stdout).toContain("Restored 1 attempt");
  });

  test("rejects an invalid backup file without changes, and backup does not overwrite a file", async () => {
    const { createBackup, runCli } = await createStoreWithAnswers();
    const file = await createBackup();
    expect((await runCli("backup", file)).stderr).toContain("exists already");
    for (const corruptFile of [
      () => truncateSync(file, 9000),
      () => writeFileSync(file, "a,b\n".repeat(99)),
      () => truncateSync(file),
    ]) {
      corruptFile();
      expect(await runCli("restore", file)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/(not a|no) backup/),
      });
    }
    expect((await runCli("doctor")).stdout).toContain("holds 2 attempts");
  });
});

test("a newer or corrupt database is rejected unmodified, and restore recovers it", async () => {
  const { createBackup, env, runCli } = await createStoreWithAnswers({ sqlite: true });
  const [file, store] = [await createBackup(), join(env.DATA_DIR, "tutor.db")];
  const validBytes = readFileSync(store);
  const corruptionCases = [
    ["newer release", () => new Database(store).exec("insert into kysely_migration values ('999-later', '')").close()],
    ["is damaged", () => truncateSync(store, validBytes.length / 2)],
    ["is damaged", () => writeFileSync(store, Buffer.from(validBytes).fill(7, validBytes.length - 8192))],
    ["is damaged", () => writeFileSync(store, "not a database ".repeat(99))],
  ];
  for (const [expectedMessage, corruptFile] of corruptionCases) {
    writeFileSync(store, validBytes);
    corruptFile();
    const corruptBytes = readFileSync(store);
    const { code, stderr } = await runCli("start");
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(new RegExp(`^\\S+ .*${expectedMessage}.*left as it is.*\\n$`)),
    ]);
    expect(readFileSync(store).equals(corruptBytes)).toBe(true);
  }
  expect((await runCli("doctor")).stdout).toMatch(/FAULT +Store.*concept-tutor restore/);
  expect((await runCli("restore", file)).stdout).toContain("Restored 2 attempts");
});

describe("the daily backup", () => {
  test("is created once a day with owner-only permissions, and prunes only expired daily backups", async () => {
    const { env, startBot, runCli } = await createStoreWithAnswers();
    const backupDirectory = createTempDirectory();
    const yesterdayFileName = `daily-${new Date(Date.now() - DAY_MS).toISOString().slice(0, 10)}.db`;
    const existingFileNames = [
      "backup-2020.db",
      "daily-2020-01-01.db",
      yesterdayFileName,
      "daily-2020-01-03.db.partial",
    ];
    for (const name of existingFileNames) writeFileSync(join(backupDirectory, name), "");
    const todayFileName = `daily-${new Date().toISOString().slice(0, 10)}.db`;

    const restartedBot = await startBot({ BACKUP_DIR: backupDirectory, BACKUPS_KEPT: "3" });
    await waitUntil(() => readdirSync(backupDirectory)).toEqual(["backup-2020.db", yesterdayFileName, todayFileName]);
    await restartedBot.stop();
    const backupStats = statSync(join(backupDirectory, todayFileName));
    expect(backupStats.mode & 0o077).toBe(0);
    await (await startBot({ BACKUP_DIR: backupDirectory, BACKUPS_KEPT: "3" })).stop();
    expect(statSync(join(backupDirectory, todayFileName)).mtimeMs).toBe(backupStats.mtimeMs);
    rmSync(join(env.DATA_DIR, "derived"), { recursive: true });
    expect((await runCli("restore", join(backupDirectory, todayFileName))).stdout).toContain("Restored 2 attempts");
  });

  test("alerts the operator on failure, and the bot keeps running if the alert channel is deleted", async () => {
    const { discord, retainedStudent, startBot } = await createStoreWithAnswers();
    const regularFilePath = join(createTempDirectory(), "file");
    writeFileSync(regularFilePath, "");
    const alertChannel = discord.createChannel("alerts");
    const settings = {
      BACKUP_DIR: join(regularFilePath, "backups"),
      BACKUPS_KEPT: "2",
      ALERT_CHANNEL: alertChannel.id,
    };

    let restartedBot = await startBot(settings);
    expect((await retainedStudent.waitForPost(alertChannel)).text).toMatch(/daily backup failed.*may write there/s);
    await restartedBot.stop();
    alertChannel.accessError = "deleted";
    restartedBot = await startBot(settings);
    await waitUntil(restartedBot.getOutput).toMatch(/daily backup failed.*no longer exists/s);
    expect(await getHistoryText(retainedStudent)).toContain("987651");
  });
});
