import type { MathNode, NodeKind } from "../../math/syntax/nodes.ts";
import { createStep, runStrategy } from "../strategy.ts";
import type { Derivation, Rule, RuleDescription } from "../types.ts";
import { createCheckRule, DECIDE_STATEMENT, REJECT_IMAGINARY_ROOTS, SIMPLIFY_VALUES } from "./conclusion-rules.ts";
import { COMBINE_LOGARITHMS, EQUATE_EXPONENTS, TAKE_LOGARITHMS, UNDO_LOGARITHM } from "./exponential-rules.ts";
import { CLEAR_DENOMINATORS, DIVIDE_BY_FACTORS, FACTOR_OUT_SUBJECT, GATHER_SUBJECT } from "./fraction-rules.ts";
import { FACTORISE_IN_POWER } from "./hidden-quadratic.ts";
import {
  CLEAR_FRACTIONS,
  COLLECT_TERMS,
  DIVIDE_BY_COEFFICIENT,
  EXPAND_BRACKETS,
  GATHER_UNKNOWNS,
  MOVE_CONSTANTS,
  SWAP_SIDES,
} from "./linear-rules.ts";
import {
  APPLY_QUADRATIC_FORMULA,
  COMPLETE_SQUARE,
  EVALUATE_DISCRIMINANT,
  EXPAND_PRODUCTS,
  FACTORISE_SIDE,
  MOVE_TO_ONE_SIDE,
  SPLIT_ZERO_PRODUCT,
} from "./polynomial-rules.ts";
import { createRootRule, ISOLATE_RADICAL, RAISE_TO_POWER, SPLIT_ABSOLUTE_VALUE } from "./power-rules.ts";
import { findSolvedValue, isNoSolution, listAlternatives } from "./relations.ts";
import { hasDecimals } from "./terms.ts";
import { computeDegreeBound } from "./verify-roots.ts";

export interface EquationOptions {
  readonly method?: "factorising" | "formula" | "completing-the-square";
  /** Which even roots count. The default is `real`. */
  readonly rootSet?: "positive" | "real" | "complex";
}

/** The rules that isolate a term which occurs once, for equations and inequalities alike. */
export const LINEAR_RULES: readonly Rule[] = [
  CLEAR_FRACTIONS,
  EXPAND_BRACKETS,
  COLLECT_TERMS,
  GATHER_UNKNOWNS,
  MOVE_CONSTANTS,
  DIVIDE_BY_COEFFICIENT,
];

const restrictRule = (rule: Rule, ...triggerKinds: NodeKind[]): Rule => ({ ...rule, triggerKinds });

const rulesByOptions = new Map<string, readonly Rule[]>();

export const listEquationRules = (options: EquationOptions = {}): readonly Rule[] =>
  rulesByOptions.getOrInsertComputed(`${options.method} ${options.rootSet}`, () => createEquationRules(options));

function createEquationRules({ method, rootSet = "real" }: EquationOptions): Rule[] {
  const quadraticRules = [MOVE_TO_ONE_SIDE, method === "formula" ? APPLY_QUADRATIC_FORMULA : FACTORISE_SIDE];
  return [
    DECIDE_STATEMENT,
    SPLIT_ZERO_PRODUCT,
    restrictRule(EVALUATE_DISCRIMINANT, "plusMinus"),
    ...(rootSet === "complex" ? [] : [restrictRule(REJECT_IMAGINARY_ROOTS, "root")]),
    restrictRule(EQUATE_EXPONENTS, "power"),
    restrictRule(CLEAR_DENOMINATORS, "divide"),
    DIVIDE_BY_FACTORS,
    ...(method === "formula" ? quadraticRules : method === "factorising" ? [FACTORISE_SIDE] : []),
    ...LINEAR_RULES,
    restrictRule(createRootRule(rootSet), "power"),
    restrictRule(RAISE_TO_POWER, "root", "power"),
    restrictRule(SPLIT_ABSOLUTE_VALUE, "abs"),
    restrictRule(TAKE_LOGARITHMS, "power", "call"),
    restrictRule(UNDO_LOGARITHM, "call"),
    restrictRule(COMBINE_LOGARITHMS, "call"),
    SWAP_SIDES,
    SIMPLIFY_VALUES,
    EXPAND_PRODUCTS,
    restrictRule(ISOLATE_RADICAL, "root", "abs", "power", "call"),
    restrictRule(FACTORISE_IN_POWER, "power", "root", "call"),
    GATHER_SUBJECT,
    FACTOR_OUT_SUBJECT,
    ...(method === "completing-the-square" ? [COMPLETE_SQUARE] : []),
    ...quadraticRules,
    APPLY_QUADRATIC_FORMULA,
  ];
}

/** Solves an equation whose only letter is `variable`. The answer is unsolved where no rule applies. */
export function solveEquation(equation: MathNode, variable: string, options: EquationOptions = {}): Derivation {
  const canGainRoots = options.rootSet !== "complex" && computeDegreeBound(equation) === undefined;
  const rules = [...listEquationRules(options), ...(canGainRoots ? [createCheckRule(equation)] : [])];
  return runStrategy(equation, { rules, context: { variable, prefersDecimals: hasDecimals(equation) } });
}

/** Returns the values in "x = 1 or x = 2", or undefined if a case is not of that form. */
export function listSolvedValues(answer: MathNode, variable: string): MathNode[] | undefined {
  const values = listAlternatives(answer).map((item) => findSolvedValue(item, variable));
  return values.every((value) => value !== undefined) ? values : undefined;
}

/** Returns the words for an empty or a complete solution set, and undefined for any other answer. */
export function describeSolutionSet(answer: MathNode): string | undefined {
  if (isNoSolution(answer)) return "no solution";
  return answer.kind === "relation" && answer.operators[0] === "∈" ? "all real numbers" : undefined;
}

/** Writes an empty or a complete solution set in words, in the key and in the steps. */
export function nameSolutionSets(derivation: Derivation): Derivation {
  const steps = derivation.steps.map((step) => ({ ...step, text: describeSolutionSet(step.node) ?? step.text }));
  return { ...derivation, steps, key: describeSolutionSet(derivation.answer) };
}

export function appendStep(derivation: Derivation, rule: RuleDescription, answer: MathNode, text?: string): Derivation {
  return { ...derivation, answer, key: undefined, steps: [...derivation.steps, createStep(rule, answer, text)] };
}
