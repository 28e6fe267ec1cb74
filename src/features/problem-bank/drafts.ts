// The draft lifecycle of custom problems: creation from a form or file, preview and publication.

import { runComputation } from "../../app/computation.ts";
import type { Upload } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { CustomProblem, CustomProblemContent } from "../../db/custom-problems.ts";
import { findCustomProblems } from "../../db/custom-problems.ts";
import { addPicture } from "../../db/pictures.ts";
import type { Db } from "../../db/tables.ts";
import { MAX_PROBLEM_FILE_BYTES } from "../../importers/problems/imported-problem.ts";
import { splitIntoBatches } from "../../shared/batches.ts";
import { iterateWithYield, mapWithYield } from "../../shared/time-slices.ts";
import { UserError } from "../../shared/user-error.ts";
import { setCustomConcepts } from "../class-setup/index.ts";
import { tagProblem } from "../practice/index.ts";
import { indexProblemsByItem, isCorrection, planImport } from "./import-plan.ts";
import { canManageProblem, createProblemNotFoundError } from "./manage.ts";
import { parseProblemUpload } from "./parse-problem-upload.ts";
import type { PendingUpload } from "./queries.ts";
import {
  addCustomProblems,
  addUpload,
  listUploads,
  publishCustomProblems,
  removeCustomProblems,
  removeUpload,
  saveCustomProblem,
} from "./queries.ts";
import type { UntaggedProblem } from "./read-file.ts";
import { READ_PROBLEM_FILE_TASK } from "./read-file-task.ts";
import type { ProblemInput } from "./validation.ts";
import {
  computeContentItemId,
  findClassConcept,
  findPublishError,
  VALIDATE_PROBLEM_COMPUTATION,
} from "./validation.ts";

const MAX_CUSTOM_PROBLEMS = 5000;
const TAGGING_BATCH_SIZE = 16;
const MAX_NOTE_COUNT = 300;

export interface ProblemDraft extends CustomProblem {
  fault: string | undefined;
  /** The class problem that this draft corrects. */
  replacedProblem: CustomProblem | undefined;
}

export interface UploadPreview {
  upload: PendingUpload;
  /** Drafts with a validation error are sorted first, then those with a warning. */
  drafts: ProblemDraft[];
  /** The live problems that confirming the upload retires. */
  obsoleteProblems: CustomProblem[];
  /** Concept names defined by neither the course nor the class. */
  newConcepts: ConceptId[];
}

async function fillMissingTags(request: RequestContext, problem: UntaggedProblem): Promise<CustomProblemContent> {
  const providedConcepts = problem.concepts?.length ? problem.concepts : undefined;
  const isRated = providedConcepts && problem.difficulty !== undefined;
  const tags = isRated ? undefined : await tagProblem(request, problem.question);
  return {
    ...problem,
    concepts: providedConcepts ?? tags?.concepts ?? [],
    difficulty: problem.difficulty ?? tags?.difficulty ?? 0,
    taggedBy: problem.difficulty === undefined && tags ? tags.taggedBy : "teacher",
  };
}

async function loadProblemsWithinLimit(
  { app, classId }: RequestContext,
  additionalCount: number,
): Promise<CustomProblem[]> {
  const problems = await findCustomProblems(app.store.db, { classId });
  if (problems.filter(({ state }) => state !== "retired").length + additionalCount <= MAX_CUSTOM_PROBLEMS)
    return problems;
  throw new UserError(
    `A class may have ${MAX_CUSTOM_PROBLEMS} problems of its own, drafts included. Retire some first.`,
  );
}

async function saveDrafts(
  db: Db,
  request: RequestContext,
  contents: CustomProblemContent[],
  uploadId: number | null,
): Promise<number[]> {
  const sharedFields = {
    classId: request.classId,
    teacherId: request.member.id,
    state: "draft",
    uploadId,
    originUploadId: uploadId,
    openToPractice: false,
    checkedAt: 0,
  } as const;
  const drafts = await mapWithYield(contents, (content) => ({
    ...sharedFields,
    item: computeContentItemId(content),
    content,
  }));
  return addCustomProblems(db, drafts);
}

/**
 * Saves `problemInput` as a draft, even if invalid, and returns its id. For a duplicate, returns the existing id with
 * `isNew` false.
 */
export async function createProblemDraft(
  request: RequestContext,
  problemInput: ProblemInput,
): Promise<{ id: number; isNew: boolean }> {
  const problem = await runComputation(request, VALIDATE_PROBLEM_COMPUTATION, problemInput);
  const existingProblem = (await indexProblemsByItem(await loadProblemsWithinLimit(request, 1))).get(
    computeContentItemId(problem),
  );
  if (existingProblem) return { id: existingProblem.id, isNew: false };
  const content = await fillMissingTags(request, problem);
  const [id = 0] = await request.app.store.write(request, (db) => saveDrafts(db, request, [content], null));
  return { id, isNew: true };
}

/** Parses and tags the problems in `upload`, and saves the new and corrected ones as drafts. */
export async function createDraftsFromFile(
  request: RequestContext,
  upload: Upload,
): Promise<{ uploadId: number; items: string[] }> {
  const { app, classId, member } = request;
  const { name } = upload;
  const file = await parseProblemUpload(request, READ_PROBLEM_FILE_TASK, {
    name,
    bytes: await upload.readBytes(MAX_PROBLEM_FILE_BYTES),
  });
  const plan = await planImport(request, name, file.problems, await loadProblemsWithinLimit(request, 0));
  await loadProblemsWithinLimit(request, plan.changedProblems.length);
  const notes = [...plan.notes, ...file.warnings, ...file.leftOut.map((omission) => `Left out: ${omission}`)];
  if (notes.length > MAX_NOTE_COUNT) notes.push(`And ${notes.splice(MAX_NOTE_COUNT).length} more.`);

  const contents: CustomProblemContent[] = [];
  for await (const batch of iterateWithYield(splitIntoBatches(plan.changedProblems, TAGGING_BATCH_SIZE))) {
    contents.push(...(await Promise.all(batch.map((problem) => fillMissingTags(request, problem)))));
  }
  return app.store.write(request, async (db) => {
    const obsoleteIds = plan.obsoleteProblems.map(({ id }) => id);
    const uploadId = await addUpload(db, { classId, teacherId: member.id, name, notes: notes.join("\n"), obsoleteIds });
    for await (const [pictureId, png] of iterateWithYield([...file.pictures]))
      await addPicture(db, classId, pictureId, png);
    await saveDrafts(db, request, contents, uploadId);
    return { uploadId, items: plan.items };
  });
}

export async function listPendingUploads(request: RequestContext): Promise<PendingUpload[]> {
  return (await listUploads(request.app.store.db, request.classId)).filter((upload) =>
    canManageProblem(request, upload),
  );
}

export async function loadUploadPreview(request: RequestContext, uploadId: number): Promise<UploadPreview> {
  const { app, classId, classContext } = request;
  const upload = (await listPendingUploads(request)).find(({ id }) => id === uploadId);
  if (!upload) throw new UserError("That preview is finished with. /problems list shows what the class has.");
  const classProblems = await findCustomProblems(app.store.db, { classId });
  const problemsByItem = await indexProblemsByItem(classProblems);
  const getRank = ({ fault, content }: ProblemDraft) =>
    fault ? 0 : content.conflictingKey || content.warnings ? 1 : 2;
  const drafts = classProblems
    .filter((problem) => problem.uploadId === uploadId)
    .map((draft) => {
      const existingProblem = problemsByItem.get(draft.item);
      const isReplacement =
        existingProblem && isCorrection(draft.content, existingProblem) && canManageProblem(request, existingProblem);
      // A correction keeps the concepts of the problem that it replaces.
      const fault =
        isReplacement && !draft.content.template ? draft.content.fault : findPublishError(classContext, draft.content);
      return { ...draft, fault, replacedProblem: isReplacement ? existingProblem : undefined };
    })
    .sort((a, b) => getRank(a) - getRank(b));
  const obsoleteIds = new Set(upload.obsoleteIds);
  const concepts = new Set(drafts.flatMap(({ content }) => content.concepts));
  return {
    upload,
    drafts,
    obsoleteProblems: classProblems.filter(({ id, state }) => state === "live" && obsoleteIds.has(id)),
    newConcepts: [...concepts].filter((id) => !findClassConcept(classContext, app.course.getName(id))),
  };
}

/** Adds `newConcepts` to the class's custom concepts. Returns an error message for each rejected concept. */
export async function addPreviewConcepts(request: RequestContext, { newConcepts }: UploadPreview): Promise<string[]> {
  return setCustomConcepts(
    request,
    request.app.course.getNames([...request.classContext.settings.ownConcepts, ...newConcepts]).join("\n"),
  );
}

function canonicalizeConcepts({ classContext }: RequestContext, content: CustomProblemContent): CustomProblemContent {
  return {
    ...content,
    concepts: content.concepts.map((id) => findClassConcept(classContext, classContext.course.getName(id)) ?? id),
  };
}

/** Publishes the valid `drafts` and returns the number added. Duplicates are dropped, and invalid drafts are left unchanged. */
export async function publishDrafts(
  request: RequestContext,
  drafts: (CustomProblem & Partial<ProblemDraft>)[],
): Promise<number> {
  const { classId, classContext } = request;
  if (drafts.some((draft) => !canManageProblem(request, draft))) throw createProblemNotFoundError();
  const validDrafts = drafts.filter(
    ({ state, content, replacedProblem }) =>
      state === "draft" && !(replacedProblem ? content.fault : findPublishError(classContext, content)),
  );
  return classContext.updateCustomProblems(request, async ({ db }) => {
    // Reload inside the transaction: another upload of the same file may have been published since this preview was
    // created.
    const problemsByItem = await indexProblemsByItem(await findCustomProblems(db, { classId }));
    const [publishedIds, duplicateIds]: [number[], number[]] = [[], []];
    for await (const draft of iterateWithYield(validDrafts)) {
      const existingProblem = problemsByItem.get(draft.item);
      const content = canonicalizeConcepts(request, draft.content);
      // A concurrent request by another teacher may already have published this draft.
      if (existingProblem?.id === draft.id) continue;
      (existingProblem ? duplicateIds : publishedIds).push(draft.id);
      problemsByItem.set(draft.item, existingProblem ?? draft);
      if (!existingProblem && content.concepts.join() !== draft.content.concepts.join()) {
        await saveCustomProblem(db, { ...draft, content });
      }
    }
    await publishCustomProblems(db, publishedIds);
    await removeCustomProblems(db, duplicateIds);
    return publishedIds.length;
  });
}

export async function discardUpload(request: RequestContext, { upload }: UploadPreview): Promise<void> {
  await request.app.store.write(request, (db) => removeUpload(db, upload.classId, upload.id));
}
