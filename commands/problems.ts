import { defineCommand } from "../src/app/command.ts";
import {
  problemActions,
  runProblemsAddCommand,
  runProblemsEditCommand,
  runProblemsImportCommand,
  runProblemsListCommand,
  runProblemsRetireCommand,
  suggestProblems,
} from "../src/features/problem-bank/index.ts";

const problemOption = {
  type: "text",
  description: "Its number, or words from it",
  required: true,
  autocomplete: true,
} as const;

export default [
  defineCommand({
    name: "problems add",
    description: "Write a problem of your own for the class.",
    forTeachers: true,
    runCommand: runProblemsAddCommand,
    actions: problemActions,
  }),
  defineCommand({
    name: "problems import",
    description: "Preview and add the problems in a worksheet, a question bank or a quiz sheet.",
    forTeachers: true,
    options: {
      file: {
        type: "file",
        description: "Word, PDF, LaTeX, Markdown, GIFT, Aiken, Moodle XML, QTI, CSV, .xlsx or YAML templates",
        required: true,
      },
    },
    runCommand: runProblemsImportCommand,
  }),
  defineCommand({
    name: "problems list",
    description: "See the class's own problems, and previews that are waiting.",
    forTeachers: true,
    options: { search: { type: "text", description: "Words from a question, or a concept", maxLength: 40 } },
    runCommand: runProblemsListCommand,
  }),
  defineCommand({
    name: "problems edit",
    description: "Change a problem's wording, key or concepts.",
    forTeachers: true,
    options: { problem: problemOption },
    suggestChoices: suggestProblems,
    runCommand: runProblemsEditCommand,
  }),
  defineCommand({
    name: "problems retire",
    description: "Stop setting a problem. Past work on it is kept.",
    forTeachers: true,
    options: { problem: problemOption },
    suggestChoices: suggestProblems,
    runCommand: runProblemsRetireCommand,
  }),
];
