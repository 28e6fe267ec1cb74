import { describe, expect, it } from "vitest";
import { addGroup, createOtherGuildTeacher, postAssignment } from "../../support/class-setup.ts";
import type { TestMember } from "../../support/fake-discord.ts";
import { uploadAttemptFile } from "../../support/import-attempts.ts";
import { startTestClass, type TestClass } from "../../support/test-class.ts";
import { generateArray } from "../../support/test-data.ts";

const WORKSHEET = `Year 8 review
1. A rectangle is 8 cm long and 5 cm wide. Find its area.
2. Find the highest common factor of 24 and 36.`;

const requestForecast = async (teacher: TestMember, text = WORKSHEET) =>
  (await teacher.runCommand("report forecast")).submit({ text });

async function submitAreaAttempts(testClass: TestClass, student: TestMember, performance: "well" | "badly") {
  for (let count = 0; count < 3; count++) {
    const card = await student.runCommand("practice", { topic: "area" });
    await (performance === "well" ? testClass.answerCorrectly(card) : testClass.answerWithGap(card));
  }
  return student;
}

describe("/report forecast", () => {
  it("with no evidence, labels the forecast as a guess, names no student, and offers a quick check", async () => {
    const testClass = await startTestClass();
    const teacher = testClass.createTeacher();
    expect((await requestForecast(teacher)).text).toContain("guesses from the wording alone");
    await testClass.createStudent("Newcomer").runCommand("help");
    const card = await requestForecast(
      teacher,
      `${WORKSHEET}\n3. Find the probability of exactly 3 sixes in 10 throws of a die.`,
    );
    expect(card.isEphemeral).toBe(true);
    expect(card.text).toContain("Area of triangles and quadrilaterals · A guess:");
    expect(card.text).toContain("Not read as problems: “Year 8 review (a title or note)”");
    expect(card.text).not.toContain("Newcomer");
    expect((await card.press("Set a quick check")).text).toContain("highest common factor");
  });

  it("labels the forecast for text outside the course as a guess, even in a class with history", async () => {
    const testClass = await startTestClass();
    await submitAreaAttempts(testClass, testClass.createStudent("Shaky"), "badly");
    const card = await requestForecast(testClass.createTeacher(), "1. Name three causes of the Cold War.");
    expect(card.text).toContain("A guess:");
    expect(card.text).not.toContain("Shaky");
  });

  it("lists predicted gaps by student, and assigns warm-ups only to those students", async () => {
    const testClass = await startTestClass();
    const weakStudent = await submitAreaAttempts(testClass, testClass.createStudent("Shaky"), "badly");
    const strongStudent = await submitAreaAttempts(testClass, testClass.createStudent("Sound"), "well");
    const card = await requestForecast(testClass.createTeacher());
    expect(card.text).toContain("Area (for 1): Shaky\n");
    expect(card.text).not.toContain("Sound");
    expect((await card.choose(/^Open a problem/, "0")).text).toContain("Shaky (3 of 3)");
    expect(String((await card.press("Spreadsheet")).files[1]?.data)).toContain("Shaky,Area Calculation,3,3,1");

    await testClass.restartBot();
    const { startAssignment, results, announcement } = await postAssignment(await card.press("Assign warm-ups (1)"));
    expect(announcement.text).not.toContain("Shaky");
    expect((await startAssignment(strongStudent)).text).toContain("no warm-up for you");
    expect((await strongStudent.runCommand("assignments")).text).toContain("You have none");
    const firstCard = await startAssignment(weakStudent);
    expect(firstCard.text).toContain("Worked example");
    await testClass.answerCorrectly(await (await testClass.answerCorrectly(firstCard)).press("Next"));
    expect((await results.press("By student")).text).toMatch(/student\nShaky: 1 unaided, 1 with help$/);
  });

  it("flags a student on a problem only until they have solved that very problem", async () => {
    const testClass = await startTestClass();
    const student = testClass.createStudent("Shaky");
    const problem = "A rectangle is 8 cm long and 5 cm wide. Find its area.";
    const homework = { name: "marks.csv", data: `student,question,correct\n${student.id},${problem},1` };
    await student.runCommand("help");
    const teacher = testClass.createTeacher();
    await uploadAttemptFile(teacher, homework);
    await submitAreaAttempts(testClass, student, "badly");
    expect((await requestForecast(teacher, `1. ${problem}`)).text).not.toContain("Shaky");
    expect((await requestForecast(teacher, `1. ${problem.replace("8", "9")}`)).text).toContain("Shaky");
  });

  it("predicts a lower success rate for a class with gaps", async () => {
    const getPredictedPercent = async (performance: "well" | "badly") => {
      const testClass = await startTestClass();
      await submitAreaAttempts(testClass, testClass.createStudent(), performance);
      return Number(/About (\d+)% right/.exec((await requestForecast(testClass.createTeacher())).text)?.[1]);
    };
    expect(await getPredictedPercent("badly")).toBeLessThan(await getPredictedPercent("well"));
  });

  it("applies a teacher's correction of a problem's concepts", async () => {
    const testClass = await startTestClass();
    await submitAreaAttempts(testClass, testClass.createStudent("Shaky"), "badly");
    const problem = await (await requestForecast(testClass.createTeacher())).choose(/^Open a problem/, "1");
    expect(problem.text).not.toContain("Shaky");
    const corrected = await (await problem.press("Change concepts")).submit({ concepts: "area" });
    expect(corrected.text).toContain("Shaky");
    expect((await corrected.press("Back")).text).toContain("Area (for 1 and 2)");
  });

  it("paginates an uploaded worksheet, and reports the line of an invalid row", async () => {
    const teacher = (await startTestClass()).createTeacher();
    const rows = generateArray(12, (index) => `What is ${index + 10}% of 80?`);
    const uploadWorksheet = (data: string) =>
      teacher.runCommand("report forecast", { file: { name: "sheet.csv", data } });
    let card = await uploadWorksheet(["question", ...rows].join("\n"));
    let allPagesText = card.text;
    while (card.buttons.includes("Next page")) {
      card = await card.press("Next page");
      allPagesText += card.text;
    }
    for (const row of rows) expect(allPagesText).toContain(row);
    expect((await uploadWorksheet("question,difficulty\nWhat is 1 + 1?,0.2\nWhat is 2 + 2?,very")).text).toContain(
      "line 3",
    );
  });

  it("shows a group teacher only that group's students, and rejects other members", async () => {
    const testClass = await startTestClass();
    const adminTeacher = testClass.createTeacher();
    const [groupA, groupB] = [
      await addGroup(testClass, adminTeacher, "9A"),
      await addGroup(testClass, adminTeacher, "9B"),
    ];
    const studentA = await submitAreaAttempts(testClass, testClass.createStudent("In A", [groupA.role]), "badly");
    await submitAreaAttempts(testClass, testClass.createStudent("In B", [groupB.role]), "badly");
    const card = await requestForecast(groupA.teacher);
    expect(card.text).toContain("In A");
    expect(card.text).not.toContain("In B");
    expect((await studentA.runCommand("report forecast")).text).toContain("for teachers");
    expect((await groupA.teacher.runCommand("report forecast", { group: "9B" })).text).toContain("no group called");

    const classCard = await requestForecast(adminTeacher);
    for (const [member, targetCard] of [
      [groupB.teacher, card],
      [groupB.teacher, classCard],
      [studentA, card],
      [createOtherGuildTeacher(testClass), card],
    ] as const) {
      for (const button of ["Who needs what", "Spreadsheet", /^Assign/]) {
        expect((await targetCard.viewAs(member).press(button)).text).toMatch(/for teachers|another group's/);
      }
    }
  });
});
