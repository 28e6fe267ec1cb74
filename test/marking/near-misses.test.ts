// Model-written answers that are close to a notation that the marker accepts.
import { expect, test } from "vitest";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { course } from "../support/course.ts";

const RULE = "Find the term-to-term rule";
const FRACTION_OF_AMOUNT = "Work out 3/4 of 20";

test.for([
  [
    "Solve 3x = 6",
    "2",
    {
      correct: ["x=√4 x=2", "3x=6 x=2"],
      wrong: ["x=√3 x=2", "x=(0) x=2", "x1=0 x2=2", "x=0x=2", "x=5-5 x=2", "x=pi x=2", "x=0 / x=2", "x=0 X=2"],
    },
  ],
  ["Find x if x + y = 5 and x - y = 1", "3", { wrong: ["x=1 y=4"], unreadable: ["x=2 y=3", "x=3, y=2"] }],
  [
    "How many counters are red, blue and green?",
    "2 red, 4 blue, 6 green",
    { wrong: ["4r 2b 6g", "2b 4r 6g"], unreadable: ["2r 4b 6g", "4b 2r 6g"] },
  ],
  ["Order 0.5, 0.2, 1.5", "0.2, 0.5, 1.5", { wrong: ["0.5-0.2-1.5"], unreadable: ["0.2-0.5-1.5"] }],
  ["Solve (x - 1)(x - 2) = 0", "x = 1 or x = 2", { wrong: ["1/3"], unreadable: ["x=1/2", "1-2"] }],
  [
    "List the values of n with -2 < n ≤ 3",
    "-1, 0, 1, 2, 3",
    { wrong: ["from -2 to 3"], unreadable: ["from -1 to 3", "n = -1 to 3", "-1 through 3"] },
  ],
  ["Find the diagonal", "7.07...", { correct: ["7.1", "7.07", "5√2"], wrong: ["7", "7.0", "7.2", "7.06"] }],
  ["Find the side", "2.23...", { correct: ["2.2", "2.236", "√5"], wrong: ["2.22", "2.25"], unreadable: ["2.24"] }],
  ["Find x", "-2.23...", { correct: ["-2.236"], wrong: ["2.236", "-2.22"], unreadable: ["-2.24"] }],
  ["Find the cost", "70¢", { wrong: ["0.07c"], unreadable: ["0.70c"] }],
  ["Solve x² - x - 6 > 0", "x < -2 or x > 3", { wrong: ["3<x<-2"], unreadable: ["x>3 AND x<-2"] }],
  ["Find the length and width", "length 8, width 5", { correct: ["8 by 5"], unreadable: ["5 by 8"] }],
  ["Round 4.46 to 1 dp", "4.5", { correct: ["4.5 (rounded up)"], unreadable: ["4.5 (rounded to 4)"] }],
  ["Find angle x", "65", { correct: ["65 alternate or z angles"], wrong: ["65 alternate angles or 115"] }],
  ["How many pens are there?", "3", { wrong: ["3/7 days"] }],
  ["Make x the subject of y = 2x", "x = y/2", { wrong: ["x=±y/2"] }],
  ["Make x the subject of y = x^3", "x = ∛y", { wrong: ["x=±∛y"] }],
  ["Write x^2 + 6x + 2 in the form (x + a)^2 + b", "(x + 3)^2 - 7", { wrong: ["a=3 b=7 b=-7"] }],
  ["How many more has Tom than Ann?", "5", { correct: ["5 more than Ann"], unreadable: ["5 fewer than Ann"] }],
  [RULE, "subtract 3", { correct: ["take 3 from the last term"], unreadable: ["subtract from 3", "down 3%"] }],
  [RULE, "multiply by 2", { correct: ["x2"], unreadable: ["x^2", "double twice"] }],
  ["Work out 20 ÷ 3", "6 r 2", { correct: ["q=6, r=2", "r=2, q=6"], wrong: ["r=6, q=2", "remainder 6, quotient 2"] }],
  ["When does it arrive?", "3:15 pm", { wrong: ["4:15 = 3:15pm"] }],
  ["Find the percentage decrease from 80 to 68", "15%", { correct: ["down 15%"], wrong: ["up 15%", "15% more"] }],
  ["Describe 12", "divisible by 3", { wrong: ["indivisible by 3"] }],
  // Keys from a mark scheme.
  ...["Use the graph to estimate x when y = 4", "Use the graph to find the x-intercepts"].flatMap((question) => [
    [question, "3 ± 2", { correct: ["1, 5"], wrong: ["3", "5"] }],
    [question, "x = 3 ± 2", { correct: ["1, 5"], wrong: ["3"] }],
    [question, "±4", { correct: ["4, -4"], wrong: ["0", "4"] }],
  ]),
  ["From the graph, find the domain", "0 to 5", { wrong: ["3"] }],
  ["Estimate the ratio of boys to girls", "2 to 3", { correct: ["2:3"], wrong: ["2.5"] }],
  ["Estimate √50 by two consecutive integers", "between 7 and 8", { correct: ["7 and 8"], wrong: ["7.5"] }],
  ["Simplify 4:6", "2:3 (accept 2 to 3)", { correct: ["2:3"], wrong: ["2.5"] }],
  ...["1, 5 (accept 3 ± 2)", "x = 1 or x = 5 (accept 1 or 5)"].map((key) => [
    "Solve x^2 - 6x + 5 = 0",
    key,
    { correct: ["1, 5"], wrong: ["1", "3"] },
  ]),
  ["Solve x^2 = 16", "±4 (allow 4 or -4)", { correct: ["±4", "4", "-4"], wrong: ["0"] }],
  ["Solve x^2 = 16", "4 (accept ±4)", { correct: ["4", "±4"], wrong: ["2"] }],
  ...["allow 2 errors", "allow 2 dp", "allow ft from 2", "accept 2 if working is shown", "cannot accept 2"].map(
    (note) => [FRACTION_OF_AMOUNT, `15 (${note})`, { correct: ["15"], wrong: ["2"] }],
  ),
  ...["allow ±1", "accept answers in the range 14 to 16"].map((note) => [
    FRACTION_OF_AMOUNT,
    `15 (${note})`,
    { correct: ["14", "16"], wrong: ["17", "±1"] },
  ]),
])("marks answers to %j against the key %j", ([question, key, expectedAnswers]) => {
  const answersByVerdict = Object.groupBy(
    Object.values(expectedAnswers).flat(),
    (answer) => markAttempt(course, { question, key }, { answer }).verdict,
  );
  expect(answersByVerdict).toEqual(expectedAnswers);
});
