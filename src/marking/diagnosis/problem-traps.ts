import type { MisconceptionId } from "../../course/ids.ts";
import type { Problem } from "../../course/problem.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { getFullRuleIndex } from "../../solver/misconceptions/rule-index.ts";
import { listStoryOutcomes } from "../../solver/misconceptions/story-outcomes.ts";
import { listCalculationTraps, listQuestionTraps } from "../../solver/misconceptions/traps.ts";
import { isSingleNumber } from "../../solver/number/values.ts";
import type { MatchedSolution } from "../../solver/solve-question.ts";
import { readStory } from "./explain-attempt.ts";

const MAX_SOLUTION_LINES = 12;
const MAX_LINE_LENGTH = 200;

/** Lists the calculations of a worked solution: 2/3 + 1/4 in "Total: 2/3 + 1/4 = 11/12". */
function listCalculations(solution: string): MathNode[] {
  return solution
    .split("\n", MAX_SOLUTION_LINES)
    .filter((line) => line.length <= MAX_LINE_LENGTH)
    .flatMap((line) =>
      line
        .slice(line.lastIndexOf(": ") + 1)
        .split("=")
        .slice(0, -1),
    )
    .flatMap((side) => (/^[^\p{L}]*\d[^\p{L}]*$/u.test(side) && parseLikeliest(side)) || [])
    .filter((node) => !isSingleNumber(node) && Number.isFinite(evaluateReal(node)));
}

/** Lists the misconceptions that change the answer to `problem`: its author's first, then the buggy rules' likeliest. */
export function listProblemTraps(
  { question, key, solution = "", wrongAnswers = [] }: Pick<Problem, "question"> & Partial<Problem>,
  matched: MatchedSolution | undefined,
): MisconceptionId[] {
  const story = key ? readStory({ question, key }) : undefined;
  return [
    ...new Set([
      ...wrongAnswers.flatMap(({ misconception }) => misconception ?? []),
      ...(matched ? listQuestionTraps(matched) : []),
      ...(story ? listStoryOutcomes(story, getFullRuleIndex()).flatMap(({ misconceptions }) => misconceptions) : []),
      ...(matched ? [] : listCalculations(solution).flatMap((calculation) => listCalculationTraps(calculation))),
    ]),
  ];
}
