// Reads the operands of one operation, so that a rule can be written as arithmetic on plain numbers.

import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../../../math/numbers/floats.ts";
import type { MathNode, NodeOfKind } from "../../../../math/syntax/nodes.ts";
import { isSingleNumber, readWrittenValue } from "../../../number/values.ts";
import type { NodeBug, QuestionBug, WrongResults } from "../../types.ts";

export type Operation = "add" | "subtract" | "multiply" | "divide";

/** The executable fields of a node rule. */
export type NodeRewrite = Pick<NodeBug, "kinds" | "rewrite">;
/** The executable fields of a question rule. */
export type QuestionAnswer = Pick<QuestionBug, "topics" | "answer">;

/** Keeps the product of two operands within the safe integers. */
const MAX_DIGIT_COUNT = 7;

/** An unsigned terminating decimal, as written. */
export interface Numeral {
  readonly value: number;
  /** The digits before the decimal point. */
  readonly whole: string;
  /** The digits after the decimal point. */
  readonly fraction: string;
  /** The value without the decimal point: 125 for 1.25. */
  readonly unscaled: number;
  readonly decimalPlaces: number;
}

export function readNumeral(node: MathNode | undefined, maxDigitCount = MAX_DIGIT_COUNT): Numeral | undefined {
  if (node?.kind !== "number" || node.literal.recurring || node.literal.exponent) return undefined;
  const { whole, fraction } = node.literal;
  if (whole.length + fraction.length > maxDigitCount) return undefined;
  return {
    value: node.value.toNumber(),
    whole,
    fraction,
    unscaled: Number(whole + fraction),
    decimalPlaces: fraction.length,
  };
}

/** Returns `value` × 10^`exponent`. Dividing for a negative `exponent` avoids the inexact 0.1. */
export const shiftDigits = (value: number, exponent: number): number =>
  exponent < 0 ? value / 10 ** -exponent : value * 10 ** exponent;

/** Lists the digits of the natural number `value`, units first. */
export const listDigits = (value: number): number[] => [...String(value)].map(Number).reverse();

/** Concatenates `columns`, which are units first and may have several digits each. */
export const joinColumns = (columns: readonly number[]): number => Number(columns.toReversed().join(""));

export const countTrailingZeros = (value: number): number => Math.max(0, listDigits(value).findIndex(Boolean));

export const isPowerOfTen = ({ unscaled, value }: Numeral): boolean => value !== 1 && /^10*$/.test(String(unscaled));

export const applyOperation = (kind: Operation, left: number, right: number): number =>
  kind === "add"
    ? left + right
    : kind === "subtract"
      ? left - right
      : kind === "multiply"
        ? left * right
        : left / right;

function defineOperationRewrite<Operand>(
  kinds: readonly Operation[],
  readOperand: (node: MathNode) => Operand | undefined,
  compute: (left: Operand, right: Operand, kind: Operation) => WrongResults,
): NodeRewrite {
  return {
    kinds,
    rewrite(node) {
      const operation = node as NodeOfKind<Operation>;
      const left = readOperand(operation.left);
      const right = left === undefined ? undefined : readOperand(operation.right);
      // A fraction of two natural numbers is a value, not a pending division.
      if (left === undefined || right === undefined || readWrittenValue(node)) return undefined;
      const results = compute(left, right, operation.kind);
      if (results === undefined || results === false) return undefined;
      const correct = evaluateReal(node);
      return [...new Set([results].flat())].filter(
        (result) => typeof result !== "number" || !areValuesClose(result, correct),
      );
    },
  };
}

/** Defines a rewrite of an operation on two unsigned numerals. Results that equal the correct value are dropped. */
export const defineNumeralRewrite = (
  kinds: readonly Operation[],
  compute: (left: Numeral, right: Numeral, kind: Operation) => WrongResults,
): NodeRewrite => defineOperationRewrite(kinds, readNumeral, compute);

/** Like `defineNumeralRewrite`, for two nonzero numbers in any notation, with their signs. */
export const defineSignedRewrite = (
  kinds: readonly Operation[],
  compute: (left: number, right: number, kind: Operation) => WrongResults,
): NodeRewrite =>
  defineOperationRewrite(kinds, (node) => (isSingleNumber(node) && evaluateReal(node)) || undefined, compute);

/** Like `defineNumeralRewrite`, for a column method on the operands with their decimal points removed. */
export const defineColumnRewrite = (
  kind: Operation,
  compute: (top: number, bottom: number) => number | false | readonly (number | false)[],
): NodeRewrite =>
  defineNumeralRewrite([kind], (left, right) => {
    const isProduct = kind === "multiply";
    const decimalPlaces = isProduct
      ? left.decimalPlaces + right.decimalPlaces
      : Math.max(left.decimalPlaces, right.decimalPlaces);
    const [first, second] = [left, right].map((operand) =>
      shiftDigits(operand.unscaled, isProduct ? 0 : decimalPlaces - operand.decimalPlaces),
    ) as [number, number];
    const [top, bottom] = [Math.max(first, second), Math.min(first, second)];
    // Number facts, such as 12 × 7 and 15 - 8, are recalled without columns.
    if (top <= (isProduct ? 12 : 20) || bottom === 0) return undefined;
    const sign = kind === "subtract" && first < second ? -1 : 1;
    if (isProduct && (isPowerOfTen(left) || isPowerOfTen(right))) return undefined;
    return [compute(top, bottom)]
      .flat()
      .map((result) => result !== false && result >= 0 && sign * shiftDigits(result, -decimalPlaces));
  });
