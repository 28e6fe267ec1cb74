import { convertDigitsToRational, expandDecimal } from "../../../../math/numbers/decimals.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createFraction } from "../../../../math/syntax/builders.ts";
import { formatText } from "../../../../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind } from "../../../../math/syntax/nodes.ts";
import { getChildren, removeGroups } from "../../../../math/syntax/traversal.ts";
import { isBlank } from "../../../../math/syntax/variables.ts";
import { HUNDRED, isSingleNumber } from "../../../number/values.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import type { Classification } from "../formula-bugs.ts";
import { readFractionOperand, readPositiveInteger } from "./fraction-operands.ts";

const MAX_DIGIT_COUNT = 15;

const joinDigits = (whole: bigint | number, fraction: bigint | string): Rational =>
  convertDigitsToRational({ whole: `${whole}`, fraction: `${fraction}`, recurring: "" });

/** Returns the value of a literal without the zeros between its other digits, if it has any. */
function removeInnerZeros(node: MathNode): Rational | undefined {
  if (node.kind !== "number" || !/[1-9]0+[1-9]/.test(formatText(node))) return undefined;
  const [whole = "", fraction = ""] = [node.literal.whole, node.literal.fraction].map((digits) =>
    digits.replace(/(?<=[1-9])0+(?=[1-9])/g, ""),
  );
  return joinDigits(BigInt(whole), fraction);
}

/** Lists the numbers to convert, with the target form. 8 out of 40 and 0.4 = 2/5 = □% are conversions too. */
function readConversion(
  { slots: { source, statement, part, whole } }: QuestionMatch,
  { requirements: { form } }: Solution,
): [sources: MathNode[], form: string | undefined] {
  if (source) return [[removeGroups(source)], form];
  if (part && whole) return [[createFraction(part, whole)], form];
  const sides = statement ? getChildren(removeGroups(statement)) : [];
  return [
    sides.filter((side) => isSingleNumber(side)),
    sides.some((side) => side.kind === "percent" && isBlank(side.operand)) ? "percentage" : undefined,
  ];
}

/** Binds m a/b, and these decimals: A is a.b, B is m.ab, C is m.a, E is m.b, R is quotient.remainder, and T is a recurring value cut after one period. */
function classifyFractionConversion(source: MathNode, form: string): Classification | undefined {
  const operand = readFractionOperand(source);
  const [m = 0n, a, b] = [operand?.whole, operand?.numerator, operand?.denominator].map(readPositiveInteger);
  if (!a || !b || (form !== "decimal" && form !== "percentage")) return undefined;
  const [A, B, C, E] = [joinDigits(a, b), joinDigits(m, `${a}${b}`), joinDigits(m, a), joinDigits(m, b)];
  const digits = expandDecimal(Rational.of(m * b + a, b));
  const truncated = digits?.recurring
    ? joinDigits(BigInt(digits.whole), digits.fraction + digits.recurring)
    : undefined;
  return {
    cases: [`${operand?.type} to ${form}`, "fraction"],
    values: { m, a, b, A, B, C, E, R: a > b && joinDigits(a / b, a % b), T: truncated },
  };
}

/** Binds the decimal as x, its whole part as W, its decimal digits as D, 10 to the power of their count as P. V is a nonzero W, N has a 9 per recurring digit, and Q is P for the other digits. */
function classifyDecimalConversion(source: NodeOfKind<"number">, form: string): Classification {
  const { whole, fraction, recurring } = source.literal;
  const digits = fraction + recurring;
  const [W, D, P] = [BigInt(whole), BigInt(digits), 10n ** BigInt(digits.length)];
  const isSplit = W > 0n && D > 0n;
  return {
    cases: [
      `${recurring ? "recurring" : "decimal"} to ${form}`,
      recurring && fraction && `delayed recurring to ${form}`,
    ],
    values: {
      x: source,
      Y: removeInnerZeros(source),
      W,
      D: D > 0n && D,
      P,
      V: isSplit && W,
      N: 10n ** BigInt(recurring.length) - 1n,
      Q: 10n ** BigInt(fraction.length),
    },
  };
}

/** Binds a percentage as p%, and the digits of p after "0." as Z. Y is any decimal or percentage without its inner zeros. */
function classifySource(source: MathNode, form: string): Classification | undefined {
  if (formatText(source).length > MAX_DIGIT_COUNT) return undefined;
  if (source.kind === "number") return classifyDecimalConversion(source, form);
  if (source.kind !== "percent") return classifyFractionConversion(source, form);
  const { operand } = source;
  const digits = operand.kind === "number" ? operand.literal.whole + operand.literal.fraction : undefined;
  return {
    cases: [`percentage to ${form === "mixed-number" ? "fraction" : form}`, "percentage"],
    values: {
      p: operand,
      Y: removeInnerZeros(operand)?.divide(HUNDRED),
      Z: digits === undefined ? undefined : joinDigits(0, digits),
    },
  };
}

export function classifyConversion(match: QuestionMatch, solution: Solution): Classification | undefined {
  const [sources, form] = readConversion(match, solution);
  if (!form) return undefined;
  const classifications = sources.flatMap((source) => classifySource(source, form) ?? []);
  return {
    cases: classifications.flatMap(({ cases }) => cases),
    values: Object.assign({}, ...classifications.map(({ values }) => values)),
  };
}
