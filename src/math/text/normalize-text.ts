import { renderMathAsUnicode } from "./render-math.ts";

/** The code points of zero in Arabic, Persian, Devanagari, Bengali and Thai digits. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const FOREIGN_DIGIT = /[٠-٩۰-۹०-९০-৯๐-๙]/g;

function convertToWesternDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String(code - (ZEROS.findLast((zero) => zero <= code) ?? 0));
}

const SIGNS: [RegExp, string][] = [
  [/[‐-―−➖]/g, "-"],
  [/➕/g, "+"],
  [/➗/g, "÷"],
  [/[×·⋅∙•✕✖⨯∗]/g, "*"],
  [/[⁄∕]/g, "/"],
  [/∶/g, ":"],
  [/٫/g, "."],
  [/[≤⩽≦]/g, "<="],
  [/[≥⩾≧]/g, ">="],
  [/[≒≃]/g, "≈"],
  [/[‘’′]/g, "'"],
  [/[“”]/g, '"'],
  [/√/g, " sqrt "],
  [/∛/g, " cbrt "],
  [/[πΠ]/g, " pi "],
  [/。/g, "."],
  [/、/g, ","],
  [/[\p{Cf}\p{Extended_Pictographic}\p{Emoji_Modifier}]|\ufe0f|\u20e3/gu, ""],
];

function convertUnicodeToAscii(text: string): string {
  // Compatibility folding would turn 2² into 22 and 3⅖ into 32/5, so those go first.
  const folded = text
    .replace(/⁻(?=\d)/g, "-")
    .replace(/[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+|[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")} `)
    .replace(/[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣ]+/g, (power) => (/^[⁰¹²³⁴-⁹]+$/.test(power) ? `^${power}` : `^(${power})`))
    .replace(/[₀-₉ₙₓ]+/g, "_$&")
    .replace(/[º˚]/g, "°")
    .replace(/[㎟-㎦]/g, (unit) => unit.normalize("NFKC").replace(/\d/, "^$&"))
    .normalize("NFKC")
    .replace(FOREIGN_DIGIT, convertToWesternDigit);
  return SIGNS.reduce((result, [sign, plain]) => result.replace(sign, plain), folded);
}

/** Removes chat markup and struck-out text. `2**3` and `2*3*4` are maths, and are kept. */
function removeChatMarkup(text: string): string {
  return text
    .replace(/~~[^~]*~~|<a?:\w+:\d+>|<[@#][!&]?\d+>/g, " ")
    .replace(/\|\||`|__/g, "")
    .replace(/(?<![\w)*])(\*{1,3}|_)(?=[^\s*])([^\n]{1,200}?)(?<=[^\s*])\1(?![\w(*])/g, "$2")
    .replace(/(?<=[\w)]) ?\*\* ?(?=[\w(-])/g, "^");
}

/** LaTeX, Unicode and chat markup brought to one lower-case, mostly ASCII notation. */
export function normalizeMathText(text: string): string {
  let plain = renderMathAsUnicode(text);
  if (/[^ -~\n]/.test(plain)) plain = convertUnicodeToAscii(plain);
  if (/[*~|`_<]/.test(plain)) plain = removeChatMarkup(plain);
  return plain
    .toLowerCase()
    .replace(/[^\S\n]+/g, " ")
    .trim();
}

// Thousands, as in 340,000 or 3,40,000; in 340 000; and in 1.340.000 or 1.340,5.
const COMMA_GROUPS = /(?<![\d.]|\d,)[1-9]\d{0,2}(?:(?:,\d{3})+|(?:,\d\d)+,\d{3})(?!,?\d)/g;
const SPACE_GROUPS = /(?<![\d.^/])[1-9]\d{0,2}(?:[ '_]\d{3})+(?![\d/])/g;
const POINT_GROUPS = /(?<![\d.,])[1-9]\d{0,2}(?:(?:\.\d{3}){2,}(?![\d.])|(?:\.\d{3})+(?=,\d))/g;

/** 340,000 and 340 000 and 3,40,000 and 1.340.000 without their separators. */
export function stripDigitSeparators(text: string): string {
  if (!/\d[, '_.]\d{3}/.test(text)) return text;
  const removeSeparators = (number: string) => number.replace(/\D/g, "");
  return text
    .replace(COMMA_GROUPS, removeSeparators)
    .replace(SPACE_GROUPS, removeSeparators)
    .replace(POINT_GROUPS, removeSeparators);
}
