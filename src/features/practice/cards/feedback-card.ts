import type { StudentContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import type { Course } from "../../../course/course.ts";
import { isGap } from "../../../course/error-types.ts";
import type { Attempt } from "../../../db/attempts.ts";
import { extractNumericValues } from "../../../marking/prose/numeric-mentions.ts";
import { ROUND_LENGTH } from "../../../tracing/heads-up.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card } from "../../../ui/card.ts";
import { limitButtons, renderActionMenus } from "../../../ui/overflow.ts";
import { renderProblemPicture } from "../../../ui/pictures.ts";
import type { Disclosed } from "../../../ui/problem-blocks.ts";
import { renderQuestionBlocks, renderSolutionBlocks } from "../../../ui/problem-blocks.ts";
import { filterTruthy, formatList } from "../../../ui/text.ts";
import { formatDailyProgress } from "../daily-goal.ts";
import type { ProblemView } from "../problem-view.ts";
import type { RoundSummary } from "../rounds.ts";
import { renderSolutionReleaseTime } from "./assignment-blocks.ts";
import { formatVerdict, isStuckAttempt, renderMarkingBlocks } from "./attempt-blocks.ts";
import { formatGapName, formatUnitList } from "./names.ts";
import { formatProblemTitle } from "./problem-card.ts";

function renderRoundSummaryBlocks(
  context: StudentContext,
  { problemCount, correctCount, aidedCount, correctedCount, successfulUnits, gapUnits }: RoundSummary,
): Block[] {
  const formatUnits = (units: string[]) => formatUnitList(context, units, ROUND_LENGTH);
  return filterTruthy<Block>([
    { heading: "Round summary" },
    `${formatList(filterTruthy([`${correctCount} of ${problemCount} right first time`, aidedCount && `${aidedCount} more with help`, correctedCount && `${correctedCount} more on another try`]))}.`,
    successfulUnits.length > 0 && `Went well: ${formatUnits(successfulUnits)}.`,
    gapUnits.length > 0 &&
      `Worth another look: ${formatUnits(gapUnits)}. /review brings ${gapUnits.length > 1 ? "them" : "it"} back tomorrow.`,
  ]);
}

function formatUnmarkedAnswerNote({ answer, work, wrongLine }: Attempt): string {
  const noKeyMessage = "I have no key for your own problem, so I can't say whether the final answer is right.";
  if (!work.trim()) return `${noKeyMessage} Add your working and I will check its arithmetic.`;
  if (wrongLine !== null) return noKeyMessage;
  const workingValues = extractNumericValues(work);
  const isInWorking = (value: number) =>
    workingValues.some(
      (workingValue) =>
        Math.abs(workingValue - value) <= Math.abs(value) / 100 ||
        // A count is rounded up or down to a whole number.
        (Number.isInteger(value) && Math.abs(workingValue - value) < 1),
    );
  if (!extractNumericValues(answer).every(isInWorking))
    return `${noKeyMessage} I can't see it in your working, so check that it follows.`;
  return `${noKeyMessage} I found no false line in the working that I could check, but the method may still be wrong.`;
}

function formatStruggleNote(course: Course, { stuckConcept }: NonNullable<ProblemView["struggle"]>): string {
  if (!stuckConcept)
    return "That's a few misses in a row, which happens to everyone. Try something easier, or stop for now.";
  return `${course.getEverydayName(stuckConcept)} has taken a lot of tries. Your teacher can see that, and is the best person to ask. Try something else for now.`;
}

/** Renders every action on the card, the most useful first. */
function renderFeedbackButtons(view: ProblemView, attempt: Attempt): Button[] {
  const { instance, struggle, canRetry, withholdingAssignment } = view;
  const { solution, key } = instance.problem;
  const isWrong = attempt.correct === false;
  const isWarmUpComplete = instance.kind === "warm-up" && attempt.correct && attempt.try === 1;
  const [first, ...others] = filterTruthy<Button>([
    struggle &&
      (struggle.stuckConcept
        ? { id: createActionId("practise"), label: "Something else" }
        : { id: createActionId("easier", instance.id), label: "Something easier" }),
    canRetry && isWrong && { id: createActionId("answer", instance.id), label: "Try again" },
    instance.kind !== "warm-up" &&
      attempt.missing.length > 0 && { id: createActionId("warm-up", instance.id), label: "Warm up" },
    { id: createActionId("next", instance.id), label: isWarmUpComplete ? "Go to problem" : "Next" },
    canRetry && !isWrong && { id: createActionId("answer", instance.id), label: "Try again" },
    (solution || (key && isWrong)) &&
      !withholdingAssignment &&
      !instance.solutionSeen && { id: createActionId("solution", instance.id), label: "See solution" },
    struggle && { id: createActionId("stop"), label: "Stop for now" },
    isWrong && !isStuckAttempt(attempt) && { id: createActionId("disagree", attempt.id), label: "I disagree" },
  ]);
  return [{ ...(first as Button), style: "primary" }, ...others];
}

const renderErrorTypeButtons = ({ id }: Attempt): Button[] => [
  { id: createActionId("why", id, "careless"), label: "Just a slip" },
  { id: createActionId("why", id, "misread"), label: "I misread it" },
  { id: createActionId("why", id, "missing-concept"), label: "I wasn't sure how" },
];

/** Renders a problem instance with the result of its latest attempt. */
export async function renderFeedbackCard(
  context: StudentContext,
  view: ProblemView,
  attempt: Disclosed<Attempt>,
): Promise<Card> {
  const course = getLocalCourse(context);
  const { instance, solution, round, struggle, assignmentPolicy, withholdingAssignment } = view;
  const isUnclear = attempt.errorType === "unclear";
  const lesson =
    isStuckAttempt(attempt) && isGap(attempt.errorType)
      ? (course.findSkillGuide(instance.problem.skills?.[0])?.lesson ??
        course.findLesson(attempt.missing[0])?.refresher)
      : undefined;
  const toneByCorrectness = { true: "good", false: "bad", null: "plain" } as const;
  return {
    title: `${formatVerdict(attempt)} · ${formatProblemTitle(course, instance, assignmentPolicy)}`,
    tone: toneByCorrectness[`${attempt.correct}`],
    body: filterTruthy<Block>([
      ...renderQuestionBlocks(instance.problem),
      ...renderMarkingBlocks(course, attempt),
      attempt.correct &&
        attempt.aided &&
        instance.kind !== "warm-up" && {
          aside: `You had ${instance.hints > 0 ? "a hint" : "help with this problem"}, so this one doesn't count towards mastery.`,
        },
      attempt.correct === null && formatUnmarkedAnswerNote(attempt),
      lesson && { list: [...lesson] },
      isUnclear && "What do you think happened? Telling me helps me pick your next problems.",
      ...(solution ? [{ heading: "Solution" }, ...renderSolutionBlocks(solution)] : []),
      withholdingAssignment && {
        aside: ["The solution will be in /history ", ...renderSolutionReleaseTime(withholdingAssignment), "."],
      },
      struggle && formatStruggleNote(course, struggle),
      ...(view.closedGaps ?? []).map(
        (gap): Block => [
          { bold: "Gap closed: " },
          `${formatGapName(context, gap)}. You got past it twice on your own.`,
        ],
      ),
      ...(round ? renderRoundSummaryBlocks(context, round) : []),
      view.daily && formatDailyProgress(view.daily),
    ]),
    picture:
      attempt.correct && !instance.solutionSeen ? undefined : await renderProblemPicture(context, instance.problem),
    ...limitButtons(
      renderFeedbackButtons(view, attempt),
      renderActionMenus("why", "What happened?", isUnclear ? renderErrorTypeButtons(attempt) : []),
    ),
  };
}
