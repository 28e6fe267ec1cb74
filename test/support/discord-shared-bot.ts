// One process of the built bot and one fake Discord server, shared by the tests of a file.
import { afterAll, beforeAll } from "vitest";
import { createDataDirectory } from "./data-directory.ts";
import { enterLinkedThread } from "./discord-thread.ts";
import { startFakeDiscord } from "./fake-discord.ts";
import { launchBot } from "./process-fixture.ts";

/** Call at the top level of a test file. The bot uses SQLite. `approvedIntents` are the application's. */
export async function createSharedBot({ approvedIntents = 0 } = {}) {
  const discord = await startFakeDiscord();
  discord.state.approvedIntents = approvedIntents;
  const cleanups = new AsyncDisposableStack();
  const registerCleanup = (cleanup: () => void | Promise<void>) => cleanups.defer(cleanup);
  registerCleanup(discord.stop);
  afterAll(() => cleanups.disposeAsync());

  const env = { ...discord.env, DATA_DIR: await createDataDirectory(registerCleanup), BACKUPS_KEPT: "0" };
  let bot: ReturnType<typeof launchBot>;
  function startBot(envOverrides = {}) {
    bot = launchBot({ ...env, ...envOverrides }, [], registerCleanup);
    return bot.waitUntilReady();
  }
  beforeAll(() => startBot());

  return {
    discord,
    env,
    getOutput: () => bot.getOutput(),
    /** Kills the bot, awaits `onStopped`, and starts the bot again with `envOverrides`. */
    async restartBot(envOverrides = {}, onStopped?: () => unknown) {
      await bot.stop("SIGKILL");
      await discord.waitForOffline();
      await onStopped?.();
      await startBot(envOverrides);
    },
    /** Opens a thread in which "3x = 21" is a valid step and "3x = 31" is a false one. */
    openThread: async (student = discord.createMember()) =>
      enterLinkedThread(await student.runCommand("tutor", { problem: "Solve 3x + 5 = 26." })),
  };
}
