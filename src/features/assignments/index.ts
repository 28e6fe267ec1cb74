// Assignments: drafting, posting, working through and grading assigned problems.

export { DEFAULT_PROBLEM_COUNT, runAssignCommand, suggestAssignChoices } from "./actions/assign-command.ts";
export { audienceActions } from "./actions/audience-actions.ts";
export { loadNextAssignmentCard } from "./actions/continue-assignment.ts";
export { createAssignmentAction, editActions } from "./actions/edit-actions.ts";
export { loadAssignmentCard } from "./actions/render-assignment.ts";
export { resultActions } from "./actions/result-actions.ts";
export { runAssignmentsCommand, studentAssignmentActions } from "./actions/student-actions.ts";
export { renderAnnouncementCard } from "./cards/student-cards.ts";
export {
  canManageGroup,
  createAssignmentDraft,
  listVisibleAssignments,
  MAX_ASSIGNMENT_TITLE_LENGTH,
  publishAssignment,
  requireManagedAssignment,
  resolveTargetGroup,
  updateAssignment,
} from "./manage.ts";
export { prependUnseenNotices } from "./reminders.ts";
export { computeScore, listAssignmentResults, OUTCOMES, type StudentResult } from "./results.ts";
export { postScheduledAssignments } from "./schedule.ts";
export { createSlot, searchProblemSources, selectSlotsForTopics } from "./select-problems.ts";
