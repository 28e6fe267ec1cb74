// Finds problems that hold the trap of a misconception, for warm-ups and reviews.

import { defineComputation, runComputation } from "../../app/computation.ts";
import { loadAnalyzedProblem } from "../../app/problem-computations.ts";
import type { StudentContext } from "../../app/request-context.ts";
import type { Course } from "../../course/course.ts";
import type { ConceptId, MisconceptionId } from "../../course/ids.ts";
import { listSkillConcepts } from "../../course/skills.ts";
import type { Attempt } from "../../db/attempts.ts";
import { findAttempt } from "../../db/attempts.ts";
import { convertProblemToItem } from "../../db/problem-item.ts";
import type { NewProblem } from "../../db/problems.ts";
import { findCachedSolution } from "../../marking/cached-solution.ts";
import { fillMissingKey } from "../../marking/solver-key.ts";
import { runWithYield } from "../../shared/time-slices.ts";
import { explainAnswer } from "../../solver/misconceptions/explain.ts";
import { BUGGY_RULES } from "../../solver/misconceptions/rule-index.ts";
import { createMisconceptionIndex, listTrapAnswers } from "../../solver/misconceptions/traps.ts";
import { computeItemId } from "../../tracing/item.ts";
import { isMisconceptionOpen } from "../../tracing/misconception-state.ts";
import { filterTruthy } from "../../ui/text.ts";
import { drawProblem } from "./draw-problem.ts";
import type { ProblemSource } from "./problem-sources.ts";
import { findVariantSource } from "./problem-sources.ts";
import { listTemplateSources } from "./source-lists.ts";

const MAX_DRAWS_PER_SOURCE = 6;
/** Bounds the search once a usable problem has been found. */
const MAX_DRAWS = 18;
const EXAMPLE_DIFFICULTY = 0.25;

export interface TrapRequest {
  misconception: MisconceptionId;
  /** Other candidates for the same error. The problem should give each a different wrong answer. */
  rivals?: readonly MisconceptionId[];
  /** The problems to imitate, best first. None of them is returned. */
  originals: readonly NewProblem[];
}

/** Lists the example questions of the buggy rules of `misconception`, as problems. */
function listExampleProblems(course: Course, misconception: MisconceptionId): NewProblem[] {
  const concepts = listSkillConcepts(filterTruthy([course.findMisconception(misconception)?.skill]));
  return BUGGY_RULES.filter((rule) => rule.misconception === misconception).map(({ example: [question, , key] }) =>
    fillMissingKey({
      question,
      key,
      concepts,
      difficulty: EXAMPLE_DIFFICULTY,
      item: computeItemId({ question }),
      taggedBy: "built-in",
    }),
  );
}

/** Yields the sources that may hold the trap: the student's own problems with other numbers first. */
async function* generateTrapSources(
  context: StudentContext,
  { misconception, originals }: TrapRequest,
): AsyncGenerator<ProblemSource> {
  const { course } = context.app;
  const templateSources = await listTemplateSources(context.classContext);
  const findSource = async (problem: NewProblem) =>
    templateSources.find(({ item }) => item.id === problem.item) ?? findVariantSource(context, problem);
  for (const problem of originals) yield* filterTruthy([await findSource(problem)]);

  const authoredIds = course.templates.flatMap(({ id, wrong }) =>
    wrong.some((answer) => answer.misconception === misconception) ? computeItemId({ template: id }) : [],
  );
  // One misconception can have templates on numbers and on algebra, so those on the student's own concept come first.
  const getRank = ({ item }: ProblemSource) =>
    Number(item.concepts[0] !== originals[0]?.concepts[0]) + (item.difficulty ?? 0);
  const listEasiestFirst = (isIncluded: (source: ProblemSource) => boolean | undefined) =>
    templateSources.filter(isIncluded).sort((a, b) => getRank(a) - getRank(b));
  yield* listEasiestFirst(({ item }) => authoredIds.includes(item.id));

  const examples = await runWithYield(() => listExampleProblems(course, misconception));
  for (const problem of examples) yield* filterTruthy([await findSource(problem)]);
  const { skill = "" } = course.findMisconception(misconception) ?? {};
  yield* listEasiestFirst(({ item }) => item.skills?.includes(skill));
  yield* examples.map((problem) => ({
    item: convertProblemToItem(problem),
    themes: [],
    isFixed: true,
    generateProblem: () => problem,
  }));
}

/** Whether a student who falls into the trap on `problem` would be diagnosed with it, and with none of `rivals`. */
function isDiagnostic({
  problem,
  misconception,
  rivals = [],
}: Omit<TrapRequest, "originals"> & { problem: NewProblem }): boolean {
  if (problem.wrongAnswers?.some((answer) => answer.misconception === misconception)) return true;
  const matched = findCachedSolution(problem.question);
  if (!matched) return true;
  return listTrapAnswers(matched, createMisconceptionIndex(misconception))
    .slice(0, 2)
    .some((answer) => {
      const candidates = explainAnswer(matched, answer).flatMap(({ misconceptions }) => misconceptions);
      return candidates.includes(misconception) && !rivals.some((rival) => candidates.includes(rival));
    });
}

export const DIAGNOSTIC_CHECK_COMPUTATION = defineComputation(import.meta.url, isDiagnostic);

/** Draws a problem that holds the trap, with its source. Returns undefined if no source has one. */
export async function drawTrapProblem(
  context: StudentContext,
  request: TrapRequest,
): Promise<{ problem: NewProblem; source: ProblemSource } | undefined> {
  const { misconception, rivals, originals } = request;
  let firstFound: { problem: NewProblem; source: ProblemSource } | undefined;
  let drawCount = 0;
  for await (const source of generateTrapSources(context, request)) {
    for (let index = 0; index < (source.isFixed ? 1 : MAX_DRAWS_PER_SOURCE); index++) {
      if (++drawCount > MAX_DRAWS && firstFound) return firstFound;
      const drawn = await drawProblem(context, source);
      const problem = await loadAnalyzedProblem(context, { ...drawn, testedMisconception: misconception });
      if (
        !problem.traps.includes(misconception) ||
        originals.some(({ question, key }) => question === problem.question || key === problem.key)
      )
        continue;
      if (await runComputation(context, DIAGNOSTIC_CHECK_COMPUTATION, { problem, misconception, rivals }))
        return { problem, source };
      firstFound ??= { problem, source };
    }
  }
  return firstFound;
}

/** Returns the request for the trap that `attempt` fell into. */
export const createTrapRequest = (
  attempt: Attempt,
  misconception: MisconceptionId,
  otherOriginals: NewProblem[] = [],
): TrapRequest => ({
  misconception,
  rivals: attempt.candidates?.flatMap(({ misconceptions }) =>
    misconceptions.includes(misconception) ? [] : misconceptions,
  ),
  originals: [attempt.problem, ...otherOriginals],
});

/** Draws a problem for the first of `traps` that the student has fallen into, in any `concept` given, and not yet closed. */
export async function drawOpenTrapProblem(
  context: StudentContext,
  traps: readonly MisconceptionId[],
  concept?: ConceptId,
): ReturnType<typeof drawTrapProblem> {
  const states = (await context.classContext.modelCache.getTracer()).getMisconceptionStates(context.studentId);
  const state = traps
    .flatMap((id) => states.get(id) ?? [])
    .find((candidate) => candidate.concept === (concept ?? candidate.concept) && isMisconceptionOpen(candidate));
  const attempt = state && (await findAttempt(context.app.store.db, context, state.attempts.at(-1)?.attempt ?? 0));
  return state && attempt && drawTrapProblem(context, createTrapRequest(attempt, state.id));
}
