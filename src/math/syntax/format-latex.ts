import type { Dialect, DialectNode } from "./dialect.ts";
import { PRECEDENCE } from "./dialect.ts";
import { formatLeadingDigits, isFunctionPower, markRecurringDigits, splitIntoRows } from "./format-helpers.ts";
import type { MathNode, NodeOfKind } from "./nodes.ts";
import { printNode } from "./printer.ts";
import { CHARACTER_BY_COMMAND, parseWordSet } from "./symbols.ts";
import { unwrapGroups } from "./traversal.ts";

type Format = (child: MathNode, minPrecedence?: number) => string;

const LATEX_BY_SYMBOL = new Map([
  ...[...CHARACTER_BY_COMMAND]
    .reverse()
    .filter(([, symbol]) => symbol > "~")
    .map(([name, symbol]) => [symbol, `\\${name} `] as const),
  ...Object.entries({
    "−": "-",
    "%": "\\%",
    $: "\\$",
    "°": "^{\\circ}",
    "′": "'",
    "{": "\\{",
    "}": "\\}",
    ℝ: "\\mathbb{R}",
    ℤ: "\\mathbb{Z}",
    ℕ: "\\mathbb{N}",
    ℚ: "\\mathbb{Q}",
  }),
]);
const STANDARD_OPERATORS = parseWordSet(
  "sin cos tan sec csc cot sinh cosh tanh coth arcsin arccos arctan ln log exp min max gcd det arg",
);
const ACCENT_COMMANDS = new Map(Object.entries({ "\u0304": "bar", "\u0302": "hat", "\u20d7": "vec" }));

const formatSymbol = (symbol: string): string => LATEX_BY_SYMBOL.get(symbol) ?? symbol;
const formatPlainText = (text: string): string =>
  `\\text{${text.replace(/[\\{}$%&#_^~]/g, (character) => (/[\\^~]/.test(character) ? " " : `\\${character}`))}}`;
const encloseText = (opener: string, content: string, closer: string): string =>
  `\\left${formatSymbol(opener)}${content}\\right${formatSymbol(closer)}`;

function formatName(name: string): string {
  const [, base = "", index, primes = ""] = /^(.*?)(?:_([^′]+))?(′*)$/.exec(name) ?? [];
  const accent = ACCENT_COMMANDS.get(base.charAt(1));
  const formatCharacters = (text: string) => [...text].map(formatSymbol).join("");
  return (
    (accent ? `\\${accent}{${base.charAt(0)}}` : formatCharacters(base)) +
    (index ? `_{${formatCharacters(index)}}` : "") +
    formatCharacters(primes)
  );
}

function formatCall({ name, args }: NodeOfKind<"call">, format: Format, superscript = ""): string {
  const texts = args.map((arg) => format(unwrapGroups(arg), PRECEDENCE.implies));
  const [first = "", second] = texts;
  if (name === "log" && second) return `\\log_{${second}}${encloseText("(", first, ")")}`;
  if (name === "floor" || name === "ceil")
    return name === "floor" ? encloseText("⌊", first, "⌋") : encloseText("⌈", first, "⌉");
  if (name === "nCr") return `\\binom{${first}}{${second}}`;
  return (
    (STANDARD_OPERATORS.has(name) ? `\\${name}` : `\\operatorname{${name}}`) +
    superscript +
    encloseText("(", texts.join(", "), ")")
  );
}

function formatNode(node: DialectNode, format: Format): string {
  const formatArgument = (child: MathNode) => `{${format(unwrapGroups(child))}}`;
  switch (node.kind) {
    case "number": {
      const { recurring, exponent, isTruncated } = node.literal;
      const digits =
        formatLeadingDigits(node.literal, "{,}") + markRecurringDigits(recurring, (digit) => `\\dot{${digit}}`);
      return digits + (isTruncated ? "\\ldots " : "") + (exponent === undefined ? "" : `E${exponent}`);
    }
    case "variable":
      return formatName(node.name);
    case "text":
      return formatPlainText(node.text);
    case "power":
      if (isFunctionPower(node)) return formatCall(node.base, format, `^${formatArgument(node.exponent)}`);
      return `${format(node.base, PRECEDENCE.atom)}^${formatArgument(node.exponent)}`;
    case "root":
      return `\\sqrt${node.index ? `[${format(node.index)}]` : ""}${formatArgument(node.radicand)}`;
    case "mixed":
      return `${format(node.whole, PRECEDENCE.atom)}\\frac${formatArgument(node.numerator)}${formatArgument(node.denominator)}`;
    case "divide":
      return `\\frac${formatArgument(node.left)}${formatArgument(node.right)}`;
    case "call":
      return formatCall(node, format);
    case "quantity": {
      if (node.isPrefix) return formatSymbol(node.unit) + format(node.operand, PRECEDENCE.power);
      const parts = ` ${node.unit}`
        .split(/\^(-?\d+)/)
        .map((part, index) => (index % 2 === 1 ? `^{${part}}` : part && formatPlainText(part)));
      return format(node.operand, PRECEDENCE.sign) + parts.join("");
    }
    case "system":
      return `\\begin{cases}${node.items.map((item) => format(item)).join(" \\\\ ")}\\end{cases}`;
    case "matrix": {
      const rows = splitIntoRows(
        node.items.map((item) => format(item, PRECEDENCE.sum)),
        node.columnCount,
      );
      return `\\begin{pmatrix}${rows.map((row) => row.join(" & ")).join(" \\\\ ")}\\end{pmatrix}`;
    }
    case "derivative": {
      const order = node.order > 1 ? `^{${node.order}}` : "";
      const denominator = `{d${formatName(node.variable)}${order}}`;
      if (node.operand.kind === "variable") return `\\frac{d${order}${format(node.operand)}}${denominator}`;
      return `\\frac{d${order}}${denominator}${encloseText("(", format(unwrapGroups(node.operand)), ")")}`;
    }
    case "integral":
      return `\\int${node.bounds ? `_${node.bounds.map(formatArgument).join("^")}` : ""} ${format(node.operand, PRECEDENCE.product)}\\,d${formatName(node.variable)}`;
    case "limit": {
      const side = { left: "^{-}", right: "^{+}", both: "" }[node.side ?? "both"];
      return `\\lim_{${formatName(node.variable)} \\to ${format(node.target, side ? PRECEDENCE.sign : 0)}${side}} ${format(node.operand, PRECEDENCE.product)}`;
    }
    case "series":
      return `\\${node.operator === "sum" ? "sum" : "prod"}_{${formatName(node.variable)} = ${format(node.bounds[0])}}^${formatArgument(node.bounds[1])} ${format(node.operand, PRECEDENCE.product)}`;
  }
}

function joinFactors(left: string, right: string): string | undefined {
  const tail = left.slice(-24);
  if (/^(?:[\d.?]|\\frac)/.test(right)) return undefined;
  const isCall =
    /(?<![a-zA-Z])[fgh]$|'$/.test(tail) ||
    (/[a-zA-Z] ?$/.test(tail) && /^\\left\(-?(?:[\w.]+|\\[a-z]+ )\\right\)/.test(right));
  if (right.startsWith("\\left(") && isCall) return undefined;
  return /[a-zA-Z]$/.test(tail) && /^[a-zA-Z]/.test(right) ? `${left} ${right}` : left + right;
}

const LATEX_DIALECT: Dialect = {
  hasStackedFractions: true,
  formatSymbol,
  formatWord: (word) => formatPlainText(` ${word} `),
  encloseText,
  joinFactors,
  formatNode,
};

/** Prints LaTeX for math mode, with no delimiters. */
export const formatLatex = (node: MathNode): string => printNode(node, LATEX_DIALECT).replace(/ {2,}/g, " ").trim();
