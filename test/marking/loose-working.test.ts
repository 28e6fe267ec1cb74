// Model-written working, as students type it on a phone.
import { expect, test } from "vitest";
import { isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";
import { checkWorking } from "../../src/marking/working.ts";

test.for([
  ["Solve (x-1)/3 = 4", "x-1/3=4", "x-1/3=5"],
  ["Solve 12/(x+1) = 3", "12/x+1=3", "12/x+1=4"],
  ["Make t the subject of v = u + at", "v-u/a=t", "v+u/a=t"],
  ["Simplify (x^2-4)/(x^2+5x+6)", "x-2/x+3", "x+2/x+3"],
  ["Find the area of the trapezium", "6+10/2=8", "6+10/2=9"],
  ["Solve (x+2)/3 > 4", "x+2/3>4", "x+2/3>5"],
  ["Solve x^2+4x+1=0", "x=-4±√16-4/2", "x=4±√16-4/2"],
  ["Make r the subject of A = πr^2", "√A/π=r", "√A+π=r"],
  ["Find the hypotenuse", "√6²+8²=10", "√6²+8²=14"],
  ["Work out 1/2 + 1/3", "3+2/6=5/6", "3+2/6=7/6"],
  ["Solve 5(x-2)=3x+8", "5xx=5x", "5x-2=3x+8"],
  ["How many 250ml cups fill 1.5 litres?", "250x6=1.5", "250x6=1.4"],
  ["Solve x^2+2x-15=0", "5x-3=-15", "5x-3=15"],
  ["Tom buys 3 pens at 45p each. Find the cost", "3x45=1.35", "3x45=1.25"],
])("in %j, leaves %j unchecked and blames %j", ([question, looseLine, falseLine]) => {
  expect(checkWorking(looseLine, question).lines[0].status).toBe("unchecked");
  expect(checkWorking(falseLine, question).wrongLine).toBe(1);
});

test.for([
  ["Find the number", "x+3/2=5\nx+3=10\nx=7", null],
  ["Find the number", "x+3/2=5\nx=3.5", null],
  ["Find the number", "x+3/2=5\nx=6", 2],
  ["solve 2x^2-3x-4=0 to 2dp", "x=3±√41/4\nx=2.35 or x=-0.85", null],
  ["solve 2x^2-3x-4=0 to 2dp", "x=2.35 or x=-1.85", 1],
  ["Solve 2x + 4 = 10", "2x+4/2=10/2", 1],
  ["Solve (x-1)/3 = 4", "(x-1)/3=4\nx-1/3=4", 2],
])("in %j, the first false line of %j is %s", ([question, work, expectedLine]) => {
  expect(checkWorking(work, question).wrongLine).toBe(expectedLine);
});

test("blames the order of operations in the calculation that the question sets", () => {
  expect(checkWorking("6+10/2=8", "Work out 6+10/2").wrongLine).toBe(1);
});

test.for([
  ["65p", ["65", "0.65"], ["£65", "6.5", "0.65p"]],
  ["£0.65", ["65", "0.65"], ["£65", "6.5", "0.65p"]],
  ["£1.55", ["1.55"], ["155"]],
])("with prices in pounds and pence, the key %s accepts %j and rejects %j", ([key, correctAnswers, wrongAnswers]) => {
  const problem = { question: "Pens cost 45p each. How much change is left from £2?", key };
  expect([...correctAnswers, ...wrongAnswers].filter((answer) => isAnswerCorrect(problem, answer))).toEqual(
    correctAnswers,
  );
});

test.for([
  ["Solve 3x + 2 = 17", "3x=15\n3x=15/3\nx=5", null],
  ["Solve 3x + 2 = 17", "3x/3=15\nx=5", null],
  ["Solve 3x + 2 = 17", "3x+2=17-2\n3x=15", null],
  ["Solve 3x + 2 = 17", "3x=15/3=5", null],
  ["Solve x/4 = 5", "x/4=5x4\nx=20", null],
  ["Solve x^2 = 49", "x^2=√49\nx=±7", null],
  ["Solve 3 - 2x < 11", "-2x<8/-2\nx>-4", null],
  ["Find the age", "4x=48/4\nx=12", null],
  ["Solve 3x + 2 = 17", "3x=15\n3x=15/3\nx=5/3", 2],
  ["Solve 3x + 2 = 17", "3x=15\n3x=15/3", 2],
  ["Solve 3x + 2 = 17", "3x+2=17+2\n3x=15", 1],
  ["Solve 3x + 2 = 17", "3x=12/3\nx=5", 1],
  ["Solve 3x + 2 = 17", "3x+2=17-2\n3x=15\nx=12", 3],
  ["A film starts at 7:45 pm. When does it end?", "845+15=900", null],
  ["A film starts at 7:45 pm. When does it end?", "845+15=870", 1],
  ["How many seats are there?", "845+15=900", 1],
])("in %j, shorthand in %j leaves the first false line at %s", ([question, work, expectedLine]) => {
  expect(checkWorking(work, question).wrongLine).toBe(expectedLine);
});

test("in unfinished working, blames the line that misapplies a one-sided operation", () => {
  const { lines } = checkWorking("3x=15/3\n3x=5", "Solve 3x = 15", { isPartial: true });
  expect(lines.map(({ status }) => status)).toEqual(["unchecked", "false"]);
});
