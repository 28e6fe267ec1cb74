import type { MathNode } from "../../math/syntax/nodes.ts";

export type StepStatus = "valid" | "false" | "unchecked";

export const STEP_ERRORS = [
  "arithmetic",
  "unit-conversion",
  "not-equivalent",
  "lost-root",
  "spurious-root",
  "inequality-direction",
  "derivative",
  "antiderivative",
] as const;

/** Why a step is false. */
export type StepError = (typeof STEP_ERRORS)[number];

/** The result of one check. Any value other than "valid" and "unchecked" is the reason that the step is false. */
export type StepResult = "valid" | "unchecked" | StepError;

/** A claim that two expressions with no variables or units are equal. Their angles are in degrees. */
export interface ArithmeticEquality {
  readonly left: MathNode;
  readonly right: MathNode;
  readonly status: StepStatus;
}

export const isStepError = (result: StepResult): result is StepError => result !== "valid" && result !== "unchecked";

export const getStepStatus = (result: StepResult): StepStatus => (isStepError(result) ? "false" : result);

/** Returns the first error in `results`, or else "valid" if any result is valid. */
export const combineStepResults = (results: readonly StepResult[]): StepResult =>
  results.find(isStepError) ?? (results.includes("valid") ? "valid" : "unchecked");

export const STEP_ERROR_DESCRIPTIONS: Record<StepError, string> = {
  arithmetic: "The two sides of that line don't come to the same value.",
  "unit-conversion": "The two sides of that line aren't the same amount once the units are converted.",
  "not-equivalent": "That line doesn't say the same as the one before it: a term or a sign has changed on the way.",
  "lost-root": "That line loses one of the solutions.",
  "spurious-root": "That line has a value that doesn't satisfy the original question.",
  "inequality-direction":
    "The inequality points the wrong way. It turns round only when you multiply or divide by a negative number.",
  derivative: "That isn't the derivative of the line before it.",
  antiderivative: "Differentiating that line doesn't give back what you were integrating.",
};
