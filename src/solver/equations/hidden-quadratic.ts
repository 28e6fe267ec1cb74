import { SKILLS } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { factorizePolynomial } from "../../math/algebra/factorization.ts";
import { convertFactorizationToNode } from "../../math/algebra/polynomial-nodes.ts";
import { convertToPolynomial } from "../../math/algebra/simplify.ts";
import { Rational } from "../../math/numbers/rational.ts";
import {
  createCall,
  createEquation,
  createMultiplication,
  createNumber,
  createPower,
  createSubtraction,
  createVariable,
} from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, containsNode, listNodes, mapTree } from "../../math/syntax/traversal.ts";
import { substituteVariables } from "../../math/syntax/variables.ts";
import { readExponential } from "./exponential-rules.ts";
import { defineRelationRule } from "./relations.ts";

/** Stands for base^variable. No question can contain this name. */
const POWER_NAME = "power";

export const FACTORISE_IN_POWER = defineRelationRule(
  {
    id: "factorise-in-power",
    skill: SKILLS["solve-exponential-equations"],
    reason: "Doubling an exponent squares the power, so the equation is a quadratic in that power.",
    hint: "Treat the power as the unknown of a quadratic, and factorise.",
  },
  ({ items: [left, right] }, _sides, { variable }) => {
    if (!left || !right) return undefined;
    const difference = createSubtraction(left, right);
    if (!containsNode(difference, (node) => readExponential(node, variable) !== undefined)) return undefined;
    const exponentials = listNodes(difference).flatMap(({ node }) => readExponential(node, variable) ?? []);
    const base = exponentials
      .map((power) => power.base)
      .sort((a, b) => evaluateReal(a) - evaluateReal(b))[0] as MathNode;
    const substituted = mapTree(difference, (node) => {
      const power = readExponential(node, variable);
      const [shift, slope, higher] = (power && convertToPolynomial(power.exponent)?.getRationalCoefficients()) ?? [];
      if (!power || !shift || !slope || higher) return node;
      const multiple = areNodesEqual(power.base, base)
        ? Rational.ONE
        : evaluateExact(createCall("log", power.base, base));
      if (!multiple) return node;
      const factor = createPower(createVariable(POWER_NAME), createNumber(slope.multiply(multiple)));
      return shift.isZero() ? factor : createMultiplication(createPower(power.base, createNumber(shift)), factor);
    });
    const polynomial = convertToPolynomial(substituted);
    const factorization = polynomial?.variables.join() === POWER_NAME ? factorizePolynomial(polynomial) : undefined;
    if (!factorization) return undefined;
    const product = substituteVariables(convertFactorizationToNode(factorization), {
      [POWER_NAME]: createPower(base, createVariable(variable)),
    });
    return areNodesEqual(product, left) ? undefined : createEquation(product, createNumber(0));
  },
);
