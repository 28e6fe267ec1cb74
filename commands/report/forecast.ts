import { suggestGroups } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import { runReportForecastCommand, worksheetActions } from "../../src/features/worksheets/index.ts";

export default defineCommand({
  name: "report forecast",
  description: "Paste or upload tomorrow's worksheet, and see who is likely to lack what.",
  forTeachers: true,
  options: {
    file: { type: "file", description: "Word, PDF, LaTeX, text or a question bank. Leave it out to paste instead" },
    group: { type: "text", description: "Everyone, if you name no group", autocomplete: true, maxLength: 100 },
  },
  runCommand: runReportForecastCommand,
  suggestChoices: suggestGroups,
  actions: worksheetActions,
});
