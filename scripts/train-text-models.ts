// Trains the built-in tagger, difficulty estimator and embedder.
// Usage: node scripts/train-text-models.ts DATA_DIRECTORY
import { writeFileSync } from "node:fs";
import { serialize } from "node:v8";
import { WEIGHTS_FILE } from "../src/tagging/weights.ts";
import { readTrainingExamples } from "./text-models/examples.ts";
import { fitTextModels } from "./text-models/fit.ts";

const HELD_OUT_FOLDS = 20;

const [dataDirectory] = process.argv.slice(2);
if (!dataDirectory)
  throw new Error(
    "Missing argument DATA_DIRECTORY: the directory that contains mathedu-history.jsonl and tagged-problems.jsonl.",
  );

const examples = await readTrainingExamples(dataDirectory);
const weights = fitTextModels(examples, HELD_OUT_FOLDS);
const bytes = serialize(weights);
writeFileSync(WEIGHTS_FILE, bytes);
console.log(
  `${examples.length} problems, ${weights.vocabulary.salience.length} features, ` +
    `${(bytes.length / 1e6).toFixed(1)} MB, version ${weights.version}`,
);
