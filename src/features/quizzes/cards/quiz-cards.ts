import type { StudentContext } from "../../../app/request-context.ts";
import { getLocalCourse } from "../../../app/request-context.ts";
import type { Course } from "../../../course/course.ts";
import type { Assignment } from "../../../db/assignments.ts";
import { formatCount, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Line } from "../../../ui/card.ts";
import { filterTruthy, formatTruncatedList, renderSection, summarizeMathText } from "../../../ui/text.ts";
import type { QuestionResult, QuizResult } from "../results.ts";
import { listQuizMisconceptions, listStudentsWithErrors } from "../results.ts";
import { formatGroupName, renderQuizChart } from "./quiz-chart.ts";

const MAX_LISTED_GROUPS = 4;
const MAX_LISTED_NAMES = 6;
const MAX_EXPLANATIONS = 3;
/** With fewer participants, the chart would show what one student answered. */
const MIN_CHART_PARTICIPANTS = 3;

export const renderQuizAnnouncementCard = ({ id, title, slots, groupRole }: Assignment): Card => ({
  title,
  body: filterTruthy<Block>([
    `${formatCount(slots.length, "question")}. Your answers are private, and the class sees only totals.`,
    groupRole !== null && ["For ", { mention: "role", id: groupRole }, "."],
  ]),
  buttons: [{ id: createActionId("assignment-start", id), label: "Start", style: "primary" }],
});

function renderQuestionResultBlocks(
  course: Course,
  { slot, correctCount, answerCount, wrongGroups }: QuestionResult,
  index: number,
): Block[] {
  const lines = wrongGroups.slice(0, MAX_LISTED_GROUPS).map(
    (group): Line => [
      { bold: `${truncateText(formatGroupName(course, group), 70)} (${group.students.length}): ` },
      formatTruncatedList(
        group.students.map(({ name }) => truncateText(name, 20)),
        MAX_LISTED_NAMES,
      ),
    ],
  );
  return filterTruthy<Block>([
    [
      { bold: `${index + 1}. ` },
      summarizeMathText(slot.question, 110),
      answerCount > 0 ? `\n${correctCount} of ${answerCount} right` : "",
    ],
    lines.length > 0 && { list: lines },
  ]);
}

/** `isLive` is false once the card can no longer be edited without a press. */
export function renderQuizTeacherCard(course: Course, result: QuizResult, isLive = true): Card {
  const { quiz, participantCount, questions } = result;
  const isOpen = quiz.state === "open";
  const errorCount = listStudentsWithErrors(result).size;
  const openNote = isLive
    ? "This card updates as answers arrive. Each student has their own numbers."
    : "This card has stopped updating. Press Refresh to carry on.";
  return {
    title: `${quiz.title} · ${isOpen ? "open" : "closed"}`,
    body: filterTruthy<Block>([
      participantCount > 0
        ? `${formatCount(participantCount, "student has", "students have")} answered.`
        : "No answers yet.",
      ...questions.flatMap((question, index) => renderQuestionResultBlocks(course, question, index)),
      isOpen && { aside: openNote },
      quiz.quiz?.warmUpId !== undefined && {
        aside: "The warm-ups are assigned. /assignments shows who has done them.",
      },
    ]),
    buttons: filterTruthy<Button>([
      isOpen && { id: createActionId("quiz-close", quiz.id), label: "Close and show the class", style: "primary" },
      isOpen && { id: createActionId("quiz-refresh", quiz.id), label: "Refresh" },
      !isOpen &&
        errorCount > 0 &&
        quiz.quiz?.warmUpId === undefined && {
          id: createActionId("quiz-warm-ups", quiz.id),
          label: `Assign warm-ups (${errorCount})`,
          style: "primary",
        },
    ]),
  };
}

/** Names no student. */
export async function renderQuizSummaryCard(context: StudentContext, result: QuizResult): Promise<Card> {
  const course = getLocalCourse(context);
  const { quiz, participantCount, questions } = result;
  const isAnonymous = participantCount >= MIN_CHART_PARTICIPANTS;
  const entries = listQuizMisconceptions(result)
    .flatMap((id) => course.findMisconception(id) ?? [])
    .slice(0, MAX_EXPLANATIONS);
  const scoreLines = questions.map(
    ({ correctCount, answerCount }, index) => `Question ${index + 1}: ${correctCount} of ${answerCount} right`,
  );
  return {
    title: `${quiz.title}: how it went`,
    body: filterTruthy<Block>([
      isAnonymous ? { list: scoreLines } : "Too few answered to show the results without pointing at anyone.",
      ...renderSection(
        "Worth knowing",
        isAnonymous
          ? entries.map(({ name, why, counterexample, remedy }) => [
              { bold: `${name}. ` },
              `${why} ${counterexample} ${remedy}`,
            ])
          : [],
      ),
      { aside: "Your own answers and their solutions are in /history." },
    ]),
    picture: isAnonymous ? await renderQuizChart(context, course, questions) : undefined,
  };
}
