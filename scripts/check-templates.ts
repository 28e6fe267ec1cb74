// Validates template files over 200 draws each: node scripts/check-templates.ts [--show] FILE...
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { generateProblem } from "../src/authoring/generate-problem.ts";
import { validateTemplate } from "../src/authoring/validate-template.ts";
import { loadCourse } from "../src/course/course.ts";
import { parseTemplates, type Template } from "../src/course/template.ts";
import { UserError } from "../src/shared/user-error.ts";

const course = loadCourse();

const DRAW_COUNT = 200;

/** Unknown concepts and misconceptions are warnings, not errors, because a class may define custom ones. */
function* listWarnings({ concepts, wrong }: Template): Generator<string> {
  for (const concept of concepts)
    if (!course.findConcept(concept)) yield `${course.getName(concept)} is not a concept of the course.`;
  for (const { misconception } of wrong)
    if (misconception && !course.findMisconception(misconception))
      yield `"${course.getMisconceptionName(misconception)}" is not in the catalogue.`;
}

function printSampleDraw(template: Template): void {
  const { question, choices, key, solution, hints, wrongAnswers } = generateProblem(template, 1);
  console.log(`    Q: ${question}${choices ? ` [${choices.join(" | ")}]` : ""}\n    Key: ${key}`);
  for (const step of solution.split("\n")) console.log(`      ${step}`);
  for (const hint of hints) console.log(`    Hint: ${hint}`);
  for (const { answer, feedback } of wrongAnswers) console.log(`    Wrong: ${answer} (${feedback})`);
}

function checkTemplate(template: Template, shouldPrintSample: boolean): void {
  const errors = validateTemplate(template, DRAW_COUNT);
  if (errors.length > 0) {
    console.log(`FAIL ${template.id}${errors.map((message) => `\n    ${message}`).join("")}`);
    process.exitCode = 1;
  } else {
    const questions = new Set(
      Array.from({ length: DRAW_COUNT }, (_, seed) => generateProblem(template, seed).question),
    );
    console.log(`ok   ${template.id}: ${questions.size} distinct questions in ${DRAW_COUNT} draws`);
    if (shouldPrintSample) printSampleDraw(template);
  }
  for (const warning of listWarnings(template)) console.log(`    Note: ${warning}`);
}

const { values, positionals } = parseArgs({ options: { show: { type: "boolean" } }, allowPositionals: true });
for (const file of positionals) {
  try {
    for (const template of parseTemplates(course, readFileSync(file, "utf8"), file))
      checkTemplate(template, values.show === true);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.log(`FAIL ${error.message}`);
    process.exitCode = 1;
  }
}
