// Attempt history fixtures for the report tests.
import { parse } from "csv-parse/sync";
import type { View } from "./fake-discord.ts";
import { importAttempts } from "./import-attempts.ts";
import { startTestClass, type TestClass } from "./test-class.ts";
import { AREA, formatJsonLines } from "./test-data.ts";

const question = "A rug is 3 m long and 4 m wide. What is its area?";
export const createCorrectRecord = (student: string, overrides = {}) => ({
  student,
  question,
  concepts: [AREA],
  correct: true,
  ...overrides,
});
export const createGapRecord = (student: string, overrides = {}) =>
  createCorrectRecord(student, {
    correct: false,
    answer: "14",
    work: "3 + 4 + 3 + 4 = 14",
    errors: [{ type: "wrong-concept" }],
    ...overrides,
  });
export const createSlipRecord = (student: string, overrides = {}) =>
  createGapRecord(student, { errors: [{ type: "calculation" }], ...overrides });

export async function importRecords({ app, discord }: TestClass, records: object[]): Promise<void> {
  const bytes = Buffer.from(formatJsonLines(records));
  await importAttempts(app, discord.defaultGuild.id, { name: "work.jsonl", bytes });
}

export async function startClassWithRecords(records: object[]): Promise<TestClass> {
  const testClass = await startTestClass();
  await importRecords(testClass, records);
  return testClass;
}

/** Starts a class with two groups, each with one group teacher and one student who has one gap. */
export async function startClassWithGroups() {
  const testClass = await startTestClass();
  const groups = ["Red", "Blue"].map((name) => {
    const role = testClass.discord.generateRoleId();
    return {
      name,
      role,
      teacher: testClass.createStudent(`${name} teacher`),
      student: testClass.createStudent(`${name} pupil`, [role]),
    };
  });
  const classContext = await testClass.app.classRegistry.getClassContext(testClass.discord.defaultGuild.id);
  await classContext.updateSettings(classContext.createWriteScope(), {
    groups: groups.map(({ name, role, teacher }) => ({
      name,
      role,
      teachers: [teacher.id],
      syllabus: [],
      digestChannel: null,
    })),
  });
  await testClass.app.backgroundTasks.waitUntilIdle();
  for (const { student } of groups)
    await testClass.answerWithGap(await student.runCommand("practice", { topic: AREA }));
  return { testClass, classContext, red: groups[0], blue: groups[1] };
}

export const getAttachmentText = (card: View, name: string): string =>
  String(card.files.find((file) => file.name === name)?.data);
export const parseCsvRows = (csv: string): Record<string, string>[] => parse(csv, { columns: true, bom: true });
export const listMenuChoices = (card: View, menu: string): string[] =>
  card.menus.filter(({ label }) => label.startsWith(menu)).flatMap(({ choices }) => choices);
