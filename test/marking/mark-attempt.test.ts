import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { revealsAnswer } from "../../src/marking/reveals.ts";
import { course } from "../support/course.ts";
import { AREA } from "../support/test-data.ts";

const pathProblem = {
  question: "A lawn is 12 m by 7 m. A path 1 m wide runs round it. Find the area of the path.",
  key: "42 m²",
  solution: "14 × 9 = 126\n12 × 7 = 84\n126 − 84 = 42 m²",
  concepts: [AREA],
  difficulty: 0.5,
  wrongAnswers: [
    { answer: "20", type: "wrong-concept", missing: [AREA], misconception: "One side only", feedback: "Both ends." },
  ],
};

describe("marking an attempt", () => {
  it("reports how a correct answer was parsed, and still reports a false line", () => {
    const mark = markAttempt(course, pathProblem, { answer: "forty two sq m", work: "14 x 9 = 125" });
    expect(mark).toMatchObject({ verdict: "correct", readAs: "42 m²", errorType: null, wrongLine: 1, missing: [] });
  });

  it("names the misconception behind a known wrong answer", () => {
    const mark = markAttempt(course, pathProblem, { answer: "20 m^2" });
    expect(mark).toMatchObject({ errorType: "wrong-concept", missing: [AREA], misconception: "One side only" });
  });

  it.each([
    ["calculation", "32", "14 x 9 = 116\n12 x 7 = 84\n116 - 84 = 32"],
    ["incomplete", "126", "14 x 9 = 126"],
    ["careless", "42 m", ""],
    ["careless", "420", ""],
    ["careless", "45", "126 - 84 = 42"],
    ["unclear", "57", ""],
    ["unclear", "42 or 43", ""],
  ])("finds the cause %s for %s, and records no gap", (errorType, answer, work) => {
    const mark = markAttempt(course, pathProblem, { answer, work });
    expect(mark).toMatchObject({ verdict: "wrong", errorType, missing: [] });
    expect(revealsAnswer(mark.feedback, pathProblem)).toBe(false);
  });

  it("infers wrong-concept when valid arithmetic gives a wrong answer", () => {
    const mark = markAttempt(course, pathProblem, { answer: "38", work: "12 + 7 = 19\n19 x 2 = 38" });
    expect(mark).toMatchObject({ errorType: "wrong-concept", wrongLine: null, missing: [AREA] });
  });

  it("records no gap on a low-confidence diagnosis ", () => {
    const submission = { answer: "40", work: "14 x 9 = 126\n12 x 7 = 84\n84 - 44 = 40" };
    expect(markAttempt(course, { ...pathProblem, difficulty: 0.3 }, submission)).toMatchObject({
      errorType: "unclear",
      missing: [],
    });
    expect(markAttempt(course, { ...pathProblem, solution: undefined }, submission).errorType).toBe("unclear");
  });

  it("treats a wrong conversion as a gap when the concept is Unit Conversion", () => {
    const problem = { question: "Convert 2.4 km to metres.", key: "2400 m", concepts: ["unit-conversion"] };
    expect(markAttempt(course, problem, { answer: "240" }).missing).toEqual(["unit-conversion"]);
  });

  it("classifies a partial answer as incomplete, with no gap", () => {
    const expandProblem = { question: "Expand 3(x + 2).", key: "3x + 6", concepts: [AREA] };
    const solveProblem = { question: "Which two numbers are 3 away from zero?", key: "3, -3", concepts: [AREA] };
    expect(markAttempt(course, expandProblem, { answer: "3(x+2)" })).toMatchObject({
      errorType: "incomplete",
      missing: [],
    });
    expect(markAttempt(course, solveProblem, { answer: "3" })).toMatchObject({ errorType: "incomplete", missing: [] });
  });

  it("diagnoses a stuck student, but marks a blank answer unreadable", () => {
    const stuckMark = markAttempt(course, pathProblem, { answer: "none", note: "I can't see where to start" });
    expect(stuckMark).toMatchObject({ verdict: "wrong", errorType: "missing-concept", missing: [AREA] });
    expect(markAttempt(course, pathProblem, { answer: " " })).toMatchObject({ verdict: "unreadable", errorType: null });
  });

  it("checks only the working when the key is absent or unparseable", () => {
    for (const key of [undefined, "see p. 4, fig. 2 (b) @"]) {
      const mark = markAttempt(course, { question: "What is 6 × 7?", key }, { answer: "48", work: "6 × 7 = 48" });
      expect(mark).toMatchObject({ verdict: "unchecked", readAs: "48", wrongLine: 1 });
    }
  });

  it.each(["9^9^9^9", "(100000!)", `${"(".repeat(99)}1${")".repeat(99)}`, "9".repeat(4000), "\\frac{".repeat(5000)])(
    "rejects pathological input %# with feedback",
    (answer) => {
      const mark = markAttempt(course, pathProblem, { answer, work: `1 = ${answer}` });
      expect(mark).toMatchObject({ verdict: "unreadable", wrongLine: null, feedback: expect.any(String) });
    },
  );

  it("never throws for any key, answer, question or working", async () => {
    const tokens = [
      ..."0123456789xy+-*/^=<>()[]{},.:;%$£ !|\n√π±",
      "\\frac",
      " or ",
      " km",
      "sqrt",
      "half",
      "constructor",
    ];
    const mathText = fc.array(fc.constantFrom(...tokens), { maxLength: 14 }).map((parts) => parts.join(""));
    const text = fc.oneof(mathText, mathText, fc.string({ unit: "binary" }));
    const property = fc.property(text, text, text, text, (question, key, answer, work) => {
      expect(markAttempt(course, { question, key, concepts: [AREA] }, { answer, work }).verdict).toBeTypeOf("string");
      expect(revealsAnswer(work, { question, key })).toBeTypeOf("boolean");
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("marks a value correct in any notation, and never the value plus 1", async () => {
    const convertToFullWidth = (text) => text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
    const listNotations = (n, d) => [
      `${n}/${d}`,
      `\\frac{${n}}{${d}}`,
      `${Math.floor(n / d)} ${n % d}/${d}`,
      `**${n / d}**`,
      `x = ${(n / d).toLocaleString("en", { maximumFractionDigits: 6 })}`,
      (n / d).toExponential().replace(/e\+?(.*)/, " × 10^{$1}"),
      convertToFullWidth(String(n / d)),
    ];
    const property = fc.property(fc.integer({ min: 1, max: 9_000_000 }), fc.constantFrom(2, 4, 5, 20), (n, d) => {
      const computeVerdicts = (numerator) =>
        listNotations(numerator, d).map(
          (answer) => markAttempt(course, { question: "", key: `${n}/${d}` }, { answer }).verdict,
        );
      expect(new Set(computeVerdicts(n))).toEqual(new Set(["correct"]));
      expect(computeVerdicts(n + d)).not.toContain("correct");
    });
    await fc.assert(property, { seed: 1 });
  });
});

it("parses n/a as no answer, not as a fraction", () => {
  expect(markAttempt(course, pathProblem, { answer: "N/A" }).verdict).toBe("unreadable");
});
