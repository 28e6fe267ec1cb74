import type { RequestContext } from "../../../app/request-context.ts";
import { formatCount } from "../../../shared/text.ts";
import type { MasteryLevel } from "../../../tracing/mastery.ts";
import { PLACEMENT_PROBLEM_COUNT } from "../../../tracing/next-problem.ts";
import type { Gap } from "../../../tracing/review.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Line } from "../../../ui/card.ts";
import { filterTruthy } from "../../../ui/text.ts";
import { formatDailyProgress } from "../daily-goal.ts";
import type { Progress } from "../progress.ts";
import { renderCurriculumMenu } from "./curriculum-menu.ts";
import { PRACTICE_BUTTON } from "./instance-card.ts";
import { formatGapName, formatUnitList, formatUnitName } from "./names.ts";
import type { ProgressRow } from "./progress-picture.ts";
import { renderProgressPicture } from "./progress-picture.ts";

const MAX_LISTED_NAMES = 8;
const MAX_LISTED_ROWS = 12;

function renderRowLine({ label, levels }: ProgressRow): Line {
  const labels: [MasteryLevel, string][] = [
    ["secure", "secure"],
    ["growing", "growing"],
    ["weak", "to work on"],
    ["unknown", "with not enough evidence"],
  ];
  const parts = labels.map(
    ([level, text]) => levels.includes(level) && `${levels.filter((other) => other === level).length} ${text}`,
  );
  return [{ bold: `${label}: ` }, filterTruthy(parts).join(", ")];
}

/** Renders one gap beside `label`, and several as a list under it. */
function renderGapBlocks(request: RequestContext, label: string, gaps: Gap[]): Block[] {
  const names = gaps.slice(0, MAX_LISTED_NAMES).map((gap) => formatGapName(request, gap));
  if (names.length <= 1) return [[{ bold: `${label}: ` }, names[0] ?? "none"]];
  if (gaps.length > names.length) names.push(`and ${gaps.length - names.length} more`);
  return [[{ bold: `${label}:` }], { list: names }];
}

export async function renderProgressCard(request: RequestContext, progress: Progress): Promise<Card> {
  const { unaidedCount, correctCount, aidedCount, slipCount, gapCount, dueReviewCount } = progress;
  const menus = request.classContext.findCurriculum(request.member) ? [] : [renderCurriculumMenu(request.app.course)];
  if (unaidedCount + aidedCount === 0) {
    const body = [`Nothing to show yet. About ${PLACEMENT_PROBLEM_COUNT} problems will tell us where you stand.`];
    return { title: "Your progress", body, menus, buttons: [PRACTICE_BUTTON] };
  }
  const formatUnits = (units: string[]) => formatUnitList(request, units, MAX_LISTED_NAMES);
  const renderUnitLine = (label: string, units: string[]) =>
    units.length > 0 && [{ bold: `${label}: ` }, formatUnits(units)];
  const rows = progress.concepts.map(({ concept, levels }) => ({ label: formatUnitName(request, concept), levels }));
  const startedRows = rows.filter(({ levels }) => levels.some((level) => level !== "unknown"));
  const levels = rows.flatMap((row) => row.levels);
  const courseName = request.curriculum?.name ?? "The whole course";
  return {
    title: "Your progress",
    body: filterTruthy<Block>([
      formatDailyProgress(progress.daily),
      `${correctCount} of ${formatCount(unaidedCount, "problem")} right first time, with ${formatCount(slipCount, "slip")} and ${formatCount(gapCount, "gap")}.`,
      aidedCount > 0 && `You did ${aidedCount} more with help or as warm-ups. Only unaided work shows mastery.`,
      `${courseName}: ${levels.filter((level) => level === "secure").length} of ${formatCount(levels.length, "skill")} secure.`,
      startedRows.length > 0 && { list: startedRows.slice(0, MAX_LISTED_ROWS).map(renderRowLine) },
      renderUnitLine("Secure", progress.secureConcepts),
      renderUnitLine("To work on", progress.weakConcepts),
      renderUnitLine("Skills to practise", progress.weakSkills),
      ...renderGapBlocks(request, "Gaps closed", progress.closedGaps),
      ...renderGapBlocks(request, "Gaps open", progress.openGaps),
      [
        { bold: "Next: " },
        dueReviewCount > 0 ? `${formatCount(dueReviewCount, "review")} due, then ` : "",
        formatUnits(progress.recommendedUnits),
      ],
      { aside: "A slip is a small mistake in something you know. A gap is an idea to learn." },
    ]),
    // The whole course is too long for a phone's screen.
    picture: await (request.curriculum || startedRows.length === 0
      ? renderProgressPicture(request, courseName, rows)
      : renderProgressPicture(request, "Topics that you have started", startedRows)),
    menus,
    buttons: filterTruthy<Button>([
      PRACTICE_BUTTON,
      dueReviewCount > 0 && { id: createActionId("review"), label: "Review" },
    ]),
  };
}
