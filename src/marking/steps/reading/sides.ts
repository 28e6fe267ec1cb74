// Reads the expressions on both sides of each relation sign in a clause.
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { parseLikeliest, parseMath } from "../../../math/syntax/parse.ts";
import { areNodesEqual } from "../../../math/syntax/traversal.ts";
import { listFreeVariables } from "../../../math/syntax/variables.ts";
import { findLeadingUnit, isUnitName } from "../../../math/units/parse-unit.ts";
import type { Unit } from "../../../math/units/unit.ts";
import { containsKind } from "../shapes.ts";
import type { LineToken } from "./line-tokens.ts";
import {
  convertToSymbol,
  isClosingToken,
  isNumberToken,
  isOpeningToken,
  isRelationToken,
  listTokenValues,
} from "./line-tokens.ts";
import type { Run } from "./runs.ts";
import { listRuns } from "./runs.ts";
import { endsWithLabel, isRunCertain } from "./wording.ts";

/** The maths on one side of a relation sign. */
export interface Side {
  /** The likeliest reading, without units. */
  readonly node: MathNode;
  readonly variables: readonly string[];
  readonly run: Run;
  /** The likeliest meaning of each of its units. */
  readonly units: readonly Unit[];
  /** Every meaning of each of its units: "pounds" is money or mass. */
  readonly unitCandidates: readonly Unit[];
  /** The words before and among its numbers, units included. */
  readonly words: readonly string[];
  /** Whether any of `words` is not a unit. */
  readonly hasNouns: boolean;
  /** False if omitted words may change its value, as in "half of 3 + 5". */
  readonly isCertain: boolean;
  /** The numbers in the words before it. */
  readonly precedingValues: readonly number[];
}

/** One relation sign. A side is undefined if it is words, is missing, or does not parse. */
export interface Link {
  readonly operator: string;
  readonly left: Side | undefined;
  readonly right: Side | undefined;
}

const MAX_LINK_COUNT = 12;
const SCALE_BY_WORD = new Map(
  Object.entries({
    pair: 2,
    dozen: 12,
    hundred: 100,
    thousand: 1e3,
    lakh: 1e5,
    million: 1e6,
    crore: 1e7,
    billion: 1e9,
    tenth: 0.1,
    hundredth: 0.01,
  }),
);

const joinTokens = (tokens: readonly LineToken[]): string =>
  tokens.map(({ text, isSpaced }) => (isSpaced ? ` ${text}` : text)).join("");

const hasComma = (tokens: readonly LineToken[]): boolean => tokens.some(({ text }) => text.includes(","));

export function parseTokenRun(tokens: readonly LineToken[]): MathNode | undefined {
  if (tokens.length === 1 && isNumberToken(tokens[0])) return tokens[0]?.node;
  const text = joinTokens(tokens);
  const node = parseLikeliest(text);
  return hasComma(tokens) &&
    node?.kind !== "tuple" &&
    (!node || containsKind(node, "list") || containsKind(node, "tuple"))
    ? parseLikeliest(text, { decimalComma: true })
    : node;
}

/** Lists every reading of `side`: those of ambiguous notation, with its remark as a factor, and with words like "dozen". */
export function listSideReadings({ node, run }: Side): MathNode[] {
  const scaled = run.tokens.map((token, index) => {
    const word = run.phrases.findLast(({ tokenIndex }) => tokenIndex === index)?.words[0];
    const scale = SCALE_BY_WORD.get(word?.replace(/s$/, "") ?? "");
    return scale && isNumberToken(token) ? { ...token, text: `(${token.text}*${scale})` } : token;
  });
  const texts = new Set([run.tokens, scaled, [...run.tokens, ...(run.remark ?? [])]].map(joinTokens));
  // Only after a lone number may "!" be punctuation.
  const keepsFactorial = node.kind !== "factorial" && containsKind(node, "factorial");
  const isAlternative = (other: MathNode) =>
    !areNodesEqual(other, node) &&
    (!keepsFactorial || containsKind(other, "factorial")) &&
    containsKind(other, "plusMinus") === containsKind(node, "plusMinus");
  const results = [...texts].map((text) => parseMath(text));
  if (hasComma(run.tokens)) results.push(parseMath(joinTokens(run.tokens), { decimalComma: true }));
  return [node, ...results.flatMap((result) => (result.ok ? result.readings : [])).filter(isAlternative)];
}

/** Returns the index of the one token outside all brackets that is `symbol`, or -1 if there are none or several. */
function findOnlyOuterIndex(tokens: readonly LineToken[], symbol: RegExp): number {
  let depth = 0;
  const [index = -1, ...otherIndexes] = tokens.flatMap((token, position) => {
    depth += Number(isOpeningToken(token)) - Number(isClosingToken(token));
    return depth === 0 && symbol.test(token.text) ? [position] : [];
  });
  return otherIndexes.length > 0 ? -1 : index;
}

/** Lists the text of `tokens`, and then that text with its one root sign covering all that follows. */
function listRootScopes(tokens: readonly LineToken[]): string[] {
  const end = findOnlyOuterIndex(tokens, /^(?:√|sqrt|root)$/i) + 1;
  const hasOpenScope = end > 0 && end < tokens.length - 1 && !isOpeningToken(tokens[end]);
  const extended = hasOpenScope ? [`${joinTokens(tokens.slice(0, end))}(${joinTokens(tokens.slice(end))})`] : [];
  return [joinTokens(tokens), ...extended];
}

/**
 * Lists what `side` may mean if it omits the brackets of its one slash or root sign: "x − 1/3" as (x − 1)/3, and
 * "√9 + 16" as √(9 + 16). Such a line is not valid as written, but it shows no error in the method.
 */
export function listRegroupedReadings({ node, run: { tokens } }: Side): MathNode[] {
  const texts = listRootScopes(tokens).slice(1);
  const index = findOnlyOuterIndex(tokens, /^\/$/);
  // The quotient of two single tokens has one reading.
  if (index >= 0 && tokens.length > 3) {
    const bottom = joinTokens(tokens.slice(index + 1));
    for (const top of listRootScopes(tokens.slice(0, index)))
      texts.push(`(${top})/(${bottom})`, `(${top})/${bottom}`, `${top}/(${bottom})`);
  }
  return texts.flatMap((text) => parseLikeliest(text) ?? []).filter((reading) => !areNodesEqual(reading, node));
}

/** Lists the pairs of readings in which `left`, `right` or both have their omitted brackets. */
export function listRegroupedPairs(left: Side, right: Side): [MathNode, MathNode][] {
  const rightReadings = [right.node, ...listRegroupedReadings(right)];
  return [left.node, ...listRegroupedReadings(left)]
    .flatMap((a) => rightReadings.map((b): [MathNode, MathNode] => [a, b]))
    .slice(1);
}

/** Reads each x of `side` as a multiplication sign, as in "5x-3". Returns undefined unless that leaves no variable. */
export function readAsArithmetic({ run: { tokens } }: Side): MathNode | undefined {
  const node = parseTokenRun(tokens.map((token) => (token.value === "x" ? convertToSymbol(token, "×") : token)));
  return node && listFreeVariables(node).length === 0 ? node : undefined;
}

function readSide(runs: readonly Run[], index: number, isInner: boolean): Side | undefined {
  const run = runs[index] as Run;
  const node = run.tokens.length > 0 ? parseTokenRun(run.tokens) : undefined;
  if (!node) return undefined;
  const variables = listFreeVariables(node);
  const meanings = run.phrases.map(({ words }) => findLeadingUnit(words.join(" "))?.units ?? []);
  return {
    node,
    variables,
    run,
    units: meanings.flatMap(([unit]) => unit ?? []),
    unitCandidates: meanings.flat(),
    words: [...run.leadingWords, ...run.phrases.flatMap(({ words }) => words)],
    hasNouns: run.leadingWords.length > 0 || run.phrases.some(({ words }) => !isUnitName(words.join(" "))),
    precedingValues: runs.slice(0, index).flatMap(({ tokens }) => listTokenValues(tokens)),
    isCertain: isRunCertain(runs, index, isInner, variables.length > 0),
  };
}

/** Whether `inner` ends one rate and starts another, as "60 / 1 pen" does in "5 pens = 60 / 1 pen = 12". */
function startsSecondRate(first: Side | undefined, inner: Side | undefined): boolean {
  const getNoun = (side: Side | undefined) => side?.run.phrases.at(-1)?.words[0]?.replace(/s$/, "");
  return (
    first?.node.kind === "number" &&
    inner?.run.tokens.length === 3 &&
    /^[-/|]$/.test(inner.run.tokens[1]?.value ?? "") &&
    getNoun(first) !== undefined &&
    getNoun(first) === getNoun(inner)
  );
}

/** Reads the relation signs in `tokens`, each with the maths that touches it. */
export function readLinks(tokens: readonly LineToken[]): Link[] {
  const indexes: number[] = [];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.kind === "symbol") depth += Number(token.value === "{") - Number(token.value === "}");
    if (depth <= 0 && isRelationToken(token)) indexes.push(index);
  }
  if (indexes.length === 0 || indexes.length > MAX_LINK_COUNT) return [];
  const pieces = [-1, ...indexes].map((start, position) => {
    const isLast = position === indexes.length;
    const isInner = position > 0 && !isLast;
    const runs = listRuns(tokens.slice(start + 1, indexes[position]), isInner, isLast);
    const head = position > 0 ? readSide(runs, 0, isInner) : undefined;
    return {
      head,
      tail:
        isLast || (isInner && endsWithLabel(runs))
          ? undefined
          : isInner && runs.length === 1
            ? head
            : readSide(runs, runs.length - 1, isInner),
    };
  });
  return indexes.map((index, position) => ({
    operator: tokens[index]?.value ?? "",
    left:
      position > 0 && startsSecondRate(pieces[0]?.tail, pieces[position]?.tail) ? undefined : pieces[position]?.tail,
    right: pieces[position + 1]?.head,
  }));
}

/** Reads every run of maths in `tokens`, which have no relation sign. */
export function readExpressions(tokens: readonly LineToken[]): Side[] {
  const runs = listRuns(tokens, false, true);
  return runs.flatMap((_, index) => readSide(runs, index, false) ?? []);
}
