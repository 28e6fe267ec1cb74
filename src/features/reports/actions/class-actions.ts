import type { ActionHandlers } from "../../../app/command.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { parseRowId } from "../../../ui/argument-codecs.ts";
import { renderClassReportCard } from "../cards/class-card.ts";
import { buildClassReport } from "../class-report.ts";
import type { ReportScope } from "../scope.ts";
import { loadCardByAddress } from "./navigation-actions.ts";
import type { ReportScopeOptions } from "./parse-scope.ts";
import { createReportAction, resolveScopeOptions } from "./parse-scope.ts";

const loadClassReportCard = async (scope: ReportScope, anonymous = false, page = 0, sheet = 0) =>
  renderClassReportCard(await buildClassReport(scope), { anonymous, page, sheet });

export const runReportClassCommand = async (
  request: RequestContext,
  options: ReportScopeOptions & { anonymous?: boolean },
): Promise<Reply> => ({
  card: await loadClassReportCard(await resolveScopeOptions(request, options), options.anonymous),
});

export const classReportActions: ActionHandlers = {
  "report-class": createReportAction(async (scope, [anonymous, page, sheet], values) => ({
    replace: await loadClassReportCard(scope, anonymous, page, sheet ?? parseRowId(values[0])),
  })),
  // Reply with a new private card, because the button is on a public channel post.
  "report-latest": createReportAction(async (scope) => ({ card: await loadClassReportCard(scope) })),
  "report-open": createReportAction(async (scope, [address]) => ({ card: await loadCardByAddress(scope, address) })),
  "report-pick": createReportAction(async (scope, _args, [address = ""]) => ({
    card: await loadCardByAddress(scope, address),
  })),
  "report-turn": createReportAction(async (scope, [address]) => ({ replace: await loadCardByAddress(scope, address) })),
};
