import type { SkillId } from "../course/skills.ts";
import { SKILLS } from "../course/skills.ts";
import { evaluateExact } from "../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../math/algebra/evaluate-real.ts";
import {
  computeDecimalExponent,
  countExactDecimalPlaces,
  roundToMultiple,
  roundToSignificantFigures,
} from "../math/numbers/decimals.ts";
import { Rational } from "../math/numbers/rational.ts";
import {
  createDecimal,
  createMixedNumber,
  createMultiplication,
  createNumber,
  createPower,
  createUnary,
} from "../math/syntax/builders.ts";
import { formatText } from "../math/syntax/format-text.ts";
import type { MathNode } from "../math/syntax/nodes.ts";
import { containsNode, getChildren, mapTree, replaceChildren } from "../math/syntax/traversal.ts";
import { parseUnit } from "../math/units/parse-unit.ts";
import { createStep } from "./strategy.ts";
import type { AnswerForm, Derivation, Modifiers, Rounding, RuleDescription } from "./types.ts";

const ROUNDING_RULES: Record<Rounding["kind"], RuleDescription> = {
  "decimal-places": describeRounding("round-to-decimal-places", "the last decimal place you need"),
  "significant-figures": describeRounding("round-to-significant-figures", "the last significant figure you need"),
  multiple: describeRounding("round-to-nearest-multiple", "the place you are rounding to"),
};

const MONEY_RULE: RuleDescription = {
  ...ROUNDING_RULES["decimal-places"],
  id: "round-money",
  hint: "Round money to two decimal places.",
};

const CONVERSION_RULE: RuleDescription = {
  id: "write-in-required-form",
  skill: SKILLS["convert-number-forms"],
  reason: "The value is the same; only the way it is written changes.",
  hint: "Write your answer in the form that the question asks for.",
};

function describeRounding(id: SkillId, position: string): RuleDescription {
  return {
    id,
    skill: SKILLS[id],
    reason: "Rounding picks the nearest value of that accuracy, and a value exactly halfway rounds up.",
    hint: `Look at the digit after ${position}. Is it 5 or more?`,
  };
}

function roundValue(value: Rational, rounding: Rounding): MathNode {
  if (rounding.kind === "multiple") return createDecimal(roundToMultiple(value, rounding.multiple));
  if (rounding.kind === "decimal-places") return createDecimal(value, rounding.digitCount);
  if (value.isZero()) return createNumber(0);
  const rounded = roundToSignificantFigures(value, rounding.digitCount);
  return createDecimal(rounded, Math.max(0, rounding.digitCount - 1 - computeDecimalExponent(rounded)));
}

/** Returns the value of `node`, exact unless it is to be rounded. */
function evaluateForRounding(node: MathNode, rounding: Rounding | undefined): Rational | undefined {
  const exact = evaluateExact(node);
  if (exact || !rounding) return exact;
  const value = evaluateReal(node);
  return Math.abs(value) < 1e12 ? Rational.fromNumber(value) : undefined;
}

function convertValue(node: MathNode, form: AnswerForm | undefined, rounding?: Rounding): MathNode | undefined {
  if (node.kind === "degrees" || node.kind === "quantity" || (node.kind === "percent" && !form)) {
    const operand = convertValue(node.operand, form, rounding);
    return operand && { ...node, operand };
  }
  const value = evaluateForRounding(node, rounding);
  if (!value) return undefined;
  const writeDecimal = (decimal: Rational) => (rounding ? roundValue(decimal, rounding) : createDecimal(decimal));
  if (!form || form === "decimal") return writeDecimal(value);
  if (form === "percentage") return createUnary("percent", writeDecimal(value.scaleByPowerOfTen(2)));
  if (form === "standard-form" && !value.isZero() && rounding?.kind !== "multiple") {
    const exponent = computeDecimalExponent(value);
    const significand = writeDecimal(value.scaleByPowerOfTen(-exponent));
    const carry = evaluateReal(significand) ** 2 >= 100 ? 1 : 0;
    const digits = carry ? writeDecimal(Rational.of(value.sign)) : significand;
    return createMultiplication(digits, createPower(createNumber(10), exponent + carry), "cross");
  }
  if (rounding) return undefined;
  return form === "fraction" ? createNumber(value) : form === "mixed-number" ? createMixedNumber(value) : undefined;
}

/** Converts each value of an answer such as x = 1/3 or x = 2. Returns undefined if one cannot be converted. */
function convertValues(node: MathNode, form: AnswerForm | undefined, rounding?: Rounding): MathNode | undefined {
  if (!("items" in node) && node.kind !== "interval") return convertValue(node, form, rounding);
  const children = getChildren(node).map((child) =>
    child.kind === "variable" || containsNode(child, (inner) => inner.kind === "constant" && inner.name === "infinity")
      ? child
      : convertValues(child, form, rounding),
  );
  return children.every((child) => child !== undefined) ? replaceChildren(node, children) : undefined;
}

/** Rounds a derivation's answer and writes it in the required form. Returns undefined if that is not possible. */
export function applyRequirements(derivation: Derivation, { rounding, form }: Modifiers): Derivation | undefined {
  const isExactForm = form === "simplest" || form === "exact" || form === "surd";
  const isFormMet = !form || isExactForm || form === derivation.form;
  if (isFormMet && !rounding) return derivation;
  if (form === "exact" || form === "surd") return undefined;
  const targetForm = isExactForm || form === "interval" ? undefined : form;
  if (!isFormMet && !targetForm) return undefined;
  const inheritedForm = derivation.form === "standard-form" ? derivation.form : undefined;
  const answer = convertValues(derivation.answer, targetForm ?? inheritedForm, rounding);
  if (!answer) return undefined;
  const step = createStep(rounding ? ROUNDING_RULES[rounding.kind] : CONVERSION_RULE, answer);
  if (derivation.steps.length > 0 && step.text === formatText(derivation.answer)) return derivation;
  return { ...derivation, answer, key: undefined, steps: [...derivation.steps, step] };
}

/** A smaller amount, such as a price per gram, would lose its significant figures at two decimal places. */
const MIN_ROUNDED_AMOUNT = Rational.of(1, 10);

/**
 * Rounds each amount of money in a derivation's answer to two decimal places. Returns undefined if none has more.
 * "Pounds" is money only if `question` has a currency sign.
 */
export function roundMoney(derivation: Derivation, question: string): Derivation | undefined {
  const isMoney = (unit = "") => {
    const matches = parseUnit(unit).map(({ dimension }) => dimension === "money");
    return matches.includes(true) && (!matches.includes(false) || /[£$€]/.test(question));
  };
  const roundAmount = (node: MathNode) => {
    const value = evaluateExact(node);
    const isLong = value && (countExactDecimalPlaces(value) ?? Infinity) > 2;
    return isLong && value.abs().compare(MIN_ROUNDED_AMOUNT) >= 0 ? createDecimal(value, 2) : node;
  };
  const answer = isMoney(derivation.unit)
    ? roundAmount(derivation.answer)
    : mapTree(derivation.answer, (node) =>
        node.kind === "quantity" && isMoney(node.unit) ? { ...node, operand: roundAmount(node.operand) } : node,
      );
  if (formatText(answer) === formatText(derivation.answer)) return undefined;
  return { ...derivation, answer, key: undefined, steps: [...derivation.steps, createStep(MONEY_RULE, answer)] };
}
