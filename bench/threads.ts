// Thread reply latency, through the real client and the fake Discord server.
// Usage: node bench/threads.ts [THREADS] [SECONDS]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startBot } from "../src/interfaces/cli/bot.ts";
import { parseSettings } from "../src/interfaces/cli/settings.ts";
import type { Channel } from "../test/support/discord-state.ts";
import { startFakeDiscord, type TestMember } from "../test/support/fake-discord.ts";
import { startScriptedModel } from "../test/support/scripted-model.ts";
import { computePercentile } from "./statistics.ts";

const [threadCount = 100, seconds = 60] = process.argv.slice(2).map(Number);
/** Below Discord's limit of 50 requests per second, so that the rate limiter does not dominate the measurement. */
const MESSAGES_PER_SECOND = 40;

interface StudentThread {
  student: TestMember;
  thread: Channel;
}

async function runWithThreads(
  count: number,
  env: Record<string, string>,
  runBenchmark: (studentThreads: StudentThread[]) => Promise<void>,
) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "concept-tutor-bench-"));
  const discord = await startFakeDiscord({ validate: false });
  const bot = await startBot(parseSettings({ ...discord.env, DATA_DIR, LOG_LEVEL: "error", ...env }), discord.token);
  await discord.waitUntilReady();
  await bot.app.backgroundTasks.waitUntilIdle();
  const topics = ["area", "ratio", "probability", "quadratic equation", "simple interest"];
  const studentThreads: StudentThread[] = [];
  for (let index = 0; index < count; index++) {
    const student = discord.createMember();
    const { markdown } = await student.runCommand("tutor", { topic: topics[index % topics.length] });
    const thread = discord.state.channels.get(/<#(\d+)>/.exec(markdown)?.[1] ?? "");
    if (!thread) throw new Error(`No thread was opened: ${markdown}`);
    studentThreads.push({ student, thread });
    // Opening a thread takes three Discord API requests.
    await sleep(3000 / MESSAGES_PER_SECOND);
  }
  await sleep(1000);
  await runBenchmark(studentThreads);
  await bot.stop();
  await discord.stop();
  rmSync(DATA_DIR, { recursive: true });
}

/** Returns the milliseconds from Discord dispatching the message to Discord receiving the reply. */
async function timeReply({ student, thread }: StudentThread, text: string): Promise<number> {
  const messageCount = thread.messages.length;
  const startTime = performance.now();
  student.sendMessage(text, thread);
  await student.state.waitUntil("a reply", () => thread.messages.length > messageCount);
  return performance.now() - startTime;
}

/** Cycles through false arithmetic, a valid step, false algebra, a question and a hint request. */
function createMessageText(n: number): string {
  const lines = [
    `${n + 101} × 37 = ${(n + 101) * 37 + 10}`,
    `${n + 1001} + 458 = ${n + 1459}`,
    `${n + 2}(k + 3) = ${n + 2}k + 3`,
    "why is that?",
    "hint",
  ];
  return lines[n % lines.length] ?? "";
}

async function timeBusyThreads(studentThreads: StudentThread[]): Promise<void> {
  const replies: Promise<number>[] = [];
  const startTime = performance.now();
  const cpuBefore = process.cpuUsage();
  for (let sentCount = 0; sentCount < seconds * MESSAGES_PER_SECOND; sentCount++) {
    await sleep(Math.max(0, startTime + (sentCount * 1000) / MESSAGES_PER_SECOND - performance.now()));
    const studentThread = studentThreads[sentCount % studentThreads.length];
    if (studentThread)
      replies.push(
        timeReply(studentThread, createMessageText(sentCount + Math.floor(sentCount / studentThreads.length))),
      );
  }
  const latenciesMs = await Promise.all(replies);
  const formatPercentile = (quantile: number) => `${computePercentile(latenciesMs, quantile).toFixed(1)} ms`;
  console.log(
    `No model, ${studentThreads.length} threads, ${latenciesMs.length} messages at ${MESSAGES_PER_SECOND} a second`,
  );
  console.log(
    `  Message to reply: p50 ${formatPercentile(0.5)}, p99 ${formatPercentile(0.99)}, slowest ${formatPercentile(1)}`,
  );
  const { user, system } = process.cpuUsage(cpuBefore);
  console.log(
    `  CPU a message, the stand-in's included: ${((user + system) / 1000 / latenciesMs.length).toFixed(1)} ms`,
  );
}

async function timeSlowModel(studentThreads: StudentThread[]): Promise<void> {
  console.log("A model that never answers");
  for (const [index, studentThread] of studentThreads.entries()) {
    const startTime = performance.now();
    const replyMs = await timeReply(studentThread, createMessageText(0));
    const typingMs = (studentThread.thread.typingTimestamps?.[0] ?? Number.NaN) - startTime;
    console.log(`  Message ${index + 1}: typing after ${typingMs.toFixed(0)} ms, hint after ${replyMs.toFixed(0)} ms`);
  }
}

await runWithThreads(threadCount, {}, timeBusyThreads);
const model = await startScriptedModel();
model.setDefaultReply({ text: "Too late.", delayMs: 600_000 });
await runWithThreads(2, model.env, timeSlowModel);
await model.close();
process.exit();
