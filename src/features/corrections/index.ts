// Corrections: disputes, teachers' overrides, moderation, and imports of past attempts.

export { disputeActions, runDisputesCommand } from "./actions/dispute-actions.ts";
export { importActions, runClassImportCommand } from "./actions/import-actions.ts";
export { linkActions, runClassLinkCommand, suggestImportedIds } from "./actions/link-actions.ts";
export { runClassStudentCommand, studentActions } from "./actions/student-actions.ts";
export { renderCaseCard } from "./cards/dispute-cards.ts";
export { describeImportPlan, describeImportResult } from "./cards/import-cards.ts";
export { loadAttemptReview } from "./correct-attempt.ts";
export { diagnoseStoredAttempts } from "./diagnose-stored.ts";
export { describeFileSummary, type FileSummary } from "./import/file-summary.ts";
export { applyImportAtomically, type ConflictMode, undoImport } from "./import/import-attempts.ts";
export { listConfirmedImports } from "./import/import-queries.ts";
export { openAttemptFile } from "./import/read-file-task.ts";
export { AttemptFile } from "./import/read-rows.ts";
export {
  createImportContext,
  discardExpiredImports,
  discardStagedRows,
  loadAttemptFileOptions,
  stageImport,
} from "./import/stage-import.ts";
