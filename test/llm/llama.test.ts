import { describe, expect, it } from "vitest";

import { ERROR_TYPES } from "../../src/course/error-types.ts";
import { listJobs } from "../../src/evaluation/list-jobs.ts";
import { runJob } from "../../src/evaluation/run-job.ts";
import { encodePhoto } from "../../src/importers/photo.ts";
import { defineDiagnosisChain } from "../../src/llm/diagnose.ts";
import { generateWarmUpWithModel } from "../../src/llm/generate-warm-up.ts";
import { connectModel } from "../../src/llm/model.ts";
import { definePredictionChain } from "../../src/llm/predict.ts";
import { METHOD_REVIEW_CHAIN } from "../../src/llm/review-method.ts";
import { solveWithModel } from "../../src/llm/solve.ts";
import { tagWithModel } from "../../src/llm/tag.ts";
import { transcribePhoto } from "../../src/llm/transcribe.ts";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { verifyModelSolutions } from "../../src/marking/model-key.ts";
import { retrieveMisconceptions } from "../../src/retrieval/misconception-search.ts";
import { connectEmbedder } from "../../src/retrieval/remote-embedder.ts";
import { CONCEPT_IDS, course } from "../support/course.ts";

// Written for a model with random weights: these tests check the protocol, not answer quality.
describe.runIf(process.env.LLAMA_URL)("against a real llama.cpp server", () => {
  const problem = { question: "A rug is 6 m by 7 m. Find its area.", key: "42", concepts: ["area-calculation"] };

  function connectClients() {
    const failures: string[] = [];
    const recordFailure = ({ kind }: { kind: string }) => failures.push(kind);
    const options = { baseUrl: process.env.LLAMA_URL, name: "local", timeoutMs: 50_000, onFailure: recordFailure };
    return { model: connectModel(options), embedder: connectEmbedder(options), failures };
  }

  it("both probes succeed", async () => {
    const { model, embedder } = connectClients();
    expect([await model.probeServer(), await embedder.probeServer()]).toEqual([undefined, undefined]);
  });

  it("tags are restricted to course concepts, and their tokens are counted", async () => {
    const tokenCounts: number[] = [];
    const model = connectClients().model.addTokenListener((tokens) => tokenCounts.push(tokens));
    const tags = await tagWithModel(course, model, problem.question);
    expect(CONCEPT_IDS).toEqual(expect.arrayContaining(tags?.concepts ?? ["no reply"]));
    expect(tags?.difficulty).toBeLessThanOrEqual(1);
    expect(tokenCounts[0]).toBeGreaterThan(200);
  });

  it("a diagnosis has a known type", async () => {
    const submission = { answer: "26", work: "6 + 7 + 6 + 7 = 26" };
    const diagnosis = await connectClients().model.runChain(defineDiagnosisChain(course), {
      problem,
      submission,
      mark: markAttempt(course, problem, submission),
      misconceptions: await retrieveMisconceptions(course, problem, submission.work),
    });
    expect(ERROR_TYPES).toContain(diagnosis?.errorType);
  });

  it("a method review has a known verdict", async () => {
    const review = await connectClients().model.runChain(METHOD_REVIEW_CHAIN, { problem, work: "6 + 7 = 13" });
    expect(["sound", "wrong-method", "unsure"]).toContain(review?.verdict);
  });

  it("random solutions give no key", async () => {
    const { model, failures } = connectClients();
    expect(verifyModelSolutions(problem, (await solveWithModel(model, problem)) ?? [])).toBeUndefined();
    expect(failures).not.toContain("refused");
  });

  it("an evaluation measures the tokens and latency of a conversation", async () => {
    const job = listJobs(course).find(({ name }) => name === "leak");
    const result = await runJob({ ...job, cases: job.cases.slice(0, 1) }, connectClients().model);
    expect(result).toMatchObject({ failedCount: 0, counts: { leaks: 0 }, latencyMs: { p50: expect.any(Number) } });
    expect(result.tokens).toBeGreaterThan(200);
  });

  it("a well-formed but incorrect warm-up is discarded", async () => {
    const { model, failures } = connectClients();
    expect(await generateWarmUpWithModel(course, model, "custom:Bearings", problem.question)).toBeUndefined();
    expect(failures).toEqual([]);
  });

  it("a model without image input returns no transcript", async () => {
    expect(
      await transcribePhoto(connectClients().model, encodePhoto(Buffer.from("ffd8ffe000104a464946", "hex"))),
    ).toBeUndefined();
  });

  it("a context overflow is reported as too-long", async () => {
    const { model, failures } = connectClients();
    await model.runChain(definePredictionChain(course), {
      question: problem.question,
      history: Array(40).fill({ order: 0, question: "1 + 2 ".repeat(500), work: "", answer: "", correct: true }),
    });
    expect(failures).toEqual(["too-long"]);
  });

  it("embeddings have unit length, even of a text too long for the model", async () => {
    const vectors = await connectClients().embedder.embed([problem.question, "12 ÷ 4 ".repeat(2000)]);
    expect(vectors?.map((vector) => Math.hypot(...vector))).toEqual([expect.closeTo(1), expect.closeTo(1)]);
  });
});
