import { globSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ClassModelLoader } from "../../src/class-model/class-model-loader.ts";
import { appendToLog } from "../../src/db/log.ts";
import { saveStudent } from "../../src/db/students.ts";
import { filterSources } from "../../src/features/practice/source-lists.ts";
import { MINUTE_MS } from "../../src/shared/time.ts";
import { computeItemId } from "../../src/tracing/item.ts";
import { eraseOwnData, findStoredMarkers } from "../support/erasure-checks.ts";
import { startTestClass } from "../support/test-class.ts";
import { generateArray } from "../support/test-data.ts";

const QUESTION = "Solve 3x + 98761 = 98770";
const OTHER_QUESTION = "Solve 2x + 1 = 121";

async function startClassWithQuestions() {
  const testClass = await startTestClass();
  const [ana, ben] = [testClass.createStudent("Anastasia Zed"), testClass.createStudent("Ben")];
  await testClass.submitAnswer(await ana.runCommand("ask", { problem: QUESTION }), "6", "zebrawork");
  await testClass.submitAnswer(await ben.runCommand("ask", { problem: OTHER_QUESTION }), "60");
  const classContext = await testClass.app.classRegistry.getClassContext(ana.guild.id);
  const { modelCache } = classContext;
  const countAttempts = async ({ id }) => (await modelCache.getTracer()).listAttempts(id).length;
  return { testClass, ana, ben, classContext, modelCache, countAttempts };
}

/** Lengthens the log with entries that are cheap to replay. */
const appendLogEntries = ({ app, discord }, entryCount: number) =>
  app.store.writeUnguarded(async (db) => {
    const classId = discord.defaultGuild.id;
    await saveStudent(db, classId, { id: "other", name: "Other", roles: [], teacher: false, noticed: true });
    const entries = generateArray(entryCount, () => ({ kind: "warm-up-passed", student: "other", concept: "area" }));
    await appendToLog(db, classId, entries);
  });

/** Holds back the result of every later model load, as a long replay does, until `release` is called. */
function delayModelLoads() {
  const { promise, resolve: release } = Promise.withResolvers<void>();
  const { loadModel } = ClassModelLoader.prototype;
  const spy = vi.spyOn(ClassModelLoader.prototype, "loadModel").mockImplementation(async function (index) {
    const model = await loadModel.call(this, index);
    await promise;
    return model;
  });
  onTestFinished(() => {
    release();
    spy.mockRestore();
  });
  return { release, spy };
}

describe("eviction", () => {
  test("an idle class is saved and unloaded, and continues from its files", async () => {
    const { testClass, ana, modelCache, countAttempts } = await startClassWithQuestions();
    const { app, clock, dataDir } = testClass;
    const card = await ana.runCommand("practice");
    const attempts = (await modelCache.getTracer()).listAttempts(ana.id);
    clock.now += 14 * MINUTE_MS;
    await app.classRegistry.refreshCaches();
    expect(modelCache.isLoaded).toBe(true);

    clock.now += MINUTE_MS;
    await app.classRegistry.findClassContext(ana.guild.id);
    await app.classRegistry.refreshCaches();
    expect(modelCache.isLoaded).toBe(false);
    const files = readdirSync(join(dataDir, "derived"), { recursive: true }).join();
    expect(files).toMatch(/\/index/);
    expect(files).toMatch(/\/tracer/);

    const embed = vi.spyOn(app.embedder, "embed");
    onTestFinished(() => embed.mockRestore());
    expect((await modelCache.getTracer()).listAttempts(ana.id)).toEqual(attempts);
    expect(await modelCache.findVector(computeItemId({ question: QUESTION }))).toBeDefined();
    expect(embed).not.toHaveBeenCalled();
    await testClass.answerCorrectly(card);
    expect(await countAttempts(ana)).toBe(2);
  });

  test("a class that is used while it is saved stays loaded", async () => {
    const { classContext, modelCache } = await startClassWithQuestions();
    const eviction = classContext.evictCaches();
    const item = { id: "late", getQuestion: () => "What is 6 × 7?" };
    await Promise.all([modelCache.indexItems(classContext.createWriteScope(), [item]), eviction]);
    expect(modelCache.isLoaded).toBe(true);
    expect(await modelCache.findVector("late")).toBeDefined();
  });
});

test("erasing a member with no work replays and embeds nothing, then or after a restart", async () => {
  const { testClass, ana, modelCache } = await startClassWithQuestions();
  await appendLogEntries(testClass, 2500);
  const tracer = await modelCache.getTracer();
  const embed = vi.spyOn(testClass.app.embedder, "embed");
  const applyEvidence = vi.spyOn(Object.getPrototypeOf(tracer), "applyEvidence");
  onTestFinished(() => vi.restoreAllMocks());

  expect((await eraseOwnData(testClass.createStudent("Visitor"))).text).toContain("is gone");
  expect(await modelCache.getTracer()).toBe(tracer);
  await testClass.restartBot();
  const classContext = await testClass.app.classRegistry.getClassContext(ana.guild.id);
  expect((await classContext.modelCache.getTracer()).listAttempts(ana.id)).toHaveLength(1);
  expect([embed.mock.calls.length, applyEvidence.mock.calls.length]).toEqual([0, 0]);
});

test("erasing a member with no work renames the saved files instead of writing them again", async () => {
  const { testClass, modelCache } = await startClassWithQuestions();
  await testClass.app.classRegistry.saveCaches();
  const listCacheFiles = () =>
    globSync(join(testClass.dataDir, "derived/*/*")).map((path) => ({ path, modifiedAt: statSync(path).mtimeMs }));
  const previousFiles = listCacheFiles();

  await eraseOwnData(testClass.createStudent("Visitor"));
  const files = listCacheFiles();
  expect(files.map(({ path }) => basename(path)).sort()).toEqual(["index", "tracer"]);
  expect(files.map(({ modifiedAt }) => modifiedAt)).toEqual(previousFiles.map(({ modifiedAt }) => modifiedAt));
  expect(dirname(files[0].path)).not.toBe(dirname(previousFiles[0].path));
  expect((await modelCache.getIndex()).vectors.size).toBe(2);
});

test("a background checkpoint keeps no entry of a member who is erased before the tracer reads it", async () => {
  const { testClass, ana, modelCache } = await startClassWithQuestions();
  const leaver = testClass.createStudent("Leaver");
  await leaver.runCommand("help");
  await appendLogEntries(testClass, 2500);
  await modelCache.getTracer();
  const entry = { kind: "warm-up-passed", student: leaver.id, concept: "area" };
  await testClass.app.store.writeUnguarded((db) => appendToLog(db, ana.guild.id, [entry]));
  await testClass.app.classRegistry.refreshCaches();

  await eraseOwnData(leaver);
  expect(await findStoredMarkers(testClass.storeEnv, [leaver.id])).toEqual([]);
});

describe("in a class with a long log", () => {
  test("corrections are confirmed before the replay, share it, and a report waits for it", async () => {
    const { testClass, ana, ben, modelCache, countAttempts } = await startClassWithQuestions();
    await appendLogEntries(testClass, 2500);
    const teacher = testClass.createTeacher();
    const { release, spy } = delayModelLoads();
    const changeAttempts = async ({ id }) => {
      const card = await teacher.runCommand("class student", { student: id });
      return (await card.choose(card.menus[0].label, "all")).text;
    };
    expect(await changeAttempts(ana)).toContain("Voided 1 attempt");
    expect(await changeAttempts(ben)).toContain("Voided 1 attempt");
    expect(await changeAttempts(ana)).toContain("Restored 1 attempt");
    expect(await countAttempts(ben)).toBe(1);

    const pendingTracer = modelCache.getTracerAfterRebuild();
    release();
    const tracer = await pendingTracer;
    expect([ana, ben].map(({ id }) => tracer.listAttempts(id).length)).toEqual([1, 0]);
    expect(spy).toHaveBeenCalledTimes(2);
  });

  test("an erasure is confirmed before the replay, and no erased work is served meanwhile", async () => {
    const { testClass, ana, ben, modelCache, countAttempts } = await startClassWithQuestions();
    await appendLogEntries(testClass, 21_000);
    await testClass.app.classRegistry.saveCaches();
    await modelCache.getTracer();
    const { release, spy } = delayModelLoads();
    // This rebuild reads the log before the erasure, and ends after it.
    await modelCache.rebuildModel();
    await vi.waitFor(() => expect(spy).toHaveBeenCalled());

    expect((await eraseOwnData(ana)).text).toMatch(/out of my records.*wiping its traces/s);
    expect([await countAttempts(ana), await countAttempts(ben)]).toEqual([0, 1]);
    await testClass.answerCorrectly(await ben.runCommand("practice"));
    release();
    expect((await modelCache.getTracerAfterRebuild()).listAttempts(ana.id)).toEqual([]);

    await testClass.app.backgroundTasks.waitUntilIdle();
    expect([await countAttempts(ana), await countAttempts(ben)]).toEqual([0, 2]);
    const [erasedItemId, keptItemId] = [QUESTION, OTHER_QUESTION].map((question) => computeItemId({ question }));
    expect((await modelCache.getIndex()).vectors.listIds()).toEqual([keptItemId]);
    await testClass.app.classRegistry.saveCaches();
    const markers = [ana.id, ana.name, "zebrawork", "3x + 98761", erasedItemId];
    expect(await findStoredMarkers(testClass.storeEnv, markers)).toEqual([]);
  });
});

test("an erasure clears the cached source lists, whose keys may name a class's own concepts", async () => {
  const testClass = await startTestClass();
  const sources = [{ isFixed: true }, { isFixed: false }];
  const listTemplates = () => filterSources(sources, "concept custom:Walrus", ({ isFixed }) => !isFixed);
  const cachedList = listTemplates();
  expect(listTemplates()).toBe(cachedList);
  await eraseOwnData(testClass.discord.createMember());
  expect(listTemplates()).not.toBe(cachedList);
});
