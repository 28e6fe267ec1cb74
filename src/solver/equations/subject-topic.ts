import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { createVariable } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { containsNode, mapTree } from "../../math/syntax/traversal.ts";
import { isBlank, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { createSeededRandom } from "../../shared/random.ts";
import { FIND } from "../reader/match-topic.ts";
import { runStrategy } from "../strategy.ts";
import type { Derivation, QuestionMatch, Topic } from "../types.ts";
import type { EquationOptions } from "./solve-equation.ts";
import { listEquationRules, listSolvedValues } from "./solve-equation.ts";
import { hasDecimals } from "./terms.ts";
import { EQUATION_NOUN } from "./wording.ts";

const SAMPLE_COUNT = 16;
const MIN_CONFIRMED_SAMPLES = 3;

/** Rearranges `equation` for `variable`. Returns undefined unless every case ends as `variable` = expression. */
export function rearrangeEquation(
  equation: MathNode,
  variable: string,
  options?: EquationOptions,
): Derivation | undefined {
  const context = { variable, prefersDecimals: hasDecimals(equation) };
  const derivation = runStrategy(equation, { rules: listEquationRules(options), context });
  return listSolvedValues(derivation.answer, variable)?.length ? derivation : undefined;
}

/** Substitutes `value` back at sample points. Only a root or an absolute value may make it fail at some of them. */
function isRearrangement(equation: MathNode, variable: string, value: MathNode): boolean {
  const names = listFreeVariables(equation).filter((name) => name !== variable);
  const substituted = substituteVariables(equation, { [variable]: value });
  const random = createSeededRandom(1);
  const outcomes = Array.from({ length: SAMPLE_COUNT }, () =>
    evaluateStatement(substituted, { variables: Object.fromEntries(names.map((name) => [name, 400 ** random() / 4])) }),
  );
  const isPartial = containsNode(equation, ({ kind }) => kind === "root" || kind === "abs");
  return outcomes.filter(Boolean).length >= MIN_CONFIRMED_SAMPLES && (isPartial || !outcomes.includes(false));
}

/** Returns the formula. An e that is not the base of a power is a letter like any other. */
function readFormula({ slots: { equation } }: QuestionMatch): MathNode | undefined {
  const isE = (node: MathNode) => node.kind === "constant" && node.name === "e";
  if (
    !equation ||
    containsNode(equation, (node) => node.kind === "power" && isE(node.base) && node.exponent.kind !== "number")
  )
    return equation;
  return mapTree(equation, (node) => (isE(node) ? createVariable("e") : node));
}

function readSubject(match: QuestionMatch): string | undefined {
  const { slots, modifiers } = match;
  const names = listFreeVariables(readFormula(match) as MathNode);
  const subject = slots.subject?.kind === "variable" ? slots.subject.name : match.words.line ? "y" : modifiers.variable;
  if (!subject || (modifiers.variable ?? subject) !== subject || !names.includes(subject) || names.length < 2)
    return undefined;
  const others = slots.others && listFreeVariables(slots.others);
  const isInTermsOfOthers = !others || names.every((name) => (name === subject) !== others.includes(name));
  return isInTermsOfOthers && !names.some((name) => isBlank(createVariable(name))) ? subject : undefined;
}

const FORMULA = `[${EQUATION_NOUN}] [{equation:equation}]`;

export const SUBJECT_TOPIC: Topic = {
  id: "change-of-subject",
  patterns: [
    `[to] <verb:make> {subject:variable} subject [of] ${FORMULA}`,
    `so [that] {subject:variable} is <verb:subject> [of] ${FORMULA}`,
    `change <verb:subject> [of] ${FORMULA} to {subject:variable}`,
    `(rearrange|write|rewrite|express) ${FORMULA} (in|into|to) (form {subject:lineForm}|<line:slope intercept> form)`,
    `(solve|rearrange|transpose) ${FORMULA} [(for|to (find|get|give) [expression for]) {subject:variable}]`,
    `(express|write|find|give|isolate|rearrange [it] to (give|get|find)) [(expression|formula) for] {subject:variable}`,
  ],
  phrases: [
    `[if|given [that]|in|from] [${EQUATION_NOUN}] {equation:equation}`,
    "in terms of {others:list}",
    "what is {equation:equation} [when] rearranged|rearranged",
    `${FIND} (rearrangement|result) [of ${EQUATION_NOUN}]|what do you get (if|when) you`,
    "for (specified|indicated|given) variable",
  ],
  slotReaders: {
    lineForm: (tokens, index) => {
      const node = tokens[index]?.node;
      return node && isLineTemplate(node) ? [{ node: createVariable("y"), end: index + 1 }] : [];
    },
  },
  modifiers: ["variable", "assumePositive"],
  solve(match) {
    const equation = readFormula(match);
    const subject = equation && readSubject(match);
    // The subject of a formula is conventionally the positive root.
    const rootSet = match.words.verb || match.modifiers.assumePositive ? "positive" : "real";
    const derivation = equation && subject ? rearrangeEquation(equation, subject, { rootSet }) : undefined;
    return derivation && { ...derivation, form: "subject" };
  },
  verify(match, answer) {
    const subject = readSubject(match) as string;
    return (
      listSolvedValues(answer, subject)?.every((value) =>
        isRearrangement(readFormula(match) as MathNode, subject, value),
      ) ?? false
    );
  },
};

/** Whether `node` is the general equation of a line, such as y = mx + c. */
export const isLineTemplate = (node: MathNode): boolean => /^y = [ma]x \+ [bc]$/.test(formatText(node));
