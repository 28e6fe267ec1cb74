import { defineCommand } from "../src/app/command.ts";
import { historyActions, runHistoryCommand } from "../src/features/practice/index.ts";

export default defineCommand({
  name: "history",
  description: "Look back over your past work.",
  runCommand: runHistoryCommand,
  actions: historyActions,
});
