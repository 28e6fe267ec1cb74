// These tests run the bot in this process, with an injected clock.
import { describe, expect, test } from "vitest";
import { updateClassRevision } from "../../src/db/classes.ts";
import { resumeJobs } from "../../src/features/practice/model-jobs.ts";
import { parseSettings } from "../../src/interfaces/cli/settings.ts";
import { findFreePort, openNextAnswerForm, waitUntil } from "../support/process-fixture.ts";
import { startTestModel } from "../support/servers.ts";
import { startTestClass } from "../support/test-class.ts";
import { generateArray } from "../support/test-data.ts";

test("the rate limit allows a burst of 60 per student, then echoes the rejected answer, and does not affect other students", async () => {
  const testClass = await startTestClass({ STUDENT_BURST: "" });
  const student = testClass.createStudent();
  const form = await openNextAnswerForm(student);
  testClass.clock.now += 60_000;
  for (let count = 0; count < 70; count++) await student.requestSuggestions("practice", "topic", "me");
  const burstReplies = await Promise.all(generateArray(60, () => student.runCommand("help")));
  expect(burstReplies.filter(({ text }) => text.includes("NOT saved"))).toEqual([]);

  const fieldValues = { answer: "987654", work: "my working" };
  expect((await form.submit(fieldValues)).text).toMatch(/NOT saved.*987654.*my working/s);
  expect((await testClass.createStudent().runCommand("practice")).buttons).not.toEqual([]);
  testClass.clock.now += 500;
  expect((await form.submit(fieldValues)).title).toContain("Not quite");
});

describe("a model outage", () => {
  const TAGS = { method: "Multiply.", concepts: ["Plane Geometry"], percentWrong: 10 };
  const DIAGNOSIS = {
    analysis: "Added.",
    errorType: "wrong-concept",
    step: "I added",
    missing: [],
    feedback: "Sort them first.",
  };
  const buildQuestion = (length) => `A rectangle is ${length} cm long and 5 cm wide. Find its area.`;

  async function startClassInOutage() {
    const model = await startTestModel();
    model.setDefaultReply({ status: 401 });
    const testClass = await startTestClass(model.env);
    const restoreModel = () => model.setDefaultReply({ json: { word: "ready", ...TAGS, ...DIAGNOSIS } });
    return { model, testClass, restoreModel };
  }

  test("does not block requests, and pending tag and diagnosis jobs run immediately on recovery", async () => {
    const { model, testClass, restoreModel } = await startClassInOutage();
    const askQuestion = (length) => testClass.createStudent().runCommand("ask", { problem: buildQuestion(length) });
    for (let length = 6; length < 12; length++) await askQuestion(length);
    await testClass.app.backgroundTasks.waitUntilIdle();
    const requestCount = model.requests.length;
    const card = await askQuestion(12);
    const feedback = await (await openNextAnswerForm(testClass.createStudent())).submit({
      answer: "987654",
      work: "I added",
    });
    expect(model.requests).toHaveLength(requestCount);

    restoreModel();
    await testClass.app.models.text.probeServer();
    await testClass.app.backgroundTasks.waitUntilIdle();
    expect((await testClass.loadInstance(card)).problem.concepts).toEqual(["plane-geometry"]);
    expect((await feedback.waitForEdit()).text).toContain("Sort them first.");
  });

  test("drops no job in a low-traffic class, where the few failures appear specific to that job", async () => {
    const { testClass, restoreModel } = await startClassInOutage();
    const card = await testClass.createStudent().runCommand("ask", { problem: buildQuestion(12) });
    await testClass.app.backgroundTasks.waitUntilIdle();
    for (let minute = 0; minute < 10; minute++) await resumeJobs(testClass.app, () => true);
    restoreModel();
    await testClass.app.models.text.probeServer();
    await testClass.app.backgroundTasks.waitUntilIdle();
    expect((await testClass.loadInstance(card)).problem.concepts).toEqual(["plane-geometry"]);
  });
});

test("the model cache is rebuilt if and only if another process has rewritten the log", async () => {
  const testClass = await startTestClass();
  await testClass.answerCorrectly(await testClass.createStudent().runCommand("practice", { topic: "Median" }));
  const { modelCache, id } = await testClass.app.classRegistry.getClassContext(testClass.discord.defaultGuild.id);
  const initialTracer = await modelCache.getTracer();
  await testClass.app.classRegistry.rebuildStaleCaches();
  expect(await modelCache.getTracer()).toBe(initialTracer);
  await testClass.app.store.writeUnguarded((db) => updateClassRevision(db, id));
  await testClass.app.classRegistry.rebuildStaleCaches();
  expect(await modelCache.getTracer()).not.toBe(initialTracer);
});

test("/health reflects the gateway state, and /metrics counts replies without student ids", async () => {
  const HEALTH_PORT = await findFreePort();
  const testClass = await startTestClass({ HEALTH_PORT, LOG_LEVEL: "silent" });
  const fetchPath = (path) => fetch(`http://127.0.0.1:${HEALTH_PORT}${path}`);
  const student = testClass.createStudent();
  await student.runCommand("help");
  expect(await (await fetchPath("/health")).json()).toMatchObject({
    ok: true,
    gateway: true,
    store: true,
    model: null,
  });
  const metrics = await (await fetchPath("/metrics")).text();
  expect(metrics).toContain('concept_tutor_reply_seconds_count{outcome="answered"} 1');
  expect(metrics).toContain("process_resident_memory_bytes");
  expect(metrics).not.toContain(student.id);
  expect((await fetchPath("/")).status).toBe(404);
  await expect(startTestClass({ HEALTH_PORT })).rejects.toThrow("Choose another HEALTH_PORT");

  testClass.discord.gateway.dropConnections();
  await waitUntil(() => testClass.discord.gateway.resumes).toBe(1);
  await waitUntil(async () => (await fetchPath("/health")).status).toBe(200);
  testClass.discord.gateway.dropConnections(4004);
  await waitUntil(async () => (await fetchPath("/health")).status).toBe(503);
});

test.each([{ SHARD_IDS: "0" }, { SHARD_IDS: "2", SHARD_COUNT: "2" }, { SHARD_IDS: "one", SHARD_COUNT: "2" }])(
  "the shard settings %o are rejected with an error that names SHARD_IDS",
  (variables) => expect(() => parseSettings(variables)).toThrow("Bad setting SHARD_IDS"),
);
