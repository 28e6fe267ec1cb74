import { suggestGroups } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import { groupOption, periodOption, runReportAccuracyCommand } from "../../src/features/reports/index.ts";

export default defineCommand({
  name: "report accuracy",
  description: "How often the forecasts came true in this class.",
  forTeachers: true,
  options: { period: periodOption, group: groupOption },
  suggestChoices: suggestGroups,
  runCommand: runReportAccuracyCommand,
});
