import { convertToPolynomial } from "../../../../math/algebra/simplify.ts";
import type { Rational } from "../../../../math/numbers/rational.ts";
import { createSubtraction, createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { isEquation } from "../../../reader/slots.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";

/** `a``x`² + `b``x` + `c` */
export interface Quadratic {
  readonly a: Rational;
  readonly b: Rational;
  readonly c: Rational;
  readonly x: MathNode;
}

/** Returns undefined unless `node` is a polynomial of degree 2 in one variable. */
export function readQuadratic(node: MathNode | undefined): Quadratic | undefined {
  const polynomial = node && convertToPolynomial(node);
  const [c, b, a, cubic] = polynomial?.getRationalCoefficients() ?? [];
  return polynomial && a && b && c && !cubic
    ? { a, b, c, x: createVariable(polynomial.variables[0] as string) }
    : undefined;
}

/** Reads the left side minus the right side of the equation in `match`. */
export function readQuadraticEquation({ slots: { equation } }: QuestionMatch): Quadratic | undefined {
  const [left, right] = equation && isEquation(equation) ? equation.items : [];
  return left && right && readQuadratic(createSubtraction(left, right));
}

export const usesRule = ({ steps }: Solution, ruleId: string): boolean => steps.some(({ rule }) => rule === ruleId);
