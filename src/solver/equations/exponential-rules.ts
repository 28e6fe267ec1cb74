import { SKILLS } from "../../course/skills.ts";
import { evaluateExact, findExactLogarithm } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { createPowerIfNeeded } from "../../math/algebra/polynomial-nodes.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createCall,
  createConstant,
  createEquation,
  createFraction,
  createMultiplication,
  createNumber,
  createPower,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createProduct } from "../../math/syntax/terms.ts";
import { areNodesEqual, unwrapGroups } from "../../math/syntax/traversal.ts";
import { containsVariable } from "../../math/syntax/variables.ts";
import type { RuleContext } from "../types.ts";
import { defineIsolatedRule, defineRelationRule, isZeroSide, NO_SOLUTION } from "./relations.ts";
import type { ScaledTerm } from "./terms.ts";
import {
  combineLikeTerms,
  createSide,
  listScaledTerms,
  negateTerm,
  scaleTerm,
  splitCoefficient,
  splitFraction,
} from "./terms.ts";

interface Exponential {
  readonly base: MathNode;
  readonly exponent: MathNode;
}

export function readExponential(root: MathNode, variable: string): Exponential | undefined {
  const node = unwrapGroups(root);
  if (node.kind === "call" && node.name === "exp")
    return { base: createConstant("e"), exponent: node.args[0] as MathNode };
  if (node.kind !== "power" || containsVariable(node.base, variable) || !containsVariable(node.exponent, variable))
    return undefined;
  return { base: unwrapGroups(node.base), exponent: node.exponent };
}

export function readLogarithm(node: MathNode | undefined): { base: MathNode; argument: MathNode } | undefined {
  if (node?.kind !== "call" || (node.name !== "ln" && node.name !== "log") || !node.args[0]) return undefined;
  return {
    base: node.name === "ln" ? createConstant("e") : (node.args[1] ?? createNumber(10)),
    argument: node.args[0],
  };
}

function createLogarithm(argument: MathNode, base: MathNode): MathNode {
  return base.kind === "constant" && base.name === "e" ? createCall("ln", argument) : createCall("log", argument, base);
}

/** Writes a side as base^(multiple × exponent) for the given base, if the multiple is rational. */
function findExponent(side: MathNode, base: Rational, context: RuleContext): MathNode | undefined {
  const [term, other] = listScaledTerms(side);
  if (!term || other || term.coefficient.sign <= 0) return undefined;
  const terms: ScaledTerm[] = [];
  for (const factor of [...term.factors, createNumber(term.coefficient)]) {
    const { numerator, denominator } = splitFraction([factor]);
    for (const [sign, part] of [
      ...numerator.map((node) => [1, node] as const),
      ...denominator.map((node) => [-1, node] as const),
    ]) {
      const power =
        readExponential(part, context.variable) ??
        (part.kind === "root"
          ? { base: part.radicand, exponent: createFraction(createNumber(1), part.index ?? createNumber(2)) }
          : part.kind === "power"
            ? part
            : undefined);
      const value = evaluateExact(power?.base ?? part);
      const multiple = value && value.sign > 0 ? findExactLogarithm(value, base) : undefined;
      if (!multiple) return undefined;
      terms.push(scaleTerm(splitCoefficient(power?.exponent ?? createNumber(1)), multiple.multiply(Rational.of(sign))));
    }
  }
  return createSide(terms, context);
}

/** Returns the least number above 1 of which `value` is an integer power. */
function findSmallestBase(value: Rational): Rational {
  const base = value.compare(Rational.ONE) < 0 ? value.invert() : value;
  const root = [2, 3, 5, 7].map((index) => base.pow(Rational.of(1, index))).find(Boolean);
  return root && !base.isOne() ? findSmallestBase(root) : base;
}

export const EQUATE_EXPONENTS = defineRelationRule(
  {
    id: "equate-exponents",
    skill: SKILLS["solve-exponential-equations"],
    reason: "Powers of the same base are equal only when their exponents are equal.",
    hint: "Write both sides as powers of the same base, then compare the exponents.",
  },
  ({ items }, sides, context) => {
    const exponential = sides
      .flat()
      .flatMap(({ factors }) =>
        splitFraction(factors).numerator.flatMap((factor) => readExponential(factor, context.variable) ?? []),
      )[0];
    if (!exponential) return undefined;
    const value = evaluateExact(exponential.base);
    const base = value && value.sign > 0 && !value.isOne() ? findSmallestBase(value) : undefined;
    const [left, right] = items.map((side) => {
      if (side.kind === "power" && areNodesEqual(side.base, exponential.base) && !value) return side.exponent;
      return base && findExponent(side, base, context);
    });
    return left && right && createEquation(left, right);
  },
);

export const TAKE_LOGARITHMS = defineIsolatedRule(
  {
    id: "take-logarithms",
    skill: SKILLS["solve-exponential-equations"],
    reason: "A logarithm undoes an exponential, and a power of a positive number is always positive.",
    hint: "Take logarithms of both sides to bring the exponent down.",
  },
  (factor, other, { variable }) => {
    const left = readExponential(factor, variable);
    if (!left || evaluateReal(left.base) <= 0 || evaluateReal(left.base) === 1) return undefined;
    if (!containsVariable(other, variable))
      return evaluateReal(other) <= 0 ? NO_SOLUTION : createEquation(left.exponent, createLogarithm(other, left.base));
    const right = readExponential(other, variable);
    const writeSide = ({ base, exponent }: Exponential) => createMultiplication(exponent, createCall("ln", base));
    return right && createEquation(writeSide(left), writeSide(right));
  },
);

export const UNDO_LOGARITHM = defineIsolatedRule(
  {
    id: "undo-logarithm",
    skill: SKILLS["solve-logarithmic-equations"],
    reason: "The logarithm of a number is the power to which the base is raised to give that number.",
    hint: "Rewrite the equation without logarithms.",
  },
  (factor, other, { variable }) => {
    const [left, right] = [readLogarithm(factor), readLogarithm(other)];
    if (!left) return undefined;
    if (right && areNodesEqual(left.base, right.base)) return createEquation(left.argument, right.argument);
    return containsVariable(other, variable) ? undefined : createEquation(left.argument, createPower(left.base, other));
  },
);

export const COMBINE_LOGARITHMS = defineRelationRule(
  {
    id: "combine-logarithms-in-equation",
    skill: SKILLS["solve-logarithmic-equations"],
    reason: "log a + log b = log ab, log a − log b = log(a/b), and n log a = log aⁿ.",
    hint: "Use the laws of logarithms to write a single logarithm.",
  },
  (_relation, [left = [], right = []], context) => {
    if (![left, right].some((terms) => terms.some(({ factors }) => readLogarithm(factors[0])))) return undefined;
    const terms = [...left, ...right.map(negateTerm)];
    const logarithms = terms.flatMap(({ coefficient, factors: [factor, other] }) => {
      const logarithm = !other && coefficient.isInteger() && readLogarithm(factor);
      return logarithm ? [{ ...logarithm, exponent: coefficient.toNumber() }] : [];
    });
    const constants = terms.filter(({ factors }) => factors.length === 0);
    const base = logarithms[0]?.base;
    if (!base || logarithms.length < 2 || logarithms.length + constants.length < terms.length) return undefined;
    if (!logarithms.every((logarithm) => areNodesEqual(logarithm.base, base))) return undefined;
    const multiplyArguments = (sign: number) =>
      createProduct(
        logarithms
          .filter(({ exponent }) => exponent * sign > 0)
          .map(({ argument, exponent }) => createPowerIfNeeded(argument, exponent * sign)),
      );
    const hasDivisor = logarithms.some(({ exponent }) => exponent < 0);
    if (hasDivisor && isZeroSide(constants))
      return createEquation(createLogarithm(multiplyArguments(1), base), createLogarithm(multiplyArguments(-1), base));
    const argument = hasDivisor ? createFraction(multiplyArguments(1), multiplyArguments(-1)) : multiplyArguments(1);
    return createEquation(
      createLogarithm(argument, base),
      createSide(combineLikeTerms(constants.map(negateTerm)), context),
    );
  },
);
