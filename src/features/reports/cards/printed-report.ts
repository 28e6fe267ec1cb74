// Renders the class report as a self-contained, printable HTML file.
import { setImmediate } from "node:timers/promises";
import { escapeMarkup, formatNumber, formatPercent } from "../../../shared/text.ts";
import type { Block } from "../../../ui/card.ts";
import type { ClassReport } from "../class-report.ts";
import {
  type HeatmapSheet,
  isSparseCell,
  listActiveStudents,
  listHeatmapCells,
  listHeatmapSheets,
} from "../heatmap.ts";
import type { Tallies } from "../statistics.ts";
import { computeErrorRate, countUnaidedCorrect, type Tally } from "../tally.ts";
import { renderClassSummaryBlocks, renderSampleWorkBlocks, renderStudentNeedsBlocks } from "./class-blocks.ts";
import { formatSheetName } from "./class-card.ts";
import { COLOR_SCALE, formatCellText, getColorIndex, SPARSE_CELL_LEGEND } from "./color-scale.ts";
import {
  createHtmlFormatter,
  renderBlockHtml,
  renderElement,
  renderHtmlDocument,
  renderRow,
  renderTable,
} from "./html.ts";
import { COUNTING_RULES_NOTE, formatReportTitle } from "./report-formatting.ts";

function renderCountsTable(title: string, subject: string, tallies: [string, Tally][]): string {
  const rows = tallies.map(([name, tally]) => {
    const { attempts, helped, wrong, gaps, slips } = tally;
    const counts = [attempts, countUnaidedCorrect(tally), helped, wrong, gaps, slips].map(formatNumber);
    const cells = [...counts, attempts > 0 ? formatPercent(computeErrorRate(tally)) : ""];
    return renderRow(
      name,
      cells.map((cell) => renderElement("td", cell)),
    );
  });
  const headings = [subject, "Attempts", "Right alone", "With help", "Wrong", "Gaps", "Slips", "% wrong"];
  return rows.length > 0
    ? renderElement("section", renderElement("h2", title) + renderTable("counts", headings, rows))
    : "";
}

const renderHeatmapCell = (tally: Tally | undefined) =>
  tally
    ? renderElement(`td class="${isSparseCell(tally) ? "sparse" : `s${getColorIndex(tally)}`}"`, formatCellText(tally))
    : renderElement("td", "·");

function renderHeatmapTable(report: ClassReport, sheet: HeatmapSheet): string {
  const renderHeatmapRow = (name: string, tallies: Tallies) =>
    renderRow(name, listHeatmapCells(tallies, sheet).map(renderHeatmapCell));
  const rows = [
    renderHeatmapRow("Everyone", report),
    ...listActiveStudents(report).map((entry) => renderHeatmapRow(entry.student.name, entry)),
  ];
  const headings = [
    "",
    ...report.scope.course.getEverydayNames(sheet.columns).map((name) => renderElement("span", escapeMarkup(name))),
  ];
  const swatches = COLOR_SCALE.map(({ label }, colorIndex) => renderElement(`span class="s${colorIndex}"`, label)).join(
    "",
  );
  const legend = renderElement(
    'p class="key"',
    renderElement("small", `Answers right ${swatches} A dot: not met. Grey: ${SPARSE_CELL_LEGEND}.`),
  );
  return renderElement(
    "section",
    renderElement("h2", formatSheetName(sheet)) + legend + renderTable("heat", headings, rows),
  );
}

export async function renderPrintableReport(report: ClassReport): Promise<string> {
  const { scope, students, concepts } = report;
  const formatter = createHtmlFormatter(scope.classContext.settings.timeZone);
  const title = formatReportTitle(scope.name, scope);
  const generatedOnNote: Block = {
    aside: ["For teachers only. Made on ", { time: scope.app.now(), style: "date" }, "."],
  };
  const blocks = [
    generatedOnNote,
    ...renderClassSummaryBlocks(report),
    ...renderSampleWorkBlocks(scope.course, report),
    ...renderStudentNeedsBlocks(scope.course, report, Infinity),
    COUNTING_RULES_NOTE,
  ];

  const parts = [renderElement("h1", escapeMarkup(title)), ...blocks.map((block) => renderBlockHtml(block, formatter))];
  for (const sheet of listHeatmapSheets(report)) {
    await setImmediate();
    parts.push(renderHeatmapTable(report, sheet));
  }
  parts.push(
    renderCountsTable(
      "Concepts, the most needed first",
      "Concept",
      concepts.map(({ concept, tally }) => [scope.course.getEverydayName(concept), tally]),
    ),
    renderCountsTable(
      "Students",
      "Student",
      students.map(({ student, total }) => [student.name, total]),
    ),
  );
  return renderHtmlDocument(title, parts);
}
