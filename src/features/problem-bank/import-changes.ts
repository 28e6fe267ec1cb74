// Applies an upload's corrections to existing problems, and undoes an import.

import { appendAuditEntry } from "../../app/audit-log.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { listAssignments, removeAssignment, saveAssignment } from "../../db/assignments.ts";
import type { CustomProblem, CustomProblemContent } from "../../db/custom-problems.ts";
import { findCustomProblems } from "../../db/custom-problems.ts";
import type { Db } from "../../db/tables.ts";
import { formatCount } from "../../shared/text.ts";
import { iterateWithYield } from "../../shared/time-slices.ts";
import { UserError } from "../../shared/user-error.ts";

import { listProblemCopies } from "./copy-queries.ts";
import type { UploadPreview } from "./drafts.ts";
import { publishDrafts } from "./drafts.ts";
import { editCustomProblem } from "./edit.ts";
import { canManageProblem } from "./manage.ts";
import { clearObsoleteIds, removeCustomProblems, removeUpload, saveCustomProblem } from "./queries.ts";

type Revision = Pick<CustomProblemContent, "question" | "key" | "keySource" | "solution" | "answerSpec" | "template">;

const pickRevision = ({ question, key, keySource, solution, answerSpec, template }: Revision): Revision => ({
  question,
  key,
  keySource,
  solution,
  answerSpec,
  template,
});

/** Gives `problem` the answer of `revision`. A changed key regrades its attempts. */
async function reviseProblem(
  request: RequestContext,
  problem: CustomProblem,
  revision: Revision,
  isLive: boolean,
  beforeImport: CustomProblemContent["beforeImport"],
): Promise<void> {
  const content = { ...problem.content, beforeImport };
  const revisedProblem = { ...problem, content, state: isLive ? "live" : "retired" } as const;
  if (!revision.template && revision.key !== content.key) {
    const { key, solution, answerSpec } = revision;
    await editCustomProblem(request, revisedProblem, {
      question: content.question,
      choices: content.choices,
      key,
      solution,
      answerSpec,
    });
    return;
  }
  const { question, ...answer } = pickRevision(revision);
  const { concepts = content.concepts, difficulty = content.difficulty } = revision.template ?? {};
  const templateFields = revision.template && { question, concepts, difficulty };
  await request.classContext.updateCustomProblems(request, ({ db }) =>
    saveCustomProblem(db, { ...revisedProblem, content: { ...content, ...answer, ...templateFields } }),
  );
}

const createSnapshot = ({ content, state }: CustomProblem, uploadId: number) => ({
  ...pickRevision(content),
  uploadId,
  wasLive: state === "live",
});

/** Removes the slots of `items` from each unposted assignment, and deletes one that this leaves empty. */
async function removeFromAssignmentDrafts(db: Db, classId: string, items: Set<string>): Promise<void> {
  for (const draft of await listAssignments(db, classId, ["draft"])) {
    const slots = draft.slots.filter(({ item }) => !items.has(item));
    if (slots.length < draft.slots.length)
      await (slots.length > 0 ? saveAssignment(db, { ...draft, slots }) : removeAssignment(db, draft.id));
  }
}

export interface ImportCounts {
  addedCount: number;
  replacedCount: number;
  retiredCount: number;
}

/** Publishes the valid drafts of `preview`, applies its corrections, and retires the problems that it supersedes. */
export async function applyUpload(request: RequestContext, preview: UploadPreview): Promise<ImportCounts> {
  const { upload, drafts, obsoleteProblems } = preview;
  let replacedCount = 0;
  for await (const { content, fault, replacedProblem } of iterateWithYield(drafts)) {
    if (fault || !replacedProblem) continue;
    await reviseProblem(request, replacedProblem, content, true, createSnapshot(replacedProblem, upload.id));
    replacedCount++;
  }
  await request.classContext.updateCustomProblems(request, async ({ db }) => {
    for await (const problem of iterateWithYield(obsoleteProblems))
      await saveCustomProblem(db, {
        ...problem,
        state: "retired",
        content: { ...problem.content, beforeImport: createSnapshot(problem, upload.id) },
      });
    await clearObsoleteIds(db, upload.id);
  });
  return { addedCount: await publishDrafts(request, drafts), replacedCount, retiredCount: obsoleteProblems.length };
}

/**
 * Restores the problems that upload `uploadId` changed, and removes those that it added. An added problem that a student
 * has seen is retired instead, so that their work is kept. Resolves to the two counts.
 */
export async function undoImport(
  request: RequestContext,
  uploadId: number,
): Promise<{ removedCount: number; restoredCount: number }> {
  const { app, classId, classContext } = request;
  const problems = (await findCustomProblems(app.store.db, { classId })).filter((problem) =>
    canManageProblem(request, problem),
  );
  const addedProblems = problems.filter(({ originUploadId, state }) => originUploadId === uploadId && state === "live");
  const changedProblems = problems.filter(
    ({ content, originUploadId }) => content.beforeImport?.uploadId === uploadId && originUploadId !== uploadId,
  );
  const [firstProblem] = [...addedProblems, ...changedProblems];
  if (!firstProblem) throw new UserError("That import has been undone, or is another teacher's.");
  for await (const problem of iterateWithYield(changedProblems)) {
    const { beforeImport } = problem.content;
    if (beforeImport)
      await reviseProblem(
        request,
        problem,
        beforeImport,
        beforeImport.wasLive,
        beforeImport.wasLive ? undefined : { ...beforeImport, uploadId: 0 },
      );
  }
  await classContext.updateCustomProblems(request, async ({ db }) => {
    const assignments = await listAssignments(db, classId, ["open", "closed"]);
    const assignedItems = new Set(assignments.flatMap(({ slots }) => slots.map(({ item }) => item)));
    for await (const problem of iterateWithYield(addedProblems)) {
      const isInUse =
        assignedItems.has(problem.item) || (await listProblemCopies(db, classId, problem.item)).length > 0;
      const content = { ...problem.content, beforeImport: createSnapshot(problem, uploadId) };
      await (isInUse
        ? saveCustomProblem(db, { ...problem, content, state: "retired" })
        : removeCustomProblems(db, [problem.id]));
    }
    await removeFromAssignmentDrafts(db, classId, new Set(addedProblems.map(({ item }) => item)));
    await removeUpload(db, classId, uploadId);
    await appendAuditEntry(
      db,
      request,
      `Undid an import of ${formatCount(addedProblems.length + changedProblems.length, "problem")}`,
      firstProblem.content,
    );
  });
  return { removedCount: addedProblems.length, restoredCount: changedProblems.length };
}
