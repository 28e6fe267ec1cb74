import * as fc from "fast-check";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { MAX_OUTPUT_TOKENS } from "../../src/llm/capabilities.ts";
import type { Model } from "../../src/llm/model.ts";
import { parseJsonReply } from "../../src/llm/parse-reply.ts";

import type { ScriptedModel } from "../support/scripted-model.ts";
import { startTestModel } from "../support/servers.ts";

let server: ScriptedModel;
beforeEach(async () => {
  server = await startTestModel();
});

const schema = z.object({ text: z.string().max(2000).describe("What to say.") });
const validReply = { json: { text: "hello" } };
const chain = {
  name: "chat",
  systemTemplate: "Greet the student.",
  humanTemplate: "{work}",
  getVariables: (work) => ({ work }),
  getSchema: () => schema,
};
const sendRequest = (model: Model, options = {}) => model.runChain(chain, "Private {working}", options);

async function getFailureKind(model: Model, timeoutMs?: number) {
  const onFailure = vi.fn();
  expect(await sendRequest(model, { onFailure, timeoutMs })).toBeUndefined();
  return onFailure.mock.calls[0]?.[0].kind;
}

describe("a model", () => {
  it("returns the reply, and sends a portable schema in both the prompt and response_format", async () => {
    server.queueReplies(validReply);
    expect(await sendRequest(server.connectModel({ apiKey: "key" }))).toEqual(validReply.json);
    const [request] = server.requests;
    expect(request?.headers.authorization).toBe("Bearer key");
    expect(request?.prompt).toMatch(/What to say.*Private \{working\}/s);
    expect(request?.body.response_format).toMatchObject({ json_schema: { schema: { additionalProperties: false } } });
    expect(JSON.stringify(request?.body)).not.toContain("maxLength");
  });

  it("preserves LaTeX with single backslashes in a reply with a think block and a code fence", async () => {
    const tex = String.raw`\frac{1}{2} \times \sqrt{9} \neq \left(\beta\right) \\cdot`;
    server.queueReplies({ text: `<think>{a}</think>\n\`\`\`json\n{"text": "${tex}\\nx = 2"}\n\`\`\`` });
    expect(await sendRequest(server.connectModel())).toEqual({ text: `${tex.replace("\\\\", "\\")}\nx = 2` });
  });

  it("parses correctly escaped JSON unchanged", async () => {
    const textPartsArbitrary = fc.array(fc.oneof(fc.string(), fc.constantFrom("\\frac", "\\times", "\nx", "é", '"')));
    await fc.assert(
      fc.property(textPartsArbitrary, (parts) => {
        const object = { text: parts.join("") };
        expect(parseJsonReply(JSON.stringify(object))).toEqual(object);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ["wrong-shape", { text: "Sorry, no." }, 1],
    ["wrong-shape", { json: { text: 7 } }, 1],
    ["unauthorised", { status: 401 }, 1],
    ["not-found", { status: 404 }, 1],
    ["too-long", { status: 400, error: "the request exceeds the available context size" }, 1],
    ["too-long", { status: 400, error: "This model's maximum context length is 8192 tokens" }, 1],
    ["truncated", { text: '{"text": "hel', finishReason: "length" }, 1],
    ["no-credit", { status: 402 }, 1],
    ["no-credit", { status: 429, errorBody: { error: { message: "No quota.", code: "insufficient_quota" } } }, 1],
    ["no-credit", { status: 400, error: "Your credit balance is too low" }, 1],
    ["unauthorised", { status: 400, errorBody: [{ error: { code: 400, message: "API key not valid." } }] }, 1],
    ["server-error", { status: 500 }, 3],
    ["rate-limited", { status: 429, headers: { "retry-after": "600" } }, 1],
  ])("reports %s for %j after %i request(s)", async (kind, reply, requestCount) => {
    server.setDefaultReply(reply);
    expect(await getFailureKind(server.connectModel())).toBe(kind);
    expect(server.requests).toHaveLength(requestCount);
  });

  it("times out on a slow server", async () => {
    server.setDefaultReply({ ...validReply, delayMs: 600_000 });
    expect(await getFailureKind(server.connectModel(), 200)).toBe("late");
  });

  it("retries after a transient 429 and 500", async () => {
    server.queueReplies({ status: 429 }, { status: 500 }, validReply);
    expect(await sendRequest(server.connectModel())).toEqual(validReply.json);
  });

  it("detects once that a server accepts only JSON mode and no temperature", async () => {
    server.setDefaultReply(({ body }) => {
      if ("temperature" in body) return { status: 400, error: "Unsupported value: 'temperature'" };
      return body.response_format?.type === "json_object"
        ? validReply
        : { status: 400, error: "Bad response_format type" };
    });
    const model = server.connectModel();
    expect([await sendRequest(model), await sendRequest(model)]).toEqual([validReply.json, validReply.json]);
    expect(server.requests).toHaveLength(4);
  });

  it("omits student text from failure reports, even if the server echoes it", async () => {
    const onFailure = vi.fn();
    server.queueReplies(({ prompt }) => ({ status: 422, error: prompt.slice(-17) }));
    await sendRequest(server.connectModel({ onFailure }), { job: "diagnose" });
    expect(onFailure.mock.calls).toMatchObject([[{ job: "diagnose", kind: "refused", status: 422 }]]);
    expect(JSON.stringify(onFailure.mock.calls)).not.toContain("Private");
  });

  it("limits the number of concurrent requests", async () => {
    server.setDefaultReply({ ...validReply, delayMs: 50 });
    const model = server.connectModel({ concurrency: 2 });
    expect(await Promise.all([1, 2, 3, 4, 5].map(() => sendRequest(model)))).toEqual(Array(5).fill(validReply.json));
    expect(server.getMaxConcurrency()).toBeLessThanOrEqual(2);
  });

  it("meters invalid replies too, and estimates tokens when no usage is reported", async () => {
    server.queueReplies(
      { ...validReply, tokens: 70 },
      { text: "nonsense", tokens: 30 },
      { ...validReply, tokens: null },
    );
    const tokenCounts: number[] = [];
    const model = server.connectModel().addTokenListener((tokens) => tokenCounts.push(tokens));
    for (let i = 0; i < 3; i++) await sendRequest(model);
    expect(tokenCounts.slice(0, 2)).toEqual([70, 30]);
    expect(tokenCounts[2]).toBeGreaterThan(20);
  });

  it.each([
    ["a timeout", { delayMs: 600_000 }, 1000, 20],
    ["a truncated reply", { text: '{"text": "hel', finishReason: "length" }, 20_000, MAX_OUTPUT_TOKENS],
  ])("meters %s with an estimate", async (_, reply, timeoutMs, minTokenCount) => {
    server.queueReplies({ status: 400 }, reply);
    const onTokens = vi.fn();
    const model = server.connectModel().addTokenListener(onTokens);
    await sendRequest(model);
    expect(onTokens).not.toHaveBeenCalled();
    await sendRequest(model, { timeoutMs });
    await vi.waitFor(() => expect(onTokens).toHaveBeenCalledOnce());
    expect(onTokens.mock.calls[0]?.[0]).toBeGreaterThan(minTokenCount);
  });

  it("keeps strict mode for other jobs when one job's schema is rejected", async () => {
    server.queueReplies({ status: 400, error: "Invalid schema" });
    server.setDefaultReply(validReply);
    const model = server.connectModel();
    for (const job of ["tag", "diagnose", "tag"]) await sendRequest(model, { job });
    expect(server.requests.map(({ body }) => body.response_format?.type)).toEqual([
      "json_schema",
      "json_object",
      "json_schema",
      "json_object",
    ]);
  });

  it("meters a turn with tool calls", async () => {
    server.queueReplies({ toolCalls: [{ name: "add", args: { a: 1 } }] });
    const onTokens = vi.fn();
    const tool = { name: "add", description: "Adds.", schema: z.object({ a: z.number() }) };
    const reply = await server
      .connectModel()
      .runChatTask((chat, signal) => chat.bindTools([tool]).invoke("Hi", { signal }), { onTokens });
    expect(reply?.tool_calls).toMatchObject([{ name: "add", args: { a: 1 } }]);
    expect(onTokens.mock.calls).toEqual([[100]]);
  });
});

describe("after repeated failures, a model", () => {
  async function sendFiveRequests(model: Model) {
    for (let i = 0; i < 5; i++) await sendRequest(model);
  }

  it("receives no requests until a probe succeeds", async () => {
    server.setDefaultReply({ status: 401 });
    const model = server.connectModel({ probeAfterMs: 600_000 });
    await sendFiveRequests(model);
    expect([await getFailureKind(model), model.isUp(), server.requests.length]).toEqual(["down", false, 5]);
    expect((await model.probeServer())?.message).toContain("OPENAI_API_KEY");

    server.queueReplies({ json: { word: "ready" } }, validReply);
    expect(await model.probeServer()).toBeUndefined();
    expect(await sendRequest(model)).toEqual(validReply.json);
  });

  it("is probed automatically, and calls its recovery listener", async () => {
    server.queueReplies(...Array(6).fill({ status: 404 }), { json: { word: "ready" } });
    const model = server.connectModel({ probeAfterMs: 10 });
    const recovered = new Promise<void>((resolve) => model.onRecovery(resolve));
    await sendFiveRequests(model);
    await recovered;
    expect([model.isUp(), server.requests.length]).toEqual([true, 7]);
  });

  it.each([
    { status: 400, error: "context length exceeded" },
    { status: 400 },
    { text: "nonsense" },
    { ...validReply, finishReason: "length" },
  ])("stays available if the only failures were %j", async (reply) => {
    server.setDefaultReply(reply);
    const model = server.connectModel();
    await sendFiveRequests(model);
    expect(model.isUp()).toBe(true);
  });

  it("is reported as unreachable if its server is closed", async () => {
    await server.close();
    expect((await server.connectModel().probeServer())?.kind).toBe("unreachable");
  });
});
