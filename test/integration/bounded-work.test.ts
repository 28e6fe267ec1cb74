// Expensive and hostile input, through the built bot. bench/event-loop.ts measures the timings.

import { readFileSync } from "node:fs";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { getDatabaseLocation } from "../../src/interfaces/cli/paths.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import { enterLinkedThread } from "../support/discord-thread.ts";
import { confirmImport } from "../support/import-attempts.ts";
import { answerNextProblem, createProcessFixture, getHistoryText, waitUntil } from "../support/process-fixture.ts";
import { buildTemplateFile } from "../support/templates.ts";
import {
  HAS_PROC_FILESYSTEM,
  isProcessRunning,
  listWorkerPids,
  suspendIdleWorkers,
} from "../support/worker-processes.ts";

const createExponentialFormula = (depth) => `$$\\sum${"\\pmb{".repeat(depth)}x${"}".repeat(depth)}$$`;
const askProblem = (student, problem) => student.runCommand("ask", { problem });
const uploadFile = (teacher, command, data, name = "sheet.csv") =>
  teacher.runCommand(command, { file: { name, data } });
const waitUntilDeferred = (member) => waitUntil(() => member.lastInteraction.acknowledged?.type).toBeOneOf([5, 6]);
const testOnLinux = test.runIf(HAS_PROC_FILESYSTEM);

async function startBotWithTeacher(env = {}) {
  const fixture = await createProcessFixture({ BACKUPS_KEPT: "0", ...env }, { sqlite: true });
  const bot = await fixture.startBot();
  return { ...fixture, bot, teacher: fixture.discord.createMember({ managesServer: true }) };
}

testOnLinux("a formula that exceeds a limit is sent as text, and costs one worker, which holds no secret", async () => {
  const { bot, discord } = await startBotWithTeacher({ PGPASSWORD: "walrus", OPENAI_API_KEY: "walrus" });
  const student = discord.createMember();
  expect((await askProblem(student, "$$\\sum_{k=1}^4 k \\label{total}$$")).files).toHaveLength(1);
  const [workerPid] = listWorkerPids(bot);
  const workerEnvironment = readFileSync(`/proc/${workerPid}/environ`, "utf8");
  expect(workerEnvironment).toContain("NODE_CHANNEL_FD");
  expect(workerEnvironment).not.toMatch(new RegExp(`walrus|${discord.token}`));

  const textCard = await askProblem(student, createExponentialFormula(19));
  expect([textCard.text, textCard.files]).toEqual([expect.stringContaining("∑"), []]);
  expect(listWorkerPids(bot)).toEqual([]);
  expect((await textCard.press(/^Hint/)).files).toEqual([]);
  await waitUntil(() => listWorkerPids(bot)).toEqual([]);

  expect((await askProblem(student, "$$\\sum_{k=1}^5 k$$")).files).toHaveLength(1);
  const [replacementPid] = listWorkerPids(bot);
  const readStatus = () => readFileSync(`/proc/${replacementPid}/status`, "utf8");
  askProblem(student, createExponentialFormula(20)).catch(() => {});
  await waitUntil(readStatus).toMatch(/^State:\s+R/m);
  expect(bot.getOutput()).not.toMatch(/"level":[56]0/);
  await bot.stop("SIGKILL");
  await waitUntil(() => isProcessRunning(replacementPid)).toBe(false);
});

testOnLinux("every upload is refused if its worker dies, and is read by the next worker", async () => {
  const { bot, teacher } = await startBotWithTeacher();
  const csv = "student,question,key,correct\nann,What is the area of a square of side 3 cm?,9,1";
  const killedPids = new Set();
  const killTimer = setInterval(() => {
    for (const pid of listWorkerPids(bot).filter((workerPid) => !killedPids.has(workerPid))) {
      killedPids.add(pid);
      process.kill(pid, "SIGKILL");
    }
  }, 2);
  onTestFinished(() => clearInterval(killTimer));
  for (const command of ["report forecast", "problems import", "class import"])
    expect((await uploadFile(teacher, command, csv)).text).toContain("I could not read sheet.csv within 8 minutes");
  clearInterval(killTimer);
  expect((await uploadFile(teacher, "report forecast", csv)).title).toBe("Worksheet forecast");
});

testOnLinux("an erasure that is waiting for its worker does not hold the write lock", async () => {
  const { bot, discord, teacher } = await startBotWithTeacher();
  const openEraseForm = () => teacher.runCommand("class erase");
  const student = discord.createMember({ guild: discord.createGuild() });
  expect((await (await openEraseForm()).submit({ word: "erase" })).title).toBe("Erased");

  const form = await openEraseForm();
  using suspension = suspendIdleWorkers(bot);
  const pendingErasure = form.submit({ word: "erase" });
  await waitUntilDeferred(teacher);
  await answerNextProblem(student, "987651");
  expect(await getHistoryText(student)).toContain("987651");
  suspension.resume();
  expect((await pendingErasure).title).toBe("Erased");
});

testOnLinux("ordinary working is marked inline, and costly working in a worker, outside the write lock", async () => {
  const { bot, discord } = await startBotWithTeacher();
  const problem = "Solve x^3 + 2x = sqrt(x + 8).";
  const costlyWork = Array.from({ length: 25 }, (_, n) => `x^3 + 2x + ${n} = sqrt(x + 8) + ${n}`).join("\n");
  const openAnswerForm = async (student = discord.createMember()) =>
    (await askProblem(student, problem)).press("Answer");
  const submitWork = async (work) => (await openAnswerForm()).submit({ answer: "1", work });
  expect((await submitWork("1 + 2 = 3\n2 + 2 = 5")).text).toMatch(/line 2/i);
  expect(listWorkerPids(bot)).toEqual([]);

  expect((await submitWork(`${costlyWork}\n2 + 2 = 5`)).text).toMatch(/line 26/i);
  expect(listWorkerPids(bot)).toHaveLength(1);

  const student = discord.createMember();
  const form = await openAnswerForm(student);
  using suspension = suspendIdleWorkers(bot);
  const pendingCard = form.submit({ answer: "1", work: `${costlyWork}\n3 + 3 = 7` });
  await waitUntilDeferred(student);
  expect((await submitWork("2 + 2 = 5")).text).toMatch(/line 1/i);
  suspension.resume();
  expect((await pendingCard).text).toMatch(/line 26/i);

  const thread = enterLinkedThread(await discord.createMember().runCommand("tutor", { problem }));
  expect((await thread.sendMessage(`${costlyWork}\n2 + 2 = 5`)).text).toContain("2 + 2 = 5");
  expect((await thread.sendMessage("why?")).text).toContain("don't come to the same value");
});

test("an oversized field is refused at import, and one already stored is shown in part and exported whole", async () => {
  const { discord, env, teacher } = await startBotWithTeacher();
  const student = discord.createMember();
  const buildCsv = (question, key = "4") => `student,question,key,correct\n${student.id},${question},${key},0`;
  const hugeQuestion = `${"What is 2 + 2? ".repeat(26_666)}zebrazebra`;
  for (const command of ["class import", "problems import"]) {
    expect((await uploadFile(teacher, command, buildCsv(hugeQuestion))).text).toContain(
      "sheet.csv, line 2: question has 400,000 characters, and the limit is 10,000.",
    );
    expect((await uploadFile(teacher, command, buildCsv("Sum?", "4".repeat(1001)))).text).toContain(
      "key has 1,001 characters, and the limit is 1,000.",
    );
  }

  expect((await confirmImport(await uploadFile(teacher, "class import", buildCsv("x".repeat(10_000))))).text).toContain(
    "Added 1 attempt",
  );
  const database = new Database(getDatabaseLocation(parseSettings(env)).file);
  database.prepare("update problems set question = ?").run(hugeQuestion);
  database.close();
  expect(await getHistoryText(student)).toContain("What is 2 + 2? What is");
  expect(String((await student.runCommand("privacy export")).files[0].data)).toContain(hugeQuestion);

  const preview = await uploadFile(
    teacher,
    "problems import",
    buildTemplateFile({ question: "Walrus {a} + {b}?" }),
    "mine.yaml",
  );
  await preview.press("Add 1 problem");
  const [suggestion] = await teacher.requestSuggestions("assign", "problem", "");
  expect(suggestion).toEqual({ name: expect.stringMatching(/Walrus \d+ \+ \d+/), value: "template:own:sum" });
});
