import { suggestGroups } from "../../src/app/autocomplete.ts";
import { defineCommand } from "../../src/app/command.ts";
import {
  classReportActions,
  groupOption,
  periodOption,
  runReportClassCommand,
} from "../../src/features/reports/index.ts";

export default defineCommand({
  name: "report class",
  description: "Who needs what: a heatmap, what to reteach, and who is stuck.",
  forTeachers: true,
  options: {
    period: periodOption,
    group: groupOption,
    anonymous: { type: "boolean", description: "No names or quotations: fit to show the class." },
  },
  suggestChoices: suggestGroups,
  runCommand: runReportClassCommand,
  actions: classReportActions,
});
