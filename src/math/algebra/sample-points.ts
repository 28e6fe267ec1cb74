import type { Random } from "../../shared/random.ts";
import { runWithinLimits, StepBudget } from "../numbers/limits.ts";
import { createAddition, createNumber, createSubtraction } from "../syntax/builders.ts";
import type { MathNode } from "../syntax/nodes.ts";
import { isIntegerLiteral } from "../syntax/parse-factor.ts";
import { listNodes } from "../syntax/traversal.ts";
import { Normalizer } from "./normal-form.ts";
import { approximateRealRoots } from "./numeric-roots.ts";

export type SamplePoint = Readonly<Record<string, number>>;

const MAX_BOUNDARY_EXPRESSIONS = 8;
const MAX_BOUNDARY_DEGREE = 6;
const POINTS_PER_SCALE = 4;

/** Lists expressions whose zeros include every point where a part of `root` has a corner, a pole or an end of domain. */
export function listBoundaryExpressions(root: MathNode): MathNode[] {
  return listNodes(root).flatMap(({ node }) => {
    if (node.kind === "abs") return [node.operand];
    if (node.kind === "divide") return [node.right];
    if (node.kind === "root") return [node.radicand];
    if (node.kind === "power")
      return isIntegerLiteral(node.exponent) && !node.exponent.value.isZero() ? [] : [node.base];
    const [first, second] = node.kind === "call" ? node.args : [];
    if (node.kind !== "call" || !first) return [];
    const subtractOne = (arg: MathNode) => createSubtraction(arg, createNumber(1));
    if (/^arc(?:sin|cos|sec|csc|cosh|tanh)$/.test(node.name))
      return [subtractOne(first), createAddition(first, createNumber(1))];
    if (node.name === "min" || node.name === "max")
      return node.args.flatMap((a, index) => node.args.slice(index + 1, index + 4).map((b) => createSubtraction(a, b)));
    return /^(?:ln|log|sign|csch|coth)$/.test(node.name)
      ? [first, ...(second ? [second, subtractOne(second)] : [])]
      : [];
  });
}

/** Approximates the zeros of those boundary expressions that are polynomials in one variable. */
function approximateBoundaries(nodes: readonly MathNode[]): number[] {
  const expressions = nodes.flatMap(listBoundaryExpressions).filter((node) => node.kind !== "number");
  const boundaries = expressions.slice(0, MAX_BOUNDARY_EXPRESSIONS).flatMap((node) => {
    const quotient = runWithinLimits(() => new Normalizer(undefined, new StepBudget(500)).normalize(node));
    const coefficients = quotient?.numerator.getRationalCoefficients() ?? [];
    return coefficients.length > MAX_BOUNDARY_DEGREE + 1
      ? []
      : approximateRealRoots(coefficients.map((coefficient) => coefficient.toNumber()));
  });
  return [...new Set(boundaries)].sort((a, b) => a - b);
}

/** Returns the magnitudes of the largest and the smallest literal, and their reciprocals. */
function listScales(nodes: readonly MathNode[]): number[] {
  const magnitudes = nodes.flatMap((root) =>
    listNodes(root).flatMap(({ node }) =>
      node.kind === "number" && !node.value.isZero() ? [node.value.toNumber()] : [],
    ),
  );
  const extreme = Math.max(1, ...magnitudes, ...magnitudes.map((magnitude) => 1 / magnitude));
  return [1, 3, 0.3, 10, 2 * extreme, 0.5 / extreme, 20 * extreme ** 2];
}

/** Yields real points at several scales with each sign, and then points between the boundaries of the domain. */
export function* generateRealPoints(
  nodes: readonly MathNode[],
  variables: readonly string[],
  random: Random,
): Generator<SamplePoint> {
  const createPoint = (draw: () => number): SamplePoint => Object.fromEntries(variables.map((name) => [name, draw()]));
  yield createPoint(() => 0.5 + random());
  for (const scale of listScales(nodes)) {
    for (let index = 0; index < POINTS_PER_SCALE; index++) {
      const drawSign = () => (index === 0 || (index > 1 && random() < 0.5) ? 1 : -1);
      yield createPoint(() => drawSign() * scale * (0.5 + random()));
    }
  }
  const boundaries = approximateBoundaries(nodes);
  for (let index = 0; index <= boundaries.length && boundaries.length > 0; index++) {
    const lower = boundaries[index - 1] ?? (boundaries[0] as number) - 2;
    const upper = boundaries[index] ?? lower + 2;
    for (let count = 0; count < 2; count++) yield createPoint(() => lower + (upper - lower) * (0.05 + 0.9 * random()));
  }
}

/** Yields points close to `center`, for a narrow domain. */
export function* generateNearbyPoints(center: SamplePoint, random: Random): Generator<SamplePoint> {
  for (let index = 0; index < 16; index++) {
    yield Object.fromEntries(
      Object.entries(center).map(([name, value]) => [name, value * (1 + (random() - 0.5) / 2 ** index)]),
    );
  }
}

/** Yields positive integer points, for expressions such as (−4)ⁿ and n!. */
export function* generateIntegerPoints(variables: readonly string[], random: Random): Generator<SamplePoint> {
  for (let index = 1; index <= 24; index++) {
    yield Object.fromEntries(
      variables.map((name, position) => [name, position === 0 ? index : 1 + Math.floor(random() * 12)]),
    );
  }
}
