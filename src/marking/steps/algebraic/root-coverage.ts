import type { RoundingTolerance } from "../numeric/tolerance.ts";
import type { StepError } from "../step-result.ts";
import type { SolvedEquation } from "./roots.ts";
import { holdsAtValue } from "./roots.ts";

interface RootStep {
  readonly lineIndex: number;
  readonly equation: SolvedEquation;
}

/** Wording that restricts the roots, or rejects one. */
const RESTRICTION_PATTERN =
  /positive|negative|reject|discard|extraneous|ignore|valid|only|\bnot\b|n['’]t|must|since|because|length|integer|whole|natural|larger|smaller|greater|least|\b(?:one|a|other) (?:solution|root)|[<>≤≥≠∈✗❌]|\\[lg]e|~~/i;

/** Compares the roots that finished working states with those of the equation in the question. */
export class RootCoverage {
  private readonly given: SolvedEquation;
  private readonly tolerance: RoundingTolerance;
  private readonly steps: RootStep[] = [];
  /** The index of the last line with maths or wording that may account for a root. */
  private lastUnreadIndex = -1;

  constructor(given: SolvedEquation, tolerance: RoundingTolerance) {
    this.given = given;
    this.tolerance = tolerance;
  }

  static isApplicable(given: SolvedEquation, question: string): boolean {
    return !given.isLinear && given.isExhaustive && given.roots !== undefined && !RESTRICTION_PATTERN.test(question);
  }

  recordEquation(equation: SolvedEquation, lineIndex: number): void {
    if (equation.variable === this.given.variable) this.steps.push({ lineIndex, equation });
    else this.recordUnreadLine(lineIndex);
  }

  recordUnreadLine(lineIndex: number): void {
    this.lastUnreadIndex = lineIndex;
  }

  recordWording(line: string, lineIndex: number): void {
    if (RESTRICTION_PATTERN.test(line.replace(/[-=]>/g, ""))) this.recordUnreadLine(lineIndex);
  }

  /** Returns the line at which a root is lost for good, or at which an extraneous root is stated and never rejected. */
  findError(): { lineIndex: number; reason: StepError } | undefined {
    const { steps, given, tolerance } = this;
    const roots = given.roots ?? [];
    const hasRoot = ({ equation }: RootStep, root: number) => holdsAtValue(equation, root, tolerance);
    const results = steps.filter(({ equation }) => equation.assignedValue);
    if (results.length === 0 || results.at(-1) !== steps.at(-1)) return undefined;

    const lostRoot = roots.find((root) => !results.some((step) => hasRoot(step, root)));
    if (lostRoot !== undefined) {
      const lastLineIndex = steps.findLast((step) => hasRoot(step, lostRoot))?.lineIndex ?? -1;
      const step = steps.find(({ lineIndex }) => lineIndex > lastLineIndex);
      return step && step.lineIndex > this.lastUnreadIndex
        ? { lineIndex: step.lineIndex, reason: "lost-root" }
        : undefined;
    }
    const isSpurious = ({ equation }: RootStep) =>
      (equation.roots?.length ?? 0) > roots.filter((root) => holdsAtValue(equation, root, tolerance)).length;
    const spurious = results.findLast(isSpurious);
    if (!spurious || spurious.lineIndex <= this.lastUnreadIndex || roots.length === 0) return undefined;
    // A later line that repeats a true root selects it.
    const isSelected = roots.some((root) => {
      const statements = results.filter((step) => hasRoot(step, root));
      return (
        statements.length > 1 &&
        results.indexOf(statements.at(-1) as RootStep) > results.indexOf(spurious) &&
        (statements.at(-1)?.lineIndex ?? 0) > spurious.lineIndex
      );
    });
    return isSelected ? undefined : { lineIndex: spurious.lineIndex, reason: "spurious-root" };
  }
}
