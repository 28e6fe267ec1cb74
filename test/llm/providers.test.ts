// Each scripted server imitates one provider's documented behaviour.
import sharp from "sharp";
import { beforeEach, describe, expect, it } from "vitest";
import { checkModels } from "../../src/interfaces/cli/operations/checks.ts";
import { MAX_OUTPUT_TOKENS } from "../../src/llm/capabilities.ts";
import { generateConversationReply } from "../../src/llm/converse.ts";
import { tagWithModel } from "../../src/llm/tag.ts";
import { course } from "../support/course.ts";
import type { ScriptedModel } from "../support/scripted-model.ts";
import { startTestModel } from "../support/servers.ts";

let server: ScriptedModel;
beforeEach(async () => {
  server = await startTestModel();
});

const HINT = "What do you know about the sides?";
const conversation = { problem: { question: "Find x." }, turns: [{ text: "help", verdicts: "", reply: null }] };
const requestHint = () => generateConversationReply(course, server.connectModel(), conversation);
const createCalculatorCall = (expression) => ({ name: "calculate", args: { expression } });

describe("a structured request", () => {
  it.each([
    ["any server", () => false, "", { reasoning_effort: "none", max_tokens: MAX_OUTPUT_TOKENS }],
    [
      "a model that must reason",
      (body) => body.reasoning_effort === "none",
      "Unsupported value: 'reasoning_effort' does not support 'none'",
      { reasoning_effort: "low" },
    ],
    [
      "a model that cannot reason",
      (body) => "reasoning_effort" in body,
      "Unrecognized request argument supplied: reasoning_effort",
      { temperature: 0 },
    ],
    [
      "a context smaller than the output limit",
      (body) => "max_tokens" in body,
      "'max_tokens' is too large: 4096",
      { reasoning_effort: "none" },
    ],
    [
      "Anthropic",
      (body) => JSON.stringify(body.response_format).includes("minimum"),
      "schema: For 'integer' type, properties maximum, minimum are not supported",
      { response_format: { type: "json_schema" } },
    ],
    [
      "DeepSeek",
      (body) => body.response_format.type === "json_schema",
      "This response_format type is unavailable now",
      { response_format: { type: "json_object" } },
    ],
  ])("adapts once to %s", async (_, isRejected, error, expectedBody) => {
    const json = { method: "", isInCourse: true, concepts: ["Prime"], percentWrong: 20 };
    server.setDefaultReply(({ body }) => (isRejected(body) ? { status: 400, error } : { json }));
    const model = server.connectModel();
    await tagWithModel(course, model, "Is 7 prime?");
    const requestCount = server.requests.length;
    expect(await tagWithModel(course, model, "Is 9 prime?")).toEqual({ concepts: ["prime"], difficulty: 0.2 });
    expect(server.requests.slice(requestCount)).toMatchObject([{ body: expectedBody }]);
  });
});

describe("a conversation", () => {
  it("sends tools with no reasoning, as OpenAI requires, and returns Gemini's thought signature", async () => {
    const extraContent = { google: { thought_signature: "c2ln" } };
    server.queueReplies({ toolCalls: [{ ...createCalculatorCall("6 * 7"), extraContent }] }, { text: HINT });
    expect(await requestHint()).toEqual({ kind: "reply", text: HINT });
    expect(server.requests[1].body).toMatchObject({ reasoning_effort: "none", tools: [{ type: "function" }] });
    expect(server.requests[1].body.messages.slice(-2)).toMatchObject([
      { role: "assistant", tool_calls: [{ id: "call-0", extra_content: extraContent }] },
      { role: "tool", tool_call_id: "call-0", content: "42" },
    ]);
  });

  it("calculates logarithms, and angles in radians or degrees", async () => {
    const expressions = ["log10(100)", "sin(pi/6)", "8*sin(30°)", "cos(60)", "ln(e^2)"];
    server.queueReplies({ toolCalls: expressions.map(createCalculatorCall) }, { text: HINT });
    await requestHint();
    const toolMessages = server.requests[1].body.messages.filter(({ role }) => role === "tool");
    expect(toolMessages.map(({ content }) => content)).toEqual(["2", "0.5", "4", "0.5", "2"]);
  });

  it("discards a truncated reply", async () => {
    server.queueReplies({ text: "First, you should", finishReason: "length" });
    expect(await requestHint()).toBeUndefined();
  });
});

describe("doctor's check of the vision model", () => {
  const checkVisionModel = () =>
    checkModels({ OPENAI_BASE_URL: server.url, OPENAI_VISION_MODEL: "vision", MODEL_TIMEOUT_MS: 20_000 });

  it("passes if the reply describes the image that was sent", async () => {
    server.queueReplies({ json: { left: "yellow", right: "purple" } });
    expect(await checkVisionModel()).toEqual([{ level: "ok", text: "vision reads images." }]);
    const imageUrl = server.requests[0].body.messages.at(-1).content[1].image_url.url;
    const { channels } = await sharp(Buffer.from(imageUrl.split(",")[1], "base64")).stats();
    // The mean of yellow (255, 255, 0) and purple (128, 0, 128), in units of 64.
    expect(channels.map(({ mean }) => Math.round(mean / 64))).toEqual([3, 2, 1]);
  });

  it.each([
    [{ json: { left: "red", right: "blue" } }, "cannot read images"],
    [
      { status: 400, error: "Invalid content type. image_url is only supported by certain models." },
      "cannot read images",
    ],
    [{ status: 400, error: "vision is not a multimodal model" }, "cannot read images"],
    [{ status: 404, error: "No endpoints found that support image input" }, "cannot read images"],
    [{ status: 500, error: "image input is not supported - hint: provide the mmproj" }, "cannot read images"],
    [{ status: 402 }, "no credit"],
  ])("reports the cause of %j", async (reply, expectedCause) => {
    server.setDefaultReply(reply);
    expect(await checkVisionModel()).toEqual([{ level: "fault", text: expect.stringContaining(expectedCause) }]);
  });
});
