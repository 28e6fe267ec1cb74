import { computeIntegerGcd } from "../math/numbers/integers.ts";
import { runWithinLimits } from "../math/numbers/limits.ts";
import { formatText } from "../math/syntax/format-text.ts";
import type { MathNode } from "../math/syntax/nodes.ts";
import { containsNode, getChildren, listNodes } from "../math/syntax/traversal.ts";
import { hasVariables } from "../math/syntax/variables.ts";
import { createSeededRandom } from "../shared/random.ts";
import { normalizeMarkup } from "./reader/paraphrase.ts";
import { LABELS } from "./reader/tokenize-question.ts";
import type { DrawReplacements } from "./similar-numbers.ts";
import {
  drawAffineMap,
  drawLetters,
  drawNearbyData,
  drawNearbyLiterals,
  drawPolynomialFactors,
  drawPrimeSwap,
  drawSomeLiterals,
  drawTopicValues,
  drawWords,
} from "./similar-numbers.ts";
import type { MatchedSolution } from "./solve-question.ts";
import { findMatchedSolution } from "./solve-question.ts";
import type { DrawInteger, QuestionToken, Solution } from "./types.ts";

const MAX_DRAWS_PER_METHOD = 60;
/** Bounds the work of one method: each candidate that is solved costs as many steps as the original, plus one. */
const MAX_STEPS_PER_METHOD = 120;

/** In order of preference. */
const DRAW_METHODS: readonly DrawReplacements[] = [
  drawTopicValues,
  drawNearbyData,
  drawPolynomialFactors,
  drawPrimeSwap,
  drawAffineMap,
  drawNearbyLiterals,
  drawSomeLiterals,
  drawWords,
];

/** Describes how an answer is written, ignoring its digits and signs. */
function describeShape(node: MathNode): string {
  if (node.kind === "negate") return describeShape(node.operand);
  if (node.kind === "number") return `n${node.literal.fraction.length}${node.literal.recurring ? "r" : ""}`;
  return `${node.kind === "subtract" ? "add" : node.kind}(${getChildren(node).map(describeShape)})`;
}

const countReducibleFractions = (tokens: readonly QuestionToken[]): number =>
  tokens
    .flatMap(({ node }) => (node ? listNodes(node) : []))
    .filter(({ node }) => {
      if (node.kind !== "mixed" && (node.kind !== "divide" || node.notation === "obelus")) return false;
      const [top, bottom] = getChildren(node).slice(-2);
      return (
        top?.kind === "number" &&
        bottom?.kind === "number" &&
        computeIntegerGcd(top.value.numerator, bottom.value.numerator) > 1n
      );
    }).length;

const hasNegation = (root: MathNode): boolean => containsNode(root, ({ kind }) => kind === "negate");

const describeMethod = ({ steps }: Solution): string => steps.map(({ rule }) => rule).join();

/** Lists what makes `answer` harder to write than a sum of whole terms: fractions, roots, decimal places and so on. */
const listNotations = (answer: MathNode): Set<string> =>
  new Set(
    listNodes(answer).flatMap(({ node }) => {
      if (node.kind === "number")
        return node.literal.fraction
          ? [node.literal.recurring || node.literal.fraction.length > 4 ? "long decimal" : "decimal"]
          : node.literal.recurring
            ? ["long decimal"]
            : [];
      return ["divide", "mixed", "root", "call"].includes(node.kind) ? [node.kind] : [];
    }),
  );

/** An exact match has the same steps and answer shape. A loose match has the same skills, and no harder notation. */
function compareSolutions(original: MatchedSolution, candidate: MatchedSolution): "exact" | "loose" | undefined {
  const [first, second] = [original.solution, candidate.solution];
  // "No solution" and "all real numbers" cannot differ while the method stays the same.
  const canDiffer = /\d/.test(first.key) || (first.key === formatText(first.answer) && hasVariables(first.answer));
  if (first.key === second.key && canDiffer) return undefined;
  const isExact =
    countReducibleFractions(candidate.tokens) === countReducibleFractions(original.tokens) &&
    (hasNegation(first.answer) || !hasNegation(second.answer)) &&
    describeMethod(first) === describeMethod(second) &&
    describeShape(first.answer) === describeShape(second.answer);
  if (isExact) return "exact";
  const listSkills = ({ steps }: Solution) => new Set(steps.map(({ skill }) => skill));
  const hasSameSkills = listSkills(first).symmetricDifference(listSkills(second)).size === 0;
  return hasSameSkills && listNotations(second.answer).isSubsetOf(listNotations(first.answer)) ? "loose" : undefined;
}

const ORDINAL = /(\d+)((?:\^\{(?:\\text\s?\{)?|\s*\\\)\s?)?)(?:st|nd|rd|th)\b/g;
const ORDINAL_RULES = new Intl.PluralRules("en", { type: "ordinal" });
const ORDINAL_SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** Makes ordinal suffixes and articles agree with the numbers and polygons that replaced the originals. */
const correctAgreement = (question: string): string =>
  question
    .replace(
      ORDINAL,
      (_, digits, markup) => digits + markup + (ORDINAL_SUFFIXES[ORDINAL_RULES.select(Number(digits))] ?? "th"),
    )
    .replace(/\b(a)n? (?=(\w)\w+agon\b)/gi, (_, article, initial) => `${article}${initial === "o" ? "n" : ""} `);

const WRITTEN_FRACTION = /(?<![\d.^])(\d+) ?\/ ?(\d+)(?!\.?\d)|\\[dt]?frac\s*\{\s*(\d+)\s*\}\s*\{\s*(\d+)\s*\}/g;

/** Lists, for each fraction of two whole numbers in `question`, whether it is proper. */
const classifyFractions = (question: string): boolean[] =>
  Array.from(
    question.matchAll(WRITTEN_FRACTION),
    (groups) => Number(groups[1] ?? groups[3]) < Number(groups[2] ?? groups[4]),
  );

/** Whether a fraction that is proper in `question` is improper in `candidate`. */
function hasNewImproperFraction(question: string, candidate: string): boolean {
  const wasProper = classifyFractions(question);
  return classifyFractions(candidate).some((isProper, index) => !isProper && wasProper[index]);
}

/** Removes question numbers, part labels and mark allocations, which belong to the original's worksheet. */
const removeLabels = (question: string): string =>
  question.replace(new RegExp(` ?(?:${LABELS.source})`, LABELS.flags), "").trim();

/** Yields the solvable variants of `original` that `drawReplacements` gives within its budget. */
function* generateVariants(
  original: MatchedSolution,
  drawReplacements: DrawReplacements,
  drawInteger: DrawInteger,
): Generator<MatchedSolution> {
  const { question, steps } = original.solution;
  const candidates = new Set([question]);
  for (
    let count = 0;
    count < MAX_DRAWS_PER_METHOD && candidates.size <= MAX_STEPS_PER_METHOD / (steps.length + 1);
    count++
  ) {
    const candidate = (runWithinLimits(() => drawReplacements(original, drawInteger)) ?? [])
      .sort((a, b) => b.start - a.start)
      .reduce((source, { start, end, text }) => source.slice(0, start) + text + source.slice(end), question);
    if (candidates.has(candidate) || hasNewImproperFraction(question, candidate)) continue;
    candidates.add(candidate);
    const variant = findMatchedSolution(correctAgreement(candidate), [original.topic]);
    if (variant) yield variant;
  }
}

/**
 * Returns the solution of the same problem with other numbers and a different answer. It has the same steps and answer
 * shape if the budget finds such a problem, and otherwise the same skills. Only a formula with no numbers gets other
 * letters instead. Returns undefined if the budget finds none.
 */
export function generateSimilarQuestion(question: string, seed: number): Solution | undefined {
  const original = findMatchedSolution(removeLabels(normalizeMarkup(question)));
  if (!original) return undefined;
  const random = createSeededRandom(seed);
  const drawInteger: DrawInteger = (min, max) => min + Math.floor(random() * (max - min + 1));
  const hasData = drawNearbyData(original, (min) => min).length > 0;
  let looseMatch: Solution | undefined;
  for (const drawReplacements of hasData ? DRAW_METHODS : [...DRAW_METHODS, drawLetters]) {
    for (const variant of generateVariants(original, drawReplacements, drawInteger)) {
      const similarity = compareSolutions(original, variant);
      if (similarity === "exact") return variant.solution;
      if (similarity) looseMatch ??= variant.solution;
    }
  }
  return looseMatch;
}
