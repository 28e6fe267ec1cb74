import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { listAvailableSources } from "../../../src/features/practice/source-lists.ts";
import { postAssignment } from "../../support/class-setup.ts";
import { course } from "../../support/course.ts";
import {
  answerCustomProblem,
  CUSTOM_TOPIC,
  listTracedAttempts,
  openCustomProblem,
  publishToPractice,
  selectFirstChoice,
  startClassWithProblems,
  uploadProblems,
} from "../../support/custom-problems.ts";
import { startTestClass, type TestClass } from "../../support/test-class.ts";
import { generateArray } from "../../support/test-data.ts";

const RUG_QUESTION = "A rectangular rug is 3 m long and 4 m wide. What is its area?";
const PROBLEMS_CSV = `question,key\n${RUG_QUESTION},12 m²\nFind the mean of 2 and 8.,5\n`;

const listActiveCustomProblems = async ({ app, discord }: TestClass) =>
  (await app.classRegistry.getClassContext(discord.defaultGuild.id)).loadCustomProblems();

const createTemplateYaml = (id: string, key = "{a + b}") => `
- id: ${id}
  concepts: [${CUSTOM_TOPIC}]
  difficulty: 0.2
  draw: { a: { from: 11, to: 49 }, b: { from: 51, to: 89 } }
  question: "A rope has {a} knots and another has {b}. How many knots are there?"
  key: "${key}"
  solution: ["{a} + {b} = {a + b}"]
  hints: ["Think of both ropes.", "Totals are sums.", "Start from the larger."]
`;

test("a problem from the form is tagged, shown as a draft, and becomes a problem source only once added", async () => {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const draft = await (await teacher.runCommand("problems add")).submit({ question: RUG_QUESTION, key: "12 m²" });
  expect(draft.text).toContain("Concepts: Area");
  expect(await listActiveCustomProblems(testClass)).toEqual([]);

  const addedCard = await draft.press("Add it");
  expect(addedCard.text).toMatch(/Added.*Assignments only/s);
  expect((await addedCard.press("Open to practice")).text).toContain("Open to practice.");
  const classContext = await testClass.app.classRegistry.getClassContext(testClass.discord.defaultGuild.id);
  const [customProblem] = await listActiveCustomProblems(testClass);
  expect((await listAvailableSources(classContext)).at(-1)?.generateProblem(1).question).toBe(RUG_QUESTION);
  expect(await listAvailableSources(classContext)).toBe(await listAvailableSources(classContext));
  expect((await classContext.modelCache.getIndex()).vectors.has(customProblem?.item ?? "")).toBe(true);
  await classContext.evictCaches();
  expect((await classContext.modelCache.getIndex()).vectors.has(customProblem?.item ?? "")).toBe(true);

  const duplicateDraft = await (await teacher.runCommand("problems add")).submit({ question: RUG_QUESTION, key: "12" });
  expect(duplicateDraft.text).toContain("has this problem already");
});

test("a form with an unparseable key preserves its input for editing", async () => {
  const testClass = await startTestClass();
  const draft = await (await testClass.createTeacher().runCommand("problems add")).submit({
    question: RUG_QUESTION,
    key: "((3 +",
  });
  expect(draft.text).toContain("I can't read its key");
  expect(draft.buttons).not.toContain("Add it");
  const correctedDraft = await (await draft.press("Edit")).submit({ key: "12" });
  expect((await correctedDraft.press("Add it")).text).toContain(RUG_QUESTION);
});

test("a preview persists across a restart, and its rows can be corrected or dropped", async () => {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const preview = await uploadProblems(
    teacher,
    `${PROBLEMS_CSV}Find the median of the heights on the board.,\nDrop this one: 2 + 2,4\n`,
  );
  expect(preview.text).toMatch(/Line 4 Find the median.*\n⚠️ It has no key/);
  await testClass.restartBot();
  expect(await listActiveCustomProblems(testClass)).toEqual([]);

  const openPreviewRow = async (line: number) => {
    const card = await selectFirstChoice(await teacher.runCommand("problems list"), "Go back to a preview");
    return card.choose(
      "Correct or drop one",
      card.menus[0]?.choices.find((choice) => choice.startsWith(`Line ${line}`)) ?? "",
    );
  };
  await (await (await openPreviewRow(4)).press("Edit")).submit({ key: "5" });
  await (await (await openPreviewRow(2)).press("Change concepts")).submit({ concepts: "perimeter, area" });
  const list = await (await (await openPreviewRow(5)).press("Drop it")).press("Add 3 problems");

  expect(list.text).toContain("3 problems in use");
  const [rug, , median] = await listActiveCustomProblems(testClass);
  expect(rug?.content.concepts).toEqual([expect.stringContaining("perimeter"), "area-calculation"]);
  expect(median?.content.key).toBe("5");
});

test("invalid rows stay in the preview when the valid rows are added", async () => {
  const testClass = await startTestClass();
  const rows = [
    "question,key,choices,concepts",
    `${RUG_QUESTION},12,,`,
    "Which is prime?,9,4|6|7,",
    "Tie it: 1 + 1,2,,Knotz",
  ];
  const remainingPreview = await (await uploadProblems(testClass.createTeacher(), rows.join("\n"))).press(
    "Add 1 problem",
  );
  expect(remainingPreview.text).toContain("is not one of its choices");
  expect(remainingPreview.text).toContain("“Knotz” is not a concept");
  expect(await listActiveCustomProblems(testClass)).toHaveLength(1);
});

test.each([
  [
    "question,key,difficulty\nWhat is 2 + 2?,4,steep\n,5,0.2",
    "sheet.csv",
    /line 2: difficulty "steep".*\n.*line 3: it has no question/,
  ],
  ["question,key\n", "sheet.csv", /no problems|no records|no rows/],
  ['{"question": "1 + 1", "key": "2"}\n{"question": ', "sheet.jsonl", /line 2/],
  ["- id: Bad Id", "mine.yaml", /mine\.yaml, template Bad Id/],
])("an invalid file is rejected with its line and cause: %j", async (data, name, expectedError) => {
  const testClass = await startTestClass();
  expect((await uploadProblems(testClass.createTeacher(), data, name)).text).toMatch(expectedError);
});

test("importing is idempotent, even from two previews", async () => {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const [firstPreview, secondPreview] = [
    await uploadProblems(teacher, PROBLEMS_CSV),
    await uploadProblems(teacher, PROBLEMS_CSV),
  ];
  await firstPreview.press("Add 2 problems");
  expect((await secondPreview.press("Add 2 problems")).text).toContain("Added 0 problems");

  const thirdPreview = await uploadProblems(teacher, PROBLEMS_CSV);
  expect(thirdPreview.text).toContain("nothing new");
  expect(await listActiveCustomProblems(testClass)).toHaveLength(2);
});

test("a column headed Answer is the key", async () => {
  const testClass = await startTestClass();
  expect((await uploadProblems(testClass.createTeacher(), PROBLEMS_CSV.replace("key", "Answer"))).text).toContain(
    "Key: 12 m²",
  );
});

test("multiple choice is answered from a menu, whether its key was a letter or a value", async () => {
  const testClass = await startClassWithProblems(["Which is prime?,B,A) 4|B) 7|C) 9", "Which is prime?,11,8|10|11"]);
  const student = testClass.createStudent();
  const firstCard = await openCustomProblem(testClass, student);
  expect(firstCard.menus[0].choices).toEqual(["A", "B", "C"]);
  expect((await firstCard.press(firstCard.text.includes("11") ? "C" : "B")).title).toContain("Correct");
  expect((await (await openCustomProblem(testClass, student)).press("A")).title).toContain("Not quite");
});

test("a fixed problem is not repeated while others remain, whether answered or skipped", async () => {
  const testClass = await startClassWithProblems([1, 2, 3, 4, 5, 6].map((n) => `What is ${n} + 10?,${n + 10}`));
  const student = testClass.createStudent();
  const seenQuestions: string[] = [];
  for (let index = 0; index < 7; index++) {
    const card = await openCustomProblem(testClass, student);
    seenQuestions.push((await testClass.loadInstance(card)).problem.question);
    await (index === 1 ? card.press("Skip") : testClass.answerCorrectly(card));
  }
  expect(new Set(seenQuestions.slice(0, 6)).size).toBe(6);
  expect(seenQuestions[6]).toBe(seenQuestions[0]);
});

test("a custom template may share a built-in template's id, and a changed version replaces the previous one", async () => {
  const testClass = await startClassWithProblems(["What is 1 + 1?,2"]);
  await testClass.teacher.runCommand("problems retire", { problem: "1 + 1" });
  const id = course.templates[0]?.id ?? "";
  const preview = await uploadProblems(
    testClass.teacher,
    createTemplateYaml(id) + createTemplateYaml("faulty", "{a - b}"),
    "mine.yaml",
  );
  expect(preview.text).toMatch(/faulty.*\n⚠️ The solution does not end in the key/);
  await publishToPractice(preview);

  const student = testClass.createStudent();
  expect((await testClass.answerCorrectly(await openCustomProblem(testClass, student))).title).toContain("Correct");
  expect((await listTracedAttempts(testClass, student))[0]?.item.id).toBe(`template:own:${id}`);

  expect((await uploadProblems(testClass.teacher, createTemplateYaml(id), "mine.yaml")).text).toContain("nothing new");
  await (await uploadProblems(testClass.teacher, createTemplateYaml(id).replace("A rope", "A net"), "mine.yaml")).press(
    "Save the corrections",
  );
  expect(await listActiveCustomProblems(testClass)).toHaveLength(1);
  expect((await openCustomProblem(testClass, student)).text).toContain("A net");
});

test("a retired problem is no longer selected, and can be restored", async () => {
  const testClass = await startClassWithProblems(["What is 1 + 1?,2"]);
  const [suggestion] = await testClass.teacher.requestSuggestions("problems retire", "problem", "what is");
  const retiredCard = await testClass.teacher.runCommand("problems retire", { problem: suggestion?.value });
  const student = testClass.createStudent();
  expect((await openCustomProblem(testClass, student)).text).toContain("has not added any problems");
  await retiredCard.press("Bring it back");
  expect((await openCustomProblem(testClass, student)).text).toContain("What is 1 + 1?");
});

test("changing both question and key leaves past marks unchanged", async () => {
  const testClass = await startClassWithProblems(["What is 1 + 1?,2"]);
  const student = testClass.createStudent();
  await answerCustomProblem(testClass, student, "2");
  const card = await testClass.teacher.runCommand("problems edit", { problem: "1 + 1" });
  await (await card.press("Edit")).submit({ question: "What is 2 + 2?", key: "4" });
  expect((await listTracedAttempts(testClass, student))[0]?.correct).toBe(true);
  expect((await answerCustomProblem(testClass, testClass.createStudent("Ben"), "4")).title).toContain("Correct");
});

test("a long list is paginated and searchable", async () => {
  const testClass = await startClassWithProblems(generateArray(25, (n) => `What is ${n} + 100?,${n + 100}`));
  expect((await (await testClass.listCard.press("Next page")).press("Next page")).text).toContain("Page 3 of 3");
  expect((await testClass.teacher.runCommand("problems list", { search: "17 +" })).menus[0]?.choices).toHaveLength(1);
});

test("a workbook is imported like a CSV file", async () => {
  const testClass = await startTestClass();
  const workbook = await writeWorkbook([["Homework 3"], ["Question", "Key"], [RUG_QUESTION, 12]]).toBuffer();
  expect((await uploadProblems(testClass.createTeacher(), workbook, "sheet.xlsx")).text).toMatch(
    /Line 3 .*\nKey: 12 · Area/,
  );
});

test("a custom problem can be assigned, and its attempts found by a search", async () => {
  const testClass = await startClassWithProblems([
    "A sailor ties 17 bowlines and 8 hitches. How many knots is that?,25",
  ]);
  const [suggestion] = await testClass.teacher.requestSuggestions("assign", "problem", "bowlines");
  const { startAssignment } = await postAssignment(
    await testClass.teacher.runCommand("assign", { problem: suggestion?.value }),
  );
  expect((await testClass.submitAnswer(await startAssignment(testClass.createStudent()), "25")).title).toContain(
    "Correct",
  );
  expect(
    (
      await testClass.teacher.runCommand("report search", {
        text: "A sailor ties 9 bowlines and 4 hitches. How many knots is that?",
      })
    ).text,
  ).toContain("17 bowlines");
});

test("a template's declared tolerance decides the mark", async () => {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const data = `- id: read-a-dial
  concepts: [Basic Math Operations]
  difficulty: 0.2
  question: A dial points halfway between 40 and 60. Estimate its reading.
  key: "50"
  answerSpec: { tolerance: { kind: absolute, error: 2 } }
  solution: ["(40 + 60) ÷ 2 = 50"]
  hints: [Picture the dial., Halfway is the mean., Add the two marks and halve.]`;
  await (await teacher.runCommand("problems import", { file: { name: "dial.yaml", data } })).press(/^Add 1 problem/);
  const { startAssignment } = await postAssignment(
    await teacher.runCommand("assign", { problem: "dial points halfway" }),
  );
  for (const [answer, expectedTitle] of [
    ["51.5", "Correct"],
    ["53", "Not quite"],
  ])
    expect((await testClass.submitAnswer(await startAssignment(testClass.createStudent()), answer)).title).toContain(
      expectedTitle,
    );
});
