import { expect, test } from "vitest";
import { startTestClass } from "../../support/test-class.ts";

test("a problem's footnote omits a concept that would mislead, and a name that would repeat", async () => {
  const student = (await startTestClass()).createStudent();
  const percentageCard = await student.runCommand("ask", { problem: "Increase £80 by 15%" });
  expect(percentageCard.text).toContain("Skill: Increasing and decreasing by a percentage");
  expect(percentageCard.text).not.toContain("Ratios");
  const { text } = await student.runCommand("practice", { topic: "skill:apply-pythagoras" });
  expect(text.match(/Pythagoras' theorem/g)).toHaveLength(1);
});

test("a round's summary names skills", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  const stuckForm = await (await student.runCommand("practice", { topic: "adding fractions" })).press("I'm stuck");
  let feedback = await stuckForm.submit();
  for (let count = 0; count < 4; count++)
    feedback = await testClass.answerCorrectly(
      await student.runCommand("practice", { topic: "skill:add-subtract-negatives" }),
    );
  expect(feedback.text).toContain("Went well: Adding and subtracting negative numbers.");
  expect(feedback.text).toContain("Worth another look: Adding and subtracting fractions. /review brings it back");
});

test("/progress lists several gaps on separate lines, each by its skill", async () => {
  const testClass = await startTestClass();
  const student = testClass.createStudent();
  await testClass.submitAnswer(await student.runCommand("ask", { problem: "Work out 2/3 + 1/4" }), "3/7");
  await testClass.submitAnswer(await student.runCommand("ask", { problem: "Simplify 3a + 2b + 4a" }), "9ab");
  expect((await student.runCommand("progress")).text).toMatch(
    /Gaps open:\s+Adding and subtracting fractions \(adds the tops and the bottoms\)\nCollecting like terms \(/,
  );
});
