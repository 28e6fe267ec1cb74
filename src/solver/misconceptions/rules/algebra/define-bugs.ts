// Defines buggy rules in two halves: a reader that names the parts of a structure, and formulas over those parts.

import type { MisconceptionId } from "../../../../course/ids.ts";
import { Rational } from "../../../../math/numbers/rational.ts";
import { createNumber } from "../../../../math/syntax/builders.ts";
import type { MathNode, NodeKind, RelationOperator } from "../../../../math/syntax/nodes.ts";
import { mapTree } from "../../../../math/syntax/traversal.ts";
import type { QuestionMatch, Solution } from "../../../types.ts";
import { parseFormula } from "../../patterns.ts";
import type { BugContext, BuggyRule, Frequency, NodeBug, QuestionBug, WrongResults } from "../../types.ts";

type Formulas = string | WrongResults | readonly (string | WrongResults)[];

/** Wrong results, where a string is a formula whose letters are the keys of `Parts`. */
type WrongMethod<Parts> = string | readonly string[] | ((parts: Parts) => Formulas);

type BugFactory<Parts, Bug> = (
  misconception: MisconceptionId,
  frequency: Frequency,
  example: BuggyRule["example"],
  method: WrongMethod<Parts>,
) => Bug;

/** Substitutes the nodes and numbers of `parts` into `formula`. Its "=" becomes `parts.operator`, if there is one. */
export function fillFormula(formula: string, parts: object): MathNode {
  const values = parts as Record<string, MathNode | Rational | number> & { operator?: RelationOperator };
  return mapTree(parseFormula(formula), (node) => {
    if (node.kind === "relation" && values.operator)
      return {
        ...node,
        operators: node.operators.map((operator) => (operator === "=" ? (values.operator ?? operator) : operator)),
      };
    if (node.kind !== "variable") return node;
    const value = values[node.name];
    if (value === undefined) throw new Error(`fillFormula: ${formula} has no part named ${node.name}`);
    return typeof value === "number" || value instanceof Rational ? createNumber(value) : value;
  });
}

function applyMethod<Parts extends object>(method: WrongMethod<Parts>, readings: readonly Parts[]): WrongResults {
  if (readings.length === 0) return undefined;
  return readings.flatMap((parts) =>
    [typeof method === "function" ? method(parts) : method]
      .flat(2)
      .map((result) => (typeof result === "string" ? fillFormula(result, parts) : result)),
  );
}

/** Caches the latest result of `read`, because the rules that share a reader run consecutively on one input. */
function memoizeLatest<Input, Context, Parts>(
  read: (input: Input, context: Context) => readonly Parts[] | Parts | false | undefined,
  isSameContext: (first: Context, second: Context) => boolean = Object.is,
): (input: Input, context: Context) => readonly Parts[] {
  let latest: { input: Input; context: Context; readings: readonly Parts[] } | undefined;
  return (input, context) => {
    if (!latest || latest.input !== input || !isSameContext(latest.context, context))
      latest = { input, context, readings: [read(input, context) || []].flat() as Parts[] };
    return latest.readings;
  };
}

/** Returns a factory of node rules. `read` gives each reading of a node, or nothing if the node has another structure. */
export function createNodeBugFactory<Parts extends object>(
  kinds: readonly NodeKind[],
  read: (node: MathNode, context: BugContext) => readonly Parts[] | Parts | false | undefined,
): BugFactory<Parts, NodeBug> {
  const listReadings = memoizeLatest(read, (a, b) => a.variable === b.variable && a.parent === b.parent);
  return (misconception, frequency, example, method) => ({
    misconception,
    frequency,
    example,
    kinds,
    rewrite: (node, context) => applyMethod(method, listReadings(node, context)),
  });
}

/** Returns a factory of question rules. `read` gives each reading of a question, or nothing if it has another structure. */
export function createQuestionBugFactory<Parts extends object>(
  topics: readonly string[],
  read: (match: QuestionMatch, solution: Solution) => readonly Parts[] | Parts | false | undefined,
): BugFactory<Parts, QuestionBug> {
  const listReadings = memoizeLatest(read);
  return (misconception, frequency, example, method) => ({
    misconception,
    frequency,
    example,
    topics,
    answer: (match, solution) => applyMethod(method, listReadings(match, solution)),
  });
}
