import { computeSolutionSet } from "../../math/algebra/solution-set.ts";
import {
  createEquation,
  createLogic,
  createNumber,
  createRelation,
  createVariable,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { containsNode, getChildren, listNodes, unwrapGroups } from "../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { INEQUALITY_RULES } from "../equations/inequality-rules.ts";
import {
  agreesWithSet,
  convertToIntervals,
  isSolvedInequality,
  WRITE_INTERVALS,
} from "../equations/inequality-topic.ts";
import { appendStep, listSolvedValues, solveEquation } from "../equations/solve-equation.ts";
import { rearrangeEquation } from "../equations/subject-topic.ts";
import { areAllRealRoots } from "../equations/verify-roots.ts";
import { isNaturalLiteral } from "../number/values.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, isEquation } from "../reader/slots.ts";
import { createStep, describeRule, runStrategy } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { haveEqualSamples, isAmbiguousExpression, readAlgebraicExpression } from "./expressions.ts";
import { isPlainCall } from "./function-topic.ts";
import { EXPRESSION_NOUN } from "./wording.ts";

const SWAP_RULE = describeRule(
  "swap-input-and-output",
  "inverse-functions",
  "The inverse function takes each output back to its input.",
  "Write y = f(x), swap x and y, and make y the subject.",
);
const EXCLUDE_RULE = describeRule(
  "restrict-domain",
  "find-domain",
  "A denominator cannot be zero, and a square root needs a value that is not negative.",
  "Which part of the expression could make it undefined?",
);

/** Reads f(x) = formula or y = formula, in one variable. */
export function readFunction(
  node: MathNode | undefined,
): { name: string; variable: string; formula: MathNode } | undefined {
  const [head, formula] = node && isEquation(node) ? node.items : [];
  const [variable, other] = formula ? listFreeVariables(formula) : [];
  if (!head || !formula || !variable || other || variable === "y" || isAmbiguousExpression(formula)) return undefined;
  if (head.kind === "variable") return head.name === "y" ? { name: "y", variable, formula } : undefined;
  return isPlainCall(head) && formatText(head.args[0] as MathNode) === variable
    ? { name: head.name, variable, formula }
    : undefined;
}

const FUNCTION = "[if|let|given [that]|for|where] [one to one] [function] {definition:equation} [then]";

export const INVERSE_FUNCTION_TOPIC: Topic = {
  id: "inverse-function",
  patterns: [
    `${FIND} [its] inverse [function] [of|for] [function|functions] [{call:inverse}]`,
    `${FIND} [expression for] {call:inverse} [for function]`,
  ],
  phrases: [FUNCTION],
  slotReaders: {
    inverse: createSlotReader(
      (node) => node.kind === "userCall" && node.isInverse && node.args.length === 1 && !node.derivativeOrder,
    ),
  },
  solve({ slots: { definition, call } }) {
    const given = readFunction(definition);
    if (!given || (call?.kind === "userCall" && call.name !== given.name)) return undefined;
    const { variable, formula } = given;
    const argument = (call && getChildren(call)[0]) ?? createVariable(variable);
    // The inverse of an even root needs a restricted domain.
    if (
      containsNode(formula, (node) => node.kind === "root" && !node.index) ||
      (hasVariables(argument) && formatText(argument) !== variable)
    )
      return undefined;
    const equation = createEquation(substituteVariables(formula, { [variable]: createVariable("y") }), argument);
    const derivation = rearrangeEquation(equation, "y");
    const [answer, other] = (derivation && listSolvedValues(derivation.answer, "y")) ?? [];
    return derivation && answer && !other
      ? { answer, steps: [createStep(SWAP_RULE, equation), ...derivation.steps] }
      : undefined;
  },
  verify({ slots: { definition, call } }, answer) {
    const { variable, formula } = readFunction(definition) as { variable: string; formula: MathNode };
    return haveEqualSamples(
      substituteVariables(formula, { [variable]: answer }),
      (call && getChildren(call)[0]) ?? createVariable(variable),
    );
  },
};

const readDomainFormula = ({ slots }: QuestionMatch): MathNode | undefined =>
  slots.expression ?? readFunction(slots.definition)?.formula;

/** Returns the only restriction on `formula`: a denominator that is zero, or a radicand that is not negative. */
function findRestriction(formula: MathNode): MathNode | undefined {
  const [restricted, other] = listNodes(formula).flatMap(({ node }) => {
    const isPolynomialPower = node.kind === "power" && isNaturalLiteral(node.exponent);
    const isRestricted =
      node.kind === "divide"
        ? hasVariables(node.right)
        : ["root", "call", "power"].includes(node.kind) && !isPolynomialPower && hasVariables(node);
    return isRestricted ? [node] : [];
  });
  if (!restricted || other) return undefined;
  if (restricted.kind === "divide") return createEquation(unwrapGroups(restricted.right), createNumber(0));
  return restricted.kind === "root" && !restricted.index
    ? createRelation(unwrapGroups(restricted.radicand), "≥", createNumber(0))
    : undefined;
}

export const DOMAIN_TOPIC: Topic = {
  id: "domain",
  patterns: [
    `${FIND} [its] <domain:domain> [of] [rational|radical] [function|functions]`,
    `(${FIND} [value|values]|for (what|which) (value|values)) [of {name:variable}] (for which|that (make|makes)|is) [${EXPRESSION_NOUN}] [{expression:algebraic}] [is] undefined`,
    `${FIND} (excluded|restricted) (value|values) [of|for] [${EXPRESSION_NOUN}]`,
  ],
  phrases: [FUNCTION, "{expression:algebraic}"],
  slotReaders: { algebraic: readAlgebraicExpression },
  solve(match) {
    const formula = readDomainFormula(match);
    const [variable, other] = formula ? listFreeVariables(formula) : [];
    const restriction = formula && findRestriction(formula);
    if (!variable || other || !restriction || (match.slots.expression && match.slots.definition)) return undefined;
    if (match.slots.name && formatText(match.slots.name) !== variable) return undefined;
    const isDenominator = isEquation(restriction);
    if (!isDenominator && !match.words.domain) return undefined;
    const { answer, steps } = isDenominator
      ? solveEquation(restriction, variable)
      : runStrategy(restriction, { rules: INEQUALITY_RULES, context: { variable } });
    const derivation = { answer, steps: [createStep(EXCLUDE_RULE, restriction), ...steps] };
    const roots = isDenominator ? listSolvedValues(answer, variable) : undefined;
    if (isDenominator && !roots?.length) return undefined;
    if (!match.words.domain) return derivation;
    const domain = roots
      ? createLogic(
          "and",
          roots.map((root) => createRelation(createVariable(variable), "≠", root)),
        )
      : answer;
    const set = match.modifiers.form === "interval" ? computeSolutionSet(domain, variable) : undefined;
    if (set)
      return { ...appendStep(derivation, WRITE_INTERVALS, convertToIntervals(set, { variable })), form: "interval" };
    return roots ? appendStep(derivation, EXCLUDE_RULE, domain) : isSolvedInequality(answer) ? derivation : undefined;
  },
  verify(match, answer) {
    const formula = readDomainFormula(match) as MathNode;
    const [variable] = listFreeVariables(formula) as [string];
    if (!match.words.domain)
      return areAllRealRoots(findRestriction(formula) as MathNode, variable, listSolvedValues(answer, variable) ?? []);
    // A formula is defined exactly where it equals itself.
    const set = computeSolutionSet(answer, variable);
    return set !== undefined && agreesWithSet(createEquation(formula, formula), variable, set);
  },
};
