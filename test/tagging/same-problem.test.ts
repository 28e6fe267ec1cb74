import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateProblem, generateSampleQuestion } from "../../src/authoring/generate-problem.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";
import { areSameProblem, computeNumberMask, getProblemText } from "../../src/tagging/identity/same-problem.ts";
import { course } from "../support/course.ts";

const RUG = "A rug is 3 m by 4 m. What is its area?";
const BAG = "A bag has 3 red and 5 blue balls. What is the probability of drawing a red ball?";

function areMasksNested(a, b) {
  const masks = [a, b].map(computeNumberMask);
  return masks.includes(masks[0] & masks[1]);
}

test.each([
  ["Solve 2x + 3 = 11.", "Q1 Solve 2x + 3 = 11."],
  ["Solve 2x + 3 = 11.", "Q1 2x+3=11"],
  ["Solve 2x + 3 = 11.", "4b) solve $2y+3=11$ (2 marks)"],
  ["Solve 2x + 3 = 11.", "I'm stuck on page 42 question 7: 11 = 3 + 2*x"],
  ["Solve 2x + 3 = 11.", "1. 5x - 1 = 9\n2. 2x + 3 = 11\n3. 7x = 21"],
  ["Tickets cost £7 for 5 people, so 7x + 5 = 47. Find x, to 1 decimal place.", "7x+5=47"],
  ["Solve (x + 1)/2 = 5.", "$\\frac{x+1}{2}=5$"],
  ["Solve x² − 5x + 6 = 0.", "find the roots of x^2-5x+6=0"],
  ["Solve x² − 5x + 6 = 0.", "\\(x^{2} - 5x + 6 = 0\\)"],
  ["Work out 2/3 + 1/4.", "$\\frac{2}{3}+\\frac14$"],
  ["Work out 2/3 + 1/4.", "what's ⅔ + ¼ = ?"],
  ["What is 6 × 7?", "6x7"],
  ["What is 6 × 7?", "six times seven"],
  ["Work out 144 ÷ 12.", "144/12"],
  ["Expand 3(x + 4).", "3 (x+4)"],
  ["A 5 m wall has area x² + 5x = 24. Find its height x.", "solve x^2+5x=24 by factorising"],
  ["Find the line perpendicular to y = 3x + 2 through (1, 5).", "ugh cant do y=3x+2"],
  ["Find the line perpendicular to y = 3x + 2 through (1, 5).", "what is perpendicular to y=3x+2"],
  ["Find the gradient of y = 3x + 2.", "Find the gradient of y = 3x + 2. Is it about perpendicular lines?"],
  ["Differentiate 2x³ ln(x)", "find the derivative of 2x^3 ln(x)"],
  ["Solve 2x + 3 = 11.", "2x+3=11 i think"],
  ["Simplify √(64x¹²)", "simplify sqrt(64x^12)"],
  [RUG, "area of a rug 3 m × 4 m"],
  [RUG, "Find the area of a rug that is 3m by 4m"],
  [RUG, "whats the area of a rug measuring three m by four m"],
  [RUG, `Question 12. ${RUG} I got 7 but it is wrong.`],
  [RUG, `1. Find 20% of 60.\n2. ${RUG}\n3. Round 4.56 to the nearest whole number.`],
  [BAG, "There are 5 blue balls and 3 red ones in a bag. Find the probability of red."],
  ["Find the highest common factor of 12 and 18.", "greatest common divisor of 12 and 18"],
  [
    "A car costs £12,500 and loses 15% of its value. What is it worth?",
    "car costs 12500, loses 15%, what is it worth now",
  ],
  ["Name the longest side of a right-angled triangle.", "Q3 name the longest side of a right angled triangle"],
  ["Work out 2/3 x 3/5", "Work out 3/5 x 2/3"],
  ["Work out 2/3 × 3/5", "3/5 times 2/3"],
  ["Work out 1 1/2 × 2/3", "Work out 2/3 × 1 1/2"],
  ["Work out 7 x -4", "Work out -4 x 7"],
  ["Work out 20 - 3 × 4", "Work out 20 - 4 × 3"],
  ["Work out 5 x (3 + 4)", "Work out (4 + 3) x 5"],
  ["Expand (x + 2)(x - 5)", "Expand (x - 5)(2 + x)"],
  ["Solve 2x + 3 < 11", "Solve 3 + 2x < 11"],
  ["share 72 in the ratio 4:5", "share 72 in the ratio 5:4"],
  ["Divide £90 in the ratio 2:3:4", "Divide £90 in the ratio 4:2:3"],
  ["Simplify 12:18", "Simplify 18:12"],
  ["Find the HCF of 12 and 18.", "Find the HCF of 18 and 12."],
  ["Find the mean of 2, 3, 8, 11.", "Find the mean of 11, 2, 8, 3."],
  ["Multiply 23 by 14", "Multiply 14 by 23"],
  [RUG, "A rug is 4 m by 3 m. What is its area?"],
])("%j is the same problem as %j", (a, b) => {
  expect([areSameProblem(a, b), areSameProblem(b, a), areMasksNested(a, b)]).toEqual([true, true, true]);
});

test.each([
  ["Solve 2x + 3 = 11.", "Solve 3x + 2 = 11."],
  ["Solve 2x + 3 = 11.", "Solve 2x - 3 = 11."],
  ["Solve 2x + 3 = 11.", "Solve 2(x + 3) = 11."],
  ["Solve 2x + 3 = 11.", "Solve 2x + 3 < 11."],
  ["Solve 2x + 3 = 11.", "Solve 12x + 3 = 11."],
  ["Work out 3 + 4.", "Work out 3 × 4."],
  ["Work out 3 + 4.", "Work out 3 + 4 + 5."],
  ["Work out 6² + 7².", "Work out 6² + 7² + … + 21²."],
  ["Work out 7 - 4.", "Work out 4 - 7."],
  ["Work out 2^5.", "Work out 2/5."],
  ["Given f(x) = 4x - 6, find f(4).", "Given f(x) = 4x - 6, find f(6)."],
  ["a² + b² = c²", "Use a² + b² = c² to find the hypotenuse when the sides are 5 and 12."],
  ["Find 2x + 1 when x = 3.", "Find 5x when x = 3."],
  [RUG, "A rug is 3 m by 4 m. What is its perimeter?"],
  [RUG, "A rug is 3 m by 5 m. What is its area?"],
  [RUG, "Sam has 3 apples and buys 4 more. How many has he now?"],
  [RUG, "What is its area?"],
  [RUG, "A rug is 3 m by 4 m. It has a border 1 m wide. Find the area of the border."],
  [BAG, BAG.replace("a red ball", "a blue ball")],
  [BAG, BAG.replace("3 red and 5", "5 red and 3")],
  [BAG, BAG.replace("of drawing", "of not drawing")],
  ["Find the mean of 2, 3, 3, 8.", "Find the median of 2, 3, 3, 8."],
  ["Find the HCF of 12 and 18.", "Find the LCM of 12 and 18."],
  ["Find the HCF of 12 and 18.", "Find the HCF of 12, 18 and 30."],
  ["Increase 60 by 20%.", "Decrease 60 by 20%."],
  ["Find the distance from (-3, 4) to the origin.", "Find the distance from (3, 4) to the origin."],
  ["Find the gradient of y = 3x + 2.", "Find the gradient of a line perpendicular to y = 3x + 2."],
  ["Make x the subject of y = 7x + 2", "What type of graph does y = 7x + 2 have?"],
  ["Integrate 4x + 3", "Find the value of 4x + 3 when x = 9"],
  ["Differentiate 6x²", "Differentiate 6e^x + x²"],
  ["Differentiate 2x³ ln(x)", "Differentiate 2x³ e^x"],
  ["Find the conjugate of 4 + 3i", "Find the conjugate of 3 + 4i"],
  ["Work out 7C2.", "Solve |x + 7| > 2."],
  ["Find the next term of 5, 9, 13, 17", "Find the nth term of 5, 9, 13, 17"],
  ["Which solid best models the volume of a brick?", "Which solid best models the volume of an orange?"],
  ["How many sides has a hexagon?", "How many sides has a pentagon?"],
  ["Work out 2/3 ÷ 3/5", "Work out 3/5 ÷ 2/3"],
  ["Work out 2/3 - 3/5", "Work out 3/5 - 2/3"],
  ["Work out 2^5", "Work out 5^2"],
  ["Work out 2^3 × 5", "Work out 2^5 × 3"],
  ["Work out 12 ÷ 3 × 2", "Work out 12 ÷ 2 × 3"],
  ["Work out 2 + 3 × 4", "Work out 3 + 2 × 4"],
  ["Work out 5 × (7 - 4)", "Work out (4 - 7) × 5"],
  ["Expand (x + 2)(x - 5)", "Expand (x + 5)(x - 2)"],
  ["Solve 2x + 3 < 11", "Solve 11 < 2x + 3"],
  ["Divide 12 by 4", "Divide 4 by 12"],
  ["share 72 in the ratio 4:5", "share 4 in the ratio 72:5"],
  [
    "Tom and Amy share 72 in the ratio 4:5. What does Amy get?",
    "Tom and Amy share 72 in the ratio 5:4. What does Amy get?",
  ],
  ["Find the mean of -2, 3, 8.", "Find the mean of -3, 2, 8."],
  ["Find the area of a rug 3 m by 40 cm.", "Find the area of a rug 40 m by 3 cm."],
])("%j is not the same problem as %j", (a, b) => {
  expect([areSameProblem(a, b), areSameProblem(b, a)]).toEqual([false, false]);
});

test("numeric choices identify a question that has no number, in any order", () => {
  const [first, shuffled, other] = [
    ["4", "7", "9"],
    ["9", "4", "7"],
    ["8", "11", "15"],
  ].map((choices) => getProblemText({ question: "Which is prime?", choices }));
  expect([areSameProblem(first, shuffled), areSameProblem(first, other)]).toEqual([true, false]);
});

test("stored masks keep their meaning", () => {
  expect(["No number", "Solve 2x + 3 = 11.", "£12,500 at 1.5%"].map(computeNumberMask)).toEqual([
    0, 83951616, 33558528,
  ]);
});

test("two linear equations are the same problem exactly if their coefficients are equal, in any notation", async () => {
  const coefficients = fc.tuple(
    fc.integer({ min: 2, max: 4 }),
    fc.constantFrom(-3, -2, 2, 3),
    fc.integer({ min: 2, max: 4 }),
  );
  const style = fc.record({
    prefix: fc.constantFrom("", "Q1 ", "3. ", "Solve ", "Question 4: solve ", "help me with "),
    space: fc.constantFrom("", " ", "  "),
    delimiter: fc.constantFrom("", "$"),
    variable: fc.constantFrom("x", "y", "n", "a"),
  });
  const formatEquation = ([a, b, c], { prefix, space, delimiter, variable }) =>
    prefix + delimiter + [a + variable, b < 0 ? "-" : "+", Math.abs(b), "=", c].join(space) + delimiter;
  const property = fc.property(coefficients, coefficients, style, style, (first, second, firstStyle, secondStyle) => {
    const question = formatEquation(first, firstStyle);
    expect(areSameProblem(question, formatEquation(first, secondStyle))).toBe(true);
    expect(areSameProblem(question, formatEquation(second, secondStyle))).toBe(first.join() === second.join());
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("matching is symmetric and implies nested masks, for any text", async () => {
  const fragment = fc.constantFrom(..."2 3 -3 0.5 x + - = / ( ) . ? area rug not Q1 $ \\frac ^".split(" "), "\n");
  const text = fc.oneof(
    fc.array(fragment, { maxLength: 6 }).map((parts) => parts.join(" ")),
    fc.string({ unit: "grapheme" }),
  );
  const property = fc.property(text, text, text, (shared, suffixA, suffixB) => {
    const [a, b] = [`${shared} ${suffixA}`, `${shared} ${suffixB}`];
    expect(areSameProblem(a, b)).toBe(areSameProblem(b, a));
    if (areSameProblem(a, b)) expect(areMasksNested(a, b)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

describe("over the built-in templates", () => {
  const SEEDS = [1, 2, 3];
  /** Pairs of templates that can draw one problem, with its key in different words. */
  const EQUIVALENT_TEMPLATES = [["root-equals-linear-expression", "reject-extraneous-root"]];

  /** Draws only the text and key. A solver's key is computed on demand, since only matching pairs need it. */
  function drawProblems(template) {
    const keyedTemplate = { ...template, solution: [], hints: [], wrong: [], diagram: undefined };
    return SEEDS.map((seed) => {
      const problem = template.key
        ? generateProblem(keyedTemplate, seed)
        : { question: generateSampleQuestion(template, seed) };
      return { id: template.id, text: getProblemText(problem), key: problem.key };
    });
  }
  const drawsByTemplate = course.templates.map(drawProblems);
  const problems = drawsByTemplate.map(([problem]) => problem);

  test.each([
    ["a label", (text) => `Q1 ${text}`],
    ["a list number and a mark count", (text) => `7) ${text} [3 marks]`],
    [
      "other spacing and case",
      (text) =>
        text
          .replace(/ ([+=×÷−]) /g, "$1")
          .replaceAll(" ", "  ")
          .toUpperCase(),
    ],
    [
      "ASCII notation",
      (text) =>
        text
          .replaceAll("−", "-")
          .replaceAll("×", "*")
          .replace(
            /(?<![⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣ])⁻?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿˣ])/g,
            (exponent) => `^${exponent.normalize("NFKC")}`,
          ),
    ],
    ["a request for help", (text) => `Please can you help me with this? ${text.replace(/Find|Work out/, "Calculate")}`],
  ])("every problem is recognized with %s", (_name, rewrite) => {
    expect(problems.map(({ text }) => text).filter((text) => !areSameProblem(text, rewrite(text)))).toEqual([]);
  });

  test("no two problems with different keys are the same problem", () => {
    const getCanonicalKey = ({ key, text }) =>
      (key ?? solveQuestion(text)?.key)?.replace(/(?<!\p{L})[a-z](?!\p{L})/gu, "x");
    const draws = drawsByTemplate.flat().map((problem) => ({ ...problem, mask: computeNumberMask(problem.text) }));
    // Each block of draws fits in the matcher's cache of parsed texts.
    const BLOCK_SIZE = 500;
    const matches = [];
    for (let start = 0; start < draws.length; start += BLOCK_SIZE)
      for (let index = start; index < draws.length; index++)
        for (const b of draws.slice(start, Math.min(index, start + BLOCK_SIZE))) {
          const a = draws[index];
          const sharedBits = a.mask & b.mask;
          if ((sharedBits === a.mask || sharedBits === b.mask) && areSameProblem(a.text, b.text)) matches.push([a, b]);
        }
    const falseMatches = matches
      .filter(([a, b]) => getCanonicalKey(a) !== getCanonicalKey(b))
      .filter(
        ([a, b]) => !EQUIVALENT_TEMPLATES.some((ids) => a.id !== b.id && ids.includes(a.id) && ids.includes(b.id)),
      )
      .map(([a, b]) => `${a.id}: ${a.text} | ${b.id}: ${b.text}`);
    expect(falseMatches).toEqual([]);
  });
});
