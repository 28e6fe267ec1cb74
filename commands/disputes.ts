import { defineCommand } from "../src/app/command.ts";
import { disputeActions, runDisputesCommand } from "../src/features/corrections/index.ts";

export default defineCommand({
  name: "disputes",
  description: "Settle marks that students disagree with, and check keys that look wrong.",
  forTeachers: true,
  runCommand: runDisputesCommand,
  actions: disputeActions,
});
