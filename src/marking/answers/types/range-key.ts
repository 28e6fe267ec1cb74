import type { RealNumber } from "../../../math/algebra/real-numbers.ts";
import type { SolutionInterval, SolutionSet } from "../../../math/algebra/solution-set.ts";
import { computeSolutionSet } from "../../../math/algebra/solution-set.ts";
import { createConstant, createLogic, createNumber, createVariable } from "../../../math/syntax/builders.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { convertPairToInterval } from "../../../math/syntax/terms.ts";
import { containsNode, listNodes, mapChildren, mapTree, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables, substituteVariables } from "../../../math/syntax/variables.ts";
import { isInequality } from "../../../solver/reader/slots.ts";
import type { AnswerKey, ComparisonResult } from "../comparison.ts";
import { createEqualComparison } from "../comparison.ts";
import { areVariablesDistinct, isEqualityChain, splitLabel } from "../labels.ts";
import type { WrittenNumber } from "../quantity.ts";
import { evaluateWrittenNumber } from "../quantity.ts";
import type { QuestionContext } from "../question/question-context.ts";
import { areNumbersEqual, differsOnlyByRounding } from "../tolerance.ts";
import { hasInfinity, isVariableNode } from "../tree-shape.ts";

const MAX_PART_COUNT = 10;
const ASKS_RANGE = /interval|inequalit|domain|\brange\b|creasing|concave|[<>≤≥]|\\[lg]eq?\b|set of values/;
const ASKS_MODEL = /\b(?:write|form|represent)\b[^.?]*inequalit/;
const ASKS_POINT = /coordinate|ordered pair|\bpoints?\b|vertex|cent(?:re|er)\b|intercept/;

const isReals = (node: MathNode): boolean => node.kind === "constant" && node.name === "reals";

/** Whether `node` describes a set of reals explicitly: each inequality has the variable alone and constant bounds. */
function isExplicitRange(node: MathNode): boolean {
  switch (node.kind) {
    case "relation":
      return node.items.filter(hasVariables).length === 1 && node.items.some(isVariableNode);
    case "setBuilder":
      return isExplicitRange(node.condition);
    case "logic":
    case "list":
    case "system":
    case "union":
    case "intersection":
    case "setDifference":
      return node.items.length <= MAX_PART_COUNT && node.items.every(isExplicitRange);
    default:
      return (node.kind === "interval" || node.kind === "set" || isReals(node)) && !hasVariables(node);
  }
}

/** Removes labels and units, and reads pairs as intervals. */
function normalizeRange(root: MathNode): MathNode {
  const node = unwrapGroups(root);
  if (node.kind === "variable" && node.name === "R") return createConstant("reals");
  if (node.kind === "list" || node.kind === "logic") return mapChildren(node, normalizeRange);
  if (node.kind === "tuple" && node.brackets === "square" && node.items.length === 2) {
    const [lower, upper] = node.items as [MathNode, MathNode];
    return { kind: "interval", lower, upper, isLowerClosed: true, isUpperClosed: true };
  }
  const { value } = splitLabel(node);
  if (value !== node && ["tuple", "interval", "union", "setBuilder", "constant"].includes(value.kind))
    return normalizeRange(value);
  return mapTree(convertPairToInterval(node), (child) => {
    if (child.kind === "quantity" || child.kind === "degrees") return child.operand;
    // The values of f(x) are those of y.
    if (child.kind === "userCall" && child.derivativeOrder === 0 && child.args.every(isVariableNode))
      return createVariable("y");
    return child.kind === "text" ? createVariable("□") : child;
  });
}

function computeRange(node: MathNode): SolutionSet | undefined {
  const names = listFreeVariables(node).filter((name) => name !== "□");
  const statement = substituteVariables(node, { "□": createVariable(names[0] ?? "x") });
  if (names.length > 1) return undefined;
  if (statement.kind !== "list" && statement.kind !== "system") return computeSolutionSet(statement);
  // "x > 1, x < 3" is an intersection, whereas "x < 1, x > 3" is a union.
  const intersection = computeSolutionSet(createLogic("and", statement.items));
  return intersection?.intervals.length ? intersection : computeSolutionSet(createLogic("or", statement.items));
}

function areEndpointsEqual(key: RealNumber, typed: RealNumber, decimalPlaces: Map<number, number>): boolean {
  if (key.value === typed.value) return true;
  if (!Number.isFinite(key.value) || !Number.isFinite(typed.value)) return false;
  const [expected, actual] = [key, typed].map(({ value, exact }) => ({
    ...(evaluateWrittenNumber(exact ?? createNumber(value), "radians") as WrittenNumber),
    decimalPlaces: decimalPlaces.get(Math.abs(value)),
  })) as [WrittenNumber, WrittenNumber];
  return areNumbersEqual(expected, actual) || differsOnlyByRounding(expected, actual);
}

function isRangeKey(node: MathNode, context: QuestionContext): boolean {
  const { value } = splitLabel(node);
  if (context.declared.type) return context.declared.type === "range";
  if (value.kind === "tuple")
    return (
      hasInfinity(value) ||
      (context.matches(ASKS_RANGE) &&
        (value.brackets === "square" || /interval/.test(context.wording) || !context.matches(ASKS_POINT)))
    );
  return containsNode(node, (child) =>
    child.kind === "relation"
      ? !isEqualityChain(child)
      : child.kind === "interval" || isReals(child) || (child.kind === "tuple" && hasInfinity(child)),
  );
}

export function createRangeKey(node: MathNode, context: QuestionContext): AnswerKey | undefined {
  if (!isRangeKey(node, context)) return undefined;
  const key = normalizeRange(node);
  const keySet = isExplicitRange(key) ? computeRange(key) : undefined;
  if (!keySet || keySet.intervals.length === 0) return undefined;
  const getVariable = (range: MathNode) => listFreeVariables(range).find((name) => name !== "□");
  const formatRange = (range: MathNode) =>
    formatText(substituteVariables(range, { "□": createVariable(getVariable(range) ?? getVariable(key) ?? "x") }));

  const compareNode = (typedNode: MathNode): ComparisonResult | undefined => {
    if (typedNode === node) return createEqualComparison(formatRange(key));
    const typed = normalizeRange(typedNode);
    const isUnsolved = !isExplicitRange(typed);
    if (isUnsolved && !(isInequality(typed) && listFreeVariables(typed).length === 1)) return undefined;
    const shown = formatRange(typed);
    if (areVariablesDistinct(getVariable(key), getVariable(typed), context)) return { shown, same: false };
    const typedSet = computeRange(typed);
    if (isUnsolved && !typedSet) return undefined;
    const intervals = typedSet?.intervals ?? [];
    const literals = [key, typed]
      .flatMap((range) => listNodes(range))
      .flatMap(({ node: child }) => (child.kind === "number" ? [child] : []));
    const decimalPlaces = new Map(literals.map(({ value, literal }) => [value.toNumber(), literal.fraction.length]));
    const isSameInterval = (expected: SolutionInterval, index: number) => {
      const actual = intervals[index] as SolutionInterval;
      const hasSameBrackets =
        expected.isLowerClosed === actual.isLowerClosed && expected.isUpperClosed === actual.isUpperClosed;
      return (
        hasSameBrackets &&
        areEndpointsEqual(expected.lower, actual.lower, decimalPlaces) &&
        areEndpointsEqual(expected.upper, actual.upper, decimalPlaces)
      );
    };
    if (intervals.length !== keySet.intervals.length || !keySet.intervals.every(isSameInterval))
      return { shown, same: false };
    if (isUnsolved)
      return createEqualComparison(
        shown,
        context.matches(ASKS_MODEL) && !context.matches(/solv|solution|[<>≤≥]/)
          ? undefined
          : `Now get ${getVariable(typed)} on its own.`,
      );
    const needsInterval =
      getVariable(key) === undefined && getVariable(typed) !== undefined && context.matches(/interval notation/);
    return createEqualComparison(shown, needsInterval ? "Now write it in interval notation." : undefined);
  };
  return { type: "range", node, compareNode };
}
