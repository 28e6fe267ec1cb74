// Gets the language model's part in a turn: a review of the method, or a reply in conversation.

import { discloseHelp, listHolds, recordHelp } from "../../app/disclosure.ts";
import { findMeteredModel } from "../../app/model-budget.ts";
import { findHold } from "../../app/solution-release.ts";
import type { Conversation, ConversationReply } from "../../llm/conversation.ts";
import { generateConversationReply } from "../../llm/converse.ts";
import { awaitWithTimeout } from "../../shared/timeout.ts";
import { filterTruthy } from "../../ui/text.ts";
import { discloseHints, retrieveHistory } from "../practice/index.ts";
import { challengeLine, fetchMethodReview, needsMethodReview } from "./method-review.ts";
import type { TurnResult } from "./process-turn.ts";
import type { LineCheckResult, Turn } from "./queries.ts";
import type { ThreadSession } from "./session.ts";
import { listCurrentTurns } from "./session.ts";

const MAX_PROMPT_ATTEMPTS = 4;
const MAX_PROMPT_TURNS = 12;
/** Matches a letter that English does not use, other than the Greek ones of mathematics. */
const FOREIGN_LETTER_PATTERN = /[[\p{L}¿¡]--[A-Za-zα-ωΔΣΩ\p{Lm}]]/v;

/** Timing and progress indicator of a reply that is waiting for a model. */
export interface PendingReply {
  /** The `performance.now()` time at which the student's message arrived. */
  receivedAt: number;
  /** Shows the student that a reply is being generated. */
  showIndicator(): void;
}

/** `turnResult` includes the model's judgment of the method. `modelReply` replaces the built-in reply. */
export interface ModelResponse {
  turnResult: TurnResult;
  modelReply?: ConversationReply;
}

const VERDICTS: Record<LineCheckResult["kind"], string> = {
  chat: "Not mathematics",
  valid: "True",
  unchecked: "Could not be checked",
  false: "False",
  misconception: "A wrong method",
  value: "A value that is not known to be the final answer",
  answer: "Given as the final answer",
};

export const formatVerdicts = (lineResults: LineCheckResult[]): string[] =>
  lineResults.flatMap(({ kind, line, known, isChallenged }) =>
    kind === "chat"
      ? []
      : `${VERDICTS[isChallenged ? "misconception" : kind]}: ${line}${known ? `\n${known.feedback}` : ""}`,
  );

function formatLatestVerdicts({ turn, lineResult, mark, session }: TurnResult): string {
  if (session.thread.state === "finished") return "The problem is finished, and the student is asking about it.";
  const isWrongValue = lineResult.kind === "value" && session.instance.problem.key && !lineResult.isIntermediate;
  return filterTruthy([
    ...formatVerdicts(turn.findings),
    mark && `The final answer is wrong. ${mark.feedback ?? ""}`,
    isWrongValue && "That value is not the right answer.",
  ]).join("\n");
}

const listTurnsSoFar = ({ session, turn }: TurnResult): Turn[] =>
  [...listCurrentTurns(session).filter(({ id }) => id < turn.id), turn].slice(-MAX_PROMPT_TURNS);

/** The built-in reply suffices for a valid step, unless the student may not read English. */
function needsConversation(turnResult: TurnResult): boolean {
  const { lineResult, mark, session } = turnResult;
  if (mark) return mark.verdict === "wrong";
  const texts = [session.instance.problem.question, ...listTurnsSoFar(turnResult).map(({ text }) => text)];
  return (
    lineResult.kind !== "valid" ||
    lineResult.isChallenged === true ||
    texts.some((text) => FOREIGN_LETTER_PATTERN.test(text))
  );
}

async function loadPromptHistory({ request, instance }: ThreadSession): Promise<Conversation["history"]> {
  const attempts = await retrieveHistory(request, instance.problem, {
    k: MAX_PROMPT_ATTEMPTS,
    excludedTaskId: instance.id,
  });
  return attempts.toSorted((a, b) => a.order - b.order);
}

async function buildConversation(turnResult: TurnResult): Promise<Conversation> {
  const { session, turn, lineResult } = turnResult;
  const { problem } = session.instance;
  return {
    problem,
    hints: await discloseHints(session.request, session.instance),
    history: await loadPromptHistory(session),
    turns: listTurnsSoFar(turnResult).map(({ id, text, findings, reply }) => ({
      text,
      reply,
      verdicts: id === turn.id ? formatLatestVerdicts(turnResult) : formatVerdicts(findings).join("\n"),
    })),
    falseLine: lineResult.kind === "false" ? lineResult.line : undefined,
    isSolved: session.thread.state === "finished" && problem.key !== undefined,
  };
}

/** Whether the thread's problem is held, or a message states one that is. */
async function mentionsHeldProblem(turnResult: TurnResult): Promise<boolean> {
  const { request, instance } = turnResult.session;
  const holds = await listHolds(request);
  const problems = [instance.problem, ...listTurnsSoFar(turnResult).map(({ text }) => ({ question: text }))];
  return problems.some((problem) => findHold(holds, problem));
}

/**
 * Has no `modelReply` if no model is needed or available, the problem is held, `replyTimeoutMs` elapses, or the guard
 * rejects the reply.
 */
export async function generateModelResponse(
  checkedTurn: TurnResult,
  pendingReply: PendingReply,
): Promise<ModelResponse> {
  const { request, instance } = checkedTurn.session;
  const { app } = request;
  const getRemainingMs = () => (app.models?.replyTimeoutMs ?? 0) - (performance.now() - pendingReply.receivedAt);
  const awaitModel = <T>(call: Promise<T>) =>
    awaitWithTimeout(getRemainingMs(), app.backgroundTasks.trackTask(call, "a tutoring reply"));
  const needsReview = getRemainingMs() > 0 && needsMethodReview(checkedTurn);
  const isNeeded = needsReview || (getRemainingMs() > 0 && needsConversation(checkedTurn));
  const model = isNeeded ? await findMeteredModel(request) : undefined;
  if (!model?.isUp() || (await mentionsHeldProblem(checkedTurn))) return { turnResult: checkedTurn };
  pendingReply.showIndicator();

  const review = needsReview ? await awaitModel(fetchMethodReview(model, checkedTurn)) : undefined;
  const turnResult = review?.verdict === "wrong-method" ? await challengeLine(checkedTurn, review) : checkedTurn;
  const fetchReply = async (): Promise<ConversationReply | undefined> => {
    if (review?.feedback && review.verdict !== "unsure") return { kind: "reply", text: review.feedback };
    if (!needsConversation(turnResult) || getRemainingMs() <= 0) return undefined;
    const conversation = await buildConversation(turnResult);
    return awaitModel(
      generateConversationReply(app.course, model, conversation, { isStillNeeded: () => getRemainingMs() > 0 }),
    );
  };
  const modelReply = await fetchReply();
  if (modelReply?.kind !== "reply") return { turnResult, modelReply };
  const disclosedReply = await discloseHelp(request, "model", instance, modelReply);
  if (disclosedReply && turnResult.lineResult.kind !== "answer")
    await recordHelp(request, "tutoring", { problem: { question: turnResult.turn.text } });
  return { turnResult, modelReply: disclosedReply };
}
