// The card for a draft assignment, and the forms that edit an assignment.

import type { Course } from "../../../course/course.ts";
import type { Assignment, AssignmentSlot } from "../../../db/assignments.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Choice, Form, Line, Menu } from "../../../ui/card.ts";
import { filterTruthy, summarizeMathText } from "../../../ui/text.ts";
import { MAX_ASSIGNMENT_TITLE_LENGTH } from "../manage.ts";
import { formatDueDate, renderAssignees } from "./assignment-formatting.ts";

export const renderSlotChoice = ({ item, question }: AssignmentSlot): Choice => ({
  label: summarizeMathText(question, 100),
  value: item,
});

function renderProblemsBlock(course: Course, { slots, worksheetId }: Assignment): Block {
  if (worksheetId !== null) return { list: course.getEverydayNames([...new Set(slots.map(({ concept }) => concept))]) };
  const maxLength = slots.length > 12 ? 100 : 200;
  return {
    list: slots.map(({ question }, index) => [{ bold: `${index + 1}. ` }, summarizeMathText(question, maxLength)]),
  };
}

const renderPostingLines = ({ postAt, postChannelId }: Assignment, timeZone: string): Line[] =>
  postAt === null
    ? []
    : [
        [
          { bold: "Posts: " },
          `${formatDueDate(postAt, timeZone)}, in `,
          { mention: "channel", id: postChannelId ?? "" },
        ],
      ];

/** `assigneeCount` is the number of students who are chosen, or who receive a worksheet's warm-ups. */
export function renderAssignmentDraftCard(
  course: Course,
  draft: Assignment,
  timeZone: string,
  assigneeCount: number,
): Card {
  const { id, title, slots, dueAt, holdsSolutions, needsWorking, worksheetId } = draft;
  const isWarmUpAssignment = worksheetId !== null;
  const options = slots.map(({ question }, index) => ({
    label: summarizeMathText(`${index + 1}. ${question}`, 100),
    value: String(index),
  }));
  return {
    title: `${draft.postAt === null ? "Not posted yet" : "Scheduled"}: ${title}`,
    body: filterTruthy<Block>([
      isWarmUpAssignment &&
        `For the ${formatCount(assigneeCount, "student")} who may need them. Each gets only their own of these:`,
      slots.length > 0 ? renderProblemsBlock(course, draft) : "It has no problems yet.",
      {
        aside: isWarmUpAssignment
          ? "Each is a worked example with an exercise, then a problem to do alone. The post names nobody."
          : "Each student gets their own numbers, except in problems that you wrote out.",
      },
      {
        list: [
          [{ bold: "For: " }, ...renderAssignees(draft), draft.hasChosenStudents ? ` (${assigneeCount})` : ""],
          ...renderPostingLines(draft, timeZone),
          [{ bold: "Due: " }, formatDueDate(dueAt, timeZone)],
          [
            { bold: "Solutions: " },
            holdsSolutions ? `held until ${dueAt ? "due" : "closed"}` : "shown after an answer",
          ],
          [{ bold: "Working: " }, needsWorking ? "required" : "optional"],
        ],
      },
      dueAt !== null && timeZone === "UTC" && { aside: "/class setup changes the time zone." },
    ]),
    menus: filterTruthy<Menu>([
      !isWarmUpAssignment && {
        id: createActionId("assign-drop", id),
        label: "Take out problems",
        options,
        maxSelections: slots.length,
      },
    ]),
    buttons: filterTruthy<Button>([
      slots.length > 0 && { id: createActionId("assign-post", id), label: "Post here", style: "primary" },
      slots.length > 0 && {
        id: createActionId("assign-schedule", id),
        label: draft.postAt === null ? "Post later" : "Change the posting time",
      },
      !isWarmUpAssignment && { id: createActionId("assign-choose", id, 0), label: "Choose students" },
      !isWarmUpAssignment && { id: createActionId("assign-find", id), label: "Add problems" },
      { id: createActionId("assign-edit", id), label: "Edit title or due date" },
      {
        id: createActionId("assign-hold", id, !holdsSolutions),
        label: holdsSolutions ? "Show solutions" : "Hold solutions",
      },
      {
        id: createActionId("assign-working", id, !needsWorking),
        label: needsWorking ? "Make working optional" : "Require working",
      },
      { id: createActionId("assign-delete", id), label: "Discard" },
    ]),
  };
}

export const renderProblemSearchForm = ({ id }: Assignment): Form => ({
  id: createActionId("assign-found", id),
  title: "Add problems",
  fields: [
    { name: "words", label: "A topic, or words in the problem", kind: "line", placeholder: "area", maxLength: 100 },
  ],
});

export const renderProblemSearchResultsCard = ({ id }: Assignment, matches: AssignmentSlot[]): Card => ({
  title: "Add problems",
  body: [matches.length > 0 ? "Choose as many as you like." : "No problem matches that."],
  menus: [
    {
      id: createActionId("assign-add", id),
      label: "Problems",
      options: matches.map(renderSlotChoice),
      maxSelections: matches.length,
    },
  ],
  buttons: [
    { id: createActionId("assign-find", id), label: "Search again" },
    { id: createActionId("assign-open", id), label: "Back" },
  ],
});

export const renderEditAssignmentForm = ({ id, title, dueAt }: Assignment, timeZone: string): Form => ({
  id: createActionId("assign-save", id),
  title: "Title and due date",
  intro: `Now: ${formatDueDate(dueAt, timeZone)}.`,
  fields: [
    { name: "due", label: "New due date, or none", kind: "line", placeholder: "friday, tomorrow 4pm", maxLength: 60 },
    { name: "title", label: "Title", kind: "line", value: title, maxLength: MAX_ASSIGNMENT_TITLE_LENGTH },
  ],
});
