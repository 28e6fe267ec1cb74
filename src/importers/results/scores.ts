// Parses the cells that hold marks.

import { truncateText } from "../../shared/text.ts";
import type { QuestionResponse, ReadingNotes } from "./types.ts";

export type ParsedScore = Pick<QuestionResponse, "correct" | "score" | "maxScore">;

// A tick and a cross in the Wingdings font are stored as ü and û.
const RIGHT_WORD =
  /^(?:true|yes|y|correct|right|[✓✔☑✅√ü]\ufe0e?\ufe0f?|vrai|verdadero|wahr|correct[ao]|corret+[ao]|richtig|cert[ao]|benar|верно|s[íì]|sim|oui|ja)$/i;
const WRONG_WORD =
  /^(?:false|no|n|incorrect|wrong|[✗✘✕×❌xû]\ufe0e?\ufe0f?|faux|falso|falsch|incorrec?t[ao]|errad[ao]|salah|неверно|não|non|nein)$/i;
const NO_RESPONSE =
  /^(?:|[-–—.]+|abs|absent|ex|excused|missing|#div\/0!|#ref!|#value!|#?n\/?a|nan|null|<unanswered>|(?:not |un)(?:answered|attempted)|requires grading|not yet graded)$/i;

/** Parses "1", "0.5" or "0,5". */
export function parseDecimal(input = ""): number | undefined {
  const text = input.normalize("NFKC");
  return /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** Parses "4", "/4", "(4)" or "4 marks". */
export const parseMaxScore = (text = ""): number | undefined =>
  parseDecimal(text.replace(/^(?:[([/ ]|out of)+|(?:[)\] ]|marks?|points?|pts)+$/gi, ""));

/** True for a blank cell, and for a dash or a word that stands for one. */
export const isNoResponse = (text = ""): boolean => NO_RESPONSE.test(text);

/** Parses "2", "1.5 / 2", "50%", a tick or "correct". Returns undefined for any other `text`. */
export function parseScore(text = ""): ParsedScore | undefined {
  if (RIGHT_WORD.test(text) || WRONG_WORD.test(text)) return { correct: RIGHT_WORD.test(text) };
  if (/^partial(ly correct)?$/i.test(text)) return { score: 1, maxScore: 2 };
  const [scoreText, maxText, extraText] = text
    .replace(/%$/, "/100")
    .split("/")
    .map((part) => part.trim());
  const [score, maxScore] = [parseDecimal(scoreText), parseDecimal(maxText)];
  if (score === undefined || extraText !== undefined) return undefined;
  return maxText !== undefined && maxScore === undefined ? undefined : { score, maxScore };
}

/** Scores are exported to two decimal places, so full marks of 1/3 may be 0.33. */
const ROUNDING_TOLERANCE = 0.005;

/** Sets `correct` on each of `responses` that has a score. Only full marks are correct. */
export function convertScoresToMarks(responses: QuestionResponse[], notes: ReadingNotes): void {
  const scoredResponses = responses.filter(({ score, correct }) => score !== undefined && correct === undefined);
  const isUnitScale = scoredResponses.every(({ score = 0, maxScore }) => maxScore !== undefined || score <= 1);
  for (const [problem, group] of Map.groupBy(scoredResponses, (response) => response.problem)) {
    const highestScore = group.reduce((highest, { score = 0 }) => Math.max(highest, score), 0);
    const assumedMaxScore = isUnitScale || highestScore === 0 ? 1 : highestScore;
    for (const response of group) {
      const { score = 0, maxScore = assumedMaxScore } = response;
      response.correct = score >= maxScore - ROUNDING_TOLERANCE;
      if (score > maxScore + ROUNDING_TOLERANCE)
        notes.addWarning("A mark exceeds the question's maximum, and counts as right", problem);
      if (score > 0 && !response.correct) notes.addWarning("Part marks count as wrong", problem);
      if (response.maxScore === undefined && !isUnitScale && highestScore > 0)
        notes.addWarning(
          "The file gives no maximum, so the highest mark is taken as full marks",
          `${truncateText(problem, 35)} (${maxScore})`,
        );
    }
  }
}
