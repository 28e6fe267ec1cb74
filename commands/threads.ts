import { defineCommand } from "../src/app/command.ts";
import { joinActions, runThreadsCommand } from "../src/features/tutoring/index.ts";

export default defineCommand({
  name: "threads",
  description: "Join one of your students' tutoring threads.",
  forTeachers: true,
  runCommand: runThreadsCommand,
  actions: joinActions,
});
