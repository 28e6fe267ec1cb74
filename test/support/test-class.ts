// Per-test class fixture: the real bot, in this process, connected to the fake Discord server.
import { expect, onTestFinished } from "vitest";
import { findProblemInstance } from "../../src/db/problem-instances.ts";
import { createInlineTaskRunner } from "../../src/db/worker-task.ts";
import { startBot } from "../../src/interfaces/cli/bot.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import { createSeededRandom } from "../../src/shared/random.ts";
import { course } from "./course.ts";
import { createDataDirectory } from "./data-directory.ts";
import type { View } from "./fake-discord.ts";
import { createTestDatabase } from "./postgres.ts";
import { startTestDiscord } from "./servers.ts";

/**
 * `env` overrides the default settings. The test fails if the bot reports an error or causes a protocol violation. Uses
 * PostgreSQL if TEST_DATABASE_URL is set.
 */
export async function startTestClass(env: Record<string, string> = {}) {
  const dataDir = await createDataDirectory();
  const databaseEnv = await createTestDatabase();
  const discord = await startTestDiscord();
  // The bot shares this process's event loop, so Discord's real deadline would time the machine. The tests of the
  // Discord interface keep that deadline.
  discord.state.acknowledgeTimeoutMs = 30_000;
  // The clock is frozen, so the rate limit would never refill (STUDENT_BURST) and every restart would start a backup
  // (BACKUPS_KEPT).
  const defaultEnv = {
    ...databaseEnv,
    DATA_DIR: dataDir,
    LOG_LEVEL: "error",
    STUDENT_BURST: "1000000",
    BACKUPS_KEPT: "0",
  };
  const clock = { now: Date.parse("2027-03-01T09:00:00Z") };
  const reportedErrors: unknown[] = [];
  const random = createSeededRandom(7);

  async function startTestBot(envOverrides: Record<string, string> = {}, botCourse = course) {
    const settings = parseSettings({ ...discord.env, ...defaultEnv, ...env, ...envOverrides });
    const botPromise = startBot(settings, discord.token, {
      course: botCourse,
      now: () => clock.now,
      random,
      runWorkerTask: async (name, input) =>
        createInlineTaskRunner(botCourse, (await botPromise).app.store)(name, input),
      reportError: (error) => reportedErrors.push(error),
    });
    const startedBot = await botPromise;
    await discord.waitUntilReady();
    return startedBot;
  }
  let bot = await startTestBot();
  onTestFinished(async () => {
    await bot.stop();

    expect(reportedErrors).toEqual([]);
  });

  /** Loads the stored problem instance that `card` shows, so that a test can read its key. */
  async function loadInstance(card: View) {
    const id = Number(card.getCustomId(/^(Answer|Try again|Next|Go to problem)$/).split(":")[1]);
    const instance = await findProblemInstance(
      bot.app.store.db,
      { classId: card.member.guild.id, studentId: card.member.id },
      id,
    );
    if (!instance) throw new Error(`loadInstance: no problem instance found for card:\n${card.text}`);
    return instance;
  }

  /** Returns the problem card if `card` is a heads-up, and otherwise `card`. */
  const skipHeadsUp = async (card: View) => (card.title.startsWith("Heads-up") ? card.press("Go to problem") : card);

  async function submitAnswer(card: View, input: string, work?: string) {
    const form = await (await skipHeadsUp(card)).press(/^(Answer|Try again)$/);
    return form.submit({ answer: input, ...(work !== undefined && { work }) });
  }

  return {
    discord,
    dataDir,
    /** Environment variables that connect another process to the same database. */
    storeEnv: { ...databaseEnv, DATA_DIR: dataDir },
    clock,
    reportedErrors,
    get app() {
      return bot.app;
    },
    createStudent: (name = "Student", roles: string[] = []) => discord.createMember({ name, roles }),
    createTeacher: (name = "Teacher") => discord.createMember({ name, managesServer: true }),
    loadInstance,
    skipHeadsUp,
    submitAnswer,
    answerCorrectly: async (card: View) => submitAnswer(card, (await loadInstance(card)).problem.key ?? ""),
    /**
     * Submits a wrong answer that indicates a gap in the problem's first concept, or presses "I'm stuck" if there is
     * none.
     */
    async answerWithGap(card: View, work?: string) {
      const { wrongAnswers, concepts } = (await loadInstance(card)).problem;
      const wrongAnswer = wrongAnswers?.find(({ missing }) => missing.includes(concepts[0] ?? ""));
      return wrongAnswer
        ? submitAnswer(card, wrongAnswer.answer, work)
        : (await (await skipHeadsUp(card)).press("I'm stuck")).submit();
    },
    /** Stops the bot, awaits `onStopped`, and starts the bot again with `envOverrides` and `botCourse`. */
    async restartBot(envOverrides: Record<string, string> = {}, onStopped?: () => unknown, botCourse = course) {
      await bot.stop();
      await discord.waitForOffline();
      await onStopped?.();
      bot = await startTestBot(envOverrides, botCourse);
    },
  };
}

export type TestClass = Awaited<ReturnType<typeof startTestClass>>;
