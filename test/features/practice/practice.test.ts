import { describe, expect, test } from "vitest";
import { course } from "../../support/course.ts";
import { startTestClass } from "../../support/test-class.ts";

const PROBLEM_BUTTONS = ["Answer", "Hint", "I'm stuck", "Skip"];

describe("/practice", () => {
  test("a problem is ephemeral, and a correct answer is saved and followed by another problem", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const problem = await student.runCommand("practice", { topic: "area" });
    expect(problem.isEphemeral).toBe(true);
    expect(problem.buttons).toEqual(PROBLEM_BUTTONS);
    expect(problem.text).toContain("/privacy delete");

    const form = await problem.press("Answer");
    expect(form.fields).toMatchObject([
      { name: "answer", required: true },
      { name: "work", required: false },
    ]);
    const feedback = await form.submit({ answer: (await testClass.loadInstance(problem)).problem.key });
    expect(feedback.title).toContain("Correct");
    expect(feedback.text).toContain("Answer read as");
    expect(feedback.text).not.toContain("/privacy delete");

    const next = await testClass.skipHeadsUp(await feedback.press("Next"));
    expect(next.title).toBe("Problem 2 of 5");
    expect((await testClass.loadInstance(next)).problem.concepts).toContain("area-calculation");
    expect((await student.runCommand("history")).text).toContain("Correct");
  });

  test("an unanswered problem is resumed, even after switching topics", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const firstInstance = await testClass.loadInstance(await student.runCommand("practice", { topic: "Mode" }));
    expect((await testClass.loadInstance(await student.runCommand("practice"))).id).toBe(firstInstance.id);
    expect((await testClass.loadInstance(await student.runCommand("practice", { topic: "Prime" }))).id).not.toBe(
      firstInstance.id,
    );
    expect((await testClass.loadInstance(await student.runCommand("practice", { topic: "Mode" }))).id).toBe(
      firstInstance.id,
    );
  });

  test.each([
    ["hcf", "Greatest Common Divisor"],
    ["place value", "Local Value"],
    ["Pythagorus", "Pythagorean Theorem"],
    ["compound intrest", "Compound Interest"],
    ["Factors and Multiples", /Factors|Divisor|Multiple/],
  ])("the topic %s resolves to %s", async (topic, concept) => {
    const testClass = await startTestClass();
    const card = await testClass.createStudent().runCommand("practice", { topic });
    expect(course.getNames((await testClass.loadInstance(card)).problem.concepts).join()).toMatch(concept);
  });

  test("topics autocomplete, and an unknown one is explained, and a broad one is served", async () => {
    const student = (await startTestClass()).createStudent();
    expect(await student.requestSuggestions("practice", "topic", "")).toHaveLength(25);
    expect((await student.requestSuggestions("practice", "topic", "geom")).map(({ value }) => value)).toContain(
      "category:geometry",
    );
    expect((await student.runCommand("practice", { topic: "photosynthesis" })).text).toContain("has no topic");
    expect((await student.runCommand("practice", { topic: "interest" })).text).toMatch(/Topic: .*interest/);
  });

  test("a round of five ends in a summary, and skips do not count", async () => {
    const testClass = await startTestClass();
    let card = await (await testClass.createStudent().runCommand("practice")).press("Skip");
    for (let position = 1; position <= 5; position++) {
      card = await testClass.skipHeadsUp(card);
      expect(card.title).toBe(`Problem ${position} of 5`);
      const feedback = await (position === 2 ? testClass.answerWithGap(card) : testClass.answerCorrectly(card));
      expect(feedback.text.includes("4 of 5 right first time")).toBe(position === 5);
      card = await feedback.press("Next");
    }
    expect((await testClass.skipHeadsUp(card)).title).toBe("Problem 1 of 5");
  });

  test("hints are revealed one at a time, and the attempt is then recorded as aided", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    let card = await student.runCommand("practice", { topic: "area" });
    for (const hintCount of [1, 2, 3]) {
      card = await card.press("Hint");
      expect(card.text.match(/Hint \d:/g)).toHaveLength(hintCount);
    }
    expect(card.buttons).not.toContain("Hint");
    await testClass.answerCorrectly(card);
    expect((await student.runCommand("history")).text).toContain("with help");
    expect((await student.runCommand("progress")).text).toMatch(/0 of 0 problems.*1 more with help/s);
  });

  test("a stuck student gets a refresher and may see the solution", async () => {
    const testClass = await startTestClass();
    const problem = await testClass.createStudent().runCommand("practice", { topic: "area" });
    const feedback = await (await problem.press("I'm stuck")).submit({ note: "no idea" });
    expect(feedback.title).toContain("Stuck");
    const solutionCard = await feedback.press("See solution");
    expect(solutionCard.text).toContain(`Answer: ${(await testClass.loadInstance(problem)).problem.key}`);
    expect(solutionCard.buttons).not.toContain("Try again");
  });

  test("/help lists every student command", async () => {
    const { text } = await (await startTestClass()).createStudent().runCommand("help");
    for (const name of ["practice", "ask", "learn", "review", "progress", "history"])
      expect(text).toContain(`/${name}`);
  });
});

describe("buttons", () => {
  test("work after a restart", async () => {
    const testClass = await startTestClass();
    const problem = await testClass.createStudent().runCommand("practice");
    const form = await problem.press("Answer");
    await testClass.restartBot();
    expect((await form.submit({ answer: (await testClass.loadInstance(problem)).problem.key })).title).toContain(
      "Correct",
    );
  });

  test("that are stale, unknown or owned by another member return an ephemeral error", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const problem = await student.runCommand("practice");
    const otherGuildMember = testClass.discord.createMember({ id: student.id, guild: testClass.discord.createGuild() });
    for (const nonOwner of [testClass.createStudent("Other"), otherGuildMember]) {
      const rejection = await problem.viewAs(nonOwner).press("Answer");
      expect(rejection.text).toContain("someone else's");
      expect(rejection.isEphemeral).toBe(true);
    }
    await testClass.answerCorrectly(problem);
    for (const label of PROBLEM_BUTTONS) expect((await problem.press(label)).text).toContain("already answered");
    expect((await student.press("no-such-action:1", problem.message)).text).toContain("no longer works");
  });

  test("are idempotent when clicked twice", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const form = await (await student.runCommand("practice")).press("Answer");
    const [feedback] = await Promise.all([form.submit({ answer: "987654" }), form.submit({ answer: "987654" })]);
    expect((await student.runCommand("history")).text.match(/987654/g)).toHaveLength(1);
    const [first, second] = await Promise.all([feedback.press("Next"), feedback.press("Next")]);
    expect((await testClass.loadInstance(first)).id).toBe((await testClass.loadInstance(second)).id);
  });
});

describe("/ask", () => {
  test("tags a problem that the solver abstains on, and checks the working without marking the answer", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const card = await student.runCommand("ask", {
      problem: "Kim's rectangular rug is 12 cm long and 5 cm wide. How much area does it cover in her doll's house?",
    });
    expect(card.text).toContain("Topic: Area");
    const feedback = await testClass.submitAnswer(card, "65", "length times width\n12 × 5 = 65");
    expect(feedback.title).toContain("Recorded");
    expect(feedback.text).toContain("Line 2 of the working doesn't hold");
    expect(feedback.text).toContain("can't say whether");
    expect((await student.runCommand("progress")).text).toContain("Nothing to show yet");
  });

  test("reports working that does not reach the answer, and no hint leaks the answer", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const equation = await student.runCommand("ask", {
      problem: "The sticker puzzle gives 3x + 5 = 20. Solve it for Kim.",
    });
    expect((await testClass.submitAnswer(equation, "x = 9", "3x = 15\nx = 5")).text).toContain(
      "can't see it in your working",
    );
    const hcf = await student.runCommand("ask", { problem: "Find the HCF of 24 and 36" });
    expect((await (await hcf.press("Hint")).press("Hint")).text).not.toContain("12");
  });

  test("escapes Markdown and mentions in the student's text", async () => {
    const text = "- 2*3*4 = ? @everyone **bold** costs $4 and sells for $6";
    const card = await (await startTestClass()).createStudent().runCommand("ask", { problem: text });
    expect(card.text).toContain(text);
  });

  test("with the current practice problem records its attempt as aided", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const practiceCard = await student.runCommand("practice", { topic: "area" });
    await student.runCommand("ask", {
      problem: `how do I do ${(await testClass.loadInstance(practiceCard)).problem.question}`,
    });
    await testClass.answerCorrectly(practiceCard);
    expect((await student.runCommand("history")).text).toContain("with help");
  });
});
