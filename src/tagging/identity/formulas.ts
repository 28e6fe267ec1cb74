// Splits a question into tokens, and converts its formulas to a form that is independent of notation.

import { normalizeMathText, stripDigitSeparators } from "../../math/text/normalize-text.ts";
import { replaceNumberWords, replaceOperatorWords } from "../../math/units/number-words.ts";
import { isOperandEnd, sortOperands } from "./sort-operands.ts";

/** Text with numbers that are not data: a label such as "Q1" or "2b)", a mark count or a required precision. */
const NON_DATA_PATTERNS = [
  /\b(?:q|qn|question|problem|ex|exercise|task|part|page|pg|p(?=\.? ?\d\d)|hw|homework|sheet)\.? ?#?\d+(?:\.\d+)?[a-h]?\b(?! ?[+*/^=]|\.\d)(?: ?[-:.)](?= ))?/g,
  /^(?:(?:#|no\.? ?)\d+[.):]?|\(?(?:\d{1,2} ?\(?[a-h]?|[a-h])\)|\d{1,2}[a-h]?[.:](?= ))(?! ?[-+*/^=(] )/gm,
  /[([]\d+ marks?[)\]]|\b\d+ (?:decimal places?|significant figures?)|\b\d ?(?:d\.?p|s\.?f)\b/g,
];
const TOKEN_PATTERN = /\d+(?:\.\d+)?|\p{L}+(?:'\p{L}+)?|[<>]=|[-+*/^=<>()|!%]|[.?,;:\n]/gu;
const FUNCTION_NAMES = new Set("sqrt cbrt pi sin cos tan log ln".split(" "));
const TWO_LETTER_WORDS = new Set(
  "am an as at be by do go he hi if in is it me my no of ok on or so to up us we".split(" "),
);

export const isNumber = (token = ""): boolean => /^-?\d/.test(token);
const isOperator = (token = "") => /^[-+*/^=<>]/.test(token);
export const isVariable = (token = "") => /^\p{L}$/u.test(token);

export function tokenizeQuestion(question: string): string[] {
  const plainText = NON_DATA_PATTERNS.reduce((text, pattern) => text.replace(pattern, " "), normalizeMathText(question))
    .replace(/(?<=\p{L}{3}) - |(?<=\p{L}{2}|\d)-(?=\p{L}{3})/gu, " ")
    .replace(/(?<!ty[- ]|and )\bone\b(?![- ](?:hundred|thousand|million|half|third|quarter|fifth|tenth))/g, "a")
    .replace(/\b(sum|product|the|its|two|real|equal) roots\b/g, "$1 zeros")
    .replace(/(?<=\p{L}{2})!+/gu, ".");
  const symbolicText = stripDigitSeparators(replaceOperatorWords(replaceNumberWords(plainText)))
    .replace(/(?<=\d) ?x ?(?=\d)|(?<=\)) x (?=\d)|(?<=[\d)]) x (?=(?:-\d|\([-+*/.\d ]+\))[^=<>]*$)/g, "*")
    .replaceAll("÷", "/");
  return (symbolicText.match(TOKEN_PATTERN) ?? []).flatMap((token, index, tokens) => {
    if (isNumber(token)) return String(Number(token));
    const isProduct =
      token.length === 2 &&
      /^\p{L}+$/u.test(token) &&
      !TWO_LETTER_WORDS.has(token) &&
      !FUNCTION_NAMES.has(token) &&
      [tokens[index - 1], tokens[index + 1]].some((neighbor) => /^[-+=]/.test(neighbor ?? ""));
    return isProduct ? [...token] : token;
  });
}

/** Lists the numbers of `tokens` in order. A number after a unary minus is negative. */
export const listNumbers = (tokens: string[]): string[] =>
  tokens.flatMap((token, index) => {
    if (!isNumber(token)) return [];
    return tokens[index - 1] === "-" && !isOperandEnd(tokens[index - 2]) && tokens[index - 2] !== "|"
      ? `-${token}`
      : token;
  });

/** Splits `tokens` into maximal runs of numbers, variables and operators. */
function listMathSpans(tokens: string[]): string[][] {
  const spans: string[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    const isImaginaryUnit =
      token === "i" && isNumber(previous) && /^(?:\P{L}?|and|as|by|from|in|is|to)$/u.test(next ?? "");
    const isWord =
      /^[ai]$/.test(token) && !isImaginaryUnit && !isOperator(previous) && !/^[-+*/^=<>)|]/.test(next ?? "");
    const isMath = !isWord && (FUNCTION_NAMES.has(token) || /^(?:[\d\-+*/^=<>()|!%]|\p{L}$)/u.test(token));
    const startsSpan = isNumber(token) && (isVariable(previous) || (isNumber(previous) && next !== "/"));
    if (!isMath || startsSpan) spans.push([]);
    if (isMath) spans.at(-1)?.push(token);
  }
  return spans;
}

function convertToCanonicalForm(span: string[]): string {
  const variables = [...new Set(span.filter(isVariable))];
  const text = ` ${span.map((token) => (isVariable(token) && variables.length === 1 ? "x" : token)).join(" ")} `
    .replace(/^ (?:[*/^=)] )+| [=(] $/g, " ")
    .replace(/(?<=[-+*/^=<>(] |^ |sqrt )\( ((?:- )?[\w.]+(?: \/ [\w.]+| \p{L})?) \)(?! \^)/gu, "$1")
    .replace(/ \* (?=[\p{L}(])/gu, " ");
  return sortOperands(text.trim().split(" "));
}

/** A value such as 3/4, 5 cm^2, 60 km/h or x = 2 is not a formula, because unrelated problems share it. */
function isFormula(span: string[]): boolean {
  const text = span.join(" ");
  if (/^\p{L} = (?:- )?[\d.]+$/u.test(text) || !span.some(isNumber)) return false;
  return /\S (?:[-+*=<>]=?) \S|[\d)fgh] \( \S.* \)|\d.* \/ .* \/ /.test(text);
}

/** Lists the canonical forms of the spans that apply an operator or function to a variable, including terms such as 6x^2. */
export const listAlgebraicSpans = (tokens: string[]): string[] =>
  listMathSpans(tokens)
    .filter((span) => span.some(isNumber) && span.some(isVariable))
    .filter((span) => span.slice(1, -1).some((token) => /^[-+*/^]/.test(token) || FUNCTION_NAMES.has(token)))
    .map(convertToCanonicalForm);

/** True if the canonical `formula` is an equation in one variable. */
export const isUnivariateEquation = (formula: string): boolean =>
  formula.split(" ").includes("=") && new Set(formula.split(" ").filter(isVariable)).size === 1;

/** Lists the formulas of `tokens`, with their factors, terms and sides sorted and a sole variable renamed to x. */
export const listFormulas = (tokens: string[]): string[] =>
  listMathSpans(tokens).filter(isFormula).map(convertToCanonicalForm);
