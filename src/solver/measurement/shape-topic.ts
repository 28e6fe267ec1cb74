import type { SkillId } from "../../course/skills.ts";
import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { simplifyExpression } from "../../math/algebra/simplify.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { createNumber, createVariable } from "../../math/syntax/builders.ts";
import type { MathNode } from "../../math/syntax/nodes.ts";
import { getChildren, mapTree, removeUnits } from "../../math/syntax/traversal.ts";
import { substituteVariables } from "../../math/syntax/variables.ts";
import { areUnitsEqual } from "../../math/units/unit.ts";
import { deriveValue } from "../number/arithmetic-strategy.ts";
import { createDecimalOrFraction, createDivision, createResultStep } from "../number/values.ts";
import { createStep, describeRule } from "../strategy.ts";
import type { QuestionMatch, Step, Topic } from "../types.ts";
import {
  attachUnit,
  CONVERT_UNIT_RULE,
  estimateQuotient,
  evaluateInUnit,
  evaluateMagnitude,
  findConversion,
  getUnitName,
  isAngleInDegrees,
  QUANTITY_READING,
} from "./quantities.ts";
import type { Measurement } from "./shape-formulas.ts";
import { FORMULAS_BY_SHAPE, MEASUREMENTS, parseFormula } from "./shape-formulas.ts";
import { PAIRS_BY_SHAPE, SHAPE_ALIASES, SHAPE_PHRASES, TARGET_PATTERN } from "./shape-wording.ts";

const HALVE_DIAMETER_RULE = describeRule(
  "halve-diameter",
  "relate-radius-diameter",
  "The radius is half the diameter.",
  "Find the radius first.",
);

type Measurements = Partial<Record<Measurement, MathNode>>;

interface ShapeProblem {
  readonly target: Measurement;
  readonly formula: MathNode;
  readonly check: MathNode;
  readonly skill: SkillId;
  /** The given values by their letters, in one unit. */
  readonly values: Record<string, MathNode>;
  readonly lengthUnit?: string;
  readonly steps: Step[];
}

const isMeasurement = (name: string): name is Measurement => Object.hasOwn(MEASUREMENTS, name);
const POWER_SUFFIXES = ["", "", "²", "³"];
const LENGTH_UNITS = ["mm", "cm", "m", "km", "in", "ft", "yd", "mi"];

/** Returns the symbol of the length unit whose `power` is the unit of `node`. */
function findLengthUnit(node: MathNode, power: number): string | undefined {
  return LENGTH_UNITS.find((symbol) => {
    const conversion = findConversion(getUnitName(node) ?? "", symbol + POWER_SUFFIXES[power]);
    return conversion && areUnitsEqual(conversion.from, conversion.to);
  });
}

/** Converts the measurements to powers of one length unit. Returns undefined if a value or its unit does not fit. */
function convertMeasurements(
  given: Measurements,
  requestedUnit?: string,
): Pick<ShapeProblem, "values" | "lengthUnit" | "steps"> | undefined {
  const entries = Object.entries(given).map(([name, node]) => ({
    node,
    letter: MEASUREMENTS[name as Measurement][0],
    power: MEASUREMENTS[name as Measurement][1],
  }));
  const first = entries.find(({ power }) => power > 0);
  const lengthUnit = requestedUnit ?? (first && findLengthUnit(first.node, first.power));
  const values: Record<string, MathNode> = {};
  const steps: Step[] = [];
  for (const { node, letter, power } of entries) {
    if (!(evaluateMagnitude(node) > 0)) return undefined;
    values[letter] = removeUnits(node);
    if (power === 0) {
      if (!isAngleInDegrees(node) || evaluateMagnitude(node) > 360) return undefined;
    } else if (lengthUnit ? findLengthUnit(node, power) !== lengthUnit : getUnitName(node)) {
      const unit = lengthUnit + (POWER_SUFFIXES[power] ?? "");
      const value = lengthUnit ? evaluateInUnit(node, unit) : undefined;
      if (!value) return undefined;
      values[letter] = createDecimalOrFraction(value);
      steps.push(createResultStep(CONVERT_UNIT_RULE, node, attachUnit(values[letter], unit)));
    }
  }
  return { values, lengthUnit, steps };
}

/** Whether the wording identifies the listed sides: "sides 3 and 4" of a right triangle need not be its legs. */
function areSidesIdentified(shape: string, given: Measurements, { pair, hypotenuse }: QuestionMatch["words"]): boolean {
  if (!given.second) return true;
  if (!given.third)
    return pair
      ? (PAIRS_BY_SHAPE[shape] ?? []).includes(pair)
      : shape === "rectangle" || (shape === "right triangle" && hypotenuse !== undefined);
  if (pair) return false;
  const lengths = [given.first, given.second, given.third].map((side) =>
    estimateQuotient(side as MathNode, given.first as MathNode),
  );
  return shape === "cuboid" || 2 * Math.max(...lengths) < lengths.reduce((sum, length) => sum + length);
}

export function readShapeProblem({ slots, words, modifiers }: QuestionMatch): ShapeProblem | undefined {
  const shape = SHAPE_ALIASES[words.shape ?? ""] ?? words.shape ?? "";
  const [target, otherTarget] = Object.keys(words).filter(isMeasurement);
  const given: Measurements = Object.fromEntries(Object.entries(slots).filter(([name]) => isMeasurement(name)));
  if (!target || otherTarget || !areSidesIdentified(shape, given, words)) return undefined;
  const findRow = (names: readonly string[]) =>
    FORMULAS_BY_SHAPE[shape]?.find(
      ([name, inputs]) => name === target && `${inputs.split(" ").sort()}` === `${names.toSorted()}`,
    );
  const names = Object.keys(given);
  const directRow = findRow(names);
  const row = directRow ?? findRow(names.map((name) => (name === "diameter" ? "radius" : name)));
  const unit: MathNode | undefined = modifiers.unit ? { kind: "text", text: modifiers.unit } : slots.unit;
  if (modifiers.unit && slots.unit) return undefined;
  const requestedUnit = unit && findLengthUnit(unit, MEASUREMENTS[target][1]);
  const converted = row && (!unit || requestedUnit) ? convertMeasurements(given, requestedUnit) : undefined;
  if (!row || !converted) return undefined;
  const { values, steps } = converted;
  if (!directRow && values.d) {
    const halving = createDivision(values.d, createNumber(2));
    values.r = deriveValue(halving).answer;
    steps.push(
      createStep(HALVE_DIAMETER_RULE, {
        kind: "relation",
        items: [createVariable("r"), halving, values.r],
        operators: ["=", "="],
      }),
    );
  }
  const [, , formula, check, skill] = row;
  return { ...converted, target, formula: parseFormula(formula), check: parseFormula(check), skill };
}

/** Substitutes `values`, and any stated approximation of π. */
function substituteValues(node: MathNode, values: Record<string, MathNode>, piValue: MathNode | undefined): MathNode {
  return mapTree(substituteVariables(node, values), (inner) => {
    if (inner.kind === "multiply") return { ...inner, notation: "cross" };
    return inner.kind === "constant" && piValue ? piValue : inner;
  });
}

export const SHAPE_TOPIC: Topic = {
  id: "shape-measurement",
  ...QUANTITY_READING,
  patterns: [TARGET_PATTERN],
  phrases: [...SHAPE_PHRASES, "[(give|giving) your answer] in {unit:unit}"],
  modifiers: ["unit"],
  solve(match) {
    const problem = readShapeProblem(match);
    const { pi, piValue } = match.slots;
    if (!problem || (pi && (pi.kind !== "constant" || !(Math.abs(evaluateMagnitude(piValue) - Math.PI) < 0.15))))
      return undefined;
    const { target, formula, skill, values, lengthUnit } = problem;
    const [letter, power] = MEASUREMENTS[target];
    const calculation = substituteValues(formula, values, piValue);
    if (!(evaluateReal(calculation) > 0)) return undefined;
    const exact = evaluateExact(calculation);
    const answer = exact ? createDecimalOrFraction(exact) : (simplifyExpression(calculation) ?? calculation);
    const createLine = (id: string, reason: string, hint: string, node: MathNode) =>
      createResultStep(describeRule(id, skill, reason, hint), createVariable(letter), node);
    const steps = [
      ...problem.steps,
      createLine(
        "state-shape-formula",
        "The formula holds for every shape of this kind.",
        "Which formula links the given measurements to the unknown?",
        formula,
      ),
      createLine(
        "substitute-measurements",
        "Each letter stands for a given measurement.",
        "Substitute the measurements into the formula.",
        calculation,
      ),
      createLine("evaluate-shape-formula", "The order of operations applies.", "Work out the calculation.", answer),
    ];
    return { answer, steps, unit: lengthUnit && lengthUnit + POWER_SUFFIXES[power] };
  },
  verify(match, answer) {
    const problem = readShapeProblem(match);
    if (!problem) return false;
    const values = { ...problem.values, [MEASUREMENTS[problem.target][0]]: answer };
    const [left = Number.NaN, right = Number.NaN] = getChildren(
      substituteValues(problem.check, values, match.slots.piValue),
    ).map((side) => evaluateReal(side));
    return areValuesClose(left, right);
  },
};
