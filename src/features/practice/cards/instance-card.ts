import type { StudentContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Button, Card } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import type { ProblemView } from "../problem-view.ts";
import type { NoReviewDue } from "../review.ts";
import { renderFeedbackCard } from "./feedback-card.ts";
import { renderHeadsUpCard } from "./heads-up-card.ts";
import { renderProblemCard } from "./problem-card.ts";

export const PRACTICE_BUTTON: Button = { id: createActionId("practise"), label: "Practise", style: "primary" };

/** Renders the heads-up, feedback or problem card, according to the problem instance's state. */
export async function renderInstanceCard(context: StudentContext, view: ProblemView): Promise<Card> {
  const { instance, attempt } = view;
  if (instance.state === "heads-up" && instance.headsUp)
    return renderHeadsUpCard(getLocalCourse(context), view, instance.headsUp);
  return attempt && !instance.draft ? renderFeedbackCard(context, view, attempt) : renderProblemCard(context, view);
}

export function renderNoReviewsDueCard({ nextAt }: NoReviewDue): Card {
  return {
    title: "Nothing to review",
    tone: "good",
    body: [
      nextAt === null
        ? "You have no gaps waiting. When one turns up, it comes back here with fresh numbers."
        : ["Your next review is due ", { time: nextAt, style: "relative" }, ". A wait makes it stick better."],
    ],
    buttons: filterTruthy<Button>([
      PRACTICE_BUTTON,
      nextAt !== null && { id: createActionId("review-early"), label: "Review now anyway" },
    ]),
  };
}

export const STOP_CARD: Card = {
  title: "Good work today",
  body: ["Everything is saved. /practice picks up where you left off, and /learn explains any concept."],
};
