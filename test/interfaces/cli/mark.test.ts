import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { postAssignment } from "../../support/class-setup.ts";
import { createProcessFixture } from "../../support/process-fixture.ts";
import { runProgram } from "../../support/program.ts";
import { readAllRows } from "../../support/stored-rows.ts";
import { createTempDirectory } from "../../support/temp-directory.ts";
import { formatJsonLines, parseJsonLines } from "../../support/test-data.ts";

const tempDirectory = createTempDirectory(afterAll);

function runMarkCommand(name, text, ...flags) {
  writeFileSync(join(tempDirectory, name), text);
  return runProgram(["mark", name, ...flags], { DATA_DIR: tempDirectory });
}

it("prints one JSON line per record, and tags a question that has no concepts", async () => {
  const problem = { question: "Find the highest common factor of 18 and 24.", key: 6 };
  const records = [
    { ...problem, answer: "six" },
    { ...problem, answer: 8, work: "18 = 6 x 3\n\n24 / 4 = 8" },
    { ...problem, answer: "what's a factor?" },
    { ...problem, note: "I forgot how" },
    { question: problem.question, answer: 6 },
    { question: "How many stickers does Kim have left?", answer: 6 },
  ];
  const { stdout, stderr } = await runMarkCommand("work.jsonl", formatJsonLines(records), "--json");
  expect(parseJsonLines(stdout)).toMatchObject([
    { verdict: "correct", errorType: null, wrongLine: null, missing: [] },
    { verdict: "wrong", errorType: "calculation", wrongLine: 3, missing: [] },
    { verdict: "unreadable", errorType: null },
    { verdict: "wrong", errorType: "missing-concept", missing: ["Greatest Common Divisor"] },
    { verdict: "correct", keySource: "solver" },
    { verdict: "unreadable" },
  ]);
  expect(stderr).toContain("1 of 6 records have no key");
});

it("prints a text report for a CSV file", async () => {
  const { stdout } = await runMarkCommand("quiz.csv", "Student,Key,Answer\nAsha,1.5 km,1500 m\nBen,1.5 km,1.5 m\n");
  expect(stdout).toContain("Line 2 (Asha): correct · read as 1500 m");
  expect(stdout).toContain("1 correct, 1 wrong, 0 unreadable.");
});

it("gives the diagnosis that the bot records", async () => {
  const problem = {
    question: "A 12 m by 7 m lawn has a 1 m path around it. Find the area of the path.",
    key: "42",
    solution: "14 × 9 = 126\n126 - 84 = 42",
    concepts: ["Area Calculation"],
    difficulty: 0.7,
  };
  const submissions = [
    { answer: "40", work: "12 x 7 = 84\n84 - 44 = 40" },
    { answer: "38", work: "12 + 7 = 19\n19 x 2 = 38" },
    { answer: "52", work: "14 x 9 = 136\n136 - 84 = 52" },
  ];
  const { stdout } = await runMarkCommand(
    "same.jsonl",
    formatJsonLines(submissions.map((submission) => ({ ...problem, ...submission }))),
    "--json",
  );

  const { discord, env, startBot } = await createProcessFixture({}, { sqlite: true });
  await startBot();
  const teacher = discord.createMember({ managesServer: true });
  const preview = await teacher.runCommand("problems import", {
    file: { name: "path.jsonl", data: JSON.stringify(problem) },
  });
  await preview.press(/^Add 1 problem/);
  const { startAssignment } = await postAssignment(await teacher.runCommand("assign", { problem: "1 m path around" }));
  for (const submission of submissions) {
    const firstCard = await startAssignment(discord.createMember());
    const card = firstCard.buttons.includes("Answer") ? firstCard : await firstCard.press("Go to problem");
    await (await card.press("Answer")).submit(submission);
  }
  const { attempts } = await readAllRows({ file: join(env.DATA_DIR, "tutor.db") });
  const getDiagnosis = ({ errorType, wrongLine }) => ({ errorType, wrongLine });
  expect(parseJsonLines(stdout).map(getDiagnosis)).toEqual(attempts.map(getDiagnosis));
  expect(attempts.map(({ errorType }) => errorType)).toEqual(["wrong-concept", "wrong-concept", "calculation"]);
});
