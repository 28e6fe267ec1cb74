import { createSubtraction } from "../../../math/syntax/builders.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { containsVariable, listFreeVariables } from "../../../math/syntax/variables.ts";
import type { RoundingTolerance } from "../numeric/tolerance.ts";
import { areValuesEqual, includesValue, listLiteralValues } from "../shapes.ts";
import type { StepResult } from "../step-result.ts";
import { solveLinearSystem } from "./linear-system.ts";
import type { SolvedEquation } from "./roots.ts";
import { holdsAtValue, isStatedValue, listExtraneousRoots } from "./roots.ts";
import type { VariableState } from "./variable-state.ts";
import { convertsFraction, differsByPercent, hasDecimal, isFractionRoot } from "./variable-state.ts";

const MAX_UNKNOWN_COUNT = 3;
const MAX_CANDIDATE_COUNT = 16;
/** The relative change in a root that rounded coefficients may cause. */
const MAX_ROOT_DRIFT = 0.002;

/** Follows equations from line to line. A step is false if it contradicts the solutions of those before it. */
export class EquationChecker {
  private readonly tolerance: RoundingTolerance;
  private readonly states = new Map<string, VariableState>();
  /** The differences of the sides of the equations in several variables that are too few to solve. */
  private system: MathNode[] = [];
  /** The variables whose state the current line has set. */
  private readonly newVariables = new Set<string>();
  /** True while the equations of a question that asks to solve them are being read. */
  isReadingGivens = false;

  constructor(tolerance: RoundingTolerance) {
    this.tolerance = tolerance;
  }

  /** Forgets the `variables` that the question does not fix, after a line that may have changed their meaning. */
  forgetVariables(variables: readonly string[]): void {
    for (const name of variables) if (!this.states.get(name)?.isGiven) this.states.delete(name);
    this.system = this.system.filter((difference) => !variables.some((name) => containsVariable(difference, name)));
  }

  isSolving(variables: readonly string[]): boolean {
    return variables.some((name) => this.isGiven(name) || (this.states.get(name)?.pendingCount ?? 0) > 0);
  }

  isGiven(name: string): boolean {
    return this.states.get(name)?.isGiven ?? false;
  }

  /** After a line that states a root, the next line may be about something else. */
  finishLine(): void {
    this.newVariables.clear();
    for (const state of this.states.values())
      if (state.pendingCount < (state.source?.roots?.length ?? 1)) state.pendingCount = 0;
  }

  private followsFrom({ candidates, source }: VariableState, equation: SolvedEquation): boolean {
    const holdsAt = (value: number) => holdsAtValue(equation, value, this.tolerance);
    const { roots = [] } = equation;
    if (candidates.some(holdsAt)) {
      // (x − 3)(x − 2) = 0 keeps one root of x² − x − 6 = 0, but replaces the other.
      const addsRoot =
        equation.isExhaustive &&
        roots.length > 1 &&
        !hasDecimal(equation) &&
        !roots.every((root) => candidates.some((known) => Math.abs(known - root) < 1e-6));
      return !addsRoot || !source?.isExhaustive || (source.roots ?? []).every(holdsAt);
    }
    const isDrift = (root: number) =>
      hasDecimal(equation) &&
      candidates.some(
        (known) => Math.abs(root / known - 1) < MAX_ROOT_DRIFT && !areValuesEqual(known, Number(known.toFixed(2))),
      );
    return roots.some(
      (root) => isDrift(root) || (source && !source.isExhaustive && holdsAtValue(source, root, this.tolerance)),
    );
  }

  private isContradiction(state: VariableState, equation: SolvedEquation): boolean {
    const { assignedValue, roots } = equation;
    if (convertsFraction(state, equation)) return true;
    // A factor of a nonlinear equation may have no real root.
    if (!roots || (roots.length === 0 && !(state.isGiven && state.source?.isLinear && equation.isExhaustive)))
      return false;
    if (state.isGiven) return true;
    const isResult = isStatedValue(assignedValue);
    const reusesRoot =
      assignedValue &&
      !isResult &&
      listLiteralValues(assignedValue).some((value) => includesValue(state.candidates, value));
    return (
      state.pendingCount > 0 &&
      (!state.source?.assignedValue || isResult) &&
      !reusesRoot &&
      !differsByPercent(state, equation)
    );
  }

  private recordStep(state: VariableState, equation: SolvedEquation): void {
    const { candidates } = state;
    const { roots = [] } = equation;
    const hasCases = candidates.some((value) => Math.abs(value - (candidates[0] ?? 0)) > 0.1);
    const isResult = isStatedValue(equation.assignedValue);
    if (!isResult)
      candidates.push(
        ...roots.filter((root) => !includesValue(candidates, root)).slice(0, MAX_CANDIDATE_COUNT - candidates.length),
      );
    if (isResult) state.pendingCount -= roots.length;
    // Each case of x − 2 = ±9 has its own root to state.
    else if (hasCases && roots.length === 1) state.pendingCount = Math.max(state.pendingCount, 1);
    state.isFraction = isFractionRoot(equation) && !hasCases;
  }

  /** Checks an equation in one variable. `listAlternatives` gives its other readings, of which any may follow. */
  checkEquation(equation: SolvedEquation, listAlternatives: () => SolvedEquation[], isFurtherCase = false): StepResult {
    const { variable, roots = [] } = equation;
    const state = this.states.get(variable);
    const follows = (reading: SolvedEquation) => state && this.followsFrom(state, reading);
    const accepted = follows(equation) ? equation : state && listAlternatives().find(follows);
    if (state && accepted) {
      this.recordStep(state, accepted);
      return "valid";
    }
    // In "2x = 8 or 2x = −20", the second case does not contradict the first.
    const isFalse =
      state !== undefined &&
      !(isFurtherCase && this.newVariables.has(variable)) &&
      this.isContradiction(state, equation);
    const keepsRoot = state?.candidates.some((value) => includesValue(roots, value));
    if (state && (state.isGiven || (isFurtherCase && !isFalse))) {
      // Later lines may continue from this one, or correct it.
      this.recordStep(state, equation);
      if (isStatedValue(equation.assignedValue) && state.candidates.length < MAX_CANDIDATE_COUNT)
        state.candidates.push(...roots);
    } else {
      if (state)
        this.forgetVariables(
          [...this.states].filter(([name, { source }]) => name === variable || !source).map(([name]) => name),
        );
      if (!this.isReadingGivens) this.newVariables.add(variable);
      const readings = equation.assignedValue ? [] : listAlternatives();
      const candidates = [
        ...roots,
        ...listExtraneousRoots(equation),
        ...readings.flatMap((reading) => reading.roots ?? []),
      ];
      const pendingCount = isStatedValue(equation.assignedValue) ? 0 : roots.length;
      if (roots.length > 0 || (equation.roots && candidates.length > 0))
        this.states.set(variable, {
          candidates,
          source: equation,
          pendingCount,
          isGiven: this.isReadingGivens,
          isFraction: isFractionRoot(equation),
        });
    }
    if (!isFalse) return "unchecked";
    return keepsRoot ? "spurious-root" : "not-equivalent";
  }

  /** Lets later equations lead to `roots` too. */
  addCandidates(variable: string, roots: readonly number[]): void {
    this.states.get(variable)?.candidates.push(...roots);
  }

  /** Lists each combination of the candidate values of `variables`. It is empty if one has no known value. */
  listBindings(variables: readonly string[]): Record<string, number>[] {
    if (variables.length > MAX_UNKNOWN_COUNT) return [];
    return variables.reduce<Record<string, number>[]>(
      (bindings, name) =>
        bindings.flatMap((known) =>
          (this.states.get(name)?.candidates.slice(0, 4) ?? []).map((value) => ({ ...known, [name]: value })),
        ),
      [{}],
    );
  }

  /** Checks an equation in several `variables` against their known values, or else adds it to the system. */
  checkSystemEquation(left: MathNode, right: MathNode, variables: readonly string[]): StepResult {
    if (variables.length > MAX_UNKNOWN_COUNT) return "unchecked";
    const bindings = this.listBindings(variables);
    if (bindings.some((values) => this.tolerance.areEqual(left, right, values))) return "valid";
    if (bindings.length === 0) {
      this.system = [...this.system.slice(-MAX_UNKNOWN_COUNT), createSubtraction(left, right)];
      this.solveSystem(variables);
      return "unchecked";
    }
    const isFalse = variables.every((name) => !this.states.get(name)?.source) && this.isSolving(variables);
    this.forgetVariables(variables);
    // The lines that follow from a false equation contradict the system's solution too.
    if (isFalse) for (const name of variables) this.states.delete(name);
    return isFalse ? "not-equivalent" : "unchecked";
  }

  /** Solves the equations that share one of `newestVariables`, if they are linear and enough. */
  private solveSystem(newestVariables: readonly string[]): void {
    const related = this.system.filter((difference) =>
      newestVariables.some((name) => containsVariable(difference, name)),
    );
    const variables = listFreeVariables(...related);
    if (
      variables.length > Math.min(related.length, MAX_UNKNOWN_COUNT) ||
      variables.some((name) => this.states.has(name))
    )
      return;
    const solution = solveLinearSystem(related, variables);
    // An equation and a wrong rearrangement of it often meet at 0, which is no evidence of a real system.
    if (!solution || (!this.isReadingGivens && solution.some((value) => Math.abs(value) < 1e-9))) return;
    for (const [index, name] of variables.entries())
      this.states.set(name, { candidates: [solution[index] ?? 0], pendingCount: 1, isGiven: this.isReadingGivens });
  }
}
