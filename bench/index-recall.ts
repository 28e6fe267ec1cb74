// Recall and speed of the vector index, on built-in embeddings of real problems and template draws.
// Usage: node bench/index-recall.ts DATA_DIRECTORY [VECTORS]

import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateProblem } from "../src/authoring/generate-problem.ts";
import { readAllRecords } from "../src/importers/read.ts";
import { VectorIndex } from "../src/retrieval/vector-index.ts";
import { createSeededRandom, pickRandom } from "../src/shared/random.ts";
import { embedQuestion } from "../src/tagging/embedder.ts";
import { computeDotProduct } from "../src/tracing/similarity.ts";
import { course } from "../test/support/course.ts";

const [dataDirectory = ".", vectorCount = "100000"] = process.argv.slice(2);
const QUERY_COUNT = 300;
const NEIGHBOR_COUNT = 30;
const random = createSeededRandom(1);

async function readQuestions(file: string): Promise<string[]> {
  const records = await readAllRecords(course, join(dataDirectory, file), ["question"], { optionalFields: [] });
  return records.map((record) => record.question);
}

const realQuestions = [
  ...(await readQuestions("mathedu-history.jsonl")),
  ...(await readQuestions("tagged-problems.jsonl")),
];
const drawQuestion = (seed: number) => generateProblem(pickRandom(course.templates, random), seed).question;

/** Augments the small set of real problems: randomizes the numbers and drops each word with probability 1/8. */
function perturbQuestion(question: string): string {
  const words = question.split(" ").filter(() => random() > 1 / 8);
  return words.join(" ").replace(/\d+/g, () => String(Math.ceil(random() * 200)));
}

async function timeOperation<T>(label: string, operationCount: number, runOperation: () => T): Promise<Awaited<T>> {
  const startTime = performance.now();
  const result = await runOperation();
  console.log(`${label}: ${((performance.now() - startTime) / operationCount).toFixed(2)} ms`);
  return result;
}

const vectors = Array.from({ length: Number(vectorCount) }, (_, n) =>
  embedQuestion(n % 5 ? perturbQuestion(pickRandom(realQuestions, random)) : drawQuestion(n)),
);
const queries = (await readQuestions("mathedu-test.jsonl"))
  .slice(0, QUERY_COUNT)
  .map((question) => embedQuestion(question));
console.log(`${vectors.length} vectors of ${vectors[0]?.length} dimensions`);

const tempDirectory = mkdtempSync(join(tmpdir(), "index-"));
const path = join(tempDirectory, "bench.index");
const builtIndex = await VectorIndex.open(path, "bench");
await timeOperation("add, each", vectors.length, () => {
  for (const [n, vector] of vectors.entries()) builtIndex.add(String(n), vector);
});
await timeOperation("save", 1, () => builtIndex.save());
const index = await timeOperation("open", 1, () => VectorIndex.open(path, "bench"));
console.log(`file: ${(statSync(path).size / 1e6).toFixed(1)} MB`);
rmSync(tempDirectory, { recursive: true });

const searchResults = await timeOperation("search, each", queries.length, () =>
  queries.map((query) => index.findNearest(query, NEIGHBOR_COUNT)),
);
const hits = queries.flatMap((query, n) => {
  const exactSimilarities = Float64Array.from(vectors, (vector) => computeDotProduct(query, vector));
  // A result that ties with the k-th true neighbor counts as a hit.
  const minSimilarity = exactSimilarities.toSorted().at(-NEIGHBOR_COUNT) ?? 0;
  return (searchResults[n] ?? []).filter(({ id }) => (exactSimilarities[Number(id)] ?? 0) >= minSimilarity);
});
console.log(`recall@${NEIGHBOR_COUNT}: ${(hits.length / queries.length / NEIGHBOR_COUNT).toFixed(4)}`);
