import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateProblem } from "../../../src/authoring/generate-problem.ts";
import { classifyLines, isIncorrectLine } from "../../../src/features/tutoring/classify-lines.ts";
import { course } from "../../support/course.ts";

const createGapAnswer = (answer) => ({ answer, type: "wrong-concept", missing: ["area-calculation"], feedback: "No." });
const triangleProblem = {
  question: "A triangle has a base of 14 cm and a height of 9 cm. Find its area.",
  key: "63 cm²",
  solution: "7 × 9 = 63",
  wrongAnswers: [createGapAnswer("126 cm²"), createGapAnswer("23 cm²")],
};

test.each([
  ["14 ÷ 2 = 7", "valid"],
  ["14 × 9 = 136", "false"],
  ["14 + 9 = 23", "misconception"],
  ["so the area is 23", "misconception"],
  // 126 is also an intermediate value (before halving), so it is a misconception only when given as the result.
  ["14 × 9 = 126", "valid"],
  ["126", "misconception"],
  ["7 × 9 = 63", "answer"],
  ["is it 63?", "answer"],
  ["The area is 63 cm²", "answer"],
  ["final answer: 60", "answer"],
  ["60", "value"],
  ["7 × 9", "valid"],
  ["7 × 8", "unchecked"],
  ["the height is 9", "unchecked"],
  ["why is it 63?", "chat"],
  ["why isn't 14 × 9 = 136?", "chat"],
  ["i don't get the 14", "chat"],
  ["thanks", "chat"],
  ["is 14 ÷ 2 = 7?", "valid"],
  ["does 14 × 9 = 136", "false"],
  ["can i do 126/2 = 63", "answer"],
  ["oh wait its 63", "answer"],
  ["how about 63?", "answer"],
  ["is 63 prime?", "chat"],
  ["14 × 9 = ?", "unchecked"],
  ["answer: idk", "chat"],
  ["the answer is not 126", "unchecked"],
])("%j is classified as %s", (line, kind) => {
  expect(classifyLines(triangleProblem, [], line)).toMatchObject([{ kind }]);
});

test.each([
  ["Solve 3x + 5 = 26.", "so x is 7 i think", "valid"],
  ["Solve 3x + 5 = 26.", "is x = 8?", "false"],
  ["Solve 3x + 5 = 26.", "answer: 8", "false"],
  ["Solve 3x + 5 = 26.", "answer: x = 8", "false"],
  ["Solve 3x + 5 = 26.", "answer: 7", "answer"],
  ["Solve 3x + 5 = 26 and find 2x.", "answer: 14", "answer"],
  ["Solve 3x = 10", "answer: 3.33", "answer"],
  ["Solve x^2 = 9", "answer: -3", "answer"],
])("with no key for %j, %j is classified as %s", (question, line, kind) => {
  expect(classifyLines({ question }, [], line)).toMatchObject([{ line, kind }]);
});

test("a step whose value is both a known wrong answer and a possible intermediate is valid, with the wrong answer attached", () => {
  expect(classifyLines(triangleProblem, [], "14 × 9 = 126")).toMatchObject([
    { kind: "valid", known: { answer: "126 cm²" } },
  ]);
});

test("no line of a built-in template's solution is flagged", () => {
  const flaggedLines = course.templates.flatMap((template) => {
    const problem = generateProblem(template, 5);
    return classifyLines(problem, [], problem.solution).filter(isIncorrectLine);
  });
  expect(flaggedLines).toEqual([]);
});

test("every line of any message is classified, and no text is lost", async () => {
  const tokenArbitrary = fc.constantFrom(
    "x",
    "=",
    "63",
    "answer",
    " ",
    "\n",
    "?",
    "(",
    "is",
    "/",
    "0",
    "\\frac{",
    "😀",
    "-",
  );
  await fc.assert(
    fc.property(fc.array(tokenArbitrary, { maxLength: 25 }), (parts) => {
      const text = parts.join("");
      const lines = classifyLines(triangleProblem, [], text).map(({ line }) => line);
      expect(lines.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    }),
    { seed: 1, numRuns: 300 },
  );
});
