import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createAddition } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren, listNodes } from "../../math/syntax/traversal.ts";
import { hasVariables, isBlank, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { createValue, hasDecimals } from "../equations/terms.ts";
import { createWorkingStep } from "../formula-steps.ts";
import { createApproximation } from "../number/arithmetic-topic.ts";
import { defineCalculationTopic } from "../number/calculation-topic.ts";
import { createDecimalOrFraction, isSingleNumber } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, isEquation } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Step, Topic } from "../types.ts";
import { isEllipsis } from "./sequences.ts";

const RECURRENCE_RULE = describeRule(
  "apply-recurrence",
  "continue-sequence",
  "Each term is made from the terms before it by the same rule.",
  "Apply the rule to the latest terms that you have.",
);
const MISSING_TERM_RULE = describeRule(
  "share-gap-between-terms",
  "common-difference",
  "An arithmetic sequence changes by the same amount from each term to the next.",
  "Use two terms that you know to find the difference between neighbouring terms.",
);
const MAX_ITERATION_COUNT = 6;

const listShownItems = (list: MathNode): MathNode[] =>
  getChildren(list).filter((item, index, items) => index < items.length - 1 || !isEllipsis(item));

export const FIBONACCI_TOPIC = defineCalculationTopic({
  id: "fibonacci-sequence",
  patterns: [`(${FIND} next (term|number)|(what|which) (term|number) comes next) [(of|in) sequence]`],
  phrases: ["[of|in|here is] <fibonacci:fibonacci> [type|style|like] sequence", "{terms:list}"],
  rule: RECURRENCE_RULE,
  createCalculation({ slots, words }) {
    const [first, second] = words.fibonacci && slots.terms ? listShownItems(slots.terms).slice(-2) : [];
    return first && second && isSingleNumber(first) && isSingleNumber(second)
      ? createAddition(first, second)
      : undefined;
  },
  isAnswerValid({ slots }, value) {
    const terms = [...listShownItems(slots.terms as MathNode).map((item) => evaluateReal(item)), value];
    return terms
      .slice(2)
      .every((term, index) => areValuesClose(term - (terms[index + 1] as number), terms[index] as number));
  },
});

/** One blank among the terms of an arithmetic sequence. Unless the kind is named, three known terms must confirm it. */
export const MISSING_TERM_TOPIC: Topic = {
  id: "missing-term",
  patterns: [
    `(${FIND}|fill in) missing (term|number)`,
    "(what|which) [number|term] (is missing|(should replace|replaces|goes in|belongs in|should go in) (star|box|gap|question mark))",
  ],
  phrases: ["[of|in|from|here is] [<linear:linear|arithmetic>] <sequence:sequence>", "{terms:list}"],
  solve({ slots, words }) {
    const items = slots.terms && words.sequence ? listShownItems(slots.terms) : [];
    const known = items.flatMap((item, index) =>
      isSingleNumber(item) ? [{ value: evaluateExact(item) as Rational, index }] : [],
    );
    const [first, second] = known;
    if (
      !first ||
      !second ||
      known.length !== items.length - 1 ||
      !items.some(isBlank) ||
      known.length < (words.linear ? 2 : 3)
    )
      return undefined;
    const context = { variable: "", prefersDecimals: items.some(hasDecimals) };
    const difference = second.value.subtract(first.value).divide(Rational.of(second.index - first.index));
    const answer = createValue(
      first.value.add(difference.multiply(Rational.of(items.findIndex(isBlank) - first.index))),
      context,
    );
    const node = createValue(difference, context);
    return {
      answer,
      steps: [createStep(MISSING_TERM_RULE, node, `d = ${formatText(node)}`), createStep(RECURRENCE_RULE, answer)],
    };
  },
  verify({ slots }, answer) {
    const terms = listShownItems(slots.terms as MathNode).map((item) => evaluateReal(isBlank(item) ? answer : item));
    return terms
      .slice(2)
      .every((term, index) => areValuesClose(term + (terms[index] as number), 2 * (terms[index + 1] as number)));
  },
};

interface Iteration {
  readonly formula: MathNode;
  /** The name of the previous term in `formula`. */
  readonly previous: string;
  readonly start: MathNode;
  readonly count: number;
}

function readIteration({ slots }: QuestionMatch): Iteration | undefined {
  const [[next, formula], [first, start]] = [slots.recurrence, slots.start].map((node) =>
    node ? getChildren(node) : [],
  ) as [MathNode[], MathNode[]];
  const subscripts = [next, first, slots.target].map((node) =>
    node?.kind === "variable" ? node.subscript : undefined,
  );
  const [nextIndex, firstIndex, targetIndex] = subscripts.map((subscript) => subscript?.index);
  const base = subscripts[0]?.base;
  if (
    !formula ||
    !start ||
    !nextIndex ||
    !firstIndex ||
    !targetIndex ||
    hasVariables(start) ||
    subscripts.some((subscript) => subscript?.base !== base)
  )
    return undefined;
  const previous = ({ "n + 1": `${base}_n`, n: `${base}_n-1` } as Record<string, string>)[formatText(nextIndex)];
  const count = evaluateReal(targetIndex) - evaluateReal(firstIndex);
  const isBounded = Number.isInteger(count) && count >= 1 && count <= MAX_ITERATION_COUNT;
  return previous && isBounded && listFreeVariables(formula).join() === previous
    ? { formula, previous, start, count }
    : undefined;
}

export const ITERATION_TOPIC: Topic = {
  id: "iteration",
  patterns: [`${FIND} {target:variable}`],
  phrases: [
    "[using|use|given|and|if|sequence is defined by] [iterative|iteration|recursive] [formula] {recurrence:recurrence}",
    "[using|use|with|given [that]|if|when|where|and|starting with] [(starting|initial) value [of]] {start:start} [to]",
  ],
  slotReaders: {
    recurrence: createSlotReader((node) => isEquation(node) && hasVariables(node.items[1] as MathNode)),
    start: createSlotReader((node) => isEquation(node) && !hasVariables(node.items[1] as MathNode)),
  },
  solve(match) {
    const iteration = readIteration(match);
    if (!iteration) return undefined;
    const { formula, previous, start, count } = iteration;
    const steps: Step[] = [];
    let [answer, shown] = [start, start];
    for (let index = 0; index < count; index++) {
      const working = substituteVariables(formula, { [previous]: shown });
      answer = substituteVariables(formula, { [previous]: answer });
      const [exact, value] = [evaluateExact(answer), evaluateReal(answer)];
      if (!Number.isFinite(value) || value === 0 || listNodes(answer).length > 200) return undefined;
      shown = exact ? createDecimalOrFraction(exact) : createApproximation(value);
      if (exact) answer = shown;
      steps.push(createWorkingStep(RECURRENCE_RULE, working, shown));
    }
    return { answer, steps };
  },
  verify(match, answer) {
    const { formula, previous, start, count } = readIteration(match) as Iteration;
    let value = evaluateReal(start);
    for (let index = 0; index < count; index++) value = evaluateReal(formula, { variables: { [previous]: value } });
    return areValuesClose(evaluateReal(answer), value);
  },
};
