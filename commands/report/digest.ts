import { suggestGroups } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import { digestActions, groupOption, runReportDigestCommand } from "../../src/features/reports/index.ts";

export default defineCommand({
  name: "report digest",
  description: "Have last week's report posted each Monday, where only teachers can read it.",
  forTeachers: true,
  options: { channel: { type: "channel", description: "A channel that only teachers can read." }, group: groupOption },
  suggestChoices: suggestGroups,
  runCommand: runReportDigestCommand,
  actions: digestActions,
});
