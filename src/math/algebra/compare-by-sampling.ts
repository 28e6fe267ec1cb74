import { createSeededRandom } from "../../shared/random.ts";
import { computeModulus, subtractComplex } from "../numbers/complex.ts";
import { runWithinLimits, StepBudget } from "../numbers/limits.ts";
import type { MathNode } from "../syntax/nodes.ts";
import { containsNode, listNodes } from "../syntax/traversal.ts";
import { listFreeVariables } from "../syntax/variables.ts";
import type { Estimate } from "./estimates.ts";
import { canBeZero } from "./estimates.ts";
import { evaluateComplex } from "./evaluate-complex.ts";
import { estimateNode } from "./evaluate-real.ts";
import type { AngleMode, EvaluationOptions } from "./evaluation-options.ts";
import type { SamplePoint } from "./sample-points.ts";
import { generateIntegerPoints, generateNearbyPoints, generateRealPoints } from "./sample-points.ts";

export type Equivalence = "equivalent" | "different" | "unknown";

export interface ComparisonOptions {
  readonly angleMode?: AngleMode;
  /** Compares only where every variable is positive, as for lengths: √(x²) is then x. */
  readonly assumePositive?: boolean;
  /** By default expressions are compared where both are defined. With this, ln(x²) differs from 2 ln x. */
  readonly requireSameDomain?: boolean;
  readonly seed?: number;
}

const MIN_AGREEMENT_COUNT = 6;
const MAX_SAMPLING_STEPS = 60_000;
/** The largest relative error at which two values count as agreeing. */
const MAX_RELATIVE_ERROR = 1e-10;
const MAX_LITERAL_DIGITS = 11;

/** Compares two estimates. Values differ only if they are much further apart than rounding can explain. */
export function compareEstimates(a: Estimate, b: Estimate): Equivalence {
  const distance = Math.abs(a.value - b.value);
  const error = a.error + b.error;
  if (!Number.isFinite(distance + error)) return "unknown";
  if (distance > 64 * error) return "different";
  const isPrecise = error <= MAX_RELATIVE_ERROR * (canBeZero(a) && canBeZero(b) ? 1 : Math.abs(a.value));
  return distance <= 4 * error && isPrecise ? "equivalent" : "unknown";
}

/**
 * Whether rounding could hide a part of `root` at all of `points`: a literal with too many digits, an extreme constant,
 * or a term that is negligible beside the rest of its sum.
 */
function hasHiddenPart(
  root: MathNode,
  points: readonly SamplePoint[],
  angleMode: AngleMode | undefined,
  budget: StepBudget,
): boolean {
  const computeMagnitude = (node: MathNode, variables?: SamplePoint) => {
    const estimate = estimateNode(node, { variables, angleMode }, budget);
    return canBeZero(estimate) && Math.abs(estimate.value) > 1e-290 ? 0 : Math.abs(estimate.value);
  };
  return containsNode(root, (node) => {
    if (
      node.kind === "number" &&
      (node.literal.whole + node.literal.fraction).replace(/^0+|0+$/g, "").length > MAX_LITERAL_DIGITS
    )
      return true;
    const constant = computeMagnitude(node);
    if (constant > 0 && (constant < 1e-7 || constant > 1e12)) return true;
    if (node.kind !== "add" && node.kind !== "subtract") return false;
    return points.every((point) => {
      const ratio = computeMagnitude(node.left, point) / computeMagnitude(node.right, point);
      return ratio > 0 && ratio < Infinity && Math.abs(Math.log10(ratio)) > 9;
    });
  });
}

/** Returns the modulus of the difference, to compare with 0, because complex evaluation has no error bound. */
function estimateComplexPair(a: MathNode, b: MathNode, options: EvaluationOptions<number>): [Estimate, Estimate] {
  const [first, second] = [evaluateComplex(a, options), evaluateComplex(b, options)];
  const scale = Math.max(1, computeModulus(first));
  const error = 1e-14 * scale;
  return [
    { value: scale, error },
    { value: scale + computeModulus(subtractComplex(first, second)), error },
  ];
}

function sampleExpressions(a: MathNode, b: MathNode, options: ComparisonOptions): Equivalence {
  const { angleMode } = options;
  const budget = new StepBudget(MAX_SAMPLING_STEPS);
  const variables = listFreeVariables(a, b);
  const random = createSeededRandom(options.seed ?? 1);
  const isComplex = [a, b].some((root) => containsNode(root, (node) => node.kind === "constant" && node.name === "i"));
  const complexCost = isComplex ? 20 * (listNodes(a).length + listNodes(b).length) : 0;
  const agreements: SamplePoint[] = [];
  const soleDomains = new Set<"first" | "second">();
  let hasCommonPoint = false;

  const findDifference = (points: Iterable<SamplePoint>): boolean => {
    for (const point of points) {
      if (options.assumePositive && Object.values(point).some((value) => value <= 0)) continue;
      const evaluation = { variables: point, angleMode };
      budget.consumeSteps(complexCost);
      const [first, second] = isComplex
        ? estimateComplexPair(a, b, evaluation)
        : [estimateNode(a, evaluation, budget), estimateNode(b, evaluation, budget)];
      const verdict = compareEstimates(first, second);
      if (verdict === "different") return true;
      if (verdict === "equivalent") agreements.push(point);
      if (Number.isNaN(second.value) && Number.isFinite(first.value)) soleDomains.add("first");
      else if (Number.isNaN(first.value) && Number.isFinite(second.value)) soleDomains.add("second");
      else hasCommonPoint ||= !Number.isNaN(first.value);
    }
    return false;
  };

  const requiredCount = variables.length === 0 ? 1 : MIN_AGREEMENT_COUNT;
  if (findDifference(variables.length === 0 ? [{}] : generateRealPoints([a, b], variables, random))) return "different";
  if (!isComplex && !hasCommonPoint && soleDomains.size === 2) return "different";
  if (agreements.length < requiredCount && variables.length > 0) {
    const center = agreements[0];
    if (findDifference(center ? generateNearbyPoints(center, random) : generateIntegerPoints(variables, random)))
      return "different";
  }
  if (!isComplex && hasCommonPoint && options.requireSameDomain && soleDomains.size > 0) return "different";
  const isConclusive =
    agreements.length >= requiredCount && ![a, b].some((root) => hasHiddenPart(root, agreements, angleMode, budget));
  return isConclusive ? "equivalent" : "unknown";
}

/** Compares the values of two expressions at seeded points inside their domains. */
export function compareBySampling(a: MathNode, b: MathNode, options: ComparisonOptions = {}): Equivalence {
  return runWithinLimits(() => sampleExpressions(a, b, options)) ?? "unknown";
}
