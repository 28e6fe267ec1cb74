import { createEquation, createNumber } from "../../math/syntax/builders.ts";
import { FIND } from "../reader/match-topic.ts";
import { isEquation, isInequality, isScalarExpression } from "../reader/slots.ts";
import type { SlotReader } from "../types.ts";
import { computeDegreeBound } from "./verify-roots.ts";
import { EQUATION_NOUN, INEQUALITY_NOUN, PRESENTATION_PHRASES, SOLUTIONS } from "./wording.ts";

const USING = "(by|using|by using|with|use|via)";
const SELECTION = "<selection:positive|negative|larger|largest|greater|smaller|smallest>";
const FIELD = "<field:real|complex>";

/** Reads p(x), or f(x) = p(x), as the equation p(x) = 0. */
export const readZeroEquation: SlotReader = (tokens, index) => {
  const node = tokens[index]?.node;
  const expression = node && isEquation(node) && node.items[0]?.kind === "userCall" ? node.items[1] : node;
  return expression && isScalarExpression(expression)
    ? [{ node: createEquation(expression, createNumber(0)), end: index + 1 }]
    : [];
};

/** Reads a polynomial inequality as the equation of its boundary. */
export const readBoundaryEquation: SlotReader = (tokens, index) => {
  const node = tokens[index]?.node;
  const [left, right, third] = node && isInequality(node) && computeDegreeBound(node) ? node.items : [];
  return left && right && !third ? [{ node: createEquation(left, right), end: index + 1 }] : [];
};

export const EQUATION_PATTERNS: readonly string[] = [
  `[solve] [${EQUATION_NOUN}] {equation:equation}`,
  `(if|given [that]|suppose|when) {equation:equation} [then] [${FIND}] {target:expression} [is|equals|is equal to]`,
  `(${FIND}|find all [of]) [${FIELD}] (zeros|zeroes|roots) of [quadratic|cubic] [polynomial|function] {equation:zeros}`,
  "{equation:equation} [then] {target:variable}",
  `[if|given [that]] {values:list} is [one] (solution|root) (of|to) [${EQUATION_NOUN}] {equation:equation} ${FIND} {target:variable}`,
  `${FIND} critical values (of|for) [${INEQUALITY_NOUN}] {equation:boundary}`,
];

export const EQUATION_PHRASES: readonly string[] = [
  `(solve|solving) [each of] [${EQUATION_NOUN}]`,
  `${FIND} {target:expression} [if|when|where|given [that]|such that|so that|in|for which|that (satisfies|satisfy|solves)|(which|that) (makes|make)]`,
  `(${FIND}|find all [of]|how (should|would|do) you write) [exact] [${SELECTION}] [${FIELD}] ${SOLUTIONS} [of|to|for]`,
  `${FIND} ${SELECTION} (value|values) of {target:variable} [if|when|such that|for which]`,
  "(what|which) value of {target:variable} (satisfies|solves|makes|(would|will) (make|satisfy)) [equation|statement] [true]",
  "(what|which) values of {target:variable} (satisfy|solve|make)",
  "for (what|which) (value|values) of {target:variable} (is|does)",
  `to find [(value|values) of] {target:variable}`,
  `[and] (give|state|enter) [only] ${SELECTION} (solution|root|answer) [only]`,
  "true|[two] (fractions|ratios) are equivalent",
  "by (converting|rewriting|writing) [it|[logarithmic|exponential] equation] (to|in) (exponential|logarithmic) form",
  `(here is|look at|consider) ${EQUATION_NOUN}|what does {target:variable} equal`,
  "[where|for|if|given [that]|with|and|when] {condition:inequality}",
  `${USING} [grouping and] <factorising:factoring|factorising|factorizing|factorisation|factorization> [to]`,
  "<factorising:factorise|factorize|factor> (and [hence|then]|to|then)",
  `${USING} [quadratic] <formula:formula> [to]`,
  `${USING} [method of] <completing:completing square> [to]`,
  `${USING} (square root (property|method)|[taking] square roots|zero product property|logarithms|logs|(like|common) (base|bases)|definition of logarithm|one to one property [of logarithms]|cross multiplying|cross multiplication|inverse operations) [to]`,
  `(over|in) [set of] ${FIELD} (numbers|number system)`,
  `if (there are no <field:real> solutions|(solutions|roots) are not <field:real>) (state|write|enter|say) no real (solution|solutions|roots)`,
  ...PRESENTATION_PHRASES,
];
