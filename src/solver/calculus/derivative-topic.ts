import { differentiate } from "../../math/algebra/differentiate.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { createFraction } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createSum, isSum, listTerms } from "../../math/syntax/terms.ts";
import { getChildren, removeGroups } from "../../math/syntax/traversal.ts";
import { containsVariable, substituteVariables } from "../../math/syntax/variables.ts";
import { createWorkingStep } from "../formula-steps.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, isEquation, isScalarExpression } from "../reader/slots.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, QuestionMatch, RuleDescription, Step, Topic } from "../types.ts";
import type { PowerProduct } from "./power-products.ts";
import {
  collectProducts,
  convertProductsToNode,
  convertToProduct,
  expandProducts,
  negateProduct,
} from "./power-products.ts";
import {
  createRealFunction,
  findFunctionVariable,
  isNumericDerivative,
  simplifyConstant,
  tokenizeCalculus,
} from "./school-functions.ts";

const POWER_RULE = describeRule(
  "differentiate-powers",
  "differentiate-powers",
  "The derivative of axⁿ is anxⁿ⁻¹, and that of a constant is 0.",
  "Write each term as a power, multiply by the exponent, and reduce the exponent by 1.",
);
const STANDARD_RULE = describeRule(
  "differentiate-standard-functions",
  "differentiate-standard-functions",
  "This function has a standard derivative.",
  "Recall the standard derivative of this function.",
);
const CHAIN_RULE = describeRule(
  "chain-rule",
  "chain-rule",
  "The derivative of f(g(x)) is f′(g(x))g′(x).",
  "Differentiate the outer function, then multiply by the derivative of the inner one.",
);
const PRODUCT_RULE = describeRule(
  "product-rule",
  "product-rule",
  "The derivative of uv is u′v + uv′.",
  "Name the factors u and v, and differentiate each.",
);
const QUOTIENT_RULE = describeRule(
  "quotient-rule",
  "quotient-rule",
  "The derivative of u/v is (u′v − uv′)/v².",
  "Name the numerator u and the denominator v, and differentiate each.",
);
const SUM_RULE: RuleDescription = {
  ...POWER_RULE,
  id: "differentiate-sum",
  reason: "The derivative of a sum is the sum of the derivatives.",
  hint: "Add the derivatives of the terms.",
};
const POINT_RULE = describeRule(
  "derivative-at-point",
  "derivative-at-point",
  "The gradient at a point is the value of the derivative there.",
  "Substitute the value into the derivative.",
);

function selectRule(term: MathNode, variable: string): RuleDescription {
  const factors = convertToProduct(term).factors.filter(({ base }) => containsVariable(base, variable));
  const [factor, second] = factors;
  if (second) return term.kind === "divide" && containsVariable(term.right, variable) ? QUOTIENT_RULE : PRODUCT_RULE;
  if (!factor || factor.base.kind === "variable") return POWER_RULE;
  if (!factor.exponent.isOne()) return CHAIN_RULE;
  if (isSum(factor.base)) return SUM_RULE;
  return getChildren(factor.base).some((child) => child.kind !== "variable" && containsVariable(child, variable))
    ? CHAIN_RULE
    : STANDARD_RULE;
}

/** Differentiates one term. The derivative of a quotient keeps one fraction bar. */
function differentiateTerm(term: MathNode, variable: string, rule: RuleDescription): PowerProduct[] | undefined {
  const source = rule === QUOTIENT_RULE ? term : convertProductsToNode([convertToProduct(term)]);
  const derivative = differentiate(source, variable);
  if (!derivative) return undefined;
  const node = removeGroups(derivative);
  if (rule === CHAIN_RULE) return collectProducts([convertToProduct(node)]);
  if (rule !== QUOTIENT_RULE || node.kind !== "divide" || term.kind !== "divide" || !isSum(term.right))
    return expandProducts(node);
  return collectProducts([
    convertToProduct(createFraction(convertProductsToNode(expandProducts(node.left)), node.right)),
  ]);
}

function differentiateSum(operand: MathNode, variable: string): Derivation | undefined {
  const terms = listTerms(operand);
  const steps: Step[] = [];
  const products: PowerProduct[] = [];
  for (const { sign, node } of terms) {
    const rule = selectRule(node, variable);
    const derivative = differentiateTerm(node, variable, rule)?.map((product) =>
      sign < 0 ? negateProduct(product) : product,
    );
    if (!derivative) return undefined;
    products.push(...derivative);
    const working: MathNode = { kind: "derivative", operand: createSum([{ sign, node }]), variable, order: 1 };
    steps.push(createWorkingStep(rule, working, convertProductsToNode(derivative)));
  }
  const answer = convertProductsToNode(collectProducts(products));
  return { answer, steps: terms.length > 1 ? [...steps, createStep(SUM_RULE, answer)] : steps };
}

interface DerivativeTask {
  readonly operand: MathNode;
  readonly variable: string;
  readonly order: number;
  readonly point: MathNode | undefined;
}

/** Reads `definition`, which is y = …, f(x) = … or a bare expression. */
function readDefinition(definition: MathNode): { name?: string; argument?: MathNode; body: MathNode } | undefined {
  if (!isEquation(definition)) return { body: definition };
  const [left, body] = definition.items as [MathNode, MathNode];
  if (left.kind === "variable") return containsVariable(body, left.name) ? undefined : { name: left.name, body };
  const isPlainCall = left.kind === "userCall" && !left.derivativeOrder && !left.isInverse && left.args.length === 1;
  return isPlainCall ? { name: left.name, argument: left.args[0], body } : undefined;
}

export function readDerivativeTask({ slots, words }: QuestionMatch): DerivativeTask | undefined {
  const { target } = slots;
  const source =
    slots.definition ??
    (target?.kind === "derivative" && target.operand.kind !== "variable" ? target.operand : undefined);
  const definition = source && readDefinition(source);
  if (!definition) return undefined;
  const [pointName, pointValue] = slots.point ? getChildren(slots.point) : [];
  const names = [definition.argument, slots.variable, pointName].flatMap((node) => (node ? [formatText(node)] : []));
  let point = pointValue;
  let order = words.order === "second" ? 2 : 1;
  if (target?.kind === "derivative") {
    if (slots.definition && formatText(target.operand) !== definition.name) return undefined;
    names.push(target.variable);
    order = target.order;
  } else if (target?.kind === "userCall") {
    const [argument, extra] = target.args;
    if (target.name !== definition.name || !argument || extra || target.isInverse) return undefined;
    if (argument.kind === "variable") names.push(argument.name);
    else if (point) return undefined;
    else point = argument;
    order = target.derivativeOrder;
  }
  const variable = findFunctionVariable(definition.body, names[0]);
  if (!variable || names.some((name) => name !== variable) || order > 2 || (words.gradient && !point)) return undefined;
  if (target && (words.verb || words.order)) return undefined;
  return point && !Number.isFinite(evaluateReal(point))
    ? undefined
    : { operand: removeGroups(definition.body), variable, order, point };
}

function solveDerivative(match: QuestionMatch): Derivation | undefined {
  const task = readDerivativeTask(match);
  if (!task) return undefined;
  let derivation: Derivation = { answer: task.operand, steps: [] };
  for (let order = 0; order < task.order; order++) {
    const next = differentiateSum(derivation.answer, task.variable);
    if (!next) return undefined;
    derivation = { answer: next.answer, steps: [...derivation.steps, ...next.steps] };
  }
  if (!task.point) return derivation;
  const working = substituteVariables(derivation.answer, { [task.variable]: task.point });
  const answer = simplifyConstant(working);
  return answer && { answer, steps: [...derivation.steps, createWorkingStep(POINT_RULE, working, answer)] };
}

export const DERIVATIVE_TOPIC: Topic = {
  id: "derivative",
  tokenize: tokenizeCalculus,
  slotReaders: {
    target: createSlotReader(
      (node) => node.kind === "derivative" || (node.kind === "userCall" && node.derivativeOrder > 0),
    ),
    function: createSlotReader((node) => (isEquation(node) ? node.items : [node]).every(isScalarExpression)),
  },
  patterns: [
    "<verb:differentiate> [[function] {definition:function}]",
    `[${FIND}] [<order:first|second>] derivative [of [function] [{definition:function}]]`,
    `${FIND} <gradient:gradient|slope> of [tangent [line] to] [curve|graph of] [with equation] {definition:function}`,
    `[${FIND}] {target:target}`,
  ],
  phrases: [
    "[if|for|when|where|let|given that] [function|curve] {definition:equation}",
    "with respect to {variable:variable}",
    "(at|when|where|at point where) {point:equation}",
  ],
  solve: solveDerivative,
  verify(match, answer) {
    const { operand, variable, order, point } = readDerivativeTask(match) as DerivativeTask;
    return isNumericDerivative(
      createRealFunction(operand, variable),
      createRealFunction(answer, variable),
      order,
      point && [evaluateReal(point)],
    );
  },
};
