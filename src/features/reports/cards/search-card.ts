import { formatCount } from "../../../shared/text.ts";
import type { Card, Line } from "../../../ui/card.ts";
import { renderMathQuote, summarizeMathText } from "../../../ui/text.ts";
import { computeReportKey } from "../keys.ts";
import type { ReportScope } from "../scope.ts";
import type { SearchMatch } from "../search.ts";
import { createChoice, renderReportMenu, reportAddresses } from "./addresses.ts";
import { formatConceptCounts, formatReportTitle } from "./report-formatting.ts";

const summarizeQuestion = ({ sampleAttempt }: SearchMatch, maxLength: number) =>
  summarizeMathText(sampleAttempt.attempt.problem.question, maxLength);

const renderMatchLine = (match: SearchMatch, index: number): Line => [
  { bold: `#${index + 1} ` },
  `${summarizeQuestion(match, 240)}\n`,
  { bold: `${formatConceptCounts(match.tally)}, by ${formatCount(match.students.size, "student")}` },
];

export function renderSearchResultsCard(scope: ReportScope, query: string, matches: SearchMatch[]): Card {
  const options = matches.map((match, index) =>
    createChoice(
      `#${index + 1} ${summarizeQuestion(match, 80)}`,
      reportAddresses.buildAttemptListAddress({ count: "attempts", item: computeReportKey(match.item) }),
    ),
  );
  const resultLines =
    matches.length > 0 ? matches.map(renderMatchLine) : ["These students have tried nothing like it."];
  return {
    title: formatReportTitle(`Problems like this one · ${scope.name}`, scope),
    body: [renderMathQuote(query, 300), ...resultLines],
    menus: [renderReportMenu(scope, "See the work on one", options)],
  };
}
