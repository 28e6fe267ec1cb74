import { dividePolynomials } from "../../math/algebra/polynomial-division.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { createEquation, createMultiplication, createVariable } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import { isBlank, listFreeVariables } from "../../math/syntax/variables.ts";
import { findSolvedValue } from "../equations/relations.ts";
import { appendStep, listSolvedValues, solveEquation } from "../equations/solve-equation.ts";
import { areAllRealRoots } from "../equations/verify-roots.ts";
import { EQUATION_NOUN } from "../equations/wording.ts";
import { haveEqualValues } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { compilePattern } from "../reader/patterns.ts";
import { matchPhrase } from "../reader/shared-phrases.ts";
import { isEquation } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { SlotReader, Topic } from "../types.ts";
import { haveEqualSamples, readAlgebraicExpression } from "./expressions.ts";

const OTHER_ROOT_RULE = describeRule(
  "select-other-root",
  "check-solutions",
  "The equation has two solutions, of which one is given.",
  "Which of your solutions is not the one in the question?",
);
const OTHER_FACTOR_RULE = describeRule(
  "divide-by-known-factor",
  "factorise-trinomial",
  "The two factors multiply to give the expression.",
  "What must the known factor be multiplied by to give the first term, and the last?",
);

/** Returns the value of a root that is written as "3" or as "x = 3". */
const readRoot = (node: MathNode, variable: string): MathNode | undefined =>
  isEquation(node) ? findSolvedValue(node, variable) : node;

const ROOT_PAIR_PATTERN = compilePattern("{first:equation} (or|and) {second:equation}");

/** Reads "x = ★ or x = 3" as the known root, x = 3. */
const readRootBesideBlank: SlotReader = (tokens, index) => {
  const node = tokens[index]?.node;
  const pairs = matchPhrase(tokens, index, ROOT_PAIR_PATTERN).map(({ end, match }) => ({
    items: Object.values(match.slots),
    end,
  }));
  return [...pairs, ...(node?.kind === "logic" ? [{ items: node.items, end: index + 1 }] : [])].flatMap(
    ({ items, end }) => {
      const [blank, known] = items.toSorted(
        (a, b) => Number(containsNode(b, isBlank)) - Number(containsNode(a, isBlank)),
      );
      const [name, value] = blank && isEquation(blank) ? blank.items : [];
      return items.length === 2 && known && name && value && isBlank(value) && findSolvedValue(known, formatText(name))
        ? [{ node: known, end }]
        : [];
    },
  );
};

export const OTHER_ROOT_TOPIC: Topic = {
  id: "other-root",
  patterns: [
    `(one [of] (solution|solutions|root|roots) (of|to) [${EQUATION_NOUN}] {equation:equation} is {known}
    |{known} is [one] (solution|root) (of|to) [${EQUATION_NOUN}] {equation:equation}
    |[${EQUATION_NOUN}] {equation:equation} (has two (solutions|roots) one [of them] is|one (solution|root) is) {known})
    ${FIND} (other|second) [solution|root|one]`,
    "[solve|[solutions (of|to)] equation] {equation:equation} [are|(has|gives) solutions] {known:otherRoot}",
  ],
  phrases: [
    "(what|which) [number|value] (should replace|replaces|goes in) (star|box)",
    "[is] (final|last) (stage|step|line) (of|in) [{person:word}] solution (to|of) [quadratic] equation",
  ],
  slotReaders: { otherRoot: readRootBesideBlank },
  solve({ slots }) {
    const [variable, otherVariable] = listFreeVariables(slots.equation as MathNode);
    const known = variable && !otherVariable ? readRoot(slots.known as MathNode, variable) : undefined;
    if (!variable || !known) return undefined;
    const derivation = solveEquation(slots.equation as MathNode, variable);
    const roots = listSolvedValues(derivation.answer, variable) ?? [];
    const [root, other] = roots.filter((value) => !haveEqualValues(value, known));
    return root && !other && roots.length === 2
      ? appendStep(derivation, OTHER_ROOT_RULE, createEquation(createVariable(variable), root))
      : undefined;
  },
  verify({ slots }, answer) {
    const [variable] = listFreeVariables(answer) as [string];
    return areAllRealRoots(
      slots.equation as MathNode,
      variable,
      [slots.known, answer].map((node) => readRoot(node as MathNode, variable) as MathNode),
    );
  },
};

export const OTHER_FACTOR_TOPIC: Topic = {
  id: "other-factor",
  patterns: [
    `(one [of] (factor|factors|bracket|brackets) of {product:algebraic} is {known:algebraic}|{known:algebraic} is [one] factor of {product:algebraic}
    |when {product:algebraic} is (factorised|factored) one [of] (factor|factors|bracket|brackets) is {known:algebraic})
    ${FIND} other [factor|bracket|one]`,
  ],
  slotReaders: { algebraic: readAlgebraicExpression },
  solve({ slots }) {
    const [product, known] = [slots.product, slots.known].map((node) => convertToPolynomial(node as MathNode));
    if (!product || !known || known.isZero() || product.getDegree() !== 2) return undefined;
    const answer = convertPolynomialToNode(dividePolynomials(product, known).quotient);
    return {
      answer,
      steps: [
        createStep(
          OTHER_FACTOR_RULE,
          createEquation(slots.product as MathNode, createMultiplication(slots.known as MathNode, answer)),
        ),
      ],
    };
  },
  verify: ({ slots }, answer) =>
    haveEqualSamples(slots.product as MathNode, createMultiplication(slots.known as MathNode, answer)),
};
