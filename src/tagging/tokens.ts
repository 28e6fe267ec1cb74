/** A question is truncated to this many characters, which bounds the cost of a very long input. */
const MAX_QUESTION_LENGTH = 2000;

const SUPERSCRIPT_PATTERN = /[⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿˣ]+/g;
const LATEX_ARGUMENT_PATTERN = String.raw`\s*\{((?:[^{}]|\{[^{}]*\})*)\}`;
const LATEX_FRACTION_PATTERN = new RegExp(
  String.raw`\\[dt]?frac${LATEX_ARGUMENT_PATTERN}${LATEX_ARGUMENT_PATTERN}`,
  "g",
);

/** ASCII equivalents of symbols and LaTeX commands. Other commands keep their names. */
const ASCII_REPLACEMENTS: Record<string, string> = {
  "×": "*",
  "·": "*",
  "∗": "*",
  "\\times": "*",
  "\\cdot": "*",
  "÷": "/",
  "⁄": "/",
  "\\div": "/",
  "−": "-",
  "–": "-",
  "—": "-",
  "’": "'",
  "\\%": "%",
  "\\$": "$",
  "£": "$",
  "€": "$",
  "₹": "$",
  "≤": "<",
  "\\le": "<",
  "\\leq": "<",
  "\\lt": "<",
  "≥": ">",
  "\\ge": ">",
  "\\geq": ">",
  "\\gt": ">",
  "∝": "propto",
  "∞": "infinity",
  "\\infty": "infinity",
  "∥": "parallel",
  "\u0305": "overline",
  "\u0307": "overline",
  "√": "sqrt",
  π: "pi",
  "°": "degrees",
  "\\circ": "degrees",
  "∠": "angle",
  "△": "triangle",
  "≡": "equiv",
  σ: "sigma",
  μ: "mu",
  α: "alpha",
  β: "beta",
  θ: "theta",
  "∑": "sum",
  "∫": "int",
  "∪": "cup",
  "∩": "cap",
  "\\lvert": "|",
  "\\rvert": "|",
  "\\vert": "|",
  "\\ldots": "...",
  "\\dots": "...",
  "\\cdots": "...",
  "\\pmod": "mod",
  "\\bmod": "mod",
  "\\left": "",
  "\\right": "",
  "\\text": "",
  "\\mathrm": "",
  "\\displaystyle": "",
  "\\(": "",
  "\\)": "",
  "\\[": "",
  "\\]": "",
  "\\,": "",
  "\\;": "",
  "\\!": "",
};

/** Matches a number, a word or one symbol. */
const TOKEN_PATTERN = /\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|\p{L}+|\.\.\.|[-+*/^=<>|!%$():,.?~'{_]/gu;

const parenthesizeSum = (expression: string): string => (/[-+]/.test(expression) ? `(${expression})` : expression);

/** Splits a question into lower-case tokens that are the same whether it came as LaTeX, Unicode or plain text. */
export function tokenizeQuestion(question: string): string[] {
  const normalizedText = question
    .slice(0, MAX_QUESTION_LENGTH)
    .replace(SUPERSCRIPT_PATTERN, "^$&")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\$\$|\$(?=[\\a-z(|])([^$]*)\$/g, " $1 ")
    .replace(
      LATEX_FRACTION_PATTERN,
      (_, numerator, denominator) => ` ${parenthesizeSum(numerator)}/${parenthesizeSum(denominator)} `,
    )
    .replace(/\\[a-z]+|\\.|[^\t-~\p{sc=Latin}]/gu, (symbol) =>
      symbol in ASCII_REPLACEMENTS ? ` ${ASCII_REPLACEMENTS[symbol]} ` : symbol,
    )
    .replace(/\{(?![^{}]*,)/g, " ")
    .replace(/\. ?\. ?\.[. ]*/g, " ... ")
    .replace(/\b[a-z](?: ?\. ?[a-z]\b){1,3}/g, (initials) => initials.replace(/[. ]/g, ""))
    .replace(/\b(?:rs|inr)\b ?\.?/g, "$")
    .replace(/\bper ?cent\b/g, "%")
    .replace(/(?<=\d) x (?=\d)/g, "*")
    .replace(/\*\*/g, "^")
    .replace(/\b([xyt]) ?([23])(?= ?[-+] ?\d)/g, "$1^$2")
    .replace(/(?<![a-z\d])(?:\d+|n) ?_? ?[cp] ?_? ?(?:\d+|r)\b/g, " ncr ")
    .replace(/([<>]) ?=/g, "$1")
    .replace(/' ?s\b/g, "");
  return normalizedText.match(TOKEN_PATTERN) ?? [];
}

export const isNumberToken = (token: string): boolean => token >= "0" && token < ":";
export const isWordToken = (token: string): boolean => token >= "a" && token !== "|" && token !== "{" && token !== "~";
export const parseNumberToken = (token: string): number => Number(token.replaceAll(",", ""));

/** Returns an approximate stem of `word`, which also unifies British and American spellings. */
export function stemWord(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ies$/, "y")
    .replace(/([^su])s$/, "$1")
    .replace(/tre$/, "ter")
    .replace(/iz(?=[eai])/, "is")
    .replace(/(?<=...)(?:ing|(?<!e)ed|e)$/, "");
}
