import { defineCommand } from "../src/app/command.ts";
import {
  audienceActions,
  DEFAULT_PROBLEM_COUNT,
  editActions,
  MAX_ASSIGNMENT_TITLE_LENGTH,
  resultActions,
  runAssignCommand,
  suggestAssignChoices,
} from "../src/features/assignments/index.ts";

export default defineCommand({
  name: "assign",
  description: "Set problems for the class or a group. You see them before they are posted.",
  forTeachers: true,
  options: {
    topics: { type: "text", description: "Such as area, or area, HCF", autocomplete: true, maxLength: 500 },
    problem: { type: "text", description: "A chosen problem. You can add more next", autocomplete: true },
    file: { type: "file", description: "A worksheet, question bank or quiz sheet whose problems to set" },
    due: { type: "text", description: "Such as friday, tomorrow 4pm or 12 March", maxLength: 60 },
    group: { type: "text", description: "Everyone, if you name no group", autocomplete: true, maxLength: 100 },
    count: { type: "integer", description: `How many problems on the topics (usually ${DEFAULT_PROBLEM_COUNT})` },
    title: { type: "text", description: "What students see it called", maxLength: MAX_ASSIGNMENT_TITLE_LENGTH },
    "hold-solutions": { type: "boolean", description: "Keep the solutions back until it is due" },
    "require-working": { type: "boolean", description: "Take no answer without working" },
  },
  runCommand: runAssignCommand,
  suggestChoices: suggestAssignChoices,
  actions: { ...editActions, ...audienceActions, ...resultActions },
});
