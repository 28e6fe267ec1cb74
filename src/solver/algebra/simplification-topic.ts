import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { convertToPolynomial, convertToRationalFunction } from "../../math/algebra/simplify.ts";
import {
  createAddition,
  createFraction,
  createMultiplication,
  createNumber,
  createPower,
  createSubtraction,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { listFactorNodes, listTerms } from "../../math/syntax/terms.ts";
import { containsNode, listNodes, unwrapGroups } from "../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables } from "../../math/syntax/variables.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, QuestionMatch, SlotReader, Topic } from "../types.ts";
import {
  containsSum,
  haveEqualSamples,
  isAmbiguousExpression,
  readAlgebraicExpression,
  readPromptedExpression,
} from "./expressions.ts";
import { deriveSingleFraction } from "./fraction-steps.ts";
import { deriveSymbolicPower, hasSymbolicIndex } from "./index-forms.ts";
import { derivePolynomial } from "./polynomial-strategy.ts";
import { deriveRootExpression, restoreAbsoluteValues } from "./root-steps.ts";
import { BECOMES, COMPLETELY, EXPRESSION_NOUN, SIMPLIFICATION_METHOD } from "./wording.ts";

const MAX_NODE_COUNT = 120;
const TRANSLATE_RULE = describeRule(
  "write-operation-in-symbols",
  "form-equations",
  "The expression does to the letter what the words describe.",
  "Start with the letter. What is done to it?",
);

const OPERATION = "(add|subtract|multiply|divide)";
const SPOKEN_OPERATIONS: Readonly<Record<string, (left: MathNode, right: MathNode) => MathNode>> = {
  add: createAddition,
  subtract: createSubtraction,
  multiply: createMultiplication,
  sum: createAddition,
  product: createMultiplication,
  times: createMultiplication,
  "multiplied by": createMultiplication,
  divide: createFraction,
  "divided by": createFraction,
  "more than": createAddition,
  "less than": createSubtraction,
  "half of": createFraction,
  halve: createFraction,
  double: (operand, two) => createMultiplication(two, operand),
  twice: (operand, two) => createMultiplication(two, operand),
  square: createPower,
  "square of": createPower,
};
const SIMPLIFIED = "(simplified|(expanded|multiplied out) [and simplified])";
const INSTRUCTIONS = [
  "[by] (rationalise|rationalize|rationalising|rationalizing) (denominator|denominators) [of|in]",
  `[and] [then] [fully] (simplify|reduce|${OPERATION} [(or|and) ${OPERATION}]) [two|three] [${EXPRESSION_NOUN}] ${COMPLETELY}`,
  `[and] [then] [what do you get (if|when) you] [fully] (expand|square each binomial|multiply out|distribute|remove (brackets|parentheses) [from]) [single|double|two|three|triple] [${EXPRESSION_NOUN}] ${COMPLETELY}`,
  "[and|by] (collect|collecting|combine|combining) [together] like terms [in|to] [expression]",
  `(write|express|rewrite) [${EXPRESSION_NOUN}] (as simply as possible|<single:as single fraction>|as single power [of {base:variable}]|with single base)`,
  `${FIND} (sum|difference|product|quotient) [of ${EXPRESSION_NOUN}]|(perform|do) [indicated] (operation|operations)`,
].join("|");
const QUALIFIERS = [
  // Without these words, courses disagree on whether √(x²) is x or |x|.
  "(use|using|with) absolute <modulus:value> [signs|bars]|(assume|where) [that] [all] (variables|{letter:variable}) (can be|may be|is|are|represent) any <modulus:real> (number|numbers)",
  SIMPLIFICATION_METHOD,
  "[and] [(write|writing|give|giving) your answer] (as simply as possible|<single:as single fraction>)",
  "[and] [(write|writing|give|giving|leave|leaving) [your answer]] (as single power|in index form)",
  "and write with [only] positive (exponents|indices|powers)",
  "[and] (express|show|write) (product|quotient|sum|difference)|by (writing|rewriting) it as division",
  "with (like|unlike|common|different) (denominator|denominators)",
].join("|");

/** Whether a sum is divided by, or is part of a fraction in a sum. Such expressions become one fraction. */
function hasAlgebraicFractions(expression: MathNode): boolean {
  if (!containsSum(expression)) return false;
  return containsNode(expression, (node) => {
    if (node.kind === "power") return hasVariables(node.base) && evaluateReal(node.exponent) < 0;
    return node.kind === "divide" && (hasVariables(node.right) || containsSum(node.left));
  });
}

export function deriveSimplification(expression: MathNode, isSingleFraction = false): Derivation | undefined {
  if (listNodes(expression).length > MAX_NODE_COUNT) return undefined;
  if (hasSymbolicIndex(expression)) return deriveSymbolicPower(expression);
  const hasRoots = containsNode(
    expression,
    (node) => node.kind === "root" || (node.kind === "power" && !Number.isInteger(evaluateReal(node.exponent))),
  );
  if (hasRoots) return isSingleFraction ? undefined : deriveRootExpression(expression);
  if (!convertToRationalFunction(expression)) return undefined;
  return isSingleFraction || hasAlgebraicFractions(expression)
    ? deriveSingleFraction(expression)
    : derivePolynomial(expression);
}

const isCrossProduct = (node: MathNode): boolean => node.kind === "multiply" && node.notation === "cross";

/** Whether `answer` only reorders or factorises `start`. The expected answer is then "it does not simplify". */
function isRearrangement(start: MathNode, answer: MathNode): boolean {
  const describeTerms = (node: MathNode): string =>
    listTerms(node)
      .map(
        ({ sign, node: term }) =>
          `${sign} ${listFactorNodes(term)
            .map((factor) => formatText(factor))
            .sort()}`,
      )
      .sort()
      .join();
  if (start.kind !== "divide" || answer.kind !== "divide" || !containsSum(start))
    return !containsNode(start, isCrossProduct) && describeTerms(start) === describeTerms(answer);
  const [before, after] = [convertToPolynomial(start.right), convertToPolynomial(answer.right)];
  const isCollected = listTerms(unwrapGroups(start.left)).length === convertToPolynomial(start.left)?.terms.length;
  return isCollected && after !== undefined && before?.equals(after) === true;
}

function getExpression({ slots: { expression, left, right = createNumber(2) }, words }: QuestionMatch): MathNode {
  const createOperation = SPOKEN_OPERATIONS[words.operation ?? ""];
  return createOperation && left ? createOperation(left, right) : unwrapGroups(expression as MathNode);
}

const readTermOperation: SlotReader = createSlotReader(
  (node) =>
    (isCrossProduct(node) ||
      (node.kind === "power" && evaluateReal(node.exponent) === 0) ||
      (node.kind === "divide" && node.notation === "obelus")) &&
    hasVariables(node) &&
    !containsSum(node) &&
    !isAmbiguousExpression(node),
);

export const SIMPLIFICATION_TOPIC: Topic = {
  id: "simplify-expression",
  patterns: [
    INSTRUCTIONS,
    "(write|express) {expression:algebraic} (as simply as possible|<single:as single fraction>|as single power|(in|using) index (form|notation))",
    `${FIND} {expression:algebraic} [when [it is]] [fully] ${SIMPLIFIED}`,
    `${FIND} {expression:algebraic} [written|expressed] (as simply as possible|<single:as single fraction>|as single power)`,
    `when [fully] ${SIMPLIFIED} {expression:algebraic} ${BECOMES}`,
    `{expression:algebraic} ([when] [fully] ${SIMPLIFIED} ${BECOMES}|(simplifies|expands) to [give]|can be (simplified to|written as)|is (equal to|equivalent to|same as))`,
    `when {expression:algebraic} is [fully] ${SIMPLIFIED} [what do you get]`,
    `what does {expression:algebraic} (simplify to|expand to|equal)`,
    `${FIND} [expression] (equal to|equivalent to|same as|[full] (expansion|simplification) of|[fully] (simplified|simplest|expanded) (form|version) of) {expression:algebraic}`,
    `(which|what) expression is (equal to|equivalent to|same as) {expression:algebraic}`,
    `${FIND} [answer to] {expression:term}`,
    `[${FIND}] (<operation:product|sum> of {left:expression} and {right:algebraic}|{left:expression} <operation:multiplied by|times|divided by> {right:algebraic})`,
    `[${FIND}|write expression for] {left:algebraic} <operation:multiplied by|times|divided by> {right:number}`,
    `(${FIND}|write expression for) ({right:number} <operation:more than|less than> {left:algebraic}|<operation:half of|double|twice|square of> {left:algebraic})`,
    "<operation:square|double|halve> {left:algebraic}",
    `<operation:divide> {left:algebraic} by {right:expression}`,
    `<operation:multiply> {left:algebraic} (by|and) {right:number}`,
    `<operation:subtract> {right:algebraic} from {left:expression}`,
    `<operation:multiply> {left:expression} (by|and) {right:algebraic}`,
    `<operation:add> {left:algebraic} (to|and) {right:algebraic}`,
    "(write|express|rewrite) {expression:algebraic} (with|using) [only] positive (exponents|indices|powers)",
    // A product or quotient of terms needs no instruction, and nor does an expression before "=" or "≡".
    "{expression:prompted}",
    "{expression:term}",
  ],
  phrases: [
    "{expression:algebraic}",
    QUALIFIERS,
    `${FIND} [${EXPRESSION_NOUN}]`,
    "what do you get (if|when) you|fully|completely",
  ],
  slotReaders: { algebraic: readAlgebraicExpression, term: readTermOperation, prompted: readPromptedExpression },
  modifiers: ["assumePositive"],
  solve(match) {
    const { form, rounding } = match.modifiers;
    if (!match.slots.expression === !match.words.operation) return undefined;
    const start = getExpression(match);
    if (!hasVariables(start)) return undefined;
    if (match.slots.base && listFreeVariables(start).join() !== formatText(match.slots.base)) return undefined;
    const positiveDerivation =
      rounding || isAmbiguousExpression(start)
        ? undefined
        : deriveSimplification(start, match.words.single !== undefined);
    const derivation =
      positiveDerivation && match.words.modulus ? restoreAbsoluteValues(start, positiveDerivation) : positiveDerivation;
    if (!derivation || (match.slots.expression && isRearrangement(start, derivation.answer))) return undefined;
    return {
      ...derivation,
      steps:
        derivation.steps.length === 0 && match.words.operation ? [createStep(TRANSLATE_RULE, start)] : derivation.steps,
      form: form === "positive-exponents" ? form : match.words.single ? "single-fraction" : "simplest",
    };
  },
  verify: (match, answer) => haveEqualSamples(getExpression(match), answer, match.modifiers.assumePositive),
};
