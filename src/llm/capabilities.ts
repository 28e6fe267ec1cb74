import { classifyModelError } from "./failure.ts";

export type ReplyFormat = "json_schema" | "json_object" | "text";

/** The request options that a server accepts for one job, inferred from its rejections. Undefined options are omitted. */
export interface ServerCapabilities {
  format: ReplyFormat;
  /** Whether a strict schema may have keywords such as `minimum` and `maxItems`. Anthropic rejects them. */
  acceptsSchemaBounds: boolean;
  temperature: number | undefined;
  /** If omitted, OpenAI reasons at "medium" and rejects tools, and Ollama enables thinking. */
  reasoningEffort: "none" | "low" | undefined;
  maxOutputTokens: number | undefined;
}

export const MAX_OUTPUT_TOKENS = 4096;

export const DEFAULT_CAPABILITIES: ServerCapabilities = {
  format: "json_schema",
  acceptsSchemaBounds: true,
  temperature: 0,
  reasoningEffort: "none",
  maxOutputTokens: MAX_OUTPUT_TOKENS,
};

/** Returns the capabilities to retry with if `error` rejects one of the options, or else undefined. */
export function findFallbackCapabilities(current: ServerCapabilities, error: unknown): ServerCapabilities | undefined {
  const failureKind = classifyModelError(error);
  if (!["refused", "server-error", "too-long"].includes(failureKind)) return undefined;
  const errorText = String(error);
  if (current.maxOutputTokens && /max_(completion_)?tokens|in the completion/i.test(errorText))
    return { ...current, maxOutputTokens: undefined };
  if (failureKind === "too-long") return undefined;
  if (current.temperature !== undefined && /temperature/i.test(errorText))
    return { ...current, temperature: undefined };
  if (current.reasoningEffort && /reasoning|thinking/i.test(errorText))
    return { ...current, reasoningEffort: current.reasoningEffort === "none" ? "low" : undefined };
  if (current.format === "json_schema" && current.acceptsSchemaBounds && /(min|max)(imum|Items)/.test(errorText))
    return { ...current, acceptsSchemaBounds: false };
  if (current.format === "text" || !/response.format|schema|json.(object|mode)|grammar/i.test(errorText))
    return undefined;
  return { ...current, format: current.format === "json_schema" ? "json_object" : "text" };
}
