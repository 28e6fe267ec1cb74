// Recognizes a line with no marker that introduces the problems after it, or a problem of its own.
import {
  countWords,
  hasMath,
  hasTaskWord,
  INSTRUCTION_PATTERN,
  isBareExpression,
  isFollowUpInstruction,
  isQuestion,
  isSharedContext,
  parseReferencedLabels,
} from "./classify-line.ts";
import type { SheetLine } from "./lines.ts";
import type { OutlineEntry } from "./outline-entry.ts";

/** True for words with no data, such as "A student wrote", that a displayed formula continues. */
const isSentenceOpening = (text: string): boolean => countWords(text) > 1 && !/\d/.test(text) && !hasMath(text);

/** True if `text` is an instruction with no data, and follows an expression that has its section's instruction. */
const replacesInstruction = ({ text: expression, section, kind, level }: OutlineEntry, text: string): boolean =>
  kind === "number" &&
  level >= 0 &&
  isQuestion(section.instruction) &&
  countWords(expression) === 0 &&
  hasMath(expression) &&
  /^\p{Lu}[^\d?]*[.:]$/u.test(text) &&
  INSTRUCTION_PATTERN.exec(text)?.index === 0 &&
  !hasMath(text) &&
  !isFollowUpInstruction(text);

/** True if `text` is the shared instruction of the numbered expressions that follow, as "Combine like terms" is. */
export function introducesList(
  previousEntry: OutlineEntry | undefined,
  text: string,
  nextLine: SheetLine | undefined,
): boolean {
  if (nextLine?.marker?.kind !== "number" || (nextLine.marker.level ?? 0) > (previousEntry?.rootLevel ?? 0))
    return false;
  if (parseReferencedLabels(text, nextLine.marker.label).length > 0) return true;
  if (previousEntry && replacesInstruction(previousEntry, text)) return true;
  if (
    !isBareExpression(nextLine.text) ||
    !nextLine.text ||
    isSentenceOpening(nextLine.text) ||
    !isQuestion(text) ||
    isBareExpression(text) ||
    /^\p{Ll}/u.test(text)
  )
    return false;
  if (!previousEntry) return !/\d.*\d/.test(text) || /\b(?:each|these|following)\b/i.test(text);
  const hasInstruction = previousEntry.section.instruction !== "" && hasMath(previousEntry.text);
  const isPreviousComplete = hasInstruction || isQuestion(previousEntry.text) || isBareExpression(previousEntry.text);
  const isGeneral =
    /\b(?:each|these|following)\b/i.test(text) || (!/\d.*\d/.test(text) && !isFollowUpInstruction(text));
  return isPreviousComplete && isGeneral;
}

/** True if `text` introduces data for the problems after it, and so is no part of `previousEntry`. */
export function introducesData(
  previousEntry: OutlineEntry | undefined,
  { text, followsBlankLine }: SheetLine,
  nextLine: SheetLine | undefined,
): boolean {
  if (previousEntry && !isQuestion(previousEntry.text)) return false;
  if (
    /^(?:use|refer to|read|look at)\b.{0,80}\b(?:to answer|for) the (?:\w+ ){0,2}(?:questions|problems)\b/i.test(text)
  )
    return true;
  const precedesProblem = nextLine?.marker?.kind === "number" && (nextLine.marker.level ?? 0) <= 0;
  return (
    precedesProblem &&
    followsBlankLine &&
    countWords(text) > 4 &&
    isSharedContext(text) &&
    !hasTaskWord(text) &&
    !/^(?:hint|note|where|assume)\b|\?/i.test(text) &&
    !previousEntry?.text.endsWith(":") &&
    nextLine.text !== "" &&
    !/\d/.test(nextLine.text)
  );
}

/** True if `text` is an instruction with no data, such as "Find the product.", and `nextLine` is an expression. */
export const introducesExpression = (text: string, nextLine: SheetLine | undefined): boolean =>
  nextLine !== undefined &&
  !(nextLine.marker ?? nextLine.role) &&
  isQuestion(text) &&
  !/\d|\b(?:system|simultaneous)\b/i.test(text) &&
  !hasMath(text) &&
  isBareExpression(nextLine.text) &&
  /\d.*\d|=/.test(nextLine.text);

export const EXTRA_PROBLEM_LABEL =
  /^(?:bonus|challenge|extension|extra credit|optional)(?: question| problem)? ?[:!.–-]/i;

/** True for an unnumbered problem that has a label of its own, as in "Bonus: What is 2⁸?". */
export const isExtraProblem = (text: string): boolean =>
  EXTRA_PROBLEM_LABEL.test(text) && /\d/.test(text) && isQuestion(text);
