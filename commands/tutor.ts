import { suggestPracticeTopics } from "../src/app/autocomplete.ts";
import { defineCommand } from "../src/app/command.ts";
import { MAX_QUESTION_LENGTH } from "../src/features/practice/index.ts";
import { handleChannelMessage, runTutorCommand, threadActions, tutorActions } from "../src/features/tutoring/index.ts";

export default defineCommand({
  name: "tutor",
  description: "Work through a problem line by line, in a private thread, with hints as you go.",
  options: {
    problem: { type: "text", description: "Your own problem, as it is written", maxLength: MAX_QUESTION_LENGTH },
    topic: { type: "text", description: "Or a topic, such as area or HCF", autocomplete: true, maxLength: 100 },
    photo: { type: "file", description: "Or a photo or screenshot of your problem" },
  },
  onMessage: { label: "Tutor me on this", option: "problem", imageOption: "photo" },
  runCommand: runTutorCommand,
  suggestChoices: suggestPracticeTopics,
  handleMessage: handleChannelMessage,
  actions: { ...threadActions, ...tutorActions },
});
