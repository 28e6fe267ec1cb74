import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { connectModel } from "../../src/llm/model.ts";
import type { ServiceOptions } from "../../src/llm/service.ts";

/** The server's response to one request. */
export interface ScriptedReply {
  /** The model's reply, as an object or as raw text. */
  json?: unknown;
  text?: string;
  toolCalls?: { name: string; args: unknown; extraContent?: unknown }[];
  finishReason?: string;
  vectors?: unknown[];
  /** The HTTP status and message of an error response. */
  status?: number;
  error?: string;
  /** Replaces the whole body of an error response. */
  errorBody?: unknown;
  headers?: Record<string, string>;
  delayMs?: number;
  /** The response is not sent until this resolves. */
  heldUntil?: Promise<void>;
  /** The reported token usage. Defaults to 100; null omits `usage`. */
  tokens?: number | null;
}

export interface ReceivedRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: {
    model: string;
    messages?: { role: string; content: unknown }[];
    input?: string[];
    response_format?: { type: string };
    [option: string]: unknown;
  };
  /** The concatenated text of `body.messages`. */
  prompt: string;
}

/** Jobs that run beside the others, in no fixed order. Each has its own script, and by default abstains. */
const SIDE_JOBS = {
  solve: {
    pattern: /Solve the problem by a school method/,
    reply: { plan: "", isSolvable: false, steps: [], answer: "" },
  },
  review: { pattern: /You judge the method alone/, reply: { analysis: "", verdict: "unsure", feedback: "" } },
};
type SideJob = keyof typeof SIDE_JOBS;

type Script = ScriptedReply | ((request: ReceivedRequest) => ScriptedReply);

/**
 * Starts an OpenAI-compatible server on loopback. With no script, chat requests return 500 and embedding requests
 * return letter-count vectors.
 */
export async function startScriptedModel() {
  const requests: ReceivedRequest[] = [];
  const sideRequests: Record<SideJob, ReceivedRequest[]> = { solve: [], review: [] };
  const sideScripts: Partial<Record<SideJob, Script>> = {};
  const queue: Script[] = [];
  let defaultScript: Script | undefined;
  const concurrency = { current: 0, max: 0 };

  const server = createServer(async (incoming, response) => {
    const body = (await json(incoming).catch(() => ({}))) as ReceivedRequest["body"];
    const prompt = (body.messages ?? []).map(({ content }) => (typeof content === "string" ? content : "")).join("\n");
    const request = { path: incoming.url ?? "", headers: incoming.headers, body, prompt };
    const job = (Object.keys(SIDE_JOBS) as SideJob[]).find((name) => SIDE_JOBS[name].pattern.test(prompt));
    (job ? sideRequests[job] : requests).push(request);
    const script = job
      ? (sideScripts[job] ?? { json: SIDE_JOBS[job].reply, tokens: 2 })
      : (queue.shift() ?? defaultScript ?? (body.input ? {} : { status: 500 }));
    const reply = typeof script === "function" ? script(request) : script;

    concurrency.max = Math.max(concurrency.max, ++concurrency.current);
    await sleep(reply.delayMs ?? 0, undefined, { ref: false });
    await reply.heldUntil;
    concurrency.current--;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(buildResponseBody(reply, request)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

  return {
    url,
    /** Excludes `sideRequests`. */
    requests,
    sideRequests,
    setSideReply(job: SideJob, script: Script) {
      sideScripts[job] = script;
    },

    /** Environment variables that connect the bot to this server. */
    env: { OPENAI_BASE_URL: url, OPENAI_MODEL: "scripted" },
    /** Queues `scripts`, one per subsequent request. */
    queueReplies: (...scripts: Script[]) => void queue.push(...scripts),
    /** Sets the script used when the queue is empty. */
    setDefaultReply(script: Script) {
      defaultScript = script;
    },
    getMaxConcurrency: () => concurrency.max,
    connectModel: (options: Partial<ServiceOptions> = {}) =>
      connectModel({ baseUrl: url, name: "scripted", timeoutMs: 20_000, ...options }),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

export type ScriptedModel = Awaited<ReturnType<typeof startScriptedModel>>;

function buildResponseBody(reply: ScriptedReply, { body }: ReceivedRequest) {
  if (reply.status) return reply.errorBody ?? { error: { message: reply.error ?? "Scripted failure." } };
  if (body.input) {
    const vectors = reply.vectors ?? body.input.map(countLetters);
    return { object: "list", data: vectors.map((embedding, index) => ({ object: "embedding", index, embedding })) };
  }
  const toolCalls = reply.toolCalls?.map(({ name, args, extraContent }, index) => ({
    id: `call-${index}`,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
    extra_content: extraContent,
  }));
  const message = { role: "assistant", content: reply.text ?? JSON.stringify(reply.json) ?? "", tool_calls: toolCalls };
  const { tokens = 100 } = reply;
  return {
    id: "scripted",
    object: "chat.completion",
    model: body.model,
    choices: [{ index: 0, message, finish_reason: reply.finishReason ?? (toolCalls ? "tool_calls" : "stop") }],
    usage: tokens === null ? undefined : { prompt_tokens: tokens - 1, completion_tokens: 1, total_tokens: tokens },
  };
}

const countLetters = (text: string) => [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => text.split(letter).length);
