import { createVariable } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { hasVariables, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import type { QuestionToken } from "../types.ts";
import { isEquation } from "./slots.ts";

/** The words that may stand between the definitions and the request. */
const DEFINITION_WORDS = new Set(["if", "let", "given", "that", "and", "then"]);

/** Returns the name and value of "A = 2³ × 3" or "a = (2, −3)". */
function readDefinition(node: MathNode): [string, MathNode] | undefined {
  const [name, value] = isEquation(node) ? node.items : [];
  return name?.kind === "variable" && value && !hasVariables(value) ? [name.name, value] : undefined;
}

/** A vector that \binom typesets is a column vector, once it has a name. */
const convertBinomial = (node: MathNode): MathNode =>
  node.kind === "call" && node.name === "nCr" ? { kind: "matrix", items: node.args, columnCount: 1 } : node;

/**
 * Removes two or more leading definitions of constants, and puts their values in the request: "A = 12 and B = 18. Find
 * the HCF of A and B". Returns undefined unless the request uses each of them, and no other letter.
 */
export function inlineDefinitions(_question: string, tokens: readonly QuestionToken[]): QuestionToken[] | undefined {
  const end = tokens.findIndex(({ node, word }) => !node && !DEFINITION_WORDS.has(word ?? ""));
  const statements = tokens
    .slice(0, Math.max(end, 0))
    .flatMap(({ node }) => (node ? (node.kind === "list" || node.kind === "logic" ? node.items : [node]) : []));
  const definitions = statements.map(readDefinition);
  if (definitions.length < 2 || !definitions.every((definition) => definition !== undefined)) return undefined;
  const values = Object.fromEntries(definitions.map(([name, value]) => [name, convertBinomial(value)]));
  const request = tokens
    .slice(end)
    .map((token) =>
      token.word && values[token.text] && token.text !== "a"
        ? { ...token, word: undefined, node: createVariable(token.text) }
        : token,
    );
  const usedNames = listFreeVariables(...request.flatMap(({ node }) => node ?? []));
  if (usedNames.length !== definitions.length || usedNames.some((name) => !values[name])) return undefined;
  return request.map((token) =>
    token.node ? { ...token, word: undefined, node: substituteVariables(token.node, values) } : token,
  );
}
