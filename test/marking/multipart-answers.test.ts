// Model-written answers.
import { expect, test } from "vitest";
import { compareAnswerToKey, isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";

const IN_ORDER = ["a) 7 b) 3", "b) 3 a) 7", "a. 7 b. 3", "i) 7 ii) 3", "1) 7 2) 3", "part a 7 part b 3", "b=3, a=7"];
const SWAPPED = ["a) 3 b) 7", "(a) 3 (b) 7", "b) 7 a) 3", "a: 3, b: 7", "a)3,b)7", "i) 3 ii) 7", "a) 3\nb) 7"];

test.for([
  ["Count the cats, then the dogs", "7, 3", IN_ORDER, SWAPPED],
  ["(a) Work out 3 + 4 (b) Work out 5 - 2", "7, 3", [...IN_ORDER, "7, 3"], [...SWAPPED, "3, 7"]],
  ["(a) Solve x - 7 = 0 (b) Solve 2x = 6", "7, 3", IN_ORDER, SWAPPED],
  ["(a) Work out 3 + 4 (b) Work out 5 - 2", "(a) 7 (b) 3", IN_ORDER, SWAPPED],
  ["Solve x^2 - 10x + 21 = 0", "7, 3", ["a) 3 b) 7", "3, 7"], ["a) 3 b) 8"]],
  ["Solve x + y = 10 and x - y = 4", "7, 3", ["y=3, x=7", "x=7, y=3"], ["x=3, y=7"]],
  ["Find the next two terms of 2, 6, 18, 54", "162, 486", ["162 486"], ["486 162"]],
  ["Order 0.4, 3/8, 35%, smallest first", "35%, 3/8, 0.4", ["35% 3/8 0.4"], []],
  ["Find the mean and the mode", "mean 5, mode 3", ["mean=5 mode=3", "mode 3 mean 5"], ["mean=3 mode=5"]],
  ["Solve p + q = 10 and p - q = 4", "7, 3", ["q=3 p=7"], ["p=3 q=7"]],
  ["Find the mean and range of 2, 4, 9", "5, 7", ["range 7, mean 5", "range=7 mean=5"], ["range 5, mean 7"]],
  ["Find the area and perimeter of a 3 by 5 rectangle", "15, 16", ["p=16 a=15"], ["p=15, a=16"]],
  ["Find the HCF and LCM of 6 and 8", "2, 24", ["lcm=24, hcf=2"], ["hcf=24, lcm=2"]],
  ["Find the gradient and y intercept", "-2, 5", ["c=5, m=-2", "intercept 5, gradient -2"], ["m=5 c=-2"]],
  ["Find the gradient", "3", ["gradient 3", "it isnt 4, its 3"], ["gradient 4"]],
  ["How many 250ml cups does 1.5 litres fill?", "6", ["6 cups"], ["5 cups"]],
  ["The line y = mx + c passes through (0, 5) and (1, 7). Find m and c", "2, 5", ["m=2 c=5", "c=5 m=2"], ["m=5 c=2"]],
  ["Find b and a", "2, 5", ["b=2 a=5"], ["b=5 a=2"]],
  ["Find the length and width", "8, 5", ["width 5cm length 8cm", "w=5 l=8", "8 by 5", "8x5"], ["w=8 l=5", "10x4"]],
  ["Share 60 between Ann and Bo in the ratio 1:4", "Ann 12, Bo 48", ["12:48", "bo 48, ann 12"], ["ann 48, bo 12"]],
  [
    "Share 60 sweets between Ann and Jo in the ratio 1:4",
    "12 : 48",
    ["Ann 12, Jo 48", "ann 12 jo 48", "jo gets 48 and ann gets 12"],
    ["ann 48, jo 12", "ann gets 48 and jo gets 12"],
  ],
  ["Simplify 45:60", "3:4", ["3;4"], ["4;3"]],
  ["Solve x^2 = 49", "x = 7 or x = -7", ["+ or - 7"], ["7"]],
  ["Factorise x^2 - 7x + 12", "(x - 3)(x - 4)", ["(x-3)x(x-4)"], ["(x+3)x(x+4)"]],
])("%j, with the key %s, accepts %j and rejects %j", ([question, key, correctAnswers, wrongAnswers]) => {
  const problem = { question, key };
  expect(correctAnswers.filter((answer) => !isAnswerCorrect(problem, answer))).toEqual([]);
  expect(wrongAnswers.filter((answer) => compareAnswerToKey(problem, answer).same !== false)).toEqual([]);
});
