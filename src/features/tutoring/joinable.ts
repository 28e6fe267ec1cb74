import type { RequestContext } from "../../app/request-context.ts";
import { listAccessibleStudents } from "../../app/teacher-scope.ts";
import { DAY_MS } from "../../shared/time.ts";
import { listActiveThreads, type Thread } from "./queries.ts";

/** Lists the latest thread of each student that this teacher may access, if active in the past 7 days. Newest first. */
export async function listJoinableThreads(request: RequestContext): Promise<{ name: string; thread: Thread }[]> {
  const { app, classId } = request;
  const remainingNamesById = new Map((await listAccessibleStudents(request)).map(({ id, name }) => [id, name]));
  const threads = await listActiveThreads(app.store.db, classId, app.now() - 7 * DAY_MS);
  return threads.flatMap((thread) => {
    const name = remainingNamesById.get(thread.studentId);
    remainingNamesById.delete(thread.studentId);
    return name === undefined ? [] : [{ name, thread }];
  });
}
