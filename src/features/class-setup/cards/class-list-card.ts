import { hashImportedId } from "../../../db/links.ts";
import type { Student } from "../../../db/students.ts";
import { getPage } from "../../../shared/pagination.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card } from "../../../ui/card.ts";
import { renderPageButtons, renderPageIndicator } from "../../../ui/page-controls.ts";
import { filterTruthy, formatStudentName } from "../../../ui/text.ts";

const STUDENTS_PER_PAGE = 25;

function formatStatus({ unlinked, noticed }: Student): string {
  if (unlinked) return "not linked to a member";
  return noticed ? "has used the tutor" : "not started";
}

export function renderClassListCard(students: Student[], requestedPage: number, statusLines: string[] = []): Card {
  const page = getPage(students, requestedPage, STUDENTS_PER_PAGE);
  const removableStudents = students.filter(({ listed, noticed }) => listed && !noticed);
  const options = page.entries
    .filter((student) => removableStudents.includes(student))
    .map((student) => ({ label: formatStudentName(student), value: hashImportedId(student.id) }));
  const hasUnlinkedStudents = students.some(({ unlinked }) => unlinked);
  return {
    title: `Class list: ${formatCount(students.length, "student")}`,
    body: filterTruthy<Block>([
      ...statusLines,
      students.length > 0 && {
        list: page.entries.map((student) => [{ bold: formatStudentName(student) }, `: ${formatStatus(student)}`]),
      },
      ...renderPageIndicator(page),
      {
        aside: hasUnlinkedStudents
          ? "A listed name shows as not started in assignments until a member of that name uses the tutor, or you link it."
          : "/class list with a file of names or a role adds the students who have not used the tutor yet.",
      },
    ]),
    menus: [
      {
        id: createActionId("list-remove", page.pageIndex),
        label: "Take off the list",
        options,
        maxSelections: options.length,
      },
    ],
    buttons: filterTruthy<Button>([
      hasUnlinkedStudents && { id: createActionId("link-first"), label: "Link students", style: "primary" },
      ...renderPageButtons(page, (pageIndex) => createActionId("list-page", pageIndex)),
      removableStudents.length > 1 && { id: createActionId("list-clear"), label: "Take off all who have not started" },
    ]),
  };
}
