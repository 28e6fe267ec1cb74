// Classifies each line of a thread message as chat, a step or an answer, and checks its validity.

import { isGap } from "../../course/error-types.ts";
import type { WrongAnswer } from "../../course/problem.ts";
import { isAnswerCorrect } from "../../marking/answers/compare-answer.ts";
import { includesApproximately } from "../../marking/diagnosis/signals.ts";
import { extractNumericValues } from "../../marking/prose/numeric-mentions.ts";
import { checkWorking } from "../../marking/working.ts";
import { includesCloseValue } from "../../math/numbers/floats.ts";
import { normalizeMathText } from "../../math/text/normalize-text.ts";
import { chargeForText } from "../../math/work-meter.ts";
import type { CheckableProblem } from "./compare-with-solution.ts";
import {
  checkShareClaim,
  evaluateText,
  findFormRequest,
  isIntermediateList,
  isIntermediateTerm,
  isIntermediateValue,
  rewritesEquation,
} from "./compare-with-solution.ts";
import {
  countProseWords,
  formatAsEquation,
  isOperationNote,
  parseFinalAnswer,
  stripFillerWords,
} from "./filler-words.ts";
import type { LineCheckResult } from "./queries.ts";

const FILLER_PREFIX_PATTERN = /^(?:(?:so|then|ok|oh|is it|it['’]?s|it is|i got|i get|i think|maybe)[\s,]+)+/i;
export const QUESTION_PATTERN =
  /^(?:(?:but|so|and|ok|wait)[\s,]+)*(?:why|how|what|where|when|which|should|can|do|does)\b(?!.*:.*=)/i;
const CHAT_PATTERN = /\?$|\b(?:don['’]?t|can['’]?t|not sure|confused|help)\b/i;
const ASSIGNMENT_PATTERN = /^\p{L} ?= ?[-−]?[\d./]+$/u;
/** "one part = 12", "1 pen = 0.70" */
const LABEL_PATTERN = /^(?:1 )?\p{L}{3}[\p{L} ]*=[^=]+$/u;
const LIST_PATTERN = /,|\band\b|\bor\b|:/;
/** A letter as an operand: "6n - 2", "bh/2", "A = 1/2bh". */
const FORMULA_PATTERN = /(?<!\p{L})(?!pi|π|x\b)\p{L}{1,3} ?[-+/] ?\d|(?:bh|lw|(?:π|pi) ?[dr])(?!\p{L})/u;
/** One number, with an optional unit. */
const NUMERIC_KEY_PATTERN = /^[-−£$€]*[\d./]+[%°π]?(?: \p{L}\S*)?$/u;
/** A labelled part of an expression: "d = 3" for an nth term, or "F: 2x²" in FOIL. */
const SIDE_QUANTITY_PATTERN = /^(?:\p{L} ?= ?-?[\d./]+$|[FOIL] ?[:=])/iu;
/** An expression with a variable in a sum. */
const ALGEBRAIC_KEY_PATTERN = /^[^=<>≤≥]*(?<!\p{L})\p{L}[²³]? [+−-] [^=<>≤≥]*$/u;
/** Results that are working for a key of another form. */
const WORKING_FORMS = [
  // The gradient or intercept of a line, a rearranged line, and a length on the way to an area or volume.
  { result: /^[mcb] ?= ?[-−]?[\d./]+$/, key: /^y = .*x/ },
  { result: /^y ?=.*x/, key: NUMERIC_KEY_PATTERN },
  { result: /^[rdhlw] ?= ?[\d./]+$/, key: /^[\d.π]+ [a-z]+[²³]$/ },
];
const RELATION_PATTERN = /[=≈<>≤≥]/;
/** Number of previous lines that a new line is checked against. Bounds the latency in long threads. */
const MAX_CONTEXT_LINES = 40;
/** Common factors between an intermediate value and the final answer. */
const CONVERSION_FACTORS = [1, 2, 10, 60, 100, 1000];

const isArithmeticExpression = (text: string) => /(?:[\d)π²³]|pi)\s*[-+*x÷]\s*[\d(]/.test(normalizeMathText(text));
const getRightmostSide = (line: string) => line.split(/[=≈]/).at(-1)?.trim() ?? "";
const matchesKey = (problem: CheckableProblem, key: string | undefined, result: string) =>
  key !== undefined && isAnswerCorrect({ question: problem.question, choices: problem.choices, key }, result);

/** Parses a `line` that is a result with no working: "12 cm", "is it 3/4?", "x = 4", "B". */
function parseBareResult(line: string): string | undefined {
  const text = line.replace(FILLER_PREFIX_PATTERN, "").replace(/(?<![\s?!])[\s?!]+$/, "");
  // The lookahead skips the lookbehind inside a run of spaces, where it would take quadratic time.
  const value = text.replace(/(?=\p{L})(?<=^|,\s*|\b(?:or|and)\s+)\p{L}\s*=/gu, "").trim();
  if (/[=≈]/.test(value)) return undefined;
  if (!/\d/.test(value)) return /^\S+$/.test(value) ? text : undefined;
  return countProseWords(value) <= 2 && !/^\p{L}{2,} /u.test(value) ? text : undefined;
}

/**
 * Parses the result stated in a sentence: "so the discount is 15%". Returns undefined if all of its values occur in
 * `question`.
 */
function parseStatedResult({ question }: CheckableProblem, line: string): string | undefined {
  const result = parseBareResult(
    /^.*(?:\b(?:is|are|get|gives|makes|leaves)\b|:\s)(.+)$/i.exec(line)?.[1]?.trim() ?? "",
  );
  const questionValues = extractNumericValues(question);
  return result && extractNumericValues(result).some((value) => !includesCloseValue(value, questionValues))
    ? result
    : undefined;
}

/**
 * Returns the rightmost side of `line` if the left side is a label or the line is valid in isolation. "2x = 8" is
 * neither, so it has no result.
 */
function parseStepResult(line: string): string | undefined {
  const sides = line.split(/[=≈]/);
  const isLabeled = /^[\p{L}\s:'’]*$/u.test(sides[0] ?? "");
  const isSelfContained = isLabeled || checkWorking(line).lines[0]?.status === "valid";
  return sides.length > 1 && isSelfContained ? getRightmostSide(line) : undefined;
}

/** True if `result` is a single value and `problem.solution` reaches the key's value on more than one line. */
function isKeyIntermediateValue(problem: CheckableProblem, result: string): boolean {
  const lines = (problem.solution ?? "").split("\n").filter((line) => line.includes("="));
  const matchingLines = lines.filter((line) => matchesKey(problem, problem.key, getRightmostSide(line)));
  return matchingLines.length > 1 && extractNumericValues(result).length === 1;
}

const isInSolution = ({ solution = "" }: CheckableProblem, result: string): boolean =>
  includesCloseValue(extractNumericValues(result)[0] ?? Number.NaN, extractNumericValues(solution));

/**
 * True if `result` is one operation away from `key`. For example, base × height is a misconception only if it is never
 * halved.
 */
function isPlausibleIntermediate({ question, key = "" }: CheckableProblem, result: string): boolean {
  const [value] = extractNumericValues(result);
  if (value === undefined) return false;
  const reachableValues = [...extractNumericValues(question), ...CONVERSION_FACTORS].flatMap((operand) => [
    value + operand,
    Math.abs(value - operand),
    value * operand,
    value / operand,
    operand / value,
  ]);
  const [answer = Number.NaN] = extractNumericValues(key);
  return includesCloseValue(answer, [...reachableValues, value ** 0.5]);
}

const findKnownWrongAnswer = (problem: CheckableProblem, result: string): WrongAnswer | undefined =>
  problem.wrongAnswers?.find(({ answer }) => matchesKey(problem, answer, result));

/** True if `result`, which has `values`, differs in kind from the key, and so can only be working. */
function isWorkingForKey({ question, key }: CheckableProblem, result: string, values: number[]): boolean {
  if (!key) return false;
  if (SIDE_QUANTITY_PATTERN.test(result) && ALGEBRAIC_KEY_PATTERN.test(key)) return true;
  if (WORKING_FORMS.some((form) => form.result.test(result) && form.key.test(key))) return true;
  const questionValues = extractNumericValues(question);
  const isGivenPair = values.length === 2 && values.every((value) => includesCloseValue(value, questionValues));
  if ((values.length > 2 || isGivenPair) && LIST_PATTERN.test(result))
    return extractNumericValues(key).length === 1 || !LIST_PATTERN.test(key);
  return FORMULA_PATTERN.test(result) && NUMERIC_KEY_PATTERN.test(key);
}

function classifyBareResult(
  problem: CheckableProblem,
  line: string,
  result: string,
  status: LineCheckResult["kind"],
): LineCheckResult {
  const isCalculation = isArithmeticExpression(result) && !isArithmeticExpression(problem.key ?? "");
  const isCorrect = matchesKey(problem, problem.key, result);
  if (isCorrect && !(isCalculation && status === "unchecked")) return { line, kind: "answer", result };
  if (status !== "false") {
    // An unevaluated expression is a step, even if its value equals the key.
    const request = isCorrect ? undefined : findFormRequest(problem, result);
    if (request && !isCalculation) return { line, kind: "valid", request };
    if (isCorrect || request || rewritesEquation(problem, result) || isIntermediateList(problem, result))
      return { line, kind: "valid" };
    if (isCalculation && status === "unchecked")
      return isIntermediateValue(problem, result) ||
        includesApproximately(extractNumericValues(problem.question), evaluateText(result))
        ? { line, kind: "valid" }
        : { line, kind: status, result };
  }
  const knownWrongAnswer = findKnownWrongAnswer(problem, result);
  const values = extractNumericValues(result);
  const intermediateValues = extractNumericValues(`${problem.question}\n${problem.solution ?? ""}`);
  const isStep = values.length > 0 && values.every((value) => includesCloseValue(value, intermediateValues));
  if (knownWrongAnswer && isGap(knownWrongAnswer.type) && !isStep)
    return { line, kind: "misconception", result, known: knownWrongAnswer };
  if (status !== "unchecked") return status === "false" ? { line, kind: status, result } : { line, kind: status };
  const isChoice = problem.choices !== undefined && /^\(?[a-h]\)?$/i.test(result);
  if (!knownWrongAnswer && !isChoice && !/\d/.test(result)) return { line, kind: "chat" };
  if (isWorkingForKey(problem, result, values)) return { line, kind: "unchecked" };
  const isIntermediate = isIntermediateValue(problem, result) || isIntermediateTerm(problem, result) || undefined;
  return { line, kind: "value", result, known: knownWrongAnswer, isIntermediate };
}

/** With no `key`, detects a wrong `answer` by substituting it into the equation in `question`. */
const failsEquation = ({ question, key }: CheckableProblem, answer: string): boolean =>
  !key && checkWorking(formatAsEquation(question, answer), question, { isPartial: true }).lines[0]?.status === "false";

function classifyLine(
  problem: CheckableProblem,
  line: string,
  status: "valid" | "false" | "unchecked",
): LineCheckResult {
  const finalAnswer = parseFinalAnswer(line);
  if (finalAnswer)
    return failsEquation(problem, finalAnswer)
      ? { line, kind: "false", reason: "spurious-root" }
      : { line, kind: "answer", result: finalAnswer };
  if (isOperationNote(line) && !matchesKey(problem, problem.key, line)) return { line, kind: "unchecked" };
  const shareStatus = status === "unchecked" ? checkShareClaim(problem, line) : "unchecked";
  if (shareStatus === "false") return { line, kind: "false", reason: "arithmetic" };
  const bareResult = shareStatus === "valid" ? undefined : parseBareResult(line);
  if (bareResult) return classifyBareResult(problem, line, bareResult, status);
  if (status === "false") return { line, kind: "false" };
  if (shareStatus === "valid") {
    const result = line.split(/=|is/).at(-1)?.trim() ?? "";
    return matchesKey(problem, problem.key, result) ? { line, kind: "answer", result } : { line, kind: "valid" };
  }
  const isSentence = !RELATION_PATTERN.test(line);
  if (isSentence && (!/\d/.test(line) || CHAT_PATTERN.test(line))) return { line, kind: "chat" };

  const result = problem.key && (isSentence ? parseStatedResult(problem, line) : parseStepResult(line));
  const isSupported = (): boolean =>
    LABEL_PATTERN.test(line)
      ? isIntermediateValue(problem, getRightmostSide(line))
      : !isSentence && rewritesEquation(problem, line);
  const isAnswer = result && matchesKey(problem, problem.key, result);
  if (status === "unchecked" && !isAnswer && isSupported()) return { line, kind: "valid" };
  if (!result) return { line, kind: status };
  if (isAnswer && !isKeyIntermediateValue(problem, result)) return { line, kind: "answer", result };
  const knownWrongAnswer = findKnownWrongAnswer(problem, result);
  if (!knownWrongAnswer || !isGap(knownWrongAnswer.type) || isInSolution(problem, result))
    return { line, kind: status };
  return {
    line,
    kind: isPlausibleIntermediate(problem, result) ? status : "misconception",
    result,
    known: knownWrongAnswer,
  };
}

export const isIncorrectLine = ({ kind }: LineCheckResult): boolean => kind === "false" || kind === "misconception";

/**
 * Lists the "valid" and "unchecked" lines, which later lines may depend on. Incorrect lines are treated as withdrawn.
 */
export const listAcceptedLines = (lineResults: LineCheckResult[]): string[] =>
  lineResults.filter(({ kind }) => kind === "valid" || kind === "unchecked").map(({ line }) => stripFillerWords(line));

/** Returns the answer that `line` completes, if the key has several values and `earlierLines` give the others. */
function joinPartialAnswers(problem: CheckableProblem, earlierLines: string[], line: string): string | undefined {
  if (!ASSIGNMENT_PATTERN.test(line)) return undefined;
  const assignments = new Map(
    [...earlierLines, line]
      .filter((text) => ASSIGNMENT_PATTERN.test(text))
      .map((text) => [text.replaceAll(" ", ""), text]),
  );
  const answer = [...assignments.values()].join(", ");
  return assignments.size > 1 && matchesKey(problem, problem.key, answer) ? answer : undefined;
}

/** Classifies each line of `text`, with the accepted lines of `previousResults` as context. */
export function classifyLines(
  problem: CheckableProblem,
  previousResults: LineCheckResult[],
  text: string,
): LineCheckResult[] {
  const lines = text.split(/\r\n?|\n/).flatMap((line) => line.trim() || []);
  const contextLines = listAcceptedLines(previousResults).slice(-MAX_CONTEXT_LINES);
  const steps = lines.map((line) => stripFillerWords(line)).map((step) => (QUESTION_PATTERN.test(step) ? "" : step));
  const checkedLines = checkWorking([...contextLines, ...steps].join("\n"), problem.question, {
    isPartial: true,
  }).lines.slice(contextLines.length);
  return lines.map((line, index) => {
    const step = steps[index];
    if (!step) return { line, kind: "chat" };
    // The classification of each line may read the whole problem again.
    chargeForText(`${problem.question}${problem.solution ?? ""}`);
    const { status = "unchecked", reason } = checkedLines[index] ?? {};
    const result = status === "valid" && joinPartialAnswers(problem, [...contextLines, ...steps.slice(0, index)], step);
    if (result) return { line, kind: "answer", result };
    const lineResult = { ...classifyLine(problem, step, status), line };
    return lineResult.kind === "false" ? { reason, ...lineResult } : lineResult;
  });
}

/**
 * Selects the line to reply to, in priority order: the first incorrect line, the last answer, the last question, the
 * last non-chat line, the last line.
 */
export const selectPrimaryResult = (lineResults: LineCheckResult[]): LineCheckResult | undefined =>
  lineResults.find(isIncorrectLine) ??
  lineResults.findLast(({ kind }) => kind === "answer") ??
  lineResults.findLast(({ kind, line }) => kind === "chat" && (line.endsWith("?") || QUESTION_PATTERN.test(line))) ??
  lineResults.findLast(({ kind }) => kind !== "chat") ??
  lineResults.at(-1);
