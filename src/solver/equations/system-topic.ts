import { Polynomial } from "../../math/algebra/polynomial.ts";
import { convertPolynomialToNode } from "../../math/algebra/polynomial-nodes.ts";
import { computeSolutionSet, listSolutionPoints } from "../../math/algebra/solution-set.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createCollection, createEquation, createTuple, createVariable } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren } from "../../math/syntax/traversal.ts";
import { isBlank, listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader, isEquation, isScalarExpression } from "../reader/slots.ts";
import { runStrategy } from "../strategy.ts";
import type { Derivation, QuestionMatch, Topic } from "../types.ts";
import { isSatisfiedBy, simplifyValue } from "./conclusion-rules.ts";
import { EVALUATE_TARGET } from "./equation-topic.ts";
import { createAlternatives, findSolvedValue, listAlternatives } from "./relations.ts";
import { appendStep, nameSolutionSets } from "./solve-equation.ts";
import { ELIMINATION_RULES, SUBSTITUTION_RULES } from "./system-rules.ts";
import { convertEquationToPolynomial, createSystem, getCoefficient } from "./systems.ts";
import { hasDecimals } from "./terms.ts";
import { varyRelations } from "./vary-equations.ts";
import { PRESENTATION_PHRASES } from "./wording.ts";

type Assignment = Record<string, MathNode>;

function readSystem({
  slots,
  modifiers,
}: QuestionMatch): { equations: readonly MathNode[]; names: string[] } | undefined {
  const equations = getChildren(slots.equations as MathNode);
  if (!equations.every((equation) => isEquation(equation) && equation.items.every(isScalarExpression)))
    return undefined;
  const names = listFreeVariables(slots.equations as MathNode).toSorted();
  if (equations.length < 2 || equations.length > 3 || names.length !== equations.length) return undefined;
  const requested = [
    ...(slots.targets ? listFreeVariables(slots.targets) : []),
    ...(modifiers.variable ? [modifiers.variable] : []),
  ];
  if (!requested.every((name) => names.includes(name)) || names.some((name) => isBlank(createVariable(name))))
    return undefined;
  const isSubstitution =
    equations.some((equation) => listFreeVariables(equation).length === 1) &&
    equations.every((equation) => getChildren(equation)[0]?.kind === "variable");
  return isSubstitution ? undefined : { equations, names };
}

/** Returns the one value that the question asks for, or undefined if it asks for the whole solution. */
function findTarget({ slots, modifiers }: QuestionMatch): MathNode | undefined {
  const [target, other] = slots.targets
    ? getChildren(slots.targets)
    : modifiers.variable
      ? [createVariable(modifiers.variable)]
      : [];
  return other ? undefined : target;
}

export function listAssignments(answer: MathNode, names: readonly string[]): Assignment[] | undefined {
  const assignments = listAlternatives(answer).map((item) => {
    const values = names.map((name, index) =>
      item.kind === "tuple"
        ? item.items[index]
        : getChildren(item)
            .map((equation) => findSolvedValue(equation, name))
            .find(Boolean),
    );
    const isComplete = values.every((value) => value && listFreeVariables(value).length === 0);
    return isComplete
      ? (Object.fromEntries(names.map((name, index) => [name, values[index]])) as Assignment)
      : undefined;
  });
  return assignments.every((assignment) => assignment !== undefined) ? assignments : undefined;
}

function computeRank(matrix: readonly (readonly Rational[])[]): number {
  if (!matrix[0]?.length) return 0;
  const pivot = matrix.find(([first]) => !first?.isZero());
  if (!pivot) return computeRank(matrix.map((row) => row.slice(1)));
  const reduceRow = (row: readonly Rational[]) =>
    row
      .map((entry, index) =>
        entry.multiply(pivot[0] as Rational).subtract((row[0] as Rational).multiply(pivot[index] as Rational)),
      )
      .slice(1);
  return 1 + computeRank(matrix.filter((row) => row !== pivot).map(reduceRow));
}

/** Counts the real solutions: by rank if all equations are linear, and otherwise by the roots of a resultant. */
function countSolutions(equations: readonly MathNode[], names: readonly string[]): number | undefined {
  const polynomials = equations.map(convertEquationToPolynomial);
  if (!polynomials.every((polynomial) => polynomial !== undefined)) return undefined;
  if (polynomials.every((polynomial) => polynomial.getDegree() <= 1)) {
    const rows = polynomials.map((polynomial) => names.map((name) => getCoefficient(polynomial, name)));
    const rank = computeRank(rows);
    if (rank === names.length) return 1;
    const constants = polynomials.map(
      ({ terms }) => terms.find(({ powers }) => powers.length === 0)?.coefficient ?? Rational.ZERO,
    );
    return computeRank(rows.map((row, index) => [...row, constants[index] as Rational])) > rank ? 0 : undefined;
  }
  for (const [index, polynomial] of names.length === 2 ? polynomials.entries() : []) {
    const name = names.find(
      (candidate) => polynomial.getDegree(candidate) === 1 && !getCoefficient(polynomial, candidate).isZero(),
    );
    if (!name) continue;
    const value = Polynomial.fromVariable(name).subtract(polynomial.scale(getCoefficient(polynomial, name).invert()));
    const set = computeSolutionSet(
      substituteVariables(equations[1 - index] as MathNode, { [name]: convertPolynomialToNode(value) }),
    );
    return set && listSolutionPoints(set)?.length;
  }
  return undefined;
}

function solveSystem(equations: readonly MathNode[], names: readonly string[], { words }: QuestionMatch): Derivation {
  const start = createSystem(equations);
  const rules = words.method === "substitution" ? SUBSTITUTION_RULES : ELIMINATION_RULES;
  return runStrategy(start, { rules, context: { variable: names[0] as string, prefersDecimals: hasDecimals(start) } });
}

const SYSTEM =
  "([pair of] [linear] simultaneous [linear] equations|(system|systems|pair) [of [linear|nonlinear] equations]|equations)";

const GRAPHS = "[two] [straight] [lines|graphs] [of|with equations]";

export const SYSTEM_TOPIC: Topic = {
  id: "system",
  patterns: [
    `[solve|if|given [that]] [${SYSTEM}] {equations:list}`,
    `((at (what|which) point|where) do|${FIND} [coordinates of] point (where|at which)) ${GRAPHS} {equations:list} <tuple:intersect|cross|meet>`,
    `${FIND} [coordinates of] [point of] <tuple:intersection> [point] of ${GRAPHS} {equations:list}`,
  ],
  phrases: [
    `solve [${SYSTEM}] [simultaneously]|simultaneously`,
    `[then] ${FIND} {targets:list} [in|if|when|given [that]|such that|(that|which) satisfy]`,
    "[solve] for {targets:list} [in]|to (find|work out) [(value|values) of] {targets:list}",
    `${FIND} (solution|solutions) (of|to|for)`,
    "(by|using|by using|use) [method of] <method:substitution|elimination|addition> [method] [to]",
    "in (two|three) (variables|unknowns)",
    "(write|give|enter|express) [your] (answer|solution) (as|in form [of]) (<tuple:ordered pair|ordered triple|point|coordinate pair|coordinates>|{tuple:letters})",
    "(by|using) (gaussian elimination|cramer's rule|matrices)",
    ...PRESENTATION_PHRASES,
  ],
  slotReaders: {
    letters: createSlotReader(
      (node) => node.kind === "tuple" && /^(?:x,y(?:,z)?|a,b(?:,c)?)$/.test(`${listFreeVariables(node)}`),
    ),
  },
  modifiers: ["variable"],
  solve(match) {
    const system = readSystem(match);
    if (!system) return undefined;
    const { equations, names } = system;
    const derivation = nameSolutionSets(solveSystem(equations, names, match));
    const assignments = listAssignments(derivation.answer, names);
    const target = findTarget(match);
    if (!assignments) return undefined;
    if (target) {
      const [assignment, other] = assignments;
      if (!assignment || other || !isScalarExpression(target)) return undefined;
      const value = simplifyValue(substituteVariables(target, assignment), { variable: "" });
      if (target.kind === "variable") return { ...derivation, answer: createEquation(target, value) };
      return appendStep(derivation, EVALUATE_TARGET, createEquation(target, value));
    }
    const writeAssignment = (assignment: Assignment) =>
      match.words.tuple || match.slots.tuple
        ? createTuple(Object.values(assignment))
        : createSystem(Object.entries(assignment).map(([name, value]) => createEquation(createVariable(name), value)));
    const answer = createAlternatives(assignments.map(writeAssignment));
    const isSingle = answer.kind === "logic" && answer.operator === "and";
    return { ...derivation, answer: isSingle ? createCollection("list", answer.items) : answer };
  },
  verify(match, answer) {
    const { equations, names } = readSystem(match) as { equations: readonly MathNode[]; names: string[] };
    const isTargeted = findTarget(match) !== undefined;
    // A single requested value is checked against the full solution, which is itself checked by substitution.
    const assignments = listAssignments(isTargeted ? solveSystem(equations, names, match).answer : answer, names) ?? [];
    const statement = createSystem(isTargeted ? [...equations, answer] : equations);
    return (
      assignments.length === countSolutions(equations, names) &&
      assignments.every((assignment) => isSatisfiedBy(statement, assignment))
    );
  },
  varySlots: ({ slots }, drawInteger) => {
    const equations = varyRelations(getChildren(slots.equations as MathNode), drawInteger);
    return equations && { equations: createCollection("list", equations) };
  },
};
