import type { Topic } from "../../../course/topics.ts";
import { formatCount, formatNumber, truncateText } from "../../../shared/text.ts";
import { INITIAL_MASTERY, type MasteryLevel } from "../../../tracing/mastery.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Card, Line } from "../../../ui/card.ts";
import { filterTruthy, formatList, formatStudentName, formatTruncatedList, renderSection } from "../../../ui/text.ts";
import type { ConceptReport, DrillDownReport, StudentReport } from "../drill-down.ts";
import { computeReportKey } from "../keys.ts";
import { computeErrorRate, type Tally } from "../tally.ts";
import type { TrendInterval } from "../trend.ts";
import { createChoice, encodeScope, MAX_MENU_OPTIONS, renderReportMenu, reportAddresses } from "./addresses.ts";
import {
  COUNTING_RULES_NOTE,
  formatConceptCounts,
  formatErrorRate,
  formatOutcomes,
  formatReportTitle,
  formatStuckReason,
  renderCountChoices,
  renderErrorBreakdown,
  renderMisconceptionChoice,
  renderMisconceptionLine,
  renderSampleAttemptBlocks,
  renderUndatedNote,
} from "./report-formatting.ts";

const BAR_LENGTH = 8;
const MAX_LISTED_CONCEPTS = 5;
const MAX_LISTED_MISCONCEPTIONS = 3;

function renderTrendLine({ name, tally }: TrendInterval): Line {
  const filledLength = Math.round(computeErrorRate(tally) * BAR_LENGTH);
  return [{ code: "█".repeat(filledLength).padEnd(BAR_LENGTH, "░") }, ` ${name}: ${formatErrorRate(tally)}`];
}

const renderTrendBlocks = ({ trend }: DrillDownReport) =>
  trend.length > 1 ? renderSection("Trend", trend.map(renderTrendLine)) : [];

const renderMistakeBlocks = ({ example }: DrillDownReport): Block[] =>
  example ? [{ heading: "A recent mistake" }, ...renderSampleAttemptBlocks(example)] : [];

const formatTallySummary = (tally: Tally) => `${formatCount(tally.attempts, "attempt")}: ${formatOutcomes(tally)}.`;

const renderEmptyCard = (title: string, report: DrillDownReport): Card => ({
  title,
  body: ["No marked answers in this period.", ...renderUndatedNote(report)],
});

export function renderStudentReportCard(report: StudentReport): Card {
  const { scope, student, total, concepts, stuck, misconceptions } = report;
  const title = formatReportTitle(formatStudentName(student), scope);
  const [studentStatistics] = report.students;
  const buttons = [
    {
      id: createActionId("report-pages", ...encodeScope(scope), computeReportKey(student.id)),
      label: "Page for a parent",
    },
  ];
  if (!studentStatistics || total.attempts === 0) return { ...renderEmptyCard(title, report), buttons };

  const studentHash = computeReportKey(student.id);
  const neededConcepts = concepts.filter(({ students }) => students.length > 0);
  const secureConcepts = [...studentStatistics.mastery.keys()].filter(
    (concept) => studentStatistics.mastery.get(concept)?.level === "secure",
  );
  const needLines = neededConcepts
    .slice(0, MAX_LISTED_CONCEPTS)
    .map(
      ({ concept, tally }): Line => [
        { bold: scope.course.getEverydayName(concept) },
        `: ${formatConceptCounts(tally)}`,
      ],
    );
  const conceptOptions = concepts.map(({ concept, tally }) => {
    const count = tally.attempts > 0 ? "attempts" : "gaps";
    const address = reportAddresses.buildAttemptListAddress({
      count,
      student: studentHash,
      concept: computeReportKey(concept),
    });
    return createChoice(
      `${truncateText(scope.course.getEverydayName(concept), 60)}: ${formatConceptCounts(tally)}`,
      address,
    );
  });
  const visibleMisconceptions = misconceptions
    .toSorted((a, b) => b.openStudents.length - a.openStudents.length)
    .slice(0, MAX_LISTED_MISCONCEPTIONS);
  return {
    title,
    body: filterTruthy<Block>([
      formatTallySummary(total),
      ...renderUndatedNote(report),
      total.wrong > 0 && renderErrorBreakdown(total),
      stuck && [{ bold: "Stuck: " }, `${formatStuckReason(scope.course, stuck, MAX_LISTED_CONCEPTS)}.`],
      studentStatistics.neededSkills.length > 0 && [
        { bold: "Skills to reteach: " },
        `${formatTruncatedList(
          studentStatistics.neededSkills.map((skill) => scope.course.getSkillName(skill)),
          MAX_LISTED_CONCEPTS,
        )}.`,
      ],
      ...renderSection(
        "Misconceptions",
        visibleMisconceptions.map(
          ({ name, attemptIds, openStudents }) =>
            `${truncateText(name, 120)}: ${formatCount(attemptIds.length, "time")}${openStudents.length > 0 ? "" : ", closed since"}`,
        ),
      ),
      ...renderSection(
        neededConcepts.length > MAX_LISTED_CONCEPTS
          ? `Needs work (${MAX_LISTED_CONCEPTS} of ${neededConcepts.length})`
          : "Needs work",
        needLines,
      ),
      secureConcepts.length > 0 && [
        { bold: "Secure now: " },
        `${formatTruncatedList(scope.course.getEverydayNames(secureConcepts), MAX_LISTED_CONCEPTS)}.`,
      ],
      ...renderTrendBlocks(report),
      ...renderMistakeBlocks(report),
      studentStatistics.lastAt !== null && ["Last marked answer: ", { time: studentStatistics.lastAt, style: "date" }],
      COUNTING_RULES_NOTE,
    ]),
    menus: [
      renderReportMenu(scope, "See the work", [
        ...renderCountChoices(total, { student: studentHash }),
        ...visibleMisconceptions.map((misconception) => renderMisconceptionChoice(misconception, studentHash)),
      ]),
      renderReportMenu(scope, "Work on one concept", conceptOptions.slice(0, 2 * MAX_MENU_OPTIONS)),
    ],
    buttons,
  };
}

const LEVEL_LABELS: Record<MasteryLevel, string> = {
  secure: "secure",
  growing: "growing",
  weak: "weak",
  unknown: "with too little evidence",
};

function renderMasteryDistribution({ students, need }: ConceptReport): Line {
  const levels = students.map(({ mastery }) => (mastery.get(need.concept) ?? INITIAL_MASTERY).level);
  const parts = Object.entries(LEVEL_LABELS).map(([level, label]) => {
    const { length } = levels.filter((studentLevel) => studentLevel === level);
    return length > 0 && `${formatNumber(length)} ${label}`;
  });
  return [{ bold: "Students now: " }, `${formatList(filterTruthy(parts))}.`];
}

/** Says who needs the skills of `subtopic`, and that the rest of the report covers its whole concept. */
function renderSubtopicBlocks({ scope: { course }, need, students }: ConceptReport, subtopic: Topic): Block[] {
  const studentNames = students
    .filter(({ neededSkills }) => neededSkills.some((skill) => subtopic.skills.includes(skill)))
    .map(({ student }) => formatStudentName(student));
  return [
    [
      { bold: `${course.getTopicName(subtopic)}: ` },
      studentNames.length > 0
        ? `needed by ${formatTruncatedList(studentNames, 10)}.`
        : "no student's work shows a need.",
    ],
    `It is part of ${course.getEverydayName(need.concept)}, and the figures below are for all of that.`,
  ];
}

export function renderConceptReportCard(report: ConceptReport, subtopic?: Topic): Card {
  const { scope, need } = report;
  const { concept, tally, students: studentsInNeed } = need;
  const title = formatReportTitle(`${scope.course.getEverydayName(concept)} · ${scope.name}`, scope);
  if (tally.attempts + tally.gaps === 0) return renderEmptyCard(title, report);

  const conceptHash = computeReportKey(concept);
  const misconceptions = report.misconceptions
    .filter(({ concepts }) => concepts.has(concept))
    .slice(0, MAX_LISTED_MISCONCEPTIONS);
  const remedy = scope.course.findMisconception(misconceptions[0]?.id)?.remedy;
  const studentOptions = report.students
    .flatMap(({ student, byConcept }) => {
      const conceptTally = byConcept.get(concept);
      return conceptTally ? [{ student, conceptTally, needsConcept: studentsInNeed.includes(student) }] : [];
    })
    .sort((a, b) => Number(b.needsConcept) - Number(a.needsConcept) || b.conceptTally.wrong - a.conceptTally.wrong)
    .slice(0, 2 * MAX_MENU_OPTIONS)
    .map(({ student, conceptTally }) => {
      const filter = { student: computeReportKey(student.id), concept: conceptHash };
      const address = reportAddresses.buildAttemptListAddress({
        ...filter,
        count: conceptTally.attempts > 0 ? "attempts" : "gaps",
      });
      return createChoice(`${formatStudentName(student)}: ${formatConceptCounts(conceptTally)}`, address);
    });
  return {
    title,
    body: filterTruthy<Block>([
      ...(subtopic ? renderSubtopicBlocks(report, subtopic) : []),
      tally.attempts > 0 && formatTallySummary(tally),
      ...renderUndatedNote(report),
      `${formatCount(tally.gaps, "answer")} showed a gap in this concept, and ${formatCount(tally.slips, "was a slip", "were slips")}.`,
      renderMasteryDistribution(report),
      studentsInNeed.length > 0 && [
        { bold: `Who needs it (${formatNumber(studentsInNeed.length)}): ` },
        `${formatTruncatedList(studentsInNeed.map(formatStudentName), 10)}.`,
      ],
      ...renderSection("Misconceptions", misconceptions.map(renderMisconceptionLine)),
      remedy && [{ bold: "Try this: " }, remedy],
      ...renderTrendBlocks(report),
      ...renderMistakeBlocks(report),
      COUNTING_RULES_NOTE,
    ]),
    menus: [
      renderReportMenu(scope, "See the work", [
        ...filterTruthy([
          studentsInNeed.length > 0 &&
            createChoice(
              `Who needs it (${formatNumber(studentsInNeed.length)})`,
              reportAddresses.buildStudentListAddress(conceptHash),
            ),
        ]),
        ...renderCountChoices(tally, { concept: conceptHash }),
        ...misconceptions.map((misconception) => renderMisconceptionChoice(misconception)),
      ]),
      renderReportMenu(scope, "One student's work on it", studentOptions),
    ],
  };
}
