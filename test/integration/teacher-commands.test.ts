// Integration tests: the effect of one teacher command on the output of the others.
import { describe, expect, it } from "vitest";
import { createAssignment, postAssignment } from "../support/class-setup.ts";
import type { TestMember } from "../support/fake-discord.ts";
import { confirmImport } from "../support/import-attempts.ts";
import { getAttachmentText } from "../support/report-fixtures.ts";
import { startTestClass } from "../support/test-class.ts";

const RUG_QUESTION = "A rug is 3 m by 4 m. What is its area?";
const uploadCsv = (teacher: TestMember, command: string, ...lines: string[]) =>
  teacher.runCommand(command, { file: { name: "term.csv", data: lines.join("\n") } }).then(confirmImport);
const importNamedAttempts = (teacher: TestMember, ...names: string[]) =>
  uploadCsv(
    teacher,
    "class import",
    "Name,Question,Right/Wrong,Date",
    ...names.map((name) => `"${name}",${RUG_QUESTION},N,15/02/2027`),
  );

const listStudentSuggestions = async (teacher: TestMember) =>
  (await teacher.requestSuggestions("class student", "student", "")).map(({ name }) => name);

async function startClassWithStudents(...names: string[]) {
  const testClass = await startTestClass();
  const students = names.map((name) => testClass.createStudent(name));
  for (const student of students) await student.runCommand("help");
  return { testClass, teacher: testClass.createTeacher(), students };
}

async function assignRugProblem(teacher: TestMember) {
  await (await uploadCsv(teacher, "problems import", "Name,Question,Answer", `Rug,${RUG_QUESTION},12`)).press(
    "Add 1 problem",
  );
  return postAssignment(await teacher.runCommand("assign", { problem: "rug area 3 m 4 m" }));
}

describe("an import keyed by student name", () => {
  it("is linked with one button press, except for names that two members share", async () => {
    const { teacher, students } = await startClassWithStudents("Amira Ali", "Ben", "Sam", "Sam");
    const matches = await (await importNamedAttempts(teacher, "ALI, Amira", "Ben", "Sam")).press("Link students");
    expect(matches.text).toContain(`Amira Ali (@user${students[0].id})`);
    expect((await matches.press("Link 2 students")).text).toMatch(/Linked 2 students, with 2 attempts.*Who is Sam\?/s);
    expect((await students[0].runCommand("history")).text).toContain("rug");
  });

  it("links nothing if a member takes an imported name after the matches are shown", async () => {
    const { teacher, students } = await startClassWithStudents("Ben", "Joker");
    const matches = await (await importNamedAttempts(teacher, "Ben", "Cara")).press("Link students");
    students[1].name = "Cara";
    await students[1].runCommand("help");
    expect((await matches.press("Link 1 student")).text).toContain("nothing was linked");
    expect((await students[1].runCommand("history")).text).not.toContain("rug");
  });

  it("joins the Name and Surname columns", async () => {
    const { teacher } = await startClassWithStudents();
    await uploadCsv(teacher, "class import", "Name,Surname,Question,Correct", `Sam,Ali,${RUG_QUESTION},no`);
    expect(await listStudentSuggestions(teacher)).toEqual(["Sam Ali"]);
  });

  it("disambiguates duplicate names, and shows which member will be erased", async () => {
    const { teacher, students } = await startClassWithStudents("Sam", "Sam", "Ravi");
    await importNamedAttempts(teacher, "Ravi");
    const duplicateNameLabels = students.slice(0, 2).map(({ id }) => `Sam (${id.slice(-4)})`);
    expect((await listStudentSuggestions(teacher)).sort()).toEqual(
      ["Ravi", "Ravi (imported)", ...duplicateNameLabels].sort(),
    );
    expect((await teacher.runCommand("report student", { student: "sam" })).text).toContain("More than one");
    for (const student of ["Ravi", "Ravi (imported)"])
      expect((await teacher.runCommand("report student", { student })).title).toBe(`${student} · all time`);
    const secondStudentCard = await teacher.runCommand("class student", { student: duplicateNameLabels[1] });
    expect((await secondStudentCard.press("Erase their data")).text).toContain(`Sam (@user${students[1].id})`);
  });

  it("is excluded from assignment results until it is linked", async () => {
    const { testClass, teacher, students } = await startClassWithStudents("Ana", "Ben");
    await importNamedAttempts(teacher, "Old Pupil");
    const { results, startAssignment } = await createAssignment(teacher, { count: 1 });
    await testClass.answerCorrectly(await startAssignment(students[0]));
    expect((await results.press("Refresh")).text).toMatch(/2 students: 1 finished.*Nothing yet from: Ben\./s);
  });
});

describe("a voided assignment attempt", () => {
  const voidAllAttempts = async (teacher: TestMember, { id }: TestMember) =>
    (await teacher.runCommand("class student", { student: id })).choose("Void attempts", "all");

  it("can be repeated with new values", async () => {
    const { testClass, teacher, students } = await startClassWithStudents("Ana");
    const { results, startAssignment } = await createAssignment(teacher, { count: 1 });
    await testClass.submitAnswer(await startAssignment(students[0]), "999999");
    await voidAllAttempts(teacher, students[0]);
    await testClass.answerCorrectly(await startAssignment(students[0]));
    expect((await results.press("Refresh")).text).toContain("Problems: 1 unaided");
    expect((await startAssignment(students[0])).text).toContain("all handed in");
  });

  it("makes the next attempt at a fixed problem count as aided", async () => {
    const { testClass, teacher, students } = await startClassWithStudents("Ana");
    const { results, startAssignment } = await assignRugProblem(teacher);
    await testClass.answerCorrectly(await startAssignment(students[0]));
    await voidAllAttempts(teacher, students[0]);
    await testClass.answerCorrectly(await startAssignment(students[0]));
    expect((await results.press("Refresh")).text).toContain("Problems: 1 with help");
  });
});

it("changes a key from assignment results, and writes one audit entry regardless of how many marks change", async () => {
  const { testClass, teacher, students } = await startClassWithStudents("Ana", "Ben");
  const { results, startAssignment } = await assignRugProblem(teacher);
  for (const student of students) await testClass.submitAnswer(await startAssignment(student), "14");
  const studentCard = await (await results.press("By student")).choose("Open a student's work", "Ana");
  const workingCard = await studentCard.choose("See their working", "Problem 1");
  expect((await (await workingCard.press("Change key")).submit({ key: "14" })).text).toContain("2 now right");
  const auditLogCard = await (await teacher.runCommand("disputes")).press("Who changed what");
  expect(auditLogCard.text).toContain("12 → 14");
  expect(auditLogCard.text).not.toContain("Mark:");
});

it.each(["rug", "Area, rug", "what is its"])("finds a problem by its question text: %s", async (text) => {
  const { teacher } = await startClassWithStudents();
  await importNamedAttempts(teacher, "Ana");
  expect((await teacher.runCommand("report search", { text })).text).toContain(RUG_QUESTION);
});

it("exports dates in the class time zone, in a file that round-trips through another class", async () => {
  const { testClass, teacher } = await startClassWithStudents();
  const classContext = await testClass.app.classRegistry.getClassContext(teacher.guild.id);
  await classContext.updateSettings(classContext.createWriteScope(), {
    timeZone: "Australia/Sydney",
  });
  await uploadCsv(
    teacher,
    "class import",
    "Pupil,Question,Concepts,Correct,Date",
    `Ana,${RUG_QUESTION},area|perimeter,no,15/02/2027`,
  );
  const attemptsCsv = getAttachmentText(await teacher.runCommand("report export"), "attempts.csv");
  expect(attemptsCsv).toContain("2027-02-15 00:00:00");

  const otherGuildTeacher = testClass.discord.createMember({
    guild: testClass.discord.createGuild(),
    managesServer: true,
  });
  await uploadCsv(otherGuildTeacher, "class import", attemptsCsv);
  expect(getAttachmentText(await otherGuildTeacher.runCommand("report export"), "attempts.csv")).toBe(attemptsCsv);
});
