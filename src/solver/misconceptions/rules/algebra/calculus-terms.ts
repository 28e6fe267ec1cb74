// Reads the terms of a function, for the buggy rules of calculus.

import { Rational } from "../../../../math/numbers/rational.ts";
import { createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { createProduct, isSum } from "../../../../math/syntax/terms.ts";
import { getChildren } from "../../../../math/syntax/traversal.ts";
import { containsVariable } from "../../../../math/syntax/variables.ts";
import { splitCoefficient } from "../../../equations/terms.ts";
import { fillFormula } from "./define-bugs.ts";
import { readMonomial } from "./monomials.ts";
import { addNodes, listSignedNodes } from "./relation-sides.ts";

/** A term `k` × `t`, in which only `t` has the variable `x`. */
export interface CalculusTerm {
  readonly x: MathNode;
  readonly k: Rational;
  readonly t: MathNode;
  /** The exponent, if `t` is a power of `x`. It is 0 in a constant term. */
  readonly n?: Rational;
  /** The inner function, if `t` is a power, root or function of one. */
  readonly u?: MathNode;
  /** The two functions, if `t` is their product or quotient. */
  readonly p?: MathNode;
  readonly q?: MathNode;
}

export function readCalculusTerm(term: MathNode, variable: string): CalculusTerm {
  const x = createVariable(variable);
  const { coefficient: k, factors } = splitCoefficient(term);
  const t = createProduct(factors);
  const monomial = readMonomial(t);
  if (monomial?.coefficient.isOne() && monomial.exponents.keys().every((name) => name === variable))
    return { x, k, t, n: monomial.exponents.get(variable) ?? Rational.ZERO };
  const [p, q] = getChildren(t).filter((child) => containsVariable(child, variable));
  if (t.kind === "multiply" || t.kind === "divide") return q ? { x, k, t, p, q } : { x, k, t };
  return q || isSum(t) ? { x, k, t } : { x, k, t, u: p };
}

/** Gives the wrong result for a term, as a node or as a formula over its parts, or nothing where the error cannot occur. */
export type WrongTerm = (term: CalculusTerm) => MathNode | string | false | undefined;

/** Sums the wrong result of each term that has one and the correct result of the others. */
export function sumTermResults(
  operand: MathNode,
  variable: string,
  computeWrong: WrongTerm,
  computeCorrect: (term: MathNode, variable: string) => MathNode | undefined,
): MathNode | undefined {
  const terms = listSignedNodes(operand);
  const wrong = terms.map((term) => {
    const parts = readCalculusTerm(term, variable);
    const result = computeWrong(parts);
    return typeof result === "string" ? fillFormula(result, parts) : result;
  });
  if (!wrong.some(Boolean)) return undefined;
  const results = terms.map((term, index) => wrong[index] || computeCorrect(term, variable));
  return results.every((result) => result !== undefined) ? addNodes(results) : undefined;
}

export const isSineOrCosine = (node: MathNode): boolean =>
  node.kind === "call" && (node.name === "sin" || node.name === "cos");

/** Whether `term` is a power of its variable other than a constant. */
export const isPowerTerm = ({ n }: CalculusTerm): boolean => n !== undefined && !n.isZero();

/** Whether `term` is a function of something other than its bare variable. */
export const isComposite = (term: CalculusTerm): term is CalculusTerm & { u: MathNode } =>
  term.u !== undefined && term.u.kind !== "variable";
