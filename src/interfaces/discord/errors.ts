import { DiscordAPIError, DiscordjsErrorCodes, RESTJSONErrorCodes } from "discord.js";
import { UserError } from "../../shared/user-error.ts";

/** Whether `error` is a DiscordAPIError with one of `codes`. */
export const hasDiscordErrorCode = (error: unknown, ...codes: RESTJSONErrorCodes[]): boolean =>
  error instanceof DiscordAPIError && codes.some((code) => code === error.code);

/** Whether Discord refused the request, so that a retry would fail too. 408 is a timeout, typically from a proxy. */
export const isPermanentError = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError && error.status !== 408;

/** Whether `error` means that the interaction has expired or its reply was dismissed. */
export const isInteractionUnavailable = (error: unknown): boolean =>
  hasDiscordErrorCode(
    error,
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.UnknownWebhook,
    RESTJSONErrorCodes.InvalidWebhookToken,
    RESTJSONErrorCodes.UnknownMessage,
  );

/**
 * Returns the fields of `error` that are safe to log: name, code, status and stack frames. A message may quote a
 * student's work, and discord.js errors include the request and its token, so only a DiscordAPIError's message is kept.
 */
export function sanitizeError(error: unknown): object {
  if (!(error instanceof Error)) return { name: typeof error };
  const stackLines = error.stack?.split("\n") ?? [];
  const frames = stackLines.slice(error.message.split("\n").length).filter((line) => line.startsWith("    at "));
  return {
    name: error.name,
    code: "code" in error ? error.code : undefined,
    status: "status" in error ? error.status : undefined,
    reason: error instanceof DiscordAPIError ? error.message : undefined,
    frames: frames.map((frame) => frame.trim()),
  };
}

const TOKEN_REJECTED_MESSAGE =
  "Discord refused DISCORD_TOKEN. Press Reset Token on your application's Bot page, and use the new token.";
const INTENT_REJECTED_MESSAGE =
  "PLAIN_TYPING needs the Message Content intent. Switch it on in your application's Bot page, or unset PLAIN_TYPING.";

/**
 * Converts a startup error to a UserError. discord.js errors include the whole request, so `error` is not set as the
 * cause.
 */
export function createStartupError(error: unknown, apiBaseUrl: string): UserError {
  const { code, message, status } = error as NodeJS.ErrnoException & { status?: number };
  if (status === 401 || code === DiscordjsErrorCodes.TokenInvalid || message === "Authentication failed")
    return new UserError(TOKEN_REJECTED_MESSAGE);
  if (/disallowed intents/i.test(message)) return new UserError(INTENT_REJECTED_MESSAGE);
  if (error instanceof DiscordAPIError)
    return new UserError(`Discord at ${apiBaseUrl} refused to start the bot: ${message}`);
  return new UserError(`Could not connect to Discord at ${apiBaseUrl}: ${message || code}`);
}
