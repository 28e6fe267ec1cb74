import { expect, test } from "vitest";
import { DAY_MS } from "../../../src/shared/time.ts";
import { course } from "../../support/course.ts";
import { uploadAttemptFile } from "../../support/import-attempts.ts";
import { startTestClass } from "../../support/test-class.ts";
import { openThread } from "../../support/thread-fixtures.ts";

const TRAP = "adds-tops-and-bottoms";
const isHeadsUp = (card) => card.title.startsWith("Heads-up");

/** Returns the answer that adding the tops and the bottoms gives to the fraction sum in `question`. */
function addAcross(question) {
  const [a, b, c, d] = question.match(/\d+/g).map(Number);
  return `${a + c}/${b + d}`;
}

async function startHomework() {
  const testClass = await startTestClass();
  const student = testClass.createStudent("Ana");
  const askQuestion = (problem) => student.runCommand("ask", { problem });
  const answerQuestion = async (problem, answer, work) =>
    testClass.submitAnswer(await askQuestion(problem), answer, work);
  return { testClass, student, askQuestion, answerQuestion };
}

test("a fraction error in /ask is named, and a different problem gets a heads-up and a warm-up that holds the trap", async () => {
  const { testClass, askQuestion, answerQuestion } = await startHomework();
  const feedback = await answerQuestion("Work out 2/3 + 1/4", "3/7", "2/3 + 1/4 = 3/7");
  expect(feedback.text).toContain("Recorded as a gap: Adds the tops and the bottoms");
  expect(feedback.text).not.toContain("11/12");

  expect(isHeadsUp(await askQuestion("Work out 12 × 13")), "a problem without the trap").toBe(false);
  const headsUp = await askQuestion("Solve x - 1/5 = 1/2");
  expect(headsUp.title).toBe("Heads-up: adding and subtracting fractions");
  expect(headsUp.text).toMatch(
    /2\/3 \+ 1\/4 = 3\/7.*adds the tops and the bottoms.*This problem has a step like that/s,
  );
  expect(headsUp.text).not.toContain("7/10");

  const warmUp = await headsUp.press("Warm up");
  expect(warmUp.text).toMatch(/The trap: .*Worked example.*Your turn/s);
  const { problem, example } = await testClass.loadInstance(warmUp);
  expect(new Set([problem.question, example.question, "Work out 2/3 + 1/4"]).size).toBe(3);
  const repeat = await testClass.submitAnswer(warmUp, addAcross(problem.question));
  expect(repeat.text).toContain("Adds the tops and the bottoms");
  expect((await testClass.loadInstance(await repeat.press("Next"))).problem.traps).toContain(TRAP);
});

test("only unaided successes on problems that hold the trap close it, and its concept is not secure until then", async () => {
  const { testClass, student, askQuestion, answerQuestion } = await startHomework();
  const getProgress = async () => (await student.runCommand("progress")).text;
  await answerQuestion("Work out 2/3 + 1/4", "3/7");
  for (let factor = 12; factor < 24; factor++) await answerQuestion(`Work out ${factor} × 7`, `${factor * 7}`);
  const hintedCard = await (await testClass.skipHeadsUp(await askQuestion("Work out 1/2 + 1/5"))).press("Hint");
  await testClass.answerCorrectly(hintedCard);
  expect(await getProgress()).toMatch(/Gaps open: .*adds the tops and the bottoms/);
  expect(await getProgress()).not.toContain("Secure: ");

  testClass.clock.now += DAY_MS;
  const review = await student.runCommand("review");
  expect((await testClass.loadInstance(review)).problem.traps).toContain(TRAP);
  await testClass.answerCorrectly(review);
  const nextCard = await askQuestion("Work out 3/11 + 1/2");
  expect(isHeadsUp(nextCard), "avoided since").toBe(false);
  expect((await testClass.answerCorrectly(nextCard)).text).toContain(
    "Gap closed: Adding and subtracting fractions (adds the tops and the bottoms)",
  );
  expect(await getProgress()).toMatch(/Secure: Arithmetic.*Gaps closed: [^\n]*adds the tops and the bottoms/s);
});

test("a review of a numeric error stays on its concept, although an algebra template with the trap is easier", async () => {
  const { testClass, student } = await startHomework();
  await student.runCommand("help");
  const question = "Look at the blue card. Tom says that it shows 2/5 ÷ 3/7. What should he get?";
  const record = { student: student.id, question, key: "14/15", answer: "6/35", correct: false };
  const diagnosis = { concepts: ["Basic Math Operations"], misconception: "divides-without-inverting" };
  const data = JSON.stringify({ ...record, ...diagnosis, errors: ["wrong-concept"] });
  await uploadAttemptFile(testClass.createTeacher(), { name: "marks.jsonl", data });

  testClass.clock.now += DAY_MS;
  const { problem } = await testClass.loadInstance(await student.runCommand("review"));
  expect(problem.traps).toContain("divides-without-inverting");
  expect(problem.concepts[0]).toBe("basic-math-operations");
});

test("the forecast rises on a problem that holds the trap, and not on one that does not", async () => {
  const { testClass, askQuestion, answerQuestion } = await startHomework();
  for (const question of ["Work out 2/3 + 1/4", "Work out 1/2 + 2/5", "Work out 3/4 + 1/7"])
    await answerQuestion(question, addAcross(question));
  const loadForecast = async (question) => (await testClass.loadInstance(await askQuestion(question))).forecast;
  const [withTrap, withoutTrap] = [await loadForecast("Work out 1/6 + 3/5"), await loadForecast("Work out 14 × 6")];
  expect(withTrap).toMatchObject({ traps: [TRAP], missing: ["basic-math-operations"] });
  expect(withTrap.pWrong).toBeGreaterThan(0.8);
  expect(withoutTrap).toMatchObject({ traps: [], missing: [] });
});

test("a false line in a thread is named, and warns before later homework", async () => {
  const { testClass, student, askQuestion } = await startHomework();
  const thread = await openThread(testClass, { problem: "Work out 2/3 + 1/4" }, student);
  const reply = await thread.sendMessage("2/3 + 1/4 = 3/7");
  expect(reply.text).toContain(course.findMisconception(TRAP).remedy);
  await thread.sendMessage("answer: 11/12");
  expect((await askQuestion("Work out 1/2 + 1/9")).text).toContain("adds the tops and the bottoms");
});

test("attempts that an earlier release stored are diagnosed, but a student's own judgement is kept", async () => {
  const { testClass, askQuestion, answerQuestion } = await startHomework();
  await answerQuestion("Work out 2/3 + 1/4", "3/7");
  await answerQuestion("Work out 1/2 + 1/5", "2/7");
  const { store } = testClass.app;
  await store.writeUnguarded(async (db) => {
    const undiagnosed = { candidates: null, misconception: null, missing: "[]", feedback: null };
    await db
      .updateTable("attempts")
      .set({ ...undiagnosed, correct: null, errorType: null })
      .where("answer", "=", "3/7")
      .execute();
    await db
      .updateTable("attempts")
      .set({ ...undiagnosed, errorType: "careless", markedBy: "student" })
      .where("answer", "=", "2/7")
      .execute();
    await db.updateTable("problems").set({ key: null, details: "{}" }).execute();
    await db.deleteFrom("log").execute();
  });
  await testClass.restartBot();
  await testClass.app.backgroundTasks.waitUntilIdle();

  const rows = await testClass.app.store.db
    .selectFrom("attempts")
    .select(["correct", "errorType", "misconception"])
    .orderBy("id")
    .execute();
  expect(rows).toEqual([
    { correct: 0, errorType: "wrong-concept", misconception: TRAP },
    { correct: 0, errorType: "careless", misconception: null },
  ]);
  expect(isHeadsUp(await askQuestion("Work out 1/3 + 1/8"))).toBe(true);
});

test.each([
  ["Solve 4x - 7 = 21", "4x=28"],
  ["Solve 4(x - 2) = 2x + 6", "4x - 8 = 2x + 6"],
  ["Solve 4x - 7 > 21", "4x > 28"],
])("for %s, the valid step %s is unfinished work and no gap", async (question, step) => {
  const { testClass, answerQuestion } = await startHomework();
  await answerQuestion(question, step);
  const rows = await testClass.app.store.db.selectFrom("attempts").select(["errorType", "misconception"]).execute();
  expect(rows).toEqual([{ errorType: "incomplete", misconception: null }]);
});

test("an earlier gap does not override the terms that the working shows, and /history names both gaps", async () => {
  const { student, answerQuestion } = await startHomework();
  await answerQuestion("Solve 2(x + 3) = 14", "5.5");
  const feedback = await answerQuestion("Expand and simplify 3(x+2)-2(x-4)", "x-2", "3x+6-2x-8");
  expect(feedback.text).not.toContain("only part of a bracket");
  expect((await student.runCommand("history")).text).toMatch(
    /a gap: leaves a sign unchanged.*a gap: applies a multiplier/s,
  );
});

test("a heads-up delays the next one only within a sitting", async () => {
  const { testClass, askQuestion, answerQuestion } = await startHomework();
  await answerQuestion("Work out 2/3 + 1/4", "3/7");
  expect(isHeadsUp(await askQuestion("Work out 1/2 + 1/5"))).toBe(true);
  expect(isHeadsUp(await askQuestion("Work out 1/3 + 1/8"))).toBe(false);
  testClass.clock.now += DAY_MS;
  expect(isHeadsUp(await askQuestion("Work out 2/7 + 1/9"))).toBe(true);
});

test("a problem with no key says so before it is answered", async () => {
  const { askQuestion } = await startHomework();
  expect((await askQuestion("Kim has 7 more stickers than the jar had on Monday. How many now?")).text).toContain(
    "I can't mark the final answer",
  );
  expect((await askQuestion("Work out 12 × 13")).text).not.toContain("can't mark");
});
