// Heuristics that classify a worksheet line by its wording.
import { buildAlternation, TRANSLATED_VERBS, UNSPACED_VERBS, WORD_END } from "./vocabulary.ts";

export const combinePatterns = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "iu");

const INSTRUCTION_VERBS =
  buildAlternation(`find, work out, calculate, solve, simplify, evaluate, expand, factori[sz]e, factor, write, express,
  convert, round, estimate, determine, compute, list, share, divide, multiply, add, subtract, increase, decrease,
  show that, prove, state, complete, order, compare, change, differentiate, integrate, sketch, draw, plot, rearrange,
  make, give, name, put, reduce, how, what, which, combine, collect, apply, graph, identify, rewrite, explain,
  describe, construct, fill in, rationali[sz]e, verify, classify, translate, derive, perform, arrange, distribute,
  define`);
const HEADING_WORDS =
  buildAlternation(`section, part, exercise, extension, challenge, starter, warm.?up, plenary, homework, worksheet,
  year, grade, unit, chapter, lesson, topic, level, bonus, bronze, silver, gold, instructions?, directions, objectives?, SWBAT, WALT,
  learning (?:goal|target|objective|intention)s?`);

export const INSTRUCTION_PATTERN = new RegExp(
  `(?:^|[.:,;] |\\b(?:then|and|hence) )(?:${INSTRUCTION_VERBS}|${TRANSLATED_VERBS})${WORD_END}|${UNSPACED_VERBS}`,
  "iu",
);
const HEADING_PATTERN = new RegExp(`^${HEADING_WORDS}\\b(?! of\\b)`, "i");
const MATH_EXPRESSION_PATTERN = combinePatterns(
  /[\d)}a-z²³]\s*(?:[+×÷=^<>*·]|\/(?! ?[a-z]{4}))\s*[-−\d({a-z√]/,
  /___ ?[-−+×÷=]|[-−+×÷] ?___/,
  /\d\s*[-−x]\s*\(?\d/,
  /\d%? of \D?\d/,
  /\)[²³(]|\d\([a-z\d]|(?:(?<![a-z])[a-z]|[²³]) [-−] \d/,
  /[√∫]|\b(?:sin|cos|tan|log|ln)\(|\\(?:[dt]?frac|sqrt|int)/,
);
const GENERAL_INSTRUCTION_PATTERN = combinePatterns(
  /\b(?:all|these|following|each|every) (?:\w+ )?(?:questions?|problems?)\b/,
  /\bquestions \d+|\bshow (?:all )?(?:of )?your work|\byour (?:book|answers)\b/,
  /\b(?:no|non|without a|use a|use your|use of)[ -]calculator|\bcalculators? (?:\w+ ){0,2}(?:allowed|permitted)/,
  /\bgood luck|\bhand (?:it|this) in|^due\b/,
);
const PRECISION_PATTERN = /\d\d? ?(?:d\.?p|s\.?f|dec|sig)|nearest \d+/;
export const FORWARD_REFERENCE_PATTERN = /\b(?:these|each|following)\b|:$/i;
const FOLLOW_UP_INSTRUCTION_PATTERN =
  /^(?:give|leave|show|round|write|explain|state|check|justify)\b.*\b(?:your|why|units)\b|^(?:hint|take|use)\b/i;

export const countWords = (text: string) =>
  (text.replace(/\\(?:begin|end)\{\w+\*?\}|\\[a-z]+|\b(?:sin|cos|tan|log)/gi, "").match(/\p{L}{3,}|\p{Lo}/gu) ?? [])
    .length;

/**
 * True if `text` has under 3 words and no instruction or question mark, and so needs a shared instruction: "3x + 2 =
 * 11", "12 and 18".
 */
export const isBareExpression = (text: string): boolean =>
  countWords(text) < 3 && !INSTRUCTION_PATTERN.test(text) && !/[?？]/.test(text);

export const hasMath = (text: string): boolean => MATH_EXPRESSION_PATTERN.test(text) || /\\\(|\$.+\$/.test(text);

/** True for a title such as "Lesson 2-5: Graph linear functions", whose number and verb are not a task. */
export const isLessonTitle = (text: string): boolean => /^(?:lesson|unit|chapter|module|week) \d/i.test(text);

/** True for a title that ends a lesson's explanations and starts its problems. */
export const isPracticeTitle = (text: string): boolean =>
  /^(?:(?:guided |independent )?practi[cs]e|exercises?|your turn|now (?:you )?try|try (?:it|these)|questions|problems|self.(?:test|check)|check yourself)\b/i.test(
    text,
  );

/** True for the title of a list that is advice, not problems. */
export const isNotesTitle = (text: string): boolean =>
  text.length < 60 &&
  !/(?<!\b(?:for|the) )\b(?:practice|exercises|drill)\b/i.test(text) &&
  /\b(?:instructions|directions|tips?|objectives?|goals|outcomes|rules|steps|notes?|reminders?|remember|materials|strateg(?:y|ies)|mistakes|self.assessment|checklist|contents|standards|criteria|targets|routine|procedure|summary|vocabulary|key (?:points|ideas|facts|concepts?|terms)|references?|resources|formulas?|formulae|definitions?|how to|reflection|rubric|grading|scoring|prerequisites|takeaways|tricks|traps|pitfalls|recap|quick review|for (?:parents|teachers|tutors)|before you submit)\b/i.test(
    text,
  );

const TASK_WORD_PATTERN = new RegExp(
  `\\b(?:${INSTRUCTION_VERBS}|true or false|why|use|show|check|label|mark|shade|circle|match|choose|select|decide|justify|represent|measure|interpret|approximate|predict|create|eliminate|tell|test)${WORD_END}|(?<!\\p{L})${TRANSLATED_VERBS}${WORD_END}|${UNSPACED_VERBS}`,
  "iu",
);

/** True if `text` has an instruction's verb or a question word at any position. */
export const hasTaskWord = (text: string): boolean => TASK_WORD_PATTERN.test(text);

/** True if `text` defines something for later use, as "Let f(x) = 2x" does. */
export const statesGivens = (text: string): boolean => /\b(?:let|consider|suppose|given|defined)\b/i.test(text);

/** True if `text` states data, and is not about the test's duration, marks or rules. */
export const isSharedContext = (text: string): boolean =>
  /\d/.test(text) &&
  (/[.:]$/.test(text) || hasMath(text) || /\d, ?\d+, ?\d/.test(text)) &&
  !/^[\p{L} ]{1,20}: \d+ \p{L}+\.?$|^(?:Note|Hint|Tip|Remember|Time(?: allowed| limit)?|Due):/u.test(text) &&
  !HEADING_PATTERN.test(text) &&
  !GENERAL_INSTRUCTION_PATTERN.test(text) &&
  !/\b(?:marks?|worth|allowed|duration|worksheet|example|exam|quiz|paper|questions|you (?:have|will))\b/i.test(text);

export const isQuestion = (text: string): boolean =>
  /[?？]/.test(text) ||
  INSTRUCTION_PATTERN.test(text) ||
  (isBareExpression(text) && MATH_EXPRESSION_PATTERN.test(text));

/** True if `text` is a title or applies to several problems, rather than being a problem or part of one. */
export function isPreamble(text: string): boolean {
  const hasNumbers = /\d/.test(text.replace(PRECISION_PATTERN, "").replace(/\ball \d+ (?=questions|problems)/i, ""));
  const hasInstruction = INSTRUCTION_PATTERN.test(text);
  if (/^(?:learning )?(?:objective|goal|target)s?:/i.test(text)) return true;
  if (text.includes("?") || (hasInstruction && MATH_EXPRESSION_PATTERN.test(text))) return false;
  if (HEADING_PATTERN.test(text)) return !(hasNumbers && (hasInstruction || text.length > 80));
  if (GENERAL_INSTRUCTION_PATTERN.test(text)) return !(hasInstruction && hasNumbers) || /\bquestions \d/i.test(text);
  return hasInstruction && !hasNumbers && FORWARD_REFERENCE_PATTERN.test(text);
}

/** True if `text` is under 70 characters and is neither a sentence nor a calculation. */
export const isLikelyTitle = (text: string): boolean =>
  text.length < 70 &&
  countWords(text) > 0 &&
  !/[.,?？。]$/.test(text) &&
  !MATH_EXPRESSION_PATTERN.test(text) &&
  !(INSTRUCTION_PATTERN.test(text) && /\d/.test(text));

/** True for an instruction that modifies the preceding problem, such as "Give your answer to 2 decimal places." */
export const isFollowUpInstruction = (text: string): boolean =>
  FOLLOW_UP_INSTRUCTION_PATTERN.test(text) && !/\byour answers\b/i.test(text);

/** True for a required precision, such as "(2 d.p.)" or "to 3 significant figures". */
export const isPrecisionTag = (text: string): boolean =>
  /^\W*(?:to )?\d ?(?:d\.? ?p|s\.? ?f|decimal place|sig)/i.test(text);

/** True if `text` ends inside the task's own equation, as "Solve 2x + 3 =" and "Draw the line y =" do. */
export const endsWithOpenEquation = (text: string): boolean =>
  /\b(?:solve|when|if|given|where)\b[^=.?]*=$|[^.?\s] +\p{L} ?=$(?<!=.*=)/iu.test(text);

const WORKING_PATTERN = combinePatterns(
  /(?<!\b(?:your|the|an|a|each|one|this|correct|exact|final) )\b(?:solution|answer)s? ?: *[^\s_.…]/,
  /(?:^|[.?$)] )(?:step 1\b|therefore\b|thus\b|so,? \W*[a-z] ?=|the (?:answer|solution) is \W*\d|we (?:get|have|obtain)\b)/,
);

/** True if `text` has the wording of a solution: a label, a first step or a conclusion. */
export const hasWorking = (text: string): boolean => WORKING_PATTERN.test(text);

/** Returns the labels in a range reference: "Questions 5 to 7 are about…" gives ["5", "6", "7"]. */
export function parseReferencedLabels(text: string, nextLabel = ""): string[] {
  if (
    /\b(?:attempt|minutes|marks?|\d+ points|worth|calculators?|compulsory)\b/i.test(text) &&
    !/\b(?:use|refer|about|based)\b(?! a calc)/i.test(text)
  )
    return [];
  const countWord = /\b(?:next|following) (two|three|four|five) (?:questions|problems)\b/i.exec(text)?.[1];
  const count = ["two", "three", "four", "five"].indexOf(countWord?.toLowerCase() ?? "") + 2;
  if (countWord && /^\d+$/.test(nextLabel))
    return Array.from({ length: count }, (_, index) => String(Number(nextLabel) + index));
  const [, first = 0, last = -1] =
    (
      /^(?:for|in) #?(\d\d?) ?[-–] ?#?(\d\d?)[,:]/i.exec(text) ??
      /\b(?:questions|problems|exercises|numbers(?= \d+ ?[-–] ?\d+,)|for) #?(\d\d?) ?(?:to|through|and|[-–&]) ?#?(\d\d?)\b(?<=(?:s|#) ?\d.*)/i.exec(
        text,
      )
    )?.map(Number) ?? [];
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => String(first + index));
}
