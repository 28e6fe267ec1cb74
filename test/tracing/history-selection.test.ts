import { describe, expect, it } from "vitest";
import { AREA_ID, RATIO_ID } from "../support/test-data.ts";
import { createTracerFixture } from "../support/tracer-fixture.ts";

function createHistoryFixture() {
  const { tracer, createProblem, recordAttempt } = createTracerFixture();
  const recordCorrectAttempt = (concepts: string[], question: string, student = "a") =>
    recordAttempt(student, createProblem(concepts, 0.3, question), "right");
  const attemptIds = {
    pond: recordCorrectAttempt([RATIO_ID, AREA_ID], "Find the area of a circular pond of radius 3 m."),
    fence: recordCorrectAttempt(["perimeter-calculation"], "Find the circumference of a circular pond of radius 3 m."),
    tiles: recordCorrectAttempt([AREA_ID], "How many square tiles cover a kitchen floor 4 m by 3 m?"),
    sweets: recordCorrectAttempt([RATIO_ID], "Share 20 sweets in the ratio 2 : 3."),
  };
  recordCorrectAttempt([AREA_ID], "Find the area of a circular pond of radius 8 m.", "b");
  const nextItem = createProblem(AREA_ID, 0.3, "Find the area of a circular pond of radius 9 m.");
  return { ...attemptIds, selectHistory: (selection = {}) => tracer.listRelevantAttemptIds("a", nextItem, selection) };
}

describe("the history selected for a problem", () => {
  const { pond, fence, tiles, sweets, selectHistory } = createHistoryFixture();

  it("is by default the student's own attempts that share a concept, most similar first, never padded", () => {
    expect(selectHistory()).toEqual([pond, tiles]);
    expect(selectHistory({ m: 1 })).toEqual([pond]);
  });

  it("can be every attempt, or every attempt on the same concept, regardless of m", () => {
    expect(selectHistory({ strategy: "all", m: 1 })).toEqual([sweets, tiles, fence, pond]);
    expect(selectHistory({ strategy: "same-concept", m: 1 })).toEqual([tiles, pond]);
  });

  it("can be padded up to m with the most similar attempts on other concepts", () => {
    expect(selectHistory({ augmentation: "similarity", m: 3 })).toEqual([pond, tiles, fence]);
  });

  it("can be padded at random, by a seed", () => {
    const getPaddingAttemptId = (seed: number) => selectHistory({ augmentation: "random", m: 3, seed })[2];
    expect(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(getPaddingAttemptId))).toEqual(new Set([fence, sweets]));
    expect(getPaddingAttemptId(3)).toBe(getPaddingAttemptId(3));
  });
});
