// Load-tests the built bot from a separate process through the fake Discord server, with a minimal echo bot as the
// baseline.
// Usage: npm run bench -- [--stores 10000,1000000] [--seconds 20] [--rate 400] [--soak-minutes 10] [--load-only]
// [--concurrency 100] [--profile DIRECTORY]
import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import Database from "better-sqlite3";
import { createSeededRandom } from "../../src/shared/random.ts";
import { type FakeDiscord, startFakeDiscord, type View } from "../../test/support/fake-discord.ts";
import { killProcess } from "../../test/support/program.ts";
import { computeMedian, computePercentile } from "../statistics.ts";
import { readCpuMs, startBotProcess } from "./bot-process.ts";
import { timeCliCommands } from "./cli-commands.ts";
import { runClosedLoop, runOpenLoop, type VirtualUser } from "./load-generators.ts";
import { timeSlashCommands } from "./slash-commands.ts";
import { createDataDirectory, createStudentIdentity, STUDENT_COUNT } from "./stores.ts";
import { type BenchClass, BenchStudent } from "./student.ts";

const { values: flags } = parseArgs({
  options: {
    stores: { type: "string", default: "10000,1000000" },
    seconds: { type: "string", default: "20" },
    concurrency: { type: "string", default: "100" },
    rate: { type: "string", default: "400" },
    "soak-minutes": { type: "string", default: "0" },
    "load-only": { type: "boolean" },
    profile: { type: "string" },
  },
});
const seconds = Number(flags.seconds);
const concurrency = Number(flags.concurrency);
const ratePerSecond = Number(flags.rate);
/** Few enough that their replies stay within Discord's limit of 50 requests a second. */
const THREAD_USER_COUNT = 50;
/** Long enough for V8 to compact an idle heap, which separates retained memory from the garbage collector's headroom. */
const IDLE_SECONDS = 90;

const createMembers = (discord: FakeDiscord) =>
  Array.from({ length: STUDENT_COUNT }, (_, index) => discord.createMember(createStudentIdentity(index)));

/** Runs an unmeasured warm-up of `seconds / 2` first. */
async function measureThroughput(users: VirtualUser[], readBotCpuMs: () => number) {
  await runClosedLoop(users, seconds / 2, Math.ceil(concurrency / 10));
  const [startTime, startCpuMs] = [performance.now(), readBotCpuMs()];
  const count = await runClosedLoop(users, seconds, concurrency);
  return {
    perSecond: Math.round((1000 * count) / (performance.now() - startTime)),
    cpuMsEach: Number(((readBotCpuMs() - startCpuMs) / count).toFixed(3)),
  };
}

async function measureEchoThroughput() {
  const discord = await startFakeDiscord({ validate: false });
  const bot = spawn(process.execPath, [new URL("echo-bot.mjs", import.meta.url).pathname], {
    env: discord.env,
    stdio: "inherit",
  });
  await discord.waitUntilReady();
  const createEchoStep = (member: VirtualUser["member"]) => async () =>
    (await member.runCommand("echo", { text: "Hello" })).text;
  const throughput = await measureThroughput(
    createMembers(discord).map((member) => ({ member, runStep: createEchoStep(member) })),
    () => readCpuMs(bot.pid),
  );
  await killProcess(bot);
  await discord.stop();
  return throughput;
}

function createBenchStudents(discord: FakeDiscord, dataDir: string, getQuizPost: () => View): BenchStudent[] {
  const selectProblem = new Database(join(dataDir, "tutor.db"), { readonly: true }).prepare<
    [number],
    { key: string | null; details: string }
  >(`select "key", details from tasks join problems on problems.id = tasks.problemId where tasks.id = ?`);
  const getProblem = (instanceId: number) => {
    const { key, details = "{}" } = selectProblem.get(instanceId) ?? {};
    return { ...JSON.parse(details), key: key ?? undefined };
  };
  const benchClass: BenchClass = { random: createSeededRandom(Date.now() % 2 ** 31), getProblem, getQuizPost };
  return createMembers(discord).map((member, index) => new BenchStudent(member, benchClass, index < THREAD_USER_COUNT));
}

async function startQuiz(discord: FakeDiscord): Promise<View> {
  const teacher = discord.createMember({ managesServer: true });
  await teacher.runCommand("quiz", { topic: "fractions", count: 3 });
  return teacher.listPosts().at(-1) as View;
}

const summarizeLatencies = (latenciesMs: number[]) => ({
  count: latenciesMs.length,
  "median ms": Number(computeMedian(latenciesMs).toFixed(1)),
  "p99 ms": Number(computePercentile(latenciesMs, 0.99).toFixed(1)),
  "worst ms": Math.round(computePercentile(latenciesMs, 1)),
});

async function runLoadTest(attemptCount: number): Promise<void> {
  const discord = await startFakeDiscord({ validate: false });
  const dataDir = await createDataDirectory(discord.defaultGuild.id, attemptCount);
  const echoThroughput = await measureEchoThroughput();

  const startTime = performance.now();
  const bot = await startBotProcess(
    discord,
    dataDir,
    flags.profile ? ["--cpu-prof", "--cpu-prof-interval=3000", `--cpu-prof-dir=${flags.profile}`] : [],
  );
  const readyMs = Math.round(performance.now() - startTime);
  const students = createBenchStudents(discord, dataDir, () => quizPost);
  await students[0]?.member.runCommand("practice");
  const firstProblemMs = Math.round(performance.now() - startTime);
  const quizPost = await startQuiz(discord);

  const rssSamplesMb: number[] = [];
  const samplingTimer = setInterval(() => rssSamplesMb.push(bot.readRssMegabytes()), 2000);
  const throughput = await measureThroughput(students, bot.readCpuMs);
  console.log(`\nA store of ${attemptCount.toLocaleString("en")} attempts`);
  console.table({ "echo bot": echoThroughput, tutor: throughput });
  const latenciesByKind = await runOpenLoop(students, ratePerSecond, seconds);
  clearInterval(samplingTimer);

  console.table({
    share: Number((throughput.perSecond / echoThroughput.perSecond).toFixed(2)),
    readyMs,
    firstProblemMs,
    "most MB": Math.round(Math.max(...rssSamplesMb)),
  });
  console.log(`Acknowledgements at ${ratePerSecond} interactions a second`);
  console.table(
    Object.fromEntries(
      [["all", [...latenciesByKind.values()].flat()] as const, ...latenciesByKind].map(([kind, latenciesMs]) => [
        kind,
        summarizeLatencies(latenciesMs),
      ]),
    ),
  );

  // The load generator's work is constant, so its CPU time shows whether the machine's speed has changed.
  const readCpuTimes = () => {
    const { user, system } = process.cpuUsage();
    return [bot.readCpuMs(), bot.readOwnCpuMs(), (user + system) / 1000];
  };
  const soakMinutes = Number(flags["soak-minutes"]);
  const printIdleMemory = async () => {
    if (soakMinutes === 0) return;
    await sleep(IDLE_SECONDS * 1000);
    console.log(`After ${IDLE_SECONDS} idle seconds: ${bot.readRssMegabytes().toFixed(0)} MB`);
  };
  await printIdleMemory();
  for (let minute = 1; minute <= soakMinutes; minute++) {
    const startCpuTimes = readCpuTimes();
    const summary = summarizeLatencies([...(await runOpenLoop(students, ratePerSecond, 60)).values()].flat());
    const [totalMs, ownMs, generatorMs] = readCpuTimes().map((cpuMs, index) =>
      ((cpuMs - (startCpuTimes[index] ?? 0)) / summary.count).toFixed(2),
    );
    console.log(
      `Minute ${minute}: ${bot.readRssMegabytes().toFixed(0)} MB, ${totalMs} ms of CPU each (${ownMs} without workers; ` +
        `load generator ${generatorMs}), p99 ${summary["p99 ms"]} ms, worst ${summary["worst ms"]} ms`,
    );
  }
  await printIdleMemory();
  if (!flags["load-only"]) console.table(await timeSlashCommands(discord));
  await bot.stop();
  await discord.stop();
  if (!flags["load-only"]) console.table(await timeCliCommands(dataDir, attemptCount > 100_000 ? 20_000 : 2000));
  rmSync(dataDir, { recursive: true });
}

for (const attemptCount of flags.stores.split(",")) await runLoadTest(Number(attemptCount));
