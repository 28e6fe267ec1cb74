// Quality and speed of the built-in tagger, difficulty estimator and embedder.
// Usage: node bench/tagging.ts DATA_DIRECTORY [--cross-validate] (the MathEDU test split and fresh-problems.jsonl)
// Or: node bench/tagging.ts FILE... (any records with a question and concepts)
import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { EXAMPLE_SOURCES, readTrainingExamples, type TrainingExample } from "../scripts/text-models/examples.ts";
import { fitTextModels } from "../scripts/text-models/fit.ts";
import { createScorer } from "../src/backtest/metrics.ts";
import type { Tags } from "../src/course/problem.ts";
import { readAllRecords } from "../src/importers/read.ts";
import { embedQuestion } from "../src/tagging/embedder.ts";
import { hashText } from "../src/tagging/hash.ts";
import { tagQuestion, tagQuestionWithWeights } from "../src/tagging/tagger.ts";
import { tagQuestionAndSkills } from "../src/tracing/problem-analysis.ts";
import { course } from "../test/support/course.ts";

interface LabeledRecord {
  question: string;
  concepts: string[];
  correct?: boolean;
}

interface TaggedRecord {
  record: LabeledRecord;
  tags: Tags;
}

const FOLD_COUNT = 5;
const NEIGHBOR_COUNT = 10;
const HELD_OUT_PROBLEMS_PATH = join(import.meta.dirname, "fresh-problems.jsonl");

const roundMetric = (value: number): number | string => (Number.isNaN(value) ? "" : Number(value.toFixed(3)));
const computeMean = (values: (number | boolean)[]): number =>
  values.reduce((sum: number, value) => sum + Number(value), 0) / values.length;

function computeDifficultyAuc(tagged: TaggedRecord[]): number {
  const attempted = tagged.filter(({ record }) => record.correct !== undefined);
  const predictions = attempted.map(({ tags }) => ({ pWrong: tags.difficulty, missing: [] }));
  const labels = attempted.map(({ record }) => ({ student: "", wrong: !record.correct, missing: [] }));
  return createScorer(course, predictions, labels)().auc;
}

function computeScores(tagged: TaggedRecord[]) {
  const inCourseRecords = tagged.filter(({ record }) => record.concepts.length > 0);
  const outOfCourseRecords = tagged.filter(({ record }) => record.concepts.length === 0);
  const truePositiveCounts = tagged.map(
    ({ record, tags }) => tags.concepts.filter((name) => record.concepts.includes(name)).length,
  );
  const conceptCounts = tagged.map(({ record, tags }) => tags.concepts.length + record.concepts.length);
  return {
    problems: tagged.length,
    "micro-F1": roundMetric((2 * computeMean(truePositiveCounts)) / computeMean(conceptCounts)),
    "first is first": roundMetric(
      computeMean(inCourseRecords.map(({ record, tags }) => tags.concepts[0] === record.concepts[0])),
    ),
    "first is a label": roundMetric(
      computeMean(inCourseRecords.map(({ record, tags }) => record.concepts.includes(tags.concepts[0] ?? ""))),
    ),
    "outside untagged": roundMetric(computeMean(outOfCourseRecords.map(({ tags }) => tags.concepts.length === 0))),
    "difficulty AUC": roundMetric(computeDifficultyAuc(tagged)),
  };
}

/** Returns the fraction of each record's NEIGHBOR_COUNT nearest neighbors in `records` that share a concept with it. */
function computeNeighborPrecision(records: LabeledRecord[]): number {
  const embedded = records.map(({ question, concepts }) => ({ concepts, vector: embedQuestion(question) }));
  const neighborMatches = embedded
    .filter(({ concepts }) => concepts.length > 0)
    .flatMap((query) =>
      embedded
        .filter((other) => other !== query)
        .map(({ concepts, vector }) => ({
          concepts,
          cosine: vector.reduce((sum, x, i) => sum + x * (query.vector[i] ?? 0), 0),
        }))
        .sort((a, b) => b.cosine - a.cosine)
        .slice(0, NEIGHBOR_COUNT)
        .map(({ concepts }) => concepts.some((name) => query.concepts.includes(name))),
    );
  return computeMean(neighborMatches);
}

/** Measures CPU time, which is less affected by other processes than wall-clock time. */
function measureMeanMicroseconds(questions: string[], processQuestion: (question: string) => unknown): number {
  const roundCount = Math.ceil(5000 / questions.length);
  const runRounds = (): void => {
    for (let round = 0; round < roundCount; round++) for (const question of questions) processQuestion(question);
  };
  runRounds();
  const startUsage = process.cpuUsage();
  runRounds();
  const { user, system } = process.cpuUsage(startUsage);
  return Math.round((user + system) / roundCount / questions.length);
}

async function scoreFile(path: string) {
  const rawRecords = await readAllRecords(course, path, ["question"]);
  const records = rawRecords.map((record) => ({ ...record, concepts: record.concepts ?? [] }));
  const questions = records.map(({ question }) => question);
  return {
    ...computeScores(records.map((record) => ({ record, tags: tagQuestion(course, record.question) }))),
    "micro-F1 with skills": computeScores(
      records.map((record) => ({ record, tags: tagQuestionAndSkills(course, record.question) })),
    )["micro-F1"],
    "nearest share": roundMetric(computeNeighborPrecision(records)),
    "tag µs": measureMeanMicroseconds(questions, (question) => tagQuestion(course, question)),
    "embed µs": measureMeanMicroseconds(questions, embedQuestion),
  };
}

/** Questions that differ only in their numbers share a fold, so no scored wording occurs in training. */
function crossValidate(examples: TrainingExample[]) {
  const getFoldIndex = ({ wording }: TrainingExample): number => hashText(wording) % FOLD_COUNT;
  const tagged = Array.from({ length: FOLD_COUNT }, (_, fold) => {
    const weights = fitTextModels(examples.filter((example) => getFoldIndex(example) !== fold));
    const validationExamples = examples.filter((example) => getFoldIndex(example) === fold);
    return validationExamples.map((record) => ({
      record,
      tags: tagQuestionWithWeights(course, weights, record.question),
    }));
  }).flat();
  return Object.fromEntries(
    EXAMPLE_SOURCES.map((source) => [source, computeScores(tagged.filter(({ record }) => record.source === source))]),
  );
}

const [firstArgument, ...otherArguments] = process.argv.slice(2);
if (!firstArgument) throw new Error("Missing argument: expected DATA_DIRECTORY or FILE...");

if (otherArguments.includes("--cross-validate")) {
  console.table(crossValidate(await readTrainingExamples(firstArgument)));
} else {
  const startTime = performance.now();
  tagQuestion(course, "What is 15% of 80?");
  console.log(`Loading the weights and tagging a first question: ${(performance.now() - startTime).toFixed(0)} ms`);
  const files = statSync(firstArgument).isDirectory()
    ? [join(firstArgument, "mathedu-test.jsonl"), HELD_OUT_PROBLEMS_PATH].filter((path) => existsSync(path))
    : [firstArgument, ...otherArguments];
  const rows: Record<string, object> = {};
  for (const path of files) rows[basename(path)] = await scoreFile(path);
  console.table(rows);
}
