import { loadLearnerState, type RequestContext, requireOwnedProblemInstance } from "../../app/request-context.ts";
import { resolveTopic } from "../../course/resolve-topic.ts";
import type { Topic } from "../../course/topics.ts";
import { matchesTopic } from "../../course/topics.ts";
import {
  findLastRoundInstance,
  listUnansweredSummaries,
  type ProblemInstance,
  updateProblemInstance,
} from "../../db/problem-instances.ts";
import type { NewProblem } from "../../db/problems.ts";
import { findProblem } from "../../db/problems.ts";
import { UserError } from "../../shared/user-error.ts";
import type { LearnerState } from "../../tracing/learner-state.ts";
import {
  getPracticeUnit,
  getUnitMastery,
  groupByPracticeUnit,
  selectByDifficulty,
  selectNextSource,
} from "../../tracing/next-problem.ts";
import { createProblemInstance } from "./create-instance.ts";
import { drawProblem } from "./draw-problem.ts";
import type { ProblemSource } from "./problem-sources.ts";
import { getNextRoundPosition, isInRound } from "./rounds.ts";
import {
  filterByCurriculum,
  filterSources,
  listAvailableSources,
  listSyllabusSources,
  type SourceList,
} from "./source-lists.ts";
import { listTopicSources } from "./topic-sources.ts";
import { drawOpenTrapProblem } from "./trap-problems.ts";
import { isUnseen, loadSeenRanks, selectUnseenSources } from "./unseen-sources.ts";
import { resumeProblemInstance } from "./warm-up.ts";

/** Returns the item id of the student's last problem, answered or skipped. */
async function findLastItemId(request: RequestContext): Promise<string | undefined> {
  const { db } = request.app.store;
  const lastInstance = await findLastRoundInstance(db, request);
  return lastInstance && (await findProblem(db, request.classId, lastInstance.problemId))?.item;
}

/** Omits the sources that only apply `theme`, as compound interest does percentages, until most of its skills are secure. */
function deferApplications(sources: SourceList, theme: Topic, learner: LearnerState): SourceList {
  const ownSources = filterSources(
    sources,
    `central ${theme.id}`,
    ({ item, isBuiltIn }) => !isBuiltIn || theme.skills.includes(getPracticeUnit(item)),
  );
  const { units } = groupByPracticeUnit(ownSources);
  const secureCount = units.filter((unit) => getUnitMastery(learner, unit).level === "secure").length;
  return 2 * secureCount < units.length ? ownSources : sources;
}

/**
 * Selects the most useful problem source for the student within `topic`, or within their syllabus if `topic` is
 * undefined.
 */
export async function selectProblemSource(
  request: RequestContext,
  topic: Topic | undefined,
  preferEasier = false,
): Promise<ProblemSource> {
  const allSources = await listSyllabusSources(request);
  const syllabusSources = topic ? await listTopicSources(request, allSources, topic) : allSources;
  const levelSources = filterByCurriculum(request.app.course, syllabusSources, request.curriculum);
  // A topic outside the curriculum was asked for by name, and is served.
  const topicSources = levelSources.length > 0 ? levelSources : syllabusSources;
  const learner = await loadLearnerState(request);
  const sources = topic?.kind === "theme" ? deferApplications(topicSources, topic, learner) : topicSources;
  const [lastItemId, seenRanks] = [await findLastItemId(request), await loadSeenRanks(request, sources)];
  const isEligible = (source: ProblemSource) => source.item.id !== lastItemId && isUnseen(source, seenRanks);
  const source =
    (topic && (topic.kind === "concept" || topic.kind === "skill")
      ? selectByDifficulty(sources.filter(isEligible), learner, preferEasier)
      : selectNextSource(sources, learner, preferEasier, isEligible)) ??
    (await selectUnseenSources(request, sources))[0];
  if (source) return source;
  if (topic && (await listTopicSources(request, await listAvailableSources(request.classContext), topic)).length > 0) {
    throw new UserError(`${topic.name} is not on your class's syllabus. /practice with no topic picks from what is.`);
  }
  throw new UserError(`Your teacher has not added any problems on ${topic?.name ?? "your syllabus"} yet.`);
}

/** Finds an unanswered instance that matches `topic`. Instances on other topics remain unanswered. */
async function findResumableInstance(
  request: RequestContext,
  topic: Topic | undefined,
): Promise<ProblemInstance | undefined> {
  for (const stub of (await listUnansweredSummaries(request.app.store.db, request)).filter(isInRound)) {
    if (!topic || stub.topic === topic.id) return requireOwnedProblemInstance(request, stub.id);
    const instance = stub.topic === null ? await requireOwnedProblemInstance(request, stub.id) : undefined;
    if (
      instance &&
      (topic.concepts.includes(instance.problem.concepts[0] ?? "") ||
        topic.skills.includes(instance.problem.skills?.[0] ?? ""))
    )
      return instance;
  }
  return undefined;
}

/** Draws a problem on `topic` that holds the trap of one of the student's open misconceptions about its skills. */
async function drawTopicTrapProblem(request: RequestContext, topic: Topic): Promise<NewProblem | undefined> {
  const { course } = request.app;
  const states = (await request.classContext.modelCache.getTracer()).getMisconceptionStates(request.studentId);
  const traps = [...states.keys()].filter((id) => topic.skills.includes(course.findMisconception(id)?.skill ?? ""));
  const { problem } = (await drawOpenTrapProblem(request, traps)) ?? {};
  return problem && matchesTopic(problem, [], topic) ? problem : undefined;
}

/** Resumes the student's unanswered instance on `topicInput`, or creates a new one. */
export async function startPractice(
  request: RequestContext,
  topicInput?: string | null,
  preferEasier = false,
): Promise<ProblemInstance> {
  const topic = topicInput ? resolveTopic(topicInput, request.classContext.topics) : undefined;
  const pendingInstance = await findResumableInstance(request, topic);
  if (pendingInstance) return resumeProblemInstance(request, pendingInstance);

  const source = await selectProblemSource(request, topic, preferEasier);
  const position = await getNextRoundPosition(request);
  const trapProblem = topic && position === 1 && !preferEasier ? await drawTopicTrapProblem(request, topic) : undefined;
  return createProblemInstance(request, {
    kind: "practice",
    problem: trapProblem ?? (await drawProblem(request, source)),
    topic: topic?.id ?? null,
    place: position,
  });
}

/** Skips the unanswered problem that was chosen with no topic, and starts another. */
export async function restartPractice(request: RequestContext): Promise<ProblemInstance> {
  const pendingInstance = await findResumableInstance(request, undefined);
  if (pendingInstance?.topic === null)
    await request.app.store.write(request, (db) => updateProblemInstance(db, pendingInstance, { state: "skipped" }));
  return startPractice(request);
}
