import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { createCollection, createDecimal, createRelation } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode, RelationOperator } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { createSlotReader, isScalarExpression } from "../reader/slots.ts";
import { tokenizeKeywords } from "../reader/tokenize-keywords.ts";
import { DELIMITERS } from "../reader/tokenize-question.ts";
import { createStep } from "../strategy.ts";
import type { QuestionToken, Topic } from "../types.ts";
import { COMPARE_RULE } from "./comparison-topics.ts";
import { evaluateItems } from "./values.ts";

const BLANK_SYMBOL = /(?:\\color\s*\{\w+\}\s*)?(?:\\(?:square|bigstar|star|Box)\b|[□★]|_{2,})/g;
const FORMULA_WITH_BLANK = new RegExp(
  String.raw`(?:\\[([]|\$\$?)([^$\n]*?)${BLANK_SYMBOL.source}([^$\n]*?)(?:\\[)\]]|\$\$?)`,
  "g",
);
const SYMBOLS = ["<", "=", ">"] as const;

/** Reads the formula "a □ b" as the list of a and b. */
function parseSides(text: string): Pick<QuestionToken, "word" | "node">[] {
  const sides = text
    .replace(DELIMITERS, "")
    .split(BLANK_SYMBOL)
    .map((side) => parseLikeliest(side));
  const isPair = sides.length === 2 && sides.every((side) => side && isScalarExpression(side) && evaluateExact(side));
  return [isPair ? { node: createCollection("list", sides as MathNode[]) } : { word: text }];
}

/** The symbol <, = or > that belongs between two values. */
export const COMPARISON_SYMBOL_TOPIC: Topic = {
  id: "comparison-symbol",
  tokenize: (question) =>
    /symbol|sign\b/i.test(question) ? tokenizeKeywords(question, FORMULA_WITH_BLANK, parseSides) : undefined,
  slotReaders: { pair: createSlotReader((node) => node.kind === "list" && node.span === undefined) },
  patterns: [
    "(which|what) [inequality] (symbol|sign) [((should|would) (go in|replace)|goes in|belongs in|replaces) (box|gap|star)] [(to make|makes|would make|completes) statement [true]]",
  ],
  phrases: ["{sides:pair}"],
  solve({ slots: { sides } }) {
    const [left, right] = (sides && evaluateItems(sides)) ?? [];
    if (!left || !right) return undefined;
    const symbol = SYMBOLS[left.compare(right) + 1] as RelationOperator;
    return {
      answer: { kind: "text", text: symbol },
      steps: [createStep(COMPARE_RULE, createRelation(createDecimal(left), symbol, createDecimal(right)))],
    };
  },
  verify({ slots }, answer) {
    const [left, right] = getChildren(slots.sides as MathNode) as [MathNode, MathNode];
    return evaluateStatement(createRelation(left, formatText(answer) as RelationOperator, right)) === true;
  },
};
