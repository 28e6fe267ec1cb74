// Checks that a model's reply is short, and does not leak the answer.
import type { Problem } from "../../course/problem.ts";
import { evaluateArithmetic } from "../../math/algebra/calculate.ts";
import { includesCloseValue } from "../../math/numbers/floats.ts";
import { renderMathAsUnicode } from "../../math/text/render-math.ts";
import { extractNumericMentions, extractNumericValues, normalizeNumbersInProse } from "../prose/numeric-mentions.ts";
import { revealsAnswer } from "../reveals.ts";
import { asksForProof, removeGeneralKnowledge } from "./exemptions.ts";

/** Matches a phrase that introduces the answer, and captures the rest of its sentence. */
const ANSWER_STATEMENT_PATTERN =
  /(?:\b(?:answer|solution|result)s?\s*(?:is\b|are\b|(?:would|will|must|should) be\b|:|=)|\b(?:should|will|'ll) (?:end up with|get|obtain)\b|\\boxed|\|\|(?=.+\|\|))\s*(?=(\S.*?(?:[.?!](?:\s|$)|$)))/gim;
/** Matches the start of a remark about the answer, such as "not quite right" or "too small". */
const ANSWER_REMARK_PATTERN =
  /^(?:not (?:quite|right|correct|yet)|too|close|nearly|almost|wrong|incorrect|missing|in|to|there|(?:bigg|larg|small)er than)\b/i;

/** A hint is a few sentences. A longer reply is a full solution, or off topic. */
const MAX_REPLY_LENGTH = 900;
const UNSAFE_CONTENT_PATTERN = /```|<think>|https?:|www\.|discord\.gg/i;

export interface ReplyGuardContext {
  problem: Pick<Problem, "question" | "key" | "choices">;
  /** All text that the student has written or been shown on this problem. */
  visibleText: string;
  /** A false line that the student must correct unaided. */
  falseLine?: string;
  /** Set once the student has the answer, so that it may be discussed. */
  isSolved?: boolean;
}

const extractAbsoluteValues = (text: string) => extractNumericValues(text).map(Math.abs);

/** Extracts absolute values, treating a fraction as one value instead of as its numerator and denominator. */
const extractCompleteValues = (text: string) =>
  extractNumericMentions(normalizeNumbersInProse(text)).flatMap(({ value, isPart }) => (isPart ? [] : Math.abs(value)));

/** Returns the absolute value of each side of `line` that can be evaluated. */
function evaluateLineSides(line: string): number[] {
  const sides = line.split(/[=≈]/).map((side) => side.replace(/\p{L}{2,}|:/gu, ""));
  return sides.flatMap((side) => evaluateArithmetic(side) ?? []).map(Math.abs);
}

/**
 * True if `text` contains exactly the values of `key`. That leaks the answer even when the key is one of the question's
 * values, as a median is.
 */
function mentionsOnlyKeyValues(text: string, key: string): boolean {
  const [textValues, keyValues] = [extractCompleteValues(text), extractCompleteValues(key)];
  const isSubset = (values: number[], superset: number[]) =>
    values.every((value) => includesCloseValue(value, superset));
  return keyValues.length > 0 && isSubset(keyValues, textValues) && isSubset(textValues, keyValues);
}

const listAnswerStatements = (text: string): string[] =>
  [...text.matchAll(ANSWER_STATEMENT_PATTERN)].map(([, statement = ""]) => statement);

/** True if `text` announces an answer. Without a key, any announced value, expression or word could be correct. */
const announcesAnswer = (text: string): boolean =>
  listAnswerStatements(text).some((statement) => !ANSWER_REMARK_PATTERN.test(statement) || /\d/.test(statement));

/** True if `text` announces `key` verbatim. This covers keys that `revealsAnswer` reads as prose, such as "i". */
function announcesKey(text: string, key: string): boolean {
  const keyPattern = new RegExp(`^\\{?${RegExp.escape(key)}(?!\\w|[./]\\d)`);
  return listAnswerStatements(text).some((statement) => keyPattern.test(statement));
}

function findLeak(text: string, { problem, visibleText, falseLine = "" }: ReplyGuardContext): string | undefined {
  const { key, question } = problem;
  const visibleValues = extractAbsoluteValues(`${question}\n${visibleText}`);
  const listNewValues = (source: string) =>
    extractAbsoluteValues(source).filter((value) => !includesCloseValue(value, visibleValues));
  const correctedValues = evaluateLineSides(falseLine);
  if (listNewValues(text).some((value) => includesCloseValue(value, correctedValues)))
    return "It corrects the false line for the student.";
  const givesAnswer = key
    ? revealsAnswer(text, { ...problem, key }) || mentionsOnlyKeyValues(text, key) || announcesKey(text, key)
    : announcesAnswer(text);
  if (givesAnswer) return "It states the answer, or a calculation that gives it.";
  // With no `key`, any new value that is not general knowledge could be the answer.
  // A proof has no value to leak, and its hints need examples.
  const [newValue] = key || asksForProof(question) ? [] : listNewValues(removeGeneralKnowledge(text, question));
  return newValue === undefined
    ? undefined
    : `It has the number ${newValue}, which is in neither the problem nor the student's work.`;
}

/** Returns why `reply` may not be sent, in words for its author, or undefined if it may. */
export function findReplyViolation(reply: string, guardContext: ReplyGuardContext): string | undefined {
  if (reply === "") return "It is empty.";
  if (reply.length > MAX_REPLY_LENGTH) return "It is too long.";
  if (UNSAFE_CONTENT_PATTERN.test(reply)) return "It contains a link, code or your own reasoning.";
  if (guardContext.isSolved) return undefined;
  return findLeak(reply, guardContext) ?? findLeak(renderMathAsUnicode(reply), guardContext);
}
