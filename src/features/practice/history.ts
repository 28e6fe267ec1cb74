import { discloseAttempt, discloseAttemptSummaries } from "../../app/disclosure.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { type Attempt, findAttempt, listAttemptsBefore } from "../../db/attempts.ts";
import type { ProblemInstance } from "../../db/problem-instances.ts";
import type { Disclosed } from "../../ui/problem-blocks.ts";

const HISTORY_PAGE_SIZE = 8;

export interface HistoryPage<Entry = Attempt> {
  /** Newest first. */
  attempts: Entry[];
  /** The attempt id to pass as `cursor` for the next page, or null on the last page. */
  nextCursor: number | null;
}

export async function loadHistoryPage(context: StudentContext, cursor: number | null): Promise<HistoryPage> {
  const fetchedAttempts = await listAttemptsBefore(context.app.store.db, context, cursor, HISTORY_PAGE_SIZE + 1);
  const attempts = fetchedAttempts.slice(0, HISTORY_PAGE_SIZE);
  return { attempts, nextCursor: fetchedAttempts.length > HISTORY_PAGE_SIZE ? (attempts.at(-1)?.id ?? null) : null };
}

/** Like `loadHistoryPage`, as the student may see it. */
export async function loadOwnHistoryPage(
  context: StudentContext,
  cursor: number | null,
): Promise<HistoryPage<Disclosed<Attempt>>> {
  const page = await loadHistoryPage(context, cursor);
  return { ...page, attempts: await discloseAttemptSummaries(context, page.attempts) };
}

/** Loads the attempt that the heads-up of `instance` cites, as the student may see it. */
export async function findCitedAttempt(
  context: StudentContext,
  { headsUp }: ProblemInstance,
): Promise<Disclosed<Attempt> | undefined> {
  const attempt = headsUp?.cite ? await findAttempt(context.app.store.db, context, headsUp.cite) : undefined;
  return attempt && discloseAttempt(context, attempt);
}
