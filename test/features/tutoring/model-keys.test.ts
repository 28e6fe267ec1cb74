import { describe, expect, test } from "vitest";
import { startTestModel } from "../../support/servers.ts";
import { startTestClass } from "../../support/test-class.ts";
import { listStudentAttempts, openThread } from "../../support/thread-fixtures.ts";

/** The built-in solver abstains on it. */
const problem = "Kim's coat had 20% knocked off in the January sale, and she paid £60. What was on the ticket before?";

const createSolution = (answer, ...lines) => ({
  plan: "Undo the reduction.",
  isSolvable: true,
  steps: lines.map((line, index) => ({
    explanation: ["Find the share that is paid", "Undo the reduction"][index],
    line,
  })),
  answer,
});
const DIRECT_SOLUTION = createSolution("£75", "1 - 0.2 = 0.8", "60 / 0.8 = 75");
const ALGEBRAIC_SOLUTION = createSolution("75", "0.8p = 60", "p = 75");

async function startClassWithSolves(direct = DIRECT_SOLUTION, sceptical = ALGEBRAIC_SOLUTION, delayMs = 0) {
  const model = await startTestModel();
  model.setDefaultReply({ status: 400 });
  model.setSideReply("solve", ({ prompt }) => ({ json: prompt.includes("most direct") ? direct : sceptical, delayMs }));
  const testClass = await startTestClass({ ...model.env, THREAD_REPLY_MS: "30000" });
  async function askAndAnswer(answer, student = testClass.createStudent(), work = undefined) {
    const card = await testClass.submitAnswer(await student.runCommand("ask", { problem }), answer, work);
    await testClass.app.backgroundTasks.waitUntilIdle();
    return { card, attempt: (await listStudentAttempts(testClass, student)).at(-1) };
  }
  return { model, testClass, askAndAnswer };
}

describe("a key from the model", () => {
  test("marks every student's answer, says where it came from, and is derived once", async () => {
    const { model, testClass, askAndAnswer } = await startClassWithSolves();
    expect((await askAndAnswer("£75")).card.text).toMatch(/Correct.*key comes from an AI model/s);
    await testClass.restartBot();
    const { card } = await askAndAnswer("70");
    expect(card.title).toContain("Not quite");
    expect(card.text).not.toContain("75");
    expect(model.sideRequests.solve).toHaveLength(2);

    const hintCard = await (await testClass.createStudent().runCommand("ask", { problem })).press("Hint");
    expect(hintCard.text).toContain("Find the share that is paid");
  });

  test.for([
    ["disagree", DIRECT_SOLUTION, createSolution("72", "1 + 0.2 = 1.2", "60 * 1.2 = 72")],
    ["share false arithmetic", ...Array(2).fill(createSolution("70", "1 - 0.2 = 0.8", "60 / 0.8 = 70"))],
    ["share false algebra", ...Array(2).fill(createSolution("48", "0.8p = 60", "p = 48"))],
    ["give an answer that no line reaches", ...Array(2).fill(createSolution("70", "60 / 0.8 = 75"))],
    ["only state an answer", ...Array(2).fill(createSolution("70", "p = 70"))],
    ["have no calculation", ...Array(2).fill(createSolution("70"))],
    ["include an abstention", DIRECT_SOLUTION, { ...DIRECT_SOLUTION, isSolvable: false }],
  ])("marks nobody if the solves %s", async ([, direct, sceptical]) => {
    const { model, askAndAnswer } = await startClassWithSolves(direct, sceptical);
    for (const answer of ["75", "70"]) expect((await askAndAnswer(answer)).attempt.correct).toBeNull();
    expect(model.sideRequests.solve).toHaveLength(2);
  });

  test("marks an answer that was given before it arrived", async () => {
    const { askAndAnswer } = await startClassWithSolves(DIRECT_SOLUTION, ALGEBRAIC_SOLUTION, 6000);
    expect((await askAndAnswer("75")).attempt).toMatchObject({ correct: true, problem: { keySource: "model" } });
  });

  test("stays out of the gradebook until a teacher confirms it, and can be disputed and changed", async () => {
    const { testClass, askAndAnswer } = await startClassWithSolves();
    const teacher = testClass.createTeacher();
    const countGradebookAttempts = async () => {
      const { files } = await teacher.runCommand("report export");
      const [, row] = String(files.find(({ name }) => name === "gradebook.csv").data).split("\n");
      return Number(row.split(",")[3]);
    };
    const { card, attempt } = await askAndAnswer("70");
    expect(await countGradebookAttempts()).toBe(0);
    expect((await card.press("I disagree")).title).toBe("Sent to your teacher");

    const caseCard = await (await teacher.runCommand("disputes")).choose("Check a model's key", String(attempt.id));
    const confirmedCard = await caseCard.press("Confirm key");
    expect(await countGradebookAttempts()).toBe(1);

    await (await confirmedCard.press("Change key")).submit({ key: "70" });
    const { card: laterCard } = await askAndAnswer("70");
    expect(laterCard.title).toContain("Correct");
    expect(laterCard.text).not.toContain("AI model");
  });
});

describe("a method review", () => {
  const reviewWrongMethod = (feedback) => ({
    json: { analysis: "", verdict: "wrong-method", misconception: "share-of-wrong-amount", feedback },
  });
  const CHALLENGE = "The arithmetic is fine, but the method is not. Which price was the 20% taken from?";

  test("challenges a true line off the solution's route, in one reply, and its misconception is recorded", async () => {
    const { model, testClass } = await startClassWithSolves();
    model.setSideReply("review", reviewWrongMethod(CHALLENGE));
    const thread = await openThread(testClass, { problem });
    expect((await thread.sendMessage("1 - 0.2 = 0.8")).text).toContain("✓");
    expect(model.sideRequests.review).toEqual([]);

    const reply = await thread.sendMessage("60 ÷ 5 = 12");
    expect(reply.text).toContain(CHALLENGE);
    expect(reply.text).not.toMatch(/✓|Look again/);
    expect(model.sideRequests.review[0].prompt).toContain("share-of-wrong-amount: ");
    await reply.press("End");
    expect(await thread.listAttempts()).toMatchObject([{ correct: false, misconception: "share-of-wrong-amount" }]);
  });

  test("challenges a proof by examples, and marks nothing without a key", async () => {
    const { model, testClass } = await startClassWithSolves();
    model.setSideReply(
      "review",
      reviewWrongMethod("Examples cannot cover every case. How could you write any odd number?"),
    );
    const thread = await openThread(testClass, { problem: "Prove that the sum of two odd numbers is even." });
    const reply = await thread.sendMessage("3 + 5 = 8 and 7 + 9 = 16");
    expect(reply.text).toContain("Examples cannot cover every case");
    await reply.press("End");
    expect(await thread.listAttempts()).toMatchObject([{ correct: null }]);
    expect(model.sideRequests.solve).toEqual([]);
  });

  test("whose wording leaks is reworded in conversation, where a rejected reply is rewritten once", async () => {
    const { model, testClass } = await startClassWithSolves();
    model.setSideReply("review", reviewWrongMethod("No, it was £75."));
    const thread = await openThread(testClass, { problem });
    await testClass.app.backgroundTasks.waitUntilIdle();
    model.queueReplies({ text: "You should get 75." }, { text: CHALLENGE }, { text: "It is 75." }, { text: "Try 75." });
    expect((await thread.sendMessage("60 ÷ 5 = 12")).text).toContain(CHALLENGE);
    expect(model.requests.at(-1).prompt).toMatch(/A wrong method: 60 ÷ 5 = 12.*not sent\. It states the answer/s);

    const requestCount = model.requests.length;
    expect((await thread.sendMessage("why is that wrong?")).text).not.toContain("75");
    expect(model.requests).toHaveLength(requestCount + 2);
  });
});

test("a diagnosis chooses among retrieved misconceptions, and leads to a heads-up", async () => {
  const { model, testClass, askAndAnswer } = await startClassWithSolves();
  const diagnosis = {
    analysis: "",
    errorType: "wrong-concept",
    step: null,
    misconception: "share-of-wrong-amount",
    missing: [],
    feedback: "The reduction was a share of the first price.",
  };
  model.setDefaultReply(({ prompt }) => (prompt.includes("mark is final") ? { json: diagnosis } : { status: 400 }));
  const student = testClass.createStudent();
  const { attempt } = await askAndAnswer("73", student, "I put back a fifth of what she paid, and a bit more");
  expect(attempt).toMatchObject({ misconception: "share-of-wrong-amount", markedBy: "model" });
  expect((await student.runCommand("practice", { topic: "reverse percentages" })).text).toMatch(/Heads-up.*coat/s);
});

test("a valid step in another language gets the model's reply", async () => {
  const { model, testClass } = await startClassWithSolves();
  const thread = await openThread(testClass, { problem: "Solve 3x + 5 = 26" });
  await testClass.app.backgroundTasks.waitUntilIdle();
  model.queueReplies({ text: "Para despejar la incógnita." }, { text: "Muy bien. ¿Qué sigue?" });
  await thread.sendMessage("¿por qué resto 5?");
  expect((await thread.sendMessage("3x = 21")).text).toContain("✓ Muy bien");
});
