import type { MathNode, NodeOfKind } from "../syntax/nodes.ts";
import { containsNode } from "../syntax/traversal.ts";

export type AngleMode = "radians" | "degrees";

export interface EvaluationOptions<Value> {
  readonly variables?: Readonly<Record<string, Value>>;
  /**
   * Radians by default. In degrees, 30° is 30 and inverse trigonometric functions return degrees. In either mode,
   * sin 30° and sin(π/6) are ½.
   */
  readonly angleMode?: AngleMode;
}

/** The most terms of a ∑ or ∏ that one evaluation computes. */
export const MAX_SERIES_TERMS = 2000;

export const findVariableValue = <Value>({ variables }: EvaluationOptions<Value>, name: string): Value | undefined =>
  variables && Object.hasOwn(variables, name) ? variables[name] : undefined;

/** Whether the trigonometric argument `angle` evaluates to degrees. */
export const isAngleInDegrees = (angle: MathNode, angleMode: AngleMode | undefined): boolean =>
  angleMode === "degrees" && !containsNode(angle, (node) => node.kind === "constant" && node.name === "pi");

/** Whether `node` is a trigonometric function of a nonzero constant with no degree sign or π, as in sin 40. */
export function hasUnmarkedAngle(node: MathNode): node is NodeOfKind<"call"> {
  const angle = node.kind === "call" && /^(?:sin|cos|tan|sec|csc|cot)$/.test(node.name) ? node.args[0] : undefined;
  return (
    angle !== undefined &&
    !(angle.kind === "number" && angle.value.isZero()) &&
    !containsNode(angle, ({ kind }) => kind === "degrees" || kind === "constant" || kind === "variable")
  );
}
