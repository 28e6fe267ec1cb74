import { compareExpressions } from "../../../math/algebra/compare-expressions.ts";
import { hasUnmarkedAngle } from "../../../math/algebra/evaluation-options.ts";
import { convertToPolynomial } from "../../../math/algebra/simplify.ts";
import { createEquation, createSubtraction } from "../../../math/syntax/builders.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { expandPlusMinus } from "../../../math/syntax/terms.ts";
import { isSymbol } from "../../../math/syntax/tokens.ts";
import { containsNode } from "../../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../../math/syntax/variables.ts";
import type { RoundingTolerance } from "../numeric/tolerance.ts";
import type { Clause } from "../reading/clauses.ts";
import { isLetterToken, isNumberToken, isOperatorToken } from "../reading/line-tokens.ts";
import type { Link, Side } from "../reading/sides.ts";
import { listRegroupedPairs, listSideReadings, readAsArithmetic } from "../reading/sides.ts";
import { containsKind, evaluateInDegrees, isLoneNumber } from "../shapes.ts";
import type { StepResult } from "../step-result.ts";
import { isStepError } from "../step-result.ts";
import type { Task } from "../task.ts";
import { EquationChecker } from "./equations.ts";
import { FormulaChecker } from "./formulae.ts";
import { listPairsBeforeOperation } from "./pending-operation.ts";
import { RootCoverage } from "./root-coverage.ts";
import { solveEquation } from "./roots.ts";

/** Where an equality stands in the working. */
export interface EqualityContext {
  readonly clause: Clause;
  readonly lineIndex: number;
  /** Its left side is the end of the previous line. */
  readonly isCarriedDown: boolean;
  /** It is in a column of lines that each start with an equals sign. */
  readonly isContinuation: boolean;
  /** It may show the next inverse operation on one side only. */
  readonly allowsPendingOperation: boolean;
}

/** Whether `side` has notation with an informal meaning: "x + 10%", "2x = 10 /2", a name like x1, or "(1) + (2)". */
function isInformal({ node, run: { tokens } }: Side): boolean {
  if (
    (node.kind === "add" || node.kind === "subtract") &&
    node.right.kind === "percent" &&
    node.left.kind === "variable"
  )
    return true;
  const [first, second, third] = tokens;
  if (
    tokens.length === 3 &&
    isNumberToken(first) &&
    isOperatorToken(second) &&
    second?.isSpaced &&
    !third?.isSpaced &&
    isNumberToken(third)
  )
    return true;
  // A letter with both scripts may count combinations.
  if (
    containsNode(
      node,
      (part) => part.kind === "power" && part.base.kind === "variable" && /^[cpCP]_/.test(part.base.name),
    )
  )
    return true;
  // One x of 5xx may be a times sign.
  if (tokens.some(({ value }, index) => value === "x" && tokens[index + 1]?.value === "x")) return true;
  // x = 2,3 may list two roots.
  if (tokens.length <= 4 && isLoneNumber(node) && tokens.some((token) => isSymbol(token, ","))) return true;
  return isLetterToken(first) && (isNumberToken(second) || (isSymbol(second, "(") && tokens.length === 4));
}

/** Whether `side` has an angle with no unit that is small enough to be in radians, as in sin 1.2. */
const hasAmbiguousAngle = (side: Side): boolean =>
  containsNode(
    side.node,
    (node) => hasUnmarkedAngle(node) && Math.abs(evaluateInDegrees(node.args[0] as MathNode)) < 2 * Math.PI,
  );

/** Lists the other pairs of readings of `left` and `right`. */
function listReadingPairs(left: Side, right: Side): [MathNode, MathNode][] {
  const rightReadings = listSideReadings(right);
  return listSideReadings(left)
    .flatMap((a) => rightReadings.map((b): [MathNode, MathNode] => [a, b]))
    .slice(0, 8);
}

const joinTokenValues = ({ run }: Side): string => run.tokens.map(({ value }) => value).join("");

/** Whether both sides end in one operation, as in "x + 4/2 = 10/2", which applies it to only one term. */
function endInSameOperation(left: Side, right: Side): boolean {
  const [first, second] = [left, right].map((side) => /[/*×]-?[\d.]+$/.exec(joinTokenValues(side))?.[0]);
  return first !== undefined && first === second;
}

/** Checks equalities that have variables: identities, equations, systems and formulae. */
export class AlgebraChecker {
  private readonly task: Task;
  private readonly tolerance: RoundingTolerance;
  readonly equations: EquationChecker;
  private formula: FormulaChecker | undefined;
  /** The working has put brackets around a numerator or a denominator, so its later fractions are read literally. */
  private hasBracketedFraction = false;
  coverage: RootCoverage | undefined;

  constructor(task: Task, tolerance: RoundingTolerance) {
    this.task = task;
    this.tolerance = tolerance;
    this.equations = new EquationChecker(tolerance);
  }

  /** Records the formula to rearrange, if it is the only relation among the question's `links`. */
  readFormula(links: readonly Link[]): void {
    const { left, operator, right } = links[0] ?? {};
    const isRearranging = this.task.kind === "rearrange" || this.task.kind === "solve";
    if (
      isRearranging &&
      links.length === 1 &&
      operator === "=" &&
      left?.isCertain &&
      right?.isCertain &&
      !isInformal(left)
    )
      this.formula = new FormulaChecker(createEquation(left.node, right.node));
  }

  /** Whether the equality has no solution, as 3(x + 2) = 3x + 2 has none, and so must be a wrong expansion. */
  private isWrongExpansion(left: Side, right: Side): boolean {
    if (
      !containsKind(left.node, "group") ||
      this.task.givens.length > 0 ||
      this.task.kind === "solve" ||
      this.equations.isSolving(left.variables)
    )
      return false;
    return convertToPolynomial(createSubtraction(left.node, right.node))?.getDegree() === 0;
  }

  private claimsIdentity(left: Side, right: Side, { isContinuation }: EqualityContext): boolean {
    const hasSameVariables =
      left.variables.length > 0 && left.variables.toSorted().join() === right.variables.toSorted().join();
    if (!hasSameVariables || left.node.kind === "variable") return false;
    return this.task.kind === "rewrite" || isContinuation || this.isWrongExpansion(left, right);
  }

  /** Handles a claim that cannot be read, and may give `variables` a new meaning. */
  skipClaim(variables: readonly string[], lineIndex: number): StepResult {
    this.equations.forgetVariables(variables);
    this.coverage?.recordUnreadLine(lineIndex);
    return "unchecked";
  }

  /** Lists the readings of the equation with omitted brackets restored, unless the working shows that none are omitted. */
  private listLoosePairs(left: Side, right: Side): [MathNode, MathNode][] {
    const isLiteral = this.equations.isReadingGivens || this.hasBracketedFraction || endInSameOperation(left, right);
    return isLiteral ? [] : listRegroupedPairs(left, right);
  }

  /**
   * Whether the equality is true only as typed loosely: with omitted brackets, with the next operation on one side, or with
   * x as the times sign of "5x-3 = -15".
   */
  private holdsOnlyLoosely(left: Side, right: Side, variables: readonly string[], context: EqualityContext): boolean {
    if (this.equations.isReadingGivens) return false;
    const bindings = this.equations.listBindings(variables);
    const holds = ([a, b]: [MathNode, MathNode]) =>
      this.formula?.hasVariables(variables) && variables.length > 1
        ? this.formula.compareReadings([createEquation(a, b)]) === "valid"
        : expandPlusMinus(b).some((side) => bindings.some((values) => this.tolerance.areEqual(a, side, values)));
    const product = right.variables.length === 0 && variables[0] === "x" ? readAsArithmetic(left) : undefined;
    const isLoose =
      (product !== undefined && this.tolerance.areEqual(product, right.node)) ||
      this.listLoosePairs(left, right).some(holds) ||
      (context.allowsPendingOperation && listPairsBeforeOperation(left.node, right.node).some(holds));
    return isLoose && !holds([left.node, right.node]);
  }

  private checkSingleVariable(
    left: Side,
    right: Side,
    variable: string,
    { lineIndex, clause }: EqualityContext,
  ): StepResult {
    const equation = solveEquation(left.node, right.node, variable);
    if (
      this.equations.isReadingGivens &&
      this.task.givens.length === 1 &&
      RootCoverage.isApplicable(equation, this.task.question)
    )
      this.coverage = new RootCoverage(equation, this.tolerance);
    else this.coverage?.recordEquation(equation, lineIndex);
    const listAlternatives = () =>
      listReadingPairs(left, right)
        .slice(1)
        .filter((pair) => listFreeVariables(...pair).join() === variable)
        .map(([a, b]) => solveEquation(a, b, variable));
    const isFirstEquation = !this.equations.isSolving([variable]);
    const result = this.equations.checkEquation(equation, listAlternatives, clause.isAlternative);
    // With no equation in the question, later lines may follow from the first one as it was meant.
    if (isFirstEquation)
      for (const [a, b] of [
        ...this.listLoosePairs(left, right),
        ...(this.equations.isReadingGivens ? [] : listPairsBeforeOperation(left.node, right.node)),
      ])
        this.equations.addCandidates(variable, solveEquation(a, b, variable).roots ?? []);
    // x = 30 min may restate half an hour.
    return isStepError(result) && right.units.length > 0 && this.task.unitCount > 1 ? "unchecked" : result;
  }

  /** Checks `left` = `right`, where at least one side has a variable. */
  checkEquality(left: Side, right: Side, context: EqualityContext): StepResult {
    const variables = [...new Set([...left.variables, ...right.variables])];
    const mayBeIdentity = left.variables.length > 0 && (right.variables.length > 0 || left.node.kind !== "variable");
    const verdict =
      mayBeIdentity || right.node.kind !== "variable"
        ? compareExpressions(left.node, right.node, { assumePositive: this.task.kind === "rewrite" })
        : "different";
    if (verdict === "equivalent") return "valid";
    const hasUnits = left.run.phrases.length > 0 || (right.units.length > 0 && left.node.kind !== "variable");
    const isNamed = left.hasNouns && isLoneNumber(left.node) && !this.equations.isReadingGivens;
    if (
      hasUnits ||
      isNamed ||
      variables.includes("?") ||
      [left, right].some((side) => !side.isCertain || isInformal(side) || hasAmbiguousAngle(side))
    )
      return this.skipClaim(variables, context.lineIndex);

    if (this.claimsIdentity(left, right, context)) {
      const isFalse =
        !left.hasNouns &&
        [...listReadingPairs(left, right), ...listRegroupedPairs(left, right)].every(
          ([a, b]) => compareExpressions(a, b, { assumePositive: true }) === "different",
        );
      return isFalse ? "not-equivalent" : "unchecked";
    }
    if (context.isCarriedDown || this.holdsOnlyLoosely(left, right, variables, context))
      return this.skipClaim([], context.lineIndex);
    this.hasBracketedFraction ||=
      !this.equations.isReadingGivens && [left, right].some((side) => /\)\/|\/\(/.test(joinTokenValues(side)));
    if (variables.length === 1) return this.checkSingleVariable(left, right, variables[0] as string, context);
    this.coverage?.recordUnreadLine(context.lineIndex);
    // The end of "x = 2y −(1)" numbers the equation.
    if (
      right.node.kind === "subtract" &&
      right.node.right.kind === "group" &&
      right.node.right.operand.kind === "number"
    )
      return "unchecked";
    if (this.formula?.hasVariables(variables))
      return this.formula.checkReadings(listReadingPairs(left, right).map(([a, b]) => createEquation(a, b)));
    return this.equations.checkSystemEquation(left.node, right.node, variables);
  }
}
