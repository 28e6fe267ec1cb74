import { expect, test } from "vitest";
import { MINUTE_MS } from "../../../src/shared/time.ts";
import { course } from "../../support/course.ts";
import { View } from "../../support/discord-views.ts";
import { IS_EXHAUSTIVE } from "../../support/exhaustive.ts";
import { startTestClass } from "../../support/test-class.ts";
import { listMisconceptionAnswers } from "../../support/trap-answers.ts";

const STUDENT_COUNT = IS_EXHAUSTIVE ? 100 : 6;
const LIVE_TIMEOUT_MS = 20_000;

const viewLatest = ({ member, message }) => new View(member, { message });

async function startQuiz() {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const teacherCard = await teacher.runCommand("quiz", { topic: "skill:find-area", count: 1 });
  const [announcement] = teacher.listPosts();
  const startQuestion = (student, post = announcement) => student.press(post.getCustomId("Start"), post.message);
  return { testClass, teacher, teacherCard, startQuestion };
}

test("a class answers at once, the teacher sees who holds which error, and each gets a warm-up for their own", async () => {
  const { testClass, teacher, teacherCard, startQuestion } = await startQuiz();
  const students = Array.from({ length: STUDENT_COUNT }, (_, index) => testClass.createStudent(`Pupil ${index}`));
  const misconceptions = await Promise.all(
    students.map(async (student, index) => {
      const card = await startQuestion(student);
      expect(card.isEphemeral).toBe(true);
      const { problem } = await testClass.loadInstance(card);
      const wrongAnswer = index < 2 ? listMisconceptionAnswers(problem).at(-index) : undefined;
      expect((await testClass.submitAnswer(card, wrongAnswer?.answer ?? problem.key)).buttons).not.toContain(
        "See solution",
      );
      return wrongAnswer?.misconception;
    }),
  );
  await expect
    .poll(() => viewLatest(teacherCard).text, { timeout: LIVE_TIMEOUT_MS })
    .toContain(`${STUDENT_COUNT - 2} of ${STUDENT_COUNT} right`);
  expect(viewLatest(teacherCard).text).toMatch(
    new RegExp(`${course.getMisconceptionName(misconceptions[0])} \\(\\d\\): .*Pupil 0`),
  );

  await testClass.restartBot();
  const closedCard = await viewLatest(teacherCard).press("Close and show the class");
  const summary = teacher.listPosts().at(-1);
  expect(summary.text).toContain(course.findMisconception(misconceptions[0]).counterexample);
  expect(summary.text).not.toContain("Pupil");
  expect(summary.files).toHaveLength(1);

  await closedCard.press("Assign warm-ups (2)");
  await closedCard.press("Assign warm-ups (2)");
  expect(teacher.listPosts()).toHaveLength(3);
  for (const index of [0, 1]) {
    const warmUp = await startQuestion(students[index], teacher.listPosts().at(-1));
    expect((await testClass.loadInstance(warmUp)).problem.testedMisconception).toBe(misconceptions[index]);
  }
  expect((await startQuestion(students[2], teacher.listPosts().at(-1))).buttons).not.toContain("Answer");
});

test("the card says when its token is about to expire, and Refresh or /quiz resumes it", async () => {
  const { testClass, teacher, teacherCard, startQuestion } = await startQuiz();
  testClass.clock.now += 14.5 * MINUTE_MS;
  await expect.poll(() => viewLatest(teacherCard).text, { timeout: LIVE_TIMEOUT_MS }).toContain("stopped updating");
  const resumedCard = await teacher.runCommand("quiz");
  await testClass.answerCorrectly(await startQuestion(testClass.createStudent()));
  await expect.poll(() => viewLatest(resumedCard).text, { timeout: LIVE_TIMEOUT_MS }).toContain("1 of 1 right");

  await viewLatest(resumedCard).press("Close and show the class");
  expect(teacher.listPosts().at(-1).text).toContain("Too few answered");
});

test("a quiz is for teachers, and has one to five questions on a topic of the course", async () => {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  expect((await testClass.createStudent().runCommand("quiz", { topic: "area" })).text).toContain("for teachers");
  expect((await teacher.runCommand("quiz", { topic: "area", count: 6 })).text).toContain("1 to 5 questions");
  expect((await teacher.runCommand("quiz", { topic: "photosynthesis" })).text).toContain("has no topic");
  expect((await teacher.runCommand("quiz")).text).toContain("no quiz yet");
});
