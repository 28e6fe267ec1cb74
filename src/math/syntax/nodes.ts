import type { DecimalDigits } from "../numbers/decimals.ts";
import type { Rational } from "../numbers/rational.ts";

/** A half-open range of UTF-16 offsets in the source text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** How a number was written. `fraction.length` is its count of decimal places. */
export interface NumberLiteral extends DecimalDigits {
  /** Has thousands separators. */
  readonly isGrouped?: boolean;
  /** The power of ten in e-notation. */
  readonly exponent?: number;
  /** Ends in an ellipsis with no evident period, as in 0.8164…, so the value is approximate. */
  readonly isTruncated?: boolean;
}

export type ConstantName = "pi" | "e" | "i" | "infinity" | "ellipsis" | "reals" | "integers" | "naturals" | "rationals";
export type RelationOperator = "=" | "≠" | "<" | "≤" | ">" | "≥" | "≈" | "≡" | "∈" | "∉" | "∝" | "⊂" | "⊆";
export type MultiplyNotation = "implicit" | "cross" | "dot" | "of";
/** `bar` is \frac, `vulgar` is one character such as ½, and `obelus` is ÷. */
export type DivideNotation = "bar" | "slash" | "vulgar" | "obelus";
export type UnaryKind = "negate" | "plus" | "plusMinus" | "minusPlus" | "percent" | "degrees" | "factorial" | "abs";
export type CollectionKind = "list" | "system" | "set" | "ratio" | "union" | "intersection" | "setDifference";

type Items = readonly MathNode[];

/** The fields of each kind of node. */
export interface NodeFields extends Record<UnaryKind, { operand: MathNode }>, Record<CollectionKind, { items: Items }> {
  /** `value` is never negative, and equals the value of `literal`. */
  number: { value: Rational; literal: NumberLiteral };
  /** `name` is the identity: "x", "θ", "x_1", "u_n+1", "y′", or a blank such as "□". `subscript` is not a child. */
  variable: { name: string; subscript?: { base: string; index: MathNode } };
  constant: { name: ConstantName };
  /** Words in the position of an operand, or a string in a template expression. */
  text: { text: string };
  /** Brackets that the author wrote. Printers add those that precedence needs. */
  group: { operand: MathNode };
  add: { left: MathNode; right: MathNode };
  subtract: { left: MathNode; right: MathNode };
  multiply: { left: MathNode; right: MathNode; notation: MultiplyNotation };
  divide: { left: MathNode; right: MathNode; notation: DivideNotation };
  power: { base: MathNode; exponent: MathNode };
  root: { radicand: MathNode; index?: MathNode };
  mixed: { whole: MathNode; numerator: MathNode; denominator: MathNode };
  /** 3 r 2 */
  remainder: { left: MathNode; right: MathNode };
  /** A built-in function. A logarithm's base is its second argument. */
  call: { name: string; args: Items };
  /** f(x), f′(x), f⁻¹(x) */
  userCall: { name: string; args: Items; derivativeOrder: number; isInverse: boolean };
  /** A value with a currency sign before it, or with a unit or other words after it. `unit` is not interpreted. */
  quantity: { operand: MathNode; unit: string; isPrefix: boolean; unitSpan?: Span };
  /** A chain, with one more item than operators. */
  relation: { items: Items; operators: readonly RelationOperator[] };
  /** `implies` has one item where a line starts with ⇒ or ∴. */
  logic: { operator: "and" | "or" | "implies"; items: Items };
  tuple: { items: Items; brackets: "round" | "square" | "angle" };
  interval: { lower: MathNode; upper: MathNode; isLowerClosed: boolean; isUpperClosed: boolean };
  /** `element` is a variable, a tuple or a membership relation. */
  setBuilder: { element: MathNode; condition: MathNode };
  /** `items` is in row-major order. A column vector has `columnCount` 1. */
  matrix: { items: Items; columnCount: number };
  derivative: { operand: MathNode; variable: string; order: number };
  integral: { operand: MathNode; variable: string; bounds?: readonly [MathNode, MathNode] };
  limit: { operand: MathNode; variable: string; target: MathNode; side?: "left" | "right" };
  series: { operator: "sum" | "product"; operand: MathNode; variable: string; bounds: readonly [MathNode, MathNode] };
}

export type NodeKind = keyof NodeFields;

/** The nodes of the given kinds. Only parsed nodes have a `span`. */
export type NodeOfKind<Kind extends NodeKind> = {
  [K in Kind]: { readonly kind: K; readonly span?: Span } & Readonly<NodeFields[K]>;
}[Kind];

/** An immutable syntax tree. */
export type MathNode = NodeOfKind<NodeKind>;

/** Child indexes from the root, in the order of `getChildren`. */
export type NodePath = readonly number[];
