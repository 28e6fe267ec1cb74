// Evaluates the subset of Maxima that simple STACK questions use: assignments of arithmetic, algebra and random
// numbers. Anything else has no value, so a question that depends on it is never filled in wrongly.

import { differentiate } from "../../../math/algebra/differentiate.ts";
import { evaluateExact } from "../../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../../math/algebra/evaluate-real.ts";
import { simplifyExpression } from "../../../math/algebra/simplify.ts";
import { createMultiplication } from "../../../math/syntax/builders.ts";
import { formatText } from "../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../../math/syntax/parse.ts";
import { isSum } from "../../../math/syntax/terms.ts";
import { containsNode, mapChildren, removeGroups } from "../../../math/syntax/traversal.ts";
import { hasVariables } from "../../../math/syntax/variables.ts";
import { formatDecimal } from "../answer-keys.ts";

const MAX_SOURCE_LENGTH = 500;
const MAX_STATEMENT_COUNT = 60;
const MAX_RANGE_LENGTH = 1000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const INNERMOST_CALL = /([a-z_]*)\(([^()]*)\)/;
const ASSIGNMENT = /^([a-z]\w*) *:(?![:=])(.+)$/is;
/** Excludes the letters that the parser reads as constants, units or operators. */
const FREE_VARIABLE = /^[abcknp-rt-z]$/;
const CONSTANTS = new Map([
  ["%pi", "π"],
  ["pi", "π"],
  ["%e", "e"],
]);

/** In `source`, the groups that are already evaluated are in angle brackets. */
const parseSource = (source: string) =>
  /[[\],]/.test(source) ? undefined : parseLikeliest(source.replaceAll("⟨", "(").replaceAll("⟩", ")"));
const formatSource = (node: MathNode | undefined) => node && formatText(node).replaceAll("(", "⟨").replaceAll(")", "⟩");

function evaluateInteger(source = ""): number {
  const node = parseSource(source);
  const value = node && evaluateExact(node);
  return value?.isInteger() ? value.toNumber() : Number.NaN;
}

const listRange = (min: number, max: number, step = 1) =>
  (max - min) / step < MAX_RANGE_LENGTH
    ? Array.from({ length: Math.floor((max - min) / step) + 1 }, (_, index) => min + index * step)
    : [];

/** Lists the values that a call to a random function can have. */
function listOutcomes(name: string, argumentList: string): (string | number)[] {
  const items = argumentList.replace(/[[\]]/g, "").split(",");
  if (name === "rand" && /^\[[^[\]]*\]$/.test(argumentList.trim())) return items;
  if (argumentList.includes(".")) return [];
  const [first = Number.NaN, second = Number.NaN, ...rest] = items.map(evaluateInteger);
  if (name === "rand" && items.length === 1) return listRange(0, first - 1);
  if (name === "rand_with_step") return listRange(first, second, rest[0]);
  const isProhibiting = name === "rand_with_prohib" && !rest.includes(Number.NaN);
  return isProhibiting ? listRange(first, second).filter((value) => !rest.includes(value)) : [];
}

/** Returns the result of a call that is not random. An empty `name` is a pair of parentheses. */
function applyFunction(name: string, argumentList: string): string | undefined {
  if (/^(?:|sqrt|abs|sin|cos|tan|exp|ln|log)$/.test(name))
    return argumentList.includes(",") ? undefined : `${name === "log" ? "ln" : name}⟨${argumentList}⟩`;
  const [source = "", option, extra] = argumentList.split(",").map((text) => text.trim());
  const node = parseSource(source);
  if (!node || extra !== undefined) return undefined;
  if (name === "diff")
    return FREE_VARIABLE.test(option ?? "") ? formatSource(differentiate(node, option ?? "")) : undefined;
  // The simplifier cancels a quotient, which `expand` does not.
  const isPolynomial = !containsNode(node, hasSymbolicDivisor);
  return name === "expand" && !option && isPolynomial ? formatSource(simplifyExpression(node)) : undefined;
}

const isSymbolic = ({ kind }: MathNode) =>
  kind === "variable" || kind === "root" || kind === "call" || kind === "constant";
const hasSymbolicDivisor = (node: MathNode) => node.kind === "divide" && containsNode(node.right, isSymbolic);

/**
 * Simplifies as Maxima does by default. It collects terms, but it does not expand brackets, combine fractions or
 * rationalise a denominator, any of which may be the student's task.
 */
function simplifyTerms(node: MathNode): MathNode {
  const isSymbolicSum = (child: MathNode) => isSum(child) && containsNode(child, isSymbolic);
  const keepsStructure = containsNode(
    node,
    (parent) =>
      parent.kind === "call" || hasSymbolicDivisor(parent) || (!isSum(parent) && containsNode(parent, isSymbolicSum)),
  );
  const result = keepsStructure ? mapChildren(node, simplifyTerms) : (simplifyExpression(node) ?? node);
  return keepsStructure && result.kind === "multiply" ? createMultiplication(result.left, result.right) : result;
}

export class MaximaSession {
  /** The value is undefined if the variable's assignment could not be evaluated. */
  readonly #values = new Map<string, string | undefined>();
  #drawCount = 0;

  get isRandom(): boolean {
    return this.#drawCount > 0;
  }

  /** Returns false if `program` has a statement other than an assignment, since that could change any variable. */
  run(program: string): boolean {
    const statements = program
      .split("/*")
      .map((part, index) => (index === 0 ? part : part.slice(part.indexOf("*/") + 2)))
      .join("")
      .split(/[;$\n]/)
      .map((statement) => statement.trim())
      .filter((statement) => !/^\w*$/.test(statement));
    if (statements.length > MAX_STATEMENT_COUNT) return false;
    return statements.every((statement) => {
      const [, name, source = ""] = ASSIGNMENT.exec(statement) ?? [];
      if (!name || name === "simp" || /:|\b(?:push|pop)\(/.test(source)) return false;
      this.#values.set(name, this.#reduce(source));
      return true;
    });
  }

  evaluate(source: string): MathNode | undefined {
    // A name on its own refers to a value, which may be defined outside the question.
    if (/^[a-z]$/.test(source.trim()) && !this.#values.has(source.trim())) return undefined;
    const text = this.#reduce(source) ?? "";
    const node = parseSource(text);
    if (!node) return undefined;
    if (hasVariables(node)) return simplifyTerms(removeGroups(node));
    const value = evaluateReal(node);
    if (!Number.isFinite(value)) return undefined;
    return text.includes(".") ? parseLikeliest(formatDecimal(value)) : simplifyTerms(removeGroups(node));
  }

  /** Substitutes the variables of `source` and evaluates its calls. */
  #reduce(source: string): string | undefined {
    if (source.length > MAX_SOURCE_LENGTH) return undefined;
    let text = source.replaceAll("**", "^").replace(/%?[a-z_]\w*(\()?/gi, (name, parenthesis) => {
      if (parenthesis) return /^[a-z_]+\($/.test(name) ? name : "?";
      if (!this.#values.has(name)) return CONSTANTS.get(name) ?? (FREE_VARIABLE.test(name) ? name : "?");
      const value = this.#values.get(name)?.trim() ?? "?";
      return value.startsWith("[") ? value : `⟨${value}⟩`;
    });
    // A spaced dot is Maxima's matrix product.
    if (/[?"'#!%{}]|\.(?!\d)/.test(text)) return undefined;
    for (
      let call = INNERMOST_CALL.exec(text);
      call && text.length <= MAX_SOURCE_LENGTH;
      call = INNERMOST_CALL.exec(text)
    ) {
      const [match, name = "", argumentList = ""] = call;
      const value = name.startsWith("rand")
        ? this.#draw(listOutcomes(name, argumentList))
        : applyFunction(name, argumentList);
      if (value === undefined) return undefined;
      text = text.replace(match, () => (name ? `⟨${value}⟩` : String(value)));
    }
    return text.length > MAX_SOURCE_LENGTH ? undefined : text;
  }

  /** Successive draws are spread over `outcomes`, and are the same in every import. */
  #draw<Outcome>(outcomes: Outcome[]): Outcome | undefined {
    return outcomes[Math.floor(((++this.#drawCount * GOLDEN_RATIO) % 1) * outcomes.length)];
  }
}
