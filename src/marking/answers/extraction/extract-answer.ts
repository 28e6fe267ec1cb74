import { replaceNumberWords, replaceOperatorWords } from "../../../math/units/number-words.ts";
import { normalizeChatText, removeDelimiters, replacePatterns } from "./chat-markup.ts";
import { THANKS_SOURCE } from "./non-answers.ts";

const VALUE = "[-$£€₹]*\\d[\\d.,/]*(?<![.,])%?";
export const NEGATION_SOURCE = String.raw`\b(?:can)?not|n't|\b(?:is|are|was|were|do|does|did|ca|wo|ai|must|(?:c|w|sh)ould)nt|\bnever`;
const NEGATION = String.raw`(?:${NEGATION_SOURCE}|\b(?:anything|everything) but|(?<!reals? |numbers |values )\bexcept)(?: (?:think|be|it'?s|it is))*`;
const CORRECTION = "no,? wait|wait,? no|no(?=,)|i meant?|sorry|actually|oops|scratch that|correction|but now";
/** The "one" of "this one", which is not a number. */
const PRONOUN_ONE =
  /(?<=\b(?:this|that|next|last|first|second|top|bottom|another|other|which|each|hard|tough|tricky|easy|good|nice)) one\b(?![ -](?:hundred|thousand|million|point|and a|half|third|quarter|[a-z]+th\b))/gi;

/** The prose that is removed from an answer with words, in order. */
const PROSE_PATTERNS = [
  // A quotation mark or a laughing emoticon.
  /^>+ (?=[a-z]{3})|\bxd$(?<= xd)/gi,
  // Thanks and doubts.
  /^1 (?:sec|mo|moment)[,.!]+ (?=\S)/i,
  new RegExp(`(?<=[^\\s+*/=-])[ ,]+(?:${THANKS_SOURCE})(?: sir| miss)?[.!]*$(?<![-+=] ty)`, "i"),
  /(?<=\S),? (?:but )?(?:i'?m |i am )?not (?:too |really )?sure(?: though| tho)?[.!]*$/i,
  /(?<=\S),? (?:i (?:think|guess|hope|believe)|maybe|probably|right(?=\?)|lol)[.!?]*$/i,
  /(?<=\S) i hope (?:it|this|that)(?: is|'s) (?:correct|right)[.!]*$/i,
  // A label such as "Answer:".
  /^(?:final )?(?:ans(?:wer)?|solution|result)(?: is)?(?: ?:-(?= )| ?[:=]|\.(?!\d)| - )? ?(?![a-z']{2}|s\b)/i,
  /^[a-z ]*\banswer (?:for|to) (?:this|that|it) is /i,
  // Everything before a correction, after a reason, or before a conclusion.
  new RegExp(`^.+\\b(?:${CORRECTION})\\b[ ,:.!]*(?=.*\\d)`, "i"),
  /(?<=\S),? \(?(?:because|cause|cos(?= (?!theta|pi|alpha|beta)[a-z]{2,} )|cuz|bc(?= [a-z\d])|since)\b.*/i,
  /^.*(?:\b(?:so|therefore|hence|thus)\b,?|\\(?:implies|Rightarrow)\b) ?(?=.*\d)/i,
  // A reason in brackets, as in "65 (angles in a triangle add to 180)".
  /(?<=\S) \((?![^()]*\b(?:or|but|maybe)\b)[^()]*\b(?:angles|adds? (?:up )?to|using|theorem|rule|formula)\b[^()]*\)$/i,
  // A reason with no number in it, as in "5, as it cannot be negative" and "5 (a length can't be negative)".
  /,? \(?as (?<=\d.*)(?:it|they|there|[a-z ]{1,40} (?:can(?:not|'?t)?|must|is|are))\b[a-z' ]*\)?\.?$/i,
  / \((?<=\d.*)[a-z' ]*\b(?:can(?:not|'?t)|must) be [a-z]+\)\.?$/i,
  // A negated value.
  new RegExp(`${NEGATION} ${VALUE}`, "gi"),
  new RegExp(
    `(?<![\\d.,/])${VALUE} (?:is|was)(?: ?n[o']t(?: right| correct| it| the answer|(?! [a-z]))| wrong| incorrect)`,
    "gi",
  ),
  // A note of the precision.
  /(?:(?:correct |rounded )?to |(?<=[ (]))\d ?(?:d\.? ?p\b\.?|s\.? ?f\b\.?|decimal places?|sig[a-z.]* fig[a-z.]*)(?=[ ).]*$)/gi,
  /(?:correct |rounded )?to the nearest [\w ]+/gi,
  // Empty brackets, and the brackets of "12 (or 13)".
  /\( ?\)|\((?=or )|\)(?<=\(or [^()]*\))/gi,
];

/** What is removed from any answer, in order. */
const SYMBOL_PATTERNS = [
  // A heading mark.
  /^#+ /,
  // An emoticon.
  /(?<=^| )(?<!\d )[:;]-?[dp](?!\S)|[:;]-?[()](?!\S)|(?<=^[\d./]+) <3$/gi,
  // A part label such as "b)" or "Q3:".
  /^(?:(?:\( ?)?[a-e] ?\) (?=[^-+*/(^=]|-\d)|[a-z](?: ?\.)? (?=\d[^=+*^-]*$)(?![\d./]+,? [a-z] ?\d[\d./]*$)|(?:q\d+[:.)]|[a-z]:(?= )) ?(?=[-\d$£€]))/i,
  // Everything before a conclusion.
  /^.*(?:[∴⇒]|(?<!lim.*)→|(?:=|(?<!lim.*)-)>(?<=[=<>].{3,})) ?(?=.*\d)|^[=-]> /,
  // A leading "=", and the "/-" after a price in rupees.
  /^(?:[=≈~]|\\approx) ?(?=[^<>])| ?\/ ?-$/g,
];

/** The "root" of "first root 3", "one root is 3" and "roots 3 and 5", which is a solution and not a radical. */
const ROOT_NOUN =
  /\b(?:(?:first|second|1st|2nd|(?:an)?other|only|repeated|(?:small|larg|bigg|great|low|high)(?:er|est)) root|one root(?= is)|roots)\b(?! of)/gi;

const WORD_REPLACEMENTS: [RegExp, string][] = [
  [ROOT_NOUN, "value"],
  // The LB and UB of a pair of bounds. Alone, "lb" is a unit.
  [/\blb\b(?:(?=.*\bub\b)|(?<=\bub\b.*))/i, "lower"],
  [/\bub\b(?=[ =:]+-?\d)/i, "upper"],
  [PRONOUN_ONE, ""],
  [/\bno one\b/i, "nobody"],
  [/\bhalf (?:of )?(?=[b-z]\b)/i, "(1/2)"],
  [/\btwice (?=[b-z]\b)/i, "2"],
];

const MATH_NAME = /\b(?:sqrt|sin|cos|tan|ln|log|abs)(?=\()|(?<![a-z])(?:pi|inf|[xyz]{2})(?![a-z])/g;
/** A run of letters that is not a LaTeX command. */
const WORD = /(?<![\\a-z])[a-z]\.?[a-z]/i;

/** The letter of an option in LaTeX, as in \text{(C)}. */
const TYPESET_OPTION = /^(?:\\boxed\{)?\\(?:text|textbf|mathrm)\{ ?\(([A-E])\) ?\}\}?$/;

const ASSIGNED_NAME = String.raw`[a-z](?:_?\d|[₁₂])? ?=`;
const CONSTANT_VALUE = String.raw`(?:[^a-z=,;\n]|sqrt|root|pi){0,40}(?:[\d)%°π]|pi|\d ?(?:[cmk]m|kg))`;
/** The gap in "x=0 x=2", "x=√3 y=2" and "x=0x=2", each of which would otherwise parse as a chain such as x = 0x = 2. */
const GAP_BETWEEN_ASSIGNMENTS = new RegExp(
  `(?: (?:/ )?(?=${ASSIGNED_NAME})|(?=([a-z]) ?=)(?<=\\1 ?=[^=]+))(?<=(?:^| )${ASSIGNED_NAME}${CONSTANT_VALUE}(?: | / )?)`,
  "gi",
);

function trimPunctuation(text: string): string {
  const unquoted = text.replace(/^"(.*)"$|^'(.*)'$/, "$1$2").replace(/^[ ,;:]+/, "");
  // An ellipsis after a decimal marks recurrence, and ! after an operand may be a factorial.
  const trimmed = /\.\d+\.\.\.$|[\w)]!$(?<![a-z]{2}!)/i.test(unquoted)
    ? unquoted
    : unquoted.replace(/(?<![ ,;:.!?*\\])[ ,;:.!?*]+$/, "");
  return trimmed.replace(/ {2,}/g, " ").trim();
}

const removePatterns = (text: string, patterns: readonly RegExp[]): string =>
  patterns.reduce((result, pattern) => result.replace(pattern, ""), text);

export const isPlainNumber = (text: string): boolean => /^-?\d{1,100}(?:\.\d{1,100})?$/.test(text);

/** Returns the answer in a chat message, with numbers in digits and without markup, reasons or withdrawn values. */
export function extractAnswerText(message: string): string {
  if (isPlainNumber(message)) return message;
  let text = removeDelimiters(normalizeChatText(message));
  if (/^[<>=≤≥]$/.test(text)) return text;
  text = text.replace(TYPESET_OPTION, "$1").replace(GAP_BETWEEN_ASSIGNMENTS, ", ");
  text = text.replace(/ ?\n+ ?/g, text.includes("\\begin") ? " " : "; ");
  if (WORD.test(text.replace(MATH_NAME, ""))) {
    text = replaceOperatorWords(replaceNumberWords(replacePatterns(text, WORD_REPLACEMENTS)));
    text = removePatterns(text, PROSE_PATTERNS);
  }
  return trimPunctuation(/[ :;>∴⇒→]|^[=≈~\\]|-$/.test(text) ? removePatterns(text, SYMBOL_PATTERNS) : text);
}
