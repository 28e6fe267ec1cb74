import { evaluateReal } from "../../../../math/algebra/evaluate-real.ts";
import { convertToPolynomial } from "../../../../math/algebra/simplify.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createCollection, createNumber, createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { removeGroups } from "../../../../math/syntax/traversal.ts";
import { substituteVariables } from "../../../../math/syntax/variables.ts";
import { resolveNotation } from "../../../sequences/sequence-wording.ts";
import { determineSequence, listSequenceTerms } from "../../../sequences/sequences.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { Classification } from "../formula-bugs.ts";

/**
 * Classifies a question that gives the nth term. Binds mn + c, the position as k, a given value as v, the term at position v as K, the
 * first term as F, the answer from position 0 as J, and the list that starts at m and goes up by c as S.
 */
function classifyFormulaQuestion(formula: MathNode, { slots, words }: QuestionMatch): Classification {
  const [c, m, higher] = convertToPolynomial(formula)?.getRationalCoefficients() ?? [];
  const createTerm = (index: number) => substituteVariables(formula, { n: createNumber(index) });
  const linear = !higher && { m, c };
  if (slots.value)
    return {
      cases: ["formula position"],
      values: { ...linear, v: slots.value, K: createTerm(evaluateReal(slots.value)) },
    };
  if (words.task === "first") {
    const length = evaluateReal(slots.count as MathNode);
    const createList = (createItem: (index: number) => MathNode) =>
      createCollection(
        "list",
        Array.from({ length }, (_, index) => createItem(index)),
      );
    const swapped = !higher && m && c && createList((index) => createNumber(m.add(c.multiply(Rational.of(index)))));
    const fromConstant = createList(createTerm);
    return { cases: ["formula list"], values: { J: fromConstant, S: swapped } };
  }
  const k = evaluateReal(slots.index as MathNode);
  return { cases: ["formula term"], values: { ...linear, k, J: createTerm(k - 1), F: createTerm(1) } };
}

/**
 * Classifies a question by the kind of sequence and the task, as in "arithmetic nth". Binds the first term as a, the common
 * difference, ratio or second difference as d, the position or count as k, the last two given terms as y and z, their count
 * as j, the second term as b, and a term's value as v. n stays a variable. For the nth term, k is n.
 */
export function classifySequenceQuestion(original: QuestionMatch): Classification | undefined {
  const match = resolveNotation(original);
  if (!match) return undefined;
  const { slots, words } = match;
  if (slots.formula) return classifyFormulaQuestion(removeGroups(slots.formula), match);
  const sequence = determineSequence(match);
  if (!sequence) return undefined;
  const terms = listSequenceTerms(slots.terms);
  const task = slots.value
    ? "position"
    : words.task === "general"
      ? "nth"
      : words.task === "sum" && !slots.count
        ? "infinite sum"
        : words.task;
  if (task === "next" && slots.count && evaluateReal(slots.count) > 1) return undefined;
  const n = createVariable("n");
  const k = task === "nth" ? n : (slots.index ?? slots.count);
  const { kind, first: a, change: d } = sequence;
  return {
    cases: [
      `${kind} ${task}`,
      (task === "nth" || task === "term") && `${kind} formula`,
      kind === "arithmetic" && d.sign < 0 && `decreasing ${task}`,
    ],
    values: {
      a,
      b: terms[1],
      d,
      k,
      n,
      j: terms.length > 0 && terms.length,
      y: terms.at(-2),
      z: terms.at(-1),
      v: slots.value,
    },
  };
}
