import { describe, expect, it } from "vitest";
import { evaluateReal } from "../../src/math/algebra/evaluate-real.ts";
import { getChildren } from "../../src/math/syntax/traversal.ts";
import { FORMULAS_BY_SHAPE, MEASUREMENTS, parseFormula } from "../../src/solver/measurement/shape-formulas.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

describe("measurement topics", () => {
  it.each([
    ["Convert 72 km/h into m/s", "20 m/s"],
    ["\\( 3 \\mathrm{~m}^{2} = \\square \\mathrm{~cm}^{2} \\)", "30000"],
    ["$3km = \\square m$", "3000"],
    ["How many minutes are there in 2.5 hours?", "150 minutes"],
    ["Convert 2 hours 15 minutes to minutes", "135 minutes"],
    ["5 miles ≈ 8 km. Convert 40 km to miles.", "25 miles"],
    ["£3.50 + 75p", "£4.25"],
    ["A length is 24 cm to the nearest cm. Find the upper bound.", "24.5 cm"],
    ["x = 100 to 1 significant figure. Write down the error interval for x.", "95 ≤ x < 150"],
    ["What is the multiplier for a 12% decrease?", "0.88"],
    ["Find 15% of £30", "£4.50"],
    ["Decrease 250 g by 12%", "220 g"],
    ["After a 20% discount, the price is $64. What was the original price?", "$80"],
    ["Write 40 cm as a percentage of 2 m", "20%"],
    ["Find the percentage decrease from 80 to 60", "25%"],
    ["Simplify the ratio 50p : £2", "1 : 4"],
    ["Write 4:10 in the form 1:n", "1 : 2.5"],
    ["Share 60 in the ratio 1:2:3", "10 : 20 : 30"],
    ["Find the area of a circle with radius 5 cm", "25π cm²"],
    ["Find the area of a circle with diameter 5 cm to 1 decimal place", "19.6 cm²"],
    ["A circle has a radius of 7 m. Find its circumference. Use π = 22/7.", "44 m"],
    ["Find the area of a 5 m by 30 cm rectangle", "1.5 m²"],
    ["Find the surface area of a cylinder with radius 2 cm and height 5 cm", "28π cm²"],
    ["A right triangle has hypotenuse 10 and one leg 5. Find the other leg.", "5√3"],
    ["A right-angled triangle has hypotenuse 10 cm and an angle of 35°. Find the opposite side to 1 dp.", "5.7 cm"],
    [
      "In a right triangle, the opposite side is 3 and the adjacent side is 4. Find the angle to the nearest degree.",
      "37°",
    ],
  ])("solves %s", (question, expected) => {
    expect(solveQuestion(question)?.key).toBe(expected);
  });

  it.each([
    "Convert 5 miles to km",
    "Convert 3 months to days",
    "Convert 5 kg to cm",
    "Find the percentage increase from 80 to 60",
    "Find the area of a circle with radius 5 kg",
    "Find the area of a circle with radius 5 cm and height 3 cm",
    "Find the area of a rectangle with length 5 cm and width 3",
    "Find the perimeter of a triangle with sides 1, 2 and 9",
    "A right triangle has hypotenuse 3 and one leg 5. Find the other leg.",
    "A right triangle has sides 3 and 5. Find its area.",
  ])("abstains on %s", (question) => {
    expect(solveQuestion(question)).toBeUndefined();
  });

  it("has formulas that agree with their checks", () => {
    const inputs = {
      length: 7,
      width: 3,
      height: 4,
      base: 5,
      side: 6,
      radius: 2,
      diameter: 8,
      slant: 9,
      hypotenuse: 13,
      perimeter: 40,
      circumference: 20,
      area: 42,
      section: 11,
      surface: 54,
      volume: 84,
      angle: 50,
      first: 5,
      second: 6,
      third: 7,
    };
    for (const [target, names, formula, check] of Object.values(FORMULAS_BY_SHAPE).flat()) {
      const variables = Object.fromEntries(names.split(" ").map((name) => [MEASUREMENTS[name][0], inputs[name]]));
      variables[MEASUREMENTS[target][0]] = evaluateReal(parseFormula(formula), { variables });
      const [left, right] = getChildren(parseFormula(check)).map((side) => evaluateReal(side, { variables }));
      expect(left, `${formula} against ${check}`).toBeCloseTo(right, 9);
    }
  });
});
