import { findBlockingHold } from "../../app/disclosure.ts";
import { findMeteredModel } from "../../app/model-budget.ts";
import { loadAnalyzedProblem } from "../../app/problem-computations.ts";
import {
  getLocalCourse,
  getStudentKey,
  loadLearnerState,
  requireOwnedProblemInstance,
  type StudentContext,
} from "../../app/request-context.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { Problem } from "../../course/problem.ts";
import { findAttempt, listProblemAttempts } from "../../db/attempts.ts";
import {
  addProblemInstance,
  isUnanswered,
  listRecentInstanceSummaries,
  listUnansweredSummaries,
  type ProblemInstance,
  updateProblemInstance,
} from "../../db/problem-instances.ts";
import type { NewProblem } from "../../db/problems.ts";
import { generateWarmUpWithModel } from "../../llm/generate-warm-up.ts";
import { UserError } from "../../shared/user-error.ts";
import { computeItemId } from "../../tracing/item.ts";
import { findRootGapConcept } from "../../tracing/next-problem.ts";
import { drawProblem } from "./draw-problem.ts";
import { findVariantSource, type ProblemSource } from "./problem-sources.ts";
import { RECENT_INSTANCE_LIMIT } from "./rounds.ts";
import { listAvailableSources, listConceptSources } from "./source-lists.ts";
import type { TrapRequest } from "./trap-problems.ts";
import { createTrapRequest, drawTrapProblem } from "./trap-problems.ts";
import { selectUnseenSources } from "./unseen-sources.ts";
import { generateWorkedExample } from "./worked-example.ts";

/** The second exercise is given only if the first is answered incorrectly. */
const MAX_WARM_UP_EXERCISES = 2;
const MAX_WARM_UP_DIFFICULTY = 0.4;

interface WarmUp {
  example: Problem | null;
  exercise: NewProblem;
}

/** Lists the sources on `concept` that are easier than `problem`, most similar first. */
export async function listEasierSources(
  context: StudentContext,
  concept: ConceptId,
  problem: NewProblem,
): Promise<ProblemSource[]> {
  const getDifficulty = (source: ProblemSource) => source.item.difficulty ?? 0;
  const sources = (await listConceptSources(context.classContext, concept)).filter(
    ({ item }) => item.concepts[0] === concept && item.id !== problem.item,
  );
  // Showing a fixed problem as a worked example reveals its answer, so fixed problems are used only if there is no
  // template.
  const templateSources = sources.filter(({ isFixed }) => !isFixed);
  const conceptSources = (
    templateSources.length > 0 ? templateSources : await selectUnseenSources(context, sources)
  ).sort((a, b) => getDifficulty(a) - getDifficulty(b));
  const maxDifficulty = Math.min(problem.difficulty ?? 1, MAX_WARM_UP_DIFFICULTY);
  const easierSources = conceptSources.filter(
    (source) => source.item.concepts.length === 1 && getDifficulty(source) < maxDifficulty,
  );
  if (easierSources.length === 0) return conceptSources.slice(0, 1);

  const vector = await context.classContext.modelCache.findVector(problem.item);
  const candidateIds = new Set(easierSources.map((source) => source.item.id));
  const nearestMatches = vector
    ? (await context.app.indexLoader.getTemplateIndex()).vectors.findNearest(vector, candidateIds.size, candidateIds)
    : [];
  const similarityById = new Map(nearestMatches.map((match) => [match.id, match.similarity]));
  return easierSources.sort((a, b) => (similarityById.get(b.item.id) ?? -1) - (similarityById.get(a.item.id) ?? -1));
}

/** Returns the trap to confront: the one that the student fell into on `parent`, or else the one that its heads-up names. */
async function findTrapRequest(context: StudentContext, parent: ProblemInstance): Promise<TrapRequest | undefined> {
  const { db } = context.app.store;
  const attempt = (await listProblemAttempts(db, context.classId, [parent.problem.id])).findLast(
    ({ misconception }) => misconception,
  );
  if (attempt?.misconception) return createTrapRequest(attempt, attempt.misconception);
  const { misconception, cite } = parent.headsUp ?? {};
  if (!misconception) return undefined;
  const citedAttempt = cite ? await findAttempt(db, context, cite) : undefined;
  return citedAttempt
    ? createTrapRequest(citedAttempt, misconception, [parent.problem])
    : { misconception, originals: [parent.problem] };
}

/** Returns a worked twin and an exercise that both hold the trap of `parent`, if it has one. */
async function prepareTrapWarmUp(context: StudentContext, parent: ProblemInstance): Promise<WarmUp | undefined> {
  const request = await findTrapRequest(context, parent);
  const drawn = request && (await drawTrapProblem(context, request));
  if (!drawn) return undefined;
  const isTwin = (example: Problem) => example.key !== parent.problem.key;
  return {
    exercise: drawn.problem,
    example: await generateWorkedExample(context, [drawn.source], drawn.problem, isTwin),
  };
}

/** Returns `problem` with other numbers, worked once and then set, if the solver can vary it. */
async function prepareVariantWarmUp(context: StudentContext, problem: NewProblem): Promise<WarmUp | undefined> {
  const source = await findVariantSource(context, problem);
  if (!source) return undefined;
  const exercise = await drawProblem(context, source);
  return { exercise, example: await generateWorkedExample(context, [source], exercise) };
}

async function prepareWarmUp(
  context: StudentContext,
  concept: ConceptId,
  problem: NewProblem,
): Promise<WarmUp | undefined> {
  const easierSources = await listEasierSources(context, concept, problem);
  const skillSources = easierSources.filter(({ item }) =>
    item.skills?.some((skill) => problem.skills?.includes(skill)),
  );
  const sources = skillSources.length > 0 ? skillSources : easierSources;
  const exercise = sources[0] && (await drawProblem(context, sources[0]));
  if (exercise) return { exercise, example: await generateWorkedExample(context, sources, exercise) };

  if (await findBlockingHold(context, "model", problem)) return undefined;
  const model = await findMeteredModel(context);
  const generatedWarmUp =
    model && (await generateWarmUpWithModel(context.app.course, model, concept, problem.question));
  if (!generatedWarmUp) return undefined;
  return {
    ...generatedWarmUp,
    exercise: { ...generatedWarmUp.exercise, item: computeItemId(generatedWarmUp.exercise), taggedBy: "model" },
  };
}

/** Returns the open warm-up exercise of `instance` if it has one, and otherwise `instance`. */
export async function resumeProblemInstance(
  context: StudentContext,
  instance: ProblemInstance,
): Promise<ProblemInstance> {
  if (instance.state !== "warming-up") return instance;
  return (await findOpenExercise(context, instance)) ?? openProblemInstance(context, instance);
}

async function findOpenExercise(
  context: StudentContext,
  parent: ProblemInstance,
): Promise<ProblemInstance | undefined> {
  const openExercise = (await listUnansweredSummaries(context.app.store.db, context)).find(
    (instance) => instance.parentId === parent.id,
  );
  return openExercise && requireOwnedProblemInstance(context, openExercise.id);
}

/**
 * Starts a warm-up on the misconception behind `parent`, or else on `concept` or its weak prerequisite. `parent` may be
 * answered or unanswered.
 */
export async function startWarmUp(
  context: StudentContext,
  parent: ProblemInstance,
  concept: ConceptId,
): Promise<ProblemInstance> {
  const openExercise = await findOpenExercise(context, parent);
  if (openExercise) return openExercise;

  const learner = await loadLearnerState(context);
  const warmUp =
    (await prepareTrapWarmUp(context, parent)) ??
    (await prepareVariantWarmUp(context, parent.problem)) ??
    (await prepareWarmUp(context, findRootGapConcept(context.app.course, concept, learner.mastery), parent.problem));
  if (!warmUp)
    throw new UserError(
      `I have no warm-up on ${getLocalCourse(context).getEverydayName(concept)} to give you. Go to the problem, and use Hint if you need it.`,
    );
  const problem = await loadAnalyzedProblem(context, warmUp.exercise);
  return context.app.store.write(context, async (db) => {
    if (isUnanswered(parent)) await updateProblemInstance(db, parent, { state: "warming-up" });
    return addProblemInstance(db, {
      ...getStudentKey(context),
      kind: "warm-up",
      at: learner.now,
      problem,
      example: warmUp.example,
      topic: concept,
      parentId: parent.id,
    });
  });
}

/** Draws a problem like `problem`, which holds the same trap if it was chosen for one. */
async function drawFollowUpExercise(context: StudentContext, problem: NewProblem): Promise<NewProblem | undefined> {
  const { testedMisconception: misconception } = problem;
  if (misconception) return (await drawTrapProblem(context, { misconception, originals: [problem] }))?.problem;
  const source =
    (await listAvailableSources(context.classContext)).find(({ item }) => item.id === problem.item) ??
    (await findVariantSource(context, problem));
  return source && !source.isFixed ? loadAnalyzedProblem(context, await drawProblem(context, source)) : undefined;
}

/**
 * Returns another exercise like `lastExercise`, or undefined once `MAX_WARM_UP_EXERCISES` is reached.
 */
export async function getNextExercise(
  context: StudentContext,
  lastExercise: ProblemInstance,
  parent: ProblemInstance,
): Promise<ProblemInstance | undefined> {
  if (lastExercise.place >= MAX_WARM_UP_EXERCISES) return undefined;
  const recentInstances = await listRecentInstanceSummaries(context.app.store.db, context, RECENT_INSTANCE_LIMIT);
  const laterExercise = recentInstances.find(
    (instance) => instance.parentId === parent.id && instance.id > lastExercise.id,
  );
  if (laterExercise)
    return isUnanswered(laterExercise) ? requireOwnedProblemInstance(context, laterExercise.id) : undefined;

  const { kind, topic, parentId, place } = lastExercise;
  const problem = await drawFollowUpExercise(context, lastExercise.problem);
  if (!problem) return undefined;
  return context.app.store.write(context, (db) =>
    addProblemInstance(db, {
      ...getStudentKey(context),
      kind,
      topic,
      parentId,
      place: place + 1,
      at: context.app.now(),
      problem,
    }),
  );
}

/** Moves `instance` from state "heads-up" or "warming-up" to "open". */
export async function openProblemInstance(
  context: StudentContext,
  instance: ProblemInstance,
): Promise<ProblemInstance> {
  if (instance.state === "open" || !isUnanswered(instance)) return instance;
  const recentInstances =
    instance.state === "warming-up"
      ? await listRecentInstanceSummaries(context.app.store.db, context, RECENT_INSTANCE_LIMIT)
      : [];
  const warmedUp = recentInstances.some((exercise) => exercise.parentId === instance.id && exercise.state === "done");
  return context.app.store.write(context, (db) => updateProblemInstance(db, instance, { state: "open", warmedUp }));
}
