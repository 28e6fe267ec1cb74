import { defineCommand } from "../src/app/command.ts";
import { reviewActions, runReviewCommand } from "../src/features/practice/index.ts";

export default defineCommand({
  name: "review",
  description: "Try your past gaps again, with fresh numbers.",
  runCommand: runReviewCommand,
  actions: reviewActions,
});
