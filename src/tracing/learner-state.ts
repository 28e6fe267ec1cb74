import type { Course } from "../course/course.ts";
import type { ConceptId } from "../course/ids.ts";
import type { Random } from "../shared/random.ts";
import type { PastAttempt } from "./attempt-log.ts";
import type { Item } from "./evidence.ts";
import { computeMastery, computeSkillMastery, type Mastery } from "./mastery.ts";
import { computeGaps, type Gap } from "./review.ts";
import type { Tracer } from "./tracer.ts";

/** A student's state at `now`. Each getter is a pass over their whole history, so it runs only on first use. */
export class LearnerState {
  readonly course: Course;
  /** Oldest first. */
  readonly attempts: readonly PastAttempt[];
  readonly now: number;
  readonly random: Random;
  readonly predictWrongProbability: (item: Item) => number;
  #gaps: readonly Gap[] | undefined;
  #mastery: Map<ConceptId, Mastery> | undefined;
  #skillMastery: Map<string, Mastery> | undefined;

  constructor(course: Course, tracer: Tracer, studentId: string, now: number, random: Random) {
    this.course = course;
    this.attempts = tracer.listAttempts(studentId, now);
    this.now = now;
    this.random = random;
    this.predictWrongProbability = (item) => tracer.estimateErrorProbability(studentId, item);
  }

  get gaps(): readonly Gap[] {
    this.#gaps ??= computeGaps(this.course, this.attempts);
    return this.#gaps;
  }

  get mastery(): Map<ConceptId, Mastery> {
    this.#mastery ??= computeMastery(this.course, this.attempts, this.now, this.gaps);
    return this.#mastery;
  }

  get skillMastery(): Map<string, Mastery> {
    this.#skillMastery ??= computeSkillMastery(this.course, this.attempts, this.now);
    return this.#skillMastery;
  }
}
