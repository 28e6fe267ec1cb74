import { hasReceivedHelp, listHolds } from "../../app/disclosure.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { findHold } from "../../app/solution-release.ts";
import type { NewProblem } from "../../db/problems.ts";
import type { ProblemSource } from "./problem-sources.ts";
import { generateLocalProblem } from "./problem-sources.ts";

const MAX_DRAWS = 4;

/**
 * Generates a problem from `source`. A template is drawn again if the student has had help on the values drawn or if
 * they are held, so that chance does not cost an unaided mark or a solution.
 */
export async function drawProblem(context: StudentContext, source: ProblemSource): Promise<NewProblem> {
  const holds = await listHolds(context);
  for (let drawCount = 1; ; drawCount++) {
    const problem = generateLocalProblem(context, source);
    if (source.isFixed || drawCount === MAX_DRAWS) return problem;
    if (!findHold(holds, problem) && !(await hasReceivedHelp(context, { problem }))) return problem;
  }
}
