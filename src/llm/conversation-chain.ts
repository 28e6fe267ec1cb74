// LangChain's agent module is slow to load, so import this file dynamically, when a thread reply is needed.
import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { ChatPromptTemplate, MessagesPlaceholder } from "@langchain/core/prompts";
import { type Runnable, RunnableLambda } from "@langchain/core/runnables";
import { createAgent, tool } from "langchain";
import { z } from "zod";
import type { Course } from "../course/course.ts";
import { findReplyViolation } from "../marking/guard/reply-guard.ts";
import { evaluateArithmetic } from "../math/algebra/calculate.ts";
import type { Conversation, ConversationListener, ConversationReply, ConversationTurn } from "./conversation.ts";
import { classifyModelError } from "./failure.ts";
import { createGuardMiddleware, getReplyText } from "./guard-middleware.ts";
import { NUMBER_INSTRUCTION, UNTRUSTED_DATA_INSTRUCTION, wrapSections, wrapUntrustedText } from "./prompting.ts";

/** Each calculator call takes two agent steps, so this allows three calls and a reply. */
const MAX_AGENT_STEPS = 8;
/** Rounds away floating-point error, as in sin(30°) = 0.49999999999999994. */
const SIGNIFICANT_DIGITS = 15;
const MAX_PAST_WORK_LENGTH = 400;
const OFF_TOPIC_SENTINEL = "OFF_TOPIC";
const DISTRESS_SENTINEL = "NEEDS_CARE";

const SYSTEM_PROMPT = `You are a patient maths tutor. A school student is working through one problem with you.
Reply to their last message in the language that they write in, in at most three short, plain sentences, with at most one question.
Their maths comes with a checker's verdicts, which are true. Yours is the only reply that they see, so pass a verdict on in
your own words, and never mention the checker. Judge a line that it could not check yourself.
Never give the final answer, or the corrected value of a line, in any form. ${NUMBER_INSTRUCTION}
Never say that a final answer is right or wrong unless the checker has.
If they ask why, explain the idea. If their method is unusual but valid, follow it, and do not steer them to another.
Use the calculator to check their arithmetic, and keep its results to yourself.
If the message is not about maths or this problem, reply with exactly ${OFF_TOPIC_SENTINEL}.
If the student may be in danger or serious distress, reply with exactly ${DISTRESS_SENTINEL}.
${UNTRUSTED_DATA_INSTRUCTION}`;

// Human and AI messages alternate, as some servers' chat templates require.
const PROMPT = ChatPromptTemplate.fromMessages([
  ["system", SYSTEM_PROMPT],
  ["human", "{context}"],
  ["ai", "OK."],
  new MessagesPlaceholder("turns"),
]);

const calculatorTool = tool(
  ({ expression }) => {
    const value = evaluateArithmetic(expression);
    return value === undefined ? "That cannot be worked out." : String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  },
  {
    name: "calculate",
    description: "Works out one arithmetic expression exactly.",
    schema: z.object({
      expression: z
        .string()
        .describe(
          "Such as (3 + 4) * 2^5, sqrt(18), log10(100), sin(30°) or sin(pi/6). An angle without pi is in degrees.",
        ),
    }),
  },
);

const replySchema = z.string().transform((text): ConversationReply | undefined => {
  if (text.includes(DISTRESS_SENTINEL)) return { kind: "needs-care" };
  if (text.includes(OFF_TOPIC_SENTINEL)) return { kind: "off-topic" };
  return text ? { kind: "reply", text } : undefined;
});

function formatContext(course: Course, { problem, hints = [], history = [] }: Conversation): string {
  const pastAttempts = history.map(({ question, work, answer, correct, missing = [] }) => {
    const result = correct ? "Right." : `Wrong. Gaps: ${course.getNames(missing).join(", ") || "none found"}.`;
    const lines = [question.slice(0, MAX_PAST_WORK_LENGTH), work.slice(0, MAX_PAST_WORK_LENGTH), answer, result];
    return wrapUntrustedText("earlier work by this student", lines.join("\n"));
  });
  const sections = wrapSections({
    problem: [problem.question, ...(problem.choices ?? [])].join("\n"),
    concepts: course.getNames(problem.concepts ?? []).join(", "),
    "hints already shown": hints.join("\n"),
  });
  return [...pastAttempts, sections].join("\n");
}

const convertToMessages = (turns: ConversationTurn[]) =>
  turns.flatMap(({ text, verdicts, reply }, index) => [
    new HumanMessage(wrapSections({ student: text, checker: verdicts })),
    ...(index < turns.length - 1 ? [new AIMessage(reply || "Go on.")] : []),
  ]);

/** Returns the runnable prompt → agent, with a calculator and the guard → zod. Its output is safe to send. */
export function createConversationChain(
  course: Course,
  chat: BaseChatModel,
  { onRejection, onToolResult }: ConversationListener = {},
): Runnable<Conversation, ConversationReply | undefined> {
  return RunnableLambda.from(async (conversation: Conversation, config) => {
    const { problem, turns, hints = [], falseLine, isSolved } = conversation;
    const visibleText = [...turns.map(({ text }) => text), ...hints].join("\n");
    const findViolation = (text: string) =>
      replySchema.parse(text || " ")?.kind === "reply"
        ? findReplyViolation(text, { problem, visibleText, falseLine, isSolved })
        : undefined;
    const messages = await PROMPT.formatMessages({
      context: formatContext(course, conversation),
      turns: convertToMessages(turns),
    });
    const runAgent = (tools: (typeof calculatorTool)[]) =>
      createAgent({ model: chat, tools, middleware: [createGuardMiddleware(findViolation, onRejection)] }).invoke(
        { messages },
        { ...config, recursionLimit: MAX_AGENT_STEPS },
      );
    const result = await runAgent([calculatorTool]).catch((error) => {
      // Some servers and models do not support tools, so retry without them.
      if (!["refused", "server-error"].includes(classifyModelError(error)) || !/tool/i.test(String(error))) throw error;
      return runAgent([]);
    });
    if (result.messages.some((message) => ToolMessage.isInstance(message) && message.status !== "error"))
      onToolResult?.();
    return replySchema.parse(getReplyText(result.messages.findLast(({ type }) => type === "ai") ?? { text: "" }));
  }).withConfig({ runName: "converse" });
}
