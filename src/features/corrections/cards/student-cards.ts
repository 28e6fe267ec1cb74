import type { Course } from "../../../course/course.ts";
import { hashImportedId } from "../../../db/links.ts";
import type { Student } from "../../../db/students.ts";
import { formatCount, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Form, Line, Menu } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import type { HistoryPage } from "../../practice/index.ts";
import { formatVerdict, renderAttemptLine } from "../../practice/index.ts";
import type { ImportedId } from "../link-students.ts";
import type { StudentStatus } from "../moderation.ts";
import { renderAttemptChoice } from "./dispute-cards.ts";

/** Numeric values are durations in hours. */
const PERIOD_OPTIONS = [
  { label: "The last hour", value: "1" },
  { label: "The last 24 hours", value: "24" },
  { label: "The last 7 days", value: "168" },
  { label: "Between two dates…", value: "dates" },
  { label: "All of them", value: "all" },
];

/**
 * Identifies the student by a hash, because an imported id may exceed the action id length limit or contain its
 * separator.
 */
const hashStudent = ({ id }: Pick<Student, "id">) => hashImportedId(id);

/** Uses a mention, because display names are not unique and can be impersonated. */
const renderStudentIdentity = ({ id, unlinked }: Student): Line =>
  unlinked ? "An imported id, not linked to a member. /class link does that." : { mention: "member", id };

export function renderStudentStatusCard({ student, paused, counted, voided }: StudentStatus): Card {
  return {
    title: student.name,
    tone: paused ? "warning" : "plain",
    body: filterTruthy<Block>([
      renderStudentIdentity(student),
      paused && { bold: "Paused: they can use only /privacy and /help." },
      `Attempts: ${counted} counted, ${voided} voided.`,
      { aside: "A voided attempt is kept, but leaves mastery, forecasts and reports until you restore it." },
    ]),
    menus: filterTruthy<Menu>([
      counted > 0 && {
        id: createActionId("student-void", hashStudent(student), true),
        label: "Void attempts",
        options: PERIOD_OPTIONS,
      },
      voided > 0 && {
        id: createActionId("student-void", hashStudent(student), false),
        label: "Restore voided attempts",
        options: PERIOD_OPTIONS,
      },
    ]),
    buttons: filterTruthy<Button>([
      counted > 0 && { id: createActionId("student-work", hashStudent(student)), label: "Correct an attempt" },
      { id: createActionId("student-pause", hashStudent(student), !paused), label: paused ? "Resume" : "Pause" },
      { id: createActionId("student-erase", hashStudent(student)), label: "Erase their data", style: "danger" },
    ]),
  };
}

export const renderVoidPeriodForm = (student: Student, isVoided: boolean, timeZone: string): Form => ({
  id: createActionId("student-void", hashStudent(student), isVoided),
  title: isVoided ? "Void attempts" : "Restore attempts",
  intro: `Times are on the class's clock (${timeZone}).`,
  fields: [
    { name: "from", label: "From", kind: "line", required: true, placeholder: "2026-03-14 09:30", maxLength: 40 },
    { name: "to", label: "To (empty for now)", kind: "line", placeholder: "2026-03-14", maxLength: 40 },
  ],
});

export function renderStudentAttemptsCard(
  course: Course,
  student: Student,
  { attempts, nextCursor }: HistoryPage,
): Card {
  const options = attempts.map((attempt) => renderAttemptChoice(course, attempt, `${formatVerdict(attempt)}:`));
  return {
    title: `Work by ${student.name}`,
    body:
      attempts.length > 0 ? attempts.map((entry) => renderAttemptLine(course, entry)) : ["There is none that counts."],
    menus: filterTruthy<Menu>([
      options.length > 0 && { id: createActionId("case-open"), label: "Correct one", options },
    ]),
    buttons: filterTruthy<Button>([
      nextCursor !== null && { id: createActionId("student-work", hashStudent(student), nextCursor), label: "Older" },
      { id: createActionId("student-open", hashStudent(student)), label: "Back" },
    ]),
  };
}

export const renderEraseStudentCard = ({ student, counted, voided }: StudentStatus): Card => ({
  title: `Erase ${student.name}'s data?`,
  tone: "bad",
  body: [
    renderStudentIdentity(student),
    `Their name, ${formatCount(counted + voided, "attempt")} and all else that is kept of them go. This cannot be undone.`,
  ],
  buttons: [
    { id: createActionId("student-erase-now", hashStudent(student)), label: "Erase it", style: "danger" },
    { id: createActionId("student-open", hashStudent(student)), label: "Keep it" },
  ],
});

/**
 * Hashes the exact `matches` shown to the teacher, so that a rename before confirmation cannot link an unreviewed pair.
 */
export const hashLinkMatches = (matches: ImportedId[]): string => hashImportedId(JSON.stringify(matches));

export const renderLinkMatchesCard = (matches: Required<ImportedId>[]): Card => ({
  title: "Linking students",
  body: [
    "These names in the file match members. Is each the right person?",
    { list: matches.map(({ id, memberId }) => [`${truncateText(id, 32)} is `, { mention: "member", id: memberId }]) },
    { aside: "Each will see this work as their own." },
  ],
  buttons: [
    {
      id: createActionId("link-matches", hashLinkMatches(matches)),
      label: `Link ${formatCount(matches.length, "student")}`,
      style: "primary",
    },
    { id: createActionId("link-next", 0), label: "Choose one by one" },
  ],
});

/** Prompts for the member to link to `unlinkedIds[skippedCount]`. */
export function renderLinkStudentCard(unlinkedIds: string[], skippedCount: number): Card {
  const id = unlinkedIds[skippedCount];
  if (id === undefined) {
    const remainingText =
      unlinkedIds.length > 0 ? `${formatCount(unlinkedIds.length, "id")} left unlinked.` : "No imported id is waiting.";
    return {
      title: "Linking students",
      body: [remainingText, { aside: "/class link with an id changes or undoes its link." }],
    };
  }
  return {
    title: "Linking students",
    body: [
      ["Who is ", { bold: id }, "?"],
      { aside: `They will see this work as their own. ${unlinkedIds.length - skippedCount} to go.` },
    ],
    menus: [
      {
        id: createActionId("link-member", hashImportedId(id), skippedCount),
        label: "Choose the member",
        options: "members",
      },
    ],
    buttons: [{ id: createActionId("link-next", skippedCount + 1), label: "Skip" }],
  };
}
