import { runWithinLimits } from "../numbers/limits.ts";
import { createMultiplication, createNegation } from "../syntax/builders.ts";
import type { MathNode } from "../syntax/nodes.ts";
import { expandPlusMinus } from "../syntax/terms.ts";
import { areNodesEqual, containsNode, unwrapGroups } from "../syntax/traversal.ts";
import type { ComparisonOptions, Equivalence } from "./compare-by-sampling.ts";
import { compareBySampling } from "./compare-by-sampling.ts";
import { evaluateReal } from "./evaluate-real.ts";
import type { AngleMode } from "./evaluation-options.ts";
import { Normalizer } from "./normal-form.ts";

/** Combines the verdicts on the parts of a whole. */
export function combineEquivalences(verdicts: readonly Equivalence[]): Equivalence {
  if (verdicts.includes("different")) return "different";
  return verdicts.includes("unknown") ? "unknown" : "equivalent";
}

/** Combines the verdicts on alternatives, of which one must hold. */
export function selectBestEquivalence(verdicts: readonly Equivalence[]): Equivalence {
  if (verdicts.includes("equivalent")) return "equivalent";
  return verdicts.includes("unknown") ? "unknown" : "different";
}

function compareNormalForms(a: MathNode, b: MathNode, angleMode: AngleMode | undefined): Equivalence {
  const normalizer = new Normalizer(angleMode);
  const difference = runWithinLimits(() => normalizer.subtract(normalizer.normalize(a), normalizer.normalize(b)));
  if (!difference) return "unknown";
  if (difference.numerator.isZero()) return "equivalent";
  return difference.numerator.variables.every((name) => normalizer.atoms.get(name)?.isIndependent ?? true)
    ? "different"
    : "unknown";
}

/** Returns the entries of a tuple, a vector or a matrix, and its column count. A vector counts as a column. */
function findArray(node: MathNode): { items: readonly MathNode[]; columnCount: number } | undefined {
  if (node.kind === "tuple") return { items: node.items, columnCount: 1 };
  if (node.kind === "matrix") return node;
  if (node.kind !== "multiply" && node.kind !== "negate") return undefined;
  const array = findArray(unwrapGroups(node.kind === "negate" ? node.operand : node.right));
  const scale = (item: MathNode) =>
    node.kind === "negate" ? createNegation(item) : createMultiplication(node.left, item);
  return array && { columnCount: array.columnCount, items: array.items.map(scale) };
}

const isInfinity = (node: MathNode): boolean => node.kind === "constant" && node.name === "infinity";

function compareScalars(a: MathNode, b: MathNode, options: ComparisonOptions): Equivalence {
  const verdict = compareNormalForms(a, b, options.angleMode);
  if (verdict === "equivalent" && options.requireSameDomain)
    return compareBySampling(a, b, options) === "different" ? "different" : verdict;
  if (verdict !== "unknown") return verdict;
  if (!containsNode(a, isInfinity) && !containsNode(b, isInfinity)) return compareBySampling(a, b, options);
  const [first, second] = [evaluateReal(a), evaluateReal(b)];
  if (Number.isNaN(first) || Number.isNaN(second)) return "unknown";
  if (first !== second) return "different";
  return containsNode(a, isInfinity) && containsNode(b, isInfinity) ? "equivalent" : "unknown";
}

/**
 * Decides whether two expressions have the same value wherever both are defined: by structure, then by normal form, then
 * by sampling. Tuples and matrices are compared entry by entry, and expressions with ± as pairs of values. Any other
 * node that is not a number gives "unknown", unless the trees are equal.
 */
export function compareExpressions(first: MathNode, second: MathNode, options: ComparisonOptions = {}): Equivalence {
  const a = unwrapGroups(first);
  const b = unwrapGroups(second);
  if (areNodesEqual(a, b)) return "equivalent";
  if (a.kind === "number" && b.kind === "number") return "different";
  const [values, others] = [expandPlusMinus(a), expandPlusMinus(b)];
  if (values.length > 1 || others.length > 1) {
    const verdicts = values.map((value) => others.map((other) => compareExpressions(value, other, options)));
    const columns = others.map((_, column) => verdicts.map((row) => row[column] as Equivalence));
    return combineEquivalences([...verdicts, ...columns].map(selectBestEquivalence));
  }
  const [array, otherArray] = [findArray(a), findArray(b)];
  if (!array || !otherArray) return array || otherArray ? "unknown" : compareScalars(a, b, options);
  if (array.columnCount !== otherArray.columnCount || array.items.length !== otherArray.items.length)
    return "different";
  return combineEquivalences(
    array.items.map((item, index) => compareExpressions(item, otherArray.items[index] as MathNode, options)),
  );
}
