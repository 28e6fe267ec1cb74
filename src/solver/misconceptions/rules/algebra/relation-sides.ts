// Reads the structure of an equation or an inequality, for the buggy rules that solve it.
import type { MathNode, RelationOperator } from "../../../../math/syntax/nodes.ts";
import { createProduct, createSum, isSum, listFactorNodes, listTerms } from "../../../../math/syntax/terms.ts";
import { containsVariable, listFreeVariables } from "../../../../math/syntax/variables.ts";
import { reverseOperator } from "../../../equations/relations.ts";
import { createSide, splitCoefficient, splitFraction } from "../../../equations/terms.ts";
import type { BugContext } from "../../types.ts";

/** A relation read from the side that has the unknown: `v` `operator` `w`. */
export interface OrientedRelation {
  readonly v: MathNode;
  readonly w: MathNode;
  readonly operator: RelationOperator;
  readonly variable: string;
}

/** A term `a` × `u` / `d`, in which only `u` has the unknown. */
export interface UnknownTerm {
  readonly a: MathNode;
  readonly u: MathNode;
  readonly d: MathNode;
  /** Whether `a` is not 1. */
  readonly hasMultiplier: boolean;
  /** Whether `d` is not 1. */
  readonly hasDivisor: boolean;
}

/** Lists the terms of `node`, each with its sign. */
export const listSignedNodes = (node: MathNode): MathNode[] => listTerms(node).map((term) => createSum([term]));

export const addNodes = (nodes: readonly MathNode[]): MathNode => createSum(nodes.flatMap(listTerms));

export const isZeroNode = (node: MathNode): boolean => node.kind === "number" && node.value.isZero();

/** Lists one reading for each side that has the unknown. An equation of a system is read once it has one unknown. */
export function listOrientations(node: MathNode, context: BugContext): OrientedRelation[] {
  if (node.kind !== "relation" || node.items.length !== 2) return [];
  const [operator = "="] = node.operators;
  const names = listFreeVariables(node);
  const isInSystem = context.parent?.kind === "logic" && context.parent.operator === "and";
  if (!"=<≤>≥".includes(operator) || (isInSystem && names.length > 1)) return [];
  const variable = names.includes(context.variable) ? context.variable : (names[0] ?? "");
  const [left, right] = node.items as [MathNode, MathNode];
  return [
    { v: left, w: right, operator, variable },
    { v: right, w: left, operator: reverseOperator(operator), variable },
  ].filter(({ v }) => containsVariable(v, variable));
}

/** Lists the reading in which only `v` has the unknown, if there is one. */
export const listIsolatedSides = (node: MathNode, context: BugContext): OrientedRelation[] =>
  listOrientations(node, context).filter(({ w, variable }) => !containsVariable(w, variable));

/** Returns undefined for a sum, and for a term with `variable` in no factor, in several, or in its denominator. */
export function readUnknownTerm(node: MathNode, variable: string): UnknownTerm | undefined {
  if (isSum(node)) return undefined;
  const isNegated = node.kind === "negate";
  const { numerator, denominator } = splitFraction(listFactorNodes(isNegated ? node.operand : node));
  const { coefficient, factors } = splitCoefficient(createProduct(numerator));
  const [u, otherUnknown] = factors.filter((factor) => containsVariable(factor, variable));
  const d = createProduct(denominator);
  if (!u || otherUnknown || containsVariable(d, variable) || coefficient.isZero()) return undefined;
  const multiplier = {
    coefficient: isNegated ? coefficient.negate() : coefficient,
    factors: factors.filter((factor) => factor !== u),
  };
  return {
    a: createSide([multiplier], { variable, prefersDecimals: true }),
    u,
    d,
    hasMultiplier: !multiplier.coefficient.isOne() || multiplier.factors.length > 0,
    hasDivisor: denominator.length > 0,
  };
}
