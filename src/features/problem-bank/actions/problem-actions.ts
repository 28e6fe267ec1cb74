// Action handlers for custom problems and upload previews.

import type { ActionHandler, ActionHandlers, ActionInput } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import type { CustomProblem } from "../../../db/custom-problems.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import { parseRowId } from "../../../ui/argument-codecs.ts";
import type { Button, Card } from "../../../ui/card.ts";
import { renderProblemPicture } from "../../../ui/pictures.ts";
import { prependStatusBlock } from "../../../ui/text.ts";
import { renderConceptsForm, renderCustomProblemForm } from "../cards/forms.ts";
import * as cards from "../cards/problem-cards.ts";
import { renderUndoConfirmationCard, renderUploadPreviewCard } from "../cards/upload-preview-card.ts";
import * as drafts from "../drafts.ts";
import { editCustomProblem, setProblemConcepts } from "../edit.ts";
import { applyUpload, undoImport } from "../import-changes.ts";
import {
  createProblemNotFoundError,
  deleteProblemDraft,
  listCustomProblems,
  requireCustomProblem,
  requireProblemManager,
  setProblemRetired,
} from "../manage.ts";
import { listUploadedProblems, setPracticeAccess } from "../practice-access.ts";
import { findSuspectKeys } from "../suspect-keys.ts";
import { findPublishError, type ProblemInput, parseConceptList } from "../validation.ts";

const LIVE_EDIT_NOTICE = "A new key alone marks everyone again. If you change the question too, past marks stand.";

export const NEW_PROBLEM_REPLY: Reply = { form: renderCustomProblemForm(createActionId("own-add")) };

const appendButtons = (card: Card, buttons: Button[]): Card => ({
  ...card,
  buttons: [...(card.buttons ?? []), ...buttons],
});

export async function loadCustomProblemCard(
  request: RequestContext,
  id: number,
  statusMessage?: string,
): Promise<Card> {
  const customProblem = await requireCustomProblem(request, id);
  const validationError =
    customProblem.state === "draft" ? findPublishError(request.classContext, customProblem.content) : undefined;
  const { state, originUploadId } = customProblem;
  const uploadedProblems =
    state === "live" && originUploadId ? await listUploadedProblems(request, originUploadId) : [];
  const card = {
    ...cards.renderCustomProblemCard(getLocalCourse(request), customProblem, validationError),
    picture: customProblem.content.pictureId ? await renderProblemPicture(request, customProblem.content) : undefined,
  };
  const uploadButtons = uploadedProblems.length > 1 ? cards.renderUploadAccessButtons(uploadedProblems) : [];
  const lastUploadId = state === "live" && (customProblem.content.beforeImport?.uploadId || originUploadId);
  return prependStatusBlock(
    statusMessage && { bold: statusMessage },
    appendButtons(card, lastUploadId ? [...uploadButtons, cards.renderUndoButton(lastUploadId)] : uploadButtons),
  );
}

export async function loadProblemListCard(request: RequestContext, page = 0, search = ""): Promise<Card> {
  return cards.renderCustomProblemListCard(
    getLocalCourse(request),
    await listCustomProblems(request, search),
    await drafts.listPendingUploads(request),
    page,
    search,
  );
}

export async function loadUploadPreviewCard(request: RequestContext, uploadId: number, page = 0): Promise<Card> {
  return renderUploadPreviewCard(getLocalCourse(request), await drafts.loadUploadPreview(request, uploadId), page);
}

/** Adds `statusMessage` to `card`, with the button that opens or closes the published problems of upload `uploadId`. */
async function addUploadStatus(
  request: RequestContext,
  uploadId: number,
  statusMessage: string,
  card: Card,
): Promise<Card> {
  const buttons = cards.renderUploadAccessButtons(await listUploadedProblems(request, uploadId));
  return prependStatusBlock(
    { bold: statusMessage },
    appendButtons(card, [...buttons, cards.renderUndoButton(uploadId)]),
  );
}

function parseProblemFields({
  question = "",
  key = "",
  choices = "",
  solution = "",
}: ActionInput["fields"]): ProblemInput {
  const choiceList = choices.split("\n").flatMap((line) => line.trim() || []);
  return { question: question.trim(), key: key.trim(), choices: choiceList, solution: solution.trim() || undefined };
}

/** Creates an action handler whose `args[0]` is the id of a custom problem that the teacher may edit. */
export const createProblemAction =
  <Args extends [number, ...unknown[]]>(
    handleAction: (
      request: RequestContext,
      customProblem: CustomProblem,
      actionInput: ActionInput<Args>,
    ) => Promise<Reply>,
  ): ActionHandler<Args> =>
  async (request, actionInput) => {
    const customProblem = await requireCustomProblem(request, actionInput.args[0]);
    requireProblemManager(request, customProblem);
    return handleAction(request, customProblem, actionInput);
  };

const createPreviewAction =
  (
    handleAction: (request: RequestContext, preview: drafts.UploadPreview) => Promise<Card>,
  ): ActionHandler<[uploadId: number]> =>
  async (request, { args }) => ({
    replace: await handleAction(request, await drafts.loadUploadPreview(request, args[0])),
  });

export const retireProblem = async (request: RequestContext, customProblem: CustomProblem): Promise<Card> => {
  await setProblemRetired(request, customProblem, true);
  return loadCustomProblemCard(
    request,
    customProblem.id,
    customProblem.state === "draft" ? undefined : "It will not be set again. Past work on it is kept.",
  );
};

export const problemActions: ActionHandlers = {
  "own-new": async () => NEW_PROBLEM_REPLY,

  async "own-add"(request, { fields }) {
    const { id, isNew } = await drafts.createProblemDraft(request, parseProblemFields(fields));
    return {
      card: await loadCustomProblemCard(request, id, isNew ? undefined : "The class has this problem already."),
    };
  },

  "own-list": async (request, { args: [page, search = ""] }) => ({
    replace: await loadProblemListCard(request, page, search),
  }),

  "own-open": async (request, { values }) => ({ replace: await loadCustomProblemCard(request, parseRowId(values[0])) }),

  async "flag-open"(request, { values }) {
    const customProblem = await requireCustomProblem(request, parseRowId(values[0]));
    const flag = (await findSuspectKeys(request)).find((candidate) => candidate.customProblem.id === customProblem.id);
    return { replace: cards.renderCustomProblemCard(getLocalCourse(request), customProblem, undefined, flag) };
  },

  "own-save": createProblemAction(async (request, customProblem) => {
    const isNew = (await drafts.publishDrafts(request, [customProblem])) > 0;
    if (isNew)
      return {
        replace: await loadCustomProblemCard(request, customProblem.id, "Added."),
      };
    return { replace: await loadProblemListCard(request) };
  }),

  "own-edit": createProblemAction(async (_request, { id, state, content }) => ({
    form: renderCustomProblemForm(
      createActionId("own-edited", id),
      content,
      state === "draft" ? content.fault : LIVE_EDIT_NOTICE,
    ),
  })),

  "own-edited": createProblemAction(async (request, customProblem, { fields }) => {
    const regradeResult = await editCustomProblem(request, customProblem, parseProblemFields(fields));
    return {
      replace: await loadCustomProblemCard(
        request,
        customProblem.id,
        regradeResult ? cards.formatRegradeSummary(regradeResult) : "Saved.",
      ),
    };
  }),

  "own-concepts": createProblemAction(async (request, { id, content }) => ({
    form: renderConceptsForm(getLocalCourse(request), createActionId("own-concepts-set", id), content.concepts),
  })),

  "own-concepts-set": createProblemAction(async (request, customProblem, { fields }) => {
    await setProblemConcepts(request, customProblem, parseConceptList(request.classContext, fields.concepts ?? ""));
    return { replace: await loadCustomProblemCard(request, customProblem.id, "Saved.") };
  }),

  "own-retire": createProblemAction(async (request, customProblem) => ({
    replace: await retireProblem(request, customProblem),
  })),

  "own-revive": createProblemAction(async (request, customProblem) => {
    await setProblemRetired(request, customProblem, false);
    return { replace: await loadCustomProblemCard(request, customProblem.id) };
  }),

  "own-practice": createProblemAction(async (request, customProblem, { args: [, isOpen] }) => {
    await setPracticeAccess(request, [customProblem], isOpen);
    return { replace: await loadCustomProblemCard(request, customProblem.id) };
  }),
  async "own-practice-upload"(request, { args: [uploadId, isOpen] }) {
    const uploadedProblems = await listUploadedProblems(request, uploadId);
    if (uploadedProblems.length === 0) throw createProblemNotFoundError();
    await setPracticeAccess(request, uploadedProblems, isOpen);
    const statusMessage = `${isOpen ? "Open to practice" : "For assignments only"}: ${formatCount(uploadedProblems.length, "problem")}.`;
    return { replace: await addUploadStatus(request, uploadId, statusMessage, await loadProblemListCard(request)) };
  },
  "own-drop": createProblemAction(async (request, customProblem) => {
    await deleteProblemDraft(request, customProblem);
    return {
      replace: await (customProblem.uploadId === null
        ? loadProblemListCard(request)
        : loadUploadPreviewCard(request, customProblem.uploadId)),
    };
  }),

  "own-preview": async (request, { args: [id, page], values }) => ({
    replace: await loadUploadPreviewCard(request, id ?? parseRowId(values[0]), page),
  }),

  "own-review": async (request, { args: [uploadId] }) => ({ card: await loadUploadPreviewCard(request, uploadId) }),
  async "own-undo"(request, { args: [uploadId, confirmation] }) {
    if (!confirmation) return { card: renderUndoConfirmationCard(uploadId) };
    const { removedCount, restoredCount } = await undoImport(request, uploadId);
    const statusMessage = `The import is undone: ${formatCount(removedCount, "problem")} withdrawn, and ${restoredCount} restored.`;
    return { replace: prependStatusBlock({ bold: statusMessage }, await loadProblemListCard(request)) };
  },
  "own-adopt": createPreviewAction(async (request, preview) => {
    const [firstError] = await drafts.addPreviewConcepts(request, preview);
    return prependStatusBlock(firstError, await loadUploadPreviewCard(request, preview.upload.id));
  }),

  "own-publish": createPreviewAction(async (request, preview) => {
    const uploadId = preview.upload.id;
    const { addedCount, replacedCount, retiredCount } = await applyUpload(request, preview);
    const corrections =
      replacedCount + retiredCount > 0 ? `, corrected ${replacedCount} and retired ${retiredCount}` : "";
    const statusMessage = `Added ${formatCount(addedCount, "problem")}${corrections}. New problems are for assignments only.`;
    if (preview.drafts.some(({ fault }) => fault))
      return addUploadStatus(request, uploadId, statusMessage, await loadUploadPreviewCard(request, uploadId));
    await drafts.discardUpload(request, preview);
    return addUploadStatus(request, uploadId, statusMessage, await loadProblemListCard(request));
  }),

  "own-discard": createPreviewAction(async (request, preview) => {
    await drafts.discardUpload(request, preview);
    return prependStatusBlock({ bold: "The preview is discarded." }, await loadProblemListCard(request));
  }),
};
