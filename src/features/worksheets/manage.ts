// Tags and stores a worksheet, so that its actions remain valid in later sessions.
import { setImmediate } from "node:timers/promises";
import type { RequestContext } from "../../app/request-context.ts";
import type { Group } from "../../db/classes.ts";
import { DAY_MS } from "../../shared/time.ts";
import { UserError } from "../../shared/user-error.ts";
import { computeItemId } from "../../tracing/item.ts";
import { canManageGroup } from "../assignments/index.ts";
import { listAllSources, tagProblem } from "../practice/index.ts";
import { parseConceptList } from "../problem-bank/index.ts";
import * as stored from "./queries.ts";
import type { Sheet, SheetProblem } from "./read-worksheet.ts";

const RETENTION_DAYS = 60;

/** Tags supplied by the teacher, in the file or on a matching class problem, take precedence over automatic tags. */
async function tagWorksheetProblem(request: RequestContext, problem: SheetProblem): Promise<stored.WorksheetProblem> {
  const { label, question } = problem;
  const item = computeItemId({ question });
  const existingItem = (await listAllSources(request.classContext)).find((source) => source.item.id === item)?.item;
  const concepts = problem.concepts ?? existingItem?.concepts.slice();
  const difficulty = problem.difficulty ?? (existingItem?.rated ? existingItem.difficulty : null);
  if (concepts && difficulty !== null) return { label, question, item, concepts, difficulty, taggedBy: "teacher" };
  const tags = await tagProblem(request, question);
  return { ...tags, label, concepts: concepts ?? tags.concepts, difficulty: difficulty ?? tags.difficulty };
}

export async function importWorksheet(
  request: RequestContext,
  sheet: Sheet,
  group: Group | undefined,
): Promise<stored.Worksheet> {
  const { app, classId } = request;
  // Model tagging runs concurrently. The built-in tagger runs serially, so yield to the event loop between problems.
  const taggingPromises: Promise<stored.WorksheetProblem | undefined>[] = [];
  for (const problem of sheet.problems) {
    taggingPromises.push(app.backgroundTasks.trackTask(tagWorksheetProblem(request, problem), "tagging a worksheet"));
    await setImmediate();
  }
  const problems = (await Promise.all(taggingPromises)).filter((problem) => problem !== undefined);
  if (problems.length < taggingPromises.length)
    throw new UserError("I could not tag that worksheet. Please send it again.");
  const createdAt = app.now();
  return app.store.write(request, async (db) => {
    await stored.removeWorksheetsBefore(db, classId, createdAt - RETENTION_DAYS * DAY_MS);
    return stored.addWorksheet(db, { ...sheet, problems, classId, at: createdAt, groupRole: group?.role ?? null });
  });
}

export async function requireManagedWorksheet(request: RequestContext, id: number): Promise<stored.Worksheet> {
  const worksheet = await stored.findWorksheet(request.app.store.db, request.classId, id);
  if (worksheet && canManageGroup(request, worksheet.groupRole)) return worksheet;
  throw new UserError("That worksheet is no longer kept, or is another group's. /report forecast takes it again.");
}

export async function retagWorksheetProblem(
  request: RequestContext,
  worksheet: stored.Worksheet,
  index: number,
  conceptsInput: string,
) {
  const concepts = parseConceptList(request.classContext, conceptsInput);
  const problems = worksheet.problems.map((problem, problemIndex) =>
    problemIndex === index ? { ...problem, concepts } : problem,
  );
  const updatedWorksheet = { ...worksheet, problems };
  await request.app.store.write(request, (db) => stored.saveWorksheet(db, updatedWorksheet));
  return updatedWorksheet;
}
