import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { convertProblemToItem } from "../../src/db/problem-item.ts";
import { createClassState, getAttemptLog, getStudentState } from "../../src/tracing/class-state.ts";
import { computeCorrectnessFeatures } from "../../src/tracing/correctness-features.ts";
import { computeAttributionFeatures, computeGapFeatures } from "../../src/tracing/gap-model.ts";
import { createItem } from "../../src/tracing/item.ts";
import { BUILT_IN_PRIORS } from "../../src/tracing/priors.ts";
import { EMPTY_NEIGHBOR_FEATURES } from "../../src/tracing/similarity.ts";
import { Tracer } from "../../src/tracing/tracer.ts";
import { course } from "../support/course.ts";
import { AREA_ID, generateArray, RATIO_ID } from "../support/test-data.ts";
import { createTracerFixture } from "../support/tracer-fixture.ts";

describe("the forecast", () => {
  it("starts near a problem's difficulty when the class has no attempts", () => {
    const { tracer, createProblem } = createTracerFixture();
    for (const difficulty of [0.1, 0.3, 0.5, 0.7]) {
      expect(
        Math.abs(tracer.computeForecast("a", createProblem(AREA_ID, difficulty)).pWrong - difficulty),
      ).toBeLessThan(0.16);
    }
  });

  it("increases pWrong with an item's trickiness", () => {
    const { tracer, createProblem } = createTracerFixture();
    const item = createProblem(AREA_ID, 0.3);
    const forecastPWrong = (trickiness: number) => tracer.computeForecast("a", { ...item, trickiness }).pWrong;
    expect(forecastPWrong(0.1)).toBeGreaterThan(forecastPWrong(-0.1) + 0.1);
  });

  it("weights the class's results above a difficulty rating", () => {
    const { tracer, createProblem, recordAttempt } = createTracerFixture();
    const [underratedItem, overratedItem] = [createProblem(AREA_ID, 0.1), createProblem(AREA_ID, 0.6)];
    generateArray(40, (i) => [
      recordAttempt(`s${i}`, underratedItem, "unclear"),
      recordAttempt(`s${i}`, overratedItem, "right"),
    ]);
    expect(tracer.computeForecast("new", underratedItem).pWrong).toBeGreaterThan(0.5);
    expect(tracer.computeForecast("new", overratedItem).pWrong).toBeLessThan(0.3);
  });

  it("generalizes the class's results to the same wording with other numbers", () => {
    const { tracer, createProblem, recordAttempt } = createTracerFixture();
    const createPathItem = (n: number) =>
      createProblem(AREA_ID, 0.3, `A path ${n} m wide runs round a circular lawn. Find its area.`);
    const createTilesItem = (n: number) =>
      createProblem(AREA_ID, 0.3, `How many square tiles cover a floor ${n} m by 3 m?`);
    generateArray(8, (i) => [
      recordAttempt(`s${i}`, createPathItem(i + 2), "wrong-concept"),
      recordAttempt(`s${i}`, createTilesItem(i + 2), "right"),
    ]);
    expect(tracer.computeForecast("new", createPathItem(20)).pWrong).toBeGreaterThan(
      tracer.computeForecast("new", createTilesItem(20)).pWrong + 0.15,
    );
  });

  it("takes gaps as strong evidence of a gap, unclear answers as weaker, and slips as the weakest", () => {
    const { tracer, createProblem, recordAttempt } = createTracerFixture();
    const kinds = ["wrong-concept", "unclear", "careless"] as const;
    generateArray(4, () => kinds.map((kind) => recordAttempt(kind, createProblem(AREA_ID), kind)));
    const [pGapAfterGaps = 0, pGapAfterUnclear = 0, pGapAfterSlips = 0] = kinds.map(
      (kind) => tracer.computeForecast(kind, createProblem(AREA_ID)).pGap,
    );
    expect(pGapAfterGaps).toBeGreaterThan(pGapAfterUnclear);
    expect(pGapAfterUnclear).toBeGreaterThan(pGapAfterSlips);
  });

  it("is unchanged by aided correct attempts", () => {
    const { tracer, createProblem, recordAttempt } = createTracerFixture();
    const item = createProblem(AREA_ID);
    const initialPWrong = tracer.computeForecast("a", item).pWrong;
    generateArray(10, () => recordAttempt("a", item, "aided"));
    expect(tracer.computeForecast("a", item).pWrong).toBeCloseTo(initialPWrong, 2);
  });

  it("predicts a higher pWrong for a concept with a weak prerequisite", () => {
    const { tracer, createProblem, recordAttempt } = createTracerFixture();
    generateArray(6, () => [
      recordAttempt("a", createProblem("prime-factorization"), "unclear"),
      recordAttempt("a", createProblem(AREA_ID), "right"),
    ]);
    const forecastPWrong = (concept: string) => tracer.computeForecast("a", createProblem(concept)).pWrong;
    expect(forecastPWrong("greatest-common-divisor")).toBeGreaterThan(forecastPWrong("median"));
  });

  it("lists the reasons for a warning", () => {
    const { tracer, createProblem, recordAttempt } = createTracerFixture();
    expect(tracer.computeForecast("a", createProblem(AREA_ID)).reasons).toEqual([]);
    generateArray(3, () => recordAttempt("a", createProblem(AREA_ID), "wrong-concept"));
    expect(tracer.computeForecast("a", createProblem(AREA_ID)).reasons).toContain(
      "3 earlier attempts showed a gap in Area Calculation.",
    );
  });

  it("blends in a model's prediction by its weight", () => {
    const { tracer, createProblem, recordAttempt } = createTracerFixture();
    generateArray(5, () => recordAttempt("a", createProblem("median"), "unclear"));
    const item = createProblem(AREA_ID, 0.05);
    const prediction = { pWrong: 0.9, missing: [RATIO_ID], gaps: { [RATIO_ID]: 0.9 }, reasoning: "Shaky on ratios." };
    expect(tracer.computeForecast("a", item, { prediction, weight: 1 })).toMatchObject({
      pWrong: 0.9,
      missing: [RATIO_ID],
    });
    const meanPWrong = (0.9 + tracer.computeForecast("a", item).pWrong) / 2;
    expect(tracer.computeForecast("a", item, { prediction, weight: 0.5 }).pWrong).toBeCloseTo(meanPWrong);
  });

  it("returns consistent probabilities for any concept names and any sequence of results", async () => {
    const concepts = fc.subarray([AREA_ID, "__proto__", "constructor", "分数"]);
    const result = fc.constantFrom("right", "aided", "careless", "unclear", "wrong-concept");
    const step = fc.tuple(concepts, fc.constantFrom(0, 0.4, 1), result, concepts);
    const property = fc.property(fc.array(step, { minLength: 30, maxLength: 100 }), (steps) => {
      const { tracer, createProblem, recordAttempt } = createTracerFixture();
      for (const [requiredConcepts, difficulty, outcome, missing] of steps) {
        const item = createProblem(requiredConcepts, difficulty);
        const { pWrong, pGap, gaps } = tracer.computeForecast("a", item);
        expect(pWrong > 0 && pWrong < 1 && pGap <= pWrong).toBe(true);
        expect(Object.values(gaps).filter((gap) => gap > 0 && gap <= pGap)).toHaveLength(requiredConcepts.length);
        recordAttempt("a", item, outcome, missing);
      }
      expect(tracer.computeForecast("b", createProblem("unmet")).pWrong).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it("has a built-in prior for each feature, in feature order", () => {
    const state = createClassState(BUILT_IN_PRIORS);
    const student = getStudentState(state, "a");
    const item = createItem(course, { concepts: [AREA_ID] });
    const predictionContext = {
      course,
      state,
      student,
      item,
      log: getAttemptLog(state, student),
      repeatPositions: [],
      similarAttempts: [],
      neighborFeatures: EMPTY_NEIGHBOR_FEATURES,
    };
    expect(Object.keys(computeCorrectnessFeatures(predictionContext))).toEqual(Object.keys(BUILT_IN_PRIORS.wrong));
    expect(Object.keys(computeGapFeatures(predictionContext))).toEqual(Object.keys(BUILT_IN_PRIORS.gap));
    expect(Object.keys(computeAttributionFeatures(predictionContext, AREA_ID))).toEqual(
      Object.keys(BUILT_IN_PRIORS.blame),
    );
  });
});

describe("a checkpoint", () => {
  it("restores an equivalent tracer, and is not mutated by forecasts or later evidence", () => {
    const { tracer, getVector, createProblem, recordAttempt } = createTracerFixture();
    const item = createProblem(AREA_ID, 0.4, "Find the area of a square of side 3 cm.");
    generateArray(7, (i) => recordAttempt("a", item, i % 2 ? "right" : "wrong-concept"));
    const bytes = tracer.serializeState();
    const original = Buffer.from(bytes);
    tracer.computeForecast("stranger", createProblem("unmet"));
    expect(original.equals(tracer.serializeState())).toBe(true);

    const loaded = Tracer.deserializeState(course, bytes, getVector);
    const attemptEvidence = {
      kind: "attempt",
      student: "a",
      attempt: 99,
      item,
      at: 5,
      correct: true,
      aided: false,
    } as const;
    for (const target of [tracer, loaded]) target?.applyEvidence({ ...attemptEvidence, errorType: null, missing: [] });
    expect(loaded?.computeForecast("a", item)).toEqual(tracer.computeForecast("a", item));
    expect(loaded?.listAttempts("a")).toEqual(tracer.listAttempts("a"));
    expect(original.equals(bytes)).toBe(true);
  });

  it("is rejected when corrupted", () => {
    const { tracer, getVector } = createTracerFixture();
    const bytes = tracer.serializeState();
    const bitFlippedBytes = bytes.map((byte, i) => (i === 500 ? byte ^ 1 : byte));
    for (const corruptedBytes of [bitFlippedBytes, bytes.subarray(0, -1), new Uint8Array(2)]) {
      expect(Tracer.deserializeState(course, corruptedBytes, getVector)).toBeUndefined();
    }
  });
});

describe("an item", () => {
  it("is identified by its template, else its wording, else its id", () => {
    expect(createItem(course, { template: "t", question: "Add 2 and 3." }).id).toBe("template:t");
    expect(createItem(course, { question: " add 2  and 3.", problem: "1" }).id).toBe(
      createItem(course, { question: "Add 2 and 3." }).id,
    );
    expect(createItem(course, { problem: "7" })).toEqual({
      id: "problem:7",
      concepts: [],
      difficulty: null,
      rated: false,
    });
  });

  it("has a trickiness only with a rating, and the same value in the bot as in a backtest", () => {
    const problemFields = {
      question: "Find the area of a circle of radius 3 cm.",
      concepts: [AREA_ID],
      difficulty: 0.3,
    };
    const item = createItem(course, problemFields);
    expect(item).toMatchObject({ difficulty: 0.3, trickiness: expect.any(Number) });
    expect(convertProblemToItem({ ...problemFields, item: item.id, taggedBy: "teacher" })).toEqual(item);
    expect(createItem(course, { question: problemFields.question }).trickiness).toBeUndefined();
    expect(createItem(course, { ...problemFields, template: "t" }).trickiness).toBeUndefined();
  });

  it("keeps the supplied tags, and estimates the rest", () => {
    const item = createItem(course, { question: "Find the area of a circle of radius 3 cm.", concepts: ["Circles"] });
    expect(item).toMatchObject({ concepts: ["Circles"], difficulty: expect.any(Number), rated: false });
  });
});
