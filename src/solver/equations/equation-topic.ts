import { SKILLS } from "../../course/skills.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { convertRealNumberToNode } from "../../math/algebra/real-numbers.ts";
import { computeSolutionSet, listSolutionPoints } from "../../math/algebra/solution-set.ts";
import { createEquation, createVariable } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSum } from "../../math/syntax/terms.ts";
import { containsNode, getChildren, listNodes, mapTree } from "../../math/syntax/traversal.ts";
import { containsVariable, isBlank, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { readGivenValues } from "../reader/shared-phrases.ts";
import { createStep } from "../strategy.ts";
import type { Derivation, QuestionMatch, RuleDescription, Topic } from "../types.ts";
import { isSatisfiedBy, simplifyValue } from "./conclusion-rules.ts";
import { EQUATION_PATTERNS, EQUATION_PHRASES, readBoundaryEquation, readZeroEquation } from "./equation-wording.ts";
import { createAlternatives } from "./relations.ts";
import type { EquationOptions } from "./solve-equation.ts";
import {
  appendStep,
  describeSolutionSet,
  listSolvedValues,
  nameSolutionSets,
  solveEquation,
} from "./solve-equation.ts";
import { hasDecimals } from "./terms.ts";
import { varyEquation } from "./vary-equations.ts";
import { areAllComplexRoots, areAllRealRoots, computeDegreeBound, isIdentity } from "./verify-roots.ts";

const SUBSTITUTE_GIVENS: RuleDescription = {
  id: "substitute-givens",
  skill: SKILLS["substitute-into-equation"],
  reason: "A letter can be replaced by its value.",
  hint: "Put the values that you know into the equation.",
};

export const EVALUATE_TARGET: RuleDescription = {
  id: "evaluate-target",
  skill: SKILLS["substitute-into-equation"],
  reason: "A letter can be replaced by its value.",
  hint: "Use your solution to work out what the question asks for.",
};

const SELECT_ROOT: RuleDescription = {
  id: "select-root",
  skill: SKILLS["check-solutions"],
  reason: "Only the solutions that meet the question's condition count.",
  hint: "Which of your solutions does the question ask for?",
};

/** Returns the equation with the given values substituted, and its only unknown. */
function readEquation({ slots, modifiers }: QuestionMatch): { equation: MathNode; variable: string } | undefined {
  const source = slots.equation as MathNode;
  const givens = slots.values ? readGivenValues(slots.values) : (modifiers.givens ?? {});
  if (!givens || (slots.values && modifiers.givens)) return undefined;
  // An angle has no fixed unit in an equation, and "x + 10%" may mean an increase.
  const isUnclear = (node: MathNode) =>
    node.kind === "degrees" ||
    (node.kind === "call" && /^a(?:rc)?(?:sin|cos|tan)$/.test(node.name)) ||
    (isSum(node) && getChildren(node).some(({ kind }) => kind === "percent"));
  if (containsNode(source, isUnclear) || Object.keys(givens).some((name) => !containsVariable(source, name)))
    return undefined;
  // With no other letter, e is the unknown.
  const equation =
    listFreeVariables(source).length > 0
      ? substituteVariables(source, givens)
      : mapTree(source, (node) => (node.kind === "constant" && node.name === "e" ? createVariable("e") : node));
  const [variable, other] = listFreeVariables(equation);
  if (!variable || other || isBlank(createVariable(variable)) || (modifiers.variable ?? variable) !== variable)
    return undefined;
  if (slots.target && listFreeVariables(slots.target).join() !== variable) return undefined;
  // "y = 2 + 3" is an evaluation.
  const isEvaluation =
    getChildren(equation).some(({ kind }) => kind === "variable") &&
    listNodes(equation).filter(({ node }) => node.kind === "variable").length === 1;
  return isEvaluation && (modifiers.givens || (slots.target && slots.target.kind !== "variable"))
    ? undefined
    : { equation, variable };
}

function readOptions({ words }: QuestionMatch): EquationOptions {
  const method = words.formula
    ? "formula"
    : words.completing
      ? "completing-the-square"
      : words.factorising
        ? "factorising"
        : undefined;
  return { method, rootSet: words.field === "complex" ? "complex" : "real" };
}

const hasSelection = ({ slots, words }: QuestionMatch): boolean => Boolean(slots.condition ?? words.selection);

/** Keeps the roots that meet the question's conditions, in ascending order. */
function selectRoots(roots: readonly MathNode[], variable: string, match: QuestionMatch): MathNode[] {
  const {
    slots: { condition },
    words: { selection },
  } = match;
  const sorted = roots
    .filter((root) => !condition || isSatisfiedBy(condition, { [variable]: root }))
    .sort((a, b) => evaluateReal(a) - evaluateReal(b));
  if (!selection) return sorted;
  if (selection === "positive") return sorted.filter((root) => evaluateReal(root) > 0);
  if (selection === "negative") return sorted.filter((root) => evaluateReal(root) < 0);
  return selection.startsWith("small") ? sorted.slice(0, 1) : sorted.slice(-1);
}

/** Returns the expression that the question asks for, unless it is the unknown itself. */
const findTarget = ({ slots: { target } }: QuestionMatch): MathNode | undefined =>
  target?.kind === "variable" ? undefined : target;

function solve(match: QuestionMatch): Derivation | undefined {
  const problem = readEquation(match);
  if (!problem) return undefined;
  const { equation, variable } = problem;
  let derivation = nameSolutionSets(solveEquation(equation, variable, readOptions(match)));
  if (match.modifiers.givens || match.slots.values)
    derivation = { ...derivation, steps: [createStep(SUBSTITUTE_GIVENS, equation), ...derivation.steps] };
  const target = findTarget(match);
  let roots = listSolvedValues(derivation.answer, variable);
  if (!roots) return target || hasSelection(match) ? undefined : derivation;
  // Without "real" or "complex", courses disagree on the answer to x² + 1 = 0.
  if (
    roots.length === 0 &&
    !match.words.field &&
    (computeDegreeBound(equation) ?? 0) > 1 &&
    derivation.steps.at(-1)?.rule !== "decide-statement"
  )
    return undefined;
  const writeRoots = (values: readonly MathNode[]) =>
    createAlternatives(values.map((value) => createEquation(createVariable(variable), value)));
  if (hasSelection(match)) {
    roots = selectRoots(roots, variable, match);
    if (roots.length === 0) return undefined;
    derivation = appendStep(derivation, SELECT_ROOT, writeRoots(roots));
  }
  if (target) {
    const [root, other] = roots;
    if (!root || other) return undefined;
    const substituted = substituteVariables(target, { [variable]: root });
    const value = simplifyValue(substituted, { variable, prefersDecimals: hasDecimals(equation) });
    return appendStep(derivation, EVALUATE_TARGET, value, formatText(createEquation(substituted, value)));
  }
  const isSortable = roots.length > 1 && match.words.field !== "complex";
  return isSortable
    ? { ...derivation, answer: writeRoots(roots.toSorted((a, b) => evaluateReal(a) - evaluateReal(b))) }
    : derivation;
}

function verify(match: QuestionMatch, answer: MathNode): boolean {
  const { equation, variable } = readEquation(match) as { equation: MathNode; variable: string };
  const target = findTarget(match);
  const roots = listSolvedValues(answer, variable);
  if (target || hasSelection(match)) {
    const set = computeSolutionSet(equation, variable);
    const points = (set && listSolutionPoints(set))?.map(convertRealNumberToNode) ?? [];
    const selected = selectRoots(points, variable, match);
    const expected = selected.map((root) => (target ? substituteVariables(target, { [variable]: root }) : root));
    const actual = target ? [answer] : (roots ?? []);
    return (
      expected.length === actual.length &&
      expected.every((value, index) => evaluateStatement(createEquation(value, actual[index] as MathNode)))
    );
  }
  if (!roots) return describeSolutionSet(answer) !== undefined && isIdentity(equation, variable);
  return (match.words.field === "complex" ? areAllComplexRoots : areAllRealRoots)(equation, variable, roots);
}

export const EQUATION_TOPIC: Topic = {
  id: "equation",
  patterns: EQUATION_PATTERNS,
  phrases: EQUATION_PHRASES,
  slotReaders: { zeros: readZeroEquation, boundary: readBoundaryEquation },
  modifiers: ["variable", "givens"],
  solve,
  verify,
  varySlots: ({ slots, modifiers }, drawInteger) => {
    const equation =
      modifiers.givens || slots.values ? undefined : varyEquation(slots.equation as MathNode, drawInteger);
    return equation && { equation };
  },
};
