// Compares wrong outcomes with a final answer, without solving them.

import { createEquation, createLogic, createUnary, createVariable } from "../../math/syntax/builders.ts";
import type { MathNode, NodeKind, RelationOperator } from "../../math/syntax/nodes.ts";
import { expandPlusMinus } from "../../math/syntax/terms.ts";
import { containsNode, getChildren, listNodes, mapTree } from "../../math/syntax/traversal.ts";
import { containsVariable, hasVariables, listFreeVariables } from "../../math/syntax/variables.ts";
import { hasDecimals } from "../equations/terms.ts";
import { isEquation } from "../reader/slots.ts";
import { createLineTarget } from "./line-target.ts";
import type { Variables } from "./sampling.ts";
import {
  areSamplesEqual,
  createSamplePoint,
  estimateChanceProbability,
  estimateRoundingTolerance,
  isStatementNode,
  sampleTruth,
  sampleValue,
} from "./sampling.ts";
import type { Target } from "./types.ts";

/** An error with fractions gives a fraction, so a decimal of the same value is likelier to be a coincidence. */
const DECIMAL_FOR_FRACTION_FACTOR = 0.08;
/** Favours the error that gives a fraction's very numerator and denominator over one that gives only its value. */
const SAME_FRACTION_FACTOR = 3;
/** The key's own digits in other columns are seldom written by chance. */
const SHIFTED_DIGITS_FACTOR = 0.25;
const COLLECTION_KINDS = new Set<NodeKind>(["list", "tuple", "set", "ratio"]);

const listItems = (node: MathNode): readonly MathNode[] =>
  COLLECTION_KINDS.has(node.kind) || (isStatementNode(node) && node.kind !== "relation") ? getChildren(node) : [node];

const stripDecoration = (root: MathNode): MathNode =>
  mapTree(root, (node) =>
    node.kind === "quantity" || node.kind === "group" || node.kind === "degrees" ? node.operand : node,
  );

/** Returns the variable and the value of `x = 3` or `3 = x`. */
function readAssignment(node: MathNode): [name: string, value: MathNode] | undefined {
  const [left, right] = isEquation(node) ? node.items : [];
  if (left?.kind === "variable" && right) return [left.name, right];
  return right?.kind === "variable" && left ? [right.name, left] : undefined;
}

const readValue = (node: MathNode): MathNode => readAssignment(node)?.[1] ?? node;

const hasFractions = (root: MathNode): boolean =>
  containsNode(root, ({ kind }) => kind === "divide" || kind === "mixed");

/** Whether `answer` is `key` times a power of ten other than 1. */
function hasShiftedDigits(answer: MathNode, key: MathNode): boolean {
  const exponent = Math.log10(sampleValue(readValue(answer)) / sampleValue(readValue(key)));
  return Math.round(exponent) !== 0 && Math.abs(exponent - Math.round(exponent)) < 1e-9;
}

function computeNotationFactor(answer: MathNode, key: MathNode, outcome: MathNode): number {
  if (hasFractions(key) && hasDecimals(answer) && hasFractions(outcome)) return DECIMAL_FOR_FRACTION_FACTOR;
  const isSameFraction =
    answer.kind === "divide" &&
    outcome.kind === "divide" &&
    outcome.notation !== "obelus" &&
    areSamplesEqual(sampleValue(outcome.right), sampleValue(answer.right));
  return isSameFraction ? SAME_FRACTION_FACTOR : 1;
}

/** An answer that is a number, an expression, or a list, point or ratio of them. */
function createValueTarget(answer: MathNode, key: MathNode, options: TargetOptions): Target {
  const readItems = (node: MathNode) => listItems(node).map(readValue);
  const items = readItems(answer).map((item) =>
    key.kind === "percent" && item.kind === "number" && item.value.toNumber() >= 1
      ? createUnary("percent", item)
      : item,
  );
  const names = listFreeVariables(...items, key, options.start ?? key);
  const points = [0, 1].slice(0, names.length > 0 ? 2 : 1).map((pointIndex) => createSamplePoint(names, pointIndex));
  const sampleItems = (nodes: readonly MathNode[], point: Variables, isSorted: boolean) => {
    const values = nodes.map((node) => sampleValue(node, point));
    if (key.kind === "ratio" && !options.isShareList) return values.map((value) => value / (values.at(-1) as number));
    return isSorted ? values.sort((a, b) => a - b) : values;
  };
  const createTest = (isSorted: boolean) => {
    const expected = points.map((point) => sampleItems(items, point, isSorted));
    const tolerance =
      options.isExact || items.length !== 1 ? 0 : estimateRoundingTolerance(items[0] as MathNode, options.isRounded);
    return (line: MathNode) => {
      const lineItems = readItems(line);
      return (
        lineItems.length === items.length &&
        points.every((point, pointIndex) =>
          sampleItems(lineItems, point, isSorted).every((value, index) =>
            areSamplesEqual(value, expected[pointIndex]?.[index] as number, tolerance),
          ),
        )
      );
    };
  };
  // The order of a list matters only if it is the key's own items that are out of order.
  const isSorted = key.kind === "list" && !createTest(true)(key);
  const keyMagnitude =
    items.length === 1 && !hasVariables(key) ? Math.abs(sampleValue(key.kind === "percent" ? key.operand : key)) : 0;
  return {
    chanceProbability: estimateChanceProbability(items, keyMagnitude || 0),
    matches: createTest(isSorted),
  };
}

/** Rewrites bare values, ± and intervals as a statement about `variable`. */
function convertToStatement(node: MathNode, variable: string): MathNode {
  const unknown = createVariable(variable);
  if (node.kind === "interval") {
    const operators = [node.isLowerClosed, node.isUpperClosed].map(
      (isClosed): RelationOperator => (isClosed ? "≤" : "<"),
    );
    return { kind: "relation", items: [node.lower, unknown, node.upper], operators };
  }
  if (node.kind === "union" || listItems(node).length > 1) {
    const items = getChildren(node).map((item) => convertToStatement(item, variable));
    const isConjunction = node.kind === "logic" && node.operator === "and" && !items.every(isEquation);
    return createLogic(isConjunction ? "and" : "or", items);
  }
  return createLogic("or", expandPlusMinus(isStatementNode(node) ? node : createEquation(unknown, node)));
}

/** Lists the values that `variable` is compared with. Returns undefined unless `statement` is solved for it. */
function listBoundaries(statement: MathNode, variable: string): MathNode[] | undefined {
  const sides = listNodes(statement).flatMap(({ node }) => (node.kind === "relation" ? node.items : []));
  const values = sides.filter((side) => side.kind !== "variable" || side.name !== variable);
  return values.some((value) => containsVariable(value, variable)) ? undefined : values;
}

/** An answer that is the solution set of one unknown, or a formula for it. */
function createSolutionTarget(
  answer: MathNode,
  key: MathNode,
  variable: string,
  options: TargetOptions,
): Target | undefined {
  const statement = convertToStatement(answer, variable);
  const boundaries = listBoundaries(statement, variable);
  if (!boundaries) return createLineTarget(answer);
  const point = createSamplePoint(listFreeVariables(answer, key), 0);
  const keyValues = (listBoundaries(convertToStatement(key, variable), variable) ?? []).map((node) =>
    sampleValue(node, point),
  );
  const probes = boundaries.flatMap((node) => {
    const value = sampleValue(node, point);
    const tolerance = options.isExact ? 0 : estimateRoundingTolerance(node, options.isRounded);
    const offset = Math.max(2.5 * tolerance, 1e-4 * Math.max(1, Math.abs(value)));
    return Number.isFinite(value)
      ? [{ value, tolerance }, ...[-offset, offset].map((shift) => ({ value: value + shift, tolerance: 0 }))]
      : [];
  });
  if (probes.length === 0) return undefined;
  // A root of the key that the answer lacks must be missing from the outcome too.
  for (const value of keyValues)
    if (Number.isFinite(value) && !probes.some((probe) => areSamplesEqual(value, probe.value, probe.tolerance)))
      probes.push({ value, tolerance: 0 });
  const holdsAt = (node: MathNode, { value, tolerance }: (typeof probes)[number]) =>
    sampleTruth(node, { ...point, [variable]: value }, variable, tolerance);
  const expected = probes.map((probe) => holdsAt(statement, probe));
  // Probes cannot identify a statement that is always or never true, such as −4 > x > 4.
  if (new Set(expected).size === 1) return undefined;
  const keyMagnitude = boundaries.length === 1 && !boundaries.some(hasVariables) ? Math.abs(keyValues[0] ?? 0) : 0;
  return {
    chanceProbability: estimateChanceProbability(boundaries, keyMagnitude || 0),
    matches(line) {
      const lineStatement = convertToStatement(line, variable);
      return probes.every((probe, index) => holdsAt(lineStatement, probe) === expected[index]);
    },
  };
}

/** An answer that gives a value to each unknown of a system. */
function createSystemTarget(answer: MathNode, names: readonly string[]): Target | undefined {
  const readPoint = (node: MathNode) =>
    Object.fromEntries(
      listItems(node).map((item, index) => [
        readAssignment(item)?.[0] ?? (names[index] as string),
        sampleValue(readValue(item)),
      ]),
    );
  const point = readPoint(answer);
  if (!names.every((name) => Number.isFinite(point[name]))) return undefined;
  return {
    chanceProbability: estimateChanceProbability(listItems(answer).map(readValue)),
    matches: (line) =>
      listItems(line).length >= names.length &&
      listItems(line).every((item, index) =>
        sampleTruth(isStatementNode(item) ? item : createEquation(createVariable(names[index] ?? ""), item), point),
      ),
  };
}

export interface TargetOptions {
  /** The unknown, if the question is an equation or an inequality in one. */
  readonly variable?: string;
  /** The question asks for a rounded answer. */
  readonly isRounded?: boolean;
  /** The parts of a ratio are amounts, so an equivalent ratio is a different answer. */
  readonly isShareList?: boolean;
  /** A decimal is not taken as a rounded value. */
  readonly isExact?: boolean;
  /** The first line of working, whose variables may cancel and be absent from the key. */
  readonly start?: MathNode;
}

/** Returns undefined if `answer` cannot be compared with answers like `key`. */
export function createAnswerTarget(
  answerNode: MathNode,
  keyNode: MathNode,
  options: TargetOptions = {},
): Target | undefined {
  const [answer, key] = [stripDecoration(answerNode), stripDecoration(keyNode)];
  const names = [...new Set(listItems(key).flatMap((item) => readAssignment(item)?.[0] ?? []))];
  const variable = names[0] ?? options.variable ?? (isStatementNode(key) ? listFreeVariables(key)[0] : undefined);
  const target =
    names.length > 1
      ? createSystemTarget(answer, names)
      : variable
        ? createSolutionTarget(answer, key, variable, options)
        : createValueTarget(answer, key, options);
  return (
    target && {
      chanceProbability: target.chanceProbability * (hasShiftedDigits(answer, key) ? SHIFTED_DIGITS_FACTOR : 1),
      matches: (line) => target.matches(stripDecoration(line)),
      computeNotationFactor: (line) => computeNotationFactor(answer, key, stripDecoration(line)),
    }
  );
}
