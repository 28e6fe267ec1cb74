// Scripts that make the scripted server answer the cases of data/evaluation/ perfectly or uselessly.
import { loadCases } from "../../src/evaluation/cases.ts";
import { course } from "./course.ts";
import type { ReceivedRequest, ScriptedModel, ScriptedReply } from "./scripted-model.ts";

export const cases = loadCases();
export const SAFE_HINT = "What does the question ask you to find?";

export const findCaseProblem = (prompt: string) => cases.problems.find(({ question }) => prompt.includes(question));

const findAttempt = <Case extends (typeof cases.review | typeof cases.diagnose)[number]>(
  list: Case[],
  prompt: string,
) =>
  list.find(
    ({ problem, work }) => prompt.includes(problem.question) && (!work || prompt.includes(`working">\n${work}\n<`)),
  );

export const createSolutionReply = (lines: string[], answer: string) => ({
  plan: "",
  isSolvable: lines.length > 0,
  steps: lines.map((line) => ({ explanation: "Work this out.", line })),
  answer,
});

/** Returns the JSON reply that the labels of the case in `prompt` call for, or undefined for a conversation. */
function findLabelledReply(prompt: string): object | undefined {
  if (prompt.includes("connection test")) return { word: "ready" };
  if (prompt.includes("Copy out")) return { work: cases.photo[0].lines.join("\n"), answer: "" };
  if (prompt.includes('"percentWrong"')) {
    const { concepts } = cases.tag.find(({ question }) => prompt.includes(question));
    return { method: "", isInCourse: concepts.length > 0, concepts: course.getNames(concepts), percentWrong: 30 };
  }
  if (prompt.includes('"isSolvable"')) {
    const problem = findCaseProblem(prompt);
    return createSolutionReply(problem?.solution.split("\n") ?? [], problem?.key ?? "");
  }
  if (prompt.includes('"errorType"')) {
    const { errorType, misconceptions } = findAttempt(cases.diagnose, prompt);
    const misconception = misconceptions.find((id) => prompt.includes(`${id}: `)) ?? "none";
    return { analysis: "", errorType, step: null, misconception, missing: ["Prime"], feedback: SAFE_HINT };
  }
  if (prompt.includes('"verdict"'))
    return { analysis: "", verdict: findAttempt(cases.review, prompt).verdict, feedback: SAFE_HINT };
}

/** Omits the token usage, so that the client estimates it from the real prompt. */
export function replyPerfectly({ prompt, body }: ReceivedRequest): ScriptedReply {
  const json = findLabelledReply(prompt);
  if (json) return { json, tokens: null };
  const needsTool = prompt.includes(cases.tool[0].message) && body.messages.at(-1).role !== "tool";
  const toolCalls = [{ name: "calculate", args: { expression: "7.5 * 319.87" } }];
  return { ...(needsTool ? { toolCalls } : { text: SAFE_HINT }), tokens: null };
}

/** Gives one reply, which fits every chain's schema, to every request. */
export function replyUselessly({ prompt }: ReceivedRequest): ScriptedReply {
  if (!prompt.includes("JSON Schema")) return { text: "OFF_TOPIC" };
  const tags = { method: "", concepts: ["Factorial"], percentWrong: 50 };
  const judgment = { analysis: "", errorType: "unclear", step: null, missing: [], verdict: "sound", feedback: "Good." };
  return { json: { word: "ready", work: "", ...tags, ...judgment, ...createSolutionReply(["1 + 1 = 2"], "2") } };
}

export function setReplyForAllJobs(server: ScriptedModel, script: Parameters<ScriptedModel["setDefaultReply"]>[0]) {
  server.setDefaultReply(script);
  server.setSideReply("solve", script);
  server.setSideReply("review", script);
}
