// The gate for all help that a student is shown. It applies the holds, and records what it lets through.

import type { Problem } from "../course/problem.ts";
import type { Attempt } from "../db/attempts.ts";
import { addDisclosure, listCandidateDisclosures } from "../db/disclosures.ts";
import type { ProblemInstance } from "../db/problem-instances.ts";
import type { StoredProblem } from "../db/problems.ts";
import type { DisclosureKind } from "../db/tables.ts";
import { iterateWithYield } from "../shared/time-slices.ts";
import { areSameProblem, getProblemText } from "../tagging/identity/same-problem.ts";
import type { Disclosed } from "../ui/problem-blocks.ts";
import type { StudentContext } from "./request-context.ts";
import type { Hold, ProblemReference } from "./solution-release.ts";
import { findHold, hasCheckerFeedback, redactAttempt } from "./solution-release.ts";

/** The kinds that can contain the key. The others are allowed under a hold, like the assignment's own hints and marks. */
const HELD_KINDS = ["solution", "example", "model"] as const satisfies DisclosureKind[];
/** The kinds that do not aid the instance on which they were recorded, where a later try is counted as a retry. */
const INSTANCE_NEUTRAL_KINDS: DisclosureKind[] = ["ask", "feedback"];

export type HeldKind = (typeof HELD_KINDS)[number];

/** What help is about: a problem instance, or `{ problem: { question } }` for any question text. */
export interface HelpSubject {
  problem: ProblemReference;
  id?: number;
}

export const listHolds = ({ classContext, studentId }: StudentContext): Promise<Hold[]> =>
  classContext.solutionPolicy.listStudentHolds(studentId);

/** Finds the hold that forbids showing this student help of `kind` on `problem`. Ask before computing such help. */
export async function findBlockingHold(
  context: StudentContext,
  kind: DisclosureKind,
  problem: ProblemReference,
): Promise<Hold | undefined> {
  return HELD_KINDS.some((heldKind) => heldKind === kind) ? findHold(await listHolds(context), problem) : undefined;
}

/** Records help of `kind` on `subject`, unless it is already recorded. */
async function recordDisclosure(
  context: StudentContext,
  kind: DisclosureKind,
  { problem, id }: HelpSubject,
): Promise<void> {
  const { app } = context;
  const [question, taskId] = [getProblemText(problem), id ?? null];
  const candidates = await listCandidateDisclosures(app.store.db, context, question);
  if (candidates.some((other) => other.kind === kind && other.question === question && other.taskId === taskId)) return;
  await app.store.write(context, (db) => addDisclosure(db, context, { kind, question, taskId, at: app.now() }));
}

/**
 * Durably records that the student is shown `content`, which is help of `kind` on `subject`, and resolves to it as
 * cards accept it. Resolves to undefined, and records nothing, if a hold forbids it.
 */
export async function discloseHelp<T>(
  context: StudentContext,
  kind: DisclosureKind,
  subject: HelpSubject,
  content: T,
): Promise<Disclosed<T> | undefined> {
  if (await findBlockingHold(context, kind, subject.problem)) return undefined;
  await recordDisclosure(context, kind, subject);
  return content as Disclosed<T>;
}

/** Records help of a `kind` that no hold forbids. */
export const recordHelp = (
  context: StudentContext,
  kind: Exclude<DisclosureKind, HeldKind>,
  subject: HelpSubject,
): Promise<void> => recordDisclosure(context, kind, subject);

export const discloseSolution = (
  context: StudentContext,
  instance: ProblemInstance,
): Promise<Disclosed<StoredProblem> | undefined> => discloseHelp(context, "solution", instance, instance.problem);

export const discloseExample = async (
  context: StudentContext,
  example: Problem | null,
): Promise<Disclosed<Problem> | undefined> =>
  example ? discloseHelp(context, "example", { problem: example }, example) : undefined;

/** True if `attempt` is shown with more than a verdict: feedback written for its answer, or a refresher. */
function hasSpecificFeedback(attempt: Attempt): boolean {
  const { correct, answer, feedback, misconception, problem } = attempt;
  if (correct === false && answer === "") return true;
  if (!feedback) return false;
  return (
    misconception !== null ||
    !hasCheckerFeedback(attempt) ||
    Boolean(problem.wrongAnswers?.some((wrongAnswer) => wrongAnswer.feedback === feedback))
  );
}

/** Returns `attempt` as its student may see it, and records its feedback as help. */
export async function discloseAttempt(context: StudentContext, attempt: Attempt): Promise<Disclosed<Attempt>> {
  const { problem, taskId } = attempt;
  const redactedAttempt = redactAttempt(await listHolds(context), problem, attempt);
  if (hasSpecificFeedback(redactedAttempt))
    await recordDisclosure(context, "feedback", { problem, id: taskId ?? undefined });
  return redactedAttempt as Disclosed<Attempt>;
}

/** Like `discloseAttempt`, for a list that shows no feedback, so nothing is recorded. */
export async function discloseAttemptSummaries(
  context: StudentContext,
  attempts: Attempt[],
): Promise<Disclosed<Attempt>[]> {
  const holds = await listHolds(context);
  return attempts.map(
    (attempt) => ({ ...redactAttempt(holds, attempt.problem, attempt), feedback: null }) as Disclosed<Attempt>,
  );
}

/** True if the student has been shown help on the same problem as `subject`, by any route and at any time. */
export async function hasReceivedHelp(context: StudentContext, { problem, id }: HelpSubject): Promise<boolean> {
  const question = getProblemText(problem);
  const candidates = (await listCandidateDisclosures(context.app.store.db, context, question)).filter(
    ({ kind, taskId }) => taskId !== id || !INSTANCE_NEUTRAL_KINDS.includes(kind),
  );
  for await (const candidate of iterateWithYield(candidates))
    if (areSameProblem(candidate.question, question)) return true;
  return false;
}
