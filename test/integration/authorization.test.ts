import { expect, test } from "vitest";
import {
  addGroupWithStudent,
  answerCustomProblem,
  listTracedAttempts,
  selectFirstChoice,
  startClassWithProblems,
  uploadProblems,
} from "../support/custom-problems.ts";
import type { View } from "../support/fake-discord.ts";
import { uploadAttemptFile } from "../support/import-attempts.ts";

const file = { name: "sheet.csv", data: "student,question,key,correct\ns1,Find the mean of 2 and 8.,5,1" };

const OPTIONS_BY_COMMAND = {
  "problems add": {},
  "problems import": { file },
  "problems list": {},
  "problems edit": { problem: "1" },
  "problems retire": { problem: "1" },
  disputes: {},
  "class student": { student: "Ana" },
  "class import": { file },
  "class link": {},
  "class list": { file },
  "class erase": {},
};

/** Starts a class with a dispute, a preview and an imported id, and returns the teacher's cards for them. */
async function startPopulatedClass() {
  const testClass = await startClassWithProblems(["What is 6 × 7?,41"]);
  const { teacher: adminTeacher } = testClass;
  const ana = testClass.createStudent("Ana");
  await (await answerCustomProblem(testClass, ana, "42")).press("I disagree");
  const openStudentCard = () => adminTeacher.runCommand("class student", { student: "Ana" });
  const cards = {
    dispute: await selectFirstChoice(await adminTeacher.runCommand("disputes"), "Open a dispute"),
    problem: await adminTeacher.runCommand("problems edit", { problem: "1" }),
    preview: await uploadProblems(adminTeacher, file.data),
    student: await openStudentCard(),
    erase: await (await openStudentCard()).press("Erase their data"),
    link: await (await uploadAttemptFile(adminTeacher, file)).press("Link students"),
  };
  return { testClass, ana, cards };
}

async function snapshotClassData({ app, discord }: Awaited<ReturnType<typeof startClassWithProblems>>) {
  const tables = ["attempts", "disputes", "ownProblems", "uploads", "corrections", "links"] as const;
  const rows = tables.map((table) => app.store.db.selectFrom(table).selectAll().execute());
  return {
    rows: await Promise.all(rows),
    settings: (await app.classRegistry.getClassContext(discord.defaultGuild.id)).settings,
  };
}

/** Presses every button of `card`, selects one value in every menu, and returns the replies. */
async function triggerAllActions(card: View): Promise<View[]> {
  const replies = [];
  for (const label of card.buttons) replies.push(await card.press(label));
  for (const { label, choices } of card.menus) replies.push(await card.choose(label, choices[0] ?? card.member.id));
  return replies;
}

test("a student can use none of the teachers' commands, buttons or suggestions", async () => {
  const { testClass, ana, cards } = await startPopulatedClass();
  const snapshotBefore = await snapshotClassData(testClass);
  const replies = [];
  for (const [name, options] of Object.entries(OPTIONS_BY_COMMAND)) replies.push(await ana.runCommand(name, options));
  for (const card of Object.values(cards)) replies.push(...(await triggerAllActions(card.viewAs(ana))));
  for (const reply of replies) expect(reply.text).toContain("That is for teachers");
  expect(await ana.requestSuggestions("problems edit", "problem", "")).toEqual([]);
  expect(await ana.requestSuggestions("class student", "student", "")).toEqual([]);
  expect(await ana.requestSuggestions("class link", "id", "")).toEqual([]);
  expect(await snapshotClassData(testClass)).toEqual(snapshotBefore);
});

test("another server's teacher sees and changes nothing of this class", async () => {
  const { testClass, cards } = await startPopulatedClass();
  const snapshotBefore = await snapshotClassData(testClass);
  const otherGuildTeacher = testClass.discord.createMember({
    guild: testClass.discord.createGuild(),
    managesServer: true,
  });
  const replies = [];
  for (const card of Object.values(cards)) replies.push(...(await triggerAllActions(card.viewAs(otherGuildTeacher))));
  for (const [name, options] of Object.entries(OPTIONS_BY_COMMAND)) {
    if (!("file" in options)) replies.push(await otherGuildTeacher.runCommand(name, options));
  }
  for (const reply of replies) expect(reply.text).not.toMatch(/6 × 7|mean of|Who is|Ana answered|Attempts:/);
  await uploadAttemptFile(otherGuildTeacher, file);
  await otherGuildTeacher.runCommand("problems import", { file });
  await (await otherGuildTeacher.runCommand("class erase")).submit({ word: "ERASE" });
  expect(await snapshotClassData(testClass)).toEqual(snapshotBefore);
});

test("a group's teacher can access neither other students nor other teachers' problems", async () => {
  const { testClass, cards } = await startPopulatedClass();
  const { teacher } = await addGroupWithStudent(testClass);
  const snapshotBefore = await snapshotClassData(testClass);
  for (const card of Object.values(cards)) {
    for (const reply of await triggerAllActions(card.viewAs(teacher)))
      expect(reply.text).not.toMatch(/Ana|Who is|mean of/);
  }
  expect((await teacher.runCommand("disputes")).text).toContain("Nothing is waiting");
  expect((await teacher.runCommand("problems retire", { problem: "1" })).text).toContain("Another teacher added");
  for (const name of ["class import", "class link", "class list", "class erase"] as const) {
    expect((await teacher.runCommand(name, OPTIONS_BY_COMMAND[name])).text).toContain("affects the whole class");
  }
  expect(await snapshotClassData(testClass)).toEqual(snapshotBefore);
});

test("a group's teacher corrects and pauses their own students, and adds problems", async () => {
  const { testClass, ana, cards } = await startPopulatedClass();
  const { teacher, student } = await addGroupWithStudent(testClass);
  await cards.dispute.press("Mark right");
  await (await answerCustomProblem(testClass, student, "42")).press("I disagree");
  const dispute = await selectFirstChoice(await teacher.runCommand("disputes"), "Open a dispute");
  expect((await (await dispute.press("Change key")).submit({ key: "42" })).text).toContain("Another teacher added");
  await dispute.press("Mark right");
  expect(await listTracedAttempts(testClass, student)).toMatchObject([{ correct: true }]);

  const auditLogCard = await (await teacher.runCommand("disputes")).press("Who changed what");
  expect(auditLogCard.text).toContain("Gita");
  expect(auditLogCard.text).not.toContain(ana.name);
  const pausedCard = await (await teacher.runCommand("class student", { student: "Gita" })).press("Pause");
  expect(pausedCard.text).toContain("Paused");
  expect((await pausedCard.press("Erase their data")).text).toContain("affects the whole class");

  await (await uploadProblems(teacher, file.data)).press("Add 1 problem");
  expect((await teacher.runCommand("problems retire", { problem: "mean of" })).title).toContain("retired");
});
