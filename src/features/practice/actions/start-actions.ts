// Commands and actions that start a problem or a refresher.

import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import type { ConceptId } from "../../../course/ids.ts";
import { UserError } from "../../../shared/user-error.ts";
import { prependStatusBlock } from "../../../ui/text.ts";
import { renderCurriculumMenu } from "../cards/curriculum-menu.ts";
import { renderLessonCard } from "../cards/lesson-card.ts";
import { loadRefresher } from "../learn.ts";
import { loadProblemCard } from "../load-card.ts";
import { startReview } from "../review.ts";
import { restartPractice, startPractice } from "../start-practice.ts";

export const runLearnCommand = async (
  request: RequestContext,
  { concept }: { concept: ConceptId },
): Promise<Reply> => ({
  card: await renderLessonCard(request, await loadRefresher(request, concept)),
});

export const learnActions: ActionHandlers = {
  learn: async (request, { values: [concept = ""] }) => ({
    replace: await renderLessonCard(request, await loadRefresher(request, concept)),
  }),
};

/** A student with no curriculum is offered the choice beside their problem, and never has to make it first. */
export async function runPracticeCommand(request: RequestContext, { topic }: { topic?: string }): Promise<Reply> {
  const card = await loadProblemCard(request, await startPractice(request, topic));
  if (topic || request.curriculum || request.classContext.getSyllabus(request.member).length > 0) return { card };
  return { card: { ...card, menus: [...(card.menus ?? []), renderCurriculumMenu(request.app.course)] } };
}

export const startActions: ActionHandlers = {
  async curriculum(request, { values: [id] }) {
    const assigned = request.classContext.findCurriculum(request.member);
    if (assigned) throw new UserError(`Your teacher has chosen ${assigned.name} for you.`);
    const curriculum = request.app.course.findCurriculum(id);
    if (!curriculum) throw new UserError("That course is no longer offered. /progress lists the others.");
    const student = await request.classContext.updateStudent(request, {
      ...request.student,
      curriculum: curriculum.id,
    });
    const chosenRequest = { ...request, student, curriculum };
    const card = await loadProblemCard(chosenRequest, await restartPractice(chosenRequest));
    return { card: prependStatusBlock(`Your course is now ${curriculum.name}. /progress can change it.`, card) };
  },
  practise: (request, { args: [topic = ""] }) => runPracticeCommand(request, { topic }),
};

const createReviewHandler = (isEarly: boolean) => async (request: RequestContext) => ({
  card: await loadProblemCard(request, await startReview(request, isEarly)),
});

export const runReviewCommand = createReviewHandler(false);

export const reviewActions: ActionHandlers = { review: runReviewCommand, "review-early": createReviewHandler(true) };
