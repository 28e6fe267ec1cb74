import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { estimateReal } from "../../math/algebra/evaluate-real.ts";
import type { AngleMode } from "../../math/algebra/evaluation-options.ts";
import { computeDecimalExponent, countExactDecimalPlaces, formatDecimal } from "../../math/numbers/decimals.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createLiteral, createNegation, createNumber } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode, NodeKind } from "../../math/syntax/nodes.ts";
import { containsNode, getChildren, listNodes, removeUnits } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { findLeadingUnit, parseUnit } from "../../math/units/parse-unit.ts";
import type { Unit } from "../../math/units/unit.ts";
import { areUnitsConvertible, convertUnitValue } from "../../math/units/unit.ts";
import { splitLabel } from "./labels.ts";
import { removeSign } from "./tree-shape.ts";

/** A number, and the decimal places to which it was written. A fraction or other exact form has none. */
export interface WrittenNumber {
  readonly value: Rational;
  readonly decimalPlaces: number | undefined;
  /** `value` is a floating-point estimate of an irrational number. */
  readonly isEstimate: boolean;
  /** It was written with an ellipsis, as 7.07... is, so its later digits are unknown. */
  readonly isTruncated?: boolean | undefined;
}

/** One real value with its unit and the words around it. */
export interface Quantity extends WrittenNumber {
  /** The value's tree, without units. */
  readonly node: MathNode;
  /** The meanings of its unit, likeliest first. Empty if it has none. */
  readonly units: readonly Unit[];
  /** The last unit of a compound such as 2 h 15 min. */
  readonly smallestUnit?: Unit | undefined;
  /** The words before and after it, in lower case. */
  readonly words: string;
  /** How it was read, for the student. */
  readonly formatValue: () => string;
}

const SCALAR_KINDS = new Set<NodeKind>([
  ...(["number", "constant", "group", "negate", "plus", "percent", "degrees", "factorial", "abs", "add"] as const),
  ...(["subtract", "multiply", "divide", "power", "root", "mixed", "call", "quantity", "series", "integral"] as const),
]);
/** Words after a number that change its value. */
const MODIFIER_WORDS = /\b(?:factorial|doubled|halved|tripled|sqrt|root|power|than|times \w|recurring)\b/;

/** Whether `node` is the significand and power of ten of a × 10ⁿ. Returns both. */
export function splitStandardForm(node: MathNode): { significand: MathNode; exponent: number } | undefined {
  if (node.kind === "negate") return splitStandardForm(node.operand);
  if (node.kind === "number") {
    const { exponent, ...digits } = node.literal;
    return exponent === undefined ? undefined : { significand: createLiteral(digits), exponent };
  }
  if (node.kind !== "multiply") return undefined;
  const [base, power] =
    node.right.kind === "power" ? [node.right.base, node.right.exponent] : [node.right, createNumber(1)];
  const exponent = evaluateExact(power);
  const significand = node.left.kind === "negate" ? node.left.operand : node.left;
  const isMatch = base.kind === "number" && base.value.toNumber() === 10 && significand.kind === "number";
  return isMatch && exponent?.isInteger() ? { significand, exponent: exponent.toNumber() } : undefined;
}

function countDecimalPlaces(node: MathNode): number | undefined {
  if (node.kind === "negate" || node.kind === "plus" || node.kind === "group") return countDecimalPlaces(node.operand);
  if (node.kind === "number")
    return node.literal.recurring ? undefined : node.literal.fraction.length - (node.literal.exponent ?? 0);
  const parts = splitStandardForm(node);
  return parts && (countDecimalPlaces(parts.significand) ?? 0) - parts.exponent;
}

export function evaluateWrittenNumber(node: MathNode, angleMode: AngleMode): WrittenNumber | undefined {
  const exact = evaluateExact(node, { angleMode });
  const magnitude = removeSign(node);
  const isTruncated = magnitude.kind === "number" && magnitude.literal.isTruncated;
  if (exact) return { value: exact, isEstimate: false, isTruncated, decimalPlaces: countDecimalPlaces(node) };
  const { value, error } = estimateReal(node, { angleMode });
  if (!Number.isFinite(value)) return undefined;
  const rounded = Math.abs(value) <= error ? 0 : Number(value.toPrecision(14));
  return { value: Rational.fromNumber(rounded), isEstimate: true, decimalPlaces: undefined };
}

/** Separates the outermost units from `node`, innermost first. */
function separateUnits(node: MathNode): { operand: MathNode; unitTexts: string[] } {
  const appendUnit = (inner: MathNode, text: string) => {
    const { operand, unitTexts } = separateUnits(inner);
    return { operand, unitTexts: [...unitTexts, text] };
  };
  if (node.kind === "group") return separateUnits(node.operand);
  if (node.kind === "quantity") return appendUnit(node.operand, node.unit);
  if (node.kind === "percent") return appendUnit(node.operand, "%");
  if (node.kind === "degrees") return appendUnit(node.operand, "°");
  if (node.kind === "negate" || node.kind === "plus") {
    const { operand, unitTexts } = separateUnits(node.operand);
    return {
      operand: node.kind === "plus" ? operand : createNegation(unitTexts.length > 0 ? operand : node.operand),
      unitTexts,
    };
  }
  if (
    node.kind === "divide" &&
    node.left.kind === "quantity" &&
    (node.right.kind === "variable" || node.right.kind === "text")
  )
    return appendUnit(node.left, `per ${formatText(node.right)}`);
  // The operands of a calculation such as £3 + £4 must share one unit.
  if (!containsNode(node, ({ kind }) => kind === "quantity")) return { operand: node, unitTexts: [] };
  const inner = new Set(listNodes(node).flatMap((item) => (item.node.kind === "quantity" ? [item.node.unit] : [])));
  return inner.size === 1 ? { operand: removeUnits(node), unitTexts: [...inner] } : { operand: node, unitTexts: [] };
}

function parseUnitTexts([first, ...rest]: string[]): { units: readonly Unit[]; words: string } {
  if (first === undefined) return { units: [], words: "" };
  const text = [first, ...rest]
    .join(" ")
    .replace(/^(?:st|nd|rd|th)s?\b|(?:sq(?:uare)? |cubic )?units?\b(?:\^[23])?/i, "");
  // "in total" is not inches, and the p of "£3.50p" adds nothing.
  const isPrice = parseUnit(first)[0]?.currency !== undefined && !/^(?:per|an?|each) \w/.test(rest[0] ?? "");
  const match = isPrice ? { units: parseUnit(first), remainder: rest.join(" ") } : findLeadingUnit(text);
  if (!match || /^in (?!long|wide|tall|high)\w/.test(text)) return { units: [], words: text.toLowerCase() };
  return { units: match.units, words: match.remainder.toLowerCase() };
}

export const formatUnitName = ({ name }: Unit): string => name.replaceAll("^2", "²").replaceAll("^3", "³");

function formatQuantity(node: MathNode, { value, isEstimate }: WrittenNumber, unit: Unit | undefined): string {
  let text = formatText(node);
  const literal = node.kind === "negate" ? node.operand : node;
  if (literal.kind !== "number" || literal.literal.recurring || literal.literal.exponent !== undefined) {
    const places = isEstimate ? undefined : countExactDecimalPlaces(value);
    const isShort = places !== undefined && places <= 12;
    const decimal = formatDecimal(value, isShort ? places : Math.max(4, 2 - computeDecimalExponent(value)));
    if (decimal.length <= 24) text += ` ${isShort ? "=" : "≈"} ${decimal.replace("-", "−")}`;
  }
  if (!unit) return text;
  if (unit.name === unit.currency) return text.replace(/^−?/, (sign) => sign + unit.name);
  const name = formatUnitName(unit);
  return `${text}${/^(?:[%p¢]|°[CF]?)$/.test(name) ? "" : " "}${name}`;
}

/** Reads 2 h 15 min, or "3 dollars and 50 cents": one amount in decreasing units. */
function readCompound(node: MathNode): Quantity | undefined {
  const flattenParts = (part: MathNode): readonly MathNode[] =>
    part.kind === "add" || part.kind === "list" || (part.kind === "logic" && part.operator === "and")
      ? getChildren(part).flatMap(flattenParts)
      : [part];
  const nodes = flattenParts(node);
  if (nodes.length < 2 || nodes.some(({ kind }) => kind !== "quantity")) return undefined;
  const parts = nodes.flatMap((part) => readQuantity(part, "radians") ?? []);
  for (const unit of parts.length === nodes.length ? (parts[0]?.units ?? []) : []) {
    const used: Unit[] = [];
    let value = Rational.ZERO;
    for (const part of parts) {
      const previous = used.at(-1);
      const isSmaller = (next: Unit) =>
        !previous || (areUnitsConvertible(next, previous) && next.size.compare(previous.size) < 0);
      const next = previous ? part.units.find(isSmaller) : unit;
      if (
        !next ||
        (previous && node.kind !== "add" && convertUnitValue(part.value, next, previous)?.compare(Rational.ONE) !== -1)
      )
        break;
      used.push(next);
      value = value.add(convertUnitValue(part.value, next, unit) ?? Rational.ZERO);
    }
    if (used.length < parts.length) continue;
    const shown = parts.map((part, index) => `${formatText(part.node)} ${used[index]?.name}`).join(" ");
    const number = { value, isEstimate: false, decimalPlaces: undefined };
    return {
      ...number,
      node: createNumber(value),
      units: [unit],
      smallestUnit: used.at(-1),
      words: "",
      formatValue: () => shown,
    };
  }
  return undefined;
}

/** Returns the one real value that `node` states, ignoring its label. */
export function readQuantity(node: MathNode, angleMode: AngleMode): Quantity | undefined {
  const { value, label } = splitLabel(node);
  if (
    hasVariables(value) &&
    !containsNode(value, ({ kind }) => kind === "quantity" || kind === "series" || kind === "integral")
  )
    return undefined;
  if (!SCALAR_KINDS.has(value.kind) && !containsNode(value, ({ kind }) => kind === "quantity")) return undefined;
  const compound = value.kind === "number" ? undefined : readCompound(value);
  if (compound) return compound;
  const { operand, unitTexts } = value.kind === "number" ? { operand: value, unitTexts: [] } : separateUnits(value);
  const number = SCALAR_KINDS.has(operand.kind) ? evaluateWrittenNumber(operand, angleMode) : undefined;
  if (!number) return undefined;
  const { units, words } = parseUnitTexts(unitTexts);
  if (MODIFIER_WORDS.test(words)) return undefined;
  const labelWords = label?.kind === "text" ? label.text.toLowerCase() : "";
  const formatValue = () => formatQuantity(operand, number, units[0]);
  const { isEstimate, isTruncated, decimalPlaces } = number;
  return {
    value: number.value,
    isEstimate,
    isTruncated,
    decimalPlaces,
    node: operand,
    units,
    words: `${labelWords} ${words}`.trim(),
    formatValue,
  };
}
