import { expect, test } from "vitest";
import { DAY_MS } from "../../src/shared/time.ts";
import { uploadAttemptFile } from "../support/import-attempts.ts";
import { createProcessFixture } from "../support/process-fixture.ts";
import { startTestClass } from "../support/test-class.ts";

test("work dated a year ahead by a wrong clock does not postpone reviews once the clock is corrected", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  testClass.clock.now += 365 * DAY_MS;
  for (const topic of ["HCF", "Median"]) await testClass.answerWithGap(await student.runCommand("practice", { topic }));
  testClass.clock.now += DAY_MS;
  await (await (await student.runCommand("review")).press("Skip")).press("Skip");

  testClass.clock.now -= 366 * DAY_MS;
  await testClass.restartBot();
  for (const concept of ["Greatest Common Divisor", "Median"]) {
    const card = await student.runCommand("review");
    expect(card.text).not.toContain("next review");
    expect((await testClass.answerCorrectly(card)).title, concept).toContain("Correct");
  }
  expect((await student.runCommand("review")).title).toBe("Nothing to review");
  testClass.clock.now += 3 * DAY_MS;
  expect((await student.runCommand("review")).title).toMatch(/^Review/);
});

test("the built program reviews a gap that was imported with a future date", async () => {
  const { discord, startBot } = await createProcessFixture();
  await startBot();
  const student = discord.createMember();
  const at = new Date(Date.now() + 365 * DAY_MS).toISOString();
  const row = { student: student.id, concepts: ["Median"], correct: false, errors: [{ type: "wrong-concept" }], at };
  const file = { name: "past.jsonl", data: JSON.stringify(row) };
  await uploadAttemptFile(discord.createMember({ managesServer: true }), file);
  expect((await student.runCommand("review")).title).toMatch(/^Review/);
});
