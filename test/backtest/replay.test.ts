import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runBaselines } from "../../src/backtest/baselines.ts";
import { createScorer } from "../../src/backtest/metrics.ts";
import { createTrials, embedTrials, replayExperiment } from "../../src/backtest/replay.ts";
import { getGroundTruth } from "../../src/backtest/report.ts";
import type { RecordWith } from "../../src/importers/record.ts";
import { builtInEmbedder } from "../../src/retrieval/embedder.ts";
import { createSeededRandom } from "../../src/shared/random.ts";
import { course } from "../support/course.ts";
import { AREA_ID, generateArray, RATIO_ID } from "../support/test-data.ts";

type StudentRecords = RecordWith<"student">[];

async function computeAllForecasts(history: StudentRecords, test: StudentRecords, frozen: boolean) {
  const trials = { course, history: createTrials(course, history), test: createTrials(course, test) };
  const getVector = await embedTrials([...trials.history, ...trials.test], builtInEmbedder);
  const experiment = { course, ...trials, frozen, getEmbedding: getVector ?? (() => undefined) };
  return {
    builtIn: replayExperiment(experiment, (tracer, student, item) => ({
      ...tracer.computeForecast(student, item),
      shownToModel: tracer.listRelevantAttemptIds(student, item, { strategy: "all" }),
    })),
    ...runBaselines(experiment),
  };
}

describe("outcome leakage", () => {
  const recordArbitrary = fc.record({
    line: fc.constant(1),
    student: fc.constantFrom("a", "b"),
    question: fc.constantFrom(
      "Find the area of a 3 by 4 field.",
      "Find the area of a 5 by 6 field.",
      "Share 9 as 1 : 2.",
    ),
    concepts: fc.subarray([AREA_ID, RATIO_ID]),
    correct: fc.boolean(),
    missing: fc.subarray([AREA_ID, RATIO_ID]),
  });
  const recordsArbitrary = fc.array(recordArbitrary, { minLength: 12, maxLength: 12 });
  const invertOutcomesFrom = (test: StudentRecords, startIndex: number) =>
    test.map((entry, i) =>
      i < startIndex ? entry : { ...entry, correct: !entry.correct, missing: ["Prime"], work: "other" },
    );

  it("when learning online, changing a record's outcome changes only later forecasts", async () => {
    const property = fc.asyncProperty(
      recordsArbitrary,
      recordsArbitrary,
      fc.nat(10),
      async (history, test, changedIndex) => {
        const before = await computeAllForecasts(history, test, false);
        const after = await computeAllForecasts(history, invertOutcomesFrom(test, changedIndex), false);
        const sliceThroughChangedIndex = (forecastsByMethod: typeof before) =>
          Object.values(forecastsByMethod).map((predictions) => predictions.slice(0, changedIndex + 1));
        expect(sliceThroughChangedIndex(after)).toEqual(sliceThroughChangedIndex(before));
        expect(after.builtIn[changedIndex + 1]).not.toEqual(before.builtIn[changedIndex + 1]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it("when frozen, inverting every outcome changes no forecast", async () => {
    const property = fc.asyncProperty(recordsArbitrary, recordsArbitrary, async (history, test) => {
      expect(await computeAllForecasts(history, invertOutcomesFrom(test, 0), true)).toEqual(
        await computeAllForecasts(history, test, true),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });
});

describe("on a simulated class that learns, with no text", () => {
  it("the forecast is calibrated and has a higher AUC than BKT and PFA, which exceed 0.55", async () => {
    const random = createSeededRandom(1);
    const difficulties = generateArray(40, () => 3 * random() - 1);
    const records = generateArray(100, (student) => {
      const ability = 2 * random() - 1;
      return generateArray(40, (problem) => {
        const correct = random() > 1 / (1 + Math.exp(ability + problem / 20 - (difficulties[problem] ?? 0)));
        return { line: 1, student: `s${student}`, problem: `p${problem}`, concepts: [`skill ${problem % 4}`], correct };
      });
    }).flat();
    const test = records.slice(2000);
    const forecastsByMethod = await computeAllForecasts(records.slice(0, 2000), test, false);
    const [builtIn, , , bkt, pfa] = Object.values(forecastsByMethod).map((predictions) =>
      createScorer(course, predictions, createTrials(course, test).map(getGroundTruth))(),
    );
    expect(builtIn?.calibration).toBeLessThan(0.04);
    for (const baselineAuc of [bkt?.auc ?? 0, pfa?.auc ?? 0]) {
      expect(baselineAuc).toBeGreaterThan(0.55);
      expect(builtIn?.auc).toBeGreaterThan(baselineAuc + 0.05);
    }
  });
});

describe("the metrics", () => {
  it("match a manually computed case", () => {
    const outcomes = [[AREA_ID], [AREA_ID, RATIO_ID], [], []].map((missing) => ({
      student: "a",
      wrong: missing.length > 0,
      missing,
    }));
    const predictions = [
      { pWrong: 0.8, missing: [AREA_ID] },
      { pWrong: 0.4, missing: [] },
      { pWrong: 0.4, missing: [RATIO_ID] },
      { pWrong: 0.1, missing: [] },
    ];
    const expected = {
      accuracy: 3 / 4,
      auc: 3.5 / 4,
      calibration: (0.2 + 0.2 + 0.1) / 4,
      warningRate: 1 / 2,
      microPrecision: 1 / 2,
      microRecall: 1 / 3,
      microF1: 2 / 5,
      macroPrecision: 1 / 55,
      macroRecall: 0.5 / 55,
      macroF1: 2 / 3 / 55,
    };
    const approximateEntries = Object.entries(expected).map(([name, value]) => [name, expect.closeTo(value, 9)]);
    expect(createScorer(course, predictions, outcomes)()).toEqual(Object.fromEntries(approximateEntries));
  });
});
