import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import type { ClassReport } from "../class-report.ts";
import type { DigestStatus } from "../digest.ts";
import { buildHeatmap, listHeatmapSheets } from "../heatmap.ts";
import { computeReportKey } from "../keys.ts";
import { WHOLE_CLASS_LABEL } from "../scope.ts";
import { encodeScope } from "./addresses.ts";
import { renderClassSummaryBlocks, renderStudentNeedsBlocks } from "./class-blocks.ts";
import { MAX_LISTED_NAMES, renderCaptionedHeatmap } from "./class-card.ts";

/** Quotes no student working, because a post remains in its channel after a student's data is erased. */
export async function renderDigestCard(report: ClassReport): Promise<Card> {
  const [sheet] = listHeatmapSheets(report);
  const { picture, caption = [] } = sheet
    ? await renderCaptionedHeatmap(report.scope, buildHeatmap(report, sheet, 0))
    : {};
  return {
    title: `Last week · ${report.scope.name}`,
    body: [
      ...renderClassSummaryBlocks(report),
      ...renderStudentNeedsBlocks(report.scope.course, report, MAX_LISTED_NAMES),
      ...caption,
    ],
    picture,
    buttons: [{ id: createActionId("report-latest", ...encodeScope(report.scope)), label: "Open the report" }],
  };
}

export function renderDigestSettingsCard({ group, channelId, nextAt, channelError, failure }: DigestStatus): Card {
  const groupKey = group ? computeReportKey(group.role) : "";
  return {
    title: `Weekly digest · ${group?.name ?? WHOLE_CLASS_LABEL}`,
    tone: channelError || failure ? "warning" : "plain",
    body: filterTruthy<Block>([
      channelId
        ? [
            "On, in ",
            { mention: "channel", id: channelId },
            ". The next is due ",
            { time: nextAt, style: "date-time" },
            ".",
          ]
        : "Off. Choose a channel that only teachers can read, and I will post last week's report there each Monday morning.",
      channelError && [{ bold: "On hold. " }, channelError],
      channelId && failure && [{ bold: "This week's did not arrive. " }, failure],
      { aside: "I check who can read the channel before every digest. A week with no answers has none." },
    ]),
    menus: [
      {
        id: createActionId("digest-to", groupKey),
        label: channelId ? "Move it" : "Choose a channel",
        options: "channels",
      },
    ],
    buttons: filterTruthy<Button>([channelId && { id: createActionId("digest-off", groupKey), label: "Turn off" }]),
  };
}
