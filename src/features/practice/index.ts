// Practice: problem instances, answers, hints, warm-ups, reviews and progress.

export { askActions, runAskCommand } from "./actions/ask-actions.ts";
export { historyActions, runHistoryCommand, runProgressCommand } from "./actions/history-actions.ts";
export { createNavigationActions, problemInstanceActions } from "./actions/instance-actions.ts";
export {
  learnActions,
  reviewActions,
  runLearnCommand,
  runPracticeCommand,
  runReviewCommand,
  startActions,
} from "./actions/start-actions.ts";
export { submitQuestion } from "./ask.ts";
export { formatQuestionText, MAX_ANSWER_LENGTH, MAX_QUESTION_LENGTH, MAX_WORK_LENGTH } from "./cards/answer-forms.ts";
export { renderDueDateLine } from "./cards/assignment-blocks.ts";
export { formatVerdict, isStuckAttempt, renderAttemptBlocks, renderMarkingBlocks } from "./cards/attempt-blocks.ts";
export { listCurriculumChoices } from "./cards/curriculum-menu.ts";
export { formatHeadsUpTitle, renderCitationBlocks, renderHeadsUpBlocks } from "./cards/heads-up-card.ts";
export { renderHelpCard } from "./cards/help-card.ts";
export { renderAttemptLine } from "./cards/history-card.ts";
export { PRACTICE_BUTTON } from "./cards/instance-card.ts";
export { formatProblemTitle, renderWarmUpIntro } from "./cards/problem-card.ts";
export { createProblemInstance } from "./create-instance.ts";
export { drawProblem } from "./draw-problem.ts";
export { countHints, discloseHints, getRefresherText } from "./hints.ts";
export { findCitedAttempt, type HistoryPage, loadHistoryPage } from "./history.ts";
export { loadProblemCard } from "./load-card.ts";
export { resumeJobs } from "./model-jobs.ts";
export { addModelKey } from "./model-key.ts";
export type { AssignmentPosition } from "./next-problem.ts";
export { confirmPhotoDraft, createPhotoDraft, createProblemDraft } from "./photo-drafts.ts";
export { requireSolutionReleased } from "./post-mark-actions.ts";
export {
  findVariantSource,
  generateLocalProblem,
  type ProblemSource,
} from "./problem-sources.ts";
export { retrieveHistory } from "./retrieve-history.ts";
export { filterByCurriculum, listAllSources, listAvailableSources, listSyllabusSources } from "./source-lists.ts";
export { selectProblemSource } from "./start-practice.ts";
export { applyStudentHistory } from "./student-history.ts";
export { buildAttempt, saveAttempt, submitAnswer } from "./submit-answer.ts";
export { tagProblem } from "./tag-problem.ts";
export { isOnTopic, listTopicSources } from "./topic-sources.ts";
export { drawOpenTrapProblem } from "./trap-problems.ts";
export { listEasierSources, openProblemInstance, resumeProblemInstance, startWarmUp } from "./warm-up.ts";
export { generateWorkedExample } from "./worked-example.ts";
