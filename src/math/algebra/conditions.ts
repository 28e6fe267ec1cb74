import { createEquation, createLogic, createNumber, createRelation, createVariable } from "../syntax/builders.ts";
import type { MathNode, RelationOperator } from "../syntax/nodes.ts";
import { parseWordSet } from "../syntax/symbols.ts";
import { convertPairToInterval, expandPlusMinus } from "../syntax/terms.ts";
import { getChildren, unwrapGroups } from "../syntax/traversal.ts";
import { containsVariable, listFreeVariables, substituteVariables } from "../syntax/variables.ts";
import { evaluateReal } from "./evaluate-real.ts";
import { SIGNS_BY_OPERATOR } from "./evaluate-statement.ts";

const CONTINUOUS_KINDS = parseWordSet(
  "number variable group negate plus percent abs add subtract multiply divide power root mixed",
);
const CONTINUOUS_FUNCTIONS = /^(?:ln|log|exp|min|max|arc\w+|\w{3}h)$/;

/** Whether `node` is real, and continuous in `variable` between the zeros of its boundary expressions. */
function isPiecewiseContinuous(node: MathNode, variable: string): boolean {
  if (!containsVariable(node, variable)) return !Number.isNaN(evaluateReal(node));
  if (node.kind === "power" && containsVariable(node.exponent, variable) && !(evaluateReal(node.base) > 0))
    return false;
  const isSupported = node.kind === "call" ? CONTINUOUS_FUNCTIONS.test(node.name) : CONTINUOUS_KINDS.has(node.kind);
  return isSupported && getChildren(node).every((child) => isPiecewiseContinuous(child, variable));
}

const createConstantCondition = (isTrue: boolean): MathNode =>
  createRelation(createNumber(0), isTrue ? "=" : "≠", createNumber(0));

function negateCondition(node: MathNode): MathNode {
  if (node.kind === "logic")
    return createLogic(node.operator === "and" ? "or" : "and", node.items.map(negateCondition));
  if (node.kind !== "relation") return node;
  const opposites: Partial<Record<RelationOperator, RelationOperator>> = {
    "=": "≠",
    "≡": "≠",
    "≠": "=",
    "<": "≥",
    "≥": "<",
    ">": "≤",
    "≤": ">",
  };
  return { ...node, operators: node.operators.map((operator) => opposites[operator] ?? operator) };
}

function convertAll(
  operator: "and" | "or",
  items: readonly MathNode[],
  convert: (item: MathNode, index: number) => MathNode | undefined,
): MathNode | undefined {
  const conditions = items.map(convert);
  if (!conditions.every((condition) => condition !== undefined)) return undefined;
  return conditions.length === 0 ? createConstantCondition(operator === "and") : createLogic(operator, conditions);
}

/** Converts "`element` is in `set`". A number stands for the set of itself. */
function convertMembership(element: MathNode, set: MathNode, variable: string): MathNode | undefined {
  const node = convertPairToInterval(unwrapGroups(set));
  const convertItem = (item: MathNode) => convertMembership(element, item, variable);
  switch (node.kind) {
    case "interval":
      return convertAll(
        "and",
        [
          createRelation(node.lower, node.isLowerClosed ? "≤" : "<", element),
          createRelation(element, node.isUpperClosed ? "≤" : "<", node.upper),
        ],
        (item) => convertToCondition(item, variable),
      );
    case "set":
    case "union":
      return convertAll("or", node.items, convertItem);
    case "intersection":
    case "setDifference":
      return convertAll("and", node.items, (item, index) => {
        const condition = convertItem(item);
        return condition && index > 0 && node.kind === "setDifference" ? negateCondition(condition) : condition;
      });
    case "setBuilder": {
      const [name = ""] = listFreeVariables(node.element);
      const parts = node.element.kind === "variable" ? [node.condition] : [node.element, node.condition];
      return convertAll("and", parts, (part) =>
        convertToCondition(substituteVariables(part, { [name]: element }), variable),
      );
    }
    default:
      if (node.kind === "constant" && node.name === "reals") return createConstantCondition(true);
      return containsVariable(node, variable) ? undefined : convertToCondition(createEquation(element, node), variable);
  }
}

function convertComparison(
  left: MathNode,
  operator: RelationOperator,
  right: MathNode,
  variable: string,
): MathNode | undefined {
  if (operator === "∈" || operator === "∉") {
    const condition = convertMembership(left, right, variable);
    return condition && operator === "∉" ? negateCondition(condition) : condition;
  }
  if (!SIGNS_BY_OPERATOR[operator]) return undefined;
  return convertAll(
    operator === "≠" ? "and" : "or",
    expandPlusMinus(createRelation(left, operator, right)),
    (relation) => (getChildren(relation).every((side) => isPiecewiseContinuous(side, variable)) ? relation : undefined),
  );
}

/** Lists the operators in `node`, with "=" for a bare value and "∈" for a set. */
function listOperators(node: MathNode): readonly string[] {
  if (node.kind === "logic") return node.items.flatMap(listOperators);
  if (node.kind === "relation") return node.operators;
  return /^(?:interval|tuple|union|set|setBuilder)$/.test(node.kind) ? ["∈"] : ["="];
}

/** Converts a list, or items joined by "and", where x = 1, x = 2 names alternatives and x ≠ 1, 2 excludes both. */
function convertList(items: readonly MathNode[], variable: string, listOperator: "and" | "or"): MathNode | undefined {
  const [first] = items;
  const isExclusion = first?.kind === "relation" && first.operators.join() === "≠";
  const isBare = (item: MathNode) => !containsVariable(item, variable) && item.kind !== "relation";
  const statements = items.map((item) =>
    isExclusion && isBare(item) ? createRelation(first.items[0] as MathNode, "≠", item) : item,
  );
  const isEnumeration = statements.every(
    (item) => isBare(item) || listOperators(item).every((operator) => operator === "="),
  );
  return convertAll(isEnumeration ? "or" : listOperator, statements, (item) =>
    convertToCondition(item, variable, listOperator),
  );
}

/**
 * Converts a statement, a set or a list of values to and/or of two-sided comparisons in `variable`. `listOperator` joins
 * inequalities that commas separate. Returns undefined if a part is not a supported real expression.
 */
export function convertToCondition(
  statement: MathNode,
  variable: string,
  listOperator: "and" | "or" = "and",
): MathNode | undefined {
  const node = unwrapGroups(statement);
  switch (node.kind) {
    case "relation":
      return convertAll("and", node.items.slice(1), (right, index) =>
        convertComparison(node.items[index] as MathNode, node.operators[index] as RelationOperator, right, variable),
      );
    case "list":
    case "system":
      return convertList(node.items, variable, listOperator);
    case "logic":
      if (node.operator === "implies") return undefined;
      return node.operator === "and"
        ? convertList(node.items, variable, "and")
        : convertAll("or", node.items, (item) => convertToCondition(item, variable));
    default:
      return convertMembership(createVariable(variable), node, variable);
  }
}
