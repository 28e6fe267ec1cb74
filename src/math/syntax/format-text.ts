import type { Dialect, DialectNode } from "./dialect.ts";
import { PRECEDENCE } from "./dialect.ts";
import { formatLeadingDigits, isFunctionPower, markRecurringDigits, splitIntoRows } from "./format-helpers.ts";
import type { MathNode, NodeOfKind } from "./nodes.ts";
import { printNode } from "./printer.ts";
import { BRACKETED_FUNCTIONS, encodeScript, GREEK_LETTER_BY_NAME, PREFIX_FUNCTIONS } from "./symbols.ts";
import { unwrapGroups } from "./traversal.ts";
import { isLetterProduct, splitEmbeddedNames } from "./words.ts";

type Format = (child: MathNode, minPrecedence?: number) => string;

function formatScript(mark: "^" | "_", text: string): string {
  return encodeScript(text, mark) ?? (/^(?:[\d.]+|\p{L})$/u.test(text) ? mark + text : `${mark}(${text})`);
}

function formatRoot({ radicand, index }: NodeOfKind<"root">, format: Format): string {
  const isSimple =
    radicand.kind === "number" ||
    radicand.kind === "variable" ||
    radicand.kind === "constant" ||
    radicand.kind === "group";
  const operand = isSimple ? format(radicand) : `(${format(radicand)})`;
  const indexText = index ? format(index) : "2";
  const sign = { 2: "√", 3: "∛", 4: "∜" }[indexText];
  return sign ? sign + operand : `root(${format(radicand)}, ${indexText})`;
}

function formatCall({ name, args }: NodeOfKind<"call">, format: Format): string {
  const [first = "", second] = args.map((arg) => format(unwrapGroups(arg), PRECEDENCE.implies));
  if (name === "log" && second) return `log${formatScript("_", second)}(${first})`;
  if (name === "floor" || name === "ceil") return name === "floor" ? `⌊${first}⌋` : `⌈${first}⌉`;
  return `${name}(${args.length > 1 ? args.map((arg) => format(arg, PRECEDENCE.implies)).join(", ") : first})`;
}

function formatNode(node: DialectNode, format: Format): string {
  switch (node.kind) {
    case "number": {
      const { recurring, exponent, isTruncated } = node.literal;
      const digits =
        formatLeadingDigits(node.literal, ",") + markRecurringDigits(recurring, (digit) => `${digit}\u0307`);
      return digits + (isTruncated ? "…" : "") + (exponent === undefined ? "" : `E${exponent}`);
    }
    case "variable":
      return node.name.length === 1 ? node.name : node.name.replace(/_([^′]+)/, (_, index) => formatScript("_", index));
    case "text":
      return node.text;
    case "power":
      if (isFunctionPower(node))
        return formatCall({ ...node.base, name: node.base.name + formatScript("^", format(node.exponent)) }, format);
      return format(node.base, PRECEDENCE.atom) + formatExponent(unwrapGroups(node.exponent), format);
    case "root":
      return formatRoot(node, format);
    case "mixed":
      return `${format(node.whole, PRECEDENCE.atom)} ${format(node.numerator, PRECEDENCE.atom)}/${format(node.denominator, PRECEDENCE.atom)}`;
    case "divide":
      return `${format(node.left, PRECEDENCE.implicit)}/${format(node.right, PRECEDENCE.power)}`;
    case "call":
      return formatCall(node, format);
    case "quantity": {
      const unit = node.unit.replace(/\^(-?\d+)/g, (_, exponent) => formatScript("^", exponent));
      return node.isPrefix
        ? unit + format(node.operand, PRECEDENCE.power)
        : `${format(node.operand, PRECEDENCE.sign)} ${unit}`;
    }
    case "system":
      return node.items.map((item) => format(item)).join("\n");
    case "matrix": {
      const cells = node.items.map((item) => format(item));
      if (node.columnCount === 1) return `(${cells.join(", ")})`;
      return `[${splitIntoRows(cells, node.columnCount)
        .map((row) => `[${row.join(", ")}]`)
        .join(", ")}]`;
    }
    case "derivative": {
      const order = node.order > 1 ? formatScript("^", `${node.order}`) : "";
      if (node.operand.kind === "variable") return `d${order}${node.operand.name}/d${node.variable}${order}`;
      return `d${order}/d${node.variable}${order} (${format(unwrapGroups(node.operand))})`;
    }
    case "integral": {
      const bounds = node.bounds ? `_(${format(node.bounds[0])})^(${format(node.bounds[1])})` : "";
      return `∫${bounds} ${format(node.operand, PRECEDENCE.product)} d${node.variable}`;
    }
    case "limit": {
      const side = { left: "⁻", right: "⁺", both: "" }[node.side ?? "both"];
      return `lim(${node.variable} → ${format(node.target, side ? PRECEDENCE.sign : 0)}${side}) ${format(node.operand, PRECEDENCE.product)}`;
    }
    case "series":
      return `${node.operator === "sum" ? "∑" : "∏"}_(${node.variable} = ${format(node.bounds[0])})^(${format(node.bounds[1])}) ${format(node.operand, PRECEDENCE.product)}`;
  }
}

function formatExponent(exponent: MathNode, format: Format): string {
  const text = format(exponent);
  return encodeScript(text, "^") ?? `^(${text})`;
}

const COEFFICIENT = /^−?[\d.]+$/;
const LETTER_OR_BRACKET = /^[a-z(]/;

function joinFactors(left: string, right: string): string | undefined {
  if (COEFFICIENT.test(left) && LETTER_OR_BRACKET.test(right)) return left + right;
  const tail = left.slice(-24);
  if (/^(?:[\d.?]|\|)/.test(right) && !(right[0] === "|" && !left.includes("|"))) return undefined;
  // These would read as a function call, a longer radicand or a longer subscript.
  if (right[0] === "(" && (/[fgh′]$/.test(tail) || (/\p{L}$/u.test(tail) && /^\(−?[\p{L}\d.]+\)/u.test(right))))
    return undefined;
  if (/[√∛∜_][\p{L}\d.]+$/u.test(tail) && /^\p{L}/u.test(right)) return `${left} ${right}`;
  const letters = /[a-zA-Z]*$/.exec(tail)?.[0] ?? "";
  const following = /^[a-zA-Z]*/.exec(right)?.[0] ?? "";
  const run = letters + following;
  // These are products only before an operator.
  if (following && /^(?:at|by|my)$/.test(letters)) return undefined;
  const isProduct =
    following.length === 1 &&
    (isLetterProduct(run) || /^(?:at|by|my)$/.test(run)) &&
    !splitEmbeddedNames(run, () => false) &&
    !GREEK_LETTER_BY_NAME.has(run) &&
    !PREFIX_FUNCTIONS.has(run.toLowerCase()) &&
    !BRACKETED_FUNCTIONS.has(run.toLowerCase());
  return !letters || !following || isProduct ? left + right : `${left} ${right}`;
}

const TEXT_DIALECT: Dialect = {
  hasStackedFractions: false,
  formatSymbol: (symbol) => symbol,
  formatWord: (word) => ` ${word} `,
  encloseText: (opener, content, closer) =>
    opener === "|" && content.includes("|") ? `abs(${content})` : opener + content + closer,
  joinFactors,
  formatNode,
};

/** Prints readable Unicode text, such as 2x² − √3. The text is not escaped for Markdown. */
export const formatText = (node: MathNode): string => printNode(node, TEXT_DIALECT);
