// Ids and values for report buttons and menus. Each id encodes the period and group, so it opens the same scope after a
// restart.

import type { ConceptId } from "../../../course/ids.ts";
import { truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { ArgumentInputs } from "../../../ui/argument-codecs.ts";
import { arg, formatArguments } from "../../../ui/argument-codecs.ts";
import type { Choice, Menu } from "../../../ui/card.ts";
import type { AttemptFilter } from "../attempt-lists.ts";
import { computeReportKey } from "../keys.ts";
import { PERIODS, type ReportScope } from "../scope.ts";
import { TALLY_FIELDS } from "../tally.ts";

const MAX_LABEL_LENGTH = 100;
export const MAX_MENU_OPTIONS = 25;

/** Returns the first two arguments of every `report-*` action id. */
export const encodeScope = ({ period, group }: ReportScope): [periodIndex: number, groupKey: string] => [
  PERIODS.indexOf(period),
  group ? computeReportKey(group.role) : "",
];

/** The arguments of each kind of address. Posted ids and menu values contain addresses, so this format is fixed. */
export const ADDRESS_CODECS = {
  student: [arg.text("studentKey")],
  concept: [arg.text("conceptKey")],
  attempt: [arg.integer("attemptId")],
  answers: [arg.integer("pageIndex")],
  roll: [arg.text("listKey"), arg.integer("pageIndex")],
  work: [
    arg.enum("count", TALLY_FIELDS),
    arg.text("studentKey"),
    arg.text("conceptKey"),
    arg.text("misconceptionKey"),
    arg.text("itemKey"),
    arg.integer("pageIndex"),
  ],
} as const;

const createAddress = <Kind extends keyof typeof ADDRESS_CODECS>(
  kind: Kind,
  ...args: ArgumentInputs<(typeof ADDRESS_CODECS)[Kind]>
) => formatArguments(kind, ADDRESS_CODECS[kind], args);

/** Builders for the addresses that a menu or button can open, in the format `kind:argument:...`. */
export const reportAddresses = {
  buildStudentAddress: (id: string) => createAddress("student", computeReportKey(id)),
  buildConceptAddress: (id: ConceptId) => createAddress("concept", computeReportKey(id)),
  buildAttemptAddress: (id: number) => createAddress("attempt", id),
  buildWrongAnswersAddress: (page = 0) => createAddress("answers", page),
  /** `listKey` is `errors`, `stuck`, `quiet`, `groups`, or a concept's key for the students who need that concept. */
  buildStudentListAddress: (listKey: string, page = 0) => createAddress("roll", listKey, page),
  buildAttemptListAddress: (
    { count, student = "", concept = "", misconception = "", item = "" }: AttemptFilter,
    page = 0,
  ) => createAddress("work", count, student, concept, misconception, item, page),
};

export const createChoice = (label: string, value: string): Choice => ({
  label: truncateText(label, MAX_LABEL_LENGTH),
  value,
});

/** The id includes the hash of `label`, so that two menus on one card have distinct ids. */
export const renderReportMenu = (scope: ReportScope, label: string, options: Choice[]): Menu => ({
  id: createActionId("report-pick", ...encodeScope(scope), computeReportKey(label)),
  label,
  options,
});
