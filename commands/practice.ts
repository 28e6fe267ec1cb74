import { suggestPracticeTopics } from "../src/app/autocomplete.ts";
import { defineCommand } from "../src/app/command.ts";
import { loadNextAssignmentCard } from "../src/features/assignments/index.ts";
import {
  createNavigationActions,
  problemInstanceActions,
  runPracticeCommand,
  startActions,
} from "../src/features/practice/index.ts";

export default defineCommand({
  name: "practice",
  description: "Get a problem chosen for you, or carry on with an unanswered one.",
  options: {
    topic: { type: "text", description: "Such as area, fractions or HCF", autocomplete: true, maxLength: 100 },
  },
  runCommand: runPracticeCommand,
  suggestChoices: suggestPracticeTopics,
  actions: { ...startActions, ...problemInstanceActions, ...createNavigationActions(loadNextAssignmentCard) },
});
