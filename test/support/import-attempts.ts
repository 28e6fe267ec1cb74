// Imports past attempts, as a teacher does and directly.

import type { AppContext } from "../../src/app/app-context.ts";
import { applyImportAtomically } from "../../src/features/corrections/import/import-attempts.ts";
import { openAttemptFile } from "../../src/features/corrections/import/read-file-task.ts";
import {
  createImportContext,
  loadAttemptFileOptions,
  stageImport,
} from "../../src/features/corrections/import/stage-import.ts";
import type { RecordSource } from "../../src/importers/source.ts";
import type { TestMember } from "./discord-member.ts";
import type { View } from "./discord-views.ts";

/** Presses the first confirming button of an import's preview. Returns `preview` if it has none. */
export async function confirmImport(preview: View): Promise<View> {
  const label = preview.buttons.find((button) => /^(Add|Replace) [\d,]+ (earlier )?attempt/.test(button));
  return label ? preview.press(label) : preview;
}

export const uploadAttemptFile = async (
  teacher: TestMember,
  file: { name: string; data: string | Uint8Array },
): Promise<View> => confirmImport(await teacher.runCommand("class import", { file }));

export async function importAttempts(app: AppContext, classId: string, source: RecordSource): Promise<void> {
  const context = createImportContext(app, await app.classRegistry.getClassContext(classId));
  const file = await openAttemptFile(app.course, source, await loadAttemptFileOptions(context));
  const { importId } = await stageImport(context, file.name, file.readRowBatches());
  await applyImportAtomically(context, importId, "replace-dated");
}
