// Recognizes the labels that start a key, a solution or an answer section.
import { ANSWER_SECTION_WORDS, ANSWER_WORDS, PROBLEM_WORDS, SOLUTION_WORDS } from "./vocabulary.ts";

const KEY_LINE = new RegExp(
  String.raw`^(?:(?:the )?correct(?: answer| option| choice)?|(?:final |expected )?${ANSWER_WORDS}|key)(?: \d{1,3}(?= ?:))?(?: is)? ?(?:[:：=]|\.(?= )|(?<=answer|answer is)$|(?<=^answer is |correct answer is )) ?(.*)|^【答案(?:】(.*)|[:：](.*)】$)`,
  "iu",
);
const SOLUTION_LINE = new RegExp(
  String.raw`^(?:(?:worked |model |step.by.step )?${SOLUTION_WORDS}|exp(?=:))(?: \d{1,3})? ?(?:[:：.] ?(.*)|$)|^[[【](?:${SOLUTION_WORDS}|answer)[\]】] ?(.*)`,
  "iu",
);
const INLINE_KEY = new RegExp(
  String.raw`(?<=\S)\s{0,3}[([【](${ANSWER_WORDS}\.? ?[:：=.].{1,100})[)\]】]\.?$|(?<=[?.$)]|\d|___)\s{1,3}(?:[-–—→] )?(${ANSWER_WORDS}\.? ?[:：] ?\S.*)`,
  "iu",
);
const NUMBERED_ANSWER = new RegExp(
  String.raw`^(?:${ANSWER_WORDS}|${SOLUTION_WORDS}|[AS](?=\d+[.):]))(?: (?:to|for|de|zu))? ?(?:${PROBLEM_WORDS} |Q|#)?(\d{1,3})(?:[.):](?!\d)|$| [-–—]) ?(.*)`,
  "iu",
);
const ANSWERS_HEADING = new RegExp(
  [
    String.raw`^(?:[^.?]{0,60}[-–—:(] ?)?(?:(?:worked |complete |detailed |full |model |quick |correct |final |selected |check your |teacher'?s? |practice |exercise |quiz )?(?:${ANSWER_SECTION_WORDS}|key)|mark(?:ing)? scheme(?: ?[/&] ?\w+)?|answer (?:section|bank))\)? ?(?:\(.*\))? ?[:：]?$`,
    String.raw`^[^.?]{0,60}\b(?:answer|solution) keys?\b[^.?]{0,80}$`,
    "^(?:(?:now )?(?:check|mark) your|here are the|the) (?:answers|solutions)(?: are)?(?: below| here)?[.:!]?$",
    "^(?:worked |full |model )?(?:answers|solutions) (?:to|for|and|&|with|[-–—]) [^.?]{0,60}$",
  ].join("|"),
  "iu",
);

/** Returns the text after a label such as "Answer:", or undefined if `text` has no such label. */
export const parseKeyLine = (text: string): string | undefined => KEY_LINE.exec(text)?.slice(1).join("");

/** Returns the text after a label such as "Solution:", or undefined if `text` has no such label. */
export const parseSolutionLine = (text: string): string | undefined => SOLUTION_LINE.exec(text)?.slice(1).join("");

/** True if the markup or a label makes a line part of a key or a solution. */
export const isAnswerLine = ({ text, role }: { text: string; role?: string }): boolean =>
  role === "key" || role === "solution" || (parseKeyLine(text) ?? parseSolutionLine(text)) !== undefined;

/** Splits "What is 6 × 9? (Answer: 54)" into the question and a key line. */
export function splitInlineKey(text: string): string[] {
  const match = INLINE_KEY.exec(text);
  return match && !/^\W*\d+\W*$/.test(text.slice(0, match.index))
    ? [text.slice(0, match.index), match.slice(1).join("")]
    : [text];
}

/** Parses the start of an entry such as "Solution 3:", "Answer to Problem 3" or "A3.". */
export function parseNumberedAnswer(text: string): { label: string; text: string } | undefined {
  const [, label, rest = ""] = NUMBERED_ANSWER.exec(text) ?? [];
  return label ? { label, text: rest } : undefined;
}

export const isAnswersHeading = (text: string): boolean =>
  /^[^?]{0,60}\p{Ll}\s+(?:ANSWERS|SOLUTIONS)$/u.test(text) || ANSWERS_HEADING.test(text);
