// Reports: class, student and concept reports, exports and weekly digests.

export { classReportActions, runReportClassCommand } from "./actions/class-actions.ts";
export { digestActions, runReportDigestCommand } from "./actions/digest-actions.ts";
export { exportActions, runReportExportCommand } from "./actions/export-actions.ts";
export { groupOption, periodOption } from "./actions/parse-scope.ts";
export {
  runReportAccuracyCommand,
  runReportConceptCommand,
  runReportSearchCommand,
  runReportStudentCommand,
  suggestReportConceptChoices,
} from "./actions/report-commands.ts";
export { sendDigests } from "./actions/send-digests.ts";
