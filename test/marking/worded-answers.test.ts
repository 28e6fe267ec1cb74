// Model-written answers.
import { expect, test } from "vitest";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { revealsAnswer } from "../../src/marking/reveals.ts";
import { course } from "../support/course.ts";

const CLASS_RATIO = "A class of 30 has boys and girls in the ratio 2:3. How many of each?";
const RECTANGLE = "A rectangle has area 40 and perimeter 26. Find its length and width";
const AREA = "Find the area and perimeter of a 7 cm by 4 cm rectangle";
const RULE = "Describe the term-to-term rule";

test.for([
  ...["12, 18", "12 and 18", "12:18", "boys 12, girls 18"].map((key) => [
    CLASS_RATIO,
    key,
    { correct: ["12 boys and 18 girls", "18 girls and 12 boys", "12 boys 18 girls"], wrong: ["18 boys and 12 girls"] },
  ]),
  ...["8, 5", "length 8 cm, width 5 cm", "8 cm by 5 cm"].map((key) => [
    RECTANGLE,
    key,
    { correct: ["5 wide, 8 long", "5cm wide 8cm long", "w=5 l=8"], wrong: ["8 wide, 5 long"] },
  ]),
  ...["28 cm², 22 cm", "Area = 28 cm², Perimeter = 22 cm"].map((key) => [
    AREA,
    key,
    { correct: ["22cm and 28cm2", "28cm² 22cm", "perim 22 area 28"], wrong: ["22, 28", "area 22 perimeter 28"] },
  ]),
  ...["Find the first term a and the common difference d.", "Find the first term and the common difference."].map(
    (question) => [question, "2, 5", { correct: ["d=5, a=2"], wrong: ["a=5, d=2"], unreadable: ["q=5, p=2"] }],
  ),
  [
    "How old is each?",
    "Tom 36, Ava 12",
    { correct: ["A=12, T=36"], wrong: ["tom 12 ava 36"], unreadable: ["12 and 36"] },
  ],
  ["Find each price", "adult £8, child £5", { correct: ["kids 5 adults 8", "c=5 a=8"], wrong: ["a=5 c=8"] }],
  [
    "Find the mean, median and mode",
    "mean 4, median 3, mode 2",
    { correct: ["med:3 mean:4 mode:2"], wrong: ["3, 4, 2"] },
  ],
  ["Describe the translation", "3 right, 2 down", { correct: ["3 right 2 down"], wrong: ["3 left 2 down"] }],
  [
    "Find the lower and upper bounds",
    "LB 6.35, UB 6.45",
    { correct: ["6.35 and 6.45", "ub=6.45 lb=6.35", "6.35≤x<6.45"], wrong: ["6.3 to 6.5"] },
  ],
  [
    "Share 50 by 8. How many each, and how many are left?",
    "6 each, 2 left",
    { correct: ["6 and 2"], wrong: ["6 and 4"] },
  ],
  [
    "Who is faster, Sam or Jo, and by how much?",
    "Sam, by 2 seconds",
    { correct: ["sam by 2s"], wrong: ["jo by 2 seconds"] },
  ],
  [
    "P(red) is 0.15. How many reds do you expect in 200 spins?",
    "30",
    { correct: ["30 out of 200", "30 of the 200 spins", "30/200"], wrong: ["40 out of 200", "30 out of 100"] },
  ],
  ["How many quarters are in 3/4?", "3", { correct: ["3 quarters"], wrong: ["3/4"] }],
  [
    "Solve x^2 - 8x + 15 = 0",
    "3, 5",
    {
      correct: ["first root 3, second root 5", "roots 3 and 5", "(x-3)(x-5)=0 x=3 x=5", "3 n 5"],
      wrong: ["first root 3"],
    },
  ],
  [
    "Find the smaller root of x^2 - 8x + 15 = 0",
    "3",
    { correct: ["first root 3"], wrong: ["√3"], unreadable: ["root 3"] },
  ],
  ["Solve x^2 = 3", "x = ±√3", { correct: ["root 3 and negative root 3"], wrong: ["root 3"] }],
  [
    "Where does y = x^2 - 5x + 6 cross the x-axis?",
    "(2, 0) and (3, 0)",
    { correct: ["x=2 and x=3", "2,0 and 3,0"], wrong: ["y=2 and y=3"] },
  ],
  ["Find the midpoint", "(5, 2)", { correct: ["(5,2"], wrong: ["(2,5)"], unreadable: ["(5.2)"] }],
  ["Solve x^2 - x - 6 > 0", "x < -2 or x > 3", { correct: ["x<-2 x>3"], wrong: ["x>-2 x<3"] }],
  [
    "Find the area of a circle of radius 5 m in terms of π",
    "25π m²",
    { correct: ["25pi", "25 pi metres squared"], wrong: ["10pi"] },
  ],
  [
    RULE,
    "subtract 3",
    { correct: ["-3", "take away 3", "goes down by 3", "add -3"], wrong: ["add 3", "goes up by 3"], unreadable: ["3"] },
  ],
  [RULE, "add 5", { correct: ["+5", "plus 5", "goes up in 5s"], wrong: ["subtract 5", "times 5", "add 4"] }],
  [RULE, "divide by 2", { correct: ["÷2", "halve it", "times by 0.5"], wrong: ["x2", "double it"] }],
  [
    "Write the next two terms of 20, 14, 8, 2",
    "-4, -10",
    { correct: ["20,14,8,2,-4,-10"], wrong: ["20,14,8,2,-4,-8"], unreadable: ["-4,-10,-16"] },
  ],
  ["Find the nth term of 5, 8, 11", "3n + 2", { wrong: ["3x+5"], unreadable: ["3x+2"] }],
  ["Find the 10th term of 4n - 1", "39", { correct: ["term 10 = 39", "u10=39", "n=10, 39"], wrong: ["u10=41"] }],
  ["Find three consecutive numbers that add to 48", "15, 16, 17", { correct: ["15+16+17=48"], wrong: ["14+16+18=48"] }],
  [
    "How many coaches are needed?",
    "6 coaches",
    { correct: ["6 (5.77 rounded up)", "5.77 rounded up to 6", "at least 6"], wrong: ["at most 6"] },
  ],
  [
    "How much money is left?",
    "£5.75",
    { correct: ["£5:75"], wrong: ["£5.75 or £14.25"], unreadable: ["she spends £14.25 and has £5.75 left"] },
  ],
  ["Find the interest", "£60", { correct: ["£60 over 3 years"], unreadable: ["£60 (£20 per year)"] }],
  ["Find the percentage change", "15% increase", { correct: ["it went up by 15%"], wrong: ["it went down by 15%"] }],
  ["How many more has Sam than Jo?", "15", { correct: ["sam has 15 more than jo"] }],
  ["How much is left in the jug?", "1350 ml (1.35 l)", { correct: ["1.35", "1350"], wrong: ["1.35 ml"] }],
  ["Find the temperature", "-5°C", { correct: ["-5c", "-5 oC"], wrong: ["5c"] }],
  ["When does the bus arrive?", "15:25", { correct: ["15,25", "14:35+50=15:25"], wrong: ["14:35+50=15:15"] }],
  ["How long is the journey?", "2 hours 25 minutes", { wrong: ["2.25 hours"], unreadable: ["2.25"] }],
  ["Find angle x", "65°", { correct: ["65 z angles", "x=65 angles in a triangle = 180"], wrong: ["115 z angles"] }],
  ["Which is the modal class?", "10 < t ≤ 20", { correct: ["10-20", "10 to 20"], wrong: ["20-30"] }],
  ["Write the inequality shown", "-1 ≤ x < 3", { correct: ["x≥-1 x<3"], wrong: ["x<=-1 x>3"] }],
  ["Solve x² = 4x - 4", "2", { correct: ["2x=4 x=2", "x=4/2 x=2"], wrong: ["x=0 x=2", "x = -1 x = 2"] }],
  [CLASS_RATIO, "12 boys and 18 girls", { wrong: ["18b 12g"], unreadable: ["12b 18g"] }],
  ["List the factors of 10 above 1", "2, 5, 10", { wrong: ["2-5-11"], unreadable: ["2-5-10"] }],
  ["List the integers with -2 < n ≤ 3", "-1, 0, 1, 2, 3", { wrong: ["-2 to 3"], unreadable: ["-1 to 3"] }],
  ["Find the cost", "70p", { wrong: ["0.75", "0.07p"], unreadable: ["0.70", "0.70p", ".7p"] }],
  ["Solve x² - x - 6 > 0", "x < -2 or x > 3", { wrong: ["x>-2 and x<3"], unreadable: ["x<-2 and x>3"] }],
  ["State the conclusion", "Do not reject H0", { correct: ["fail to reject H0", "accept H0"], wrong: ["reject H0"] }],
  ["State the conclusion", "Reject H0", { correct: ["reject h0"], wrong: ["don't reject H0", "accept H0"] }],
  ["Describe 25", "not a multiple of 3", { correct: ["it isnt a multiple of 3"], wrong: ["a multiple of 3"] }],
  ["Describe the line", "passes through (0, 0)", { wrong: ["it does not pass through (0, 0)"] }],
  ...["5, as it cannot be negative", "x = 5 (a length cannot be negative)", "5"].map((key) => [
    "Find the length",
    key,
    { correct: ["5", "5 as a length can't be negative"], wrong: ["-5"] },
  ]),
  // Keys from a mark scheme.
  ...["12 (do not accept 13)", "12, don't accept 13", "12 do not allow 13", "12 (accept 14 but not 13)"].map((key) => [
    "Find x",
    key,
    { correct: ["12"], wrong: ["13"] },
  ]),
  ["Use the graph to find the roots of x² - 6x + 5", "3 ± 2", { correct: ["1 or 5"], wrong: ["3"] }],
  ["Find the probability", "3/8 oe", { correct: ["3/8", "0.375"], wrong: ["3/5"] }],
  ...["12 (2 marks)", "12 days [2 marks]", "(x =) 12", "12 (cm²)", "12.0(0)"].map((key) => [
    "Find it",
    key,
    { correct: ["12"], wrong: ["24"] },
  ]),
  ["Estimate 49 × 21", "1000 (accept 1050)", { correct: ["1000", "1050"], wrong: ["1025"] }],
  ...["4.2 - 4.4", "between 4.2 and 4.4", "4.3 ± 0.1", "4.3 (allow 4.2 to 4.4)"].map((key) => [
    "Read the value from the graph",
    key,
    { correct: ["4.2", "4.35", "4.4"], wrong: ["4.1", "4.5"] },
  ]),
  ["Measure the angle", "47° ± 2°", { correct: ["47", "49 degrees"], wrong: ["50"] }],
  ["Solve (x - 3)^2 = 4", "3 ± 2", { correct: ["1, 5"], wrong: ["3"] }],
  ["Write a multiple of 7 between 20 and 30", "21 or 28", { correct: ["21", "28", "21 or 28"], wrong: ["24"] }],
  ["Solve x^2 - 7x + 10 = 0", "2 or 5", { correct: ["5, 2"], wrong: ["5"] }],
  ["Find the time taken", "1.5 hours = 90 minutes", { correct: ["1.5", "90"], wrong: ["90 hours"] }],
  ["Convert 1.5 hours to minutes", "1.5 hours = 90 minutes", { correct: ["90"], wrong: ["1.5"] }],
  ["Find the area of the circle", "25π ≈ 78.5 cm²", { correct: ["25pi", "78.54cm2"], wrong: ["31.4"] }],
  ["Find a if a^2 = 9", "3 or -3", { correct: ["±3"], wrong: ["3"] }],
])("marks answers to %j against the key %j", ([question, key, expectedAnswers]) => {
  const answersByVerdict = Object.groupBy(
    Object.values(expectedAnswers).flat(),
    (answer) => markAttempt(course, { question, key }, { answer }).verdict,
  );
  expect(answersByVerdict).toEqual(expectedAnswers);
});

test.for([
  ["Estimate 49 × 21", "1000 (accept 1050)", "You should get 1050.", "Round each number first."],
  ["Find the probability", "3/8 oe", "It comes to 0.375.", "Count the outcomes."],
  [RULE, "subtract 3", "Each term is 3 less than the last.", "Subtract one term from the next."],
  [RULE, "multiply by 2", "The rule is times 2.", "Compare each term with the one before."],
])("for %j with the key %j, the guard stops %j but not %j", ([question, key, revealingHint, safeHint]) => {
  expect([revealingHint, safeHint].map((hint) => revealsAnswer(hint, { question, key }))).toEqual([true, false]);
});
