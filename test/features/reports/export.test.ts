import { randomBytes } from "node:crypto";
import { strFromU8, unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { compressIfOversized } from "../../../src/features/reports/export.ts";
import { EXPORT_ATTEMPTS_TASK } from "../../../src/features/reports/export-attempts.ts";
import {
  createCorrectRecord,
  createGapRecord,
  createSlipRecord,
  getAttachmentText,
  parseCsvRows,
  startClassWithRecords,
} from "../../support/report-fixtures.ts";
import { AREA, generateArray } from "../../support/test-data.ts";

test("the three CSV files are consistent with each other and with the report card", async () => {
  const testClass = await startClassWithRecords([
    createGapRecord("Ana"),
    createSlipRecord("Ana"),
    createCorrectRecord("Ana"),
    createCorrectRecord("李明", { at: "2027-02-01T10:00:00Z" }),
  ]);
  const teacher = testClass.createTeacher();
  await testClass.answerCorrectly(await teacher.runCommand("practice"));
  await testClass.answerCorrectly(
    await testClass.submitAnswer(await testClass.createStudent("Cy").runCommand("practice"), "987654"),
  );
  const reportCard = await teacher.runCommand("report class");
  const card = await reportCard.press("Export");
  const [gradebook, mastery, attempts] = ["gradebook", "mastery", "attempts"].map((name) =>
    parseCsvRows(getAttachmentText(card, `${name}.csv`)),
  );

  expect(reportCard.text).toContain("5 attempts by 3 students");
  expect(attempts).toHaveLength(5);
  const expectedAnaRow = {
    name: "Ana",
    attempts: "3",
    right_alone: "1",
    wrong: "2",
    percent_wrong: "67",
    gaps: "1",
    slips: "1",
  };
  expect(gradebook).toMatchObject([
    expectedAnaRow,
    { name: "Cy", attempts: "1" },
    { name: "李明", last_attempt: "2027-02-01 10:00:00" },
  ]);
  expect(mastery[0]).toMatchObject({ ...expectedAnaRow, concept: AREA });
  expect(attempts.find(({ name }) => name === "Ana")).toMatchObject({
    at: "",
    work: "3 + 4 + 3 + 4 = 14",
    correct: "false",
  });
  expect(
    parseCsvRows(getAttachmentText(await teacher.runCommand("report export", { period: "today" }), "attempts.csv")),
  ).toHaveLength(1);
});

test("student input is escaped in CSV files and in the HTML report", async () => {
  const name = "=SUM(A1) <i>";
  const testClass = await startClassWithRecords([
    createGapRecord(name, { answer: "-5+2", work: '@x, "y"\n<script>z</script>', concepts: ["<u>"] }),
  ]);
  const card = await testClass.createTeacher().runCommand("report export");
  expect(getAttachmentText(card, "attempts.csv")[0]).toBe("\ufeff");
  expect(parseCsvRows(getAttachmentText(card, "attempts.csv"))).toMatchObject([
    { name: `'${name}`, answer: "'-5+2", work: `'@x, "y"\n<script>z</script>` },
  ]);
  const html = getAttachmentText(card, "report.html");
  expect(html).toContain("=SUM(A1) &#60;i&#62;");
  expect(html).not.toMatch(/<script|<i>|<u>|https?:|src=|href=/);
});

test("attempts that exceed one file are split into zipped parts that contain each exactly once", async () => {
  const records = generateArray(1200, (n) =>
    createCorrectRecord(n < 1100 ? "Ana" : `S${n % 3}`, { work: `${n} ${randomBytes(200).toString("hex")}` }),
  );
  const { app, createTeacher } = await startClassWithRecords(records);
  const { runWorkerTask } = app;
  vi.spyOn(app, "runWorkerTask").mockImplementation((task, input) =>
    runWorkerTask(task, task === EXPORT_ATTEMPTS_TASK ? { ...input, partBytes: 20_000 } : input),
  );

  const parts = [await createTeacher().runCommand("report export")];
  while (parts.at(-1).buttons.length > 0) parts.push(await parts.at(-1).press("More attempts"));
  expect(parts.length).toBeGreaterThan(2);
  const rows = parts.flatMap(({ files }) => {
    const { name, data } = files.at(-1);
    return parseCsvRows(name.endsWith(".zip") ? strFromU8(Object.values(unzipSync(data))[0]) : String(data));
  });
  expect(rows.map((row) => row.work).sort()).toEqual(records.map((record) => record.work).sort());
});

test("any other file too large for Discord is zipped", async () => {
  const data = Buffer.alloc(11 * 2 ** 20, "Ana,Area\r\n");
  const file = await compressIfOversized({ name: "mastery.csv", data });
  expect(file.name).toBe("mastery.zip");
  expect(data.equals(unzipSync(file.data)["mastery.csv"])).toBe(true);
});

test("the gradebook contains each student's results on each assignment", async () => {
  const testClass = await startClassWithRecords([createCorrectRecord("Ben")]);
  const [teacher, expectedAnaRow] = [testClass.createTeacher(), testClass.createStudent("Ana")];
  await (await teacher.runCommand("assign", { topics: AREA, count: 2, title: "Homework" })).press("Post here");
  await testClass.answerCorrectly(await (await expectedAnaRow.waitForPost()).press("Start"));
  expect(parseCsvRows(getAttachmentText(await teacher.runCommand("report export"), "gradebook.csv"))).toMatchObject([
    { name: "Ana", "1. Homework: problems": "2", "1. Homework: unaided": "1", "1. Homework: not-done": "1" },
    { name: "Ben", "1. Homework: not-done": "" },
  ]);
});

test("voided attempts are in neither the report nor the export", async () => {
  const { app, discord, createTeacher } = await startClassWithRecords([
    createGapRecord("Ana"),
    createCorrectRecord("Ana"),
  ]);
  const classContext = await app.classRegistry.getClassContext(discord.defaultGuild.id);
  const rewrite = classContext.beginHistoryRewrite(classContext.createWriteScope());
  await rewrite.commitTransaction(async (history) => {
    await history.db.updateTable("attempts").set({ voided: 1 }).where("id", "=", 1).execute();
    history.recordChangedAttempts([1]);
  });
  // Not awaited: a report requested during the rebuild must wait for it.
  void rewrite[Symbol.asyncDispose]();
  const reportCard = await createTeacher().runCommand("report class");
  expect(reportCard.text).toContain("1 attempt by 1 student: 1 right alone");
  expect(parseCsvRows(getAttachmentText(await reportCard.press("Export"), "attempts.csv"))).toMatchObject([
    { correct: "true" },
  ]);
});
