import type { Equivalence } from "../../../math/algebra/compare-by-sampling.ts";
import {
  combineEquivalences,
  compareExpressions,
  selectBestEquivalence,
} from "../../../math/algebra/compare-expressions.ts";
import { compareRelations } from "../../../math/algebra/compare-relations.ts";
import { convertToPolynomial } from "../../../math/algebra/simplify.ts";
import { createSubtraction, createVariable } from "../../../math/syntax/builders.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind, RelationOperator } from "../../../math/syntax/nodes.ts";
import { isSum } from "../../../math/syntax/terms.ts";
import { areNodesEqual, removeUnits, unwrapGroups } from "../../../math/syntax/traversal.ts";
import { containsVariable, hasVariables, listFreeVariables } from "../../../math/syntax/variables.ts";
import { isInequality } from "../../../solver/reader/slots.ts";
import type { AnswerKey, ComparisonResult } from "../comparison.ts";
import { convertEquivalence, createEqualComparison } from "../comparison.ts";
import { isEqualityChain, matchVariableCase, splitLabel } from "../labels.ts";
import type { QuestionContext } from "../question/question-context.ts";
import { countNodes, haveSameOperands, isVariableNode } from "../tree-shape.ts";
import { compareExpressionAnswers } from "./expression-key.ts";

type Relation = NodeOfKind<"relation">;

const ASKS_SUBJECT =
  /\bsubject\b|in terms of|rearrange|solve\b.* for [a-z]\b|form (?:of )?y ?=|(?:slope|gradient).intercept/;
const ASKS_IMPLICIT_FORM = /form ax|(?:standard|general) form/;
/** Wording that asks for the statement itself, and not for its solution. */
const ASKS_MODEL = /inequalit|\b(?:write|form|translate|represent|model|step|which)/;
const FORM_REQUEST = "Now write it in the form that the question asks for.";
const REVERSED_OPERATORS = new Map<RelationOperator, RelationOperator>([
  ["<", ">"],
  [">", "<"],
  ["≤", "≥"],
  ["≥", "≤"],
]);

/** The variable that is alone on one side of an equation and absent from the other. */
function findSubject({ items, operators }: Relation): { subject: string; formula: MathNode } | undefined {
  if (items.length !== 2 || operators[0] !== "=") return undefined;
  for (const [side, formula] of [items, items.toReversed()] as [MathNode, MathNode][])
    if (side.kind === "variable" && !containsVariable(formula, side.name)) return { subject: side.name, formula };
  return undefined;
}

const reverseRelation = ({ items, operators }: Relation): Relation => ({
  kind: "relation",
  items: items.toReversed(),
  operators: operators.toReversed().map((operator) => REVERSED_OPERATORS.get(operator) ?? operator),
});

/** Compares side by side, in either direction. This suits identities and statements about numbers, which have no solutions to compare. */
function compareSides(key: Relation, typed: Relation): Equivalence {
  const compareSide = (expected: MathNode, actual: MathNode): Equivalence =>
    isEqualityChain(key) && !haveSameOperands(expected, actual)
      ? "different"
      : compareExpressions(removeUnits(expected), removeUnits(actual));
  return selectBestEquivalence(
    [typed, reverseRelation(typed)].map(({ items, operators }) =>
      operators.join() === key.operators.join()
        ? combineEquivalences(items.map((item, index) => compareSide(key.items[index] as MathNode, item)))
        : "different",
    ),
  );
}

const isIdentity = ({ items: [left, right] }: Relation): boolean =>
  compareExpressions(left as MathNode, right as MathNode) === "equivalent";

/** Polynomial equations of one degree are the same equation only if one is a multiple of the other. Undefined for any others. */
function comparePolynomialEquations(key: Relation, typed: Relation): Equivalence | undefined {
  const [expected, actual] = [key, typed].map(({ items: [left, right], operators }) =>
    operators.join() === "=" ? convertToPolynomial(createSubtraction(left as MathNode, right as MathNode)) : undefined,
  );
  const [expectedLead, actualLead] = [expected?.terms[0], actual?.terms[0]];
  if (!expected || !actual || !expectedLead || !actualLead || expected.getDegree() !== actual.getDegree())
    return undefined;
  return expected.scale(actualLead.coefficient).equals(actual.scale(expectedLead.coefficient))
    ? "equivalent"
    : "different";
}

function findEquationRequest(key: Relation, typed: Relation, context: QuestionContext): string | undefined {
  const subject = findSubject(key)?.subject;
  if (subject && context.matches(ASKS_SUBJECT)) return `Now make ${subject} the subject.`;
  if (!subject && findSubject(typed) && context.matches(ASKS_IMPLICIT_FORM)) return FORM_REQUEST;
  const countSquaredSums = (root: MathNode) =>
    countNodes(root, (node) => node.kind === "power" && isSum(unwrapGroups(node.base)));
  if (context.matches(/standard form|complet\w+ the square/) && countSquaredSums(typed) < countSquaredSums(key))
    return FORM_REQUEST;
  const isRepeated = context.formulas.some(
    (given) => areNodesEqual(given, typed) || areNodesEqual(given, reverseRelation(typed)),
  );
  return isRepeated ? "That is the question's own equation. Now work on it." : undefined;
}

/** A key that is an equation, an inequality that is not solved for one variable, or a statement about numbers. */
export function createEquationKey(key: MathNode, context: QuestionContext): AnswerKey | undefined {
  if (key.kind !== "relation" || key.items.some(({ kind }) => kind === "text")) return undefined;
  const variables = listFreeVariables(key);
  const solved = findSubject(key);

  /** Reads a bare formula, or one labelled with words or f(x), as an equation for the key's subject. */
  const convertToRelation = (node: MathNode): Relation | undefined => {
    const { value, label, previous } = splitLabel(node);
    const isAnonymous = label ? label.kind !== "variable" : !previous;
    if (solved && value.kind !== "relation" && (isAnonymous || (label && previous)))
      return {
        kind: "relation",
        operators: ["="],
        items: [label?.kind === "variable" ? label : createVariable(solved.subject), value],
      };
    return node.kind === "relation" ? node : undefined;
  };
  const compareNode = (node: MathNode): ComparisonResult | undefined => {
    const isRangeAllowed = isInequality(key) && variables.length === 1 && !context.matches(ASKS_MODEL);
    if (isRangeAllowed && node.kind === "logic" && listFreeVariables(node).join() === variables.join())
      return convertEquivalence(compareRelations(key, node), formatText(node));
    if (["list", "logic", "system", "text"].includes(node.kind)) return undefined;
    const typed = convertToRelation(matchVariableCase(node, variables, context));
    if (!typed) return undefined;
    const shown = formatText(typed);
    if (areNodesEqual(key, typed) && !context.declared.forms) return createEqualComparison(shown);
    const typedSolved = findSubject(typed);
    if (solved && typedSolved?.subject === solved.subject)
      return compareExpressionAnswers(solved.formula, typedSolved.formula, shown, context);
    const sideBySide = compareSides(key, typed);
    if (sideBySide === "equivalent" || variables.length === 0 || isIdentity(key))
      return convertEquivalence(sideBySide, shown);
    // A solution is not an equation that has that solution.
    const isSolution =
      variables.length === 1 && !solved && typed.items.some(isVariableNode) && !key.items.some(isVariableNode);
    if ((isSolution && !isRangeAllowed) || isIdentity(typed)) return { shown, same: false };
    const equivalence =
      (variables.length > 1 ? comparePolynomialEquations(key, typed) : undefined) ??
      compareRelations(removeUnits(key), removeUnits(typed));
    // With one side in common, the other sides and the operator decide.
    const sharesSide = key.items.some(
      (side) => hasVariables(side) && typed.items.some((other) => areNodesEqual(side, other)),
    );
    return convertEquivalence(equivalence === "unknown" && sharesSide ? sideBySide : equivalence, shown, () =>
      findEquationRequest(key, typed, context),
    );
  };
  return { type: "equation", node: key, compareNode };
}
