import { replaceNumberWords } from "../../../math/units/number-words.ts";
import { isUnitName } from "../../../math/units/parse-unit.ts";
import { replacePatterns } from "./chat-markup.ts";

/** Converts wording and informal spellings to notation that the parser reads. All of it runs before parsing. */

const MORE = "(?:greater|more|bigger|larger|higher)";
const LESS = "(?:less|fewer|smaller|lower)";
const NUMBER = String.raw`-?[\d./]+%?`;
const createPattern = (source: string): RegExp => new RegExp(source, "gi");

const RANGE_HINT =
  /than|equal|least|most|between|from|real|up to|over|under|above|below|\bin\b| (?:or|and) [a-z]{2}|[=<>] ?[=<>]|^\]|\[$/i;
const RANGE_PHRASES: [RegExp, string][] = [
  [
    /^(?:[a-z] (?:is |can be )?)?(?:all|any) (?:the )?(?:reals?(?: numbers?| values?)?|numbers?|values?)(?: of [a-z])?$/i,
    "ℝ",
  ],
  [/^(?:all|any) (?:reals?|real numbers?|values?) (?:except|but)(?: for)? (?:[a-z] ?= ?)?([^,]+)$/i, "□ ≠ $1"],
  [createPattern(`^any(?:thing| number| value) (?=${MORE}|${LESS}|above|below|over|under)`), ""],
  [createPattern(`^(${NUMBER}) is ${MORE} than (?=${NUMBER}$)`), "$1 > "],
  [createPattern(`^(${NUMBER}) is ${LESS} than (?=${NUMBER}$)`), "$1 < "],
  [/(?<=^[a-z]) (?:is )?in (?=[[(])/i, " ∈ "],
  [/(?<=\b[a-z]) (?:is|must be|has to be|can be)(?= .*\d)/gi, ""],
  [createPattern(`(?:${MORE} (?:than )?or equal(?: to)?|at least|not? ${LESS} than|=>|> =)(?=.*\\d)`), "≥"],
  [createPattern(`(?:${LESS} (?:than )?or equal(?: to)?|at most|up to|not? ${MORE} than|< =)(?=.*\\d)`), "≤"],
  [createPattern(`(?<!\\d )(?:${MORE} than|\\b(?:above|over))(?= [-$£€]?\\d)`), ">"],
  [createPattern(`(?<!\\d )(?:${LESS} than|\\b(?:below|under))(?= [-$£€]?\\d)`), "<"],
  [/\bnot equal to\b/gi, "≠"],
  [createPattern(`^(?:[a-z] =? ?)?(.*\\d.*) (?:or|and) (?:${MORE}|above|over|up)$`), "≥ $1"],
  [createPattern(`^(?:[a-z] =? ?)?(.*\\d.*) (?:or|and) (?:${LESS}|below|under)$`), "≤ $1"],
  [/^.*\b(?:between|from) (.*\d.*) (?:and|to) (.+?),? \(?inclusive\)?$/i, "[$1, $2]"],
  [/^.*\bbetween (.*\d.*) and (.+?)(?:,? \(?exclusive\)?)?$/i, "$1 < □ < $2"],
  [/^\](?=.*[,;])/, "("],
  [/(?<=\d|∞)\[$/, ")"],
];
/** An inequality sign with no left operand, as in "> 3" and "x > 1 and < 5". */
const MISSING_OPERAND = /(?<=^|\b(?:and|or|but|is|be|it'?s) )(?=[<>≤≥≠]=? ?[-$£€]?[\d.]+(?![^<>]*,[^<>]*>))/gi;

const REMAINDER_PHRASES: [RegExp, string][] = [
  [
    /(?<=\d)[a-z ,]*?\(?(?<![a-z])(?:r\.|r ?=|rem|remainder)(?: of| is)?[ .:=]*(\d+)[a-z )]*$(?<!^.*\) ?, ?r.*)/i,
    " r $1",
  ],
  [/(?<=\d)[a-z ]*(?:,| with| and) (\d+) [a-z ]*(?:left|remaining|over|remainder)$/i, " r $1"],
];

const NUMBER_SPELLINGS: [RegExp, string][] = [
  // Mixed numbers.
  [/^(-?\d+)(?: (?:and|wholes?(?: and)?) | ?[&_] ?)(?=\d+\/\d)/i, "$1 "],
  // Thousands separators: 340'000, 1.340.000 and 1.234,5.
  [
    /(?<=\d)['_](?=\d{3}(?!\d))|\.(?=\d{3}(?:\.\d{3})*(?:,\d+)?(?![\d.,]))(?<=^\D*\d{1,3}(?:\.\d{3})*\.)(?=\d{3}[.,]\d|(?<=\d\.\d{3}\.))/g,
    "",
  ],
  [/^(\d{1,3}) (\d{3},\d+)$/, "$1$2"],
  [/^% ?([\d.]+)$/, "$1%"],
  [/^(\d+) in (\d+)(?: chances?)?$/i, "$1/$2"],
  [/(?<=\.\d+) ?r$/, " recurring"],
  [/(?<=\d)(?: of an?| ?-)(?= ?[a-z]{3})(?! ?(?:sqrt|cbrt|abs|sin|cos|tan|sec\W|csc|cot|log|arc|exp|inf|root))/gi, " "],
  [/(?<=\d (?:degrees |° ?[cf]? )?(?:below|above)) 0$/i, ""],
];

const UNIT_SPELLINGS: [RegExp, string][] = [
  // "Pa" is pascals.
  [/(?<=[\d%] ?) (?!Pa$)[pP] ?\.? ?[aA]\b\.?$/, " per annum"],
  [/(?<=\d) ?(?:[uμµ]|\\mu ?)([mgFAVLl]|mol)\b/g, " \\text{μ$1}"],
  [/(?<=\d) ?([kMm]?) ?(?:[ΩΩ]|\\Omega\b)/g, " \\text{$1Ω}"],
  [/(?:°|\bdeg(?:rees?)?) ?c\b/gi, "°C"],
  [/(?:°|\bdeg(?:rees?)?) ?f\b/gi, "°F"],
  [/(?<=\d ?pi)(?=[cmk]?m(?![a-z]))/gi, " "],
  [/(?<=(?:[\dπ]|pi) ?(?:[cmkd]?m|ft|in|yd)) ?([23])(?![\d.,/]| ?[a-z]{1,2}\b)/gi, "^$1"],
  [/(?<=[a-z]\/[cmk]?m)([23])$/i, "^$1"],
  [/\b(sq|cu) ?\. ?/gi, "$1 "],
  [/(?<=[a-z]{2}) ?\/ ?(?=[a-z])/gi, "/"],
  [/^([\d.]+) ?['′] ?([\d.]+) ?(?:"|″|'')?$/, "$1 ft $2 in"],
  [/(?<=^[\d./ ]+)(?:"|″|'')$/, " in"],
  [/(?<=^[\d./ ]+)['′]$/, " ft"],
  [/^\d+ ?(?:h|hrs?|hours?) ?\d\d?$/i, "$& min"],
  [/^\d+ ?(?:mins?|minutes?) ?\d\d?$/i, "$& s"],
  [/^\d+ ?(?:ft|foot|feet) ?\d\d?$/i, "$& in"],
  [/^\d+ ?(?:m|metres?|meters?) ?\d\d$/i, "$& cm"],
  [/^\d+ (?:pounds?|dollars?|euros?) \d\d$/i, "$& cents"],
  [/^([$£€₹]\d+) (?=\d+ ?[a-z¢])/i, "$1 and "],
  [/^(?:usd) ?(?=\d)/i, "$$"],
  [/^(?:gbp) ?(?=\d)/i, "£"],
  [/^(?:eur) ?(?=\d)/i, "€"],
  [/^(?:inr|rupees) ?\.? ?(?=\d)/i, "₹"],
  [/\b(\d+)c(\d+)\b/gi, "nCr($1, $2)"],
  [/\bc(?=\(\d+, ?\d+\))/gi, "nCr"],
];

const SCALE_SPELLINGS: [RegExp, string][] = [
  [/(?<=^[$£€₹]?[\d.]+) ?k\b(?!\/)/, " thousand"],
  [/(?<=^[$£€₹][\d.]+) ?m\b|(?<=^[$£€₹]?[\d.]+) ?(?:mn|mil)\b/i, " million"],
  [/(?<=^[$£€₹]?[\d.]+) ?bn\b/i, " billion"],
];

/** Rewrites "340k" as 340000. */
function expandScaleSuffix(text: string): string {
  const worded = replacePatterns(text, SCALE_SPELLINGS);
  return worded === text ? text : replaceNumberWords(worded);
}

/** An abbreviation with no vowel after a number, as in "12 pcs", which the parser would read as a product. */
const ABBREVIATION = /(?<=[\d%] )(?!sqrt|cbrt|csc)[b-df-hj-np-tvw]{3,5}\b(?![(^])/gi;

const MATRIX_CELL = String.raw`-?[\w./]+`;
/** The notation of computer algebra systems and of plain TeX. */
const SYSTEM_SPELLINGS: [RegExp, string][] = [
  [/(?<![\w)} ] ?)%(?=(?:pi|e|i)\b)|(?<=[-+*/^(,=] )%(?=(?:pi|e|i)\b)/g, ""],
  [/\bmatrix ?\( ?(\[[^[\]]*\](?: ?, ?\[[^[\]]*\])*) ?\)/gi, "[$1]"],
  [/\bfactorial ?(\([^()]*\))/g, "$1!"],
  [/\b(?:binomial|comb) ?(?=\()/g, "nCr"],
  [/\{([^{}]+)\\over(?![a-z])([^{}]+)\}/g, "\\frac{$1}{$2}"],
  [/(?<=\\[a-z]+(?<!boxed|sqrt|frac|text))\{\}/g, " "],
  [/^(?:R|ℝ|\\mathbb ?\{R\}) ?(?:-|\\(?![a-z{])|\\(?=\{[^\\]*$)) ?(?=\\?\{)/, "ℝ ∖ "],
];
const SYSTEM_HINT = /%[pei]|matrix ?\(|factorial ?\(|binomial|comb|\\over|\{\}|^(?:R|ℝ|\\mathbb)/i;
/** A matrix with spaces between its entries and semicolons between its rows. */
const SPACED_MATRIX = new RegExp(
  String.raw`^\[(?:${MATRIX_CELL}(?:,? ${MATRIX_CELL}|,${MATRIX_CELL})+(?: ?; ?|\]$)){2,}$`,
);

const convertSpacedMatrix = (text: string): string =>
  text.endsWith("]") && SPACED_MATRIX.test(text) && !/\d,\d/.test(text)
    ? `[${text.replace(/ ?; ?/g, "],[").replace(/,? /g, ",")}]`
    : text;

/** The name of an nth term with no subscript, as in "un = 3n - 1". */
const NTH_TERM_LABEL = /^([atu])n(?= ?=.*n)/i;

/** With `hasUnits`, letters after a number are units or abbreviations rather than variables. */
export function normalizeSpellings(text: string, hasUnits: boolean): string {
  let result = convertSpacedMatrix(SYSTEM_HINT.test(text) ? replacePatterns(text, SYSTEM_SPELLINGS) : text);
  result = result.replace(NTH_TERM_LABEL, "$1_n");
  if (RANGE_HINT.test(result)) result = replacePatterns(result, RANGE_PHRASES);
  if (/[<>≤≥≠]/.test(result)) result = result.replace(MISSING_OPERAND, "□ ");
  if (/rem|left|over|\br[. ]/i.test(result)) result = replacePatterns(result, REMAINDER_PHRASES);
  if (!hasUnits || /^(?:[-+*/^(){}[\]\d=]|\\?(?:frac|sqrt|pi|left|right)|, ?|\.\d+(?![\d.,]))*$/.test(result))
    return result;
  const spaced = result.replace(/(?<=\w) ?\* ?(?=([a-z]+))/gi, (sign, letters) => (isUnitName(letters) ? " " : sign));
  return expandScaleSuffix(replacePatterns(replacePatterns(spaced, NUMBER_SPELLINGS), UNIT_SPELLINGS)).replace(
    ABBREVIATION,
    "\\text{$&}",
  );
}
