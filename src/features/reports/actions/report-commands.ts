import { suggestGroups, suggestMatchingTopics } from "../../../app/autocomplete.ts";
import type { Reply } from "../../../app/protocol.ts";
import type { RequestContext } from "../../../app/request-context.ts";
import { resolveStudent } from "../../../app/teacher-scope.ts";
import type { ConceptId } from "../../../course/ids.ts";
import type { Choice } from "../../../ui/card.ts";
import { computeAccuracyReport } from "../accuracy.ts";
import { renderAccuracyCard } from "../cards/accuracy-card.ts";
import { renderConceptReportCard, renderStudentReportCard } from "../cards/drill-down-cards.ts";
import { renderSearchResultsCard } from "../cards/search-card.ts";
import { buildConceptReport, buildStudentReport, listConceptTopics, resolveReportConcept } from "../drill-down.ts";
import { searchAttemptedProblems } from "../search.ts";
import type { ReportScopeOptions } from "./parse-scope.ts";
import { resolveScopeOptions } from "./parse-scope.ts";

export const runReportAccuracyCommand = async (
  request: RequestContext,
  options: ReportScopeOptions,
): Promise<Reply> => ({
  card: renderAccuracyCard(await computeAccuracyReport(await resolveScopeOptions(request, options))),
});

export async function runReportConceptCommand(
  request: RequestContext,
  options: ReportScopeOptions & { concept: ConceptId },
): Promise<Reply> {
  const scope = await resolveScopeOptions(request, options);
  const { concept, subtopic } = await resolveReportConcept(scope, options.concept);
  return { card: renderConceptReportCard(await buildConceptReport(scope, concept), subtopic) };
}

export const suggestReportConceptChoices = async (
  request: RequestContext,
  query: string,
  optionName: string,
): Promise<Choice[]> =>
  optionName === "group" ? suggestGroups(request, query) : suggestMatchingTopics(listConceptTopics(request), query);

export async function runReportSearchCommand(
  request: RequestContext,
  options: ReportScopeOptions & { text: string },
): Promise<Reply> {
  const scope = await resolveScopeOptions(request, options);
  return { card: renderSearchResultsCard(scope, options.text, await searchAttemptedProblems(scope, options.text)) };
}

export async function runReportStudentCommand(
  request: RequestContext,
  options: ReportScopeOptions & { student: string },
): Promise<Reply> {
  const student = await resolveStudent(request, options.student);
  return {
    card: renderStudentReportCard(await buildStudentReport(await resolveScopeOptions(request, options), student)),
  };
}
