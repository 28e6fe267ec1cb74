// Measures costs that must not grow with the number or size of classes, through the built bot and the fake Discord.
// Usage: npm run build && node bench/scale.ts [classes] [questions] [history] [backtest] [--attempts 1000000]
// [--replies-only]
// TEST_PROGRAM selects another build as a baseline, for `classes` and `questions`.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import Database from "better-sqlite3";
import pLimit from "p-limit";
import { MINUTE_MS } from "../src/shared/time.ts";
import { eraseOwnData } from "../test/support/erasure-checks.ts";
import { type FakeDiscord, startFakeDiscord, type TestMember, type View } from "../test/support/fake-discord.ts";
import { uploadAttemptFile } from "../test/support/import-attempts.ts";
import { runProgramOrThrow } from "../test/support/program.ts";
import { readCpuMs, startBotProcess } from "./load/bot-process.ts";
import { convertSamplesToRecords } from "./load/cli-commands.ts";
import { createDataDirectory, createStudentIdentity } from "./load/stores.ts";

const { values: flags, positionals } = parseArgs({
  options: { attempts: { type: "string", default: "1000000" }, "replies-only": { type: "boolean" } },
  allowPositionals: true,
});

const CLASS_COUNT = 1000;
/** Memory per class is measured from here, once the heap has grown to its working size. */
const WARM_UP_CLASS_COUNT = 250;
const STUDENTS_PER_CLASS = 5;
const QUESTION_COUNT = 25_000;
const BACKTEST_RECORD_COUNT = 20_000;

const createTempDirectory = () => mkdtempSync(join(tmpdir(), "concept-tutor-scale-"));

function createAttemptFile(rowCount: number) {
  const rows = Array.from({ length: rowCount }, (_, n) => `s${n % 20},Find ${(n % 97) + 1}% of ${n + 80}.,${n % 2}`);
  return { name: "term.csv", data: ["student,question,correct", ...rows].join("\n") };
}

async function answerProblem(card: View, answer: string): Promise<View> {
  const problemCard = card.buttons.includes("Answer") ? card : await card.press("Go to problem");
  return (await problemCard.press("Answer")).submit({ answer });
}

async function measureClassMemory(discord: FakeDiscord): Promise<string> {
  const dataDir = createTempDirectory();
  const bot = await startBotProcess(discord, dataDir);
  async function useClass(classIndex: number): Promise<void> {
    const guild = discord.createGuild();
    for (let index = 0; index < STUDENTS_PER_CLASS; index++) {
      const student = discord.createMember({ guild });
      const problem = `Solve ${index + 2}x + ${classIndex} = ${classIndex + 60}`;
      await answerProblem(await student.runCommand("ask", { problem }), "12");
      await answerProblem(await student.runCommand("practice"), "12");
    }
  }
  const classIndexes = Array.from({ length: CLASS_COUNT }, (_, index) => index);
  await pLimit(10).map(classIndexes.slice(0, WARM_UP_CLASS_COUNT), useClass);
  const warmMb = bot.readRssMegabytes();
  await pLimit(10).map(classIndexes.slice(WARM_UP_CLASS_COUNT), useClass);
  const finalMb = bot.readRssMegabytes();
  const mbPerClass = (finalMb - warmMb) / (CLASS_COUNT - WARM_UP_CLASS_COUNT);
  console.log(`${CLASS_COUNT} active classes: ${finalMb.toFixed(0)} MB, and ${mbPerClass.toFixed(2)} MB per class`);
  await bot.stop("SIGKILL");
  return dataDir;
}

async function measureErasureWithoutWork(discord: FakeDiscord): Promise<string> {
  const dataDir = createTempDirectory();
  let bot = await startBotProcess(discord, dataDir);
  await uploadAttemptFile(discord.createMember({ managesServer: true }), createAttemptFile(QUESTION_COUNT));
  await bot.stop();
  bot = await startBotProcess(discord, dataDir);
  await discord.createMember().runCommand("practice");
  await sleep(5000);

  const [startTime, startCpuMs] = [performance.now(), bot.readCpuMs()];
  await eraseOwnData(discord.createMember());
  const replyMs = performance.now() - startTime;
  await waitForScrub(dataDir);
  console.log(
    `Erasing a member with no work, among ${QUESTION_COUNT} questions: reply in ${replyMs.toFixed(0)} ms, ` +
      `cleanup done in ${(performance.now() - startTime).toFixed(0)} ms, ${bot.readCpuMs() - startCpuMs} ms of CPU`,
  );
  await bot.stop("SIGKILL");
  return dataDir;
}

async function waitForScrub(dataDir: string): Promise<void> {
  const database = new Database(join(dataDir, "tutor.db"), { readonly: true });
  const selectUnscrubbed = database.prepare("select 1 from erasures where scrubbed = 0");
  while (selectUnscrubbed.get()) await sleep(50);
  database.close();
}

/** On a loaded machine a student's interaction can miss Discord's deadline, which must not end a long measurement. */
const reportFailure = (error: unknown) => console.log(`  A student's interaction failed: ${error}`);

/** Resolves to the longest time that `student` waited for a problem or a mark until `isFinished`. */
async function measureLongestWait(student: TestMember, isFinished: () => boolean): Promise<number> {
  let longestWaitMs = 0;
  while (!isFinished()) {
    const startTime = performance.now();
    await student
      .runCommand("practice")
      .then((card) => answerProblem(card, "12"))
      .catch(reportFailure);
    longestWaitMs = Math.max(longestWaitMs, performance.now() - startTime);
    await sleep(200);
  }
  return longestWaitMs;
}

async function measureHistoryChanges(discord: FakeDiscord): Promise<string> {
  const dataDir = await createDataDirectory(discord.defaultGuild.id, Number(flags.attempts));
  const bot = await startBotProcess(discord, dataDir);
  const teacher = discord.createMember({ managesServer: true });
  const [student, leaver] = [1, 2].map((index) => discord.createMember(createStudentIdentity(index)));
  await student.runCommand("practice").catch(reportFailure);
  await sleep(5000);
  const openStudent = () => teacher.runCommand("class student", { student: createStudentIdentity(3).id });

  async function timeOperation(name: string, runOperation: () => Promise<unknown>): Promise<void> {
    let isFinished = false;
    const longestWait = measureLongestWait(student, () => isFinished);
    const startTime = performance.now();
    await runOperation();
    const elapsedMs = performance.now() - startTime;
    isFinished = true;
    console.log(
      `  ${name}: ${elapsedMs.toFixed(0)} ms. A student's problem and answer: at most ${(await longestWait).toFixed(0)} ms`,
    );
  }
  console.log(`A class of ${Number(flags.attempts).toLocaleString("en")} attempts`);
  await timeOperation("/report accuracy", () => teacher.runCommand("report accuracy"));
  // Each change but the first is made while the previous one's replay runs.
  await timeOperation("import of 200 attempts, with its preview", () =>
    uploadAttemptFile(teacher, createAttemptFile(200)),
  );
  await timeOperation("voiding a student's attempts", async () => (await openStudent()).choose(/^Void/, "all"));
  await timeOperation("erasure", () => eraseOwnData(leaver));
  if (!flags["replies-only"]) {
    await timeOperation("two minutes during the replays", () => sleep(2 * MINUTE_MS));
    const startTime = performance.now();
    await waitForScrub(dataDir);
    console.log(`  The scrub ended ${((performance.now() - startTime) / 1000).toFixed(0)} s after the last answer`);
  }
  await bot.stop("SIGKILL");
  return dataDir;
}

async function measureBacktestGrowth(): Promise<string> {
  const env = { DATA_DIR: createTempDirectory() };
  const { stdout } = await runProgramOrThrow(["sample", "--json", "--count", String(BACKTEST_RECORD_COUNT)], env);
  const lines = convertSamplesToRecords(stdout).map((record) => JSON.stringify(record));
  const file = join(env.DATA_DIR, "records.jsonl");
  for (const recordCount of [BACKTEST_RECORD_COUNT / 10, BACKTEST_RECORD_COUNT]) {
    writeFileSync(file, lines.slice(0, recordCount).join("\n"));
    const startCpuMs = readCpuMs(process.pid);
    await runProgramOrThrow(["backtest", "--history", file, "--test", file], env);
    console.log(
      `backtest, ${recordCount} records in each file: ${(readCpuMs(process.pid) - startCpuMs) / 1000} s of CPU`,
    );
  }
  return env.DATA_DIR;
}

/** Each resolves to the data directory that it used. */
const MEASUREMENTS = {
  classes: measureClassMemory,
  questions: measureErasureWithoutWork,
  history: measureHistoryChanges,
  backtest: measureBacktestGrowth,
};

for (const [name, measure] of Object.entries(MEASUREMENTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const discord = await startFakeDiscord({ validate: false });
  rmSync(await measure(discord), { recursive: true });
  await discord.stop();
}
