// Scores and times the checker of working. Usage: node bench/working.ts ALGEBRA_STEPS.jsonl
import { readFileSync } from "node:fs";
import { checkWorking } from "../src/marking/working.ts";
import { formatMatchRate } from "./solutions.ts";

interface AlgebraStep {
  question: string;
  /** The equation, and then the student's step. */
  work: string;
  valid: boolean;
}

const SLIP_OFFSETS = [1, 3, 10];
const TIMING_ROUND_COUNT = 20;

const readLines = (file: string | URL): string[] => readFileSync(file, "utf8").trim().split("\n");

function reportSteps(name: string, steps: AlgebraStep[]): void {
  const findWrongLine = ({ work, question }: AlgebraStep) => checkWorking(work, question).wrongLine;
  const [validSteps, falseSteps] = [steps.filter(({ valid }) => valid), steps.filter(({ valid }) => !valid)];
  console.log(`${name}: false steps found ${formatMatchRate(falseSteps, (step) => findWrongLine(step) === 2)}`);
  console.log(`${name}: valid steps blamed ${formatMatchRate(validSteps, findWrongLine)}`);
}

/** Prints the processor time per line of the fastest round. A question counts as a line. */
function reportTime(name: string, cases: { work: string; question?: string }[]): void {
  const lineCount = cases.reduce((sum, { work, question }) => sum + work.split("\n").length + (question ? 1 : 0), 0);
  const durations = Array.from({ length: TIMING_ROUND_COUNT }, () => {
    const start = process.threadCpuUsage();
    for (const { work, question } of cases) checkWorking(work, question);
    const { user, system } = process.threadCpuUsage(start);
    return user + system;
  });
  console.log(`${name}: ${(Math.min(...durations) / lineCount).toFixed(0)} µs per line`);
}

const steps = readLines(process.argv[2] ?? "algebra-steps.jsonl").map((line): AlgebraStep => JSON.parse(line));
reportSteps(
  "Development records",
  steps.filter((_, index) => index % 3 !== 0),
);
reportSteps(
  "Held-out records",
  steps.filter((_, index) => index % 3 === 0),
);

// In each sentence, @ precedes the result.
const sentences = readLines(new URL("prose-working.txt", import.meta.url));
const validSentences = sentences.map((sentence) => sentence.replace("@", ""));
const slips = sentences.flatMap((sentence) =>
  SLIP_OFFSETS.map((offset) => sentence.replace(/@(\d+)/, (_, digits) => String(Number(digits) + offset))),
);
const isBlamed = (work: string) => checkWorking(work).wrongLine !== null;
console.log(
  `Prose: slips found ${formatMatchRate(slips, isBlamed)}, valid sentences blamed ${formatMatchRate(validSentences, isBlamed)}`,
);

reportTime("Equations", steps);
reportTime(
  "Prose",
  validSentences.map((work) => ({ work })),
);
