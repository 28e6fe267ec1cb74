// Fixtures for a class with custom problems, used by the problem bank, dispute and privacy tests.
import type { TestMember, View } from "./fake-discord.ts";
import { startTestClass, type TestClass } from "./test-class.ts";

/** A custom concept, so that practice on it selects only custom problems. */
export const CUSTOM_TOPIC = "Knots";

export const uploadProblems = (teacher: TestMember, data: string | Uint8Array, name = "sheet.csv") =>
  teacher.runCommand("problems import", { file: { name, data } });

/** Adds the problems of the upload `preview`, and opens them to practice. */
export const publishToPractice = async (preview: View) =>
  (await preview.press(/^Add \d+ problem/)).press("Open the whole upload to practice");

/** Each element of `rows` is "question,key" or "question,key,choices". */
export async function startClassWithProblems(rows: string[], env = {}) {
  const testClass = await startTestClass(env);
  const teacher = testClass.createTeacher();
  const lines = rows.map((row) => `${CUSTOM_TOPIC},${row}`);
  const preview = await uploadProblems(teacher, ["concepts,question,key,choices", ...lines].join("\n"));
  const listCard = await publishToPractice(await preview.press("Add the new concepts to the class"));
  return Object.assign(testClass, { teacher, listCard });
}

export const openCustomProblem = async (testClass: TestClass, student: TestMember): Promise<View> =>
  testClass.skipHeadsUp(await student.runCommand("practice", { topic: CUSTOM_TOPIC }));

export const answerCustomProblem = async (testClass: TestClass, student: TestMember, answer: string, work?: string) =>
  testClass.submitAnswer(await openCustomProblem(testClass, student), answer, work);

/** Adds a group with one student and one group teacher. */
export async function addGroupWithStudent({ app, discord, createStudent }: TestClass) {
  const role = discord.generateRoleId();
  const [teacher, member] = [createStudent("Group teacher"), createStudent("Gita", [role])];
  const group = { role, name: "Set 1", teachers: [teacher.id], syllabus: [], digestChannel: null };
  const classContext = await app.classRegistry.getClassContext(discord.defaultGuild.id);
  await classContext.updateSettings(classContext.createWriteScope(), { groups: [group] });
  return { teacher, student: member };
}

/** Returns the tracer's attempts for `student`, from which mastery, forecasts and reports are computed. */
export async function listTracedAttempts({ app }: TestClass, student: TestMember) {
  return (await (await app.classRegistry.getClassContext(student.guild.id)).modelCache.getTracer()).listAttempts(
    student.id,
  );
}

export const selectFirstChoice = (card: View, menu: string) =>
  card.choose(menu, card.menus.find(({ label }) => label === menu)?.choices[0] ?? "");
