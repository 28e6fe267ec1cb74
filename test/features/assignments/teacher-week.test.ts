import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { formatCellText } from "../../../src/features/reports/cards/color-scale.ts";
import { createTally } from "../../../src/features/reports/tally.ts";
import { DAY_MS } from "../../../src/shared/time.ts";
import { postAssignment } from "../../support/class-setup.ts";
import { findDirectChannel, GUILD_MEMBERS } from "../../support/discord-member-routes.ts";
import { getAttachmentText, startClassWithRecords } from "../../support/report-fixtures.ts";
import { startTestClass } from "../../support/test-class.ts";
import { generateArray } from "../../support/test-data.ts";

async function startClass(...names: string[]) {
  const testClass = await startTestClass();
  const students = names.map((name) => testClass.createStudent(name));
  for (const student of students) await student.runCommand("help");
  const teacher = testClass.createTeacher();
  return {
    testClass,
    teacher,
    students,
    createDraft: (options = {}) =>
      teacher.runCommand("assign", { topics: "HCF", count: 2, title: "Factors", ...options }),
    listDirectMessages: (member) => {
      const channel = findDirectChannel(testClass.discord.state, member.id);
      return channel ? member.listPosts(channel).map(({ text }) => text) : [];
    },
  };
}

test("a listed student shows as not started until a member of that name starts", async () => {
  const { testClass, teacher, createDraft } = await startClass("Ana Ruiz");
  const file = {
    name: "9B.csv",
    data: "Class 9B\nSurname,First name,Form\nRuiz,Ana,9B\nLi,Ben,9B\nRoy,Cam,9B\nTotal,,3",
  };
  const list = await teacher.runCommand("class list", { file });
  expect(list.text).toContain("Put 3 students on the list");
  await list.choose("Take off the list", "Cam Roy");
  const { results, startAssignment } = await postAssignment(await createDraft());
  expect(results.text).toContain("2 students: 0 finished, 0 under way, 2 not started");
  expect((await results.press("By student")).text).toContain("Ben Li: not started");

  await testClass.answerCorrectly(await startAssignment(testClass.createStudent("ben li")));
  const latest = await (await teacher.runCommand("assignments")).choose("Open one", "Factors");
  expect(latest.text).toContain("2 students: 0 finished, 1 under way, 1 not started");
  expect((await teacher.runCommand("report class")).text).toMatch(/by 1 of 2 students.*No answer yet \(1\)/s);
  const worksheet = { name: "sheet.txt", data: "1. Work out 6 × 7" };
  expect((await teacher.runCommand("report forecast", { file: worksheet })).text).toContain("1 problem, 2 students");
  await (await teacher.runCommand("class link")).press("Link 2 students");
  expect(
    (await teacher.runCommand("class list", { file: { name: "9B.txt", data: "1. Ana Ruiz\n2. BEN LI" } })).title,
  ).toBe("Class list: 2 students");
});

test("the list is taken from a role where Discord allows it, without teachers or erased members", async () => {
  const { testClass, teacher } = await startClass();
  const role = testClass.discord.generateRoleId();
  const [, leaver] = [
    testClass.createStudent("Ana", [role]),
    testClass.createStudent("Leaver", [role]),
    testClass.createStudent("Other"),
  ];
  await (await leaver.runCommand("privacy delete")).press("Erase it all");
  expect((await teacher.runCommand("class list", { role })).text).toContain("Server Members Intent");
  testClass.discord.state.approvedIntents |= GUILD_MEMBERS;
  const list = await teacher.runCommand("class list", { role });
  expect(list.text).toMatch(/Class list: 1 student.*data was erased: 1.*Ana: not started/s);
});

test("only chosen students get an assignment, and the post names nobody", async () => {
  const {
    testClass,
    students: [ana, ben],
    createDraft,
  } = await startClass("Ana", "Ben");
  const chooser = await (await (await createDraft()).press("Choose students")).choose(
    "Add or take out students",
    "Ana",
  );
  const { results, announcement, startAssignment } = await postAssignment(await chooser.press("Done"));
  expect(announcement.text).not.toMatch(/Ana|Ben/);
  expect(results.text).toContain("1 student:");
  expect((await startAssignment(ben)).text).toContain("not set for you");
  expect((await ben.runCommand("assignments")).text).toContain("You have none");
  expect((await testClass.skipHeadsUp(await startAssignment(ana))).text).toContain("1 of 2");
});

test("a scheduled assignment is hidden until its time, is posted once after a restart, and outlives drafts", async () => {
  const {
    testClass,
    teacher,
    students: [ana],
    createDraft,
  } = await startClass("Ana");
  const draft = await createDraft({ due: "20 March" });
  expect((await (await draft.press("Post later")).submit({ time: "21 March" })).text).toContain(
    "due before it is posted",
  );
  expect((await (await draft.press("Post later")).submit({ time: "15 March" })).text).toMatch(
    /Scheduled.*15 March 2027 at 08:00/s,
  );
  testClass.clock.now += 10 * DAY_MS;
  await createDraft({ title: "Scribble" });
  const list = await teacher.runCommand("assignments");
  expect(list.text).toMatch(/Factors.*Posts/s);
  expect(list.text).not.toContain("Scribble");
  expect((await list.press("Drafts (1)")).text).toContain("Scribble");
  expect((await ana.runCommand("assignments")).text).toContain("You have none");

  testClass.clock.now += 4 * DAY_MS;
  for (const _ of [1, 2]) {
    await testClass.restartBot();
    await testClass.app.backgroundTasks.waitUntilIdle();
    expect(teacher.listPosts().map(({ title }) => title)).toEqual(["Factors"]);
  }
  expect((await ana.runCommand("assignments")).text).toContain("0 of 2 done");
});

test("a scheduled assignment opens, and tells the teacher, if its channel refuses the post", async () => {
  const { testClass, teacher, createDraft } = await startClass("Ana");
  await (await (await createDraft()).press("Post later")).submit({ time: "tomorrow 9am" });
  teacher.channel.accessError = "read-only";
  testClass.clock.now += DAY_MS;
  await testClass.restartBot();
  await testClass.app.backgroundTasks.waitUntilIdle();
  expect((await (await teacher.runCommand("assignments")).choose("Open one", "Factors")).text).toContain(
    "not been able to post it",
  );
});

test("reminders are private, reach only the unfinished, and go by direct message only on request", async () => {
  const { testClass, teacher, students, createDraft, listDirectMessages } = await startClass(
    "Ana",
    "Ben",
    "Cam",
    "Dev",
  );
  const [ana, ben, cam, dev] = students;
  const { results, announcement, startAssignment } = await postAssignment(await createDraft({ count: 1 }));
  for (const student of [ana, ben]) await announcement.viewAs(student).press("Remind me by DM");
  await testClass.answerCorrectly(await startAssignment(ana));
  const problem = await startAssignment(dev);
  const reminded = await results.press("Remind in private");
  expect(reminded.text).toMatch(/Reminded 3 students in private.* 1 who asked/);
  expect((await reminded.press("Remind in private")).text).toContain("already in the last 12 hours: 3");
  expect(students.map(listDirectMessages)).toEqual([[], [expect.stringContaining("Factors is not finished")], [], []]);
  expect(teacher.listPosts()).toHaveLength(1);

  await testClass.answerCorrectly(problem);
  const seesReminder = async (student) =>
    (await student.runCommand("help")).text.includes("A reminder from your teacher");
  expect([await seesReminder(cam), await seesReminder(cam), await seesReminder(ana), await seesReminder(dev)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("a comment reaches its student, the parent's page and the export, and is erased with them", async () => {
  const {
    testClass,
    teacher,
    students: [ana, ben],
    createDraft,
  } = await startClass("Ana <b>", "Ben");
  const { results, startAssignment } = await postAssignment(await createDraft());
  await testClass.answerCorrectly(await startAssignment(ana));
  const work = await (await results.press("By student")).choose("Open a student's work", "Ana <b>");
  const form = await (await work.choose("See their working", "Problem 1")).press("Comment");
  expect((await form.submit({ comment: "Neat factor tree <i>" })).text).toContain("not yet seen");

  expect((await ben.runCommand("help")).text).not.toContain("Neat factor tree");
  const history = await ana.runCommand("history");
  expect(history.text).toContain("Neat factor tree <i>");
  expect((await history.choose("Open one", history.menus[0].choices[0])).text).toContain("Neat factor tree");
  expect((await (await ana.runCommand("assignments")).press("Teacher's comments")).text).toContain("Neat factor tree");
  expect(getAttachmentText(await ana.runCommand("privacy export"), "my-data.json")).toContain("Neat factor tree");

  const report = await teacher.runCommand("report student", { student: ana.id });
  const page = getAttachmentText(await report.press("Page for a parent"), "student-page.html");
  expect(page).toMatch(/Ana &#60;b&#62;.*1 problem answered.*Factors.*1 of 2 \(50%\).*Neat factor tree &#60;i&#62;/s);
  expect(page).not.toContain("Ben");
  const exportCard = await teacher.runCommand("report export");
  expect(
    getAttachmentText(await exportCard.press("Pages for parents"), "student-pages.html").match(/<article>/g),
  ).toHaveLength(2);
  expect(parse(getAttachmentText(exportCard, "gradebook.csv"), { columns: true, bom: true })).toMatchObject([
    { "1. Factors: score": "1", "1. Factors: percent": "50" },
    { "1. Factors: score": "0", "1. Factors: percent": "0" },
  ]);

  await (await ana.runCommand("privacy delete")).press("Erase it all");
  expect(await testClass.app.store.db.selectFrom("notices").selectAll().execute()).toEqual([]);
});

test("a student with 63% wrong over 54 attempts is flagged, with no gap and no streak", async () => {
  const createRecords = (student: string, wrongCount: number) =>
    generateArray(54, (index) => ({ student, problem: `p${index}`, correct: (index * wrongCount) % 54 >= wrongCount }));
  const testClass = await startClassWithRecords([...createRecords("Ana", 34), ...createRecords("Ben", 20)]);
  expect((await testClass.createTeacher().runCommand("report class")).text).toContain(
    "Stuck (1): Ana (63% wrong over 54 attempts)",
  );
});

test.each([
  [2, 0, "✓✓"],
  [1, 1, "✗"],
  [2, 1, "✓✗"],
  [4, 0, "100%"],
  [3, 3, "0%"],
])("a heatmap cell of %i attempts with %i wrong reads %s", (attempts, wrong, expectedText) => {
  expect(formatCellText({ ...createTally(), attempts, wrong })).toBe(expectedText);
});
