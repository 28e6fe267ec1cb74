import { formatCount, formatNumber, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Line, Menu } from "../../../ui/card.ts";
import { filterTruthy, renderSection, summarizeMathText } from "../../../ui/text.ts";
import type { FileSummary } from "../import/file-summary.ts";
import { describeFileSummary } from "../import/file-summary.ts";
import type { ImportResult } from "../import/import-attempts.ts";
import { formatErasedRowsNotice } from "../import/import-attempts.ts";
import type { StoredImport } from "../import/import-queries.ts";
import type { ImportPlan } from "../import/stage-import.ts";

const MAX_LISTED_NOTES = 6;
export const MAX_MENU_OPTIONS = 25;

function renderNotes(heading: string, notes: string[]): Block[] {
  const lines = notes.slice(0, MAX_LISTED_NOTES).map((note) => truncateText(note, 300));
  return renderSection(heading, notes.length > lines.length ? [...lines, "The rest are in notes.txt."] : lines);
}

/** Returns the sentences that say how the file compares with earlier imports. */
export const describeImportPlan = ({ duplicateCount, conflictCount, erasedCount }: ImportPlan): string[] =>
  filterTruthy([
    duplicateCount > 0 && `There already: ${formatNumber(duplicateCount)}.`,
    conflictCount > 0 &&
      `Different from an earlier import's row for the same student, question and date: ${formatNumber(conflictCount)}.`,
    erasedCount > 0 && formatErasedRowsNotice(erasedCount),
  ]);

function renderConfirmButtons({ importId, newCount, duplicateCount, conflictCount }: ImportPlan): Button[] {
  const addLabel = `${conflictCount > 0 ? ` and add ${formatNumber(newCount)}` : `Add ${formatCount(newCount, "attempt")}`}`;
  const replaceLabel = conflictCount > 0 ? `Replace ${formatCount(conflictCount, "earlier attempt")}` : "";
  return filterTruthy<Button>([
    {
      id: createActionId("import-confirm", importId, "replace"),
      label: replaceLabel + (newCount > 0 ? addLabel : ""),
      style: "primary",
    },
    conflictCount > 0 && {
      id: createActionId("import-confirm", importId, "add-all"),
      label: `Add all ${formatNumber(newCount + duplicateCount + conflictCount)} as new`,
    },
    { id: createActionId("import-discard", importId), label: "Discard" },
  ]);
}

export function renderImportPreviewCard(fileName: string, summary: FileSummary, plan: ImportPlan): Card {
  const { sampleProblems, problemCount, omissions, warnings } = summary;
  const hasChanges = plan.newCount + plan.conflictCount > 0;
  const notesText = ["Check", ...warnings, "", "Left out", ...omissions].join("\n");
  return {
    title: `${hasChanges ? "Not saved yet" : "Nothing new"}: ${truncateText(fileName, 100)}`,
    tone: warnings.length > 0 || plan.conflictCount > 0 ? "warning" : "plain",
    body: filterTruthy<Block>([
      { list: [...describeFileSummary(summary), ...describeImportPlan(plan)] },
      ...renderSection(
        problemCount > sampleProblems.length ? "The first questions" : "Questions",
        sampleProblems.map(({ label, rightCount, wrongCount }) => [
          summarizeMathText(label, 80),
          { bold: ` ${formatNumber(rightCount)} right, ${formatNumber(wrongCount)} wrong` },
        ]),
      ),
      ...renderNotes("Check", warnings),
      ...renderNotes("Left out", omissions),
      summary.unmarkedCount > 0 && {
        aside:
          "An answer stays unmarked if it cannot be read, or its question has no key. You can give missing keys once the file is added, or put them in a row labelled Key.",
      },
      plan.conflictCount > 0 && {
        aside:
          "Replace if this file corrects the earlier one. Add all as new if it is another test or another sitting.",
      },
    ]),
    files:
      Math.max(warnings.length, omissions.length) > MAX_LISTED_NOTES
        ? [{ name: "notes.txt", data: Buffer.from(notesText) }]
        : [],
    buttons: hasChanges ? renderConfirmButtons(plan) : [],
  };
}

/** Returns the sentences that say what an import did. */
export const describeImportResult = ({
  addedCount,
  replacedCount,
  duplicateCount,
  erasedCount,
}: ImportResult): string[] =>
  filterTruthy([
    `Added ${formatCount(addedCount, "attempt")}.`,
    replacedCount > 0 && `Replaced ${formatCount(replacedCount, "earlier attempt")}.`,
    duplicateCount > 0 && `There already, and not added again: ${formatNumber(duplicateCount)}.`,
    erasedCount > 0 && formatErasedRowsNotice(erasedCount),
  ]);

export interface ImportView {
  storedImport: StoredImport;
  unkeyedQuestions: { question: string; attemptId: number }[];
  unlinkedCount: number;
  /** The number of unlinked names that match a member's. */
  matchCount: number;
}

export function renderImportCard(
  { storedImport, unkeyedQuestions, unlinkedCount, matchCount }: ImportView,
  statusLines: string[],
): Card {
  const { id, name, at } = storedImport;
  const options = unkeyedQuestions.map(({ question, attemptId }) => ({
    label: summarizeMathText(question, 100),
    value: String(attemptId),
  }));
  return {
    title: "Past attempts imported",
    tone: "good",
    body: filterTruthy<Block>([
      ...statusLines,
      options.length > 0 && "Some answers are unmarked until you give their question's key.",
      unlinkedCount > 0 &&
        `${formatCount(unlinkedCount, "id")} to link to members, so that the tutor knows whose history is whose.`,
      matchCount > 0 && `Names that match a member's: ${formatNumber(matchCount)}.`,
      { aside: [`${name}, `, { time: at, style: "date-time" }] },
    ]),
    menus: filterTruthy<Menu>([
      options.length > 0 && { id: createActionId("import-key", id), label: "Give a key", options },
    ]),
    buttons: filterTruthy<Button>([
      unlinkedCount > 0 && { id: createActionId("link-first"), label: "Link students", style: "primary" },
      { id: createActionId("import-undo", id), label: "Undo this import" },
    ]),
  };
}

export function renderImportListCard(imports: StoredImport[]): Card {
  const latestImports = imports.slice(0, MAX_MENU_OPTIONS);
  const lines = latestImports.map(
    ({ name, at, rowCount }): Line => [
      { bold: truncateText(name, 60) },
      ` · ${formatCount(rowCount, "attempt")} · `,
      { time: at, style: "date-time" },
    ],
  );
  const options = latestImports.map(({ id, name }) => ({ label: name, value: String(id) }));
  return {
    title: "Imports",
    body: [
      lines.length > 0 ? { list: lines } : "There are none yet.",
      { aside: "/class import with a file adds one." },
    ],
    menus: [{ id: createActionId("import-open"), label: "Open one", options }],
  };
}

export const renderUndoImportCard = ({ id, name }: StoredImport): Card => ({
  title: `Undo ${name}?`,
  tone: "warning",
  body: [
    "The attempts that it added are deleted, with any corrections and comments on them. Those that it replaced come back.",
  ],
  buttons: [
    { id: createActionId("import-undo", id, "sure"), label: "Undo it", style: "danger" },
    { id: createActionId("import-open", id), label: "Keep it" },
  ],
});
