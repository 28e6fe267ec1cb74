import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCourse } from "../../src/course/course.ts";
import { course } from "../support/course.ts";
import { createDataDirectory } from "../support/data-directory.ts";
import { buildTemplate } from "../support/templates.ts";
import { startTestClass } from "../support/test-class.ts";

/** Loads a copy of the built-in course with `renames` applied. */
async function loadRenamedCourse(renames: [fileName: string, oldName: string, newName: string][]) {
  const directory = await createDataDirectory();
  cpSync(course.directory, directory, { recursive: true, filter: (path) => !path.endsWith("models") });
  for (const [fileName, oldName, newName] of renames) {
    const path = join(directory, fileName);
    writeFileSync(path, readFileSync(path, "utf8").replace(oldName, newName));
  }
  return loadCourse(directory);
}

test("a renamed concept and misconception keep a student's history, and the posted buttons", async () => {
  const testClass = await startTestClass();
  const [student, teacher] = [testClass.createStudent("Ana"), testClass.createTeacher()];
  const lessonCard = await student.runCommand("learn", { concept: "area" });
  const card = await lessonCard.press("Practise this");
  const { misconception } = (await testClass.loadInstance(card)).problem.wrongAnswers.find(({ missing }) =>
    missing.includes("area-calculation"),
  );
  await testClass.answerWithGap(card, "my own method");
  const reportCard = await teacher.runCommand("report class");

  const renamedCourse = await loadRenamedCourse([
    ["concepts.json", "Area Calculation", "Covering Surfaces"],
    ["concepts.json", '"everyday": "Area"', '"everyday": "Covering Surfaces"'],
    ...globSync("misconceptions/*", { cwd: course.directory }).map((file) => [
      file,
      `name: ${course.getMisconceptionName(misconception)}\n`,
      "name: Covers it wrongly\n",
    ]),
  ]);
  await testClass.restartBot({}, undefined, renamedCourse);

  expect((await student.runCommand("progress")).text).toMatch(/Gaps open: .*\(covers it wrongly\)/);
  const { text } = await teacher.runCommand("report concept", { concept: "Covering Surfaces" });
  expect(text).toMatch(/Covers it wrongly: 1 time, by 1 student.*my own method/s);
  expect(text).not.toContain("Area Calculation");
  const conceptMenu = reportCard.menus.find(({ choices }) => choices.includes("Area"));
  expect((await reportCard.choose(conceptMenu.label, "Area")).title).toContain("Covering Surfaces");
  expect((await lessonCard.press("Practise this")).text).toContain("Covering Surfaces");
});

test("a template refers to the course by name or by id alike", () => {
  const buildReferences = (concept: string, theme: string, misconception: string) =>
    buildTemplate({
      concepts: [concept],
      topics: [theme],
      wrong: [{ answer: "{a * b}", feedback: "No.", misconception, missing: concept }],
    });
  const template = buildReferences("Area Calculation", "fractions", "Forgets to halve");
  expect(template).toMatchObject({
    concepts: ["area-calculation"],
    topics: ["theme:fractions"],
    wrong: [{ misconception: "area-not-halved", missing: "area-calculation" }],
  });
  expect(buildReferences("area-calculation", "theme:fractions", "area-not-halved")).toEqual(template);
  expect(() => buildTemplate({ topics: ["knots"] })).toThrow("topics.1: must be one of: fractions, percentages");
});
