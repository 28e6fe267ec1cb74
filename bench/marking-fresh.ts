// Scores the marker on held-out, model-labeled cases that were written without access to its code.
// Usage: node bench/marking-fresh.ts [ANSWERS.jsonl WORKING.jsonl]
import { readFileSync } from "node:fs";
import { markAttempt } from "../src/marking/mark-attempt.ts";
import { checkWorking } from "../src/marking/working.ts";
import { course } from "../test/support/course.ts";

const [answersFile, workingFile] = process.argv.slice(2);
const readCases = (file: string | URL) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const answerResults = readCases(answersFile ?? new URL("fresh-answers.jsonl", import.meta.url)).map((testCase) => ({
  ...testCase,
  actual: markAttempt(course, testCase, testCase).verdict,
}));
const workingResults = readCases(workingFile ?? new URL("fresh-working.jsonl", import.meta.url)).map((testCase) => ({
  ...testCase,
  actual: checkWorking(testCase.work, testCase.question).wrongLine,
}));

const answerMismatches = answerResults.filter(({ expected, actual }) => actual !== expected);
const lineMismatches = workingResults.filter(({ wrongLine, actual }) => actual !== wrongLine);
for (const mismatch of [...answerMismatches, ...lineMismatches]) console.log(JSON.stringify(mismatch));

const slips = workingResults.filter(({ wrongLine }) => wrongLine !== null);
console.table({
  "answers marked as expected": `${answerResults.length - answerMismatches.length} of ${answerResults.length}`,
  "wrong answers accepted": answerMismatches.filter(({ actual }) => actual === "correct").length,
  "right answers marked wrong": answerMismatches.filter(
    ({ expected, actual }) => expected === "correct" && actual === "wrong",
  ).length,
  "slips found": `${slips.filter(({ wrongLine, actual }) => actual === wrongLine).length} of ${slips.length}`,
  "valid lines accused": lineMismatches.filter(
    ({ wrongLine, actual }) => actual !== null && actual < (wrongLine ?? Infinity),
  ).length,
});
