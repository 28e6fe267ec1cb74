// Recognises a line that shows the next inverse operation on one side only, as "3x = 15/3" does after "3x = 15".

import type { MathNode } from "../../../math/syntax/nodes.ts";
import { listFactorNodes, listTerms } from "../../../math/syntax/terms.ts";
import { unwrapGroups } from "../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../math/syntax/variables.ts";
import { areValuesEqual, evaluateInDegrees } from "../shapes.ts";

/** Returns the operand of the outermost operation of `side`, if that operation cancels a constant in `target`. */
function removeInverseOperation(side: MathNode, target: MathNode): MathNode | undefined {
  if (side.kind === "root")
    return target.kind === "power" &&
      evaluateInDegrees(target.exponent) === (side.index ? evaluateInDegrees(side.index) : 2)
      ? side.radicand
      : undefined;
  if (side.kind !== "add" && side.kind !== "subtract" && side.kind !== "multiply" && side.kind !== "divide")
    return undefined;
  const terms = listTerms(unwrapGroups(target));
  const isOperand = (node: MathNode, sign: number) =>
    areValuesEqual(sign * evaluateInDegrees(node), evaluateInDegrees(side.right));
  const isInverse = ({ sign, node }: (typeof terms)[number]) => {
    if (side.kind === "add" || side.kind === "subtract") return isOperand(node, side.kind === "add" ? -sign : sign);
    if (terms.length > 1) return false;
    return side.kind === "divide"
      ? listFactorNodes(node).some((factor) => isOperand(factor, sign))
      : node.kind === "divide" && isOperand(node.right, 1);
  };
  return terms.some(isInverse) ? side.left : undefined;
}

/** Lists the readings of `left` and `right` without an inverse operation that only one of them shows. */
export function listPairsBeforeOperation(left: MathNode, right: MathNode): [MathNode, MathNode][] {
  if (hasVariables(left) === hasVariables(right)) return [];
  const target = hasVariables(left) ? left : right;
  const [newLeft, newRight] = [left, right].map((side) =>
    removeInverseOperation(side, side === target && "left" in side ? side.left : target),
  );
  return [...(newLeft ? [[newLeft, right]] : []), ...(newRight ? [[left, newRight]] : [])] as [MathNode, MathNode][];
}
