import { afterEach, beforeEach, expect, it } from "vitest";
import { createEmbedder, createTextModel } from "../../src/interfaces/cli/models.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import { connectEmbedder } from "../../src/retrieval/remote-embedder.ts";
import { type ScriptedModel, startScriptedModel } from "../support/scripted-model.ts";

let server: ScriptedModel;
beforeEach(async () => {
  server = await startScriptedModel();
});
afterEach(() => server.close());

const createRemoteEmbedder = (timeoutMs = 20_000) =>
  connectEmbedder({ baseUrl: server.url, name: "scripted", timeoutMs });

it("uses no server when only an API key is set, and names the setting when a model has no server", async () => {
  const settings = parseSettings({ OPENAI_API_KEY: "key", OPENAI_BASE_URL: server.url });
  const [vector = []] = (await createEmbedder(settings).embed(["Share £20 in the ratio 2:3."])) ?? [];
  expect(Math.hypot(...vector)).toBeCloseTo(1);
  expect([createTextModel(settings), server.requests]).toEqual([undefined, []]);
  expect(() => createEmbedder(parseSettings({ OPENAI_EMBEDDING_MODEL: "any" }))).toThrow("OPENAI_EMBEDDING_MODEL");
});

it("returns a server's vectors untruncated, normalized and in order across batches", async () => {
  server.setDefaultReply(({ body }) => ({ vectors: body.input?.map((text) => [Number(text), 0, 0, 4]) }));
  const vectors = await createRemoteEmbedder().embed(Array.from({ length: 100 }, (_, i) => String(i % 7)));
  expect(vectors).toHaveLength(100);
  expect(vectors?.[73]).toEqual(Float32Array.of(0.6, 0, 0, 0.8));
});

it("truncates a text that is too long for the model", async () => {
  server.setDefaultReply(({ body }) =>
    String(body.input).length > 600 ? { status: 500, error: "input is too large" } : {},
  );
  expect(await createRemoteEmbedder().embed(["long ".repeat(2000)])).toHaveLength(1);
});

it.each([
  ["too few vectors", { vectors: [[1, 2]] }],
  ["vectors of mixed lengths", { vectors: [[1, 2], [1]] }],
  ["non-numeric components", { vectors: [["a"], ["b"]] }],
  ["a vector of zeros", { vectors: [[0], [1]] }],
  ["a persistent 429", { status: 429 }],
  ["a persistent 500", { status: 500 }],
  ["a slow server", { delayMs: 600_000 }],
])("returns undefined for %s", async (_, reply) => {
  server.setDefaultReply(reply);
  expect(await createRemoteEmbedder(500).embed(["a", "b"])).toBeUndefined();
});

it("sends no requests to a failing server until a probe succeeds", async () => {
  const embedder = createRemoteEmbedder();
  server.queueReplies(...Array(5).fill({ status: 404 }));
  for (let i = 0; i < 7; i++) await embedder.embed(["a"]);
  expect([embedder.isUp(), server.requests.length]).toEqual([false, 5]);
  await embedder.probeServer();
  expect(await embedder.embed(["a"])).toHaveLength(1);
});
