import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { createMiddleware } from "langchain";

/** Returns the text of `message` without the reasoning that some models put before it. */
export const getReplyText = ({ text }: { text: string }): string => text.split("</think>").at(-1)?.trim() ?? "";

/** Stored on the message, so that one middleware instance can serve many conversations. */
const REWRITE_FLAG = "isGuardRewrite";

/** True if a rewrite since the last human message called a tool, so that the agent is still on the same turn. */
const hasRewrittenInTurn = (messages: BaseMessage[]): boolean =>
  messages
    .slice(messages.findLastIndex(({ type }) => type === "human") + 1)
    .some(({ response_metadata }) => REWRITE_FLAG in response_metadata);

/**
 * Checks each final reply of an agent with `findViolation`. The model rewrites a rejected reply once, given the reason.
 * A second rejection leaves an empty reply. `onRejection` receives a rejected draft, but not a rejected rewrite.
 */
export function createGuardMiddleware(
  findViolation: (reply: string) => string | undefined,
  onRejection?: (draft: string) => void,
) {
  return createMiddleware({
    name: "ReplyGuard",
    async wrapModelCall(request, handler) {
      const checkMessage = (message: AIMessage) =>
        message.tool_calls?.length ? undefined : findViolation(getReplyText(message));
      const draft = await handler(request);
      const violation = checkMessage(draft);
      if (!violation) return draft;
      onRejection?.(getReplyText(draft));
      if (hasRewrittenInTurn(request.messages)) return new AIMessage("");
      const instruction = new HumanMessage(
        `This is the tutoring program, not the student. That reply was not sent. ${violation} Write it again without that, and do not mention this message.`,
      );
      const rewrite = await handler({ ...request, messages: [...request.messages, draft, instruction] });
      rewrite.response_metadata[REWRITE_FLAG] = true;
      return checkMessage(rewrite) ? new AIMessage("") : rewrite;
    },
  });
}
