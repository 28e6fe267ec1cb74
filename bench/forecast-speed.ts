// The tracer's time and memory on a simulated class. Usage: node bench/forecast-speed.ts [STUDENTS] [ATTEMPTS_EACH] [ITEMS]
import { createSeededRandom, pickRandom } from "../src/shared/random.ts";
import { EMBEDDING_SIZE } from "../src/tagging/embedder.ts";
import { Tracer } from "../src/tracing/tracer.ts";
import { CONCEPT_IDS, course } from "../test/support/course.ts";

const [studentCount = 1000, attemptsPerStudent = 1000, itemCount = 500] = process.argv.slice(2).map(Number);
const CALL_COUNT = 5000;
const random = createSeededRandom(1);

const items = Array.from({ length: itemCount }, (_, i) => ({
  id: `template:${i}`,
  concepts: [
    ...new Set([pickRandom(CONCEPT_IDS, random), ...(random() < 0.3 ? [pickRandom(CONCEPT_IDS, random)] : [])]),
  ],
  difficulty: 0.1 + 0.5 * random(),
  rated: true,
}));
const vectors = new Map(
  items.map(({ id }) => {
    const vector = Float32Array.from({ length: EMBEDDING_SIZE }, () => random() - 0.5);
    const norm = Math.hypot(...vector);
    return [id, vector.map((value) => value / norm)];
  }),
);
const getVector = (id: string) => vectors.get(id);
const tracer = new Tracer(course, getVector);

function measureDuration<T>(runOperation: () => T): [T, number] {
  const startTime = performance.now();
  return [runOperation(), performance.now() - startTime];
}

const totalAttempts = studentCount * attemptsPerStudent;
const [, applyMs] = measureDuration(() => {
  for (let attempt = 0; attempt < totalAttempts; attempt++) {
    const item = pickRandom(items, random);
    const correct = random() > item.difficulty;
    const errorType = correct ? null : pickRandom(["wrong-concept", "careless", "unclear"] as const, random);
    const student = String(attempt % studentCount);
    tracer.applyEvidence({
      kind: "attempt",
      student,
      attempt,
      item,
      at: attempt,
      correct,
      aided: false,
      errorType,
      missing: [],
    });
  }
});
console.log(
  `apply: mean ${((1000 * applyMs) / totalAttempts).toFixed(1)} µs over ${totalAttempts.toLocaleString("en")} attempts`,
);

for (const method of ["computeForecast", "estimateErrorProbability"] as const) {
  const durationsUs = Array.from({ length: CALL_COUNT }, (_, i) => {
    const item = pickRandom(items, random);
    return 1000 * measureDuration(() => tracer[method](String(i % studentCount), item))[1];
  }).sort((a, b) => a - b);
  console.log(
    `${method}: median ${durationsUs[CALL_COUNT / 2]?.toFixed(1)} µs, p99 ${durationsUs[CALL_COUNT * 0.99]?.toFixed(0)} µs`,
  );
}

const [bytes, saveMs] = measureDuration(() => tracer.serializeState());
const [, loadMs] = measureDuration(() => Tracer.deserializeState(course, bytes, getVector));
console.log(
  `checkpoint: ${(bytes.length / 1e6).toFixed(0)} MB, saved in ${saveMs.toFixed(0)} ms, loaded in ${loadMs.toFixed(0)} ms`,
);
