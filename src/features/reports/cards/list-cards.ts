// Drill-down lists of the attempts and students counted in a report.

import type { Student } from "../../../db/students.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import { getPage } from "../../../shared/pagination.ts";
import { formatNumber, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Card, Line } from "../../../ui/card.ts";
import { renderPageButtons, renderPageIndicator } from "../../../ui/page-controls.ts";
import { filterTruthy, formatList, formatStudentName, summarizeMathText } from "../../../ui/text.ts";
import { formatVerdict, renderAttemptBlocks, renderAttemptLine } from "../../practice/index.ts";
import type { AttemptListPage, AttemptWithStudent } from "../attempt-lists.ts";
import type { ClassReport } from "../class-report.ts";
import { requireByConceptKey } from "../keys.ts";
import type { ReportScope } from "../scope.ts";
import { createChoice, encodeScope, renderReportMenu, reportAddresses } from "./addresses.ts";
import { listSharedErrors, renderSharedErrorLine } from "./class-blocks.ts";
import {
  COUNT_LABELS,
  formatReportTitle,
  formatStuckReason,
  renderInactiveStudentLine,
  renderSmallGroupLine,
  renderStudentChoice,
} from "./report-formatting.ts";

const STUDENT_LIST_PAGE_SIZE = 15;
const MAX_NAMES_PER_ERROR = 10;

export function renderAttemptListCard(list: AttemptListPage): Card {
  const { scope, filter, filterLabels, entries, totalCount } = list;
  const formatStudentPrefix = ({ student }: AttemptWithStudent) =>
    filter.student ? "" : `${formatStudentName(student)} · `;
  const options = entries.map((entry) => {
    const { id, problem } = entry.attempt;
    return createChoice(
      `${formatStudentPrefix(entry)}${summarizeMathText(problem.question || formatList(scope.course.getEverydayNames(problem.concepts)) || "A problem", 80)}`,
      reportAddresses.buildAttemptAddress(id),
    );
  });
  return {
    title: formatReportTitle(`${COUNT_LABELS[filter.count]} (${formatNumber(totalCount)})`, scope),
    body: filterTruthy<Block>([
      filterLabels.length > 0 && { heading: truncateText(filterLabels.join(" · "), 200) },
      totalCount === 0 && "There are none.",
      ...entries.map((entry) => [formatStudentPrefix(entry), ...renderAttemptLine(scope.course, entry.attempt)]),
      ...renderPageIndicator(list),
    ]),
    menus: [renderReportMenu(scope, "See the working", options)],
    buttons: renderPageButtons(list, (page) =>
      createActionId("report-turn", ...encodeScope(scope), reportAddresses.buildAttemptListAddress(filter, page)),
    ),
  };
}

export function renderAttemptCard(scope: ReportScope, { student, attempt }: AttemptWithStudent): Card {
  const { at, aided, problem } = attempt;
  return {
    title: `${formatStudentName(student)} · ${formatVerdict(attempt)}`,
    body: filterTruthy<Block>([
      ...renderAttemptBlocks(scope.course, attempt),
      problem.key && ["Key: ", { bold: renderMathAsUnicode(problem.key) }],
      {
        aside: [
          at === null ? "No date" : { time: at, style: "date-time" },
          ...filterTruthy([aided && "with help", formatList(scope.course.getEverydayNames(problem.concepts))]).map(
            (note) => ` · ${note}`,
          ),
        ],
      },
    ]),
    buttons: [
      {
        id: createActionId("report-open", ...encodeScope(scope), reportAddresses.buildStudentAddress(student.id)),
        label: "Student's report",
      },
      { id: createActionId("case-open", attempt.id), label: "Change the mark" },
    ],
  };
}

function buildStudentList(
  report: ClassReport,
  listKey: string,
): [name: string, entries: { line: Line; student?: Student }[]] {
  const { groups, quiet, stuck, concepts } = report;
  if (listKey === "errors")
    return [
      "Who shares which error",
      listSharedErrors(report).map((entry) => ({ line: renderSharedErrorLine(entry, MAX_NAMES_PER_ERROR) })),
    ];
  if (listKey === "groups")
    return ["Small groups", groups.map((group) => ({ line: renderSmallGroupLine(report.scope.course, group) }))];
  if (listKey === "quiet")
    return ["Quiet, or no answer yet", quiet.map((entry) => ({ ...entry, line: renderInactiveStudentLine(entry) }))];
  if (listKey === "stuck")
    return [
      "Stuck",
      stuck.map((entry) => ({
        ...entry,
        line: `${formatStudentName(entry.student)}: ${formatStuckReason(report.scope.course, entry, 3)}`,
      })),
    ];
  const { concept, students } = requireByConceptKey(report.scope.course, concepts, (need) => need.concept, listKey);
  return [
    `Who needs ${report.scope.course.getEverydayName(concept)}`,
    students.map((student) => ({ student, line: formatStudentName(student) })),
  ];
}

export function renderStudentListCard(report: ClassReport, listKey: string, requestedPage: number): Card {
  const { scope } = report;
  const [name, entries] = buildStudentList(report, listKey);
  const page = getPage(entries, requestedPage, STUDENT_LIST_PAGE_SIZE);
  const studentOptions = page.entries.flatMap(({ student }) => (student ? [renderStudentChoice(student)] : []));
  return {
    title: `${name} (${formatNumber(page.totalCount)})`,
    body: [
      page.totalCount > 0 ? { list: page.entries.map(({ line }) => line) } : "Nobody.",
      ...renderPageIndicator(page),
    ],
    menus: [renderReportMenu(scope, "Open a student", studentOptions)],
    buttons: renderPageButtons(page, (pageIndex) =>
      createActionId("report-turn", ...encodeScope(scope), reportAddresses.buildStudentListAddress(listKey, pageIndex)),
    ),
  };
}
