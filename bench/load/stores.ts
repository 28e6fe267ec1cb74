// Generates databases of a given size for the load benchmark through the store API, and caches them between runs.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { AppContext } from "../../src/app/app-context.ts";
import { addAttempts } from "../../src/db/attempts.ts";
import { appendToLog, extractEvidence } from "../../src/db/log.ts";
import { addProblemInstance } from "../../src/db/problem-instances.ts";
import { saveStudent } from "../../src/db/students.ts";
import { listAvailableSources } from "../../src/features/practice/source-lists.ts";
import { CONSOLE_ENVIRONMENT, openApp } from "../../src/interfaces/cli/open-app.ts";
import { startProgress } from "../../src/interfaces/cli/progress.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import { createSeededRandom, pickRandom } from "../../src/shared/random.ts";
import { DAY_MS } from "../../src/shared/time.ts";
import { SimulatedLearner } from "../simulated-learner.ts";

export const STUDENT_COUNT = 1000;
const SCHOOL_YEAR_MS = 280 * DAY_MS;
const DRAWS_PER_TEMPLATE = 10;

export const createStudentIdentity = (index: number) => ({
  id: String(700_000_000_000_000_000n + BigInt(index)),
  name: `Student ${index}`,
});

/** Inserts `attemptCount` attempts, each with its own problem instance and problem row, as in production. */
async function seedAttempts(app: AppContext, classId: string, attemptCount: number): Promise<void> {
  const random = createSeededRandom(1);
  const classContext = await app.classRegistry.getClassContext(classId);
  const problemSources = await listAvailableSources(classContext);
  const draws = problemSources.flatMap((source) =>
    Array.from({ length: DRAWS_PER_TEMPLATE }, (_, seed) => ({ ...source, problem: source.generateProblem(seed) })),
  );
  const students = Array.from({ length: STUDENT_COUNT }, (_, index) => ({
    ...createStudentIdentity(index),
    learner: new SimulatedLearner(random),
  }));
  await app.store.writeUnguarded(async (db) => {
    for (const student of students)
      await saveStudent(db, classId, { ...student, roles: [], teacher: false, noticed: true });
  });

  const progress = startProgress("Making a store", attemptCount);
  for (let insertedCount = 0; insertedCount < attemptCount; insertedCount += STUDENT_COUNT) {
    const at = Math.round(Date.now() - SCHOOL_YEAR_MS * (1 - insertedCount / attemptCount));
    await app.store.writeUnguarded(async (db) => {
      for (const { id: studentId, learner } of students) {
        const { item, problem } = pickRandom(draws, random);
        const { missing, ...outcome } = learner.simulateAttempt(item);
        const forecast = { pWrong: item.difficulty ?? 0, pGap: 0.1, missing: [] };
        const instance = await addProblemInstance(db, {
          classId,
          studentId,
          kind: "practice",
          state: "done",
          tries: 1,
          at,
          problem,
          forecast,
        });
        const answer = (outcome.correct ? problem.key : problem.wrongAnswers?.[0]?.answer) ?? "";
        const submissionFields = {
          answer,
          readAs: answer,
          work: random() < 0.5 ? (problem.solution ?? "") : "",
          note: "",
        };
        const diagnosisFields = {
          ...outcome,
          missing: [...missing],
          wrongLine: null,
          step: null,
          misconception: null,
          feedback: null,
        };
        const identityFields = {
          classId,
          studentId,
          problem: instance.problem,
          taskId: instance.id,
          origin: `${insertedCount}:${studentId}`,
          at,
        };
        const insertedAttempts = await addAttempts(db, [
          { ...identityFields, ...submissionFields, ...diagnosisFields, try: 1, aided: false, markedBy: "checker" },
        ]);
        await appendToLog(
          db,
          classId,
          insertedAttempts.flatMap((attempt) => extractEvidence(attempt, instance)),
        );
      }
    });
    progress.advance(STUDENT_COUNT);
  }
  progress.finish();
  await classContext.modelCache.getTracer();
}

/** Returns the path of a new copy of a data directory whose single class has `attemptCount` attempts. */
export async function createDataDirectory(classId: string, attemptCount: number): Promise<string> {
  const cachedDirectory = join(tmpdir(), `concept-tutor-bench-${attemptCount}`);
  const copyDirectory = `${cachedDirectory}-copy`;
  rmSync(copyDirectory, { recursive: true, force: true });
  if (!existsSync(cachedDirectory)) {
    const { app, close } = await openApp(parseSettings({ DATA_DIR: copyDirectory }), CONSOLE_ENVIRONMENT);
    await seedAttempts(app, classId, attemptCount);
    await close();
    renameSync(copyDirectory, cachedDirectory);
  }
  cpSync(cachedDirectory, copyDirectory, { recursive: true });
  // Flush the copy to disk, or the bot's first commits would block on it.
  execFileSync("sync");
  return copyDirectory;
}
