import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { checkWorking } from "../../src/marking/working.ts";

const tex = String.raw;
const expandLineSeparators = (work) => work.replaceAll(" ¦ ", "\n");

const VALID_WORKING_CASES = [
  "9 - 5 = 8 hours",
  "3/4 = 9/12 and 1/6 = 2/12 ¦ = 11/12",
  "3/4 = 9/12 ¦ 1/6 = 2/12 ¦ = 11/12",
  "2.30 + 45 mins = 3.15",
  "1145 + 30 mins = 1215",
  "10.45 + 0.30 = 11.15 am",
  "5 - 75 = 4.25 pounds",
  "pages 10 - 20 = 11 pages",
  "difference 12 - 20 = 8",
  "5 pens = 60 ¦ 1 pen = 12",
  "5 pens = 60 / 1 pen = 12",
  "x = 30/7 ¦ x = 4.29",
  "x = 9/4 ¦ x = 2.15",
  "x = 1/2 ¦ x = 3",
  "5+3=8*2=16",
  "10+20+30 = 60/3 = 20",
  "2 adults + 3 children = £35",
  "100% - 20% = £64",
  "mean = 3+5/2 = 4",
  "12 - 20 = 8 loss",
  "2x = 10 /2 ¦ x = 5",
  "2x - 4 = 0 ¦ 3x + 9 = 0",
  "17 ÷ 5 = 3 r 2",
  "4 kg = $6",
  "1) 3 x 4 = 12 ¦ 2) 12 + 5 = 17",
  "1. 3·4 = 12",
  "- 3 + 4 = 7",
  "3 boxes x 4 apples = 12 apples",
  "10/3 = 3.33 ¦ 3.33 × 300 = 1000",
  "10/3 = 3.3 ¦ 3.3 * 3 = 10",
  "50/12 = 5 buses",
  "10% = 8 ¦ 30% = 24",
  "3/4 = 60 ¦ 1/4 = 20",
  "80 + 10% = 88",
  "15/60 × 100 = 25%",
  "15/60 = 25%",
  "20% of 50 = 10",
  "half of 10 + 2 = 7",
  "500 × 4 = 2 kg",
  "1.5 km + 300 m = 1800 m",
  "60 km/h × 30 min = 30 km",
  "3/4 hour = 45 minutes",
  "1 cm = 5 km",
  "4+6+8/3 = 6",
  "12 ÷ 3/4 = 16",
  "2 1/2 × 4 = 10",
  "1,200 + 300 = 1,500",
  "2,5 × 4 = 10",
  "π × 5² = 78.5",
  "3.14 × 100 = 314.16",
  "9:30 + 45 min = 10:15",
  "12:18 = 2:3",
  "49 × 21 ≈ 1000",
  "3*4=12 12+5=17",
  "7 + 8 = 16?",
  "2x + 3 = 11 ¦ 2x = 8 (-3) ¦ x = 4 ¦ check: 2(4) + 3 = 11",
  "3x = 10 ¦ x = 3.33",
  "x = 2 y = 3",
  "3m + 2m = 20 ¦ m = 4",
  "x² - x - 6 = 0 ¦ (x-3)(x+2) = 0 ¦ x - 3 = 0 ¦ x + 2 = 0 ¦ x = 3 or x = -2",
  "|x - 3| = 5 ¦ x = 8 ¦ x = -2",
  "2x + y = 7 (1) ¦ x - y = 2 (2) ¦ (1)+(2): 3x = 9 ¦ x = 3 ¦ y = 1",
  "2x = 8 ¦ x = 4 ¦ 3x = 15 ¦ x = 5",
  "y = 2x + 1 ¦ x = 0, y = 1 ¦ x = 1, y = 3",
  "A = 5 × 3 ¦ A = 4 × 2",
  "f(2) = 7 ¦ f(3) = 9",
  "-2x > 6 ¦ x < -3",
  "2x > 7 ¦ x ≥ 4",
  "3x + 1 = 10 ¦ try x = 2",
  "2h + 3 = 11 ¦ 2h = 8",
  "cost of 3 pens = 3 × 4 = 12",
  "5 more than 3 × 2 = 11",
  "3 × 40p = £1.20",
  "2 hours = 120 km",
  "day 1 = 5 + 3 = 8",
  "3 parts = 24 ¦ 1 part = 8",
  "23 + 4 = 3 (mod 24)",
  "sqrt 9 + 16 = 19",
  "3*4 = 12, +5 = 17",
  "3*4 = 12 ¦ -5 = 7 ¦ x 2 = 14 ¦ /7 = 2",
  "5 × 3 = 15 = 20 - 15 = 5",
  "~~3 × 4 = 14~~ 3 × 4 = 12",
  tex`$$\begin{aligned} 2(x+1) &= 10 \\ x+1 &= 5 \\ x &= 4 \end{aligned}$$`,
  tex`6 \div \frac{2}{3} = 9`,
  tex`x=2 \quad y=3`,
];

const FALSE_LINE_CASES = [
  ["x = 30/7 ¦ x = 4.92", 2],
  ["9 - 5 = 3 hours", 1],
  ["2.30 + 45 mins = 3.25", 1],
  ["|x - 2| = 9 ¦ x - 2 = 9 so x = 11 ¦ x - 2 = -9 so x = -11", 3],
  ["3 x 4 = 12 ¦ 12 + 5 = 18", 2],
  ["3 × 4 = 12 ¦  ¦ 12 − 5 = 8", 3],
  ["5+3=9*2=18", 1],
  ["4(x+2)-3 ¦ = 4x+8-3 ¦ = 4x+6", 3],
  ["3a + 2c = 17 ¦ a + c = 7 ¦ 2a + 2c = 12", 3],
  ["5+3=8*2=18", 1],
  ["17 ÷ 5 = 3 r 3", 1],
  ["Step 1: 7 × 8 = 54", 1],
  ["so the total is 3 × £4.50 = £12.50", 1],
  ["0.2 × 0.3 = 0.6", 1],
  ["3 boxes x 4 apples = 14 apples", 1],
  ["20% of 50 = 15", 1],
  ["1/2 + 1/3 = 2/5", 1],
  ["6/8 = 2/3", 1],
  ["84/4 = 22", 1],
  ["area = 5 m × 4 m = 25 m²", 1],
  ["1.5 km = 150 m", 1],
  ["12:18 = 2:4", 1],
  ["2 + 3 × 4 ¦ = 5 × 4 ¦ = 20", 2],
  ["2x + 3 = 11 ¦ 2x = 14 ¦ x = 7", 2],
  ["2x = 14 ¦ x = 14/2 ¦ x = 8", 3],
  ["3(x + 2) = 18 ¦ 3x + 2 = 18", 2],
  ["x² - x - 6 = 0 ¦ (x-3)(x+2) = 0 ¦ x = 3 or x = 2", 3],
  ["2x + y = 7 ¦ x - y = 2 ¦ 3x = 5", 3],
  ["-2x > 6 ¦ x > -3", 2],
  ["120/x = 4 ¦ x = 480", 2],
  ["3(x + 2) = 3x + 2", 1],
  ["2x = 8 so x = 5", 1],
  ["72 = 2^3 × 3 × 2", 1],
  ["√49 = 8", 1],
  ["seven times eight equals fifty four", 1],
  ["5m - 3 = 12 ¦ 5m = 9 ¦ m = 1.8", 2],
  ["7 times 8 is 54", 1],
  [tex`\begin{aligned} ¦ \frac{x}{5} + 3 &= 7 \\ ¦ \frac{x}{5} &= 4 \\ ¦ x &= 25 ¦ \end{aligned}`, 4],
];

describe("checking working", () => {
  it.each(VALID_WORKING_CASES)("reports no false line in %s", (work) => {
    expect(checkWorking(expandLineSeparators(work)).wrongLine).toBeNull();
  });

  it.each(FALSE_LINE_CASES)("finds the false line in %s", (work, expectedLineNumber) => {
    expect(checkWorking(expandLineSeparators(work)).wrongLine).toBe(expectedLineNumber);
  });

  it("checks the first line against the question's own equation or expression", () => {
    expect(checkWorking("3x = 25", "Solve 3x + 5 = 20.").wrongLine).toBe(1);
    expect(checkWorking("3x = 15", "Solve 3x + 5 = 20.").lines[0].status).toBe("valid");
    expect(checkWorking("(x + 3)² = x² + 9", "Expand (x + 3)².").wrongLine).toBe(1);
    expect(checkWorking("(x + 3)² = x² + 9", "Solve (x + 3)² = x² + 9.").wrongLine).toBeNull();
  });

  it("accepts steps that follow from a false one, and leaves prose unchecked", () => {
    const { lines } = checkWorking("take 3 away\n2x + 3 = 11\n2x = 14\nx = 7");
    expect(lines.map((line) => line.status)).toEqual(["unchecked", "unchecked", "false", "valid"]);
  });

  it("accepts any correctly solved linear equation, and detects a wrong intermediate step", async () => {
    const createIntegerArbitrary = (min, max) => fc.integer({ min, max });
    const property = fc.property(
      createIntegerArbitrary(2, 12),
      createIntegerArbitrary(1, 40),
      createIntegerArbitrary(-20, 20),
      createIntegerArbitrary(1, 9),
      (a, b, x, offset) => {
        const formatSolution = (middleValue) => `${a}x + ${b} = ${a * x + b}\n${a}x = ${middleValue}\nx = ${x}`;
        expect(checkWorking(formatSolution(a * x)).wrongLine).toBeNull();
        expect(checkWorking(formatSolution(a * x + offset)).wrongLine).toBe(2);
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

it.each([
  ["(3)-(2) 7y=28", "valid"],
  ["(3)-(2) 7y=29", "false"],
  ["(3)-(2) = 7y=28", "valid"],
  ["(1)-(2) -2x+2y=4", "valid"],
  ["2x(1) 4x+10y=48", "valid"],
  ["(1)x2 4x+10y=48", "valid"],
  ["7y=28 (3)-(2)", "valid"],
  ["4x+10y=48 --(3)", "valid"],
  ["2(2) +5y=24", "valid"],
  ["2(3) +5y=24", "false"],
])("reads the equation references in %s, which is %s", (line, expected) => {
  const { lines } = checkWorking(line, "Solve 2x + 5y = 24 and 4x + 3y = 20", { isPartial: true });
  expect(lines[0].status).toBe(expected);
});
