import { defineCommand } from "../../src/app/command.ts";
import {
  importActions,
  linkActions,
  runClassImportCommand,
  runClassLinkCommand,
  suggestImportedIds,
} from "../../src/features/corrections/index.ts";

export default [
  defineCommand({
    name: "class import",
    description: "Preview and add results from Forms, Moodle, Canvas, Kahoot or a markbook, or undo an import.",
    forTeachers: true,
    options: {
      file: { type: "file", description: "A CSV, .xlsx or JSON file. Leave it out to see or undo earlier imports" },
      dates: {
        type: "text",
        description: "How to read a date such as 01/02/2026",
        choices: ["day-first", "month-first"],
      },
    },
    runCommand: runClassImportCommand,
    actions: importActions,
  }),
  defineCommand({
    name: "class link",
    description: "Say which member each imported student id stands for.",
    forTeachers: true,
    options: {
      id: { type: "text", description: "An imported id. Leave it out to go through them all", autocomplete: true },
      member: { type: "member", description: "Whose it is. Leave it out to undo the id's link" },
    },
    suggestChoices: suggestImportedIds,
    runCommand: runClassLinkCommand,
    actions: linkActions,
  }),
];
