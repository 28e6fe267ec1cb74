import { ARGUMENT_SEPARATOR, parseArguments } from "../../../ui/argument-codecs.ts";
import type { Card } from "../../../ui/card.ts";
import { loadAttemptListPage, loadAttemptsWithStudents, requireStudentByKey } from "../attempt-lists.ts";
import { ADDRESS_CODECS } from "../cards/addresses.ts";
import { renderConceptReportCard, renderStudentReportCard } from "../cards/drill-down-cards.ts";
import { renderAttemptCard, renderAttemptListCard, renderStudentListCard } from "../cards/list-cards.ts";
import { renderWrongAnswersCard } from "../cards/wrong-answers-card.ts";
import { buildClassReport } from "../class-report.ts";
import { buildConceptReport, buildStudentReport, listAttemptedConcepts } from "../drill-down.ts";
import { createReportNotFoundError, requireByConceptKey } from "../keys.ts";
import type { ReportScope } from "../scope.ts";
import { loadWrongAnswerPage } from "../wrong-answers.ts";

/** Loads the card for an `address` built by `reportAddresses`. */
export async function loadCardByAddress(scope: ReportScope, address: string): Promise<Card> {
  const [kind, ...segments] = address.split(ARGUMENT_SEPARATOR);
  if (kind === "student")
    return renderStudentReportCard(
      await buildStudentReport(scope, requireStudentByKey(scope, ...parseArguments(ADDRESS_CODECS.student, segments))),
    );
  if (kind === "concept")
    return renderConceptReportCard(
      await buildConceptReport(
        scope,
        requireByConceptKey(
          scope.app.course,
          await listAttemptedConcepts(scope),
          String,
          ...parseArguments(ADDRESS_CODECS.concept, segments),
        ),
      ),
    );
  if (kind === "answers")
    return renderWrongAnswersCard(
      scope,
      await loadWrongAnswerPage(scope, ...parseArguments(ADDRESS_CODECS.answers, segments)),
    );
  if (kind === "roll")
    return renderStudentListCard(await buildClassReport(scope), ...parseArguments(ADDRESS_CODECS.roll, segments));
  if (kind === "work") {
    const [count = "attempts", student, concept, misconception, item, page] = parseArguments(
      ADDRESS_CODECS.work,
      segments,
    );
    return renderAttemptListCard(
      await loadAttemptListPage(scope, { count, student, concept, misconception, item }, page),
    );
  }
  const [studentAttempt] = await loadAttemptsWithStudents(scope, parseArguments(ADDRESS_CODECS.attempt, segments));
  if (!studentAttempt) throw createReportNotFoundError();
  return renderAttemptCard(scope, studentAttempt);
}
