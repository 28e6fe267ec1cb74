import type { StudentContext } from "../../app/request-context.ts";
import type { NewProblem } from "../../db/problems.ts";
import { weighByHistory } from "../../marking/diagnosis/name-misconception.ts";
import type { Mark } from "../../marking/mark.ts";
import { isMisconceptionRecent } from "../../tracing/misconception-state.ts";

/** Returns `mark` with its candidates weighed by what the student has shown before. A repeated slip becomes a gap. */
export async function applyStudentHistory(context: StudentContext, problem: NewProblem, mark: Mark): Promise<Mark> {
  if (!mark.candidates?.length) return mark;
  const { app, classContext, studentId } = context;
  const states = (await classContext.modelCache.getTracer()).getMisconceptionStates(studentId);
  const shownBefore = states.values().filter((state) => isMisconceptionRecent(state, app.now()));
  return weighByHistory(app.course, problem, mark, new Set(shownBefore.map(({ id }) => id)));
}
