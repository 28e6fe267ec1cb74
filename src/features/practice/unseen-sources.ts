// A template generates new values each time, but a fixed problem does not, so it is repeated only if there is no
// alternative.

import type { StudentContext } from "../../app/request-context.ts";
import { listRecentInstanceSummaries } from "../../db/problem-instances.ts";
import { findProblem } from "../../db/problems.ts";
import type { ProblemSource } from "./problem-sources.ts";
import { RECENT_INSTANCE_LIMIT } from "./rounds.ts";
import { filterSources, type SourceList } from "./source-lists.ts";

/** Returns the item ids that the student answered, followed by those recently skipped, each in chronological order. */
async function listSeenItemIds(context: StudentContext): Promise<string[]> {
  const { app, classContext, classId, studentId } = context;
  const itemIds = (await classContext.modelCache.getTracer()).listAttempts(studentId).map(({ item }) => item.id);
  const recentInstances = await listRecentInstanceSummaries(app.store.db, context, RECENT_INSTANCE_LIMIT);
  for (const { problemId } of recentInstances.filter(({ state }) => state === "skipped").reverse()) {
    itemIds.push((await findProblem(app.store.db, classId, problemId))?.item ?? "");
  }
  return itemIds;
}

/** Maps each item id that the student has seen to its rank, latest highest. Empty if `sources` has no fixed problem. */
export async function loadSeenRanks(context: StudentContext, sources: SourceList): Promise<Map<string, number>> {
  if (filterSources(sources, "fixed", ({ isFixed }) => isFixed).length === 0) return new Map();
  return new Map((await listSeenItemIds(context)).map((item, index) => [item, index]));
}

export const isUnseen = ({ isFixed, item }: ProblemSource, seenRanks: Map<string, number>): boolean =>
  !isFixed || !seenRanks.has(item.id);

/**
 * Returns the `sources` that are templates or unseen by the student. If there are none, returns the least recently seen
 * one.
 */
export async function selectUnseenSources(context: StudentContext, sources: SourceList): Promise<ProblemSource[]> {
  const seenRanks = await loadSeenRanks(context, sources);
  const unseenSources = sources.filter((source) => isUnseen(source, seenRanks));
  const getRank = ({ item }: ProblemSource) => seenRanks.get(item.id) ?? 0;
  return unseenSources.length > 0 ? unseenSources : sources.toSorted((a, b) => getRank(a) - getRank(b)).slice(0, 1);
}
