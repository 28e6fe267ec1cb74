// Opens custom problems to practice, or restricts them to assignments.

import { appendAuditEntry } from "../../app/audit-log.ts";
import type { RequestContext } from "../../app/request-context.ts";
import type { CustomProblem } from "../../db/custom-problems.ts";
import { canManageProblem } from "./manage.ts";
import { updatePracticeFlags } from "./queries.ts";

/** Lists the live problems of upload `uploadId` that this teacher may manage. */
export async function listUploadedProblems(request: RequestContext, uploadId: number): Promise<CustomProblem[]> {
  return (await request.classContext.loadCustomProblems()).filter(
    (customProblem) => customProblem.originUploadId === uploadId && canManageProblem(request, customProblem),
  );
}

/** Sets `openToPractice` on the live `customProblems`, and resolves to the number changed. */
export async function setPracticeAccess(
  request: RequestContext,
  customProblems: CustomProblem[],
  openToPractice: boolean,
): Promise<number> {
  const changedProblems = customProblems.filter(
    (problem) => problem.state === "live" && problem.openToPractice !== openToPractice,
  );
  const [firstProblem, secondProblem] = changedProblems;
  if (!firstProblem) return 0;
  const subject = secondProblem ? `${changedProblems.length} problems of an upload` : "the problem";
  const change = openToPractice ? `Opened ${subject} to practice` : `Kept ${subject} for assignments only`;
  await request.classContext.updateCustomProblems(request, async ({ db }) => {
    await updatePracticeFlags(
      db,
      changedProblems.map(({ id }) => id),
      openToPractice,
    );
    await appendAuditEntry(db, request, change, firstProblem.content);
  });
  return changedProblems.length;
}
