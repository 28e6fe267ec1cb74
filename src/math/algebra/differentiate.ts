import { LimitExceededError, runWithinLimits, StepBudget } from "../numbers/limits.ts";
import { Rational } from "../numbers/rational.ts";
import {
  createAddition,
  createCall,
  createFraction,
  createMultiplication,
  createNegation,
  createNumber,
  createPower,
  createSubtraction,
} from "../syntax/builders.ts";
import type { MathNode } from "../syntax/nodes.ts";
import { parseLikeliest } from "../syntax/parse.ts";
import { isIntegerLiteral } from "../syntax/parse-factor.ts";
import { listFactorNodes } from "../syntax/terms.ts";
import { listNodes, removeGroups } from "../syntax/traversal.ts";
import { containsVariable, substituteVariables } from "../syntax/variables.ts";
import { evaluateExact } from "./evaluate-exact.ts";
import { createScaledTerm } from "./polynomial-nodes.ts";

const ZERO = createNumber(0);
const ONE = createNumber(1);
const MAX_DERIVATIVE_NODES = 4000;

/** The derivative of each function at u. */
const DERIVATIVE_SOURCES = new Map(
  Object.entries({
    sin: "cos(u)",
    cos: "-sin(u)",
    tan: "sec(u)^2",
    sec: "sec(u)tan(u)",
    csc: "-csc(u)cot(u)",
    cot: "-csc(u)^2",
    sinh: "cosh(u)",
    cosh: "sinh(u)",
    tanh: "sech(u)^2",
    sech: "-sech(u)tanh(u)",
    csch: "-csch(u)coth(u)",
    coth: "-csch(u)^2",
    arcsin: "1/sqrt(1-u^2)",
    arccos: "-1/sqrt(1-u^2)",
    arctan: "1/(1+u^2)",
    arccot: "-1/(1+u^2)",
    arcsec: "1/(abs(u)sqrt(u^2-1))",
    arccsc: "-1/(abs(u)sqrt(u^2-1))",
    arcsinh: "1/sqrt(u^2+1)",
    arccosh: "1/sqrt(u^2-1)",
    arctanh: "1/(1-u^2)",
    ln: "1/u",
    exp: "exp(u)",
  }),
);

const isZero = (node: MathNode): boolean => node.kind === "number" && node.value.isZero();
const isOne = (node: MathNode): boolean => node.kind === "number" && node.value.isOne();
const negateNode = (node: MathNode): MathNode =>
  isZero(node) ? node : node.kind === "negate" ? node.operand : createNegation(node);

function addNodes(a: MathNode, b: MathNode): MathNode {
  if (isZero(a) || isZero(b)) return isZero(a) ? b : a;
  return b.kind === "negate" ? createSubtraction(a, b.operand) : createAddition(a, b);
}

/** Multiplies, with signs outside, integers merged at the front, and one fraction bar. */
function multiplyNodes(a: MathNode, b: MathNode): MathNode {
  if (isZero(a) || isZero(b)) return ZERO;
  if (a.kind === "negate") return negateNode(multiplyNodes(a.operand, b));
  if (b.kind === "negate") return negateNode(multiplyNodes(a, b.operand));
  if (a.kind === "divide") return divideNodes(multiplyNodes(a.left, b), a.right);
  if (b.kind === "divide") return divideNodes(multiplyNodes(a, b.left), b.right);
  const factors = [...listFactorNodes(a), ...listFactorNodes(b)];
  const integers = factors.filter(isIntegerLiteral);
  const coefficient = integers.reduce((product, { value }) => product.multiply(value), Rational.ONE);
  return createScaledTerm(
    coefficient,
    factors.filter((factor) => !isIntegerLiteral(factor)),
  ).node;
}

function divideNodes(a: MathNode, b: MathNode): MathNode {
  if (isZero(a) || isOne(b)) return a;
  return a.kind === "negate" ? negateNode(divideNodes(a.operand, b)) : createFraction(a, b);
}

function differentiatePower(base: MathNode, exponent: MathNode, derive: (node: MathNode) => MathNode): MathNode {
  const [baseSlope, exponentSlope] = [derive(base), derive(exponent)];
  const lowered = createSubtraction(exponent, ONE);
  const loweredValue = evaluateExact(lowered);
  const loweredPower = loweredValue?.isZero()
    ? ONE
    : loweredValue?.isOne()
      ? base
      : createPower(base, loweredValue ? createNumber(loweredValue) : lowered);
  const logarithm = base.kind === "constant" && base.name === "e" ? ONE : createCall("ln", base);
  return addNodes(
    multiplyNodes(multiplyNodes(exponent, baseSlope), loweredPower),
    multiplyNodes(multiplyNodes(exponentSlope, createPower(base, exponent)), logarithm),
  );
}

function differentiateNode(node: MathNode, variable: string, budget: StepBudget): MathNode {
  const derive = (child: MathNode) => differentiateNode(child, variable, budget);
  budget.consumeSteps(listNodes(node).length);
  if (node.kind === "derivative") throw new LimitExceededError("cannot differentiate a derivative node");
  if (!containsVariable(node, variable)) return ZERO;
  switch (node.kind) {
    case "variable":
      return ONE;
    case "plus":
      return derive(node.operand);
    case "negate":
      return negateNode(derive(node.operand));
    case "add":
      return addNodes(derive(node.left), derive(node.right));
    case "subtract":
      return addNodes(derive(node.left), negateNode(derive(node.right)));
    case "multiply":
      return addNodes(multiplyNodes(derive(node.left), node.right), multiplyNodes(node.left, derive(node.right)));
    case "divide": {
      const [topSlope, bottomSlope] = [derive(node.left), derive(node.right)];
      if (isZero(bottomSlope)) return divideNodes(topSlope, node.right);
      return divideNodes(
        addNodes(multiplyNodes(topSlope, node.right), negateNode(multiplyNodes(node.left, bottomSlope))),
        createPower(node.right, 2),
      );
    }
    case "power":
      return differentiatePower(node.base, node.exponent, derive);
    case "root":
      if (node.index) return differentiatePower(node.radicand, createFraction(ONE, node.index), derive);
      return divideNodes(derive(node.radicand), createMultiplication(createNumber(2), node));
    case "abs":
      return multiplyNodes(derive(node.operand), createFraction(node.operand, node));
    case "call":
    case "userCall": {
      const [argument = ZERO, base] = node.args;
      if (node.kind === "userCall" && !base && !node.isInverse)
        return multiplyNodes(derive(argument), { ...node, derivativeOrder: node.derivativeOrder + 1 });
      if (node.name === "log")
        return derive(createFraction(createCall("ln", argument), createCall("ln", base ?? createNumber(10))));
      const outer = parseLikeliest(DERIVATIVE_SOURCES.get(node.name) ?? "");
      if (outer) return multiplyNodes(derive(argument), substituteVariables(removeGroups(outer), { u: argument }));
    }
  }
  throw new LimitExceededError(`cannot differentiate a ${node.kind} node`);
}

/**
 * Returns the derivative, in radians, with the other variables held constant. Only zeros, ones and integer factors are
 * simplified. Returns undefined for a node with no rule, and past the budget.
 */
export function differentiate(node: MathNode, variable: string): MathNode | undefined {
  return runWithinLimits(() => differentiateNode(removeGroups(node), variable, new StepBudget(MAX_DERIVATIVE_NODES)));
}
