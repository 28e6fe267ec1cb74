import { basename } from "node:path";
import { loadCourse } from "../../course/course.ts";
import type { ImportedRow } from "../../db/imported-rows.ts";
import type { ConflictMode, FileSummary } from "../../features/corrections/index.ts";
import {
  type AttemptFile,
  applyImportAtomically,
  createImportContext,
  describeFileSummary,
  describeImportPlan,
  describeImportResult,
  discardStagedRows,
  listConfirmedImports,
  loadAttemptFileOptions,
  openAttemptFile,
  stageImport,
  undoImport,
} from "../../features/corrections/index.ts";
import type { DateOrder } from "../../importers/dates.ts";
import { TEXT_BATCH_SIZE } from "../../shared/batches.ts";
import { formatCount, formatNumber } from "../../shared/text.ts";
import { UserError } from "../../shared/user-error.ts";
import { filterTruthy, summarizeMathText } from "../../ui/text.ts";
import { CONSOLE_ENVIRONMENT, openApp } from "./open-app.ts";
import { printResults, stripControlCharacters } from "./output.ts";
import { startProgress } from "./progress.ts";
import { loadSettings } from "./settings.ts";

interface ImportFlags {
  class: string;
  dryRun?: boolean;
  dates?: DateOrder;
  conflicts: ConflictMode;
}

/** Prints what was read, what is doubtful and what was left out, on stderr. */
function printFileSummary(summary: FileSummary): void {
  const lines = [
    ...describeFileSummary(summary),
    ...summary.warnings.map((warning) => `Warning: ${warning}`),
    ...summary.omissions.map((omission) => `Left out: ${omission}`),
  ];
  console.error(stripControlCharacters(lines.join("\n")));
}

async function* reportBatches(file: AttemptFile): AsyncGenerator<ImportedRow[]> {
  const progress = startProgress("Reading", file.rowCount);
  for await (const rows of file.readRowBatches()) {
    progress.advance(rows.length);
    yield rows;
  }
  progress.finish();
}

export async function runImportCommand(path: string, flags: ImportFlags): Promise<void> {
  await using appHandle = await openApp(loadSettings(), CONSOLE_ENVIRONMENT);
  const { app } = appHandle;
  const context = createImportContext(app, await app.classRegistry.getClassContext(flags.class));
  const file = await openAttemptFile(app.course, path, await loadAttemptFileOptions(context, flags.dates));
  const plan = await stageImport(context, basename(file.name), reportBatches(file));
  const summary = file.summarize();
  printFileSummary(summary);
  const hasChanges = plan.newCount + plan.conflictCount > 0 || flags.conflicts === "add-all";
  const formatHeadline = (verb: string, attemptCount: number) =>
    `${verb} ${formatCount(attemptCount, "attempt")} by ${formatCount(summary.studentCount, "student")} into the class “${flags.class}”.`;
  if (flags.dryRun || !hasChanges) {
    await discardStagedRows(context, plan.importId);
    const headline = formatHeadline(flags.dryRun ? "Would import" : "Imported", plan.newCount + plan.conflictCount);
    console.log([headline, ...describeImportPlan(plan)].join("\n"));
  } else {
    const progress = startProgress("Importing", file.rowCount);
    const result = await applyImportAtomically(context, plan.importId, flags.conflicts, () =>
      progress.advance(TEXT_BATCH_SIZE),
    );
    progress.finish();
    const headline = formatHeadline("Imported", result.addedCount + result.replacedCount);
    const undoText = `To undo it: concept-tutor import undo ${plan.importId} --class ${flags.class}`;
    console.log([headline, ...describeImportResult(result), undoText].join("\n"));
    if (flags.conflicts === "replace-dated" && plan.conflictCount > result.replacedCount)
      console.error(
        `Warning: undated rows that differ from an earlier import's were added as further attempts: ${formatNumber(plan.conflictCount - result.replacedCount)}. If this file corrects that one, undo this import and repeat it with --conflicts replace.`,
      );
  }
  await app.classRegistry.purgeErasedCaches();
  await app.backgroundTasks.waitUntilIdle();
}

export async function runUndoImportCommand(id: string | undefined, flags: { class: string }): Promise<void> {
  await using appHandle = await openApp(loadSettings(), CONSOLE_ENVIRONMENT);
  const { app } = appHandle;
  const imports = await listConfirmedImports(app.store.db, flags.class);
  if (id === undefined) {
    const lines = imports.map(
      (entry) =>
        `${entry.id}\t${new Date(entry.at).toISOString()}\t${entry.name}\t${formatCount(entry.rowCount, "attempt")}`,
    );
    return console.log(stripControlCharacters(lines.join("\n")) || `The class “${flags.class}” has no imports.`);
  }
  const storedImport = imports.find((entry) => String(entry.id) === id);
  if (!storedImport)
    throw new UserError(
      `The class “${flags.class}” has no import ${id}. \`concept-tutor import undo\` lists its imports.`,
    );
  const context = createImportContext(app, await app.classRegistry.getClassContext(flags.class));
  console.log(stripControlCharacters(await undoImport(context, storedImport.id)));
  await app.backgroundTasks.waitUntilIdle();
}

/** Prints each attempt of a results file as `import` would store it. */
export async function runExtractAttemptsCommand(
  path: string,
  { json, dates }: { json?: boolean; dates?: DateOrder },
): Promise<void> {
  const course = loadCourse();
  const file = await openAttemptFile(course, path, { dateOrder: dates });
  async function* generateAttempts() {
    for await (const { record, row } of file.readMarkedRecords()) {
      const { student, question, key, choices, concepts, answer, work, note, at } = record;
      const keySource = row.problem.keySource ?? "teacher";
      yield {
        ...{ student, problem: record.problem ?? question, question, key, choices, answer, work, note },
        concepts: concepts && course.getNames(concepts),
        correct: row.correct ?? undefined,
        markedBy:
          row.correct === null ? undefined : record.correct === undefined && row.problem.key ? keySource : "file",
        at: at === undefined ? undefined : new Date(at).toISOString(),
      };
    }
  }
  await printResults(generateAttempts(), {
    json,
    formatResult: ({ student, problem, question, answer, correct }) =>
      filterTruthy([
        student,
        summarizeMathText(question ?? problem ?? "", 80),
        answer,
        correct === undefined ? "unmarked" : correct ? "right" : "wrong",
      ]).join(" · "),
  });
  printFileSummary(file.summarize());
}
