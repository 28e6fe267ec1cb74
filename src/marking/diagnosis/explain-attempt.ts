// Runs the buggy rules on a problem and on what a student typed.

import { hasVariables } from "../../math/syntax/variables.ts";
import {
  explainAnswer,
  explainAnswerPart,
  explainKeyVariant,
  explainLine,
  explainStoryAnswer,
} from "../../solver/misconceptions/explain.ts";
import type { RuleIndex } from "../../solver/misconceptions/rule-index.ts";
import { getFullRuleIndex } from "../../solver/misconceptions/rule-index.ts";
import type { Story } from "../../solver/misconceptions/story-outcomes.ts";
import type { Explanation } from "../../solver/misconceptions/types.ts";
import { isEquation } from "../../solver/reader/slots.ts";
import type { MatchedSolution } from "../../solver/solve-question.ts";
import type { QuestionWithKey } from "../answers/compare-answer.ts";
import { isAnswerCorrect } from "../answers/compare-answer.ts";
import { getQuestionContext } from "../answers/question/question-context.ts";
import { findCachedSolution } from "../cached-solution.ts";
import { normalizeNumbersInProse } from "../prose/numeric-mentions.ts";
import { fillBlank } from "./fill-blank.ts";
import { findRestatedQuestion } from "./restate-question.ts";
import { listGivenReadings, ROUNDING_INSTRUCTION } from "./story-givens.ts";
import { parseBareNumber, parseMinutes, parseTypedNode } from "./typed-values.ts";

/** Topics that ask for one number, which a student reads off the result of a task that has rules of its own. */
const BLANK_TOPICS = new Set(["identity", "nth-term-blank", "polynomial-feature", "point-on-graph"]);

const parseStoryNumber = (question: string, text: string) =>
  (/\bratio|\bscale/i.test(question) ? undefined : parseMinutes(text)) ?? parseBareNumber(text);

/** Returns undefined unless `key` is one number, a time of day or a duration. */
export function readStory({ question, key }: QuestionWithKey): Story | undefined {
  const keyNumber = parseStoryNumber(question, key);
  if (!keyNumber) return undefined;
  const keyText = normalizeNumbersInProse(key);
  return {
    wording: `${getQuestionContext(question).wording} ${keyText}`.replace(/(?<=[a-z]) ?\/ ?(?=[a-z])/g, "/"),
    readings: listGivenReadings(question, keyText),
    key: keyNumber,
    isRounded: question.search(ROUNDING_INSTRUCTION) >= 0,
  };
}

/** Returns the solver's reading of `problem`, unless its answer contradicts `problem.key`. */
export function findKeyedSolution({ question, key }: QuestionWithKey): MatchedSolution | undefined {
  const matched = findCachedSolution(question);
  return matched && (matched.solution.key === key || isAnswerCorrect({ question, key }, matched.solution.key))
    ? matched
    : undefined;
}

function explainByMethod(matched: MatchedSolution | undefined, typed: string, index: RuleIndex): Explanation[] {
  if (!matched) return [];
  const node = parseTypedNode(typed);
  // The unit in "3 m" parses as a variable.
  const hasUnitLetters = node && hasVariables(node) && !hasVariables(matched.solution.answer);
  const answer = (hasUnitLetters && !/\d[xyn]\b/.test(typed) && parseBareNumber(typed)) || node;
  return answer ? explainAnswer(matched, answer, index) : [];
}

function explainByRestatement(problem: QuestionWithKey, typed: string, index: RuleIndex): Explanation[] {
  const { matched, selectPart } = findRestatedQuestion(problem) ?? {};
  if (!matched || !selectPart) return explainByMethod(matched, typed, index);
  const answer = parseBareNumber(typed);
  return answer ? explainAnswerPart(matched, selectPart, answer, index) : [];
}

/** Lists the wrong methods for a story that give the value `typed`, most likely first. */
export function explainTypedStoryAnswer(
  problem: QuestionWithKey,
  typed: string,
  index = getFullRuleIndex(),
  options?: { isArithmeticTrue: boolean },
): Explanation[] {
  const [story, answer] = [readStory(problem), parseStoryNumber(problem.question, typed)];
  return story && answer ? explainStoryAnswer(story, answer, index, options) : [];
}

function explainByFilledBlank(problem: QuestionWithKey, typed: string, index: RuleIndex): Explanation[] {
  const filled = fillBlank(problem, typed);
  return filled ? explainAnswer(filled.matched, filled.answer, index, filled.chanceProbability) : [];
}

/** Explains an answer that is the next line of working from the question's only equation. */
function explainByLine({ question, key }: QuestionWithKey, typed: string, index: RuleIndex): Explanation[] {
  const [equation, otherEquation] = getQuestionContext(question).formulas.filter(isEquation);
  const [keyNode, line] = [key, typed].map(parseTypedNode);
  const isWorking = keyNode && isEquation(keyNode) && keyNode.items.every(({ kind }) => kind !== "variable");
  return equation && !otherEquation && isWorking && line && isEquation(line) ? explainLine(equation, line, index) : [];
}

function explainByKey({ question, key }: QuestionWithKey, typed: string, index: RuleIndex): Explanation[] {
  const [keyNode, answer] = [key, typed].map(parseTypedNode);
  return keyNode && answer ? explainKeyVariant(getQuestionContext(question).wording, keyNode, answer, index) : [];
}

/** Lists the ways to read `problem`, surest first. */
function listExplainers(problem: QuestionWithKey): (typeof explainByKey)[] {
  const matched = findKeyedSolution(problem);
  if (!matched)
    return [explainByFilledBlank, explainTypedStoryAnswer, explainByRestatement, explainByLine, explainByKey];
  const explainBySolution: typeof explainByKey = (_, typed, index) => explainByMethod(matched, typed, index);
  if (matched.topic.isStory || matched.topic.id === "named-share")
    return [explainTypedStoryAnswer, explainBySolution, explainByKey];
  if (BLANK_TOPICS.has(matched.topic.id)) return [explainByRestatement, explainByFilledBlank, explainBySolution];
  if (matched.topic.id === "missing-number")
    return fillBlank(problem, problem.key) ? [explainByFilledBlank] : [explainBySolution, explainByKey];
  return [explainBySolution, explainByFilledBlank, explainTypedStoryAnswer, explainByKey];
}

/** Lists the explanations of the wrong final answer `typed`, most likely first. */
export function explainTypedAnswer(problem: QuestionWithKey, typed: string, index = getFullRuleIndex()): Explanation[] {
  // One error, on any reading of the question, is a better account than two.
  let pairs: Explanation[] = [];
  for (const explain of listExplainers(problem)) {
    const explanations = explain(problem, typed, index);
    if (explanations[0]?.misconceptions.length === 1) return explanations;
    if (pairs.length === 0) pairs = explanations;
  }
  return pairs;
}
