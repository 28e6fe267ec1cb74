import { isDeepStrictEqual } from "node:util";
import { SKILLS } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import {
  createCollection,
  createEquation,
  createFraction,
  createMultiplication,
  createNumber,
  createPower,
  createRoot,
  createVariable,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { isSatisfiedBy } from "../equations/conclusion-rules.ts";
import { listSolvedValues, solveEquation } from "../equations/solve-equation.ts";
import { createDecimalOrFraction, createDivision, createTimes } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { readGivenValues } from "../reader/shared-phrases.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";

const CONSTANT_RULE = describeRule(
  "find-constant-of-proportionality",
  "direct-proportion",
  "In direct proportion the quotient is constant, and in inverse proportion the product is.",
  "Write an equation with a constant k, and use the known pair of values to find k.",
);
const FORMULA_RULE = describeRule(
  "apply-constant-of-proportionality",
  "direct-proportion",
  "The same constant holds for every pair of values.",
  "Put the constant and the value that you know into the equation.",
);
const EXPONENTS: Readonly<Record<string, number>> = { square: 2, cube: 3 };

interface Proportion {
  readonly subject: string;
  /** The expression that the subject is proportional to, or inversely proportional to. */
  readonly term: MathNode;
  readonly known: Readonly<Record<string, MathNode>>;
  /** Empty, with no target, if the question asks for the constant or the formula. */
  readonly given: Readonly<Record<string, MathNode>>;
  readonly target?: string;
}

function readProportion({ slots, words }: QuestionMatch): Proportion | undefined {
  const base = slots.term as MathNode;
  const term =
    words.power === "square root"
      ? createRoot(base)
      : words.power
        ? createPower(base, EXPONENTS[words.power] as number)
        : base;
  const [subject, target] = [formatText(slots.subject as MathNode), slots.target && formatText(slots.target)];
  const names = [subject, ...listFreeVariables(term)];
  const items = [slots.known, slots.otherKnown].flatMap((list) => (list ? getChildren(list) : []));
  const [known, given] = [
    readGivenValues(createCollection("list", items)),
    slots.given ? readGivenValues(slots.given) : {},
  ];
  const hasNames = (others: readonly string[]) => isDeepStrictEqual(others.toSorted(), names.toSorted());
  if (!known || !given || new Set(names).size !== 2 || names.length !== 2) return undefined;
  return hasNames(Object.keys(known)) &&
    hasNames(
      target
        ? [...Object.keys(given), target]
        : slots.names
          ? listFreeVariables(slots.subject as MathNode, slots.names)
          : names,
    )
    ? { subject, term, known, given, target }
    : undefined;
}

export const PROPORTIONALITY_TOPIC: Topic = {
  id: "proportionality",
  patterns: [
    `[if|given [that]] {subject:variable} (is [directly|<inverse:inversely>] proportional to|varies (directly|<inverse:inversely>) (with|as))
    [<power:square|cube|square root> of] {term:expression} [and] [when|if] {known:list} [(when|then) {otherKnown:list}]
    (${FIND} {target:variable} (when|if) {given:list}|(when|if) {given:list} ${FIND} {target:variable}
    |${FIND} (<constant:constant> of (proportionality|variation)|(equation|formula) [that] (linking|connecting|relating|links|connects|relates) {names:list}|(equation|formula) for {subject:variable} in terms of {names:list}))`,
  ],
  solve(match) {
    const problem = readProportion(match);
    if (!problem) return undefined;
    const { subject, term, known, given, target } = problem;
    const working = substituteVariables(
      (match.words.inverse ? createTimes : createDivision)(createVariable(subject), term),
      known,
    );
    const constant = evaluateExact(working);
    if (!constant || constant.isZero()) return undefined;
    const formula = createEquation(
      createVariable(subject),
      (match.words.inverse ? createFraction : createMultiplication)(createNumber(constant), term),
    );
    const skill =
      SKILLS[
        term.kind !== "variable"
          ? "proportion-with-powers"
          : match.words.inverse
            ? "inverse-proportion"
            : "direct-proportion"
      ];
    const constantStep = createStep(
      { ...CONSTANT_RULE, skill },
      formula,
      `k = ${formatText(working)}, so ${formatText(formula)}`,
    );
    if (!target)
      return { answer: match.words.constant ? createDecimalOrFraction(constant) : formula, steps: [constantStep] };
    const equation = substituteVariables(formula, given);
    const derivation = solveEquation(equation, target);
    const [answer, other] = listSolvedValues(derivation.answer, target) ?? [];
    return answer && !other
      ? {
          ...derivation,
          answer,
          steps: [constantStep, createStep({ ...FORMULA_RULE, skill }, equation), ...derivation.steps],
        }
      : undefined;
  },
  verify(match, answer) {
    const { subject, term, known, given, target } = readProportion(match) as Proportion;
    const computeConstant = (values: Proportion["known"]) =>
      evaluateReal(values[subject] as MathNode) *
      evaluateReal(substituteVariables(term, values)) ** (match.words.inverse ? 1 : -1);
    if (match.words.constant) return areValuesClose(evaluateReal(answer), computeConstant(known));
    if (!target) return isSatisfiedBy(answer, known);
    return areValuesClose(computeConstant({ ...given, [target]: answer }) / computeConstant(known), 1);
  },
};
