// Decides whether a line with no marker continues the entry before it.

import {
  countWords,
  hasMath,
  hasTaskWord,
  INSTRUCTION_PATTERN,
  isBareExpression,
  isFollowUpInstruction,
  isLikelyTitle,
  isNotesTitle,
  isPreamble,
  isQuestion,
  statesGivens,
} from "./classify-line.ts";
import { introducesData, introducesList, isExtraProblem } from "./introductions.ts";
import type { SheetLine } from "./lines.ts";
import type { OutlineEntry } from "./outline-entry.ts";

/** An entry with a longer text takes each next line unexamined, so that reading stays linear in the line count. */
const MAX_ANALYZED_LENGTH = 3000;

const SECTION_LABEL =
  /^(?:[Ss]ection|SECTION|Exercise|Set|Task|Round|Level) (?:[A-Z]|\d{1,2}[A-Za-z]?)(?:$|[:.)]| [-–—] )/;

export const startsMidSentence = (text: string): boolean => /^\p{Ll}{2}/u.test(text);

/** True if `text` is "x = 7", and `question` asks to solve one equation whose only variable is x. */
function isSolvedValue(question: string, text: string): boolean {
  const variable = /^[$\\( ]{0,3}([a-z]) ?= ?[-−]?[\d./]+[$\\) ]{0,3}$/.exec(text)?.[1];
  if (!variable || !/^solve\b[^=]*=[^=]*$/i.test(question) || countWords(question) > 3) return false;
  const variables = new Set(question.replace(/\\[a-z]+|\p{L}{3,}/gu, "").match(/[a-z]/g));
  return variables.size === 1 && variables.has(variable);
}

/** True if `text` is unlabelled working: "= 2x + 6" after an expression, or a chain of equalities after a question. */
export function startsWorking({ text: question }: OutlineEntry, text: string): boolean {
  if (/[_?]/.test(text) || !/\d/.test(text) || question.length > MAX_ANALYZED_LENGTH) return false;
  if (/^= ?[^.…\s]/.test(text)) return !question.includes("=") && hasMath(question) && isBareExpression(question);
  if (isSolvedValue(question, text)) return true;
  const isChain =
    text.split("=").length > 2 && /= ?[-−]?[\d.]+[\s$\\)]*$/.test(text) && !/[,;] |\\\\|\\q?quad|\$ +\$/.test(text);
  return (
    isChain &&
    countWords(text) === 0 &&
    question.endsWith("?") &&
    /\b(?:how|what)\b(?!.*\b(?:below|following|wrong|mistake|error|this)\b)/i.test(question.slice(-200))
  );
}

/** Returns the separator between `text` and its next line. Equations on consecutive lines are a system. */
export function chooseSeparator(text: string, nextText: string): string {
  if (text.length > MAX_ANALYZED_LENGTH) return " ";
  const endsWithEquation =
    /[=<>≤≥][^=<>≤≥,;:?]*[\da-z)}]$/i.test(text) && countWords(text.split(/[=<>≤≥]/).at(-1) ?? "") === 0;
  const isEquation = /^[^=+×÷<>≤≥][^=]*[=<>≤≥]/.test(nextText) && countWords(nextText) === 0;
  return endsWithEquation && isEquation ? ", " : " ";
}

const endsSentence = (text: string) => /[.?]$/.test(text);

/** True for a line in bold that titles the numbered problems or the list of notes after it. */
function isEmphasizedTitle({ text, emphases }: SheetLine, nextLine: SheetLine | undefined): boolean {
  const { kind, level = 0 } = nextLine?.marker ?? {};
  const precedesList = kind === "number" ? level <= 0 : kind === "bullet" && isNotesTitle(text);
  return precedesList && emphases?.[0] === text && isLikelyTitle(text) && countWords(text) > 0 && !/^\W*\d/.test(text);
}

/** True if `entry` is complete at a horizontal rule, so that the `text` after the rule is a footer or a title. */
function endsAtBreak(entry: OutlineEntry, text: string, nextLine: SheetLine | undefined): boolean {
  if (entry.text === "" || entry.text.endsWith(":")) return false;
  if (nextLine?.marker?.kind === "letter" && nextLine.marker.label !== "a") return false;
  const suppliesQuestion = !isQuestion(entry.text) && !isBareExpression(entry.text) && isQuestion(text);
  const extendsTask = nextLine?.marker?.level === -1 && /\d/.test(text) && !isLikelyTitle(text) && !isPreamble(text);
  return !(entry.level < 0 && (suppliesQuestion || extendsTask));
}

/** True if an unmarked line continues `previousEntry`. */
export function isContinuation(previousEntry: OutlineEntry, line: SheetLine, nextLine: SheetLine | undefined): boolean {
  const { text, role, followsBlankLine, followsBreak } = line;
  if (previousEntry.text.length > MAX_ANALYZED_LENGTH) return role !== "heading" && !followsBreak;
  if (role === "heading" || introducesList(previousEntry, text, nextLine) || isExtraProblem(text)) return false;
  if (previousEntry.level >= 0 && introducesData(previousEntry, line, nextLine)) return false;
  if (followsBreak && endsAtBreak(previousEntry, text, nextLine)) return false;
  if (previousEntry.text !== "" && isEmphasizedTitle(line, nextLine)) return false;
  const restartsOptions =
    nextLine?.marker?.kind === previousEntry.kind &&
    (nextLine.marker.label === "A" || (nextLine.marker.kind === "choice" && isQuestion(text)));
  const startsSection = SECTION_LABEL.test(text) && /^[a1]$/.test(nextLine?.marker?.label ?? "a");
  if ((restartsOptions || startsSection) && previousEntry.text !== "") return false;
  // Everything under a heading such as "Question 1" is that question's, up to the next heading.
  if (previousEntry.level < 0 && !/^(?:section|part|exercise)\b/i.test(text)) return true;
  if (previousEntry.text === "" || (isFollowUpInstruction(text) && !followsBlankLine)) return true;
  const hasMarker = previousEntry.kind !== "plain";
  // "Find:" leads from a problem's givens to its parts.
  const leadsToParts = text.endsWith(":") && nextLine?.marker !== undefined && nextLine.marker.kind !== "number";
  if (hasMarker && leadsToParts && !hasTaskWord(previousEntry.text) && statesGivens(previousEntry.text)) return true;
  const mayBeHeading = followsBlankLine || !hasMarker || nextLine?.marker?.kind === "number";
  if (mayBeHeading && isPreamble(text)) return false;
  const isBareMath = isBareExpression(text) && /[\d=]/.test(text);
  const lacksQuestion =
    previousEntry.text.endsWith(":") || !(isQuestion(previousEntry.text) || isBareExpression(previousEntry.text));

  if (isBareMath && text.includes("=") && /\b(?:system|simultaneous)\b[^=]*(?:=[^=]*)?$/i.test(previousEntry.text))
    return true;
  if (hasMarker && followsBlankLine)
    return (
      lacksQuestion ||
      nextLine?.marker?.kind === "letter" ||
      isFollowUpInstruction(text) ||
      isBareMath ||
      !isLikelyTitle(text)
    );
  if (hasMarker) return !(mayBeHeading && endsSentence(previousEntry.text) && isLikelyTitle(text) && !/\d/.test(text));
  // An unnumbered problem may state its data in one paragraph and ask its question in the next.
  if (followsBlankLine)
    return (
      lacksQuestion &&
      /\d.*[.:]$/.test(previousEntry.text) &&
      !hasTaskWord(previousEntry.text) &&
      !previousEntry.text.includes("___") &&
      isQuestion(text)
    );
  const isWrappedLine =
    startsMidSentence(text) &&
    !endsSentence(previousEntry.text) &&
    !isBareExpression(previousEntry.text) &&
    !isQuestion(text);
  const isTrailingSentence = (!nextLine || nextLine.followsBlankLine) && !isQuestion(text) && endsSentence(text);
  return lacksQuestion || isWrappedLine || isTrailingSentence;
}

/** Matches a named quantity, such as "length = 5 cm" or "Monday: 12". */
const GIVEN_VALUE = /^\$?[\p{L} _]{1,30}\$? ?[=:≈] ?[-−$£€]{0,2}\d[\d.,/]{0,12}[^\d=+×÷?_]{0,16}$/u;

/** True if the bullet `text` is a part or an option of `parent`, and not a line of its data. */
export function isBulletPart(parent: OutlineEntry, text: string): boolean {
  if (parent.text.length > MAX_ANALYZED_LENGTH || /^(?:step \d+|hint|note):/i.test(text)) return false;
  const asksQuestion = /\?\W*$|^(?:what|which)\b[^:.]*$/i.test(parent.text);
  if (asksQuestion && (text.length < 60 || !/\d/.test(text)) && !/: |___/.test(text)) return true;
  if (hasTaskWord(/\b\w+:$/.exec(parent.text)?.[0] ?? "")) return true;
  if (
    INSTRUCTION_PATTERN.exec(text)?.index === 0 &&
    text.endsWith(".") &&
    !hasTaskWord(parent.text) &&
    /\d.*\.$/.test(parent.text) &&
    !isQuestion(parent.text)
  )
    return true;
  if (GIVEN_VALUE.test(text) || (/, (?:and )?[a-z] ?= ?\d/i.test(text) && !hasTaskWord(`${parent.text} ${text}`)))
    return false;
  if (/\bfollowing\b[^.?]*:$/i.test(parent.text) && hasTaskWord(parent.text) && text.endsWith(": ___")) return true;
  const isStatedFact =
    /=[^=_?]*[^=_?\s]$/.test(text) && !/=\W*$|___|\\[lc]?dots/.test(text) && !hasTaskWord(text) && !text.includes("?");
  const hasInstruction = parent.section.instruction !== "" || countWords(parent.text) < 4;
  return (
    isQuestion(text) &&
    /[\d?]/.test(text) &&
    (!isStatedFact || (hasInstruction && !statesGivens(parent.text)) || hasTaskWord(parent.text))
  );
}
