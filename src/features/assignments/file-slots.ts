import type { Upload } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { AssignmentSlot } from "../../db/assignments.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Block, Button } from "../../ui/card.ts";
import { summarizeMathText } from "../../ui/text.ts";
import { listAllSources } from "../practice/index.ts";
import { importProblemsForAssignment } from "../problem-bank/index.ts";
import { createSlot } from "./select-problems.ts";

const MAX_SHOWN_KEY_LENGTH = 24;

/** Imports `file`, and returns a slot for each of its first `maxCount` usable problems, with notes for the teacher. */
export async function importFileSlots(
  request: RequestContext,
  file: Upload,
  maxCount: number,
): Promise<{ slots: AssignmentSlot[]; blocks: Block[]; buttons: Button[] }> {
  if (maxCount < 1)
    throw new UserError("The other problems fill the assignment. Lower the count, or set the file on its own.");
  const { items, blocks, buttons } = await importProblemsForAssignment(request, file);
  const sourcesByItem = new Map((await listAllSources(request.classContext)).map((source) => [source.item.id, source]));
  const sources = items.flatMap((item) => sourcesByItem.get(item) ?? []);
  if (sources.length > maxCount)
    blocks.unshift({
      bold: `⚠️ This has the first ${maxCount} of the file's ${sources.length} problems. The rest are in /problems list.`,
    });
  const assignedSources = sources.slice(0, maxCount);
  const keys = assignedSources.flatMap((source, index) => {
    const key = source.isFixed && source.generateProblem(0).key;
    return key ? `(${index + 1}) ${summarizeMathText(key, MAX_SHOWN_KEY_LENGTH)}` : [];
  });
  if (keys.length > 0) blocks.push([{ bold: "Check the keys: " }, keys.join("; ")]);
  return {
    slots: assignedSources.map((source) => createSlot(source, request.curriculum?.locale)),
    blocks,
    buttons,
  };
}
