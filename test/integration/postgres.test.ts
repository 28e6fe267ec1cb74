import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Store } from "../../src/db/store.ts";
import { DAY_MS } from "../../src/shared/time.ts";
import { makeChannelPrivate } from "../support/discord-permission-routes.ts";
import { uploadAttemptFile } from "../support/import-attempts.ts";
import { createTestDatabase, hasPostgres, runQuery } from "../support/postgres.ts";
import {
  answerNextProblem,
  createProcessFixture,
  findFreePort,
  getHistoryText,
  launchBot,
  openNextAnswerForm,
  waitUntil,
} from "../support/process-fixture.ts";
import { runProgram } from "../support/program.ts";
import { startTestDiscord } from "../support/servers.ts";
import { readAllRows } from "../support/stored-rows.ts";
import { createTempDirectory } from "../support/temp-directory.ts";

test("the error for an unreachable database names it without its password", async () => {
  const { env } = await createProcessFixture({}, { sqlite: true });
  const DATABASE_URL = `postgres://tutor:hunter2@127.0.0.1:${await findFreePort()}/maths`;
  const { code, stderr } = await runProgram(["start"], { ...env, DATABASE_URL });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^PostgreSQL at 127.0.0.1:\d+\/maths cannot be reached/)]);
});

describe.skipIf(!hasPostgres)("on PostgreSQL", () => {
  test("concurrent opens create the tables once", async () => {
    const { DATABASE_URL: url } = await createTestDatabase();
    const stores = await Promise.all([1, 2, 3, 4].map(() => Store.open({ url })));
    for (const store of stores) await store.close();
    expect(await runQuery(url, "select * from attempts")).toEqual([]);
  });

  test("a database from a newer release is rejected", async () => {
    const { env, runCli } = await createProcessFixture();
    await (await Store.open({ url: env.DATABASE_URL })).close();
    await runQuery(env.DATABASE_URL, "insert into kysely_migration values ('999-later', '')");
    expect(await runCli("start")).toMatchObject({ code: 1, stderr: expect.stringContaining("newer release") });
  });

  test("move-to-postgres copies every row from SQLite, and existing buttons and new answers work", async () => {
    const { discord, env, startBot } = await createProcessFixture({}, { sqlite: true });
    const databaseEnv = await createTestDatabase();
    const runMoveToPostgres = () => runProgram(["move-to-postgres"], { ...env, ...databaseEnv });
    const bot = await startBot();
    const student = discord.createMember({ name: "Zoë 🙂" });
    await answerNextProblem(student, "987651", "it's 3 × 4\n'; drop table attempts; --");
    const [form, progress] = [await openNextAnswerForm(student), await student.runCommand("progress")];
    expect((await runMoveToPostgres()).stderr).toContain("already running");
    await bot.stop();

    expect((await runMoveToPostgres()).stdout).toContain("Moved 1 attempt");
    expect(await readAllRows({ url: databaseEnv.DATABASE_URL })).toEqual(
      await readAllRows({ file: join(env.DATA_DIR, "tutor.db") }),
    );
    expect((await runMoveToPostgres()).stderr).toContain("holds a class already");
    await startBot({ ...databaseEnv, DATA_DIR: createTempDirectory() });
    expect((await student.runCommand("progress")).text).toBe(progress.text);
    await form.submit({ answer: "987652", work: "a stray \0 character" });
    await answerNextProblem(student, "987653");
    expect(await getHistoryText(student)).toMatch(/987653.*987652.*987651/s);
  });

  test("students get an error during a database outage, and the bot recovers after it", async () => {
    const { discord, env, startBot } = await createProcessFixture();
    const bot = await startBot();
    const form = await openNextAnswerForm(discord.createMember());
    const databaseName = new URL(env.DATABASE_URL).pathname.slice(1);
    const runAdminQuery = (statement) => runQuery(process.env.TEST_DATABASE_URL, statement);

    await runAdminQuery(`alter database ${databaseName} allow_connections false`);
    await runAdminQuery(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${databaseName}'`,
    );
    expect((await form.submit({ answer: "987654" })).text).toMatch(/NOT have been saved.*987654/s);
    expect(bot.getOutput()).toContain("cannot be reached");
    await runAdminQuery(`alter database ${databaseName} allow_connections true`);
    expect((await form.submit({ answer: "987654" })).title).toContain("Not quite");
  });

  test("an import by another process is detected, and a restore by another process is rejected", async () => {
    const { discord, env, startBot } = await createProcessFixture();
    await startBot();
    const student = discord.createMember();
    await answerNextProblem(student, "987654");
    const otherProcessEnv = { ...env, DATA_DIR: createTempDirectory() };
    const row = { student: student.id, question: "What is the mode of 2, 2 and 5?", correct: true };
    writeFileSync(join(otherProcessEnv.DATA_DIR, "past.jsonl"), JSON.stringify(row));
    await runProgram(["import", "attempts", "past.jsonl", "--class", discord.defaultGuild.id], otherProcessEnv);
    expect((await student.runCommand("progress")).text).toContain("1 of 2 problems right");

    await runProgram(["backup", "copy.db"], otherProcessEnv);
    expect((await runProgram(["restore", "copy.db"], otherProcessEnv)).stderr).toContain(
      "Stop it first, on every machine",
    );
  });

  test("two shards serve their own guilds, and one restarts with no data loss or duplicate digest", async () => {
    const discord = await startTestDiscord({ shards: 2 });
    const databaseEnv = await createTestDatabase();
    const [firstShard, secondShard] = [discord.defaultGuild, discord.createGuild()].map((guild, shard) => ({
      student: discord.createMember({ guild }),
      teacher: discord.createMember({ guild, managesServer: true }),
      staffChannel: makeChannelPrivate(discord.createChannel("staff", guild)),
      /** Starts with a new DATA_DIR each time, to simulate another machine. */
      async startBot() {
        const shardEnv = { SHARD_COUNT: "2", SHARD_IDS: String(shard) };
        const bot = launchBot({ ...discord.env, ...databaseEnv, ...shardEnv, DATA_DIR: createTempDirectory() });
        await bot.waitUntilReady();
        return bot;
      },
    }));
    let [firstBot, secondBot] = await Promise.all([firstShard.startBot(), secondShard.startBot()]);
    async function restartSecondShard() {
      await secondBot.stop("SIGKILL");
      await discord.waitForOffline([1]);
      expect((await answerNextProblem(firstShard.student, "987650")).title).toContain("Not quite");
      secondBot = await secondShard.startBot();
    }
    const getDigestCounts = () => [firstShard, secondShard].map(({ staffChannel }) => staffChannel.messages.length);

    for (const { student, teacher, staffChannel } of [firstShard, secondShard]) {
      await answerNextProblem(student, "987651");
      await teacher.runCommand("report digest", { channel: staffChannel.id });
    }
    // Backdate the last digest, and import an attempt for each student in the week that the latest digest covers.
    const [{ week }] = await runQuery(databaseEnv.DATABASE_URL, "select week from digests");
    await runQuery(databaseEnv.DATABASE_URL, "update digests set week = '2020-01-06'");
    for (const { student, teacher } of [firstShard, secondShard]) {
      const at = new Date(Date.parse(week) - 3 * DAY_MS).toISOString();
      const data = JSON.stringify({ student: student.id, concepts: ["Mode"], correct: true, at });
      expect((await uploadAttemptFile(teacher, { name: "past.jsonl", data })).text).toContain("Added 1");
    }
    const form = await openNextAnswerForm(secondShard.student);
    const progress = (await secondShard.student.runCommand("progress")).text;

    await restartSecondShard();
    await waitUntil(getDigestCounts).toEqual([0, 1]);
    await restartSecondShard();
    expect((await secondShard.student.runCommand("progress")).text).toBe(progress);
    await form.submit({ answer: "987652" });
    expect(await getHistoryText(secondShard.student)).toMatch(/987652.*987651/s);

    await firstBot.stop("SIGKILL");
    firstBot = await firstShard.startBot();
    await waitUntil(getDigestCounts).toEqual([1, 1]);
    expect(await Promise.all([firstBot.stop(), secondBot.stop()])).toEqual([0, 0]);
    expect(getDigestCounts()).toEqual([1, 1]);
    expect(firstBot.getOutput() + secondBot.getOutput()).not.toContain('"level":50');
  }, 120_000);
});
