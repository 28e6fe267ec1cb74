// Reads a question that the solver abstains on, by restating it until the solver's answer is the key.

import { runWithinLimits } from "../../math/numbers/limits.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { memoizeByText } from "../../shared/memoize.ts";
import type { PartSelector } from "../../solver/misconceptions/answer-parts.ts";
import { findPartSelector } from "../../solver/misconceptions/answer-parts.ts";
import { createSolutionAnswerTarget } from "../../solver/misconceptions/outcomes.ts";
import { MAX_QUESTION_LENGTH } from "../../solver/reader/tokenize-question.ts";
import type { MatchedSolution } from "../../solver/solve-question.ts";
import { findMatchedSolution } from "../../solver/solve-question.ts";
import { TOPICS } from "../../solver/topics.ts";
import type { QuestionWithKey } from "../answers/compare-answer.ts";
import { getQuestionContext } from "../answers/question/question-context.ts";
import { extractQuestionParts } from "./question-parts.ts";
import { RESTATEMENTS } from "./restatements.ts";
import { parseBareNumber, parseTypedNode } from "./typed-values.ts";

/** Bounds the restatements that are solved for one question. */
const MAX_RESTATEMENT_COUNT = 20;
/** Wording that asks for one part of a result, such as a coefficient. */
const PART_REQUEST =
  /star|triangle|circle|\bbox|\\square|[□★≡]|equiv|coefficient|constant term|coordinate|value of|in the form/;

export interface RestatedQuestion {
  readonly matched: MatchedSolution;
  /** Set if the key is one part of the restatement's answer. */
  readonly selectPart?: PartSelector;
}

/** Yields `template` with each assignment of distinct `parts` to its placeholders. */
function* fillTemplate(template: string, parts: Readonly<Record<string, readonly string[]>>): Generator<string> {
  const [placeholder, kind = ""] = /\{([a-z]+)\}/.exec(template) ?? [];
  if (!placeholder) return yield template;
  const values = parts[kind] ?? [];
  for (const [index, value] of values.entries())
    yield* fillTemplate(
      template.replace(placeholder, () => value),
      { ...parts, [kind]: values.toSpliced(index, 1) },
    );
}

function* generateSolutions(problem: QuestionWithKey): Generator<MatchedSolution | undefined> {
  const { wording } = getQuestionContext(problem.question);
  const parts = extractQuestionParts(problem);
  for (const { cue, topics, templates } of RESTATEMENTS) {
    const cueText = wording.match(new RegExp(cue, "g"))?.at(-1);
    if (cueText === undefined) continue;
    const readers = TOPICS.filter(({ id }) => topics.includes(id));
    for (const template of templates)
      for (const question of fillTemplate(template, { ...parts, cue: [cueText] }))
        yield findMatchedSolution(question, readers);
  }
}

function restateQuestion(problem: QuestionWithKey): RestatedQuestion | undefined {
  const keyNumber = parseBareNumber(problem.key);
  const keys = [parseTypedNode(problem.key), keyNumber].filter((node) => node !== undefined);
  const asksForPart = keyNumber && PART_REQUEST.test(problem.question);
  const isKey = ({ solution }: MatchedSolution, key: MathNode) =>
    createSolutionAnswerTarget(solution, key)?.matches(solution.answer);
  for (const matched of generateSolutions(problem).take(MAX_RESTATEMENT_COUNT)) {
    if (!matched) continue;
    if (keys.some((key) => isKey(matched, key))) return { matched };
    const selectPart = asksForPart && findPartSelector(matched.solution.answer, keyNumber);
    if (selectPart) return { matched, selectPart };
  }
  return undefined;
}

const restateCached = memoizeByText((json) => runWithinLimits(() => restateQuestion(JSON.parse(json))), {
  maxEntries: 500,
  maxTextLength: 2 * MAX_QUESTION_LENGTH,
});

/** Returns the first plain restatement of `question` whose answer, or a part of it, is `key`. */
export const findRestatedQuestion = ({ question, key }: QuestionWithKey): RestatedQuestion | undefined =>
  question.length > MAX_QUESTION_LENGTH ? undefined : restateCached(JSON.stringify({ question, key }));
