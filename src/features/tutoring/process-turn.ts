import { runComputation } from "../../app/computation.ts";
import { isModelEnabled } from "../../app/model-budget.ts";
import { updateProblemInstance } from "../../db/problem-instances.ts";
import type { Mark } from "../../marking/mark.ts";
import { MAX_WORK_LENGTH } from "../../marking/working.ts";
import { awaitWithTimeout } from "../../shared/timeout.ts";
import { UserError } from "../../shared/user-error.ts";
import { addModelKey } from "../practice/index.ts";
import { CHECK_MESSAGE_COMPUTATION } from "./check-message.ts";
import { isIncorrectLine, selectPrimaryResult } from "./classify-lines.ts";
import { type LineCheckResult, saveTurn, type Turn } from "./queries.ts";
import { recordThreadAnswer } from "./record-attempts.ts";
import { listCurrentTurns, listLineResults, type ThreadSession, updateSessionThread } from "./session.ts";
import { listFollowingStepHints } from "./solver-guidance.ts";
import { findStepGap, type StepGap } from "./step-gap.ts";

const MAX_THREAD_TURNS = 1000;

/** The checker's result for one message, before any model call. */
export interface TurnResult {
  session: ThreadSession;
  turn: Turn;
  /** The line to reply to. */
  lineResult: LineCheckResult;
  /** Set if `lineResult` is a final answer. */
  mark?: Mark;
  gap?: StepGap;
}

function requireThreadCapacity({ turns }: ThreadSession, previousTurns: Turn[], text: string): void {
  const steps = listLineResults(previousTurns).filter(({ kind }) => kind !== "chat");
  if (steps.reduce((length, { line }) => length + line.length + 1, text.length) > MAX_WORK_LENGTH)
    throw new UserError(`I can follow ${MAX_WORK_LENGTH} characters of working on a problem, and that would be more.`);
  if (turns.length >= MAX_THREAD_TURNS)
    throw new UserError(
      `A thread holds ${MAX_THREAD_TURNS} messages. Press End, and use /tutor outside it for a new one.`,
    );
}

/**
 * Classifies the lines of `text` and saves them as a turn. An edited message replaces the turn with the same origin.
 */
export async function classifyAndSaveTurn(
  initialSession: ThreadSession,
  text: string,
): Promise<{ session: ThreadSession; turn: Turn }> {
  const { request, thread, instance } = initialSession;
  const origin = request.originId;
  const currentTurns = listCurrentTurns(initialSession);
  const editedTurn = currentTurns.find((turn) => turn.origin === origin);
  const previousTurns = currentTurns.filter(({ id }) => !editedTurn || id < editedTurn.id);
  requireThreadCapacity(initialSession, previousTurns, text);

  const isFinished = thread.state === "finished";
  const previousResults = listLineResults(previousTurns);
  const findings: LineCheckResult[] = isFinished
    ? [{ line: text, kind: "chat" }]
    : await runComputation(request, CHECK_MESSAGE_COMPUTATION, { problem: instance.problem, previousResults, text });
  // The solver's hints are about the step after the latest line, so they start again after each new one.
  const restartsHints =
    instance.hints > 0 &&
    findings.some(({ kind }) => kind === "valid") &&
    listFollowingStepHints(initialSession) !== undefined;
  const [turn, session] = await Promise.all([
    request.app.store.write(request, async (db) => {
      if (restartsHints) await updateProblemInstance(db, instance, { hints: 0 });
      return saveTurn(db, thread, { taskId: instance.id, origin, text, findings, reply: null });
    }),
    updateSessionThread(initialSession, isFinished ? {} : { state: "open" }),
  ]);
  const turns = editedTurn
    ? initialSession.turns.map((existingTurn) => (existingTurn === editedTurn ? turn : existingTurn))
    : [...initialSession.turns, turn];
  return { session: { ...session, turns, instance: restartsHints ? { ...instance, hints: 0 } : instance }, turn };
}

/** Waits, as long as for a model's reply, for a key that the model is still deriving. */
async function waitForModelKey(session: ThreadSession): Promise<ThreadSession> {
  const { request, instance } = session;
  if (instance.problem.key || !isModelEnabled(request)) return session;
  const problemPromise = request.app.backgroundTasks.trackTask(addModelKey(request, instance.problem), "solving");
  const problem = await awaitWithTimeout(request.app.models?.replyTimeoutMs ?? 0, problemPromise);
  return problem ? { ...session, instance: { ...instance, problem } } : session;
}

/** Classifies and saves the message `text`, and marks it if it is a final answer. */
export async function processTurn(initialSession: ThreadSession, text: string): Promise<TurnResult> {
  const saved = await classifyAndSaveTurn(initialSession, text);
  const { turn } = saved;
  const lineResult = selectPrimaryResult(turn.findings) ?? { line: text, kind: "chat" };
  if (lineResult.kind !== "answer") {
    // Cite an earlier attempt for the first false line only, or for a known misconception.
    const falseLines = listLineResults(listCurrentTurns(saved.session)).filter(({ kind }) => kind === "false");
    const shouldFindGap =
      isIncorrectLine(lineResult) && (lineResult.known !== undefined || falseLines[0] === lineResult);
    return {
      ...saved,
      lineResult,
      gap: shouldFindGap ? await findStepGap(saved.session, lineResult.known) : undefined,
    };
  }

  const { session, mark } = await recordThreadAnswer(await waitForModelKey(saved.session), lineResult.result ?? "");
  if (mark.verdict === "wrong") {
    const { errorType: type, missing, misconception } = mark;
    const cause = type && misconception ? { type, missing, misconception } : undefined;
    return { session, turn, lineResult, mark, gap: await findStepGap(session, cause) };
  }
  const isFinished = mark.verdict !== "unreadable" && session.thread.warmUpId === null;
  return {
    session: isFinished ? await updateSessionThread(session, { state: "finished" }) : session,
    turn,
    lineResult,
    mark,
  };
}
