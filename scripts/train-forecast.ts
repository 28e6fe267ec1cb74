// Trains data/forecast-priors.json on MathEDU's history file. Deterministic.
// Usage: node scripts/train-forecast.ts DATA_DIRECTORY
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTrials, embedTrials } from "../src/backtest/replay.ts";
import { loadCourse } from "../src/course/course.ts";
import { readAllRecords } from "../src/importers/read.ts";
import { builtInEmbedder } from "../src/retrieval/embedder.ts";
import { resolveDataPath } from "../src/shared/package-paths.ts";
import { trainPriors } from "./train-forecast-priors.ts";

const course = loadCourse();

const [dataDirectory] = process.argv.slice(2);
if (!dataDirectory)
  throw new Error("Missing argument DATA_DIRECTORY: the directory that contains mathedu-history.jsonl.");

const history = createTrials(
  course,
  await readAllRecords(course, join(dataDirectory, "mathedu-history.jsonl"), ["student", "correct"]),
);
const getVector = await embedTrials(history, builtInEmbedder);
if (!getVector) throw new Error("The built-in embedder failed.");
writeFileSync(resolveDataPath("forecast-priors.json"), `${JSON.stringify(trainPriors(history, getVector), null, 2)}\n`);
