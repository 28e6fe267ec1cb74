// Adds a buggy rule's diagnosis to a classified line of a thread.

import type { Course } from "../../course/course.ts";
import { isGap } from "../../course/error-types.ts";
import type { NewProblem } from "../../db/problems.ts";
import { findCachedSolution } from "../../marking/cached-solution.ts";
import type { Diagnosis } from "../../marking/diagnosis/causes.ts";
import { diagnoseFalseLine } from "../../marking/diagnosis/diagnose.ts";
import { explainTypedAnswer, explainTypedStoryAnswer } from "../../marking/diagnosis/explain-attempt.ts";
import { convertToCandidates, diagnoseFromCandidates } from "../../marking/diagnosis/name-misconception.ts";
import { extractNumericValues } from "../../marking/prose/numeric-mentions.ts";
import type { CheckedLine } from "../../marking/working.ts";
import { checkWorking } from "../../marking/working.ts";
import { compareExpressions } from "../../math/algebra/compare-expressions.ts";
import { compareRelations } from "../../math/algebra/compare-relations.ts";
import { includesCloseValue } from "../../math/numbers/floats.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { areNodesEqual } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { listAcceptedLines, selectPrimaryResult } from "./classify-lines.ts";
import { isIntermediateValue } from "./compare-with-solution.ts";
import { isGuess, stripFillerWords } from "./filler-words.ts";
import type { LineCheckResult } from "./queries.ts";

const getResultText = ({ line, result }: LineCheckResult): string => result ?? line.split(/[=≈]/).at(-1) ?? "";

function diagnoseLine(
  course: Course,
  problem: NewProblem,
  earlierResults: LineCheckResult[],
  lineResult: LineCheckResult,
): Diagnosis | undefined {
  const { question, key, solution = "" } = problem;
  const text = stripFillerWords(lineResult.line);
  if (lineResult.kind === "false") {
    const {
      lines: [checkedLine],
      sums,
    } = checkWorking(text);
    const lines = [
      ...listAcceptedLines(earlierResults).map((line): CheckedLine => ({ text: line, status: "valid" })),
      checkedLine as CheckedLine,
    ];
    const diagnosis = diagnoseFalseLine(course, problem, { lines, sums, wrongLine: lines.length });
    if (diagnosis || !lineResult.result) return diagnosis;
  }
  const result = getResultText(lineResult);
  const stepValues = extractNumericValues(`${question}\n${solution}`);
  const isStep =
    lineResult.kind !== "false" &&
    !/(?<!\p{L})\p{L}(?:\^|[²³]| ?[-+])/u.test(result) &&
    extractNumericValues(result).every((value) => includesCloseValue(value, stepValues));
  if (!key || (isStep && lineResult.kind !== "unchecked")) return undefined;
  if (lineResult.kind === "unchecked" && !lineResult.result) return undefined;
  // A true calculation may be a step of another sound method, so only a story's known wrong routes count against it.
  const isStory = findCachedSolution(question)?.topic.isStory ?? !findCachedSolution(question);
  const isValid = lineResult.kind === "valid";
  if (isValid && (!text.includes("=") || !isStory || isIntermediateValue(problem, result))) return undefined;
  const explanations = isValid
    ? explainTypedStoryAnswer({ question, key }, result, undefined, { isArithmeticTrue: true })
    : explainTypedAnswer({ question, key }, result);
  return diagnoseFromCandidates(course, problem, convertToCandidates(explanations));
}

/** Returns the line with the original error, if the false `lineResult` is equivalent to the false line before it. */
function findPrecedingFalseLine(earlierResults: LineCheckResult[], lineResult: LineCheckResult): string | undefined {
  const previous = earlierResults.findLast(({ kind }) => kind !== "chat" && kind !== "unchecked");
  if (lineResult.kind !== "false" || previous?.kind !== "false") return undefined;
  const [before, after] = [previous, lineResult].map(({ line }) =>
    parseLikeliest(stripFillerWords(line).replace(/^=/, "")),
  );
  if (!before || !after || areNodesEqual(before, after)) return undefined;
  const isEquivalent =
    before.kind === "relation"
      ? hasVariables(before) && after.kind === "relation" && compareRelations(before, after) === "equivalent"
      : compareExpressions(before, after) === "equivalent";
  return isEquivalent ? (previous.precedingFalseLine ?? previous.line) : undefined;
}

/** Returns `lineResults` with the diagnosis of the line that the tutor will reply to, unless its author supplied one. */
export function explainPrimaryLine(
  course: Course,
  problem: NewProblem,
  previousResults: LineCheckResult[],
  lineResults: LineCheckResult[],
): LineCheckResult[] {
  const primary = selectPrimaryResult(lineResults);
  if (!primary || primary.known || !["false", "valid", "value", "unchecked"].includes(primary.kind)) return lineResults;
  const index = lineResults.indexOf(primary);
  const earlierResults = [...previousResults, ...lineResults.slice(0, index)];
  const precedingFalseLine = findPrecedingFalseLine(earlierResults, primary);
  if (precedingFalseLine) return lineResults.with(index, { ...primary, precedingFalseLine });
  const diagnosis = diagnoseLine(course, problem, earlierResults, primary);
  if (!diagnosis?.misconception) return lineResults;
  const { errorType: type, missing, misconception, candidates, feedback } = diagnosis;
  // An intermediate value shows a misconception only if the student offers it as the answer.
  const isOffered = !primary.isIntermediate || isGuess(primary.line);
  const kind = primary.kind === "value" && isGap(type) && isOffered ? "misconception" : primary.kind;
  const answer = getResultText(primary).trim();
  return lineResults.with(index, {
    ...primary,
    kind,
    result: answer,
    known: { answer, type, missing, misconception, feedback },
    candidates,
  });
}
