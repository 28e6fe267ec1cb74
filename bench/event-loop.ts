// The longest event-loop block of the built bot, for hostile and maximal inputs. Exits with 1 if one exceeds the target.
// Usage: node bench/event-loop.ts [--stages PATTERN] [--texts PATTERN] [--attempts COUNT] [--profile DIRECTORY]
// The stages are texts, files, attempts, full-class and legacy.

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import Database from "better-sqlite3";
import { getDatabaseLocation } from "../src/interfaces/cli/paths.ts";
import { parseSettings } from "../src/interfaces/cli/settings.ts";
import type { FileToUpload } from "../test/support/discord-member-message.ts";
import { startFakeDiscord, type TestMember } from "../test/support/fake-discord.ts";
import { buildSpawnOptions, killProcess, PROGRAM_PATH } from "../test/support/program.ts";
import { startScriptedModel } from "../test/support/scripted-model.ts";
import { Crawler, type Measure } from "./event-loop/crawl.ts";
import * as files from "./event-loop/files.ts";
import type { BlockDuration } from "./event-loop/monitor.ts";
import {
  type GenerateText,
  generateOrdinaryEquation,
  generateOrdinaryText,
  HOSTILE_TEXTS,
} from "./event-loop/texts.ts";

const TARGET_MS = 50;
const { values: flags } = parseArgs({
  options: {
    stages: { type: "string", default: "" },
    texts: { type: "string", default: "" },
    attempts: { type: "string", default: "250000" },
    profile: { type: "string" },
  },
});

const includesStage = (stage: string) => new RegExp(flags.stages).test(stage);

using dataDirectory = mkdtempDisposableSync(join(tmpdir(), "concept-tutor-bench-"));
const discord = await startFakeDiscord({ validate: false });
const model = await startScriptedModel();
model.setDefaultReply({ json: { work: "6 * 7 = 42", answer: "42" } });
const env = {
  ...discord.env,
  DATA_DIR: dataDirectory.path,
  LOG_LEVEL: "error",
  STUDENT_BURST: "1000000",
  OPENAI_BASE_URL: model.url,
  OPENAI_VISION_MODEL: "scripted",
};
const profileFlags = flags.profile ? ["--cpu-prof", `--cpu-prof-dir=${flags.profile}`] : [];
const bot = fork(PROGRAM_PATH, ["start"], {
  ...buildSpawnOptions(env),
  execArgv: ["--import", import.meta.resolve("./event-loop/monitor.ts"), ...profileFlags],
});
process.on("exit", () => bot.kill("SIGKILL"));
await discord.waitUntilReady();

async function readLongestBlock(): Promise<BlockDuration> {
  bot.send("read");
  return (await once(bot, "message"))[0];
}

const worstBlocks = new Map<string, BlockDuration & { input: string }>();
let inputCount = 0;
const createMeasure =
  (input: string): Measure =>
  async (label, action) => {
    await readLongestBlock();
    const result = await action();
    const { wallMs, cpuMs } = await readLongestBlock();
    const worst = worstBlocks.getOrInsert(label, { wallMs, cpuMs, input });
    if (cpuMs > worst.cpuMs) Object.assign(worst, { cpuMs, input });
    worst.wallMs = Math.max(worst.wallMs, wallMs);
    inputCount++;
    return result;
  };
const runUnmeasured: Measure = (_label, action) => action();

/** A student and a teacher in a new server. */
function createClass() {
  const guild = discord.createGuild();
  return { student: discord.createMember({ guild }), teacher: discord.createMember({ guild, managesServer: true }) };
}
type BenchClass = ReturnType<typeof createClass>;

async function crawlClass({ student, teacher }: BenchClass, generateText: GenerateText, measure: Measure) {
  const crawler = new Crawler(generateText, measure);
  for (const member of [student, teacher]) await crawler.crawlCommands(member, student.id);
}

/** Uploads `file`, and publishes the problems of its preview. */
async function uploadFile(
  teacher: TestMember,
  command: string,
  file: FileToUpload,
  measure = createMeasure(file.name),
) {
  const card = await measure(`/${command}: upload`, () => teacher.runCommand(command, { file }));
  console.error(`/${command} ${file.name}: ${card.text.replace(/\s+/g, " ").slice(0, 90)}`);
  const publishLabel = card.buttons.find((label) => /^Add [\d,]+ (problem|attempt)/.test(label));
  if (publishLabel) await measure(`/${command}: confirm`, () => card.press(publishLabel));
  return card;
}

async function uploadPhoto(student: TestMember, measure: Measure) {
  const form = await (await student.runCommand("ask", { problem: generateOrdinaryText(40) })).press("Answer");
  const photoField = form.fields.find(({ isFile }) => isFile)?.name ?? "";
  await measure("photo upload", () => form.submit({ [photoField]: files.PHOTO }));
}

// Warm-up: loads the modules that are imported on first use, and runs the solver and the algebra checker.
const warmUpClass = createClass();
await uploadPhoto(warmUpClass.student, runUnmeasured);
await uploadFile(warmUpClass.teacher, "problems import", files.createTemplateFile("warm-up", 2), runUnmeasured);
await uploadFile(warmUpClass.teacher, "class import", files.createAttemptFile("warm-up", 200), runUnmeasured);
await crawlClass(warmUpClass, (length) => generateOrdinaryText(Math.min(length, 60)), runUnmeasured);
await crawlClass(createClass(), generateOrdinaryEquation, runUnmeasured);

for (const [name, generateText] of Object.entries(HOSTILE_TEXTS))
  if (includesStage("texts") && new RegExp(flags.texts).test(name))
    await crawlClass(createClass(), generateText, createMeasure(name));

const fullClass = createClass();
const { student, teacher } = fullClass;
if (includesStage("files")) {
  await uploadPhoto(createClass().student, createMeasure(files.PHOTO.name));
  for (const command of ["report forecast", "problems import", "class import"])
    for (const file of files.MALFORMED_FILES) await uploadFile(createClass().teacher, command, file);
  await uploadFile(teacher, "problems import", files.createTemplateFile("templates", 200));
  for (const [name, rowCount] of Object.entries({ first: 2000, second: 2000, third: 750 }))
    await uploadFile(teacher, "problems import", files.createProblemFile(name, rowCount));
}
if (includesStage("attempts")) {
  await uploadFile(teacher, "class import", files.createAttemptFile("attempts", Number(flags.attempts)));
  await uploadFile(teacher, "class import", files.createLongAttemptFile(student.id, 500));
}
if (includesStage("full-class")) {
  const forecastCard = await uploadFile(teacher, "report forecast", files.createWorksheet());
  await new Crawler(generateOrdinaryText, createMeasure("100 problems")).crawlView(
    "/report forecast",
    async () => forecastCard,
  );
  await crawlClass(fullClass, generateOrdinaryText, createMeasure("full class"));
}

// Earlier releases imported fields of any length.
if (includesStage("legacy")) {
  const legacyClass = createClass();
  await uploadFile(legacyClass.teacher, "class import", files.createLongAttemptFile(legacyClass.student.id, 28));
  const database = new Database((getDatabaseLocation(parseSettings(env)) as { file: string }).file);
  database.function("repeat_text", (text) => String(text).repeat(40));
  for (const assignment of ["problems set question = repeat_text(question)", "attempts set work = repeat_text(work)"])
    database.prepare(`update ${assignment} where classId = ?`).run(legacyClass.student.guild.id);
  database.close();
  await crawlClass(legacyClass, generateOrdinaryText, createMeasure("stored 400,000-character fields"));
}

const erasureCard = await student.runCommand("privacy delete");
await createMeasure("full class")("/privacy delete: confirm", () => erasureCard.press(/^(Erase|Delete|Yes)/));

await killProcess(bot, "SIGTERM");
await Promise.all([discord.stop(), model.close()]);

const rows = [...worstBlocks].sort(([, a], [, b]) => b.cpuMs - a.cpuMs);
console.table(
  rows.map(([route, { cpuMs, wallMs, input }]) => ({
    route,
    input,
    "CPU ms": Math.round(cpuMs),
    "wall ms": Math.round(wallMs),
  })),
);
const slowRouteCount = rows.filter(([, { cpuMs }]) => cpuMs > TARGET_MS).length;
console.log(
  `${inputCount} inputs, ${rows.length} routes, ${slowRouteCount} with a block over ${TARGET_MS} ms of CPU time.`,
);
process.exitCode = slowRouteCount > 0 ? 1 : 0;
