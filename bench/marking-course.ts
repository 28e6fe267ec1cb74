// Evaluates the working checker and the answer leak check on the built-in course: node bench/marking-course.ts

import { sampleProblems } from "../src/authoring/sample.ts";
import { revealsAnswer } from "../src/marking/reveals.ts";
import { checkWorking } from "../src/marking/working.ts";
import { createSeededRandom, pickRandom } from "../src/shared/random.ts";
import { course } from "../test/support/course.ts";

/** Matches the result of an arithmetic operation that is followed only by a unit or words. */
const RESULT_PATTERN = /(?<=[\d)²³] [-+−×÷] [^=:]*= [£$−]?)\d+(?:\.\d+)?(?=[^\d=/√π]*$)/;

const random = createSeededRandom(1);
const problems = [...sampleProblems(course.templates, 2000, 1)];
const counts = { falsePositives: 0, injectedErrors: 0, detectedErrors: 0, leaks: 0 };

for (const problem of problems) {
  const { question, solution, key } = problem;
  if (checkWorking(solution, question).wrongLine) counts.falsePositives++;
  if (!revealsAnswer(`The answer is ||${key}||.`, problem)) counts.leaks++;
  const lines = solution.split("\n");
  const candidates = lines.flatMap((line, index) => (RESULT_PATTERN.test(line) ? [index] : []));
  if (candidates.length === 0) continue;
  const index = pickRandom(candidates, random);
  const corruptedLine = (lines[index] ?? "").replace(RESULT_PATTERN, (result) =>
    (Number(result) + pickRandom([1, 2, 10], random)).toFixed(result.split(".")[1]?.length),
  );
  counts.injectedErrors++;
  if (checkWorking(lines.with(index, corruptedLine).join("\n"), question).wrongLine === index + 1)
    counts.detectedErrors++;
}

console.log(`Sound solutions accused: ${counts.falsePositives} of ${problems.length}`);
console.log(`Planted slip found on its line: ${counts.detectedErrors} of ${counts.injectedErrors}`);
console.log(`Keys that got past the guard: ${counts.leaks} of ${problems.length}`);
