import type { AuditEntry } from "../../../app/audit-log.ts";
import type { Course } from "../../../course/course.ts";
import { ERROR_TYPES } from "../../../course/error-types.ts";
import type { Attempt } from "../../../db/attempts.ts";
import type { Correction } from "../../../db/audit-entries.ts";
import { getPage } from "../../../shared/pagination.ts";
import { formatCount, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Form, Inline, Menu } from "../../../ui/card.ts";
import { renderPageButtons, renderPageIndicator } from "../../../ui/page-controls.ts";
import { renderQuestionBlocks, renderTeacherSolutionBlocks } from "../../../ui/problem-blocks.ts";
import {
  ERROR_TYPE_LABELS,
  filterTruthy,
  formatList,
  formatStudentName,
  renderMathQuote,
  summarizeMathText,
} from "../../../ui/text.ts";
import { formatVerdict, renderMarkingBlocks } from "../../practice/index.ts";
import {
  formatKeyFlag,
  renderCustomProblemChoice,
  renderKeyField,
  renderSolutionField,
} from "../../problem-bank/index.ts";
import { MAX_COMMENT_LENGTH } from "../comment-on-attempt.ts";
import type { AttemptReview } from "../correct-attempt.ts";
import type { ReviewQueue } from "../review-queue.ts";

const MAX_CHANGES_PER_CASE = 5;
const QUEUE_BUTTON: Button = { id: createActionId("dispute-queue"), label: "The queue" };

export const renderAttemptChoice = (course: Course, { id, problem }: Attempt, prefix: string) => ({
  label: truncateText(
    `${prefix} ${summarizeMathText(problem.question || formatList(course.getEverydayNames(problem.concepts)), 90)}`,
    100,
  ),
  value: String(id),
});

export function renderDisputeQueueCard(
  course: Course,
  { disputes, openDisputeCount, suspectKeys, unconfirmedAttempts }: ReviewQueue,
): Card {
  const disputeLines = disputes.map(({ name, attempt: { problem, answer } }): Inline[] => [
    { bold: name },
    ` answered ${summarizeMathText(answer, 30)}; the key is ${summarizeMathText(problem.key ?? "not known", 30)}.\n${summarizeMathText(problem.question, 80)}`,
  ]);
  const flagLines = suspectKeys.map((flag): Inline[] => [
    { bold: summarizeMathText(flag.customProblem.content.question, 70) },
    `\n${formatKeyFlag(flag)}`,
  ]);
  return {
    title: "Disputes",
    body: filterTruthy<Block>([
      openDisputeCount + suspectKeys.length + unconfirmedAttempts.length === 0 &&
        "Nothing is waiting. To correct any other attempt, find it with /class student.",
      openDisputeCount > 0 && { heading: `${formatCount(openDisputeCount, "mark")} that a student disagrees with` },
      openDisputeCount > 0 && { list: disputeLines },
      openDisputeCount > disputes.length && { aside: "These are the oldest. The rest follow as you settle them." },
      suspectKeys.length > 0 && { heading: "Keys that may be wrong" },
      suspectKeys.length > 0 && { list: flagLines },
      unconfirmedAttempts.length > 0 && { heading: "Keys from a model" },
      unconfirmedAttempts.length > 0 &&
        "Students brought these problems. Their marks stay out of the gradebook until you confirm or change the key.",
    ]),
    menus: filterTruthy<Menu>([
      openDisputeCount > 0 && {
        id: createActionId("case-open"),
        label: "Open a dispute",
        options: disputes.map(({ attempt, name }) => renderAttemptChoice(course, attempt, `${name}:`)),
      },
      suspectKeys.length > 0 && {
        id: createActionId("flag-open"),
        label: "Check a key",
        options: suspectKeys.map(({ customProblem }) => renderCustomProblemChoice(customProblem)),
      },
      unconfirmedAttempts.length > 0 && {
        id: createActionId("case-open", 0),
        label: "Check a model's key",
        options: unconfirmedAttempts.map((attempt) => renderAttemptChoice(course, attempt, "Key:")),
      },
    ]),
    buttons: [{ id: createActionId("dispute-changes", 0), label: "Who changed what" }],
  };
}

const renderChangeLine = ({ at, teacherId, change }: Correction): Inline[] => [
  { time: at, style: "date-time" },
  " ",
  teacherId ? { mention: "member", id: teacherId } : "A former teacher",
  `: ${summarizeMathText(change, 150)}`,
];

export function renderAuditLogCard(changes: AuditEntry[], requestedPage: number): Card {
  const page = getPage(changes, requestedPage);
  const formatChangeSubject = ({ student, question }: AuditEntry) =>
    filterTruthy([student?.name, summarizeMathText(question, 70)]).join(" · ");
  const lines = page.entries.map((change) => [
    ...renderChangeLine(change),
    formatChangeSubject(change) && `\n${formatChangeSubject(change)}`,
  ]);
  return {
    title: "Who changed what",
    body: filterTruthy<Block>([
      changes.length === 0 ? "Nothing has been changed yet." : { list: lines },
      ...renderPageIndicator(page),
    ]),
    buttons: [...renderPageButtons(page, (pageIndex) => createActionId("dispute-changes", pageIndex)), QUEUE_BUTTON],
  };
}

export function renderCaseCard(
  course: Course,
  { attempt, student, isDisputed, comment, conflictingKey, changes }: AttemptReview,
): Card {
  const { id, problem, correct, work, note, voided } = attempt;
  const errorTypeOptions = ERROR_TYPES.map((value) => ({ label: ERROR_TYPE_LABELS[value], value }));
  return {
    title: `${student.name}: ${formatVerdict(attempt)}`,
    tone: isDisputed ? "warning" : "plain",
    body: filterTruthy<Block>([
      isDisputed && { bold: "They disagree with this mark." },
      voided && { bold: "This attempt is voided, so it counts for nothing." },
      ...renderQuestionBlocks(problem),
      work && renderMathQuote(work, 1200),
      note && ["Note: ", note],
      ...renderMarkingBlocks(course, attempt),
      comment && [{ bold: `Comment, ${comment.seen ? "seen" : "not yet seen"}: ` }, comment.text],
      problem.key && { heading: "The key" },
      ...renderTeacherSolutionBlocks(problem),
      conflictingKey && { bold: `Check the key: I get ${summarizeMathText(conflictingKey, 30)}.` },
      { aside: `Concepts: ${formatList(course.getEverydayNames(problem.concepts)) || "none"}` },
      changes.length > 0 && { list: changes.slice(0, MAX_CHANGES_PER_CASE).map(renderChangeLine) },
    ]),
    menus: filterTruthy<Menu>([
      correct === false && {
        id: createActionId("case-cause", id),
        label: "Change the error type",
        options: errorTypeOptions,
      },
    ]),
    buttons: filterTruthy<Button>([
      correct !== true && { id: createActionId("case-mark", id, true), label: "Mark right" },
      correct !== false && { id: createActionId("case-mark", id, false), label: "Mark wrong" },
      isDisputed && { id: createActionId("case-keep", id), label: "Keep the mark" },
      { id: createActionId("case-comment", id), label: comment ? "Edit the comment" : "Comment" },
      problem.keySource === "model" && { id: createActionId("case-confirm", id), label: "Confirm key" },
      problem.question && { id: createActionId("case-key", id), label: "Change key" },
      { id: createActionId("case-concepts", id), label: "Change concepts" },
      QUEUE_BUTTON,
    ]),
  };
}

export const renderChangeKeyForm = ({ id, problem }: Attempt): Form => ({
  id: createActionId("case-key-set", id),
  title: "Change the key",
  intro: `${summarizeMathText(problem.question, 1000)}\nEveryone who had this problem is marked again. Marks given by a teacher stand.`,
  fields: [renderKeyField(problem.key), renderSolutionField(problem.solution)],
});

export const renderCommentForm = ({ attempt, student, comment }: AttemptReview): Form => ({
  id: createActionId("case-comment-set", attempt.id),
  title: "Comment on their working",
  intro: `Of the students, only ${formatStudentName(student)} sees it. It also goes on their page for a parent.`,
  fields: [
    {
      name: "comment",
      label: "Comment (empty to remove it)",
      kind: "paragraph",
      value: comment?.text,
      maxLength: MAX_COMMENT_LENGTH,
    },
  ],
});
