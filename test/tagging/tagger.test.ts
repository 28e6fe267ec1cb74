import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tagQuestion } from "../../src/tagging/tagger.ts";
import { CONCEPT_IDS, course } from "../support/course.ts";

const estimateDifficulty = (question: string) => tagQuestion(course, question).difficulty;

describe("the built-in tagger", () => {
  it.each([
    ["HCF of 12 and 18", "greatest-common-divisor"],
    ["find the l . c . m . of 22 and 33 ?", "least-common-multiple"],
    ["Factorise x²-9", "difference-of-squares"],
    ["7!/5!", "factorial"],
    ["Solve $\\left|4x - 1\\right| = 15$", "absolute-value-equation"],
    ["What is 35% of 620?", "ratio-calculation"],
    ["What comes next? 5, 15, 45, 135", "geometric-sequence-series"],
    ["What comes next? 5, 15, 25, 35", "arithmetic-sequence-series"],
    ["What is the place value of 3 in 93,114?", "local-value"],
    ["A sum of ₹4,200 is lent at 9% p.a. simple interest. Find the interest after 2 years.", "simple-interest"],
    ["hey im stuck, whats the probabilty of gettin a 5 on a dice? thx", "probability"],
    ["Find the perimiter of a rectangel 3 m by 8 m", "perimeter-calculation"],
    ["A log 6 m long is a cylinder of radius 0.2 m. Find its volume.", "volume-calculation"],
    ["need the median of 4, 19, 6 cos I missed the lesson", "median"],
  ])("tags %j as %s", (question, concept) => {
    expect(tagQuestion(course, question).concepts[0]).toBe(concept);
  });

  it("lists a secondary concept after the primary one", () => {
    const question = "Two trains 90 km apart travel towards each other at 40 km/h and 50 km/h. When do they meet?";
    expect(tagQuestion(course, question).concepts).toEqual(["relative-speed", "distance-time-speed"]);
  });

  it.each([
    "Differentiate y = 5x² − 3x + 1",
    "Solve sin x = 0.5",
    "Solve $\\log_2(x - 3) = 4$",
    "Find the determinant of [[1, 2], [3, 9]]",
    "Who wrote Oliver Twist?",
    "hey, how is everyone today",
    "",
    "🙂",
  ])("returns no concept for %j", (text) => {
    expect(tagQuestion(course, text).concepts).toEqual([]);
  });

  it("returns the same tags for LaTeX, Unicode and plain text", () => {
    const plainTextTags = tagQuestion(course, "Solve x^2 - 3x = 1/2");
    expect(tagQuestion(course, "Solve x² − 3x = ½")).toEqual(plainTextTags);
    expect(tagQuestion(course, "SOLVE $x^{2} - 3x = \\frac{1}{2}$")).toEqual(plainTextTags);
  });

  it("rates a multi-step problem harder than a single addition", () => {
    const multiStepQuestion =
      "Three pipes fill a tank in 14, 21 and 35 minutes. The first is shut after 3 minutes and the second " +
      "2 minutes before the tank is full. How long does the filling take?";
    expect(estimateDifficulty(multiStepQuestion)).toBeGreaterThan(estimateDifficulty("Work out 14 + 21") + 0.1);
  });

  it("truncates a very long text", () => {
    const longText = "Find the mean of 3, 8 and 10. ".repeat(100);
    expect(tagQuestion(course, longText + "Find the area. ".repeat(100_000))).toEqual(tagQuestion(course, longText));
  });

  it("returns distinct course concepts and a difficulty in (0, 1) for any text", async () => {
    const notation = fc.string({ unit: fc.constantFrom(..."x29(){}$^|!,.-/ ", "\\frac", "9".repeat(400)) });
    await fc.assert(
      fc.property(fc.oneof(fc.string({ unit: "binary" }), notation), (text) => {
        const { concepts, difficulty } = tagQuestion(course, text);
        expect(CONCEPT_IDS).toEqual(expect.arrayContaining(concepts));
        expect(new Set(concepts).size).toBe(concepts.length);
        expect(difficulty).toBeGreaterThan(0);
        expect(difficulty).toBeLessThan(1);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
