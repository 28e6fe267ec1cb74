import { formatNumber } from "../../../shared/text.ts";
import { createActionId } from "../../../ui/action-ids.ts";
import type { Block, Button, Card, Choice, Menu } from "../../../ui/card.ts";
import { renderPageButtons } from "../../../ui/page-controls.ts";
import { filterTruthy, renderSection } from "../../../ui/text.ts";
import type { ClassReport } from "../class-report.ts";
import {
  buildAnonymousHeatmap,
  buildHeatmap,
  HEATMAP_ROWS,
  type Heatmap,
  type HeatmapSheet,
  listHeatmapSheets,
} from "../heatmap.ts";
import { createChoice, encodeScope, MAX_MENU_OPTIONS, renderReportMenu, reportAddresses } from "./addresses.ts";
import {
  listSharedErrors,
  MAX_LISTED_MISCONCEPTIONS,
  renderClassSummaryBlocks,
  renderSampleWorkBlocks,
  renderStudentNeedsBlocks,
} from "./class-blocks.ts";
import type { HeatmapContext } from "./heatmap-picture.ts";
import { renderHeatmapPicture } from "./heatmap-picture.ts";
import {
  COUNTING_RULES_NOTE,
  formatReportTitle,
  renderCountChoices,
  renderMisconceptionChoice,
  renderStudentChoice,
} from "./report-formatting.ts";

export const MAX_LISTED_NAMES = 4;

/** Selects the part of the heatmap to display. */
export interface HeatmapSelection {
  anonymous: boolean;
  sheet: number;
  page: number;
}

export const formatSheetName = ({ tallyKey, columns, conceptOffset }: HeatmapSheet): string =>
  tallyKey === "byCategory"
    ? "All concepts, by category"
    : `Concepts ${conceptOffset + 1} to ${conceptOffset + columns.length}, by need`;

/** Renders the heatmap picture and the caption blocks displayed above it. */
export async function renderCaptionedHeatmap(
  context: HeatmapContext,
  heatmap: Heatmap,
): Promise<Pick<Card, "picture"> & { caption: Block[] }> {
  const { picture, legendEntries } = await renderHeatmapPicture(context, heatmap);
  if (!picture) return { caption: [] };
  const { pageIndex, pageCount, entries, totalCount } = heatmap;
  const firstRowIndex = pageIndex * HEATMAP_ROWS;
  const rowRangeText = `Students ${firstRowIndex + 1} to ${firstRowIndex + entries.length} of ${formatNumber(totalCount)}, those most often wrong first.`;
  // One legend entry per line, because bidirectional reordering would swap a right-to-left name with the next number.
  return {
    picture,
    caption: filterTruthy<Block>([...renderSection("In the picture", legendEntries), pageCount > 1 && rowRangeText]),
  };
}

function renderSheetMenu(
  report: ClassReport,
  sheets: HeatmapSheet[],
  { anonymous, sheet, page }: HeatmapSelection,
): Menu[] {
  const selectedSheet = sheets[sheet];
  if (!selectedSheet || sheets.length < 2) return [];
  const sheetOptions = sheets.map((heatmapSheet, index) => createChoice(formatSheetName(heatmapSheet), String(index)));
  // The last sheet is the by-category sheet; it goes first so that it survives truncation. The printed report has every
  // sheet.
  const options = [...sheetOptions.slice(-1), ...sheetOptions.slice(0, -1)].slice(0, MAX_MENU_OPTIONS);
  return [
    {
      id: createActionId("report-class", ...encodeScope(report.scope), anonymous, page),
      label: `Heatmap: ${formatSheetName(selectedSheet)}`,
      options,
    },
  ];
}

function renderDrillDownChoices(report: ClassReport, sheet: HeatmapSheet | undefined): Choice[] {
  const renderStudentListChoice = (label: string, name: "stuck" | "quiet" | "groups") =>
    report[name].length > 0 &&
    createChoice(`${label} (${formatNumber(report[name].length)})`, reportAddresses.buildStudentListAddress(name));
  const concepts = [
    ...report.reteachConcepts.map(({ concept }) => concept),
    ...(sheet?.tallyKey === "byConcept" ? sheet.columns : []),
  ];
  return filterTruthy([
    listSharedErrors(report).length > 0 &&
      createChoice("Who shares which error", reportAddresses.buildStudentListAddress("errors")),
    report.total.wrong > 0 &&
      createChoice("Common wrong answers, by problem", reportAddresses.buildWrongAnswersAddress()),
    renderStudentListChoice("Stuck", "stuck"),
    renderStudentListChoice("Quiet, or no answer yet", "quiet"),
    renderStudentListChoice("Small groups", "groups"),
    ...report.misconceptions
      .slice(0, MAX_LISTED_MISCONCEPTIONS)
      .map((misconception) => renderMisconceptionChoice(misconception)),
    ...renderCountChoices(report.total),
    ...[...new Set(concepts)].map((concept) =>
      createChoice(report.scope.course.getEverydayName(concept), reportAddresses.buildConceptAddress(concept)),
    ),
  ]).slice(0, MAX_MENU_OPTIONS);
}

/** Neither this card nor any card reachable from it names or quotes a student. */
async function renderAnonymousCard(report: ClassReport, sheet: HeatmapSheet | undefined, menus: Menu[]): Promise<Card> {
  const { picture, caption = [] } = sheet
    ? await renderCaptionedHeatmap(report.scope, buildAnonymousHeatmap(report, sheet))
    : {};
  const title = formatReportTitle(report.scope.name, report.scope);
  return { title, body: [...renderClassSummaryBlocks(report), ...caption, COUNTING_RULES_NOTE], picture, menus };
}

export async function renderClassReportCard(report: ClassReport, requestedSelection: HeatmapSelection): Promise<Card> {
  const { scope } = report;
  const sheets = listHeatmapSheets(report);
  const selection = {
    ...requestedSelection,
    sheet: requestedSelection.sheet < sheets.length ? requestedSelection.sheet : 0,
  };
  const sheet = sheets[selection.sheet];
  const menus = renderSheetMenu(report, sheets, selection);
  if (selection.anonymous) return renderAnonymousCard(report, sheet, menus);

  const heatmap = sheet && buildHeatmap(report, sheet, selection.page);
  const { picture, caption = [] } = heatmap ? await renderCaptionedHeatmap(scope, heatmap) : {};
  const studentOptions =
    heatmap?.entries.flatMap(({ student }) => (student ? [renderStudentChoice(student)] : [])) ?? [];
  const hasAttempts = report.total.attempts > 0;
  return {
    title: formatReportTitle(scope.name, scope),
    body: filterTruthy<Block>([
      ...renderClassSummaryBlocks(report),
      ...renderSampleWorkBlocks(scope.course, report),
      ...renderStudentNeedsBlocks(scope.course, report, MAX_LISTED_NAMES),
      ...caption,
      hasAttempts && COUNTING_RULES_NOTE,
    ]),
    picture,
    menus: [
      ...menus,
      renderReportMenu(scope, "Look closer", renderDrillDownChoices(report, sheet)),
      renderReportMenu(scope, "Open a student", studentOptions),
    ],
    buttons: filterTruthy<Button>([
      ...(heatmap
        ? renderPageButtons(heatmap, (page) =>
            createActionId("report-class", ...encodeScope(scope), false, page, selection.sheet),
          )
        : []),
      hasAttempts && {
        id: createActionId("report-class", ...encodeScope(scope), true, 0, selection.sheet),
        label: "Anonymous version",
      },
      hasAttempts && { id: createActionId("report-export", ...encodeScope(scope)), label: "Export" },
    ]),
  };
}
