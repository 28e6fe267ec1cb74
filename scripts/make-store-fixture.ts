// Runs a scenario that populates every table, and saves the database as the fixture for the current schema.
// Run it after adding a migration: npm run build && node scripts/make-store-fixture.ts
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createBackup } from "../src/db/backup.ts";
import { MIGRATION_NAMES } from "../src/db/migrate.ts";
import { startBot } from "../src/interfaces/cli/bot.ts";
import { parseSettings } from "../src/interfaces/cli/settings.ts";
import { packageRoot } from "../src/shared/package-paths.ts";
import { createSeededRandom } from "../src/shared/random.ts";
import { makeChannelPrivate } from "../test/support/discord-permission-routes.ts";
import { createPng } from "../test/support/documents.ts";
import { startFakeDiscord, type TestMember } from "../test/support/fake-discord.ts";
import { uploadAttemptFile } from "../test/support/import-attempts.ts";
import { startScriptedModel } from "../test/support/scripted-model.ts";
import { readAllRows } from "../test/support/stored-rows.ts";

const AREA_QUESTION = "A rectangle is 8 cm long and 5 cm wide. Find its area.";

const dataDirectory = mkdtempSync(join(tmpdir(), "concept-tutor-"));
const [discord, model] = await Promise.all([startFakeDiscord(), startScriptedModel()]);
// Invalid model replies populate both the `spending` and `jobs` tables.
model.setDefaultReply({ text: "nonsense" });
const settings = parseSettings({ ...discord.env, ...model.env, DATA_DIR: dataDirectory, LOG_LEVEL: "error" });
const now = () => Date.parse("2027-03-01T09:00:00Z");
const bot = await startBot(settings, discord.token, { now, random: createSeededRandom(1) });

const teacher = discord.createMember({ name: "Teacher", managesServer: true });
const createStudent = (name: string) => discord.createMember({ name });
const [firstStudent, secondStudent, erasedStudent] = [
  createStudent("First student"),
  createStudent("Second student"),
  createStudent("Leaver"),
];

async function openProblem(member: TestMember, topic: string) {
  const card = await member.runCommand("practice", { topic });
  return card.buttons.includes("Go to problem") ? card.press("Go to problem") : card;
}

async function submitAnswer(member: TestMember, topic: string, answerText: string) {
  const form = await (await openProblem(member, topic)).press("Answer");
  return form.submit({ answer: answerText, work: "6 × 7 = 42\nI multiplied" });
}

async function seedCustomProblemsAndCorrections() {
  const file = { name: "knots.csv", data: "concepts,question,key\nKnots,What is 6 × 7?,41" };
  const preview = await teacher.runCommand("problems import", { file });
  const listCard = await (await preview.press("Add the new concepts to the class")).press(/^Add \d+ problem/);
  await listCard.press("Open the whole upload to practice");
  await teacher.runCommand("problems import", { file: { ...file, data: "question,key\nWhat is 9 × 9?,81" } });
  const data = `1. Find the area. ![](data:image/png;base64,${(await createPng()).toBase64()})`;
  await teacher.runCommand("problems import", { file: { name: "areas.md", data } });
  await (await submitAnswer(firstStudent, "Knots", "42")).press("I disagree");
  await submitAnswer(secondStudent, "Knots", "41");
  const form = await (await teacher.runCommand("class student", { student: secondStudent.id })).choose(
    "Void attempts",
    "dates",
  );
  await form.submit({ from: "2027-03-01", to: "2027-03-01" });
}

async function seedGapsAndAssignments() {
  const row = { student: "s1", question: AREA_QUESTION, answer: "13", correct: false, missing: ["Area Calculation"] };
  const data = `${JSON.stringify({ ...row, errors: [{ type: "wrong-concept" }] })}\n`.repeat(4);
  await uploadAttemptFile(teacher, { name: "past.jsonl", data });
  await teacher.runCommand("class link", { id: "s1", member: firstStudent.id });
  const forecast = await (await teacher.runCommand("report forecast")).submit({ text: `1. ${AREA_QUESTION}` });
  await (await forecast.press(/^Assign warm-ups/)).press("Post here");
  await teacher.listPosts().at(-1)?.viewAs(firstStudent).press("Start");
  const work = await (await teacher.runCommand("class student", { student: firstStudent.id })).press(
    "Correct an attempt",
  );
  const commentForm = await (await work.choose("Correct one", work.menus[0]?.choices[0] ?? "")).press("Comment");
  await commentForm.submit({ comment: "Multiply the sides." });
  await teacher.runCommand("report digest", { channel: makeChannelPrivate(discord.createChannel("staff")).id });
}

async function seedImports() {
  const createFile = (mark: string) => ({ name: "quiz.csv", data: `Name,Q1,Q2\ns2,1,${mark}` });
  await uploadAttemptFile(teacher, createFile("0"));
  await uploadAttemptFile(teacher, createFile("1"));
  await teacher.runCommand("class import", { file: createFile("0") });
}

async function seedThread() {
  const link = await secondStudent.runCommand("tutor", { problem: AREA_QUESTION });
  const thread = discord.state.channels.get(/<#(\d+)>/.exec(link.markdown)?.[1] ?? "");
  const messageCount = thread?.messages.length;
  secondStudent.sendMessage("8 + 5 = 14", thread);
  await secondStudent.waitForPost(thread, messageCount);
  await secondStudent.runCommand("ask", {
    problem: AREA_QUESTION,
    photo: { name: "area.png", data: await createPng() },
  });
}

async function seedErasureAndGuildRemoval() {
  await submitAnswer(erasedStudent, "Median", "3");
  await (await erasedStudent.runCommand("privacy delete")).press("Erase it all");
  const guild = discord.createGuild();
  await discord.createMember({ guild }).runCommand("help");
  discord.removeGuild(guild);
  await submitAnswer(firstStudent, "Median", "987654");
}

for (const seedTables of [
  seedCustomProblemsAndCorrections,
  seedGapsAndAssignments,
  seedImports,
  seedThread,
  seedErasureAndGuildRemoval,
])
  await seedTables();
await bot.app.backgroundTasks.waitUntilIdle();
const file = join(dataDirectory, "fixture.db");
await createBackup(bot.app.store.db, { file, engine: "sqlite" });
await bot.stop();
await Promise.all([discord.stop(), model.close()]);

const emptyTables = Object.entries(await readAllRows({ file })).filter(([, rows]) => rows.length === 0);
if (emptyTables.length > 0)
  throw new Error(
    `Extend the scenario to populate these empty tables: ${emptyTables.map(([table]) => table).join(", ")}`,
  );
const fixturePath = join(packageRoot, "test/fixtures/stores", `${MIGRATION_NAMES.at(-1)}.db.gz`);
writeFileSync(fixturePath, gzipSync(readFileSync(file)));
rmSync(dataDirectory, { recursive: true });
console.log(`Wrote ${fixturePath}`);
process.exit();
