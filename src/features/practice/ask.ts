import { runComputation } from "../../app/computation.ts";
import { findBlockingHold, recordHelp } from "../../app/disclosure.ts";
import { isModelEnabled } from "../../app/model-budget.ts";
import { FILL_KEY_COMPUTATION } from "../../app/problem-computations.ts";
import { getStudentKey, type StudentContext } from "../../app/request-context.ts";
import { localizeSolverText } from "../../authoring/localize-problem.ts";
import type { ProblemInstance } from "../../db/problem-instances.ts";
import { listUnansweredInstances } from "../../db/problem-instances.ts";
import type { NewProblem } from "../../db/problems.ts";
import { awaitWithTimeout } from "../../shared/timeout.ts";
import { UserError } from "../../shared/user-error.ts";
import { computeItemId } from "../../tracing/item.ts";
import { MAX_QUESTION_LENGTH } from "./cards/answer-forms.ts";
import { createProblemInstance } from "./create-instance.ts";
import type { Job } from "./job-queries.ts";
import { addJob } from "./job-queries.ts";
import { startJob } from "./model-jobs.ts";
import { getModelKey } from "./model-key.ts";
import { MODEL_WAIT_TIMEOUT_MS, tagProblem } from "./tag-problem.ts";
import { resumeProblemInstance } from "./warm-up.ts";

/** Gives `question` the solver's key, or else the model's if that arrives within MODEL_WAIT_TIMEOUT_MS. */
async function findKey(context: StudentContext, question: string) {
  const problem: NewProblem = { question, item: computeItemId({ question }), concepts: [], taggedBy: "built-in" };
  // A verdict would give away a held solution, so a held problem gets no key.
  if (await findBlockingHold(context, "solution", problem)) return { keyedProblem: problem, isKeyPending: false };
  const keyedProblem = await runComputation(context, FILL_KEY_COMPUTATION, problem);
  if (keyedProblem.key || !isModelEnabled(context)) return { keyedProblem, isKeyPending: false };
  const keyPromise = context.app.backgroundTasks.trackTask(getModelKey(context, question), "solving");
  const modelKey = await awaitWithTimeout(MODEL_WAIT_TIMEOUT_MS, keyPromise);
  return { keyedProblem: { ...problem, ...modelKey }, isKeyPending: modelKey === undefined };
}

/** Creates a problem instance from the student's `input`, or resumes the unanswered instance with the same question. */
export async function submitQuestion(context: StudentContext, input: string): Promise<ProblemInstance> {
  const { app, classContext } = context;
  const question = input.trim();
  if (!/[\p{L}\p{N}]/u.test(question))
    throw new UserError("Type the problem after /ask, as it is written in your book.");
  if (question.length > MAX_QUESTION_LENGTH) {
    throw new UserError(
      `That is ${question.length} characters, and a problem may have ${MAX_QUESTION_LENGTH}. Ask one part at a time.`,
    );
  }

  const pendingInstances = await listUnansweredInstances(app.store.db, context);
  const existingInstance = pendingInstances.find(
    (instance) => instance.kind === "ask" && instance.problem.question === question,
  );
  if (existingInstance) return resumeProblemInstance(context, existingInstance);

  const [{ keyedProblem, isKeyPending }, tags] = await Promise.all([
    findKey(context, question),
    tagProblem(context, question),
  ]);
  const problem = {
    ...localizeSolverText(keyedProblem, context.curriculum?.locale),
    ...tags,
    concepts: tags.concepts.length > 0 ? tags.concepts : keyedProblem.concepts,
  };
  await classContext.modelCache.indexItems(context, [{ id: problem.item, getQuestion: () => question }]);
  const instance = await createProblemInstance(context, { kind: "ask", problem });
  await recordHelp(context, "ask", instance);
  const addProblemJob = (kind: Job["kind"]) =>
    app.store.write(context, (db) => addJob(db, { ...getStudentKey(context), kind, target: instance.problem.id }));
  if (problem.taggedBy === "built-in" && isModelEnabled(context)) await addProblemJob("tag");
  if (isKeyPending) void startJob(app, await addProblemJob("solve"));
  return instance;
}
