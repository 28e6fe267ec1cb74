import type { Course } from "../../../course/course.ts";
import type { Page } from "../../../shared/pagination.ts";
import { formatNumber, lowerCaseInitial, truncateText } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Card } from "../../../ui/card.ts";
import { renderPageButtons, renderPageIndicator } from "../../../ui/page-controls.ts";
import { filterTruthy, summarizeMathText } from "../../../ui/text.ts";
import { computeReportKey } from "../keys.ts";
import type { ReportScope } from "../scope.ts";
import type { ProblemErrors, WrongAnswerGroup } from "../wrong-answers.ts";
import { createChoice, encodeScope, renderReportMenu, reportAddresses } from "./addresses.ts";
import { formatReportTitle } from "./report-formatting.ts";

function formatWrongAnswerGroup(course: Course, { answer, misconception, count }: WrongAnswerGroup): string {
  const cause = misconception && lowerCaseInitial(truncateText(course.getMisconceptionName(misconception), 100));
  if (answer === undefined) return `${formatNumber(count)} × ${cause}`;
  return `${formatNumber(count)} answered ${summarizeMathText(answer, 40)}${cause ? `: ${cause}` : ""}`;
}

const summarizeQuestion = ({ question }: ProblemErrors, maxLength: number) =>
  summarizeMathText(question || "A problem with no text", maxLength);

export function renderWrongAnswersCard(scope: ReportScope, page: Page<ProblemErrors>): Card {
  const options = page.entries.map((entry) =>
    createChoice(
      summarizeQuestion(entry, 100),
      reportAddresses.buildAttemptListAddress({ count: "wrong", item: computeReportKey(entry.item) }),
    ),
  );
  return {
    title: formatReportTitle(`Common wrong answers · ${scope.name}`, scope),
    body: filterTruthy<Block>([
      page.totalCount === 0 && "There are none.",
      ...page.entries.flatMap((entry) => [
        [
          { bold: summarizeQuestion(entry, 160) },
          ` ${formatNumber(entry.wrongCount)} of ${formatNumber(entry.attemptCount)} wrong.`,
        ],
        entry.groups.length > 0 && {
          list: entry.groups.map((group) => formatWrongAnswerGroup(scope.course, group)),
        },
      ]),
      ...renderPageIndicator(page),
    ]),
    menus: [renderReportMenu(scope, "See the work", options)],
    buttons: renderPageButtons(page, (pageIndex) =>
      createActionId("report-turn", ...encodeScope(scope), reportAddresses.buildWrongAnswersAddress(pageIndex)),
    ),
  };
}
