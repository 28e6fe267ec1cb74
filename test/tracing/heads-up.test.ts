import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AREA_ID, generateArray, RATIO_ID } from "../support/test-data.ts";
import { createTracerFixture } from "../support/tracer-fixture.ts";

describe("a heads-up", () => {
  it("is not shown to a new student on easy and medium problems, and is shown as commonly-hard on a hard one", () => {
    const { createProblem, presentProblem } = createTracerFixture();
    for (const difficulty of [0.1, 0.3, 0.55])
      expect(presentProblem("a", createProblem(AREA_ID, difficulty))).toBeNull();
    expect(presentProblem("a", createProblem(AREA_ID, 0.75)), "no step to name").toBeNull();
    expect(presentProblem("a", { ...createProblem(AREA_ID, 0.75), skills: ["find-area"] })).toEqual({
      skill: "find-area",
      concept: AREA_ID,
      cite: null,
      reason: "commonly-hard",
    });
    expect(presentProblem("a", { ...createProblem(RATIO_ID, 0.75), skills: ["share-in-ratio"] })).toBeNull();
  });

  it("is not shown for a problem with no concepts or skills, even after repeated gaps", () => {
    const { createProblem, recordAttempt, presentProblem } = createTracerFixture();
    const outsideItem = { ...createProblem(AREA_ID, 0.8), concepts: [], skills: [] };
    for (const item of [createProblem(AREA_ID), outsideItem])
      generateArray(4, () => recordAttempt("a", item, "wrong-concept"));
    expect(presentProblem("a", outsideItem)).toBeNull();
  });

  it("is not shown to a student whose only errors are slips", () => {
    const { createProblem, recordAttempt, presentProblem } = createTracerFixture();
    generateArray(12, (i) => recordAttempt("a", createProblem(AREA_ID), i % 4 === 0 ? "careless" : "right"));
    expect(presentProblem("a", createProblem(AREA_ID, 0.7))).toBeNull();
  });

  it("cites the most similar earlier gap, and never a slip", () => {
    const { createProblem, recordAttempt, presentProblem } = createTracerFixture();
    const createCircleItem = (radius: number) =>
      createProblem(AREA_ID, 0.5, `Find the area of a circular pond of radius ${radius} m.`);
    const similarAttemptId = recordAttempt("a", createCircleItem(3), "wrong-concept");
    recordAttempt(
      "a",
      createProblem(AREA_ID, 0.5, "How many square tiles cover a kitchen floor 4 m by 3 m?"),
      "wrong-concept",
    );
    recordAttempt("a", createCircleItem(4), "calculation");
    expect(presentProblem("a", createCircleItem(5))).toEqual({
      concept: AREA_ID,
      cite: similarAttemptId,
      reason: "own-work",
    });
  });

  it("is suppressed after it is shown, until a new gap", () => {
    const { createProblem, recordAttempt, presentProblem } = createTracerFixture();
    generateArray(2, () => recordAttempt("a", createProblem(AREA_ID), "wrong-concept"));
    expect(presentProblem("a", createProblem(AREA_ID, 0.6))).not.toBeNull();
    recordAttempt("a", createProblem(AREA_ID), "right");
    expect(presentProblem("a", createProblem(AREA_ID, 0.6))).toBeNull();
    const newGapAttemptId = recordAttempt("a", createProblem(AREA_ID), "wrong-concept");
    expect(presentProblem("a", createProblem(AREA_ID, 0.6))?.cite).toBe(newGapAttemptId);
  });

  it("follows three consecutive unclear wrong answers, even on the easiest problem", () => {
    const { createProblem, recordAttempt, presentProblem } = createTracerFixture();
    generateArray(2, () => recordAttempt("a", createProblem(AREA_ID), "unclear"));
    expect(presentProblem("a", createProblem(AREA_ID, 0.02))).toBeNull();
    recordAttempt("a", createProblem(AREA_ID), "aided");
    recordAttempt("a", createProblem(RATIO_ID), "right");
    const thirdAttemptId = recordAttempt("a", createProblem(AREA_ID), "unclear");
    expect(presentProblem("a", createProblem(AREA_ID, 0.02))).toEqual({
      concept: AREA_ID,
      cite: thirdAttemptId,
      reason: "streak",
    });
    expect(presentProblem("a", createProblem(RATIO_ID, 0.02))).toBeNull();
  });

  it("resets the streak after an unaided correct attempt", () => {
    const { createProblem, recordAttempt, presentProblem } = createTracerFixture();
    generateArray(3, () => recordAttempt("a", createProblem(AREA_ID), "unclear"));
    recordAttempt("a", createProblem(AREA_ID), "right");
    expect(presentProblem("a", createProblem(AREA_ID, 0.02))).toBeNull();
  });

  it("is suppressed after a passed warm-up, until a new gap", () => {
    const { tracer, createProblem, recordAttempt, presentProblem } = createTracerFixture();
    generateArray(4, () => recordAttempt("a", createProblem(AREA_ID), "missing-concept"));
    tracer.applyEvidence({ kind: "warm-up-passed", student: "a", concept: AREA_ID });
    expect(presentProblem("a", createProblem(AREA_ID, 0.7))).toBeNull();
    recordAttempt("a", createProblem(AREA_ID), "wrong-concept");
    expect(presentProblem("a", createProblem(AREA_ID, 0.7))?.reason).toBe("own-work");
  });

  it("reflects a later diagnosis", () => {
    const { tracer, createProblem, recordAttempt, presentProblem } = createTracerFixture();
    const [firstAttemptId = 0] = generateArray(3, () => recordAttempt("a", createProblem(AREA_ID), "unclear"));
    tracer.applyEvidence({
      kind: "diagnosis",
      student: "a",
      attempt: firstAttemptId,
      errorType: "careless",
      missing: [],
    });
    expect(presentProblem("a", createProblem(AREA_ID, 0.02))).toBeNull();
    tracer.applyEvidence({
      kind: "diagnosis",
      student: "a",
      attempt: firstAttemptId,
      errorType: "wrong-concept",
      missing: [AREA_ID],
    });
    expect(presentProblem("a", createProblem(AREA_ID, 0.02))?.cite).toBe(firstAttemptId);
  });

  it("cites only the student's own wrong attempts, each at most once", async () => {
    const step = fc.tuple(
      fc.constantFrom("a", "b"),
      fc.subarray([AREA_ID, RATIO_ID], { minLength: 1 }),
      fc.constantFrom("right", "aided", "careless", "unclear", "wrong-concept"),
    );
    const property = fc.property(fc.array(step, { minLength: 20, maxLength: 60 }), (steps) => {
      const { createProblem, recordAttempt, presentProblem } = createTracerFixture();
      const citableAttempts = new Set<string>();
      for (const [student, concepts, result] of steps) {
        const item = createProblem(concepts, 0.6);
        const citedAttemptId = presentProblem(student, item)?.cite;
        if (citedAttemptId) expect(citableAttempts.delete(`${student}${citedAttemptId}`)).toBe(true);
        const id = recordAttempt(student, item, result);
        if (result === "unclear" || result === "wrong-concept") citableAttempts.add(`${student}${id}`);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
