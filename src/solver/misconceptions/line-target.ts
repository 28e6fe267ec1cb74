// Compares wrong outcomes with a line in the middle of a student's working.

import type { MathNode } from "../../math/syntax/nodes.ts";
import { listTerms } from "../../math/syntax/terms.ts";
import { removeGroups } from "../../math/syntax/traversal.ts";
import { hasVariables, listFreeVariables } from "../../math/syntax/variables.ts";
import { reverseOperator } from "../equations/relations.ts";
import {
  areSamplesEqual,
  createSamplePoint,
  estimateChanceProbability,
  estimateRoundingTolerance,
  sampleValue,
} from "./sampling.ts";
import type { Target } from "./types.ts";

/** The chance of one given change to a line, when no changed number narrows it further. */
const LINE_CHANCE_PROBABILITY = 0.02;

/** For an outcome that has the value of a line only by coincidence, since its terms differ. */
const OTHER_TERMS_FACTOR = 0.05;

/** Lists the values of the terms of `node` that have no variable, ascending. */
const listConstantTerms = (node: MathNode): number[] =>
  listTerms(node)
    .flatMap(({ sign, node: term }) => (hasVariables(term) ? [] : sign * sampleValue(term)))
    .sort((a, b) => a - b);

/** A line matches if its sides have the same values, in either order. */
export function createLineTarget(lineNode: MathNode, previous?: MathNode): Target {
  const line = removeGroups(lineNode);
  const getSides = (node: MathNode) => (node.kind === "relation" ? node.items : [node]);
  const sides = getSides(line);
  const points = [0, 1].map((pointIndex) => createSamplePoint(listFreeVariables(line, previous ?? line), pointIndex));
  const expected = sides.map((side) => points.map((point) => sampleValue(side, point)));
  const isSideEqual = (side: MathNode, index: number) => {
    const tolerance = estimateRoundingTolerance(sides[index] as MathNode);
    return points.every((point, pointIndex) =>
      areSamplesEqual(sampleValue(side, point), expected[index]?.[pointIndex] as number, tolerance),
    );
  };
  const operators = line.kind === "relation" ? line.operators : [];
  const reversedOperators = operators.toReversed().map(reverseOperator);
  const previousSides = previous ? getSides(previous) : [];
  const changedSides = sides.filter((_, index) => !previousSides.some((side) => isSideEqual(side, index)));
  const constantTerms = line.kind !== "relation" && hasVariables(line) ? listConstantTerms(line) : [];
  return {
    // An uncollected line shows its terms: 3x + 6 - 2x - 8 does not come from 3x + 2 - 2x - 4.
    computeNotationFactor(outcome) {
      const outcomeTerms = constantTerms.length > 1 ? listConstantTerms(outcome) : [];
      const hasOtherTerm = outcomeTerms.some((term, index) => !areSamplesEqual(term, constantTerms[index] as number));
      return outcomeTerms.length === constantTerms.length && hasOtherTerm ? OTHER_TERMS_FACTOR : 1;
    },
    chanceProbability: Math.min(LINE_CHANCE_PROBABILITY, estimateChanceProbability(changedSides)),
    matches(outcome) {
      const outcomeSides = getSides(outcome);
      const outcomeOperators = (outcome.kind === "relation" ? outcome.operators : []).join();
      if (outcomeSides.length !== sides.length) return false;
      return (
        (outcomeOperators === operators.join() && outcomeSides.every(isSideEqual)) ||
        (outcomeOperators === reversedOperators.join() && outcomeSides.toReversed().every(isSideEqual))
      );
    },
  };
}
