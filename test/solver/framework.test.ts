import { describe, expect, it } from "vitest";
import { loadCourse } from "../../src/course/course.ts";
import { SKILLS } from "../../src/course/skills.ts";
import { findNextStep } from "../../src/solver/next-step.ts";
import { generateSimilarQuestion } from "../../src/solver/similar-question.ts";
import { solveQuestion } from "../../src/solver/solve-question.ts";

describe("the question reader", () => {
  it.each([
    ["Q3. Solve 2x + 3 = 11. Show your working. [2 marks]", "x = 4"],
    ["In the following exercises, solve the equation $$\\frac{x}{3}+2=5$$", "x = 9"],
    ["(b) Solve for y: 3(y - 1) = y + 8", "y = 11/2"],
    ["solve for x 2x+5=17", "x = 6"],
    ["Solve the eqaution $2x$ + $1$ $=$ $9$", "x = 4"],
    ["Solve 3x = 2. Give your answer to 2 decimal places.", "x = 0.67"],
    ["Solve 4x = 9, giving your answer as a mixed number", "x = 2 1/4"],
  ])("reads %s", (question, key) => {
    expect(solveQuestion(question)?.key).toBe(key);
  });

  it.each([
    "What is the first step to solve 2x + 3 = 11?",
    "Which value does not solve 2x + 3 = 11?",
    "Estimate the solution of 2.1x = 9.8",
    "Tom says x = 4 solves 2x + 3 = 11. Who is correct?",
    "Solve 2x + 3 = 11 for y",
    "Solve 2x + 3 = 11 when x = 5",
    "Solve 2x + 3 = 11 and double it",
    "Solve 2x + 3 = 11 ![diagram](a.png)",
    "Solve 2x + 3 = 11. Give your answer in metres.",
    "Solve 3x = 2 to 1 decimal place to 2 decimal places",
  ])("abstains on %s", (question) => {
    expect(solveQuestion(question)).toBeUndefined();
  });
});

describe("findNextStep", () => {
  const question = "Solve 3(x + 2) = 21";

  it("continues from a line that the solver's own method does not have", () => {
    expect(findNextStep(question, "x + 2 = 7")).toMatchObject({ step: { hint: "Subtract 2 from both sides." } });
  });

  it("recognises the answer and does not continue a false line", () => {
    expect(findNextStep(question, "x = 5")).toEqual({ kind: "finished" });
    expect(findNextStep(question, "3x + 2 = 21")).toBeUndefined();
  });
});

describe("generateSimilarQuestion", () => {
  it("keeps the wording and the rules, and changes the answer to another integer", () => {
    const question = "Solve $3x + 4 = 19$";
    const similar = generateSimilarQuestion(question, 1);
    expect(similar.question).toMatch(/^Solve \$\d+x \+ \d+ = \d+\$$/);
    expect(similar.key).toMatch(/^x = -?\d+$/);
    expect(similar.key).not.toBe("x = 5");
    expect(similar.steps.map(({ rule }) => rule)).toEqual(solveQuestion(question).steps.map(({ rule }) => rule));
    expect(generateSimilarQuestion(question, 1).question).toBe(similar.question);
  });
});

it("rolls each skill up to a concept of the course", () => {
  const course = loadCourse();
  expect(Object.values(SKILLS).filter(({ concept }) => !course.findConcept(concept))).toEqual([]);
});
