// Extracts the numbers, quantities and formulas of a question, as text that a restatement can quote.

import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { containsNode, removeUnits } from "../../math/syntax/traversal.ts";
import { hasVariables, isBlank, listFreeVariables } from "../../math/syntax/variables.ts";
import { isSingleNumber } from "../../solver/number/values.ts";
import { isEquation, isScalarExpression } from "../../solver/reader/slots.ts";
import type { QuestionWithKey } from "../answers/compare-answer.ts";
import { getQuestionContext } from "../answers/question/question-context.ts";
import { extractNumericMentions, normalizeNumbersInProse } from "../prose/numeric-mentions.ts";
import { normalizeStory, ROUNDING_INSTRUCTION } from "./story-givens.ts";
import { listUnitNames } from "./story-units.ts";

const NUMBER_LIST = /-?[\d.]*\d(?:[a-z°% ]{0,6}, ?-?[£$]?[\d.]*\d){2,}(?:[a-z°% ]{0,6},? and -?[\d.]*\d)?/g;
const LEADING_NUMBER = /^-?(?:\d+ (?=\d+ ?\/))?[\d.]*\d(?: ?\/ ?\d+)?/;

const isAssignment = (node: MathNode): boolean =>
  isEquation(node) && node.items[0]?.kind === "variable" && isSingleNumber(node.items[1] as MathNode);

/** Returns each kind of part that a restatement may name, with its distinct values in the question's order. */
export function extractQuestionParts({ question, key }: QuestionWithKey): Record<string, string[]> {
  const { formulas, expressions } = getQuestionContext(question);
  const prose = normalizeStory(question);
  const statement = prose.replace(ROUNDING_INSTRUCTION, " ");
  const mentions = extractNumericMentions(statement).flatMap(({ text, isPart }) => (isPart ? [] : text));
  const readNumber = (text: string) => LEADING_NUMBER.exec(text.replace(/[£$€] ?/, ""))?.[0] ?? [];
  const formatNodes = (nodes: readonly MathNode[]) =>
    nodes.filter((node) => !containsNode(node, isBlank)).map((node) => formatText(node));
  const assignments = formatNodes(formulas.filter(isAssignment));
  const definitions = formulas.flatMap((node) => {
    const [subject, formula] = isEquation(node) ? node.items : [];
    return subject?.kind === "variable" && formula && listFreeVariables(formula).length === 1 ? formula : [];
  });
  const parts = {
    number: mentions.filter((text) => !text.includes("%")).flatMap(readNumber),
    percentage: mentions.filter((text) => text.includes("%")),
    quantity: mentions.filter((text) => /[a-z]/.test(text)),
    unit: listUnitNames(`${statement} ${normalizeNumbersInProse(key)}`),
    accuracy: (prose.match(ROUNDING_INSTRUCTION) ?? []).map((text) => text.replace(/^nearest/, "the nearest")),
    list: (statement.match(NUMBER_LIST) ?? []).map((list) => list.match(/-?[\d.]*\d/g)?.join(", ") ?? ""),
    expression: formatNodes(
      expressions.filter(
        (node) => isScalarExpression(node) && node.kind !== "variable" && !isSingleNumber(removeUnits(node)),
      ),
    ),
    relation: formatNodes(formulas.filter((node) => node.kind === "relation" && hasVariables(node))),
    point: formatNodes(expressions.filter(({ kind }) => kind === "tuple")),
    vector: expressions.flatMap((node) => (node.kind === "matrix" ? `(${formatNodes(node.items).join(", ")})` : [])),
    ratio: formatNodes(expressions.filter(({ kind }) => kind === "ratio")),
    assignments: assignments.length > 0 ? [assignments.join(" and ")] : [],
    formula: formatNodes(definitions),
    input: listFreeVariables(...definitions),
    variable: listFreeVariables(...formulas.filter(isEquation)),
  };
  return Object.fromEntries(Object.entries(parts).map(([kind, values]) => [kind, [...new Set(values)]]));
}
