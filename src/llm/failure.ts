const FAILURE_MESSAGES = {
  late: "The server did not answer in time. Raise MODEL_TIMEOUT_MS, or choose a faster model.",
  busy: "Too many requests were already waiting for the server.",
  down: "The server has failed repeatedly, and is left alone until it answers a probe.",
  unreachable: "The server could not be reached. Check OPENAI_BASE_URL, and that the server is running.",
  unauthorised: "The server refused the key. Check OPENAI_API_KEY.",
  "no-credit": "The account has no credit. Add credit, or raise its spending limit, with the provider.",
  "no-vision": "The model cannot read images. Set OPENAI_VISION_MODEL to a model that can, or unset it.",
  "not-found": "The server knows no such model or path. Check the model's name, and that OPENAI_BASE_URL ends in /v1.",
  "rate-limited": "The server is limiting requests. Check the account's rate limit.",
  "server-error": "The server failed. See its own log or status page.",
  "too-long": "The request was too long for the model's context.",
  truncated: "The reply was cut off at the token limit. Choose a model that reasons less, or enlarge its context.",
  refused: "The server refused the request. Check that this model can do this job.",
  "wrong-shape": "The reply was not in the shape that was asked for. Choose a more capable model.",
};

export type FailureKind = keyof typeof FAILURE_MESSAGES;

/** Why a model call failed. Safe to log: servers echo requests in their errors, so no server text is included. */
export interface ModelFailure {
  /** The operation that failed, such as "tag" or "embed". */
  job: string;
  kind: FailureKind;
  /** The HTTP status, if there was a response. */
  status?: number;
  /** The cause and remedy, for an operator. */
  message: string;
}

export const createModelFailure = (job: string, kind: FailureKind, status?: number): ModelFailure => ({
  job,
  kind,
  status,
  message: FAILURE_MESSAGES[kind],
});

/** An error thrown by the OpenAI client. LangChain wraps some errors, with the original as `cause`. */
interface ClientError {
  status?: number;
  code?: unknown;
  message?: string;
  headers?: Headers;
  cause?: ClientError;
}

// Servers have no common error code for context overflow, so match the message.
const CONTEXT_OVERFLOW_PATTERN =
  /context[ _](length|size|window)|too (long|large|many tokens)|maximum.{0,40}tokens|token limit/i;

// Nor for the following causes, which different servers report with status 400, 404, 429 or 500.
const NO_VISION_PATTERN =
  /image input|image_url.{0,20}(only supported|not supported|expected)|not (support|a) (image|vision|multi-?modal)/i;
const NO_CREDIT_PATTERN = /credit balance|insufficient (balance|credit)/i;
const INVALID_KEY_PATTERN = /API key (not valid|expired)|valid API key/i;

/** Also a substring of the OpenAI client's LengthFinishReasonError message. */
export const TRUNCATED_REPLY_MESSAGE = "length limit was reached";

export const getHttpStatus = (error: unknown): number | undefined =>
  (error as ClientError).status ?? (error as ClientError).cause?.status;

export function classifyModelError(error: unknown): FailureKind {
  const status = getHttpStatus(error);
  const { message = "", code } = error as ClientError;
  if (status === undefined && message.includes(TRUNCATED_REPLY_MESSAGE)) return "truncated";
  if (status === undefined) return /connection|terminated|timed out/i.test(message) ? "unreachable" : "wrong-shape";
  if (status === 402 || code === "insufficient_quota" || NO_CREDIT_PATTERN.test(message)) return "no-credit";
  if (NO_VISION_PATTERN.test(message)) return "no-vision";
  if (status === 429) return "rate-limited";
  if (status === 413 || CONTEXT_OVERFLOW_PATTERN.test(message)) return "too-long";
  if (status === 401 || status === 403 || INVALID_KEY_PATTERN.test(message)) return "unauthorised";
  if (status === 404) return "not-found";
  return status >= 500 || status === 408 ? "server-error" : "refused";
}

/** Returns the Retry-After header in milliseconds, or 0 if it is absent or not numeric. */
export const getRetryAfterMs = (error: unknown): number =>
  Number((error as ClientError).headers?.get("retry-after")) * 1000 || 0;
