import { SKILLS } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { evaluateStatement } from "../../math/algebra/evaluate-statement.ts";
import { createLogic } from "../../math/syntax/builders.ts";
import { formatText } from "../../math/syntax/format-text.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { areNodesEqual, getChildren, mapChildren, mapTree } from "../../math/syntax/traversal.ts";
import { listFreeVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { isEquation, isInequality, isScalarExpression } from "../reader/slots.ts";
import { createStep } from "../strategy.ts";
import type { QuestionMatch, RuleDescription, Topic } from "../types.ts";
import { simplifyValue } from "./conclusion-rules.ts";
import { findSolvedValue } from "./relations.ts";

const SUBSTITUTE_CANDIDATE: RuleDescription = {
  id: "substitute-candidate",
  skill: SKILLS["check-solutions"],
  reason: "A solution makes every statement true when it is substituted.",
  hint: "Substitute the given values, and work out each side.",
};

const COMPARE_SIDES: RuleDescription = {
  ...SUBSTITUTE_CANDIDATE,
  id: "compare-sides",
  hint: "Work out each side, and compare them.",
};

/** Returns the statements and the candidate's values. A point gives the values of x, y and z. */
function readCandidate({
  slots,
}: QuestionMatch): { statement: MathNode; values: Record<string, MathNode> } | undefined {
  const relations = getChildren(slots.statements as MathNode);
  if (!relations.every((node) => (isEquation(node) || isInequality(node)) && node.items.every(isScalarExpression)))
    return undefined;
  const statement = createLogic("and", relations);
  const names = listFreeVariables(statement).toSorted();
  const candidate = slots.candidate as MathNode;
  const items =
    candidate.kind === "tuple" ? candidate.items : [findSolvedValue(candidate, names[0] ?? "") ?? candidate];
  if (items.length !== names.length || (items.length > 1 && !"xyz".startsWith(names.join("")))) return undefined;
  if (!items.every((item) => isScalarExpression(item) && evaluateExact(item))) return undefined;
  return { statement, values: Object.fromEntries(names.map((name, index) => [name, items[index] as MathNode])) };
}

const createVerdict = (isSolution: boolean): MathNode => ({ kind: "text", text: isSolution ? "yes" : "no" });

const STATEMENT = "(equation|inequality|system [of [linear] (equations|inequalities)]|simultaneous equations)";
const CANDIDATE = "(point|ordered (pair|triple)|value|number)";
const DECIDE = "(determine|decide|check|state) (whether|if)";

export const SOLUTION_CHECK_TOPIC: Topic = {
  id: "solution-check",
  patterns: [
    `(is [${CANDIDATE}] {candidate}|${DECIDE} [${CANDIDATE}] {candidate} is) solution (of|to|for) [${STATEMENT}] {statements:list}`,
    "(does [point] {candidate} lie|is [point] {candidate}) on (line|curve|graph) [of|with equation] {statements:list}",
    `does [${CANDIDATE}] {candidate} satisfy [${STATEMENT}] {statements:list}`,
  ],
  phrases: [`${DECIDE} ${CANDIDATE} is [valid] solution [(of|to) ${STATEMENT}]`],
  solve(match) {
    const problem = readCandidate(match);
    if (!problem) return undefined;
    const substituted = substituteVariables(problem.statement, problem.values);
    const evaluated = mapTree(substituted, (node) =>
      node.kind === "relation" ? mapChildren(node, (side) => simplifyValue(side, { variable: "" })) : node,
    );
    const isSolution = evaluateStatement(evaluated);
    if (isSolution === undefined) return undefined;
    const conclusion = `${formatText(evaluated)} is ${isSolution}`;
    return {
      answer: createVerdict(isSolution),
      steps: [createStep(SUBSTITUTE_CANDIDATE, substituted), createStep(COMPARE_SIDES, evaluated, conclusion)],
    };
  },
  verify(match, answer) {
    const { statement, values } = readCandidate(match) as NonNullable<ReturnType<typeof readCandidate>>;
    const variables = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, evaluateReal(value)]));
    return areNodesEqual(answer, createVerdict(evaluateStatement(statement, { variables }) === true));
  },
};
