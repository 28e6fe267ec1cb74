import type { MathNode, NodeOfKind } from "./nodes.ts";

/** How tightly a node binds when printed. A child that binds less tightly than its position requires gets brackets. */
export const PRECEDENCE = {
  list: 0,
  implies: 1,
  or: 2,
  and: 3,
  relation: 4,
  set: 5,
  ratio: 6,
  sum: 7,
  product: 8,
  sign: 9,
  slash: 10,
  implicit: 11,
  power: 12,
  atom: 13,
} as const;

/** The nodes that text and LaTeX write in different ways. */
export type DialectNode = NodeOfKind<
  | "number"
  | "variable"
  | "text"
  | "power"
  | "root"
  | "mixed"
  | "divide"
  | "call"
  | "quantity"
  | "system"
  | "matrix"
  | "derivative"
  | "integral"
  | "limit"
  | "series"
>;

export interface Dialect {
  /** Whether fractions are stacked, and so need no brackets. */
  readonly hasStackedFractions: boolean;
  formatSymbol(symbol: string): string;
  formatWord(word: string): string;
  encloseText(opener: string, content: string, closer: string): string;
  /** Writes the factors side by side, or returns undefined if that would be misread. */
  joinFactors(left: string, right: string): string | undefined;
  formatNode(node: DialectNode, format: (child: MathNode, minPrecedence?: number) => string): string;
}

export function getPrecedence(node: MathNode, dialect: Dialect): number {
  switch (node.kind) {
    case "list":
    case "system":
      return PRECEDENCE.list;
    case "logic":
      return PRECEDENCE[node.operator];
    case "relation":
      return PRECEDENCE.relation;
    case "union":
    case "intersection":
    case "setDifference":
      return PRECEDENCE.set;
    case "ratio":
    case "remainder":
      return PRECEDENCE.ratio;
    case "add":
    case "subtract":
    case "limit":
    case "series":
      return PRECEDENCE.sum;
    case "derivative":
      return node.operand.kind === "variable" ? PRECEDENCE.slash : PRECEDENCE.sum;
    case "negate":
    case "plus":
    case "plusMinus":
    case "minusPlus":
      return PRECEDENCE.sign;
    case "multiply":
      return node.notation === "of" ? PRECEDENCE.sum : PRECEDENCE.product;
    case "divide":
      if (node.notation === "obelus") return PRECEDENCE.product;
      return dialect.hasStackedFractions ? PRECEDENCE.power : PRECEDENCE.slash;
    case "mixed":
    case "quantity":
    case "integral":
      return PRECEDENCE.slash;
    case "power":
    case "root":
    case "percent":
    case "degrees":
    case "factorial":
    case "call":
      return PRECEDENCE.power;
    default:
      return PRECEDENCE.atom;
  }
}
