import { expect, test } from "vitest";
import { startTestClass } from "../../support/test-class.ts";
import { openThread } from "../../support/thread-fixtures.ts";

const HYPOTENUSE = "Find the hypotenuse of a right angled triangle with sides 6 cm and 8 cm";

/** Returns the text of the reply to the last of `lines`. */
async function sendLines(problem: string, lines: string[]): Promise<string> {
  const thread = await openThread(await startTestClass(), { problem });
  let reply = "";
  for (const line of lines) reply = (await thread.sendMessage(line)).text;
  return reply;
}

test.each([
  ["Work out 2/3 + 1/4", "8/12 + 3/12", /✓/],
  ["Work out 2/3 + 1/4", "2/12 + 1/12", /doesn't hold.*Multiply each numerator/s],
  ["Work out 2/3 + 1/4", "8/12 + 4/12", /doesn't hold/],
  ["Work out 2/3 ÷ 1/4", "2/3 x 1/4", /doesn't hold/],
  ["Work out 1 1/2 + 2 2/3", "3/6 + 4/6", /^(?!.*(?:doesn't hold|✓))/s],
  ["Work out 23 x 14", "20 x 14", /^(?!.*doesn't hold)/s],
  ["Work out 3 + 4 x 5", "3 + 20", /✓/],
  ["Increase £80 by 15%", "80 + 12", /✓/],
  ["Convert 2.5 km to m", "2.5 x 100", /think again.*conversion factor/s],
  ["Find the area of a circle with radius 5 cm to 1 dp", "pi x 5^2", /✓/],
  ["Find the area of a circle with radius 5 cm to 1 dp", "25pi", /✓.*round it/s],
  ["Expand 3(2x - 5)", "3 × 2x - 3 × 5", /✓/],
  ["Expand 3(2x - 5)", "6x - 5", /doesn't hold/],
  ["Solve x^2 - 5x + 6 = 0", "(x-2)(x-3)", /✓/],
  ["Solve 5x - 3 = 2x + 12", "take 2x from both sides", /send me the line/],
  ["Find 35% of 240", "10% is 24", /✓/],
  ["A coat costs £48 after a 20% discount. What was the original price?", "10% = 6", /✓/],
  ["A coat costs £48 after a 20% discount. What was the original price?", "48 x 1.2", /think again.*original price/s],
  [HYPOTENUSE, "6^2 + 8^2", /✓/],
  [HYPOTENUSE, "root 100", /is right/],
  ["Simplify √50", "25 x 2", /✓/],
  ["Make x the subject of y = 3x - 4", "y + 4 = 3x", /✓/],
  ["Make x the subject of y = 3x - 4", "y - 4 = 3x", /doesn't hold/],
  ["Find the median of 7, 2, 9, 4, 5", "2 4 5 7 9", /✓/],
  ["Share £60 in the ratio 2:3", "1 part = 12", /✓/],
  ["Find the equation of the line through (0, -2) and (3, 7)", "c=-2", /^(?!.*isn't the right answer)/s],
  ["Find the slope of 2y = 6x + 5", "y=3x+2.5", /^(?!.*isn't the right answer)/s],
  ["Find the area of a circle with diameter 10 cm to 1 dp", "r=5", /^(?!.*isn't the right answer)/s],
  ["Find the next term of 3, 6, 12, 24", "x2 each time", /send me the line/],
  ["Solve x/2 = 4", "x2", /send me the line/],
  ["Simplify √72", "√36x√2", /✓/],
  ["Solve 3x + 5 = 20", "÷3", /send me the line/],
  ["Solve 3x + 5 = 20", "-5 -5", /send me the line/],
  ["Solve 3x + 5 = 20", "-5 from both sides", /send me the line/],
  ["Expand (x + 2)(x + 7)", "7x", /step on the way/],
  ["Expand (x + 2)(x + 7)", "5x", /isn't the right answer/],
  ["Expand (x + 2)(x + 7)", "x^2 + 7x + 2x + 14", /Now collect like terms/],
  ["Find the 20th term of 4, 10, 16, 22", "6n-2", /Noted/],
  ["Find the nth term of 3, 9, 19, 33", "6,10,14", /Noted/],
  ["Find the area of a circle with radius 5 cm to 1 dp", "πr^2", /Noted/],
  ["Solve 8x + 3 = 35", "÷8 ÷8", /send me the line/],
  ["Find the nth term of 1, 4, 7, 10", "d=3", /Noted/],
  ["Expand (2x + 1)(x - 3)", "O: -6x", /Noted/],
  ["Find the median of 9, 2, 7, 4", "4 and 7", /Noted/],
  ["Find the area of a triangle with base 10 cm and height 7 cm", "A=1/2bh", /Noted/],
  ["Find 35% of 240", "10% = 2.4", /doesn't hold/],
  ["Increase £80 by 15%", "15% = 1.15", /^(?!.*doesn't hold)/s],
])("on %j, the line %j gets %s", async (problem, line, expected) => {
  expect(await sendLines(problem, [line])).toMatch(expected);
});

test.each([
  ["Find 35% of 240", "35% = 0.35", /multiply/i],
  ["Find the nth term of 4, 10, 16, 22", "+6", /Multiply n by the common difference/],
  ["Find 35% of 240", "10% = 24", /build up the percentage/],
  ["Increase £80 by 15%", "15% is 12", /Add the change/],
  ["Increase £80 by 15%", "100% + 15% = 115%", /Multiply the amount by the multiplier/],
  ["20% of a number is 14. Find the number.", "10% = 7", /get the whole amount/],
  [HYPOTENUSE, "36 + 64 = 100", /root/],
  ["Find 3/5 of £60", "60 ÷ 5 = 12", /by the numerator/],
  ["Share £60 in the ratio 2:3", "one part = 12", /Multiply one part/],
  ["Convert 2.5 km to m", "1km = 1000m", /multiply or divide/],
  ["Find the area of a circle with radius 5 cm to 1 dp", "25pi", /digit after/],
])("on %j, the hint after %j is %s", async (problem, line, expected) => {
  expect(await sendLines(problem, [line, "hint", "hint"])).toMatch(expected);
});

test.each([
  ["Work out 2/3 + 1/4", "is it 10?", /10 isn't the right answer/],
  ["Work out 2/3 + 1/4", "is it 3/7?", /3\/7 isn't the right answer.*size of the parts/s],
  ["Increase £80 by 15%", "is it 12?", /12 isn't the right answer.*add or subtract the change/s],
  ["Increase £80 by 15%", "12", /12 is a step on the way/],
  ["Find the nth term of 5, 8, 11, 14", "is it n+3?", /isn't the right answer.*position/s],
])("on %j, the value %j gets %s", async (problem, line, expected) => {
  expect(await sendLines(problem, [line])).toMatch(expected);
});

test("a valid step from a false line is referred to that line, and a second error is not", async () => {
  const problem = "Solve 2(x + 4) = 18";
  expect(await sendLines(problem, ["2x+4=18", "2x=14", "x=7"])).toMatch(/follows from your earlier line.*2x\+4=18/s);
  expect(await sendLines(problem, ["2x+4=18", "2x=22"])).toContain("This line doesn't hold");
});

test("values that are sent one at a time complete an answer that has several", async () => {
  expect(await sendLines("Solve 2x + y = 7 and x - y = 2", ["x = 3", "y = 1"])).toContain("x = 3, y = 1 is right");
  expect(await sendLines("Solve x^2 - 5x + 6 = 0", ["x=2", "x = 2"])).not.toContain("is right");
});
