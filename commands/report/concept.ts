import { defineCommand } from "../../src/app/command.ts";
import {
  groupOption,
  periodOption,
  runReportConceptCommand,
  suggestReportConceptChoices,
} from "../../src/features/reports/index.ts";

export default defineCommand({
  name: "report concept",
  description: "One concept: who needs it, the trend and the working.",
  forTeachers: true,
  options: {
    concept: { type: "text", description: "Such as area or HCF.", required: true, autocomplete: true, maxLength: 200 },
    period: periodOption,
    group: groupOption,
  },
  suggestChoices: suggestReportConceptChoices,
  runCommand: runReportConceptCommand,
});
