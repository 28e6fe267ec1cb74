import { expect, test } from "vitest";
import { course } from "../../support/course.ts";
import {
  createCorrectRecord,
  createGapRecord,
  importRecords,
  listMenuChoices,
  startClassWithRecords,
} from "../../support/report-fixtures.ts";
import { startTestClass } from "../../support/test-class.ts";
import { AREA, generateArray } from "../../support/test-data.ts";

test("an imported student is selected by autocomplete, and their report links to their working", async () => {
  const id = `set:7/${"x".repeat(90)}`;
  const teacher = (
    await startClassWithRecords([
      createGapRecord(id),
      createGapRecord(id),
      createCorrectRecord(id),
      createCorrectRecord("Ben"),
    ])
  ).createTeacher();
  const [suggestion, ...otherSuggestions] = await teacher.requestSuggestions("report student", "student", "SET");
  expect(otherSuggestions).toEqual([]);
  const card = await teacher.runCommand("report student", { student: suggestion.value });
  expect(card.text).not.toContain("third");
  const list = await card.choose("See the work", "Gaps (2)");
  const workCard = await list.choose("See the working", listMenuChoices(list, "See the working")[0]);
  expect(workCard.text).toContain("3 + 4 + 3 + 4 = 14");
  expect((await workCard.press("Student's report")).title).toBe(card.title);

  await (await workCard.press("Change the mark")).press("Mark right");
  expect((await workCard.press("Student's report")).text).toContain("2 right alone, 1 wrong");
});

test("a concept's trend uses weeks in the class's time zone, across a daylight saving transition", async () => {
  const testClass = await startClassWithRecords([
    createGapRecord("Ana", { at: "2026-10-18T22:30:00Z" }),
    createCorrectRecord("Ana", { at: "2026-10-18T23:30:00Z" }),
    createCorrectRecord("Ben", { at: "2026-10-25T23:30:00Z" }),
  ]);
  const classContext = await testClass.app.classRegistry.getClassContext(testClass.discord.defaultGuild.id);
  await classContext.updateSettings(classContext.createWriteScope(), {
    timeZone: "Europe/London",
  });
  const { text } = await testClass.createTeacher().runCommand("report concept", { concept: "aera calculation" });
  expect(text).toContain("Week of 12 Oct: 1 of 1 wrong");
  expect(text).toContain("Week of 19 Oct: 0 of 2 wrong");
});

test("an imported concept has a report, and a category or unknown name gets an explanation", async () => {
  const teacher = (
    await startClassWithRecords([createGapRecord("Ana", { concepts: ["Free body diagrams"] })])
  ).createTeacher();
  expect((await teacher.runCommand("report concept", { concept: "free body diagrams" })).text).toContain(
    "Who needs it (1): Ana",
  );
  expect((await teacher.runCommand("report concept", { concept: "Geometry" })).text).toContain(
    "covers several concepts",
  );
  expect((await teacher.runCommand("report student", { student: "Zed" })).text).toContain("None of your students");
});

test("a named misconception is counted and shown with the student's working", async () => {
  const testClass = await startTestClass();
  const ana = testClass.createStudent("Ana");
  let card = await ana.runCommand("practice", { topic: AREA });
  const findMisconceptionAnswer = async () =>
    (await testClass.loadInstance(card)).problem.wrongAnswers.find((wrongAnswer) => wrongAnswer.misconception);
  while (!(await findMisconceptionAnswer())) card = await card.press("Skip");
  const { answer, misconception } = await findMisconceptionAnswer();
  await testClass.submitAnswer(card, answer, "my own method");
  const { text } = await testClass.createTeacher().runCommand("report class");
  expect(text).toContain(`${course.getMisconceptionName(misconception)}: 1 time, by 1 student`);
  expect(text).toContain("my own method");
});

test("search finds similar built-in and custom problems, and excludes dissimilar ones", async () => {
  const testClass = await startTestClass();
  const card = await testClass.createStudent("Ana").runCommand("practice", { topic: "Compound Interest" });
  const { question } = (await testClass.loadInstance(card)).problem;
  await testClass.answerCorrectly(card);
  await importRecords(testClass, [createGapRecord("Ben"), createCorrectRecord("Cy")]);
  const teacher = testClass.createTeacher();

  const searchResults = await teacher.runCommand("report search", {
    text: "Find the area of a carpet 5 m long and 2 m wide.",
  });
  expect(searchResults.text).toMatch(/#1 A rug is 3 m long.*\n1 of 2 wrong \(50%\), 1 gap, by 2 students/);
  expect(searchResults.text).not.toContain("#2");
  expect(
    (await searchResults.choose(/^See the work/, listMenuChoices(searchResults, "See the work")[0])).title,
  ).toContain("All attempts (2)");
  expect((await teacher.runCommand("report search", { text: question })).text).toContain(
    "0 of 1 wrong (0%), by 1 student",
  );
  expect((await teacher.runCommand("report search", { text: "?!" })).text).toContain("Paste a problem");
});

test("accuracy compares stored forecasts with the baseline, and reports attempts after a warm-up separately", async () => {
  const testClass = await startTestClass();
  const forecasts = [];
  for (const [index, student] of generateArray(6, (n) => testClass.createStudent(`S${n}`)).entries()) {
    const card = await student.runCommand("practice", { topic: AREA });
    forecasts.push({ pWrong: (await testClass.loadInstance(card)).forecast.pWrong, wrong: index < 2 });
    await (index < 2 ? testClass.answerWithGap(card) : testClass.answerCorrectly(card));
  }
  const correctForecastCount = forecasts.filter(({ pWrong, wrong }) => pWrong > 0.5 === wrong).length;
  const initialReport = await testClass.createTeacher().runCommand("report accuracy");
  expect(initialReport.text).toContain(`The forecast came true: ${correctForecastCount} of 6`);
  expect(initialReport.text).toContain("Always saying “right”: 4 of 6 (67%)");
  expect(initialReport.text).toContain("too few attempts");

  const ana = testClass.createStudent("Ana");
  let card = await ana.runCommand("practice", { topic: AREA });
  while (!card.title.startsWith("Heads-up")) {
    await testClass.answerWithGap(card);
    card = await ana.runCommand("practice", { topic: AREA });
  }
  const warmUpResult = await testClass.answerCorrectly(await card.press(/^Warm up/));
  await testClass.answerCorrectly(await warmUpResult.press("Go to problem"));
  const teacher = testClass.createTeacher();
  const finalReport = await teacher.runCommand("report accuracy");
  expect(finalReport.text).toContain("After a warm-up: 0 of 1 wrong");

  // Voiding and restoring regenerates the log entries, which must keep their forecasts.
  const voidedCard = await (await teacher.runCommand("class student", { student: ana.id })).choose(/^Void/, "all");
  expect((await teacher.runCommand("report accuracy")).text).not.toContain("After a warm-up");
  await voidedCard.choose(/^Restore/, "all");
  expect((await teacher.runCommand("report accuracy")).text).toContain(/After a warm-up.*/.exec(finalReport.text)[0]);
});

test("a long undated history is shown as a trend, in thirds", async () => {
  const records = generateArray(30, (index) => (index < 10 ? createGapRecord("Ana") : createCorrectRecord("Ana")));
  const teacher = (await startClassWithRecords(records)).createTeacher();
  const [{ value }] = await teacher.requestSuggestions("report student", "student", "Ana");
  const card = await teacher.runCommand("report student", { student: value });
  expect(card.text).toMatch(/Undated, first third: 10 of 10 wrong.*Undated, last third: 0 of 10 wrong/s);
});
