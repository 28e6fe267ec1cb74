import { expect, test } from "vitest";
import { startTestClass } from "../../support/test-class.ts";

const topic = "Area Calculation";
const isHeadsUp = (card) => card.title.startsWith("Heads-up");

/** Submits gap answers in `topic` until a heads-up quotes one, and returns that card. */
async function triggerHeadsUp(testClass, student) {
  for (let gapCount = 0; gapCount <= 3; gapCount++) {
    const card = await student.runCommand("practice", { topic });
    if (isHeadsUp(card) && card.text.includes("you worked on this")) return card;
    await testClass.answerWithGap(card, `my method, part ${gapCount}`);
  }
  throw new Error("triggerHeadsUp: expected a heads-up after 3 consecutive gaps, got none.");
}

test("gaps trigger a heads-up that quotes the student's working, and the warm-up returns to the problem", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const headsUp = await triggerHeadsUp(testClass, student);
  expect(headsUp.title).toMatch(/area/i);
  expect(headsUp.text).toMatch(/my method, part \d/);
  expect(headsUp.buttons).toEqual(["Warm up", "Go to problem"]);

  const warmUp = await headsUp.press("Warm up");
  expect(warmUp.text).toMatch(/Worked example.*Your turn/s);
  expect((await testClass.loadInstance(await student.runCommand("practice"))).id).toBe(
    (await testClass.loadInstance(warmUp)).id,
  );

  const problem = await (await testClass.answerCorrectly(warmUp)).press("Go to problem");
  expect(await testClass.loadInstance(problem)).toMatchObject({
    id: (await testClass.loadInstance(headsUp)).id,
    warmedUp: true,
  });
  await problem.press("Skip");
  expect((await student.runCommand("practice", { topic })).title).toMatch(/^Problem/);
});

test("a failed warm-up has a second exercise and no third", async () => {
  const testClass = await startTestClass();
  const firstWarmUp = await (await triggerHeadsUp(testClass, testClass.createStudent())).press("Warm up");
  const secondWarmUp = await (await testClass.submitAnswer(firstWarmUp, "987654")).press("Next");
  expect(secondWarmUp.title).toContain("Warm-up");
  expect((await (await testClass.submitAnswer(secondWarmUp, "987654")).press("Next")).title).toMatch(/^Problem/);
});

test("a student who keeps failing gets at most two heads-ups in any five problems, even across a restart", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const headsUpFlags = [];
  for (let problemCount = 0; problemCount < 12; problemCount++) {
    if (problemCount === 6) await testClass.restartBot();
    const card = await student.runCommand("practice", { topic });
    headsUpFlags.push(isHeadsUp(card));
    await testClass.answerWithGap(card);
  }
  expect(headsUpFlags.filter(Boolean).length).toBeGreaterThan(2);
  expect(Math.max(...headsUpFlags.map((_, index) => headsUpFlags.slice(index, index + 5).filter(Boolean).length))).toBe(
    2,
  );
});

test("three consecutive unclassified wrong answers trigger a heads-up", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  for (let missCount = 0; missCount < 3; missCount++)
    await testClass.submitAnswer(await student.runCommand("practice", { topic: "Median" }), "987654");
  expect((await student.runCommand("practice", { topic: "Median" })).title).toMatch(/^Heads-up: .*median/i);
});

test("a student who answers correctly gets at most 3 heads-ups in 40 problems, and none quotes another student", async () => {
  const testClass = await startTestClass();
  await triggerHeadsUp(testClass, testClass.createStudent("Struggling"));
  const student = testClass.createStudent("Thriving");
  const cards = [];
  for (let problemCount = 0; problemCount < 40; problemCount++) {
    cards.push(await student.runCommand("practice", problemCount < 5 ? { topic } : {}));
    await testClass.answerCorrectly(cards.at(-1));
  }
  expect(cards.filter(isHeadsUp).length).toBeLessThanOrEqual(3);
  for (const card of cards) expect(card.text).not.toContain("my method");
});
