// Tree patterns, written as formulas. Letters bind by type, and a repeated letter must bind equal nodes:
//   a b c d m n   a number literal, which has no sign
//   p q r s       any constant expression
//   x y           a variable
//   u v w z       any expression
// Brackets only group. `*` matches every notation of a product, `÷` every division, and `/` only a fraction.
import type { MathNode } from "../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../math/syntax/parse.ts";
import { areNodesEqual, getChildren, removeGroups } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";

const LETTER_TYPES = {
  a: "literal",
  b: "literal",
  c: "literal",
  d: "literal",
  m: "literal",
  n: "literal",
  p: "constant",
  q: "constant",
  r: "constant",
  s: "constant",
  x: "variable",
  y: "variable",
  u: "any",
  v: "any",
  w: "any",
  z: "any",
} as const;

export type PatternLetter = keyof typeof LETTER_TYPES;
export type Bindings = Record<string, MathNode>;

const formulaCache = new Map<string, MathNode>();

/** Parses a formula in the source code. Throws if it is invalid. */
export function parseFormula(formula: string): MathNode {
  return formulaCache.getOrInsertComputed(formula, () => {
    const node = parseLikeliest(formula);
    if (!node) throw new Error(`parseFormula: cannot parse ${JSON.stringify(formula)}`);
    return removeGroups(node);
  });
}

function bindLetter(letter: string, node: MathNode, bindings: Bindings): boolean {
  const bound = bindings[letter];
  if (bound) return areNodesEqual(bound, node);
  const type = LETTER_TYPES[letter as PatternLetter];
  if (!type) throw new Error(`bindLetter: ${letter} is not a pattern letter`);
  bindings[letter] = node;
  if (type === "literal") return node.kind === "number";
  if (type === "variable") return node.kind === "variable";
  return type === "any" || !hasVariables(node);
}

/** Whether `node` has the shape of `pattern`. Adds the letters' nodes to `bindings`. */
export function matchPatternTree(pattern: MathNode, node: MathNode, bindings: Bindings): boolean {
  if (pattern.kind === "variable") return bindLetter(pattern.name, node, bindings);
  if (pattern.kind !== node.kind) return false;
  if (pattern.kind === "number" || pattern.kind === "constant") return areNodesEqual(pattern, node);
  if (
    pattern.kind === "divide" &&
    node.kind === "divide" &&
    pattern.notation !== "obelus" &&
    node.notation === "obelus"
  )
    return false;
  if (pattern.kind === "call" && node.kind === "call" && pattern.name !== node.name) return false;
  if (pattern.kind === "relation" && node.kind === "relation" && pattern.operators.join() !== node.operators.join())
    return false;
  const [patternChildren, children] = [getChildren(pattern), getChildren(node)];
  return (
    patternChildren.length === children.length &&
    patternChildren.every((child, index) => matchPatternTree(child, children[index] as MathNode, bindings))
  );
}
