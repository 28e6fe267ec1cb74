import { generateProblem } from "../../src/authoring/generate-problem.ts";
import { parseTemplates, type Template } from "../../src/course/template.ts";
import { course } from "./course.ts";

const SUM_TEMPLATE = {
  id: "sum",
  concepts: ["Basic Math Operations"],
  difficulty: 0.1,
  draw: { a: { from: 11, to: 40 }, b: { from: 11, to: 40 } },
  question: "What is {a} + {b}?",
  key: "{a + b}",
  solution: ["{a} + {b} = {a + b}"],
  hints: ["Start with the tens.", "Add place by place.", "Now add the units."],
};

/** Returns the source of a valid template file with `overrides` applied. JSON is valid YAML. */
export const buildTemplateFile = (overrides: object = {}): string =>
  JSON.stringify([{ ...SUM_TEMPLATE, ...overrides }]);

export const buildTemplate = (overrides: object = {}): Template =>
  parseTemplates(course, buildTemplateFile(overrides), "mine.yaml")[0] as Template;

/** Returns `expression` as it is rendered in a question. */
export const renderExpression = (expression: string, overrides: object = {}): string =>
  generateProblem(buildTemplate({ ...overrides, question: `{${expression}}` }), 1).question;
