// Usage: node bench/solver-speed.ts [FILE...]
// Times the solver and compute-engine on the same seeded equations, from text to values, and then the solver alone on
// the questions of each records file.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { ComputeEngine } from "@cortex-js/compute-engine";
import { createSeededRandom } from "../src/shared/random.ts";
import { solveQuestion } from "../src/solver/solve-question.ts";
import type { EquationTask } from "../test/solver/random-tasks.ts";
import { formatTask, listSolverValues, solveWithComputeEngine, TASK_GENERATORS } from "../test/solver/random-tasks.ts";

const TASKS_PER_KIND = 100;
const PASS_COUNT = 3;
const MIN_CPU_MICROSECONDS = 500_000;

/** Returns each item's shortest duration in ms over `PASS_COUNT` passes, sorted. That excludes other processes' load. */
function measureDurations<Item>(items: readonly Item[], run: (item: Item) => unknown): number[] {
  const durations = items.map(() => Infinity);
  for (let pass = 0; pass < PASS_COUNT; pass++) {
    for (const [index, item] of items.entries()) {
      const startTime = performance.now();
      run(item);
      durations[index] = Math.min(durations[index] ?? Infinity, performance.now() - startTime);
    }
  }
  return durations.sort((a, b) => a - b);
}

/** Returns the mean CPU time in ms of one item. The CPU clock is too coarse to time items singly. */
function measureMeanCpuTime<Item>(items: readonly Item[], run: (item: Item) => unknown): number {
  const start = process.threadCpuUsage();
  for (let count = items.length; ; count += items.length) {
    items.forEach(run);
    const { user, system } = process.threadCpuUsage(start);
    if (user + system >= MIN_CPU_MICROSECONDS) return (user + system) / 1000 / count;
  }
}

const getPercentile = (sorted: readonly number[], share: number): number =>
  sorted[Math.floor((sorted.length - 1) * share)] ?? Number.NaN;
const formatDurations = (sorted: readonly number[]): string =>
  `median ${getPercentile(sorted, 0.5).toFixed(3)} ms, p99 ${getPercentile(sorted, 0.99).toFixed(2)} ms`;

function printComparison(kind: string, own: readonly number[], peer: readonly number[]): void {
  const ratio = getPercentile(peer, 0.5) / getPercentile(own, 0.5);
  console.log(`${kind}: solver ${formatDurations(own)}; compute-engine ${formatDurations(peer)}; ${ratio.toFixed(1)}x`);
}

const engine = new ComputeEngine();
const random = createSeededRandom(1);
const [ownDurations, peerDurations]: [number[], number[]] = [[], []];
for (const [kind, generateTask] of Object.entries(TASK_GENERATORS)) {
  const tasks = Array.from({ length: TASKS_PER_KIND }, () => generateTask(random));
  const runSolver = (task: EquationTask) => listSolverValues(solveQuestion(formatTask(task)));
  const runPeer = (task: EquationTask) => solveWithComputeEngine(engine, task);
  const [own, peer] = [measureDurations(tasks, runSolver), measureDurations(tasks, runPeer)];
  const [ownCpuMs, peerCpuMs] = [measureMeanCpuTime(tasks, runSolver), measureMeanCpuTime(tasks, runPeer)];
  ownDurations.push(...own);
  peerDurations.push(...peer);
  printComparison(kind, own, peer);
  console.log(
    `  mean CPU time: ${ownCpuMs.toFixed(3)} ms and ${peerCpuMs.toFixed(3)} ms; ${(peerCpuMs / ownCpuMs).toFixed(1)}x`,
  );
}
printComparison(
  "all tasks",
  ownDurations.sort((a, b) => a - b),
  peerDurations.sort((a, b) => a - b),
);

for (const file of process.argv.slice(2)) {
  const questions: string[] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).question);
  console.log(`${basename(file)}: solver ${formatDurations(measureDurations(questions, solveQuestion))}`);
}
