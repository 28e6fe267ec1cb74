import { evaluateComplex } from "../../math/algebra/evaluate-complex.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { simplifyExpression } from "../../math/algebra/simplify.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import {
  createConstant,
  createFraction,
  createGroup,
  createMultiplication,
  createNegation,
  createRoot,
} from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { SignedTerm } from "../../math/syntax/terms.ts";
import { createSum, isSum, listTerms } from "../../math/syntax/terms.ts";
import { containsNode, mapTree, removeGroups } from "../../math/syntax/traversal.ts";
import { createValue, hasDecimals } from "../equations/terms.ts";
import { createWorkingStep, instantiateFormula } from "../formula-steps.ts";
import { FIND } from "../reader/match-topic.ts";
import { createStep, describeRule, runStrategy } from "../strategy.ts";
import type { Derivation, QuestionMatch, Rule, RuleDescription, Topic } from "../types.ts";

const UNIT_RULE = describeRule(
  "imaginary-unit",
  "imaginary-unit",
  "i² = −1, so √(−a) = i√a and the powers of i repeat with period 4.",
  "Use i² = −1.",
);
const ADD_RULE = describeRule(
  "add-complex-numbers",
  "add-complex-numbers",
  "Real parts and imaginary parts are collected separately.",
  "Collect the real parts, then the imaginary parts.",
);
const MULTIPLY_RULE = describeRule(
  "multiply-complex-numbers",
  "multiply-complex-numbers",
  "Complex numbers multiply like algebraic expressions, and i² = −1.",
  "Multiply out, then replace i² with −1.",
);
const DIVIDE_RULE = describeRule(
  "divide-complex-numbers",
  "divide-complex-numbers",
  "A complex number times its conjugate is real.",
  "Multiply the numerator and the denominator by the conjugate of the denominator.",
);
const CONJUGATE_RULE = describeRule(
  "complex-conjugate",
  "complex-conjugate",
  "The conjugate of a + bi is a − bi.",
  "Change the sign of the imaginary part.",
);
const MODULUS_RULE = describeRule(
  "complex-modulus",
  "complex-modulus",
  "The modulus of a + bi is √(a² + b²).",
  "Square the real and imaginary parts, add, and take the square root.",
);

const UNIT = createConstant("i");
const isUnit = (node: MathNode): boolean => node.kind === "constant" && node.name === "i";
const isNegativeRoot = (node: MathNode): boolean =>
  node.kind === "root" && !node.index && evaluateReal(node.radicand) < 0;
const isComplex = (node: MathNode): boolean => containsNode(node, isUnit);
const createConjugate = (node: MathNode): MathNode =>
  mapTree(node, (inner) => (isUnit(inner) ? createNegation(UNIT) : inner));

/** Returns the real and imaginary parts of `node`, simplified. */
function splitParts(node: MathNode): [real: MathNode, imaginary: MathNode] | undefined {
  const conjugate = createConjugate(node);
  const [real, imaginary] = ["(z + w)/2", "(z - w)/(2*u)"].map((source) =>
    simplifyExpression(instantiateFormula(source, { z: node, w: conjugate, u: UNIT })),
  );
  return real && imaginary && [real, imaginary];
}

/** Writes `node` as a + bi. */
function writeRectangular(node: MathNode, prefersDecimals: boolean): MathNode | undefined {
  const [real, imaginary] = splitParts(node) ?? [];
  if (!real || !imaginary) return undefined;
  const terms = [real, imaginary].flatMap((part, index): SignedTerm[] => {
    const value = evaluateExact(part);
    if (value?.isZero()) return [];
    if (!value && index === 0) return listTerms(part);
    const sign = evaluateReal(part) < 0 ? -1 : 1;
    const magnitude = value
      ? createValue(value.abs(), { variable: "", prefersDecimals })
      : (sign < 0 && simplifyExpression(createNegation(part))) || part;
    if (index === 0) return [{ sign, node: magnitude }];
    return [
      {
        sign,
        node: value?.abs().isOne()
          ? UNIT
          : magnitude.kind === "root"
            ? createMultiplication(UNIT, magnitude)
            : createMultiplication(magnitude.kind === "number" ? magnitude : createGroup(magnitude), UNIT),
      },
    ];
  });
  return createSum(terms);
}

/** Lists the rules that simplify one operation on complex numbers, innermost first. */
function listRules(prefersDecimals: boolean): Rule[] {
  const rewriteWhere = (description: RuleDescription, predicate: (node: MathNode) => boolean): Rule => ({
    ...description,
    apply: (node) => (predicate(node) ? writeRectangular(node, prefersDecimals) : undefined),
  });
  const rationalize = (node: MathNode) => {
    if (node.kind !== "divide" || !isComplex(node.right)) return undefined;
    const conjugate = writeRectangular(createConjugate(node.right), prefersDecimals);
    const denominator = conjugate && simplifyExpression(createMultiplication(node.right, conjugate));
    return denominator && createFraction(createMultiplication(node.left, conjugate), denominator);
  };
  return [
    {
      ...UNIT_RULE,
      apply: (node) =>
        node.kind === "root" && isNegativeRoot(node)
          ? writeRectangular(createMultiplication(createRoot(createNegation(node.radicand)), UNIT), prefersDecimals)
          : undefined,
    },
    rewriteWhere(UNIT_RULE, (node) => node.kind === "power" && isUnit(node.base)),
    rewriteWhere(MULTIPLY_RULE, (node) =>
      node.kind === "power"
        ? isComplex(node.base)
        : node.kind === "multiply" &&
          ([node.left, node.right].every(isComplex) ||
            [node.left, node.right].some((side) => isSum(side) && isComplex(side))),
    ),
    { ...DIVIDE_RULE, apply: rationalize },
  ];
}

/** Whether `node` is a function, a modulus, a fractional power, or a non-real root other than √(−a). */
const isUnsupported = (node: MathNode): boolean =>
  node.kind === "call" ||
  node.kind === "abs" ||
  (node.kind === "root" && !isNegativeRoot(node) && Number.isNaN(evaluateReal(node))) ||
  (node.kind === "power" && !evaluateExact(node.exponent)?.isInteger());

/** Returns the complex number in the question, and whether its modulus is asked for. */
export function readComplexOperand({ slots, words }: QuestionMatch): { operand: MathNode; isModulus: boolean } {
  const value = removeGroups(slots.value as MathNode);
  if (value.kind === "abs" && !words.task) return { operand: value.operand, isModulus: true };
  return { operand: value, isModulus: words.task === "modulus" || words.task === "absolute value" };
}

function solveComplex(match: QuestionMatch): Derivation | undefined {
  const { slots, words } = match;
  const { operand, isModulus } = readComplexOperand(match);
  if (slots.template && !/^(a \+ bi|a \+ ib|x \+ iy|x \+ yi|i)$/.test(formatText(slots.template))) return undefined;
  // "Simplify √(−4)" can expect "not a real number", unless the question mentions i or complex numbers.
  if (
    !isComplex(operand) &&
    !((slots.template || words.domain || words.operation) && containsNode(operand, isNegativeRoot))
  )
    return undefined;
  if (containsNode(operand, isUnsupported)) return undefined;
  const prefersDecimals = hasDecimals(operand);
  const derivation = runStrategy(operand, { rules: listRules(prefersDecimals), context: { variable: "" } });
  const value = writeRectangular(derivation.answer, prefersDecimals);
  const [a, b] = (value && splitParts(value)) ?? [];
  if (!value || !a || !b) return undefined;
  const steps =
    formatText(value) === formatText(derivation.answer)
      ? derivation.steps
      : [...derivation.steps, createStep(ADD_RULE, value)];
  if (!isModulus && !words.task) return { answer: value, steps };
  const working = instantiateFormula(isModulus ? "sqrt(a^2 + b^2)" : "a - b*u", { a, b, u: UNIT });
  const answer = writeRectangular(working, prefersDecimals);
  return (
    answer && {
      answer,
      steps: [
        ...steps,
        isModulus ? createWorkingStep(MODULUS_RULE, working, answer) : createStep(CONJUGATE_RULE, answer),
      ],
    }
  );
}

export const COMPLEX_TOPIC: Topic = {
  id: "complex-arithmetic",
  patterns: [
    `[${FIND}|simplify|<operation:add|subtract|multiply|divide>|expand|expand and simplify|write|express] [<domain:complex> (number|numbers)] {value:number}`,
    `${FIND} [complex] <task:conjugate|modulus|absolute value> of [complex number] {value:number}`,
  ],
  phrases: [
    `simplify|multiply|divide|add|subtract|${FIND} (sum|difference|product|quotient) [or (difference|quotient)]`,
    "[(write|give|giving|express) [your] (answer|result)] (in [standard] form|in terms of) {template:expression}",
    "(write|express) [expression|quotient|product]",
    "as <domain:complex> number",
    "perform indicated (operation|operations) [and express result as simplified <domain:complex> number]",
  ],
  solve: solveComplex,
  verify(match, answer) {
    const { operand, isModulus } = readComplexOperand(match);
    const [{ real, imaginary }, actual] = [evaluateComplex(operand), evaluateComplex(answer)];
    const expected = isModulus ? [Math.hypot(real, imaginary), 0] : [real, match.words.task ? -imaginary : imaginary];
    return [actual.real, actual.imaginary].every((part, index) => areValuesClose(part, expected[index] ?? NaN));
  },
};
