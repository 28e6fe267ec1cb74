import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { createPowerIfNeeded } from "../../math/algebra/polynomial-nodes.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createAddition,
  createCall,
  createConstant,
  createEquation,
  createFraction,
  createNumber,
  createPower,
  createRoot,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { createProduct } from "../../math/syntax/terms.ts";
import { areNodesEqual, getChildren, mapTree, unwrapGroups } from "../../math/syntax/traversal.ts";
import { hasVariables } from "../../math/syntax/variables.ts";
import type { ScaledTerm } from "../equations/terms.ts";
import { combineLikeTerms, createSide, listScaledTerms } from "../equations/terms.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { containsSum, haveEqualSamples, isAmbiguousExpression, listChangedSteps } from "./expressions.ts";
import { deriveSimplification } from "./simplification-topic.ts";

const EXPAND_RULE = describeRule(
  "expand-logarithm",
  "use-logarithm-laws",
  "The logarithm of a product is a sum, of a quotient a difference, and of a power a multiple.",
  "Split the logarithm at each product and quotient, and bring each index to the front.",
);
const CONDENSE_RULE = describeRule(
  "condense-logarithms",
  "use-logarithm-laws",
  "A multiple of a logarithm is the logarithm of a power, a sum is that of a product, and a difference is that of a quotient.",
  "Move each coefficient inside as an index, then combine the logarithms.",
);
const DEFINITION_RULE = describeRule(
  "apply-definition-of-logarithm",
  "evaluate-logarithms",
  "A logarithm is the index to which the base is raised.",
  "Identify the base, the index and the result.",
);

const MAX_INDEX = 100n;

type Logarithm = NodeOfKind<"call">;
const isLogarithm = (node: MathNode | undefined): node is Logarithm =>
  node?.kind === "call" && (node.name === "log" || node.name === "ln");
const replaceArgument = (logarithm: Logarithm, argument: MathNode): MathNode => ({
  ...logarithm,
  args: logarithm.args.with(0, argument),
});

/** Lists the bases of the powers in `root`, with their exponents times `scale`. */
function listPowers(root: MathNode, scale: Rational): { base: MathNode; exponent: Rational }[] {
  const node = unwrapGroups(root);
  if (node.kind === "multiply" || node.kind === "divide")
    return [
      ...listPowers(node.left, scale),
      ...listPowers(node.right, node.kind === "divide" ? scale.negate() : scale),
    ];
  const exponent =
    node.kind === "power"
      ? evaluateExact(node.exponent)
      : node.kind === "root"
        ? evaluateExact(createFraction(createNumber(1), node.index ?? createNumber(2)))
        : undefined;
  return exponent
    ? listPowers(getChildren(node)[0] as MathNode, scale.multiply(exponent))
    : [{ base: node, exponent: scale }];
}

function expandLogarithm(logarithm: MathNode): MathNode | undefined {
  if (!isLogarithm(logarithm)) return undefined;
  const terms = listPowers(logarithm.args[0] as MathNode, Rational.ONE).map(({ base, exponent }): ScaledTerm => {
    const term = replaceArgument(logarithm, base);
    const value =
      base.kind === "number" && base.value.isOne()
        ? Rational.ZERO
        : areNodesEqual(base, logarithm.args[1] ?? logarithm)
          ? Rational.ONE
          : evaluateExact(term);
    return value ? { coefficient: exponent.multiply(value), factors: [] } : { coefficient: exponent, factors: [term] };
  });
  return createSide(combineLikeTerms(terms), { variable: "" });
}

function condenseLogarithms(sum: MathNode): MathNode | undefined {
  const [numerator, denominator]: [MathNode[], MathNode[]] = [[], []];
  const terms = listScaledTerms(sum);
  const first = terms[0]?.factors[0];
  if (!isLogarithm(first)) return undefined;
  for (const {
    coefficient,
    factors: [logarithm, other],
  } of terms) {
    if (
      other ||
      !isLogarithm(logarithm) ||
      !areNodesEqual(replaceArgument(logarithm, first.args[0] as MathNode), first)
    )
      return undefined;
    const { numerator: power, denominator: order } = coefficient.abs();
    if (power > MAX_INDEX || order > MAX_INDEX) return undefined;
    const raised = createPowerIfNeeded(unwrapGroups(logarithm.args[0] as MathNode), Number(power));
    (coefficient.sign < 0 ? denominator : numerator).push(order > 1n ? createRoot(raised, Number(order)) : raised);
  }
  const quotient =
    denominator.length > 0
      ? createFraction(createProduct(numerator), createProduct(denominator))
      : createProduct(numerator);
  const value = evaluateExact(quotient);
  return replaceArgument(
    first,
    value
      ? createNumber(value)
      : containsSum(quotient)
        ? quotient
        : (deriveSimplification(quotient)?.answer ?? quotient),
  );
}

const LOGARITHMS = "(logarithm|logarithms|log|logs)";
const NOUN = `[logarithmic] [expression|expressions|${LOGARITHMS}]`;
const EXPANDED = `<expanded:as> (sum|sum or difference|sum and / or difference|sum difference or product|difference|product) of ${LOGARITHMS}`;
const SINGLE = `(as|to|into) <single:single|one> ${LOGARITHMS}`;

export const LOGARITHM_LAWS_TOPIC: Topic = {
  id: "logarithm-laws",
  patterns: [
    `<expand:expand> ${NOUN} [{expression:expression}]`,
    `<condense:condense|combine> ${NOUN} [{expression:expression}] [${SINGLE}]`,
    `(write|rewrite|express) ${NOUN} [{expression:expression}] (${EXPANDED}|${SINGLE})`,
  ],
  phrases: [
    "{expression:expression}",
    `(use|using|apply) [product|quotient|power] (property|properties|rule|rules|law|laws) (of|for) ${LOGARITHMS} [to]`,
    "[and] simplify|completely|fully|with (coefficient|coefficients) of one",
  ],
  modifiers: ["assumePositive"],
  solve({ slots: { expression }, words }) {
    const isExpansion = Boolean(words.expand ?? words.expanded);
    if (!expression || isAmbiguousExpression(expression) || isExpansion === Boolean(words.condense ?? words.single))
      return undefined;
    const answer = isExpansion ? expandLogarithm(expression) : condenseLogarithms(expression);
    return (
      answer && { answer, steps: listChangedSteps(expression, [[isExpansion ? EXPAND_RULE : CONDENSE_RULE, answer]]) }
    );
  },
  verify: ({ slots }, answer) =>
    haveEqualSamples(shiftVariables(slots.expression as MathNode), shiftVariables(answer), true),
};

/** Moves the sample points of each variable to the right, into the domain of a logarithm such as log(x − 9). */
const shiftVariables = (root: MathNode): MathNode =>
  mapTree(root, (node) => (node.kind === "variable" ? createAddition(node, createNumber(20)) : node));

const getBase = ({ name, args }: Logarithm): MathNode =>
  args[1] ?? (name === "ln" ? createConstant("e") : createNumber(10));

/** Returns the base, index and result that `equation` relates, whichever side its power or logarithm is on. */
function readPowerStatement(
  equation: MathNode,
): { base: MathNode; index: MathNode; result: MathNode; isLogarithmic: boolean } | undefined {
  const sides = getChildren(equation);
  const [logarithms, powers] = [sides.filter(isLogarithm), sides.filter((side) => side.kind === "power")];
  const [logarithm, power] = [logarithms[0], powers[0]];
  const other = sides.find((side) => side !== (logarithm ?? power)) as MathNode;
  if (logarithm)
    return logarithms.length === 1
      ? {
          base: getBase(logarithm),
          index: other,
          result: unwrapGroups(logarithm.args[0] as MathNode),
          isLogarithmic: true,
        }
      : undefined;
  return power && powers.length === 1
    ? { base: unwrapGroups(power.base), index: unwrapGroups(power.exponent), result: other, isLogarithmic: false }
    : undefined;
}

const FORM = "(in|to|into|as) [equivalent] <form:logarithmic|log|exponential|index> (form|equation)";

export const LOGARITHM_FORM_TOPIC: Topic = {
  id: "logarithmic-form",
  patterns: [
    `(write|rewrite|express|convert|change) [logarithmic|exponential] [equation|equations] [from (logarithmic|exponential) [form]] ({equation:equation} ${FORM}|${FORM} {equation:equation})`,
  ],
  solve({ slots, words }) {
    const statement = readPowerStatement(slots.equation as MathNode);
    if (!statement || statement.isLogarithmic === words.form?.startsWith("log")) return undefined;
    const { base, index, result } = statement;
    const logarithm = formatText(base) === "e" ? createCall("ln", result) : createCall("log", result, base);
    const answer = statement.isLogarithmic
      ? createEquation(createPower(base, index), result)
      : createEquation(logarithm, index);
    return { answer, steps: [createStep(DEFINITION_RULE, answer)] };
  },
  verify({ slots }, answer) {
    const [before, after] = [slots.equation as MathNode, answer].map(readPowerStatement);
    if (!before || !after || (!hasVariables(answer) && !evaluateStatement(answer))) return false;
    return (["base", "index", "result"] as const).every((part) => areNodesEqual(before[part], after[part]));
  },
};
