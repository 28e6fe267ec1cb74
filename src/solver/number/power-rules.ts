import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createFraction, createNumber, createPower, createRoot } from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { hasDecimals } from "../equations/terms.ts";
import { describeRule } from "../strategy.ts";
import type { Rule, RuleDescription } from "../types.ts";
import type { WrittenValue } from "./values.ts";
import { createDecimalOrFraction, evaluateItems, readWrittenValue } from "./values.ts";

/** Defines a rule for a power whose base and exponent are numbers. */
function definePowerRule(
  description: RuleDescription,
  compute: (base: WrittenValue, exponent: Rational, node: NodeOfKind<"power">) => MathNode | undefined,
): Rule {
  return {
    ...description,
    apply(node) {
      if (node.kind !== "power") return undefined;
      const [base, exponent] = [readWrittenValue(node.base), readWrittenValue(node.exponent)?.value];
      return base && exponent && (exponent.sign > 0 || !base.value.isZero())
        ? compute(base, exponent, node)
        : undefined;
    },
  };
}

/** Defines a rule that replaces a function of numbers with its rational value. */
function defineFunctionRule(description: RuleDescription, predicate: (node: MathNode) => boolean): Rule {
  return {
    ...description,
    apply(node) {
      if (!predicate(node) || !getChildren(node).every(readWrittenValue)) return undefined;
      const value = evaluateExact(node);
      return value && (hasDecimals(node) ? createDecimalOrFraction(value) : createNumber(value));
    },
  };
}

const isCallOf = (node: MathNode, ...names: string[]): boolean => node.kind === "call" && names.includes(node.name);

/** Returns n for ln(eⁿ) and e^(ln n). */
function findNaturalLogarithm(node: MathNode): Rational | undefined {
  const isE = (inner: MathNode | undefined) => inner?.kind === "constant" && inner.name === "e";
  if (node.kind === "power")
    return isE(node.base) && isCallOf(node.exponent, "ln") ? evaluateItems(node.exponent)?.[0] : undefined;
  const [argument] = isCallOf(node, "ln") ? getChildren(node) : [];
  if (isE(argument)) return Rational.ONE;
  return argument?.kind === "power" && isE(argument.base) ? evaluateExact(argument.exponent) : undefined;
}

export const LOGARITHM_RULE: Rule = {
  ...describeRule(
    "evaluate-logarithm",
    "evaluate-logarithms",
    "A logarithm is the power to which its base must be raised.",
    "What power of the base gives this number?",
  ),
  scope: "parents-first",
  apply(node) {
    const isLogarithm = (inner: MathNode) => isCallOf(inner, "log", "ln");
    if (!isLogarithm(node) && !(node.kind === "power" && isLogarithm(node.exponent))) return undefined;
    const value = evaluateExact(node) ?? findNaturalLogarithm(node);
    return value && createNumber(value);
  },
};

export const POWER_RULES: readonly Rule[] = [
  definePowerRule(
    describeRule(
      "evaluate-zero-power",
      "evaluate-zero-negative-powers",
      "Any non-zero number to the power 0 is 1.",
      "What is a non-zero number to the power 0?",
    ),
    (_, exponent) => (exponent.isZero() ? createNumber(1) : undefined),
  ),
  definePowerRule(
    describeRule(
      "rewrite-negative-power",
      "evaluate-zero-negative-powers",
      "A negative power is the reciprocal of the positive power.",
      "Take the reciprocal, and make the power positive.",
    ),
    (base, exponent, node) => {
      if (exponent.sign >= 0) return undefined;
      const raiseBase = (inner: MathNode) =>
        exponent.abs().isOne() ? inner : createPower(inner, createNumber(exponent.abs()));
      if (base.notation === "fraction") return raiseBase(createNumber(base.value.invert()));
      return createFraction(createNumber(1), raiseBase(node.base));
    },
  ),
  definePowerRule(
    describeRule(
      "rewrite-fractional-power",
      "evaluate-fractional-powers",
      "The denominator of a fractional power is a root, and the numerator is a power.",
      "Write the fractional power as a root.",
    ),
    (_, exponent, node) => {
      if (exponent.isInteger() || exponent.denominator > 12n) return undefined;
      const root = createRoot(node.base, Number(exponent.denominator));
      return exponent.numerator === 1n ? root : createPower(root, createNumber(exponent.numerator));
    },
  ),
  defineFunctionRule(
    describeRule(
      "evaluate-power",
      "evaluate-powers",
      "A power is repeated multiplication of the base.",
      "Work out the power. How many times is the base a factor?",
    ),
    ({ kind }) => kind === "power",
  ),
  defineFunctionRule(
    describeRule(
      "evaluate-root",
      "evaluate-roots",
      "A root is the inverse of a power.",
      "Which number, raised to the root's power, gives this number?",
    ),
    ({ kind }) => kind === "root",
  ),
  defineFunctionRule(
    describeRule(
      "evaluate-absolute-value",
      "evaluate-absolute-values",
      "The absolute value of a number is its distance from 0.",
      "How far from 0 is the number between the bars?",
    ),
    ({ kind }) => kind === "abs",
  ),
  defineFunctionRule(
    describeRule(
      "evaluate-factorial",
      "evaluate-factorials",
      "n! is the product of the whole numbers from 1 to n.",
      "Multiply all the whole numbers from this one down to 1.",
    ),
    ({ kind }) => kind === "factorial",
  ),
  defineFunctionRule(
    describeRule(
      "evaluate-combination",
      "evaluate-combinations",
      "nPr is n!/(n − r)!, and nCr is nPr divided by r!.",
      "Write it with factorials, and cancel.",
    ),
    (node) => isCallOf(node, "nCr", "nPr"),
  ),
  defineFunctionRule(
    describeRule(
      "evaluate-remainder",
      "find-remainders",
      "The remainder is what is left after the largest multiple of the divisor is subtracted.",
      "Subtract the largest multiple of the divisor that fits.",
    ),
    (node) => isCallOf(node, "mod"),
  ),
];
