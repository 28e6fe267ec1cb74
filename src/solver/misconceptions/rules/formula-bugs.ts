// Buggy rules as tables. A reader classifies a node or a question into cases and binds letters to its values, and each
// rule lists its wrong formulas by case.

import { areValuesClose } from "../../../math/numbers/floats.ts";
import { Rational } from "../../../math/numbers/rational.ts";
import { createNumber } from "../../../math/syntax/builders.ts";
import type { MathNode, NodeKind } from "../../../math/syntax/nodes.ts";
import { removeUnits } from "../../../math/syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../../../math/syntax/variables.ts";
import { createDecimalOrFraction } from "../../number/values.ts";
import type { QuestionMatch, Solution } from "../../types.ts";
import { parseFormula } from "../patterns.ts";
import { sampleValue } from "../sampling.ts";
import type { NodeBug, QuestionBug } from "../types.ts";

export type FormulaValues = Readonly<Record<string, MathNode | Rational | bigint | number | false | undefined>>;

/** A reader's classification of a node or a question. */
export interface Classification {
  /** `false` and `undefined` are ignored. */
  readonly cases: readonly (string | false | undefined)[];
  /** A formula is skipped if one of its letters has no value, or `false`. */
  readonly values: FormulaValues;
  /** Whether ± in a formula means − and ∓ means +. */
  readonly isSubtraction?: boolean;
  /** Turns the result of a formula into a final answer, where the formula gives only an intermediate value. */
  completeAnswer?(result: MathNode): MathNode;
}

export interface FormulaBug extends Pick<QuestionBug, "misconception" | "frequency" | "example"> {
  /** The wrong results of each case. */
  readonly formulas: Readonly<Record<string, string | readonly string[]>>;
}

function convertValueToNode(value: FormulaValues[string]): MathNode | undefined {
  if (value === undefined || value === false) return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? createNumber(value) : undefined;
  if (typeof value === "bigint") return createNumber(value);
  return value instanceof Rational ? createDecimalOrFraction(value) : value;
}

function applyFormulas({ formulas }: FormulaBug, classification: Classification | undefined): MathNode[] | undefined {
  return classification?.cases.flatMap((name) => {
    const sources = name && formulas[name];
    if (!sources) return [];
    const [operator, inverse] = classification.isSubtraction ? ["-", "+"] : ["+", "-"];
    return [sources].flat().flatMap((source) => {
      const formula = parseFormula(source.replaceAll("±", operator).replaceAll("∓", inverse));
      const entries = listFreeVariables(formula).map((letter) => [
        letter,
        convertValueToNode(classification.values[letter]),
      ]);
      if (!entries.every(([, node]) => node)) return [];
      const result = substituteVariables(formula, Object.fromEntries(entries));
      return classification.completeAnswer?.(result) ?? result;
    });
  });
}

/** Drops the numbers that equal `key` or an earlier result, because a rule's results share its prior probability. */
function removeRedundantResults(results: readonly MathNode[], key: MathNode): readonly MathNode[] {
  if (results.length < 2) return results;
  const values = [key, ...results].map((node) => sampleValue(removeUnits(node)));
  return results.filter(
    (_, index) => !values.slice(0, index + 1).some((value) => areValuesClose(value, values[index + 1] as number)),
  );
}

/** Returns rules that rewrite the nodes of `kinds`. They share one call of `classifyNode` per node. */
export function createNodeBugs(
  kinds: readonly NodeKind[],
  classifyNode: (node: MathNode) => Classification | undefined,
  bugs: readonly FormulaBug[],
): NodeBug[] {
  const cache = new WeakMap<MathNode, Classification | undefined>();
  return bugs.map((bug) => ({
    ...bug,
    kinds,
    rewrite: (node) => applyFormulas(bug, cache.getOrInsertComputed(node, classifyNode)),
  }));
}

/** Returns rules that answer the questions of `topics`. They share one call of `classifyQuestion` per question. */
export function createQuestionBugs(
  topics: readonly string[],
  classifyQuestion: (match: QuestionMatch, solution: Solution) => Classification | undefined,
  bugs: readonly FormulaBug[],
): QuestionBug[] {
  const cache = new WeakMap<QuestionMatch, Classification | undefined>();
  return bugs.map((bug) => ({
    ...bug,
    topics,
    answer(match, solution) {
      const classification = cache.getOrInsertComputed(match, () => classifyQuestion(match, solution));
      return removeRedundantResults(applyFormulas(bug, classification) ?? [], solution.exactAnswer);
    },
  }));
}
