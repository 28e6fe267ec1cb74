// Decides whether a language model's solutions may serve as a problem's key.
import type { Problem } from "../course/problem.ts";
import { evaluateArithmetic } from "../math/algebra/calculate.ts";
import { includesCloseValue, roundToPlaces } from "../math/numbers/floats.ts";
import { isAnswerCorrect } from "./answers/compare-answer.ts";
import { findReplyViolation } from "./guard/reply-guard.ts";
import { extractNumericValues } from "./prose/numeric-mentions.ts";
import type { StepStatus } from "./steps/step-result.ts";
import { checkWorking } from "./working.ts";

export interface ModelSolution {
  /** `explanation` says what is done. `line` is the step as one equation or inequality. */
  steps: { explanation: string; line: string }[];
  answer: string;
}

export type ModelKey = Required<Pick<Problem, "key" | "solution" | "hints" | "keySource">>;

type Question = Pick<Problem, "question" | "choices">;

const MAX_HINTS = 3;

const VARIABLE_PATTERN = /(?<![\p{L}\\])[a-zA-Zθ](?!\p{L})/gu;
/** Captures the variable and the last side of a line such as `x = 60/0.8 = 75`. */
const ASSIGNMENT_PATTERN = /^([a-zA-Zθ]) ?=(?:.*=)?([^=<>≤≥]+)$/;
/** A line such as `6.883 = 6.9` is no calculation. `isAnswerDerived` checks the rounding. */
const ROUNDING_PATTERN = /^-?[\d.]+ ?= ?-?[\d.]+$/;

const listLineVariables = (line: string): string[] => line.match(VARIABLE_PATTERN) ?? [];

function parseAssignment(line: string): [name: string, value: string] | undefined {
  const [, name, value] = ASSIGNMENT_PATTERN.exec(line) ?? [];
  return name && value && listLineVariables(value).length === 0 ? [name, value] : undefined;
}

/** Substitution would make such a line a tautology. */
const isBareAssignment = (line: string): boolean => parseAssignment(line) !== undefined && line.split("=").length === 2;

/** Replaces each variable in `lines` with the value that they finally give it. */
function substituteResults(lines: string[]): string[] {
  const values = new Map(lines.map(parseAssignment).filter((assignment) => assignment !== undefined));
  return lines.map((line) =>
    line.replace(VARIABLE_PATTERN, (name, offset) =>
      values.has(name) ? `${/[\d)]/.test(line[offset - 1] ?? "") ? "*" : ""}(${values.get(name)})` : name,
    ),
  );
}

/** Whether `answer` is the result of one of `lines`, or that result rounded. An answer in words must be a choice. */
function isAnswerDerived({ question, choices }: Question, lines: string[], answer: string): boolean {
  const results = lines.map((line) => line.split(/[=≈]/).at(-1) ?? "");
  const isAnswer = (text: string) => isAnswerCorrect({ question, key: answer }, text);
  if (isAnswer(results.at(-1) ?? "") || isAnswer(lines.at(-1) ?? "")) return true;
  const resultValues = results.flatMap((result) => evaluateArithmetic(result) ?? extractNumericValues(result));
  const answerValues = extractNumericValues(answer);
  if (answerValues.length === 0) return choices !== undefined;
  const decimalPlaces = /\.(\d+)/.exec(answer)?.[1]?.length ?? -(/0*$/.exec(String(answerValues[0]))?.[0].length ?? 0);
  const isRounded = decimalPlaces > 0 || /nearest|round|significant|decimal place/i.test(question);
  const candidates = resultValues.flatMap((value) => [
    ...(isRounded ? [roundToPlaces(value, decimalPlaces)] : []),
    // A count of whole things, such as coaches, is rounded up or down.
    ...(/how many|number of/i.test(question) ? [Math.floor(value), Math.ceil(value)] : []),
  ]);
  return answerValues.every((value) => includesCloseValue(value, [...resultValues, ...candidates]));
}

/** Checks each of `lines` as a step or, failing that, with the results substituted. */
function checkLines(question: string, lines: string[]): StepStatus[] {
  const substitutedLines = substituteResults(lines);
  const statuses = checkWorking(lines.join("\n"), question, { isPartial: true }).lines.map(
    ({ text, status }, index) => {
      const substitutedLine = substitutedLines[index] ?? "";
      const canSubstitute = !isBareAssignment(text) && listLineVariables(substitutedLine).length === 0;
      return status === "unchecked" && canSubstitute
        ? (checkWorking(substitutedLine).lines[0]?.status ?? status)
        : status;
    },
  );
  // `x = 7` is confirmed by another line that holds with that value.
  const isConfirmedVariable = (name: string) =>
    lines.some((line, index) => statuses[index] === "valid" && listLineVariables(line).includes(name));
  return lines.map((line, index) => {
    const status = statuses[index] ?? "unchecked";
    return status === "unchecked" && isBareAssignment(line) && isConfirmedVariable(line[0] ?? "") ? "valid" : status;
  });
}

/**
 * Whether the engine confirms each line of `solution`. An inequality or a formula that models the problem has no result
 * to substitute, so one such line for each unknown may stay unchecked.
 */
function isSolutionConfirmed(problem: Question, { steps, answer }: ModelSolution): boolean {
  const lines = steps
    .map(({ line }) => line.replace(/\s+/g, " ").replaceAll("≈", "=").trim())
    .filter((line) => !ROUNDING_PATTERN.test(line));
  const statuses = checkLines(problem.question, lines);
  const uncheckedLines = lines.filter((_line, index) => statuses[index] === "unchecked");
  return (
    statuses.at(-1) === "valid" &&
    !statuses.includes("false") &&
    uncheckedLines.every((line) => listLineVariables(line).length > 0) &&
    uncheckedLines.length <= new Set(lines.flatMap(listLineVariables)).size &&
    isAnswerDerived(problem, lines, answer)
  );
}

/** Returns the first of `solutions` as a key, if there are several, they agree, and the engine confirms each. */
export function verifyModelSolutions(problem: Question, solutions: readonly ModelSolution[]): ModelKey | undefined {
  const { question, choices } = problem;
  const [first] = solutions;
  if (!first || solutions.length < 2) return undefined;
  const areEqual = (key: string, answer: string) => isAnswerCorrect({ question, key }, answer);
  const agrees = ({ answer }: ModelSolution) => areEqual(first.answer, answer) && areEqual(answer, first.answer);
  if (!solutions.every((solution) => agrees(solution) && isSolutionConfirmed(problem, solution))) return undefined;
  const [key, otherKey] = (choices ?? [first.answer]).filter((choice) => areEqual(first.answer, choice));
  if (!key || otherKey) return undefined;
  const isSafeHint = (hint: string) =>
    !findReplyViolation(hint, { problem: { question, choices, key }, visibleText: "" });
  return {
    key,
    keySource: "model",
    solution: first.steps.map(({ explanation, line }) => `${explanation.replace(/[.:]?$/, ":")} ${line}`).join("\n"),
    hints: first.steps
      .map(({ explanation }) => explanation)
      .filter(isSafeHint)
      .slice(0, MAX_HINTS),
  };
}
