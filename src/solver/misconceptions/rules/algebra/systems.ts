// Wrong eliminations in a pair of linear equations.

import { evaluateExact } from "../../../../math/algebra/evaluate-exact.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createEquation, createNumber, createTuple } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { getChildren, mapTree } from "../../../../math/syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../../../../math/syntax/variables.ts";
import { convertEquationToPolynomial, getCoefficient } from "../../../equations/systems.ts";
import { isEquation } from "../../../reader/slots.ts";
import type { BuggyRule } from "../../types.ts";
import { swapValues } from "./answers.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";

/** The coefficients of `eliminated` × x + `kept` × y = `total`, where x is the unknown to eliminate. */
interface Row {
  readonly eliminated: Rational;
  readonly kept: Rational;
  readonly total: Rational;
}

function readRow(equation: MathNode, eliminatedName: string, keptName: string): Row | undefined {
  const polynomial = convertEquationToPolynomial(equation);
  if (polynomial?.getDegree() !== 1) return undefined;
  const [eliminated, kept] = [getCoefficient(polynomial, eliminatedName), getCoefficient(polynomial, keptName)];
  const constant = polynomial.terms.find(({ powers }) => powers.length === 0)?.coefficient ?? Rational.ZERO;
  return eliminated.isZero() || kept.isZero() ? undefined : { eliminated, kept, total: constant.negate() };
}

/**
 * One reading for each unknown that can be eliminated. `m` and `n` scale the equations, `s` is −1 to subtract them and 1
 * to add them, and they then give (`m``b` + `s``n``d`) y = `m``p` + `s``n``q`.
 */
const defineEliminationBug = createQuestionBugFactory(["system"], ({ slots }, { answer }) => {
  const equations = getChildren(slots.equations as MathNode);
  const names = listFreeVariables(...equations).toSorted();
  if (names.length !== 2) return undefined;
  return [names, names.toReversed()].flatMap(([eliminatedName = "", keptName = ""]) => {
    const [first, second] = equations.map((equation) => readRow(equation, eliminatedName, keptName));
    if (!first || !second) return [];
    const ratio = second.eliminated.divide(first.eliminated);
    /** Takes each formula as the value of the kept unknown, and substitutes it into either equation. */
    const solveWith = (...formulas: string[]): MathNode[] =>
      formulas.flatMap((formula) => {
        const y = evaluateExact(fillFormula(formula, parts));
        return (y ? [first, second] : []).map(({ eliminated, kept, total }) => {
          const x = total.subtract(kept.multiply(y as Rational)).divide(eliminated);
          const values = { [eliminatedName]: createNumber(x), [keptName]: createNumber(y as Rational) };
          if (answer.kind === "tuple") return createTuple(names.map((name) => values[name] as MathNode));
          return mapTree(answer, (node) =>
            isEquation(node)
              ? createEquation(node.items[0] as MathNode, substituteVariables(node.items[0] as MathNode, values))
              : node,
          );
        });
      });
    const parts = {
      m: Rational.of(ratio.abs().numerator),
      n: Rational.of(ratio.denominator),
      s: -ratio.sign,
      b: first.kept,
      d: second.kept,
      p: first.total,
      q: second.total,
    };
    return { ...parts, isScaled: !ratio.abs().isOne(), solveWith };
  });
});

const defineSystemBug = createQuestionBugFactory(["system"], (_, { answer }) => ({ answer }));

export const SYSTEM_BUGS: readonly BuggyRule[] = [
  defineEliminationBug(
    "adds-same-signs",
    "common",
    ["Solve 5x + y = 17 and 2x + y = 11", "x = 4, y = -3"],
    ({ s, solveWith }) => s < 0 && solveWith("(m*p + n*q)/(m*b + n*d)"),
  ),
  defineEliminationBug(
    "subtracts-opposite-signs",
    "common",
    ["Solve 5x + y = 23 and 2x - y = 5", "x = 6, y = -7"],
    ({ s, solveWith }) => s > 0 && solveWith("(m*p - n*q)/(m*b - n*d)"),
  ),
  defineEliminationBug(
    "combines-sides-differently",
    "common",
    ["Solve 5x + y = 23 and 2x + y = 11", "x = 34/3, y = -101/3"],
    ({ solveWith }) => solveWith("(m*p - s*n*q)/(m*b + s*n*d)"),
  ),
  defineEliminationBug(
    "subtracts-equations-in-mixed-order",
    "occasional",
    ["Solve 5x + y = 23 and 2x + y = 11", "x = -4, y = 43"],
    ({ s, solveWith }) => s < 0 && solveWith("(n*q - m*p)/(m*b - n*d)"),
  ),
  defineEliminationBug(
    "mishandles-negative-term-in-elimination",
    "common",
    ["Solve x + 5y = 23 and x - 2y = 2", "x = -12, y = 7"],
    ({ s, b, d, solveWith }) => s < 0 && (b.sign < 0 || d.sign < 0) && solveWith("(m*p - n*q)/(m*b + n*d)"),
  ),
  defineEliminationBug(
    "scales-part-of-equation",
    "common",
    ["Solve x + 2y = 11 and 3x + y = 13", "x = 59/5, y = -2/5"],
    ({ isScaled, solveWith }) => isScaled && solveWith("(p + s*q)/(m*b + s*n*d)", "(m*p + s*n*q)/(b + s*d)"),
  ),
  defineEliminationBug(
    "eliminates-unmatched-coefficients",
    "occasional",
    ["Solve x + 2y = 11 and 3x + y = 13", "x = 15, y = -2"],
    ({ isScaled, solveWith }) => isScaled && solveWith("(p + s*q)/(b + s*d)"),
  ),
  defineSystemBug("swaps-x-and-y", "common", ["Solve 5x + y = 23 and 2x + y = 11", "x = 3, y = 4"], ({ answer }) =>
    swapValues(answer),
  ),
];
