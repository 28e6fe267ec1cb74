// Marking latency on typical and pathological input: node bench/marking-speed.ts

import { generateProblem } from "../src/authoring/generate-problem.ts";
import { markAttempt } from "../src/marking/mark-attempt.ts";
import { revealsAnswer } from "../src/marking/reveals.ts";
import { renderMathAsUnicode } from "../src/math/text/render-math.ts";
import { createSeededRandom, pickRandom } from "../src/shared/random.ts";
import { course } from "../test/support/course.ts";

const RUN_COUNT = 3000;

/** CPU time in milliseconds, which is less affected by other processes than wall-clock time. */
const getCpuTimeMs = (): number => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1000;

/** Passes a different `n` to each run, to avoid cache hits. */
function timeOperation(name: string, runCount: number, runOperation: (n: number) => unknown): void {
  const durationsMs = Array.from({ length: runCount + Math.ceil(runCount / 3) }, (_, n) => {
    const startTime = getCpuTimeMs();
    runOperation(n + 2);
    return getCpuTimeMs() - startTime;
  });
  const measuredDurationsMs = durationsMs.slice(-runCount).sort((a, b) => a - b);
  const formatPercentile = (quantile: number) => measuredDurationsMs[Math.floor(quantile * (runCount - 1))]?.toFixed(3);
  console.log(`${name}: median ${formatPercentile(0.5)} ms, p99 ${formatPercentile(0.99)} ms`);
}

const createProblem = (n: number) => ({
  question: `A path is ${n} m long. Another is 4 times as long, and 5 m more. How long is it?`,
  key: `${4 * n + 5} m`,
  solution: `${n} × 4 = ${4 * n}\n${4 * n} + 5 = ${4 * n + 5} m`,
  concepts: ["basic-math-operations"],
});
const createTwoLineWorking = (n: number) => `${n} x 4 = ${4 * n}\n${4 * n} + 5 = ${4 * n + 5} m`;
const createFiveLineWorking = (n: number) =>
  `3(x + 2) = ${3 * n + 6}\n3x + 6 = ${3 * n + 6}\nx = \\frac{${3 * n}}{3} = ${n}\n${createTwoLineWorking(n)}`;

timeOperation("A number with a unit", RUN_COUNT, (n) =>
  markAttempt(course, createProblem(n), { answer: `${4 * n + 5} m` }),
);
timeOperation("With two lines of working", RUN_COUNT, (n) =>
  markAttempt(course, createProblem(n), { answer: `${4 * n + 5} m`, work: createTwoLineWorking(n) }),
);
timeOperation("Wrong, with ten lines", RUN_COUNT, (n) =>
  markAttempt(course, createProblem(n), {
    answer: `${3 * n}`,
    work: `${createFiveLineWorking(n)}\n${createFiveLineWorking(n + 1)}`,
  }),
);
timeOperation("Guarding a hint", RUN_COUNT, (n) =>
  revealsAnswer(`Start from the ${n} m path. What is four times that?`, createProblem(n)),
);
const [templates, random] = [[...course.templates.values()], createSeededRandom(1)];
timeOperation("Drawing a problem", 8 * RUN_COUNT, (n) => generateProblem(pickRandom(templates, random), n));

const PATHOLOGICAL_FRAGMENTS = [
  "9^",
  "100000!",
  "(",
  "9",
  "\\frac{",
  "1,",
  "1 ",
  "a ",
  "x=",
  "$",
  "\\(",
  "~~",
  "**",
  "1/x+x=2;",
  "one ",
  " ",
  "\n",
  "1.",
  "1 m ",
  "not 1",
  "a",
];
for (const length of [300, 4000, 40_000]) {
  const timings = PATHOLOGICAL_FRAGMENTS.map((fragment) => {
    const text = fragment.repeat(length / fragment.length);
    const startTime = getCpuTimeMs();
    markAttempt(course, createProblem(1), { answer: text, work: text });
    markAttempt(course, createProblem(1), { answer: "1", work: `1=${text.slice(0, 1990)}=1\n`.repeat(4) });
    revealsAnswer(text, createProblem(1));
    renderMathAsUnicode(text);
    return { fragment, ms: getCpuTimeMs() - startTime };
  }).sort((a, b) => b.ms - a.ms);
  console.log(
    `Hostile text of ${length} characters, at worst: ${timings[0]?.ms.toFixed(0)} ms (${timings[0]?.fragment})`,
  );
}
