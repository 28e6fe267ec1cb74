import { SKILLS } from "../../course/skills.ts";
import { compareExpressions } from "../../math/algebra/compare-expressions.ts";
import { splitCommonFactor } from "../../math/algebra/factorization.ts";
import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertFactorizationToNode, convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import {
  createAddition,
  createCollection,
  createEquation,
  createRelation,
  createVariable,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createProduct, isImplicitProduct, listFactorNodes } from "../../math/syntax/terms.ts";
import { getChildren, mapChildren } from "../../math/syntax/traversal.ts";
import {
  containsVariable,
  hasVariables,
  isBlank,
  listFreeVariables,
  substituteVariables,
} from "../../math/syntax/variables.ts";
import { FIND } from "../reader/match-topic.ts";
import { compilePattern } from "../reader/patterns.ts";
import { matchPhrase } from "../reader/shared-phrases.ts";
import { isEquation, isScalarExpression } from "../reader/slots.ts";
import { createStep, runStrategy } from "../strategy.ts";
import type { QuestionMatch, RuleDescription, Step, Topic } from "../types.ts";
import { ITEM } from "./missing-number-topic.ts";
import { createAlternatives, findSolvedValue, listAlternatives } from "./relations.ts";
import { listEquationRules } from "./solve-equation.ts";
import { SUBSTITUTION_RULES } from "./system-rules.ts";
import { listAssignments } from "./system-topic.ts";
import { createSystem } from "./systems.ts";
import { hasDecimals } from "./terms.ts";

const MAX_UNKNOWN_CONSTANTS = 4;

const COMPARE_COEFFICIENTS: RuleDescription = {
  id: "compare-coefficients",
  skill: SKILLS["compare-coefficients"],
  reason: "Two polynomials are equal for every value only if their coefficients match, power by power.",
  hint: "Multiply out both sides, and compare the coefficients of each power.",
};

const BLANKS_BY_SHAPE: Readonly<Record<string, string>> = {
  star: "★",
  triangle: "△",
  circle: "○",
  square: "□",
  box: "□",
};

const REWRITING_PATTERN = compilePattern(
  "{left:expression} [[can be|is] (written|expressed)] (in form|as) {right:expression}",
);

interface Identity {
  readonly sides: readonly [MathNode, MathNode];
  readonly variable: string;
  readonly constants: readonly string[];
  readonly targets: readonly string[];
  /** The blanks that the wording determines. They are already substituted in `sides`. */
  readonly known: Readonly<Record<string, MathNode>>;
}

/** In (x ★)² △ each blank stands for a term with its sign. */
function readBlanksAsTerms(node: MathNode): MathNode {
  if (!isImplicitProduct(node)) return mapChildren(node, readBlanksAsTerms);
  const terms: MathNode[][] = [[]];
  for (const factor of listFactorNodes(node)) {
    if (isBlank(factor) && terms.at(-1)?.some(hasVariables)) terms.push([]);
    terms.at(-1)?.push(readBlanksAsTerms(factor));
  }
  return terms.map((factors) => createProduct(factors)).reduce(createAddition);
}

/** In a full factorisation, the blank before the only bracket is the highest common factor of `expanded`. */
function findCommonFactorBlank(expanded: MathNode, factorised: MathNode): Record<string, MathNode> {
  const [blank, bracket, other] = listFactorNodes(factorised);
  const polynomial = convertToPolynomial(expanded);
  if (
    blank?.kind !== "variable" ||
    !isBlank(blank) ||
    bracket?.kind !== "group" ||
    other ||
    !polynomial ||
    polynomial.isZero()
  )
    return {};
  const { constant, factors } = splitCommonFactor(polynomial);
  return { [blank.name]: convertFactorizationToNode({ constant, factors: factors.slice(0, -1) }) };
}

function readIdentity({ slots, words }: QuestionMatch): Identity | undefined {
  const { identity } = slots;
  if (identity?.kind !== "relation" || identity.items.length !== 2 || !identity.items.every(isScalarExpression))
    return undefined;
  const [operator] = identity.operators;
  if (
    operator !== "≡" &&
    (operator !== "=" || !(words.identity || words.shape || (slots.targets && getChildren(slots.targets).length > 1)))
  )
    return undefined;
  const known = words.factorised ? findCommonFactorBlank(...(identity.items as [MathNode, MathNode])) : {};
  const sides = identity.items.map((side) => substituteVariables(readBlanksAsTerms(side), known)) as [
    MathNode,
    MathNode,
  ];
  const [variable, other] = listFreeVariables(sides[0]).filter((name) => containsVariable(sides[1], name));
  const constants = listFreeVariables(identity).filter((name) => name !== variable && !known[name]);
  const shape = BLANKS_BY_SHAPE[words.shape ?? ""];
  const targetNodes = slots.targets ? getChildren(slots.targets) : [];
  const targets = shape ? [shape] : targetNodes.map((node) => (node.kind === "variable" ? node.name : ""));
  if (!variable || other || constants.length > MAX_UNKNOWN_CONSTANTS || targets.length === 0) return undefined;
  return targets.every((name) => constants.includes(name) || known[name])
    ? { sides, variable, constants, targets, known }
    : undefined;
}

function findConstants({
  sides,
  variable,
  constants,
  known,
}: Identity): { steps: Step[]; values: Record<string, MathNode> } | undefined {
  const [left, right] = sides.map((side) => convertToPolynomial(side)?.getCoefficients(variable));
  if (!left || !right) return undefined;
  const pairs = Array.from(
    { length: Math.max(left.length, right.length) },
    (_, power) => [right, left].map((side) => side[power] ?? Polynomial.ZERO) as [Polynomial, Polynomial],
  );
  const equations = pairs
    .filter(([a, b]) => !a.equals(b))
    .map(([a, b]) => createEquation(convertPolynomialToNode(a), convertPolynomialToNode(b)));
  if (equations.length === 0) return undefined;
  const start = createSystem(equations.toReversed());
  const context = { variable: constants[0] as string, prefersDecimals: sides.some(hasDecimals) };
  const { answer, steps } = runStrategy(start, {
    rules: equations.length > 1 ? SUBSTITUTION_RULES : listEquationRules(),
    context,
  });
  const cases = listAlternatives(answer).map((item) => (isEquation(item) ? createCollection("list", [item]) : item));
  const [values, other] = listAssignments(createAlternatives(cases), constants) ?? [];
  return values && !other
    ? { steps: [createStep(COMPARE_COEFFICIENTS, start), ...steps], values: { ...known, ...values } }
    : undefined;
}

export const IDENTITY_TOPIC: Topic = {
  id: "identity",
  patterns: [
    "[if|given [that]|in] [<identity:identity>] {identity}",
    "[if|when|write|express] [expression] {identity:rewriting}",
  ],
  slotReaders: {
    rewriting: (tokens, index) =>
      matchPhrase(tokens, index, REWRITING_PATTERN).map(({ end, match: { slots } }) => ({
        node: createRelation(slots.left as MathNode, "≡", slots.right as MathNode),
        end,
      })),
  },
  phrases: [
    `${FIND} [constant|constants|integers] {targets:list} [if|such that|so that|given [that]|in|for which]`,
    `(what|which) [${ITEM}] ((should|would|must) (replace|go in)|replaces|goes in|belongs in) <shape:star|triangle|circle|square|box>`,
    `${FIND} <shape:star|triangle|circle|square|box>`,
    "when [two|three|double] (bracket|brackets|expression|it) (is|are) [fully] (expanded|multiplied out|simplified) [and simplified]",
    "when (expression|quadratic|it) is ([<factorised:fully>] (factorised|factorized|factored) [<factorised:fully>]|written in completed square form)",
    "when (you|we|{person:word}) (expand|expands|multiply out|multiplies out|factorise|factorises) [and (simplify|simplifies)] (bracket|brackets|expression|quadratic)",
    "[(expand|multiply out) [and simplify] [brackets]|factorise [expression|quadratic]]",
    "[is true] for <identity:all> [real] [values of] {variable:variable}",
    "when (completing square|you complete square|{person:word} completes square)|by (comparing|equating) coefficients",
  ],
  solve(match) {
    const identity = readIdentity(match);
    const result = identity && findConstants(identity);
    if (!result || (match.slots.variable && !containsVariable(match.slots.variable, identity.variable)))
      return undefined;
    const items = identity.targets.map((name) => createEquation(createVariable(name), result.values[name] as MathNode));
    const answer = match.words.shape
      ? result.values[identity.targets[0] as string]
      : items.length > 1
        ? createCollection("list", items)
        : items[0];
    return answer && { answer, steps: result.steps };
  },
  verify(match, answer) {
    const identity = readIdentity(match) as Identity;
    // The constants that the question does not ask for come from the derivation.
    const values = { ...findConstants(identity)?.values };
    for (const [index, name] of identity.targets.entries()) {
      const item = answer.kind === "list" ? (answer.items[index] as MathNode) : answer;
      values[name] = findSolvedValue(item, name) ?? item;
    }
    const [left, right] = identity.sides.map((side) => substituteVariables(side, values));
    return compareExpressions(left as MathNode, right as MathNode) === "equivalent";
  },
};
