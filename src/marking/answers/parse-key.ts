import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { isSum } from "../../math/syntax/terms.ts";
import type { ParseOptions } from "../../math/syntax/tokens.ts";
import { areNodesEqual, containsNode } from "../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables } from "../../math/syntax/variables.ts";
import type { AnswerKey } from "./comparison.ts";
import { createEqualComparison, hasCorrectValue, UNDECIDED } from "./comparison.ts";
import { convertToWording } from "./extraction/chat-markup.ts";
import { extractAnswerText } from "./extraction/extract-answer.ts";
import { parseAnswerText } from "./extraction/parse-answer.ts";
import { listKeyAlternatives } from "./key-alternatives.ts";
import { parseKeyReadings, UNIT_PARSE_OPTIONS } from "./key-readings.ts";
import { isEqualityChain, splitLabel } from "./labels.ts";
import type { Quantity } from "./quantity.ts";
import { readQuantity } from "./quantity.ts";
import type { QuestionContext } from "./question/question-context.ts";
import { ARITHMETIC_KINDS } from "./tree-shape.ts";
import { createEquationKey } from "./types/equation-key.ts";
import { createExpressionKey } from "./types/expression-key.ts";
import { convertBasisFormToVector, createListKey, listAnswerItems } from "./types/list-key.ts";
import { createOperationKey } from "./types/operation-key.ts";
import { createQuantityKey } from "./types/quantity-key.ts";
import { createRangeKey } from "./types/range-key.ts";
import { createRatioKey } from "./types/ratio-key.ts";
import { createRemainderKey } from "./types/remainder-key.ts";
import { createTimeKey } from "./types/time-key.ts";
import { createWordsKey, isYesOrNo } from "./types/words-key.ts";

export const MAX_ANSWER_LENGTH = 300;
/** A key with none of these is neither words nor a time. */
const WORDING_CHARACTER = /^[^\d]*$|:|\b(?:yes|no|true|false|noon|mid|past|clock)|[ap] ?\.? ?m\b|clock/i;
/** The "by" of "8 cm by 5 cm". */
const DIMENSION_SEPARATOR = /(?<=\d ?(?:[cmk]?m|ft|in)) by (?=\d)/g;
const MAX_LIST_DEPTH = 2;
const ASKS_SEVERAL = /\b(?:solve|roots|solutions|values|list|factors|numbers|terms|coordinates|order)\b/;
const ASKS_STATEMENT = /\b(?:index|exponential|logarithmic) form|equation|number sentence|\bfact\b|statement/;
const ASKS_LINE = /equation of|equations? for|asymptote|line of|axis of|directrix/;

/** A key, and the options with which answers to it are parsed. */
export interface ParsedKey extends AnswerKey {
  readonly parseOptions: ParseOptions;
  /** The key as `extractAnswerText` returns it. */
  readonly text: string;
}

function createItemKey(node: MathNode, context: QuestionContext, depth: number): AnswerKey | undefined {
  if (node.kind !== "text") return createNodeKey(node, context, depth);
  const key = createWordsKey(node.text, context);
  return { ...key, compareNode: (typed) => (typed.kind === "text" ? key.compareText?.(typed.text) : undefined) };
}

function isEquationKey(node: MathNode, context: QuestionContext): boolean {
  if (node.kind !== "relation") return false;
  if (!isEqualityChain(node) || context.declared.type === "equation") return true;
  const { label, value, previous } = splitLabel(node);
  if (!label || (previous && label === node.items.at(-1) && hasVariables(value)))
    return listFreeVariables(node).length > 0 || context.matches(ASKS_STATEMENT);
  if (label.kind === "multiply") return listFreeVariables(value).length > 0 && label.right.kind !== "group";
  return (
    label.kind === "variable" &&
    !previous &&
    (listFreeVariables(value).length > 0 || (/^[xy]$/.test(label.name) && context.matches(ASKS_LINE)))
  );
}

const isArithmeticOfVariables = (node: MathNode): boolean =>
  hasVariables(node) && !containsNode(node, ({ kind }) => !ARITHMETIC_KINDS.has(kind));

function createNodeKey(node: MathNode, context: QuestionContext, depth: number): AnswerKey | undefined {
  if (isArithmeticOfVariables(node)) return createExpressionKey(node, context);
  const isEquation = isEquationKey(node, context);
  return (
    (isEquation ? undefined : createQuantityKey(node, context)) ??
    createRemainderKey(node) ??
    createRatioKey(node, context) ??
    createRangeKey(node, context) ??
    (depth < MAX_LIST_DEPTH
      ? createListKey(node, context, (item) => createItemKey(item, context, depth + 1))
      : undefined) ??
    (isEquation ? createEquationKey(node, context) : createExpressionKey(node, context)) ??
    (depth === 0 &&
    containsNode(node, ({ kind }) => kind === "number") &&
    !containsNode(node, ({ kind }) => kind === "text")
      ? createStructuralKey(node)
      : undefined)
  );
}

/** A key of no supported type. Only the same tree is correct, and any other of its kind is undecided. */
const createStructuralKey = (node: MathNode): AnswerKey => ({
  type: "expression",

  node,
  compareNode: (typed) =>
    areNodesEqual(node, typed)
      ? createEqualComparison(formatText(typed))
      : typed.kind === node.kind
        ? UNDECIDED
        : undefined,
});

/** Splits a key that gives one value twice. "3/4 or 0.75" keeps its first form, and "1350 ml (1.35 l)" both units. */
function splitRestatement(node: MathNode, text: string, context: QuestionContext): MathNode[] {
  const [first, ...rest] = /\bor\b| \(/.test(text) ? listAnswerItems(node) : [];
  const key = first && rest.length > 0 ? createQuantityKey(first, context) : undefined;
  if (!first || !key || !rest.every((item) => hasCorrectValue(key.compareNode(item)))) return [node];
  const unitNames = [first, ...rest].flatMap((item) => readQuantity(item, "radians")?.units[0]?.name ?? []);
  return new Set(unitNames).size > rest.length && !context.unit ? [first, ...rest] : [first];
}

/** A quantity key that only an answer with a unit can match: "500 cm" for "5m", but not "5". */
function createExplicitUnitKey(node: MathNode, context: QuestionContext): AnswerKey | undefined {
  const key = createQuantityKey(node, context);
  const hasUnit = (typed: MathNode) => containsNode(typed, ({ kind }) => kind === "quantity");
  return (
    key && {
      type: key.type,

      node,
      compareNode: (typed) => (hasUnit(typed) ? key.compareNode(typed) : undefined),
    }
  );
}

/** Returns the components of a key such as 3i + 4j. One term is a vector only if the question says so. */
function listVectorForms(node: MathNode, context: QuestionContext): MathNode[] {
  const vector = convertBasisFormToVector(node, 2);
  return vector && (isSum(splitLabel(node).value) || context.matches(/vector/)) ? [vector] : [];
}

function parseKeys(source: string, context: QuestionContext): ParsedKey[] {
  const text = extractAnswerText(source).replace(DIMENSION_SEPARATOR, ", ");
  const createTextKeys = (key: AnswerKey | undefined) =>
    key ? [{ ...key, text, parseOptions: UNIT_PARSE_OPTIONS }] : [];
  const isPlain = !WORDING_CHARACTER.test(text) && !context.declared.type;
  const wording = isPlain ? "" : convertToWording(text);
  if (context.declared.type === "words" || isYesOrNo(wording) || /^[<>=]$/.test(text))
    return createTextKeys(createWordsKey(text, context));
  const textKey = createOperationKey(text) ?? (isPlain ? undefined : createTimeKey(text, context));
  if (textKey) return createTextKeys(textKey);

  const { readings, parseOptions, unitReading } = parseKeyReadings(source, text, context);
  const [likeliest] = readings;
  const isWords =
    /^[\p{L}' ,∅-]+$|^\{ ?\}$/u.test(wording) &&
    (!likeliest ||
      likeliest.kind === "set" ||
      containsNode(likeliest, ({ kind }) => kind === "text" || kind === "quantity"));
  if (isWords) return createTextKeys(createWordsKey(text, context));
  // "6,5" is a decimal or two values, unless the question asks for several.
  const isList = (node: MathNode) => node.kind === "list";
  const alternative =
    likeliest && /\d,\d/.test(text) ? readings.find((node) => isList(node) !== isList(likeliest)) : undefined;
  const asksSeveral = alternative !== undefined && context.matches(ASKS_SEVERAL);
  const nodes = [likeliest, alternative]
    .filter((node) => node !== undefined)
    .filter((node) => node === likeliest || isList(node) === asksSeveral)
    .flatMap((node) => [node, ...listKeyAlternatives(node, context), ...listVectorForms(node, context)]);
  const keys = nodes
    .flatMap((node) => splitRestatement(node, text, context))
    .flatMap((node) => createNodeKey(node, context, 0) ?? []);
  // One letter may name an option, and "all real numbers" has synonyms.
  const isAlsoWords = /^[A-Z]$|^[a-z ]{8,}$/.test(text) && !context.variables.includes(text);
  return [
    ...keys.map((key) => Object.assign(key, { text, parseOptions })),
    ...createTextKeys(unitReading && createExplicitUnitKey(unitReading, context)),
    ...createTextKeys(isAlsoWords ? createWordsKey(text, context) : undefined),
  ];
}

/** Returns the one value that the chat message or key `source` states. */
export function parseQuantity(source: string): Quantity | undefined {
  const readings =
    source.length > MAX_ANSWER_LENGTH ? [] : parseAnswerText(extractAnswerText(source), UNIT_PARSE_OPTIONS);
  return readings
    .values()
    .map((node) => readQuantity(node, "degrees"))
    .find((quantity) => quantity !== undefined);
}

/** Returns each acceptable reading of a key as the teacher wrote it. Empty if it cannot be read. */
export function parseKey(source: string, context: QuestionContext): ParsedKey[] {
  if (source.length > MAX_ANSWER_LENGTH) return [];
  // A key is compared with each hint, known wrong answer and attempt, so the last one is cached.
  const cache = context.getCached("key", (): { source?: string; keys: ParsedKey[] } => ({ keys: [] }));
  if (cache.source !== source) Object.assign(cache, { source, keys: parseKeys(source, context) });
  return cache.keys;
}
