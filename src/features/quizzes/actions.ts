import { suggestGroups, suggestTopics } from "../../app/autocomplete.ts";
import type { ActionHandlers } from "../../app/command.ts";
import type { Origin, Reply } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { Assignment } from "../../db/assignments.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Card, Choice } from "../../ui/card.ts";
import { prependStatusBlock } from "../../ui/text.ts";
import {
  createAssignmentAction,
  renderAnnouncementCard,
  requireManagedAssignment,
  updateAssignment,
} from "../assignments/index.ts";
import { renderQuizAnnouncementCard, renderQuizSummaryCard, renderQuizTeacherCard } from "./cards/quiz-cards.ts";
import { assignQuizWarmUps, createQuiz, requireLatestQuiz, watchQuiz } from "./manage.ts";
import { loadQuizResult } from "./results.ts";

async function loadTeacherCard(request: RequestContext, quiz: Assignment, statusMessage?: string): Promise<Card> {
  const card = renderQuizTeacherCard(
    request.classContext.getGroupCourse(quiz.groupRole),
    await loadQuizResult(request.app.store.db, quiz),
  );
  return prependStatusBlock(statusMessage && { bold: statusMessage }, card);
}

/** Posts `card` in the channel. Resolves to the reason if that fails. */
async function postToChannel(origin: Origin, card: Card): Promise<string | undefined> {
  try {
    await origin.postCard?.(card);
    return undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return `I could not post here, so students will find it only in /assignments. ${error.message}`;
  }
}

/** With no `topic`, shows the teacher's latest quiz again. */
export async function runQuizCommand(
  request: RequestContext,
  { topic, ...options }: { topic?: string; count?: number; group?: string },
  origin: Origin,
): Promise<Reply> {
  if (!topic)
    return { card: await loadTeacherCard(request, await watchQuiz(request, await requireLatestQuiz(request))) };
  const quiz = await createQuiz(request, { topic, ...options });
  return { card: await loadTeacherCard(request, quiz, await postToChannel(origin, renderQuizAnnouncementCard(quiz))) };
}

export const suggestQuizChoices = (request: RequestContext, query: string, optionName: string): Choice[] =>
  (optionName === "group" ? suggestGroups : suggestTopics)(request, query);

export const quizActions: ActionHandlers = {
  "quiz-refresh": createAssignmentAction(async (request, quiz) => ({
    replace: await loadTeacherCard(request, await watchQuiz(request, quiz)),
  })),

  "quiz-close": createAssignmentAction(async (request, quiz, { origin }) => {
    if (quiz.state !== "open") return { replace: await loadTeacherCard(request, quiz) };
    const closedQuiz = await updateAssignment(request, quiz, { state: "closed" });
    const summary = await renderQuizSummaryCard(request, await loadQuizResult(request.app.store.db, closedQuiz));
    return { replace: await loadTeacherCard(request, closedQuiz, await postToChannel(origin, summary)) };
  }),

  "quiz-warm-ups": createAssignmentAction(async (request, quiz, { origin }) => {
    if (quiz.quiz?.warmUpId !== undefined) return { replace: await loadTeacherCard(request, quiz) };
    const warmUps = await assignQuizWarmUps(request, await loadQuizResult(request.app.store.db, quiz));
    const statusMessage = await postToChannel(origin, renderAnnouncementCard(warmUps));
    return { replace: await loadTeacherCard(request, await requireManagedAssignment(request, quiz.id), statusMessage) };
  }),
};
