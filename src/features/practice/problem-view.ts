import { discloseAttempt, discloseExample, discloseSolution, findBlockingHold } from "../../app/disclosure.ts";
import { loadLearnerState, type StudentContext } from "../../app/request-context.ts";
import type { Hold } from "../../app/solution-release.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { Problem } from "../../course/problem.ts";
import type { Attempt } from "../../db/attempts.ts";
import { listProblemAttempts } from "../../db/attempts.ts";
import type { ProblemInstance } from "../../db/problem-instances.ts";
import type { StoredProblem } from "../../db/problems.ts";
import { ROUND_LENGTH } from "../../tracing/heads-up.ts";
import { countTrailingWrongAnswers } from "../../tracing/mastery.ts";
import type { Gap } from "../../tracing/review.ts";
import { computeGaps } from "../../tracing/review.ts";
import type { Disclosed } from "../../ui/problem-blocks.ts";
import { type AssignmentPolicy, findAssignmentPolicy } from "./assignment-policy.ts";
import type { DailyProgress } from "./daily-goal.ts";
import { computeDailyProgress, DAILY_GOAL } from "./daily-goal.ts";
import { countHints, discloseHints } from "./hints.ts";
import { findCitedAttempt } from "./history.ts";
import { isInRound, type RoundSummary, summarizeRound } from "./rounds.ts";

const MAX_ATTEMPTS = 5;
const STRUGGLE_STREAK_THRESHOLD = 3;

/** The data for a problem card. It is loaded from the store, so the card can be re-rendered at any time. */
export interface ProblemView {
  instance: ProblemInstance;
  /** The hints revealed so far. */
  hints: string[];
  hasMoreHints: boolean;
  /** The earlier attempt that the heads-up cites. */
  citedAttempt?: Disclosed<Attempt>;
  /** The worked example of a warm-up, unless it is held. */
  example?: Disclosed<Problem>;
  /** Set if the student has asked for the solution and it is not held. */
  solution?: Disclosed<StoredProblem>;
  /** The latest attempt. */
  attempt?: Disclosed<Attempt>;
  canRetry?: boolean;
  /** Set if `instance` belongs to an assignment. */
  assignmentPolicy?: AssignmentPolicy;
  /** The assignment that is withholding the solution. */
  withholdingAssignment?: Hold["assignment"];
  round?: RoundSummary;
  /** The gaps that the attempt closed. */
  closedGaps?: Gap[];
  /** Set if the attempt met the daily goal, or ended a round. */
  daily?: DailyProgress;
  /**
   * Set after consecutive incorrect attempts. `stuckConcept` is a concept whose mastery is not improving with practice.
   */
  struggle?: { stuckConcept?: ConceptId };
}

export function canRetry(instance: ProblemInstance, lastAttempt: Attempt): boolean {
  return lastAttempt.correct !== true && !instance.solutionSeen && instance.tries < MAX_ATTEMPTS;
}

async function detectStruggle(context: StudentContext, instance: ProblemInstance): Promise<ProblemView["struggle"]> {
  const { attempts, mastery } = await loadLearnerState(context);
  const stuckConcept = instance.problem.concepts.find((concept) => mastery.get(concept)?.stuck);
  return stuckConcept || countTrailingWrongAnswers(attempts) >= STRUGGLE_STREAK_THRESHOLD
    ? { stuckConcept }
    : undefined;
}

async function findMilestones(
  context: StudentContext,
  attempt: Attempt,
  isRoundEnd: boolean,
): Promise<Pick<ProblemView, "closedGaps" | "daily">> {
  const { app, classContext, studentId } = context;
  const attempts = (await classContext.modelCache.getTracer()).listAttempts(studentId, app.now());
  if (attempts.at(-1)?.attempt !== attempt.id) return {};
  const daily = computeDailyProgress(context, attempts);
  return {
    closedGaps:
      attempt.correct && !attempt.aided
        ? computeGaps(app.course, attempts).filter(({ closedBy }) => closedBy === attempt.id)
        : [],
    daily: isRoundEnd || daily.todayCount === DAILY_GOAL ? daily : undefined,
  };
}

export async function loadProblemView(
  context: StudentContext,
  instance: ProblemInstance,
  latestAttempt?: Attempt,
): Promise<ProblemView> {
  const { db } = context.app.store;

  const view: ProblemView = {
    instance,
    hints: await discloseHints(context, instance),
    hasMoreHints: instance.hints === 0 || instance.hints < countHints(context.app.course, instance.problem),
    example: await discloseExample(context, instance.example),
    assignmentPolicy: await findAssignmentPolicy(context, instance),
  };

  if (instance.state === "heads-up") view.citedAttempt = await findCitedAttempt(context, instance);
  const attempt =
    latestAttempt ??
    (instance.tries > 0 ? (await listProblemAttempts(db, context.classId, [instance.problem.id])).at(-1) : undefined);
  if (!attempt) return view;

  view.attempt = await discloseAttempt(context, attempt);
  if (instance.solutionSeen) view.solution = await discloseSolution(context, instance);
  view.canRetry = canRetry(instance, attempt) && view.assignmentPolicy?.state !== "closed";
  view.withholdingAssignment = (await findBlockingHold(context, "solution", instance.problem))?.assignment;
  if (isInRound(instance) && instance.place === ROUND_LENGTH) view.round = await summarizeRound(context, instance);
  if (attempt.try === 1 && attempt.correct !== null)
    Object.assign(view, await findMilestones(context, attempt, view.round !== undefined));
  if (isInRound(instance) && attempt.correct === false) view.struggle = await detectStruggle(context, instance);
  return view;
}
