// Tutoring: line-by-line work in a private thread.

export { handleChannelMessage, suspendIdleThreads } from "./actions/handle-message.ts";
export { joinActions, runThreadsCommand } from "./actions/join-actions.ts";
export { threadActions } from "./actions/thread-actions.ts";
export { runTutorCommand, tutorActions } from "./actions/tutor-command.ts";
export { checkMessage } from "./check-message.ts";
export { isIncorrectLine } from "./classify-lines.ts";
export { formatVerdicts } from "./model-reply.ts";
