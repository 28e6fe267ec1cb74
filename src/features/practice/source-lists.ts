// Lists a class's problem sources. A list is the same array until its contents change, so that work on it can be cached.

import { LRUCache } from "lru-cache";
import type { ClassContext } from "../../app/class-context.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { Course } from "../../course/course.ts";
import type { Curriculum } from "../../course/curricula.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { CustomProblem } from "../../db/custom-problems.ts";
import { limitEntryCount } from "../../shared/cache-limits.ts";
import { registerTextCache } from "../../shared/memoize.ts";
import { createCustomSource, createTemplateSource, type ProblemSource } from "./problem-sources.ts";

export type SourceList = readonly ProblemSource[];

const MAX_CACHED_SUBLISTS = 500;

const builtInLists = new WeakMap<Course, SourceList>();
const classLists = new WeakMap<CustomProblem[], SourceList>();
let sublistCaches = new WeakMap<SourceList, LRUCache<string, SourceList>>();
// The built-in list outlives every class, and the keys of its sublists can name a class's own concepts.
registerTextCache({
  clear() {
    sublistCaches = new WeakMap();
  },
});

/** Filters `sources`, once for each `cacheKey`, which must determine `isIncluded`. */
export function filterSources(
  sources: SourceList,
  cacheKey: string,
  isIncluded: (source: ProblemSource) => boolean | undefined,
): SourceList {
  const cache = sublistCaches.getOrInsertComputed(sources, () => new LRUCache(limitEntryCount(MAX_CACHED_SUBLISTS)));
  let sublist = cache.get(cacheKey);
  if (!sublist) {
    sublist = sources.filter(isIncluded);
    if (sublist.length === sources.length) sublist = sources;
    cache.set(cacheKey, sublist);
  }
  return sublist;
}

/** Lists the class's built-in and custom problem sources. */
export async function listAllSources(classContext: ClassContext): Promise<SourceList> {
  const { course } = classContext;
  const builtInSources = builtInLists.getOrInsertComputed(course, () =>
    course.templates.map((template) => ({ ...createTemplateSource(course, template), isBuiltIn: true })),
  );
  const customProblems = await classContext.loadCustomProblems();
  if (customProblems.length === 0) return builtInSources;
  return classLists.getOrInsertComputed(customProblems, () => [
    ...builtInSources,
    ...customProblems.map((customProblem) => ({
      ...createCustomSource(course, customProblem),
      isAssignmentOnly: !customProblem.openToPractice,
    })),
  ]);
}

/** Lists the sources that may be served outside an assignment: those open to practice, unless fixed and held. */
export async function listAvailableSources(classContext: ClassContext): Promise<SourceList> {
  const sources = await listAllSources(classContext);
  const heldItemIds = new Set((await classContext.solutionPolicy.listClassHolds()).map(({ item }) => item));
  return filterSources(
    sources,
    `available ${[...heldItemIds]}`,
    ({ isAssignmentOnly, isFixed, item }) => !isAssignmentOnly && !(isFixed && heldItemIds.has(item.id)),
  );
}

/** Lists the available sources that generate other values each time. */
export const listTemplateSources = async (classContext: ClassContext): Promise<SourceList> =>
  filterSources(await listAvailableSources(classContext), "templates", ({ isFixed }) => !isFixed);

/** Lists the available sources that are tagged with `concept`. */
export const listConceptSources = async (classContext: ClassContext, concept: ConceptId): Promise<SourceList> =>
  filterSources(await listAvailableSources(classContext), `concept ${concept}`, ({ item }) =>
    item.concepts.includes(concept),
  );

/** Lists the available problem sources whose concepts are all in the syllabus of `member`. */
export async function listSyllabusSources({ classContext, member }: RequestContext): Promise<SourceList> {
  const sources = await listAvailableSources(classContext);
  const syllabus = classContext.getSyllabus(member);
  if (syllabus.length === 0) return sources;
  return filterSources(
    sources,
    `syllabus ${JSON.stringify(syllabus)}`,
    ({ item: { concepts } }) => concepts.length > 0 && concepts.every((id) => syllabus.includes(id)),
  );
}

/** Keeps a teacher's own problems, and the templates whose skills and difficulty are all within `curriculum`. */
export function filterByCurriculum(
  course: Course,
  sources: SourceList,
  curriculum: Curriculum | undefined,
): SourceList {
  if (!curriculum) return sources;
  return filterSources(
    sources,
    `curriculum ${curriculum.id}`,
    ({ item: { difficulty, skills = [] }, isBuiltIn }) =>
      !isBuiltIn ||
      ((difficulty ?? 0) <= curriculum.maxDifficulty &&
        skills.every((skill) => course.isInCurriculum(skill, curriculum))),
  );
}
