// The seed fixes the operations and their delays. The operating system adds its own interleaving.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { computeFingerprint } from "../../src/db/erasure-counts.ts";
import { createSeededRandom, pickRandom } from "../../src/shared/random.ts";
import { computeItemId } from "../../src/tracing/item.ts";
import { loadClassSnapshot } from "../support/class-snapshot.ts";
import { findStoredMarkers, listOrphanedRows, readStoreRows } from "../support/erasure-checks.ts";
import { IS_EXHAUSTIVE } from "../support/exhaustive.ts";
import { uploadAttemptFile } from "../support/import-attempts.ts";
import { answerNextProblem, createProcessFixture, waitUntil } from "../support/process-fixture.ts";
import { generateArray } from "../support/test-data.ts";

const KILL_COUNT = IS_EXHAUSTIVE ? 40 : 2;
const SEED = Number(process.env.TEST_SEED ?? 12);
const ROWS_PER_IMPORT = 600;
const CANCELED = new Error("The member sends no more requests.");

/** Drives one bot after another, and records what each acknowledged. */
function createSimulation({ discord, env }, random) {
  const students = [];
  const guilds = [];
  let sequenceNumber = 0;

  /** One student's use of the tutor up to an erasure. Their name and all that they write contain `marker`. */
  function addStudent(guild, id = undefined) {
    const marker = `zq${++sequenceNumber}qz`;
    const member = discord.createMember({ guild, id, name: `Name ${marker}` });
    const student = { member, marker, questions: [], acknowledgedWork: [], isLeaving: false, hasReturned: false };
    students.push(student);
    return student;
  }

  /** Rejects once the bot is killed or an erasure of `sender` is requested, because a later request would start afresh. */
  async function send(run, sender, sendRequest) {
    if (run.isKilled || sender.isLeaving) throw CANCELED;
    const reply = await Promise.race([sendRequest(), run.killed.then(() => Promise.reject(CANCELED))]);
    // A form that missed Discord's deadline is offered behind a button.
    if (reply.text.includes("Your form is ready")) return send(run, sender, () => reply.press(reply.buttons[0]));
    expect(reply.text).not.toMatch(/went wrong on my side|NOT/);
    if (/was erased while|no longer kept/.test(reply.text)) throw CANCELED;
    return reply;
  }

  async function submitAnswer(run, student) {
    const question = `Tortoise ${student.marker} walks ${++sequenceNumber} m in 2 minutes. What is its speed?`;
    const [command, options] = random() < 0.3 ? ["ask", { problem: question }] : ["practice", { topic: "Median" }];
    student.questions.push(question);
    let card = await send(run, student, () => student.member.runCommand(command, options));
    while (!card.buttons.includes("Answer"))
      card = await send(run, student, () => card.press(/^(Go to problem|Skip)$/));
    const form = await send(run, student, () => card.press("Answer"));
    const work = `note ${student.marker} ${++sequenceNumber}`;
    await send(run, student, () => form.submit({ answer: String(Math.ceil(random() * 12)), work }));
    student.acknowledgedWork.push(work);
  }

  /** Every few rows share a problem, and one student's rows come first, so an erasure deletes problems that others need. */
  async function importAttempts(run, teacher, cohort) {
    const importId = ++sequenceNumber;
    const rows = generateArray(ROWS_PER_IMPORT, (index) => {
      const student = cohort[Math.floor((index * cohort.length) / ROWS_PER_IMPORT)];
      return {
        student,
        work: `import ${student.marker} ${importId} ${index}`,
        question: `Sum ${index % 20} of ${importId}`,
      };
    });
    const lines = rows.map(({ student, question, work }) => `${student.member.id},${question},1,${work}`);
    const file = { name: "term.csv", data: ["student,question,correct,work", ...lines].join("\n") };
    const reply = await send(run, teacher, () => uploadAttemptFile(teacher.member, file));
    expect(reply.title).toBe("Past attempts imported");
    for (const { student, work } of rows) student.acknowledgedWork.push(work);
  }

  async function correctAttempts(run, teacher, student) {
    const card = await send(run, teacher, () =>
      teacher.member.runCommand("class student", { student: student.member.id }),
    );
    const menu = card.menus.find(({ label }) => /^(Void|Restore) attempts/.test(label));
    if (menu) await send(run, teacher, () => card.choose(menu.label, "all"));
  }

  /** An exhaustive run's store grows until the cleanup runs behind the reply. The final checks cover those erasures. */
  async function expectErased(reply, markers) {
    expect(reply.title).toBe("Erased");
    if (!IS_EXHAUSTIVE || reply.text.includes("is gone")) expect(await findStoredMarkers(env, markers)).toEqual([]);
  }

  async function eraseStudent(run, student, teacher) {
    const isSelfErasure = random() < 0.5;
    const sender = isSelfErasure ? student : teacher;
    let card = await send(run, sender, () =>
      isSelfErasure
        ? student.member.runCommand("privacy delete")
        : teacher.member.runCommand("class student", { student: student.member.id }),
    );
    if (!isSelfErasure) card = await send(run, teacher, () => card.press("Erase their data"));
    student.isLeaving = true;
    await expectErased(await send(run, teacher, () => card.press(/^Erase it/)), [student.marker, student.member.id]);
    if (random() < 0.5) return;
    student.hasReturned = true;
    await submitAnswer(run, addStudent(student.member.guild, student.member.id));
  }

  async function eraseClass(run, members) {
    const { member } = members[0];
    const form = await send(run, {}, () => member.runCommand("class erase"));
    for (const sender of members) sender.isLeaving = true;
    await expectErased(await send(run, {}, () => form.submit({ word: "erase" })), [member.guild.id]);
  }

  const createTeacher = (guild) => ({ member: discord.createMember({ guild, managesServer: true }), isLeaving: false });
  const [importer, corrector, eraser] = generateArray(3, () => createTeacher(discord.defaultGuild));

  /** Works on the lasting class and on a new one, erases from both, and kills `bot` during or after an erasure. */
  async function runUntilKilled(bot, killIndex) {
    const run = { isKilled: false, killed: bot.exited };
    const guild = discord.createGuild();
    guilds.push(guild);
    const cohort = generateArray(4, () => addStudent(discord.defaultGuild));
    const doomedCohort = generateArray(2, () => addStudent(guild));
    const doomedTeachers = generateArray(2, () => createTeacher(guild));
    const ignoreCancellation = (promise) =>
      promise.catch((error) => {
        if (error !== CANCELED && !(run.isKilled && /not acknowledged/.test(error.message))) throw error;
      });
    async function repeatOperation(sender, runOperation) {
      while (!run.isKilled && !sender.isLeaving) {
        await ignoreCancellation(runOperation());
        await sleep(random() * 40);
      }
    }

    await Promise.all([...cohort, ...doomedCohort].map((student) => submitAnswer(run, student)));
    const loops = Promise.all([
      ...[...cohort, ...doomedCohort].map((student) => repeatOperation(student, () => submitAnswer(run, student))),
      repeatOperation(importer, () => importAttempts(run, importer, cohort)),
      repeatOperation(doomedTeachers[1], () => importAttempts(run, doomedTeachers[1], doomedCohort)),
      repeatOperation(corrector, () => correctAttempts(run, corrector, pickRandom(cohort, random))),
    ]);
    const startErasure = (erase) => ignoreCancellation(sleep(random() * 600).then(erase));
    const erasures = [
      startErasure(() => eraseStudent(run, cohort[0], eraser)),
      startErasure(() => eraseStudent(run, cohort[1], eraser)),
      startErasure(() => eraseClass(run, [...doomedTeachers, ...doomedCohort])),
    ];
    const killTime = killIndex % 2 === 0 ? Promise.all(erasures) : sleep(random() * 1200);
    await Promise.race([killTime, loops, Promise.all(erasures)]);
    run.isKilled = true;
    await bot.stop("SIGKILL");
    await Promise.all([loops, ...erasures, discord.waitForOffline()]);
    expect(bot.getOutput()).not.toMatch(/"level":[56]0|^[^{]/m);
  }

  return { students, guilds, runUntilKilled };
}

test(
  `answers, imports, corrections, erasures and ${KILL_COUNT} kills leave each student either erased or whole`,
  async () => {
    // Backups hold erased data until they expire, so they are off.
    const fixture = await createProcessFixture({ STUDENT_BURST: "1000000", BACKUPS_KEPT: "0" });
    const { discord, env, startBot } = fixture;
    discord.state.acknowledgeTimeoutMs = 30_000;
    const { students, guilds, runUntilKilled } = createSimulation(fixture, createSeededRandom(SEED));
    for (let killIndex = 0; killIndex < KILL_COUNT; killIndex++) await runUntilKilled(await startBot(), killIndex);

    // A kill may have preceded the reply to an erasure. The erasure counts say whether it committed.
    const tables = await readStoreRows(env);
    const fingerprints = new Set(tables.erasures.map(({ fingerprint }) => fingerprint));
    const isErased = (classId, studentId = undefined) => fingerprints.has(computeFingerprint({ classId, studentId }));
    const { erased = [], kept = [] } = Object.groupBy(students, ({ member, isLeaving }) =>
      isLeaving && (isErased(member.guild.id) || isErased(member.guild.id, member.id)) ? "erased" : "kept",
    );
    const erasedMarkers = [
      ...guilds.map(({ id }) => id).filter((id) => isErased(id)),
      ...erased.flatMap(({ member, marker, questions, hasReturned }) => [
        marker,
        ...questions.map((question) => computeItemId({ question })),
        ...(hasReturned ? [] : [member.id]),
      ]),
    ];
    const storedWork = new Set(tables.attempts.map(({ studentId, work }) => `${studentId} ${work}`));
    const expectedWork = kept.flatMap(({ member, acknowledgedWork }) =>
      acknowledgedWork.map((work) => `${member.id} ${work}`),
    );
    expect(erased.length).toBeGreaterThan(KILL_COUNT);
    expect(expectedWork.filter((work) => !storedWork.has(work))).toEqual([]);
    expect(storedWork.size).toBe(tables.attempts.length);
    expect(listOrphanedRows(tables)).toEqual([]);

    // The next start finishes the cleanup unprompted, and a clean stop saves a checkpoint.
    const bot = await startBot();
    await answerNextProblem(discord.createMember(), "1");
    await waitUntil(() => findStoredMarkers(env, erasedMarkers)).toEqual([]);
    expect(await bot.stop()).toBe(0);
    expect(await findStoredMarkers(env, erasedMarkers)).toEqual([]);

    const { state } = await loadClassSnapshot(env, discord.defaultGuild.id);
    rmSync(join(env.DATA_DIR, "derived"), { recursive: true });
    expect((await loadClassSnapshot(env, discord.defaultGuild.id)).state).toEqual(state);
    console.log(
      `${KILL_COUNT} kills: ${erased.length} students erased, and ${expectedWork.length} acknowledged attempts kept.`,
    );
  },
  120_000 + KILL_COUNT * 30_000,
);
