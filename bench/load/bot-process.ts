// Starts the built bot as a child process, and reads its resource usage from Linux's /proc.
import { readFileSync } from "node:fs";
import type { FakeDiscord } from "../../test/support/fake-discord.ts";
import { killProcess, spawnBot } from "../../test/support/program.ts";

const MS_PER_CLOCK_TICK = 10;

/** Returns the CPU time of process `pid`, and that of its exited children. */
function readProcessCpuMs(pid: number | undefined): [ownMs: number, exitedChildrenMs: number] {
  // utime, stime, cutime and cstime are fields 14 to 17, and field 2 ends with a parenthesis.
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  const sumTicks = (index: number) => (Number(fields[index]) + Number(fields[index + 1])) * MS_PER_CLOCK_TICK;
  return [sumTicks(11), sumTicks(13)];
}

/** Returns the CPU time of process `pid`, with that of its live and exited children. */
export function readCpuMs(pid: number | undefined): number {
  const [ownMs, exitedChildrenMs] = readProcessCpuMs(pid);
  const childPids = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  return childPids.reduce((sum, childPid) => sum + readCpuMs(Number(childPid)), ownMs + exitedChildrenMs);
}

export async function startBotProcess(discord: FakeDiscord, dataDir: string, nodeFlags: string[] = []) {
  // STUDENT_BURST lifts the per-student rate limit, because virtual users are hundreds of times faster than people.
  // BACKUPS_KEPT=0 disables the daily backup, which would start immediately and is timed separately.
  const env = { ...discord.env, DATA_DIR: dataDir, LOG_LEVEL: "error", STUDENT_BURST: "100000", BACKUPS_KEPT: "0" };
  const bot = spawnBot(env, nodeFlags);
  bot.stdout?.pipe(process.stderr);
  process.once("exit", () => bot.kill());
  await discord.waitUntilReady();
  return {
    /** Excludes the worker processes. */
    readRssMegabytes: () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${bot.pid}/status`, "utf8"))?.[1]) / 1024,
    readCpuMs: () => readCpuMs(bot.pid),
    /** Excludes the worker processes. */
    readOwnCpuMs: () => readProcessCpuMs(bot.pid)[0],
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      await killProcess(bot, signal);
      await discord.waitForOffline();
    },
  };
}

export type BotProcess = Awaited<ReturnType<typeof startBotProcess>>;
