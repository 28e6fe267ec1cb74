// The options that select a report's students and period.

import type { ActionHandler } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { listAccessibleGroups, resolveGroup } from "../../../app/teacher-scope.ts";
import type { Group } from "../../../db/classes.ts";
import { requireByReportKey } from "../keys.ts";
import { createReportScope, PERIODS, type ReportPeriod, type ReportScope } from "../scope.ts";

export const periodOption = {
  type: "text",
  description: "How far back. All time by default.",
  choices: PERIODS,
} as const;
export const groupOption = {
  type: "text",
  description: "One teaching group.",
  autocomplete: true,
  maxLength: 100,
} as const;

export interface ReportScopeOptions {
  period?: ReportPeriod;
  group?: string;
}

export const resolveScopeOptions = (request: RequestContext, options: ReportScopeOptions): Promise<ReportScope> =>
  createReportScope(
    request,
    options.period,
    options.group === undefined ? undefined : resolveGroup(request, options.group),
  );

export const findGroupByKey = (request: RequestContext, key: string): Group | undefined =>
  key ? requireByReportKey(listAccessibleGroups(request), ({ role }) => role, key) : undefined;

/**
 * Creates an action handler for an id of the form `name:periodIndex:groupKey:...args`. `handleAction` receives the
 * remaining `args`, and the selected menu values.
 */
export const createReportAction =
  <Args extends unknown[]>(
    handleAction: (scope: ReportScope, args: Args, values: string[]) => Promise<Reply>,
  ): ActionHandler<[periodIndex: number, groupKey: string, ...Args]> =>
  async (request, { args: [periodIndex, groupKey, ...args], values }) => {
    const scope = await createReportScope(request, PERIODS[periodIndex], findGroupByKey(request, groupKey));
    return handleAction(scope, args, values);
  };
