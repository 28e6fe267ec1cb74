// Problem bank: a class's custom problems, their previews and their regrading.

export { createProblemAction, problemActions } from "./actions/problem-actions.ts";
export {
  runProblemsAddCommand,
  runProblemsEditCommand,
  runProblemsImportCommand,
  runProblemsListCommand,
  runProblemsRetireCommand,
  suggestProblems,
} from "./actions/problem-commands.ts";
export { renderConceptsForm, renderKeyField, renderSolutionField } from "./cards/forms.ts";
export { formatKeyFlag, formatRegradeSummary, renderCustomProblemChoice } from "./cards/problem-cards.ts";
export { formatNotes } from "./cards/upload-preview-card.ts";
export { listProblemCopies, listProblemCopyAttempts } from "./copy-queries.ts";
export { confirmProblemKey, editCustomProblem, setProblemConcepts } from "./edit.ts";
export { importProblemsForAssignment } from "./import-for-assignment.ts";
export { parseProblemUpload } from "./parse-problem-upload.ts";
export type { UploadedFile } from "./read-file.ts";
export {
  formatMark,
  getAuditSubject,
  planRegrade,
  type RegradeResult,
  regradeAttempts,
  retagCopies,
} from "./regrade.ts";
export { findSuspectKeys, type SuspectKey } from "./suspect-keys.ts";
export { parseConceptList, VALIDATE_PROBLEM_COMPUTATION } from "./validation.ts";
