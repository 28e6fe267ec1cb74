import type { Rational } from "../../math/numbers/rational.ts";
import {
  createAddition,
  createMultiplication,
  createNegation,
  createNumber,
  createSubtraction,
} from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { createProduct, isSum } from "../../math/syntax/terms.ts";
import { getChildren, replaceChildren } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { reverseOperator } from "../equations/relations.ts";
import type { ScaledTerm } from "../equations/terms.ts";
import { combineLikeTerms, createSide, hasDecimals, listScaledTerms, splitCoefficient } from "../equations/terms.ts";
import { createDecimalOrFraction, createDivision, createTimes } from "../number/values.ts";

/** A part of a line of working that a buggy rule can rewrite. */
export interface Site {
  readonly node: MathNode;
  readonly parent?: MathNode;
  /** Returns the whole line, with `replacement` for `node`. */
  replace(replacement: MathNode): MathNode;
}

type WriteValue = (value: Rational) => MathNode;

const createTerm = (coefficient: MathNode, { factors }: ScaledTerm): MathNode =>
  createProduct([coefficient, ...factors], "cross");
const createTermSum = (terms: readonly ScaledTerm[]): MathNode =>
  createSide(terms, { variable: "", prefersDecimals: true });

/** Writes `first` + `second` as a student reads it: -3 - 5, not -3 + (-5). */
const createSignedSum = (first: Rational, second: Rational, writeValue: WriteValue): MathNode =>
  (second.sign < 0 ? createSubtraction : createAddition)(writeValue(first), writeValue(second.abs()));

const areLikeTerms = (first: ScaledTerm, second: ScaledTerm): boolean => combineLikeTerms([first, second]).length === 1;

/** The sums of coefficients in collecting like terms: -7 + 2 in -7x + 4 + 2x. */
function listCollectionSites(sum: MathNode, writeValue: WriteValue): Site[] {
  const terms = listScaledTerms(sum);
  return terms.flatMap((first, index) => {
    const second = terms.slice(index + 1).find((term) => areLikeTerms(first, term));
    if (!second) return [];
    const rest = createTermSum(terms.filter((term) => term !== first && term !== second));
    const node = createSignedSum(first.coefficient, second.coefficient, writeValue);
    return { node, replace: (value) => createAddition(createTerm(value, first), rest) };
  });
}

/** The products of coefficients in multiplying terms or expanding a bracket: -3 × -2 in -3(x - 2). */
function listProductSites({ left, right }: NodeOfKind<"multiply">, writeValue: WriteValue): Site[] {
  if (isSum(left)) return [];
  const [outer, terms] = [splitCoefficient(left), listScaledTerms(right)];
  return terms.flatMap((term) => {
    if (outer.coefficient.isOne() || term.coefficient.isOne()) return [];
    const rest = createMultiplication(left, createTermSum(terms.filter((other) => other !== term)), "cross");
    const product = { ...term, factors: [...outer.factors, ...term.factors] };
    const node = createTimes(writeValue(outer.coefficient), writeValue(term.coefficient));
    return { node, replace: (value) => createAddition(createTerm(value, product), rest) };
  });
}

/** The calculations in moving a term across a relation, and in undoing a coefficient: -3 - 5 in x + 5 = -3. */
function listRelationSites(relation: NodeOfKind<"relation">, writeValue: WriteValue): Site[] {
  if (relation.items.length !== 2) return [];
  return [0, 1].flatMap((sideIndex) => {
    const [side = [], otherSide = []] = [sideIndex, 1 - sideIndex].map((index) =>
      listScaledTerms(relation.items[index] as MathNode),
    );
    const createLine = (own: MathNode, other: MathNode, operators = relation.operators): MathNode => ({
      ...relation,
      operators,
      items: sideIndex === 0 ? [own, other] : [other, own],
    });
    const [[unknown], [constant]] = [side, otherSide];
    if (side.length === 1 && otherSide.length === 1 && unknown?.factors.length && constant?.factors.length === 0) {
      const { coefficient, factors } = unknown;
      if (coefficient.isOne() || coefficient.isZero()) return [];
      const operators = coefficient.sign < 0 ? relation.operators.map(reverseOperator) : relation.operators;
      const node =
        coefficient.invert().isInteger() && !coefficient.isInteger()
          ? createTimes(writeValue(constant.coefficient), writeValue(coefficient.invert()))
          : createDivision(writeValue(constant.coefficient), writeValue(coefficient));
      return { node, replace: (value) => createLine(createProduct(factors), value, operators) };
    }
    if (side.length < 2) return [];
    return side.flatMap((moved): Site[] => {
      const like = otherSide.find((term) => areLikeTerms(moved, term));
      if (!like) return [];
      const [own, rest] = [side.filter((term) => term !== moved), otherSide.filter((term) => term !== like)];
      const node = createSignedSum(like.coefficient, moved.coefficient.negate(), writeValue);
      return [
        {
          node,
          replace: (value) =>
            createLine(createTermSum(own), createAddition(createTerm(value, like), createTermSum(rest))),
        },
      ];
    });
  });
}

/** Lists the arithmetic that the next algebraic step on `node` does without writing it down. */
function listImplicitSites(node: MathNode, parent: MathNode | undefined): Site[] {
  if (!hasVariables(node)) return [];
  const writeValue: WriteValue = hasDecimals(node) ? createDecimalOrFraction : createNumber;
  if (node.kind === "relation") return listRelationSites(node, writeValue);
  if (node.kind === "multiply") return listProductSites(node, writeValue);
  return isSum(node) && !(parent && isSum(parent) && parent.left === node) ? listCollectionSites(node, writeValue) : [];
}

/** Reads the minus sign before a product or a quotient as the sign of its first operand: (-2) × d in 10 - 2d. */
function findSignedSite(node: MathNode): Site | undefined {
  const operation = node.kind === "negate" ? node.operand : node.kind === "subtract" ? node.right : undefined;
  if (operation?.kind !== "multiply" && operation?.kind !== "divide") return undefined;
  if (node.kind === "subtract" && operation.kind === "divide") return undefined;
  return {
    node: { ...operation, left: createNegation(operation.left) },
    replace: (value) => (node.kind === "subtract" ? createAddition(node.left, value) : value),
  };
}

/** The product or quotient of the magnitudes of signed decimals: 4 × 0.5 in (-4) × 0.5. */
function findMagnitudeSite(node: MathNode): Site | undefined {
  if ((node.kind !== "multiply" && node.kind !== "divide") || !hasDecimals(node)) return undefined;
  const operands = [node.left, node.right];
  const magnitudes = operands.map((operand) => (operand.kind === "negate" ? operand.operand : operand));
  const signCount = operands.filter(({ kind }) => kind === "negate").length;
  return signCount > 0 && magnitudes.every(({ kind }) => kind === "number")
    ? { node: replaceChildren(node, magnitudes), replace: (value) => (signCount === 1 ? createNegation(value) : value) }
    : undefined;
}

/** Lists every subtree of `line`, and its implicit arithmetic. */
export function listSites(line: MathNode): Site[] {
  const sites: Site[] = [];
  const addSites = (node: MathNode, parent: MathNode | undefined, replace: Site["replace"]): void => {
    sites.push({ node, parent, replace });
    for (const site of listImplicitSites(node, parent))
      sites.push({ node: site.node, replace: (value) => replace(site.replace(value)) });
  };
  const visitNode = (node: MathNode, parent: MathNode | undefined, replace: Site["replace"]): void => {
    addSites(node, parent, replace);
    const signed = findSignedSite(node);
    if (signed) addSites(signed.node, parent, (value) => replace(signed.replace(value)));
    const unsigned = findMagnitudeSite(node);
    if (unsigned) addSites(unsigned.node, parent, (value) => replace(unsigned.replace(value)));
    const children = getChildren(node);
    for (const [index, child] of children.entries())
      visitNode(child, node, (replacement) => replace(replaceChildren(node, children.with(index, replacement))));
  };
  visitNode(line, undefined, (replacement) => replacement);
  return sites;
}
