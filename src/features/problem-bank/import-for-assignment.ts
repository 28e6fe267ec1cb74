// Imports a file in one step, for `/assign file:`.

import type { Upload } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { formatCount } from "../../shared/text.ts";
import { createActionId } from "../../ui/action-ids.ts";
import type { Block, Button } from "../../ui/card.ts";
import { filterTruthy } from "../../ui/text.ts";
import { formatDraftWarning, formatProblemReference, renderUndoButton } from "./cards/problem-cards.ts";
import { formatNotes } from "./cards/upload-preview-card.ts";
import { createDraftsFromFile, discardUpload, loadUploadPreview, publishDrafts } from "./drafts.ts";

export interface AssignmentImport {
  /** The item ids of the file's problems, in its order. Some may not be live. */
  items: string[];
  /** What the teacher should check before posting. */
  blocks: Block[];
  buttons: Button[];
}

const MAX_NOTE_COUNT = 4;

/** Publishes the new, valid problems of `file`. Invalid problems and corrections wait in the upload's preview. */
export async function importProblemsForAssignment(request: RequestContext, file: Upload): Promise<AssignmentImport> {
  const { uploadId, items } = await createDraftsFromFile(request, file);
  const preview = await loadUploadPreview(request, uploadId);
  const addedCount = await publishDrafts(
    request,
    preview.drafts.filter(({ replacedProblem }) => !replacedProblem),
  );
  const invalidCount = preview.drafts.filter(({ fault }) => fault).length;
  const changeCount =
    preview.drafts.filter(({ replacedProblem }) => replacedProblem).length + preview.obsoleteProblems.length;
  const notes = [
    ...preview.drafts.flatMap((draft) => {
      const warning = draft.fault ?? formatDraftWarning(draft.content);
      return warning
        ? `${formatProblemReference(draft)} of the file (${draft.fault ? "left out" : "included"}): ${warning}`
        : [];
    }),
    ...preview.upload.notes.split("\n").filter(Boolean),
  ];
  const isPending = invalidCount + changeCount > 0 || notes.length > MAX_NOTE_COUNT;
  if (!isPending) await discardUpload(request, preview);
  return {
    items,
    blocks: filterTruthy<Block>([
      invalidCount > 0 && { bold: `⚠️ Not in this assignment: ${formatCount(invalidCount, "problem")} to mend.` },
      changeCount > 0 && {
        bold: `⚠️ The file corrects ${formatCount(changeCount, "earlier problem")}. Confirm that in its preview before you post.`,
      },
      notes.length > 0 && { aside: formatNotes(notes, MAX_NOTE_COUNT) },
    ]),
    buttons: filterTruthy<Button>([
      isPending && { id: createActionId("own-review", uploadId), label: "See the file's preview" },
      addedCount > 0 && renderUndoButton(uploadId),
    ]),
  };
}
