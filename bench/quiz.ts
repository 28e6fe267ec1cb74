// Times a class that starts and answers a quiz at once, through the built bot and the fake Discord server.
// Usage: node bench/quiz.ts [STUDENT_COUNT]
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { View } from "../test/support/discord-views.ts";
import { startFakeDiscord } from "../test/support/fake-discord.ts";
import { startBotProcess } from "./load/bot-process.ts";

const studentCount = Number(process.argv[2] ?? 100);

async function measureMs(run: () => Promise<unknown>): Promise<number> {
  const startTime = performance.now();
  await run();
  return Math.round(performance.now() - startTime);
}

using dataDirectory = mkdtempDisposableSync(join(tmpdir(), "concept-tutor-bench-"));
const discord = await startFakeDiscord();
const bot = await startBotProcess(discord, dataDirectory.path);
const teacher = discord.createMember({ managesServer: true });
const students = Array.from({ length: studentCount }, () => discord.createMember());

const rows = [];
for (const topic of ["fractions", "linear equations", "area"]) {
  const { message } = await teacher.runCommand("quiz", { topic, count: 1 });
  const post = teacher.listPosts().at(-1) as View;
  let forms: View[] = [];
  const startMs = await measureMs(async () => {
    const cards = await Promise.all(students.map((student) => student.press(post.getCustomId("Start"), post.message)));
    forms = await Promise.all(cards.map((card) => card.press("Answer")));
  });
  // Nearly every answer is wrong, so each is diagnosed.
  const answerMs = await measureMs(() => Promise.all(forms.map((form, index) => form.submit({ answer: `${index}` }))));
  const updateMs = await measureMs(async () => {
    while (!new View(teacher, { message }).text.includes(`${studentCount} students have answered`)) await sleep(20);
  });
  rows.push({ topic, "all start, ms": startMs, "all marked, ms": answerMs, "then teacher's card, ms": updateMs });
}
console.table(rows);
await bot.stop();
await discord.stop();
