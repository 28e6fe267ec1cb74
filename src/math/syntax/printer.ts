import { createPower, createVariable } from "./builders.ts";
import type { Dialect } from "./dialect.ts";
import { getPrecedence, PRECEDENCE } from "./dialect.ts";
import type { MathNode, NodeOfKind } from "./nodes.ts";
import { CONSTANT_SYMBOLS } from "./symbols.ts";

const SIGN_SYMBOLS = { negate: "−", plus: "+", plusMinus: "±", minusPlus: "∓" };
const POSTFIX_SYMBOLS = { percent: "%", degrees: "°", factorial: "!" };
const SET_SYMBOLS = { union: "∪", intersection: "∩", setDifference: "∖" };
const TUPLE_BRACKETS = { round: "()", square: "[]", angle: "⟨⟩" };

const startsWithSign = (text: string): boolean => /^(?:[-−+±∓]|\\pm|\\mp)/.test(text);

/** Prints `root` in `dialect`, adding the brackets that precedence needs. */
export function printNode(root: MathNode, dialect: Dialect): string {
  const enclose = (text: string, brackets = "()") => dialect.encloseText(brackets.charAt(0), text, brackets.charAt(1));
  const joinItems = (items: readonly MathNode[], separator: string, minPrecedence: number) =>
    items.map((item) => format(item, minPrecedence)).join(separator);
  const formatItems = (items: readonly MathNode[]) => joinItems(items, ", ", PRECEDENCE.implies);
  const formatOperator = (symbol: string) => ` ${dialect.formatSymbol(symbol).trim()} `;

  function format(node: MathNode, minPrecedence = 0): string {
    const [text, precedence] =
      node.kind === "multiply" ? formatProduct(node) : [formatBare(node), getPrecedence(node, dialect)];
    return precedence < minPrecedence ? enclose(text) : text;
  }

  /** Formats an operand after an operator, where a leading sign needs brackets. */
  function formatOperand(node: MathNode, minPrecedence: number): string {
    const text = format(node, minPrecedence);
    return startsWithSign(text) ? enclose(text) : text;
  }

  function formatProduct(node: NodeOfKind<"multiply">): [text: string, precedence: number] {
    if (node.notation === "of")
      return [
        format(node.left, PRECEDENCE.product) + dialect.formatWord("of") + format(node.right, PRECEDENCE.product),
        PRECEDENCE.sum,
      ];
    const [first, ...rest] = listImplicitFactors(node);
    if (node.notation !== "implicit") {
      return [
        format(node.left, PRECEDENCE.product) +
          formatOperator(node.notation === "dot" ? "·" : "×") +
          formatOperand(node.right, PRECEDENCE.sign),
        PRECEDENCE.product,
      ];
    }
    const hasSign = first?.kind === "negate";
    let text = hasSign
      ? dialect.formatSymbol("−") + formatOperand(first.operand, PRECEDENCE.implicit)
      : format(first as MathNode, PRECEDENCE.implicit);
    let precedence: number = hasSign ? PRECEDENCE.sign : PRECEDENCE.implicit;
    for (const factor of rest) {
      const factorText = format(factor, PRECEDENCE.implicit);
      const joined = dialect.joinFactors(text, factorText);
      if (!joined) precedence = PRECEDENCE.product;
      text = joined ?? text + formatOperator("×") + factorText;
    }
    return [text, precedence];
  }

  function formatBare(node: Exclude<MathNode, { kind: "multiply" }>): string {
    switch (node.kind) {
      case "constant":
        return dialect.formatSymbol(CONSTANT_SYMBOLS[node.name]);
      case "group":
        return enclose(format(node.operand));
      case "abs":
        return enclose(format(node.operand), "||");
      case "negate":
      case "plus":
      case "plusMinus":
      case "minusPlus":
        return dialect.formatSymbol(SIGN_SYMBOLS[node.kind]) + formatOperand(node.operand, PRECEDENCE.slash);
      case "percent":
      case "degrees":
      case "factorial":
        return format(node.operand, PRECEDENCE.atom) + dialect.formatSymbol(POSTFIX_SYMBOLS[node.kind]);
      case "add":
      case "subtract": {
        const { right } = node;
        const hasOwnSign = node.kind === "add" && (right.kind === "plusMinus" || right.kind === "minusPlus");
        const symbol = hasOwnSign ? SIGN_SYMBOLS[right.kind] : SIGN_SYMBOLS[node.kind === "add" ? "plus" : "negate"];
        return (
          format(node.left, PRECEDENCE.sum) +
          formatOperator(symbol) +
          formatOperand(hasOwnSign ? right.operand : right, PRECEDENCE.product)
        );
      }
      case "divide": {
        if (node.notation !== "obelus") return dialect.formatNode(node, format);
        // Without brackets, 6 ÷ 2(1 + 2) is read from left to right.
        const divisor = formatOperand(node.right, PRECEDENCE.sign);
        const isAmbiguous = /^\d.*\(/.test(divisor);
        return format(node.left, PRECEDENCE.product) + formatOperator("÷") + (isAmbiguous ? enclose(divisor) : divisor);
      }
      case "remainder":
        return format(node.left) + dialect.formatWord("r") + format(node.right);
      case "userCall": {
        const name = format(createVariable(node.name + "′".repeat(node.derivativeOrder)));
        return (
          (node.isInverse ? format(createPower(createVariable(node.name), -1)) : name) + enclose(formatItems(node.args))
        );
      }
      case "relation":
        return node.items
          .map(
            (item, index) =>
              (index > 0 ? formatOperator(node.operators[index - 1] ?? "") : "") + format(item, PRECEDENCE.set),
          )
          .join("");
      case "logic": {
        const separator = node.operator === "implies" ? formatOperator("⇒") : dialect.formatWord(node.operator);
        return (
          (node.items.length === 1 ? separator.trimStart() : "") +
          joinItems(node.items, separator, PRECEDENCE[node.operator] + 1)
        );
      }
      case "list":
        return formatItems(node.items);
      case "ratio":
        return joinItems(node.items, " : ", PRECEDENCE.sum);
      case "union":
      case "intersection":
      case "setDifference":
        return joinItems(node.items, formatOperator(SET_SYMBOLS[node.kind]), PRECEDENCE.ratio);
      case "set":
        return node.items.length === 0 ? dialect.formatSymbol("∅") : enclose(formatItems(node.items), "{}");
      case "setBuilder":
        return enclose(`${format(node.element)} : ${format(node.condition)}`, "{}");
      case "tuple":
        return enclose(formatItems(node.items), TUPLE_BRACKETS[node.brackets]);
      case "interval":
        return enclose(
          formatItems([node.lower, node.upper]),
          (node.isLowerClosed ? "[" : "(") + (node.isUpperClosed ? "]" : ")"),
        );
      default:
        return dialect.formatNode(node, format);
    }
  }

  return format(root);
}

function listImplicitFactors(node: MathNode): MathNode[] {
  return node.kind === "multiply" && node.notation === "implicit"
    ? [...listImplicitFactors(node.left), ...listImplicitFactors(node.right)]
    : [node];
}
