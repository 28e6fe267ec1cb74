import { expect, test } from "vitest";
import { discardExpiredImports } from "../../../src/features/corrections/import/stage-import.ts";
import { DAY_MS } from "../../../src/shared/time.ts";
import { listTracedAttempts } from "../../support/custom-problems.ts";
import { uploadAttemptFile } from "../../support/import-attempts.ts";
import { startTestClass } from "../../support/test-class.ts";

const createFile = (...lines: string[]) => ({ name: "quiz.csv", data: lines.join("\n") });
const createMarkbook = (marks: string) => createFile("Name,Q1,Q2", `Ana Ruiz,${marks}`);

async function startImportClass() {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const selectRows = (table) => testClass.app.store.db.selectFrom(table).selectAll().orderBy("id").execute();
  return {
    testClass,
    teacher,
    selectRows,
    previewFile: (file) => teacher.runCommand("class import", { file }),
    listMarks: async () => (await selectRows("attempts")).map(({ correct }) => correct),
  };
}

const undoImport = async (card) => (await card.press("Undo this import")).press("Undo it");

test("a preview saves no attempt, says what was left out, and works after a restart", async () => {
  const { testClass, previewFile, listMarks, selectRows } = await startImportClass();
  const preview = await previewFile(createFile("Name,Q1,Q2,Total", "Ana,1,0,1", "Average,1,0,1"));
  expect(preview.text).toMatch(
    /Not saved yet.*markbook: 2 attempts by 1 student.*1 right, 1 wrong.*row 3 \(Average\).*Total/s,
  );
  expect(await listMarks()).toEqual([]);
  await testClass.restartBot();
  expect((await preview.press("Add 2 attempts")).text).toContain("Added 2 attempts");
  expect(await listMarks()).toEqual([1, 0]);

  await (await previewFile(createMarkbook("1,1"))).press("Discard");
  const expiredPreview = await previewFile(createMarkbook("1,1"));
  testClass.clock.now += DAY_MS + 1;
  await discardExpiredImports(testClass.app, () => true);
  expect((await expiredPreview.press("Add 2 attempts")).text).toContain("Upload the file again");
  expect(await selectRows("stagedAttempts")).toEqual([]);
  expect(await listMarks()).toEqual([1, 0]);
});

test("a corrected upload replaces its rows, and imports are undone in any order", async () => {
  const { testClass, teacher, previewFile, listMarks, selectRows } = await startImportClass();
  const ana = testClass.createStudent("Ana Ruiz");
  await ana.runCommand("help");
  const first = await uploadAttemptFile(teacher, createMarkbook("0,0"));
  expect(first.text).toContain("Names that match a member's: 1");
  await (await teacher.runCommand("class link")).press("Link 1 student");
  const second = await (await previewFile(createFile("Name,Q1,Q2", "ana  ruiz,1,0"))).press(
    "Replace 1 earlier attempt",
  );
  const third = await (await previewFile(createMarkbook("0,1"))).press("Replace 2 earlier attempts");
  expect(await listTracedAttempts(testClass, ana)).toMatchObject([{ correct: false }, { correct: true }]);
  const { replacedAttempts } = JSON.parse(String((await ana.runCommand("privacy export")).files[0].data));
  expect(replacedAttempts.map(({ content }) => content.correct)).toEqual([false, true, false]);

  await undoImport(second);
  expect(await listMarks()).toEqual([0, 1]);
  expect((await undoImport(third)).text).toContain("restored 2 earlier attempts");
  expect(await listTracedAttempts(testClass, ana)).toMatchObject([{ correct: false }, { correct: false }]);
  await undoImport(await (await teacher.runCommand("class import")).choose("Open one", "quiz.csv"));
  for (const table of ["attempts", "log", "problems", "imports", "replacedAttempts"])
    expect(await selectRows(table)).toEqual([]);
});

test("another test under the same headings is added whole, once", async () => {
  const { teacher, previewFile, listMarks } = await startImportClass();
  await uploadAttemptFile(teacher, createMarkbook("1,0"));
  await (await previewFile(createMarkbook("1,1"))).press("Add all 2 as new");
  expect(await listMarks()).toEqual([1, 0, 1, 1]);
  expect((await previewFile(createMarkbook("1,1"))).title).toBe("Nothing new: quiz.csv");
});

test("answers are marked by a key row, the problem bank, the solver or a key given afterwards", async () => {
  const { teacher, previewFile, listMarks, selectRows } = await startImportClass();
  const bankQuestion = "A rug is 3 m by 4 m. What is the area of half of it?";
  await (await teacher.runCommand("problems import", { file: createFile("question,key", `${bankQuestion},6`) })).press(
    "Add 1 problem",
  );
  const createQuiz = (key: string) =>
    createFile(
      `Name,Q1,${bankQuestion},What is 2/3 + 1/4?,How many sides has the shape?`,
      `Key,${key},,,`,
      "Ana,B,6,3/7,5",
    );
  const preview = await previewFile(createQuiz("C"));
  expect(preview.text).toMatch(/1 unmarked.*your keys: 2.*solver: 1.*misconception: 1/s);
  const form = await (await preview.press("Add 4 attempts")).choose("Give a key", "How many sides has the shape?");
  await form.submit({ key: "5" });
  expect(await listMarks()).toEqual([0, 1, 0, 1]);
  expect((await selectRows("attempts"))[2].misconception).not.toBeNull();

  await (await previewFile(createQuiz("B"))).press("Replace 1 earlier attempt");
  expect(await listMarks()).toEqual([1, 1, 0, 1]);
});

test("a heads-up that quotes an imported attempt still opens after the import is undone", async () => {
  const { testClass, teacher } = await startImportClass();
  const ana = testClass.createStudent("Ana");
  const rows = [3, 4, 5, 6].map(
    (side) => `${ana.id},A rug is ${side} m by 9 m. Find its area.,${side + 9},no,wrong-concept,area,2027-02-28`,
  );
  const importCard = await uploadAttemptFile(
    teacher,
    createFile("student,question,answer,correct,errors,concepts,at", ...rows),
  );
  const headsUp = await ana.runCommand("practice", { topic: "area" });
  expect(headsUp.title).toMatch(/^Heads-up/);
  await undoImport(importCard);
  expect((await headsUp.press("Warm up")).text).not.toContain("rug is");
});
