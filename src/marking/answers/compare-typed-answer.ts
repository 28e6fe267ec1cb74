import { evaluateComplex } from "../../math/algebra/evaluate-complex.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { ParseOptions } from "../../math/syntax/tokens.ts";
import { areNodesEqual, containsNode, removeUnits } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import type { ComparisonResult, UnparsableAnswer } from "./comparison.ts";
import { createEqualComparison, hasCorrectValue, isCorrectResult } from "./comparison.ts";
import { findDoubtfulReading, findResultAmongValues } from "./doubtful-answers.ts";
import { convertToWording } from "./extraction/chat-markup.ts";
import { extractAnswerText } from "./extraction/extract-answer.ts";
import { markShortNames, separateLabelledValues } from "./extraction/multipart-respellings.ts";
import { isNonAnswerText, isPossibleWaitRequest } from "./extraction/non-answers.ts";
import { parseAnswerText } from "./extraction/parse-answer.ts";
import { convertPartLabels } from "./extraction/part-labels.ts";
import { listRespellings } from "./extraction/respellings.ts";
import { UNIT_PARSE_OPTIONS } from "./key-readings.ts";
import { isEqualityChain, splitLabel } from "./labels.ts";
import { areOppositeStatements } from "./negation.ts";
import type { ParsedKey } from "./parse-key.ts";
import { parseKey } from "./parse-key.ts";
import { readQuantity } from "./quantity.ts";
import type { QuestionContext } from "./question/question-context.ts";
import { countNodes, removeSign } from "./tree-shape.ts";
import { listAnswerItems } from "./types/list-key.ts";
import { HEDGE } from "./types/quantity-key.ts";
import { isNoSolutionAnswer } from "./types/words-key.ts";

export const NO_ANSWER: UnparsableAnswer = {
  help: "I couldn't find an answer in that. Type just the result. If you don't know yet, that's fine: ask for a hint.",
};
const NO_VALUE: UnparsableAnswer = {
  help: "I couldn't work that out: check its brackets and signs, and that it isn't too large.",
};
/** "1,250" or "1.250": an integer in one locale and a decimal in another. */
const THOUSANDS_OR_DECIMAL = /(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![\d.,])/;
const TIME_WORDING = /\b(?:s|min|seconds?|minutes?|long|time)\b(?<!'s)/;
const COUNT_OF_TOTAL = /(?<=^[a-z' ]*)(\d+)( [a-z]{4,})? ?(\/|(?:out )?of(?: the)?) ?(\d+)(?=[a-z .!?]*$)/i;
const ASKS_SCORE = /\b(?:marks?|score|expect\w*)\b/;
const ASKS_COUNT = /\b(?:how many|number of|marks?|score|expect\w*)\b/;
const SCALE_WORD =
  /(?<=how many |in )(?:dozen|hundred|thousand|million|billion|quarter|third|(?:fif|six|seven|eigh|nin|ten|twelf)th)(?:th)?/;

export const createHelp = (text: string): UnparsableAnswer =>
  /\d/.test(text) && !/[a-z]{3}/i.test(text) ? NO_VALUE : NO_ANSWER;

/** How `text` reads when it is not of the key's type, or there is no key. Undefined if it is not maths. */
export function formatAnyAnswer(text: string, options: ParseOptions = UNIT_PARSE_OPTIONS): string | undefined {
  const [node] = parseAnswerText(text, options);
  // A letter or two, or a list of words, is chat.
  const hasMath =
    node &&
    containsNode(
      node,
      ({ kind }) => !["text", "variable", "constant", "list", "logic", "quantity", "multiply"].includes(kind),
    );
  if (
    !node ||
    !(hasMath || /pi|π|∞|inf/.test(text)) ||
    (containsNode(node, ({ kind }) => kind === "text" || kind === "quantity") && !/\d|pi|π/.test(text))
  )
    return undefined;
  const value = removeSign(splitLabel(node).value);
  const quantity = splitLabel(node).previous ? undefined : readQuantity(node, "radians");
  const isUndefined =
    ["divide", "power", "factorial", "root", "call", "multiply"].includes(value.kind) &&
    !hasVariables(value) &&
    !Number.isFinite(evaluateComplex(removeUnits(value)).real);
  return quantity?.formatValue() ?? (isUndefined ? undefined : formatText(node));
}

/** Whether `alternative` differs from `likeliest` only in a way that the key may resolve, unlike the scope of a / or ^. */
function isResolvedByKey(key: ParsedKey, likeliest: MathNode, alternative: MathNode): boolean {
  const countKinds = (root: MathNode) =>
    countNodes(root, ({ kind }) =>
      ["factorial", "userCall", "list", "tuple", "variable", "mixed", "set", "plusMinus"].includes(kind),
    );
  return key.type === "list" || key.type === "vector" || countKinds(likeliest) !== countKinds(alternative);
}

/** "3/4 or 0.75" states one value twice, whereas "14 or 15" hedges. */
function compareRestatements(key: ParsedKey, node: MathNode): ComparisonResult | undefined {
  const items = key.type === "list" || key.type === "vector" ? [] : listAnswerItems(node);
  const results = items.length > 1 ? items.map((item) => key.compareNode(item)) : [];
  return results.every(hasCorrectValue) ? results.find(isCorrectResult) : undefined;
}

/** Reads "4x = 12, x = 3" as working and then its result. Undefined unless that result has the key's value. */
function compareLastStep(key: ParsedKey, node: MathNode, text: string): ComparisonResult | undefined {
  if (node.kind !== "list" && node.kind !== "system") return undefined;
  if (key.type === "list" || key.type === "vector" || HEDGE.test(text)) return undefined;
  const isStep = (item: MathNode) => isEqualityChain(item) && !splitLabel(item).label;
  const result = node.items.slice(0, -1).every(isStep) ? key.compareNode(node.items.at(-1) as MathNode) : undefined;
  return hasCorrectValue(result) ? result : undefined;
}

/** Asks which was meant, if "1,250" is correct only with the other meaning of its separator. */
function findSeparatorAmbiguity(key: ParsedKey, text: string): UnparsableAnswer | undefined {
  const [number, whole, separator, part] = key.type === "quantity" ? (THOUSANDS_OR_DECIMAL.exec(text) ?? []) : [];
  if (!number) return undefined;
  const [reading] = parseAnswerText(
    text.replace(number, `${whole}${separator === "," ? "." : ""}${part}`),
    key.parseOptions,
  );
  if (!reading || !isCorrectResult(key.compareNode(reading))) return undefined;
  return {
    help: `Is ${number} the whole number ${whole}${part}, or a decimal? Type it with no comma, or with one more decimal place.`,
  };
}

/** Compares extracted answer `text` with one reading of a key. */
export function compareWithKey(key: ParsedKey, text: string): ComparisonResult | undefined {
  let first: { node: MathNode; result: ComparisonResult } | undefined;
  const readings = !key.node ? [] : text === key.text ? [key.node] : parseAnswerText(text, key.parseOptions);
  for (const node of readings) {
    const result = key.compareNode(node) ?? compareRestatements(key, node) ?? compareLastStep(key, node, text);
    if (!result) continue;
    if (hasCorrectValue(result) && (!first || isResolvedByKey(key, first.node, node))) return result;
    if (first && isCorrectResult(result))
      return (
        findSeparatorAmbiguity(key, text) ?? {
          help: `That could be ${formatText(first.node)} or ${formatText(node)}. Add brackets to show which you mean.`,
        }
      );
    first ??= { node, result };
  }
  const textResult = key.compareText?.(text);
  if (isCorrectResult(textResult)) return textResult;
  const isKeyRepeated =
    key.node && readings[0] && areNodesEqual(key.node, readings[0]) && !(first && "same" in first.result);
  if (isKeyRepeated) return { shown: formatText(key.node), same: true };
  return findSeparatorAmbiguity(key, text) ?? first?.result ?? textResult;
}

/** Removes the "dozen" of "9 dozen" where the question asks "How many dozen?" and the key is that count. */
function removeScaleWord(typed: string, keySource: string, context: QuestionContext): string {
  const scale = /[a-z]{5}/i.test(typed) ? SCALE_WORD.exec(context.request)?.[0] : undefined;
  return scale && !keySource.includes(scale) ? typed.replace(new RegExp(`(?<=\\w) ${scale}s?\\b`, "i"), "") : typed;
}

/** Removes the "out of 200" of "30 out of 200" where the key is a count, and the question gives that total. */
function removeTotal(typed: string, keySource: string, context: QuestionContext): string {
  const [phrase, count, noun = "", separator, total] = COUNT_OF_TOTAL.exec(typed) ?? [];
  const isCount =
    phrase !== undefined &&
    Number(count) < Number(total) &&
    /^\D*\d+[a-z ]*$(?<!percent)/i.test(keySource) &&
    (separator === "/" ? ASKS_SCORE : ASKS_COUNT).test(context.request) &&
    context.matches(new RegExp(`(?<![\\d./])${total}(?![./]?\\d)`));
  return isCount ? typed.replace(phrase, `${count}${noun}`) : typed;
}

/** Compares the chat message `typed` with the key `keySource`. Undefined if the key cannot be read. */
export function compareTypedAnswer(
  keySource: string,
  typed: string,
  context: QuestionContext,
): ComparisonResult | undefined {
  const keys = parseKey(markShortNames(convertPartLabels(keySource), context.source), context);
  const [firstKey] = keys;
  if (!firstKey) return undefined;
  const text =
    typed === keySource
      ? firstKey.text
      : extractAnswerText(
          removeScaleWord(removeTotal(convertPartLabels(typed), keySource, context), keySource, context),
        );
  if (isNonAnswerText(text) && convertToWording(text) !== convertToWording(firstKey.text)) return NO_ANSWER;

  const results = keys.flatMap((key) => compareWithKey(key, text) ?? []);
  const findCorrectResult = (spelling: string) =>
    keys.map((key) => compareWithKey(key, spelling)).find(isCorrectResult);
  const findRespelled = () => listRespellings(text, context.source, keySource).map(findCorrectResult).find(Boolean);
  const correct = results.find(isCorrectResult) ?? findRespelled();
  if (isPossibleWaitRequest(typed) && !(correct && TIME_WORDING.test(`${context.wording} ${firstKey.text}`)))
    return NO_ANSWER;
  if (correct && firstKey.type !== "words" && areOppositeStatements(firstKey.text, text))
    return { shown: text, same: false };
  if (correct) {
    const needsDigits = !/\d/.test(typed) && context.requiresForm("digits", () => /\d/.test(keySource));
    return needsDigits ? createEqualComparison(correct.shown, "Now write it in figures.") : correct;
  }
  const result =
    findDoubtfulReading(firstKey.text, text, context, findCorrectResult) ??
    results[0] ??
    findResultAmongValues(firstKey, text, findCorrectResult);
  if (result) return result;
  const shown = isNoSolutionAnswer(convertToWording(text)) ? text : formatAnyAnswer(text, firstKey.parseOptions);
  if (shown) return { shown, same: false };
  const separated = firstKey.type === "list" ? separateLabelledValues(text, context.source) : text;
  return (separated === text ? undefined : compareWithKey(firstKey, separated)) ?? createHelp(text);
}
