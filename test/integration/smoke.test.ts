// CI also runs this against installed copies, so it exercises everything that a package could omit: the course data,
// weights, native modules, font and worker threads.
import { expect, test } from "vitest";
import { answerNextProblem, createProcessFixture } from "../support/process-fixture.ts";
import { runProgram } from "../support/program.ts";

test("the program tutors in Discord and in the terminal, generates a report, and passes doctor", async () => {
  const { discord, env, startBot, runCli } = await createProcessFixture({}, { isFirstStart: true });
  const bot = await startBot();
  const [student, teacher] = [discord.createMember(), discord.createMember({ managesServer: true })];
  expect((await answerNextProblem(student, "987654")).title).toContain("Not quite");
  const askCard = await student.runCommand("ask", {
    problem: "A rectangle is 8 cm long and 5 cm wide. Find its area.",
  });
  expect(askCard.text).toContain("Topic: Area");
  expect((await student.runCommand("progress")).files).toHaveLength(1);
  expect((await teacher.runCommand("report class")).text).toContain("1 attempt");
  expect(String((await student.runCommand("privacy export")).files[0].data)).toContain("987654");
  expect(await bot.stop()).toBe(0);

  expect((await runProgram(["start", "--as", "you"], env, "sample\npractise\n")).stdout).toContain("Heads-up");
  expect((await runCli("doctor")).code).toBe(0);
});
