import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compareAnswerToKey, inferAnswerSpec, isAnswerCorrect } from "../../src/marking/answers/compare-answer.ts";
import { markAttempt } from "../../src/marking/mark-attempt.ts";
import { course } from "../support/course.ts";

const readCases = (path) =>
  readFileSync(new URL(path, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("recorded cases", () => {
  it.each(readCases("../fixtures/marking-cases.jsonl"))("$kind: $answer for $key is $expect", (record) => {
    const mark = markAttempt(course, record, record);
    expect([mark.verdict, mark.wrongLine]).toEqual([record.expect, record.wrongLine ?? null]);
  });

  it("marks the model-labelled answers as labelled", () => {
    const records = readCases("../../bench/fresh-answers.jsonl");
    expect(records.filter((record) => markAttempt(course, record, record).verdict !== record.expected)).toEqual([]);
  });
});

describe("AnswerSpec", () => {
  it.each([
    [
      "Give the area in cm² to 2 decimal places.",
      "28.27",
      { type: "quantity", unit: "cm²", tolerance: { kind: "decimal-places", count: 2 } },
    ],
    ["Factorise x² − 1.", "(x-1)(x+1)", { type: "expression", forms: ["factorised"] }],
    ["Solve x(x − 6) < 0.", "(0, 6)", { type: "range" }],
    ["Find the midpoint.", "(0, 6)", { type: "vector", isOrdered: true }],
    [
      "Find the angles of the triangle, largest first.",
      "90, 60, 30",
      { type: "list", isOrdered: true, angleMode: "degrees" },
    ],
  ])("is inferred from %s", (question, key, expected) => {
    expect(inferAnswerSpec({ question, key })).toMatchObject(expected);
  });

  it.each([
    [{ tolerance: { kind: "relative", error: 0.05 } }, "100", "104", "106"],
    [{ tolerance: { kind: "absolute", error: 0.5 } }, "2 m", "240 cm", "260 cm"],
    [{ tolerance: { kind: "significant-figures", count: 2 } }, "6.838", "6.8", "6.84"],
    [{ forms: ["fraction"] }, "0.5", "1/2", "0.5"],
    [{ unit: "km" }, "1.5", "1500 m", "1.5 m"],
    [{ isOrdered: true }, "3, 8", "3, 8", "8, 3"],
    [{ type: "range" }, "(0, 6)", "0 < x < 6", "0, 6"],
    [{ type: "expression" }, "5 m", "m*5", "5"],
    [{ angleMode: "degrees" }, "0.5", "sin 30", "sin 60"],
  ])("declared as %j applies to the key %s", (answerSpec, key, correct, wrong) => {
    const problem = { question: "", key, answerSpec };
    expect([isAnswerCorrect(problem, correct), isAnswerCorrect(problem, wrong)]).toEqual([true, false]);
  });
});

describe("properties", () => {
  const TEMPLATES = [
    "#",
    "-#/#",
    "#% ",
    "£#",
    "# km",
    "# h # min",
    "#:#",
    "# r #",
    "#√#",
    "# + #i",
    "#x^2 - #x + #",
    "(x + #)/(x^2 + #)",
    "#sin(#x)",
    "ln(x + #)",
    "y = #x + #",
    "#x + #y = #",
    "x ≥ #",
    "-# < x ≤ #",
    "(#, #)",
    "#, -#",
    "x = #, y = #",
    "[[#, #], [#, #]]",
    "(#, #), r = #",
  ];
  const keyArbitrary = fc.record({
    template: fc.constantFrom(...TEMPLATES),
    values: fc.array(fc.integer({ min: 2, max: 50 }), { minLength: 4, maxLength: 4 }),
  });
  const fillTemplate = (template, values) =>
    template.split("#").reduce((text, part, index) => text + values[index - 1] + part);
  const settings = { seed: 1, numRuns: 400 };

  it("every key matches itself, with or without chat around it", async () => {
    const property = fc.property(keyArbitrary, ({ template, values }) => {
      const key = fillTemplate(template, values);
      return [key, `i think it's **${key.trim()}**, thanks`].every((answer) =>
        isAnswerCorrect({ question: "", key }, answer),
      );
    });
    await fc.assert(property, settings);
  });

  it("changing one number is never accepted", async () => {
    const property = fc.property(
      keyArbitrary,
      fc.nat(),
      fc.integer({ min: 1, max: 9 }),
      ({ template, values }, choice, change) => {
        const index = choice % (template.split("#").length - 1);
        const answer = fillTemplate(template, values.with(index, values[index] + change));
        return !isAnswerCorrect({ question: "", key: fillTemplate(template, values) }, answer);
      },
    );
    await fc.assert(property, settings);
  });

  it("changing one operator or name is never accepted", async () => {
    const substitutions = [
      ["+", "-"],
      ["-", "+"],
      ["sin", "cos"],
      ["ln", "log"],
      ["≥", ">"],
      ["≤", "<"],
      ["km", "kg"],
      ["^", "*"],
      ["£", "€"],
    ];
    const property = fc.property(keyArbitrary, ({ template, values }) => {
      const key = fillTemplate(template, values);
      return substitutions.every(
        ([from, to]) => !key.includes(from) || !isAnswerCorrect({ question: "", key }, key.replace(from, to)),
      );
    });
    await fc.assert(property, settings);
  });

  it("any text gives a reading or a message", async () => {
    const fragments = fc.constantFrom(
      ..."0 1 25 . , : x y m km or and = < ( ) [ ] { } + - / ^ ! % √ ± ∞ r sin £".split(" "),
      " ",
    );
    const textArbitrary = fc.array(fragments, { maxLength: 8 }).map((parts) => parts.join(""));
    const property = fc.property(keyArbitrary, textArbitrary, ({ template, values }, text) => {
      const result = compareAnswerToKey({ question: "", key: fillTemplate(template, values) }, text);
      compareAnswerToKey({ question: text, key: text }, fillTemplate(template, values));
      return Boolean(result.shown ?? result.help);
    });
    await fc.assert(property, settings);
  });
});
