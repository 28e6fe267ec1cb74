import type { AnswerComparison, AnswerKey } from "../comparison.ts";
import { convertToWording } from "../extraction/chat-markup.ts";
import type { QuestionContext } from "../question/question-context.ts";
import { ANSWER_WORDS, NO_SOLUTION_PATTERN, parseTextMeaning } from "./word-meaning.ts";

const YES = /^(?:yes|y$|yeah|yep|yup|true|t$|correct|right$)/;
const NO = /^(?:no\b(?! \w)|no(?= (?:it|he|she|they|the|\d))|n$|nope|nah|false|f$|incorrect|wrong$)/;
const HEDGE = /\bor\b|\byes\b.*\bno\b|\bno\b.*\byes\b|true.*false|false.*true/;
/** What an answer is set against: "Mia, not Tom", "Mia ran faster than Tom". */
const CONTRAST = /^(?:yes|no),|(?<=\w.*) than .*|(?<=\w),? not .*(?<!\b(?:is|it's|its|are|will|would) not .*)/g;
const COMPARISON = /^([^<>=]*\d[^<>=]*?) ?([<>=]) ?([^<>=]+)$/;
/** Text with more unknown words than this is chat, not an answer. */
const MAX_UNKNOWN_WORD_COUNT = 2;

const removeOpeningFiller = (text: string): string =>
  text.replace(/^(?:i think|i'd say|i would say|the answer is|it'?s|it is|that'?s|maybe|um|ok|so|well)[ ,]+/, "");

/** Yes or no, said outright or by repeating the question's words: "it isn't prime". */
function findPolarity(text: string, context: QuestionContext): boolean | undefined {
  const opening = removeOpeningFiller(text);
  if (YES.test(opening) || NO.test(opening)) return YES.test(opening);
  const [said, question] = [parseTextMeaning(text), parseTextMeaning(context.request)];
  const repeatsQuestion = said.words.every((word) => question.words.includes(word)) && /[a-z]{2}/.test(text);
  return repeatsQuestion ? said.isNegated === (said.words.length > 0 && question.isNegated) : undefined;
}

/** The sign of "3/4 > 2/3", with its sides in the question's order. Other text is left as it is. */
function extractComparisonSign(text: string, context: QuestionContext): string {
  const [, left = "", sign = "", right = ""] = COMPARISON.exec(text) ?? [];
  const [leftIndex, rightIndex] = [context.wording.indexOf(left), context.wording.lastIndexOf(right)];
  if (!sign || leftIndex < 0 || rightIndex < 0) return text;
  if (leftIndex < rightIndex || sign === "=") return sign;
  return sign === "<" ? ">" : "<";
}

/** Undefined if `text` has too many unknown words to be marked. */
function haveSameMeaning(keyText: string, text: string, context: QuestionContext): boolean | undefined {
  const name = parseTextMeaning(keyText).words.length === 0 ? keyText.split(" ")[0] : undefined;
  const key = parseTextMeaning(keyText, name);
  const typed = parseTextMeaning(text.replace(CONTRAST, ""), name);
  if (typed.words.length === 0)
    return context.wording.split(/\W+/).includes(text) || text === "both" ? false : undefined;
  const given = parseTextMeaning(context.wording).words;
  // In "the blue bag", the word that the question uses least is the one that matters.
  const countUses = (word: string) => (word.length === 1 ? 0 : given.filter((other) => other === word).length);
  const fewest = Math.min(...key.words.map(countUses));
  const needed = key.words.filter((word) => countUses(word) === fewest);
  const extra = typed.words.filter((word) => !key.words.includes(word));
  const unknown = extra.filter((word) => !given.includes(word));
  const isListed = /[,/&]|\band\b/.test(text) && extra.length > unknown.length;
  if (isListed || extra.some((word) => word.length === 1) || unknown.some((word) => ANSWER_WORDS.has(word)))
    return false;
  const hasKey = key.isNegated === typed.isNegated && needed.every((word) => typed.words.includes(word));
  // "The day after Thursday" holds the key, but may not mean it.
  if (hasKey) return unknown.length === 0 ? true : undefined;
  // Where the possible answers are known, as weekdays are, other words are none of them.
  const isFamiliar = (word: string) => ANSWER_WORDS.has(word) || given.includes(word) || word === "right";
  const isChat = needed.some(isFamiliar) ? !typed.words.some(isFamiliar) : unknown.length > MAX_UNKNOWN_WORD_COUNT;
  return isChat && !typed.words.some((word) => key.words.includes(word)) ? undefined : false;
}

/** Whether a key is yes or no, whatever reason follows. */
export const isYesOrNo = (text: string): boolean => /^(?:yes|no|true|false)(?:$| ?[,.:;(-]| it\b)/.test(text);
export const isNoSolutionAnswer = (text: string): boolean => NO_SOLUTION_PATTERN.test(text);

export function createWordsKey(keySource: string, context: QuestionContext): AnswerKey {
  const keyText = convertToWording(keySource);
  const compareText = (source: string): AnswerComparison | undefined => {
    const text = convertToWording(source);
    if (!/[\p{L}<>=∅{]/u.test(text)) return undefined;
    if (HEDGE.test(text) || text === keyText) return { shown: text, same: text === keyText };
    if (isNoSolutionAnswer(keyText) && isNoSolutionAnswer(text)) return { shown: text, same: true };
    if (isYesOrNo(keyText)) {
      const polarity = findPolarity(text, context);
      return polarity === undefined
        ? undefined
        : { shown: polarity ? "yes" : "no", same: polarity === YES.test(keyText) };
    }
    const isYesNoQuestion = /^is\b(?!.*\bor\b)/.test(context.request) && /^(?:yes|no)$/.test(text);
    if (isYesNoQuestion) return { shown: text, same: findPolarity(keyText, context) === (text === "yes") };
    const same = haveSameMeaning(
      keyText,
      /^[<>=]$/.test(keyText) ? extractComparisonSign(text, context) : text,
      context,
    );
    return same === undefined ? undefined : { shown: text, same };
  };
  return { type: "words", compareNode: () => undefined, compareText };
}
