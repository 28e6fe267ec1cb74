import { expect, test } from "vitest";
import { discloseHelp, findBlockingHold, hasReceivedHelp } from "../../src/app/disclosure.ts";
import { createStudentContext } from "../../src/app/request-context.ts";
import { Store } from "../../src/db/store.ts";
import { createAssignment } from "../support/class-setup.ts";
import {
  answerCustomProblem,
  CUSTOM_TOPIC,
  startClassWithProblems,
  uploadProblems,
} from "../support/custom-problems.ts";
import { uploadAttemptFile } from "../support/import-attempts.ts";
import { getAttachmentText } from "../support/report-fixtures.ts";
import { startTestModel } from "../support/servers.ts";
import { installStoreFixture } from "../support/store-fixtures.ts";
import { startTestClass } from "../support/test-class.ts";
import { openThread } from "../support/thread-fixtures.ts";

const QUESTION = "Solve 7x + 5 = 1916.";
const HOLD_OPTIONS = { topics: CUSTOM_TOPIC, "hold-solutions": true };

const createContext = ({ app }, member) =>
  createStudentContext(app, { classId: member.guild.id, studentId: member.id });

test("for any question text, a hold blocks solutions and model text, and only what is shown is recorded", async () => {
  const testClass = await startClassWithProblems([`${QUESTION},273`]);
  await createAssignment(testClass.teacher, { ...HOLD_OPTIONS, due: "tomorrow" });
  const context = await createContext(testClass, testClass.createStudent());
  const subject = { problem: { question: "Q4 1916 = 5 + 7y" } };
  for (const kind of ["solution", "example", "model"])
    expect(await discloseHelp(context, kind, subject, "273")).toBeUndefined();
  expect(await hasReceivedHelp(context, { problem: { question: QUESTION } })).toBe(false);
  expect(await findBlockingHold(context, "solution", { question: "Solve 7x + 5 = 1923." })).toBeUndefined();

  expect(await discloseHelp(context, "verdict", subject, "wrong")).toBe("wrong");
  expect(await hasReceivedHelp(context, { problem: { question: QUESTION } })).toBe(true);
  expect(await hasReceivedHelp(await createContext(testClass, testClass.createStudent()), subject)).toBe(false);
  testClass.clock.now = Date.parse("2027-03-03T09:00:00Z");
  expect(await discloseHelp(context, "solution", subject, "273")).toBe("273");
});

test("the model is not asked about a held problem, in /ask, its own thread or another thread", async () => {
  const model = await startTestModel();
  model.setDefaultReply({ text: "Undo the addition first." });
  const testClass = await startClassWithProblems([`${QUESTION},273`], { ...model.env, THREAD_REPLY_MS: "30000" });
  const { results } = await createAssignment(testClass.teacher, HOLD_OPTIONS);
  const thread = await openThread(testClass, { problem: "7x+5=1916" });
  const otherThread = await openThread(testClass, { problem: "Find the mean of 4, 8 and 15." });
  const askCard = await testClass.createStudent().runCommand("ask", { problem: `Q1 ${QUESTION}` });
  await testClass.app.backgroundTasks.waitUntilIdle();
  const requestCount = model.requests.length;

  expect((await thread.sendMessage("how do I start this one?")).text).not.toContain("Undo the addition first");
  expect((await otherThread.sendMessage("how would you do 7x + 5 = 1916?")).text).not.toContain(
    "Undo the addition first",
  );
  await testClass.submitAnswer(askCard, "200", "1916 - 5 = 1400");
  await testClass.app.backgroundTasks.waitUntilIdle();
  expect(model.requests).toHaveLength(requestCount);

  await results.press("Close");
  expect((await thread.sendMessage("how do I start this one?")).text).toContain("Undo the addition first");
});

test("a student's own draw of a held template is held in a thread", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const { startAssignment } = await createAssignment(testClass.createTeacher(), { "hold-solutions": true });
  const { problem } = await testClass.loadInstance(await startAssignment(student));
  const thread = await openThread(testClass, { problem: `1) ${problem.question}` }, student);
  expect((await thread.openingCard.press("Give up")).text).toContain("holding this solution");
});

test("imported feedback on a held problem is hidden, and counts as help once it is read", async () => {
  const testClass = await startClassWithProblems([`${QUESTION},273`]);
  const { teacher } = testClass;
  const student = testClass.createStudent();
  const record = {
    student: student.id,
    question: QUESTION,
    answer: "9",
    correct: false,
    errors: [{ type: "wrong-concept", feedback: "It is 273." }],
  };
  await uploadAttemptFile(teacher, { name: "past.jsonl", data: JSON.stringify(record) });
  const { results } = await createAssignment(teacher, HOLD_OPTIONS);
  const history = await student.runCommand("history");
  const readAttempt = async () => (await history.choose("Open one", history.menus[0].choices[0])).text;
  const context = await createContext(testClass, student);
  const subject = { problem: { question: QUESTION } };

  expect(await readAttempt()).not.toContain("It is 273");
  expect(getAttachmentText(await student.runCommand("privacy export"), "my-data.json")).not.toContain("It is 273");
  expect(await hasReceivedHelp(context, subject)).toBe(false);
  await results.press("Close");
  expect(await readAttempt()).toContain("It is 273");
  expect(await hasReceivedHelp(context, subject)).toBe(true);
});

test("an earlier verdict alone is not help, and neither is feedback on a retry of the same instance", async () => {
  const testClass = await startClassWithProblems([`${QUESTION},273`]);
  const student = testClass.createStudent();
  await answerCustomProblem(testClass, student, "273");
  const { startAssignment } = await createAssignment(testClass.teacher, { topics: CUSTOM_TOPIC });
  expect((await (await testClass.answerCorrectly(await startAssignment(student))).press("Next")).text).toContain(
    "unaided",
  );

  const card = await student.runCommand("practice", { topic: "Median" });
  const { problem } = await testClass.loadInstance(card);
  const retryCard = await testClass.submitAnswer(await testClass.answerWithGap(card), problem.key);
  expect(retryCard.text).not.toContain("doesn't count");
  expect(await hasReceivedHelp(await createContext(testClass, student), { problem })).toBe(true);
});

test("an assignment-only template reaches no lesson, warm-up, review or thread", async () => {
  const testClass = await startTestClass();
  const [teacher, student] = [testClass.createTeacher(), testClass.createStudent()];
  const template = `
- id: rope
  concepts: [${CUSTOM_TOPIC}]
  difficulty: 0.2
  draw: { a: { from: 11, to: 49 }, b: { from: 51, to: 89 } }
  question: "A rope has {a} knots and another has {b}. How many knots are there?"
  key: "{a + b}"
  solution: ["{a} + {b} = {a + b}"]
  hints: ["Think of both.", "Totals are sums.", "Start from the larger."]`;
  const preview = await (
    await uploadProblems(teacher, template + template.replace("id: rope", "id: rope-2"), "rope.yaml")
  ).press("Add the new concepts to the class");
  const listCard = await preview.press("Add 2 problems");
  const { startAssignment } = await createAssignment(teacher, { topics: CUSTOM_TOPIC });
  const stuckCard = await testClass.answerWithGap(await startAssignment(student));
  testClass.clock.now = Date.parse("2027-03-08T09:00:00Z");
  const routes = [
    () => student.runCommand("learn", { concept: CUSTOM_TOPIC }),
    () => student.runCommand("review"),
    () => stuckCard.press("Warm up"),
  ];
  for (const openRoute of routes) expect((await openRoute()).text).not.toContain("rope");
  expect((await student.runCommand("tutor", { topic: CUSTOM_TOPIC })).text).toContain("has not added any problems");
  await listCard.press("Open the whole upload to practice");
  for (const openRoute of routes) expect((await openRoute()).text).toContain("rope");
});

test("migration counts the help that release 0.1.0 stored, and keeps its published problems open to practice", async () => {
  const { location, originalRows } = await installStoreFixture("007-unanswered-with-buttons.db.gz");
  await using store = await Store.open(location);
  const disclosures = await store.db.selectFrom("disclosures").selectAll().execute();
  const aidedTasks = originalRows.tasks.filter(
    ({ hints, helped, solutionSeen, kind }) => hints || helped || solutionSeen || kind === "ask",
  );
  expect(aidedTasks.length).toBeGreaterThan(0);
  for (const { id, classId, studentId, problemId } of aidedTasks) {
    const { question } = originalRows.problems.find((problem) => problem.id === problemId);
    expect(disclosures).toContainEqual(expect.objectContaining({ taskId: id, classId, studentId }));
    expect(
      await hasReceivedHelp({ app: { store }, classId, studentId }, { problem: { question: `Q1 ${question}` } }),
    ).toBe(true);
  }
  const customProblems = await store.db.selectFrom("ownProblems").select(["state", "openToPractice"]).execute();
  expect(customProblems).toContainEqual({ state: "live", openToPractice: 1 });
  for (const { state, openToPractice } of customProblems) expect(openToPractice).toBe(Number(state !== "draft"));
});
