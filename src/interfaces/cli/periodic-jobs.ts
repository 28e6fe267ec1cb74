import type { AppContext } from "../../app/app-context.ts";
import type { Messenger } from "../../app/protocol.ts";
import type { PeriodicJob } from "../../app/scheduler.ts";
import { postScheduledAssignments } from "../../features/assignments/index.ts";
import { diagnoseStoredAttempts, discardExpiredImports } from "../../features/corrections/index.ts";
import { resumeJobs } from "../../features/practice/index.ts";
import { completeErasures, eraseRemovedClasses } from "../../features/privacy/index.ts";
import { QUIZ_UPDATE_INTERVAL_MS, updateQuizCards } from "../../features/quizzes/index.ts";
import { sendDigests } from "../../features/reports/index.ts";
import { suspendIdleThreads } from "../../features/tutoring/index.ts";
import { MINUTE_MS } from "../../shared/time.ts";

/**
 * `servesClass` returns true for the classes that this process handles. `isConnected` returns false while their
 * messages cannot arrive, when a thread that is in use would appear idle.
 */
export const createTutoringJobs = (
  app: AppContext,
  messenger: Messenger,
  servesClass: (classId: string) => boolean,
  isConnected = () => true,
): PeriodicJob[] => [
  { name: "catching up on the model's work", intervalMs: MINUTE_MS, run: () => resumeJobs(app, servesClass) },
  {
    name: "summing up idle threads",
    intervalMs: MINUTE_MS,
    run: () => suspendIdleThreads(app, messenger, (classId) => isConnected() && servesClass(classId)),
  },
  {
    name: "diagnosing stored attempts",
    intervalMs: 60 * MINUTE_MS,
    run: (signal) => diagnoseStoredAttempts(app, servesClass, signal),
  },
  {
    name: "posting scheduled assignments",
    intervalMs: MINUTE_MS,
    run: () => postScheduledAssignments(app, messenger, servesClass),
  },
  {
    name: "updating quiz cards",
    intervalMs: QUIZ_UPDATE_INTERVAL_MS,
    run: () => updateQuizCards(app, messenger, servesClass),
  },
  { name: "sending digests", intervalMs: 15 * MINUTE_MS, run: () => sendDigests(app, messenger, servesClass) },
  {
    name: "discarding expired import previews",
    intervalMs: 60 * MINUTE_MS,
    run: () => discardExpiredImports(app, servesClass),
  },
  { name: "completing erasures", intervalMs: MINUTE_MS, run: () => completeErasures(app) },
  { name: "erasing removed servers", intervalMs: 60 * MINUTE_MS, run: () => eraseRemovedClasses(app) },
  { name: "upkeep of derived state", intervalMs: 5 * MINUTE_MS, run: () => app.classRegistry.refreshCaches() },
];
