import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSymbol } from "../../math/syntax/tokens.ts";
import type { EqualityContext } from "./algebraic/algebra.ts";
import { AlgebraChecker } from "./algebraic/algebra.ts";
import { CalculusChecker, checkAntiderivative, containsCalculus } from "./algebraic/calculus.ts";
import { createExpressionChecker, type ExpressionChecker } from "./algebraic/expressions.ts";
import { InequalityChecker } from "./algebraic/inequalities.ts";
import { listPairsBeforeOperation } from "./algebraic/pending-operation.ts";
import type { ArithmeticContext } from "./numeric/arithmetic.ts";
import { checkArithmetic } from "./numeric/arithmetic.ts";
import { RoundingTolerance } from "./numeric/tolerance.ts";
import { splitClauses } from "./reading/clauses.ts";
import type { LineToken } from "./reading/line-tokens.ts";
import { isLetterToken, isNumberToken } from "./reading/line-tokens.ts";
import type { Side } from "./reading/sides.ts";
import { listRegroupedPairs, listSideReadings } from "./reading/sides.ts";
import { containsKind } from "./shapes.ts";
import type { Statement } from "./statements.ts";
import {
  continuesResult,
  continuesStatement,
  estimateCost,
  findLastSide,
  hasOnlyEqualsSigns,
  isColumnLine,
  isFactorEquation,
  isRestatement,
  isTrialValue,
  listLetters,
  readInequality,
  readStatement,
} from "./statements.ts";
import type { ArithmeticEquality, StepError, StepResult } from "./step-result.ts";
import { combineStepResults, getStepStatus, isStepError } from "./step-result.ts";
import type { Task } from "./task.ts";
import { readTask } from "./task.ts";

/** The total of `estimateCost` past which statements are not checked. */
const MAX_COST = 300;
const SCALE_PATTERN = /scale|\bmap\b|model|\bplan\b|drawing|represent/i;
const AVERAGE_PATTERN = /mean|median|average|avg|mid/i;
const CLOCK_PATTERN = /\d:[0-5]\d\b(?<!ratio.*)|\d ?[ap]\.?m\b|what time/i;
const ROUNDING_PATTERN = /nearest|round|whole|figure/i;

/** Checks the lines of one piece of working in order, each against the question and the lines before it. */
export class WorkingChecker {
  private readonly variables = new Set<string>();
  private readonly task: Task;
  private readonly context: ArithmeticContext;
  private readonly calculus: CalculusChecker;
  private readonly inequalities = new InequalityChecker();
  private readonly expressions: ExpressionChecker | undefined;
  private readonly allowsPendingOperation: boolean;
  private algebra: AlgebraChecker;
  /** The last statement, which a line that starts with an equals sign continues. */
  private previous: Statement | undefined;
  private cost = 0;
  private lineIndex = -1;
  readonly sums: ArithmeticEquality[] = [];

  /** With `allowsPendingOperation`, a line that shows the next inverse operation on one side only is unchecked. */
  constructor(question: string, allowsPendingOperation: boolean) {
    this.allowsPendingOperation = allowsPendingOperation;
    this.task = readTask(question, this.variables);
    const { kind, expression, values } = this.task;
    const tolerance = new RoundingTolerance(values, kind !== "solve" || ROUNDING_PATTERN.test(question));
    this.context = {
      tolerance,
      expression: expression?.node,
      unitFactors: this.task.unitFactors,
      hasScale: SCALE_PATTERN.test(question),
      isAveraging: AVERAGE_PATTERN.test(question),
      hasClockTime: CLOCK_PATTERN.test(question),
    };
    this.calculus = new CalculusChecker(kind === "differentiate" ? expression?.node : undefined);
    this.algebra = new AlgebraChecker(this.task, tolerance);
    this.expressions = createExpressionChecker(this.task);
    this.readGivens();
    const clause = { tokens: [], connective: "", isTentative: false, isSupposition: false };
    this.previous = kind === "rewrite" ? { clause, links: [], expression } : undefined;
  }

  private readGivens(): void {
    const { kind, givens } = this.task;
    const statements = givens.map((clause) => readStatement({ ...clause, isTentative: false, isSupposition: false }));
    this.algebra.equations.isReadingGivens = kind === "solve";
    // Equations that contradict each other belong to different parts of the question.
    if (isStepError(this.checkStatements(statements)))
      this.algebra = new AlgebraChecker(this.task, this.context.tolerance);
    else if (kind === "solve" && /^(?:or|and)$/.test(givens[1]?.connective ?? "and")) this.inequalities.fixReference();
    this.algebra.equations.isReadingGivens = false;
    this.algebra.readFormula(statements.flatMap(({ links }) => links));
    this.sums.length = 0;
  }

  checkLine(line: string): StepResult {
    this.lineIndex++;
    if (this.cost > MAX_COST) return this.skipClaim();
    this.context.hasScale ||= SCALE_PATTERN.test(line);
    this.context.isAveraging ||= AVERAGE_PATTERN.test(line);
    this.algebra.coverage?.recordWording(line, this.lineIndex);
    const result = this.checkStatements(splitClauses(line, this.variables).map(readStatement));
    this.algebra.equations.finishLine();
    return result;
  }

  /** Returns the line at which finished working loses a root, or keeps an extraneous one. */
  findRootError(): { lineIndex: number; reason: StepError } | undefined {
    return this.algebra.coverage?.findError();
  }

  /** Records that the line has maths that the equation checker does not follow. */
  private skipClaim(variables: readonly string[] = []): StepResult {
    return this.algebra.skipClaim(variables, this.lineIndex);
  }

  private checkStatements(statements: readonly Statement[]): StepResult {
    const results: StepResult[] = [];
    for (let index = 0; index < statements.length; index++) {
      const [statement, next] = [statements[index] as Statement, statements[index + 1]];
      this.cost += estimateCost(statement);
      if (this.cost > MAX_COST) results.push(this.skipClaim());
      else if (statement.links.length === 0) results.push(this.checkExpression(statement, statements.length === 1));
      else if (hasOnlyEqualsSigns(statement)) results.push(this.checkChain(statement, next));
      else {
        const inequality = readInequality(statement, next);
        if (inequality?.kind === "logic") index++;
        if (inequality) results.push(this.checkInequality(inequality, statement));
        else this.inequalities.forgetReference();
        this.skipClaim(inequality ? [] : listLetters(statement.clause));
      }
      this.previous = statement;
    }
    return combineStepResults(results);
  }

  /** Checks `inequality`, unless it follows only as typed loosely, as "x + 2/3 > 4" and "2x < 8/2" may. */
  private checkInequality(inequality: MathNode, { links: [link, ...otherLinks] }: Statement): StepResult {
    const isLoose =
      inequality.kind === "relation" &&
      otherLinks.length === 0 &&
      link?.left &&
      link.right &&
      [
        ...listRegroupedPairs(link.left, link.right),
        ...(this.allowsPendingOperation ? listPairsBeforeOperation(link.left.node, link.right.node) : []),
      ].some((items) => this.inequalities.isImplied({ ...inequality, items })) &&
      !this.inequalities.isImplied(inequality);
    return isLoose ? "unchecked" : this.inequalities.checkStatement(inequality);
  }

  private checkExpression({ clause, expression }: Statement, isOnlyStatement: boolean): StepResult {
    if (clause.tokens.some(isNumberToken)) this.skipClaim();
    if (!expression) return "unchecked";
    const isPlain = expression.words.length === 0 && expression.isCertain && !isSymbol(clause.tokens[0], "+");
    const isAlone = isOnlyStatement && isPlain && !clause.isTentative;
    const integrand = this.task.kind === "integrate" ? this.task.expression : undefined;
    // The constant of integration shows that the line is a result.
    if (integrand && !containsKind(integrand.node, "integral") && expression.variables.length > 1 && isAlone) {
      const [variable = "x"] = integrand.variables;
      return checkAntiderivative(
        { kind: "integral", operand: integrand.node, variable },
        listSideReadings(expression),
        variable,
      );
    }
    return this.expressions?.checkExpression(expression, isAlone) ?? "unchecked";
  }

  private checkChain(statement: Statement, next: Statement | undefined): StepResult {
    const { clause, links } = statement;
    const { previous, lineIndex } = this;
    // A chain such as "2x = 20/2 = 10" completes its own step.
    const allowsPendingOperation = this.allowsPendingOperation || links.length > 1;
    if (continuesResult(statement, previous, this.context)) return "valid";
    const continued = previous && continuesStatement(statement, previous) ? previous : undefined;
    const isInColumn = continued?.links.length === 1 && isColumnLine(continued);
    const sumCount = this.sums.length;
    const result = combineStepResults(
      links.map(({ left, right }, index) => {
        const isCarriedDown = continued !== undefined && index === 0;
        const context = {
          clause,
          lineIndex,
          isCarriedDown,
          isContinuation: isCarriedDown && isInColumn,
          allowsPendingOperation,
        };
        return this.checkEquality(isCarriedDown ? findLastSide(continued) : left, right, context);
      }),
    );
    const hasFalseSum = this.sums.slice(sumCount).some(({ status }) => status === "false");
    if (clause.isTentative) this.sums.length = sumCount;
    if (clause.isTentative || clause.isSupposition) this.skipClaim();
    if (!isStepError(result)) return result;

    const isGiven = this.algebra.equations.isGiven(links[0]?.left?.variables[0] ?? "");
    const isNextFactor = isFactorEquation(statement) && isFactorEquation(previous) && !isGiven;
    // After "1/6 = 2/12", a line that starts with "=" may be the result of the whole problem.
    const mayBeResult = continued && links.length === 1 && isRestatement(continued);
    const isSupposed = (clause.isSupposition || isTrialValue(statement, next)) && !hasFalseSum;
    return clause.isTentative || isNextFactor || mayBeResult || isSupposed ? "unchecked" : result;
  }

  private checkEquality(left: Side | undefined, right: Side | undefined, context: EqualityContext): StepResult {
    const { clause } = context;
    if (!left || !right) return this.skipClaim(left ? listLetters(clause) : []);
    this.calculus.recordDefinition(left.node, right.node);
    if (containsCalculus(left.node) || containsCalculus(right.node)) {
      this.skipClaim();
      const result = this.calculus.checkEquality(left, right, this.context.tolerance);
      return result === "valid" || (left.isCertain && right.isCertain && !clause.isSupposition) ? result : "unchecked";
    }
    if (left.variables.length + right.variables.length > 0) return this.algebra.checkEquality(left, right, context);
    // The letter e may be an unknown.
    if ([left, right].some(({ run }) => run.tokens.some(isAmbiguousConstant))) return this.skipClaim();
    if (!clause.tokens.some(isLetterToken)) this.skipClaim();
    const result = checkArithmetic(left, right, this.context);
    this.sums.push({ left: left.node, right: right.node, status: getStepStatus(result) });
    return result;
  }
}

/** Whether the token at `index` is an e that is neither the base of a power nor the argument of a logarithm. */
const isAmbiguousConstant = (token: LineToken, index: number, tokens: readonly LineToken[]): boolean =>
  token.kind === "constant" &&
  token.value === "e" &&
  !isSymbol(tokens[index + 1], "^") &&
  !tokens.some(({ kind }) => kind === "function");
