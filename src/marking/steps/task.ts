// Reads what a question tells the checker about its working.

import { hasVariableX } from "../../math/text/times-letter.ts";
import { parseUnit } from "../../math/units/parse-unit.ts";
import { findConversionFactor } from "./numeric/implicit-units.ts";
import type { Clause } from "./reading/clauses.ts";
import { splitClauses } from "./reading/clauses.ts";
import { isLetterToken, isRelationToken, isWordToken, listTokenValues, tokenizeLine } from "./reading/line-tokens.ts";
import type { Side } from "./reading/sides.ts";
import { readExpressions } from "./reading/sides.ts";

export type TaskKind = "solve" | "rearrange" | "rewrite" | "evaluate" | "differentiate" | "integrate" | "other";

export interface Task {
  readonly kind: TaskKind;
  readonly question: string;
  /** The clauses of the question that have a relation sign. */
  readonly givens: readonly Clause[];
  /** The only expression in a question that has no relation sign. */
  readonly expression?: Side;
  /** The values of the numbers in the question, which are exact. */
  readonly values: readonly number[];
  /** The count of distinct units in the question. */
  readonly unitCount: number;
  /** The conversion factors between those units, and 100 if the question has prices. */
  readonly unitFactors: readonly number[];
}

const MAX_QUESTION_LENGTH = 2000;
const MONEY_PATTERN = /[£$€]\d[\d,.]*(?![^\s$]*\$)|\d ?(?:pence|cents?)\b|\d\dp\b/i;
/** The first match decides. */
const TASK_PATTERNS: readonly [TaskKind, RegExp][] = [
  ["other", /\(b\)|\bb\)|estimat|approximate |second derivative|twice|partial|trial|iterat|\bmod/i],
  ["differentiate", /differentiate|derivative of/i],
  ["integrate", /integrate|antiderivative of|integral of/i],
  ["rearrange", /subject|rearrange|in terms of|intercept form/i],
  [
    "solve",
    /\bsolve\b|\bsolutions?\b|\broots of|\b(?:find|what is|work out) (?:the values? of )?\W{0,3}[a-z]\W*$|^[^a-z]*(?:[a-z][^a-z]+)*[a-z]?$/i,
  ],
  ["rewrite", /\b(?:expand|simplify|factori[sz]e|factor|multiply out|collect|complete the square|single fraction)\b/i],
  ["evaluate", /^\W*(?:work out|calculate|evaluate|compute|find|what is)(?: the value of)?(?!\W*[a-z]{3})/i],
];

/** Reads `question`, and adds its variables to `variables`. */
export function readTask(question: string, variables: Set<string>): Task {
  const text = question.slice(0, MAX_QUESTION_LENGTH);
  const matchedKind = TASK_PATTERNS.find(([, pattern]) => pattern.test(text))?.[0] ?? "other";
  if (hasVariableX(text)) variables.add("x");
  // In an algebra question, the p of 8p is not pence.
  if (matchedKind !== "other" && matchedKind !== "evaluate" && !/ratio|:.*:/.test(text))
    for (const token of tokenizeLine(text, variables))
      if (isLetterToken(token) && !token.isSpaced) variables.add(token.value);
  // In "make x the subject of y = 3x", the first x would be read as a multiplication sign in the formula's clause.
  const clauses = text
    // The 2 of "= 0 to 2 dp" is not part of the equation.
    .replace(/(?<=\d) (?=(?:correct )?to \d ?(?:d\.?p|s\.?f|decimal|sig))/i, "; ")
    .replace(/\bsubject (?:of|in)\b/i, "subject:")
    .split("\n")
    .flatMap((line) => splitClauses(line, variables));
  const tokens = clauses.flatMap((clause) => clause.tokens);
  // A character that cannot be read may be an operator, which would leave part of an equation.
  const isIntact = (index: number) => /^[ -~⇒→]*$/.test(clauses[index]?.connective ?? "");
  const givens = clauses.filter(
    ({ tokens }, index) => tokens.some(isRelationToken) && isIntact(index) && isIntact(index + 1),
  );
  const isMismatched =
    givens.length > 0 ? matchedKind === "rewrite" || matchedKind === "evaluate" : matchedKind === "solve";
  const kind = isMismatched ? "other" : matchedKind;
  const hasExpression = givens.length === 0 && kind !== "other";
  const expressions = hasExpression
    ? clauses.flatMap((clause) => readExpressions(clause.tokens)).filter(({ node }) => node.kind !== "variable")
    : [];
  const unitsByName = new Map(
    tokens
      .flatMap((token) => (isWordToken(token) ? parseUnit(token.value).slice(0, 1) : []))
      .map((unit) => [unit.name, unit]),
  );
  const units = [...unitsByName.values()];
  const unitFactors = units.flatMap((from) => units.flatMap((to) => findConversionFactor(from, to) ?? []));
  return {
    kind,
    question: text,
    givens,
    expression: expressions.length === 1 ? expressions[0] : undefined,
    values: listTokenValues(tokens),
    unitCount: units.length,
    unitFactors: [...unitFactors.filter((factor) => factor > 1), ...(MONEY_PATTERN.test(text) ? [100] : [])],
  };
}
