// Times the built-in course: node bench/templates.ts

import { generateProblem } from "../src/authoring/generate-problem.ts";
import { sampleProblems } from "../src/authoring/sample.ts";
import { course } from "../test/support/course.ts";

const DRAWS_PER_TEMPLATE = 50;
const SAMPLE_SIZE = 5500;

/** Measures CPU time, which is less affected by other processes than wall-clock time. */
function measureCpuTimeMs(runOperation: () => void): number {
  const startUsage = process.cpuUsage();
  runOperation();
  const { user, system } = process.cpuUsage(startUsage);
  return (user + system) / 1000;
}

const loadMs = measureCpuTimeMs(() => course.templates);
const templates = course.templates;
console.log(`Loading ${templates.length} templates: ${loadMs.toFixed(0)} ms`);

const questions = new Set([...sampleProblems(templates, SAMPLE_SIZE, 1)].map(({ question }) => question));
console.log(`Distinct questions in ${SAMPLE_SIZE} draws: ${((100 * questions.size) / SAMPLE_SIZE).toFixed(1)}%`);

const timings = templates.map((template) => {
  const totalMs = measureCpuTimeMs(() => {
    for (let seed = 0; seed < DRAWS_PER_TEMPLATE; seed++) generateProblem(template, seed);
  });
  return { id: template.id, meanMs: totalMs / DRAWS_PER_TEMPLATE };
});
timings.sort((a, b) => a.meanMs - b.meanMs);
console.log(`A draw of the median template: ${timings[Math.floor(timings.length / 2)]?.meanMs.toFixed(2)} ms`);
for (const { id, meanMs } of timings.slice(-5)) console.log(`A draw of ${id}: ${meanMs.toFixed(2)} ms`);
