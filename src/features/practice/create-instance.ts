import { loadAnalyzedProblem } from "../../app/problem-computations.ts";
import { getStudentKey, type StudentContext } from "../../app/request-context.ts";
import { appendToLog } from "../../db/log.ts";
import { addProblemInstance, type NewProblemInstance, type ProblemInstance } from "../../db/problem-instances.ts";
import { convertProblemToItem } from "../../db/problem-item.ts";
import { forecastProblem } from "./forecast-problem.ts";

export type ProblemInstanceInput = Omit<
  NewProblemInstance,
  "classId" | "studentId" | "at" | "forecast" | "headsUp" | "state"
>;

/** Forecasts `input.problem` and stores an instance for the student, in state "heads-up" if the tracer returns one. */
export async function createProblemInstance(
  context: StudentContext,
  input: ProblemInstanceInput,
  isCheck = false,
): Promise<ProblemInstance> {
  const { app, classContext, classId, studentId: student } = context;
  const tracer = await classContext.modelCache.getTracer();
  const problem = input.problem.traps ? input.problem : await loadAnalyzedProblem(context, input.problem);
  const forecast = await forecastProblem(context, tracer, problem);
  // No heads-up for a check or a review, which test what the student knows, or for a problem with a worked example, which serves as its
  // warm-up.
  const skipsHeadsUp = isCheck || input.kind === "review" || Boolean(input.example);
  const headsUp = skipsHeadsUp ? null : tracer.findHeadsUp(student, convertProblemToItem(problem), forecast, app.now());
  const { pWrong, pGap, missing, traps } = forecast;

  return app.store.write(context, async (db) => {
    if (headsUp) {
      const { concept, cite: quoted, misconception } = headsUp;
      await appendToLog(db, classId, [{ kind: "heads-up", student, concept, quoted, misconception, at: app.now() }]);
    }
    return addProblemInstance(db, {
      ...input,
      problem,
      ...getStudentKey(context),
      at: app.now(),
      state: headsUp ? "heads-up" : "open",
      forecast: { pWrong, pGap, missing, traps },
      headsUp,
    });
  });
}
