import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import {
  createAddition,
  createGroup,
  createNumber,
  createSubtraction,
  createVariable,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { removeGroups } from "../../math/syntax/traversal.ts";
import { substituteVariables } from "../../math/syntax/variables.ts";
import { createWorkingStep } from "../formula-steps.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, QuestionMatch, Topic } from "../types.ts";
import { findAntiderivative } from "./antiderivatives.ts";
import type { RealFunction } from "./school-functions.ts";
import {
  createRealFunction,
  findFunctionVariable,
  isNumericDerivative,
  simplifyConstant,
  tokenizeCalculus,
} from "./school-functions.ts";

export const INTEGRATION_CONSTANT = "C";
const PANEL_COUNT = 400;

const CONSTANT_RULE = describeRule(
  "constant-of-integration",
  "constant-of-integration",
  "A constant has derivative 0, so any constant can be added.",
  "Add the integrals of the terms. What does every indefinite integral need?",
);
const BOUNDS_RULE = describeRule(
  "definite-integrals",
  "definite-integrals",
  "The integral from a to b is F(b) − F(a), where F is an antiderivative.",
  "Substitute the upper limit, then subtract the value at the lower limit.",
);

export function readIntegral({ slots }: QuestionMatch): NodeOfKind<"integral"> | undefined {
  const { integral, lower, upper } = slots;
  if (integral && Object.keys(slots).length > 1) return undefined;
  const written = integral?.kind === "integral" ? integral : undefined;
  const operand = written?.operand ?? slots.operand;
  const variable =
    operand && findFunctionVariable(operand, written?.variable ?? (slots.variable && formatText(slots.variable)));
  const bounds = written?.bounds ?? (lower && upper ? ([lower, upper] as const) : undefined);
  if (!variable || variable === INTEGRATION_CONSTANT || bounds?.some((bound) => !Number.isFinite(evaluateReal(bound))))
    return undefined;
  return { kind: "integral", operand: removeGroups(operand), variable, bounds };
}

function solveIntegral(match: QuestionMatch): Derivation | undefined {
  const integral = readIntegral(match);
  const antiderivative = integral && findAntiderivative(integral.operand, integral.variable);
  if (!antiderivative) return undefined;
  if (!integral.bounds) {
    const answer = createAddition(antiderivative.answer, createVariable(INTEGRATION_CONSTANT));
    return { answer, steps: [...antiderivative.steps, createStep(CONSTANT_RULE, answer)] };
  }
  const [lower, upper] = integral.bounds.map((bound) =>
    createGroup(substituteVariables(antiderivative.answer, { [integral.variable]: bound })),
  ) as [MathNode, MathNode];
  const working = createSubtraction(upper, lower);
  const answer = simplifyConstant(working);
  return answer && { answer, steps: [...antiderivative.steps, createWorkingStep(BOUNDS_RULE, working, answer)] };
}

/** Applies the midpoint rule after the substitution t³(10 − 15t + 6t²), whose derivative vanishes at both bounds. */
function estimateIntegral(f: RealFunction, lower: number, upper: number, panelCount: number): number {
  let sum = 0;
  for (let index = 0; index < panelCount; index++) {
    const t = (index + 0.5) / panelCount;
    sum += f(lower + (upper - lower) * t ** 3 * (10 - 15 * t + 6 * t * t)) * 30 * (t * (1 - t)) ** 2;
  }
  return (sum * (upper - lower)) / panelCount;
}

function verifyIntegral(match: QuestionMatch, answer: MathNode): boolean {
  const { operand, variable, bounds } = readIntegral(match) as NodeOfKind<"integral">;
  const f = createRealFunction(operand, variable);
  if (!bounds)
    return isNumericDerivative(
      createRealFunction(substituteVariables(answer, { [INTEGRATION_CONSTANT]: createNumber(0) }), variable),
      f,
    );
  const [lower = NaN, upper = NaN] = bounds.map((bound) => evaluateReal(bound));
  // The two sides of a pole can cancel, as in 1/x from −1 to 1. The integral of the square then fails to converge.
  const estimateSquare = (panelCount: number) => estimateIntegral((x) => f(x) ** 2, lower, upper, panelCount);
  return (
    areValuesClose(estimateSquare(PANEL_COUNT / 4), estimateSquare(PANEL_COUNT / 2), 1e-3) &&
    areValuesClose(evaluateReal(answer), estimateIntegral(f, lower, upper, PANEL_COUNT), 1e-7)
  );
}

export const INTEGRAL_TOPIC: Topic = {
  id: "integral",
  tokenize: tokenizeCalculus,
  slotReaders: { integral: createSlotReader(({ kind }) => kind === "integral") },
  patterns: [
    `[${FIND}|integrate] [exact value of] [[definite|indefinite] integral] {integral:integral}`,
    `(integrate|[${FIND}] [definite|indefinite] integral of|${FIND} [general] antiderivative of) {operand:expression}`,
  ],
  phrases: [
    "with respect to {variable:variable}",
    "(from {lower:number} to|between {lower:number} and) {upper:number}",
  ],
  solve: solveIntegral,
  verify: verifyIntegral,
};
