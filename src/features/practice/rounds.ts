import type { StudentContext } from "../../app/request-context.ts";
import type { Course } from "../../course/course.ts";
import { isGap } from "../../course/error-types.ts";
import { findSkill } from "../../course/skills.ts";
import type { Attempt } from "../../db/attempts.ts";
import { listProblemAttempts } from "../../db/attempts.ts";
import {
  findLastRoundInstance,
  listRecentInstanceSummaries,
  type ProblemInstance,
  ROUND_KINDS,
} from "../../db/problem-instances.ts";
import { computeAgeMs } from "../../shared/time.ts";
import { ROUND_EXPIRY_MS, ROUND_LENGTH } from "../../tracing/heads-up.ts";

/** Large enough to span one round, including its warm-ups and skipped problems. */
export const RECENT_INSTANCE_LIMIT = 30;

export interface RoundSummary {
  problemCount: number;
  /** Number correct on the first attempt, unaided. */
  correctCount: number;
  aidedCount: number;
  /** Number incorrect on the first attempt and correct on a later one. */
  correctedCount: number;
  /** Skill ids, or concept ids where the skill is unknown. */
  successfulUnits: string[];
  gapUnits: string[];
}

export const isInRound = (instance: Pick<ProblemInstance, "kind">): boolean => ROUND_KINDS.includes(instance.kind);

/** Returns the one-based position of the student's next problem in its round. Only answered problems advance it. */
export async function getNextRoundPosition(context: StudentContext): Promise<number> {
  const lastInstance = await findLastRoundInstance(context.app.store.db, context);
  if (!lastInstance || computeAgeMs(lastInstance.at, context.app.now()) > ROUND_EXPIRY_MS) return 1;
  return lastInstance.state === "done" ? (lastInstance.place % ROUND_LENGTH) + 1 : lastInstance.place;
}

/** Lists the misconception's skill, or else each missing concept, narrowed to the problem's skill if that is part of it. */
function listGapUnits(course: Course, { misconception, missing, problem }: Attempt): string[] {
  const faultySkill = course.findMisconception(misconception)?.skill;
  const skill = findSkill(problem.skills?.[0]);
  return faultySkill ? [faultySkill] : missing.map((concept) => (skill?.concept === concept ? skill.id : concept));
}

/** Summarizes the round that ends with `lastInstance`. */
export async function summarizeRound(context: StudentContext, lastInstance: ProblemInstance): Promise<RoundSummary> {
  const { db } = context.app.store;
  const instances = (await listRecentInstanceSummaries(db, context, RECENT_INSTANCE_LIMIT)).filter(
    (instance) => isInRound(instance) && instance.state === "done" && instance.id < lastInstance.id,
  );
  const problemIds = [
    lastInstance.problem.id,
    ...instances.slice(0, ROUND_LENGTH - 1).map((instance) => instance.problemId),
  ];
  const attempts = await listProblemAttempts(db, context.classId, problemIds);
  const firstAttempts = attempts.filter((attempt) => attempt.try === 1);
  const correctAttempts = firstAttempts.filter((attempt) => attempt.correct && !attempt.aided);
  const gapAttempts = firstAttempts.filter(({ errorType }) => isGap(errorType));
  const gapUnits = new Set(gapAttempts.flatMap((attempt) => listGapUnits(context.app.course, attempt)));
  const successfulUnits = new Set(
    correctAttempts.flatMap(({ problem }) => problem.skills?.[0] ?? problem.concepts.slice(0, 1)),
  );
  return {
    problemCount: firstAttempts.length,
    correctCount: correctAttempts.length,
    aidedCount: firstAttempts.filter((attempt) => attempt.correct && attempt.aided).length,
    correctedCount: attempts.filter((attempt) => attempt.try > 1 && attempt.correct).length,
    successfulUnits: [...successfulUnits].filter((unit) => !gapUnits.has(unit)),
    gapUnits: [...gapUnits],
  };
}
