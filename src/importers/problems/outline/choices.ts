// Decides whether the parts of a problem are its options, and which of them is marked as correct.
import type { Option } from "../answer-keys.ts";
import { FORWARD_REFERENCE_PATTERN, hasTaskWord, INSTRUCTION_PATTERN } from "./classify-line.ts";
import type { OutlineEntry } from "./outline-entry.ts";

const MAX_CHOICE_COUNT = 8;
const MULTIPLE_CHOICE_LABEL = /\bmultiple.choice\b|\b(?:MCQs?|QCM)\b|\bchoose the (?:correct|best)\b|选择题/i;
/** The ways in which authors mark the correct option: [x], a leading or trailing *, (*), a tick, "(correct)" or #100. */
const CORRECT_MARK =
  /^\[[xX]\]\s*|^\*\s*(?!.*\*)|\s*(?:[✓✔✅]\ufe0f?(?: ?correct(?: answer)?$)?|[("]correct(?: answer)?[)"]|(?:←|<-|[-–—]) correct(?: answer)?$|#(?:\*|100)|\(\*\)$|(?<=^[^*]*)\*$)/gi;

const hasCorrectMark = (text: string) => text.search(CORRECT_MARK) >= 0;

/** True if the lettered `parts` are answer choices for `stem`, rather than subproblems. */
export function isMultipleChoice({ text: stem, parts, section }: OutlineEntry): boolean {
  if (!stem || parts.length < 2 || parts.length > MAX_CHOICE_COUNT) return false;
  const isDeclared =
    MULTIPLE_CHOICE_LABEL.test(`${section.heading} ${section.title} ${stem}`) || /[(（] ?[)）]\W*$/.test(stem);
  if (isDeclared && parts.length > 2 && parts.every(({ text }) => !text.includes("?"))) return true;
  if (parts.some(({ text }) => INSTRUCTION_PATTERN.test(text) || /\?|___|=[\s$\\)]*$/.test(text))) return false;
  if (/\b(?:each|these|below:)|\bthe following\b(?!.*\?)/i.test(stem) && !/\bwhich (?:one )?of\b/i.test(stem))
    return false;
  if (/\bwhich\b.*(?:er|less|more)\b/i.test(stem) && parts.every(({ text }) => / (?:or|vs\.?) /.test(text)))
    return false;
  if (/\btrue or false\b/i.test(stem)) return parts.some(({ text }) => /^\W*(?:true|false|[TF])\b/i.test(text));
  if (/\b(?:which|choose|select|circle the)\b/i.test(stem)) return true;
  if (parts.some(({ text }) => /^(?:none|all) of (?:the above|these)/i.test(text))) return true;
  const isUpperCase = parts.every(({ label }) => /[A-Z]/.test(label));
  if (parts.every(({ text }) => /^(?:true|false|yes|no)\W*$/i.test(text))) return true;
  if (/\?\W*$/.test(stem) || (parts[0]?.kind === "bullet" && /^what\b/i.test(stem)))
    return isUpperCase || parts.length > (/\d/.test(stem) ? 2 : 3);
  const hasOnlyValues =
    parts.length > 2 && parts.every(({ text }) => /^\W*(?:[a-z] ?= ?)?[-−\d.,/]+[^\d+×÷]{0,8}$/.test(text));
  const listsSolutions = parts.every(({ text }) =>
    /^\W*[a-z] ?= ?[-−]?[\d.]+\W*(?:(?:or|and)\W+)?(?:[a-z] ?= ?[-−]?[\d.]+\W*)?$/.test(text),
  );
  if (listsSolutions && /\bsolve\b.*=/i.test(stem) && !/\b(?:when|if|given|check)\b|=.*\bfor\b/i.test(stem))
    return true;
  if (hasOnlyValues && /\d/.test(stem) && !/\bwhen|\bfor\b|\bif\b|\bto the nearest|:$/i.test(stem)) return true;
  if (parts.length > 3 && /\b(?:is|are|equals|equal to|be|equivalent to|has|have):?$/.test(stem)) return true;
  // A stem that is a sentence to complete has no instruction, in any language.
  const isOpenSentence = parts.length > 3 && parts.length < 6 && !hasTaskWord(stem) && /\d|[=+]/.test(stem);
  if (
    isOpenSentence &&
    (isUpperCase ||
      /(?<!\p{L})(?:é|és|es|est|è|ist|vale|[aà]|será|\p{L}+remos|então|entonces|alors|then),? ?:$/u.test(stem))
  )
    return true;
  return isUpperCase && (parts.length > 3 || /\d/.test(stem)) && !FORWARD_REFERENCE_PATTERN.test(stem);
}

export function hasChoices(entry: OutlineEntry): boolean {
  const { parts } = entry;
  if (parts.length < 2 || parts.some((part) => part.parts.length > 0)) return false;
  if (parts.some((part) => part.kind === "choice" || /^\[[ xX]\]/.test(part.text))) return true;
  if (parts.filter((part) => hasCorrectMark(part.text)).length === 1) return true;
  if (parts.slice(0, -1).some((part) => part.key ?? part.solution)) return false;
  const key = parts.at(-1)?.key ?? "";
  const answer = key || parts.at(-1)?.solution;
  const namesOption = /^\(?[a-h]\)?(?:$|[.)] )/i.test(key) && !/^\(?a\).*\bb\)/is.test(key);
  return (
    namesOption ||
    (parts.length > 2 && parts.some(({ text }) => text !== "" && text === answer)) ||
    isMultipleChoice(entry)
  );
}

/** Converts `parts` to options. If none has a mark, the correct one is the only one that is wholly emphasized. */
export function listOptions(parts: OutlineEntry[]): Option[] {
  const markedParts = parts.filter(({ text }) => hasCorrectMark(text));
  const emphasizedParts = parts.filter(
    ({ text, emphases, key, solution }) => text && !(key ?? solution) && emphases.some((span) => span.endsWith(text)),
  );
  const isEmphasisMark = markedParts.length === 0 && emphasizedParts.length === 1 && !parts.at(-1)?.key;
  return parts.map((part) => ({
    text: part.text.replace(CORRECT_MARK, "").replace(/^\[ \]\s*/, "") + part.tokens,
    isCorrect: (isEmphasisMark ? emphasizedParts : markedParts).includes(part),
  }));
}
