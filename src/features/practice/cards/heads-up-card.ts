import { hasCheckerFeedback } from "../../../app/solution-release.ts";
import type { Course } from "../../../course/course.ts";
import type { Attempt } from "../../../db/attempts.ts";
import { lowerCaseInitial } from "../../../shared/text.ts";
import type { HeadsUp } from "../../../tracing/heads-up.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Card, Inline } from "../../../ui/card.ts";
import type { Disclosed } from "../../../ui/problem-blocks.ts";
import { filterTruthy, formatList, renderMathQuote, summarizeMathText } from "../../../ui/text.ts";
import type { ProblemView } from "../problem-view.ts";

/** Renders a quotation of the student's earlier attempt and its feedback. */
export function renderCitationBlocks(course: Course, attempt: Disclosed<Attempt>): Block[] {
  const { at, problem, step, wrongLine, work, answer, feedback } = attempt;
  // Generic feedback from the checker, such as "try a hint", is meaningless out of context, so it is omitted.
  const hasSpecificFeedback = attempt.misconception !== null || !hasCheckerFeedback(attempt);
  const dateInlines: Inline[] = at === null ? ["Earlier"] : ["On ", { time: at, style: "date" }];
  const quotedWork = step || (wrongLine && work.split("\n")[wrongLine - 1]) || work || (answer !== "none" && answer);
  return filterTruthy<Block>([
    [...dateInlines, problem.question ? " you worked on this:" : " you missed a problem like this one."],
    problem.question && renderMathQuote(problem.question, 400),
    quotedWork ? "You wrote:" : problem.question && "You got stuck on it.",
    quotedWork && renderMathQuote(quotedWork, 400),
    feedback &&
      hasSpecificFeedback && [{ bold: "The feedback was: " }, summarizeMathText(course.localizeText(feedback), 700)],
  ]);
}

/** Renders the reason for a heads-up. Omits the forecast probability, which would only discourage the student. */
export function renderHeadsUpBlocks(
  course: Course,
  { reason, misconception, skill }: HeadsUp,
  citedAttempt: Disclosed<Attempt> | undefined,
): Block[] {
  if (misconception) {
    // The earlier feedback is left to the warm-up: it was checked against the earlier key, not against this one.
    return [
      ...(citedAttempt ? renderCitationBlocks(course, { ...citedAttempt, feedback: null }) : []),
      [
        "The trap: ",
        { bold: lowerCaseInitial(course.getMisconceptionName(misconception)) },
        ". This problem has a step like that.",
      ],
    ];
  }
  const citationBlocks = citedAttempt ? renderCitationBlocks(course, citedAttempt) : [];
  if (reason === "streak" || reason === "skill") return ["Your last few tries at this went astray.", ...citationBlocks];
  if (citedAttempt) return citationBlocks;
  return skill
    ? [["Many students find one step here hard: ", { bold: lowerCaseInitial(course.getSkillName(skill)) }, "."]]
    : [];
}

export const formatHeadsUpTitle = (course: Course, { concept, skill, reason }: HeadsUp): string =>
  skill && (reason === "trap" || reason === "skill")
    ? `Heads-up: ${lowerCaseInitial(course.getSkillName(skill))}`
    : `Heads-up: this one needs ${course.getEverydayName(concept)}`;

export function renderHeadsUpCard(course: Course, { instance, citedAttempt }: ProblemView, headsUp: HeadsUp): Card {
  return {
    title: formatHeadsUpTitle(course, headsUp),
    tone: "warning",
    body: filterTruthy<Block>([
      ...renderHeadsUpBlocks(course, headsUp, citedAttempt),
      "A two-minute warm-up will get you ready.",
      instance.kind === "ask" &&
        instance.problem.concepts.length > 0 && {
          aside: `Topics in your problem: ${formatList(course.getEverydayNames(instance.problem.concepts))}`,
        },
    ]),
    buttons: [
      { id: createActionId("warm-up", instance.id), label: "Warm up", style: "primary" },
      { id: createActionId("go", instance.id), label: "Go to problem" },
    ],
  };
}
