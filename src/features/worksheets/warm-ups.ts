// Builds warm-up and quick-check assignments from a worksheet forecast.
import { setImmediate } from "node:timers/promises";
import type { RequestContext } from "../../app/request-context.ts";
import type { Locale } from "../../course/curricula.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { Assignment, AssignmentSlot } from "../../db/assignments.ts";
import { UserError } from "../../shared/user-error.ts";
import { createAssignmentDraft, createSlot } from "../assignments/index.ts";
import type { ProblemSource } from "../practice/index.ts";
import { listAvailableSources, listEasierSources } from "../practice/index.ts";
import { groupGapsByConcept, type ProblemForecast, summarizeTraps, type WorksheetForecast } from "./forecast.ts";
import type { Worksheet } from "./queries.ts";

/** Keeps a warm-up shorter than a homework assignment. */
const MAX_WARM_UPS_PER_STUDENT = 3;
const MAX_CHECK_PROBLEMS = 6;

/**
 * Returns problem sources for `concept`, excluding the worksheet's problems: the templates on `skill`, easiest first, and
 * then the easier sources that are most similar to `problem`.
 */
async function listWarmUpSources(
  request: RequestContext,
  { problems }: Worksheet,
  concept: ConceptId,
  { problem, skill }: ProblemForecast,
) {
  const skillSources = (await listAvailableSources(request.classContext))
    .filter(({ isFixed, item }) => skill && !isFixed && item.concepts[0] === concept && item.skills?.[0] === skill)
    .sort((a, b) => (a.item.difficulty ?? 0) - (b.item.difficulty ?? 0));
  const sources = new Set([...skillSources, ...(await listEasierSources(request, concept, problem))]);
  return [...sources].filter((source) => !problems.some(({ item }) => item === source.item.id));
}

/** Returns a warm-up for the concept with the most predicted gaps, falling back to the problem's primary concept. */
export async function findWarmUpSlot(request: RequestContext, worksheet: Worksheet, problemForecast: ProblemForecast) {
  const { problem, predictedGaps } = problemForecast;
  for (const concept of new Set([...groupGapsByConcept(predictedGaps).map(([id]) => id), ...problem.concepts])) {
    const [source] = await listWarmUpSources(request, worksheet, concept, problemForecast);
    if (source) return createSlot(source, request.curriculum?.locale);
  }
  return undefined;
}

/** Returns a slot with a worked example, then an unaided slot that tests whether the concept was learned. */
function createWarmUpPair([firstSource, secondSource]: ProblemSource[], locale: Locale | undefined): AssignmentSlot[] {
  if (!firstSource) return [];
  const unaidedSource = firstSource.isFixed ? secondSource : firstSource;
  return [
    { ...createSlot(firstSource, locale), withExample: true },
    ...(unaidedSource ? [createSlot(unaidedSource, locale)] : []),
  ];
}

/**
 * Creates a draft that assigns each student warm-ups for their most probable gaps. Students with none are not assigned.
 */
export async function createWarmUpDraft(
  request: RequestContext,
  { worksheet, problems }: WorksheetForecast,
): Promise<Assignment> {
  const allGaps = problems.flatMap(({ predictedGaps }) => predictedGaps);
  const gapsByConcept = groupGapsByConcept(allGaps.filter(({ student }) => !student.unlinked));
  if (gapsByConcept.length === 0 && allGaps.length > 0)
    throw new UserError(
      "Those who need a warm-up are only imported ids so far. /class link says which members they are.",
    );
  const slots: AssignmentSlot[] = [];
  for (const [concept] of gapsByConcept) {
    await setImmediate();
    const firstForecast = problems.find(({ predictedGaps }) => predictedGaps.some((gap) => gap.concept === concept));
    if (!firstForecast) continue;
    const traps = summarizeTraps(problems).map(({ misconception }) => misconception);
    const pair = createWarmUpPair(
      await listWarmUpSources(request, worksheet, concept, firstForecast),
      request.curriculum?.locale,
    );
    slots.push(...pair.map((slot) => ({ ...slot, traps })));
  }

  const assignees = new Map<string, string[]>();
  for (const { student, concept } of gapsByConcept
    .flatMap(([, gaps]) => gaps)
    .sort((a, b) => b.probability - a.probability)) {
    const assignedConcepts = assignees.get(student.id) ?? [];
    if (assignedConcepts.length < MAX_WARM_UPS_PER_STUDENT && slots.some((slot) => slot.concept === concept))
      assignees.set(student.id, [...assignedConcepts, concept]);
  }
  if (gapsByConcept.length === 0)
    throw new UserError("Going by their latest work, nobody needs a warm-up for this worksheet.");
  if (assignees.size === 0)
    throw new UserError("I have no easier problems on those concepts. /problems add takes yours.");
  const requiredConcepts = new Set([...assignees.values()].flat());
  const { id: worksheetId, groupRole } = worksheet;
  const plan = {
    title: "Warm-ups",
    slots: slots.filter(({ concept }) => requiredConcepts.has(concept)),
    groupRole,
    worksheetId,
  };
  return createAssignmentDraft(request, plan, assignees);
}

/** Creates a draft for all students on the concepts with the least evidence, to inform the next forecast. */
export async function createQuickCheckDraft(
  request: RequestContext,
  { worksheet, problems }: WorksheetForecast,
): Promise<Assignment> {
  const slots = new Map<string, AssignmentSlot>();
  for (const forecast of problems.toSorted((a, b) => a.studentsWithEvidenceCount - b.studentsWithEvidenceCount)) {
    const [concept] = forecast.problem.concepts;
    if (!concept || slots.has(concept) || slots.size === MAX_CHECK_PROBLEMS) continue;
    const [source] = await listWarmUpSources(request, worksheet, concept, forecast);
    if (source) slots.set(concept, createSlot(source, request.curriculum?.locale));
  }
  return createAssignmentDraft(request, {
    title: "Quick check",
    slots: [...slots.values()],
    groupRole: worksheet.groupRole,
  });
}
