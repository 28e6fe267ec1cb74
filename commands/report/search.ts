import { suggestGroups } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import { MAX_QUESTION_LENGTH } from "../../src/features/practice/index.ts";
import { groupOption, periodOption, runReportSearchCommand } from "../../src/features/reports/index.ts";

export default defineCommand({
  name: "report search",
  description: "The class's work on problems like this one.",
  forTeachers: true,
  options: {
    text: { type: "text", description: "A problem, or a few words.", required: true, maxLength: MAX_QUESTION_LENGTH },
    period: periodOption,
    group: groupOption,
  },
  suggestChoices: suggestGroups,
  runCommand: runReportSearchCommand,
});
