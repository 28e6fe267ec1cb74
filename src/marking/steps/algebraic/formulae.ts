import type { Equivalence } from "../../../math/algebra/compare-by-sampling.ts";
import { selectBestEquivalence } from "../../../math/algebra/compare-expressions.ts";
import { computeSolutionSet, listSolutionPoints } from "../../../math/algebra/solution-set.ts";
import { createNumber } from "../../../math/syntax/builders.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { getChildren } from "../../../math/syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../../../math/syntax/variables.ts";
import type { StepResult } from "../step-result.ts";

/** Positive values with no simple relation among them. */
const SAMPLE_VALUES = [7, 3, 11, 2, 13, 5, 17, 19];
const SAMPLE_COUNT = 4;

/** Follows the rearrangement of the formula in a question. */
export class FormulaChecker {
  /** The given formula, and each false line, from which later lines may continue. */
  private readonly formulae: MathNode[];
  private readonly variables: readonly string[];

  constructor(formula: MathNode) {
    this.formulae = [formula];
    this.variables = listFreeVariables(formula);
  }

  /** Whether `variables` are those of the formula. A line with others defines something, or substitutes values. */
  hasVariables(variables: readonly string[]): boolean {
    return variables.length === this.variables.length && variables.every((name) => this.variables.includes(name));
  }

  /** Compares the roots in `unknown` at sampled values of the other variables. Taking one square root keeps a root. */
  private compareRoots(formula: MathNode, equation: MathNode, unknown: string): Equivalence {
    const verdicts = Array.from({ length: SAMPLE_COUNT }, (_, sample) => {
      const values = Object.fromEntries(
        this.variables.flatMap((name, index) =>
          name === unknown
            ? []
            : [[name, createNumber(SAMPLE_VALUES[(index * (2 * sample + 1) + sample) % SAMPLE_VALUES.length] ?? 1)]],
        ),
      );
      const [expected = [], actual = []] = [formula, equation].map((node) => {
        const set = computeSolutionSet(substituteVariables(node, values), unknown);
        return set && listSolutionPoints(set)?.map(({ value }) => value);
      });
      if (expected.length === 0 || actual.length === 0) return "unknown";
      return actual.some((root) => expected.some((other) => Math.abs(root - other) <= 0.005 * Math.abs(other) + 1e-9))
        ? "equivalent"
        : "different";
    });
    const countVerdicts = (verdict: Equivalence) => verdicts.filter((other) => other === verdict).length;
    if (countVerdicts("different") >= 2) return "different";
    return countVerdicts("different") === 0 && countVerdicts("equivalent") > 0 ? "equivalent" : "unknown";
  }

  /** Compares the formula with an equation in its variables, of which any of `readings` may be the intended one. */
  compareReadings(readings: readonly MathNode[]): StepResult {
    let result: StepResult = "not-equivalent";
    for (const reading of readings) {
      const subject = getChildren(reading).find((side) => side.kind === "variable");
      const unknowns = new Set([...(subject ? [subject.name] : []), ...this.variables]).values().take(3);
      const verdict = unknowns
        .map((unknown) =>
          selectBestEquivalence(this.formulae.map((formula) => this.compareRoots(formula, reading, unknown))),
        )
        .find((other) => other !== "unknown");
      if (verdict === "equivalent") return "valid";
      if (!verdict) result = "unchecked";
    }
    return result;
  }

  /** Compares `readings`, and records a false line so that later lines may continue from it. */
  checkReadings(readings: readonly MathNode[]): StepResult {
    const result = this.compareReadings(readings);
    if (result === "not-equivalent") this.formulae.splice(1, 1, ...readings.slice(0, 1));
    return result;
  }
}
