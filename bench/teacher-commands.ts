// Times expensive teacher commands in the built bot, and their effect on a practicing student's latency.
// Usage: npm run build && node bench/teacher-commands.ts [attempts]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startFakeDiscord, type View } from "../test/support/fake-discord.ts";
import { uploadAttemptFile } from "../test/support/import-attempts.ts";
import { killProcess, spawnBot } from "../test/support/program.ts";

const ATTEMPT_COUNT = Number(process.argv[2] ?? 25_000);
const PROBLEM_COUNT = 2000;
const STUDENT_COUNT = 500;

const createQuestion = (n: number) => `A rug is ${n + 2} m long and 4 m wide. What is its area?`;
const createCsvFile = (header: string, count: number, formatRow: (n: number) => string) => ({
  name: "bench.csv",
  data: [header, ...Array.from({ length: count }, (_, n) => formatRow(n))].join("\n"),
});

const discord = await startFakeDiscord({ validate: false });
const DATA_DIR = mkdtempSync(join(tmpdir(), "concept-tutor-"));
const bot = spawnBot({ ...discord.env, DATA_DIR, STUDENT_BURST: "1000000", BACKUPS_KEPT: "0", LOG_LEVEL: "error" });
await discord.waitUntilReady();
const teacher = discord.createMember({ managesServer: true });
const erasedStudent = discord.createMember();
// In another guild, so that this student is unaffected when the class is erased.
const pollingStudent = discord.createMember({ guild: discord.createGuild() });
let problemView: View;

async function timeOperation(label: string, runOperation: () => Promise<View>): Promise<View> {
  let [isFinished, maxAckMs, maxReplyMs] = [false, 0, 0];
  const startTime = performance.now();
  let elapsedMs = 0;
  const operation = runOperation().finally(() => {
    elapsedMs = performance.now() - startTime;
    isFinished = true;
  });
  // Suppress the unhandled rejection; the await after the loop rethrows it.
  operation.catch(() => {});
  while (!isFinished) {
    problemView = await problemView.press(/^(Skip|Go to problem)$/);
    const { sentAt = 0, acknowledged } = problemView.interaction ?? {};
    maxAckMs = Math.max(maxAckMs, acknowledged?.afterMs ?? 0);
    maxReplyMs = Math.max(maxReplyMs, performance.now() - sentAt);
    await sleep(20);
  }
  const card = await operation;
  const [seconds, ack, reply] = [(elapsedMs / 1000).toFixed(1), maxAckMs.toFixed(0), maxReplyMs.toFixed(0)];
  console.log(`${label}: ${seconds} s; slowest acknowledgement ${ack} ms, reply ${reply} ms (${card.title})`);
  return card;
}

try {
  problemView = await pollingStudent.runCommand("practice");
  const problemsFile = createCsvFile("question,key", PROBLEM_COUNT, (n) => `${createQuestion(n)},${4 * (n + 2)}`);
  const preview = await timeOperation(`Preview ${PROBLEM_COUNT} problems`, () =>
    teacher.runCommand("problems import", { file: problemsFile }),
  );
  await timeOperation("Add them", () => preview.press(/^Add \d/));

  const attemptsFile = createCsvFile("student,question,key,answer", ATTEMPT_COUNT, (n) => {
    const problemIndex = Math.floor(n / STUDENT_COUNT);
    return `s${n % STUDENT_COUNT},${createQuestion(problemIndex)},${4 * (problemIndex + 2)},${4 * (problemIndex + 2) + (n % 3 === 0 ? 1 : 0)}`;
  });
  await timeOperation(`Import ${ATTEMPT_COUNT} attempts`, () => uploadAttemptFile(teacher, attemptsFile));
  await timeOperation("Link a student", () => teacher.runCommand("class link", { id: "s1", member: erasedStudent.id }));
  await timeOperation("Open the disputes", () => teacher.runCommand("disputes"));
  const form = await (await teacher.runCommand("problems edit", { problem: "1" })).press("Edit");
  await timeOperation(`Regrade ${STUDENT_COUNT} attempts`, () => form.submit({ key: "9" }));
  await timeOperation("Export a student", () => erasedStudent.runCommand("privacy export"));
  await timeOperation("Erase a student", async () =>
    (await erasedStudent.runCommand("privacy delete")).press("Erase it all"),
  );
  await timeOperation("Erase the class", async () =>
    (await teacher.runCommand("class erase")).submit({ word: "ERASE" }),
  );
} finally {
  await killProcess(bot);
  await discord.stop();
  rmSync(DATA_DIR, { recursive: true });
}
