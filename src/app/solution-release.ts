// Determines which problems' solutions are held until an assignment is due.

import type { Problem } from "../course/problem.ts";
import type { Assignment } from "../db/assignments.ts";
import { listAssignedProblems, listAssignments } from "../db/assignments.ts";
import type { Attempt } from "../db/attempts.ts";
import type { CustomProblem } from "../db/custom-problems.ts";
import type { Store } from "../db/store.ts";
import type { Db } from "../db/tables.ts";
import type { WriteScope } from "../db/write-guard.ts";
import { areSameProblem, getProblemText } from "../tagging/identity/same-problem.ts";

/** A problem whose solution an assignment holds. Plain data, so that a worker task can receive it. */
export interface Hold {
  assignment: Pick<Assignment, "id" | "dueAt">;
  /** The result of `getProblemText`. */
  question: string;
  /** Set for a custom problem. The copies of a written one stay held after an edit. */
  item?: string;
  /** Set for the student's own instance in `assignment`. */
  taskId?: number;
}

/** A stored problem, a generated one, or only a question text. */
export type ProblemReference = Pick<Problem, "question" | "choices"> & { item?: string };

const isTemplateItem = (item: string) => item.startsWith("template:");

/** Finds the hold on `problem`, wherever and however it is written. */
export function findHold(holds: Hold[], problem: ProblemReference): Hold | undefined {
  if (holds.length === 0) return undefined;
  const text = getProblemText(problem);
  return holds.find(
    ({ item, question }) =>
      (item !== undefined && item === problem.item && !isTemplateItem(item)) || areSameProblem(question, text),
  );
}

type AttemptContent = Pick<Attempt, "taskId" | "markedBy" | "answer" | "readAs" | "work" | "step" | "feedback">;

export const HELD_TEXT = "held until the assignment is over";

/** True if the checker wrote the feedback of `attempt`. Such feedback is validated not to contain the key. */
export const hasCheckerFeedback = ({ markedBy }: Pick<Attempt, "markedBy">): boolean =>
  markedBy === "checker" || markedBy === "student";

/**
 * If `problem` is held, removes from `attempt` what could give its key away: feedback from a model, teacher or file, and
 * a correct answer with its working, unless the student gave it in the assignment itself.
 */
export function redactAttempt<T extends AttemptContent & { correct: boolean | number | null }>(
  holds: Hold[],
  problem: ProblemReference,
  attempt: T,
): T {
  if (!findHold(holds, problem)) return attempt;
  const hidesAnswer = attempt.correct && !holds.some(({ taskId }) => taskId === attempt.taskId);
  return {
    ...attempt,
    ...(!hasCheckerFeedback(attempt) && { feedback: null }),
    ...(hidesAnswer && { answer: `(${HELD_TEXT})`, readAs: null, work: "", step: null }),
  };
}

/** The holds of one class. It is queried on every answer, so the assignments are cached until they change. */
export class SolutionReleasePolicy {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #classId: string;
  readonly #loadCustomProblems: () => Promise<CustomProblem[]>;
  #cachedAssignments: Promise<Assignment[]> | undefined;

  constructor(
    { store, now }: { store: Store; now(): number },
    classId: string,
    loadCustomProblems: () => Promise<CustomProblem[]>,
  ) {
    this.#store = store;
    this.#now = now;
    this.#classId = classId;
    this.#loadCustomProblems = loadCustomProblems;
  }

  /** Commits `operation`, which changes the class's posted assignments. */
  async updateAssignments(scope: WriteScope, operation: (db: Db) => Promise<void>): Promise<void> {
    await this.#store.write(scope, operation);
    this.#cachedAssignments = undefined;
  }

  /**
   * Lists the holds on every student: one for each custom problem in a holding assignment. For a template this is its
   * sample, which is the same problem as every draw if its numbers are fixed.
   */
  async listClassHolds(): Promise<Hold[]> {
    const assignments = await this.#listHoldingAssignments();
    if (assignments.length === 0) return [];
    const contentsByItem = new Map((await this.#loadCustomProblems()).map(({ item, content }) => [item, content]));
    return assignments.flatMap(({ id, dueAt, slots }) =>
      slots.flatMap((slot) => {
        const content = contentsByItem.get(slot.item);
        if (!content && isTemplateItem(slot.item)) return [];
        return { assignment: { id, dueAt }, question: getProblemText(content ?? slot), item: slot.item };
      }),
    );
  }

  /** Lists the class's holds, and one for each instance that a holding assignment has served to `studentId`. */
  async listStudentHolds(studentId: string): Promise<Hold[]> {
    const holds = await this.listClassHolds();
    for (const { id, dueAt } of await this.#listHoldingAssignments()) {
      for (const { taskId, problem } of await listAssignedProblems(this.#store.db, id, studentId))
        holds.push({ assignment: { id, dueAt }, question: getProblemText(problem), taskId });
    }
    // Latest due date first, so that `findHold` returns the hold that ends last.
    return holds.sort((a, b) => (b.assignment.dueAt ?? Number.MAX_VALUE) - (a.assignment.dueAt ?? Number.MAX_VALUE));
  }

  async #listHoldingAssignments(): Promise<Assignment[]> {
    this.#cachedAssignments ??= listAssignments(this.#store.db, this.#classId, ["open"]).then(
      (openAssignments) => openAssignments.filter((assignment) => assignment.holdsSolutions),
      (error) => {
        this.#cachedAssignments = undefined;
        throw error;
      },
    );
    return (await this.#cachedAssignments).filter(({ dueAt }) => dueAt === null || this.#now() <= dueAt);
  }
}
