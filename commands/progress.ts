import { defineCommand } from "../src/app/command.ts";
import { runProgressCommand } from "../src/features/practice/index.ts";

export default defineCommand({
  name: "progress",
  description: "See what you have mastered, and what to do next.",
  runCommand: runProgressCommand,
});
