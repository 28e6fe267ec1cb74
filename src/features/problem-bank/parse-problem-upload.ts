// Runs a problem reader in a worker, and transcribes a scan with the vision model.

import { findMeteredModel } from "../../app/model-budget.ts";
import { parseUpload } from "../../app/parse-upload.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { WorkerTask } from "../../db/worker-task.ts";
import type { ParsedProblems } from "../../importers/problems/imported-problem.ts";
import { createScanError } from "../../importers/problems/scan.ts";
import { UserError } from "../../shared/user-error.ts";
import type { UploadedFile } from "./read-file.ts";

const SCAN_WARNING = "A model transcribed this scan. Check every number against it.";

/** Throws a UserError if `file` is a scan that the vision model cannot transcribe. */
export async function parseProblemUpload<Result extends Pick<ParsedProblems, "scanPages" | "warnings">>(
  request: RequestContext,
  task: WorkerTask<UploadedFile, Result>,
  file: UploadedFile,
): Promise<Result> {
  // On a busy host a PDF often exceeds the short timeout of the "upload" lane, and would then be parsed twice.
  const lane = /\.pdf$/i.test(file.name) ? "import" : task.lane;
  const result = await parseUpload(request, file.name, { ...task, lane }, file);
  if (!result.scanPages) return result;
  const pageTexts: string[] = [];
  for (const [index, imageUrl] of result.scanPages.entries()) {
    const model = await findMeteredModel(request, "vision");
    if (!model) throw createScanError(file.name);
    const text = await (await import("../../llm/transcribe-worksheet.ts")).transcribeWorksheetPage(model, imageUrl);
    if (text === undefined)
      throw new UserError(`The vision model could not read page ${index + 1} of ${file.name}. Please send it again.`);
    pageTexts.push(text);
  }
  const transcript = await parseUpload(request, file.name, task, {
    name: `${file.name}.md`,
    bytes: Buffer.from(pageTexts.join("\n\n")),
  });
  return { ...transcript, warnings: [SCAN_WARNING, ...transcript.warnings] };
}
