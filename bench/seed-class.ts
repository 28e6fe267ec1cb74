// Inserts synthetic attempts at built-in problems directly into the store.

import type { AppContext } from "../src/app/app-context.ts";
import { generateProblem } from "../src/authoring/generate-problem.ts";
import { addAttempts, type NewAttempt } from "../src/db/attempts.ts";
import { appendToLog, extractEvidence } from "../src/db/log.ts";
import { addProblem, type StoredProblem } from "../src/db/problems.ts";
import { saveStudent } from "../src/db/students.ts";
import { createSeededRandom, pickRandom } from "../src/shared/random.ts";
import { DAY_MS } from "../src/shared/time.ts";
import { computeItemId } from "../src/tracing/item.ts";
import { course } from "../test/support/course.ts";

const DRAWS_PER_TEMPLATE = 10;
const SCHOOL_YEAR_MS = 300 * DAY_MS;

const createForecast = ({ difficulty = 0 }: StoredProblem) => ({ pWrong: difficulty, pGap: 0, missing: [] });

async function insertProblems(app: AppContext, classId: string): Promise<StoredProblem[]> {
  const problems = course.templates.flatMap((template) =>
    Array.from({ length: DRAWS_PER_TEMPLATE }, (_, seed) => generateProblem(template, seed)),
  );
  return app.store.writeUnguarded((db) =>
    Promise.all(
      problems.map((problem) =>
        addProblem(db, classId, { ...problem, item: computeItemId(problem), taggedBy: "template" }),
      ),
    ),
  );
}

/** Interleaves students' attempts, as in a real class, so that no student's rows are contiguous. */
export async function seedClass(
  app: AppContext,
  classId: string,
  studentCount: number,
  attemptsPerStudent: number,
): Promise<void> {
  const random = createSeededRandom(1);
  const problems = await insertProblems(app, classId);
  const studentIds = Array.from({ length: studentCount }, (_, index) => `Student ${index + 1}`);
  await app.store.writeUnguarded(async (db) => {
    for (const id of studentIds)
      await saveStudent(db, classId, { id, name: id, roles: [], teacher: false, noticed: true });
  });

  for (let round = 0; round < attemptsPerStudent; round++) {
    const attempts = studentIds.map((studentId, index): NewAttempt => {
      const problem = pickRandom(problems, random);
      const isWrong = random() < 0.1 + (index % 10) / 20 && problem.wrongAnswers?.length;
      const wrongAnswer = isWrong ? pickRandom(problem.wrongAnswers ?? [], random) : undefined;
      return {
        ...{ classId, studentId, problem, taskId: null, origin: `${round}:${index}`, try: 1, aided: random() < 0.1 },
        at: Math.round(app.now() - SCHOOL_YEAR_MS * (1 - (round + random()) / attemptsPerStudent)),
        ...{ answer: wrongAnswer?.answer ?? problem.key ?? "", work: problem.solution ?? "", note: "", readAs: null },
        ...{
          correct: !wrongAnswer,
          errorType: wrongAnswer?.type ?? null,
          missing: wrongAnswer?.missing ?? [],
          markedBy: "checker",
        },
        ...{
          misconception: wrongAnswer?.misconception ?? null,
          feedback: wrongAnswer?.feedback ?? null,
          wrongLine: null,
          step: null,
        },
      };
    });
    await app.store.writeUnguarded(async (db) => {
      const instances = attempts.map(({ studentId, problem, at }) => ({
        ...{ classId, studentId, problemId: problem.id, at: at ?? 0, kind: "practice", state: "done" },
        forecast: JSON.stringify(createForecast(problem)),
      }));
      const insertedInstances = await db.insertInto("tasks").values(instances).returning("id").execute();
      const insertedAttempts = await addAttempts(
        db,
        attempts.map((attempt, index) => ({ ...attempt, taskId: insertedInstances[index].id })),
      );
      const evidence = insertedAttempts.flatMap((attempt) =>
        extractEvidence(attempt, { forecast: createForecast(attempt.problem), headsUp: null, warmedUp: false }),
      );
      await appendToLog(db, classId, evidence);
    });
  }
}
