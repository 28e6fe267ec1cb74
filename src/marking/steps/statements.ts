import { createLogic } from "../../math/syntax/builders.ts";
import type { MathNode, RelationOperator } from "../../math/syntax/nodes.ts";
import { parseWordSet } from "../../math/syntax/symbols.ts";
import { listTerms } from "../../math/syntax/terms.ts";
import { listNodes } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { containsCalculus } from "./algebraic/calculus.ts";
import type { ArithmeticContext } from "./numeric/arithmetic.ts";
import { checkArithmetic } from "./numeric/arithmetic.ts";
import type { Clause } from "./reading/clauses.ts";
import { isLetterToken, isNumberToken, isOperatorToken, isRelationToken } from "./reading/line-tokens.ts";
import type { Link, Side } from "./reading/sides.ts";
import { readExpressions, readLinks } from "./reading/sides.ts";
import { evaluateInDegrees, isLoneNumber, isSimpleFraction } from "./shapes.ts";

/** A clause with its relation signs. */
export interface Statement {
  readonly clause: Clause;
  readonly links: readonly Link[];
  /** The maths of a clause that has no relation sign. */
  readonly expression?: Side;
}

const MAX_CLAUSE_TOKEN_COUNT = 250;
const EQUALITY_OPERATORS = parseWordSet("= ≈ ≡");
const INEQUALITY_OPERATORS = parseWordSet("< ≤ > ≥");

export function readStatement(clause: Clause): Statement {
  if (clause.tokens.length > MAX_CLAUSE_TOKEN_COUNT) return { clause, links: [] };
  if (clause.tokens.some(isRelationToken)) return { clause, links: readLinks(clause.tokens) };
  return { clause, links: [], expression: readExpressions(clause.tokens).at(-1) };
}

export const listLetters = ({ tokens }: Clause): string[] => tokens.filter(isLetterToken).map(({ value }) => value);

export const hasOnlyEqualsSigns = ({ links }: Statement): boolean =>
  links.every(({ operator }) => EQUALITY_OPERATORS.has(operator));

export const findLastSide = (statement: Statement | undefined): Side | undefined =>
  statement?.expression ?? statement?.links.at(-1)?.right;

/** Returns the weight of the algebra that `node` needs, apart from its children. Linear algebra weighs 1. */
function estimateWeight(node: MathNode): number {
  if (node.kind !== "power") return ["root", "call", "userCall", "integral", "derivative"].includes(node.kind) ? 10 : 1;
  const exponent = Math.abs(evaluateInDegrees(node.exponent));
  if (exponent <= 3) return 3;
  return node.base.kind === "group" && exponent > 5 ? 60 : 10;
}

/** Estimates the cost of checking `statement`, in units of one short numeric equality. */
export function estimateCost({ clause, links, expression }: Statement): number {
  const sides = [expression, ...links.flatMap(({ left, right }) => [left, right])];
  const nodes = sides.flatMap((side) =>
    side && (side.variables.length > 0 || containsCalculus(side.node)) ? listNodes(side.node) : [],
  );
  const weight = Math.max(1, ...nodes.map(({ node }) => estimateWeight(node)));
  // A nonlinear formula is solved at several sampled points.
  const hasSeveralVariables = listFreeVariables(...sides.flatMap((side) => side?.node ?? [])).length > 2;
  return (weight > 3 && hasSeveralVariables ? 2 : 1) * weight * Math.max(links.length, clause.tokens.length / 20);
}

/** Converts a chain of inequality signs to a tree. Returns undefined unless every side is certain. */
function convertToInequality({ links, clause }: Statement): MathNode | undefined {
  const sides = [links[0]?.left, ...links.map(({ right }) => right)];
  const isChain = links.every(
    ({ operator, left }, index) => INEQUALITY_OPERATORS.has(operator) && left === sides[index],
  );
  const isAsserted = !clause.isTentative && !clause.isSupposition && sides.every((side) => side?.isCertain);
  if (!isChain || !isAsserted) return undefined;
  const operators = links.map(({ operator }) => operator as RelationOperator);
  return { kind: "relation", items: sides.map((side) => side?.node as MathNode), operators };
}

/** Reads the inequality in `statement`, joined to that in `next` if "and" or "or" links two in one variable. */
export function readInequality(statement: Statement, next: Statement | undefined): MathNode | undefined {
  const first = convertToInequality(statement);
  const operator = next?.clause.connective;
  if (!first || !next || (operator !== "or" && operator !== "and")) return first;
  const second = convertToInequality(next);
  return second && listFreeVariables(first, second).length === 1 ? createLogic(operator, [first, second]) : first;
}

/** Whether `statement` is the first line or a later one in a column of expressions that equals signs connect. */
export const isColumnLine = ({ clause, links }: Statement): boolean =>
  links.length === 0 || (links.length === 1 && links[0]?.operator === "=" && isRelationToken(clause.tokens[0]));

/** Whether the left side of `statement` is the end of `previous`. Some students start every equation with "=". */
export const continuesStatement = (statement: Statement, previous: Statement): boolean =>
  isRelationToken(statement.clause.tokens[0]) &&
  hasOnlyEqualsSigns(previous) &&
  (statement.links.length === 1 || isColumnLine(previous));

/** Whether `statement` operates on the result of `previous`, as "+ 5 = 17" does under "3 × 4 = 12". */
export function continuesResult(
  { clause }: Statement,
  previous: Statement | undefined,
  context: ArithmeticContext,
): boolean {
  const [first, second] = clause.tokens;
  const result = findLastSide(previous);
  const startsWithOperator = isOperatorToken(first) || (first?.value === "x" && isNumberToken(second));
  if (!startsWithOperator || !result || !isLoneNumber(result.node)) return false;
  const { left, right } = readLinks([...result.run.tokens, ...clause.tokens])[0] ?? {};
  return left !== undefined && right !== undefined && checkArithmetic(left, right, context) === "valid";
}

/** Whether `statement` has the form ax + b = 0, as each factor of a product does. */
export function isFactorEquation(statement: Statement | undefined): boolean {
  const { left, right } = statement?.links[0] ?? {};
  const isBinomial = left?.variables.length === 1 && left.run.tokens.length <= 4 && listTerms(left.node).length === 2;
  return isBinomial && right?.node.kind === "number" && right.node.value.isZero();
}

/** Whether `statement` only converts a number, as 1/6 = 2/12 does. */
export const isRestatement = ({ links }: Statement): boolean =>
  links.length === 1 &&
  [links[0]?.left, links[0]?.right].every((side) => side && (isLoneNumber(side.node) || isSimpleFraction(side.node)));

/** Whether `statement` gives a value to try in `next`, as in "x = 3: 2(3) + 3 = 9". */
export function isTrialValue({ links: [link] }: Statement, next: Statement | undefined): boolean {
  const isAssignment =
    link?.left?.node.kind === "variable" && link.right !== undefined && isLoneNumber(link.right.node);
  return isAssignment && /^(?::|→|⇒|gives)$/.test(next?.clause.connective ?? "");
}
