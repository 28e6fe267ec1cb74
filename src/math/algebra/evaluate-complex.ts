import type { Complex } from "../numbers/complex.ts";
import {
  addComplex,
  computeArgument,
  computeModulus,
  conjugateComplex,
  createComplex,
  divideComplex,
  multiplyComplex,
  scaleComplex,
  subtractComplex,
  UNDEFINED_COMPLEX,
} from "../numbers/complex.ts";
import type { MathNode } from "../syntax/nodes.ts";
import { evaluateReal } from "./evaluate-real.ts";
import type { EvaluationOptions } from "./evaluation-options.ts";

const computeExponential = ({ real, imaginary }: Complex): Complex =>
  scaleComplex(createComplex(Math.cos(imaginary), Math.sin(imaginary)), Math.exp(real));
const computeLogarithm = (value: Complex): Complex =>
  createComplex(Math.log(computeModulus(value)), computeArgument(value));

function raiseComplex(base: Complex, exponent: Complex): Complex {
  if (computeModulus(base) === 0) return exponent.real > 0 ? base : UNDEFINED_COMPLEX;
  return computeExponential(multiplyComplex(exponent, computeLogarithm(base)));
}

const COMPLEX_FUNCTIONS = new Map<string, (value: Complex) => Complex>([
  ["exp", computeExponential],
  ["ln", computeLogarithm],
  ["conj", conjugateComplex],
  ["arg", (value) => createComplex(computeArgument(value))],
]);

/** Returns the principal complex value of `node`, with NaN parts where it is undefined. A real value takes priority. */
export function evaluateComplex(node: MathNode, options: EvaluationOptions<number> = {}): Complex {
  const real = evaluateReal(node, options);
  if (!Number.isNaN(real)) return createComplex(real);
  const evaluate = (child: MathNode) => evaluateComplex(child, options);
  switch (node.kind) {
    case "constant":
      return node.name === "i" ? createComplex(0, 1) : UNDEFINED_COMPLEX;
    case "group":
    case "plus":
      return evaluate(node.operand);
    case "negate":
      return scaleComplex(evaluate(node.operand), -1);
    case "abs":
      return createComplex(computeModulus(evaluate(node.operand)));
    case "add":
      return addComplex(evaluate(node.left), evaluate(node.right));
    case "subtract":
      return subtractComplex(evaluate(node.left), evaluate(node.right));
    case "multiply":
      return multiplyComplex(evaluate(node.left), evaluate(node.right));
    case "divide":
      return divideComplex(evaluate(node.left), evaluate(node.right));
    case "power":
      return raiseComplex(evaluate(node.base), evaluate(node.exponent));
    case "root":
      return raiseComplex(
        evaluate(node.radicand),
        createComplex(1 / (node.index ? evaluateReal(node.index, options) : 2)),
      );
    case "call":
      return (node.args[0] && COMPLEX_FUNCTIONS.get(node.name)?.(evaluate(node.args[0]))) ?? UNDEFINED_COMPLEX;
    default:
      return UNDEFINED_COMPLEX;
  }
}
