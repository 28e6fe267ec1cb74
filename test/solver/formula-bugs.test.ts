import { describe, expect, test } from "vitest";
import { explainTypedAnswer } from "../../src/marking/diagnosis/explain-attempt.ts";
import { findSolverKey } from "../../src/marking/solver-key.ts";
import { containsNode } from "../../src/math/syntax/traversal.ts";
import { parseFormula } from "../../src/solver/misconceptions/patterns.ts";
import { BUGGY_RULES } from "../../src/solver/misconceptions/rule-index.ts";

function listMisconceptions(question, answer) {
  const { key } = findSolverKey({ question });
  return explainTypedAnswer({ question, key }, answer).map(({ misconceptions }) => misconceptions.join(" + "));
}

describe("buggy rules that are tables of formulas", () => {
  test("every formula parses to operations on single letters", () => {
    const formulas = BUGGY_RULES.flatMap((rule) => Object.values(rule.formulas ?? {})).flat();
    const isMisread = ({ kind, notation }) =>
      ["quantity", "text", "userCall"].includes(kind) || notation === "implicit";
    expect(formulas).not.toEqual([]);
    expect(formulas.filter((formula) => containsNode(parseFormula(formula.replace(/[±∓]/g, "+")), isMisread))).toEqual(
      [],
    );
  });

  test.each([
    ["Simplify 2/x + 3/y", "5/(x + y)", "adds-tops-and-bottoms"],
    ["Simplify 2/x ÷ 3/y", "6/(xy)", "divides-without-inverting"],
    ["Write as a single fraction: 1/x - y/3", "(1 - y)/(3x)", "numerators-not-rescaled"],
    ["Work out 2 1/3 + 1 2/5", "3 3/8", "adds-tops-and-bottoms"],
    ["Work out -2/7 × 3/7", "-6/7", "keeps-denominator-in-product"],
    ["Work out 3/14 + 5/14. Give your answer in its simplest form.", "8/14", "fraction-partly-simplified"],
    ["Simplify 1/3 : 1/6", "6 : 3", "ratio-partly-simplified"],
    ["0.75 = 3/4 = □%", "34%", "fraction-digits-as-decimal-digits"],
    ["3/4 of □ = 36", "27", "reverse-proportion-worked-forwards"],
    ["Decrease £80 by 15%", "£65", "percentage-as-amount"],
    ["Share £90 in the ratio 2 : 3", "£54 : £36", "ratio-order-reversed"],
    ["Convert 135 minutes to hours", "2.15", "decimal-time-as-minutes"],
    ["Convert 4500 g to kg", "45", "wrong-metric-factor"],
    ["Find the area of a circle with diameter 10 cm, to 1 decimal place", "314.2", "diameter-as-radius"],
    ["Find the area of a circle with radius 10 cm. Use π = 3.14.", "62.8", "circumference-for-circle-area"],
    [
      "A right triangle has opposite side 5 cm and hypotenuse 8 cm. Find the angle.",
      "51.3°",
      "wrong-trigonometric-ratio",
    ],
    [
      "Find the equation of the line perpendicular to y = 2x + 1 through (4, 3)",
      "y = -2x + 11",
      "perpendicular-gradient-not-inverted",
    ],
    ["The nth term of a sequence is 4n + 3. Find the first 3 terms.", "3, 7, 11", "positions-counted-from-zero"],
  ])("%s answered %s is first explained by %s", (question, answer, misconception) => {
    expect(listMisconceptions(question, answer)[0]).toBe(misconception);
  });

  test("a plain division is not treated as a fraction", () => {
    expect(listMisconceptions("Work out 84 ÷ 4 + 36 ÷ 6", "12")).not.toContain("adds-tops-and-bottoms");
  });
});
