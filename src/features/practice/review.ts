import { loadLearnerState, type RequestContext, requireOwnedProblemInstance } from "../../app/request-context.ts";
import { findAttempt } from "../../db/attempts.ts";
import { isUnanswered, listRecentInstanceSummaries, type ProblemInstance } from "../../db/problem-instances.ts";
import type { NewProblem } from "../../db/problems.ts";
import { computeAgeMs, DAY_MS } from "../../shared/time.ts";
import type { LearnerState } from "../../tracing/learner-state.ts";
import { selectByDifficulty } from "../../tracing/next-problem.ts";
import type { Gap } from "../../tracing/review.ts";
import { isDue } from "../../tracing/review.ts";
import { createProblemInstance } from "./create-instance.ts";
import { drawProblem } from "./draw-problem.ts";
import { getNextRoundPosition, RECENT_INSTANCE_LIMIT } from "./rounds.ts";
import { listConceptSources } from "./source-lists.ts";
import { createTrapRequest, drawTrapProblem } from "./trap-problems.ts";
import { selectUnseenSources } from "./unseen-sources.ts";

/** No review is due. `nextAt` is the next due time, or null if there are no gaps to review. */
export interface NoReviewDue {
  nextAt: number | null;
}

/** Draws a problem that holds the trap of `gap`, or else one on its concept. */
async function drawReviewProblem(
  request: RequestContext,
  gap: Gap,
  learner: LearnerState,
): Promise<NewProblem | undefined> {
  const attempt = gap.misconception && (await findAttempt(request.app.store.db, request, gap.attempt));
  const drawn =
    attempt && gap.misconception && (await drawTrapProblem(request, createTrapRequest(attempt, gap.misconception)));
  if (drawn) return drawn.problem;
  const conceptSources = await selectUnseenSources(
    request,
    await listConceptSources(request.classContext, gap.concept),
  );
  const skillSources = conceptSources.filter(({ item }) =>
    item.skills?.some((skill) => gap.item.skills?.includes(skill)),
  );
  const source =
    conceptSources.find(({ item }) => item.id === gap.item.id) ??
    selectByDifficulty(skillSources.length > 0 ? skillSources : conceptSources, learner);
  return source && drawProblem(request, source);
}

/** Creates a review problem with new values for the longest-overdue gap. With `allowEarly`, the gap need not be due. */
export async function startReview(request: RequestContext, allowEarly = false): Promise<ProblemInstance | NoReviewDue> {
  const recentInstances = await listRecentInstanceSummaries(request.app.store.db, request, RECENT_INSTANCE_LIMIT);
  const pendingReview = recentInstances.find((instance) => instance.kind === "review" && isUnanswered(instance));
  if (pendingReview) return requireOwnedProblemInstance(request, pendingReview.id);

  const learner = await loadLearnerState(request);
  const skippedReviews = recentInstances.filter(
    ({ kind, state, at }) => kind === "review" && state === "skipped" && computeAgeMs(at, learner.now) < DAY_MS / 2,
  );
  for (const gap of learner.gaps) {
    if (skippedReviews.some((instance) => instance.topic === gap.concept)) continue;
    const problem = gap.dueAt !== null && (await drawReviewProblem(request, gap, learner));
    if (!problem) continue;
    if (!allowEarly && !isDue(gap, learner.now)) return { nextAt: gap.dueAt };
    return createProblemInstance(request, {
      kind: "review",
      problem,
      topic: gap.concept,
      place: await getNextRoundPosition(request),
    });
  }
  return { nextAt: skippedReviews.length > 0 ? learner.now + DAY_MS / 2 : null };
}
