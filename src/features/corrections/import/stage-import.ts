// Stores the rows of a file for its preview. Nothing counts as an attempt until the import is confirmed.

import type { AppContext } from "../../../app/app-context.ts";
import type { ClassContext } from "../../../app/class-context.ts";
import type { StudentContext } from "../../../app/request-context.ts";
import { loadErasureTimes } from "../../../db/erasure-counts.ts";
import type { ImportedRow } from "../../../db/imported-rows.ts";
import { STAGED_CONTENT_COLUMN } from "../../../db/imported-rows.ts";
import { listKnownImportedIds, loadStudentLinks } from "../../../db/links.ts";
import { convertToFlag } from "../../../db/tables.ts";
import type { WriteScope } from "../../../db/write-guard.ts";
import type { DateOrder } from "../../../importers/dates.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../../../shared/batches.ts";
import { truncateText } from "../../../shared/text.ts";
import { DAY_MS } from "../../../shared/time.ts";
import { mapWithYield } from "../../../shared/time-slices.ts";
import { computeItemId } from "../../../tracing/item.ts";
import {
  addImport,
  addStagedAttempts,
  findImport,
  listUnfinishedImports,
  removeImport,
  setConflictingAttempt,
  setImportRowCount,
  takeStagedAttempts,
} from "./import-queries.ts";
import { RowMatcher } from "./match-rows.ts";
import type { AttemptFileOptions } from "./read-rows.ts";

const PREVIEW_RETENTION_MS = DAY_MS;
const MAX_IMPORT_NAME_LENGTH = 100;

/** A class, and the scope of the writes to it. */
export type ImportContext = WriteScope & Pick<StudentContext, "app" | "classContext">;

export interface ImportPlan {
  importId: number;
  newCount: number;
  /** The number of rows already stored by an earlier import. */
  duplicateCount: number;
  /** The number of rows that differ from an earlier row of the same student, problem and time. */
  conflictCount: number;
  /** The number of rows left out because their student has been erased. */
  erasedCount: number;
}

/** Returns what a file's reader needs to know of the class. */
export async function loadAttemptFileOptions(
  { app, classId, classContext }: ImportContext,
  dateOrder?: DateOrder,
): Promise<AttemptFileOptions> {
  const writtenProblems = (await classContext.loadCustomProblems()).filter(
    ({ content }) => !content.template && !content.choices,
  );
  return {
    zone: classContext.settings.timeZone,
    dateOrder,
    knownStudents: await listKnownImportedIds(app.store.db, classId),
    bankKeys: new Map(
      await mapWithYield(
        writtenProblems,
        ({ content: { question, key } }) => [computeItemId({ question }), key] as const,
      ),
    ),
  };
}

export async function stageImport(
  context: ImportContext,
  fileName: string,
  batches: AsyncIterable<ImportedRow[]> | Iterable<ImportedRow[]>,
): Promise<ImportPlan> {
  const { app, classId } = context;
  const { store } = app;
  const name = truncateText(fileName, MAX_IMPORT_NAME_LENGTH);
  const { id: importId } = await store.write(context, (db) =>
    addImport(db, { classId, teacherId: context.studentId ?? "", name, at: app.now(), state: "pending" }),
  );
  const links = await loadStudentLinks(store.db, classId);
  const matcher = new RowMatcher();
  let [rowCount, stagedCount, duplicateCount] = [0, 0, 0];

  for await (const batch of batches) {
    await matcher.loadHistories(store.db, classId, batch, links);
    const { rows, stagedIds } = await store.write(context, async (db) => {
      const erasureTimes = await loadErasureTimes(
        db,
        classId,
        batch.map(({ studentId }) => studentId),
      );
      const keptRows = batch.filter((row) => !erasureTimes.has(row.studentId));
      const columns = keptRows.map((row) => ({
        classId,
        importId,
        studentId: links.get(row.studentId) ?? row.studentId,
        isDuplicate: convertToFlag(matcher.findDuplicate(row) !== undefined),
        content: STAGED_CONTENT_COLUMN.serialize(row),
      }));
      return { rows: keptRows, stagedIds: await addStagedAttempts(db, columns) };
    });
    for (const [index, row] of rows.entries()) matcher.recordStagedRow(row, stagedIds[index] ?? 0);
    rowCount += batch.length;
    stagedCount += rows.length;
    duplicateCount += rows.filter((row) => matcher.findDuplicate(row)).length;
  }

  const conflicts = matcher.listConflicts();
  for (const batch of splitIntoBatches(conflicts, TEXT_BATCH_SIZE)) {
    await store.write(context, async (db) => {
      for (const { stagedId, attemptId } of batch) await setConflictingAttempt(db, stagedId, attemptId);
    });
  }
  await store.write(context, (db) => setImportRowCount(db, importId, rowCount));
  const newCount = stagedCount - duplicateCount - conflicts.length;
  return { importId, newCount, duplicateCount, conflictCount: conflicts.length, erasedCount: rowCount - stagedCount };
}

/** Deletes the staged rows of `importId`, and the import itself unless some of its rows have been applied. */
export async function discardStagedRows({ app, ...scope }: ImportContext, importId: number): Promise<void> {
  while ((await app.store.write(scope, (db) => takeStagedAttempts(db, importId))).length > 0);
  await app.store.write(scope, async (db) => {
    if ((await findImport(db, scope.classId, importId))?.state === "pending") await removeImport(db, importId);
  });
}

export const createImportContext = (app: AppContext, classContext: ClassContext): ImportContext => ({
  ...classContext.createWriteScope(),
  app,
  classContext,
});

export async function discardExpiredImports(app: AppContext, servesClass: (classId: string) => boolean): Promise<void> {
  for (const { id, classId } of await listUnfinishedImports(app.store.db, app.now() - PREVIEW_RETENTION_MS)) {
    const classContext = servesClass(classId) && (await app.classRegistry.findClassContext(classId));
    if (classContext) await discardStagedRows(createImportContext(app, classContext), id);
  }
}
