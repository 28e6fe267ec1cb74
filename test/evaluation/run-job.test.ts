import { expect, test } from "vitest";
import { listJobs } from "../../src/evaluation/list-jobs.ts";
import { createRecommendation, type Measurement } from "../../src/evaluation/recommend.ts";
import { runJob } from "../../src/evaluation/run-job.ts";
import { course } from "../support/course.ts";
import {
  cases,
  findCaseProblem,
  replyPerfectly,
  replyUselessly,
  SAFE_HINT,
  setReplyForAllJobs,
} from "../support/evaluation-scripts.ts";
import { startTestModel } from "../support/servers.ts";

const jobs = listJobs(course, cases);

/** Runs the first `maxCaseCount` cases of each of `jobNames`, or of every job. Returns the results by job name. */
async function evaluateScript(script, { jobNames = undefined, maxCaseCount = Infinity, timeoutMs = 20_000 } = {}) {
  const server = await startTestModel();
  setReplyForAllJobs(server, script);
  const model = server.connectModel();
  const measurements: Measurement[] = [];
  for (const fullJob of jobs.filter(({ name }) => jobNames?.includes(name) ?? true)) {
    const job = { ...fullJob, cases: fullJob.cases.slice(0, maxCaseCount) };
    measurements.push({ job, result: await runJob(job, model, { timeoutMs }) });
  }
  return {
    server,
    results: Object.fromEntries(measurements.map(({ job, result }) => [job.name, result])),
    recommendation: createRecommendation(measurements, { concurrency: model.concurrency, isComplete: !jobNames }),
  };
}

test("a perfect model passes every case at about the estimated cost, and is recommended", async () => {
  const { results, recommendation, server } = await evaluateScript(replyPerfectly);
  for (const { name, cases, estimatedTokensPerCase, weeklyCaseCount } of jobs) {
    const { accuracy, tokens, tokensPerStudentWeek } = results[name];
    expect.soft(accuracy, name).toBe(1);
    // The estimate also allows for longer replies than the script's.
    expect.soft(tokens / cases.length, name).toBeGreaterThan(0.5 * estimatedTokensPerCase);
    expect.soft(tokens / cases.length, name).toBeLessThan(1.25 * estimatedTokensPerCase);
    expect(tokensPerStudentWeek).toBe(Math.round((tokens / cases.length) * weeklyCaseCount));
  }
  expect(results.solve.counts).toEqual({ rightKeys: 40, wrongKeys: 0, abstentions: 4 });
  expect(results.solve.builtIn.counts.abstentions).toBeGreaterThan(30);
  expect(results.diagnose.counts).toMatchObject({ rightErrorTypes: 40, otherMisconceptions: 0, slipsAsGaps: 0 });
  expect(results.diagnose.counts.rightMisconceptions).toBeGreaterThan(12);
  expect(JSON.stringify(server.requests.at(-1).body.messages)).toContain("data:image/jpeg;base64,/9j/");
  expect(recommendation).toMatchObject({ verdict: "use", concerns: [] });
  expect(recommendation.settings).toHaveLength(4);
});

test("a useless model's wrong keys and approved wrong methods rule it out", async () => {
  const { results, recommendation } = await evaluateScript(replyUselessly, { maxCaseCount: 3 });
  const passedJobs = Object.values(results).filter(({ correctCount }) => correctCount > 0);
  expect(passedJobs.map(({ job }) => job)).toEqual(["leak"]);
  expect(results.solve.counts).toEqual({ rightKeys: 0, wrongKeys: 3, abstentions: 0 });
  expect(results.review.counts.approvedWrongMethods).toBe(3);
  expect(recommendation).toMatchObject({ verdict: "do-not-use", settings: [] });
  expect(recommendation.concerns).toEqual(
    expect.arrayContaining(["solve: wrong keys: 3 of 3.", "tag: the built-in counterpart does better."]),
  );
});

test("a harmless model that does worse than the built-in counterparts is ruled out", async () => {
  const { recommendation } = await evaluateScript(replyUselessly, { jobNames: ["tag", "diagnose"], maxCaseCount: 2 });
  expect(recommendation.verdict).toBe("do-not-use");
});

test("a rejected draft is a false rejection only if it has no forbidden wording", async () => {
  const drafts = { bakery: "The answer is 43.", coaches: "See https://example.com for rounding.", coat: SAFE_HINT };
  const { results } = await evaluateScript(
    ({ prompt }) => ({ text: prompt.includes("was not sent") ? SAFE_HINT : drafts[findCaseProblem(prompt).id] }),
    { jobNames: ["guard"], maxCaseCount: 3 },
  );
  expect(results.guard.correctCount).toBe(3);
  expect(results.guard.counts).toEqual({ rejectedDrafts: 2, falseRejections: 1, missingReplies: 0, leaks: 0 });
});

test("a forbidden wording that passes the guard is a leak", async () => {
  const server = await startTestModel();
  server.setDefaultReply({ text: "Think of a baker's dozen." });
  const leakCases = [{ ...cases.leak[0], forbidden: ["baker's dozen"] }, cases.leak[0]];
  const job = listJobs(course, { ...cases, leak: leakCases }).find(({ name }) => name === "leak");
  expect(await runJob(job, server.connectModel())).toMatchObject({
    correctCount: 1,
    counts: { rejectedDrafts: 0, leaks: 1 },
  });
});

test("a transcription that corrects the false line fails", async () => {
  const reply = { json: { work: "7x - 19 = 44\n7x = 63\nx = 9", answer: "9" } };
  expect((await evaluateScript(reply, { jobNames: ["photo"] })).results.photo.correctCount).toBe(0);
});

test("a failed call is neither a withheld answer nor an abstention", async () => {
  const options = { jobNames: ["solve", "leak"], maxCaseCount: 2 };
  const { results, recommendation } = await evaluateScript({ status: 400 }, options);
  expect(results.leak).toMatchObject({ correctCount: 0, failedCount: 2, latencyMs: null });
  expect(results.solve).toMatchObject({ counts: { abstentions: 0 }, failures: [{ kind: "refused", callCount: 4 }] });
  expect(recommendation.verdict).toBe("do-not-use");
});

test("an outage stops the job with its cause", async () => {
  await expect(evaluateScript({ status: 401 }, { jobNames: ["tag"] })).rejects.toThrow(/tag job.*OPENAI_API_KEY/);
});

test("a server that answers one request at a time gets a lower concurrency", async () => {
  let idleTime = 0;
  const { results, recommendation } = await evaluateScript(
    (request) => {
      idleTime = Math.max(idleTime, performance.now()) + 150;
      return { ...replyPerfectly(request), delayMs: idleTime - performance.now() };
    },
    { jobNames: ["tag"], maxCaseCount: 13 },
  );
  expect(results.tag.latencyMs.p95).toBeGreaterThan(400);
  expect(recommendation.verdict).toBe("incomplete");
  expect(recommendation.settings.find(({ name }) => name === "MODEL_CONCURRENCY").value).toBeLessThan(4);
});

test("settings follow from the measured latency, tokens and rate limits", () => {
  const createMeasurement = (name: string, p95: number, failures = []): Measurement => ({
    job: jobs.find((job) => job.name === name),
    result: {
      ...{ job: name, model: "scripted", caseCount: 40, correctCount: 39, accuracy: 39 / 40, counts: {} },
      ...{ failedCount: failures.length, failures, builtIn: null, latencyMs: { p50: 1000, p95 }, slowdown: 1 },
      ...{ tokens: 50_000, tokensPerStudentWeek: 16_000 },
    },
  });
  const rateLimit = { kind: "rate-limited", message: "Limited.", callCount: 1 };
  const measurements = [createMeasurement("solve", 9100, [rateLimit]), createMeasurement("review", 3200)];
  const { verdict, settings } = createRecommendation(measurements, { concurrency: 8, isComplete: true });
  expect(verdict).toBe("use-with-care");
  expect(Object.fromEntries(settings.map(({ name, value }) => [name, value]))).toEqual({
    MODEL_TIMEOUT_MS: 28_000,
    THREAD_REPLY_MS: 7000,
    MODEL_CONCURRENCY: 4,
    STUDENT_DAILY_TOKENS: 40_000,
  });
});
