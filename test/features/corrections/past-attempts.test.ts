import { expect, test } from "vitest";
import { listTracedAttempts } from "../../support/custom-problems.ts";
import type { TestMember } from "../../support/fake-discord.ts";
import { uploadAttemptFile } from "../../support/import-attempts.ts";
import { startTestClass } from "../../support/test-class.ts";
import { generateArray } from "../../support/test-data.ts";

const HEADER = "student,question,key,answer";
const ROWS = ["s:1,What is 2 + 3?,5,5", "s:1,What is 9 − 4?,5,6", "s2,What is 2 + 3?,5,5"];

const importAttempts = (teacher: TestMember, rows: string[]) =>
  uploadAttemptFile(teacher, { name: "term.csv", data: [HEADER, ...rows].join("\n") });

test("imported ids are linked to members, and a later import uses the link and adds no duplicates", async () => {
  const testClass = await startTestClass();
  const [teacher, ana] = [testClass.createTeacher(), testClass.createStudent("Ana")];
  const importCard = await importAttempts(teacher, ROWS);
  expect(importCard.text).toContain("Added 3 attempts");

  const linkPrompt = await importCard.press("Link students");
  expect(linkPrompt.text).toContain("Who is s:1?");
  expect((await linkPrompt.choose("Choose the member", ana.id)).text).toContain("Who is s2?");
  expect(await listTracedAttempts(testClass, ana)).toMatchObject([{ correct: true }, { correct: false }]);

  const secondImportCard = await importAttempts(teacher, [...ROWS, "s:1,What is 8 ÷ 2?,4,4"]);
  expect(secondImportCard.text).toMatch(/Added 1 attempt.*not added again: 3.*1 id to link/s);
  expect((await ana.runCommand("history")).text).toContain("8 ÷ 2");
  expect((await teacher.requestSuggestions("class student", "student", "")).map(({ name }) => name)).toEqual([
    "Ana",
    "s2",
  ]);
});

test("a link can be reassigned or removed without moving the member's own attempts", async () => {
  const testClass = await startTestClass();
  const [teacher, ana, ben] = [
    testClass.createTeacher(),
    testClass.createStudent("Ana"),
    testClass.createStudent("Ben"),
  ];
  await testClass.answerCorrectly(await ana.runCommand("practice"));
  await importAttempts(teacher, ROWS);
  const countEvidence = async () => [
    (await listTracedAttempts(testClass, ana)).length,
    (await listTracedAttempts(testClass, ben)).length,
  ];

  await teacher.runCommand("class link", { id: "s:1", member: ana.id });
  expect(await countEvidence()).toEqual([3, 0]);
  await teacher.runCommand("class link", { id: "s:1", member: ben.id });
  expect(await countEvidence()).toEqual([1, 2]);
  await teacher.runCommand("class link", { id: "s:1" });
  expect(await countEvidence()).toEqual([1, 0]);
  expect((await teacher.runCommand("class link", { id: ana.id, member: ben.id })).text).toContain(
    "No imported student",
  );
});

test("every invalid row is reported, and nothing is stored", async () => {
  const testClass = await startTestClass();
  const rejection = await importAttempts(testClass.createTeacher(), [...ROWS, "s3,,5,5", "s4,What is 1 + 1?,2,"]);
  expect(rejection.text).toMatch(/line 5: it has no question.*line 6: it has neither/s);
  expect(await testClass.app.store.db.selectFrom("attempts").select("id").execute()).toEqual([]);
});

test("a student's answer is saved during a large import", async () => {
  const testClass = await startTestClass();
  const ana = testClass.createStudent("Ana");
  const form = await (await ana.runCommand("practice")).press("Answer");
  const listAttemptStudentIds = () =>
    testClass.app.store.db.selectFrom("attempts").select("studentId").orderBy("id").execute();
  const pendingImport = importAttempts(
    testClass.createTeacher(),
    generateArray(5000, (n) => `s${n % 50},What is 2 + 3?,5,5`),
  );
  await expect
    .poll(async () => (await listAttemptStudentIds()).length, { interval: 1, timeout: 20_000 })
    .toBeGreaterThan(0);
  await form.submit({ answer: "987654" });
  expect((await pendingImport).text).toContain("Added 5,000 attempts");

  const attemptIndex = (await listAttemptStudentIds()).findIndex(({ studentId }) => studentId === ana.id);
  expect(attemptIndex).toBeGreaterThan(0);
  expect(attemptIndex).toBeLessThan(5000);
});
