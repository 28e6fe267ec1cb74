import { listVisibleAuditEntries } from "../../../app/audit-log.ts";
import type { ActionHandler, ActionHandlers, ActionInput } from "../../../app/command.ts";
import { getSelectedRowId } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { ERROR_TYPES } from "../../../course/error-types.ts";
import type { Attempt } from "../../../db/attempts.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Card } from "../../../ui/card.ts";
import { prependStatusBlock } from "../../../ui/text.ts";
import {
  confirmProblemKey,
  createProblemAction,
  formatRegradeSummary,
  parseConceptList,
  renderConceptsForm,
} from "../../problem-bank/index.ts";
import {
  renderAuditLogCard,
  renderCaseCard,
  renderChangeKeyForm,
  renderCommentForm,
  renderDisputeQueueCard,
} from "../cards/dispute-cards.ts";
import { saveComment } from "../comment-on-attempt.ts";
import {
  changeConcepts,
  changeKey,
  confirmModelKey,
  loadAttemptReview,
  setErrorType,
  setMark,
  upholdMark,
} from "../correct-attempt.ts";
import { loadReviewQueue } from "../review-queue.ts";

const loadDisputeQueueCard = async (request: RequestContext): Promise<Card> =>
  renderDisputeQueueCard(getLocalCourse(request), await loadReviewQueue(request));

const loadTargetAttempt = async (request: RequestContext, { args }: ActionInput<[attemptId: number, ...unknown[]]>) =>
  (await loadAttemptReview(request, args[0])).attempt;

/**
 * Creates an action handler that calls `applyCorrection` on the attempt with id `args[0]`, then re-renders the attempt
 * below the returned status message.
 */
const createCorrectionAction =
  <Args extends [number, ...unknown[]]>(
    applyCorrection: (request: RequestContext, attempt: Attempt, actionInput: ActionInput<Args>) => Promise<string>,
  ): ActionHandler<Args> =>
  async (request, actionInput) => {
    const attempt = await loadTargetAttempt(request, actionInput);
    const statusMessage = await applyCorrection(request, attempt, actionInput);
    return {
      replace: prependStatusBlock(
        { bold: statusMessage },
        renderCaseCard(getLocalCourse(request), await loadAttemptReview(request, attempt.id)),
      ),
    };
  };

const SAVED_MESSAGE = "Saved. Mastery, forecasts and reports follow.";

export const runDisputesCommand = async (request: RequestContext): Promise<Reply> => ({
  card: await loadDisputeQueueCard(request),
});

export const disputeActions: ActionHandlers = {
  "own-vouch": createProblemAction(async (request, customProblem) => {
    await confirmProblemKey(request, customProblem);
    return { replace: await loadDisputeQueueCard(request) };
  }),
  "dispute-queue": async (request) => ({ replace: await loadDisputeQueueCard(request) }),

  "dispute-changes": async (request, { args }) => ({
    replace: renderAuditLogCard(await listVisibleAuditEntries(request), args[0]),
  }),

  "case-open": async (request, { args, values }) => ({
    replace: renderCaseCard(
      getLocalCourse(request),
      await loadAttemptReview(request, getSelectedRowId(values, args[0])),
    ),
  }),

  async "case-keep"(request, actionInput) {
    await upholdMark(request, await loadTargetAttempt(request, actionInput));
    return { replace: await loadDisputeQueueCard(request) };
  },

  "case-confirm": createCorrectionAction(async (request, attempt) => {
    await confirmModelKey(request, attempt);
    return "Confirmed. Its marks now count in the gradebook.";
  }),

  "case-mark": createCorrectionAction(async (request, attempt, { args: [, isCorrect] }) => {
    await setMark(request, attempt, isCorrect);
    return SAVED_MESSAGE;
  }),

  "case-cause": createCorrectionAction(async (request, attempt, { values: [selectedValue] }) => {
    await setErrorType(request, attempt, ERROR_TYPES.find((type) => type === selectedValue) ?? "unclear");
    return SAVED_MESSAGE;
  }),

  "case-comment": async (request, { args: [attemptId] }) => ({
    form: renderCommentForm(await loadAttemptReview(request, attemptId)),
  }),

  "case-comment-set": createCorrectionAction(async (request, attempt, { fields: { comment = "" } }) =>
    saveComment(request, await loadAttemptReview(request, attempt.id), comment.trim()),
  ),

  "case-key": async (request, actionInput) => ({
    form: renderChangeKeyForm(await loadTargetAttempt(request, actionInput)),
  }),

  "case-key-set": createCorrectionAction(async (request, attempt, { fields: { key = "", solution = "" } }) =>
    formatRegradeSummary(await changeKey(request, attempt, key.trim(), solution.trim() || undefined)),
  ),

  async "case-concepts"(request, actionInput) {
    const { id, problem } = await loadTargetAttempt(request, actionInput);
    return {
      form: renderConceptsForm(getLocalCourse(request), createActionId("case-concepts-set", id), problem.concepts),
    };
  },

  "case-concepts-set": createCorrectionAction(async (request, attempt, { fields }) => {
    await changeConcepts(request, attempt, parseConceptList(request.classContext, fields.concepts ?? ""));
    return SAVED_MESSAGE;
  }),
};
