import { differentiate } from "../../math/algebra/differentiate.ts";
import { simplifyExpression } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createCall, createFraction, createUnary, createVariable } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { createSum, isSum, listTerms } from "../../math/syntax/terms.ts";
import { getChildren, removeGroups } from "../../math/syntax/traversal.ts";
import { containsVariable } from "../../math/syntax/variables.ts";
import { instantiateFormula } from "../formula-steps.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { Derivation, RuleDescription, Step } from "../types.ts";
import type { PowerFactor, PowerProduct } from "./power-products.ts";
import {
  collectProducts,
  convertProductsToNode,
  convertToProduct,
  createPowerProduct,
  expandProducts,
  multiplyProducts,
  negateProduct,
} from "./power-products.ts";

const MAX_PARTS_DEPTH = 3;
const MAX_EXPANDED_EXPONENT = 4;

export const INTEGRAL_POWER_RULE = describeRule(
  "integrate-powers",
  "integrate-powers",
  "The integral of xⁿ is xⁿ⁺¹/(n + 1), unless n is −1.",
  "Write each term as a power, add 1 to the exponent, and divide by the new exponent.",
);
const STANDARD_RULE = describeRule(
  "integrate-standard-functions",
  "integrate-standard-functions",
  "Integration reverses a standard derivative.",
  "Which function has this as its derivative?",
);
const SUBSTITUTION_RULE = describeRule(
  "integrate-by-substitution",
  "integrate-by-substitution",
  "Substitution reverses the chain rule.",
  "Let u be the inner function, and replace dx using du/dx.",
);
const PARTS_RULE = describeRule(
  "integrate-by-parts",
  "integrate-by-parts",
  "The integral of uv′ is uv minus the integral of u′v.",
  "Let u be the factor that becomes simpler when it is differentiated.",
);

/** The antiderivative in u of each function, keyed by its name and exponent. */
const STANDARD_INTEGRALS = new Map(
  Object.entries({
    "sin 1": "-cos(u)",
    "cos 1": "sin(u)",
    "tan 1": "-ln(abs(cos(u)))",
    "sec 2": "tan(u)",
    "cos -2": "tan(u)",
    "csc 2": "-cot(u)",
    "sinh 1": "cosh(u)",
    "cosh 1": "sinh(u)",
    "exp 1": "exp(u)",
  }),
);

interface Antiderivative {
  readonly products: readonly PowerProduct[];
  readonly rule: RuleDescription;
}

/** Lists the ways to read `factor` as f(`inner`), each with the antiderivative of f at `inner`. */
function listOuterIntegrals(
  { base, exponent }: PowerFactor,
  variable: string,
): { inner: MathNode; outer: PowerProduct; rule: RuleDescription }[] {
  const raised = exponent.add(Rational.ONE);
  const power = raised.isZero()
    ? { outer: createPowerProduct(createCall("ln", createUnary("abs", base))), rule: STANDARD_RULE }
    : { outer: { ...createPowerProduct(base, raised), coefficient: raised.invert() }, rule: INTEGRAL_POWER_RULE };
  const readings = [{ inner: base, ...power }];
  const source = base.kind === "call" && STANDARD_INTEGRALS.get(`${base.name} ${exponent}`);
  const [inner] = getChildren(base);
  if (source && inner)
    readings.unshift({ inner, outer: convertToProduct(instantiateFormula(source, { u: inner })), rule: STANDARD_RULE });
  if (base.kind === "power" && !containsVariable(base.base, variable)) {
    const exponential = { ...createPowerProduct(base, exponent), coefficient: exponent.invert() };
    const outer =
      base.base.kind === "constant" && base.base.name === "e"
        ? exponential
        : multiplyProducts(exponential, createPowerProduct(createCall("ln", base.base), Rational.ONE.negate()));
    readings.unshift({ inner: base.exponent, outer, rule: STANDARD_RULE });
  }
  return readings;
}

/** Integrates a constant multiple of f(g(x))g′(x), where g(x) can be x. */
function integrateComposition(product: PowerProduct, variable: string): Antiderivative | undefined {
  for (const factor of product.factors) {
    if (!containsVariable(factor.base, variable)) continue;
    const remainder = convertProductsToNode([
      { ...product, factors: product.factors.filter((other) => other !== factor) },
    ]);
    for (const { inner, outer, rule } of listOuterIntegrals(factor, variable)) {
      const slope = differentiate(inner, variable);
      const multiplier = slope && simplifyExpression(createFraction(remainder, slope));
      if (!multiplier || containsVariable(multiplier, variable)) continue;
      return {
        products: [multiplyProducts(convertToProduct(multiplier), outer)],
        rule: inner.kind === "variable" ? rule : SUBSTITUTION_RULE,
      };
    }
  }
  return undefined;
}

/** Integrates by parts, with u a logarithm or else a positive integer power of `variable`. */
function integrateByParts(product: PowerProduct, variable: string, depth: number): Antiderivative | undefined {
  const factor =
    product.factors.find(
      ({ base }) => base.kind === "call" && base.name === "ln" && containsVariable(base, variable),
    ) ??
    product.factors.find(({ base, exponent }) => base.kind === "variable" && exponent.isInteger() && exponent.sign > 0);
  if (!factor || depth >= MAX_PARTS_DEPTH) return undefined;
  const u = createPowerProduct(factor.base, factor.exponent);
  const [v] =
    integrateDirectly({ ...product, factors: product.factors.filter((other) => other !== factor) }, variable)
      ?.products ?? [];
  const slope = differentiate(convertProductsToNode([u]), variable);
  const remainder =
    v && slope && integrateProduct(multiplyProducts(v, convertToProduct(removeGroups(slope))), variable, depth + 1);
  return (
    remainder && { products: [multiplyProducts(u, v), ...remainder.products.map(negateProduct)], rule: PARTS_RULE }
  );
}

function integrateDirectly(product: PowerProduct, variable: string): Antiderivative | undefined {
  if (product.factors.some(({ base }) => containsVariable(base, variable)))
    return integrateComposition(product, variable);
  return {
    products: [multiplyProducts(product, createPowerProduct(createVariable(variable)))],
    rule: INTEGRAL_POWER_RULE,
  };
}

const integrateProduct = (product: PowerProduct, variable: string, depth = 0): Antiderivative | undefined =>
  integrateDirectly(product, variable) ?? integrateByParts(product, variable, depth);

/** Finds an antiderivative of `operand`, which has no `group`, term by term. It has no constant of integration. */
export function findAntiderivative(operand: MathNode, variable: string): Derivation | undefined {
  const integrands = listTerms(operand).flatMap((term) => {
    const node = createSum([term]);
    const product = convertToProduct(node);
    const isLinearInSums = product.factors.every(({ base, exponent }) => !isSum(base) || exponent.isOne());
    const isPolynomialLike =
      isLinearInSums && product.factors.every(({ base }) => isSum(base) || base.kind === "variable");
    return !isPolynomialLike && integrateDirectly(product, variable)
      ? [product]
      : expandProducts(node, MAX_EXPANDED_EXPONENT);
  });
  const steps: Step[] = [];
  const products: PowerProduct[] = [];
  for (const integrand of collectProducts(integrands)) {
    const result = integrateProduct(integrand, variable);
    if (!result) return undefined;
    products.push(...result.products);
    const node = convertProductsToNode(result.products);
    steps.push(
      createStep(
        result.rule,
        node,
        `${formatText(convertProductsToNode([integrand]))} integrates to ${formatText(node)}`,
      ),
    );
  }
  return { answer: convertProductsToNode(collectProducts(products)), steps };
}
