import { expect, test } from "vitest";
import { HOUR_MS } from "../../../src/shared/time.ts";
import {
  answerCustomProblem,
  listTracedAttempts,
  openCustomProblem,
  selectFirstChoice,
  startClassWithProblems,
} from "../../support/custom-problems.ts";
import type { TestMember } from "../../support/fake-discord.ts";
import { startTestClass } from "../../support/test-class.ts";

const WRONG_KEY_ROWS = ["What is 6 × 7?,41"];

const openDispute = async (teacher: TestMember) =>
  selectFirstChoice(await teacher.runCommand("disputes"), "Open a dispute");

async function openLatestAttempt(teacher: TestMember, student: TestMember) {
  const attemptList = await (await teacher.runCommand("class student", { student: student.id })).press(
    "Correct an attempt",
  );
  return selectFirstChoice(attemptList, "Correct one");
}

test("changing a disputed mark updates the evidence and records the teacher in the audit log", async () => {
  const testClass = await startClassWithProblems(WRONG_KEY_ROWS);
  const ana = testClass.createStudent("Ana");
  await (await answerCustomProblem(testClass, ana, "42")).press("I disagree");
  expect((await testClass.teacher.runCommand("disputes")).text).toContain("Ana answered 42; the key is 41");

  const caseCard = await openDispute(testClass.teacher);
  expect(caseCard.text).toContain("Check the key: I get 42");
  const resolvedCard = await caseCard.press("Mark right");
  expect(await listTracedAttempts(testClass, ana)).toMatchObject([{ correct: true, errorType: null }]);
  expect((await ana.runCommand("history")).text).toContain("Correct");
  await testClass.restartBot();
  const queue = await resolvedCard.press("The queue");
  expect(queue.text).toContain("Nothing is waiting");
  expect((await queue.press("Who changed what")).text).toContain(
    `Teacher (@user${testClass.teacher.id}): Mark: wrong → right`,
  );
});

test("keeping the mark closes a dispute", async () => {
  const testClass = await startClassWithProblems(WRONG_KEY_ROWS);
  const ana = testClass.createStudent("Ana");
  await (await answerCustomProblem(testClass, ana, "40")).press("I disagree");
  expect((await (await openDispute(testClass.teacher)).press("Keep the mark")).text).toContain("Nothing is waiting");
  expect(await listTracedAttempts(testClass, ana)).toMatchObject([{ correct: false }]);
});

test("a changed key regrades all attempts and applies to open problems, but preserves a teacher's override", async () => {
  const testClass = await startClassWithProblems(WRONG_KEY_ROWS);
  const [ana, ben, cy, di, ed] = ["Ana", "Ben", "Cy", "Di", "Ed"].map((name) => testClass.createStudent(name));
  await (await answerCustomProblem(testClass, ana, "42")).press("I disagree");
  await answerCustomProblem(testClass, ben, "41");
  await answerCustomProblem(testClass, cy, "43");
  await (await openLatestAttempt(testClass.teacher, cy)).press("Mark right");
  const openProblemCard = await openCustomProblem(testClass, di);

  const form = await (await openDispute(testClass.teacher)).press("Change key");
  expect((await form.submit({ key: "((" })).text).toContain("Nothing was changed");
  expect((await form.submit({ key: "42" })).text).toContain("3 attempts looked at again: 1 now right, 1 now wrong");
  const marks = await Promise.all(
    [ana, ben, cy].map(async (student) => (await listTracedAttempts(testClass, student))[0]?.correct),
  );
  expect(marks).toEqual([true, false, true]);
  expect((await testClass.submitAnswer(openProblemCard, "42")).title).toContain("Correct");
  expect((await answerCustomProblem(testClass, ed, "42")).title).toContain("Correct");
  expect((await testClass.teacher.runCommand("disputes")).text).toContain("Nothing is waiting");
});

test("changing the key of a template's draw affects only that draw", async () => {
  const testClass = await startTestClass();
  const [ana, ben] = [testClass.createStudent("Ana"), testClass.createStudent("Ben")];
  await (await testClass.submitAnswer(await ana.runCommand("practice", { topic: "Median" }), "987654")).press(
    "I disagree",
  );
  await testClass.answerCorrectly(await ben.runCommand("practice", { topic: "Median" }));
  await (await (await openDispute(testClass.createTeacher())).press("Change key")).submit({ key: "987654" });
  expect([...(await listTracedAttempts(testClass, ana)), ...(await listTracedAttempts(testClass, ben))]).toMatchObject([
    { correct: true },
    { correct: true },
  ]);
});

test("the error type and concepts of any attempt can be changed", async () => {
  const testClass = await startClassWithProblems(WRONG_KEY_ROWS);
  const [ana, ben] = [testClass.createStudent("Ana"), testClass.createStudent("Ben")];
  await answerCustomProblem(testClass, ana, "13");
  await answerCustomProblem(testClass, ben, "41");
  const gapCard = await (await openLatestAttempt(testClass.teacher, ana)).choose(
    "Change the error type",
    "missing-concept",
  );
  expect(await listTracedAttempts(testClass, ana)).toMatchObject([
    { errorType: "missing-concept", missing: ["custom:Knots"] },
  ]);

  await (await gapCard.press("Change concepts")).submit({ concepts: "area" });
  const item = { concepts: ["area-calculation"] };
  expect(await listTracedAttempts(testClass, ana)).toMatchObject([{ item, missing: ["area-calculation"] }]);
  expect(await listTracedAttempts(testClass, ben)).toMatchObject([{ item }]);
  expect((await testClass.teacher.runCommand("problems list")).text).toContain("Area");
});

test("a key is flagged once three students give the same other answer, until a teacher reviews it", async () => {
  const testClass = await startClassWithProblems(WRONG_KEY_ROWS);
  for (const answer of ["42", "42.0", "7"]) await answerCustomProblem(testClass, testClass.createStudent(), answer);
  expect((await testClass.teacher.runCommand("disputes")).text).toContain("Nothing is waiting");
  await answerCustomProblem(testClass, testClass.createStudent(), "42");
  await answerCustomProblem(testClass, testClass.createStudent(), "42");

  const flaggedKeyCard = await selectFirstChoice(await testClass.teacher.runCommand("disputes"), "Check a key");
  expect(flaggedKeyCard.text).toMatch(/\d students answered 42, and 0 gave the key/);
  expect((await flaggedKeyCard.press("The key is right")).text).toContain("Nothing is waiting");
  expect((await (await flaggedKeyCard.press("Change key")).submit({ key: "42" })).text).toContain("4 now right");
});

test("a paused student has only /privacy and /help, through a restart and an erasure, until resumed", async () => {
  const testClass = await startClassWithProblems(WRONG_KEY_ROWS);
  const ana = testClass.createStudent("Ana");
  const openProblemCard = await openCustomProblem(testClass, ana);
  await (await testClass.teacher.runCommand("class student", { student: "Ana" })).press("Pause");
  await testClass.restartBot();

  expect((await openProblemCard.press("Hint")).text).toContain("has paused");
  expect((await ana.runCommand("help")).title).toBe("How the tutor works");
  expect((await ana.runCommand("privacy export")).files).toHaveLength(1);
  await (await ana.runCommand("privacy delete")).press("Erase it all");
  expect((await ana.runCommand("practice")).text).toContain("has paused");

  await (await testClass.teacher.runCommand("class student", { student: "Ana" })).press("Resume");
  expect((await ana.runCommand("practice")).buttons).toContain("Answer");
});

test("attempts in a period are voided, and return to their original order when restored", async () => {
  const testClass = await startClassWithProblems([1, 2, 3].map((n) => `What is ${n} × 0?,0`));
  const ana = testClass.createStudent("Ana");
  for (const answer of ["0", "99", "0"]) {
    await answerCustomProblem(testClass, ana, answer);
    testClass.clock.now += 24 * HOUR_MS;
  }
  const evidenceBefore = await listTracedAttempts(testClass, ana);
  const card = await testClass.teacher.runCommand("class student", { student: "Ana" });
  const form = await card.choose("Void attempts", "dates");
  expect((await form.submit({ from: "02/03/2027" })).text).toContain("can't read “02/03/2027” as a date");
  const voidedCard = await form.submit({ from: "2027-03-02", to: "2027-03-02" });
  expect(voidedCard.text).toContain("2 counted, 1 voided");
  expect(await listTracedAttempts(testClass, ana)).toMatchObject([{ correct: true }, { correct: true }]);

  await voidedCard.choose("Restore voided attempts", "All of them");
  expect(await listTracedAttempts(testClass, ana)).toEqual(evidenceBefore);
  expect((await card.choose("Void attempts", "The last 24 hours")).text).toContain("Voided 1 attempt");
});
