import { Rational } from "../numbers/rational.ts";
import { createSubtraction } from "../syntax/builders.ts";
import type { MathNode, RelationOperator } from "../syntax/nodes.ts";
import { unwrapGroups } from "../syntax/traversal.ts";
import type { Estimate } from "./estimates.ts";
import { evaluateExact } from "./evaluate-exact.ts";
import { estimateReal } from "./evaluate-real.ts";
import type { AngleMode } from "./evaluation-options.ts";

/** The signs of left − right for which each operator holds. */
export const SIGNS_BY_OPERATOR: Partial<Record<RelationOperator, readonly number[]>> = {
  "=": [0],
  "≡": [0],
  "≠": [-1, 1],
  "<": [-1],
  "≤": [-1, 0],
  ">": [1],
  "≥": [0, 1],
};

export interface StatementOptions {
  /** A rational value makes the comparison exact where both sides are rational. */
  readonly variables?: Readonly<Record<string, Rational | Estimate | number>>;
  readonly angleMode?: AngleMode;
}

/** Returns the sign of `left` − `right`, or NaN if a side is undefined. Rounding error counts as equality. */
function computeDifferenceSign(
  left: MathNode,
  right: MathNode,
  { variables = {}, angleMode }: StatementOptions,
): number {
  const entries = Object.entries(variables);
  const exactOptions = {
    angleMode,
    variables: Object.fromEntries(entries.filter((entry): entry is [string, Rational] => entry[1] instanceof Rational)),
  };
  const exact = evaluateExact(createSubtraction(left, right), exactOptions);
  if (exact) return exact.sign;
  const realOptions = {
    angleMode,
    variables: Object.fromEntries(
      entries.map(([name, value]) => [name, value instanceof Rational ? value.toNumber() : value]),
    ),
  };
  const [a, b] = [estimateReal(left, realOptions), estimateReal(right, realOptions)];
  const difference = a.value - b.value;
  return Number.isFinite(difference) && Math.abs(difference) <= 4 * (a.error + b.error) ? 0 : Math.sign(difference);
}

/** Three-valued and/or: `decisive` is true for "or" and false for "and". */
function combineTruthValues(values: readonly (boolean | undefined)[], decisive: boolean): boolean | undefined {
  if (values.includes(decisive)) return decisive;
  return values.includes(undefined) ? undefined : !decisive;
}

/** Returns the truth of a chain of relations, a system or an and/or. Returns undefined where a side has no real value. */
export function evaluateStatement(statement: MathNode, options: StatementOptions = {}): boolean | undefined {
  const node = unwrapGroups(statement);
  if (node.kind === "system" || (node.kind === "logic" && node.operator !== "implies")) {
    return combineTruthValues(
      node.items.map((item) => evaluateStatement(item, options)),
      node.kind === "logic" && node.operator === "or",
    );
  }
  if (node.kind !== "relation") return undefined;
  const values = node.operators.map((operator, index) => {
    const sign = computeDifferenceSign(node.items[index] as MathNode, node.items[index + 1] as MathNode, options);
    return Number.isNaN(sign) ? undefined : SIGNS_BY_OPERATOR[operator]?.includes(sign);
  });
  return combineTruthValues(values, false);
}
