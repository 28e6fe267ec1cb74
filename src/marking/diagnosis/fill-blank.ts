// Turns "3x + 12 ≡ 3(x + ★)" and a value for its blank into the task "Factorise 3x + 12" and a whole answer.

import { createAddition } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode, NodeKind } from "../../math/syntax/nodes.ts";
import { isImplicitProduct, isSum } from "../../math/syntax/terms.ts";
import { containsNode, mapTree, removeGroups } from "../../math/syntax/traversal.ts";
import { containsVariable, hasVariables, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { createAnswerTarget } from "../../solver/misconceptions/answer-target.ts";
import { estimateChanceProbability, sampleValue } from "../../solver/misconceptions/sampling.ts";
import { isSingleNumber } from "../../solver/number/values.ts";
import { isEquation } from "../../solver/reader/slots.ts";
import type { MatchedSolution } from "../../solver/solve-question.ts";
import type { QuestionWithKey } from "../answers/compare-answer.ts";
import { getQuestionContext } from "../answers/question/question-context.ts";
import { findCachedSolution } from "../cached-solution.ts";
import { parseTypedNode } from "./typed-values.ts";

const FORMS_BY_KIND: Partial<Record<NodeKind, string>> = { mixed: "as a mixed number", multiply: "in standard form" };

interface FilledBlank {
  readonly matched: MatchedSolution;
  readonly answer: MathNode;
  /** The probability of writing the blank's value by chance. */
  readonly chanceProbability: number;
}

function parseBlankValue(text: string): MathNode | undefined {
  const node = parseTypedNode(text);
  return node && isEquation(node) ? node.items[1] : node;
}

/** Reads the blank in 2y△ as a term with its sign. */
const readBlankAsTerm = (template: MathNode, blank: string): MathNode =>
  mapTree(template, (node) =>
    isImplicitProduct(node) && node.right.kind === "variable" && node.right.name === blank
      ? createAddition(node.left, node.right)
      : node,
  );

/** Names the form of a number's `template`, or returns undefined if `source` already has that form. */
function describeNumberForm(source: MathNode, template: MathNode): string | undefined {
  if (template.kind === source.kind) return undefined;
  if (template.kind === "divide") return source.kind === "mixed" ? "as an improper fraction" : "as a fraction";
  return FORMS_BY_KIND[template.kind];
}

/** Returns the question whose answer has the form of `template`. */
function writeTask(expression: MathNode, template: MathNode): string | undefined {
  const text = formatText(expression);
  if (isSingleNumber(expression)) {
    const form = describeNumberForm(expression, template);
    return form && `Write ${text} ${form}`;
  }
  if (containsNode(template, (node) => node.kind === "power" && isSum(node.base)))
    return `Complete the square for ${text}`;
  return `${template.kind === "multiply" && containsNode(template, isSum) ? "Factorise" : "Simplify"} ${text}`;
}

/** Returns undefined unless the question equates an expression to its result with one blank, which `key` fills. */
export function fillBlank({ question, key }: QuestionWithKey, typed: string): FilledBlank | undefined {
  const statement = getQuestionContext(question).formulas.find(
    (node) => node.kind === "relation" && "=≡".includes(node.operators.join()),
  );
  const [expression, result] = statement?.kind === "relation" ? statement.items.map(removeGroups) : [];
  if (!expression || !result || result.kind === "variable" || result.kind === "ratio") return undefined;
  const [blank, otherBlank] = listFreeVariables(result).filter((name) => !containsVariable(expression, name));
  const [keyValue, value] = [key, typed].map(parseBlankValue);
  // In 8 + 4 = □ + 5, the right side is another calculation and not a result.
  if (!blank || otherBlank || !keyValue || !value || (isSum(result) && !hasVariables(expression))) return undefined;
  const template = [result, readBlankAsTerm(result, blank)].find((candidate) =>
    createAnswerTarget(substituteVariables(candidate, { [blank]: keyValue }), expression)?.matches(expression),
  );
  const task = template && writeTask(expression, template);
  const matched = task ? findCachedSolution(task) : undefined;
  if (!template || !matched) return undefined;
  return {
    matched,
    answer: substituteVariables(template, { [blank]: value }),
    chanceProbability: estimateChanceProbability([value], Math.abs(sampleValue(keyValue)) || 0),
  };
}
