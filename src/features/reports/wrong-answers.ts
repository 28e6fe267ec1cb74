// The common wrong answers to each problem, most often missed problems first.
import type { MisconceptionId } from "../../course/ids.ts";
import type { Attempt } from "../../db/attempts.ts";
import { findAttempts } from "../../db/attempts.ts";
import { splitIntoBatches, TEXT_BATCH_SIZE } from "../../shared/batches.ts";
import type { Page } from "../../shared/pagination.ts";
import { getPage } from "../../shared/pagination.ts";
import { iterateWithYield } from "../../shared/time-slices.ts";
import type { ReportScope } from "./scope.ts";
import { iterateStudentAttempts } from "./tally.ts";

const PAGE_SIZE = 5;
const MAX_LISTED_ANSWERS = 3;
/** The latest wrong attempts at one problem that are read. */
const MAX_SAMPLED_ATTEMPTS = 300;

export interface WrongAnswerGroup {
  /** Undefined for a template, whose numbers differ between students. */
  answer?: string;
  misconception: MisconceptionId | null;
  count: number;
}

export interface ProblemErrors {
  item: string;
  question: string;
  attemptCount: number;
  wrongCount: number;
  /** Largest first. */
  groups: WrongAnswerGroup[];
}

function groupWrongAnswers(attempts: Attempt[]): WrongAnswerGroup[] {
  const getAnswer = ({ problem, answer, readAs }: Attempt) =>
    problem.template ? undefined : (readAs?.split(" ≈ ")[0] ?? answer.trim());
  const getGroupKey = (attempt: Attempt) => getAnswer(attempt)?.replace(/\s/g, "") ?? attempt.misconception ?? "";
  return [...Map.groupBy(attempts, getGroupKey)]
    .filter(([key]) => key !== "")
    .map(([, group]) => ({
      answer: getAnswer(group[0] as Attempt),
      misconception: group.find(({ misconception }) => misconception)?.misconception ?? null,
      count: group.length,
    }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_LISTED_ANSWERS);
}

export async function loadWrongAnswerPage(scope: ReportScope, pageIndex: number): Promise<Page<ProblemErrors>> {
  const countsByItem = new Map<string, { item: string; attemptCount: number; wrongIds: number[] }>();
  for await (const { attempts } of iterateStudentAttempts(scope)) {
    for (const {
      attempt,
      item: { id: item },
      correct,
    } of attempts) {
      const counts = countsByItem.getOrInsertComputed(item, () => ({ item, attemptCount: 0, wrongIds: [] }));
      counts.attemptCount++;
      if (!correct) counts.wrongIds.push(attempt);
    }
  }
  const missedItems = [...countsByItem.values()]
    .filter(({ wrongIds }) => wrongIds.length > 0)
    .sort((a, b) => b.wrongIds.length - a.wrongIds.length);
  const page = getPage(missedItems, pageIndex, PAGE_SIZE);
  const entries: ProblemErrors[] = [];
  for (const { item, attemptCount, wrongIds } of page.entries) {
    const attempts: Attempt[] = [];
    const latestIds = wrongIds.sort((a, b) => b - a).slice(0, MAX_SAMPLED_ATTEMPTS);
    for await (const ids of iterateWithYield(splitIntoBatches(latestIds, TEXT_BATCH_SIZE)))
      attempts.push(...(await findAttempts(scope.app.store.db, scope.classContext.id, ids)));
    const question = attempts[0]?.problem.question ?? "";
    entries.push({ item, question, attemptCount, wrongCount: wrongIds.length, groups: groupWrongAnswers(attempts) });
  }
  return { ...page, entries };
}
