// Formatting helpers shared by the reports.

import type { Course } from "../../../course/course.ts";
import type { Student } from "../../../db/students.ts";
import { formatCount, formatNumber, formatPercent, truncateText } from "../../../shared/text.ts";
import type { Block, Choice, Line } from "../../../ui/card.ts";
import {
  filterTruthy,
  formatList,
  formatStudentName,
  formatTruncatedList,
  renderMathQuote,
  summarizeMathText,
} from "../../../ui/text.ts";
import { isStuckAttempt } from "../../practice/index.ts";
import type { AttemptFilter, AttemptWithStudent } from "../attempt-lists.ts";
import { computeReportKey } from "../keys.ts";
import type { InactiveStudent, SmallGroup, StuckStudent } from "../needs.ts";
import type { ReportScope } from "../scope.ts";
import type { ClassStatistics, MisconceptionStatistics } from "../statistics.ts";
import {
  computeErrorRate,
  computePercentWrong,
  countUnaidedCorrect,
  TALLY_FIELDS,
  type Tally,
  type TallyField,
} from "../tally.ts";
import { createChoice, reportAddresses } from "./addresses.ts";
export const formatReportTitle = (subject: string, { period }: ReportScope): string =>
  `${truncateText(subject, 120)} · ${period}`;

export const formatErrorRate = (tally: Tally): string =>
  `${formatNumber(tally.wrong)} of ${formatNumber(tally.attempts)} wrong (${formatPercent(computeErrorRate(tally))})`;

/** `gaps` can be positive when `attempts` is 0, because a gap can be detected in a problem on another concept. */
export const formatConceptCounts = (tally: Tally): string =>
  filterTruthy([tally.attempts > 0 && formatErrorRate(tally), tally.gaps > 0 && formatCount(tally.gaps, "gap")]).join(
    ", ",
  );

export function formatOutcomes(tally: Tally): string {
  const aidedText = tally.helped > 0 ? `${formatNumber(tally.helped)} right with help, ` : "";
  return `${formatNumber(countUnaidedCorrect(tally))} right alone, ${aidedText}${formatNumber(tally.wrong)} wrong (${formatPercent(computeErrorRate(tally))})`;
}

export function renderErrorBreakdown({ wrong, gaps, slips }: Tally): Line {
  const unclearCount = wrong - gaps - slips;
  const parts = [
    formatCount(gaps, "gap"),
    formatCount(slips, "slip"),
    unclearCount > 0 && `${formatNumber(unclearCount)} of unclear cause`,
  ];
  return [{ bold: "Slips against gaps: " }, `${formatList(filterTruthy(parts))}.`];
}

export const renderMisconceptionLine = ({ name, attemptIds, studentIds }: MisconceptionStatistics): Line => [
  { bold: truncateText(name, 120) },
  `: ${formatCount(attemptIds.length, "time")}, by ${formatCount(studentIds.size, "student")}`,
];

export function renderSampleAttemptBlocks({ student, attempt }: AttemptWithStudent): Block[] {
  const { problem, work, answer, note } = attempt;
  const lines = filterTruthy([
    work.trim() && truncateWork(work),
    isStuckAttempt(attempt) ? note : answer && `Answer: ${answer}`,
  ]);
  const question = problem.question ? `, on “${summarizeMathText(problem.question, 180)}”` : "";
  return [`${formatStudentName(student)}${question}`, renderMathQuote(lines.join("\n"), 320)];
}

const truncateWork = (work: string) => work.trim().split("\n").slice(0, 6).join("\n");

export function formatStuckReason(
  course: Course,
  { concepts, wrongStreakLength, highErrorTally }: StuckStudent,
  maxConcepts: number,
): string {
  const reasons = filterTruthy([
    concepts.length > 0 && formatTruncatedList(course.getEverydayNames(concepts), maxConcepts),
    highErrorTally &&
      `${computePercentWrong(highErrorTally)}% wrong over ${formatCount(highErrorTally.attempts, "attempt")}`,
  ]);
  return reasons.join("; ") || `the last ${wrongStreakLength} wrong`;
}

export const renderInactiveStudentLine = ({ student, lastAt }: InactiveStudent): Line =>
  lastAt === null
    ? `${formatStudentName(student)}: no answer yet`
    : [`${formatStudentName(student)}: last answered `, { time: lastAt, style: "date" }];

export const renderSmallGroupLine = (course: Course, { concept, students }: SmallGroup): Line => [
  { bold: course.getEverydayName(concept) },
  `: ${formatList(students.map(formatStudentName))}`,
];

export const renderUndatedNote = ({ undatedCount }: ClassStatistics): Block[] =>
  undatedCount > 0
    ? [{ aside: `Left out for having no date: ${formatCount(undatedCount, "attempt")}. All time includes them.` }]
    : [];

export const COUNTING_RULES_NOTE: Block = {
  aside:
    "Counts are of marked first tries. Hints, tutoring and warm-ups are help. A gap is a missing idea; a slip is not.",
};

export const COUNT_LABELS: Record<TallyField, string> = {
  attempts: "All attempts",
  wrong: "Wrong answers",
  gaps: "Gaps",
  slips: "Slips",
  helped: "Right with help",
};

/** Renders one choice per nonzero count in `tally`, each opening the list of those attempts. */
export const renderCountChoices = (tally: Tally, filter: Omit<AttemptFilter, "count"> = {}): Choice[] =>
  TALLY_FIELDS.filter((count) => tally[count] > 0).map((count) =>
    createChoice(
      `${COUNT_LABELS[count]} (${formatNumber(tally[count])})`,
      reportAddresses.buildAttemptListAddress({ ...filter, count }),
    ),
  );

export const renderMisconceptionChoice = (
  { id, name, attemptIds }: MisconceptionStatistics,
  student?: string,
): Choice =>
  createChoice(
    `${truncateText(name, 80)} (${formatNumber(attemptIds.length)})`,
    reportAddresses.buildAttemptListAddress({ count: "gaps", misconception: computeReportKey(id), student }),
  );

export const renderStudentChoice = (student: Student): Choice =>
  createChoice(formatStudentName(student), reportAddresses.buildStudentAddress(student.id));
