import { discloseAttempt } from "../../app/disclosure.ts";
import { isGap } from "../../course/error-types.ts";
import type { ConceptId } from "../../course/ids.ts";
import type { WrongAnswer } from "../../course/problem.ts";
import { type Attempt, findAttempts } from "../../db/attempts.ts";
import type { Disclosed } from "../../ui/problem-blocks.ts";
import type { ThreadSession } from "./session.ts";

const MAX_GAP_ATTEMPTS = 20;

/** The concept gap that explains an incorrect step. */
export interface StepGap {
  concept: ConceptId;
  /** The skill of the misconception, if one was named. */
  skill?: string;
  /** The student's earlier attempt with the same gap. */
  citedAttempt?: Disclosed<Attempt>;
  /** True if `citedAttempt` has the same misconception. */
  isRepeatedMisconception: boolean;
}

/**
 * With `knownWrongAnswer`, uses its missing concepts. Otherwise returns a gap only if the student has an earlier gap in
 * one of the problem's concepts, and no unaided correct attempt on that concept since.
 */
export async function findStepGap(
  { request, instance }: ThreadSession,
  knownWrongAnswer?: Pick<WrongAnswer, "type" | "missing" | "misconception">,
): Promise<StepGap | undefined> {
  if (knownWrongAnswer && !isGap(knownWrongAnswer.type)) return undefined;
  const concepts = knownWrongAnswer?.missing.length ? knownWrongAnswer.missing : instance.problem.concepts;
  const pastAttempts = (await request.classContext.modelCache.getTracer()).listAttempts(request.studentId);
  const lastSuccessPositions = new Map(
    concepts.map((concept) => [
      concept,
      pastAttempts.findLastIndex(({ correct, aided, item }) => correct && !aided && item.concepts.includes(concept)),
    ]),
  );
  const isRelevantGap = (concept: ConceptId, position: number) =>
    concepts.includes(concept) &&
    (knownWrongAnswer !== undefined || position > (lastSuccessPositions.get(concept) ?? -1));
  const attemptIds = pastAttempts
    .filter(({ errorType, missing }, position) => isGap(errorType) && missing.some((id) => isRelevantGap(id, position)))
    .map(({ attempt }) => attempt);

  const gapAttempts = await findAttempts(request.app.store.db, request.classId, attemptIds.slice(-MAX_GAP_ATTEMPTS));
  const previousAttempts = gapAttempts.filter((attempt) => attempt.taskId !== instance.id);
  const sameMisconceptionAttempt = previousAttempts.findLast(
    ({ misconception }) => misconception && misconception === knownWrongAnswer?.misconception,
  );
  const { course } = request.app;
  const skill = course.findMisconception(knownWrongAnswer?.misconception)?.skill;
  const stepSkills = skill ? [skill] : (instance.problem.skills ?? []);
  const isOnSameSkill = ({ misconception, problem }: Attempt) => {
    const faultySkill = course.findMisconception(misconception)?.skill ?? problem.skills?.[0];
    return !faultySkill || stepSkills.length === 0 || stepSkills.includes(faultySkill);
  };
  const citedAttempt = sameMisconceptionAttempt ?? previousAttempts.findLast(isOnSameSkill);
  const concept = citedAttempt?.missing.find((id) => concepts.includes(id)) ?? (knownWrongAnswer && concepts[0]);
  return concept
    ? {
        concept,
        skill,
        citedAttempt: citedAttempt && (await discloseAttempt(request, citedAttempt)),
        isRepeatedMisconception: sameMisconceptionAttempt !== undefined,
      }
    : undefined;
}
