// Runs the built bot in a child process against the fake Discord server, and captures its stdout and stderr.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import { startBot } from "../../src/interfaces/cli/bot.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import { course } from "./course.ts";
import { createDataDirectory } from "./data-directory.ts";
import type { TestMember, View } from "./fake-discord.ts";
import { createTestDatabase } from "./postgres.ts";
import { buildSpawnOptions, killProcess, PROGRAM_PATH, runProgram } from "./program.ts";
import { startTestDiscord } from "./servers.ts";
import type { CleanupRegistrar } from "./temp-directory.ts";
import { createTempDirectory } from "./temp-directory.ts";

type Env = Record<string, string>;

const POLL_OPTIONS = { timeout: 40_000, interval: 20 };

export const waitUntil = <T>(getValue: () => T) => expect.poll(getValue, POLL_OPTIONS);

/** Spawns the bot with `env`. `launcher` is a wrapper command that executes its remaining arguments. */
export function launchBot(env: Env, launcher: string[] = [], registerCleanup: CleanupRegistrar = onTestFinished) {
  const [command = "", ...args] = [...launcher, process.execPath, PROGRAM_PATH, "start"];
  const child = spawn(command, args, buildSpawnOptions(env));
  registerCleanup(() => killProcess(child));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const exited = once(child, "close").then(([code]) => code as number | null);
  return {
    exited,
    pid: child.pid as number,
    getOutput: () => output,
    sendSignal: (signal: NodeJS.Signals) => void child.kill(signal),
    async waitUntilReady() {
      await vi.waitUntil(() => output.includes("Ready.") || child.exitCode !== null, POLL_OPTIONS);
      expect(output).toContain("Ready.");
    },
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

/**
 * Creates a fake Discord server and a database for a bot process. Uses PostgreSQL if TEST_DATABASE_URL is set, unless
 * `sqlite` is true. If `isFirstStart` is true, DATA_DIR is empty.
 */
export async function createProcessFixture(envOverrides: Env = {}, { sqlite = false, isFirstStart = false } = {}) {
  const discord = await startTestDiscord();
  const env: Env = {
    ...discord.env,
    DATA_DIR: isFirstStart ? createTempDirectory() : await createDataDirectory(),
    ...(!sqlite && (await createTestDatabase())),
    ...envOverrides,
  };
  return {
    discord,
    env,
    runCli: (...args: string[]) => runProgram(args, env),
    async startBot(startEnvOverrides: Env = {}, launcher?: string[]) {
      const bot = launchBot({ ...env, ...startEnvOverrides }, launcher);
      await bot.waitUntilReady();
      return bot;
    },
    /** Runs the bot in this process during `seed`, for a test that needs stored work but not the process that stored it. */
    async seedStore(seed: () => Promise<unknown>) {
      const bot = await startBot(parseSettings({ ...env, LOG_LEVEL: "error" }), discord.token, { course });
      await discord.waitUntilReady();
      await seed().finally(bot.stop);
      await discord.waitForOffline();
    },
  };
}

/** Opens the answer form of the next problem for `student` in `topic`. */
export async function openNextAnswerForm(student: TestMember, topic = "Median"): Promise<View> {
  let card = await student.runCommand("practice", { topic });
  for (;;) {
    if (card.buttons.includes("Answer")) return card.press("Answer");
    card = await card.press(/^(Go to problem|Skip)$/);
  }
}

export const answerNextProblem = async (student: TestMember, answer: string, work?: string): Promise<View> =>
  (await openNextAnswerForm(student)).submit({ answer, ...(work && { work }) });

export const getHistoryText = async (student: TestMember): Promise<string> =>
  (await student.runCommand("history")).text;

export async function findFreePort(): Promise<string> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}
