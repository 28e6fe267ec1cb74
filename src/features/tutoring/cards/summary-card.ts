import { getLocalCourse } from "../../../app/request-context.ts";
import type { Course } from "../../../course/course.ts";
import type { ConceptId } from "../../../course/ids.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Card } from "../../../ui/card.ts";
import { filterTruthy, formatList } from "../../../ui/text.ts";
import type { ThreadSession } from "../session.ts";
import type { ThreadSummary } from "../summary.ts";
import { renderThreadButtons } from "./thread-cards.ts";

function formatRecommendation(course: Course, { thread }: ThreadSession, { gaps }: ThreadSummary): string {
  const refresher = gaps[0] ? `/learn has a refresher on ${course.getEverydayName(gaps[0])}. ` : "";
  if (thread.state !== "finished") return `${refresher}Pick this problem up whenever you like: your steps are kept.`;
  return `${refresher}Try one like it unaided with /practice: that is what counts as mastery.`;
}

/** `leadingBlocks` describes how the problem ended, and is empty if it has not. */
export function renderThreadSummaryCard(
  session: ThreadSession,
  summary: ThreadSummary,
  leadingBlocks: Block[] = [],
): Card {
  const { concepts, gaps, validStepCount, incorrectStepCount } = summary;
  const { id, state } = session.thread;
  const formatConceptList = (ids: ConceptId[]) =>
    formatList(ids.map((id) => getLocalCourse(session.request).getEverydayName(id)));
  return {
    title: state === "idle" ? "Taking a break?" : undefined,
    tone: state === "finished" && session.instance.problem.key ? "good" : "plain",
    body: filterTruthy<Block>([
      ...leadingBlocks,
      { heading: "Summary" },
      {
        list: filterTruthy([
          `Concepts used: ${formatConceptList(concepts) || "none from this course"}.`,
          validStepCount > 0 && `${formatCount(validStepCount, "step")} held.`,
          incorrectStepCount > 0 && `${formatCount(incorrectStepCount, "step")} needed another look.`,
          `Gaps seen: ${formatConceptList(gaps) || "none"}.`,
          `Next: ${formatRecommendation(getLocalCourse(session.request), session, summary)}`,
        ]),
      },
      { aside: "Work in a thread goes into /history as assisted." },
    ]),
    buttons:
      state === "finished"
        ? renderThreadButtons(session)
        : [{ id: createActionId("thread-another", id), label: "Carry on", style: "primary" }],
  };
}
