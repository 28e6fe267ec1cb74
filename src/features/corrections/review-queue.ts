// A teacher's review queue: disputed marks, suspect keys and keys from a model.

import type { RequestContext } from "../../app/request-context.ts";
import { listAccessibleStudents } from "../../app/teacher-scope.ts";
import { type Attempt, findAttempts } from "../../db/attempts.ts";
import { listOpenDisputes } from "../../db/disputes.ts";
import { UNCONFIRMED_ATTEMPTS_TASK } from "../../db/model-keys.ts";
import type { SuspectKey } from "../problem-bank/index.ts";
import { findSuspectKeys } from "../problem-bank/index.ts";

const MAX_QUEUE_ENTRIES = 10;

export interface ReviewQueue {
  /** The oldest open disputes, up to `MAX_QUEUE_ENTRIES`. */
  disputes: { attempt: Attempt; name: string }[];
  openDisputeCount: number;
  suspectKeys: SuspectKey[];
  /** One attempt at each of the newest problems whose key is a model's. */
  unconfirmedAttempts: Attempt[];
}

export async function loadReviewQueue(request: RequestContext): Promise<ReviewQueue> {
  const { db } = request.app.store;
  const students = new Map((await listAccessibleStudents(request)).map((student) => [student.id, student]));
  const accessibleDisputes = (await listOpenDisputes(db, request.classId)).filter(({ studentId }) =>
    students.has(studentId),
  );
  const oldestAttemptIds = accessibleDisputes.slice(0, MAX_QUEUE_ENTRIES).map(({ attemptId }) => attemptId);
  const attempts = await findAttempts(db, request.classId, oldestAttemptIds);
  const unconfirmedRows = (await request.app.runWorkerTask(UNCONFIRMED_ATTEMPTS_TASK, request.classId)).filter(
    ({ studentId }) => students.has(studentId),
  );
  const unconfirmedIds = [...new Map(unconfirmedRows.map(({ item, id }) => [item, id])).values()];
  return {
    unconfirmedAttempts: await findAttempts(db, request.classId, unconfirmedIds.slice(0, MAX_QUEUE_ENTRIES)),
    disputes: attempts.map((attempt) => ({ attempt, name: students.get(attempt.studentId)?.name ?? "" })),
    openDisputeCount: accessibleDisputes.length,
    suspectKeys: (await findSuspectKeys(request)).slice(0, MAX_QUEUE_ENTRIES),
  };
}
