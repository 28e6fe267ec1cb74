import { defineCommand } from "../src/app/command.ts";
import { quizActions, runQuizCommand, suggestQuizChoices } from "../src/features/quizzes/index.ts";

export default defineCommand({
  name: "quiz",
  description: "Post a live check of one to five questions here, and watch the errors arrive.",
  forTeachers: true,
  options: {
    topic: {
      type: "text",
      description: "Such as adding fractions. Leave it out to see your latest quiz",
      autocomplete: true,
      maxLength: 100,
    },
    count: { type: "integer", description: "How many questions, from 1 to 5. Three by default" },
    group: { type: "text", description: "Only this group", autocomplete: true, maxLength: 100 },
  },
  runCommand: runQuizCommand,
  suggestChoices: suggestQuizChoices,
  actions: quizActions,
});
