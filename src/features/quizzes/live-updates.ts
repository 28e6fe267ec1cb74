// Keeps each teacher's private card of an open quiz up to date.

import { LRUCache } from "lru-cache";
import type { AppContext } from "../../app/app-context.ts";
import type { Messenger } from "../../app/protocol.ts";
import { findAssignment } from "../../db/assignments.ts";
import { computeAgeMs, MINUTE_MS } from "../../shared/time.ts";
import { renderQuizTeacherCard } from "./cards/quiz-cards.ts";
import { listOpenQuizzes } from "./queries.ts";
import { loadQuizResult } from "./results.ts";

/** At most one edit of a card in this time, however many answers arrive. Discord allows five in two seconds. */
export const QUIZ_UPDATE_INTERVAL_MS = 2000;
/** A minute short of the life of an interaction's token, which leaves time to say that updates have stopped. */
const LIVE_DURATION_MS = 14 * MINUTE_MS;

/** By reply handle, a summary of what its card shows. After a restart each card is edited once more. */
const shownStates = new WeakMap<AppContext, LRUCache<string, string>>();

export async function updateQuizCards(
  app: AppContext,
  messenger: Messenger,
  servesClass: (classId: string) => boolean,
): Promise<void> {
  const { db } = app.store;
  const states = shownStates.getOrInsertComputed(app, () => new LRUCache({ max: 1000 }));
  for (const { id, classId } of (await listOpenQuizzes(db)).filter((quiz) => servesClass(quiz.classId))) {
    const quiz = await findAssignment(db, classId, id);
    if (!quiz?.quiz) continue;
    const { replyHandle, watchedAt } = quiz.quiz;
    const ageMs = computeAgeMs(watchedAt, app.now());
    if (ageMs > LIVE_DURATION_MS + MINUTE_MS) continue;
    const isLive = ageMs < LIVE_DURATION_MS;
    const result = await loadQuizResult(db, quiz);
    const state = JSON.stringify([
      isLive,
      result.questions.map(({ answerCount, correctCount }) => [answerCount, correctCount]),
    ]);
    if (states.get(replyHandle) === state || (isLive && result.participantCount === 0)) continue;
    states.set(replyHandle, state);
    const course = (await app.classRegistry.findClassContext(classId))?.getGroupCourse(quiz.groupRole);
    if (course) await messenger.editReply(replyHandle, renderQuizTeacherCard(course, result, isLive));
  }
}
