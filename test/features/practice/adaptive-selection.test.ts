import * as fc from "fast-check";
import { expect, test } from "vitest";
import { resolveTopic } from "../../../src/course/resolve-topic.ts";
import { DAY_MS } from "../../../src/shared/time.ts";
import { computeMastery } from "../../../src/tracing/mastery.ts";
import { findRootGapConcept } from "../../../src/tracing/next-problem.ts";
import { course } from "../../support/course.ts";
import { startTestClass } from "../../support/test-class.ts";

test("a new student's first ten problems cover at least eight concepts", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const concepts = new Set();
  for (let problemCount = 0; problemCount < 10; problemCount++) {
    const card = await student.runCommand("practice");
    concepts.add((await testClass.loadInstance(card)).problem.concepts[0]);
    await testClass.answerCorrectly(card);
  }
  expect(concepts.size).toBeGreaterThanOrEqual(8);
});

test("offers an easier problem after three wrong answers, and another topic and the teacher after ten", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const feedbackCards = [];
  for (let missCount = 0; missCount < 12; missCount++) {
    feedbackCards.push(await testClass.answerWithGap(await student.runCommand("practice", { topic: "Median" })));
  }
  expect(feedbackCards[1].buttons).not.toContain("Something easier");
  expect(feedbackCards[2].buttons).toEqual(["Something easier", "Try again", "Warm up", "Next"]);
  expect((await feedbackCards[2].press("Stop for now")).title).toBe("Good work today");
  expect(feedbackCards[11].text).toContain("Your teacher can see");
  expect((await testClass.loadInstance(await feedbackCards[11].press("Something else"))).problem.concepts[0]).not.toBe(
    "Median",
  );
});

test("/review repeats a gap's template with new values and no heads-up, at increasing intervals", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  expect((await student.runCommand("review")).text).toContain("no gaps waiting");
  const firstCard = await student.runCommand("practice", { topic: "area" });
  await testClass.answerWithGap(firstCard);
  const originalProblem = (await testClass.loadInstance(firstCard)).problem;

  for (const days of [1, 3, 7]) {
    testClass.clock.now += (days - 0.5) * DAY_MS;
    expect((await student.runCommand("review")).title).toBe("Nothing to review");
    testClass.clock.now += 0.5 * DAY_MS;
    const card = await student.runCommand("review");
    expect(card.title).toMatch(/^Review/);
    const { template, question } = (await testClass.loadInstance(card)).problem;
    expect(template).toBe(originalProblem.template);
    expect(question).not.toBe(originalProblem.question);
    await testClass.answerCorrectly(card);
  }
  const progress = await student.runCommand("progress");
  expect(progress.text).toContain("Gaps closed: Area");
  expect(progress.files).toHaveLength(1);
});

test("/learn shows the refresher and a worked example, and a category offers its concepts", async () => {
  const student = (await startTestClass()).createStudent();
  expect((await student.runCommand("learn", { concept: "HCF" })).text).toMatch(/Worked example.*Watch out for/s);
  const finance = await student.runCommand("learn", { concept: "Finance" });
  expect((await finance.choose("Concept", "Profit")).text).toContain("Worked example");
});

const createAttempt = (concept, correct, overrides = {}) => ({
  attempt: 0,
  item: { id: concept, concepts: [concept], difficulty: 0.3, rated: true },
  at: 0,
  correct,
  aided: false,
  errorType: correct ? null : "wrong-concept",
  missing: correct ? [] : [concept],
  candidates: [],
  heldTraps: [],
  ...overrides,
});

test("mastery distinguishes unknown from weak, ignores aided correct attempts, and decays over time", () => {
  const computeLevel = (attempts, now = 0) => computeMastery(course, attempts, now).get("mode")?.level;
  const [correctAttempt, wrongAttempt] = [createAttempt("mode", true), createAttempt("mode", false)];
  expect(computeLevel([wrongAttempt])).toBe("unknown");
  expect(computeLevel([wrongAttempt, wrongAttempt])).toBe("weak");
  expect(computeLevel([wrongAttempt, wrongAttempt, ...Array(9).fill({ ...correctAttempt, aided: true })])).toBe("weak");
  expect(computeLevel(Array(5).fill(correctAttempt))).toBe("secure");
  expect(computeLevel(Array(5).fill(correctAttempt), 120 * DAY_MS)).toBe("growing");
});

test("a correct answer never lowers mastery, and a gap never raises it", async () => {
  const computeStrength = (outcomes) =>
    computeMastery(
      course,
      outcomes.map((correct) => createAttempt("mode", correct)),
      0,
    ).get("mode").strength;
  const property = fc.property(fc.array(fc.boolean(), { minLength: 1 }), (outcomes) => {
    expect(computeStrength([...outcomes, true])).toBeGreaterThanOrEqual(computeStrength(outcomes));
    expect(computeStrength([...outcomes, false])).toBeLessThanOrEqual(computeStrength(outcomes));
  });
  await fc.assert(property, { seed: 1 });
});

test("a warm-up targets the prerequisite when its mastery is lower", () => {
  const volumeAttempts = [true, true, false].map((correct) => createAttempt("volume-calculation", correct));
  const createAreaAttempts = (correct) => Array(3).fill(createAttempt("area-calculation", correct));
  expect(
    findRootGapConcept(
      course,
      "volume-calculation",
      computeMastery(course, [...volumeAttempts, ...createAreaAttempts(false)], 0),
    ),
  ).toBe("area-calculation");
  expect(
    findRootGapConcept(
      course,
      "volume-calculation",
      computeMastery(course, [...volumeAttempts, ...createAreaAttempts(true)], 0),
    ),
  ).toBe("volume-calculation");
});

test("a failed or skipped review is not due again immediately", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  for (const topic of ["HCF", "Median"]) await testClass.answerWithGap(await student.runCommand("practice", { topic }));
  testClass.clock.now += DAY_MS;
  const secondCard = await (await testClass.submitAnswer(await student.runCommand("review"), "987654")).press("Next");
  expect((await testClass.loadInstance(secondCard)).problem.concepts).toContain("median");
  expect((await secondCard.press("Skip")).title).toBe("Nothing to review");
});

test("Something easier keeps difficulty at or below 0.2 after repeated wrong answers", async () => {
  const testClass = await startTestClass();
  let card = await testClass.createStudent().runCommand("practice", { topic: "Probability" });
  for (let missCount = 1; missCount < 9; missCount++) {
    card = await (await testClass.answerWithGap(card)).press(missCount < 3 ? "Next" : "Something easier");
    expect((await testClass.loadInstance(card)).problem.difficulty).toBeLessThanOrEqual(0.2);
  }
});

test.each(["fractions", "percentages", "indices", "simultaneous equations"])(
  "/learn %s has a refresher",
  async (concept) => {
    const student = (await startTestClass()).createStudent();
    expect((await student.runCommand("learn", { concept })).text).toMatch(/Worked example.*Watch out for/s);
  },
);

test.each(["percentages", "fractions"])("a new student's problems on %s are about its own skills", async (topic) => {
  const testClass = await startTestClass();
  const { skills } = resolveTopic(topic, testClass.app.course.topics);
  for (let studentIndex = 0; studentIndex < 5; studentIndex++) {
    const { problem } = await testClass.loadInstance(await testClass.createStudent().runCommand("practice", { topic }));
    expect(skills).toContain(problem.skills[0]);
  }
});

test("/progress recommends a new student's open gap first, and no concept that they have not started", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  for (const [problem, answer] of [
    ["Solve 4x + 7 = 59", "13"],
    ["Expand (x + 6)^2", "x^2 + 36"],
    ["Simplify 5a + 3b", "8ab"],
  ])
    await testClass.submitAnswer(await student.runCommand("ask", { problem }), answer);
  const recommendation = /Next: (.*)/.exec((await student.runCommand("progress")).text)?.[1];
  expect(recommendation).toMatch(/^[^,;]*(?:squar|bracket|like terms)/i);
  expect(recommendation).not.toMatch(/complex|logarithm|vector/i);
});
