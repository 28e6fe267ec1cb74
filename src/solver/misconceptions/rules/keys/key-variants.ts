// Wrong answers that are recognised by their relation to the key, however the question is worded.
import { createCollection, createTuple } from "../../../../math/syntax/builders.ts";
import type { MathNode, RelationOperator } from "../../../../math/syntax/nodes.ts";
import { listNodes, replaceNodeAtPath } from "../../../../math/syntax/traversal.ts";
import { hasVariables, substituteVariables } from "../../../../math/syntax/variables.ts";
import { reverseOperator } from "../../../equations/relations.ts";
import { createAnswerTarget } from "../../answer-target.ts";
import type { Bindings } from "../../patterns.ts";
import { matchPatternTree, parseFormula } from "../../patterns.ts";
import type { KeyBug } from "../../types.ts";

const FROM_WORDS = /\b(?:expression|formula|equation|in terms of|function machine)\b/;
const MANIPULATION =
  /simplif|expand|factori|multiply out|single fraction|subject|rearrang|gradient|\bline\b|nth|n th|\bsolv|solution/;
const WRITES_EXPRESSION = new RegExp(`^(?!.*(?:${MANIPULATION.source})).*${FROM_WORDS.source}`, "s");
const WRITES_INEQUALITY = /^(?!.*(?:[<>≤≥]|\\[lg]e)).*\binequality\b/s;
const TOGGLED_OPERATORS: Partial<Record<RelationOperator, RelationOperator>> = {
  "<": "≤",
  "≤": "<",
  ">": "≥",
  "≥": ">",
};

/** Returns `formulas` on the letters that `pattern` binds in `node`, or nothing if it does not match. */
function rewriteKey(node: MathNode, pattern: string, formulas: readonly string[]): MathNode[] {
  const bindings: Bindings = {};
  return matchPatternTree(parseFormula(pattern), node, bindings)
    ? formulas.map((formula) => substituteVariables(parseFormula(formula), bindings))
    : [];
}

/** Recognises an answer that has the value of one of the key's variants. */
const defineKeyVariants =
  (listVariants: (key: MathNode) => readonly MathNode[]): KeyBug["isInstance"] =>
  (answer, key) => {
    const variants = listVariants(key);
    const target = variants.length > 0 ? createAnswerTarget(answer, key) : undefined;
    return target !== undefined && !target.matches(key) && variants.some((variant) => target.matches(variant));
  };

/** Like `defineKeyVariants`, where a variant rewrites one part of an algebraic key by `patterns`. */
const defineKeyPatterns = (patterns: Readonly<Record<string, string | readonly string[]>>) =>
  defineKeyVariants((key) =>
    (hasVariables(key) ? listNodes(key) : []).flatMap(({ node, path }) =>
      Object.entries(patterns).flatMap(([pattern, results]) =>
        rewriteKey(node, pattern, [results].flat()).map((result) => replaceNodeAtPath(key, path, result)),
      ),
    ),
  );

export const KEY_VARIANT_BUGS: readonly KeyBug[] = [
  {
    misconception: "ratio-order-reversed",
    frequency: "common",
    example: ["Of Mia's beads, 2/7 are red and the rest blue. What is the ratio of red to blue?", "5 : 2", "2 : 5"],
    cue: /\bratio/,
    isInstance: defineKeyVariants((key) =>
      key.kind === "ratio" ? [createCollection("ratio", key.items.toReversed())] : [],
    ),
  },
  {
    misconception: "ratio-part-against-total",
    frequency: "common",
    example: ["Of Mia's beads, 2/7 are red and the rest blue. What is the ratio of red to blue?", "2 : 7", "2 : 5"],
    cue: /\bratio/,
    isInstance: defineKeyVariants((key) =>
      rewriteKey(key, "u : v", ["u : (u + v)", "v : (u + v)", "(u + v) : u", "(u + v) : v"]),
    ),
  },
  {
    misconception: "swaps-x-and-y",
    frequency: "common",
    example: ["Mia moves 3 right and 8 up from the origin. What are her coordinates?", "(8, 3)", "(3, 8)"],
    cue: /coordinate|point|cross|intersect|vertex/,
    isInstance: defineKeyVariants((key) => (key.kind === "tuple" ? [createTuple(key.items.toReversed())] : [])),
  },
  {
    misconception: "writes-operations-in-word-order",
    frequency: "common",
    example: ["Mia is 4 years younger than Leo, who is n. Write an expression for her age.", "4 - n", "n - 4"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({ "u - v": "v - u" }),
  },
  {
    misconception: "story-divides-backwards",
    frequency: "common",
    example: ["Mia shares n sweets between 4 bags. Write an expression for each bag.", "4/n", "n/4"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({ "u ÷ v": "v/u" }),
  },
  {
    misconception: "expression-in-wrong-order",
    frequency: "common",
    example: ["Mia adds 2 to n and then triples it. Write an expression for her result.", "3n + 2", "3(n + 2)"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({
      "u*(v + w)": ["u*v + w", "v + u*w"],
      "u*(v - w)": ["u*v - w", "v - u*w"],
      "(v + w) ÷ u": ["v/u + w", "v + w/u"],
      "(v - w) ÷ u": ["v/u - w", "v - w/u"],
      "u*v + w": "u*(v + w)",
      "u*v - w": "u*(v - w)",
      "v ÷ u + w": "(v + w)/u",
      "v ÷ u - w": "(v - w)/u",
      "u*v^n": "(u*v)^n",
      "(u*v)^n": "u*v^n",
      "(u + v)^n": "u^n + v",
      "u^n + v": "(u + v)^n",
    }),
  },
  {
    misconception: "expression-with-wrong-operation",
    frequency: "occasional",
    example: ["A pen costs n pence. Write an expression for the cost of 7 pens.", "n + 7", "7n"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({
      "u*v": ["u + v", "v/u"],
      "u ÷ v": ["u*v", "u - v"],
      "u + v": ["u*v", "u - v"],
      "u - v": ["u + v", "u/v", "u*v"],
    }),
  },
  {
    misconception: "writes-multiplier-as-index",
    frequency: "common",
    example: ["A pen costs n pence. Write an expression for the cost of 7 pens.", "n^7", "7n"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({ "a*x": "x^a" }),
  },
  {
    misconception: "doubles-for-squaring",
    frequency: "common",
    example: ["Mia squares n and adds 5. Write an expression for her result.", "2n + 5", "n^2 + 5"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({ "u^2": "2*u" }),
  },
  {
    misconception: "swaps-rate-and-fixed-amount",
    frequency: "common",
    example: ["A van costs £30 plus £20 a day. Write an expression for n days.", "30n + 20", "20n + 30"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({ "a*x + b": "b*x + a", "b + a*x": "b*x + a" }),
  },
  {
    misconception: "range-endpoints",
    frequency: "common",
    example: ["Mia needs at least 12 points. Write an inequality for her score n.", "n > 12", "n ≥ 12"],
    cue: WRITES_INEQUALITY,
    isInstance: defineKeyVariants((key) => {
      if (key.kind !== "relation") return [];
      const toggled = key.operators.map((operator) => TOGGLED_OPERATORS[operator] ?? operator);
      return [toggled, ...toggled.map((operator, index) => key.operators.with(index, operator))].map((operators) => ({
        ...key,
        operators,
      }));
    }),
  },
  {
    misconception: "reverses-at-least-and-at-most",
    frequency: "common",
    example: ["Mia needs at least 12 points. Write an inequality for her score n.", "n ≤ 12", "n ≥ 12"],
    cue: WRITES_INEQUALITY,
    isInstance: defineKeyVariants((key) =>
      key.kind === "relation" ? [{ ...key, operators: key.operators.map(reverseOperator) }] : [],
    ),
  },
  {
    misconception: "probability-wrong-total",
    frequency: "common",
    example: ["Mia picks a letter of BANANAS. What is the probability of an A?", "3/4", "3/7"],
    cue: /probability/,
    isInstance: defineKeyVariants((key) => rewriteKey(key, "a/b", ["a/(b - a)"])),
  },
  {
    misconception: "event-as-complement",
    frequency: "occasional",
    example: ["Mia picks a letter of BANANAS. What is the probability of an A?", "4/7", "3/7"],
    cue: /probability/,
    isInstance: defineKeyVariants((key) => rewriteKey(key, "a/b", ["1 - a/b"])),
  },
  {
    misconception: "count-as-probability",
    frequency: "common",
    example: ["Mia picks a letter of BANANAS. What is the probability of an A?", "3", "3/7"],
    cue: /probability/,
    isInstance: defineKeyVariants((key) => rewriteKey(key, "a/b", ["a"])),
  },
  {
    misconception: "joins-different-letters",
    frequency: "common",
    example: ["Pens cost x and pads y. Write an expression for 2 pens and 7 pads.", "9xy", "2x + 7y"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({ "a*x + b*y": ["(a + b)*x*y", "a*b*x*y"], "x + y": "x*y" }),
  },
  {
    misconception: "adds-number-to-letter-term",
    frequency: "common",
    example: ["A van costs £30 plus £20 a day. Write an expression for n days.", "50n", "20n + 30"],
    cue: WRITES_EXPRESSION,
    isInstance: defineKeyPatterns({ "a*x + b": "(a + b)*x", "a*x - b": "(a - b)*x", "b + a*x": "(a + b)*x" }),
  },
  {
    misconception: "rotates-wrong-direction",
    frequency: "common",
    example: ["Rotate (2, 5) by 90° clockwise about the origin.", "(-5, 2)", "(5, -2)"],
    cue: /^(?=.*rotat).*\b(?:90|270|quarter)\b/s,
    isInstance: defineKeyVariants((key) => rewriteKey(key, "(p, q)", ["(-p, -q)"])),
  },
  {
    misconception: "rigid-motion-confused",
    frequency: "common",
    example: ["Rotate (2, 5) by 180° about the origin.", "(2, -5)", "(-2, -5)"],
    cue: /rotat/,
    isInstance: defineKeyVariants((key) => rewriteKey(key, "(p, q)", ["(-p, q)", "(p, -q)"])),
  },
];
