// The contract of posted buttons, menus and forms. An id is `name:argument:...`, and it outlives the release that posted
// it: add names and optional trailing arguments, but never rename, remove or reorder them.

import { ERROR_TYPES } from "../course/error-types.ts";
import type { ArgumentInputs, ArgumentOutputs } from "./argument-codecs.ts";
import { ARGUMENT_SEPARATOR, arg, formatArguments, parseArguments } from "./argument-codecs.ts";

export const SETUP_STEPS = ["teachers", "zone", "contact", "concepts", "syllabus", "model", "groups"] as const;

const instanceId = arg.integer("instanceId");
const attemptId = arg.integer("attemptId");
const threadId = arg.integer("threadId");
const assignmentId = arg.integer("assignmentId");
const worksheetId = arg.integer("worksheetId");
const customProblemId = arg.integer("customProblemId");
const uploadId = arg.integer("uploadId");
const draftId = arg.integer("draftId");
const importId = arg.integer("importId");
const pageIndex = arg.integer("pageIndex");
const studentHash = arg.text("studentHash");
const groupRole = arg.text("groupRole");
const groupKey = arg.text("groupKey");
const confirmation = arg.optional(arg.text("confirmation"));
const reportScope = [arg.number("periodIndex"), groupKey] as const;

/** The arguments of each action that the router dispatches to a command. */
export const ROUTED_ACTIONS = {
  // Practice
  go: [instanceId],
  "warm-up": [instanceId],
  answer: [instanceId],
  "hand-in": [instanceId],
  confirm: [instanceId],
  stuck: [instanceId],
  "give-up": [instanceId],
  easier: [instanceId],
  solution: [instanceId],
  skip: [instanceId],
  next: [instanceId],
  reopen: [instanceId],
  choose: [instanceId, arg.text("letter")],
  hint: [instanceId, arg.integer("hintNumber")],
  why: [attemptId, arg.enum("errorType", ERROR_TYPES)],
  disagree: [attemptId],
  practise: [arg.optional(arg.trailingText("topic"))],
  older: [arg.integer("beforeAttemptId")],
  curriculum: [],
  /** A menu whose values are the ids of other actions. */
  pick: [arg.text("menuName")],
  stop: [],
  learn: [],
  review: [],
  "review-early": [],
  "past-work": [],
  "photo-edit": [draftId],
  "photo-ask": [draftId],

  // Tutoring
  "thread-step": [threadId],
  "thread-say": [threadId],
  "thread-hint": [threadId],
  "thread-end": [threadId],
  "thread-back": [threadId],
  "thread-another": [threadId],
  "thread-warm-up": [threadId, arg.number("conceptIndex")],
  "thread-give-up": [threadId, instanceId],
  "thread-join": [],
  "photo-tutor": [draftId],
  "photo-step": [draftId],

  // Assignments
  "assignment-start": [arg.optional(assignmentId)],
  "assign-open": [arg.optional(assignmentId)],
  "assignment-look": [],
  "assign-attempt": [],
  "quiz-refresh": [assignmentId],
  "quiz-close": [assignmentId],
  "quiz-warm-ups": [assignmentId],
  "assign-post": [assignmentId],
  "assign-remind": [assignmentId],
  "assign-find": [assignmentId],
  "assign-found": [assignmentId],
  "assign-add": [assignmentId],
  "assign-drop": [assignmentId],
  "assign-edit": [assignmentId],
  "assign-save": [assignmentId],
  "assign-student": [assignmentId],
  "assign-hold": [assignmentId, arg.boolean("holdsSolutions")],
  "assign-working": [assignmentId, arg.boolean("needsWorking")],
  "assign-close": [assignmentId, arg.boolean("isClosed")],
  "assign-extend": [assignmentId, arg.number("expectedDueAt"), arg.integer("dayCount")],
  "assign-delete": [assignmentId, confirmation],
  "assignment-messages": [arg.boolean("isOn")],
  "assignment-comments": [],
  "assign-choose": [assignmentId, pageIndex],
  "assign-toggle": [assignmentId, pageIndex],
  "assign-schedule": [assignmentId],
  "assign-schedule-save": [assignmentId],
  "assign-remind-privately": [assignmentId],
  "assign-drafts": [pageIndex],
  "assign-list": [pageIndex],
  "assign-students": [assignmentId, arg.optional(pageIndex)],
  "assign-problems": [assignmentId, arg.optional(pageIndex)],

  // Reports
  "report-class": [...reportScope, arg.boolean("anonymous"), pageIndex, arg.optional(arg.integer("sheetIndex"))],
  "report-latest": [...reportScope],
  "report-export": [...reportScope],
  "report-pages": [...reportScope, arg.text("studentKey")],
  "report-open": [...reportScope, arg.trailingText("address")],
  "report-turn": [...reportScope, arg.trailingText("address")],
  "report-pick": [...reportScope, arg.text("menuKey")],
  "report-more-attempts": [
    ...reportScope,
    arg.integer("partNumber"),
    arg.text("studentKey"),
    arg.integer("afterAttemptId"),
  ],
  "digest-to": [groupKey],
  "digest-off": [groupKey],

  // Worksheets
  "sheet-read": [groupRole],
  "sheet-page": [worksheetId, pageIndex, arg.optional(arg.text("bypassCache"))],
  "sheet-concepts": [worksheetId, arg.integer("problemIndex")],
  "sheet-retag": [worksheetId, arg.integer("problemIndex")],
  "sheet-problem": [worksheetId],
  "sheet-needs": [worksheetId],
  "sheet-file": [worksheetId],
  "sheet-warm-ups": [worksheetId],
  "sheet-check": [worksheetId],

  // Problem bank
  "own-new": [],
  "own-add": [],
  "own-open": [],
  "flag-open": [],
  "own-list": [pageIndex, arg.optional(arg.trailingText("search"))],
  "own-save": [customProblemId],
  "own-edit": [customProblemId],
  "own-edited": [customProblemId],
  "own-concepts": [customProblemId],
  "own-concepts-set": [customProblemId],
  "own-retire": [customProblemId],
  "own-revive": [customProblemId],
  "own-practice": [customProblemId, arg.boolean("isOpen")],
  "own-practice-upload": [uploadId, arg.boolean("isOpen")],
  "own-drop": [customProblemId],
  "own-vouch": [customProblemId],
  "own-preview": [arg.optional(uploadId), arg.optional(pageIndex)],
  "own-adopt": [uploadId],
  "own-publish": [uploadId],
  "own-discard": [uploadId],
  "own-review": [uploadId],
  "own-undo": [uploadId, confirmation],

  // Corrections
  "dispute-queue": [],
  "link-first": [],
  "dispute-changes": [pageIndex],
  "case-open": [arg.optional(attemptId)],
  "case-mark": [attemptId, arg.boolean("isCorrect", "right", "wrong")],
  "case-keep": [attemptId],
  "case-confirm": [attemptId],
  "case-comment": [attemptId],
  "case-comment-set": [attemptId],
  "case-cause": [attemptId],
  "case-key": [attemptId],
  "case-key-set": [attemptId],
  "case-concepts": [attemptId],
  "case-concepts-set": [attemptId],
  "student-open": [studentHash],
  "student-erase": [studentHash],
  "student-erase-now": [studentHash],
  "student-work": [studentHash, arg.optional(arg.cursor("beforeAttemptId"))],
  "student-pause": [studentHash, arg.boolean("isPaused", "on", "off")],
  "student-void": [studentHash, arg.boolean("isVoided", "void", "restore")],
  "import-confirm": [importId, arg.enum("conflictMode", ["replace", "add-all"])],
  "import-discard": [importId],
  "import-open": [arg.optional(importId)],
  "import-undo": [importId, confirmation],
  "import-key": [importId],
  "import-key-set": [importId, attemptId],
  "link-matches": [arg.text("matchesHash")],
  "link-next": [arg.integer("skippedCount")],
  "link-member": [studentHash, arg.integer("skippedCount")],

  // Class setup
  "setup-step": [arg.optional(arg.enum("step", SETUP_STEPS))],
  "setup-form": [arg.text("formName")],
  "setup-role": [arg.optional(arg.text("confirmedRole"))],
  "setup-model": [arg.boolean("useModel", "on", "off")],
  "list-page": [pageIndex],
  "list-remove": [pageIndex],
  "list-clear": [],
  "setup-zone": [],
  "setup-contact": [],
  "setup-concepts": [],
  "group-open": [arg.optional(groupRole)],
  "group-add": [arg.optional(groupRole)],
  "group-remove": [groupRole, confirmation],
  "group-name": [groupRole],
  "group-teachers": [groupRole],
  "syllabus-open": [groupRole],
  "syllabus-curriculum": [groupRole],
  "syllabus-add": [groupRole],
  "syllabus-drop": [groupRole],
  "syllabus-clear": [groupRole],
  "syllabus-edit": [groupRole],
  "syllabus-save": [groupRole],

  // Privacy
  "privacy-erase": [arg.trailingText("memberId")],
  "privacy-keep": [],
  "class-erase-now": [],
} as const;

/** Adds the actions that an interface handles itself. */
const ALL_ACTIONS = {
  ...ROUTED_ACTIONS,
  "~form": [arg.text("interactionId")],
  "sample-class": [],
  "leave-sample": [],
} as const;

export type ActionName = keyof typeof ALL_ACTIONS;
export type RoutedActionName = keyof typeof ROUTED_ACTIONS;
export type ActionArgumentInputs<Name extends ActionName> = ArgumentInputs<(typeof ALL_ACTIONS)[Name]>;
export type ActionArguments<Name extends ActionName> = ArgumentOutputs<(typeof ALL_ACTIONS)[Name]>;

declare const actionIdBrand: unique symbol;
/** The id of a button, menu or form. Only `createActionId` produces one. */
export type ActionId = string & { readonly [actionIdBrand]: true };

export const createActionId = <Name extends ActionName>(name: Name, ...args: ActionArgumentInputs<Name>) =>
  formatArguments(name, ALL_ACTIONS[name], args) as ActionId;

const isRoutedActionName = (name: string): name is RoutedActionName => Object.hasOwn(ROUTED_ACTIONS, name);

/** Returns undefined if `id` does not name a routed action. */
export function parseActionId(id: string): { name: RoutedActionName; args: unknown[] } | undefined {
  const [name = "", ...segments] = id.split(ARGUMENT_SEPARATOR);
  return isRoutedActionName(name) ? { name, args: parseArguments(ROUTED_ACTIONS[name], segments) } : undefined;
}
