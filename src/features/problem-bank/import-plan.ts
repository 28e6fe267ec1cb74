// Compares an uploaded file with the class's problems: what is new, what it corrects, and what it no longer has.

import type { RequestContext } from "../../app/request-context.ts";
import type { CustomProblem } from "../../db/custom-problems.ts";
import { lowerCaseInitial } from "../../shared/text.ts";
import { iterateWithYield } from "../../shared/time-slices.ts";
import { normalizeFileName } from "./file-name.ts";
import { canManageProblem } from "./manage.ts";
import type { UntaggedProblem } from "./read-file.ts";
import { computeContentItemId } from "./validation.ts";

/** Indexes non-draft `problems` by both their original item id and the item id of their current content. */
export async function indexProblemsByItem(problems: CustomProblem[]): Promise<Map<string, CustomProblem>> {
  const problemsByItem = new Map<string, CustomProblem>();
  for await (const problem of iterateWithYield(problems.filter(({ state }) => state !== "draft")))
    problemsByItem.set(problem.item, problem).set(computeContentItemId(problem.content), problem);
  return problemsByItem;
}

const serializeAnswer = ({ key, solution, answerSpec }: UntaggedProblem) => JSON.stringify([key, solution, answerSpec]);

/**
 * True if `problem` replaces `existingProblem`: it changes a template or an imported problem's answer, or it restores a
 * problem that an import retired. A key from the solver never replaces one.
 */
export function isCorrection(problem: UntaggedProblem, { content, state, originUploadId }: CustomProblem): boolean {
  if (state === "retired" && content.beforeImport) return true;
  if (problem.template) return JSON.stringify(problem.template) !== JSON.stringify(content.template);
  const statesKey = problem.key !== "" && !problem.keySource;
  return (
    state === "live" && originUploadId !== null && statesKey && serializeAnswer(problem) !== serializeAnswer(content)
  );
}

/**
 * Lists the live problems of an earlier version of `fileName` that are not among `items`. A file is an earlier version
 * only if it has the same name and at least half of its problems recur, because names such as "worksheet" are reused.
 */
function listObsoleteProblems(
  request: RequestContext,
  fileName: string,
  items: Set<string>,
  classProblems: CustomProblem[],
): CustomProblem[] {
  const sourceName = normalizeFileName(fileName);
  const namesakes = classProblems.filter(
    (problem) =>
      problem.state === "live" && problem.content.sourceName === sourceName && canManageProblem(request, problem),
  );
  const recurs = ({ item, content }: CustomProblem) => items.has(item) || items.has(computeContentItemId(content));
  return [...Map.groupBy(namesakes, ({ originUploadId }) => originUploadId).values()].flatMap((version) => {
    const { obsolete = [], kept = [] } = Object.groupBy(version, (problem) => (recurs(problem) ? "kept" : "obsolete"));
    return kept.length >= obsolete.length ? obsolete : [];
  });
}

const describeLocation = ({ template, line, label }: UntaggedProblem) =>
  template ? `Template ${template.id}` : line ? `Line ${line}` : `Problem ${label}`;

export interface ImportPlan {
  /** The new problems and the corrections. */
  changedProblems: UntaggedProblem[];
  obsoleteProblems: CustomProblem[];
  /** The item ids of all of the file's problems, in its order. */
  items: string[];
  /** The number of problems that were skipped as duplicates, and any conflicts among them. */
  notes: string[];
}

export async function planImport(
  request: RequestContext,
  fileName: string,
  problems: UntaggedProblem[],
  classProblems: CustomProblem[],
): Promise<ImportPlan> {
  const problemsByItem = await indexProblemsByItem(classProblems);
  const changedProblems = new Map<string, UntaggedProblem>();
  const items = new Set<string>();
  const warnings: string[] = [];
  for await (const problem of iterateWithYield(problems)) {
    const item = computeContentItemId(problem);
    const [existingProblem, duplicate] = [problemsByItem.get(item), changedProblems.get(item)];
    const location = describeLocation(problem);
    const isChange = !existingProblem || isCorrection(problem, existingProblem);
    items.add(existingProblem?.item ?? item);
    if (existingProblem && isChange && !canManageProblem(request, existingProblem))
      warnings.push(`${location} is another teacher's.`);
    else if (!duplicate && isChange) changedProblems.set(item, problem);
    else if (duplicate && duplicate.key !== problem.key)
      warnings.push(`${location} repeats ${lowerCaseInitial(describeLocation(duplicate))} with another key.`);
    else if (existingProblem && problem.key && existingProblem.content.key !== problem.key)
      warnings.push(
        `${location} has another key than your problem ${existingProblem.id}. /problems edit changes a key.`,
      );
    else if (existingProblem?.state === "retired")
      warnings.push(`${location} is your retired problem ${existingProblem.id}.`);
  }
  const skippedCount = problems.length - changedProblems.size;
  return {
    changedProblems: [...changedProblems.values()],
    obsoleteProblems: listObsoleteProblems(request, fileName, items, classProblems),
    items: [...items],
    notes: skippedCount > 0 ? [`Not added again, as repeats or already yours: ${skippedCount}.`, ...warnings] : [],
  };
}
