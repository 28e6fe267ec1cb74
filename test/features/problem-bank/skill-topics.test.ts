import { expect, test } from "vitest";
import { publishToPractice, uploadProblems } from "../../support/custom-problems.ts";
import { startTestClass } from "../../support/test-class.ts";

const FRACTION_QUESTION = "Work out 2/13 + 3/11";
const NEGATIVE_QUESTION = "Work out -171 - 29";

async function startClassWithFixedProblems() {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const preview = await uploadProblems(teacher, `question,key\n${FRACTION_QUESTION},61/143\n${NEGATIVE_QUESTION},-200`);
  await publishToPractice(preview);
  return { testClass, teacher };
}

test.each(["adding fractions", "fractions"])(
  "/assign on %s includes only the teacher's problem on it",
  async (topics) => {
    const { teacher } = await startClassWithFixedProblems();
    const { text } = await teacher.runCommand("assign", { topics, count: 25 });
    expect(text).toContain(FRACTION_QUESTION);
    expect(text).not.toContain("171");
  },
);

test("/practice on a skill serves the teacher's problem on that skill", async () => {
  const { testClass, teacher } = await startClassWithFixedProblems();
  // Algebra 2 has no template on this skill, so only the teacher's problems are within the curriculum.
  const syllabusCard = await teacher.press("setup-step:syllabus", (await teacher.runCommand("class setup")).message);
  await syllabusCard.choose("Curriculum", "Algebra 2");
  const student = testClass.createStudent();
  expect((await student.runCommand("practice", { topic: "adding fractions" })).text).toContain(FRACTION_QUESTION);
  expect((await student.runCommand("practice", { topic: "subtracting negative numbers" })).text).toContain("171");
});
