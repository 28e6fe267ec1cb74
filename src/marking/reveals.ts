import type { AnswerType } from "../course/answer-spec.ts";
import { splitProse } from "../math/syntax/prose.ts";
import { containsNode } from "../math/syntax/traversal.ts";
import { memoizeByText } from "../shared/memoize.ts";
import type { QuestionWithKey } from "./answers/compare-answer.ts";
import { findCorrectChoice } from "./answers/compare-answer.ts";
import { compareQuantities } from "./answers/compare-quantities.ts";
import { compareWithKey } from "./answers/compare-typed-answer.ts";
import { isCorrectResult } from "./answers/comparison.ts";
import { convertToWording } from "./answers/extraction/chat-markup.ts";
import { extractAnswerText } from "./answers/extraction/extract-answer.ts";
import { listAcceptedKeys } from "./answers/mark-scheme.ts";
import type { ParsedKey } from "./answers/parse-key.ts";
import { MAX_ANSWER_LENGTH, parseKey, parseQuantity } from "./answers/parse-key.ts";
import type { Quantity } from "./answers/quantity.ts";
import { readQuantity } from "./answers/quantity.ts";
import { getQuestionContext, type QuestionContext } from "./answers/question/question-context.ts";
import { createOperationKey } from "./answers/types/operation-key.ts";
import type { NumericMention } from "./prose/numeric-mentions.ts";
import { areValuesEqual, extractNumericMentions, normalizeNumbersInProse } from "./prose/numeric-mentions.ts";

/** Longer than any message. Text that cannot be checked is not let through. */
const MAX_LENGTH = 10_000;
/** Words that present what follows as the result. */
const ANNOUNCES = [
  "(?:answer|result|solution|total)(?: (?:is|was|comes to))?",
  "(?:should|must|will|would|has to|turns out to) be",
  "(?:you|we)(?:'ll| will| should)? (?:get|find|obtain|reach)",
  "it(?:'s| is)|comes (?:out )?(?:to|as|at)|works out (?:at|as|to)|(?:ends? up|left|go) with|arrive at|pick|choose",
].join("|");
const ANNOUNCED = new RegExp(`(?:${ANNOUNCES}|[=≈]|\\bgives)(?: (?:just|about|exactly|also))?[ :]*$`);
const ANNOUNCEMENT = new RegExp(`(?:${ANNOUNCES})[ :=]+(.*)`);
const STATED = /(?:\b(?:is|are)|[=≈]) ?$/;
/** The "x =" just before a value. */
const ASSIGNED = /(?:^|[a-z] |[,:=] ?)[a-z] ?= ?$/;
/** "2 h 15 min". */
const COMPOUND = /\d+ ?[a-z]+ (?:and )?\d+ ?[a-z]+/g;
const PHRASE = new RegExp(
  [
    // A ratio or a time.
    /(?<![\d./])[\d./]+(?:(?: ?: ?| to )[\d./]*\d)+(?: ?[ap]\.?m)?/,
    /\d+(?:[. ]\d\d)? ?(?:[ap]\.?m|o'clock)/,
    /(?:half|quarter|1\/4|\d+(?: minutes)?) (?:past|to) \d+|noon|midnight/,
    // A remainder, and a point or an interval.
    /\d+ ?(?:r|remainder) ?\d+/,
    /[([][^()[\]]*,[^()[\]]*[)\]]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** A hint in plain maths, and the values in it. */
interface Hint {
  text: string;
  mentions: NumericMention[];
}

/** Most of a template's hints are the same in every draw. */
const readHint = memoizeByText(
  (written): Hint => {
    // What is boxed or put in a spoiler is being offered as a result.
    const text = normalizeNumbersInProse(written.replaceAll("||||", "").replace(/\|\|[^|]+\|\||\\boxed/g, "= $&"));
    return { text, mentions: extractNumericMentions(text) };
  },
  { maxEntries: 5000, maxTextLength: 250 },
);

const getQuestionText = (context: QuestionContext): string =>
  context.getCached("normalizedText", () => normalizeNumbersInProse(context.source));
const isKeyText = (key: ParsedKey, text: string): boolean =>
  text.length <= MAX_ANSWER_LENGTH && isCorrectResult(compareWithKey(key, text));
const removeSpaces = (text: string): string => text.replaceAll(" ", "");
const isAmong = (value: number, mentions: NumericMention[]): boolean =>
  mentions.some((other) => areValuesEqual(Math.abs(other.value), Math.abs(value)));

const isQuoted = ({ before, text }: NumericMention, context: QuestionContext): boolean =>
  getQuestionText(context).includes(before.slice(-4) + text);

function statesQuantity({ text, mentions }: Hint, key: Quantity, context: QuestionContext): boolean {
  const isKey = (written: string) => {
    const quantity = parseQuantity(written);
    // Judged as if nothing were asked of its form, since any form gives the answer away.
    return quantity !== undefined && compareQuantities(key, quantity, getQuestionContext("")).same;
  };
  const isKeyInRequestedUnit = (written: string) => {
    const quantity = key.units.length === 0 ? parseQuantity(written) : undefined;
    const match = quantity?.units.length ? compareQuantities(key, quantity, context) : undefined;
    return Boolean(match?.same || match?.request);
  };
  const revealsKey = (mention: NumericMention) => {
    if (!isAmong(key.value.toNumber(), [mention]) && !isKey(mention.text) && !isKeyInRequestedUnit(mention.text))
      return false;
    const given = extractNumericMentions(getQuestionText(context));
    if (!isAmong(mention.value, given)) return true;
    // The question's own number gives nothing away, until it is called the answer.
    const isAlone = removeSpaces(text).length <= mention.text.length + 2;
    const isNamed = text.includes(`${mention.text} is the answer`) || text.includes(`${mention.text} is correct`);
    const unit = parseQuantity(mention.text)?.units[0]?.name;
    const hasNewUnit =
      unit && unit === key.units[0]?.name && !given.some((other) => parseQuantity(other.text)?.units[0]?.name === unit);
    return isAlone || isNamed || Boolean(hasNewUnit) || (ANNOUNCED.test(mention.before) && !isQuoted(mention, context));
  };
  return (
    mentions.some(revealsKey) ||
    (text.match(COMPOUND) ?? []).some((written) => !getQuestionText(context).includes(written) && isKey(written))
  );
}

/** Whether some stretch of the text would itself be marked right, and is not a quotation of the question. */
function statesWhole(text: string, key: ParsedKey, context: QuestionContext): boolean {
  const sides = splitProse(text.replace(/[$"]/g, ""), key.parseOptions.variables ? key.parseOptions : {})
    .filter(({ kind }) => kind === "math")
    .flatMap(({ text: stretch }) => [stretch, ...stretch.split(/[,;:]/)])
    .flatMap((stretch) => [stretch.replace(/^\s*=/, ""), ...stretch.split(/(?<![<>])=/)]);
  const stretches = new Set([...sides, ...(text.match(PHRASE) ?? [])].map((stretch) => stretch.trim()));
  const question = removeSpaces(getQuestionText(context));
  const isBareNumber = (stretch: string) => key.type === "time" && /^\d{1,2}$/.test(stretch);
  return [...stretches].some(
    (stretch) => !question.includes(removeSpaces(stretch)) && !isBareNumber(stretch) && isKeyText(key, stretch),
  );
}

/** An answer in several parts is given away by all of its new numbers, or by stating any one as a result. */
function statesParts({ mentions }: Hint, keyText: string, type: AnswerType, context: QuestionContext): boolean {
  if (mentions.length === 0) return false;
  const given = extractNumericMentions(getQuestionText(context));
  const parts = extractNumericMentions(keyText).filter(({ isPart }) => !isPart);
  const newParts = parts.filter(({ value }) => !isAmong(value, given));
  const isRoot = ({ value }: NumericMention) => parts.some((part) => areValuesEqual(part.value, value));
  const isStated = (mention: NumericMention) =>
    (isAmong(mention.value, given) ? ASSIGNED : STATED).test(mention.before);
  if (
    (type === "list" || type === "vector") &&
    mentions.some((mention) => isStated(mention) && isRoot(mention) && !isQuoted(mention, context))
  )
    return true;
  const hasEnoughParts = newParts.length > (type === "range" ? 0 : 1);
  return hasEnoughParts && newParts.every(({ value }) => isAmong(value, mentions));
}

function statesWords(text: string, key: ParsedKey, context: QuestionContext): boolean {
  const keyText = convertToWording(key.text);
  const [word = ""] = /^(?:yes|no|true|false)\b(?! \w)/.exec(keyText) ?? [keyText];
  if (word.length > 5 && !getQuestionText(context).includes(word) && text.includes(word)) return true;
  const claims = text
    .split(/(?<=[.!?;\n])/)
    .filter((sentence) => !/\?|\b(?:or|if|whether|when|means)\b/.test(sentence));

  return claims.some((sentence) => {
    const claim = extractAnswerText(sentence);
    const isVerdict = /^(?:yes|no|correct|right|wrong)\b./.test(claim);
    const saysSomething = /^(?:yes|no|true|false)$|\b(?:is|are|isn't)\b/.test(claim) || claim === word;
    const candidates = [ANNOUNCEMENT.exec(claim)?.[1], saysSomething && !isVerdict ? claim : undefined];
    return candidates.some((candidate) => candidate && isKeyText(key, candidate));
  });
}

function announcesList(text: string, key: ParsedKey): boolean {
  const announced = ANNOUNCEMENT.exec(text)?.[1]?.split(/,? (?:so|but|because)\b|\. /)[0];
  return Boolean(announced && isKeyText(key, extractAnswerText(announced)));
}

/** Whether `text` announces `key` verbatim. This needs no parse, and holds even if the question lists the key. */
function announcesKeyText(text: string, key: string): boolean {
  const sentence = ANNOUNCEMENT.exec(text)?.[1]?.split(/\.(?: |$)|[!?]/)[0];
  if (!sentence) return false;
  const [clause = ""] = sentence.split(/,? (?:so|but|because)\b/);
  return [sentence, clause].map(removeSpaces).includes(removeSpaces(normalizeNumbersInProse(key)));
}

function namesOption(text: string, letter: string): boolean {
  const announced = new RegExp(
    `(?:${ANNOUNCES}|option|choice|letter)[ :]+\\(?${letter}\\b(?! [a-z]{3}(?<=\\ba [a-z]{3}))`,
  );
  // "B" alone, "(b)", and "b is correct".
  const named = new RegExp(
    `^\\W*${letter}\\W*$|(?:^| )\\(?${letter}\\)(?= |$)|\\b${letter} is (?:the )?(?:right|correct|answer)`,
  );
  return announced.test(text) || named.test(text);
}

/** Whether text gives the answer away, in any notation. Sharing a number with the question is not giving it away. */
export function revealsAnswer(text: string, problem: QuestionWithKey): boolean {
  if (text.length > MAX_LENGTH) return true;
  const context = getQuestionContext(problem.question, problem.answerSpec);
  const hint = readHint(text);
  const choice = findCorrectChoice(problem);
  if (choice && namesOption(hint.text, choice.letter.toLowerCase())) return true;

  return listAcceptedKeys(choice?.text ?? problem.key, context).some(({ key }) => revealsKey(hint, key, context));
}

function revealsKey(hint: Hint, keySource: string, context: QuestionContext): boolean {
  // The operand of a rule such as "subtract 3" gives the rule away.
  const operand = createOperationKey(keySource) && /[\d.]+/.exec(keySource)?.[0];
  if (operand) return revealsKey(hint, operand, context);
  const normalizedText = hint.text;
  const [key] = parseKey(keySource, context);
  if (announcesKeyText(normalizedText, keySource)) return true;
  // Most hints hold no number, and so cannot give one away.
  if (key?.type === "quantity" && !/\d|pi/.test(normalizedText)) return false;
  const keyText = normalizeNumbersInProse(extractAnswerText(keySource));
  if (!key) return keyText !== "" && removeSpaces(normalizedText).includes(removeSpaces(keyText));
  if ((key.type === "list" || key.type === "vector") && announcesList(normalizedText, key)) return true;
  if (key.type === "words") return statesWords(normalizedText, key, context);
  const quantity = key.type === "quantity" && key.node ? readQuantity(key.node, context.angleMode) : undefined;
  if (quantity) {
    const isProduct = containsNode(quantity.node, ({ kind }) => kind === "multiply" || kind === "power");
    return statesQuantity(hint, quantity, context) || (isProduct && statesWhole(normalizedText, key, context));
  }
  const hasParts = ["list", "vector", "ratio", "range", "remainder"].includes(key.type);
  return statesWhole(normalizedText, key, context) || (hasParts && statesParts(hint, keyText, key.type, context));
}
