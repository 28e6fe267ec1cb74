import { createCollection, createNumber, createVariable } from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import type { SlotReader } from "../types.ts";

const SCALAR_KINDS = new Set<string>(
  `number variable constant group add subtract multiply divide power root mixed call userCall negate plus percent degrees
  factorial abs`.split(/\s+/),
);
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Whether `node` is one value, with no relation, list, unit or words in it. */
export const isScalarExpression = (node: MathNode): boolean =>
  !containsNode(node, ({ kind }) => !SCALAR_KINDS.has(kind));

const isNumeric = (node: MathNode): boolean =>
  isScalarExpression(node) && !containsNode(node, ({ kind }) => kind === "variable" || kind === "userCall");

export const isEquation = (node: MathNode): node is NodeOfKind<"relation"> =>
  node.kind === "relation" && node.operators.length === 1 && node.operators[0] === "=";

export const isInequality = (node: MathNode): node is NodeOfKind<"relation"> =>
  node.kind === "relation" && node.operators.every((operator) => "<≤>≥".includes(operator));

/** Reads one formula that satisfies `predicate`. */
export function createSlotReader(predicate: (node: MathNode) => boolean): SlotReader {
  return (tokens, index) => {
    const node = tokens[index]?.node;
    return node && predicate(node) ? [{ node, end: index + 1 }] : [];
  };
}

function createNumberReader(predicate: (node: MathNode) => boolean): SlotReader {
  const readFormula = createSlotReader(predicate);
  return (tokens, index) => {
    const value = NUMBER_WORDS.indexOf(tokens[index]?.word ?? "");
    return value < 0 ? readFormula(tokens, index) : [{ node: createNumber(value), end: index + 1 }];
  };
}

const listItems = (node: MathNode): readonly MathNode[] =>
  node.kind === "list" || node.kind === "system" || (node.kind === "logic" && node.operator === "and")
    ? node.items.flatMap(listItems)
    : [node];

/** Reads consecutive formulas, with or without "and", as one `list` node. The longest reading is first. */
const readList: SlotReader = (tokens, index) => {
  const readings: ReturnType<SlotReader> = [];
  const items: MathNode[] = [];
  for (let end = index, node = tokens[end]?.node; node; node = tokens[end]?.node) {
    items.push(...listItems(node));
    readings.unshift({ node: createCollection("list", [...items]), end: ++end });
    if (tokens[end]?.word === "and") end++;
  }
  return readings;
};

/** The letters a and I can be taken for words, and e and i for constants. */
const readVariable: SlotReader = (tokens, index) => {
  const token = tokens[index];
  if (token?.node?.kind === "variable") return [{ node: token.node, end: index + 1 }];
  const letter = token?.text.trim() ?? "";
  return /^[a-z]$/i.test(letter) ? [{ node: createVariable(letter), end: index + 1 }] : [];
};

const readWord: SlotReader = (tokens, index) => {
  const token = tokens[index];
  return token?.word ? [{ node: { kind: "text", text: token.text }, end: index + 1 }] : [];
};

export const SLOT_READERS: Readonly<Record<string, SlotReader>> = {
  math: createSlotReader(() => true),
  expression: createSlotReader(isScalarExpression),
  number: createNumberReader(isNumeric),
  integer: createNumberReader((node) => {
    const magnitude = node.kind === "negate" ? node.operand : node;
    return magnitude.kind === "number" && magnitude.value.isInteger();
  }),
  equation: createSlotReader((node) => isEquation(node) && node.items.every(isScalarExpression)),
  inequality: createSlotReader((node) => isInequality(node) && node.items.every(isScalarExpression)),
  point: createSlotReader((node) => node.kind === "tuple" && node.items.length === 2 && node.items.every(isNumeric)),
  variable: readVariable,
  list: readList,
  word: readWord,
};
