import { listHolds } from "../../app/disclosure.ts";
import { loadAnalyzedProblem } from "../../app/problem-computations.ts";
import type { StudentContext } from "../../app/request-context.ts";
import { findHold } from "../../app/solution-release.ts";
import type { Problem } from "../../course/problem.ts";
import { listUnansweredInstances } from "../../db/problem-instances.ts";
import { runWithYield } from "../../shared/time-slices.ts";
import { areSameProblem, getProblemText } from "../../tagging/identity/same-problem.ts";
import type { ProblemSource } from "./problem-sources.ts";
import { generateLocalProblem } from "./problem-sources.ts";

const MAX_DRAWS_PER_SOURCE = 6;

/**
 * Generates a solved problem from `sources`, or returns null. It is not held, holds the trap that `exercise` tests, satisfies `isSuitable`, and is neither
 * `exercise` nor one of the student's unanswered problems. Showing it still requires `discloseExample`.
 */
export async function generateWorkedExample(
  context: StudentContext,
  sources: ProblemSource[],
  exercise?: Pick<Problem, "question" | "key" | "choices" | "testedMisconception">,
  isSuitable: (example: Problem) => boolean = () => true,
): Promise<Problem | null> {
  const holds = await listHolds(context);
  const openProblems = (await listUnansweredInstances(context.app.store.db, context)).map(({ problem }) => problem);
  const reservedTexts = [...openProblems, ...(exercise ? [exercise] : [])].map(getProblemText);
  for (const source of sources) {
    for (let drawCount = 0; drawCount < MAX_DRAWS_PER_SOURCE; drawCount++) {
      const problem = await runWithYield(() => generateLocalProblem(context, source));
      // A card has one picture, which is the exercise's.
      if (problem.pictureId) break;
      const { item, taggedBy, hints, wrongAnswers, difficulty = 0, ...content } = problem;
      const example = { ...content, difficulty };
      const isReserved =
        findHold(holds, example) || reservedTexts.some((text) => areSameProblem(text, getProblemText(example)));
      const hasTrap =
        !exercise?.testedMisconception ||
        (await loadAnalyzedProblem(context, problem)).traps.includes(exercise.testedMisconception);
      if (hasTrap && example.solution && example.key !== exercise?.key && !isReserved && isSuitable(example))
        return example;
    }
  }
  return null;
}
