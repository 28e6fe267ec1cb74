import { discloseExample } from "../../app/disclosure.ts";
import { getLocalCourse } from "../../app/request-context.ts";
import type { Problem } from "../../course/problem.ts";
import { updateProblemInstance } from "../../db/problem-instances.ts";
import { revealsAnswer } from "../../marking/reveals.ts";
import { UserError } from "../../shared/user-error.ts";
import type { Disclosed } from "../../ui/problem-blocks.ts";
import { filterTruthy } from "../../ui/text.ts";
import type { ProblemSource } from "../practice/index.ts";
import {
  countHints,
  discloseHints,
  findVariantSource,
  generateWorkedExample,
  listAvailableSources,
  listEasierSources,
} from "../practice/index.ts";
import { type ThreadSession, updateSessionThread } from "./session.ts";
import { listFollowingStepHints } from "./solver-guidance.ts";

/** One hint, or at the last level a worked example, which is undefined if none is available. */
export type HintLevel = { levelNumber: number; levelCount: number } & (
  | { hint: string }
  | { example: Disclosed<Problem> | undefined }
);

/**
 * Lists sources of problems similar to the current one: itself with other numbers first, then easier sources on its primary
 * concept.
 */
export async function listSimilarSources({ request, instance: { problem } }: ThreadSession): Promise<ProblemSource[]> {
  const originalSources = (await listAvailableSources(request.classContext)).filter(
    ({ item }) => item.id === problem.item,
  );
  return [
    ...filterTruthy([await findVariantSource(request, problem)]),
    ...originalSources,
    ...(await listEasierSources(request, problem.concepts[0] ?? "", problem)),
  ];
}

/** Generates a similar worked example whose solution and key do not reveal the current problem's key. */
async function generateSimilarExample(session: ThreadSession): Promise<Problem | null> {
  const { problem } = session.instance;
  const { key } = problem;
  const hidesKey = (example: Problem) =>
    !key || !revealsAnswer(`${example.solution}\n${example.key}`, { ...problem, key });
  return generateWorkedExample(session.request, await listSimilarSources(session), problem, hidesKey);
}

export function requireUnfinishedThread({ thread }: ThreadSession): void {
  if (thread.state === "finished") throw new UserError("That problem is finished. /tutor starts another.");
}

/** Advances to the next level: a general hint, the concept, the next step, and then worked examples. */
export async function advanceHintLevel(session: ThreadSession): Promise<HintLevel> {
  requireUnfinishedThread(session);
  const { request, instance } = session;
  const stepHints = listFollowingStepHints(session)?.map((hint) => getLocalCourse(request).localizeText(hint));
  const levelCount = (stepHints?.length ?? countHints(request.app.course, instance.problem)) + 1;
  const levelNumber = Math.min(instance.hints + 1, levelCount);
  const [hintedInstance] = await Promise.all([
    request.app.store.write(request, (db) => updateProblemInstance(db, instance, { hints: levelNumber })),
    updateSessionThread(session, { state: "open" }),
  ]);
  const problemHints = await discloseHints(request, hintedInstance);
  const hint = (stepHints ?? problemHints)[levelNumber - 1];
  return hint
    ? { levelNumber, levelCount, hint }
    : { levelNumber, levelCount, example: await discloseExample(request, await generateSimilarExample(session)) };
}
