import { expect, test } from "vitest";
import { DAY_MS } from "../../../src/shared/time.ts";
import { course } from "../../support/course.ts";
import {
  createCorrectRecord,
  createGapRecord,
  createSlipRecord,
  importRecords,
  listMenuChoices,
  startClassWithRecords,
} from "../../support/report-fixtures.ts";
import { startTestClass } from "../../support/test-class.ts";
import { AREA, generateArray, RATIO } from "../../support/test-data.ts";

const ratioProblem = { concepts: [RATIO], question: "Share 20 sweets in the ratio 2 : 3." };
const ATTEMPTS = [
  createGapRecord("Ana"),
  createGapRecord("Ana"),
  createSlipRecord("Ana"),
  createGapRecord("Ben"),
  createCorrectRecord("Ben", ratioProblem),
  createCorrectRecord("Cy"),
  createSlipRecord("Cy", ratioProblem),
];

test("the class report says what to reteach, quotes real working and groups those who share a gap", async () => {
  const card = await (await startClassWithRecords(ATTEMPTS)).createTeacher().runCommand("report class");
  expect(card.isEphemeral).toBe(true);
  expect(card.text).toContain("7 attempts by 3 students: 2 right alone, 5 wrong (71%).");
  expect(card.text).toContain("Slips against gaps: 3 gaps and 2 slips.");
  expect(card.text).toContain("Area: 2 students need it; 4 of 5 wrong (80%), 3 gaps");
  expect(card.text).toContain("3 + 4 + 3 + 4 = 14");
  expect(card.text).toContain("Area: Ana and Ben");
  expect(card.files[0].data.subarray(1, 4).toString()).toBe("PNG");
});

test("every count on a report opens a list with that row count", async () => {
  const testClass = await startClassWithRecords([
    ...ATTEMPTS,
    ...generateArray(12, () => createGapRecord("Dee", { missing: [RATIO] })),
  ]);
  await testClass.answerWithGap(await testClass.createStudent("Eve").runCommand("practice", { topic: AREA }));
  const teacher = testClass.createTeacher();
  const reports = [
    [await teacher.runCommand("report class"), "Look closer"],
    [await teacher.runCommand("report student", { student: "Dee" }), "See the work"],
    [await teacher.runCommand("report concept", { concept: "area" }), "See the work"],
    [await teacher.runCommand("report concept", { concept: RATIO }), "See the work"],
  ];
  for (const [card, menu] of reports) {
    const countLabels = listMenuChoices(card, menu).filter((label) => /\(\d+\)$/.test(label));
    expect(countLabels.length).toBeGreaterThan(2);
    for (const label of countLabels) {
      let page = await card.choose(menu, label);
      const countPageRows = () => page.markdown.match(/^- |(✅|❌|🧭) /gmu).length;
      let rowCount = countPageRows();
      while (page.buttons.includes("Next page")) {
        page = await page.press("Next page");
        rowCount += countPageRows();
      }
      expect(label).toContain(`(${rowCount})`);
    }
  }
});

test("retries and a teacher's attempts are excluded, and aided attempts are counted separately", async () => {
  const testClass = await startTestClass();
  const [ana, teacher] = [testClass.createStudent("Ana"), testClass.createTeacher()];
  await testClass.answerWithGap(await teacher.runCommand("practice", { topic: AREA }));
  await testClass.answerCorrectly(
    await testClass.submitAnswer(await ana.runCommand("practice", { topic: RATIO }), "987654"),
  );
  const nextCard = await testClass.skipHeadsUp(await ana.runCommand("practice", { topic: AREA }));
  await testClass.answerCorrectly(await nextCard.press(/^Hint/));
  expect((await teacher.runCommand("report class")).text).toContain(
    "2 attempts by 1 student: 0 right alone, 1 right with help, 1 wrong (50%).",
  );
});

test("a period is whole days in the class's time zone, and reports how many undated attempts it excludes", async () => {
  const testClass = await startClassWithRecords([
    createCorrectRecord("Ana"),
    createCorrectRecord("Ana", { at: "2027-02-28T14:59:00Z" }),
    createGapRecord("Ana", { at: "2027-02-28T15:00:00Z" }),
  ]);
  const classContext = await testClass.app.classRegistry.getClassContext(testClass.discord.defaultGuild.id);
  await classContext.updateSettings(classContext.createWriteScope(), {
    timeZone: "Asia/Tokyo",
  });
  const { text } = await testClass.createTeacher().runCommand("report class", { period: "today" });
  expect(text).toContain("1 attempt by 1 student: 0 right alone, 1 wrong");
  expect(text).toContain("Left out for having no date: 1 attempt.");
});

test("stuck and inactive students are listed in any period, but undated attempts do not make a student inactive", async () => {
  const testClass = await startClassWithRecords([
    ...generateArray(10, () => createGapRecord("Ana")),
    createCorrectRecord("Ana", ratioProblem),
    createCorrectRecord("Ben", { at: "2027-02-01" }),
  ]);
  await testClass.createStudent("Cy").runCommand("help");
  await testClass.answerCorrectly(await testClass.createStudent("Dee").runCommand("practice"));
  testClass.clock.now += DAY_MS;
  const { text } = await testClass.createTeacher().runCommand("report class", { period: "today" });
  expect(text).toContain("Stuck (1): Ana (Area).");
  expect(text).toContain("Quiet for 7 days or more (1): Ben.");
  expect(text).toContain("No answer yet (1): Cy.");
});

test("the anonymous version has no names, quotes, buttons or menus", async () => {
  const testClass = await startClassWithRecords([
    ...ATTEMPTS,
    ...generateArray(6, (n) => createGapRecord(`Pupil 李${n}`)),
  ]);
  const teacher = testClass.createTeacher();
  const anonymousCard = await (await teacher.runCommand("report class")).press("Anonymous version");
  expect(anonymousCard.isUpdate).toBe(true);
  for (const card of [anonymousCard, await teacher.runCommand("report class", { anonymous: true })]) {
    expect(card.text).toContain("Area: 8 students need it");
    expect(card.text + card.files[0].description).not.toMatch(/Ana|Ben|Pupil|3 \+ 4|rug/);
    expect([card.buttons, card.menus]).toEqual([[], []]);
  }
});

test("a large class is paginated in order of need, and many concepts are split into sheets or grouped by category", async () => {
  const attempts = generateArray(70, (n) =>
    (n === 69 ? createGapRecord : createCorrectRecord)(`S${n}`, { concepts: [course.concepts[n % 55]?.name] }),
  );
  const testClass = await startClassWithRecords(attempts);
  const firstPage = await testClass.createTeacher().runCommand("report class");
  expect(firstPage.text).toContain("Students 1 to 32 of 70");
  expect(listMenuChoices(firstPage, "Open a student")[0]).toBe("S69");
  await testClass.restartBot();
  const categoryPage = await (await firstPage.press("Next page")).choose(/^Heatmap/, "All concepts, by category");
  expect(categoryPage.files[0].description).toContain("Geometry; Set Theory");
  const lastPage = await categoryPage.press("Next page");
  expect(lastPage.text).toContain("Students 65 to 70 of 70");
  expect(lastPage.files[0].description).toContain("Geometry; Set Theory");
});

test("names that the picture cannot render are numbered there and listed in the text", async () => {
  const longName = "Wilhelmina Montgomery-Featherstonehaugh";
  const testClass = await startClassWithRecords([
    ...["<b>&Zoë", longName, "محمد", "李明"].map((name) => createCorrectRecord(name)),
    createCorrectRecord("李明", { concepts: ["分数"] }),
  ]);
  const { text } = await testClass.createTeacher().runCommand("report class");
  expect(text).toContain(["In the picture\n", "(B) 分数", `#2 ${longName}`, "#3 محمد", "#4 李明"].join("\n"));
});

test("reports handle an empty class and a class of one student", async () => {
  const testClass = await startTestClass();
  const teacher = testClass.createTeacher();
  const emptyReport = await teacher.runCommand("report class");
  expect(emptyReport.text).toContain("No students yet.");
  expect(emptyReport.files).toEqual([]);
  expect((await teacher.runCommand("report concept", { concept: "area" })).text).toContain("No marked answers");
  expect((await teacher.runCommand("report accuracy")).text).toContain("No forecast has been followed by an answer");
  expect((await teacher.runCommand("report search", { text: "area" })).text).toContain("tried nothing like it");
  expect((await teacher.runCommand("report export")).files).toHaveLength(4);

  await importRecords(testClass, [createCorrectRecord("Ana")]);
  const singleStudentReport = await teacher.runCommand("report class");
  expect(singleStudentReport.text).toContain("1 attempt by 1 student: 1 right alone, 0 wrong (0%).");
  expect(singleStudentReport.text).toContain("Nothing needs reteaching");
  expect(singleStudentReport.files).toHaveLength(1);
});
