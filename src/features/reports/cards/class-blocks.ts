// Text blocks of the class report, shared by its card, the digest and the printed report.

import type { Course } from "../../../course/course.ts";
import { formatCount, formatNumber, lowerCaseInitial, truncateText } from "../../../shared/text.ts";
import type { Block, Line } from "../../../ui/card.ts";
import { filterTruthy, formatStudentName, formatTruncatedList, renderSection } from "../../../ui/text.ts";
import type { ClassReport } from "../class-report.ts";
import { listActiveStudents } from "../heatmap.ts";
import { type ConceptNeed, INACTIVITY_THRESHOLD_DAYS } from "../needs.ts";
import type { SkillNeed } from "../skill-needs.ts";
import type { ClassStatistics, MisconceptionStatistics } from "../statistics.ts";
import {
  formatConceptCounts,
  formatOutcomes,
  formatStuckReason,
  renderErrorBreakdown,
  renderMisconceptionLine,
  renderSampleAttemptBlocks,
  renderSmallGroupLine,
  renderUndatedNote,
} from "./report-formatting.ts";

export const MAX_LISTED_MISCONCEPTIONS = 3;

function renderReteachLine(course: Course, { concept, tally, students: { length } }: ConceptNeed): Line {
  const needText = length > 0 ? `${formatCount(length, "student needs", "students need")} it` : "made good since";
  return [{ bold: course.getEverydayName(concept) }, `: ${needText}; ${formatConceptCounts(tally)}`];
}

function renderSkillNeedLine(course: Course, { skill, students, misconception }: SkillNeed): Line {
  const entry = course.findMisconception(misconception?.id);
  const advice = entry ? ` Commonest error: ${lowerCaseInitial(entry.name)}. Try this: ${entry.remedy}` : "";
  return [
    { bold: course.getSkillName(skill) },
    `: ${formatCount(students.length, "student needs", "students need")} it.${advice}`,
  ];
}

export const renderSharedErrorLine = ({ name, openStudents }: MisconceptionStatistics, maxNames: number): Line => [
  { bold: truncateText(name, 120) },
  `: ${formatTruncatedList(openStudents.map(formatStudentName), maxNames)}`,
];

/** Lists the misconceptions that any student still holds, most widely held first. */
export const listSharedErrors = ({ misconceptions }: ClassStatistics): MisconceptionStatistics[] =>
  misconceptions
    .filter(({ openStudents }) => openStudents.length > 0)
    .sort((a, b) => b.openStudents.length - a.openStudents.length);

/** The result contains no student names or quotations. */
export function renderClassSummaryBlocks(report: ClassReport): Block[] {
  const { total, students, reteachConcepts, reteachSkills, misconceptions } = report;
  if (students.length === 0)
    return ["No students yet. They appear once they use /practice. A teacher's own tries stay out of the reports."];
  if (total.attempts === 0) return ["No marked answers in this period.", ...renderUndatedNote(report)];
  const conceptLines = reteachConcepts.map((entry) => renderReteachLine(report.scope.course, entry));
  const activeCount = listActiveStudents(report).length;
  const studentCountText = `${activeCount < students.length ? `${formatNumber(activeCount)} of ` : ""}${formatCount(students.length, "student")}`;
  return filterTruthy<Block>([
    `${formatCount(total.attempts, "attempt")} by ${studentCountText}: ${formatOutcomes(total)}.`,
    ...renderUndatedNote(report),
    total.wrong > 0 && renderErrorBreakdown(total),
    ...renderSection(
      "Reteach",
      reteachSkills.length > 0
        ? reteachSkills.map((need) => renderSkillNeedLine(report.scope.course, need))
        : conceptLines,
    ),
    reteachConcepts.length + reteachSkills.length === 0 && "Nothing needs reteaching so far.",
    ...renderSection(
      "Commonest misconceptions",
      misconceptions.slice(0, MAX_LISTED_MISCONCEPTIONS).map(renderMisconceptionLine),
    ),
    ...renderSection("By concept", reteachSkills.length > 0 ? conceptLines : []),
  ]);
}

export function renderSampleWorkBlocks(
  course: Course,
  { example, misconceptions, reteachConcepts }: ClassReport,
): Block[] {
  if (!example) return [];
  const heading =
    misconceptions.length > 0
      ? "The commonest, as written"
      : `A gap in ${course.getEverydayName(reteachConcepts[0]?.concept ?? "")}, as written`;
  return [{ heading }, ...renderSampleAttemptBlocks(example)];
}

/** Lists at most `maxItems` entries in each list. */
export function renderStudentNeedsBlocks(course: Course, report: ClassReport, maxItems: number): Block[] {
  const { students, stuck, quiet, groups } = report;
  if (students.length === 0) return [];
  const renderNameList = (title: string, names: string[]): Line =>
    names.length > 0
      ? [{ bold: `${title} (${formatNumber(names.length)}): ` }, `${formatTruncatedList(names, maxItems)}.`]
      : [{ bold: `${title}: ` }, "nobody."];
  // If the groups exceed `maxItems`, show only the first group per concept, to cover more concepts.
  const firstGroupPerConcept = groups.filter((group, index) => group.concept !== groups[index - 1]?.concept);
  const visibleGroups = groups.length <= maxItems ? groups : firstGroupPerConcept.slice(0, maxItems);
  const countSuffix =
    visibleGroups.length < groups.length ? ` (${visibleGroups.length} of ${formatNumber(groups.length)})` : "";
  return [
    ...renderSection(
      "Who shares which error",
      listSharedErrors(report)
        .slice(0, Math.max(MAX_LISTED_MISCONCEPTIONS, maxItems - 1))
        .map((entry) => renderSharedErrorLine(entry, maxItems)),
    ),
    renderNameList(
      "Stuck",
      stuck.map((entry) => `${formatStudentName(entry.student)} (${formatStuckReason(course, entry, 1)})`),
    ),
    renderNameList(
      `Quiet for ${INACTIVITY_THRESHOLD_DAYS} days or more`,
      quiet.filter(({ lastAt }) => lastAt !== null).map(({ student }) => formatStudentName(student)),
    ),
    ...filterTruthy([
      quiet.some(({ lastAt }) => lastAt === null) &&
        renderNameList(
          "No answer yet",
          quiet.filter(({ lastAt }) => lastAt === null).map(({ student }) => formatStudentName(student)),
        ),
    ]),
    ...renderSection(
      `Small groups who share a gap${countSuffix}`,
      visibleGroups.map((entry) => renderSmallGroupLine(course, entry)),
    ),
  ];
}
