// Names the skill that a solved question is about, where that is not the skill of its first step.

import type { SkillId } from "../course/skills.ts";
import type { MathNode } from "../math/syntax/nodes.ts";
import { containsNode, getChildren, unwrapGroups } from "../math/syntax/traversal.ts";
import { hasVariables } from "../math/syntax/variables.ts";
import { normalizeMathText } from "../math/text/normalize-text.ts";
import type { Solution } from "../solver/types.ts";

type Condition = (solution: Solution) => boolean;
type SkillRule = readonly [skill: SkillId, ...conditions: Condition[]];

const usesRule =
  (...ruleIds: string[]): Condition =>
  ({ steps }) =>
    steps.some(({ rule }) => ruleIds.includes(rule));
const usesOnlyRules =
  (...ruleIds: string[]): Condition =>
  ({ steps }) =>
    steps.every(({ rule }) => ruleIds.includes(rule));
const matchesQuestion =
  (pattern: RegExp): Condition =>
  ({ question }) =>
    pattern.test(normalizeMathText(question));
const startsWithNode =
  (predicate: (node: MathNode) => boolean): Condition =>
  ({ start }) =>
    start !== undefined && containsNode(start, predicate);

/** A rule that selects `skill` if any step has it. */
const createStepRule = (skill: SkillId): SkillRule => [
  skill,
  ({ steps }) => steps.some((step) => step.skill.id === skill),
];

const isAlgebraicFraction = (node: MathNode): boolean => node.kind === "divide" && hasVariables(node.right);
const isFractionProduct = (node: MathNode): boolean =>
  (node.kind === "multiply" || node.kind === "divide") &&
  getChildren(node).every((operand) => unwrapGroups(operand).kind === "divide") &&
  containsNode(node, isAlgebraicFraction);
const hasMixedPrecedence: Condition = ({ start }) =>
  start !== undefined &&
  (start.kind === "add" || start.kind === "subtract") &&
  getChildren(start).some(({ kind }) => kind === "multiply" || kind === "divide");

/** For each solver topic, rules in order of priority. The first whose conditions all hold selects the skill. */
const RULES_BY_TOPIC: Readonly<Record<string, readonly SkillRule[]>> = {
  equation: [
    [
      "find-complex-roots",
      ({ answer }) => containsNode(answer, (node) => node.kind === "constant" && node.name === "i"),
    ],
    createStepRule("solve-exponential-equations"),
    createStepRule("solve-radical-equations"),
    [
      "solve-by-taking-roots",
      usesRule("take-roots"),
      usesOnlyRules("undo-addition", "undo-multiplication", "take-roots"),
    ],
    [
      "solve-two-step-equations",
      usesRule("undo-addition"),
      usesRule("undo-multiplication"),
      usesOnlyRules("undo-addition", "undo-multiplication", "swap-sides"),
    ],
  ],
  "change-of-subject": [createStepRule("factor-out-the-subject"), ["change-the-subject"]],
  inequality: [
    createStepRule("solve-absolute-value-inequalities"),
    createStepRule("solve-nonlinear-inequalities"),
    ["write-interval-notation", usesRule("write-intervals")],
    ["list-integer-solutions", usesRule("list-integers"), matchesQuestion(/[<>].*[<>]/)],
    ["solve-compound-inequalities", matchesQuestion(/[<>].*[<>]/)],
    createStepRule("reverse-inequality-sign"),
    ["solve-linear-inequalities", usesRule("undo-addition", "undo-multiplication", "gather-unknowns")],
  ],
  system: [["solve-nonlinear-systems", usesRule("split-zero-product", "apply-quadratic-formula", "take-roots")]],
  "missing-number": [
    ["compare-coefficients", usesRule("substitute-into-identity"), matchesQuestion(/≡/)],
    ["equivalent-fractions", matchesQuestion(/(?<![\d.] ?[-+*÷] ?)[\d□]+\/[\d□]+ = [\d□]+\/[\d□]+\.?$/)],
    ["find-missing-numbers", matchesQuestion(/missing number/)],
  ],
  arithmetic: [
    ["simplify-factorials", matchesQuestion(/! ?[÷/] ?\(?\d+!/)],
    createStepRule("evaluate-fractional-powers"),
    createStepRule("add-subtract-surds"),
    ["percentage-of-amount", matchesQuestion(/^[a-z ]*[\d.]+% of [\d.]+\??$/)],
    ["multiply-divide-powers-of-ten", matchesQuestion(/^[a-z ]*[\d.]+ ?[*÷] ?10+[.?]?$/)],
    [
      "order-of-operations",
      hasMixedPrecedence,
      usesOnlyRules("multiply-whole-numbers", "divide-whole-numbers", "add-subtract-whole-numbers"),
    ],
  ],
  "simplify-expression": [
    ["multiply-algebraic-fractions", startsWithNode(isFractionProduct)],
    ["collect-like-terms", usesRule("collect-like-terms"), usesOnlyRules("remove-brackets", "collect-like-terms")],
  ],
  "function-value": [["composite-functions", matchesQuestion(/\b[fgh] ?(?:\( ?|∘ ?)?[fgh]\)? ?\(/)]],
  "polynomial-feature": [createStepRule("describe-polynomials")],
  "complex-arithmetic": [
    createStepRule("complex-modulus"),
    ["complex-conjugate", matchesQuestion(/conjugate of/)],
    ["divide-complex-numbers", matchesQuestion(/i\) ?[÷/]/)],
  ],
  "straight-line": (["perpendicular-lines", "parallel-lines", "equation-of-line"] as const).map(createStepRule),
  "circle-equation": [["equation-of-circle"]],
  "shape-measurement": [
    [
      "find-length-from-area",
      matchesQuestion(/\barea (?:of |is )?\d.*\b(?:length|width|side|height|radius)\b(?!.*\d)/),
    ],
    ["volume-of-curved-solids", matchesQuestion(/\bvolume of (?:an?|the) (?:cylinder|cone|sphere|hemisphere)/)],
  ],
  "unit-conversion": [
    ["convert-compound-units", matchesQuestion(/[a-z]\/[a-z]/)],
    ["convert-area-volume-units", matchesQuestion(/m\^[23].*m\^[23]/)],
  ],
  reciprocal: [createStepRule("find-reciprocals")],
  "simplify-ratio": [createStepRule("simplify-ratios")],
  "express-as-proportion": [createStepRule("express-as-proportion")],
  "named-share": [["share-in-ratio", matchesQuestion(/\bshare/)]],
  "list-statistic": (["find-median", "find-range"] as const).map(createStepRule),
  sequence: (["use-nth-term", "quadratic-nth-term", "continue-sequence"] as const).map(createStepRule),
  derivative: [createStepRule("derivative-at-point")],
  integral: [createStepRule("definite-integrals")],
};

/** Returns the skill that the topic and steps of `solution` identify, if any. */
export const findPrimarySkill = (solution: Solution): SkillId | undefined =>
  RULES_BY_TOPIC[solution.topic]?.find(([, ...conditions]) =>
    conditions.every((condition) => condition(solution)),
  )?.[0];
