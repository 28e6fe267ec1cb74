import { expect, test } from "vitest";
import { generateProblem } from "../../../src/authoring/generate-problem.ts";
import { localizeProblem } from "../../../src/authoring/localize-problem.ts";
import { isAnswerCorrect } from "../../../src/marking/answers/compare-answer.ts";
import { DAY_MS } from "../../../src/shared/time.ts";
import { course } from "../../support/course.ts";
import { startTestClass } from "../../support/test-class.ts";

const loadSkills = async (testClass, card) => (await testClass.loadInstance(card)).problem.skills;

test("a student with no curriculum gets a problem at once, with the choice beside it", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  expect((await student.runCommand("practice", { topic: "area" })).menus).toEqual([]);
  const firstCard = await student.runCommand("practice");
  const card = await firstCard.choose("Choose your course", "Common Core grade 7");
  expect(card.text).toContain("Your course is now Common Core grade 7");
  await testClass.answerCorrectly(card);

  await testClass.restartBot();
  for (let problemCount = 0; problemCount < 6; problemCount++) {
    const nextCard = await student.runCommand("practice");
    expect(nextCard.menus.map(({ label }) => label)).not.toContain("Choose your course");
    for (const skill of await loadSkills(testClass, nextCard))
      expect(course.findSkillGuide(skill).curricula).toContain("common-core-7");
    await testClass.answerCorrectly(nextCard);
  }
  expect((await student.runCommand("progress")).text).toMatch(
    /Today's goal is done.*Common Core grade 7: \d+ of \d+ skills? secure/s,
  );
});

test("a teacher's American curriculum gives dollars and American words, and overrides the student's choice", async () => {
  const testClass = await startTestClass();
  const [teacher, student] = [testClass.createTeacher(), testClass.createStudent()];
  const menuCard = await student.runCommand("practice");
  const syllabusCard = await teacher.press("setup-step:syllabus", (await teacher.runCommand("class setup")).message);
  expect((await syllabusCard.choose("Curriculum", "Algebra 1")).text).toContain(
    "Curriculum: Algebra 1, with American spelling",
  );
  expect((await menuCard.choose("Choose your course", "GCSE Higher")).text).toContain(
    "Your teacher has chosen Algebra 1",
  );

  const card = await student.runCommand("practice", { topic: "discounts" });
  expect(card.text).toContain("$");
  expect(card.text).not.toContain("£");
  expect((await testClass.answerCorrectly(card)).title).toContain("Correct");
});

test("every template's American form accepts its key and rejects its wrong answers", () => {
  const faults = course.templates.flatMap((template) => {
    const problem = localizeProblem(generateProblem(template, 1), "us");
    const isSound =
      isAnswerCorrect(problem, problem.key) &&
      !problem.wrongAnswers.some(({ answer }) => isAnswerCorrect(problem, answer));
    return isSound ? [] : `${template.id}: ${problem.question} ${problem.key}`;
  });
  expect(faults).toEqual([]);
});

test("practice never repeats a template at once, and no card has more than four buttons", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const templates = [];
  for (let problemCount = 0; problemCount < 9; problemCount++) {
    const card = await testClass.skipHeadsUp(await student.runCommand("practice", { topic: "area" }));
    templates.push((await testClass.loadInstance(card)).problem.template);
    const feedback = await (problemCount % 2 ? testClass.answerWithGap(card) : testClass.submitAnswer(card, "987654"));
    expect(Math.max(card.buttons.length, feedback.buttons.length)).toBeLessThanOrEqual(4);
  }
  expect(templates.filter((template, index) => template === templates[index - 1])).toEqual([]);
});

test("meeting the daily goal on consecutive days builds a streak, and a missed day ends it", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const practiseForOneDay = async () => {
    const feedbackCards = [];
    for (let count = 0; count < 5; count++)
      feedbackCards.push(await testClass.answerCorrectly(await student.runCommand("practice", { topic: "area" })));
    testClass.clock.now += DAY_MS;
    return feedbackCards.at(-1).text;
  };
  expect(await practiseForOneDay()).toContain("Today's goal is done.");
  expect(await practiseForOneDay()).toContain("Streak: 2 days");
  testClass.clock.now += DAY_MS;
  expect(await practiseForOneDay()).not.toContain("Streak");
});
