import { expect, test } from "vitest";
import { postAssignment } from "../../support/class-setup.ts";
import { startTestClass } from "../../support/test-class.ts";

const TRAP_NAME = "Adds the tops and the bottoms";

/** Ana and Ben add across, Cy is right, and Di gives an arbitrary wrong answer. */
async function startFractionClass() {
  const testClass = await startTestClass();
  const students = {};
  for (const [name, answer] of [
    ["Ana", "3/7"],
    ["Ben", "3/7"],
    ["Cy", "11/12"],
    ["Di", "41/53"],
  ]) {
    students[name] = testClass.createStudent(name);
    await testClass.submitAnswer(await students[name].runCommand("ask", { problem: "Work out 2/3 + 1/4" }), answer);
  }
  return { testClass, students, teacher: testClass.createTeacher() };
}

test("the class report leads with the skill to reteach, who shares the error, and the common wrong answers", async () => {
  const { teacher } = await startFractionClass();
  const report = await teacher.runCommand("report class");
  expect(report.text).toMatch(
    /Reteach\s+Adding and subtracting fractions: 2 students need it\. Commonest error: adds the tops/,
  );
  expect(report.text).toMatch(new RegExp(`Who shares which error\\s+${TRAP_NAME}: Ana and Ben`));
  expect((await report.choose("Look closer", "Who shares which error")).text).toContain(`${TRAP_NAME}: Ana and Ben`);
  const answers = await report.choose("Look closer", "Common wrong answers, by problem");
  expect(answers.text).toMatch(/3 of 4 wrong\.\s+2 answered 3\/7: adds the tops and the bottoms\s+1 answered 41\/53/);
  expect((await report.press("Anonymous version")).text).not.toMatch(/Ana|Ben/);
});

test("a worksheet forecast names who will fall into which trap, and its warm-up holds that trap", async () => {
  const { testClass, students, teacher } = await startFractionClass();
  const forecast = await (await teacher.runCommand("report forecast")).submit({
    text: "1. Work out 14 × 6\n2. Work out 1/5 + 3/8",
  });
  expect(forecast.text).toContain(`${TRAP_NAME} (on 2): Ana and Ben`);
  const { files } = await forecast.press("Spreadsheet");
  expect(String(files.find(({ name }) => name === "traps.csv").data)).toContain(`Ben,2,${TRAP_NAME}`);

  const { startAssignment } = await postAssignment(await forecast.press(/^Assign warm-ups/));
  const warmUp = await startAssignment(students.Ana);
  expect(warmUp.text).toMatch(/The trap: adds the tops.*Worked example.*Your turn/s);
  expect((await testClass.loadInstance(warmUp)).problem.traps).toContain("adds-tops-and-bottoms");
});

test("/report accuracy scores the forecast traps", async () => {
  const { testClass, students, teacher } = await startFractionClass();
  for (const [name, answer] of [
    ["Ana", "4/13"],
    ["Ben", "23/40"],
  ])
    await testClass.submitAnswer(await students[name].runCommand("ask", { problem: "Work out 1/5 + 3/8" }), answer);
  expect((await teacher.runCommand("report accuracy")).text).toContain("1 of 2 fell into the trap that was forecast");
});

test("/report concept on a skill says who needs the skill, and that its figures cover the whole concept", async () => {
  const { teacher } = await startFractionClass();
  const { text } = await teacher.runCommand("report concept", { concept: "adding fractions" });
  expect(text).toContain("Adding and subtracting fractions: needed by Ana and Ben.");
  expect(text).toContain("It is part of Arithmetic, and the figures below are for all of that.");
  expect((await teacher.runCommand("report concept", { concept: "arithmetic" })).text).not.toContain("It is part of");
});

test("the worksheet forecast names each problem's skill, and suggests a warm-up on that skill", async () => {
  const { teacher } = await startFractionClass();
  const form = await teacher.runCommand("report forecast");
  const { text } = await form.submit({ text: "1. Work out 3/5 + 1/3\n2. What is -7 - 2?" });
  const [fractionWarmUp, negativeWarmUp] = text.match(/^Warm-up: .*/gm);
  expect(text).toContain("Adding and subtracting fractions · About");
  expect(text).toContain("Adding and subtracting negative numbers · About");
  expect(fractionWarmUp).toMatch(/\d\/\d+ [+−] \d+\/\d/);
  expect(negativeWarmUp).toMatch(/−\d/);
});
