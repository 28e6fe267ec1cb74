// Ways to redraw the numbers of a question. Each preserves a different relation between them.

import { evaluateReal } from "../math/algebra/evaluate-real.ts";
import { formatDecimal } from "../math/numbers/decimals.ts";
import { factorizeInteger } from "../math/numbers/integers.ts";
import { LimitExceededError } from "../math/numbers/limits.ts";
import { Rational } from "../math/numbers/rational.ts";
import { createDecimal } from "../math/syntax/builders.ts";
import { formatLatex } from "../math/syntax/format-latex.ts";
import { formatText } from "../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind, Span } from "../math/syntax/nodes.ts";
import { isSum } from "../math/syntax/terms.ts";
import { containsNode, getChildren, listNodes } from "../math/syntax/traversal.ts";
import { hasVariables, isBlank, listFreeVariables } from "../math/syntax/variables.ts";
import { createPolynomialVariation } from "./algebra/vary-polynomials.ts";
import type { MatchedSolution } from "./solve-question.ts";
import type { DrawInteger, QuestionToken } from "./types.ts";

export interface Replacement extends Span {
  readonly text: string;
}
export type DrawReplacements = (original: MatchedSolution, drawInteger: DrawInteger) => Replacement[];

type Literal = NodeOfKind<"number">;

const SMALL_PRIMES = [2n, 3n, 5n, 7n];
const LETTERS = [..."abcdhkmnpqrstuvwxyz"];
/** The words in each list can replace one another. */
const WORD_CLASSES = [
  "two three four five six seven eight nine",
  "third fourth fifth sixth seventh eighth ninth",
  "twenty thirty forty fifty sixty seventy eighty ninety",
  "pentagon hexagon octagon nonagon decagon",
].map((words) => words.split(" "));

const drawItem = <Item>(items: readonly Item[], drawInteger: DrawInteger): Item =>
  items[drawInteger(0, items.length - 1)] as Item;

/** Lists the literals that are data. Exponents of letters, root indices, bases of logarithms, 0 and 1 are structure. */
function listDataLiterals(node: MathNode): Literal[] {
  if (node.kind === "number") return node.value.isZero() || node.value.isOne() ? [] : [node];
  if (node.kind === "root") return listDataLiterals(node.radicand);
  if (node.kind === "call" && node.name === "log") return node.args.slice(0, 1).flatMap(listDataLiterals);
  if (node.kind === "power") {
    if (node.base.kind === "number" && node.base.value.toNumber() === 10) return listDataLiterals(node.exponent);
    if (!(evaluateReal(node.exponent) > 3) && listFreeVariables(node.exponent).length === 0)
      return listDataLiterals(node.base);
  }
  return getChildren(node).flatMap(listDataLiterals);
}

/** Lists the literals other than 0, exponents and root indices. */
function listCoefficients(node: MathNode): Literal[] {
  if (node.kind === "number") return node.value.isZero() ? [] : [node];
  return (node.kind === "power" || node.kind === "root" ? getChildren(node).slice(0, 1) : getChildren(node)).flatMap(
    listCoefficients,
  );
}

const listAllLiterals = (root: MathNode): Literal[] =>
  listNodes(root).flatMap(({ node }) => (node.kind === "number" && !node.value.isZero() ? [node] : []));

/** Draws a nearby number with the same decimal places and trailing zeros. */
function drawNearbyLiteral({ literal: { whole, fraction } }: Literal, drawInteger: DrawInteger): string {
  const digits = Number(whole + fraction);
  const scale = fraction ? 1 : 10 ** (whole.length - whole.replace(/0+$/, "").length);
  const significand = digits / scale;
  const spread = Math.max(4, Math.ceil(significand / 2));
  let drawn = drawInteger(Math.max(2, significand - spread), significand + spread);
  if (fraction && drawn % 10 === 0) drawn++;
  return formatDecimal(Rational.fromNumber(drawn * scale).scaleByPowerOfTen(-fraction.length), fraction.length);
}

/** Replaces each node for which `writeNode` returns text. `source` is the node's text in the question. */
function replaceNodes(
  tokens: readonly QuestionToken[],
  writeNode: (node: MathNode, source: string, isDelimited?: boolean) => string | undefined,
): Replacement[] {
  return tokens.flatMap(({ node: root, start, text: source, isDelimited }) => {
    // An ordinal such as 6th has no span.
    const { 0: digits, index = 0 } = (root?.kind === "number" && !root.span && /\d+/.exec(source)) || {};
    const visit = (node: MathNode): Replacement[] => {
      const span = digits ? { start: index, end: index + digits.length } : node.span;
      const text = span && writeNode(node, source.slice(span.start, span.end), isDelimited);
      if (!span || text === undefined) return getChildren(node).flatMap(visit);
      const needsBraces = isDelimited && text.length > 1 && source[span.start - 1] === "^";
      return [{ start: start + span.start, end: start + span.end, text: needsBraces ? `{${text}}` : text }];
    };
    return root ? visit(root) : [];
  });
}

function replaceLiterals(
  { tokens, match }: MatchedSolution,
  listLiterals: (node: MathNode) => Literal[],
  writeLiteral: (literal: Literal, source: string) => string,
): Replacement[] {
  const literals = new Set<MathNode>(
    [...Object.values(match.slots), ...Object.values(match.modifiers.givens ?? {})].flatMap(listLiterals),
  );
  // Equal numbers stay equal, so that a common denominator or a repeated base survives.
  const textByValue = new Map<string, string>();
  return replaceNodes(tokens, (node, source) =>
    node.kind === "number" && literals.has(node) && (node.literal.recurring || /^[\d.,]+$/.test(source))
      ? textByValue.getOrInsertComputed(`${node.value}`, () => {
          // Different numbers stay different, unless three draws all collide.
          const draws = Array.from({ length: 3 }, () => writeLiteral(node, source));
          return draws.find((text) => !textByValue.values().some((used) => used === text)) ?? (draws[0] as string);
        })
      : undefined,
  );
}

const createNearbyDraw =
  (listLiterals: (node: MathNode) => Literal[]): DrawReplacements =>
  (original, drawInteger) =>
    replaceLiterals(original, listLiterals, (literal, source) =>
      literal.literal.recurring
        ? source.replace(/[1-9]/g, () => `${drawInteger(1, 8)}`)
        : drawNearbyLiteral(literal, drawInteger),
    );

export const drawNearbyData = createNearbyDraw(listDataLiterals);
/** Redraws about half of the numbers anywhere in the question, which preserves a relation among the others. */
export const drawSomeLiterals: DrawReplacements = ({ tokens }, drawInteger) =>
  replaceNodes(tokens, (node, source) =>
    node.kind === "number" && !node.value.isZero() && /^[\d.]+$/.test(source) && drawInteger(0, 1) === 1
      ? drawNearbyLiteral(node, drawInteger)
      : undefined,
  );
export const drawNearbyLiterals = createNearbyDraw(listAllLiterals);

function replaceFormulas(
  tokens: readonly QuestionToken[],
  replacements: ReadonlyMap<MathNode | undefined, MathNode | undefined>,
): Replacement[] {
  return replaceNodes(tokens, (node, _, isDelimited) => {
    const replacement = replacements.get(node);
    return replacement && (isDelimited ? formatLatex : formatText)(replacement);
  });
}

/** Uses the values that the topic proposes. */
export const drawTopicValues: DrawReplacements = ({ tokens, topic, match }, drawInteger) => {
  const replacements = new Map<MathNode | undefined, MathNode | undefined>();
  for (const [name, node] of Object.entries(topic.varySlots?.(match, drawInteger) ?? {})) {
    const slot = match.slots[name];
    if (slot?.kind !== "list") replacements.set(slot, node);
    else for (const [index, item] of slot.items.entries()) replacements.set(item, getChildren(node)[index]);
  }
  return replaceFormulas(tokens, replacements);
};

/** Redraws the factors of every polynomial alike, so what cancelled or shared a denominator still does. */
export const drawPolynomialFactors: DrawReplacements = ({ tokens }, drawInteger) => {
  const varyPolynomial = createPolynomialVariation(drawInteger);
  const sums = tokens
    .flatMap(({ node }) => (node ? listNodes(node) : []))
    .filter(
      ({ node }) =>
        isSum(node) &&
        hasVariables(node) &&
        !containsNode(node, (inner) => inner.kind === "group" || inner.kind === "divide" || isBlank(inner)),
    );
  return replaceFormulas(tokens, new Map(sums.map(({ node }) => [node, varyPolynomial(node)])));
};

/** Swaps small primes throughout, which preserves perfect powers, common factors and like surds. */
export const drawPrimeSwap: DrawReplacements = (original, drawInteger) => {
  const unused = [...SMALL_PRIMES];
  const images = new Map(
    SMALL_PRIMES.map((prime) => [prime, unused.splice(drawInteger(0, unused.length - 1), 1)[0] as bigint]),
  );
  return replaceLiterals(original, listCoefficients, ({ value }, source) => {
    const primePowers = value.isInteger() ? factorizeInteger(value.numerator) : undefined;
    const image = primePowers?.reduce(
      (product, [prime, count]) => product * (images.get(prime) ?? prime) ** BigInt(count),
      1n,
    );
    if (image && image > 300n && image > 12n * value.numerator)
      throw new LimitExceededError(`${image} is much larger than ${value}`);
    return image ? `${image}` : source;
  });
};

/** Multiplies every number by one factor, or adds one constant to each, which preserves the kind of a sequence. */
export const drawAffineMap: DrawReplacements = (original, drawInteger) => {
  const [operation, operand] = drawInteger(0, 1)
    ? (["multiply", drawInteger(2, 5)] as const)
    : (["add", drawInteger(1, 9)] as const);
  const listValues = (node: MathNode) =>
    node.kind === "number" && original.match.slots.terms && node !== original.match.slots.value
      ? []
      : listCoefficients(node);
  return replaceLiterals(original, listValues, ({ value }) =>
    formatText(createDecimal(value[operation](Rational.of(operand)))),
  );
};

/** Replaces numbers that are written in words. */
export const drawWords: DrawReplacements = ({ tokens }, drawInteger) =>
  tokens.flatMap(({ word = "", start, end }) => {
    const words = WORD_CLASSES.find((candidates) => candidates.includes(word));
    return words ? [{ start, end, text: drawItem(words, drawInteger) }] : [];
  });

/** Renames the variables, for a formula that has no numbers to change. */
export const drawLetters: DrawReplacements = ({ tokens }, drawInteger) => {
  const unused = [...LETTERS];
  const names = new Map<string, string>();
  return replaceNodes(tokens, (node, source) =>
    node.kind === "variable" && /^[a-z]$/i.test(source)
      ? names.getOrInsertComputed(node.name, () => unused.splice(drawInteger(0, unused.length - 1), 1)[0] ?? source)
      : undefined,
  );
};
