// The buttons shared by all thread cards, and the opening card, hint card and step form.

import { getLocalCourse } from "../../../app/request-context.ts";
import { HELD_TEXT } from "../../../app/solution-release.ts";
import type { Course } from "../../../course/course.ts";
import type { ConceptId } from "../../../course/ids.ts";
import type { Problem } from "../../../course/problem.ts";
import type { Attempt } from "../../../db/attempts.ts";
import type { ProblemInstance } from "../../../db/problem-instances.ts";
import type { StoredProblem } from "../../../db/problems.ts";
import { renderMathAsUnicode } from "../../../math/text/render-math.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Field, Form } from "../../../ui/card.ts";
import { limitButtons } from "../../../ui/overflow.ts";
import { renderProblemPicture } from "../../../ui/pictures.ts";
import type { Disclosed } from "../../../ui/problem-blocks.ts";
import {
  renderMarkingNote,
  renderQuestionBlocks,
  renderSolutionBlocks,
  renderWorkedExampleBlocks,
} from "../../../ui/problem-blocks.ts";
import { filterTruthy, renderMathQuote } from "../../../ui/text.ts";
import {
  formatHeadsUpTitle,
  formatProblemTitle,
  formatQuestionText,
  MAX_ANSWER_LENGTH,
  MAX_WORK_LENGTH,
  renderHeadsUpBlocks,
  renderWarmUpIntro,
} from "../../practice/index.ts";
import type { HintLevel } from "../hint-levels.ts";
import { listCurrentSteps, type ThreadSession } from "../session.ts";

const MAX_RECAP_STEPS = 8;

export function renderThreadButtons({ thread, instance }: ThreadSession, warmUpConcept?: ConceptId): Button[] {
  if (thread.state === "finished")
    return [{ id: createActionId("thread-another", thread.id), label: "Another problem", style: "primary" }];
  const isWarmUp = thread.warmUpId !== null;
  return filterTruthy<Button>([
    { id: createActionId("thread-step", thread.id), label: "Next step", style: "primary" },
    { id: createActionId("thread-hint", thread.id), label: "Hint" },
    warmUpConcept &&
      !isWarmUp && {
        id: createActionId("thread-warm-up", thread.id, instance.problem.concepts.indexOf(warmUpConcept)),
        label: "Warm up",
      },
    { id: createActionId("thread-give-up", thread.id, instance.id), label: "Give up", style: "danger" },
    isWarmUp
      ? { id: createActionId("thread-back", thread.id), label: "Back to problem" }
      : { id: createActionId("thread-end", thread.id), label: "End" },
  ]);
}

/** Formats the last MAX_RECAP_STEPS valid or unchecked steps, for a student who resumes the thread. */
function formatRecentSteps(session: ThreadSession): string {
  const steps = listCurrentSteps(session).filter(({ kind }) => kind === "valid" || kind === "unchecked");
  return steps
    .slice(-MAX_RECAP_STEPS)
    .map(({ line }) => line)
    .join("\n");
}

export const formatThreadTitle = (course: Course, { problem }: ProblemInstance): string =>
  problem.concepts[0] ? `Tutoring: ${course.getEverydayName(problem.concepts[0])}` : "Tutoring";

/**
 * Renders the current problem, with its heads-up if there are no steps yet. `leadingBlocks` describes the preceding
 * event.
 */
export async function renderThreadOpeningCard(
  session: ThreadSession,
  { citedAttempt, example }: { citedAttempt?: Disclosed<Attempt>; example?: Disclosed<Problem> },
  leadingBlocks: Block[] = [],
): Promise<Card> {
  const { instance, thread } = session;
  const work = formatRecentSteps(session);
  const headsUp = instance.state === "heads-up" && listCurrentSteps(session).length === 0 ? instance.headsUp : null;
  const isWarmUp = thread.warmUpId !== null;
  return {
    title: isWarmUp
      ? formatProblemTitle(getLocalCourse(session.request), instance)
      : formatThreadTitle(getLocalCourse(session.request), instance),
    tone: headsUp ? "warning" : "plain",
    body: filterTruthy<Block>([
      ...leadingBlocks,
      headsUp && { heading: formatHeadsUpTitle(getLocalCourse(session.request), headsUp) },
      // After a solution, the citation would repeat the problem directly above, so it is omitted.
      ...(headsUp && leadingBlocks.length === 0
        ? renderHeadsUpBlocks(getLocalCourse(session.request), headsUp, citedAttempt)
        : []),
      headsUp && leadingBlocks.length > 0 && "A two-minute warm-up may help first.",
      ...renderWarmUpIntro(getLocalCourse(session.request), instance, example),
      !isWarmUp && (headsUp || leadingBlocks.length > 0) && { heading: "Your problem" },
      ...renderQuestionBlocks(instance.problem),
      work && "Your steps so far:",
      work && renderMathQuote(work, 1000),
      renderMarkingNote(instance.problem),
    ]),
    picture: await renderProblemPicture(session.request, instance.problem),
    ...limitButtons(renderThreadButtons(session, headsUp?.concept)),
  };
}

export function renderHintLevelCard(session: ThreadSession, hintLevel: HintLevel): Card {
  const title = `Hint ${hintLevel.levelNumber} of ${hintLevel.levelCount}`;
  const buttons = renderThreadButtons(session);
  if ("hint" in hintLevel) return { title, body: [renderMathAsUnicode(hintLevel.hint)], buttons };
  const body = hintLevel.example
    ? [...renderWorkedExampleBlocks(hintLevel.example), "Now try the same idea on yours."]
    : ["I have no worked example like this one. Write any step that you can, or ask your teacher."];
  return { title, body, buttons };
}

export function renderGiveUpBlocks(problem: Disclosed<StoredProblem> | undefined): Block[] {
  if (!problem) return [`The solution is ${HELD_TEXT}.`];
  if (!problem.key)
    return ["I have no key for your own problem, so I can't show its answer. Your working is saved, with no mark."];
  return [{ heading: "Solution" }, ...renderSolutionBlocks(problem)];
}

export function renderStepForm(session: ThreadSession, acceptsPhoto: boolean): Form {
  const work = renderMathAsUnicode(formatRecentSteps(session));
  return {
    id: createActionId("thread-say", session.thread.id),
    title: "Next step",
    intro: filterTruthy([formatQuestionText(session.instance), work && `So far:\n${work}`]).join("\n\n"),
    fields: filterTruthy<Field>([
      { name: "step", label: "Your next step, or a question", kind: "paragraph", maxLength: MAX_WORK_LENGTH },
      { name: "answer", label: "Final answer, once you have it", kind: "line", maxLength: MAX_ANSWER_LENGTH },
      acceptsPhoto && { name: "photo", label: "Or a photo of your working", kind: "file" },
    ]),
  };
}
