import type { MathNode } from "../../../math/syntax/nodes.ts";
import { containsNode } from "../../../math/syntax/traversal.ts";
import { listMinuteCounts } from "../numeric/implicit-units.ts";
import { containsKind, isSimpleFraction } from "../shapes.ts";
import type { SolvedEquation } from "./roots.ts";
import { isStatedValue } from "./roots.ts";

/** What the question and the working have established about one variable. */
export interface VariableState {
  /** The values that later equations may lead to. */
  readonly candidates: number[];
  /** The equation that gave them. It is undefined if a system did. */
  readonly source?: SolvedEquation;
  /** The count of roots that may be stated before the letter is free to mean something else. */
  pendingCount: number;
  /** The question asks to solve for it, so the letter is never free. */
  readonly isGiven: boolean;
  /** Its only root was last stated as a fraction, which a later line may convert to a decimal. */
  isFraction?: boolean;
}

export const hasDecimal = ({ left, right }: SolvedEquation): boolean =>
  [left, right].some((side) => containsNode(side, (node) => node.kind === "number" && node.literal.fraction !== ""));
export const isFractionRoot = ({ assignedValue }: SolvedEquation): boolean =>
  isStatedValue(assignedValue) && isSimpleFraction(assignedValue as MathNode);

/** Whether `equation` is an attempt to convert the fraction before it to a decimal, and is not a clock time. */
export function convertsFraction(
  { isFraction, candidates: [root = 0] }: VariableState,
  { assignedValue, roots }: SolvedEquation,
): boolean {
  const [value = 0] = roots ?? [];
  if (!isFraction || assignedValue?.kind !== "number" || Number.isInteger(value)) return false;
  return Math.abs(value / root - 1) < 0.25 && !listMinuteCounts(assignedValue).includes(Math.round(root * 60));
}

/** Whether a root of `equation` is a known value in percent, as 7% is for 7. */
export function differsByPercent(
  { candidates, source }: VariableState,
  { left, right, roots = [] }: SolvedEquation,
): boolean {
  if (![left, right, source?.left, source?.right].some((side) => side && containsKind(side, "percent"))) return false;
  return roots.some((root) =>
    candidates.some((known) => [100, 0.01].some((factor) => Math.abs((root * factor) / known - 1) < 0.02)),
  );
}
