// Turns the staged rows of an import into attempts, and undoes that.
import { LRUCache } from "lru-cache";
import type { NewAttempt } from "../../../db/attempts.ts";
import { findAttempts, findStoredOrigins } from "../../../db/attempts.ts";
import { removeUnattemptedProblems } from "../../../db/erasure.ts";
import type { HistoryTransaction } from "../../../db/history-transaction.ts";
import type { ImportedRow } from "../../../db/imported-rows.ts";
import { STAGED_CONTENT_COLUMN } from "../../../db/imported-rows.ts";
import { loadStudentLinks } from "../../../db/links.ts";
import { addProblem, findStoredProblemIds } from "../../../db/problems.ts";
import { addImportedStudents } from "../../../db/students.ts";
import { BYTES_PER_MB } from "../../../shared/bytes.ts";
import { formatCount } from "../../../shared/text.ts";
import { UserError } from "../../../shared/user-error.ts";
import type { StoredImport } from "./import-queries.ts";
import {
  countImportedAttempts,
  findImport,
  recordAppliedBatch,
  removeImport,
  takeStagedAttempts,
} from "./import-queries.ts";
import type { ImportContext } from "./stage-import.ts";
import { discardStagedRows } from "./stage-import.ts";
import { removeReplacedVersions, replaceAttempt, revertImportedAttempts } from "./version-queries.ts";

/**
 * What to do with a row that differs from an earlier one of the same student, problem and time. "replace-dated" adds an
 * undated one as a further attempt. "add-all" treats the file as another sitting, so it also adds the repeated rows.
 */
export type ConflictMode = "replace" | "replace-dated" | "add-all";

export interface ImportResult {
  importId: number;
  addedCount: number;
  replacedCount: number;
  /** Number of rows already stored by an earlier import. */
  duplicateCount: number;
  /** Number of rows left out because their student has been erased. */
  erasedCount: number;
}

/** Explains `ImportResult.erasedCount` to the teacher. */
export const formatErasedRowsNotice = (erasedCount: number): string =>
  `Left out ${formatCount(erasedCount, "attempt")} under the id of a student whose data was erased.`;

/** Maps a problem's JSON to its stored id, so that each distinct problem of a file is stored once. */
type ProblemIdCache = LRUCache<string, number>;
const createProblemIdCache = (): ProblemIdCache =>
  new LRUCache({ maxSize: 20 * BYTES_PER_MB, sizeCalculation: (_, json) => json.length });

/** Returns the stored id of each row's problem. A cached id is checked, since an erasure may have deleted the problem. */
async function storeProblems({ db, classId }: HistoryTransaction, rows: ImportedRow[], cache: ProblemIdCache) {
  const jsonTexts = rows.map(({ problem }) => JSON.stringify(problem));
  const storedIds = await findStoredProblemIds(
    db,
    jsonTexts.flatMap((json) => cache.get(json) ?? []),
  );
  const idsByJson = new Map<string, number>();
  const ids: number[] = [];
  for (const [index, { problem }] of rows.entries()) {
    const json = jsonTexts[index] ?? "";
    const cachedId = cache.get(json) ?? 0;
    const id =
      idsByJson.get(json) ?? (storedIds.has(cachedId) ? cachedId : (await addProblem(db, classId, problem)).id);
    idsByJson.set(json, id);
    ids.push(id);
  }
  return { ids, idsByJson };
}

/** Applies the next batch of staged rows. Resolves to the ids of its problems, or to undefined if no row remained. */
async function applyNextBatch(
  history: HistoryTransaction,
  importId: number,
  mode: ConflictMode,
  cache: ProblemIdCache,
) {
  const { db, classId } = history;
  const stagedRows = await takeStagedAttempts(db, importId);
  if (stagedRows.length === 0) return undefined;
  const earlierAttempts = await findAttempts(
    db,
    classId,
    stagedRows.flatMap(({ attemptId }) => attemptId ?? []),
  );
  const entries = stagedRows.flatMap(({ content, isDuplicate, attemptId }) => {
    const row = STAGED_CONTENT_COLUMN.parse(content);
    if (mode === "add-all")
      return { row: isDuplicate || attemptId ? { ...row, origin: `${row.origin}:${importId}` } : row };
    const replaced = earlierAttempts.find(
      ({ id, origin }) => id === attemptId && (mode === "replace" || row.at !== null || origin === row.origin),
    );
    return isDuplicate ? [] : { row, replaced };
  });
  // Another import may have stored the same rows since the preview.
  const storedOrigins = await findStoredOrigins(db, classId, ["", ...entries.map(({ row }) => row.origin)]);
  const newEntries = entries.filter(
    ({ row, replaced }) => !storedOrigins.has(row.origin) || replaced?.origin === row.origin,
  );
  if (!(await recordAppliedBatch(db, importId, stagedRows.length - newEntries.length)))
    return new Map<string, number>();

  const links = await loadStudentLinks(db, classId);
  const { ids, idsByJson } = await storeProblems(
    history,
    newEntries.map(({ row }) => row),
    cache,
  );
  const attempts = newEntries.flatMap(({ row, replaced }, index): NewAttempt | [] => {
    const studentId = links.get(row.studentId) ?? row.studentId;
    const problem = { ...row.problem, id: ids[index] ?? 0 };
    return replaced
      ? []
      : { ...row, classId, studentId, problem, importId, taskId: null, try: 1, aided: false, readAs: null };
  });
  if (attempts.length > 0) {
    await addImportedStudents(db, classId, [...new Set(attempts.map(({ studentId }) => studentId))]);
    await history.importAttempts(attempts);
  }
  for (const [index, { row, replaced }] of newEntries.entries()) {
    if (replaced) await replaceAttempt(history, replaced, row, ids[index] ?? 0, importId);
  }
  await removeUnattemptedProblems(
    db,
    earlierAttempts.map(({ problem }) => problem.id),
  );
  return idsByJson;
}

export async function requireImport({ app, classId }: ImportContext, importId: number): Promise<StoredImport> {
  const storedImport = await findImport(app.store.db, classId, importId);
  if (storedImport) return storedImport;
  throw new UserError("That import was discarded or undone, or its preview is over a day old. Upload the file again.");
}

async function loadImportResult(context: ImportContext, importId: number): Promise<ImportResult> {
  const { rowCount, duplicateCount } = await requireImport(context, importId);
  const { attemptCount, replacedCount } = await countImportedAttempts(context.app.store.db, importId);
  const erasedCount = rowCount - duplicateCount - attemptCount;
  return { importId, addedCount: attemptCount - replacedCount, replacedCount, duplicateCount, erasedCount };
}

/** Applies the staged rows in small transactions, so that students are not blocked. Repeating the call resumes it. */
export async function applyImportInBatches(
  context: ImportContext,
  importId: number,
  mode: ConflictMode,
): Promise<ImportResult> {
  await requireImport(context, importId);
  const cache = createProblemIdCache();
  await using rewrite = context.classContext.beginHistoryRewrite(context);
  for (;;) {
    const problemIds = await rewrite.commitTransaction((history) => applyNextBatch(history, importId, mode, cache));
    if (!problemIds) return await loadImportResult(context, importId);
    for (const [json, id] of problemIds) cache.set(json, id);
    // Apply each batch to the tracer now, so that the next request does not wait for the whole import to be replayed.
    await context.classContext.modelCache.getTracer();
  }
}

/** Applies the staged rows in one transaction. */
export async function applyImportAtomically(
  context: ImportContext,
  importId: number,
  mode: ConflictMode,
  onBatch = () => {},
): Promise<ImportResult> {
  await context.classContext.rewriteHistory(context, async (history) => {
    const cache = createProblemIdCache();
    for (;;) {
      const problemIds = await applyNextBatch(history, importId, mode, cache);
      if (!problemIds) return;
      for (const [json, id] of problemIds) cache.set(json, id);
      onBatch();
    }
  });
  return loadImportResult(context, importId);
}

/** Deletes the attempts that `importId` added, and restores those that it replaced. Returns a sentence that says so. */
export async function undoImport(context: ImportContext, importId: number): Promise<string> {
  const { name } = await requireImport(context, importId);
  await discardStagedRows(context, importId);
  await using rewrite = context.classContext.beginHistoryRewrite(context);
  await rewrite.commitTransaction(({ db, classId }) => removeReplacedVersions(db, classId, importId));
  let [removedCount, restoredCount] = [0, 0];
  for (;;) {
    const counts = await rewrite.commitTransaction((history) => revertImportedAttempts(history, importId));
    if (counts.removedCount + counts.restoredCount === 0) break;
    removedCount += counts.removedCount;
    restoredCount += counts.restoredCount;
  }
  await rewrite.commitTransaction(({ db }) => removeImport(db, importId));
  const restoredText = restoredCount > 0 ? `, and restored ${formatCount(restoredCount, "earlier attempt")}` : "";
  return `Undid ${name}: removed ${formatCount(removedCount, "attempt")}${restoredText}.`;
}
