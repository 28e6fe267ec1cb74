import { emitLetter, scanName } from "./scan-letters.ts";
import { emitNumber } from "./scan-number.ts";
import type { Scanner } from "./scanner.ts";
import { CHARACTER_BY_COMMAND, CURRENCY_SYMBOLS, parseWordSet } from "./symbols.ts";
import { canEndOperand } from "./tokens.ts";

const COMMAND = /\\([a-zA-Z]+|[^a-zA-Z])/y;
const BRACED_TEXT = /\s*\{([^{}]*)\}/y;
const COLUMN_SPECIFICATION = /\s*\{[lcr| ]*\}/y;
const SIZED_DELIMITER = /\s*([.|<>])/y;
const BARE_DIGITS = /\s*(\d)\s*(\d)?/y;
const NEGATED_RELATION = /\s*(=|\\in(?![a-z]))/y;

const SPACING_COMMANDS = new Set([",", ";", ":", " ", "\n", "enspace", "thinspace", "hline"]);
/** Commands that change only the appearance. A braced argument is read as an invisible group. */
const STYLE_COMMANDS =
  parseWordSet(`! big Big bigg Bigg bigl bigr Bigl Bigr middle displaystyle textstyle limits nolimits
  rm bf it boxed fbox underline boldsymbol bm mathbf mathit mathsf mathcal large Large small`);
const TEXT_COMMANDS = parseWordSet("text textrm textbf textit texttt mbox mathrm operatorname");
const SYMBOL_BY_COMMAND = new Map(
  Object.entries({
    frac: "\\frac",
    dfrac: "\\frac",
    tfrac: "\\frac",
    cfrac: "\\frac",
    nicefrac: "\\frac",
    sfrac: "\\frac",
    binom: "\\binom",
    dbinom: "\\binom",
    tbinom: "\\binom",
    sqrt: "\\sqrt",
    "{": "\\{",
    "}": "\\}",
    lbrace: "\\{",
    rbrace: "\\}",
    lvert: "\\lvert",
    rvert: "\\rvert",
    "\\": "\\\\",
    newline: "\\\\",
    bmod: "mod",
    "&": "and",
  }),
);
const ACCENT_BY_COMMAND = new Map(Object.entries({ bar: "\u0304", overline: "\u0304", hat: "\u0302", vec: "\u20d7" }));

type EmitCharacter = (scanner: Scanner, character: string, length: number) => void;

/** Reads \text{…} and its relatives. `length` covers the command and its argument. */
function scanTextCommand(scanner: Scanner, command: string, content: string, length: number): void {
  const text = content
    .replace(/~|\\[,; ]/g, " ")
    .replaceAll("\\", "")
    .trim();
  const isUpright = (command === "mathrm" || command === "operatorname") && text === content.trim();
  if (!text) scanner.emitToken("space", " ", length);
  else if (/^[\d.]+$/.test(text)) scanDigitsCommand(scanner, text, length);
  else if (CURRENCY_SYMBOLS.has(text)) scanner.emitToken("currency", text, length);
  else if (text === "%" || text === ",") scanner.emitToken("symbol", text, length);
  else if (text === "d" && scanner.openIntegralCount > 0) scanUprightDifferential(scanner, length);
  else if (isUpright && /^[a-zA-Z]$/.test(text) && !(canEndOperand(scanner.previous) && scanner.options.isUnit?.(text)))
    emitLetter(scanner, text, length);
  else if (!scanName(scanner, text, length)) scanner.emitToken("word", text, length);
}

function scanUprightDifferential(scanner: Scanner, length: number): void {
  const match = scanner.matchPattern(/\s*([a-z])/y, length);
  scanner.openIntegralCount--;
  scanner.emitToken(match ? "differential" : "unknown", match?.[1] ?? "d", length + (match?.[0].length ?? 0));
}

function scanDigitsCommand(scanner: Scanner, digits: string, length: number): void {
  const [whole = "", fraction = "", surplus] = digits.split(".");
  if (surplus !== undefined || !(whole || fraction)) scanner.emitToken("unknown", digits, length);
  else emitNumber(scanner, { whole: whole || "0", fraction, recurring: "" }, length);
}

/** Reads a command whose braced argument is not a formula. Returns false if `name` is not one. */
function scanCommandWithText(scanner: Scanner, name: string, commandLength: number): boolean {
  const match = scanner.matchPattern(BRACED_TEXT, commandLength);
  if (!match) return false;
  const content = match[1] ?? "";
  const length = commandLength + match[0].length;
  const accent = ACCENT_BY_COMMAND.get(name);
  if (name === "operatorname" && /^[a-zA-Z]+[_\d′]/.test(content)) {
    // The content is a formula, as in \operatorname{log_3}(x), so only the braces are layout.
    const closerIndex = scanner.index + length - 1;
    scanner.text = `${scanner.text.slice(0, closerIndex)}\u200b${scanner.text.slice(closerIndex + 1)}`;
    scanner.emitToken("space", "", length - content.length - 1);
  } else if (TEXT_COMMANDS.has(name)) scanTextCommand(scanner, name, content, length);
  else if (name === "begin") {
    const columns = /^(?:array|tabular)$/.test(content) ? scanner.matchPattern(COLUMN_SPECIFICATION, length) : null;
    scanner.emitToken("begin", content, length + (columns?.[0].length ?? 0));
  } else if (name === "end") scanner.emitToken("end", content, length);
  else if (/^(?:color|textcolor|hspace|phantom)$/.test(name)) scanner.emitToken("space", "", length);
  else if (name === "mathbb" && /^[RZNQ]$/.test(content))
    scanner.emitToken("constant", "ℝℤℕℚ".charAt("RZNQ".indexOf(content)), length);
  else if (accent && /^[a-zA-Z]$/.test(content)) scanner.emitToken("letter", content + accent, length);
  else if (name === "boxed" && !content.trim()) scanner.emitToken("letter", "□", length);
  else if (name === "mathbf" && /^[\d. ]+$/.test(content))
    scanDigitsCommand(scanner, content.replaceAll(" ", ""), length);
  else return false;
  return true;
}

/** Reads \left or \right. A bracket after it is read next; the other delimiters are part of this token. */
function scanSizedDelimiter(scanner: Scanner, isLeft: boolean, commandLength: number): void {
  const match = scanner.matchPattern(SIZED_DELIMITER, commandLength);
  const length = commandLength + (match?.[0].length ?? 0);
  if (!match || match[1] === ".") scanner.emitToken("space", "", length);
  else if (match[1] === "|") scanner.emitToken("symbol", isLeft ? "\\lvert" : "\\rvert", length);
  else scanner.emitToken("symbol", isLeft ? "⟨" : "⟩", length);
}

/** Reads the LaTeX command at the position. */
export function scanCommand(scanner: Scanner, emitCharacter: EmitCharacter): void {
  const name = scanner.matchPattern(COMMAND)?.[1] ?? "";
  const length = name.length + 1;
  const symbol = SYMBOL_BY_COMMAND.get(name);
  const character = CHARACTER_BY_COMMAND.get(name);
  const negated = name === "not" && scanner.matchPattern(NEGATED_RELATION, length);
  if (symbol) {
    const digits = symbol === "\\frac" && scanner.matchPattern(BARE_DIGITS, length);
    if (digits) scanner.singleDigitCount = digits[2] ? 2 : 1;
    scanner.emitToken("symbol", symbol, length);
  } else if (character) emitCharacter(scanner, character, length);
  else if (name === "left" || name === "right") scanSizedDelimiter(scanner, name === "left", length);
  else if (SPACING_COMMANDS.has(name)) scanner.emitToken("space", " ", length);
  else if (name === "quad" || name === "qquad") scanner.emitToken("space", "\n", length);
  else if (negated) scanner.emitToken("symbol", negated[1] === "=" ? "≠" : "∉", length + negated[0].length);
  else if (scanCommandWithText(scanner, name, length)) return;
  else if (STYLE_COMMANDS.has(name) || TEXT_COMMANDS.has(name)) scanner.emitToken("space", "", length);
  else if (!scanName(scanner, name, length)) scanner.emitToken("unknown", `\\${name}`, length);
}
