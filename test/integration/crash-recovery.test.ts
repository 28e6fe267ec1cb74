import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { createSeededRandom } from "../../src/shared/random.ts";
import { loadClassSnapshot } from "../support/class-snapshot.ts";
import { IS_EXHAUSTIVE } from "../support/exhaustive.ts";
import { createProcessFixture, launchBot, openNextAnswerForm } from "../support/process-fixture.ts";
import { generateArray } from "../support/test-data.ts";

/** The first three kills cover the three phases: startup, shutdown and practice. */
const KILL_COUNT = IS_EXHAUSTIVE ? 200 : 3;
const TOPICS = ["Median", "Mode", "Arithmetic Mean", "Greatest Common Divisor"];
const MARKED_TITLE_PATTERN = /Correct|Not quite/;

/**
 * Simulates 8 students who submit answers continuously, each with unique working, and resubmit any that got no reply.
 */
function createLoadGenerator(discord, random) {
  const students = generateArray(8, () => ({ member: discord.createMember(), pendingSubmission: undefined }));
  const acknowledgedAnswers = new Map();
  let submissionCount = 0;

  async function submitNextAnswer(student, runState) {
    if (!student.pendingSubmission) {
      const form = await openNextAnswerForm(student.member, TOPICS[Math.floor(random() * TOPICS.length)]);
      if (runState.isStopped) return;
      student.pendingSubmission = {
        form,
        answer: String(Math.ceil(random() * 12)),
        work: `my note #${++submissionCount}`,
      };
    }
    const { form, answer, work } = student.pendingSubmission;
    const reply = await form.submit({ answer, work });
    if (MARKED_TITLE_PATTERN.test(reply.title)) acknowledgedAnswers.set(work, student.member.id);
    if (student.pendingSubmission?.work === work) student.pendingSubmission = undefined;
  }
  async function runPracticeLoop(student, runState) {
    while (!runState.isStopped) {
      await submitNextAnswer(student, runState).catch((error) => {
        if (!runState.isStopped) throw error;
      });
    }
  }
  return {
    acknowledgedAnswers,
    runLoad: (runState) => Promise.all(students.map((student) => runPracticeLoop(student, runState))),
  };
}

test(
  `after ${KILL_COUNT} kills, every answer that got a reply is there once, and derived state equals a rebuild`,
  async () => {
    const { discord, env, runCli } = await createProcessFixture({ STUDENT_BURST: "1000000" }, { isFirstStart: true });
    discord.state.acknowledgeTimeoutMs = 30_000;
    const random = createSeededRandom(11);
    const { acknowledgedAnswers, runLoad } = createLoadGenerator(discord, random);

    let startupDurationMs = 500;

    /**
     * Runs one bot process and kills it in `killPhase`: usually during practice, otherwise during startup or shutdown.
     * "never" stops it cleanly.
     */
    async function runBotProcess(killPhase: "starting" | "stopping" | "practising" | "never") {
      const [bot, startedAt, runState] = [launchBot(env), performance.now(), { isStopped: false }];
      if (killPhase === "starting") await sleep(random() * startupDurationMs);
      else {
        await bot.waitUntilReady();
        startupDurationMs = performance.now() - startedAt;
        const initialReplyCount = acknowledgedAnswers.size;
        // Nothing awaits this after the kill, because a request that the bot deferred is never answered.
        const loadRun = runLoad(runState);
        await Promise.race([
          loadRun,
          discord.state.waitUntil(
            "an answer",
            () => acknowledgedAnswers.size > initialReplyCount || runState.isStopped,
          ),
        ]);
        await Promise.race([loadRun, sleep(random() * 300)]);
      }
      runState.isStopped = true;
      if (killPhase === "never") expect(await bot.stop()).toBe(0);
      if (killPhase === "stopping") {
        bot.sendSignal("SIGTERM");
        await sleep(random() * 100);
      }
      await bot.stop("SIGKILL");
      await discord.waitForOffline();
      expect(bot.getOutput()).not.toMatch(/"level":[56]0|^[^{]/m);
    }

    for (let killIndex = 0; killIndex < KILL_COUNT; killIndex++) {
      await runBotProcess(["starting", "stopping"][killIndex % 10] ?? "practising");
      // A clean shutdown writes a checkpoint that later starts load.
      if (killIndex % 50 === 1) await runBotProcess("never");
    }
    await runBotProcess("never");

    const cacheDirectory = join(env.DATA_DIR, "derived");
    expect(readdirSync(cacheDirectory, { recursive: true }).join()).toContain("tracer");
    expect((await runCli("doctor")).stdout).toMatch(/ok +Store/);
    const { attempts, log, state } = await loadClassSnapshot(env, discord.defaultGuild.id);
    const studentIdByWork = new Map(attempts.map(({ work, studentId }) => [work, studentId]));
    expect(acknowledgedAnswers.size).toBeGreaterThan(KILL_COUNT / 2);
    expect(studentIdByWork.size).toBe(attempts.length);
    expect([...acknowledgedAnswers].filter(([work, studentId]) => studentIdByWork.get(work) !== studentId)).toEqual([]);
    expect(log.filter(({ kind }) => kind === "attempt").map(({ attempt }) => attempt)).toEqual(
      attempts.filter((attempt) => attempt.try === 1).map(({ id }) => id),
    );

    rmSync(cacheDirectory, { recursive: true });
    expect((await loadClassSnapshot(env, discord.defaultGuild.id)).state).toEqual(state);
    console.log(
      `${KILL_COUNT} kills: ${acknowledgedAnswers.size} answers got a reply, and ${attempts.length} are stored.`,
    );
  },
  120_000 + KILL_COUNT * 15_000,
);
