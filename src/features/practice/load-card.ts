import type { RequestContext } from "../../app/request-context.ts";
import type { ProblemInstance } from "../../db/problem-instances.ts";
import type { Card } from "../../ui/card.ts";
import { renderInstanceCard, renderNoReviewsDueCard } from "./cards/instance-card.ts";
import { loadProblemView } from "./problem-view.ts";
import type { NoReviewDue } from "./review.ts";

/** Loads and renders a problem instance, or renders an empty review queue. */
export async function loadProblemCard(request: RequestContext, next: ProblemInstance | NoReviewDue): Promise<Card> {
  return "nextAt" in next
    ? renderNoReviewsDueCard(next)
    : renderInstanceCard(request, await loadProblemView(request, next));
}
