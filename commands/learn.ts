import { suggestPracticeTopics } from "../src/app/autocomplete.ts";
import { defineCommand } from "../src/app/command.ts";
import { learnActions, runLearnCommand } from "../src/features/practice/index.ts";

export default defineCommand({
  name: "learn",
  description: "Read a 30-second refresher and a worked example.",
  options: {
    concept: { type: "text", description: "Such as area or HCF", required: true, autocomplete: true, maxLength: 100 },
  },
  runCommand: runLearnCommand,
  suggestChoices: suggestPracticeTopics,
  actions: learnActions,
});
