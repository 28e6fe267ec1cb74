import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { requireStudentByKey } from "../attempt-lists.ts";
import { renderReportExportCard } from "../cards/export-card.ts";
import { renderPrintableReport } from "../cards/printed-report.ts";
import { renderStudentPages } from "../cards/student-pages.ts";
import { buildClassReport } from "../class-report.ts";
import { buildGradebookCsv, buildMasteryCsv, compressIfOversized, exportAttemptsPart } from "../export.ts";
import type { ReportScope } from "../scope.ts";
import { computeClassStatistics } from "../statistics.ts";
import type { ReportScopeOptions } from "./parse-scope.ts";
import { createReportAction, resolveScopeOptions } from "./parse-scope.ts";

async function exportAllReports(scope: ReportScope): Promise<Reply> {
  const [report, attempts] = await Promise.all([buildClassReport(scope), exportAttemptsPart(scope)]);
  const files = [
    {
      name: "report.html",
      description: "to read in a browser or print",
      data: Buffer.from(await renderPrintableReport(report)),
    },
    { name: "gradebook.csv", description: "a row for each student", data: await buildGradebookCsv(report) },
    {
      name: "mastery.csv",
      description: "a row for each student and concept",
      data: await buildMasteryCsv(scope.app.course, report),
    },
  ];
  return { card: renderReportExportCard(scope, attempts, 1, await Promise.all(files.map(compressIfOversized))) };
}

export const runReportExportCommand = async (request: RequestContext, options: ReportScopeOptions): Promise<Reply> =>
  exportAllReports(await resolveScopeOptions(request, options));

export const exportActions: ActionHandlers = {
  "report-export": createReportAction(exportAllReports),
  "report-pages": createReportAction(async (scope, [studentKeyHash]) => {
    const students = studentKeyHash ? [requireStudentByKey(scope, studentKeyHash)] : scope.students;
    const html = await renderStudentPages(await computeClassStatistics({ ...scope, students }));
    const file = await compressIfOversized({
      name: students.length === 1 ? "student-page.html" : "student-pages.html",
      data: Buffer.from(html),
    });
    const note =
      students.length === 1
        ? "It names no other student."
        : "Each student has a page of their own. Give a parent only their child's.";
    return {
      card: {
        title: "For parents",
        body: [`Open it in a browser, and print it or save it as a PDF. ${note}`],
        files: [file],
      },
    };
  }),

  "report-more-attempts": createReportAction(async (scope, [partNumber, studentKeyHash, afterAttemptId]) => {
    const attempts = await exportAttemptsPart(
      scope,
      partNumber,
      requireStudentByKey(scope, studentKeyHash),
      afterAttemptId,
    );
    return { card: renderReportExportCard(scope, attempts, partNumber) };
  }),
};
