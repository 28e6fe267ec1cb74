import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { HNSW_BACKEND } from "../../src/retrieval/hnsw-storage.ts";
import { writeIndexFile } from "../../src/retrieval/index-file.ts";
import { VectorIndex } from "../../src/retrieval/vector-index.ts";
import { ARRAY_BACKEND } from "../../src/retrieval/vector-storage.ts";

const tempDirectory = mkdtempSync(join(tmpdir(), "index-"));
afterAll(() => rmSync(tempDirectory, { recursive: true }));

/**
 * Returns the unit vector at `n / 1700` radians. The tests stay within a half circle, so nearby `n` give nearby
 * vectors.
 */
const createUnitVector = (n: number) => Float32Array.of(Math.cos(n / 1700), Math.sin(n / 1700));
const findNearestIds = (index: VectorIndex, n: number, candidateIds?: Set<string>) =>
  index.findNearest(createUnitVector(n), 2, candidateIds).map(({ id }) => id);

const BACKENDS = [
  ["arrays", ARRAY_BACKEND],
  ["hnsw", HNSW_BACKEND],
].filter(([, backend]) => backend);

describe.each(BACKENDS)("with the %s backend", (backendName, backend) => {
  async function createSavedIndex(name: string, count: number, step = 100) {
    const path = join(tempDirectory, backendName, name, "class.index");
    const index = await VectorIndex.open(path, "one", backend);
    for (let n = 0; n < count * step; n += step) index.add(`${n}`, createUnitVector(n));
    await index.save();
    return { path, index };
  }

  it("reopens from one file with mode 0600 with the same vectors, and accepts more", async () => {
    const { path } = await createSavedIndex("reopen", 300, 10);
    const index = await VectorIndex.open(path, "one", backend);
    for (let n = 3000; n < 5000; n += 10) index.add(`${n}`, createUnitVector(n));
    expect([index.size, index.has("70"), index.has("71")]).toEqual([500, true, false]);
    expect(index.getVector("70")).toEqual(createUnitVector(70));
    expect(findNearestIds(index, 2992)).toEqual(["2990", "3000"]);
    expect(readdirSync(dirname(path))).toEqual(["class.index"]);
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it("searches only a small or large candidate set, and never pads the results", async () => {
    const { index } = await createSavedIndex("among", 4500, 1);
    const largeCandidateSet = new Set(Array.from({ length: 2500 }, (_, n) => `${n + 2000}`));
    expect(findNearestIds(index, 1700, largeCandidateSet)).toEqual(["2000", "2001"]);
    expect(findNearestIds(index, 0, new Set(["900", "unknown"]))).toEqual(["900"]);
    expect(findNearestIds(await VectorIndex.open(undefined, "one", backend), 0)).toEqual([]);
  });

  it("opens empty after any corrupted byte or truncation, and for another embedder", async () => {
    const { path } = await createSavedIndex("damage", 20);
    expect((await VectorIndex.open(path, "two", backend)).size).toBe(0);
    const originalBytes = readFileSync(path);
    const property = fc.asyncProperty(
      fc.nat(originalBytes.length - 1),
      fc.boolean(),
      async (offset, shouldTruncate) => {
        writeFileSync(
          path,
          shouldTruncate
            ? originalBytes.subarray(0, offset)
            : originalBytes.map((byte, i) => (i === offset ? byte ^ 1 : byte)),
        );
        expect((await VectorIndex.open(path, "one", backend)).size).toBe(0);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("saves only when modified, and loses no vector added during a save", async () => {
    const { path, index } = await createSavedIndex("changes", 3);
    rmSync(path);
    await index.save();
    expect(readdirSync(dirname(path))).toEqual([]);

    index.add("0", createUnitVector(900));
    const firstSave = index.save();
    await new Promise(setImmediate);
    index.add("late", createUnitVector(1000));
    await Promise.all([firstSave, index.save()]);
    expect(findNearestIds(await VectorIndex.open(path, "one", backend), 990)).toEqual(["late", "0"]);
  });

  it.each([20, 1100])("leaves no trace of a removed vector among %i, and reuses its label", async (count) => {
    const { path, index } = await createSavedIndex(`remove-${count}`, count, 2);
    const vectorBytes = Buffer.from(createUnitVector(10).buffer);
    expect(readFileSync(path).includes(vectorBytes)).toBe(true);
    index.remove("10");
    await index.save();
    expect([vectorBytes, '"10"'].filter((bytes) => readFileSync(path).includes(bytes))).toEqual([]);

    const reopenedIndex = await VectorIndex.open(path, "one", backend);
    expect([reopenedIndex.size, reopenedIndex.has("10")]).toEqual([count - 1, false]);
    expect(findNearestIds(reopenedIndex, 10).sort()).toEqual(["12", "8"]);
    // Every stored vector has a negative similarity to this query, so an unfiltered zero vector would rank first.
    expect(findNearestIds(reopenedIndex, -2800)).toEqual(["0", "2"]);
    reopenedIndex.add("new", createUnitVector(10.5));
    expect(findNearestIds(reopenedIndex, 10.5)).toEqual(["new", "12"]);
  });

  it("resets when the vector dimension changes", async () => {
    const { index } = await createSavedIndex("swap", 3);
    index.add("new", Float32Array.of(0, 0, 1));
    expect([index.size, index.has("0"), findNearestIds(index, 0)]).toEqual([1, false, []]);
  });
});

it.runIf(process.env.CI)("hnswlib-node is built in CI", () => {
  expect(HNSW_BACKEND).toBeDefined();
});

describe.runIf(HNSW_BACKEND)("the graph", () => {
  it("replaces the array at 1,000 vectors, with every vector added or replaced meanwhile", async () => {
    const path = join(tempDirectory, "growth", "class.index");
    const index = await VectorIndex.open(path, "one");
    for (let n = 0; n < 990; n++) index.add(`${n}`, createUnitVector(n * 3));
    index.add("5", createUnitVector(4000));
    expect(index.hasGraph).toBe(false);
    for (let n = 990; n < 1000; n++) index.add(`${n}`, createUnitVector(n * 3));
    await index.save();

    const reopenedIndex = await VectorIndex.open(path, "one");
    expect([reopenedIndex.hasGraph, reopenedIndex.size]).toEqual([true, 1000]);
    expect(reopenedIndex.getVector("5")).toEqual(createUnitVector(4000));
    expect(findNearestIds(reopenedIndex, 2401)).toEqual(["800", "801"]);
    expect((await VectorIndex.open(path, "one", ARRAY_BACKEND)).size).toBe(0);
  });

  it("of a small index that release 0.1.0 saved opens as an array", async () => {
    const path = join(tempDirectory, "released", "class.index");
    const storage = HNSW_BACKEND.createStorage(2);
    storage.setVector(0, createUnitVector(7));
    await writeIndexFile(path, { embedderId: "one", ids: ["a"], storage });
    const index = await VectorIndex.open(path, "one");
    expect([index.hasGraph, index.getVector("a")]).toEqual([false, createUnitVector(7)]);
  });
});
