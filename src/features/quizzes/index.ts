export { quizActions, runQuizCommand, suggestQuizChoices } from "./actions.ts";
export { QUIZ_UPDATE_INTERVAL_MS, updateQuizCards } from "./live-updates.ts";
