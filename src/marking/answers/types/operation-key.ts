// A key that names one operation, such as the term-to-term rule "subtract 3".

import type { AnswerKey, ComparisonResult } from "../comparison.ts";
import { convertToWording } from "../extraction/chat-markup.ts";

type Operator = "+" | "−" | "×" | "÷";

interface Operation {
  readonly operator: Operator;
  readonly operand: number;
}

const OPERATOR_PATTERNS: [Operator, RegExp][] = [
  ["+", /\+|\b(?:add|plus|up\b|increas)/],
  ["−", /[-−]|\b(?:subtract|minus|tak(?:e|ing)|down\b|decreas)/],
  ["×", /[*×]|\bx(?![a-z])|\b(?:times|multipl)/],
  ["÷", /[/÷]|\bdivid/],
];
const OPERATION_KEY = /^(?:(?:add|subtract|take away|(?:multiply|divide|times) by) |[×÷] ?)[\d.]+(?: each time)?$/;
const OPERAND = /-?\d+(?:\.\d+)?(?:\/\d+)?/g;
/** A negation, a hedge, a formula in n, a percentage, a power, a repetition, or the operand on the left. */
const OTHER_RULE =
  /n't|\b(?:not|or|n|itself|twice|per ?cent)\b|\dn|[%^²³]|\bfrom -?\d|^-?[\d.]+ (?:minus|take|divided)/;
const INVERSES: Readonly<Partial<Record<Operator, (operand: number) => Operation>>> = {
  "−": (operand) => ({ operator: "+", operand: -operand }),
  "÷": (operand) => ({ operator: "×", operand: 1 / operand }),
};

/** Returns undefined unless `text` has one number and one operator. */
function parseOperation(text: string): Operation | undefined {
  const wording = convertToWording(text)
    .replace(/\bdoubl\w+/, "× 2")
    .replace(/\bhal(?:f|v\w+)/, "÷ 2")
    .replace(/^[-−]/, "minus ");
  const [operandText, ...otherOperands] = wording.match(OPERAND) ?? [];
  const [match, ...otherMatches] = OPERATOR_PATTERNS.filter(([, pattern]) =>
    pattern.test(wording.replace(OPERAND, "")),
  );
  if (!operandText || !match || otherOperands.length + otherMatches.length > 0 || OTHER_RULE.test(wording))
    return undefined;
  const [numerator = 0, denominator = 1] = operandText.split("/").map(Number);
  return { operator: match[0], operand: numerator / denominator };
}

const normalizeOperation = (operation: Operation): Operation =>
  INVERSES[operation.operator]?.(operation.operand) ?? operation;

export function createOperationKey(keyText: string): AnswerKey | undefined {
  const key = OPERATION_KEY.test(keyText.toLowerCase()) ? parseOperation(keyText) : undefined;
  if (!key) return undefined;
  const expected = normalizeOperation(key);
  const compareText = (text: string): ComparisonResult | undefined => {
    const typed = parseOperation(text);
    if (!typed)
      return /\d/.test(text) ? { help: "Type one operation and its number, with a word or a sign." } : undefined;
    const { operator, operand } = normalizeOperation(typed);
    return {
      shown: `${typed.operator} ${typed.operand}`,
      same: operator === expected.operator && operand === expected.operand,
    };
  };
  return { type: "words", compareNode: () => undefined, compareText };
}
