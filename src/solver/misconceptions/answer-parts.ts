// Selects one number of an answer, for a question that asks only for a coordinate, a coefficient or an index.

import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren, removeGroups, removeUnits } from "../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../math/syntax/variables.ts";
import { areSamplesEqual, sampleValue } from "./sampling.ts";

/** Returns NaN if `answer` has no such part. */
export type PartSelector = (answer: MathNode) => number;

const MAX_DEGREE = 4;

const listCoefficients = (node: MathNode): number[] | undefined =>
  convertToPolynomial(node)
    ?.getRationalCoefficients()
    ?.map((coefficient) => coefficient.toNumber());

/** Selects the index of `variable` in a monomial, from how doubling `variable` scales it. */
const createIndexSelector =
  (variable: string): PartSelector =>
  (node) => {
    const ones = Object.fromEntries(listFreeVariables(node).map((name) => [name, 1]));
    return Math.log2(sampleValue(node, { ...ones, [variable]: 2 }) / sampleValue(node, ones));
  };

function listPartSelectors(answer: MathNode): PartSelector[] {
  if (answer.kind === "tuple" || answer.kind === "ratio" || answer.kind === "list")
    return answer.items.map((_, index) => (node) => {
      const item = "items" in node ? getChildren(node)[index] : undefined;
      const value = item?.kind === "relation" ? item.items[1] : item;
      return value ? sampleValue(removeUnits(value)) : Number.NaN;
    });
  const variables = listFreeVariables(answer);
  if (variables.length === 0 || "items" in answer) return [];
  const degree = (listCoefficients(answer)?.length ?? 0) - 1;
  const coefficientSelectors = Array.from(
    { length: degree <= MAX_DEGREE ? degree + 1 : 0 },
    (_, power): PartSelector =>
      (node) => {
        const coefficients = listCoefficients(node);
        return coefficients ? (coefficients[power] ?? 0) : Number.NaN;
      },
  );
  return [...coefficientSelectors, ...variables.map(createIndexSelector)];
}

/** Returns the selector of the one part of `answer` that is `key`, or else of the one that a minus sign before `key` gives. */
export function findPartSelector(answer: MathNode, key: MathNode): PartSelector | undefined {
  const root = removeGroups(answer);
  const selectors = listPartSelectors(root);
  const findSelector = (sign: number): PartSelector | undefined => {
    const [select, other] = selectors.filter((candidate) => areSamplesEqual(sign * candidate(root), sampleValue(key)));
    return select && !other ? (node) => sign * select(removeGroups(node)) : undefined;
  };
  return findSelector(1) ?? findSelector(-1);
}
