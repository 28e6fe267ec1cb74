import { formatCount } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, CardFile, Line } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import type { AttemptExportPart } from "../export-attempts.ts";
import { computeReportKey } from "../keys.ts";
import type { ReportScope } from "../scope.ts";
import { encodeScope } from "./addresses.ts";
import { formatReportTitle } from "./report-formatting.ts";

export interface DescribedFile extends CardFile {
  description: string;
}

/** `additionalFiles` are attached only with the first part of the attempts export. */
export function renderReportExportCard(
  scope: ReportScope,
  attempts: AttemptExportPart,
  partNumber: number,
  additionalFiles: DescribedFile[] = [],
): Card {
  const { nextCursor, rowCount } = attempts;
  const files = [
    ...additionalFiles,
    { ...attempts, description: `${formatCount(rowCount, "attempt")}, with the working` },
  ];
  const nextPartActionId =
    nextCursor &&
    createActionId(
      "report-more-attempts",
      ...encodeScope(scope),
      partNumber + 1,
      computeReportKey(nextCursor.studentId),
      nextCursor.afterAttemptId,
    );
  return {
    title: formatReportTitle(`Export · ${scope.name}`, scope),
    body: filterTruthy<Block>([
      { list: files.map(({ name, description }): Line => [{ code: name }, ` ${description}`]) },
      nextCursor && "There are more attempts than Discord takes in one file.",
      { aside: "These files name students. Erasing a student here does not reach your copies." },
    ]),
    files: files.map(({ name, data }) => ({ name, data })),
    buttons: filterTruthy<Button>([
      nextPartActionId && { id: nextPartActionId, label: "More attempts", style: "primary" },
      partNumber === 1 &&
        scope.students.length > 0 && {
          id: createActionId("report-pages", ...encodeScope(scope), ""),
          label: "Pages for parents",
        },
    ]),
  };
}
