// Imports the MathEDU history, and compares every heatmap cell and its attempt lists with counts computed independently
// from the file.
// Usage: node bench/heatmap-check.ts DATA_DIRECTORY
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRequestContext, createStudentContext } from "../src/app/request-context.ts";
import { loadAttemptListPage } from "../src/features/reports/attempt-lists.ts";
import { buildClassReport } from "../src/features/reports/class-report.ts";
import { buildHeatmap, listHeatmapSheets } from "../src/features/reports/heatmap.ts";
import { computeReportKey } from "../src/features/reports/keys.ts";
import { createReportScope } from "../src/features/reports/scope.ts";
import { CONSOLE_ENVIRONMENT, openApp } from "../src/interfaces/cli/open-app.ts";
import { parseSettings } from "../src/interfaces/cli/settings.ts";
import { course } from "../test/support/course.ts";
import { importAttempts } from "../test/support/import-attempts.ts";

const file = join(process.argv[2] ?? ".", "mathedu-history.jsonl");
const lines = readFileSync(file, "utf8").trim().split("\n");
const records: { student: string; concepts: string[]; correct: boolean }[] = lines.map((line) => JSON.parse(line));

const dataDirectory = mkdtempSync(join(tmpdir(), "heatmap-check-"));
const { app, close } = await openApp(parseSettings({ DATA_DIR: dataDirectory }), CONSOLE_ENVIRONMENT);
await importAttempts(app, "mathedu", file);
const teacher = { classId: "mathedu", id: "teacher", name: "Teacher", roles: [], managesServer: true };
const context = await createStudentContext(app, { classId: teacher.classId, studentId: teacher.id });
const reportScope = await createReportScope(await createRequestContext(context, teacher, "check", ""));
const report = await buildClassReport(reportScope);

let [cellCount, nonEmptyCellCount, mismatchCount] = [0, 0, 0];
for (const sheet of listHeatmapSheets(report).filter(({ tallyKey }) => tallyKey === "byConcept")) {
  for (const { student, cells: row } of buildHeatmap(report, sheet, 0).entries) {
    for (const [column, concept] of sheet.columns.entries()) {
      const cellRecords = records.filter(
        (record) => record.student === student?.id && record.concepts.includes(course.getName(concept)),
      );
      const expectedCounts = `${cellRecords.filter(({ correct }) => !correct).length}/${cellRecords.length}`;
      const heatmapCounts = `${row[column]?.wrong ?? 0}/${row[column]?.attempts ?? 0}`;
      const filter = { student: computeReportKey(student?.id ?? ""), concept: computeReportKey(concept) };
      const wrongList = await loadAttemptListPage(reportScope, { ...filter, count: "wrong" }, 0);
      const listCounts = `${wrongList.totalCount}/${(await loadAttemptListPage(reportScope, { ...filter, count: "attempts" }, 0)).totalCount}`;
      cellCount++;
      if (cellRecords.length > 0) nonEmptyCellCount++;
      if (heatmapCounts === expectedCounts && listCounts === expectedCounts) continue;
      mismatchCount++;
      console.log(
        `Student ${student?.id}, ${course.getName(concept)}: counted ${expectedCounts}, drawn ${heatmapCounts}, listed ${listCounts}`,
      );
    }
  }
}
await close();
rmSync(dataDirectory, { recursive: true });

const pairs = new Set(records.flatMap(({ student, concepts }) => concepts.map((concept) => `${student} ${concept}`)));
console.log(`${records.length} records, ${report.total.attempts} attempts in the report.`);
console.log(
  `${cellCount} cells, of which ${nonEmptyCellCount} are met; the file has ${pairs.size}. Cells that differ: ${mismatchCount}.`,
);
process.exitCode =
  mismatchCount === 0 && nonEmptyCellCount === pairs.size && records.length === report.total.attempts ? 0 : 1;
