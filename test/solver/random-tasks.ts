// Seeded tasks that both the solver and compute-engine accept. bench/solver-speed.ts times the same tasks.
import type { ComputeEngine } from "@cortex-js/compute-engine";
import { evaluateReal } from "../../src/math/algebra/evaluate-real.ts";
import type { MathNode } from "../../src/math/syntax/nodes.ts";
import { listNodes } from "../../src/math/syntax/traversal.ts";
import type { Random } from "../../src/shared/random.ts";
import { isEquation } from "../../src/solver/reader/slots.ts";
import type { Solution } from "../../src/solver/types.ts";

/** One equation in x, or two in x and y, in LaTeX. */
export type EquationTask = readonly string[];

const drawMagnitude = (random: Random): number => 2 + Math.floor(random() * 8);
const drawTerm = (random: Random): string => `${random() < 0.5 ? "-" : "+"}${drawMagnitude(random)}`;

/** Fills each # with a magnitude and each ~ with a signed term. */
function createGenerator(...templates: string[]): (random: Random) => EquationTask {
  return (random) =>
    templates.map((template) =>
      template.replace(/[#~]/g, (mark) => `${mark === "#" ? drawMagnitude(random) : drawTerm(random)}`),
    );
}

export const TASK_GENERATORS: Record<string, (random: Random) => EquationTask> = {
  linear: createGenerator("1#x~=#x~"),
  brackets: createGenerator("#(x~)-1#(x~)=#"),
  fractions: createGenerator("\\frac{x~}{#}+\\frac{x}{#}=#"),
  quadratic: createGenerator("#x^2~x-#=0"),
  factorisable: (random) => {
    const [first, second] = [drawMagnitude(random), 10 + drawMagnitude(random)];
    return [`x^2-${first + second}x+${first * second}=0`];
  },
  rational: createGenerator("\\frac{#}{x~}=#"),
  radical: createGenerator("\\sqrt{#x~}=#"),
  "absolute value": createGenerator("|#x~|=#"),
  system: createGenerator("#x+#y=#", "#x-#y=#"),
};

export const formatTask = (task: EquationTask): string => `Solve $${task.join("$ and $")}$`;

/** Returns the roots in ascending order, or the values of x and y. */
export function solveWithComputeEngine(engine: ComputeEngine, task: EquationTask): number[] {
  if (task.length > 1) {
    const values = engine.parse(`\\begin{cases}${task.join("\\\\")}\\end{cases}`).solve(["x", "y"]);
    return Object.values(values ?? {}).map((value) => value.N().re);
  }
  const roots = Object.values(engine.parse(task[0] ?? "").solve("x") ?? []);
  return roots.map((root) => root.N().re).sort((a, b) => a - b);
}

export function listSolverValues(solution: Solution | undefined): number[] | undefined {
  return (
    solution &&
    listNodes(solution.answer).flatMap(({ node }) => (isEquation(node) ? evaluateReal(node.items[1] as MathNode) : []))
  );
}
