import type { MathNode, RelationOperator } from "../../math/syntax/nodes.ts";
import { parseTemplateExpression } from "../../math/syntax/parse-template.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { UserError } from "../../shared/user-error.ts";
import { addDecimals, FACTORIZING_FUNCTIONS, TEMPLATE_FUNCTIONS } from "./functions.ts";
import type { EvaluationScope, Expression } from "./scope.ts";
import {
  areValuesEqual,
  assertSizeWithinLimit,
  computeValueSize,
  formatValue,
  getElement,
  removeFloatError,
  requireBoolean,
  requireNumber,
  type Value,
} from "./value.ts";

type VariableNames = ReadonlySet<string>;
type Operator = (a: Value, b: Value) => Value;

const MAX_EXPRESSION_LENGTH = 600;
const MAX_DEPTH = 50;

const isLessThan = (a: Value, b: Value): boolean => requireNumber(a) < requireNumber(b) && !areValuesEqual(a, b);

const isAtMost = (a: Value, b: Value): boolean => isLessThan(a, b) || areValuesEqual(a, b);

/** Keyed by node kind. */
const ARITHMETIC_OPERATORS = {
  add: (a, b) =>
    typeof a === "string" || typeof b === "string"
      ? formatValue(a) + formatValue(b)
      : addDecimals(requireNumber(a), requireNumber(b)),
  subtract: (a, b) => addDecimals(requireNumber(a), -requireNumber(b)),
  multiply: (a, b) => requireNumber(a) * requireNumber(b),
  divide: (a, b) => requireNumber(a) / requireNumber(b),
  power: (a, b) => requireNumber(a) ** requireNumber(b),
} satisfies Record<string, Operator>;

const COMPARISON_OPERATORS: Partial<Record<RelationOperator, Operator>> = {
  "=": areValuesEqual,
  "≠": (a, b) => !areValuesEqual(a, b),
  "<": isLessThan,
  ">": (a, b) => isLessThan(b, a),
  "≤": isAtMost,
  "≥": (a, b) => isAtMost(b, a),
};

/**
 * Applied to every result: enforces the size limit, charges `scope.budget` and removes floating-point error from
 * numbers.
 */
function finalizeResult(value: Value, scope: EvaluationScope): Value {
  const size = computeValueSize(value);
  assertSizeWithinLimit(size);
  scope.budget.consumeSteps(size);
  return typeof value === "number" ? removeFloatError(value) : value;
}

function throwNotAllowed(construct: string): never {
  throw new UserError(`${construct} is not allowed`);
}

function compileOperator(operator: Operator | undefined, [left, right]: Expression[]): Expression {
  if (!operator || !left || !right) return throwNotAllowed("this operator");
  return (scope) => {
    const [a, b] = [left(scope), right(scope)];
    // Comparing lists costs time proportional to their size.
    if (typeof a === "object" || typeof b === "object") scope.budget.consumeSteps(computeValueSize([a, b]));
    return finalizeResult(operator(a, b), scope);
  };
}

function compileCall(name: string, args: Expression[]): Expression {
  const builtInFunction = TEMPLATE_FUNCTIONS.get(name);
  if (!builtInFunction) throw new UserError(`there is no function called "${name}"`);
  if (args.length < Math.max(1, builtInFunction.length)) throw new UserError(`${name}() needs more values`);
  const isFactorizing = Object.hasOwn(FACTORIZING_FUNCTIONS, name);
  return (scope) => {
    const values = args.map((arg) => arg(scope));
    assertSizeWithinLimit(computeValueSize(values));
    scope.budget.consumeSteps(
      computeValueSize(values) + (isFactorizing ? Math.sqrt(Math.abs(requireNumber(values[0]))) / 10 || 0 : 0),
    );
    return finalizeResult(builtInFunction(...values), scope);
  };
}

function compileVariable(name: string, variableNames: VariableNames): Expression {
  if (variableNames.has(name)) return (scope) => scope.getVariable(name);
  if (name === "pi") return () => Math.PI;
  if (name === "true" || name === "false") return () => name === "true";
  throw new UserError(`nothing called "${name}" has been drawn or worked out yet`);
}

/** Compiles a call of a template function, or one of the forms that the parser represents as a call. */
function compileCallOrSpecialForm(name: string, args: Expression[]): Expression {
  const [first, second, third] = args;
  if (name === "not" && first) return (scope) => finalizeResult(!requireBoolean(first(scope)), scope);
  if (name === "?:" && first && second && third)
    return (scope) => (requireBoolean(finalizeResult(first(scope), scope)) ? second(scope) : third(scope));
  if (name !== "[]") return compileCall(name, args);
  if (!first || !second || third) return throwNotAllowed("anything but one position in [ ]");
  return (scope) => getElement(first(scope), second(scope));
}

function compileNode(node: MathNode, variableNames: VariableNames, depth: number): Expression {
  if (depth > MAX_DEPTH) throw new UserError(`it is nested more than ${MAX_DEPTH} deep`);
  const children = getChildren(node).map((child) => compileNode(child, variableNames, depth + 1));
  const [firstChild] = children;
  switch (node.kind) {
    case "number":
    case "text": {
      const value = node.kind === "text" ? node.text : node.value.toNumber();
      return () => value;
    }
    case "variable":
      return compileVariable(node.name, variableNames);
    case "group":
      return firstChild ?? throwNotAllowed("an empty value");
    case "negate":
      return (scope) => finalizeResult(-requireNumber(firstChild?.(scope)), scope);
    case "add":
    case "subtract":
    case "multiply":
    case "divide":
    case "power":
      return compileOperator(ARITHMETIC_OPERATORS[node.kind], children);
    case "relation": {
      const comparisons = node.operators.map((operator, i) =>
        compileOperator(COMPARISON_OPERATORS[operator], children.slice(i)),
      );
      return (scope) => comparisons.every((comparison) => comparison(scope));
    }
    case "logic": {
      const quantifier = node.operator === "and" ? "every" : "some";
      return (scope) =>
        finalizeResult(
          children[quantifier]((child) => requireBoolean(child(scope))),
          scope,
        );
    }
    case "tuple":
      return (scope) =>
        finalizeResult(
          children.map((child) => child(scope)),
          scope,
        );
    case "call":
      return compileCallOrSpecialForm(node.name, children);
    default:
      return throwNotAllowed("this kind of expression");
  }
}

function parseExpression(source: string): MathNode {
  const result = parseTemplateExpression(source);
  if (!result.ok) throw new UserError(result.error.message);
  return result.readings[0];
}

/** Runs `callback`, and prefixes the message of any expression error with the first 80 characters of `source`. */
function withSourceContext<T>(source: string, callback: () => T): T {
  try {
    return callback();
  } catch (error) {
    // Too deep a chain of dependent definitions throws RangeError.
    if (!(error instanceof UserError || error instanceof RangeError)) throw error;
    throw error.cause ? error : new UserError(`in \`${source.slice(0, 80)}\`, ${error.message}`, { cause: error });
  }
}

/** Compiles `source`. `convertResult` converts the result to the expected type, or throws `UserError`. */
export function compileExpression<T>(
  source: string,
  variableNames: VariableNames,
  convertResult: (value: Value) => T,
): Expression<T> {
  const evaluate = withSourceContext(source, () => {
    if (source.length > MAX_EXPRESSION_LENGTH)
      throw new UserError(`an expression may be at most ${MAX_EXPRESSION_LENGTH} characters`);
    const trimmed = source.trim();
    // Most expressions are a single variable name, so skip the parser for those.
    return variableNames.has(trimmed)
      ? compileVariable(trimmed, variableNames)
      : compileNode(parseExpression(trimmed), variableNames, 0);
  });
  return (scope) => withSourceContext(source, () => convertResult(evaluate(scope)));
}

/** Compiles `text`, in which each `{...}` interpolates an expression. */
export function compileText(text: string, variableNames: VariableNames): Expression<string> {
  const segments = text.split(/(\{\{|\}\}|\{[^{}]*\})/).map((segment, i): Expression<string> => {
    if (segment === "{{" || segment === "}}") return () => segment.charAt(0);
    if (i % 2 === 1) return compileExpression(segment.slice(1, -1), variableNames, formatValue);
    if (/[{}]/.test(segment)) throw new UserError(`a brace has no partner in "${text.slice(0, 80)}"`);
    return () => segment;
  });
  return (scope) => {
    const rendered = segments.map((segment) => segment(scope)).join("");
    assertSizeWithinLimit(rendered.length);
    scope.budget.consumeSteps(segments.length);
    return rendered;
  };
}
