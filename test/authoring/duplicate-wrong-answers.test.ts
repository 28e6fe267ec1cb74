import { expect, it } from "vitest";
import { generateProblem } from "../../src/authoring/generate-problem.ts";
import { buildTemplate } from "../support/templates.ts";
import { generateArray } from "../support/test-data.ts";

it.each([
  ["{a}", "{b}"],
  ["{a} cm", "{b}"],
  ["{2 * a}/2", "{b}"],
])("redraws when the wrong answers %s and %s are equal", (...answers) => {
  const template = buildTemplate({
    draw: { a: { from: 11, to: 12 }, b: { from: 11, to: 12 } },
    wrong: answers.map((answer) => ({ answer, type: "incomplete", feedback: "Add the other number." })),
  });
  const keys = generateArray(20, (seed) => generateProblem(template, seed).key);
  expect(new Set(keys)).toEqual(new Set(["23"]));
});
