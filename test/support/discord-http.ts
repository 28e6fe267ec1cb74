// The fake Discord HTTP handler: parses, validates and routes requests, and injects failures.
import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import type { FakeDiscordState, Json, SentFile } from "./discord-state.ts";

const MAX_REQUESTS_PER_SECOND = 50;

export interface RouteRequest {
  /** The values of the route's path parameters. */
  params: Record<string, string>;
  query: URLSearchParams;
  body: Json;
  files: SentFile[];
}

export interface Route {
  method: string;
  /** The path template, as written in the OpenAPI description. */
  path: string;
  /** True for interaction routes, which need no bot token and are exempt from the global rate limit. */
  isInteractionRoute?: boolean;
  /** Returns the violations of Discord's limits in `request`. */
  checkLimits?(request: RouteRequest): string[];
  /** Returns the response body, or undefined for status 204. */
  handle(request: RouteRequest): Json;
}

/** A Discord API error response. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** An API error that only a bug in the bot can cause. It fails the test. */
export class ProtocolViolation extends ApiError {
  constructor(message: string) {
    super(400, 50035, message);
  }
}

export interface InjectedFailure {
  status: number;
  /** The number of requests to fail. Defaults to 1. */
  count?: number;
  /** Matched against "METHOD /path". If omitted, every request matches. */
  requestPattern?: RegExp;
  retryAfterMs?: number;
  /** If true, the request is handled before the error response is sent. */
  afterHandling?: boolean;
}

export interface HttpOptions {
  state: FakeDiscordState;
  token: string;
  routes: Route[];
  failures: InjectedFailure[];
  /** Returns the validation errors of `request`. */
  validateRequest?(route: Route, request: RouteRequest): string[];
}

export function createHttpHandler({ state, token, routes, failures, validateRequest }: HttpOptions) {
  const patterns = routes.map((route) => ({
    route,
    pattern: new RegExp(`^${route.method} /api/v10${route.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
  }));
  let recentRequestTimes: number[] = [];

  function dispatchRequest(
    requestLine: string,
    incoming: IncomingMessage,
    content: Pick<RouteRequest, "body" | "files">,
  ): Json {
    const matchedRoute = patterns.find(({ pattern }) => pattern.test(requestLine));
    if (!matchedRoute) throw new ProtocolViolation("dispatchRequest: no route matches the request line.");
    const { route, pattern } = matchedRoute;
    if (!route.isInteractionRoute) {
      if (incoming.headers.authorization !== `Bot ${token}`) throw new ApiError(401, 0, "401: Unauthorized");
      recentRequestTimes = recentRequestTimes.filter((timestamp) => timestamp > Date.now() - 1000);
      if (recentRequestTimes.length >= MAX_REQUESTS_PER_SECOND)
        throw new ApiError(429, 0, "You are being rate limited.");
      recentRequestTimes.push(Date.now());
    }
    const query = new URLSearchParams(incoming.url?.split("?")[1]);
    const request = { ...content, query, params: pattern.exec(requestLine)?.groups ?? {} };
    const validationErrors = validateRequest?.(route, request) ?? [];
    if (validationErrors.length > 0) throw new ProtocolViolation(validationErrors.join("; "));
    return route.handle(request);
  }

  function consumeFailure(requestLine: string): InjectedFailure | undefined {
    const failure = failures.find(({ requestPattern }) => !requestPattern || requestPattern.test(requestLine));
    if (!failure) return undefined;
    failure.count = (failure.count ?? 1) - 1;
    if (failure.count <= 0) failures.splice(failures.indexOf(failure), 1);
    return failure;
  }

  return async (incoming: IncomingMessage, response: ServerResponse) => {
    const requestLine = `${incoming.method} ${decodeURIComponent(incoming.url?.split("?")[0] ?? "")}`;
    const upload = state.uploads.get(/^GET \/attachments\/(\d+)/.exec(requestLine)?.[1] ?? "");
    if (upload) return void response.end(upload);

    // The body is incomplete if the bot process was killed during the request.
    const bytes = await buffer(incoming).catch(() => undefined);
    if (!bytes) return;
    const failure = consumeFailure(requestLine);
    try {
      const content = await parseRequestBody(bytes, incoming.headers["content-type"]);
      const result = !failure || failure.afterHandling ? dispatchRequest(requestLine, incoming, content) : undefined;
      if (failure) throw new ApiError(failure.status, 0, "Injected failure");
      sendResponse(response, result === undefined ? 204 : 200, result);
    } catch (error) {
      const apiError = error instanceof ApiError ? error : new ProtocolViolation(String(error));
      if (apiError instanceof ProtocolViolation) state.violations.push(`${requestLine}: ${apiError.message}`);
      if (apiError.status === 429) response.setHeader("retry-after", failure ? (failure.retryAfterMs ?? 50) / 1000 : 1);
      sendResponse(response, apiError.status, { code: apiError.code, message: apiError.message });
    }
    state.notifyChange();
  };
}

function sendResponse(response: ServerResponse, status: number, body: Json): void {
  response.writeHead(status, body === undefined ? {} : { "content-type": "application/json" });
  response.end(JSON.stringify(body));
}

async function parseRequestBody(bytes: Buffer, contentType = ""): Promise<Pick<RouteRequest, "body" | "files">> {
  if (!contentType.startsWith("multipart/"))
    return { body: bytes.length ? JSON.parse(String(bytes)) : undefined, files: [] };
  const form = await new Response(bytes, { headers: { "content-type": contentType } }).formData();
  const files: SentFile[] = [];
  for (const part of form.values())
    if (typeof part !== "string") files.push({ name: part.name, data: Buffer.from(await part.arrayBuffer()) });
  return { body: JSON.parse(String(form.get("payload_json"))), files };
}
