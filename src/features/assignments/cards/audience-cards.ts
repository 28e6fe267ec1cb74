// Chooses who gets a draft, and when.
import type { Assignment } from "../../../db/assignments.ts";
import { hashImportedId } from "../../../db/links.ts";
import type { Student } from "../../../db/students.ts";
import { getPage } from "../../../shared/pagination.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Card, Form } from "../../../ui/card.ts";
import { renderPageButtons, renderPageIndicator } from "../../../ui/page-controls.ts";
import { formatStudentName, formatTruncatedList } from "../../../ui/text.ts";
import { formatDueDate } from "./assignment-formatting.ts";

const STUDENTS_PER_PAGE = 25;

export function renderChooseStudentsCard(
  { id, title }: Assignment,
  students: Student[],
  chosenIds: ReadonlySet<string>,
  requestedPage: number,
): Card {
  const page = getPage(students, requestedPage, STUDENTS_PER_PAGE);
  const chosenNames = students.filter((student) => chosenIds.has(student.id)).map(formatStudentName);
  const options = page.entries.map((student) => ({
    label: `${chosenIds.has(student.id) ? "✓ " : ""}${formatStudentName(student)}`,
    value: hashImportedId(student.id),
  }));
  return {
    title: `Who gets ${title}?`,
    body: [
      chosenNames.length > 0
        ? [{ bold: "Only: " }, `${formatTruncatedList(chosenNames, 40)}.`]
        : "Nobody is chosen, so everyone gets it.",
      {
        aside:
          "The post names nobody. Students are listed once they have used the tutor, or /class list has their role.",
      },
      ...renderPageIndicator(page),
    ],
    menus: [
      {
        id: createActionId("assign-toggle", id, page.pageIndex),
        label: "Add or take out students",
        options,
        maxSelections: options.length,
      },
    ],
    buttons: [
      { id: createActionId("assign-open", id), label: "Done", style: "primary" },
      ...renderPageButtons(page, (pageIndex) => createActionId("assign-choose", id, pageIndex)),
    ],
  };
}

export const renderScheduleForm = ({ id, postAt }: Assignment, timeZone: string): Form => ({
  id: createActionId("assign-schedule-save", id),
  title: "Post it later, in this channel",
  intro: postAt === null ? `Times are on the class's clock (${timeZone}).` : `Now: ${formatDueDate(postAt, timeZone)}.`,
  fields: [
    {
      name: "time",
      label: "When, or none",
      kind: "line",
      required: true,
      placeholder: "monday 9am, tomorrow 4pm",
      maxLength: 60,
    },
  ],
});
