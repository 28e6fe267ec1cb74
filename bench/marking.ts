// Compares the marker with MathEDU's teacher labels: node bench/marking.ts DATA_DIRECTORY
import { join } from "node:path";
import { readAllRecords } from "../src/importers/read.ts";
import type { RecordWith } from "../src/importers/record.ts";
import { markAttempt } from "../src/marking/mark-attempt.ts";
import { checkWorking } from "../src/marking/working.ts";
import { createSeededRandom, pickRandom, type Random } from "../src/shared/random.ts";
import { course } from "../test/support/course.ts";
import { formatMatchRate, formatProportion, splitWorkingRows } from "./solutions.ts";

type Solution = RecordWith<"question" | "answer" | "correct">;

/** Matches the result of an arithmetic operation at the end of a line. */
const RESULT_PATTERN = /(?<=(?:[\d})] ?(?:[-+*/]|\\times|\\div|\\cdot)[^=]*|\\frac[^=]*)= ?)\d+(?:\.\d+)?(?=[ $\\]*$)/;

const findWrongLine = (rows: string[], { question }: Solution) => checkWorking(rows.join("\n"), question).wrongLine;

function reportMarks(records: Solution[]): void {
  const marked = records
    .filter(({ key }) => key)
    .map((record) => ({ record, mark: markAttempt(course, record, record) }));
  console.log(
    `  Agreement with teachers: ${formatMatchRate(marked, ({ record, mark }) => record.correct === (mark.verdict === "correct"))}`,
  );
  const wrongAttempts = marked.filter(({ record }) => !record.correct);
  console.log(`  Wrong answers accepted: ${formatMatchRate(wrongAttempts, ({ mark }) => mark.verdict === "correct")}`);

  reportGaps(wrongAttempts.map(({ record }) => record));
}

function reportGaps(wrongAttempts: Solution[]): void {
  const isGap = (record: Solution) => Boolean(record.missing?.length);
  const predictedGaps = wrongAttempts.filter((record) => markAttempt(course, record, record).missing.length > 0);
  const [gapCount, truePositiveCount] = [wrongAttempts.filter(isGap).length, predictedGaps.filter(isGap).length];
  const balancedAccuracy =
    (truePositiveCount / gapCount +
      1 -
      (predictedGaps.length - truePositiveCount) / (wrongAttempts.length - gapCount)) /
    2;
  const summary = `${balancedAccuracy.toFixed(3)}; gaps found ${formatProportion(truePositiveCount, gapCount)}; named rightly ${formatProportion(truePositiveCount, predictedGaps.length)}`;
  console.log(`  Gap or slip: ${summary}`);
}

/** Whether the left side of `row` has a variable. Such an equation is not false by itself, whatever its numbers. */
const hasUnknown = (row: string): boolean =>
  /[a-z]/i.test(
    row
      .split("=")
      .at(-2)
      ?.replace(/\\begin\{\w+\}|\\[a-z]+/gi, "") ?? "",
  );

/** Adds 1, 2, 3 or 10 to one result in `rows`, to simulate a slip. */
function injectSlip(rows: string[], random: Random): { rows: string[]; line: number } | undefined {
  const candidates = rows.flatMap((row, index) => (RESULT_PATTERN.test(row) && !hasUnknown(row) ? [index] : []));
  if (candidates.length === 0) return undefined;
  const index = pickRandom(candidates, random);
  const perturbResult = (result: string) =>
    String(Number((Number(result) + pickRandom([1, 2, 3, 10], random)).toFixed(6)));
  return { rows: rows.with(index, (rows[index] ?? "").replace(RESULT_PATTERN, perturbResult)), line: index + 1 };
}

function reportInjectedSlips(records: Solution[]): void {
  const random = createSeededRandom(1);
  const validSolutions = records.filter((record) => record.correct && !findWrongLine(splitWorkingRows(record), record));
  const outcomes = validSolutions.flatMap((record) => {
    const slip = injectSlip(splitWorkingRows(record), random);
    return slip ? [findWrongLine(slip.rows, record) === slip.line] : [];
  });
  console.log(`  Planted slip found on its line: ${formatMatchRate(outcomes, Boolean)}`);
}

for (const file of ["mathedu-history.jsonl", "mathedu-test.jsonl"]) {
  const records = await readAllRecords(course, join(process.argv[2] ?? ".", file), ["question", "answer", "correct"]);
  console.log(file);
  reportMarks(records);
  reportInjectedSlips(records);
}
