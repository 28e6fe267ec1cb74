import { createConstant, createNumber } from "../../../../math/syntax/builders.ts";
import type { MathNode } from "../../../../math/syntax/nodes.ts";
import { mapTree, removeUnits } from "../../../../math/syntax/traversal.ts";
import { substituteVariables } from "../../../../math/syntax/variables.ts";
import { CONVERT_UNIT_RULE } from "../../../measurement/quantities.ts";
import { MEASUREMENTS } from "../../../measurement/shape-formulas.ts";
import { readShapeProblem } from "../../../measurement/shape-topic.ts";
import { SHAPE_ALIASES } from "../../../measurement/shape-wording.ts";
import { createDivision, createTimes } from "../../../number/values.ts";
import type { QuestionMatch } from "../../../types.ts";
import type { Classification } from "../formula-bugs.ts";

/** The shapes that share their errors with another shape. */
const FAMILY_BY_SHAPE: Readonly<Record<string, string>> = {
  "right triangle": "triangle",
  rhombus: "triangle",
  parallelogram: "rectangle",
};

/**
 * Classifies a question by its shape and its unknown, as in "circle area". Binds the letters of `MEASUREMENTS`, the given
 * straight lengths again as x, y and z, the angle as t, π or its stated value as p, the correct calculation as K, and that calculation on
 * unconverted numbers as U.
 */
export function classifyShapeQuestion(match: QuestionMatch): Classification | undefined {
  const problem = readShapeProblem(match);
  if (!problem) return undefined;
  const { values, formula } = problem;
  const { slots, words } = match;
  const shape = SHAPE_ALIASES[words.shape ?? ""] ?? words.shape ?? "";
  const target = shape === "circle" && problem.target === "perimeter" ? "circumference" : problem.target;
  const isSide = ["length", "width", "height", "base"].includes(target);
  const [x, y, z] = [..."lwabhcs"].flatMap((letter) => values[letter] ?? []);
  const p = slots.piValue ?? createConstant("pi");
  const calculate = (inputs: Record<string, MathNode>) =>
    mapTree(substituteVariables(formula, inputs), (node) => (node.kind === "constant" ? p : node));
  const given = Object.entries(MEASUREMENTS).flatMap(([name, [letter]]) =>
    slots[name] ? [[letter, removeUnits(slots[name])] as const] : [],
  );
  const isConverted = problem.steps.some(({ rule }) => rule === CONVERT_UNIT_RULE.id);
  const names = new Set([shape, FAMILY_BY_SHAPE[shape] ?? shape]);
  return {
    cases: [
      "any",
      ...[...names].map((name) => `${name} ${isSide ? "side" : target}`),
      values.r && values.d && target !== "radius" && "diameter given",
      slots.radius && target !== "diameter" && "radius given",
    ],
    values: {
      ...values,
      x,
      y,
      z,
      p,
      t: values.θ,
      K: calculate(values),
      U: isConverted && calculate({ ...values, ...Object.fromEntries(given) }),
      // The calculation with the diameter as the radius, and with half of the radius.
      D: values.r && calculate({ ...values, r: createTimes(createNumber(2), values.r) }),
      H: values.r && calculate({ ...values, r: createDivision(values.r, createNumber(2)) }),
    },
  };
}
