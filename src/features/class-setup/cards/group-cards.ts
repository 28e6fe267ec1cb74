import type { Course } from "../../../course/course.ts";
import type { Group } from "../../../db/classes.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Form, Inline, Menu } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import { MAX_GROUP_NAME_LENGTH } from "../staff.ts";
import { formatSyllabusSummary } from "./syllabus-card.ts";

const MAX_TEACHERS = 25;
const MAX_LISTED_GROUPS = 25;

export const GROUPS_BUTTON: Button = { id: createActionId("setup-step", "groups"), label: "All groups" };

export function renderGroupListCard(groups: readonly Group[], isClassTeacher: boolean): Card {
  const lines = groups.map(({ name, role }): Inline[] => [{ bold: name }, " ", { mention: "role", id: role }]);
  return {
    title: "Teaching groups",
    body: filterTruthy<Block>([
      "A group is the students who hold one role. It has its own teachers, syllabus, assignments and reports.",
      groups.length === 0 && "You have none. A server with a single class needs none.",
      groups.length > MAX_LISTED_GROUPS ? formatCount(groups.length, "group") : groups.length > 0 && { list: lines },
    ]),
    menus: filterTruthy<Menu>([
      isClassTeacher && { id: createActionId("group-add"), label: "Add a group by its role", options: "roles" },
      {
        id: createActionId("group-open"),
        label: "Open a group",
        options: groups.map(({ name, role }) => ({ label: name, value: role })),
      },
    ]),
  };
}

export function renderGroupCard(course: Course, group: Group, studentCount: number, isClassTeacher: boolean): Card {
  const { role, name, teachers, syllabus } = group;
  const teacherMentions = teachers.flatMap((id): Inline[] => [{ mention: "member", id }, " "]);
  return {
    title: `Group ${name}`,
    body: [
      {
        list: [
          ["Role: ", { mention: "role", id: role }],
          `Students who have used the tutor: ${studentCount}`,
          ["Its own teachers: ", ...(teacherMentions.length > 0 ? teacherMentions : ["none"])],
          `Syllabus: ${formatSyllabusSummary(course, syllabus, group)}`,
        ],
      },
      { aside: "A group's own teachers see its students alone. The class's teachers see every group." },
    ],
    menus: filterTruthy<Menu>([
      isClassTeacher && {
        id: createActionId("group-teachers", role),
        label: "Choose all of its teachers",
        options: "members",
        maxSelections: MAX_TEACHERS,
      },
    ]),
    buttons: filterTruthy<Button>([
      { id: createActionId("syllabus-open", role), label: "Syllabus" },
      isClassTeacher && { id: createActionId("group-add", role), label: "Rename" },
      isClassTeacher &&
        teachers.length > 0 && { id: createActionId("group-teachers", role), label: "Remove its teachers" },
      isClassTeacher && { id: createActionId("group-remove", role), label: "Remove group", style: "danger" },
      { ...GROUPS_BUTTON, style: "primary" },
    ]),
  };
}

export const renderRemoveGroupCard = ({ role, name }: Group): Card => ({
  title: `Remove the group ${name}?`,
  tone: "warning",
  body: ["Its syllabus, digest and list of teachers go. Its students, their work and their assignments stay."],
  buttons: [
    { id: createActionId("group-remove", role, "sure"), label: "Remove it", style: "danger" },
    { id: createActionId("group-open", role), label: "Keep it" },
  ],
});

export const renderGroupNameForm = (role: string, value?: string): Form => ({
  id: createActionId("group-name", role),
  title: "Name the group",
  fields: [
    {
      name: "name",
      label: "Name",
      kind: "line",
      required: true,
      placeholder: "9B",
      value,
      maxLength: MAX_GROUP_NAME_LENGTH,
    },
  ],
});
