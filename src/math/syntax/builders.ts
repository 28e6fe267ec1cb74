import { convertDigitsToRational, expandDecimal, formatDecimal, roundToDecimalPlaces } from "../numbers/decimals.ts";
import { Rational } from "../numbers/rational.ts";
import type {
  CollectionKind,
  ConstantName,
  DivideNotation,
  MathNode,
  MultiplyNotation,
  NodeOfKind,
  NumberLiteral,
  RelationOperator,
  UnaryKind,
} from "./nodes.ts";

const applySign = (node: MathNode, value: Rational): MathNode => (value.sign < 0 ? createNegation(node) : node);

export function createLiteral(literal: NumberLiteral): NodeOfKind<"number"> {
  const value = convertDigitsToRational(literal);
  return { kind: "number", value: literal.exponent ? value.scaleByPowerOfTen(literal.exponent) : value, literal };
}

/** Returns an integer or a fraction in lowest terms, inside a negation if `input` is negative. */
export function createNumber(input: Rational | bigint | number): MathNode {
  const value =
    typeof input === "bigint" ? Rational.of(input) : typeof input === "number" ? Rational.fromNumber(input) : input;
  const { numerator, denominator } = value.abs();
  const literal = { whole: String(numerator), fraction: "", recurring: "" };
  const top: MathNode = { kind: "number", value: Rational.of(numerator), literal };
  return applySign(denominator === 1n ? top : createFraction(top, createNumber(denominator)), value);
}

/**
 * Returns `value` as a decimal, rounded or padded to `decimalPlaces` if given. Otherwise it is exact: terminating,
 * recurring, or a fraction if the period is too long to write.
 */
export function createDecimal(value: Rational, decimalPlaces?: number): MathNode {
  if (decimalPlaces === undefined) {
    const digits = expandDecimal(value);
    return digits ? applySign(createLiteral(digits), value) : createNumber(value);
  }
  const [whole = "", fraction = ""] = formatDecimal(value.abs(), decimalPlaces).split(".");
  return applySign(createLiteral({ whole, fraction, recurring: "" }), roundToDecimalPlaces(value, decimalPlaces));
}

/** Returns a mixed number, or the result of `createNumber` for an integer or a proper fraction. */
export function createMixedNumber(value: Rational): MathNode {
  const { numerator, denominator } = value.abs();
  if (denominator === 1n || numerator < denominator) return createNumber(value);
  const whole = createNumber(numerator / denominator);
  const fraction = { numerator: createNumber(numerator % denominator), denominator: createNumber(denominator) };
  return applySign({ kind: "mixed", whole, ...fraction }, value);
}

export const createVariable = (name: string): MathNode => ({ kind: "variable", name });
export const createConstant = (name: ConstantName): MathNode => ({ kind: "constant", name });
export const createGroup = (operand: MathNode): MathNode => ({ kind: "group", operand });
export const createUnary = (kind: UnaryKind, operand: MathNode): MathNode => ({ kind, operand });
export const createNegation = (operand: MathNode): MathNode => ({ kind: "negate", operand });
export const createAddition = (left: MathNode, right: MathNode): MathNode => ({ kind: "add", left, right });
export const createSubtraction = (left: MathNode, right: MathNode): MathNode => ({ kind: "subtract", left, right });
export const createCall = (name: string, ...args: MathNode[]): MathNode => ({ kind: "call", name, args });
export const createCollection = (kind: CollectionKind, items: readonly MathNode[]): MathNode => ({ kind, items });
export const createTuple = (items: readonly MathNode[]): MathNode => ({ kind: "tuple", items, brackets: "round" });

/** Printers write × where `implicit` would be misread, as between two numbers. */
export function createMultiplication(
  left: MathNode,
  right: MathNode,
  notation: MultiplyNotation = "implicit",
): MathNode {
  return { kind: "multiply", left, right, notation };
}

export function createFraction(left: MathNode, right: MathNode, notation: DivideNotation = "bar"): MathNode {
  return { kind: "divide", left, right, notation };
}

export function createPower(base: MathNode, exponent: MathNode | number): MathNode {
  return { kind: "power", base, exponent: typeof exponent === "number" ? createNumber(exponent) : exponent };
}

export function createRoot(radicand: MathNode, index: MathNode | number = 2): MathNode {
  if (index === 2) return { kind: "root", radicand };
  return { kind: "root", radicand, index: typeof index === "number" ? createNumber(index) : index };
}

export function createRelation(left: MathNode, operator: RelationOperator, right: MathNode): MathNode {
  return { kind: "relation", items: [left, right], operators: [operator] };
}

export const createEquation = (left: MathNode, right: MathNode): MathNode => createRelation(left, "=", right);

/** Returns the item itself if there is only one. */
export function createLogic(operator: "and" | "or", items: readonly MathNode[]): MathNode {
  return items.length === 1 && items[0] ? items[0] : { kind: "logic", operator, items };
}
