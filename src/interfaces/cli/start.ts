import { setFlagsFromString } from "node:v8";
import { awaitWithTimeout } from "../../shared/timeout.ts";
import type { TerminalFlags } from "./run-terminal.ts";
import { loadSettings, type Settings } from "./settings.ts";

const STARTUP_ABORT_TIMEOUT_MS = 3000;

/** Runs the Discord bot, or the terminal interface if DISCORD_TOKEN is unset or --as is given. */
export async function runStartCommand(flags: TerminalFlags): Promise<void> {
  const settings = loadSettings();
  if (!settings.DISCORD_TOKEN || flags.as !== undefined) {
    return (await import("./run-terminal.ts")).runTerminalSession(settings, flags);
  }
  return runBot(settings, settings.DISCORD_TOKEN);
}

async function runBot(settings: Settings, token: string): Promise<never> {
  // The listeners stay registered, because npm and the terminal may each forward the same signal.
  const shutdownSignal = new Promise<undefined>((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(undefined));
  });
  const [{ startBot }, { sanitizeError }] = await Promise.all([import("./bot.ts"), import("../discord/errors.ts")]);
  // On a host with ample memory, V8 would by default grow the heap to four times the live size. This follows the
  // imports, because changing a flag makes V8 reject the compile cache.
  setFlagsFromString("--heap-growing-percent=50");
  const botPromise = startBot(settings, token);
  // Startup can block on the login rate limit or on a network outage, so after a signal it is awaited with a timeout.
  const bot = await Promise.race([
    botPromise,
    shutdownSignal.then(() => awaitWithTimeout(STARTUP_ABORT_TIMEOUT_MS, botPromise)),
  ]);
  if (!bot) process.exit();

  // Node's default handlers print the whole error, which may contain a token or student work.
  process.on("unhandledRejection", (error) => bot.log.error({ error: sanitizeError(error) }, "A fault went unhandled"));
  process.on("uncaughtException", (error) => {
    bot.log.fatal({ error: sanitizeError(error) }, "The bot crashed");
    process.exit(1);
  });
  bot.log.info({ inviteLink: bot.inviteLink }, "Ready. Open the invite link to add the bot to a server.");

  const exitCode = await Promise.race([shutdownSignal.then(() => 0), bot.permanentDisconnect.then(() => 1)]);
  await bot.stop();
  // A pending model request would otherwise keep the process alive.
  process.exit(exitCode);
}
