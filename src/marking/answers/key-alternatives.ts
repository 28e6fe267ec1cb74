import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { createCollection, createNumber, createTuple } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import type { QuestionContext } from "./question/question-context.ts";

const ASKS_INTERCEPT = [/\bx\W*intercept\b/, /\by\W*intercept\b/];
const ASKS_POINT = /coordinates|ordered pair|as a point/;
export const ASKS_SHARES =
  /^\W*(?:share|divide|split)\b[^?]*\bratio\b|\bratio\b.*\bhow (?:many|much)\b[^.?]*\b(?:each|and how)\b/;

/** An intercept is a number or a point on its axis. */
function listInterceptForms(key: MathNode, context: QuestionContext): MathNode[] {
  const [axis, otherAxis] = [0, 1].filter((index) => context.matches(ASKS_INTERCEPT[index] as RegExp));
  if (axis === undefined || otherAxis !== undefined) return [];
  if (key.kind !== "tuple")
    return Number.isFinite(evaluateReal(key)) ? [createTuple([createNumber(0), createNumber(0)].with(axis, key))] : [];
  const isOnAxis = key.items.length === 2 && evaluateReal(key.items[1 - axis] as MathNode) === 0;
  return isOnAxis && !context.matches(ASKS_POINT) ? [key.items[axis] as MathNode] : [];
}

/** Lists other ways to state `key` that the question makes equally correct. */
export function listKeyAlternatives(key: MathNode, context: QuestionContext): MathNode[] {
  if (key.kind === "ratio") return context.matches(ASKS_SHARES) ? [createCollection("list", key.items)] : [];
  return context.matches(/intercept/) ? listInterceptForms(key, context) : [];
}
