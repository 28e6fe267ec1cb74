import { suggestGroups } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import { exportActions, groupOption, periodOption, runReportExportCommand } from "../../src/features/reports/index.ts";

export default defineCommand({
  name: "report export",
  description: "Gradebook, mastery and attempts as CSV, and a report to print.",
  forTeachers: true,
  options: { period: periodOption, group: groupOption },
  suggestChoices: suggestGroups,
  runCommand: runReportExportCommand,
  actions: exportActions,
});
