import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createNumber } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createSum, listTerms } from "../../math/syntax/terms.ts";
import { containsNode, getChildren } from "../../math/syntax/traversal.ts";
import { instantiateFormula } from "../formula-steps.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Step } from "../types.ts";

const DIFFERENCE_RULE = describeRule(
  "common-difference",
  "common-difference",
  "An arithmetic sequence changes by the same amount from each term to the next.",
  "Subtract each term from the one after it.",
);
const RATIO_RULE = describeRule(
  "common-ratio",
  "common-ratio",
  "A geometric sequence is multiplied by the same number from each term to the next.",
  "Divide each term by the one before it.",
);
const SECOND_DIFFERENCE_RULE = describeRule(
  "second-difference",
  "second-difference",
  "A quadratic sequence has a constant second difference.",
  "Find the differences between the terms, then the differences between those.",
);

export interface Sequence {
  readonly kind: "arithmetic" | "geometric" | "quadratic";
  readonly first: Rational;
  /** The common difference, common ratio or second difference. */
  readonly change: Rational;
  /** The nth term, in the variable n. */
  readonly formula: MathNode;
  readonly steps: readonly Step[];
}

export const isEllipsis = (node: MathNode | undefined): boolean =>
  node?.kind === "constant" && node.name === "ellipsis";

/** Lists the values of a list, set or sum, less a final ellipsis. Returns [] unless all are rational. */
export function listSequenceTerms(node: MathNode | undefined): Rational[] {
  const [only, second] = node ? getChildren(node) : [];
  if (
    !node ||
    !only ||
    containsNode(node, (inner) =>
      inner.kind === "number" ? !!inner.literal.isGrouped : inner.kind === "percent" || inner.kind === "degrees",
    )
  )
    return [];
  const items = second
    ? getChildren(node)
    : only.kind === "set"
      ? only.items
      : listTerms(only).map((term) => createSum([term]));
  const values = (isEllipsis(items.at(-1)) ? items.slice(0, -1) : items).map((item) => evaluateExact(item));
  return values.length >= 3 && values.every((value) => value !== undefined) ? values : [];
}

const combineNeighbors = (values: readonly Rational[], operation: "subtract" | "divide"): Rational[] =>
  values.slice(1).map((value, index) => value[operation](values[index] as Rational));

const findConstant = (values: readonly Rational[]): Rational | undefined =>
  values.every((value) => values[0]?.equals(value)) ? values[0] : undefined;

const createPolynomialFormula = (...coefficients: Rational[]): MathNode =>
  convertPolynomialToNode(Polynomial.fromCoefficients("n", coefficients));

function createSequence(kind: "arithmetic" | "geometric", first: Rational, change: Rational): Sequence {
  const node = createNumber(change);
  if (kind === "arithmetic") {
    const formula = createPolynomialFormula(first.subtract(change), change);
    return { kind, first, change, formula, steps: [createStep(DIFFERENCE_RULE, node, `d = ${formatText(node)}`)] };
  }
  const source = first.equals(change) ? "r^n" : first.isOne() ? "r^(n - 1)" : "a × r^(n - 1)";
  const formula = instantiateFormula(source, { a: first, r: change });
  return { kind, first, change, formula, steps: [createStep(RATIO_RULE, node, `r = ${formatText(node)}`)] };
}

/** Fits a rule of the `kind` named, or else one that enough `terms` confirm: 3, 5, 8 or 1, 2, 4 has several rules. */
function fitSequence(terms: readonly Rational[], kind: string | undefined): Sequence | undefined {
  const [first] = terms;
  const differences = combineNeighbors(terms, "subtract");
  const difference = findConstant(differences);
  if (!first) return undefined;
  if (difference)
    return (kind ?? "arithmetic") === "arithmetic" ? createSequence("arithmetic", first, difference) : undefined;
  const isCandidate = (name: string) => (kind ? kind === name : terms.length >= 4);
  const ratio = terms.some((term) => term.isZero()) ? undefined : findConstant(combineNeighbors(terms, "divide"));
  if (ratio && isCandidate("geometric")) return createSequence("geometric", first, ratio);
  const change = findConstant(combineNeighbors(differences, "subtract"));
  const isFibonacci = differences.slice(1).every((value, index) => terms[index]?.equals(value));
  if (!change || !isCandidate("quadratic") || (isFibonacci && !kind)) return undefined;
  const a = change.divide(Rational.of(2));
  const b = (differences[0] as Rational).subtract(a.multiply(Rational.of(3)));
  const text = `The differences are ${differences.map((value) => formatText(createNumber(value))).join(", ")}, so the second difference is ${formatText(createNumber(change))}`;
  const formula = createPolynomialFormula(first.subtract(a).subtract(b), b, a);
  return {
    kind: "quadratic",
    first,
    change,
    formula,
    steps: [createStep(SECOND_DIFFERENCE_RULE, createNumber(change), text)],
  };
}

/** Returns the sequence given by its terms, or by its first term and its common difference or ratio. */
export function determineSequence({ slots, words }: QuestionMatch): Sequence | undefined {
  const implied =
    words.change === "difference" ? "arithmetic" : words.change || words.infinite ? "geometric" : undefined;
  const named = words.kind === "linear" ? "arithmetic" : words.kind;
  if (implied && named && implied !== named) return undefined;
  if (slots.terms)
    return slots.first || slots.change ? undefined : fitSequence(listSequenceTerms(slots.terms), named ?? implied);
  const [first, change] = [slots.first, slots.change].map((node) => node && evaluateExact(node));
  return first && change && implied && !change.isZero() ? createSequence(implied, first, change) : undefined;
}
