import { expect, onTestFinished, test } from "vitest";
// Tests run worker tasks on the main thread, where loading these modules would delay an acknowledgement.
import "unpdf/pdfjs";
import "../../../src/importers/problems/pdf/render.ts";
import "../../../src/llm/openai.ts";
import { postAssignment } from "../../support/class-setup.ts";
import { listTracedAttempts, selectFirstChoice, uploadProblems } from "../../support/custom-problems.ts";
import {
  createPdf,
  createPng,
  createWordFile,
  createWordParagraph,
  createWordPicture,
  createWordRun,
} from "../../support/documents.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { startTestClass } from "../../support/test-class.ts";

const listLiveProblems = async ({ app, discord }) =>
  (await (await app.classRegistry.getClassContext(discord.defaultGuild.id)).loadCustomProblems()).map(
    ({ content }) => `${content.question} ${content.key}`,
  );
const listPictures = ({ app }) => app.store.db.selectFrom("pictures").selectAll().execute();

async function createPictureWorksheet() {
  const question = createWordRun("Find the area of the rectangle in the diagram, in cm².");
  const blocks = [0, 1].flatMap((index) => [
    createWordParagraph(question + createWordPicture(index), 0),
    createWordParagraph(`Answer: ${12 + index}`),
  ]);
  return { name: "areas.docx", data: createWordFile(blocks, [await createPng("red"), await createPng("blue")]) };
}

test("/assign file: sets a file's problems in order, and its choices, tolerances and alternatives decide the marks", async () => {
  const testClass = await startTestClass();
  const data = `What is 7 x 8? {~2 ~54 =56}

Estimate the area of a circle of radius 3. {#28:1}

Find a common factor of 12 and 18 that is greater than 2. {=3 =6}

The graph below shows a line. Find its gradient. {#2}`;
  const draft = await testClass.createTeacher().runCommand("assign", { file: { name: "Friday_quiz.gift", data } });
  expect(draft.text).toMatch(
    /Friday quiz.*Not in this assignment: 1 problem.*Problem 4 of the file \(left out\): It refers to a picture/s,
  );
  expect(draft.text).toMatch(/Check the keys: \(1\) .+; \(3\) 3\n/);

  const { startAssignment } = await postAssignment(draft);
  let feedback = await (await testClass.skipHeadsUp(await startAssignment(testClass.createStudent()))).press("C");
  for (const answer of ["28.9", "6"]) {
    expect(feedback.title).toContain("Correct");
    feedback = await testClass.submitAnswer(await feedback.press("Next"), answer);
  }
  expect(feedback.title).toContain("Correct");
});

test("a picture is shown with its problem, tells equal wordings apart, and is erased with the class", async () => {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const { startAssignment } = await postAssignment(
    await teacher.runCommand("assign", { file: await createPictureWorksheet() }),
  );
  await testClass.restartBot();
  const card = await testClass.skipHeadsUp(await startAssignment(testClass.createStudent()));
  const pictures = await listPictures(testClass);
  expect(pictures).toHaveLength(2);
  expect(pictures.map(({ base64 }) => base64)).toContain(Buffer.from(card.files[0].data).toString("base64"));

  await (await teacher.runCommand("class erase")).submit({ word: "erase" });
  expect(await listPictures(testClass)).toEqual([]);
});

test("discarding a preview deletes its pictures", async () => {
  const testClass = await startTestClass();
  const preview = await testClass
    .createTeacher()
    .runCommand("problems import", { file: await createPictureWorksheet() });
  await preview.press("Discard");
  expect(await listPictures(testClass)).toEqual([]);
});

test("a problem whose picture is missing stays a draft until it is reworded", async () => {
  const testClass = await startTestClass();
  const preview = await uploadProblems(
    testClass.createTeacher(),
    "# Areas\n1. Find the area of the rectangle. ![](a.png)\nAnswer: 12",
    "areas.md",
  );
  expect(preview.text).toMatch(/Left out: Areas \(a title or note\).*picture could not be kept: a.png/s);
  const rekeyed = await (await (await selectFirstChoice(preview, "Correct or drop one")).press("Edit")).submit({
    key: "15",
  });
  expect(rekeyed.text).toContain("picture could not be kept");
  const reworded = await (await rekeyed.press("Edit")).submit({ question: "Find the area of a 3 by 5 rectangle." });
  expect((await reworded.press("Back to the preview")).buttons).toContain("Add 1 problem");
});

test("a corrected upload replaces its earlier rows and regrades, and undoing it restores them", async () => {
  const testClass = await startTestClass();
  const [teacher, student] = [testClass.createTeacher(), testClass.createStudent()];
  const createFile = (key, lastRow) =>
    `question,key\nFind the mean of 2 and 8.,${key}\nWhat is 15% of 60?,9\n${lastRow}`;
  const { startAssignment } = await postAssignment(
    await teacher.runCommand("assign", { file: { name: "quiz.csv", data: createFile(6, "What is 7 × 9?,56") } }),
  );
  await testClass.submitAnswer(await startAssignment(student), "5");
  const originalProblems = await listLiveProblems(testClass);

  const preview = await uploadProblems(teacher, createFile(5, "What is 7 × 8?,56"), "quiz (1).csv");
  expect(preview.text).toMatch(/corrects 1 earlier problem.*retires 1 problem.*7 × 9/s);
  expect(await listLiveProblems(testClass)).toEqual(originalProblems);
  const saved = await preview.press("Save the corrections");
  expect(await listLiveProblems(testClass)).toEqual([
    "Find the mean of 2 and 8. 5",
    "What is 15% of 60? 9",
    "What is 7 × 8? 56",
  ]);
  expect(await listTracedAttempts(testClass, student)).toMatchObject([{ correct: true }]);

  expect((await (await saved.press("Undo the import")).press("Undo it")).text).toContain(
    "1 problem withdrawn, and 2 restored",
  );
  expect(await listLiveProblems(testClass)).toEqual(originalProblems);
  expect(await listTracedAttempts(testClass, student)).toMatchObject([{ correct: false }]);
});

test("undoing /assign file: removes its problems, pictures and draft", async () => {
  const testClass = await startTestClass();
  const draft = await testClass.createTeacher().runCommand("assign", { file: await createPictureWorksheet() });
  await (await draft.press("Undo the import")).press("Undo it");
  expect([await listLiveProblems(testClass), await listPictures(testClass)]).toEqual([[], []]);
  expect((await draft.press(/^Post/)).text).toContain("has been deleted");
});

test("another file with the same name retires nothing", async () => {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  await (await uploadProblems(teacher, "question,key\nWhat is 15% of 60?,9")).press("Add 1 problem");
  await (await uploadProblems(teacher, "question,key\nWhat is 10% of 60?,6")).press("Add 1 problem");
  expect(await listLiveProblems(testClass)).toHaveLength(2);
});

test("a scan is refused without the vision model, and transcribed with it", async () => {
  const scan = createPdf([["0 0 1 rg 100 100 m 300 400 l 400 100 l f"]]);
  const testClass = await startTestClass();
  expect((await uploadProblems(testClass.createTeacher(), scan, "scan.pdf")).text).toContain(
    "A scan needs the vision model",
  );

  const model = await startScriptedModel();
  onTestFinished(() => model.close());
  model.queueReplies({ json: { text: "1. What is 15% of 60?" } });
  model.setDefaultReply({ status: 400 });
  await testClass.restartBot({ ...model.env, OPENAI_VISION_MODEL: "scripted" });
  const preview = await uploadProblems(testClass.createTeacher(), scan, "scan.pdf");
  expect(preview.text).toMatch(/A model transcribed this scan.*What is 15% of 60/s);
  expect(JSON.stringify(model.requests[0].body)).toContain("data:image/jpeg;base64,");
});
