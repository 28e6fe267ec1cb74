import type { RequestContext } from "../../app/request-context.ts";
import type { CustomProblem } from "../../db/custom-problems.ts";
import { canManageProblem } from "./manage.ts";
import { COUNT_FIRST_ANSWERS_TASK, type countFirstAnswers } from "./suspect-key-queries.ts";

const MIN_AGREEING_STUDENTS = 3;

/** A custom problem for which more students gave the same incorrect `answer` than gave the key. */
export interface SuspectKey {
  customProblem: CustomProblem;
  answer: string;
  agreeingCount: number;
  correctCount: number;
}

export async function findSuspectKeys(request: RequestContext): Promise<SuspectKey[]> {
  const answerCountsByProblem = new Map<number, Awaited<ReturnType<typeof countFirstAnswers>>>();
  for (const answerCount of await request.app.runWorkerTask(COUNT_FIRST_ANSWERS_TASK, request.classId)) {
    answerCountsByProblem.set(answerCount.id, [...(answerCountsByProblem.get(answerCount.id) ?? []), answerCount]);
  }
  return (await request.classContext.loadCustomProblems()).flatMap((customProblem) => {
    const answers = answerCountsByProblem.get(customProblem.id) ?? [];
    const correctCount = answers.reduce((sum, { correct, students }) => sum + (correct === 1 ? students : 0), 0);
    const [topWrongAnswer] = answers.filter(({ correct }) => correct === 0).sort((a, b) => b.students - a.students);
    if (
      !topWrongAnswer ||
      topWrongAnswer.students < MIN_AGREEING_STUDENTS ||
      topWrongAnswer.students <= correctCount ||
      !canManageProblem(request, customProblem)
    )
      return [];
    return [
      { customProblem, answer: topWrongAnswer.readAs ?? "", agreeingCount: topWrongAnswer.students, correctCount },
    ];
  });
}
