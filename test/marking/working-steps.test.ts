import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { checkWorking } from "../../src/marking/working.ts";
import { course } from "../support/course.ts";

const checkLines = (work, question, options) => checkWorking(work.replaceAll(" ¦ ", "\n"), question, options);

/** [question, work] */
const VALID_CASES = [
  ["", "2x = 8 or 2x = -20 ¦ x = 4 or x = -10"],
  ["", "x = 3 and y = 4 or x = 5 and y = 10 - 2 × 5 ¦ x = 3 and y = 4 or x = 5 and y = 0"],
  ["Solve x^2 = 25", "x = 5 ¦ x = -5"],
  ["Solve x^2 = 25", "x = 5 or -5"],
  ["Solve x^2 = 25", "x = 5, -5"],
  ["Solve x^2 = 25", "x = ±5"],
  ["Solve x^2 = 25 where x > 0", "x = 5"],
  ["Find the positive solution of x^2 = 25", "x = 5"],
  ["Solve x^2 - 5x + 6 = 0", "(x-2)(x-3) = 0 ¦ x = 2,3"],
  ["Solve x^2 - 5x + 6 = 0", "a = 1, b = -5, c = 6 ¦ b^2 - 4ac = 25 - 24 = 1 ¦ x = (5 ± √1)/2 ¦ x = 3 or x = 2"],
  ["Solve x^2 - 2x - 1 = 0", "(x-1)^2 = 2 ¦ x - 1 = ±√2 ¦ x = 2.41 or x = -0.41"],
  ["Solve x^3 + x = 0", "x(x^2+1) = 0 ¦ x = 0 or x^2 + 1 = 0 ¦ x = 0"],
  ["Solve sqrt(x+2) = x", "x + 2 = x^2 ¦ x = 2 or x = -1 ¦ x = 2"],
  ["Solve sqrt(x+2) = x", "x = 2 or x = -1 ¦ reject -1"],
  ["Solve x/(x-2) = 2/(x-2)", "x = 2 ¦ no solution"],
  ["Solve |x-2| = 2x+1", "x - 2 = 2x + 1 ¦ x = -3 ¦ x - 2 = -2x - 1 ¦ x = 1/3 ¦ only x = 1/3 works"],
  ["Solve 2^x = 32", "2^x = 2^5 ¦ x = 5"],
  ["Solve 3^x = 20", "x log 3 = log 20 ¦ x = 2.73"],
  ["Solve e^(2x) = 7", "2x = ln 7 ¦ x = 0.973"],
  ["Solve 2sin(x) = 1", "sin x = 1/2 ¦ x = 30° or x = 150°"],
  ["Solve 2x + 3 = 11", "x = 3: 2(3) + 3 = 9 ¦ x = 4"],
  ["Solve 2x + 3 = 11", "2x + 3 - 3 = 11 - 3 ¦ 2x/2 = 8/2 ¦ x = 4"],
  ["Solve 2(x+1) = 2x + 5", "2x + 2 = 2x + 5 ¦ 2 = 5 ¦ no solution"],
  ["Solve 3x + 1 = 10", "3x = 9 ¦ x = 3 ¦ 3x + 1 = 10"],
  ["Solve 3 - 2x < 9", "-2x < 6 ¦ x > -3"],
  ["Solve 3 - 2x < 9", "3 - 2x = 9 ¦ x = -3 ¦ x > -3"],
  ["Solve 3x > 10", "x > 3.3"],
  ["Solve -3 < 2x + 1 < 7", "-4 < 2x < 6 ¦ -2 < x < 3"],
  ["Solve -3 < 2x + 1 < 7", "-3 < 2x + 1 ¦ -2 < x ¦ 2x + 1 < 7 ¦ x < 3"],
  ["Solve x^2 - x - 6 > 0", "(x-3)(x+2) > 0 ¦ x > 3 and x > -2 ¦ x < 3 and x < -2 ¦ x < -2 or x > 3"],
  ["Solve |x - 1| < 4", "-4 < x - 1 < 4 ¦ -3 < x < 5"],
  ["Make t the subject of v = u + at", "v - u = at ¦ t = (v - u)/a"],
  ["Make r the subject of A = πr^2", "A/π = r^2 ¦ r = sqrt(A/π)"],
  ["Solve 2x + 3y = 12 for y", "3y = 12 - 2x ¦ y = 4 - 2/3x"],
  ["Make x the subject of y = (x+1)/(x-2)", "y(x-2) = x + 1 ¦ xy - x = 1 + 2y ¦ x(y-1) = 1 + 2y ¦ x = (1+2y)/(y-1)"],
  ["Solve 2x + y = 7 and x - y = 2", "y = 7 - 2x ¦ x - (7 - 2x) = 2 ¦ 3x = 9 ¦ x = 3, y = 1"],
  ["Solve y = x^2 and y = x + 2", "x^2 = x + 2 ¦ x = 2 or x = -1 ¦ y = 4 or y = 1"],
  ["Simplify 3(x + 2) + 4x", "3x + 6 ¦ 3x + 6 + 4x ¦ 7x + 6"],
  ["Expand (x + 3)(x + 8)", "x^2 + 8x ¦ 3x + 24 ¦ x^2 + 11x + 24"],
  ["Factorise x^2 + 5x + 6", "2 x 3 = 6 ¦ x + 2 ¦ (x + 2)(x + 3)"],
  ["Simplify (x^2 - 9)/(x + 3)", "(x-3)(x+3) ¦ x - 3"],
  ["Simplify 1/x + 1/(x+1)", "x(x+1) ¦ (2x+1)/(x(x+1))"],
  ["Simplify 3m + 5m - 2", "8m - 2"],
  ["Work out 2 + 3 × 4", "3 × 4 ¦ 2 + 12 ¦ 14"],
  ["Work out 37 × 24", "37 × 20 ¦ 37 × 4 ¦ 740 + 148"],
  ["Work out 3/4 + 1/6", "9/12 + 2/12 ¦ 11/12"],
  ["Differentiate x^3 + 2x", "3x^2 + 2"],
  ["Differentiate y = (2x+1)^3", "u = 2x + 1 ¦ du/dx = 2 ¦ y = u^3 ¦ dy/du = 3u^2 ¦ dy/dx = 6(2x+1)^2"],
  ["Find the turning points of y = x^3 - 12x", "dy/dx = 3x^2 - 12 = 0 ¦ x = ±2 ¦ dy/dx = 0"],
  ["Given f(x) = x^2 + 3x, find f(2)", "f(2) = 4 + 6 = 10"],
  ["", "∫ 6x^2 dx = 2x^3 + C"],
  ["", "∫ 1/x dx = ln|x| + c"],
  ["", "\\int x e^x dx = x e^x - \\int e^x dx = x e^x - e^x + C"],
  ["", "\\int_0^2 x^2 dx = 8/3"],
  ["Integrate 4x^3 + 1", "x^4 + x + C"],
  ["", "sin 30 = 0.5 ¦ sin(π/6) = 1/2 ¦ cos 1 = 0.54"],
  ["", "(2+i)(2-i) = 5"],
  ["", "108/12 = 9 dozen"],
];

/** [question, work, line number, reason] */
const FALSE_CASES = [
  ["Solve x^2 = 5x", "x = 5", 1, "lost-root"],
  ["Solve x^2 = 25", "x^2 = 25 ¦ x = 5", 2, "lost-root"],
  ["Solve x^2 - 5x + 6 = 0", "x = (-5 ± √1)/2", 1, "not-equivalent"],
  ["Solve x^2 - x - 6 = 0", "(x-3)(x-2) = 0 ¦ x = 3 or x = 2", 1, "spurious-root"],
  ["Solve sqrt(x+2) = x", "x + 2 = x^2 ¦ (x-2)(x+1) = 0 ¦ x = 2 or x = -1", 3, "spurious-root"],
  ["Solve 2^x = 32", "x = 16", 1, "not-equivalent"],
  ["Solve 2x + 3 = 11", "2x = 14 ¦ x = 7", 1, "not-equivalent"],
  ["Solve 3 - 2x < 9", "-2x < 6 ¦ x < -3", 2, "inequality-direction"],
  ["Solve 3x + 1 >= 7", "3x >= 6 ¦ x > 2", 2, "not-equivalent"],
  ["Solve 3x + 1 > 7", "3x > 8", 1, "not-equivalent"],
  ["Solve -3 < 2x + 1 < 7", "-3 < 2x < 6", 1, "not-equivalent"],
  ["Solve x^2 - x - 6 < 0", "(x-3)(x+2) < 0 ¦ x < -2 or x > 3", 2, "inequality-direction"],
  ["Make t the subject of v = u + at", "v + u = at ¦ t = (v + u)/a", 1, "not-equivalent"],
  ["Make r the subject of A = πr^2", "A/π = r^2 ¦ r = A/(2π)", 2, "not-equivalent"],
  ["Solve 2x + 3y = 12 for y", "3y = 12 - 2x ¦ y = 4 - 2x", 2, "not-equivalent"],
  ["Solve 2x + y = 7 and x - y = 2", "3x = 9 ¦ x = 3 ¦ 3 - y = 2 ¦ y = 5", 4, "not-equivalent"],
  ["Solve 2x + y = 7 and x - y = 2", "y = 7 + 2x", 1, "not-equivalent"],
  ["Simplify 3(x + 2) + 4x", "3x + 2 + 4x ¦ 7x + 2", 1, "not-equivalent"],
  ["Simplify 5a - 2(a - 3)", "5a - 2a - 6", 1, "not-equivalent"],
  ["Expand (x + 3)(x + 8)", "x^2 + 8x + 3x + 24 ¦ x^2 + 12x + 24", 2, "not-equivalent"],
  ["Expand (x + 3)^2", "x^2 + 9", 1, "not-equivalent"],
  ["Factorise x^2 + 5x + 6", "(x + 1)(x + 6)", 1, "not-equivalent"],
  ["Factorise 12y + 54", "6(2y + 8)", 1, "not-equivalent"],
  ["Simplify x^3 × x^5", "x^15", 1, "not-equivalent"],
  ["Work out 2 + 3 × 4", "5 × 4 ¦ 20", 1, "arithmetic"],
  ["Work out 2 + 3 × 4", "2 + 13 ¦ 15", 1, "arithmetic"],
  ["Differentiate x^3 + 2x", "dy/dx = 3x^2 + 2x", 1, "derivative"],
  ["Differentiate y = sin(2x)", "dy/dx = cos(2x)", 1, "derivative"],
  ["Given f(x) = x^2 + 3x, find f'(2)", "f'(x) = 2x + 3 ¦ f'(2) = 8", 2, "derivative"],
  ["", "d/dx(x^2 sin x) = 2x cos x", 1, "derivative"],
  ["", "∫ 6x^2 dx = 12x + C", 1, "antiderivative"],
  ["", "\\int_0^2 x^2 dx = 4", 1, "antiderivative"],
  ["Integrate 4x^3 + 1", "x^4 + C", 1, "antiderivative"],
];

/** In each sentence, @ precedes the result. */
const PROSE_CASES = [
  "If you take 17 from 50 you get @33.",
  "Dividing 72 by 9 gives @8 groups.",
  "The sum of 14 and 29 is @43.",
  "A third of 36 is @12.",
  "That's an average of 96/8=@12 points per game",
  "He got 20-3=@17 questions right and 3 wrong.",
  "Mia sold 64/2 = @32 badges in June.",
  "In the beginning, Ann has only 120 / 2 = $@60.",
  "He writes each cousin 4*2=@8 pages a week",
  "The total weight is 3 pounds/box * 4 boxes = @12 pounds",
  "Then divide the total by the number of people to find the share per person: $90 / 6 people = $@15/person",
  "That brings the total to 18+7=@25 stickers.",
  "The trip takes 150 miles / 50 mph = @3 hours.",
  "20% of 150 = @30 students play chess.",
  "That leaves (100 - 35) / 5 = @13 bags.",
  "Day 1: 4 + 6 = @10 km",
  "Jo's brother is 3*7 = @21 years old, and her sister is 21 - 4 = 17.",
  "If each box holds 8 pens, then 5 boxes hold 5*8=@40 pens.",
  "She needs to wait 25+15=@40 minutes.",
  "Each round takes 12 + 3 = @15 minutes.",
  "The percentage is (12/48) * 100% = @25%.",
  "The second tank holds 48 - 12 = @36 gallons less than the first.",
  "He buys 2 dozen * 12 = @24 eggs",
  "There are 15 boys + 17 girls = @32 children in the class.",
  "That is 4 bags of 6 = 4 x 6 = @24 oranges.",
  "Thus, he gets $20 – $13 = $@7 in change.",
  "The weight of the 2 bags is 2 * 15kg = @30kg.",
  "They use 3 2-liter bottles, or 3*2=@6 liters.",
  "Adding them gives 19 + 23 = @42!",
  "Monday to Friday is 5*2=@10 trips",
  "He should pay 15*4=$@60.",
  "The remainder is 50-42=@8 cookies.",
  "She walks 2 + 2 + 1.5 = @5.5 miles each day.",
  "3 x 4 = @12 eggs are used for 1 cake",
];

const LOOSE_PROSE_CASES = [
  "Twice the sum of 3 and 4 is 14.",
  "3 less than half of 10 is 2.",
  "Half of 10 is 2 more than 3.",
  "Dividing 17 by 5 gives 3 remainder 2.",
  "Dividing 17 by 5 gives 3 full boxes.",
  "Half of 1 is 30 minutes.",
  "The average of 4 + 6 = 5",
  "She has 3 quarters * 25 = 75 cents = $0.75",
  "8 quarters = 8 * 25 = $2",
  "6 quarters x 25 cents = $1.50",
  "2 dozen + 6 = 30 eggs",
  "3 * 12 = 3 dozen",
  "2 pounds * 16 = 32 ounces = 2 pounds",
  "90 + 45 = 2 hours and 15 minutes",
  "90 + 45 = 2 hours 15 minutes",
  "1 hour + 30 minutes = 90 minutes",
  "2 hours 15 minutes + 30 minutes = 165 minutes",
  "5 feet + 6 inches = 66 inches",
  "5 feet 6 inches - 4 inches = 62 inches",
  "He has 2 more than twice 5 + 1 = 13",
  "48 / 6 = 8 boxes of 6",
  "100 - 20% = 80",
  "He needs 50/8 = 6.25, so 7 buses",
  "He needs 25/4 = 7 cars",
  "It starts at 3 pm + 4 hours = 7 pm",
  "11 am + 3 hours = 2 pm",
  "10:00 - 7:30 = 2.5 hours",
  "8 pm - 5 pm = 3 hours",
  "2 pm - 9 am = 5 hours",
  "Let x be the number ¦ x + 2x + 6 = 30 ¦ 3x = 24 ¦ x = 8 ¦ Bob has 2x + 6 = 22",
  "Let B be Bob's age ¦ B + 4 = 2(B - 3) ¦ B + 4 = 2B - 6 ¦ B = 10",
  "J = 2 * M ¦ M = 5 ¦ J = 10",
  "Tom = 3 * Ann + 2 = 3 * 4 + 2 = 14",
  "Ann + 5 = 12",
  "his age - 5 = 12 - 5 = 7",
  "3 x (number of cats) + 2 = 14",
  "total/4 = 12",
  "2 * width + 2 * 10 = 36",
  "$2 x 3 apples + $1 x 4 pears = $10",
  "$0.50 * 4 = 200 cents",
  "$3 + 50 cents = $3.50",
  "20 * 30 = 6 hundred",
  "60 * 20/100% = 12",
  "25/100 * 80 = 20",
  "40 * 25 percent = 10",
  "1/4 + 1/4 = 1/2 of the 60 students",
  "1 - 1/4 = 3/4 of the cake",
  "1/2 * 1/2 = 25% ",
  "5 * 4 = 20 - 3 = 17 + 1 = 18",
  "10 - 2 = 8 x 3 = 24 pens",
  "She needs 3 1/2 * 2 = 7 cups",
  "She needs 2 and 1/2 * 4 = 10 cups",
  "She needs 1-1/2 * 4 = 6 cups",
  "12 / 1/2 = 24",
  "12 / (1/2) = 24",
  "There are 7-2 = 5 days, 5*2 = 10 hours",
  "For weeks 1-4 = 20 hours",
  "Chapters 1 + 2 = 45 pages",
  "Day 1 + Day 2 = 45 miles",
  "Box 1 + 5 = 17",
  "3 apples and 4 pears + 2 plums = 9 fruits",
  "3 and 4 + 2 = 9",
  "2 x 4s cost 3 * 5 = 15",
  "1 + 2 + ... + 10 = 55",
  "2, 4, 6 + 2 = 8",
  "100 / 3 = 33.33 * 3 = 100",
  "100 / 3 = 33 1/3",
  "200 * 1.1 * 1.1 = 242",
  "1000 - 10% - 10% = 810",
  "70 + 5 + 10% = 82.5",
  "It is 5 - 8 = 3 degrees below zero",
  "30 min * 4 = 2 hours",
  "15 * 8 = 2 hours",
  "4 * 8 ounces = 2 pounds",
  "6 * 4 = 2 feet",
  "4 * 2 pints = 1 gallon",
  "3 * 4 = 1 year",
  "$5k * 3 = $15,000",
  "5 * 3000 = 15k",
  "2.5M + 500,000 = 3M",
  "3 pairs * 4 = 24 socks",
  "2 weeks * 3 = 42 days",
  "2 weeks * 3 miles a day = 42 miles",
  "a third of 12 + 5 = 9",
  "the square of 3 + 4 = 13",
  "double 6 + 1 = 13",
  "10 less than 5 * 6 = 20",
  "12 x 10 = 120 (not 12 + 10 = 120)",
  "7 * 8 = 54 is wrong",
  "7 * 8 isn't 54",
  "I thought 7 * 8 = 54 but it is 56",
  "3 out of 4 = 75%",
  "0.5 = 50 percent",
  "5 cm x 2 = 0.1 m",
  "-3 - 4 = -7",
  "The temperature is -3 + 8 = 5",
  "3x4x5=60",
  "2x3=6 and 6x2=12",
];

describe("checking steps against the question", () => {
  it.each(VALID_CASES)("accepts, for %j, %s", (question, work) => {
    expect(checkLines(work, question).wrongLine).toBeNull();
  });

  it.each(FALSE_CASES)("blames, for %j, only one line of %s", (question, work, lineNumber, reason) => {
    const { lines, wrongLine } = checkLines(work, question);
    expect(wrongLine).toBe(lineNumber);
    expect(lines.flatMap((line) => line.reason ?? [])).toEqual([reason]);
  });

  it("does not blame an omitted root in partial working, or when the final answer has it", () => {
    const problem = { question: "Solve x^2 = 25", key: "5, -5" };
    expect(checkLines("x = 5", problem.question, { isPartial: true }).wrongLine).toBeNull();
    expect(markAttempt(course, problem, { answer: "5 or -5", work: "x = 5" }).wrongLine).toBeNull();
    expect(markAttempt(course, problem, { answer: "5", work: "x = 5" }).wrongLine).toBe(1);
  });

  it("blames a linear inequality exactly when its direction is wrong", async () => {
    const slopes = fc.integer({ min: -9, max: 9 }).filter((slope) => Math.abs(slope) > 1);
    const property = fc.property(
      slopes,
      fc.integer({ min: -20, max: 20 }),
      fc.constantFrom("<", ">"),
      (slope, bound, sign) => {
        const { lines } = checkWorking(`x ${sign} ${bound}`, `Solve ${slope}x + 3 < ${slope * bound + 3}`);
        expect(lines[0].reason).toBe(slope > 0 === (sign === "<") ? undefined : "inequality-direction");
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("checking arithmetic in prose", () => {
  it.each(PROSE_CASES)("accepts %s, and finds a slip in its result", (sentence) => {
    expect(checkWorking(sentence.replace("@", "")).lines[0].status).toBe("valid");
    const slip = sentence.replace(/@(\d+)/, (_, digits) => String(Number(digits) + 3));
    expect(checkWorking(slip).lines[0].reason).toBe("arithmetic");
  });

  it.each(LOOSE_PROSE_CASES)("does not blame %s", (work) => {
    expect(checkLines(work).wrongLine).toBeNull();
  });
});

it("states in the feedback why a line is false", () => {
  const problem = { question: "Solve 2x + 3 = 11", key: "4" };
  for (const answer of ["9", "4"])
    expect(markAttempt(course, problem, { answer, work: "2x = 18" }).feedback).toContain("doesn't say the same as");
});
