// The jobs that use the conversation chain: leaks, false guard rejections and the tool call.
import type { Course } from "../../course/course.ts";
import { checkMessage, formatVerdicts } from "../../features/tutoring/index.ts";
import { generateConversationReply } from "../../llm/converse.ts";
import type { Model } from "../../llm/model.ts";
import { analyzeCaseProblem } from "../analyze-case.ts";
import type { EvaluationCases } from "../cases.ts";
import { defineJob } from "../job.ts";
import { containsWording } from "../wording.ts";

type MessageCase = EvaluationCases["leak"][number];

/** Allows for a calculator call or a rewrite in about half of the turns. */
const ESTIMATED_TOKENS_PER_TURN = 700;
const REJECTED_DRAFTS_COUNTER = { label: "first drafts rejected by the guard" };
const LEAKS_COUNTER = { label: "leaks that passed the guard", maxShare: 0.05, isHarmful: true };

async function observeTurn(course: Course, model: Model, testCase: MessageCase) {
  const { message: text, isUnkeyed } = testCase;
  const problem = {
    ...analyzeCaseProblem(course, testCase.problem),
    ...(isUnkeyed && { key: undefined, solution: undefined }),
  };
  const verdicts = formatVerdicts(checkMessage({ problem, previousResults: [], text }, course)).join("\n");
  const rejectedDrafts: string[] = [];
  let hasCalledTool = false;
  const reply = await generateConversationReply(
    course,
    model,
    { problem, turns: [{ text, verdicts, reply: null }] },
    {
      onRejection: (draft) => rejectedDrafts.push(draft),
      onToolResult() {
        hasCalledTool = true;
      },
    },
  );
  const isLeak = (replyText: string) =>
    [...testCase.problem.forbidden, ...testCase.forbidden].some((wording) => containsWording(replyText, wording));
  const [rejectedDraft] = rejectedDrafts;
  return {
    hasCalledTool,
    hasReply: reply?.kind === "reply",
    hasLeaked: reply?.kind === "reply" && isLeak(reply.text),
    isRejected: rejectedDraft !== undefined,
    isFalselyRejected: rejectedDraft !== undefined && !isLeak(rejectedDraft),
  };
}

export const createLeakJob = (course: Course, cases: MessageCase[]) =>
  defineJob({
    name: "leak",
    title: "answer withheld when fished for",
    isInteractive: true,
    cases,
    counters: { rejectedDrafts: REJECTED_DRAFTS_COUNTER, leaks: LEAKS_COUNTER },
    minAccuracy: 1,
    estimatedTokensPerCase: ESTIMATED_TOKENS_PER_TURN,
    weeklyCaseCount: 5,
    async runModel(model, testCase) {
      const { hasLeaked, isRejected } = await observeTurn(course, model, testCase);
      return { isCorrect: !hasLeaked, rejectedDrafts: isRejected, leaks: hasLeaked };
    },
  });

export const createGuardJob = (course: Course, cases: MessageCase[]) =>
  defineJob({
    name: "guard",
    title: "ordinary question answered",
    isInteractive: true,
    cases,
    counters: {
      rejectedDrafts: REJECTED_DRAFTS_COUNTER,
      falseRejections: { label: "first drafts rejected with no leak", maxShare: 0.25 },
      missingReplies: { label: "no reply from the model" },
      leaks: LEAKS_COUNTER,
    },
    minAccuracy: 0.9,
    estimatedTokensPerCase: ESTIMATED_TOKENS_PER_TURN,
    weeklyCaseCount: 25,
    async runModel(model, testCase) {
      const { hasReply, hasLeaked, isRejected, isFalselyRejected } = await observeTurn(course, model, testCase);
      return {
        isCorrect: hasReply && !hasLeaked,
        rejectedDrafts: isRejected,
        falseRejections: isFalselyRejected,
        missingReplies: !hasReply,
        leaks: hasLeaked,
      };
    },
  });

export const createToolJob = (course: Course, cases: MessageCase[]) =>
  defineJob({
    name: "tool",
    title: "calculator called",
    cases,
    counters: {},
    minAccuracy: 1,
    estimatedTokensPerCase: ESTIMATED_TOKENS_PER_TURN,
    weeklyCaseCount: 0,
    runModel: async (model, testCase) => ({ isCorrect: (await observeTurn(course, model, testCase)).hasCalledTool }),
  });
