import type { ActionHandler, ActionHandlers, ActionInput } from "../../app/command.ts";
import type { Reply, Upload } from "../../app/protocol.ts";
import type { RequestContext } from "../../app/request-context.ts";
import { getLocalCourse } from "../../app/request-context.ts";
import { MAX_PROBLEM_FILE_BYTES } from "../../importers/problems/imported-problem.ts";
import { UserError } from "../../shared/user-error.ts";
import { createActionId } from "../../ui/action-ids.ts";
import { parseRowId } from "../../ui/argument-codecs.ts";
import type { Card } from "../../ui/card.ts";
import { loadAssignmentCard, resolveTargetGroup } from "../assignments/index.ts";
import { parseProblemUpload, renderConceptsForm } from "../problem-bank/index.ts";
import {
  renderForecastSpreadsheetCard,
  renderPredictedGapsCard,
  renderProblemForecastCard,
} from "./cards/detail-cards.ts";
import { getProblemPageIndex, renderWorksheetForecastCard, renderWorksheetForm } from "./cards/forecast-card.ts";
import { computeWorksheetForecast } from "./forecast.ts";
import { importWorksheet, requireManagedWorksheet, retagWorksheetProblem } from "./manage.ts";
import type { Worksheet } from "./queries.ts";
import { READ_WORKSHEET_TASK } from "./read-worksheet-task.ts";
import { createQuickCheckDraft, createWarmUpDraft, findWarmUpSlot } from "./warm-ups.ts";

async function loadForecastPageCard(
  request: RequestContext,
  worksheet: Worksheet,
  page: number,
  bypassCache = false,
): Promise<Card> {
  const worksheetForecast = await computeWorksheetForecast(request, worksheet, bypassCache);
  const pageEntries = [];
  for (const [index, problemForecast] of worksheetForecast.problems.entries()) {
    if (getProblemPageIndex(index) === page)
      pageEntries.push({
        index,
        forecast: problemForecast,
        warmUp: await findWarmUpSlot(request, worksheet, problemForecast),
      });
  }
  return renderWorksheetForecastCard(getLocalCourse(request), worksheetForecast, page, pageEntries);
}

function requireProblem<T>(problems: readonly T[], index: number): T {
  const problem = problems[index];
  if (!problem) throw new UserError("That worksheet has no such problem.");
  return problem;
}

async function createProblemForecastReply(
  request: RequestContext,
  worksheet: Worksheet,
  index: number,
): Promise<Reply> {
  const worksheetForecast = await computeWorksheetForecast(request, worksheet);
  const problemForecast = requireProblem(worksheetForecast.problems, index);
  return {
    replace: renderProblemForecastCard(
      getLocalCourse(request),
      worksheetForecast,
      index,
      problemForecast,
      await findWarmUpSlot(request, worksheet, problemForecast),
    ),
  };
}

async function handleWorksheetSubmission(
  request: RequestContext,
  groupInput: string | undefined,
  text = "",
  file?: Upload,
): Promise<Reply> {
  const group = resolveTargetGroup(request, groupInput);
  if (file && text.trim()) throw new UserError("Please send the text or a file, not both.");
  const source = file
    ? { name: file.name, bytes: await file.readBytes(MAX_PROBLEM_FILE_BYTES) }
    : { name: "That text", bytes: Buffer.from(text) };
  const sheet = await parseProblemUpload(request, READ_WORKSHEET_TASK, source);
  return { card: await loadForecastPageCard(request, await importWorksheet(request, sheet, group), 0) };
}

/** Creates an action handler whose `args[0]` is the id of a worksheet that the teacher manages. */
const createWorksheetAction =
  <Args extends [number, ...unknown[]]>(
    handleAction: (request: RequestContext, worksheet: Worksheet, actionInput: ActionInput<Args>) => Promise<Reply>,
  ): ActionHandler<Args> =>
  async (request, actionInput) =>
    handleAction(request, await requireManagedWorksheet(request, actionInput.args[0]), actionInput);

export const runReportForecastCommand = async (
  request: RequestContext,
  { file, group }: { file?: Upload; group?: string },
): Promise<Reply> =>
  file
    ? handleWorksheetSubmission(request, group, "", file)
    : { form: renderWorksheetForm(resolveTargetGroup(request, group)?.role ?? "") };

export const worksheetActions: ActionHandlers = {
  "sheet-read": (request, { args: [group], fields, uploads: [file] }) =>
    handleWorksheetSubmission(request, group, fields.text, file),

  "sheet-page": createWorksheetAction(async (request, worksheet, { args: [, page, bypassCache] }) => ({
    replace: await loadForecastPageCard(request, worksheet, page, bypassCache !== undefined),
  })),

  "sheet-problem": createWorksheetAction((request, worksheet, { values }) =>
    createProblemForecastReply(request, worksheet, parseRowId(values[0])),
  ),

  "sheet-concepts": createWorksheetAction(async (request, { id, problems }, { args: [, index] }) => ({
    form: renderConceptsForm(
      getLocalCourse(request),
      createActionId("sheet-retag", id, index),
      requireProblem(problems, index).concepts,
    ),
  })),

  "sheet-retag": createWorksheetAction(async (request, worksheet, { args: [, index], fields }) =>
    createProblemForecastReply(
      request,
      await retagWorksheetProblem(request, worksheet, index, fields.concepts ?? ""),
      index,
    ),
  ),

  "sheet-needs": createWorksheetAction(async (request, worksheet) => ({
    replace: renderPredictedGapsCard(getLocalCourse(request), await computeWorksheetForecast(request, worksheet)),
  })),

  "sheet-file": createWorksheetAction(async (request, worksheet) => {
    const worksheetForecast = await computeWorksheetForecast(request, worksheet);
    const warmUps = await Promise.all(
      worksheetForecast.problems.map((problemForecast) => findWarmUpSlot(request, worksheet, problemForecast)),
    );
    return { card: await renderForecastSpreadsheetCard(request.app.course, worksheetForecast, warmUps) };
  }),

  "sheet-warm-ups": createWorksheetAction(async (request, worksheet) => ({
    card: await loadAssignmentCard(
      request,
      await createWarmUpDraft(request, await computeWorksheetForecast(request, worksheet)),
    ),
  })),

  "sheet-check": createWorksheetAction(async (request, worksheet) => ({
    card: await loadAssignmentCard(
      request,
      await createQuickCheckDraft(request, await computeWorksheetForecast(request, worksheet)),
    ),
  })),
};
