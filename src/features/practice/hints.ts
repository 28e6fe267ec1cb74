import { recordHelp } from "../../app/disclosure.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { getLocalCourse } from "../../app/request-context.ts";
import type { Course } from "../../course/course.ts";
import { type ProblemInstance, updateProblemInstance } from "../../db/problem-instances.ts";
import type { NewProblem } from "../../db/problems.ts";
import { extractNumericValues } from "../../marking/prose/numeric-mentions.ts";
import { revealsAnswer } from "../../marking/reveals.ts";

const GENERIC_HINT = "Write down what you are given and what you are asked for. What links the two?";

/**
 * True if `hint` does not reveal `key`. With no `key`, rejects a hint that contains all of the question's values, as a
 * lesson example might.
 */
function isSafeHint({ question, key, choices }: NewProblem, hint: string): boolean {
  if (key) return !revealsAnswer(hint, { question, key, choices });
  const [questionValues, hintValues] = [extractNumericValues(question), extractNumericValues(hint)];
  return questionValues.length === 0 || !questionValues.every((value) => hintValues.includes(value));
}

/** Returns the lesson on the first skill of `problem`, or else on its first concept, omitting lines that reveal its answer. */
export const getRefresherText = (course: Course, problem: NewProblem): string =>
  (course.findSkillGuide(problem.skills?.[0])?.lesson ?? course.findLesson(problem.concepts[0])?.refresher ?? [])
    .filter((line) => isSafeHint(problem, line))
    .join("\n");

/** Returns `problem.hints`, least specific first. If there are none, derives them from the primary concept's lesson. */
function listHints(course: Course, problem: NewProblem): string[] {
  const { hints, concepts } = problem;
  if (hints?.length) return hints;
  const lesson = course.findLesson(concepts[0]);
  if (!lesson) return [GENERIC_HINT];
  const remedies = course
    .listLessonMisconceptions(lesson)
    .map((misconception) => misconception.remedy)
    .filter((remedy) => isSafeHint(problem, remedy));
  return [
    GENERIC_HINT,
    getRefresherText(course, problem),
    remedies.length > 0 ? ["Check for the usual traps.", ...remedies].join("\n") : "",
  ].filter(Boolean);
}

export const countHints = (course: Course, problem: NewProblem): number => listHints(course, problem).length;

/** Returns the hints that `instance.hints` has revealed, and records them as help. */
export async function discloseHints(context: StudentContext, instance: ProblemInstance): Promise<string[]> {
  if (instance.hints === 0) return [];
  await recordHelp(context, "hint", instance);
  return listHints(getLocalCourse(context), instance.problem).slice(0, instance.hints);
}

/** Reveals hints up to `hintNumber`, so a double click reveals only one.  */
export function revealHint(
  context: StudentContext,
  instance: ProblemInstance,
  hintNumber: number,
): Promise<ProblemInstance> {
  const { app } = context;
  const hints = Math.min(Math.max(instance.hints, hintNumber), listHints(app.course, instance.problem).length);
  return app.store.write(context, (db) => updateProblemInstance(db, instance, { hints }));
}
