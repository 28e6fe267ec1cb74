import { expect, test } from "vitest";
import { computeReportKey } from "../../../src/features/reports/keys.ts";
import { listMenuChoices, startClassWithGroups } from "../../support/report-fixtures.ts";
import { AREA } from "../../support/test-data.ts";

const OPTIONS_BY_COMMAND = {
  "report class": {},
  "report student": { student: "Blue pupil" },
  "report concept": { concept: AREA },
  "report accuracy": {},
  "report search": { text: "the area of a rectangle" },
  "report export": {},
  "report digest": {},
};
const serializeCard = (card) => [card.text, JSON.stringify(card.menus), ...card.files.map(({ data }) => data)].join();

test("a student gets no report, no suggestion and nothing from a teacher's buttons", async () => {
  const { testClass, red } = await startClassWithGroups();
  for (const [name, options] of Object.entries(OPTIONS_BY_COMMAND))
    expect((await red.student.runCommand(name, options)).text).toContain("That is for teachers");
  expect(await red.student.requestSuggestions("report student", "student", "")).toEqual([]);
  const card = (await testClass.createTeacher().runCommand("report class")).viewAs(red.student);
  expect((await card.press("Export")).text).toContain("That is for teachers");
  expect((await card.choose("Open a student", "Blue pupil")).text).toContain("That is for teachers");
});

test("another server's teacher sees nothing of this class", async () => {
  const { testClass, blue } = await startClassWithGroups();
  const otherGuildTeacher = testClass.discord.createMember({
    guild: testClass.discord.createGuild(),
    managesServer: true,
  });
  for (const [name, options] of Object.entries(OPTIONS_BY_COMMAND)) {
    const card = await otherGuildTeacher.runCommand(name, options.student ? { student: blue.student.id } : options);
    expect(serializeCard(card)).not.toMatch(/pupil|1 of|2 of|2 attempts/);
  }
  expect(await otherGuildTeacher.requestSuggestions("report student", "student", "")).toEqual([]);
  const otherGuildReport = await otherGuildTeacher.runCommand("report class");
  for (const address of ["attempt:1", `student:${computeReportKey(blue.student.id)}`])
    expect((await otherGuildTeacher.press(`report-open:0::${address}`, otherGuildReport.message)).text).toContain(
      "not in your reports",
    );
});

test("a group's teacher sees only their own group, by command, suggestion and button", async () => {
  const { testClass, red, blue } = await startClassWithGroups();
  for (const [name, options] of Object.entries(OPTIONS_BY_COMMAND)) {
    const card = await red.teacher.runCommand(name, options.student ? { student: blue.student.id } : options);
    expect(serializeCard(card)).not.toMatch(/Blue|2 attempts|2 students|of 2\b/);
  }
  expect((await red.teacher.runCommand("report class")).text).toContain("Red · all time\n1 attempt by 1 student");
  expect((await red.teacher.runCommand("report class", { group: "Blue" })).text).toContain("no group called");
  expect((await red.teacher.requestSuggestions("report student", "student", "")).map(({ name }) => name)).toEqual([
    "Red pupil",
  ]);

  const blueReport = await testClass.createTeacher().runCommand("report class", { group: "Blue" });
  expect(listMenuChoices(blueReport, "Open a student")).toEqual(["Blue pupil"]);
  expect((await blueReport.viewAs(red.teacher).press("Export")).text).toContain("not in your reports");
  expect((await red.teacher.press("report-open:0::attempt:2", blueReport.message)).text).toContain(
    "not in your reports",
  );
  expect((await blue.teacher.press("report-open:0::attempt:2", blueReport.message)).title).toContain("Blue pupil");
});
