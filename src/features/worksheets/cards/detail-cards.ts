// Detail cards for a worksheet forecast.

import type { Course } from "../../../course/course.ts";
import type { AssignmentSlot } from "../../../db/assignments.ts";
import { formatCount, formatPercent } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Card, Line } from "../../../ui/card.ts";
import { createCsvFormatter } from "../../../ui/csv.ts";
import { filterTruthy, formatStudentName, formatTruncatedList, renderMathQuote } from "../../../ui/text.ts";
import {
  groupGapsByConcept,
  listConceptLabels,
  type PredictedGap,
  type ProblemForecast,
  type WorksheetForecast,
} from "../forecast.ts";
import { formatProblemConcepts, formatSuccessForecast, getProblemPageIndex } from "./forecast-card.ts";
import { renderTrapSection } from "./trap-blocks.ts";

/** Approximate number of names that fit on a card. The spreadsheet export lists all of them. */
const MAX_LISTED_NAMES = 60;
const MAX_LISTED_CONCEPTS = 15;
const MAX_LISTED_TRAPS = 5;
const MAX_NAMES_PER_TRAP = 8;

function renderPredictedGapLines(course: Course, predictedGaps: readonly PredictedGap[]): Line[] {
  const gapsByConcept = groupGapsByConcept(predictedGaps);
  const visibleEntries = gapsByConcept.slice(0, MAX_LISTED_CONCEPTS);
  const lines = visibleEntries.map(([concept, conceptGaps]): Line => {
    const names = conceptGaps.map(
      ({ student, missCount, attemptCount }) => `${formatStudentName(student)} (${missCount} of ${attemptCount})`,
    );
    return [
      { bold: `${course.getEverydayName(concept)}, ${formatCount(conceptGaps.length, "student")}: ` },
      formatTruncatedList(names, Math.floor(MAX_LISTED_NAMES / visibleEntries.length)),
    ];
  });
  return gapsByConcept.length > visibleEntries.length ? [...lines, "The spreadsheet has the rest."] : lines;
}

const COUNTS_NOTE: Block = { aside: "In brackets: their attempts at the concept that went wrong, slips aside." };

export function renderProblemForecastCard(
  course: Course,
  worksheetForecast: WorksheetForecast,
  index: number,
  problemForecast: ProblemForecast,
  warmUp?: AssignmentSlot,
): Card {
  const { id } = worksheetForecast.worksheet;
  const { problem, predictedGaps, studentsWithEvidenceCount } = problemForecast;
  const studentCount = worksheetForecast.students.length;
  return {
    title: `Problem ${problem.label}`,
    body: filterTruthy<Block>([
      renderMathQuote(problem.question, 700),
      [{ bold: "Concepts: " }, formatProblemConcepts(course, problemForecast)],
      formatSuccessForecast(problemForecast, studentCount),
      ...renderTrapSection(course, [problemForecast], MAX_LISTED_TRAPS, MAX_NAMES_PER_TRAP),
      predictedGaps.length > 0 && { heading: "Likely to lack" },
      predictedGaps.length > 0 && { list: renderPredictedGapLines(course, predictedGaps) },
      predictedGaps.length > 0 && COUNTS_NOTE,
      studentsWithEvidenceCount < studentCount &&
        `I can't say for ${formatCount(studentCount - studentsWithEvidenceCount, "student")} with no work on these concepts.`,
      warmUp ? { heading: `Warm-up on ${course.getEverydayName(warmUp.concept)}` } : "I have no warm-up for this one.",
      warmUp && renderMathQuote(warmUp.question),
    ]),
    buttons: [
      { id: createActionId("sheet-page", id, getProblemPageIndex(index)), label: "Back", style: "primary" },
      { id: createActionId("sheet-concepts", id, index), label: "Change concepts" },
    ],
  };
}

export const renderPredictedGapsCard = (course: Course, { worksheet, problems }: WorksheetForecast): Card => ({
  title: "Who needs what",
  body: [
    ...renderTrapSection(course, problems, MAX_LISTED_TRAPS, MAX_NAMES_PER_TRAP),
    {
      list: renderPredictedGapLines(
        course,
        problems.flatMap(({ predictedGaps }) => predictedGaps),
      ),
    },
    COUNTS_NOTE,
  ],
  buttons: [
    { id: createActionId("sheet-warm-ups", worksheet.id), label: "Assign warm-ups", style: "primary" },
    { id: createActionId("sheet-page", worksheet.id, 0), label: "Back" },
  ],
});

/** `warmUps[i]` is the warm-up for `problems[i]`. */
export async function renderForecastSpreadsheetCard(
  course: Course,
  { problems, students }: WorksheetForecast,
  warmUps: (AssignmentSlot | undefined)[],
): Promise<Card> {
  const csv = await createCsvFormatter();
  const problemRows = problems.map(({ problem, successRate, studentsWithEvidenceCount, predictedGaps }, index) => [
    problem.label,
    problem.question,
    course.getNames(problem.concepts).join("; "),
    formatPercent(successRate),
    students.length,
    studentsWithEvidenceCount,
    new Set(predictedGaps.map(({ student }) => student.id)).size,
    warmUps[index]?.question,
  ]);
  const studentRows = groupGapsByConcept(problems.flatMap(({ predictedGaps: conceptGaps }) => conceptGaps)).flatMap(
    ([concept, conceptGaps]) => {
      const labels = listConceptLabels(problems, concept);
      return conceptGaps.map(({ student, missCount, attemptCount }) => [
        student.name,
        course.getName(concept),
        missCount,
        attemptCount,
        labels.join("; "),
      ]);
    },
  );
  const trapRows = problems.flatMap(({ problem, predictedTraps }) =>
    predictedTraps.map(({ student, misconception }) => [
      student.name,
      problem.label,
      course.getMisconceptionName(misconception),
    ]),
  );
  const createCsvFile = (name: string, columns: string, rows: Parameters<typeof csv.rows>[0]) => ({
    name,
    data: Buffer.from(csv.header(columns.split(",")) + csv.rows(rows)),
  });
  return {
    title: "Worksheet forecast",
    body: filterTruthy<Block>([
      "One file has a row for each problem. The other has a row for each concept that a student may lack.",
      trapRows.length > 0 && "traps.csv has a row for each trap that a student is likely to fall into.",
    ]),
    files: [
      createCsvFile(
        "problems.csv",
        "problem,question,concepts,expected right,students,with evidence,likely to lack,warm-up",
        problemRows,
      ),
      createCsvFile("who-needs-what.csv", "student,concept,missed,attempts,problems", studentRows),
      ...(trapRows.length > 0 ? [createCsvFile("traps.csv", "student,problem,trap", trapRows)] : []),
    ],
  };
}
