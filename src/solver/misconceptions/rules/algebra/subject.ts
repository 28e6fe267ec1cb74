// Errors that are particular to changing the subject of a formula.

import { createVariable } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { createProduct, isSum } from "../../../../math/syntax/terms.ts";
import { getChildren, listNodes, removeGroups } from "../../../../math/syntax/traversal.ts";
import { substituteVariables } from "../../../../math/syntax/variables.ts";
import type { BuggyRule } from "../../types.ts";
import { createQuestionBugFactory, fillFormula } from "./define-bugs.ts";
import { addNodes, listIsolatedSides, listOrientations, listSignedNodes, readUnknownTerm } from "./relation-sides.ts";

const defineSubjectBug = createQuestionBugFactory(["change-of-subject"], (_, { start, steps, strategy }) => {
  const variable = strategy?.context.variable;
  if (!start || !variable) return undefined;
  const lines = [start, ...steps.map(({ node }) => node)].map(removeGroups);
  return { variable, lines, formula: lines[0] as MathNode };
});

/** Isolates each one term that has `variable`, in a line where other terms have it too. */
function listPartialIsolations(line: MathNode, variable: string): MathNode[] {
  if (listNodes(line).filter(({ node }) => node.kind === "variable" && node.name === variable).length < 2) return [];
  return listOrientations(line, { variable }).flatMap(({ v, w }) => {
    const terms = listSignedNodes(v);
    return terms.flatMap((t, index) => {
      const term = readUnknownTerm(t, variable);
      return term?.u.kind === "variable"
        ? fillFormula("u = (w - r)*d/a", { ...term, w, r: addNodes(terms.toSpliced(index, 1)) })
        : [];
    });
  });
}

export const SUBJECT_BUGS: readonly BuggyRule[] = [
  defineSubjectBug(
    "leaves-subject-on-both-sides",
    "common",
    ["Make x the subject of y = ax + bx", "x = (y - bx)/a"],
    ({ lines, variable }) => lines.slice(0, 3).flatMap((line) => listPartialIsolations(line, variable)),
  ),
  defineSubjectBug(
    "multiplies-coefficients-when-collecting",
    "occasional",
    ["Make x the subject of y = 5ax + 2bx", "x = y/(10ab)"],
    ({ lines, variable }) =>
      lines
        .flatMap((line) => listIsolatedSides(line, { variable }))
        .flatMap(({ v, w }) => {
          const term = readUnknownTerm(v, variable);
          return term && isSum(term.a)
            ? fillFormula("u = w/a", { u: term.u, w, a: createProduct(listSignedNodes(term.a), "cross") })
            : [];
        }),
  ),
  defineSubjectBug(
    "swaps-subject-with-letter",
    "common",
    ["Make x the subject of y = 3x + 5", "x = 3y + 5"],
    ({ formula, variable }) => {
      const subject = getChildren(formula).find(({ kind }) => kind === "variable");
      return (
        subject?.kind === "variable" &&
        substituteVariables(formula, { [subject.name]: createVariable(variable), [variable]: subject })
      );
    },
  ),
];
