import { expect, test } from "vitest";
import { findProblemSkills } from "../../src/tracing/problem-analysis.ts";

const listSkills = (question) => findProblemSkills({ question, concepts: [] });

test.each([
  ["Solve x + 4 = 17", "solve-by-adding-or-subtracting"],
  ["Solve 3y − 4 = 17", "solve-two-step-equations"],
  ["Solve 5x + 1 = 2x + 10", "solve-unknown-on-both-sides"],
  ["Solve x³ + 4 = 31", "solve-by-taking-roots"],
  ["Solve √(2x − 3) + 3 = 6", "solve-radical-equations"],
  ["Find the complex solutions of x² + 36 = 0", "find-complex-roots"],
  ["Make x the subject of y = 3x + 4", "change-the-subject"],
  ["Make x the subject of 3(x − 4) = kx + 4", "factor-out-the-subject"],
  ["Solve 3y − 4 ≤ 17", "solve-linear-inequalities"],
  ["Solve 4 − 3y ≤ 19", "reverse-inequality-sign"],
  ["Solve −9 ≤ 2x − 3 < 5", "solve-compound-inequalities"],
  ["Solve x² − x − 6 ≥ 0", "solve-nonlinear-inequalities"],
  ["Solve the simultaneous equations x² + y² = 20 and y = x + 2", "solve-nonlinear-systems"],
  ["3(x + 4) ≡ 3x + k. Find k.", "compare-coefficients"],
  ["Work out 7 + 4 × 5.", "order-of-operations"],
  ["Find the missing number: 3/12 = □/16", "equivalent-fractions"],
  ["Find the missing number: □ × 4 = 24", "find-missing-numbers"],
  ["Find 7.5% of 160", "percentage-of-amount"],
  ["Work out 2.55 × 10", "multiply-divide-powers-of-ten"],
  ["Convert 45 km/h to m/s", "convert-compound-units"],
  ["Convert 8 cm² to mm²", "convert-area-volume-units"],
  ["Work out 12! ÷ 10!.", "simplify-factorials"],
  ["Simplify (3x/4) × (4/y)", "multiply-algebraic-fractions"],
  ["Given f(x) = 3x − 6 and g(x) = x² + 3, find f(g(3)).", "composite-functions"],
  ["Given f(x) = 3x − 6, find f(3).", "evaluate-function"],
  ["Find the gradient of a line perpendicular to y = −7x − 17", "perpendicular-lines"],
  ["A circle has the equation x² + y² = 25. Find its radius.", "equation-of-circle"],
  ["A square has an area of 36 cm². Find the length of one side.", "find-length-from-area"],
  ["Find the median of 8, 4, 2, 3, 9", "find-median"],
  ["Integrate 4x from 0 to 3", "definite-integrals"],
])("the first skill of %j is %s", (question, skill) => {
  expect(listSkills(question)[0]).toBe(skill);
});

test("the skills of the steps follow the primary skill", () => {
  expect(listSkills("Solve 3y − 4 = 17")).toEqual([
    "solve-two-step-equations",
    "solve-by-adding-or-subtracting",
    "solve-by-multiplying-or-dividing",
  ]);
});
