// Action handlers for a problem instance created by any command. Each instance has one message, which the handlers
// update in place.

import type { ActionHandler, ActionHandlers, ActionInput } from "../../../app/command.ts";
import { isModelEnabled } from "../../../app/model-budget.ts";
import type { Reply } from "../../../app/protocol.ts";
import {
  createOwnershipError,
  type RequestContext,
  requireOwnedProblemInstance,
} from "../../../app/request-context.ts";
import type { ProblemInstance } from "../../../db/problem-instances.ts";
import type { Card } from "../../../ui/card.ts";
import { renderAnswerForm, renderStuckForm } from "../cards/answer-forms.ts";
import { renderInstanceCard, STOP_CARD } from "../cards/instance-card.ts";
import { revealHint } from "../hints.ts";
import { loadProblemCard } from "../load-card.ts";
import type { AssignmentPosition, NextProblem } from "../next-problem.ts";
import { getNextProblem, requireUnanswered, skipProblem } from "../next-problem.ts";
import { disputeMark, revealSolution, saveSelfDiagnosis } from "../post-mark-actions.ts";
import { loadProblemView, type ProblemView } from "../problem-view.ts";
import { startPractice } from "../start-practice.ts";
import { submitAnswer, submitGiveUp } from "../submit-answer.ts";
import { transcribePhotoToDraft } from "../transcribe-photo.ts";
import { openProblemInstance, startWarmUp } from "../warm-up.ts";

/** Creates an action handler whose `args[0]` is the id of a problem instance owned by the student. */
export const createInstanceAction =
  <Args extends [number, ...unknown[]]>(
    handleAction: (
      request: RequestContext,
      instance: ProblemInstance,
      actionInput: ActionInput<Args>,
    ) => Promise<Reply>,
  ): ActionHandler<Args> =>
  async (request, actionInput) =>
    handleAction(request, await requireOwnedProblemInstance(request, actionInput.args[0]), actionInput);

const createProblemUpdateReply = async (request: RequestContext, view: ProblemView): Promise<Reply> => ({
  replace: await renderInstanceCard(request, view),
});

export const problemInstanceActions: ActionHandlers = {
  go: createInstanceAction(async (request, instance) => ({
    replace: await loadProblemCard(request, await openProblemInstance(request, instance)),
  })),

  "warm-up": createInstanceAction(async (request, instance) => {
    const { attempt } = await loadProblemView(request, instance);
    const concept = attempt?.missing[0] ?? instance.headsUp?.concept ?? instance.problem.concepts[0] ?? "";
    return { card: await loadProblemCard(request, await startWarmUp(request, instance, concept)) };
  }),

  answer: createInstanceAction(async (request, instance) => {
    const view = await loadProblemView(request, instance);
    if (!view.canRetry) requireUnanswered(instance);
    return { form: renderAnswerForm(view, isModelEnabled(request, "vision")) };
  }),

  "hand-in": createInstanceAction(async (request, instance, { fields, uploads: [photo] }) => {
    const submission = { answer: fields.answer?.trim() ?? "", work: fields.work?.trimEnd() };
    if (photo)
      return createProblemUpdateReply(request, await transcribePhotoToDraft(request, instance, submission, photo));
    return createProblemUpdateReply(request, await submitAnswer(request, instance, submission));
  }),

  choose: createInstanceAction(async (request, instance, { args: [, letter] }) => {
    return createProblemUpdateReply(
      request,
      await submitAnswer(request, instance, { answer: letter, work: instance.draft?.work }),
    );
  }),

  confirm: createInstanceAction(async (request, instance) =>
    createProblemUpdateReply(
      request,
      await (instance.draft ? submitAnswer(request, instance, instance.draft) : loadProblemView(request, instance)),
    ),
  ),

  hint: createInstanceAction(async (request, instance, { args: [, hintNumber] }) => {
    requireUnanswered(instance);
    return { replace: await loadProblemCard(request, await revealHint(request, instance, hintNumber)) };
  }),

  stuck: createInstanceAction(async (_request, instance) => {
    requireUnanswered(instance);
    return { form: renderStuckForm(instance) };
  }),

  "give-up": createInstanceAction(async (request, instance, { fields }) =>
    createProblemUpdateReply(request, await submitGiveUp(request, instance, fields.note ?? "")),
  ),

  easier: createInstanceAction(async (request, instance) => ({
    card: await loadProblemCard(request, await startPractice(request, instance.topic, true)),
  })),

  stop: async () => ({ card: STOP_CARD }),

  solution: createInstanceAction(async (request, instance) => ({
    replace: await loadProblemCard(request, await revealSolution(request, instance)),
  })),

  async why(request, { args: [attemptId, errorType] }) {
    if (!errorType) throw createOwnershipError();
    return {
      replace: await loadProblemCard(request, await saveSelfDiagnosis(request, attemptId, errorType)),
    };
  },

  async disagree(request, { args: [attemptId] }) {
    if (request.student.teacher)
      return { card: { body: ["A teacher's own attempts stay out of /disputes. /problems edit changes a key."] } };
    await disputeMark(request, attemptId);
    const body = ["It is in your teacher's queue. If they change the mark, /history and /progress will show it."];
    return { card: { title: "Sent to your teacher", body } };
  },
};

/** Creates the Skip and Next handlers. `loadAssignmentCard` is injected, so that practice does not import assignments. */
export function createNavigationActions(
  loadAssignmentCard: (request: RequestContext, position: AssignmentPosition) => Promise<Card>,
): ActionHandlers {
  const loadStepCard = (request: RequestContext, step: NextProblem) =>
    "afterPosition" in step ? loadAssignmentCard(request, step) : loadProblemCard(request, step);
  return {
    skip: createInstanceAction(async (request, instance) => ({
      replace: await loadStepCard(request, await skipProblem(request, instance)),
    })),
    next: createInstanceAction(async (request, instance) => ({
      card: await loadStepCard(request, await getNextProblem(request, instance)),
    })),
  };
}
