import { defineCommand } from "../src/app/command.ts";
import { askActions, MAX_QUESTION_LENGTH, runAskCommand } from "../src/features/practice/index.ts";

export default defineCommand({
  name: "ask",
  description: "Bring your own problem: see what it needs, warm up, and have your working checked.",
  options: {
    problem: { type: "text", description: "The problem, as it is written", maxLength: MAX_QUESTION_LENGTH },
    photo: { type: "file", description: "Or a photo or screenshot of it" },
  },
  runCommand: runAskCommand,
  actions: askActions,
});
