import { ComputeEngine } from "@cortex-js/compute-engine";
import { expect, it } from "vitest";
import { createSeededRandom } from "../../src/shared/random.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";
import { formatTask, listSolverValues, solveWithComputeEngine, TASK_GENERATORS } from "./random-tasks.ts";

const engine = new ComputeEngine();

it.each(Object.entries(TASK_GENERATORS))("agrees with compute-engine on random tasks: %s", (_kind, generateTask) => {
  const random = createSeededRandom(13);
  for (let index = 0; index < 8; index++) {
    const task = generateTask(random);
    const expected = solveWithComputeEngine(engine, task).map((value) => expect.closeTo(value, 8));
    expect(listSolverValues(solveQuestion(formatTask(task))), formatTask(task)).toEqual(expected);
  }
});
