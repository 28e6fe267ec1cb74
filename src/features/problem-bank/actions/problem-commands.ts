import { MAX_SUGGESTIONS } from "../../../app/autocomplete.ts";
import type { Reply, Upload } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { UserError } from "../../../shared/user-error.ts";
import { renderCustomProblemChoice } from "../cards/problem-cards.ts";
import { formatNotes } from "../cards/upload-preview-card.ts";
import { createDraftsFromFile, discardUpload, loadUploadPreview } from "../drafts.ts";
import { listCustomProblems, resolveCustomProblem } from "../manage.ts";
import {
  loadCustomProblemCard,
  loadProblemListCard,
  loadUploadPreviewCard,
  NEW_PROBLEM_REPLY,
  retireProblem,
} from "./problem-actions.ts";

export const suggestProblems = async (request: RequestContext, query: string) =>
  (await listCustomProblems(request, query)).slice(0, MAX_SUGGESTIONS).map(renderCustomProblemChoice);

export const runProblemsAddCommand = async (): Promise<Reply> => NEW_PROBLEM_REPLY;

export async function runProblemsImportCommand(request: RequestContext, { file }: { file: Upload }): Promise<Reply> {
  const { uploadId } = await createDraftsFromFile(request, file);
  const preview = await loadUploadPreview(request, uploadId);
  if (preview.drafts.length + preview.obsoleteProblems.length === 0) {
    await discardUpload(request, preview);
    throw new UserError(`There is nothing new in ${file.name}.\n${formatNotes(preview.upload.notes.split("\n"))}`);
  }
  return { card: await loadUploadPreviewCard(request, uploadId) };
}

export const runProblemsListCommand = async (
  request: RequestContext,
  { search }: { search?: string },
): Promise<Reply> => ({ card: await loadProblemListCard(request, 0, search) });

export const runProblemsEditCommand = async (
  request: RequestContext,
  options: { problem: string },
): Promise<Reply> => ({
  card: await loadCustomProblemCard(request, (await resolveCustomProblem(request, options.problem)).id),
});

export const runProblemsRetireCommand = async (
  request: RequestContext,
  options: { problem: string },
): Promise<Reply> => ({
  card: await retireProblem(request, await resolveCustomProblem(request, options.problem)),
});
