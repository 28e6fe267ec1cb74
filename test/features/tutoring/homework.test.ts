import { describe, expect, test } from "vitest";
import { postAssignment } from "../../support/class-setup.ts";
import { startTestClass } from "../../support/test-class.ts";
import { openThread } from "../../support/thread-fixtures.ts";

const EQUATION = "Solve 4x + 7 = 59";

describe("/ask with a problem that the solver can solve", () => {
  test("marks the answer, names the key's source, and counts it as evidence", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent();
    const wrongCard = await testClass.submitAnswer(await student.runCommand("ask", { problem: EQUATION }), "x = 16.5");
    expect(wrongCard.title).toContain("Not quite");
    expect(wrongCard.text).toContain("my own solver");
    expect(wrongCard.text).not.toContain("13");
    expect((await wrongCard.press("See solution")).text).toMatch(/4x = 52.*x = 13/s);

    const nextCard = await student.runCommand("ask", { problem: "Solve 5y - 3 = 32" });
    expect((await testClass.submitAnswer(nextCard, "7")).title).toContain("Correct");
    expect((await student.runCommand("progress")).text).toContain("1 of 2 problems right first time");
  });

  test.each([
    ["3", false],
    ["7", true],
  ])("with no key, the answer %s after 130/48 = 2.7 is queried: %s", async (answer, isQueried) => {
    const testClass = await startTestClass();
    const problem = "130 students go on a trip. Each bus holds 48. How many buses are needed?";
    const card = await testClass.createStudent().runCommand("ask", { problem });
    const { text } = await testClass.submitAnswer(card, answer, "130/48 = 2.7");
    expect(text.includes("can't see it in your working")).toBe(isQueried);
  });

  test("gives no verdict while an assignment holds the same problem", async () => {
    const testClass = await startTestClass();
    const teacher = testClass.createTeacher();
    const file = { name: "test.csv", data: `question,key\n${EQUATION},13` };
    await (await teacher.runCommand("problems import", { file })).press(/^Add 1 problem/);
    await postAssignment(await teacher.runCommand("assign", { problem: "4x + 7 = 59", "hold-solutions": true }));
    const card = await testClass.createStudent().runCommand("ask", { problem: "Q1 solve 4x+7=59" });
    const feedback = await testClass.submitAnswer(card, "13");
    expect(feedback.title).toContain("Recorded");
    expect(feedback.buttons).not.toContain("See solution");
  });
});

test("a teacher's problem with no key gets the solver's, and a conflicting key is flagged", async () => {
  const teacher = (await startTestClass()).createTeacher();
  const data = `question,key\nSolve 2x - 1 = 9,5\n${EQUATION},\nSolve 3x + 2 = 20,7\nName a shape that you like.,`;
  const preview = await teacher.runCommand("problems import", { file: { name: "sheet.csv", data } });
  expect(preview.text).toContain("3 problems ready, and 1 to mend or drop");
  expect(preview.text).toContain("disagrees with 1 key");
  expect(preview.text).toContain("you have 7, but I get x = 6");
  expect(preview.text).toContain("Key, from my solver: x = 13");
});

describe("a thread on a problem that the solver can solve", () => {
  test("hints follow the student's latest line, and end in the same problem with other numbers", async () => {
    const thread = await openThread(await startTestClass(), { problem: EQUATION });
    const requestHints = async () => {
      const cards = [await thread.sendMessage("hint")];
      while (!cards.at(-1).text.includes("Worked example") && cards.length < 5)
        cards.push(await thread.sendMessage("hint"));
      return cards.map(({ text }) => text);
    };
    const firstHints = await requestHints();
    expect(firstHints.at(-2)).toMatch(/subtract 7/i);
    expect(firstHints.at(-1)).toMatch(/Solve \d+x \+ \d+ = −?\d+/);
    expect(firstHints.join()).not.toMatch(/\b13\b/);

    await thread.sendMessage("4x = 52");
    expect((await requestHints()).at(-2)).toMatch(/divide both sides by 4/i);
    expect((await thread.sendMessage("is it 12?")).text).toContain("12 isn't the right answer");
    expect((await thread.sendMessage("is it 13?")).text).toContain("is right");
  });

  test.each(["why?", "what did I do wrong?"])("%s gets the fault and the reason for the step", async (question) => {
    const thread = await openThread(await startTestClass(), { problem: EQUATION });
    await thread.sendMessage("4x = 66");
    const { text } = await thread.sendMessage(question);
    expect(text).toMatch(/doesn't say the same.*subtract 7/is);
    expect(text).not.toMatch(/52|13/);
  });

  test("giving up shows the real solution, and sets the same problem with other numbers", async () => {
    const thread = await openThread(await startTestClass(), { problem: EQUATION });
    expect((await thread.sendMessage("I give up")).text).toMatch(/4x = 52.*x = 13.*fresh one/s);
    const { question, key } = (await thread.loadInstance()).problem;
    expect(question).toMatch(/^Solve \d+x \+ \d+ = −?\d+$/);
    expect((await thread.sendMessage(key)).text).toContain("is right");
  });
});
