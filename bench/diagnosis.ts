// Usage: node bench/diagnosis.ts [--held-out] [--list] FILE...
// Diagnoses each file's wrong answers (`distractors`), with the file's key, and its false steps (`work`, `valid`). It
// also diagnoses arbitrary wrong numbers, which should get no misconception. Records whose 0-based line index is a
// multiple of 3 are held out of development; --held-out scores only those. --list prints each diagnosis.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { explainTypedAnswer, readStory } from "../src/marking/diagnosis/explain-attempt.ts";
import { evaluateReal } from "../src/math/algebra/evaluate-real.ts";
import { parseLikeliest } from "../src/math/syntax/parse.ts";
import { createSeededRandom } from "../src/shared/random.ts";
import { explainLine } from "../src/solver/misconceptions/explain.ts";
import type { Explanation } from "../src/solver/misconceptions/types.ts";

interface LabelledRecord {
  question: string;
  key?: string;
  distractors?: { answer: string; misconception: string | null }[];
  work?: string;
  valid?: boolean;
}

const ARBITRARY_ANSWER_COUNT = 10;

const { values, positionals } = parseArgs({
  options: { "held-out": { type: "boolean", default: false }, list: { type: "boolean" } },
  allowPositionals: true,
});
const random = createSeededRandom(1);
const tallies = new Map<string, { count: number; namedCount: number; durationsMs: number[] }>();

function recordDiagnosis(group: string, description: string, diagnose: () => Explanation[]): void {
  const startMs = performance.now();
  const explanations = diagnose();
  const tally = tallies.getOrInsert(group, { count: 0, namedCount: 0, durationsMs: [] });
  tally.durationsMs.push(performance.now() - startMs);
  tally.count++;
  tally.namedCount += Number(explanations.length > 0);
  const names = explanations.map(({ misconceptions }) => misconceptions.join(" + ")).join(", ");
  if (values.list && (names || !group.includes("arbitrary")))
    console.log(`${group}: ${description} => ${names || "NONE"}`.replace(/\s+/g, " "));
}

/** Draws a wrong number near `key`, or of its order of magnitude, with as many decimal places. */
function drawArbitraryAnswer(key: number): string {
  const placeCount = Math.min(3, String(key).split(".")[1]?.length ?? 0);
  const offset = (1 + random() * Math.max(20, Math.abs(key) * 10 ** placeCount)) * (random() < 0.3 ? -1 : 1);
  return (key + Math.trunc(offset) / 10 ** placeCount).toFixed(placeCount);
}

for (const file of positionals) {
  const records: LabelledRecord[] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .filter((_, index) => (index % 3 === 0) === values["held-out"])
    .map((line) => JSON.parse(line));
  for (const { question, key, distractors = [], work, valid } of records) {
    if (work && !valid) {
      const [previous, line] = work.split("\n").map((text) => parseLikeliest(text));
      recordDiagnosis(`${basename(file)}, false steps`, work.replace("\n", " then "), () =>
        previous && line ? explainLine(previous, line) : [],
      );
    }
    if (!key) continue;
    const problem = { question, key: String(key) };
    for (const { answer, misconception } of distractors)
      recordDiagnosis(
        `${basename(file)}, ${misconception ? "labelled" : "unlabelled"} wrong answers`,
        `${question} | ${key} | ${answer} | ${misconception}`,
        () => explainTypedAnswer(problem, answer),
      );
    const keyNumber = readStory(problem)?.key;
    for (let draw = 0; keyNumber && draw < ARBITRARY_ANSWER_COUNT; draw++) {
      const answer = drawArbitraryAnswer(evaluateReal(keyNumber));
      recordDiagnosis(`${basename(file)}, arbitrary numbers`, `${question} | ${key} | ${answer}`, () =>
        explainTypedAnswer(problem, answer),
      );
    }
  }
}

for (const [group, { count, namedCount, durationsMs }] of tallies) {
  const sorted = durationsMs.sort((a, b) => a - b);
  const [median, p99] = [0.5, 0.99].map((share) => sorted[Math.floor(share * count)]?.toFixed(1));
  console.log(
    `${group}: ${namedCount} of ${count} named (${((100 * namedCount) / count).toFixed(1)}%); median ${median} ms, p99 ${p99} ms`,
  );
}
