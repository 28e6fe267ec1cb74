import type { Course } from "../../course/course.ts";
import { isGap } from "../../course/error-types.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { Candidate, Problem } from "../../course/problem.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import { isSingleNumber } from "../../solver/number/values.ts";
import { findCorrectChoice, isAnswerCorrect } from "../answers/compare-answer.ts";
import type { AnswerComparison } from "../answers/comparison.ts";
import { getQuestionContext } from "../answers/question/question-context.ts";
import { listAnswerItems } from "../answers/types/list-key.ts";
import type { CheckedWorking } from "../working.ts";
import { checkWorking, describeWrongLine } from "../working.ts";
import { createNonGapDiagnosis, type Diagnosis, findEvidentCause, findMiscopiedResult } from "./causes.ts";
import { explainTypedAnswer } from "./explain-attempt.ts";
import { explainFalseLine } from "./explain-working.ts";
import { CONFIDENT_GAP_THRESHOLD, computeGapScore, extractGapFeatures } from "./gap-score.ts";
import { convertToCandidates, diagnoseFromCandidates } from "./name-misconception.ts";
import { findNamedConcept } from "./named-concept.ts";
import { type AttemptNumbers, extractAttemptNumbers, type KeyedProblem, parseKeyQuantity } from "./signals.ts";
import { parseTypedNode } from "./typed-values.ts";

const UNCLEAR = createNonGapDiagnosis(
  "unclear",
  "I can't tell where it went wrong. Check your method, then each step.",
);

/** A stuck student lacks the concept that their note names, or else the problem's central one. */
export function diagnoseStuckAttempt(course: Course, concepts: ConceptId[], note: string): Diagnosis {
  if (/\b(?:out of|no|not enough) time\b/i.test(note))
    return createNonGapDiagnosis("incomplete", "Come back to it when you have time.");
  const concept = findNamedConcept(course, concepts, note) ?? concepts[0];
  const feedback = "Being stuck is part of learning. A hint or a worked example will get you started.";
  return { errorType: "missing-concept", missing: concept ? [concept] : [], misconception: null, feedback };
}

/** Returns the text of the option that `typed` chooses, or else `typed`. */
const getChosenText = (problem: KeyedProblem, typed: string): string =>
  (problem.choices && findCorrectChoice({ ...problem, key: typed })?.text) ?? typed;

/** Names the misconception behind the first false line of `working`, if a buggy rule reproduces that line. */
export function diagnoseFalseLine(
  course: Course,
  problem: Pick<Problem, "question" | "key" | "choices">,
  working: CheckedWorking,
): Diagnosis | undefined {
  if (working.wrongLine === null) return undefined;
  return diagnoseFromCandidates(
    course,
    problem,
    convertToCandidates(explainFalseLine(problem.question, working, working.wrongLine - 1)),
  );
}

function knownWrongAnswer(problem: KeyedProblem, typed: string): Diagnosis | undefined {
  const chosen = getChosenText(problem, typed);
  const unit = parseKeyQuantity(problem)?.units[0]?.name ?? "";
  // A wrong answer is often listed without the key's unit, and shows its cause in any form.
  const matches = (answer: string) =>
    isAnswerCorrect({ question: "", key: unit && /\d$/.test(answer) ? `${answer} ${unit}` : answer }, chosen) ||
    isAnswerCorrect({ question: problem.question, key: answer }, chosen);
  const known = problem.wrongAnswers?.find(({ answer }) => matches(answer));
  if (!known) return undefined;
  const { type, missing, misconception = null, feedback } = known;
  return { errorType: type, missing: isGap(type) ? missing : [], misconception, feedback };
}

/** Too many answers for the key, or too few. */
function wrongCount(problem: KeyedProblem, typed: string, { key }: AttemptNumbers): Diagnosis | undefined {
  const listParts = (text: string) => {
    const node = parseTypedNode(text);
    const items = node?.kind === "tuple" ? node.items : node ? listAnswerItems(node) : [];
    return items.length > 1 ? items.map((item) => formatText(item)) : [text];
  };
  const [parts, expected] = [listParts(typed), key ? [problem.key] : listParts(problem.key)];
  if (expected.length === 1 && parts.length > 1 && /\bor\b|maybe/i.test(typed))
    return createNonGapDiagnosis("unclear", "Choose one answer.");
  const isExpected = (part: string) => expected.some((item) => isAnswerCorrect({ question: "", key: item }, part));
  const isPartial = parts.length < expected.length && expected.length < 13 && parts.every(isExpected);
  return isPartial
    ? createNonGapDiagnosis("incomplete", "That is only part of the answer. What else is there?")
    : undefined;
}

/** With no plain evidence, sound working that leads elsewhere may still point to the method. */
function likelyGap(problem: KeyedProblem, clues: AttemptNumbers, working: CheckedWorking): Diagnosis | undefined {
  const [concept] = problem.concepts ?? [];
  if (!concept || clues.written.length === 0) return undefined;
  const features = extractGapFeatures(problem, clues, working);
  const score = computeGapScore(features);
  // A hard problem scores high whatever the student wrote, and that alone is no evidence.
  const leavesSolution = clues.steps.length > 0 && (features.stepsReached ?? 0) < 1;
  if (score <= CONFIDENT_GAP_THRESHOLD || !leavesSolution) return undefined;
  const feedback = "The trouble may be in the method. Ask yourself why each step answers the question.";
  return { errorType: "wrong-concept", missing: [concept], misconception: null, feedback };
}

/** Whether `typed`, parsed as `node`, is an unsolved equation or inequality that follows from `question`. */
const isValidStep = (node: MathNode, typed: string, question: string): boolean =>
  node.kind === "relation" &&
  hasVariables(node) &&
  node.items.every(({ kind }) => kind !== "variable") &&
  checkWorking(typed, question).lines.every(({ status }) => status === "valid");

/** Records `candidates` on an incomplete answer, which keeps its own error type and feedback. */
const attachCandidates = (diagnosis: Diagnosis, candidates: Candidate[]): Diagnosis => ({
  ...diagnosis,
  misconception: candidates[0]?.misconceptions[0] ?? null,
  candidates,
});

/** Why a readable answer is wrong, from the surest evidence to the weakest. */
export function diagnoseWrongAnswer(
  course: Course,
  problem: KeyedProblem,
  typed: string,
  match: AnswerComparison,
  working: CheckedWorking,
): Diagnosis {
  const listAnswerCandidates = () =>
    convertToCandidates(
      explainTypedAnswer(
        { ...problem, key: findCorrectChoice(problem)?.text ?? problem.key },
        getChosenText(problem, typed),
      ),
    );
  const typedNode = /[=<>≤≥+^(]/.test(typed) ? parseTypedNode(typed) : undefined;
  const isStep = typedNode && !problem.choices && isValidStep(typedNode, typed, problem.question);
  if (match.request)
    return attachCandidates(createNonGapDiagnosis("incomplete", match.request), isStep ? [] : listAnswerCandidates());
  const repeatsQuestion =
    typedNode &&
    !isSingleNumber(typedNode) &&
    getQuestionContext(problem.question).formulas.some((given) => areNodesEqual(given, typedNode));
  if (repeatsQuestion && !problem.choices)
    return createNonGapDiagnosis("incomplete", "That is the question. Now work on it.");
  if (isStep) return createNonGapDiagnosis("incomplete", "That is a correct step on the way. Carry on from there.");
  const known = knownWrongAnswer(problem, typed);
  if (known) return known;
  const clues = extractAttemptNumbers(problem, typed, working);
  const explained =
    diagnoseFalseLine(course, problem, working) ??
    (working.wrongLine === null ? findMiscopiedResult(clues, problem, working) : undefined) ??
    diagnoseFromCandidates(course, problem, listAnswerCandidates());
  if (explained && isGap(explained.errorType)) return explained;
  const evident = wrongCount(problem, typed, clues) ?? findEvidentCause(clues, problem, working);
  // Stopping at a step of the solution is a better account of an answer than a slip that happens to give it.
  if (evident?.errorType === "incomplete" && working.wrongLine === null)
    return explained?.candidates ? attachCandidates(evident, explained.candidates) : evident;
  return (
    explained ??
    evident ??
    likelyGap(problem, clues, working) ??
    (working.wrongLine
      ? createNonGapDiagnosis(
          "calculation",
          `Look again at line ${working.wrongLine}, and at your method. ${describeWrongLine(working)}`,
        )
      : UNCLEAR)
  );
}
