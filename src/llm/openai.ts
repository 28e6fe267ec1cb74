import { type BaseMessage, ChatMessage } from "@langchain/core/messages";
import type { LLMResult } from "@langchain/core/outputs";
import { ChatOpenAICompletions, OpenAIEmbeddings } from "@langchain/openai";
import { MAX_OUTPUT_TOKENS, type ServerCapabilities } from "./capabilities.ts";
import { disableTracing } from "./disable-tracing.ts";
import { classifyModelError, getHttpStatus, TRUNCATED_REPLY_MESSAGE } from "./failure.ts";
import type { ServiceOptions } from "./service.ts";

disableTracing();

const CHARACTERS_PER_TOKEN = 4;
/** Approximates one photo, whose cost depends on the provider. */
const TOKENS_PER_IMAGE = 1000;
const estimateTokens = (text: string) => Math.ceil(text.length / CHARACTERS_PER_TOKEN);

function estimateMessageTokens({ text, content }: BaseMessage): number {
  const imageCount = Array.isArray(content) ? content.filter(({ type }) => type === "image_url").length : 0;
  return estimateTokens(text) + imageCount * TOKENS_PER_IMAGE;
}

/** LangChain re-serializes parsed tool calls without provider fields, such as Gemini's required `thought_signature`. */
function restoreRawToolCalls(message: BaseMessage): BaseMessage {
  const { content, additional_kwargs } = message;
  return additional_kwargs.tool_calls ? new ChatMessage({ role: "assistant", content, additional_kwargs }) : message;
}

/**
 * Sets every option explicitly, so that none is read from the environment. maxRetries is 0 because ResilientService
 * retries.
 */
const buildClientOptions = ({ name, apiKey = "none", baseUrl = "https://api.openai.com/v1" }: ServiceOptions) => ({
  model: name,
  apiKey,
  maxRetries: 0,
  configuration: { baseURL: baseUrl, logLevel: "off" as const },
});

/** Uses chat completions, the only API that all OpenAI-compatible servers support. */
class CompatibleChatModel extends ChatOpenAICompletions {
  /** Estimates locally, because LangChain's implementation downloads a tokenizer vocabulary. */
  override async getNumTokens(content: BaseMessage["content"]): Promise<number> {
    return estimateTokens(JSON.stringify(content));
  }

  /** Throws if the reply is truncated. The OpenAI client checks that only for a strict schema. */
  override async _generate(...[messages, ...rest]: Parameters<ChatOpenAICompletions["_generate"]>) {
    const result = await super._generate(messages.map(restoreRawToolCalls), ...rest);
    if (result.generations[0]?.generationInfo?.finish_reason === "length") throw new Error(TRUNCATED_REPLY_MESSAGE);
    return result;
  }
}

export function createChatModel(
  options: ServiceOptions,
  { temperature, reasoningEffort, maxOutputTokens }: ServerCapabilities,
  onTokens: (tokenCount: number) => void,
) {
  let promptTokens = 0;
  const usageCallback = {
    awaitHandlers: true,
    handleChatModelStart(_model: unknown, prompts: BaseMessage[][]) {
      promptTokens = prompts.flat().reduce((total, message) => total + estimateMessageTokens(message), 0);
    },
    // Estimate usage if the server reports none, so that the call still counts against the token budget.
    handleLLMEnd({ llmOutput, generations }: LLMResult) {
      onTokens(llmOutput?.tokenUsage?.totalTokens || promptTokens + estimateTokens(generations[0]?.[0]?.text ?? ""));
    },
    // Providers bill a request that timed out or was truncated, but not one that they rejected or never received.
    handleLLMError(error: unknown) {
      const failureKind = classifyModelError(error);
      if (getHttpStatus(error) !== undefined || failureKind === "unreachable") return;
      onTokens(promptTokens + (failureKind === "truncated" ? MAX_OUTPUT_TOKENS : 0));
    },
  };
  return new CompatibleChatModel({
    ...buildClientOptions(options),
    temperature,
    maxTokens: maxOutputTokens,
    // LangChain's `reasoning` option applies only to OpenAI's model names.
    modelKwargs: { reasoning_effort: reasoningEffort },
    disableStreaming: true,
    callbacks: [usageCallback],
  });
}

export function createEmbeddings(options: ServiceOptions, signal: AbortSignal): OpenAIEmbeddings {
  const { configuration, ...fields } = buildClientOptions(options);
  return new OpenAIEmbeddings({
    ...fields,
    // Otherwise the client requests base64, and silently misparses a server that returns floats regardless.
    encodingFormat: "float",
    // LangChain's embeddings accept no AbortSignal, so pass it through `fetch`.
    configuration: { ...configuration, fetch: (url, init) => fetch(url, { ...init, signal }) },
  });
}
