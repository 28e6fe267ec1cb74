// Fits the gap-or-slip classifier for attempts with no evident cause.
// Usage: node scripts/fit-gap-or-slip.ts DATA_DIRECTORY
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCourse } from "../src/course/course.ts";
import { readAllRecords } from "../src/importers/read.ts";
import { findEvidentCause } from "../src/marking/diagnosis/causes.ts";
import type { FeatureMap } from "../src/marking/diagnosis/gap-score.ts";
import { extractGapFeatures, GAP_WEIGHTS_FILE } from "../src/marking/diagnosis/gap-score.ts";
import { extractAttemptNumbers } from "../src/marking/diagnosis/signals.ts";
import { checkWorking } from "../src/marking/working.ts";
import { resolveDataPath } from "../src/shared/package-paths.ts";
import { createGrowableArray } from "../src/tracing/growable-array.ts";
import { createWeights, updateWeights } from "../src/tracing/regression.ts";

const course = loadCourse();

const CONCEPT_VARIANCE = 0.6;

const records = await readAllRecords(course, join(process.argv[2] ?? ".", "mathedu-history.jsonl"), [
  "question",
  "answer",
]);
const examples = records.flatMap((record) => {
  if (record.correct || !record.key) return [];
  const problem = { ...record, key: record.key };
  const working = checkWorking(record.work ?? "", record.question);
  const attemptNumbers = extractAttemptNumbers(problem, record.answer, working);
  const isStuck = Boolean(record.note) && !attemptNumbers.answer;
  const cause = findEvidentCause(attemptNumbers, problem, working);
  const ruleVerdict = isStuck || (cause && cause.missing.length > 0);
  return [
    {
      features: extractGapFeatures(problem, attemptNumbers, working),
      ruleVerdict,
      gap: Boolean(record.missing?.length),
    },
  ];
});

function fitGapWeights(trainingExamples: typeof examples): FeatureMap {
  const names = [...new Set(trainingExamples.flatMap(({ features }) => Object.keys(features)))].sort();
  const weights = createWeights(
    names.map((name) => ({ mean: 0, variance: course.findConcept(name) ? CONCEPT_VARIANCE : 1 })),
  );
  for (const { features, gap, ruleVerdict } of trainingExamples) {
    const row = names.map((name) => features[name] ?? 0);
    if (ruleVerdict === undefined) updateWeights(weights, createGrowableArray(), { features: row, effects: [] }, gap);
  }
  return Object.fromEntries(names.map((name, index) => [name, Number(weights.means[index]?.toFixed(2))]));
}

writeFileSync(resolveDataPath(GAP_WEIGHTS_FILE), `${JSON.stringify(fitGapWeights(examples), null, 2)}\n`);
