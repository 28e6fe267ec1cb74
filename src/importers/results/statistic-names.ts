// Decides whether a row or column with a label such as Min, Max or Mean is a student or a statistic of the students.
import { isNoResponse, parseDecimal, parseMaxScore, parseScore } from "./scores.ts";

/** A row or column of a markbook. `values` excludes the cells that identify a student. */
export interface MarkSeries {
  label: string;
  values: string[];
  /** True if `label` can only be a student's name. */
  isStudent: boolean;
}

export const STATISTIC_NAME_WARNING = "A name that is also a statistic is read as a student";

const computeSum = (scores: number[]) => scores.reduce((sum, score) => sum + score, 0);
const computeMean = (scores: number[]) => computeSum(scores) / scores.length;
const findMinimum = (scores: number[]) => Math.min(...scores);
const findMaximum = (scores: number[]) => Math.max(...scores);
const STATISTICS = new Map([
  ["min", findMinimum],
  ["low", findMinimum],
  ["max", findMaximum],
  ["mean", computeMean],
  ["media", computeMean],
  ["sum", computeSum],
]);
/** Bounds the work for a list of scores, in which a student has many rows. */
const MAX_NEIGHBOR_COUNT = 500;

export const isStatisticName = (label = ""): boolean => STATISTICS.has(label.toLowerCase());

function listScores(students: MarkSeries[], index: number): number[] {
  return students.flatMap(({ values }) => {
    const mark = parseScore(values[index]);
    return mark ? (mark.score ?? Number(mark.correct)) : [];
  });
}

/** True if every number in `series` is the statistic that its label names, to the precision shown. */
function matchesStatistic({ label, values }: MarkSeries, students: MarkSeries[]): boolean {
  const computeStatistic = STATISTICS.get(label.toLowerCase());
  const matches = values.flatMap((cell, index) => {
    const [value, scores] = [parseDecimal(cell), listScores(students, index)];
    if (value === undefined || scores.length === 0 || !computeStatistic) return [];
    const decimalCount = Math.min(2, /[.,](\d+)/.exec(cell)?.[1]?.length ?? 0);
    return Math.abs(computeStatistic(scores) - value) <= 0.501 / 10 ** decimalCount;
  });
  return matches.length > 0 && matches.every(Boolean);
}

/** True for a percentage, or for a decimal that is not a half mark. */
const isComputedValue = (cell = "") => cell.endsWith("%") || !Number.isInteger((parseDecimal(cell) ?? 0) * 2);

/** True for a tick, an answer or a date. */
const isText = (cell: string) => !isNoResponse(cell) && parseMaxScore(cell.replace(/%$/, "")) === undefined;

/** True if the series at `index`, whose label satisfies `isStatisticName`, is a student's. */
export function isStudentSeries(allSeries: MarkSeries[], index: number): boolean {
  const series = allSeries[index];
  if (!series) return false;
  const isOtherLabel = ({ label }: MarkSeries) => !isStatisticName(label);
  const before = allSeries.slice(Math.max(0, index - MAX_NEIGHBOR_COUNT), index).filter(isOtherLabel);
  const after = allSeries.slice(index + 1, index + MAX_NEIGHBOR_COUNT).filter(isOtherLabel);
  const [followsStudent, precedesStudent] = [before.at(-1)?.isStudent, after[0]?.isStudent];
  const students = [...before, ...after].filter(({ isStudent }) => isStudent);
  const { values } = series;
  const name = series.label.toLowerCase();
  const hasComputedValue = values.some(
    (cell, column) => isComputedValue(cell) && !students.some((other) => isComputedValue(other.values[column])),
  );
  if (students.length === 0) return values.some(isText);
  if (hasComputedValue || !(followsStudent || precedesStudent)) return false;
  const hasStudentText = values.some(
    (cell, column) => isText(cell) && students.some((other) => isText(other.values[column] ?? "")),
  );
  const isBetweenStudents = followsStudent && precedesStudent;
  // The weakest or strongest student's marks can equal the minima or maxima.
  if (hasStudentText || (isBetweenStudents && ["min", "low", "max"].includes(name))) return true;
  const group = before.slice(before.findLastIndex(({ isStudent }) => !isStudent) + 1);
  const isStatistic = [students, group].some((members) => members.length > 1 && matchesStatistic(series, members));
  if (name !== "max") return !isStatistic;
  // The marks available exceed the students', apart from a mistyped mark.
  const exceededCount = values.filter((cell, column) =>
    listScores(students, column).some((score) => score > (parseDecimal(cell) ?? score)),
  ).length;
  return exceededCount > (followsStudent ? 0 : 1) || (values.includes("0") && !(isStatistic && followsStudent));
}
