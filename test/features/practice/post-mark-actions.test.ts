import { expect, test } from "vitest";
import { course } from "../../support/course.ts";
import { startTestClass } from "../../support/test-class.ts";

async function startClassWithOpenProblem() {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  return { testClass, student, problem: await student.runCommand("practice", { topic: "area" }) };
}

test("an unparseable answer is not counted and preserves the working", async () => {
  const { testClass, student, problem } = await startClassWithOpenProblem();
  const card = await testClass.submitAnswer(problem, "what's area? 🤔", "6 × 7 = 42");
  expect(card.text).toContain("Not counted");
  expect((await student.runCommand("history")).text).toContain("Nothing here yet");
  expect((await card.press("Answer")).fields[1].value).toBe("6 × 7 = 42");
});

test("a wrong answer reports the first invalid line and withholds the key", async () => {
  const { testClass, problem } = await startClassWithOpenProblem();
  const feedback = await testClass.submitAnswer(problem, "987654", "6 × 7 = 42\n42 + 9 = 52\n52 × 2 = 104");
  expect(feedback.text).toMatch(/Line 2 of the working doesn't hold:\s+.*42 \+ 9 = 52/);
  expect(feedback.text).not.toContain(`Answer: ${(await testClass.loadInstance(problem)).problem.key}`);
  expect(feedback.buttons).toEqual(expect.arrayContaining(["Try again", "See solution", "I disagree", "Next"]));
});

test("only the first attempt counts toward progress", async () => {
  const { testClass, student, problem } = await startClassWithOpenProblem();
  const retryFeedback = await testClass.answerCorrectly(await testClass.submitAnswer(problem, "987654"));
  expect(retryFeedback.title).toContain("Correct");
  expect((await student.runCommand("progress")).text).toContain("0 of 1 problem right first time");
});

test("an unclassified wrong answer prompts the student, whose first selection classifies it as slip or gap", async () => {
  const { testClass, student, problem } = await startClassWithOpenProblem();
  const feedback = await testClass.submitAnswer(problem, "987654");
  expect(feedback.text).toContain("What do you think happened?");
  const explainedCard = await feedback.press("I wasn't sure how");
  expect(explainedCard.buttons).not.toContain("Just a slip");
  await feedback.press("Just a slip");
  expect((await student.runCommand("progress")).text).toContain("0 slips and 1 gap");
});

test("a known wrong answer names its misconception", async () => {
  const { testClass, problem } = await startClassWithOpenProblem();
  const wrongAnswer = (await testClass.loadInstance(problem)).problem.wrongAnswers.find(
    (candidate) => candidate.misconception,
  );
  const feedback = await testClass.submitAnswer(problem, wrongAnswer.answer);
  expect(feedback.text).toContain(wrongAnswer.feedback);
  expect(feedback.text).toContain(course.getMisconceptionName(wrongAnswer.misconception));
});
