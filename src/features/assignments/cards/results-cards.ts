// Assignment list and result cards for teachers.

import type { Course } from "../../../course/course.ts";
import type { Assignment } from "../../../db/assignments.ts";
import { getPage } from "../../../shared/pagination.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Inline, Line } from "../../../ui/card.ts";
import { renderPageButtons, renderPageIndicator } from "../../../ui/page-controls.ts";
import { filterTruthy, formatStudentName, formatTruncatedList, summarizeMathText } from "../../../ui/text.ts";
import { renderDueDateLine } from "../../practice/index.ts";
import { type AssignmentResult, countOutcomes, type StudentResult } from "../results.ts";
import {
  formatAssignmentPolicy,
  formatDueDate,
  formatOutcomeCounts,
  formatProblemOutcome,
  renderAssignees,
} from "./assignment-formatting.ts";

const STUDENTS_PER_PAGE = 25;
const MAX_LISTED_NAMES = 10;
const RECORD_RESET_LABEL = "Record reset after this was posted";
const RECORD_RESET_EXPLANATION = "Any earlier tries were erased, so right answers since then count as with help.";

const isUnscheduledDraft = ({ state, postAt }: Assignment) => state === "draft" && postAt === null;

const renderDraftStatus = ({ postAt }: Assignment): Inline[] =>
  postAt === null ? ["Not posted"] : ["Posts ", { time: postAt, style: "date-time" }];

/** Lists either the posted and scheduled `assignments`, or the drafts. */
export function renderAssignmentListCard(assignments: Assignment[], requestedPage: number, showsDrafts = false): Card {
  const page = getPage(
    assignments.filter((assignment) => isUnscheduledDraft(assignment) === showsDrafts),
    requestedPage,
  );
  const draftCount = assignments.filter(isUnscheduledDraft).length;
  const renderLine = (assignment: Assignment): Inline[] => [
    { bold: assignment.title },
    " · ",
    ...renderAssignees(assignment),
    " · ",
    ...(assignment.state === "draft" ? renderDraftStatus(assignment) : renderDueDateLine(assignment)),
  ];
  const options = page.entries.map(({ id, title }) => ({ label: title, value: String(id) }));
  return {
    title: showsDrafts ? "Drafts, kept for a week" : "Assignments",
    body: [
      page.entries.length > 0 ? { list: page.entries.map(renderLine) } : "There are none yet. /assign sets one.",
      ...renderPageIndicator(page),
    ],
    menus: [{ id: createActionId("assign-open"), label: "Open one", options }],
    buttons: filterTruthy<Button>([
      ...renderPageButtons(page, (pageIndex) =>
        createActionId(showsDrafts ? "assign-drafts" : "assign-list", pageIndex),
      ),
      showsDrafts && { id: createActionId("assign-list", 0), label: "Back" },
      !showsDrafts && draftCount > 0 && { id: createActionId("assign-drafts", 0), label: `Drafts (${draftCount})` },
    ]),
  };
}

const countCompletedProblems = ({ problems, counts }: StudentResult) => problems.length - counts["not-done"];
const renderBackButton = ({ id }: Assignment): Button => ({ id: createActionId("assign-open", id), label: "Back" });

function renderManagementButtons({ id, state, dueAt }: Assignment): Button[] {
  const isOpen = state === "open";
  // The id includes the current `dueAt`, which makes a repeated click idempotent.
  const renderExtendButton = (days: number, label: string) => ({
    id: createActionId("assign-extend", id, dueAt ?? 0, days),
    label,
  });
  return filterTruthy<Button>([
    isOpen && dueAt !== null && renderExtendButton(1, "Extend a day"),
    isOpen && dueAt !== null && renderExtendButton(7, "Extend a week"),
    { id: createActionId("assign-edit", id), label: "Edit title or due date" },
    isOpen && { id: createActionId("assign-remind", id), label: "Post a reminder" },
    { id: createActionId("assign-close", id, isOpen), label: isOpen ? "Close" : "Reopen" },
    { id: createActionId("assign-delete", id), label: "Delete", style: "danger" },
  ]);
}

export function renderAssignmentResultsCard(
  { assignment, students }: AssignmentResult,
  timeZone: string,
  canEdit: boolean,
  now: number,
): Card {
  const { id, title, state, dueAt } = assignment;
  const finishedCount = students.filter(({ counts }) => counts["not-done"] === 0).length;
  const notStartedNames = students
    .filter((result) => countCompletedProblems(result) === 0)
    .map(({ student }) => formatStudentName(student));
  const inProgressCount = students.length - finishedCount - notStartedNames.length;
  const resetNames = students
    .filter(({ isRecordReset }) => isRecordReset)
    .map(({ student }) => formatStudentName(student));
  const hasSubmissions = notStartedNames.length < students.length;
  return {
    title,
    body: filterTruthy<Block>([
      ["For ", ...renderAssignees(assignment), ` · ${dueAt === null ? "" : "due "}${formatDueDate(dueAt, timeZone)}`],
      state === "closed"
        ? "It is closed: it takes no more work, and its solutions are open."
        : formatAssignmentPolicy(assignment, now),
      `${formatCount(students.length, "student")}: ${finishedCount} finished, ${inProgressCount} under way, ${notStartedNames.length} not started.`,
      assignment.postChannelId !== null && [
        "Students can find it in /assignments, but I have not been able to post it in ",
        { mention: "channel", id: assignment.postChannelId },
        ". Post a reminder to announce it here.",
      ],
      hasSubmissions &&
        notStartedNames.length > 0 && [
          { bold: "Nothing yet from: " },
          `${formatTruncatedList(notStartedNames, MAX_LISTED_NAMES)}.`,
        ],
      hasSubmissions && [
        { bold: "Problems: " },
        formatOutcomeCounts(countOutcomes(students.flatMap(({ problems }) => problems))),
      ],
      resetNames.length > 0 && [
        { bold: `${RECORD_RESET_LABEL}: ` },
        `${formatTruncatedList(resetNames, MAX_LISTED_NAMES)}. ${RECORD_RESET_EXPLANATION}`,
      ],
      {
        aside:
          "Unaided, with help and on a later try are all right answers. Help is a hint, a worked example, /tutor or /ask. Students appear once they have used the tutor or are on /class list.",
      },
    ]),
    buttons: filterTruthy<Button>([
      { id: createActionId("assign-students", id), label: "By student", style: "primary" },
      { id: createActionId("assign-problems", id), label: "By problem" },
      { id: createActionId("assign-open", id), label: "Refresh" },
      state === "open" &&
        finishedCount < students.length && {
          id: createActionId("assign-remind-privately", id),
          label: "Remind in private",
        },
      ...(canEdit ? renderManagementButtons(assignment) : []),
    ]),
  };
}

export function renderResultsByStudentCard({ assignment, students }: AssignmentResult, requestedPage: number): Card {
  const page = getPage(students, requestedPage, STUDENTS_PER_PAGE);
  const renderLine = ({ student, problems, counts, isRecordReset }: StudentResult): Line => [
    { bold: formatStudentName(student) },
    `: ${counts["not-done"] === problems.length ? "not started" : formatOutcomeCounts(counts)}${isRecordReset ? "; record reset" : ""}`,
  ];
  const options = page.entries.map(({ student }) => ({
    label: formatStudentName(student),
    value: student.id.slice(0, 100),
  }));
  return {
    title: `${assignment.title}, by student`,
    body: [
      page.entries.length > 0
        ? { list: page.entries.map(renderLine) }
        : "Students appear once they have used the tutor.",
      ...renderPageIndicator(page),
    ],
    menus: [{ id: createActionId("assign-student", assignment.id), label: "Open a student's work", options }],
    buttons: [
      ...renderPageButtons(page, (pageIndex) => createActionId("assign-students", assignment.id, pageIndex)),
      renderBackButton(assignment),
    ],
  };
}

export function renderResultsByProblemCard({ assignment, students }: AssignmentResult, requestedPage: number): Card {
  const problems = students.flatMap((result) => result.problems);
  const lines = assignment.slots.map((slot, index): Line => {
    const counts = countOutcomes(problems.filter((problem) => problem.slot === slot));
    return [
      { bold: `${index + 1}. ` },
      `${summarizeMathText(slot.question, 90)}\n`,
      { bold: formatOutcomeCounts(counts) || "no students" },
    ];
  });
  const page = getPage(lines, requestedPage);
  return {
    title: `${assignment.title}, by problem`,
    body: [{ list: page.entries }, ...renderPageIndicator(page)],
    buttons: [
      ...renderPageButtons(page, (pageIndex) => createActionId("assign-problems", assignment.id, pageIndex)),
      renderBackButton(assignment),
    ],
  };
}

export function renderStudentResultCard(
  course: Course,
  assignment: Assignment,
  { student, problems, isRecordReset }: StudentResult,
): Card {
  const options = problems.flatMap(({ attemptId }, index) =>
    attemptId === null ? [] : [{ label: `Problem ${index + 1}`, value: String(attemptId) }],
  );
  const lines = problems.map((result, index) => [
    { bold: `${index + 1}. ${formatProblemOutcome(result)}` },
    ` · ${course.getEverydayName(result.slot.concept)}`,
  ]);
  return {
    title: `${assignment.title}: ${student.name}`,
    body: filterTruthy<Block>([isRecordReset && `${RECORD_RESET_LABEL}. ${RECORD_RESET_EXPLANATION}`, { list: lines }]),
    menus: [{ id: createActionId("assign-attempt"), label: "See their working", options }],
    buttons: [{ id: createActionId("assign-students", assignment.id), label: "Back" }],
  };
}

export const renderDeleteAssignmentCard = (assignment: Assignment): Card => ({
  title: `Delete ${assignment.title}?`,
  tone: "warning",
  body: [
    "It leaves /assignments and the gradebook, and its solutions open. What students handed in stays in their history and your reports. Closing it instead keeps its results.",
  ],
  buttons: [
    { id: createActionId("assign-delete", assignment.id, "sure"), label: "Delete it", style: "danger" },
    renderBackButton(assignment),
  ],
});
