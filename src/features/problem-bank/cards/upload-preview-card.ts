import type { Course } from "../../../course/course.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import { getPage } from "../../../shared/pagination.ts";
import { formatCount, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Inline, Menu } from "../../../ui/card.ts";
import { renderPageButtons, renderPageIndicator } from "../../../ui/page-controls.ts";
import { filterTruthy, formatList, summarizeMathText } from "../../../ui/text.ts";
import type { ProblemDraft, UploadPreview } from "../drafts.ts";
import { renderOpenMenu, renderProblemLine } from "./problem-cards.ts";

const MAX_SHOWN_NOTE_COUNT = 6;

/** Formats the first `maxCount` of `notes`, one a line, and the number of the others. */
export function formatNotes(notes: string[], maxCount = MAX_SHOWN_NOTE_COUNT): string {
  const lines = notes.slice(0, maxCount).map((note) => truncateText(renderMathAsUnicode(note), 140));
  return [...lines, ...(notes.length > maxCount ? [`And ${notes.length - maxCount} more.`] : [])].join("\n");
}

function renderDraftLine(course: Course, draft: ProblemDraft): Inline[] {
  const previous = draft.replacedProblem;
  const line = renderProblemLine(course, draft, draft.fault);
  return previous
    ? [...line, `\nReplaces problem ${previous.id}, whose key is ${summarizeMathText(previous.content.key, 30)}.`]
    : line;
}

export function renderUploadPreviewCard(
  course: Course,
  { upload, drafts, obsoleteProblems, newConcepts }: UploadPreview,
  requestedPage: number,
): Card {
  const page = getPage(drafts, requestedPage);
  const validCount = drafts.filter(({ fault }) => !fault).length;
  const invalidCount = drafts.length - validCount;
  const conflictCount = drafts.filter(({ content }) => content.conflictingKey).length;
  const doubtCount = drafts.filter(({ fault, content }) => !fault && content.warnings).length;
  const replacedCount = drafts.filter(({ fault, replacedProblem }) => !fault && replacedProblem).length;
  const notes = upload.notes.split("\n").filter(Boolean);
  const isCorrecting = replacedCount + obsoleteProblems.length > 0;
  const obsoleteList = obsoleteProblems
    .slice(0, 3)
    .map(({ id, content }) => `No. ${id}, ${summarizeMathText(content.question, 40)}`);
  return {
    files:
      notes.length > MAX_SHOWN_NOTE_COUNT ? [{ name: "left-out.txt", data: Buffer.from(upload.notes) }] : undefined,
    title: `Preview of ${upload.name}`,
    tone: invalidCount + conflictCount + doubtCount > 0 ? "warning" : "plain",
    body: filterTruthy<Block>([
      `${formatCount(validCount, "problem")} ready${invalidCount > 0 ? `, and ${invalidCount} to mend or drop` : ""}. Once added, they are for assignments only, until you open them to practice.`,
      conflictCount > 0 && {
        bold: `⚠️ My solver disagrees with ${formatCount(conflictCount, "key")}. Your key is used unless you correct it.`,
      },
      replacedCount > 0 && {
        bold: `It corrects ${formatCount(replacedCount, "earlier problem")}. A new key marks past answers again.`,
      },
      obsoleteProblems.length > 0 && [
        { bold: `It retires ${formatCount(obsoleteProblems.length, "problem")} that this file no longer has: ` },
        obsoleteList.join("; "),
      ],
      notes.length > 0 && { aside: formatNotes(notes) },
      newConcepts.length > 0 && `New concepts: ${truncateText(formatList(course.getEverydayNames(newConcepts)), 300)}.`,
      ...page.entries.map((draft) => renderDraftLine(course, draft)),
      ...renderPageIndicator(page),
    ]),
    menus: filterTruthy<Menu>([renderOpenMenu("Correct or drop one", page.entries)]),
    buttons: filterTruthy<Button>([
      (validCount > 0 || isCorrecting) && {
        id: createActionId("own-publish", upload.id),
        label: isCorrecting ? "Save the corrections" : `Add ${formatCount(validCount, "problem")}`,
        style: "primary",
      },
      newConcepts.length > 0 && {
        id: createActionId("own-adopt", upload.id),
        label: "Add the new concepts to the class",
      },
      ...renderPageButtons(page, (pageIndex) => createActionId("own-preview", upload.id, pageIndex)),
      { id: createActionId("own-discard", upload.id), label: "Discard", style: "danger" },
    ]),
  };
}

export const renderUndoConfirmationCard = (uploadId: number): Card => ({
  title: "Undo the import?",
  tone: "warning",
  body: [
    "Every problem that the file added is withdrawn, and those that it corrected or retired are restored. Students' work is kept.",
  ],
  buttons: [{ id: createActionId("own-undo", uploadId, "yes"), label: "Undo it", style: "danger" }],
});
