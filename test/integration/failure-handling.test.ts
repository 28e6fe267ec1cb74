import { spawnSync } from "node:child_process";
import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  answerNextProblem,
  createProcessFixture,
  getHistoryText,
  launchBot,
  openNextAnswerForm,
  waitUntil,
} from "../support/process-fixture.ts";
import { runProgram } from "../support/program.ts";
import { startTestModel } from "../support/servers.ts";
import { generateArray } from "../support/test-data.ts";

const WRONG_ANSWER_TITLE = "Not quite";
const countOccurrences = (text, substring) => text.split(substring).length - 1;

test("under Discord failures, each answer is marked once, and the log contains no token or working", async () => {
  const { discord, env, startBot } = await createProcessFixture({ LOG_LEVEL: "debug" }, { isFirstStart: true });
  const bot = await startBot();
  const student = discord.createMember({ name: "Philippa" });
  const failureInjectors = {
    "a rate limit": () => discord.injectFailure({ status: 429, count: 2 }),
    "server errors": () => discord.injectFailure({ status: 502, count: 2 }),
    "an error after the reply arrived": () => discord.injectFailure({ status: 500, afterHandling: true }),
    "a dropped gateway": () => discord.gateway.dropConnections(),
    "expired tokens": () => discord.expireTokens(),
  };
  for (const [index, [name, injectFailure]] of Object.entries(failureInjectors).entries()) {
    const form = await openNextAnswerForm(student);
    injectFailure();
    const answer = { answer: `98765${index}`, work: "my secret working" };
    const [firstReply, duplicateReply] = await Promise.all([form.submit(answer), form.submit(answer)]);
    discord.redeliverInteraction(firstReply.interaction);
    for (const { title } of [firstReply, duplicateReply]) expect(title, name).toContain(WRONG_ANSWER_TITLE);
    expect(countOccurrences(await getHistoryText(student), answer.answer), name).toBe(1);
  }

  // Every attempt to deliver this reply fails, but the answer is saved.
  const form = await openNextAnswerForm(student);
  discord.injectFailure({ status: 500, count: 14 });
  await expect(form.submit({ answer: "987659", work: "my secret working" })).rejects.toThrow();
  await waitUntil(bot.getOutput).toContain("did not reach Discord");
  expect(await getHistoryText(student)).toContain("987659");

  expect(await bot.stop()).toBe(0);
  expect(discord.gateway.logins).toBe(1);
  expect(bot.getOutput()).not.toMatch(/98765\d\b|secret|Philippa|interaction-token/);
  expect(bot.getOutput()).not.toContain(discord.token);
  for (const line of bot.getOutput().trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("msg");
  const dataFileNames = readdirSync(env.DATA_DIR, { recursive: true });
  expect(dataFileNames.filter((name) => statSync(join(env.DATA_DIR, name)).mode & 0o077)).toEqual([]);
});

test.for([
  ["server-error", { status: 500, error: "I choked on my secret working" }, {}],
  // Only this case has a short timeout, which on a busy machine would also expire in the others.
  ["late", { delayMs: 60_000 }, { MODEL_TIMEOUT_MS: "1500" }],
  ["wrong-shape", { text: "The student is correct! purple" }, {}],
])("a model failure of kind %s does not change a mark", async ([kind, script, env]) => {
  const model = await startTestModel();
  const { discord, startBot } = await createProcessFixture({ ...model.env, OPENAI_API_KEY: "sk-secret", ...env });
  const bot = await startBot();
  const student = discord.createMember();
  model.setDefaultReply(script);
  expect((await answerNextProblem(student, "987654", "my secret working")).title).toContain(WRONG_ANSWER_TITLE);
  await waitUntil(bot.getOutput).toContain(`"kind":"${kind}"`);
  expect((await student.runCommand("progress")).text).toContain("0 of 1");
  expect(bot.getOutput()).not.toMatch(/secret|purple/);
});

test("SIGTERM, even sent twice, completes pending requests", async () => {
  const model = await startTestModel();
  model.setDefaultReply({ status: 400, delayMs: 700 });
  const { discord, startBot } = await createProcessFixture(model.env);
  const bot = await startBot();
  const pendingReply = discord.createMember().runCommand("ask", { problem: "What is the median of 3, 9 and 4?" });
  await waitUntil(() => model.requests.length).toBe(1);
  bot.sendSignal("SIGTERM");
  await discord.waitForOffline();
  expect(await bot.stop()).toBe(0);
  expect((await pendingReply).buttons.length).toBeGreaterThan(0);
});

describe("logins", () => {
  test("on a fatal gateway close code, the bot logs the cause and exits with code 1", async () => {
    const { discord, startBot } = await createProcessFixture();
    const bot = await startBot();
    discord.gateway.dropConnections(4004);
    expect(await bot.exited).toBe(1);
    expect(bot.getOutput()).toContain("Check DISCORD_TOKEN");
    expect(discord.gateway.logins).toBe(1);
  });

  test("the bot delays login when few session starts remain, and can be stopped during the delay", async () => {
    const { discord, env } = await createProcessFixture();
    discord.state.sessionStartLimit = { remaining: 60, reset_after: 3_600_000 };
    const bot = launchBot(env);
    await waitUntil(bot.getOutput).toContain('"waitSeconds":360');
    expect(await bot.stop()).toBe(0);
    expect(discord.gateway.logins).toBe(0);
  });
});

test("a second process on the data directory is rejected before login, while backup and doctor still work", async () => {
  const { discord, env, startBot, runCli } = await createProcessFixture();
  const bot = await startBot();
  const student = discord.createMember();
  await answerNextProblem(student, "987651");
  // On PostgreSQL, the shard lock is taken before the data directory's lock.
  const expectedError = expect.stringMatching(/already running|is serving shard 0/);
  for (const commandArgs of [["start"], ["restore", "any.db"]]) {
    expect(await runCli(...commandArgs)).toMatchObject({ code: 1, stderr: expectedError });
  }
  expect((await runCli("backup")).code).toBe(0);
  expect((await runCli("doctor")).stdout).toContain("holds 1 attempt");
  expect(discord.gateway.logins).toBe(1);

  await answerNextProblem(student, "987652");
  await bot.stop("SIGKILL");
  const terminalArgs = ["start", "--as", student.id, "--class", discord.defaultGuild.id];
  expect((await runProgram(terminalArgs, env, "/history\n")).stdout).toMatch(/987652.*987651/s);
});

test("doctor reports corrupt indexes and checkpoints, and the bot rebuilds them", async () => {
  const { discord, env, startBot, seedStore, runCli } = await createProcessFixture({ BACKUPS_KEPT: "0" });
  const student = discord.createMember();
  let expectedProgress = "";
  await seedStore(async () => {
    await answerNextProblem(student, "987651");
    expectedProgress = (await student.runCommand("progress")).text;
  });
  const files = readdirSync(join(env.DATA_DIR, "derived"), { recursive: true, withFileTypes: true });
  for (const file of files.filter((entry) => entry.isFile()))
    writeFileSync(join(file.parentPath, file.name), "rubbish");
  expect((await runCli("doctor")).stdout).toMatch(/bank-index is damaged/);

  const bot = await startBot();
  expect((await student.runCommand("progress")).text).toBe(expectedProgress);
  await bot.stop();
  expect((await runCli("doctor")).stdout).toMatch(/ok +Index/);
});

/**
 * Mounts an 8 MB tmpfs on `directory`. If mounting fails, returns a launcher that limits file size with ulimit instead.
 */
function limitDiskSpace(directory: string) {
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=8m", "tmpfs", directory]).status !== 0)
    return { launcher: ["bash", "-c", 'ulimit -f 1500; exec "$@"', "bash"], fillDisk() {} };
  onTestFinished(() => void spawnSync("umount", ["--lazy", directory]));
  const fillerPath = join(directory, "filler");
  return {
    fillDisk: () => expect(() => writeFileSync(fillerPath, Buffer.alloc(2 ** 24))).toThrow("ENOSPC"),
    freeSpace: () => rmSync(fillerPath),
  };
}

test("on a full disk the reply says that the answer was NOT saved, and it can be resubmitted", async () => {
  const { discord, env, startBot } = await createProcessFixture({}, { sqlite: true });
  const disk = limitDiskSpace(env.DATA_DIR);
  const alertChannel = discord.createChannel("alerts");
  const bot = await startBot({ ALERT_CHANNEL: alertChannel.id }, disk.launcher);
  const forms = await Promise.all(generateArray(60, () => openNextAnswerForm(discord.createMember())));
  const fieldValues = { answer: "987654", work: "my long working" };

  disk.fillDisk();
  let [form, reply] = [];
  for (form of forms) {
    reply = await form.submit(fieldValues);
    if (!reply.title.includes(WRONG_ANSWER_TITLE)) break;
  }
  expect(reply.title).toBe("Your answer was NOT saved");
  expect(reply.text).toMatch(/disk is full.*987654.*my long working/s);
  expect(reply.isUpdate).toBe(false);
  expect(await getHistoryText(form.member)).not.toContain("987654");
  await waitUntil(() => form.member.listPosts(alertChannel).map(({ text }) => text)).toContainEqual(
    expect.stringContaining("disk is full"),
  );

  if (disk.freeSpace) disk.freeSpace();
  else await bot.stop().then(() => startBot());
  expect((await form.submit(fieldValues)).title).toContain(WRONG_ANSWER_TITLE);
  expect(countOccurrences(await getHistoryText(form.member), "987654")).toBe(1);
  if (disk.freeSpace) expect(bot.getOutput()).toMatch(/has only \d+ MB free/);
});
