// The worksheet forecast card: a summary with recommended actions, then one entry per problem.

import type { Course } from "../../../course/course.ts";
import type { ConceptId } from "../../../course/ids.ts";
import type { AssignmentSlot } from "../../../db/assignments.ts";
import { formatCount, lowerCaseInitial, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Form, Line } from "../../../ui/card.ts";
import { renderPageButtons } from "../../../ui/page-controls.ts";
import {
  filterTruthy,
  formatList,
  formatStudentName,
  formatTruncatedList,
  renderSection,
  summarizeMathText,
} from "../../../ui/text.ts";
import { formatNotes } from "../../problem-bank/index.ts";
import {
  groupGapsByConcept,
  listConceptLabels,
  type PredictedGap,
  type ProblemForecast,
  summarizeTraps,
  type WorksheetForecast,
} from "../forecast.ts";
import { renderTrapSection } from "./trap-blocks.ts";

/** The first page has fewer problems because it also contains the summary. */
const [FIRST_PAGE_SIZE, PAGE_SIZE] = [4, 7];
const MAX_LISTED_NAMES = 4;
const HARDEST_PROBLEM_COUNT = 3;

export const getProblemPageIndex = (index: number): number =>
  Math.floor((index + PAGE_SIZE - FIRST_PAGE_SIZE) / PAGE_SIZE);

/** Rounds `probability` to the nearest 5% and clamps it to 5-95%, to avoid overstating the forecast's precision. */
export const formatApproximatePercent = (probability: number): string =>
  `${Math.min(95, Math.max(5, Math.round(probability * 20) * 5))}%`;

const hasInsufficientEvidence = ({ studentsWithEvidenceCount }: ProblemForecast, studentCount: number) =>
  studentsWithEvidenceCount === 0 || studentsWithEvidenceCount < studentCount / 2;

export function formatSuccessForecast(problemForecast: ProblemForecast, studentCount: number): string {
  const { successRate, studentsWithEvidenceCount } = problemForecast;
  if (studentsWithEvidenceCount === 0)
    return `A guess: ${formatApproximatePercent(successRate)} right. Nobody has worked on this yet.`;
  const rateText = `About ${formatApproximatePercent(successRate)} right`;
  return hasInsufficientEvidence(problemForecast, studentCount)
    ? `${rateText}, but only ${studentsWithEvidenceCount} of ${studentCount} have worked on this.`
    : `${rateText}.`;
}

export const formatProblemConcepts = (course: Course, { problem }: ProblemForecast): string =>
  formatList(course.getEverydayNames(problem.concepts)) || "Outside the concepts that I know";

const formatStudentNames = (predictedGaps: PredictedGap[], maxNames: number) =>
  formatTruncatedList(
    predictedGaps.map(({ student }) => formatStudentName(student)),
    maxNames,
  );

function renderProblemLine(
  course: Course,
  problemForecast: ProblemForecast,
  studentCount: number,
  warmUp: AssignmentSlot | undefined,
): Line {
  const { skill } = problemForecast;
  const { label, question } = problemForecast.problem;
  const topGapsByConcept = groupGapsByConcept(problemForecast.predictedGaps).slice(
    0,
    problemForecast.predictedTraps.length > 0 ? 1 : 2,
  );
  const lines = filterTruthy([
    summarizeMathText(question, 90),
    `${truncateText(skill ? course.getSkillName(skill) : formatProblemConcepts(course, problemForecast), 100)} · ${formatSuccessForecast(problemForecast, studentCount)}`,
    ...summarizeTraps([problemForecast])
      .slice(0, 1)
      .map(
        ({ misconception, students }) =>
          `Trap, ${lowerCaseInitial(truncateText(course.getMisconceptionName(misconception), 80))}: ${formatTruncatedList(students.map(formatStudentName), 3)}`,
      ),
    ...topGapsByConcept.map(
      ([concept, conceptGaps]) => `May lack ${course.getEverydayName(concept)}: ${formatStudentNames(conceptGaps, 3)}`,
    ),
    warmUp && `Warm-up: ${summarizeMathText(warmUp.question, 80)}`,
  ]);
  return [{ bold: `${label}. ` }, lines.join("\n")];
}

function formatEvidenceNote({ students, problems }: WorksheetForecast): string | false {
  if (students.length === 0) return "No student has used the tutor yet, so these are guesses from the wording alone.";
  const lowEvidenceCount = problems.filter((problem) => hasInsufficientEvidence(problem, students.length)).length;
  const subject = lowEvidenceCount === problems.length ? "this worksheet" : `${lowEvidenceCount} of these problems`;
  return (
    lowEvidenceCount > 0 &&
    `Most students have not worked on the concepts of ${subject}, so treat those figures as rough. A quick check would give me evidence.`
  );
}

function renderSummaryBlocks(course: Course, worksheetForecast: WorksheetForecast): Block[] {
  const { students, problems, worksheet } = worksheetForecast;
  const meanSuccessProbability = problems.reduce((sum, { successRate }) => sum + successRate, 0) / problems.length;
  const gapsByConcept = groupGapsByConcept(problems.flatMap(({ predictedGaps }) => predictedGaps));
  const renderGapLine = ([concept, conceptGaps]: [ConceptId, PredictedGap[]]): Line => {
    const labels = listConceptLabels(problems, concept);
    return [
      { bold: course.getEverydayName(concept) },
      ` (for ${formatTruncatedList(labels, 5)}): ${formatStudentNames(conceptGaps, MAX_LISTED_NAMES)}`,
    ];
  };
  const hardestProblemLabels = problems
    .toSorted((a, b) => a.successRate - b.successRate)
    .slice(0, HARDEST_PROBLEM_COUNT)
    .map(({ problem, successRate }) => `${problem.label} (${formatApproximatePercent(successRate)})`);
  return filterTruthy<Block>([
    `${formatCount(problems.length, "problem")}, ${formatCount(students.length, "student")}. Expect about ${formatApproximatePercent(meanSuccessProbability)} right at a first try.`,
    problems.length > HARDEST_PROBLEM_COUNT && `Hardest: ${formatList(hardestProblemLabels)}.`,
    formatEvidenceNote(worksheetForecast),
    ...renderTrapSection(course, problems, 3, MAX_LISTED_NAMES),
    ...renderSection("Who needs what", gapsByConcept.slice(0, 3).map(renderGapLine)),
    gapsByConcept.length > 3 && {
      aside: `${formatCount(gapsByConcept.length - 3, "more concept")} under Who needs what.`,
    },
    gapsByConcept.length === 0 &&
      problems.some(({ studentsWithEvidenceCount }) => studentsWithEvidenceCount > 0) &&
      "Nobody's own work points to a gap here.",
    worksheet.warnings?.[0] && { aside: `⚠️ ${formatNotes(worksheet.warnings, 3)}` },
    worksheet.leftOut.length > 0 && {
      aside: `Not read as problems: ${formatTruncatedList(
        worksheet.leftOut.map((line) => `“${summarizeMathText(line, 110)}”`),
        4,
      )}.`,
    },
    { heading: "Problem by problem" },
  ]);
}

/** `pageEntries` has the problems on this page, each with its worksheet index and warm-up. */
export function renderWorksheetForecastCard(
  course: Course,
  worksheetForecast: WorksheetForecast,
  page: number,
  pageEntries: { index: number; forecast: ProblemForecast; warmUp?: AssignmentSlot }[],
): Card {
  const { worksheet, students, problems } = worksheetForecast;
  const { id } = worksheet;
  const pages = getProblemPageIndex(problems.length - 1) + 1;
  const studentsWithGaps = problems.flatMap(({ predictedGaps }) => predictedGaps.map(({ student }) => student));
  const assignableStudentCount = new Set(
    studentsWithGaps.filter(({ unlinked }) => !unlinked).map((student) => student.id),
  ).size;
  const needsEvidence = problems.some(
    (problemForecast) =>
      problemForecast.problem.concepts.length > 0 && hasInsufficientEvidence(problemForecast, students.length),
  );
  const options = pageEntries.map(({ index, forecast: { problem } }) => ({
    label: summarizeMathText(`${problem.label}. ${problem.question}`, 100),
    value: String(index),
  }));
  return {
    title: `Worksheet forecast${pages > 1 ? ` · page ${page + 1} of ${pages}` : ""}`,
    body: [
      ...(page === 0 ? renderSummaryBlocks(course, worksheetForecast) : []),
      ...pageEntries.map((entry) => renderProblemLine(course, entry.forecast, students.length, entry.warmUp)),
    ],
    menus: [{ id: createActionId("sheet-problem", id), label: "Open a problem, or change its concepts", options }],
    buttons: filterTruthy<Button>([
      assignableStudentCount > 0 && {
        id: createActionId("sheet-warm-ups", id),
        label: `Assign warm-ups (${assignableStudentCount})`,
        style: "primary",
      },
      needsEvidence && { id: createActionId("sheet-check", id), label: "Set a quick check" },
      ...renderPageButtons({ pageIndex: page, pageCount: pages }, (pageIndex) =>
        createActionId("sheet-page", id, pageIndex),
      ),
      studentsWithGaps.length > 0 && { id: createActionId("sheet-needs", id), label: "Who needs what" },
      { id: createActionId("sheet-file", id), label: "Spreadsheet" },
      { id: createActionId("sheet-page", id, page, "afresh"), label: "Refresh" },
    ]),
  };
}

export const renderWorksheetForm = (groupRole: string): Form => ({
  id: createActionId("sheet-read", groupRole),
  title: "Forecast a worksheet",
  intro: "Paste it as it is, or upload it as text, CSV or .xlsx. Students do not see it.",
  fields: [
    {
      name: "text",
      label: "The worksheet",
      kind: "paragraph",
      placeholder: "1. A rectangle is 8 cm by 5 cm. Find its area.",
    },
    { name: "file", label: "Or a file", kind: "file" },
  ],
});
