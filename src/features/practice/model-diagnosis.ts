// What a language model adds to a stored attempt: a mark from a late key, a diagnosis, or a review of the method.

import { markSubmission } from "../../app/mark-submission.ts";
import { findMeteredModel } from "../../app/model-budget.ts";
import type { StudentContext } from "../../app/request-context.ts";
import type { Attempt, AttemptJudgment, NewAttempt } from "../../db/attempts.ts";
import { findAttempt, updateAttemptJudgment } from "../../db/attempts.ts";
import { appendToLog, extractEvidence } from "../../db/log.ts";
import { defineDiagnosisChain, selectDiagnosisFields } from "../../llm/diagnose.ts";
import { METHOD_REVIEW_CHAIN } from "../../llm/review-method.ts";
import { retrieveMisconceptions } from "../../retrieval/misconception-search.ts";
import { addModelKey } from "./model-key.ts";
import { updateDiagnosis } from "./post-mark-actions.ts";

export const DEFAULT_GIVE_UP_NOTE = "I'm stuck.";

/** True if the attempt is not correct, matches no known `misconception`, and has `work` or a `note` to analyze. */
export const needsModelDiagnosis = ({ correct, misconception, work, note }: NewAttempt): boolean =>
  !correct && !misconception && Boolean(work.trim() || (note !== DEFAULT_GIVE_UP_NOTE && note));

/** Marks an answer that was given before the model's key arrived. Returns `attempt` itself if it is unchanged. */
export async function markWithLateKey(context: StudentContext, attempt: Attempt): Promise<Attempt> {
  if (attempt.correct !== null || attempt.answer === "") return attempt;
  const problem = await addModelKey(context, attempt.problem);
  if (!problem?.key) return attempt;
  const { verdict, readAs: _readAs, ...diagnosis } = await markSubmission(context, problem, attempt);
  if (verdict !== "correct" && verdict !== "wrong") return attempt;
  return context.app.store.write(context, async (db) => {
    const currentAttempt = await findAttempt(db, context, attempt.id);
    if (currentAttempt?.correct !== null) return attempt;
    const marked = await updateAttemptJudgment(db, currentAttempt, { ...diagnosis, correct: verdict === "correct" });
    await appendToLog(db, context.classId, extractEvidence(marked));
    return marked;
  });
}

async function fetchJudgment(context: StudentContext, attempt: Attempt): Promise<Partial<AttemptJudgment> | undefined> {
  const { course } = context.app;
  const { problem, work, answer } = attempt;
  const model = await findMeteredModel(context);
  if (!model) return undefined;
  const misconceptions = await retrieveMisconceptions(course, problem, work);
  if (attempt.correct === null && attempt.wrongLine === null) {
    const review = await model.runChain(METHOD_REVIEW_CHAIN, { problem, work, answer, misconceptions });
    return review && { feedback: review.verdict === "unsure" ? null : review.feedback };
  }
  const input = { problem, submission: attempt, mark: attempt, misconceptions };
  const diagnosis = await model.runChain(defineDiagnosisChain(course), input);
  return (
    diagnosis && selectDiagnosisFields(diagnosis, { isMarked: attempt.correct !== null, feedback: attempt.feedback })
  );
}

/** Resolves to false if the model could not be asked. */
export async function saveModelDiagnosis(context: StudentContext, attempt: Attempt): Promise<boolean> {
  const judgment = await fetchJudgment(context, attempt);
  if (!judgment) return false;
  await context.app.store.write(context, async (db) => {
    // The student or a teacher may have changed the diagnosis during the model call; theirs takes precedence.
    const currentAttempt = await findAttempt(db, context, attempt.id);
    if (currentAttempt?.markedBy === "checker")
      await updateDiagnosis(db, currentAttempt, { ...judgment, markedBy: "model" });
  });
  return true;
}
