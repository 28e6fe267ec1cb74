import { expect, test } from "vitest";
import { localizeText } from "../../../src/course/locale.ts";
import { course } from "../../support/course.ts";
import { enterLinkedThread } from "../../support/discord-thread.ts";
import { startTestClass } from "../../support/test-class.ts";
import { listMisconceptionAnswers } from "../../support/trap-answers.ts";

const BRITISH_TERM = /bracket|gradient|factoris|standard form|£/i;

async function startAmericanClass() {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const syllabusCard = await teacher.press("setup-step:syllabus", (await teacher.runCommand("class setup")).message);
  await syllabusCard.choose("Curriculum", "Common Core grade 8");
  return { testClass, teacher, student: testClass.createStudent("Ana") };
}

test("feedback, heads-ups, warm-ups and reports name a misconception in American terms, and the export does not", async () => {
  const { testClass, teacher, student } = await startAmericanClass();
  const problemCard = await student.runCommand("ask", { problem: "Solve 3(x + 2) = 21" });
  const hintCard = await problemCard.press("Hint");
  await hintCard.press("Skip");
  const feedback = await testClass.submitAnswer(
    await student.runCommand("ask", { problem: "Expand 4(y + 3)" }),
    "4y + 3",
  );
  const headsUp = await student.runCommand("ask", { problem: "Solve 5(x - 2) = 30" });
  const cards = [
    hintCard,
    feedback,
    await feedback.press("See solution"),
    headsUp,
    await headsUp.press("Warm up"),
    await student.runCommand("progress"),
    await teacher.runCommand("report class"),
    await teacher.runCommand("report student", { student: "Ana" }),
    await (await teacher.runCommand("report forecast")).submit({ text: "1. Expand 7(a + 2)" }),
  ];
  for (const { text } of cards) {
    expect(text).toMatch(/parentheses/i);
    expect(text).not.toMatch(BRITISH_TERM);
  }
  const { files } = await teacher.runCommand("report export");
  const attemptsCsv = String(files.find(({ name }) => name === "attempts.csv").data);
  expect(attemptsCsv).toContain(course.getMisconceptionName("partial-distribution"));
  expect(attemptsCsv).toContain("Expression and Operations with Symbols");
});

test("an assignment's draft shows the questions as students will see them", async () => {
  const { teacher } = await startAmericanClass();
  const { text } = await teacher.runCommand("assign", { topics: "slope" });
  expect(text).toMatch(/\d\. .*slope/);
  expect(text).not.toMatch(BRITISH_TERM);
});

test("replies to messages in a thread use the student's curriculum", async () => {
  const { student } = await startAmericanClass();
  const thread = enterLinkedThread(await student.runCommand("tutor", { problem: "Solve 2(x + 4) = 18" }));
  for (const message of ["2x + 4 = 18", "hint"]) {
    const { text } = await thread.sendMessage(message);
    expect(text).toContain("parentheses");
    expect(text).not.toMatch(BRITISH_TERM);
  }
});

test("a quiz has an American title, and its live card names errors in American terms", async () => {
  const { testClass, teacher, student } = await startAmericanClass();
  const teacherCard = await teacher.runCommand("quiz", { topic: "distributive property", count: 1 });
  expect(teacherCard.title).toContain("Quiz: The distributive property");
  const questionCard = await teacher.listPosts().at(-1).viewAs(student).press("Start");
  const { problem } = await testClass.loadInstance(questionCard);
  const { answer } = listMisconceptionAnswers(problem).find(
    ({ misconception }) => misconception === "partial-distribution",
  );
  await testClass.submitAnswer(questionCard, answer);
  expect((await teacherCard.waitForEdit(20_000)).text).toContain("only part of a set of parentheses (1): Ana");
});

test("no misconception keeps a British term or currency in the American locale", () => {
  const texts = course
    .forLocale("us")
    .misconceptions.flatMap(({ name, why, counterexample, remedy }) => [name, why, counterexample, remedy]);
  expect(texts.filter((text) => BRITISH_TERM.test(text.replace(/(square|round) bracket/gi, "")))).toEqual([]);
});

test.each([
  ["A bracket is one amount.", "A set of parentheses is one amount."],
  ["Multiply every term inside the bracket.", "Multiply every term inside the parentheses."],
  ["A square bracket includes its end.", "A square bracket includes its end."],
  ["A negative index means a reciprocal.", "A negative exponent means a reciprocal."],
])("localizeText converts %j", (british, expected) => {
  expect(localizeText(british, "us")).toBe(expected);
});
