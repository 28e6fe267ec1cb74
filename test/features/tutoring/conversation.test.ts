import { expect, test } from "vitest";
import { revealsAnswer } from "../../../src/marking/reveals.ts";
import { course } from "../../support/course.ts";
import { startTestClass } from "../../support/test-class.ts";
import { enterThread, openThread } from "../../support/thread-fixtures.ts";

const topic = "skill:find-area";
const concept = "area-calculation";
/** The solver abstains on this wording, so the problem has no key. */
const problem = "The sticker puzzle gives 3x + 5 = 26. Solve it for Kim.";

/**
 * Opens a thread on a bank problem that has a wrong answer (`gapAnswer`) which indicates a gap in `concept` and is not an
 * intermediate value.
 */
async function openThreadWithGapAnswer(testClass, student = testClass.createStudent()) {
  for (let drawCount = 0; drawCount < 20; drawCount++) {
    const thread = await openThread(testClass, { topic }, student);
    const { wrongAnswers, solution, question } = (await thread.loadInstance()).problem;
    const isStep = ({ answer }) => `${question} ${solution}`.includes(String(Number.parseFloat(answer)));
    const gapAnswer = wrongAnswers.find((wrongAnswer) => wrongAnswer.missing.includes(concept) && !isStep(wrongAnswer));
    if (gapAnswer) return { ...thread, gapAnswer };
  }
  throw new Error(
    "openThreadWithGapAnswer: none of 20 Area Calculation problems has a gap answer that is not an intermediate value.",
  );
}

test("a student solves a bank problem in a private thread, and the attempt is stored as aided", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { topic });
  const { question, key } = (await thread.loadInstance()).problem;
  expect([...thread.channel.thread.members]).toEqual([thread.student.id]);
  expect(thread.openingCard.text).toContain(question);

  expect((await thread.sendMessage("170 + 41 = 211")).text).toContain("✓");
  const correctionReply = await thread.sendMessage("37 × 6 = 212");
  expect(correctionReply.text).toMatch(/doesn't hold.*37 × 6 = 212/s);
  expect(correctionReply.text).not.toContain("222");

  const summaryReply = await thread.sendMessage(`answer: ${key}`);
  expect(summaryReply.text).toMatch(/is right.*Concepts used: Area.*Gaps seen: none.*Next:/s);
  expect(await thread.listAttempts()).toMatchObject([{ correct: true, aided: true, try: 1 }]);
  expect((await thread.student.runCommand("history")).text).toContain("✅");
  expect((await summaryReply.press("Another problem")).buttons).toContain("Next step");
  expect((await thread.loadInstance()).problem.question).not.toBe(question);
});

test("on a student-supplied problem, the algebra is checked and the attempt is unmarked", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem });
  expect(thread.openingCard.text).toContain("I can't mark the final answer");
  const correctionReply = await thread.sendMessage("3x = 31");
  expect(correctionReply.text).toContain("doesn't hold");
  expect(correctionReply.text).not.toContain("21");
  expect((await thread.sendMessage("3x = 21")).text).toContain("✓");
  expect((await thread.sendMessage("x = 7")).text).toContain("✓");
  expect((await thread.sendMessage("my answer is 7")).text).toContain("can't say whether it is right");
  expect(await thread.listAttempts()).toMatchObject([
    { correct: false, wrongLine: 1, misconception: "moves-term-with-same-sign" },
    { correct: null, aided: true, answer: "7" },
  ]);
});

test("with no model, a question is answered with the skill's lesson", async () => {
  const thread = await openThread(await startTestClass(), { topic });
  expect((await thread.sendMessage("why do I multiply?")).text).toContain(course.findSkillGuide("find-area").lesson[0]);
});

test("conversational messages get a matching reply, and do not end the problem", async () => {
  const thread = await openThread(await startTestClass(), { problem });
  expect((await thread.sendMessage("hello?")).text).toContain("Hello!");
  expect((await thread.sendMessage("ugh i dont get it")).title).toContain("Hint 1");
  expect((await thread.sendMessage("im so stupid")).text).toContain("happens to everyone");
  await thread.sendMessage("answer: idk");
  expect((await thread.sendMessage("3x = 21")).text).toContain("final answer");
  expect((await thread.sendMessage("so x is 7")).text).not.toContain("final answer");
  expect((await thread.sendMessage("is that right?")).text).toContain("Your last line holds");
  expect((await thread.sendMessage("answer: x = 8")).text).toContain("doesn't hold");
  expect(await thread.listAttempts()).toEqual([]);
  expect((await thread.sendMessage("ok thanks, bye")).text).toMatch(/2 steps held.*1 step needed another look/s);
});

test("giving up on a student-supplied problem records an unmarked attempt", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem: "A rug is 4 m long and 3 m wide. Find its area." });
  const nextProblemReply = await thread.sendMessage("I give up");
  expect(nextProblemReply.text).toMatch(/can't show its answer.*fresh one/s);
  expect(await thread.listAttempts()).toMatchObject([{ correct: null }]);
});

test("hint levels advance to a worked example, and only giving up reveals the answer, followed by a new variant", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { topic });
  const firstProblem = (await thread.loadInstance()).problem;
  const hints = [];
  for (let hintLevel = 0; hintLevel < 4; hintLevel++) hints.push(await thread.openingCard.press("Hint"));
  expect(hints.map(({ title }) => title)).toEqual([1, 2, 3, 4].map((hintLevel) => `Hint ${hintLevel} of 4`));
  expect(hints[3].text).toContain("Worked example");
  expect(hints.some((hint) => hint.isEphemeral)).toBe(false);
  expect(revealsAnswer((await thread.sendMessage("just tell me the answer")).text, firstProblem)).toBe(false);

  const solutionReply = await thread.openingCard.press("Give up");
  const secondProblem = (await thread.loadInstance()).problem;
  expect(solutionReply.text).toContain(`Answer: ${firstProblem.key}`);
  expect(solutionReply.text).toContain(secondProblem.question);
  expect(solutionReply.text).not.toContain("You got stuck");
  expect(secondProblem.template).toBe(firstProblem.template);
  expect(secondProblem.key).not.toBe(firstProblem.key);
  expect((await thread.openingCard.press("Give up")).text).toContain("earlier problem");
  expect(await thread.listAttempts()).toMatchObject([{ correct: false, aided: true }]);
});

test("a misconception names its concept, cites earlier work and offers a warm-up inside the thread", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  await testClass.answerWithGap(await student.runCommand("practice", { topic }), "my earlier method");
  const thread = await openThreadWithGapAnswer(testClass, student);
  const { id, problem } = await thread.loadInstance();

  const correctionReply = await thread.sendMessage(thread.gapAnswer.answer);
  expect(correctionReply.text).toMatch(/This needs .*area.*you worked on this.*my earlier method/s);
  const warmUp = await correctionReply.press("Warm up");
  expect(warmUp.isEphemeral).toBe(false);
  expect(warmUp.text).toMatch(/Worked example.*Your turn/s);

  const resumedReply = await thread.sendMessage(`answer: ${(await thread.loadInstance()).problem.key}`);
  expect(resumedReply.text).toContain(problem.question);
  expect((await thread.sendMessage(`answer: ${problem.key}`)).text).toContain("Gaps seen: Area");
  expect((await thread.listAttempts()).filter(({ taskId }) => taskId === id)).toMatchObject([
    { try: 1, correct: false, aided: true, misconception: thread.gapAnswer.misconception },
    { try: 2, correct: true },
  ]);
});

test("gaps recorded in threads trigger a heads-up in a later thread's opening message", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const openings = [];
  for (let problemCount = 0; problemCount < 4; problemCount++) {
    const thread = await openThread(testClass, { topic }, student);
    openings.push(thread.openingCard);
    const gapAnswer = (await thread.loadInstance()).problem.wrongAnswers.find(({ missing }) =>
      missing.includes(concept),
    );
    await (await thread.sendMessage(`answer: ${gapAnswer.answer}`)).press("End");
  }
  expect(openings.find(({ text }) => /Heads-up.*you worked on this/s.test(text)).buttons).toContain("Warm up");
});

test("the Next step form accepts steps and a final answer, and the thread echoes the input", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { topic });
  const validStepReply = await (await thread.openingCard.press("Next step")).submit({ step: "170 + 41 = 211" });
  expect(validStepReply.isEphemeral).toBe(false);
  expect(validStepReply.text).toMatch(/170 \+ 41 = 211.*✓/s);
  const form = await validStepReply.press("Next step");
  expect(form.text).toContain("170 + 41 = 211");
  const wrongAnswerReply = await form.submit({ answer: "987654" });
  expect(wrongAnswerReply.text).toContain("isn't right yet");
  expect(await thread.listAttempts()).toMatchObject([{ correct: false, aided: true }]);
});

test("an edited message is rechecked, and replaces its previous text", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem });
  let message = { edit(_text) {}, redeliver() {} };
  await thread.waitForReply(() => {
    message = thread.student.sendMessage("3x = 31", thread.channel);
  });
  message.redeliver();
  expect((await thread.waitForReply(() => message.edit("3x = 21"))).text).toMatch(/checked it again.*✓/s);
  await thread.sendMessage("answer: 7");
  expect(await thread.listAttempts()).toMatchObject([{ work: "3x = 21\nanswer: 7", wrongLine: null }]);
});

test("messages sent in rapid succession are answered in order", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem });
  const lines = [11, 12, 13, 14, 15, 16].map((n) => `${n} × 3 = 1`);
  for (const line of lines) thread.student.sendMessage(line, thread.channel);
  await thread.student.waitForPost(thread.channel, lines.length);
  const replies = thread.student.listPosts(thread.channel).slice(1);
  expect(replies.map(({ text }) => /\d+ × 3 = 1/.exec(text)[0])).toEqual(lines);
});

test("an idle thread is summarized, and resumes after a restart and archiving", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { topic });
  await thread.sendMessage("170 + 41 = 211");
  testClass.clock.now += 16 * 60_000;
  await testClass.restartBot();
  expect((await thread.student.waitForPost(thread.channel, 2)).text).toMatch(/Taking a break.*Concepts used/s);
  expect(await thread.listAttempts()).toMatchObject([{ correct: null, aided: true, work: "170 + 41 = 211" }]);

  thread.channel.thread.archived = true;
  const resumedThread = enterThread(testClass, await thread.student.runCommand("tutor"));
  expect(resumedThread.channel).toBe(thread.channel);
  expect(resumedThread.openingCard.text).toMatch(/steps so far.*170 \+ 41 = 211/s);
  await thread.sendMessage(`answer: ${(await thread.loadInstance()).problem.key}`);
  expect(await thread.listAttempts()).toMatchObject([{ correct: true, try: 1 }]);
});

test("a session continues in a new thread when its thread has been deleted", async () => {
  const testClass = await startTestClass();
  const thread = await openThread(testClass, { problem });
  await thread.sendMessage("3x = 21");
  thread.channel.accessError = "deleted";
  const newThread = enterThread(testClass, await thread.student.runCommand("tutor"));
  expect(newThread.channel).not.toBe(thread.channel);
  expect(newThread.openingCard.text).toContain("3x = 21");
});
