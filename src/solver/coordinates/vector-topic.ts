import { createNegation, createTuple } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { containsNode, getChildren, mapTree, replaceChildren, unwrapGroups } from "../../math/syntax/traversal.ts";
import { createWorkingStep } from "../formula-steps.ts";
import { deriveValue } from "../number/arithmetic-strategy.ts";
import { createTimes, haveEqualValues, isSingleNumber } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader } from "../reader/slots.ts";
import { describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";

const COMPONENT_RULE = describeRule(
  "combine-vector-components",
  "calculate-with-vectors",
  "Vectors are added, subtracted and scaled one component at a time.",
  "Write one calculation for the top numbers, and one for the bottom numbers.",
);

/** Returns the components of a column vector, which \binom also typesets. */
export function readVector(node: MathNode): readonly MathNode[] | undefined {
  if (node.kind === "call") return node.name === "nCr" ? node.args : undefined;
  return (node.kind === "matrix" && node.columnCount === 1) || node.kind === "tuple" ? node.items : undefined;
}

/** Returns the calculation of each component of a linear combination of vectors. */
function listComponents(root: MathNode): readonly MathNode[] | undefined {
  const node = unwrapGroups(root);
  if (node.kind === "negate") return listComponents(node.operand)?.map(createNegation);
  if (node.kind === "multiply")
    return isSingleNumber(node.left)
      ? listComponents(node.right)?.map((item) => createTimes(node.left, item))
      : undefined;
  if (!isSum(node)) return readVector(node)?.every(isSingleNumber) ? readVector(node) : undefined;
  const [left, right] = [listComponents(node.left), listComponents(node.right)];
  return left && left.length === right?.length
    ? left.map((item, index) => replaceChildren(node, [item, right[index] as MathNode]))
    : undefined;
}

export const VECTOR_TOPIC: Topic = {
  id: "vector-arithmetic",
  patterns: [`[${FIND}|simplify] {expression:vectors}`],
  phrases: ["[[(give|write) your answer] as [single] [column] vector]"],
  // Only binomial coefficients leave it open whether these are vectors.
  slotReaders: {
    vectors: createSlotReader(
      (node) => containsNode(node, ({ kind }) => kind === "matrix" || kind === "tuple") && !readVector(node),
    ),
  },
  solve({ slots }) {
    const components = listComponents(slots.expression as MathNode);
    if (!components) return undefined;
    const answer = createTuple(components.map((component) => deriveValue(component).answer));
    return { answer, steps: [createWorkingStep(COMPONENT_RULE, createTuple(components), answer)] };
  },
  verify: ({ slots }, answer) =>
    getChildren(answer).every((component, index) =>
      haveEqualValues(
        component,
        mapTree(slots.expression as MathNode, (node) => readVector(node)?.[index] ?? node),
      ),
    ),
};
