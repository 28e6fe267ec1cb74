// Runs the buggy rules on the first false line of a student's working.
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { containsNode, removeUnits } from "../../math/syntax/traversal.ts";
import { containsVariable, hasVariables, listFreeVariables } from "../../math/syntax/variables.ts";
import { explainLine } from "../../solver/misconceptions/explain.ts";
import type { Explanation } from "../../solver/misconceptions/types.ts";
import { isEquation } from "../../solver/reader/slots.ts";
import { getQuestionContext } from "../answers/question/question-context.ts";
import type { CheckedWorking } from "../working.ts";

/** How many earlier lines a false line is compared with, in case the latest are side calculations. */
const MAX_PREVIOUS_LINES = 2;
const MAX_LINE_LENGTH = 200;

function parseWorkingLine(text: string): MathNode | undefined {
  const node = text.length <= MAX_LINE_LENGTH ? parseLikeliest(text.replace(/^\s*(?:=>|[=⇒∴])/, "")) : undefined;
  return node && removeUnits(node);
}

const getLastSide = (node: MathNode): MathNode => (isEquation(node) ? (node.items.at(-1) as MathNode) : node);
const isEqualityChain = (node: MathNode): node is NodeOfKind<"relation"> =>
  node.kind === "relation" && node.operators.every((operator) => operator === "=" || operator === "≡");

/** Lists pairs of a correct form and what the student made of it, likeliest first. */
function listTransitions(question: string, { lines, sums }: CheckedWorking, lineIndex: number): [MathNode, MathNode][] {
  const falseSum =
    lines[lineIndex]?.reason === "arithmetic" ? sums.find(({ status }) => status === "false") : undefined;
  if (falseSum) return [[removeUnits(falseSum.left), removeUnits(falseSum.right)]];
  const line = parseWorkingLine(lines[lineIndex]?.text ?? "");
  if (!line) return [];
  // No rule introduces a variable, so a line that lacks one of these cannot be the source.
  const variables = listFreeVariables(line);
  const canLeadToLine = (previous: MathNode) => variables.every((name) => containsVariable(previous, name));
  const earlierLines = [
    ...getQuestionContext(question).formulas,
    ...lines.slice(0, lineIndex).flatMap(({ text }) => parseWorkingLine(text) ?? []),
  ]
    .slice(-MAX_PREVIOUS_LINES)
    .filter(canLeadToLine)
    .reverse();
  if (line.kind !== "relation") return earlierLines.map((previous) => [getLastSide(previous), line]);
  // A line such as 3x + 6 = 21 is an equation, and does not claim that one side simplifies to the other.
  const isEquationToSolve =
    isEquation(line) && variables.length > 0 && !line.items.every(hasVariables) && containsNode(line, isSum);
  const sides = isEqualityChain(line) && !isEquationToSolve ? line.items : [];
  return [
    ...earlierLines.filter(({ kind }) => kind === "relation").map((previous): [MathNode, MathNode] => [previous, line]),
    ...sides
      .slice(1)
      .flatMap((side, index): [MathNode, MathNode][] =>
        sides[index]?.kind === "variable" ? [] : [[sides[index] as MathNode, side]],
      ),
  ].slice(0, MAX_PREVIOUS_LINES + 1);
}

/** Lists the explanations of the false line at `lineIndex`, most likely first. */
export function explainFalseLine(question: string, working: CheckedWorking, lineIndex: number): Explanation[] {
  for (const [previous, line] of listTransitions(question, working, lineIndex)) {
    const explanations = explainLine(previous, line);
    if (explanations.length > 0) return explanations;
  }
  return [];
}
