// Model-written answers and working, as students abbreviate them.
import { expect, test } from "vitest";
import { compareAnswerToKey, isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";
import { checkWorking } from "../../src/marking/working.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

const SYSTEM = "Solve 2x + y = 11 and x - y = 1";

test.for([
  [SYSTEM, "x = 4, y = 3", ["x4 y3", "x 4 y 3", "y3, x4", "x:4 y:3", "x=4/y=3", "(4 3)"], ["x3 y4", "x4", "x4 y-3"]],
  ["Solve x + y = 6 and x - y = 0", "x = 3, y = 3", ["x=y=3"], ["x=y=6"]],
  ["Solve x + 1 = 5", "x = 4", [], ["x4 y3", "4 & 5", "4 -4"]],
  ["Solve x^2 - x = 20", "x = -4 or x = 5", ["5 & -4", "5 -4"], ["4 -5"]],
  ["A price falls from £80 to £68. Find the percentage decrease", "15%", ["-15%", "-15"], ["-12%", "15% increase"]],
  ["It fell from 5000 to 4400. By what percent did it decrease?", "12%", ["-12%"], []],
  ["A price rises from £80 to £92. Find the percentage increase", "15%", [], ["-15%"]],
  ["After a decrease of 15%, what percentage remains?", "85%", [], ["-85%"]],
  ["Write 0.00052 in standard form", "5.2 × 10^-4", ["5.2 X 10-4"], ["5.2x104"]],
  ["Simplify (2x^3y)^4", "16x^12y^4", ["16x12y4"], ["16x7y4"]],
  ["Find its density in g/cm³.", "7.5 g/cm³", ["7.5 g/cm3"], ["7.5 g/cm2"]],
  ["Convert 500 minutes to hours and minutes", "8 hours 20 minutes", ["8h20m"], ["8.33", "500 minutes"]],
  ["Is 89 a term of the sequence 1, 5, 9, 13?", "yes", ["n=23 so yes"], ["n=22.5 so no"]],
  ["Simplify √72", "6√2", ["6 rt 2"], ["2 rt 6"]],
  ["Write x^2 + 6x + 2 in the form (x + a)^2 + b", "(x + 3)^2 - 7", ["a=3 b=-7"], ["a=3, b=7", "a=3"]],
  ["Share $100 in the ratio 1:1:1", "$33.33 : $33.33 : $33.33", ["$33.33 each"], ["$30 each", "$1 each"]],
  ["Share $90 in the ratio 1:2", "$30 : $60", [], ["$30 each", "$45 each"]],
  ["Split $100 between 3 people", "$33.33", ["$33.33 each", "$33.33 ea"], ["$30 each"]],
  ["Find a and b", "a = 7, b = 3", ["a - 7, b - 3", "a) 7 b) 3"], ["a - 3, b - 7", "a -7, b -3"]],
  ["(a) Work out 3 + 4 (b) Work out 5 - 2", "(a) 7 (b) 3", ["a - 7, b - 3", "a-7 b-3", "a: 7, b: 3"], ["a - 3, b - 7"]],
  [
    "Solve y = x^2 and y = x + 6",
    "x = -2 and y = 4 or x = 3 and y = 9",
    ["x=3,-2 y=9,4", "x=3 or -2, y=9 or 4"],
    ["x=3,2 y=9,4"],
  ],
  ["Solve x^2 - x = 20", "x = -4 or x = 5", ["5/-4", "x=5/-4"], ["4/-5"]],
  ["What is the probability of heads?", "1/2", ["50/50", "50-50", "50:50", "fifty fifty", "evens"], ["60/40"]],
  ["Simplify 25/50", "1/2", [], ["50/50"]],
  ["Make x the subject of y = x^2 + 3", "x = √(y - 3)", ["x=±√(y-3)"], ["x=±√(y+3)"]],
  ["Write 3/11 as a decimal", "3/11", ["0.27 recurring"], ["0.28 recurring"]],
  ["Work out 875 ÷ 4", "218.75", ["218 r3"], ["218 r1"]],
  ["Where does y = 2x - 8 cross the x-axis?", "(4, 0)", ["x=4", "4"], ["y=4", "-8"]],
])("%j, with the key %s, accepts %j and rejects %j", ([question, key, correctAnswers, wrongAnswers]) => {
  const answers = [...correctAnswers, ...wrongAnswers];
  expect(answers.filter((answer) => isAnswerCorrect({ question, key }, answer))).toEqual(correctAnswers);
});

test("asks for a correct remainder to be written as a decimal if the question requires one", () => {
  const problem = { question: "Work out 875 ÷ 4. Give your answer as a decimal.", key: "218.75" };
  expect(compareAnswerToKey(problem, "218 r3")).toHaveProperty("request");
  expect(compareAnswerToKey(problem, "218 r1")).not.toHaveProperty("request");
});

const listFalseLines = (question, lines) =>
  checkWorking(lines.join("\n"), question).lines.flatMap(({ status }, index) =>
    status === "false" ? lines[index] : [],
  );

test.for([
  ["Work out 2/5 + 3/10", ["2/5 x2 = 4/10", "2 × 2/5 = 4/10"]],
  ["Simplify 45/60", ["45/60 /5 = 9/12 /3 = 3/4", "45/60 ÷15 = 3/4"]],
  ["Write 7/20 as a percentage", ["7/20 x5 = 35%"]],
  ["Find the hypotenuse", ["81+1600=1681 √1681=41"]],
  ["Simplify 15:25", ["15/5=3 25/5=5"]],
  ["Evaluate 64^(2/3)", ["3√64=4", "4th root of 16=2", "fifth root of 32 = 2"]],
  ["Find the opposite side", ["sin35=x/12", "x=12sin35", "x=6.88"]],
  ["Solve cos 52 = 7/x", ["x cos52=7", "x=7/cos52", "x=11.37"]],
  ["Find the opposite side", ["sin 1.2 = x/5", "x = 4.66"]],
  ["Find the angle", ["cos θ=4/9", "θ=cos-1(4/9)", "θ=63.6"]],
])("in %j, blames no line of %j", ([question, lines]) => {
  expect(listFalseLines(question, lines)).toEqual([]);
});

test.for([
  ["Work out 2/5 × 2", ["2/5 × 2 = 4/10"]],
  ["Work out 2/5 + 3/10", ["2/5 x2 = 5/10"]],
  ["Evaluate 16^(3/4)", ["4th root of 16 = 4"]],
  ["Solve sin 35 = x/12", ["x = 12/sin35"]],
])("in %j, blames %j", ([question, lines]) => {
  expect(listFalseLines(question, lines)).toEqual(lines);
});

test.for(["Solve x/sin(40) = 8/sin(65) to 1 dp", "Solve sin 1.2 = x/10", "Solve 2x = arctan(0.7) to 1 dp"])(
  "the solver does not assume radians in %s",
  (question) => {
    expect(solveQuestion(question)?.key).toBeUndefined();
  },
);
