// The marks that a teacher relies on, through one process of the built bot. Each test has its own guild.
import { afterAll, beforeAll, expect, test } from "vitest";
import { postAssignment } from "../support/class-setup.ts";
import { CUSTOM_TOPIC, uploadProblems } from "../support/custom-problems.ts";
import { createDataDirectory } from "../support/data-directory.ts";
import { enterLinkedThread } from "../support/discord-thread.ts";
import { type FakeDiscord, startFakeDiscord } from "../support/fake-discord.ts";
import { launchBot } from "../support/process-fixture.ts";
import { getAttachmentText } from "../support/report-fixtures.ts";

const QUESTION = "A rope has 7 knots every metre and 5 spare so 7x + 5 = 1916. Find x.";
const KEY = "273";
const FIXED_TEMPLATE = `
- id: net
  concepts: [${CUSTOM_TOPIC}]
  difficulty: 0.2
  draw: { name: person }
  question: "{name} has a net with 41 rows of 17 knots. How many knots has it?"
  key: "697"
  solution: ["41 × 17 = 697"]
  hints: ["Think of the rows.", "Equal rows make a product.", "Split the second number."]
`;

const cleanups = new AsyncDisposableStack();
const registerCleanup = (cleanup) => cleanups.defer(cleanup);
let discord: FakeDiscord;

beforeAll(async () => {
  discord = await startFakeDiscord();
  registerCleanup(() => discord.stop());
  const env = {
    ...discord.env,
    DATA_DIR: await createDataDirectory(registerCleanup),
    BACKUPS_KEPT: "0",
    STUDENT_BURST: "1000",
  };
  await launchBot(env, [], registerCleanup).waitUntilReady();
}, 60_000);
afterAll(() => cleanups.disposeAsync());

async function createClass(
  data = `concepts,question,key,solution\n${CUSTOM_TOPIC},${QUESTION},${KEY},1911 ÷ 7`,
  name = "test.csv",
) {
  const guild = discord.createGuild();
  const teacher = discord.createMember({ guild, managesServer: true });
  const preview = await (await uploadProblems(teacher, data, name)).press("Add the new concepts to the class");
  const listCard = await preview.press("Add 1 problem");
  return {
    teacher,
    listCard,
    createStudent: () => discord.createMember({ guild }),
    openToPractice: () => listCard.press("Open the whole upload to practice"),
    assign: async (options = {}) =>
      postAssignment(await teacher.runCommand("assign", { topics: CUSTOM_TOPIC, ...options })),
  };
}

async function submitAnswer(card, answer) {
  const problemCard = card.buttons.includes("Go to problem") ? await card.press("Go to problem") : card;
  return (await problemCard.press(/^(Answer|Try again)$/)).submit({ answer });
}
const practise = (student) => student.runCommand("practice", { topic: CUSTOM_TOPIC });

test("help on an assigned problem, by any route and in either order, makes the mark 'with help'", async () => {
  const { createStudent, openToPractice, assign } = await createClass();
  await openToPractice();
  const routes = {
    solution: async (student) => (await submitAnswer(await practise(student), "1")).press("See solution"),
    hint: async (student) => (await practise(student)).press("Hint"),
    equation: (student) => student.runCommand("tutor", { problem: "$7x+5=1916$" }),
    label: (student) => student.runCommand("ask", { problem: `Q1 ${QUESTION}` }),
    otherProblem: (student) => student.runCommand("tutor", { problem: QUESTION.replace("1916", "1923") }),
  };
  const earlyCases = Object.entries(routes).map(([name, getHelp]) => ({ name, getHelp, student: createStudent() }));
  await Promise.all(earlyCases.map(({ getHelp, student }) => getHelp(student)));
  const { startAssignment } = await assign();
  const getOutcome = async (card) =>
    /unaided|with help/.exec((await (await submitAnswer(card, KEY)).press("Next")).text)?.[0];

  const outcomes = await Promise.all(
    earlyCases.map(async ({ name, getHelp, student }) => {
      const lateStudent = createStudent();
      const openCard = await startAssignment(lateStudent);
      await getHelp(lateStudent);
      return [name, [await getOutcome(await startAssignment(student)), await getOutcome(openCard)]];
    }),
  );
  const aided = ["with help", "with help"];
  expect(Object.fromEntries(outcomes)).toEqual({
    solution: aided,
    hint: aided,
    equation: aided,
    label: aided,
    otherProblem: ["unaided", "unaided"],
  });
});

test("a held solution is absent from history, threads and the export, until the assignment closes", async () => {
  const { createStudent, openToPractice, assign } = await createClass();
  await openToPractice();
  const student = createStudent();
  const wrongCard = await submitAnswer(await practise(student), "1");
  expect((await (await submitAnswer(wrongCard, KEY)).press("See solution")).text).toContain("1911 ÷ 7");
  const { results } = await assign({ "hold-solutions": true });

  async function readOwnWork() {
    const history = await student.runCommand("history");
    const attemptCard = await history.choose("Open one", history.menus[0].choices[0]);
    const exportText = getAttachmentText(await student.runCommand("privacy export"), "my-data.json");
    const answers = JSON.parse(exportText).attempts.map(({ answer, readAs }) => [answer, readAs]);
    return [history.text, attemptCard.text, (await attemptCard.press("Open the problem")).text, answers.join()];
  }
  for (const text of await readOwnWork()) expect(text).not.toMatch(/\b273\b|1911/);
  const thread = enterLinkedThread(await student.runCommand("tutor", { problem: "7x+5=1916" }));
  expect((await thread.openingCard.press("Give up")).text).toContain("holding this solution");

  await results.press("Close");
  for (const text of await readOwnWork()) expect(text).toContain(KEY);
});

test("a custom template with fixed numbers is assigned once, and held like a written problem", async () => {
  const { createStudent, openToPractice, assign } = await createClass(FIXED_TEMPLATE, "net.yaml");
  await openToPractice();
  const [earlyStudent, student] = [createStudent(), createStudent()];
  const earlyCard = await submitAnswer(await practise(earlyStudent), "1");
  const { startAssignment } = await assign({ "hold-solutions": true });
  expect((await earlyCard.press("See solution")).text).toContain("holding this solution");
  expect((await student.runCommand("learn", { concept: CUSTOM_TOPIC })).text).not.toContain("41");
  expect((await practise(student)).text).not.toContain("41");
  expect((await startAssignment(student)).title).toContain("1 of 1");
});

test("an upload is for assignments only, until the teacher opens it to practice", async () => {
  const { createStudent, listCard, openToPractice, assign } = await createClass();
  const student = createStudent();
  const listSuggestions = async () =>
    (await student.requestSuggestions("practice", "topic", "kno")).map(({ name }) => name);
  expect(listCard.text).toContain("assignments only");
  expect((await practise(student)).text).not.toContain("1916");
  expect(await listSuggestions()).not.toContain(CUSTOM_TOPIC);
  expect((await (await assign()).startAssignment(createStudent())).text).toContain("1916");

  const openedCard = await openToPractice();
  expect(openedCard.text).toContain("Open to practice: 1 problem");
  expect(await listSuggestions()).toContain(CUSTOM_TOPIC);
  expect((await practise(student)).text).toContain("1916");
  await openedCard.press("Keep the whole upload for assignments");
  expect((await practise(createStudent())).text).not.toContain("1916");
});

test("a teacher's own attempt is not counted in /disputes, a suspect key or a regrade", async () => {
  const { teacher, createStudent, assign } = await createClass();
  const { startAssignment } = await assign();
  await (await submitAnswer(await startAssignment(teacher), "272")).press("I disagree");
  const answerAsStudent = async () => submitAnswer(await startAssignment(createStudent()), "272");
  await Promise.all([answerAsStudent(), answerAsStudent()]);
  expect((await teacher.runCommand("disputes")).text).toContain("Nothing is waiting");
  await answerAsStudent();
  expect((await teacher.runCommand("disputes")).text).toContain("3 students answered 272");

  const form = await (await teacher.runCommand("problems edit", { problem: "rope" })).press("Edit");
  expect((await form.submit({ question: QUESTION, key: "272" })).text).toContain(
    "3 attempts looked at again: 3 now right",
  );
});
