import { evaluateExact } from "../../math/algebra/evaluate-exact.ts";
import { evaluateReal } from "../../math/algebra/evaluate-real.ts";
import { areValuesClose } from "../../math/numbers/floats.ts";
import { Rational } from "../../math/numbers/rational.ts";
import { createAddition, createNegation, createNumber, createPower } from "../../math/syntax/builders.ts";
import type { MathNode, NodeOfKind } from "../../math/syntax/nodes.ts";
import { createSum } from "../../math/syntax/terms.ts";
import { containsNode } from "../../math/syntax/traversal.ts";
import { hasVariables, substituteVariables } from "../../math/syntax/variables.ts";
import { createWorkingStep, instantiateFormula } from "../formula-steps.ts";
import { FIND } from "../reader/match-topic.ts";
import { createSlotReader } from "../reader/slots.ts";
import { describeRule } from "../strategy.ts";
import type { Topic } from "../types.ts";
import { defineCalculationTopic } from "./calculation-topic.ts";
import { createTimes, haveEqualValues } from "./values.ts";

const POWER_OF_BASE_RULE = describeRule(
  "write-as-power-of-base",
  "combine-numeric-powers",
  "An index counts factors of the base. A negative index is a reciprocal, and a fractional index is a root.",
  "Write each number as a power of the base.",
);
const EXACT_RATIO_RULE = describeRule(
  "recall-exact-trigonometric-value",
  "exact-trigonometric-values",
  "The ratios come from half of a square and half of an equilateral triangle.",
  "Sketch the special triangle that has this angle.",
);
const DETERMINANT_RULE = describeRule(
  "expand-determinant",
  "evaluate-determinants",
  "A determinant is the alternating sum of the first row's entries times their minors.",
  "Multiply each entry of the first row by its minor, and alternate the signs.",
);
const SERIES_RULE = describeRule(
  "write-out-series",
  "use-nth-term",
  "Sigma notation adds one term for each value of the index.",
  "Substitute each value of the index, and add the terms.",
);
const MAX_SERIES_TERM_COUNT = 8;

export const POWER_OF_BASE_TOPIC: Topic = {
  id: "power-of-base",
  patterns: ["(write|express|rewrite|what is) {source:number} [written] as [single] power of {base:integer}"],
  solve({ slots }) {
    const [source, base] = [slots.source, slots.base] as [MathNode, MathNode];
    const twelfths = Math.round((12 * Math.log(evaluateReal(source))) / Math.log(evaluateReal(base)));
    if (!Number.isSafeInteger(twelfths) || evaluateReal(base) < 2) return undefined;
    const answer = createPower(base, createNumber(Rational.of(BigInt(twelfths), 12n)));
    return { answer, steps: [createWorkingStep(POWER_OF_BASE_RULE, source, answer)], form: "single-power" };
  },
  verify: ({ slots }, answer) => haveEqualValues(slots.source as MathNode, answer),
};

const EXACT_RATIOS = ["0", "1/2", "√2/2", "√3/2", "1", "√3/3", "√3"];

export const EXACT_TRIGONOMETRY_TOPIC: Topic = {
  id: "exact-trigonometric-value",
  patterns: [`[${FIND}|write] [exact value of] {ratio:ratio}`],
  slotReaders: {
    // A bare number may be in degrees or in radians.
    ratio: createSlotReader(
      (node) =>
        node.kind === "call" &&
        /^(sin|cos|tan)$/.test(node.name) &&
        !hasVariables(node) &&
        containsNode(node, (inner) => inner.kind === "degrees" || (inner.kind === "constant" && inner.name === "pi")),
    ),
  },
  solve({ slots }) {
    const value = evaluateReal(slots.ratio as MathNode);
    const magnitude = EXACT_RATIOS.map((text) => instantiateFormula(text, {})).find((node) =>
      areValuesClose(Math.abs(value), evaluateReal(node), 1e-12),
    );
    const answer = magnitude && value < -1e-9 ? createNegation(magnitude) : magnitude;
    return answer && { answer, steps: [createWorkingStep(EXACT_RATIO_RULE, slots.ratio as MathNode, answer)] };
  },
  verify: ({ slots }, answer) => haveEqualValues(slots.ratio as MathNode, answer),
};

function readSquareMatrix(node: MathNode | undefined): MathNode[][] | undefined {
  const matrix = node?.kind === "call" && node.name === "det" ? node.args[0] : node;
  if (matrix?.kind !== "matrix" || matrix.items.length !== matrix.columnCount ** 2 || hasVariables(matrix))
    return undefined;
  const size = matrix.columnCount;
  return size === 2 || size === 3
    ? Array.from({ length: size }, (_, row) => matrix.items.slice(row * size, (row + 1) * size))
    : undefined;
}

function expandByMinors([first = [], ...rest]: readonly (readonly MathNode[])[]): MathNode {
  if (rest.length === 0) return first[0] as MathNode;
  return createSum(
    first.map((entry, column) => ({
      sign: column % 2 ? -1 : 1,
      node: createTimes(entry, expandByMinors(rest.map((row) => row.toSpliced(column, 1)))),
    })),
  );
}

export const DETERMINANT_TOPIC = defineCalculationTopic({
  id: "determinant",
  patterns: [`${FIND} <determinant:determinant|determinants> [of] [matrix]`, `[${FIND}] {matrix:determinant}`],
  phrases: ["{matrix}", "by expanding [by minors] [along (first|second|third) (row|column)]"],
  slotReaders: { determinant: createSlotReader((node) => node.kind === "call" && node.name === "det") },
  rule: DETERMINANT_RULE,
  createCalculation({ slots }) {
    const rows = readSquareMatrix(slots.matrix);
    return rows && expandByMinors(rows);
  },
  // The rule of Sarrus, on the matrix padded to 3 × 3.
  isAnswerValid({ slots }, value) {
    const rows = readSquareMatrix(slots.matrix) ?? [];
    const getEntry = (row: number, column: number): number => {
      const entry = rows[row]?.[column % 3];
      return entry ? evaluateReal(entry) : Number(row === column % 3);
    };
    const diagonals = [0, 1, 2].map(
      (start) =>
        getEntry(0, start) *
        (getEntry(1, start + 1) * getEntry(2, start + 2) - getEntry(1, start + 2) * getEntry(2, start + 1)),
    );
    return areValuesClose(
      value,
      diagonals.reduce((sum, term) => sum + term),
    );
  },
});

export const SERIES_TOPIC = defineCalculationTopic({
  id: "sigma-notation",
  patterns: [`[${FIND}] [sum|series|partial sum] {series:series}`],
  phrases: ["expand [partial] (sum|series) and find its value"],
  slotReaders: { series: createSlotReader((node) => node.kind === "series" && node.operator === "sum") },
  rule: SERIES_RULE,
  createCalculation({ slots }) {
    const { bounds, operand, variable } = slots.series as NodeOfKind<"series">;
    const [lower, upper] = bounds.map((bound) => evaluateReal(bound)) as [number, number];
    if (
      !Number.isInteger(lower) ||
      !Number.isInteger(upper) ||
      upper <= lower ||
      upper - lower >= MAX_SERIES_TERM_COUNT
    )
      return undefined;
    const terms = Array.from({ length: upper - lower + 1 }, (_, offset) =>
      evaluateExact(substituteVariables(operand, { [variable]: createNumber(lower + offset) })),
    );
    return terms.every((term) => term !== undefined) ? terms.map(createNumber).reduce(createAddition) : undefined;
  },
  isAnswerValid: ({ slots }, value) => areValuesClose(value, evaluateReal(slots.series as MathNode)),
});
