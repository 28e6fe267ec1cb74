import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, getChildren } from "../../math/syntax/traversal.ts";
import { hasVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { ARITHMETIC_TOPIC } from "../number/arithmetic-topic.ts";
import { FIND } from "../reader/match-topic.ts";
import { readGivenValues } from "../reader/shared-phrases.ts";
import { isEquation } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { isAmbiguousExpression, readPromptedExpression } from "./expressions.ts";
import { isPlainCall } from "./function-topic.ts";
import { EXPRESSION_NOUN } from "./wording.ts";

const SUBSTITUTION_RULE = describeRule(
  "substitute-values",
  "substitute-into-expression",
  "A letter stands for its value wherever it appears.",
  "Replace each letter with its value, with brackets round a negative number.",
);

interface Substitution {
  readonly formula: MathNode;
  readonly values: Readonly<Record<string, MathNode>>;
}

export function readSubstitution({ slots, modifiers }: QuestionMatch): Substitution | undefined {
  const { target, definition, values } = slots;
  if (!target || (values && modifiers.givens)) return undefined;
  const givens = values ? readGivenValues(values) : modifiers.givens;
  // "Evaluate f(x) = 2x at x = 3"
  if (isEquation(target))
    return givens && !definition && isPlainCall(target.items[0])
      ? { formula: target.items[1] as MathNode, values: givens }
      : undefined;
  if (!definition) return givens && { formula: target, values: givens };
  const [subject, formula] = getChildren(definition);
  const isSubject = subject?.kind === "variable" && areNodesEqual(subject, target);
  return isSubject && formula && givens ? { formula, values: givens } : undefined;
}

export const SUBSTITUTION_TOPIC: Topic = {
  id: "substitution",
  patterns: [
    `[{values:list}] (${FIND}|simplify) [${EXPRESSION_NOUN}] [for [given] (value|values)] {target:expression}`,
    `substitute {values:list} (into|in) [${EXPRESSION_NOUN}] {target:expression} [and (evaluate|simplify)]`,
    "evaluate [function] {target:equation}",
    `(for|given) [function] {target:equation} evaluate (function|it)`,
    `evaluate [${EXPRESSION_NOUN}] {target:expression} for value {values:list}`,
    "then {target:expression}",
    "{target:expression} (if|when|where) {values:list}",
    "[{values:list}] what (does|will|would) {target:expression} (equal|be)",
    "[{values:list}] {target:prompted}",
    `${FIND} {target:expression} [by] (substituting|using) {values:list}`,
  ],
  phrases: [
    `[if|let|given [that]|for|when|where|use|using|in] [function|formula|equation|rule] {definition:equation} [then|to]`,
    "here is formula",
    `${FIND} (${EXPRESSION_NOUN}|function|formula) [for [given] (value|values)]`,
  ],
  slotReaders: { prompted: readPromptedExpression },
  modifiers: ["givens"],
  solve(match) {
    const substitution = readSubstitution(match);
    if (!substitution || !hasVariables(substitution.formula) || isAmbiguousExpression(substitution.formula))
      return undefined;
    const expression = substituteVariables(substitution.formula, substitution.values);
    if (hasVariables(expression)) return undefined;
    const derivation = ARITHMETIC_TOPIC.solve({ ...match, slots: { expression } });
    return derivation && { ...derivation, steps: [createStep(SUBSTITUTION_RULE, expression), ...derivation.steps] };
  },
  verify(match, answer) {
    const { formula, values } = readSubstitution(match) as Substitution;
    const variables = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, evaluateReal(value)]));
    const expected = evaluateReal(formula, { variables });
    return Math.abs(evaluateReal(answer) - expected) <= 1e-9 * Math.abs(expected) + 1e-12;
  },
};
