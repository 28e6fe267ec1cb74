import type { Rational } from "../../math/numbers/rational.ts";
import {
  createCollection,
  createConstant,
  createLogic,
  createRelation,
  createVariable,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind, RelationOperator } from "../../math/syntax/nodes.ts";
import { areNodesEqual, containsNode } from "../../math/syntax/traversal.ts";
import { containsVariable } from "../../math/syntax/variables.ts";
import { isEquation } from "../reader/slots.ts";
import type { Rewrite, Rule, RuleContext, RuleDescription } from "../types.ts";
import type { ScaledTerm } from "./terms.ts";
import { combineLikeTerms, createSide, listScaledTerms, negateTerm, scaleTerm } from "./terms.ts";

export type Relation = NodeOfKind<"relation">;
export type Sides = readonly (readonly ScaledTerm[])[];
type RewriteResult = MathNode | Rewrite | undefined;

export const NO_SOLUTION = createCollection("set", []);
export const isNoSolution = (node: MathNode): boolean => node.kind === "set" && node.items.length === 0;
export const createAllReals = (variable: string): MathNode =>
  createRelation(createVariable(variable), "∈", createConstant("reals"));

/** Lists the cases of "a or b". `NO_SOLUTION` has none. */
export function listAlternatives(node: MathNode): MathNode[] {
  if (node.kind === "logic" && node.operator === "or") return node.items.flatMap(listAlternatives);
  return isNoSolution(node) ? [] : [node];
}

/** Joins the distinct cases with "or". */
export function createAlternatives(cases: readonly MathNode[]): MathNode {
  if (cases.length === 1 && cases[0]?.kind === "logic" && cases[0].operator === "and") return cases[0];
  const items = cases.flatMap(listAlternatives);
  const distinct = items.filter((item, index) => items.findIndex((other) => areNodesEqual(item, other)) === index);
  return distinct.length > 0 ? createLogic("or", distinct) : NO_SOLUTION;
}

const REVERSED_OPERATORS: Partial<Record<RelationOperator, RelationOperator>> = {
  "<": ">",
  ">": "<",
  "≤": "≥",
  "≥": "≤",
};

export const reverseOperator = (operator: RelationOperator): RelationOperator =>
  REVERSED_OPERATORS[operator] ?? operator;

const sidesByRelation = new WeakMap<Relation, Sides>();
const listSides = ({ items }: Relation): Sides => items.map(listScaledTerms);
const isSignedLiteral = (node: MathNode | undefined): boolean =>
  (node?.kind === "negate" ? node.operand : node)?.kind === "number";

const isSolvedEquation = (node: MathNode): boolean =>
  isEquation(node) && node.items[0]?.kind === "variable" && isSignedLiteral(node.items[1]);

const isSolvedLine = (line: MathNode): boolean =>
  line.kind === "logic" ? line.items.every(isSolvedLine) : isSolvedEquation(line);

/** Defines a rule on equations and inequalities. It rewrites all the cases of an "and" or an "or" in one step. */
export function defineRelationRule(
  description: RuleDescription,
  rewrite: (relation: Relation, sides: Sides, context: RuleContext) => RewriteResult,
): Rule {
  const apply = (node: MathNode, context: RuleContext): Rewrite | undefined => {
    if (node.kind === "relation" && node.operators[0] !== "∈") {
      if (isSolvedEquation(node)) return undefined;
      const result = rewrite(node, sidesByRelation.getOrInsertComputed(node, listSides), context);
      return result && "kind" in result ? { node: result } : result;
    }
    if (node.kind !== "logic") return undefined;
    const results = node.items.map((item) => apply(item, context));
    if (results.every((result) => result === undefined)) return undefined;
    const [first, second] = results.filter((result) => result !== undefined);
    if (!first) return undefined;
    const items = node.items.map((item, index) => results[index]?.node ?? item);
    return {
      node: node.operator === "or" ? createAlternatives(items) : { ...node, items },
      rule: first.rule,
      hint: second && second.hint !== first.hint ? undefined : first.hint,
    };
  };
  return { ...description, scope: "root", apply, skipsLine: isSolvedLine };
}

/**
 * Defines a rule for a relation with the variable in a factor that is alone on one side. `operator` reads from `factor`
 * to `other`.
 */
export function defineIsolatedRule(
  description: RuleDescription,
  rewrite: (factor: MathNode, other: MathNode, context: RuleContext, operator: RelationOperator) => RewriteResult,
): Rule {
  return defineRelationRule(description, ({ items, operators: [operator = "="] }, sides, context) => {
    for (const index of sides.length === 2 ? [0, 1] : []) {
      const [term, secondTerm] = sides[index] ?? [];
      const [factor, secondFactor] = term?.factors ?? [];
      if (!factor || secondTerm || secondFactor || !term?.coefficient.isOne()) continue;
      if (!containsVariable(factor, context.variable)) continue;
      const result = rewrite(
        factor,
        items[1 - index] as MathNode,
        context,
        index ? reverseOperator(operator) : operator,
      );
      if (result) return result;
    }
    return undefined;
  });
}

export const describeSides = ({ items }: Relation): string => (items.length > 2 ? "every part" : "both sides");

export function subtractTerms(relation: Relation, terms: readonly ScaledTerm[], context: RuleContext): Rewrite {
  const negated = terms.map(negateTerm);
  const items = relation.items.map((side) => {
    const difference = combineLikeTerms([...listScaledTerms(side), ...negated]);
    // A number goes before a surd, as in 4 − √5.
    if (!containsNode(side, ({ kind }) => kind === "variable") && containsNode(side, ({ kind }) => kind === "root"))
      difference.sort((a, b) => a.factors.length - b.factors.length);
    return createSide(difference, context);
  });
  const hint = terms.every(({ coefficient }) => coefficient.sign < 0)
    ? `Add ${formatText(createSide(negated, context))} to ${describeSides(relation)}.`
    : `Subtract ${formatText(createSide(terms, context))} from ${describeSides(relation)}.`;
  return { node: { ...relation, items }, hint };
}

/** Multiplies a side. A sum with letters is divided as a whole, as in (a − 3)/2. */
function scaleSide(side: MathNode, multiplier: Rational, context: RuleContext): MathNode {
  const terms = listScaledTerms(side);
  const scaled = terms.map((term) => scaleTerm(term, multiplier));
  const isTermwise =
    terms.length === 1 ||
    containsVariable(side, context.variable) ||
    scaled.every(({ coefficient }) => coefficient.isInteger());
  if (isTermwise) return createSide(scaled, context);
  const sum = multiplier.sign < 0 ? createSide(terms.map(negateTerm).toReversed(), context) : side;
  return createSide([{ coefficient: multiplier.abs(), factors: [sum] }], context);
}

export function scaleRelation(relation: Relation, multiplier: Rational, context: RuleContext): Relation {
  const items = relation.items.map((side) => scaleSide(side, multiplier, context));
  return {
    ...relation,
    items,
    operators: multiplier.sign < 0 ? relation.operators.map(reverseOperator) : relation.operators,
  };
}

export const isZeroSide = (terms: readonly ScaledTerm[] = []): boolean =>
  terms.every(({ coefficient }) => coefficient.isZero());

/** Returns the value in `variable` = value. */
export function findSolvedValue(node: MathNode, variable: string): MathNode | undefined {
  const [left, right] = isEquation(node) ? node.items : [];
  return left?.kind === "variable" && left.name === variable && right && !containsVariable(right, variable)
    ? right
    : undefined;
}
