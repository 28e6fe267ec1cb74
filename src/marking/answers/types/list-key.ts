import { evaluateReal } from "../../../math/algebra/evaluate-real.ts";
import { createCollection, createNumber, createTuple } from "../../../math/syntax/builders.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind } from "../../../math/syntax/nodes.ts";
import { createProduct, createSum, expandPlusMinus, listFactorNodes, listTerms } from "../../../math/syntax/terms.ts";
import { areNodesEqual, getChildren, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../math/syntax/variables.ts";
import { findLeadingUnit } from "../../../math/units/parse-unit.ts";
import type { AnswerKey, ComparisonResult, UnparsableAnswer } from "../comparison.ts";
import { createEqualComparison, hasCorrectValue, isCorrectResult, UNDECIDED } from "../comparison.ts";
import { ASKS_SHARES } from "../key-alternatives.ts";
import { normalizeLabelWord, sortByLabel } from "../label-order.ts";
import { getLabelVariable, isEqualityChain, splitLabel } from "../labels.ts";
import { readQuantity } from "../quantity.ts";
import type { QuestionContext } from "../question/question-context.ts";
import { createExpressionKey } from "./expression-key.ts";

const MAX_LIST_LENGTH = 60;
const ASKS_FACTORS = /(?<!prime )\bfactors of\b/;
const NON_LABEL_WORDS = /^(?:the|and|are|was|has|get|gets|got|have|years?|old|think|its|answers?|it|he|we)$/;

const UNCLEAR_ORDER: UnparsableAnswer = {
  help: "I can't tell which value is which. Name each with the question's own words, and give them in its order.",
};

interface ListItem {
  readonly node: MathNode;
  /** The names of the item: the x of "x = 4", or the "adult" of "3 adults". */
  readonly labels: readonly string[];
}

function listLabels(node: MathNode): string[] {
  const { label, value } = splitLabel(node);
  const variable = getLabelVariable(label);
  if (variable) return [variable];
  const noun = value.kind === "quantity" ? (findLeadingUnit(value.unit)?.remainder ?? value.unit) : "";
  const words =
    `${label?.kind === "text" ? label.text : ""} ${noun}`
      .toLowerCase()
      .match(/[a-z]{3,}|\b[a-z]{2}(?=['′]s| gets?\b)/g) ?? [];
  return words.filter((word) => !NON_LABEL_WORDS.test(word)).map(normalizeLabelWord);
}

/** Lists `items` once each. A set among them stays one member. */
const listSetMembers = (items: readonly MathNode[]): MathNode[] =>
  items
    .flatMap((item) => (item.kind === "set" ? [item] : listAnswerItems(item)))
    .filter((item, index, members) => members.findIndex((other) => areNodesEqual(other, item)) === index);

/** The values of a list, a set, a disjunction or an expression with ±. Any other node is a list of one. */
export function listAnswerItems(root: MathNode): MathNode[] {
  const node = unwrapGroups(root);
  const { value } = splitLabel(node);
  if (node.kind === "relation" && node.operators.join() === "∈" && node.items[1]?.kind === "set")
    return listAnswerItems(node.items[1]);
  if (value.kind === "set") return listSetMembers(value.items);
  if (value.kind === "union" && value.items.every(({ kind }) => kind === "set"))
    return listSetMembers(value.items.flatMap(getChildren));
  const isList =
    node.kind === "list" || node.kind === "system" || (node.kind === "logic" && node.operator !== "implies");
  return isList ? node.items.flatMap(listAnswerItems) : expandPlusMinus(node);
}

const BASIS_NAMES = ["i", "j", "k"];

/** Reads 3i + 4j as (3, 4), with at least `minDimension` components. Returns undefined for any other expression. */
export function convertBasisFormToVector(node: MathNode, minDimension: number): MathNode | undefined {
  const { value } = splitLabel(node);
  const components: (MathNode | undefined)[] = [];
  for (const { sign, node: term } of listTerms(unwrapGroups(value))) {
    const factors = listFactorNodes(term);
    const last = factors.pop();
    const index =
      last?.kind === "variable" || last?.kind === "constant"
        ? BASIS_NAMES.indexOf(last.name.replace(/\p{M}/gu, ""))
        : -1;
    if (index < 0 || components[index]) return undefined;
    components[index] = createSum([{ sign, node: createProduct(factors) }]);
  }
  return createTuple(
    Array.from(
      { length: Math.max(minDimension, components.length) },
      (_, index) => components[index] ?? createNumber(0),
    ),
  );
}

const getVector = (node: MathNode): NodeOfKind<"tuple" | "matrix"> | undefined => {
  const value = unwrapGroups(splitLabel(node).value);
  if (value.kind === "interval" && value.isLowerClosed && value.isUpperClosed)
    return { kind: "tuple", items: [value.lower, value.upper], brackets: "square" };
  return value.kind === "tuple" || value.kind === "matrix" ? value : undefined;
};

/** Groups "x = 1, y = 2 or x = 3, y = 4" into the points (1, 2) and (3, 4). Returns any other list unchanged. */
function groupSolutions(nodes: MathNode[]): MathNode[] {
  const getName = (node: MathNode) => getLabelVariable(splitLabel(node).label);
  const names = [...new Set(nodes.map(getName))].sort();
  if (names.length < 2 || names.length === nodes.length || names.includes(undefined)) return nodes;
  const points: MathNode[] = [];
  for (let start = 0; start < nodes.length; start += names.length) {
    const solution = nodes.slice(start, start + names.length);
    const coordinates = names.flatMap((name) => solution.find((node) => getName(node) === name) ?? []);
    if (coordinates.length < names.length) return nodes;
    points.push(createTuple(coordinates.map((node) => splitLabel(node).value)));
  }
  return points;
}

function createItems(node: MathNode): ListItem[] {
  const vector = getVector(node);
  if (vector) {
    const names = splitLabel(node).label;
    const getName = (index: number) =>
      getLabelVariable(names?.kind === "tuple" ? names.items[index] : undefined) ?? "xyz".charAt(index);
    return vector.items.map((item, index) => ({ node: item, labels: [getName(index)].filter(Boolean) }));
  }
  const items = groupSolutions(listAnswerItems(node)).map((item) => ({ node: item, labels: listLabels(item) }));
  // A label that every item has distinguishes none.
  const isShared = (label: string) => items.every(({ labels }) => labels.includes(label));
  return items.map((item) => ({ ...item, labels: item.labels.filter((label) => !isShared(label)) }));
}

/** Whether each item of each list has a unit of a different dimension, as "22 cm, 28 cm²" does. */
const isIdentifiedByUnits = (...lists: (readonly ListItem[])[]): boolean =>
  lists.every((items) => {
    const dimensions = items.flatMap(({ node }) => readQuantity(node, "radians")?.units[0]?.dimension ?? []);
    return new Set(dimensions).size === items.length;
  });

const getColumnCount = (vector: MathNode | undefined): number =>
  vector?.kind === "matrix" && vector.items.length > vector.columnCount ? vector.columnCount : 1;

/** Reads "0.2 < 0.25 < 0.3" and "20 : 30" as lists, where the question is about order or ratio. */
function convertChainToList(node: MathNode, context: QuestionContext): MathNode {
  const isChain = node.kind === "ratio" || (node.kind === "relation" && !isEqualityChain(node) && !hasVariables(node));
  return isChain && context.matches(/ratio|order/) ? createCollection("list", getChildren(node)) : node;
}

/** Reads "1 × 18, 2 × 9, 3 × 6" and "(1, 18), (2, 9), (3, 6)" as a list of factors, if all pairs have one product. */
function flattenFactorPairs(node: MathNode): MathNode {
  const pairs = listAnswerItems(node).map((item) => (item.kind === "tuple" ? item.items : listFactorNodes(item)));
  const products = new Set(pairs.map((pair) => (pair.length === 2 ? evaluateReal(createProduct(pair)) : 0)));
  return products.size === 1 && !products.has(0) ? createCollection("list", listSetMembers(pairs.flat())) : node;
}

/** A key of several values, a point, a vector or a matrix. `createItemKey` parses each entry as a key of its own. */
export function createListKey(
  node: MathNode,
  context: QuestionContext,
  createItemKey: (node: MathNode) => AnswerKey | undefined,
): AnswerKey | undefined {
  const vector = getVector(node);
  const items = createItems(node);
  if (items.length > MAX_LIST_LENGTH || items.length === 0 || items[0]?.node === unwrapGroups(node)) return undefined;
  const keys = items.flatMap((item) => {
    const key = createItemKey(item.node);
    return key ? [{ labels: item.labels, key }] : [];
  });
  if (keys.length < items.length) return undefined;
  const isLabelled = keys.every(({ labels, key }) => labels.length > 0 && key.type !== "words");

  const keyLabels = keys.flatMap(({ labels }) => labels);
  const findNamedKeys = (item: ListItem) => {
    const names = item.labels.map((label) => (keyLabels.includes(label) ? label : label.toLowerCase()));
    const named = keys.filter(({ labels }) => labels.some((label) => names.includes(label)));
    if (named.length > 0) return named;
    // An initial or an abbreviation, such as "p" or "perim".
    const abbreviated = keys.filter(({ labels }) =>
      labels.some((label) => names.some((name) => label.startsWith(name))),
    );
    return abbreviated.length === 1 ? abbreviated : [];
  };

  /** Matches each typed item with a key that its label names, or else with the key at its index if `isOrdered`. */
  const matchItems = (typedItems: readonly ListItem[], isOrdered: boolean, shown: string): ComparisonResult => {
    const unmatched = new Set(keys);
    let request: string | undefined;
    for (const [index, item] of typedItems.entries()) {
      const named = isLabelled ? findNamedKeys(item) : [];
      const candidates = (named.length > 0 ? named : isOrdered ? keys.slice(index, index + 1) : keys).filter((key) =>
        unmatched.has(key),
      );
      const results = candidates.map(({ key }) => key.compareNode(item.node));
      const matchIndex = results.some(isCorrectResult)
        ? results.findIndex(isCorrectResult)
        : results.findIndex(hasCorrectValue);
      const [match, result] = [candidates[matchIndex], results[matchIndex]];
      if (!match) return results.includes(UNDECIDED) ? UNDECIDED : { shown, same: false };
      unmatched.delete(match);
      request ??= result && "request" in result ? result.request : undefined;
    }
    return createEqualComparison(shown, request);
  };

  const compareNode = (writtenNode: MathNode): ComparisonResult | undefined => {
    const typedNode = (vector && convertBasisFormToVector(writtenNode, keys.length)) ?? writtenNode;
    const typedVector = getVector(typedNode);
    const listsFactors = context.matches(ASKS_FACTORS) && keys.every(({ key }) => key.node?.kind === "number");
    const typedItems = createItems(
      listsFactors ? flattenFactorPairs(typedNode) : convertChainToList(typedNode, context),
    );
    if (typedItems.length > MAX_LIST_LENGTH) return undefined;
    if (typedItems.length < 2 && keys.length > 1)
      return vector && createExpressionKey(vector, context)?.compareNode(typedNode);
    const shown = formatText(
      typedVector ??
        createCollection(
          "list",
          typedItems.map((item) => removeWordLabel(item.node)),
        ),
    );
    // (1, 2) and [1, 2] are different intervals, unless the question is about points or vectors.
    const isOtherInterval =
      keys.length === 2 &&
      vector?.kind === "tuple" &&
      typedVector?.kind === "tuple" &&
      [vector.brackets, typedVector.brackets].sort().join() === "round,square" &&
      !context.matches(/vector|point|coordinate/);
    if (isOtherInterval || typedItems.length !== keys.length || getColumnCount(vector) !== getColumnCount(typedVector))
      return { shown, same: false };
    // The student's labels fix the order of a key that has none.
    const isSequence = node.kind === "list" || (node.kind === "logic" && node.operator === "and");
    const sortedItems = !isLabelled && isSequence ? sortByLabel(typedItems, context) : undefined;
    const isOrdered =
      context.declared.isOrdered ??
      (vector !== undefined ||
        isLabelled ||
        sortedItems !== undefined ||
        (typedNode.kind === "ratio" && context.matches(ASKS_SHARES)) ||
        (splitLabel(node).value.kind !== "set" && context.isOrdered));
    const result = matchItems(sortedItems ?? typedItems, isOrdered && !isIdentifiedByUnits(typedItems, items), shown);
    const hasUnknownLabels =
      !sortedItems && !typedVector && !vector && typedItems.every(({ labels }) => labels.length > 0);
    // A key's own order binds an unlabelled answer only if the question gives one, or the labels are unknowns.
    const hasUnstatedOrder =
      isLabelled &&
      !context.isOrdered &&
      !context.matches(/ratio/) &&
      keyLabels.every((label) => label.length > 1) &&
      !keys.every(({ labels }) => labels.some((label) => context.request.includes(label)));
    const isOrderUnclear =
      !hasCorrectValue(result) &&
      context.declared.isOrdered === undefined &&
      (hasUnknownLabels || hasUnstatedOrder) &&
      hasCorrectValue(matchItems(typedItems, false, shown));
    return isOrderUnclear ? UNCLEAR_ORDER : result;
  };
  return { type: vector ? "vector" : "list", node, compareNode };
}

function removeWordLabel(node: MathNode): MathNode {
  const { label, value } = splitLabel(node);
  return label?.kind === "text" ? value : node;
}
