import { suggestStudents } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import { periodOption, runReportStudentCommand } from "../../src/features/reports/index.ts";

export default defineCommand({
  name: "report student",
  description: "One student's gaps, trend and working.",
  forTeachers: true,
  options: {
    student: { type: "text", description: "Start typing a name.", required: true, autocomplete: true, maxLength: 200 },
    period: periodOption,
  },
  suggestChoices: suggestStudents,
  runCommand: runReportStudentCommand,
});
