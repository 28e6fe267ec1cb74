import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { createDataDirectory } from "../support/data-directory.ts";
import { killProcess, runProgram, spawnBot } from "../support/program.ts";
import { startTestDiscord } from "../support/servers.ts";
import { createTempDirectory } from "../support/temp-directory.ts";
import { formatJsonLines } from "../support/test-data.ts";

test("existing buttons work after the bot is killed during a problem and restarted", async () => {
  const discord = await startTestDiscord();
  const env = { ...discord.env, DATA_DIR: await createDataDirectory() };
  let bot = spawnBot(env);
  onTestFinished(() => killProcess(bot));
  const output = (await bot.stdout[Symbol.asyncIterator]().next()).value.toString();
  expect(output).toContain("https://discord.com/oauth2/authorize");

  const student = discord.createMember();
  const problem = await (await student.runCommand("practice", { topic: "Median" })).press("Hint");
  const form = await problem.press("Answer");
  await killProcess(bot);
  await discord.waitForOffline();
  bot = spawnBot(env);
  await discord.waitUntilReady();

  expect((await student.runCommand("practice")).text).toBe(problem.text);
  expect((await form.submit({ answer: "987654" })).title).toContain("Not quite");
  expect((await student.runCommand("history")).text).toContain("987654");
});

test("an invalid setting aborts startup with an error that names it", async () => {
  const { code, stderr } = await runProgram(["start"], {
    DATA_DIR: createTempDirectory(),
    OPENAI_BASE_URL: "localhost",
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^Bad setting OPENAI_BASE_URL/);
});

test("the sample class shows a heads-up immediately and writes nothing to the real class", async () => {
  const env = { DATA_DIR: createTempDirectory() };
  const { stdout } = await runProgram(["start"], env, "sample\npractise\nwarm up\n");
  expect(stdout).toMatch(/simulated.*Heads-up: .*fractions.*2\/3 \+ 1\/4 = 3\/7.*Worked example/s);
  expect((await runProgram(["start"], env, "/history\n")).stdout).toContain("Nothing here yet");
});

describe("import attempts", () => {
  const createGapRecord = (years) => ({
    student: "3",
    question: `Find the compound interest on $800 at 5% a year for ${years} years.`,
    answer: String(40 * years),
    work: `800 \\times 0.05 \\times ${years} = ${40 * years}`,
    correct: false,
    errors: [{ type: "wrong-concept", feedback: "That is simple interest." }],
    missing: ["Compound Interest"],
  });
  const ASK_INPUT = "/ask How much compound interest does $3000 earn in 4 years at 6% a year?\nWarm up\n";

  function createImportFixture(dataDirectory) {
    const env = { DATA_DIR: dataDirectory };
    const file = join(env.DATA_DIR, "attempts.jsonl");
    async function importRows(rows, ...flags) {
      writeFileSync(file, formatJsonLines(rows));
      return runProgram(["import", "attempts", file, ...flags], env);
    }
    return {
      env,
      importRows,
      runAsStudent: async (args, input) => (await runProgram(["start", "--as", ...args], env, input)).stdout,
    };
  }

  test("produces a heads-up that quotes the student's imported working, only in that class", async () => {
    const { importRows, runAsStudent } = createImportFixture(await createDataDirectory());
    await importRows([2, 3, 5].map(createGapRecord), "--class", "9b");
    expect(await runAsStudent(["3", "--class", "9b"], ASK_INPUT)).toMatch(
      /Heads-up.*800 × 0.05.*simple interest.*Worked example/s,
    );
    expect(await runAsStudent(["3"], ASK_INPUT)).not.toContain("800 × 0.05");
    expect(await runAsStudent(["4", "--class", "9b"], ASK_INPUT)).not.toContain("800 × 0.05");
  });

  test("imports duplicate rows within a file, and is idempotent across imports", async () => {
    const { importRows } = createImportFixture(await createDataDirectory());
    expect((await importRows([createGapRecord(2), createGapRecord(2)])).stdout).toContain("Imported 2 attempts");
    expect((await importRows([createGapRecord(2), createGapRecord(2)])).stdout).toContain("Imported 0 attempts");
    expect(
      (await importRows([createGapRecord(2), createGapRecord(2), createGapRecord(2), createGapRecord(3)])).stdout,
    ).toContain("Imported 2 attempts");
  });

  test("reports the line number of an invalid row and imports no rows", async () => {
    const { importRows, runAsStudent } = createImportFixture(await createDataDirectory());
    const { code, stderr } = await importRows([
      ...Array(700).fill(createGapRecord(2)),
      { ...createGapRecord(3), correct: "perhaps" },
    ]);
    expect(code).toBe(1);
    expect(stderr).toContain("line 701");
    expect(await runAsStudent(["3"], "/history\n")).toContain("Nothing here yet");
  });

  test("marks rows that have a key and an answer but no mark", async () => {
    const { importRows, runAsStudent } = createImportFixture(await createDataDirectory());
    const row = { student: "3", question: "What is half of 7?", key: "3.5" };
    await importRows([
      { ...row, answer: "3 1/2" },
      { ...row, answer: "14" },
    ]);
    expect(await runAsStudent(["3"], "/progress\n")).toContain("1 of 2 problems right");
  });

  test.each([
    ["missing", (file) => rmSync(file)],
    ["corrupt", (file) => writeFileSync(file, "not an index")],
  ])("rebuilds the model cache of a long history when its files are %s", async (_, corruptFile) => {
    const { env, importRows, runAsStudent } = createImportFixture(createTempDirectory());
    const otherRecord = { student: "4", problem: "p1", concepts: ["Mode"], correct: true };
    await importRows([...Array(2500).fill(otherRecord), ...[2, 3, 5].map(createGapRecord)]);
    const files = readdirSync(join(env.DATA_DIR, "derived"), { recursive: true, withFileTypes: true });
    const cacheFiles = files.filter((file) => file.isFile());
    expect(cacheFiles.length).toBeGreaterThanOrEqual(3);
    for (const file of cacheFiles) corruptFile(join(file.parentPath, file.name));
    expect(await runAsStudent(["3"], ASK_INPUT)).toMatch(/Heads-up.*800 × 0.05/s);
  });
});
