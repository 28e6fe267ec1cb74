// Times the reports of a large class through the fake Discord server, while a student polls /help.
// Usage: npm run build && node bench/reports.ts [STUDENTS] [ATTEMPTS_EACH] [PERSISTENT_DATA_DIRECTORY]

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { generateProblem } from "../src/authoring/generate-problem.ts";
import { loadRoster } from "../src/db/students.ts";
import { startBot } from "../src/interfaces/cli/bot.ts";
import { CONSOLE_ENVIRONMENT, openApp } from "../src/interfaces/cli/open-app.ts";
import { parseSettings } from "../src/interfaces/cli/settings.ts";
import { course } from "../test/support/course.ts";
import { startFakeDiscord, type View } from "../test/support/fake-discord.ts";
import { seedClass } from "./seed-class.ts";

const [studentCount = "500", attemptsPerStudent = "500", persistentDirectory] = process.argv.slice(2);
const dataDirectory = persistentDirectory ?? mkdtempSync(join(tmpdir(), "reports-"));
const discord = await startFakeDiscord({ validate: false });
const settings = parseSettings({ ...discord.env, DATA_DIR: dataDirectory, LOG_LEVEL: "error" });
const classId = discord.defaultGuild.id;

const { app, close } = await openApp(settings, CONSOLE_ENVIRONMENT);
const classContext = await app.classRegistry.getClassContext(classId);
if ((await loadRoster(app.store.db, classId)).length === 0)
  await seedClass(app, classId, Number(studentCount), Number(attemptsPerStudent));
await classContext.modelCache.getTracer();
await close();

const bot = await startBot(settings, discord.token);
await discord.waitUntilReady();
await bot.app.backgroundTasks.waitUntilIdle();
const teacher = discord.createMember({ name: "Teacher", managesServer: true });
const student = discord.createMember({ name: "Student" });
await student.runCommand("help");

/** Sends /help until `isFinished`. Resolves to the sorted acknowledgement latencies in ms. */
async function pollHelpCommand(isFinished: () => boolean): Promise<number[]> {
  const latenciesMs = [];
  do {
    await student.runCommand("help");
    latenciesMs.push(student.lastInteraction?.acknowledged?.afterMs ?? Number.NaN);
    await sleep(20);
  } while (!isFinished());
  return latenciesMs.sort((a, b) => a - b);
}

async function timeOperation<Result extends View | undefined>(
  name: string,
  runOperation: () => Promise<Result>,
): Promise<Result> {
  let elapsedMs = 0;
  const polling = pollHelpCommand(() => elapsedMs > 0);
  const startTime = performance.now();
  const card = await runOperation();
  elapsedMs = performance.now() - startTime;
  const latenciesMs = await polling;
  const [median, maxLatency] = [latenciesMs[latenciesMs.length >> 1], latenciesMs.at(-1)].map((latencyMs) =>
    latencyMs?.toFixed(0),
  );
  const files = card?.files.map(({ name, data }) => `${name} ${(data.length / 2 ** 20).toFixed(2)} MiB`) ?? [];
  console.log(
    `${name.padEnd(28)}${elapsedMs.toFixed(0).padStart(6)} ms; student waited ${median} ms, at most ${maxLatency}. ${files.join(", ")}`,
  );
  return card;
}

await timeOperation("no report", () => sleep(1000, undefined));
const classReportView = await timeOperation("class, first after a start", () => teacher.runCommand("report class"));
for (let run = 0; run < 5; run++) await timeOperation("class", () => teacher.runCommand("report class"));
await timeOperation("class, last 7 days", () => teacher.runCommand("report class", { period: "last 7 days" }));
await timeOperation("list of all gaps", () => classReportView.choose("Look closer", "work:gaps:::::0"));
await timeOperation("student", () => teacher.runCommand("report student", { student: "Student 7" }));
await timeOperation("concept", () => teacher.runCommand("report concept", { concept: "Area Calculation" }));
await timeOperation("accuracy", () => teacher.runCommand("report accuracy"));
await timeOperation("search", () =>
  teacher.runCommand("report search", { text: "Find the area of a 3 m by 4 m rectangle." }),
);
const questions = course.templates
  .filter((_, index) => index % 2 === 0)
  .slice(0, 40)
  .map((template) => generateProblem(template, 99));
const file = {
  name: "sheet.txt",
  data: questions.map(({ question }, index) => `${index + 1}. ${question}`).join("\n"),
};
const forecast = await timeOperation("forecast, 40 problems", () => teacher.runCommand("report forecast", { file }));
await timeOperation("forecast, next page", () => forecast.press("Next page"));
const warmUps = await timeOperation("forecast, warm-ups", () => forecast.press(/^Assign warm-ups/));
await timeOperation("assignment's results", () => warmUps.press("Post here"));
let exportView = await timeOperation("export", () => teacher.runCommand("report export"));
while (exportView.buttons.includes("More attempts"))
  exportView = await timeOperation("more attempts", () => exportView.press("More attempts"));
console.log(classReportView.text.split("\n")[1]);

await bot.stop();
await discord.stop();
if (!persistentDirectory) rmSync(dataDirectory, { recursive: true });
process.exit();
