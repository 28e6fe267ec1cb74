import { FakeListChatModel } from "@langchain/core/utils/testing";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent } from "langchain";
import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { course } from "../support/course.ts";
import { startTestModel } from "../support/servers.ts";

const question = "A coat costs 45 pounds. Find 20% of its price.";
const problem = { question, key: "9" };
const imageUrl = "data:image/png;base64,AAAA";
const createSolution = (line: string, answer: string) => ({
  plan: "",
  isSolvable: true,
  steps: [{ explanation: "Multiply", line }],
  answer,
});
const createWarmUpDraft = (value: number) => ({
  question: `What is ${value} times 3?`,
  steps: [`${value} * 3 = ${value * 3}`],
  calculation: `${value} * 3`,
  key: `${value * 3}`,
  hint: "Multiply.",
});
const createFakeChat = (...replies: object[]) =>
  new FakeListChatModel({ responses: replies.map((reply) => JSON.stringify(reply)) });

async function startScriptedChat() {
  const server = await startTestModel();
  const configuration = { baseURL: server.url };
  return { server, chat: new ChatOpenAI({ model: "scripted", apiKey: "none", maxRetries: 0, configuration }) };
}

const solution = createSolution("45 * 0.2 = 9", "9");
const chainCases = [
  {
    name: "tag",
    chain: library.createTaggingChain(course, createFakeChat({ method: "", concepts: ["Prime"], percentWrong: 20 })),
    input: { question },
    expected: { concepts: ["prime"], difficulty: 0.2 },
  },
  {
    name: "solve",
    chain: library.createSolvingChain(createFakeChat(solution)),
    input: { question },
    expected: { answer: "9" },
  },
  {
    name: "solve-verified",
    chain: library.createVerifiedSolvingChain(createFakeChat(solution)),
    input: { question },
    expected: { key: "9", keySource: "model" },
  },
  {
    name: "diagnose",
    chain: library.createDiagnosisChain(
      course,
      createFakeChat({ analysis: "", errorType: "careless", step: null, missing: [], feedback: "It is 9." }),
    ),
    input: { problem, submission: { answer: "8" }, mark: library.markAttempt(course, problem, { answer: "8" }) },
    expected: { errorType: "careless", feedback: null },
  },
  {
    name: "review-method",
    chain: library.createMethodReviewChain(createFakeChat({ analysis: "", verdict: "sound", feedback: "Go on." })),
    input: { problem, work: "45 / 5" },
    expected: { verdict: "sound", feedback: "Go on." },
  },
  {
    name: "predict",
    chain: library.createPredictionChain(
      course,
      createFakeChat({ required: [], mastery: "", verdict: "wrong", confidence: 70, missing: ["Prime"] }),
    ),
    input: { question, history: [] },
    expected: { gaps: { prime: 0.7 } },
  },
  {
    name: "converse",
    chain: library.createConversationChain(course, new FakeListChatModel({ responses: ["What does per cent mean?"] })),
    input: { problem, turns: [{ text: "how?", verdicts: "", reply: null }] },
    expected: { kind: "reply", text: "What does per cent mean?" },
  },
  {
    name: "warm-up",
    chain: library.createWarmUpChain(
      course,
      // One reply fits both the generation and the verification schemas.
      createFakeChat({
        example: createWarmUpDraft(4),
        exercise: { ...createWarmUpDraft(4), question: "Triple 4." },
        working: "",
        answer: "12",
      }),
    ),
    input: { concept: "prime", question },
    expected: { exercise: { key: "12" } },
  },
  {
    name: "transcribe",
    chain: library.createWorkTranscriptionChain(createFakeChat({ work: "1 + 1", answer: "2" })),
    input: { imageUrl },
    expected: { work: "1 + 1", answer: "2" },
  },
  {
    name: "transcribe-problem",
    chain: library.createProblemTranscriptionChain(createFakeChat({ question: "Find x.", diagram: "AB is 3 cm." })),
    input: { imageUrl },
    expected: "Find x.\nDiagram: AB is 3 cm.",
  },
  {
    name: "transcribe-worksheet",
    chain: library.createWorksheetTranscriptionChain(createFakeChat({ text: "1. Find x." })),
    input: { imageUrl },
    expected: "1. Find x.",
  },
];

test.each(chainCases)("$name runs under that name on a model that is not OpenAI's", async (chainCase) => {
  const runNames: string[] = [];
  const callbacks = [{ awaitHandlers: true, handleChainStart: (...args) => void runNames.push(args[7]) }];
  const output = await chainCase.chain.invoke(chainCase.input, { callbacks });
  expect({ output, runName: runNames[0] }).toMatchObject({ output: chainCase.expected, runName: chainCase.name });
});

test("solve-verified gives no key if the solves disagree or their arithmetic is false", async () => {
  const { server, chat } = await startScriptedChat();
  const chain = library.createVerifiedSolvingChain(chat);
  server.setSideReply("solve", ({ prompt }) => ({
    json: prompt.includes("most direct") ? solution : createSolution("45 * 0.8 = 36", "36"),
  }));
  expect(await chain.invoke({ question })).toBeUndefined();
  server.setSideReply("solve", { json: createSolution("45 * 0.2 = 8", "8") });
  expect(await chain.invoke({ question })).toBeUndefined();
  expect(server.sideRequests.solve).toHaveLength(4);
});

test("response_format is sent only on request, and a reply that does not fit the schema throws", async () => {
  const { server, chat } = await startScriptedChat();
  server.queueReplies({ text: "Pardon?" }, { text: String.raw`{"work": "\frac{1}{2}", "answer": ""}` });
  await expect(library.createWorkTranscriptionChain(chat).invoke({ imageUrl })).rejects.toThrow(/JSON/);
  const { work } = await library.createWorkTranscriptionChain(chat, { format: "json_schema" }).invoke({ imageUrl });
  expect(work).toBe(String.raw`\frac{1}{2}`);
  expect(server.requests.map(({ body }) => body.response_format?.type)).toEqual([undefined, "json_schema"]);
});

test("one guard middleware gives each turn of a caller's agent one rewrite", async () => {
  const { server, chat } = await startScriptedChat();
  const guard = library.createGuardMiddleware((reply) =>
    library.findReplyViolation(reply, { problem, visibleText: "" }),
  );
  const agent = createAgent({ model: chat, middleware: [guard] });
  let messages = [];
  for (const rewrite of ["Find a tenth first.", "Then double it."]) {
    server.queueReplies({ text: "It is 9." }, { text: rewrite });
    // The scripted server gives every reply one id, by which the agent would replace the earlier reply.
    for (const message of messages) message.id = crypto.randomUUID();
    ({ messages } = await agent.invoke({ messages: [...messages, { role: "user", content: "Tell me." }] }));
    expect(messages.at(-1).text).toBe(rewrite);
  }
});

test("a rewrite that calls a tool is not followed by a second rewrite", async () => {
  const { server, chat } = await startScriptedChat();
  const toolCalls = [{ name: "calculate", args: { expression: "45 * 0.2" } }];
  server.queueReplies({ text: "It is 9." }, { toolCalls }, { text: "It is 9." });
  const turns = [{ text: "how?", verdicts: "", reply: null }];
  expect(await library.createConversationChain(course, chat).invoke({ problem, turns })).toBeUndefined();
  expect(server.requests).toHaveLength(3);
});
