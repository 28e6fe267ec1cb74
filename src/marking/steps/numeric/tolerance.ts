import { createAddition, createVariable } from "../../../math/syntax/builders.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { containsNode, listNodes, replaceNodeAtPath } from "../../../math/syntax/traversal.ts";
import { areValuesEqual, containsKind, evaluateInDegrees, findLoneNumber, isLoneNumber } from "../shapes.ts";

type Bindings = Readonly<Record<string, number>>;

/** Decimals that are seldom exact: thirds, sixths, sevenths, π and the commonest roots. */
const USUALLY_ROUNDED = /\.(?:33|6[67]|17|83|\d{2,}[^5])$|^(?:3\.14|0\.14|1\.41|1\.73|2\.24|0\.87|0\.71)$/;
/** Covers 3.14 and 22/7. */
const PI_ERROR = 0.0017;
const MAX_APPROXIMATE_LEAVES = 8;
const OFFSET_NAME = "offset";

/** Compares values that were rounded in earlier steps. It records which numbers are the results of rounding. */
export class RoundingTolerance {
  private readonly roundedValues = new Set<number>();
  private readonly exactValues: Set<number>;

  /** Whether a value may be rounded to an integer however small it is, as a count of buses may. */
  private readonly allowsCoarseRounding: boolean;

  constructor(exactValues: Iterable<number>, allowsCoarseRounding: boolean) {
    this.allowsCoarseRounding = allowsCoarseRounding;
    this.exactValues = new Set(exactValues);
  }

  private getLeafError(node: MathNode): number {
    if (node.kind === "constant") return node.name === "pi" ? PI_ERROR : 0;
    if (node.kind !== "number") return 0;
    const { whole, fraction, isTruncated, recurring, exponent = 0 } = node.literal;
    const value = node.value.toNumber();
    if (this.exactValues.has(value) && !isTruncated) return 0;
    const looksRounded = !recurring && USUALLY_ROUNDED.test(`${whole}.${fraction}`);
    return isTruncated || looksRounded || this.roundedValues.has(value) ? 10 ** (exponent - fraction.length) : 0;
  }

  /** Returns the largest change in the value of `root` that the rounded numbers in it can cause. */
  private estimateError(root: MathNode, bindings: Bindings): number {
    if (!containsNode(root, (node) => this.getLeafError(node) > 0)) return 0;
    const value = evaluateInDegrees(root, bindings);
    const leaves = listNodes(root).filter(({ node }) => this.getLeafError(node) > 0);
    return leaves.slice(0, MAX_APPROXIMATE_LEAVES).reduce((sum, { node, path }) => {
      const shifted = replaceNodeAtPath(root, path, createAddition(node, createVariable(OFFSET_NAME)));
      const shiftedValue = evaluateInDegrees(shifted, { ...bindings, [OFFSET_NAME]: this.getLeafError(node) });
      return sum + (Math.abs(shiftedValue - value) || 0);
    }, 0);
  }

  /** Whether `result` is a lone number that is `value` rounded up, down or to at least two significant figures. */
  isRoundingOf(result: MathNode, value: number, error = 0): boolean {
    const number = findLoneNumber(result);
    if (!number || number.literal.recurring) return false;
    const { whole, fraction, exponent = 0 } = number.literal;
    const stated = evaluateInDegrees(result);
    const step = 10 ** (exponent - fraction.length - (containsKind(result, "percent") ? 2 : 0));
    if (step >= 1 && !this.allowsCoarseRounding && Math.abs(stated - value) > 0.015 * Math.abs(value) + error)
      return false;
    const isRounded =
      Math.abs(stated - value) < step * (1 - 1e-9) + error &&
      (stated === 0 ? Math.abs(value) < 0.5 : stated * value > 0);
    const figureStep = 10 ** (fraction ? 0 : (/0*$/.exec(whole)?.[0].length ?? 0));
    const isTerminating = areValuesEqual(value, Number(value.toFixed(4)));
    const isToFigures =
      !isTerminating && Math.abs(value) >= 10 * figureStep && Math.round(value / figureStep) * figureStep === stated;
    if (isRounded || isToFigures) this.roundedValues.add(number.value.toNumber());
    return isRounded || isToFigures;
  }

  /** Whether `left` equals `right` under `bindings`, apart from rounding. */
  areEqual(left: MathNode, right: MathNode, bindings: Bindings = {}): boolean {
    const [a, b] = [evaluateInDegrees(left, bindings), evaluateInDegrees(right, bindings)];
    if (!Number.isFinite(a - b)) return false;
    const leftError = this.estimateError(left, bindings);
    if (areValuesEqual(a, b)) {
      if (right.kind === "number" && leftError === 0 && left.kind !== "variable") this.exactValues.add(b);
      return true;
    }
    if (this.isRoundingOf(right, a, leftError)) return true;
    // isRoundingOf has already allowed for the last digit of a lone number.
    const rightError = this.estimateError(right, bindings);
    const totalError = leftError + (isLoneNumber(right) ? 0 : rightError);
    return Math.abs(a - b) <= totalError * (1 - 1e-9) || this.isRoundingOf(left, b, rightError);
  }
}
