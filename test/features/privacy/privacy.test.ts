import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { hashImportedId } from "../../../src/db/links.ts";
import { listUnscrubbedErasures } from "../../../src/db/scrub.ts";
import { completeErasures } from "../../../src/features/privacy/index.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../src/shared/time.ts";
import { computeItemId } from "../../../src/tracing/item.ts";
import {
  addGroupWithStudent,
  answerCustomProblem,
  listTracedAttempts,
  openCustomProblem,
  startClassWithProblems,
  uploadProblems,
} from "../../support/custom-problems.ts";
import { eraseOwnData } from "../../support/erasure-checks.ts";
import type { TestMember } from "../../support/fake-discord.ts";
import { uploadAttemptFile } from "../../support/import-attempts.ts";
import { hasPostgres } from "../../support/postgres.ts";
import { startTestClass, type TestClass } from "../../support/test-class.ts";
import { generateArray } from "../../support/test-data.ts";

const QUESTION = "My tortoise Quillfeather walks 3 m in 2 minutes. What is its speed?";

/** Returns the `searchStrings` that occur in any file under `dataDir` or, for PostgreSQL, in any row. */
async function findStoredStrings({ dataDir, app }: TestClass, searchStrings: string[]): Promise<string[]> {
  const entries = readdirSync(dataDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const buffers = entries.map((entry) => readFileSync(join(entry.parentPath, entry.name)));
  for (const { name } of hasPostgres ? await app.store.db.introspection.getTables() : []) {
    buffers.push(Buffer.from(JSON.stringify(await app.store.db.selectFrom(name).selectAll().execute())));
  }
  return searchStrings.filter((text) =>
    buffers.some((bytes) => bytes.includes(text) || bytes.includes(text, 0, "utf16le")),
  );
}

/** Stores data about `student` through as many features as possible, and returns the strings that identify it. */
async function seedStudentData(testClass: TestClass, student: TestMember): Promise<string[]> {
  await (await answerCustomProblem(testClass, student, "40", "zebrawork 6 × 7 = 40")).press("I disagree");
  await testClass.submitAnswer(await student.runCommand("ask", { problem: QUESTION }), "1.5");
  await student.runCommand("tutor", { problem: "Marmaduke has 4 bags of 6 limes. How many limes?" });
  const rows = generateArray(600, (n) =>
    n % 3 === 0 ? `oldid-77,Sum ${n} okapi,0,ibexnote ${"x".repeat(n % 90)}` : `other${n % 7},Sum ${n},1,plain`,
  );
  const teacher = testClass.createTeacher();
  const data = ["student,question,correct,work", ...rows].join("\n");
  await uploadAttemptFile(teacher, { name: "term.csv", data });
  await teacher.runCommand("class link", { id: "oldid-77", member: student.id });
  await (await teacher.runCommand("class student", { student: student.id })).choose("Void attempts", "The last hour");
  await testClass.app.classRegistry.saveCaches();
  const inputMarkers = ["zebrawork", "Quillfeather", "Marmaduke", "okapi", "ibexnote"];
  return [
    student.id,
    student.name,
    "oldid-77",
    hashImportedId("oldid-77"),
    computeItemId({ question: QUESTION }),
    ...inputMarkers,
  ];
}

test("an export contains all of a student's own work, and no key, solution or other member", async () => {
  const testClass = await startClassWithProblems(["What is 7 × 431?,3017"]);
  const [ana, ben] = [testClass.createStudent("Ana"), testClass.createStudent("Benedikt")];
  await answerCustomProblem(testClass, ben, "3017");
  await seedStudentData(testClass, ana);
  await openCustomProblem(testClass, ana);

  const card = await ana.runCommand("privacy export");
  const text = Buffer.from(card.files[0]?.data ?? "").toString();
  const data = JSON.parse(text);
  expect(card.isEphemeral).toBe(true);
  expect(data.you.name).toBe("Ana");
  expect(data.mastery).toContainEqual(
    expect.objectContaining({ concept: expect.any(String), level: expect.any(String) }),
  );
  expect(data.attempts).toHaveLength(202);
  expect(data.attempts[0]).toMatchObject({ answer: "40", at: "2027-03-01T09:00:00.000Z" });
  expect(Object.keys(data)).toEqual(expect.arrayContaining(["tasks", "disputes", "threads", "corrections", "links"]));
  expect(text).toContain("Quillfeather");
  expect(text).not.toMatch(new RegExp(`\\b3017\\b|Benedikt|${ben.id}|teacherId|other\\d`));
});

test("/privacy delete removes every byte of a student's data from the data directory, and keeps other students' data", async () => {
  const testClass = await startClassWithProblems(["What is 6 × 7?,42"]);
  const [ana, ben] = [testClass.createStudent("Anastasia Zed"), testClass.createStudent("Ben")];
  await answerCustomProblem(testClass, ben, "42");
  const markers = await seedStudentData(testClass, ana);
  expect(await findStoredStrings(testClass, markers)).toEqual(markers);

  const confirmationCard = await ana.runCommand("privacy delete");
  expect((await confirmationCard.viewAs(ben).press("Erase it all")).text).toContain("someone else's");
  expect((await confirmationCard.press("Keep it")).text).toContain("Nothing was erased");
  expect((await confirmationCard.press("Erase it all")).title).toBe("Erased");
  await confirmationCard.press("Erase it all");
  expect(await findStoredStrings(testClass, markers)).toEqual([]);
  expect(await listTracedAttempts(testClass, ana)).toEqual([]);
  await testClass.restartBot();
  expect(await findStoredStrings(testClass, markers)).toEqual([]);

  expect(await listTracedAttempts(testClass, ben)).toHaveLength(1);
  expect((await ana.runCommand("history")).text).toMatch(/Nothing here yet.*I keep your name/s);
});

test.skipIf(hasPostgres).each([
  ["the store is idle for a minute", MINUTE_MS, false],
  ["12 hours pass, if the store is never idle", 12 * HOUR_MS, true],
])("a large file is rewritten only once %s", async (_name, delayMs, staysBusy) => {
  const testClass = await startTestClass();
  const { app, clock } = testClass;
  await sql`create table padding as select zeroblob(130 * 1024 * 1024) as bytes`.execute(app.store.db);
  await sql`pragma wal_checkpoint(truncate)`.execute(app.store.db);
  const [ana, ben] = [testClass.createStudent(), testClass.createStudent()];
  const submitAnswer = async (student) => testClass.answerCorrectly(await student.runCommand("practice"));
  await submitAnswer(ana);
  expect((await eraseOwnData(ana)).text).toContain("wiping its traces");

  clock.now += 2 * MINUTE_MS;
  await submitAnswer(ben);
  await completeErasures(app);
  expect(await listUnscrubbedErasures(app.store.db)).toHaveLength(1);

  clock.now += delayMs;
  if (staysBusy) await submitAnswer(ben);
  await completeErasures(app);
  expect(await listUnscrubbedErasures(app.store.db)).toEqual([]);
});

test("erasing a member in one server leaves their work in another", async () => {
  const testClass = await startTestClass();
  const homeMember = testClass.createStudent();
  const otherGuildMember = testClass.discord.createMember({
    id: homeMember.id,
    guild: testClass.discord.createGuild(),
  });
  for (const member of [homeMember, otherGuildMember])
    await testClass.answerCorrectly(await member.runCommand("practice"));
  await (await homeMember.runCommand("privacy delete")).press("Erase it all");
  expect(await listTracedAttempts(testClass, otherGuildMember)).toHaveLength(1);
});

test("a teacher's own erasure removes their id from the settings, and keeps their problems", async () => {
  const testClass = await startTestClass();
  const { teacher } = await addGroupWithStudent(testClass);
  await (await uploadProblems(teacher, "question,key\nFind the mean of 2 and 8.,5")).press("Add 1 problem");
  await teacher.runCommand("problems retire", { problem: "1" });
  await (await teacher.runCommand("privacy delete")).press("Erase it all");
  const classContext = await testClass.app.classRegistry.getClassContext(testClass.discord.defaultGuild.id);
  await classContext.updateSettings(classContext.createWriteScope(), {
    useModel: false,
  });

  expect(await findStoredStrings(testClass, [teacher.id, "mean of 2"])).toEqual(["mean of 2"]);
  expect((await (await testClass.createTeacher().runCommand("disputes")).press("Who changed what")).text).toContain(
    "A former teacher",
  );
});

test("a teacher erases a student", async () => {
  const testClass = await startClassWithProblems(["What is 6 × 7?,42"]);
  const markers = await seedStudentData(testClass, testClass.createStudent("Anastasia Zed"));
  const card = await testClass.teacher.runCommand("class student", { student: "Anastasia Zed" });
  await (await card.press("Erase their data")).press("Erase it");
  expect(await findStoredStrings(testClass, markers)).toEqual([]);
});

test("a teacher erases the class, which can then start again", async () => {
  const testClass = await startClassWithProblems(["What is 6 × 7?,42"]);
  const ana = testClass.createStudent("Anastasia Zed");
  const markers = [...(await seedStudentData(testClass, ana)), "Knots", "6 × 7", testClass.teacher.id];
  const form = await testClass.teacher.runCommand("class erase");
  expect((await form.submit({ word: "yes" })).text).toContain("Nothing was erased");
  await form.submit({ word: "erase" });
  expect(await findStoredStrings(testClass, markers)).toEqual([]);
  expect((await testClass.answerCorrectly(await ana.runCommand("practice"))).title).toContain("Correct");
});

async function startClassWithAttempt() {
  const testClass = await startTestClass();
  await testClass.answerCorrectly(await testClass.createStudent("Anastasia Zed").runCommand("practice"));
  /** Advances the clock by `days`, restarts, and returns whether the class's data is still stored. */
  async function isRetainedAfter(days: number, whileStopped?: () => unknown) {
    testClass.clock.now += days * DAY_MS;
    await testClass.restartBot({}, whileStopped);
    await testClass.app.backgroundTasks.waitUntilIdle();
    return (await findStoredStrings(testClass, ["Anastasia Zed"])).length > 0;
  }
  const listRemovals = () => testClass.app.store.db.selectFrom("removals").selectAll().execute();
  return { testClass, discord: testClass.discord, isRetainedAfter, listRemovals };
}

test("a removed server's data is erased after 30 days, and no sooner", async () => {
  const { discord, isRetainedAfter, listRemovals } = await startClassWithAttempt();
  discord.removeGuild(discord.defaultGuild);
  await expect.poll(listRemovals).toHaveLength(1);
  expect(await isRetainedAfter(29.9)).toBe(true);
  expect(await isRetainedAfter(0.2)).toBe(false);
});

test("retention after a removal while the bot was offline starts at detection", async () => {
  const { discord, isRetainedAfter } = await startClassWithAttempt();
  expect(await isRetainedAfter(40, () => discord.removeGuild(discord.defaultGuild))).toBe(true);
  expect(await isRetainedAfter(31)).toBe(false);
});

test("an outage does not start the retention period", async () => {
  const { testClass, discord, isRetainedAfter, listRemovals } = await startClassWithAttempt();
  discord.removeGuild(discord.defaultGuild, { outage: true });
  await testClass.createStudent().runCommand("help");
  expect(await listRemovals()).toEqual([]);
  expect(await isRetainedAfter(100)).toBe(true);
});

test("a re-invite cancels the retention period, even while the bot is offline", async () => {
  const { discord, isRetainedAfter, listRemovals } = await startClassWithAttempt();
  const reinviteBot = () => discord.state.removedGuilds.clear();
  discord.removeGuild(discord.defaultGuild);
  await expect.poll(listRemovals).toHaveLength(1);
  reinviteBot();
  discord.gateway.dispatchGuildCreate(discord.defaultGuild);
  await expect.poll(listRemovals).toEqual([]);

  discord.removeGuild(discord.defaultGuild);
  await expect.poll(listRemovals).toHaveLength(1);
  expect(await isRetainedAfter(100, reinviteBot)).toBe(true);
  expect(await listRemovals()).toEqual([]);
});

test("a process ignores the servers of other shards, and classes that are not servers", async () => {
  const { testClass, discord, isRetainedAfter, listRemovals } = await startClassWithAttempt();
  const otherGuild = discord.createGuild();
  await Promise.all([
    testClass.app.classRegistry.getClassContext(otherGuild.id),
    testClass.app.classRegistry.getClassContext("2027"),
  ]);
  const shardEnv = { SHARD_COUNT: "2", SHARD_IDS: "0" };
  await testClass.restartBot(shardEnv);
  await testClass.app.backgroundTasks.waitUntilIdle();
  expect(await listRemovals()).toEqual([]);
  expect(await isRetainedAfter(100)).toBe(true);
});
