// Searches a class's attempts for problems similar to a query.

import { listFixedItems } from "../../db/problems.ts";
import { filterWithYield } from "../../shared/time-slices.ts";
import { UserError } from "../../shared/user-error.ts";
import { createWordMatcher } from "../../shared/word-matcher.ts";
import { searchProblemSources } from "../assignments/index.ts";
import { type AttemptWithStudent, loadAttemptsWithStudents } from "./attempt-lists.ts";
import type { ReportScope } from "./scope.ts";
import { addAttempt, createTally, iterateStudentAttempts, type Tally } from "./tally.ts";

const MAX_MATCHES = 5;
/** Problems with a lower cosine similarity rarely share a concept. */
const MIN_COSINE_SIMILARITY = 0.3;

interface ItemStatistics {
  tally: Tally;
  students: Set<string>;
  /** The id of the latest attempt. */
  latestAttemptId: number;
}

export interface SearchMatch extends ItemStatistics {
  item: string;
  /** An attempt that supplies the question text, because each instance of a template has different values. */
  sampleAttempt: AttemptWithStudent;
}

async function computeItemStatistics(scope: ReportScope): Promise<Map<string, ItemStatistics>> {
  const statisticsByItem = new Map<string, ItemStatistics>();
  for await (const { student, attempts } of iterateStudentAttempts(scope)) {
    for (const attempt of attempts) {
      const statistics = statisticsByItem.get(attempt.item.id) ?? {
        tally: createTally(),
        students: new Set(),
        latestAttemptId: 0,
      };
      statisticsByItem.set(attempt.item.id, statistics);
      addAttempt(statistics.tally, attempt);
      statistics.students.add(student.id);
      statistics.latestAttemptId = Math.max(statistics.latestAttemptId, attempt.attempt);
    }
  }
  return statisticsByItem;
}

/** The embedding of a short `text` is distant from that of a full problem, so keywords are also matched literally. */
async function findItemsByKeywords({ app, classContext }: ReportScope, text: string): Promise<string[]> {
  const matchesWords = createWordMatcher(text);
  const storedItems = await listFixedItems(app.store.db, classContext.id);
  const matchingSources = await searchProblemSources(classContext, text);
  return [
    ...(await filterWithYield(storedItems, ({ question }) => matchesWords(question))).map(({ id }) => id),
    ...matchingSources.map(({ item }) => item.id),
  ];
}

/** Searches the problems attempted in `scope`. Keyword matches come first, then nearest neighbors by similarity. */
export async function searchAttemptedProblems(scope: ReportScope, text: string): Promise<SearchMatch[]> {
  const { app, classContext } = scope;
  if (!/[\p{L}\p{N}]/u.test(text)) throw new UserError("Paste a problem, or describe one in a few words.");
  const [vector] = (await app.embedder.embed([text])) ?? [];
  if (!vector) throw new UserError("The embedding model is not answering, so I cannot search. Please try again soon.");

  const statisticsByItem = await computeItemStatistics(scope);
  const attemptedItemIds = new Set(statisticsByItem.keys());
  const nearestItemIds = [await app.indexLoader.getTemplateIndex(), await classContext.modelCache.getIndex()]
    .flatMap((index) => index.vectors.findNearest(vector, MAX_MATCHES, attemptedItemIds))
    .filter(({ similarity }) => similarity >= MIN_COSINE_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ id }) => id);
  const getAttemptCount = (id: string) => statisticsByItem.get(id)?.tally.attempts ?? 0;
  const keywordMatchIds = (await findItemsByKeywords(scope, text))
    .filter((id) => attemptedItemIds.has(id))
    .sort((a, b) => getAttemptCount(b) - getAttemptCount(a));
  const matches: SearchMatch[] = [];
  for (const id of [...new Set([...keywordMatchIds, ...nearestItemIds])].slice(0, MAX_MATCHES)) {
    const statistics = statisticsByItem.get(id);
    const [sampleAttempt] = statistics ? await loadAttemptsWithStudents(scope, [statistics.latestAttemptId]) : [];
    if (statistics && sampleAttempt) matches.push({ ...statistics, item: id, sampleAttempt });
  }
  return matches;
}
