// Strips the filler words around the math in a student's message.

const FILLER_PREFIXES =
  "so|then|ok|okay|oh|oops|wait|sorry|no|um+|hmm+|maybe|idk|i don['’]?t know|i think|i mean|i got|i get|" +
  "is it|it['’]?s|it is|is|does|do|(?:can|should) i (?:do|write)|(?:how|what) about";
const FILLER_SUFFIXES = "i think|i guess|maybe|lol|(?:is (?:that|it|this) )?(?:right|correct|ok)";
const FILLER_PREFIX_PATTERN = new RegExp(`^(?:(?:${FILLER_PREFIXES})[\\s,]+)+`, "i");
const FILLER_SUFFIX_PATTERN = new RegExp(`[\\s,](?:${FILLER_SUFFIXES})$`, "i");

const FINAL_ANSWER_PATTERN =
  /^(?:(?:so|i think|my|the|final)\s+){0,4}(?:answer|ans)\s*(?:is\b:?|[:=]|(?=[-\d]))\s*(.+)$/i;
const NON_ANSWER_PATTERN = /^(?:\?+$|(?:what|idk|dunno|pls|please|no idea|not sure|i don['’]?t know)\b|not\s+-?\d)/i;

export const countProseWords = (text: string): number =>
  text.replace(/\\[a-z]+/gi, "").match(/\p{L}{3,}/gu)?.length ?? 0;

/**
 * Converts "is 7 × 9 = 63?" to "7 × 9 = 63" and "so x is 7 i think" to "x = 7". Returns `line` unchanged if words
 * remain, as in "is 7 prime?".
 */
export function stripFillerWords(line: string): string {
  const mathText = line
    .replace(/\?[?!]*$/, "")
    .trimEnd()
    .replace(FILLER_SUFFIX_PATTERN, "")
    .replace(/,$/, "")
    .replace(FILLER_PREFIX_PATTERN, "")
    .replace(/^(\p{L}|[\d.]+%) is (?=[-£$€]?\d)/u, "$1 = ")
    .replace(/(?:\bpi|π) ?[x×*] ?(?=\d)/g, "π × ")
    .replace(/^(?:square )?root (?:of )?(?=\d)/i, "√")
    .trim();
  const endsWithOperator = /[=+*/×÷-]$/.test(mathText);
  return /\d/.test(mathText) && countProseWords(mathText) === 0 && !endsWithOperator ? mathText : line;
}

/** Parses the explicit final answer in `line`. Returns undefined for a non-answer such as "answer: idk". */
export function parseFinalAnswer(line: string): string | undefined {
  const answer = FINAL_ANSWER_PATTERN.exec(line)?.[1];
  return answer && !NON_ANSWER_PATTERN.test(answer) ? stripFillerWords(answer) : undefined;
}

/**
 * Formats `answer` so that it can be checked against the equation in `question`: for "Solve 3x = 12", "4" becomes "x =
 * 4".
 */
export function formatAsEquation(question: string, answer: string): string {
  const equation = /^solve:?\s([^=]+=[^=]+)$/i.exec(question)?.[1] ?? "";
  const [variableName, ...otherNames] = new Set(equation.match(/\p{L}+/gu));
  const isValue = /^-?[\d./]+$/.test(answer);
  return isValue && variableName?.length === 1 && otherNames.length === 0 ? `${variableName} = ${answer}` : answer;
}

/** True if `line` only names an operation to apply: "÷3", "-5 from both sides", or "-5 -5" as written under each side. */
export const isOperationNote = (line: string): boolean =>
  /^(?:[÷/×*] ?-?[\d.]+|x ?[\d.]+|([-+÷/×*x][\d.]+[a-z]?) +\1|[-+x÷/×*] ?[\d.]+[a-z]? (?:\w+ )?(?:both|each) (?:sides?|time))$/i.test(
    line,
  );

/** True if `line` offers a value for checking: "is it 10?", "i got 10". */
export const isGuess = (line: string): boolean => /\?$|\b(?:is it|it['’]?s|it is|i (?:got|get|think))\b/i.test(line);
