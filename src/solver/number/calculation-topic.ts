import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { removeUnits } from "../../math/syntax/traversal.ts";
import { createStep } from "../strategy.ts";
import type { QuestionMatch, RuleDescription, Topic } from "../types.ts";
import { deriveValue } from "./arithmetic-strategy.ts";

/** A topic whose question translates into one calculation. */
interface CalculationTopic extends Omit<Topic, "solve" | "verify"> {
  /** Justifies the translation. */
  readonly rule: RuleDescription;
  createCalculation(match: QuestionMatch): MathNode | undefined;
  /** Checks `value` against the question, without the calculation. */
  isAnswerValid(match: QuestionMatch, value: number): boolean;
  /** Attaches a unit or a sign to the result. */
  decorateAnswer?(match: QuestionMatch, result: MathNode): MathNode;
}

export function defineCalculationTopic(topic: CalculationTopic): Topic {
  return {
    ...topic,
    solve(match) {
      const calculation = topic.createCalculation(match);
      if (!calculation || !evaluateExact(calculation)) return undefined;
      const derivation = deriveValue(calculation);
      return {
        ...derivation,
        answer: topic.decorateAnswer?.(match, derivation.answer) ?? derivation.answer,
        steps: [createStep(topic.rule, calculation), ...derivation.steps],
      };
    },
    verify: (match, answer) =>
      topic.isAnswerValid(match, evaluateReal(answer.kind === "degrees" ? answer.operand : removeUnits(answer))),
  };
}
