import { isAnswerCorrect } from "../marking/answers/compare-answer.ts";
import { revealsAnswer } from "../marking/reveals.ts";
import type { GeneratedProblem } from "./compile-template.ts";

const extractSingleNumber = (answer: string): string | undefined => /^\D*([\d.]+)\D*$/.exec(answer)?.[1];

/**
 * True if `answer` and `other` are marked as equal, so that a student who gave one could get the feedback for the
 * other.
 */
function areAnswersEquivalent(answer: string, other: string): boolean {
  const [number, otherNumber] = [extractSingleNumber(answer), extractSingleNumber(other)];
  if (number && otherNumber && Number(number) !== Number(otherNumber)) return false;
  return isAnswerCorrect({ question: "", key: answer }, other);
}

/**
 * Describes the first duplicate answer or revealed key in `problem`, or returns undefined. Uses the same comparison
 * that marks students' answers.
 */
export function findAnswerLeak(problem: GeneratedProblem): string | undefined {
  const { key, hints, wrongAnswers, choices } = problem;
  if (choices && new Set(choices).size < choices.length) return "two choices are the same";
  const answerEqualToKey = wrongAnswers.find(({ answer }) => isAnswerCorrect(problem, answer));
  if (answerEqualToKey) return `the wrong answer "${answerEqualToKey.answer}" is marked as the key, ${key}`;
  const answers = wrongAnswers.map(({ answer }) => answer);
  const duplicateAnswer = answers.find((answer, index) =>
    answers.slice(index + 1).some((other) => areAnswersEquivalent(answer, other)),
  );
  if (duplicateAnswer) return `two wrong answers are both "${duplicateAnswer}"`;
  const helpTexts = [...hints, ...wrongAnswers.map((wrongAnswer) => wrongAnswer.feedback)];
  const leakingText = helpTexts.find((text) => revealsAnswer(text, problem));
  return leakingText && `"${leakingText}" reveals the key, ${key}`;
}
