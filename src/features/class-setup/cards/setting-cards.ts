// One card per simple class setting, and the forms that edit them.

import type { Course } from "../../../course/course.ts";
import type { ClassSettings } from "../../../db/classes.ts";
import type { Student } from "../../../db/students.ts";
import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Field, Form, Inline } from "../../../ui/card.ts";
import { filterTruthy, formatList, formatTruncatedList } from "../../../ui/text.ts";

const COMMON_TIME_ZONES = `Europe/London Europe/Dublin Europe/Paris Europe/Athens America/New_York America/Chicago
  America/Denver America/Los_Angeles America/Mexico_City America/Sao_Paulo Africa/Lagos Africa/Johannesburg
  Africa/Nairobi Asia/Dubai Asia/Karachi Asia/Kolkata Asia/Jakarta Asia/Singapore Asia/Shanghai Asia/Taipei Asia/Tokyo
  Australia/Perth Australia/Sydney Pacific/Auckland`.split(/\s+/);
const MAX_LISTED_NAMES = 10;

export const renderTeacherRoleSummary = ({ teacherRole }: ClassSettings): Inline[] => [
  "members with Manage Server",
  ...(teacherRole === null ? [] : [" and ", { mention: "role", id: teacherRole } as const]),
];

export const renderTeacherRoleCard = (settings: ClassSettings): Card => ({
  title: "Teachers",
  body: [
    "Teachers see every student's work, set assignments and change these settings.",
    ["Now: ", ...renderTeacherRoleSummary(settings)],
  ],
  menus: [{ id: createActionId("setup-role"), label: "Choose the teachers' role", options: "roles" }],
  buttons: filterTruthy<Button>([settings.teacherRole && { id: createActionId("setup-role"), label: "No role" }]),
});

/** Asks for confirmation, because selecting the wrong role would expose students' work to each other. */
export function renderConfirmTeacherRoleCard(role: string, studentsWithRole: Student[]): Card {
  const names = studentsWithRole.map(({ name }) => name);
  return {
    title: "Make them teachers?",
    tone: "warning",
    body: filterTruthy<Block>([
      ["Everyone with ", { mention: "role", id: role }, " will be able to see every student's work."],
      studentsWithRole.length > 0 &&
        `That includes ${formatCount(studentsWithRole.length, "member")} now counted as students: ${formatTruncatedList(names, MAX_LISTED_NAMES)}.`,
    ]),
    buttons: [
      { id: createActionId("setup-role", role), label: "Yes, they are teachers", style: "danger" },
      { id: createActionId("setup-step", "teachers"), label: "No, go back" },
    ],
  };
}

export function renderTimeZoneCard({ timeZone }: ClassSettings, now: number): Card {
  const localTime = new Date(now).toLocaleString("en-GB", {
    timeZone,
    weekday: "long",
    hour: "2-digit",
    minute: "2-digit",
  });
  const options = COMMON_TIME_ZONES.map((zone) => ({ label: zone.replace("_", " "), value: zone }));
  return {
    title: "Time zone",
    body: ["Due dates and reports use it.", ["Now: ", { bold: timeZone }, `, where it is ${localTime}.`]],
    menus: [{ id: createActionId("setup-zone"), label: "Choose a time zone", options }],
    buttons: [{ id: createActionId("setup-form", "zone"), label: "Somewhere else" }],
  };
}

export const renderHelpContactCard = ({ helpContact }: ClassSettings): Card => ({
  title: "Help contact",
  body: [
    "If a student writes something that suggests they are unsafe or in distress, I tell them whom to turn to.",
    ["Now: ", { bold: helpContact ?? "nobody is named" }],
  ],
  buttons: [{ id: createActionId("setup-form", "contact"), label: helpContact ? "Change" : "Name someone" }],
});

export const renderCustomConceptsCard = (course: Course, { ownConcepts }: ClassSettings): Card => ({
  title: "Your own concepts",
  body: [
    "If you teach something that the course lacks, name it here and add problems on it with /problems add. It is then tracked like the rest.",
    ["Now: ", { bold: formatList(course.getNames(ownConcepts)) || "none" }],
  ],
  buttons: [
    { id: createActionId("setup-form", "concepts"), label: ownConcepts.length > 0 ? "Change" : "Add concepts" },
  ],
});

export function formatModelStatus({ useModel }: ClassSettings, hasModel: boolean): string {
  if (!useModel) return "off";
  return hasModel ? "on" : "allowed, but this tutor has none";
}

export const renderModelSettingCard = (settings: ClassSettings, hasModel: boolean): Card => ({
  title: "Language model",
  body: [
    "A language model reads free-form working and photos, and holds conversations. Students' work is sent to it, without their names. Practice, marking and forecasts work without one.",
    ["Now: ", { bold: formatModelStatus(settings, hasModel) }],
  ],
  buttons: [
    settings.useModel
      ? { id: createActionId("setup-model", false), label: "Switch off" }
      : { id: createActionId("setup-model", true), label: "Switch on" },
  ],
});

export function renderSettingForms(course: Course, { helpContact, ownConcepts }: ClassSettings): Record<string, Form> {
  const renderForm = (
    action: "setup-zone" | "setup-contact" | "setup-concepts",
    title: string,
    field: Omit<Field, "name">,
  ): Form => ({
    id: createActionId(action),
    title,
    fields: [{ name: "value", ...field }],
  });
  return {
    zone: renderForm("setup-zone", "Time zone", {
      label: "A city that keeps your time",
      kind: "line",
      required: true,
      placeholder: "Toronto",
      maxLength: 60,
    }),
    contact: renderForm("setup-contact", "Help contact", {
      label: "Who, and how to reach them",
      kind: "line",
      placeholder: "The school counsellor, in room 12",
      value: helpContact ?? "",
      maxLength: 200,
    }),
    concepts: renderForm("setup-concepts", "Your own concepts", {
      label: "Concepts, one a line",
      kind: "paragraph",
      placeholder: "Bearings\nVectors",
      value: course.getNames(ownConcepts).join("\n"),
    }),
  };
}
