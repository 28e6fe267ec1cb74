import { SKILLS } from "../../course/skills.ts";
import { compareExpressions } from "../../math/algebra/compare-expressions.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import {
  createAddition,
  createDecimal,
  createEquation,
  createFraction,
  createNumber,
  createUnary,
  createVariable,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { areNodesEqual, containsNode, getChildren, mapTree } from "../../math/syntax/traversal.ts";
import { containsVariable, isBlank, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { FIND } from "../reader/match-topic.ts";
import { compilePattern } from "../reader/patterns.ts";
import { matchPhrase } from "../reader/shared-phrases.ts";
import { isEquation, isScalarExpression, SLOT_READERS } from "../reader/slots.ts";
import { createStep } from "../strategy.ts";
import type { Derivation, QuestionMatch, RuleDescription, SlotReader, Topic } from "../types.ts";
import { isSatisfiedBy, SIMPLIFY_VALUES } from "./conclusion-rules.ts";
import { appendStep, listSolvedValues, solveEquation } from "./solve-equation.ts";
import { rearrangeEquation } from "./subject-topic.ts";
import { areAllRealRoots } from "./verify-roots.ts";

const STATE_MISSING_NUMBER: RuleDescription = {
  id: "write-as-equation",
  skill: SKILLS["solve-proportions"],
  reason: "Equal ratios have equal quotients.",
  hint: "Write the ratios as equal fractions.",
};

const SUBSTITUTE_SAMPLE: RuleDescription = {
  id: "substitute-into-identity",
  skill: SKILLS["substitute-into-equation"],
  reason: "The two sides are equal for every value of the letters, so any convenient value can be used.",
  hint: "Replace each letter with a simple number.",
};

interface MissingNumber {
  readonly equation: MathNode;
  readonly blank: string;
  readonly isRatio: boolean;
  readonly isPercentage: boolean;
}

/** Rewrites the notations that hide an operation on the blank. */
function exposeOperations(root: MathNode, blank: string): MathNode {
  return mapTree(root, (node) => {
    if (node.kind === "ratio" && node.items.length === 2)
      return createFraction(...(node.items as [MathNode, MathNode]));
    if (!containsVariable(node, blank)) return node;
    if (node.kind === "percent") return createFraction(node.operand, createNumber(100));
    return node.kind === "mixed" ? createAddition(node.whole, createFraction(node.numerator, node.denominator)) : node;
  });
}

/** In 3□ the blank is a digit. */
const isMissingDigit = (node: MathNode): boolean =>
  node.kind === "multiply" &&
  node.notation === "implicit" &&
  [node.left, node.right].some(isBlank) &&
  [node.left, node.right].some(({ kind }) => kind === "number");

function readMissingNumber({
  slots: { statement, target, context },
  modifiers,
}: QuestionMatch): MissingNumber | undefined {
  if (statement?.kind !== "relation" || !statement.operators.every((operator) => "=≡".includes(operator)))
    return undefined;
  if (context && !areNodesEqual(context, statement.items[0] as MathNode)) return undefined;
  const names = listFreeVariables(statement);
  const isRatio = statement.items.every(({ kind }) => kind === "ratio");
  const named = target?.kind === "variable" ? target.name : modifiers.variable;
  const blanks = names.filter((name) => isBlank(createVariable(name)));
  // A letter is the missing number only where the equation topic cannot read the statement.
  const isIndexLaw =
    named !== undefined &&
    names.length === 2 &&
    statement.items.every((item) => !containsNode(item, isSum) || item.kind === "power") &&
    containsNode(
      statement,
      (node) => node.kind === "power" && node.base.kind === "variable" && containsVariable(node.exponent, named),
    );
  const isSpecial =
    isIndexLaw ||
    !isEquation(statement) ||
    isRatio ||
    containsNode(statement, ({ kind }) => kind === "mixed" || kind === "percent");
  const [blank, otherBlank] = blanks.length > 0 || !isSpecial ? blanks : named ? [named] : names;
  if (!blank || otherBlank || (named ?? blank) !== blank || containsNode(statement, isMissingDigit)) return undefined;
  if (blanks.length === 0 && names.length > 1 && statement.operators[0] !== "≡" && !isIndexLaw) return undefined;
  if (!isRatio && statement.items.some(({ kind }) => kind === "ratio")) return undefined;
  const items = statement.items.map((item) => exposeOperations(item, blank));
  if (!items.every(isScalarExpression)) return undefined;
  const { unknown = [], known = [] } = Object.groupBy(items, (item) =>
    containsVariable(item, blank) ? "unknown" : "known",
  );
  const [left, right] = items.length === 2 ? items : [unknown[0], known[0]];
  if (!left || !right || (items.length > 2 && unknown.length > 1)) return undefined;
  if (!known.slice(1).every((item) => compareExpressions(item, known[0] as MathNode) === "equivalent"))
    return undefined;
  const isPercentage = containsNode(statement, (node) => node.kind === "percent" && isBlank(node.operand));
  return { equation: createEquation(left, right), blank, isRatio, isPercentage };
}

function fillsIdentity({ equation, blank }: MissingNumber, value: MathNode): boolean {
  const [left, right] = getChildren(substituteVariables(equation, { [blank]: value })) as [MathNode, MathNode];
  return compareExpressions(left, right, { assumePositive: true }) === "equivalent";
}

function solveIdentity(problem: MissingNumber, letters: readonly string[]): Derivation | undefined {
  const { equation, blank } = problem;
  const sample = substituteVariables(
    equation,
    Object.fromEntries(letters.map((name, index) => [name, createNumber(2 + index)])),
  );
  const { answer, steps } = solveEquation(sample, blank);
  const value = listSolvedValues(answer, blank)?.find((root) => fillsIdentity(problem, root));
  if (value) return { answer: value, steps: [createStep(SUBSTITUTE_SAMPLE, sample), ...steps] };
  // Only a blank can stand for an expression, and in 3 km = □ m the letters are units.
  if (!isBlank(createVariable(blank))) return undefined;
  if (containsNode(equation, (node) => node.kind === "multiply" && node.notation === "implicit" && isBlank(node.left)))
    return undefined;
  const derivation = rearrangeEquation(equation, blank);
  const [expression, other] = (derivation && listSolvedValues(derivation.answer, blank)) ?? [];
  const polynomial = expression && !other && convertToPolynomial(expression);
  return derivation && polynomial
    ? appendStep(derivation, SIMPLIFY_VALUES, convertPolynomialToNode(polynomial))
    : undefined;
}

const EQUALITY_PATTERN = compilePattern(
  `[ratio|fraction] {left} (is (equivalent to|equal to|same as)|equals) [ratio|fraction] {right}
  |(ratios|fractions) (are equivalent {left} and {right}|{left} and {right} are equivalent)`,
);

/** Reads one formula, or two that words equate. */
const readStatement: SlotReader = (tokens, index) => {
  const equalities = matchPhrase(tokens, index, EQUALITY_PATTERN).map(({ end, match: { slots } }) => ({
    node: createEquation(slots.left as MathNode, slots.right as MathNode),
    end,
  }));
  return [...(SLOT_READERS.math as SlotReader)(tokens, index), ...equalities];
};

export const BLANK =
  "(star|stars|box|boxes|square|blank|gap|space|question mark|triangle|circle|symbol|{target:variable})";
export const ITEM = "(number|value|fraction|decimal|integer|percentage|term|power|index|numerator|denominator)";

export const MISSING_NUMBER_TOPIC: Topic = {
  id: "missing-number",
  patterns: ["[solve] [in] [calculation|equation|statement|proportion] {statement:statement}"],
  slotReaders: { statement: readStatement },
  phrases: [
    `(what|which) [${ITEM}] (should|would|could|must|will|can) (replace|go in|be in|be written in) ${BLANK}`,
    `(what|which) [${ITEM}] (replaces|goes in|belongs in|is in|is (hidden|covered) by|is missing [from]|is represented by) [${BLANK}]`,
    `(${FIND}|fill in|write [in]|complete) (missing ${ITEM}|${BLANK})`,
    `${FIND} ${ITEM} (that|which) (goes in|belongs in|replaces|should replace) ${BLANK}`,
    "[to make|so that] [calculation|equation|statement|it|fractions|ratios] [is|are] (correct|true|equivalent)",
    "[copy and] complete [calculation|equation|statement|equivalent (fraction|fractions|ratio|ratios)]",
    "(when|if) {person:word} (works out|work out|calculates|calculate|simplifies|simplify|converts|convert|expands|expand) [{context:expression}|calculation|expression|fraction]",
    `(what|which) <positive:positive> number (goes in|should replace|replaces) ${BLANK}`,
    "complete (factorisation|factorization|expansion|identity)",
    "solve [proportion]|if|[two] (fractions|ratios) are equivalent|here (is|are) [two|pair of] (calculation|equivalent (fractions|ratios))",
    `(what|which) ${ITEM} (completes|makes|(would|will) (complete|make)) [calculation|equation|statement|sentence] [true]`,
    `(what|which) [${ITEM}] does ${BLANK} (represent|stand for|equal|cover|hide)|what (should|must) ${BLANK} be|${FIND} ${ITEM} (of|in) ${BLANK}`,
  ],
  modifiers: ["variable"],
  solve(match) {
    const problem = readMissingNumber(match);
    if (!problem) return undefined;
    const { equation, blank, isRatio, isPercentage } = problem;
    const letters = listFreeVariables(equation).filter((name) => name !== blank);
    if (letters.length > 0) return solveIdentity(problem, letters);
    const derivation = solveEquation(equation, blank);
    const [value, other] = (listSolvedValues(derivation.answer, blank) ?? []).filter(
      (root) => !match.words.positive || evaluateReal(root) > 0,
    );
    if (!value || other) return undefined;
    const exact = evaluateExact(value);
    const steps = isRatio ? [createStep(STATE_MISSING_NUMBER, equation), ...derivation.steps] : derivation.steps;
    return {
      ...derivation,
      steps,
      answer: isPercentage && exact ? createUnary("percent", createDecimal(exact)) : value,
    };
  },
  verify(match, answer) {
    const problem = readMissingNumber(match) as MissingNumber;
    const value = problem.isPercentage && answer.kind === "percent" ? answer.operand : answer;
    if (listFreeVariables(problem.equation).length > 1) return fillsIdentity(problem, value);
    if (match.words.positive) return isSatisfiedBy(problem.equation, { [problem.blank]: value });
    return areAllRealRoots(problem.equation, problem.blank, [value]);
  },
};
