// Wrong readings of algebraic notation in a substitution, and of function notation.

import { convertToPolynomial } from "../../../../math/algebra/simplify.ts";
import { createAddition, createNumber, createPower } from "../../../../math/syntax/builders.ts";
import { formatText } from "../../../../math/syntax/format-text.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { parseLikeliest } from "../../../../math/syntax/parse.ts";
import { createProduct, isImplicitProduct, isSum } from "../../../../math/syntax/terms.ts";
import { getChildren, mapChildren, mapTree, removeGroups, replaceChildren } from "../../../../math/syntax/traversal.ts";
import { hasVariables, substituteVariables } from "../../../../math/syntax/variables.ts";
import { readDefinitions, replaceCalls } from "../../../algebra/function-topic.ts";
import { readSubstitution } from "../../../algebra/substitution-topic.ts";
import { splitCoefficient } from "../../../equations/terms.ts";
import { createTimes, isNaturalLiteral } from "../../../number/values.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { BuggyRule } from "../../types.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";

type Values = Readonly<Record<string, MathNode>>;

/** Reads f(3) as the substitution of 3 into the formula of f. */
function readFunctionCall({
  slots: { definitions, target },
}: QuestionMatch): { formula: MathNode; values: Values } | undefined {
  const definition = target?.kind === "userCall" && definitions && readDefinitions(definitions)?.get(target.name);
  const argument = target && getChildren(target)[0];
  return definition && argument && argument.kind !== "userCall"
    ? { formula: definition.formula, values: { [definition.parameter]: argument } }
    : undefined;
}

const defineSubstitutionBug = createQuestionBugFactory(["substitution", "function-value"], (match, { topic }) => {
  const substitution = topic === "substitution" ? readSubstitution(match) : readFunctionCall(match);
  if (!substitution) return undefined;
  const formula = removeGroups(substitution.formula);
  const values: Values = Object.fromEntries(
    Object.entries(substitution.values).map(([name, value]) => [name, removeGroups(value)]),
  );
  const substitute = (node: MathNode, givens = values) => substituteVariables(node, givens);
  const getValue = (node: MathNode) => (node.kind === "variable" ? values[node.name] : undefined);
  /** Replaces each node of the formula that `misread` accepts, and then substitutes. */
  const misreadFormula = (misread: (node: MathNode) => MathNode | false | undefined) => {
    const misreading = mapTree(formula, (node) => misread(node) || node);
    return misreading !== formula && substitute(misreading);
  };
  const substituteOthers = (transform: (value: MathNode, name: string) => MathNode) =>
    substitute(
      formula,
      Object.fromEntries(Object.entries(values).map(([name, value]) => [name, transform(value, name)])),
    );
  return { formula, values, getValue, substitute, misreadFormula, substituteOthers };
});

/** Substitutes as text, so that the operators around a variable bind to the nearest term of its value. */
function substituteAsText(formula: MathNode, values: Values): MathNode | undefined {
  if (!Object.values(values).some((value) => isSum(value) || value.kind === "negate" || isImplicitProduct(value)))
    return undefined;
  const text = formatText(formula).replace(/\p{L}/gu, (name, offset: number, source: string) => {
    const value = values[name];
    return value ? `${/[\p{L}\d)]/u.test(source[offset - 1] ?? "") ? " × " : ""}${formatText(value)}` : name;
  });
  return parseLikeliest(text);
}

const defineFunctionBug = createQuestionBugFactory(["function-value"], (match) => {
  const target = removeGroups(match.slots.target as MathNode);
  const definitions = readDefinitions(match.slots.definitions as MathNode);
  const [u] = getChildren(target);
  const definition = target.kind === "userCall" && definitions?.get(target.name);
  if (!definition || !u) return undefined;
  const evaluate = (call: MathNode) =>
    replaceCalls({ ...match, slots: { ...match.slots, target: call } }, ({ parameter, formula }, argument) =>
      substituteVariables(formula, { [parameter]: argument }),
    );
  const callOuter = (argument: MathNode) => replaceChildren(target, [argument]);
  const innerArgument = u.kind === "userCall" ? u.args[0] : undefined;
  return { u, definition, evaluate, callOuter, innerArgument };
});

export const SUBSTITUTION_BUGS: readonly BuggyRule[] = [
  defineSubstitutionBug(
    "reads-term-as-digits",
    "common",
    ["Find 3x + 2 when x = 5", "37"],
    ({ misreadFormula, getValue }) =>
      misreadFormula((node) => {
        const parts = isImplicitProduct(node)
          ? [node.left, node.right].map((factor) => getValue(factor) ?? factor)
          : [];
        return (
          parts.length > 0 &&
          parts.every(isNaturalLiteral) &&
          createNumber(BigInt(parts.map(({ value }) => value.numerator).join("")))
        );
      }),
  ),
  defineSubstitutionBug("reads-product-as-sum", "common", ["Find 4x + 2 when x = 7", "13"], ({ misreadFormula }) =>
    misreadFormula((node) => isImplicitProduct(node) && createAddition(node.left, node.right)),
  ),
  defineSubstitutionBug("multiplies-before-power", "common", ["Find 3x^2 when x = 4", "144"], ({ misreadFormula }) =>
    misreadFormula(
      (node) =>
        isImplicitProduct(node) &&
        node.right.kind === "power" &&
        createPower(createTimes(node.left, node.right.base), node.right.exponent),
    ),
  ),
  defineSubstitutionBug(
    "substitutes-without-brackets",
    "common",
    ["Find x^2 + 20 when x = -3", "11"],
    ({ formula, values }) => substituteAsText(formula, values),
  ),
  defineSubstitutionBug(
    "drops-sign-of-substituted-value",
    "occasional",
    ["Find 5x + 12 when x = -4", "32"],
    ({ values, substituteOthers }) =>
      Object.values(values).some(({ kind }) => kind === "negate") &&
      substituteOthers((value) => (value.kind === "negate" ? value.operand : value)),
  ),
  defineSubstitutionBug(
    "swaps-substituted-values",
    "occasional",
    ["Find 5x + 2y when x = 3 and y = 8", "46"],
    ({ values, substituteOthers }) => {
      const [first, second, third] = Object.values(values);
      return first && second && !third && substituteOthers((value) => (value === first ? second : first));
    },
  ),
  defineSubstitutionBug(
    "reads-letter-as-alphabet-position",
    "rare",
    ["Find 20c + 7 when c = 5", "67"],
    ({ values, substituteOthers }) =>
      Object.keys(values).every((name) => /^[a-h]$/.test(name)) &&
      substituteOthers((_, name) => createNumber(name.charCodeAt(0) - 96)),
  ),
  defineSubstitutionBug(
    "keeps-letter-after-substituting",
    "occasional",
    ["Find 6x when x = 7", "42x"],
    ({ formula, substitute }) =>
      isImplicitProduct(formula) && createProduct([substitute(formula), ...splitCoefficient(formula).factors], "cross"),
  ),
  defineSubstitutionBug(
    "ignores-coefficient-when-substituting",
    "rare",
    ["Find 6x + 1 when x = 70", "71"],
    ({ misreadFormula }) =>
      misreadFormula((node) => isImplicitProduct(node) && node.left.kind === "number" && node.right),
  ),
  defineFunctionBug(
    "function-as-product",
    "occasional",
    ["If f(x) = 2x + 5, find f(3)", "6x + 15"],
    ({ u, definition, evaluate, callOuter, innerArgument }) =>
      !innerArgument && [createTimes(u, definition.formula), evaluate(createTimes(u, callOuter(u)))],
  ),
  defineFunctionBug("input-as-output", "common", ["If f(x) = 2x + 5, find f(21)", "8"], ({ u, definition }) => {
    const [c, m, quadratic] = convertToPolynomial(definition.formula)?.getRationalCoefficients() ?? [];
    return c && m && !quadratic && !hasVariables(u) && u.kind !== "userCall" && fillFormula("(u - c)/m", { u, c, m });
  }),
  defineFunctionBug(
    "applies-function-to-each-term",
    "common",
    ["If f(x) = 3x + 5, find f(x + 2)", "3x + 7"],
    ({ u, evaluate, callOuter }) =>
      isSum(u) && [evaluate({ ...u, left: callOuter(u.left) }), evaluate(mapChildren(u, callOuter))],
  ),
  defineFunctionBug(
    "composition-order",
    "common",
    ["If f(x) = 2x + 5 and g(x) = x^2, find f(g(3))", "121"],
    ({ u, evaluate, callOuter, innerArgument }) =>
      innerArgument && evaluate(replaceChildren(u, [callOuter(innerArgument)])),
  ),
  defineFunctionBug(
    "multiplies-composed-functions",
    "common",
    ["If f(x) = 2x + 5 and g(x) = x^2, find f(g(3))", "99"],
    ({ u, evaluate, callOuter, innerArgument }) => innerArgument && evaluate(createTimes(callOuter(innerArgument), u)),
  ),
  defineFunctionBug(
    "applies-one-of-composed-functions",
    "occasional",
    ["If f(x) = 2x + 5 and g(x) = x^2, find f(g(7))", "49"],
    ({ u, evaluate, callOuter, innerArgument }) => innerArgument && [evaluate(u), evaluate(callOuter(innerArgument))],
  ),
];
