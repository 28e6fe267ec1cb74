import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { LimitExceededError } from "../../math/numbers/limits.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createConstant, createNumber } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { isImplicitProduct } from "../../math/syntax/terms.ts";
import { containsNode, getChildren, listNodes, mapChildren, mapTree } from "../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { EQUATION_TOPIC } from "../equations/equation-topic.ts";
import { ARITHMETIC_TOPIC } from "../number/arithmetic-topic.ts";
import { FIND } from "../reader/match-topic.ts";
import { isEquation } from "../reader/slots.ts";
import { tokenizeQuestion } from "../reader/tokenize-question.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Topic } from "../types.ts";
import { isAmbiguousExpression, readPromptedExpression } from "./expressions.ts";
import { deriveSimplification } from "./simplification-topic.ts";
import { EXPRESSION_NOUN } from "./wording.ts";

const COMPOSITION =
  /(?:\\left)?\(\s*([a-z])\s*(?:∘|\\circ)\s*([a-z])\s*(?:\\right)?\)\s*(?:\\left)?\(([^()]+?)(?:\\right)?\)/g;
const MAX_CALL_COUNT = 4;
const MAX_NODE_COUNT = 600;
const DEFINITIONS = "[if|let|given [that]|for|when|where|use|using] [function|functions] {definitions:list} [then]";

const FUNCTION_RULE = describeRule(
  "substitute-argument",
  "evaluate-function",
  "The input of a function replaces its variable everywhere in the rule.",
  "Put the input in place of the variable in the function's rule, starting with the innermost function.",
);

interface FunctionDefinition {
  readonly parameter: string;
  readonly formula: MathNode;
}

export const isPlainCall = (node: MathNode | undefined): node is NodeOfKind<"userCall"> =>
  node?.kind === "userCall" && node.args.length === 1 && !node.derivativeOrder && !node.isInverse;
const hasCalls = (root: MathNode): boolean => containsNode(root, ({ kind }) => kind === "userCall");

export function readDefinitions(list: MathNode): Map<string, FunctionDefinition> | undefined {
  const definitions = new Map<string, FunctionDefinition>();
  for (const item of getChildren(list)) {
    const [call, formula] = isEquation(item) ? item.items : [];
    const parameter = isPlainCall(call) ? call.args[0] : undefined;
    if (!isPlainCall(call) || !formula || parameter?.kind !== "variable" || definitions.has(call.name))
      return undefined;
    if (hasCalls(formula) || isAmbiguousExpression(formula)) return undefined;
    definitions.set(call.name, { parameter: parameter.name, formula });
  }
  return definitions;
}

/** Rewrites (f + g)(a) as f(a) + g(a). fg(a) is a product in some courses, so it is f(g(a)) only if `isComposite`. */
function distributeArgument(
  node: MathNode,
  definitions: ReadonlyMap<string, FunctionDefinition> | undefined,
  isComposite: boolean,
): MathNode {
  if (!isImplicitProduct(node) || !hasVariables(node.left)) return node;
  const { left, right } = node;
  if (!listFreeVariables(left).every((name) => definitions?.has(name))) return node;
  const applyTo = (argument: MathNode): MathNode =>
    mapTree(left, (inner) =>
      inner.kind === "variable"
        ? { kind: "userCall", name: inner.name, args: [argument], derivativeOrder: 0, isInverse: false }
        : inner,
    );
  if (isComposite && left.kind === "variable" && isPlainCall(right)) return applyTo(right);
  return left.kind === "group" && right.kind === "group" ? applyTo(right.operand) : node;
}

/** Rewrites (f ∘ g)(x) as f(g(x)), which the parser reads. Offsets are preserved. */
const nestCompositions = (question: string): string =>
  question.replace(COMPOSITION, (text, outer, inner, argument) =>
    `${outer}(${inner}(${argument}))`.padEnd(text.length),
  );

/** Replaces each call in `slots.target`, innermost first, with `expandCall`'s result. */
export function replaceCalls(
  { slots, words }: QuestionMatch,
  expandCall: (definition: FunctionDefinition, argument: MathNode) => MathNode,
): MathNode | undefined {
  const definitions = readDefinitions(slots.definitions as MathNode);
  const target = mapTree(slots.target as MathNode, (node) =>
    distributeArgument(node, definitions, words.composite !== undefined),
  );
  const callCount = listNodes(target).filter(({ node }) => node.kind === "userCall").length;
  if (!definitions || callCount === 0 || callCount > MAX_CALL_COUNT) return undefined;
  if (listFreeVariables(target).some((name) => definitions.has(name))) return undefined;
  const visit = (node: MathNode): MathNode => {
    const inner = mapChildren(node, visit);
    const definition = isPlainCall(inner) ? definitions.get(inner.name) : undefined;
    return definition ? expandCall(definition, getChildren(inner)[0] as MathNode) : inner;
  };
  const result = visit(target);
  return hasCalls(result) ? undefined : result;
}

function substituteArgument({ parameter, formula }: FunctionDefinition, argument: MathNode): MathNode {
  if (listNodes(argument).length * listNodes(formula).length > MAX_NODE_COUNT)
    throw new LimitExceededError(`the substitution may exceed ${MAX_NODE_COUNT} nodes`);
  return substituteVariables(formula, { [parameter]: argument });
}

export const FUNCTION_TOPIC: Topic = {
  id: "function-value",
  tokenize: (question) =>
    /[a-z]\s*(?:\\left)?\(/.test(question) ? tokenizeQuestion(nestCompositions(question)) : undefined,
  patterns: [
    `${DEFINITIONS} (${FIND}|simplify|find and simplify) [expression for] {target:expression}`,
    `(${FIND}|simplify) {target:expression} ${DEFINITIONS}`,
    `${DEFINITIONS} {target:prompted}`,
    // "Work out" is British, and British courses write a composition as fg.
    `${DEFINITIONS} (<composite:work out> [value of|expression for]|${FIND} <composite:composite> [function]) {target:expression}`,
  ],
  phrases: [`${FIND} (${EXPRESSION_NOUN}|function|functions)`],
  slotReaders: { prompted: readPromptedExpression },
  solve(match) {
    const expression = replaceCalls(match, substituteArgument);
    if (!expression) return undefined;
    const derivation = hasVariables(expression)
      ? deriveSimplification(expression)
      : ARITHMETIC_TOPIC.solve({ ...match, slots: { expression } });
    return derivation && { ...derivation, steps: [createStep(FUNCTION_RULE, expression), ...derivation.steps] };
  },
  verify: (match, answer) =>
    [0.7, 1.9, 3.1].every((offset) => {
      const names = listFreeVariables(match.slots.target as MathNode, answer);
      const variables = Object.fromEntries(names.map((name, index) => [name, offset + index * Math.SQRT2]));
      const evaluated = replaceCalls(match, ({ parameter, formula }, argument) => {
        const value = evaluateReal(formula, {
          variables: { ...variables, [parameter]: evaluateReal(argument, { variables }) },
        });
        return Number.isFinite(value) ? createNumber(Rational.fromNumber(value)) : createConstant("infinity");
      });
      const expected = evaluated ? evaluateReal(evaluated, { variables }) : Number.NaN;
      return (
        Number.isFinite(expected) &&
        Math.abs(evaluateReal(answer, { variables }) - expected) <= 1e-9 * Math.abs(expected) + 1e-9
      );
    }),
};

/** Returns the equation `slots.target` with each call replaced by its formula. */
const expandEquation = (match: QuestionMatch): QuestionMatch | undefined => {
  const equation = replaceCalls(match, substituteArgument);
  return equation && { ...match, slots: { equation } };
};

/** An equation such as f(x) = 17, for a function that the question defines. */
export const FUNCTION_EQUATION_TOPIC: Topic = {
  id: "function-equation",
  patterns: [
    `${DEFINITIONS} (solve [equation]|(${FIND} {unknown:variable}|for what (value|values) of {unknown:variable}) (when|if|such that|for which|so that|is|does)) {target:equation}`,
  ],
  solve(match) {
    const expanded = expandEquation(match);
    const equation = expanded?.slots.equation;
    if (!equation || (match.slots.unknown && listFreeVariables(equation).join() !== formatText(match.slots.unknown)))
      return undefined;
    const derivation = EQUATION_TOPIC.solve(expanded);
    return derivation && { ...derivation, steps: [createStep(FUNCTION_RULE, equation), ...derivation.steps] };
  },
  verify: (match, answer) => EQUATION_TOPIC.verify(expandEquation(match) as QuestionMatch, answer),
};
