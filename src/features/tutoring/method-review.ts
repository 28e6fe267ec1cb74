// Has a language model judge work whose every line is true, or cannot be checked.
import type { StoredProblem } from "../../db/problems.ts";
import type { Model } from "../../llm/model.ts";
import type { MethodReview } from "../../llm/review-method.ts";
import { METHOD_REVIEW_CHAIN } from "../../llm/review-method.ts";
import { diagnoseFromCandidates } from "../../marking/diagnosis/name-misconception.ts";
import { asksForProof } from "../../marking/guard/exemptions.ts";
import { extractNumericValues } from "../../marking/prose/numeric-mentions.ts";
import { includesCloseValue } from "../../math/numbers/floats.ts";
import { retrieveMisconceptions } from "../../retrieval/misconception-search.ts";
import { isIncorrectLine, QUESTION_PATTERN } from "./classify-lines.ts";
import { isIntermediateValue } from "./compare-with-solution.ts";
import type { TurnResult } from "./process-turn.ts";
import type { LineCheckResult } from "./queries.ts";
import { listCurrentSteps, listCurrentTurns, listLineResults } from "./session.ts";
import { findStepGap } from "./step-gap.ts";

const MIN_ARGUMENT_WORD_COUNT = 5;
/** Matches a lone letter, other than an x that multiplies the operand after it. */
const VARIABLE_PATTERN = /(?<![\p{L}'’])(?:[a-wyzA-Z]|x(?!\s*[\d(]|\s+[\p{L}√]))(?!\p{L})/u;

/** Whether `line` gives the result of a step of the solution, from values that the question or the solution has. */
function isOnSolutionRoute(problem: StoredProblem, line: string): boolean {
  const routeValues = extractNumericValues(`${problem.question}\n${problem.solution}`);
  return (
    isIntermediateValue(problem, line.split(/[=≈]/).at(-1) ?? "") &&
    extractNumericValues(line).every((value) => includesCloseValue(value, routeValues))
  );
}

/** True for a line that leaves the solution's route, a line that cannot be checked, a final answer with no key, or a step of a proof. */
export function needsMethodReview({ lineResult: { kind, line }, mark, session }: TurnResult): boolean {
  const { problem } = session.instance;
  if (mark) return mark.verdict === "unchecked" && listCurrentSteps(session).length > 1;
  if (session.thread.state === "finished") return false;
  const isProof = asksForProof(problem.question);
  const isQuestion = line.endsWith("?") || QUESTION_PATTERN.test(line);
  if (kind === "chat") return isProof && !isQuestion && line.split(/\s+/).length >= MIN_ARGUMENT_WORD_COUNT;
  if (kind !== "valid" || isProof) return kind === "unchecked" || kind === "valid";
  // A valid line with a variable, or with no equals sign, was checked against the question or an earlier line.
  const isTrueInItself = /[=≈]/.test(line) && !VARIABLE_PATTERN.test(line);
  return isTrueInItself && !isOnSolutionRoute(problem, line);
}

export async function fetchMethodReview(
  model: Model,
  { session, mark, lineResult }: TurnResult,
): Promise<MethodReview | undefined> {
  const { problem } = session.instance;
  const isProof = asksForProof(problem.question);
  const work = listLineResults(listCurrentTurns(session))
    .filter((result) => !isIncorrectLine(result) && !result.isChallenged && (isProof || result.kind !== "chat"))
    .map(({ line }) => line)
    .join("\n");
  const misconceptions = await retrieveMisconceptions(session.request.app.course, problem, work);
  return model.runChain(METHOD_REVIEW_CHAIN, { problem, work, answer: mark && lineResult.result, misconceptions });
}

/**
 * Records that the model judged the line to be a wrong method. A named misconception counts like the checker's own, but
 * only against a key and outside assignments: a model alone never costs a student a mark.
 */
export async function challengeLine(turnResult: TurnResult, { misconception }: MethodReview): Promise<TurnResult> {
  const { session, turn } = turnResult;
  const { problem, assignmentId } = session.instance;
  const candidates =
    misconception && problem.key && assignmentId === null ? [{ misconceptions: [misconception], probability: 1 }] : [];
  const cause = diagnoseFromCandidates(session.request.app.course, problem, candidates);
  const result = turnResult.lineResult.line.split(/[=≈]/).at(-1)?.trim() ?? "";
  const known =
    cause?.errorType === "wrong-concept" && misconception
      ? { answer: result, type: cause.errorType, missing: cause.missing, misconception, feedback: cause.feedback ?? "" }
      : undefined;
  const lineResult: LineCheckResult = {
    ...turnResult.lineResult,
    isChallenged: true,
    ...(known && { kind: "misconception", result, known }),
  };
  const findings = turn.findings.map((finding) => (finding === turnResult.lineResult ? lineResult : finding));
  const gap = known ? await findStepGap(session, known) : undefined;
  return { ...turnResult, turn: { ...turn, findings }, lineResult, gap };
}
