// Red or green text, in which a teacher's copy prints its answers.
import {
  countWords,
  endsWithOpenEquation,
  hasMath,
  hasTaskWord,
  isFollowUpInstruction,
  isPreamble,
  isPrecisionTag,
} from "./outline/classify-line.ts";
import { startsWithMarker } from "./outline/markers.ts";
import { isReferenceFact } from "./outline/reference-facts.ts";
import { findVerdict } from "./outline/verdicts.ts";
import { findWordAnswer, isStudentRemark } from "./word-answers.ts";

export const COLORED_ANSWER_WARNING = "I read its coloured text as its answer.";
export const COLORED_TEXT_WARNING = "It has coloured text, which students would see. Check that it is not the answer.";

/** The least ratio of a green's own channel to each of the others. */
const MIN_GREEN_RATIO = 1.4;

/** True if `hexColor`, six hexadecimal digits with or without "#", is a shade of red or green. */
export function isAnswerColor(hexColor: string): boolean {
  const [red = 0, green = 0, blue = 0] = Buffer.from(hexColor.replace("#", ""), "hex");
  return (
    (red >= 0xb0 && Math.max(green, blue) < 0x50) || (green >= 0x60 && green > MIN_GREEN_RATIO * Math.max(red, blue))
  );
}

/** Matches coloured text that is a question, a stressed negation, a note, a page number, or a tag such as "(2)". */
const NON_ANSWER = /\?|___|^\W*(?:not|note|due|page|remember|do not|don['’]t|assume|let)\b|^\W*[([]\w[)\]]$/i;

/** True if `coloredText` has words that could be an answer or fill a blank, and is no instruction, title or note. */
export function mayBeColoredAnswer(coloredText: string): boolean {
  const text = coloredText.trim();
  // Numeric answers are often labelled or joined by "or".
  const isRemark = /\d/.test(text)
    ? hasTaskWord(text) || /\b(?:hint|tip|recall|your|marks?|points?|calculator)\b/i.test(text)
    : isStudentRemark(text);
  const isNote =
    isRemark || isFollowUpInstruction(text) || isPreamble(text) || isPrecisionTag(text) || NON_ANSWER.test(text);
  return /[\p{L}\d]/u.test(text) && !isNote && !startsWithMarker(text);
}

/**
 * True if `coloredText` answers the problem that `precedingText` ends, rather than completing or qualifying it. `coloredText`
 * starts with a space if one separates them.
 */
export function isColoredAnswer(precedingText: string, coloredText: string): boolean {
  const question = precedingText.trim().replace(/^\(?(?:q?\d+|[a-z])[.)]\s*/i, "");
  if (findVerdict(question, coloredText.trim())) return /[?.]$/.test(question);
  if (!mayBeColoredAnswer(coloredText) || isReferenceFact(question, coloredText)) return false;
  if (!/\d/.test(coloredText) && countWords(coloredText) > 0) {
    const wordAnswer = findWordAnswer(`${question} ${coloredText.trim()}`);
    const isWordTask = wordAnswer
      ? wordAnswer.isConfirmed || !hasMath(question)
      : /\b(?:explain|why|describe)\b/i.test(question);
    return /[?.]$/.test(question) && isWordTask;
  }
  // In "Find the mean of these numbers.", the coloured text is the data.
  if (/\b(?:this|these|following|below)\b[^\d.?]*[.?]$/i.test(question) && !/\d/.test(question)) return false;
  if (question.endsWith("=")) return !endsWithOpenEquation(question);
  if (/(?:[?.]|___|\banswer:)$/i.test(question)) return true;
  const endsWithOperand =
    /(?:[\d)²³%°]|\d ?[a-z]{1,2}|[-−+×÷/] ?[a-z])$/.test(question) &&
    !/ (?:x|of|to|by|in|is|or|at|as|on|if)$/.test(question);
  return endsWithOperand && /^\s|^(?:\\\()?(?:[a-z] ?)?=/.test(coloredText) && !/^\s*(?:[+×÷]|[-−] )/.test(coloredText);
}
