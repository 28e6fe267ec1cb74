import { zstdDecompressSync } from "node:zlib";
import { appendAuditEntry } from "../../../app/audit-log.ts";
import type { ActionHandler, ActionHandlers, ActionInput } from "../../../app/command.ts";
import { getSelectedRowId } from "../../../app/command.ts";
import { parseUpload } from "../../../app/parse-upload.ts";
import type { Reply, Upload } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { requireClassTeacher } from "../../../app/teacher-scope.ts";
import type { ImportedRow } from "../../../db/imported-rows.ts";
import type { DateOrder } from "../../../importers/dates.ts";
import { BYTES_PER_MB } from "../../../shared/bytes.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Card } from "../../../ui/card.ts";
import { formatRegradeSummary } from "../../problem-bank/index.ts";
import { renderChangeKeyForm } from "../cards/dispute-cards.ts";
import {
  describeImportResult,
  MAX_MENU_OPTIONS,
  renderImportCard,
  renderImportListCard,
  renderImportPreviewCard,
  renderUndoImportCard,
} from "../cards/import-cards.ts";
import { changeKey, loadAttemptReview } from "../correct-attempt.ts";
import { applyImportInBatches, requireImport, undoImport } from "../import/import-attempts.ts";
import { LIST_UNKEYED_QUESTIONS_TASK, listConfirmedImports, listUnkeyedQuestions } from "../import/import-queries.ts";
import { READ_ATTEMPT_FILE_TASK } from "../import/read-file-task.ts";
import { discardStagedRows, loadAttemptFileOptions, stageImport } from "../import/stage-import.ts";
import { findNameMatches } from "../link-students.ts";
import { listUnlinkedIds } from "./link-actions.ts";

const MAX_FILE_BYTES = 25 * BYTES_PER_MB;
/** The attempts of a larger import are scanned by a worker task. */
const MAX_INLINE_SCAN_ROWS = 5000;

async function loadImportCard(request: RequestContext, importId: number, statusLines: string[] = []): Promise<Card> {
  const { app } = request;
  const storedImport = await requireImport(request, importId);
  const query = { importId, limit: MAX_MENU_OPTIONS };
  const view = {
    storedImport,
    unkeyedQuestions: await (storedImport.rowCount > MAX_INLINE_SCAN_ROWS
      ? app.runWorkerTask(LIST_UNKEYED_QUESTIONS_TASK, query)
      : listUnkeyedQuestions(app.store.db, query)),
    unlinkedCount: (await listUnlinkedIds(request)).length,
    matchCount: (await findNameMatches(request)).length,
  };
  return renderImportCard(view, statusLines);
}

function* decompressBatches(batches: Uint8Array[]): Generator<ImportedRow[]> {
  for (const batch of batches) yield JSON.parse(zstdDecompressSync(batch).toString());
}

/** A worker task parses, tags and marks the whole file first, so nothing is staged if any row is invalid. */
export async function runClassImportCommand(
  request: RequestContext,
  { file, dates }: { file?: Upload; dates?: DateOrder },
): Promise<Reply> {
  requireClassTeacher(request);
  if (!file) return { card: renderImportListCard(await listConfirmedImports(request.app.store.db, request.classId)) };
  const { batches, summary } = await parseUpload(request, file.name, READ_ATTEMPT_FILE_TASK, {
    file: { name: file.name, bytes: await file.readBytes(MAX_FILE_BYTES) },
    options: await loadAttemptFileOptions(request, dates),
  });
  const plan = await stageImport(request, file.name, decompressBatches(batches));
  if (plan.newCount + plan.conflictCount === 0) await discardStagedRows(request, plan.importId);
  return { card: renderImportPreviewCard(file.name, summary, plan) };
}

/** Creates an action handler for the class's teachers, whose reply replaces the card. */
const createImportAction =
  <Args>(loadCard: (request: RequestContext, actionInput: ActionInput<Args>) => Promise<Card>): ActionHandler<Args> =>
  async (request, actionInput) => {
    requireClassTeacher(request);
    return { replace: await loadCard(request, actionInput) };
  };

export const importActions: ActionHandlers = {
  "import-confirm": createImportAction(async (request, { args: [importId, mode = "replace"] }) =>
    loadImportCard(request, importId, describeImportResult(await applyImportInBatches(request, importId, mode))),
  ),

  "import-discard": createImportAction(async (request, { args: [importId] }) => {
    if ((await requireImport(request, importId)).state === "confirmed") return loadImportCard(request, importId);
    await discardStagedRows(request, importId);
    return { body: ["Discarded. Nothing was saved."] };
  }),

  "import-open": createImportAction((request, { args, values }) =>
    loadImportCard(request, getSelectedRowId(values, args[0])),
  ),

  "import-undo": createImportAction(async (request, { args: [importId, confirmation] }) => {
    if (!confirmation) return renderUndoImportCard(await requireImport(request, importId));
    const statusMessage = await undoImport(request, importId);
    await request.app.store.write(request, (db) => appendAuditEntry(db, request, "Undid an import", {}));
    return { body: [statusMessage] };
  }),

  async "import-key"(request, { args: [importId], values }) {
    requireClassTeacher(request);
    const { attempt } = await loadAttemptReview(request, getSelectedRowId(values));
    return {
      form: {
        ...renderChangeKeyForm(attempt),
        id: createActionId("import-key-set", importId, attempt.id),
        title: "Give the key",
      },
    };
  },

  "import-key-set": createImportAction(
    async (request, { args: [importId, attemptId], fields: { key = "", solution = "" } }) => {
      const { attempt } = await loadAttemptReview(request, attemptId);
      const regradeResult = await changeKey(request, attempt, key.trim(), solution.trim() || undefined);
      return loadImportCard(request, importId, [formatRegradeSummary(regradeResult)]);
    },
  ),
};
