import type { AnswerSpec } from "../../course/answer-spec.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import {
  findChoiceIndexByText,
  getChoiceLetter,
  hasMultipleChoiceLetters,
  listChoices,
  parseChoiceLetter,
} from "./choices.ts";
import { compareTypedAnswer, createHelp, formatAnyAnswer, NO_ANSWER } from "./compare-typed-answer.ts";
import type { ComparisonResult, UnparsableAnswer } from "./comparison.ts";
import { isCorrectResult } from "./comparison.ts";
import { normalizeChatText, removeDelimiters } from "./extraction/chat-markup.ts";
import { extractAnswerText } from "./extraction/extract-answer.ts";
import { isNonAnswerText, isPossibleWaitRequest } from "./extraction/non-answers.ts";
import { listAcceptedKeys } from "./mark-scheme.ts";
import { MAX_ANSWER_LENGTH, type ParsedKey, parseKey } from "./parse-key.ts";
import { getQuestionContext, type QuestionContext } from "./question/question-context.ts";

export interface QuestionWithKey {
  question: string;
  key: string;
  choices?: string[];
  answerSpec?: Partial<AnswerSpec>;
}

const TOO_LONG: UnparsableAnswer = {
  help: `A final answer can have up to ${MAX_ANSWER_LENGTH} characters. Put the steps in the working.`,
};

const getProblemContext = ({ question, answerSpec }: QuestionWithKey): QuestionContext =>
  getQuestionContext(question, answerSpec);

/** Returns how `typed` reads when there is no key to guide the reading. */
export function parseAnswerWithoutKey(typed: string): { shown: string } | UnparsableAnswer {
  if (typed.length > MAX_ANSWER_LENGTH) return TOO_LONG;
  const text = extractAnswerText(typed);
  if (isNonAnswerText(text) || isPossibleWaitRequest(typed)) return NO_ANSWER;
  const shown = formatAnyAnswer(text) ?? (/^\p{L}[\p{L}' -]{0,40}$/u.test(text) ? text.toLowerCase() : undefined);
  return shown ? { shown } : createHelp(text);
}

/** The index of the option that `text` names by its wording, letter or value; -1 if its letter and value conflict. */
function findChoiceIndex(text: string, choices: string[], context: QuestionContext): number | undefined {
  const writtenIndex = findChoiceIndexByText(text, choices);
  if (writtenIndex >= 0) return writtenIndex;
  const findByValue = (value: string) => {
    const indexes = choices.flatMap((choice, index) =>
      isCorrectResult(compareTypedAnswer(choice, value, context)) ? [index] : [],
    );
    return indexes.length === 1 ? indexes[0] : undefined;
  };
  const lettered = parseChoiceLetter(text);
  if (!lettered || lettered.index >= choices.length) return findByValue(text);
  if (!/\d|\bor\b/.test(extractAnswerText(`_ ${lettered.rest}`))) return lettered.index;
  if (findChoiceIndexByText(lettered.rest, choices) === lettered.index || findByValue(lettered.rest) === lettered.index)
    return lettered.index;
  return /^\s*[a-h] ?=/i.test(text) ? findByValue(text) : -1;
}

function formatChoice(source: string): string {
  const text = removeDelimiters(normalizeChatText(source));
  const node = /[\\^*]/.test(text) ? parseLikeliest(text) : undefined;
  return node ? formatText(node) : text;
}

function compareChoice(
  problem: QuestionWithKey,
  choices: string[],
  typed: string,
  context: QuestionContext,
): ComparisonResult | undefined {
  const correctIndex = findChoiceIndex(problem.key, choices, context);
  if (correctIndex === undefined || correctIndex < 0) return undefined;
  const index = hasMultipleChoiceLetters(typed) ? -1 : findChoiceIndex(typed, choices, context);
  if (index === undefined) return compareTypedAnswer(choices[correctIndex] ?? "", typed, context) ?? NO_ANSWER;
  const shown = index < 0 ? formatChoice(typed) : `${getChoiceLetter(index)}) ${formatChoice(choices[index] ?? "")}`;
  return { shown, same: index === correctIndex };
}

/** Compares `typed` with each answer that the key accepts. Unless one matches, the result is that of the main answer. */
function compareWithAcceptedKeys(
  problem: QuestionWithKey,
  typed: string,
  context: QuestionContext,
): ComparisonResult | undefined {
  if (typed === problem.key) return compareTypedAnswer(problem.key, typed, context);
  const results = listAcceptedKeys(problem.key, context).map(({ key, error }) => {
    if (error === undefined) return compareTypedAnswer(key, typed, context);
    const answerSpec = { ...problem.answerSpec, tolerance: { kind: "absolute", error } } as const;
    return compareTypedAnswer(key, typed, getQuestionContext(problem.question, answerSpec));
  });
  return results.find(isCorrectResult) ?? results[0];
}

/** Returns the correct option of a multiple-choice problem. */
export function findCorrectChoice(problem: QuestionWithKey): { letter: string; text: string } | undefined {
  const choices = listChoices(problem);
  const index = choices.length > 0 ? (findChoiceIndex(problem.key, choices, getProblemContext(problem)) ?? -1) : -1;
  const text = choices[index];
  return text === undefined ? undefined : { letter: getChoiceLetter(index), text };
}

/** Compares the chat message `typed` with the problem's key. Undefined if the key cannot be read. */
export function compareAnswerToKey(problem: QuestionWithKey, typed: string): ComparisonResult | undefined {
  if (typed.length > MAX_ANSWER_LENGTH) return TOO_LONG;
  const context = getProblemContext(problem);
  const choices = listChoices(problem);
  const result =
    (choices.length > 0 ? compareChoice(problem, choices, typed, context) : undefined) ??
    compareWithAcceptedKeys(problem, typed, context);
  const alternativeResult = isCorrectResult(result)
    ? undefined
    : problem.answerSpec?.alternatives
        ?.map((key) => compareAnswerToKey({ question: problem.question, key }, typed))
        .find(isCorrectResult);
  if (alternativeResult) return alternativeResult;
  if (result && "same" in result) return result;
  const isKeyRepeated = typed.trim() !== "" && findChoiceIndexByText(typed, [problem.key]) === 0;
  return isKeyRepeated ? { shown: formatChoice(typed), same: true } : result;
}

export const isAnswerCorrect = (problem: QuestionWithKey, typed: string): boolean =>
  isCorrectResult(compareAnswerToKey(problem, typed));

const parseMainKey = (source: string, context: QuestionContext): ParsedKey | undefined =>
  parseKey(listAcceptedKeys(source, context)[0]?.key ?? source, context)[0];

export const canParseKey = (key: string): boolean => parseMainKey(key, getQuestionContext("")) !== undefined;

/** Returns the problem's declared `AnswerSpec`, completed by inference. Undefined if the key cannot be read. */
export function inferAnswerSpec(problem: QuestionWithKey): AnswerSpec | undefined {
  const context = getProblemContext(problem);
  const key = parseMainKey(findCorrectChoice(problem)?.text ?? problem.key, context);
  const { forms, unit, tolerance, isOrdered, angleMode } = context;
  return key && { type: key.type, forms, unit, tolerance, isOrdered: isOrdered || key.type === "vector", angleMode };
}
