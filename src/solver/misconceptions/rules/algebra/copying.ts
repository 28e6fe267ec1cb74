// Errors in writing one line of an equation from the line above.

import { createAddition, createNegation } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { createProduct, isSum } from "../../../../math/syntax/terms.ts";
import {
  containsNode,
  getChildren,
  listNodes,
  mapChildren,
  replaceNodeAtPath,
} from "../../../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables } from "../../../../math/syntax/variables.ts";
import { combineLikeTerms, listScaledTerms, splitCoefficient } from "../../../equations/terms.ts";
import { createDivision, createTimes } from "../../../number/values.ts";
import type { BuggyRule } from "../../types.ts";
import { createNodeBugFactory, fillFormula } from "./define-bugs.ts";
import { isZeroNode, listOrientations } from "./relation-sides.ts";

const defineSideBug = createNodeBugFactory(["relation"], listOrientations);

const defineRelationBug = createNodeBugFactory(["relation"], (node) => hasVariables(node) && { node });

/** Lists `node` with each one of its minus signs omitted. */
const listSignOmissions = (root: MathNode): MathNode[] =>
  listNodes(root).flatMap(({ node, path }) => {
    if (node.kind === "negate") return replaceNodeAtPath(root, path, node.operand);
    return node.kind === "subtract" ? replaceNodeAtPath(root, path, createAddition(node.left, node.right)) : [];
  });

/** Multiplies or divides only the last term of each side, by each number of the relation. */
function listLastTermScalings(relation: MathNode): MathNode[] {
  const sides = getChildren(relation);
  if (sides.length !== 2 || sides.filter(isSum).length !== 1 || listFreeVariables(relation).length > 1) return [];
  const literals = listNodes(relation).flatMap(({ node }) => (node.kind === "number" && !isZeroNode(node) ? node : []));
  if (literals.length > 3 || containsNode(relation, ({ kind }) => kind === "power")) return [];
  const signed = listNodes(relation).flatMap(({ node }) =>
    node.kind === "negate" && node.operand.kind === "number" ? node : [],
  );
  return [...literals, ...signed].flatMap((operand) =>
    [createTimes, createDivision].map((scale) =>
      mapChildren(relation, (side) =>
        isSum(side) ? { ...side, right: scale(side.right, operand) } : scale(side, operand),
      ),
    ),
  );
}

export const COPYING_BUGS: readonly BuggyRule[] = [
  defineRelationBug("drops-sign-in-copying", "occasional", ["Solve x + 3 = -45", "x = 42"], ({ node }) =>
    listSignOmissions(node),
  ),
  defineRelationBug("scales-part-of-equation", "rare", ["Solve x/3 + 20 = 110", "x = 810"], ({ node }) =>
    listLastTermScalings(node),
  ),
  {
    misconception: "keeps-sign-after-cancelling",
    frequency: "occasional",
    example: ["Simplify (-6xy^2) ÷ (-6)", "-xy^2"],
    kinds: ["divide"],
    rewrite(node) {
      if (node.kind !== "divide" || node.right.kind !== "negate" || !hasVariables(node.left)) return undefined;
      const { coefficient, factors } = splitCoefficient(node);
      return coefficient.isOne() && createNegation(createProduct(factors));
    },
  },
  defineSideBug("drops-sign-of-remaining-term", "common", ["Solve 9 - 4x - 9 = 28", "x = 7"], ({ v }) => {
    const terms = listScaledTerms(v);
    const [term, other] = combineLikeTerms(terms).filter(({ coefficient }) => !coefficient.isZero());
    return terms.length > 2 && !other && term?.coefficient.sign === -1 && "-v = w";
  }),
  defineSideBug("subtracts-from-every-term", "occasional", ["Solve 7x + 4 = 40", "x = 12"], ({ v, w, operator }) => {
    const [unknown, constant, other] = listScaledTerms(v);
    if (!unknown?.factors.length || constant?.factors.length !== 0 || other || unknown.coefficient.isOne())
      return undefined;
    return fillFormula("(a - b)*u = w - b", {
      a: unknown.coefficient,
      b: constant.coefficient,
      u: createProduct(unknown.factors),
      w,
      operator,
    });
  }),
];
